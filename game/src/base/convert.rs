//! Between glam, which the simulation speaks, and the engine's nalgebra.

use fyrox::core::algebra::{Matrix4, Quaternion, UnitQuaternion, Vector3};
use fyrox::scene::node::Node;
use glam::{Affine3A, Mat4, Quat, Vec3};

pub(crate) fn vector(vector: Vec3) -> Vector3<f32> {
    Vector3::from(vector.to_array())
}

pub(crate) fn vec3(vector: Vector3<f32>) -> Vec3 {
    Vec3::new(vector.x, vector.y, vector.z)
}

pub(crate) fn rotation(quat: Quat) -> UnitQuaternion<f32> {
    UnitQuaternion::new_normalize(Quaternion::new(quat.w, quat.x, quat.y, quat.z))
}

pub(crate) fn matrix(transform: Affine3A) -> Matrix4<f32> {
    Matrix4::from(Mat4::from(transform).to_cols_array_2d())
}

pub(crate) fn affine(matrix: &Matrix4<f32>) -> Affine3A {
    Affine3A::from_mat4(Mat4::from_cols_slice(matrix.as_slice()))
}

/// Where a node is in the world and how it is turned, without its scale.
pub(crate) fn placement(node: &Node) -> Affine3A {
    let (_, rotation, translation) =
        affine(&node.global_transform()).to_scale_rotation_translation();
    // A node that is squashed flat has no turn.
    let rotation = Some(rotation.normalize()).filter(|turn| turn.is_finite());
    Affine3A::from_rotation_translation(rotation.unwrap_or_default(), translation)
}
