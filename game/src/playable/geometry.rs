//! Where a scene's meshes and terrain are.

use fyrox::scene::mesh::Mesh;
use fyrox::scene::mesh::buffer::{VertexAttributeUsage, VertexReadTrait};
use fyrox::scene::node::Node;
use fyrox::scene::terrain::{BrushTarget, Terrain};
use glam::{Affine3A, Vec3};
use rapier3d::parry::bounding_volume::Aabb;

use crate::base::convert::{affine, vec3, vector};

pub(crate) fn around(points: impl IntoIterator<Item = Vec3>) -> Aabb {
    let grow = |all: Aabb, point| Aabb::new(all.mins.min(point), all.maxs.max(point));
    points.into_iter().fold(Aabb::new_invalid(), grow)
}

/// The box round a node's own box. `space` takes the world to where it is wanted.
pub(crate) fn bounds(node: &Node, space: Affine3A) -> Aabb {
    let to_space = space * affine(&node.global_transform());
    let corners = node.local_bounding_box().corners();
    around(corners.map(|corner| to_space.transform_point3(vec3(corner))))
}

/// None, for a node that is no mesh.
pub(crate) fn triangles(node: &Node, space: Affine3A) -> Vec<[Vec3; 3]> {
    let (to_space, mut all) = (space * affine(&node.global_transform()), Vec::new());
    for surface in node.cast::<Mesh>().into_iter().flat_map(Mesh::surfaces) {
        let state = surface.data_ref().state();
        let Some(data) = state.data_ref() else {
            continue;
        };
        let places = data.vertex_buffer.iter();
        let places =
            places.filter_map(|vertex| vertex.read_3_f32(VertexAttributeUsage::Position).ok());
        let places: Vec<_> = places
            .map(|place| to_space.transform_point3(vec3(place)))
            .collect();
        all.extend(data.geometry_buffer.iter().filter_map(|triangle| {
            let [a, b, c] = triangle
                .0
                .map(|corner| places.get(corner as usize).copied());
            Some([a?, b?, c?])
        }));
    }
    all
}

/// The world's y of the terrain over or under `point`, if it reaches there.
pub(crate) fn terrain_height(terrain: &Terrain, point: Vec3) -> Option<f32> {
    let flat = terrain.project(vector(point))?;
    terrain.get_height(terrain.get_height_grid_square(flat).grid_position)?;
    let has_holes = terrain.holes_enabled();
    if has_holes && terrain.interpolate_value(flat, BrushTarget::HoleMask) < 0.5 {
        return None;
    }
    let local = Vec3::new(
        flat.x,
        terrain.interpolate_value(flat, BrushTarget::HeightMap),
        flat.y,
    );
    Some(
        affine(&terrain.global_transform())
            .transform_point3(local)
            .y,
    )
}
