//! A skinned body in a scene, whose node stands on the ground under it.

use std::sync::Arc;

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::pivot::PivotBuilder;
use glam::{Affine3A, Quat, Vec3};
use sweetspot_body::{Outfit, Pose};

use super::skin::Skin;
use super::wardrobe::Model;
use crate::base::convert::{matrix, rotation, vector};

pub(super) struct Puppet {
    pub root: Handle<Node>,
    pub model: Arc<Model>,
}

impl Puppet {
    pub fn spawn(
        graph: &mut Graph,
        parent: Handle<Node>,
        model: Arc<Model>,
        outfit: &Outfit,
    ) -> Self {
        let root = graph.add_node(Skin::node(model.meshes.levels(outfit)));
        graph.link_nodes(root, parent);
        Self { root, model }
    }

    pub fn skin<'a>(&self, graph: &'a mut Graph) -> Option<&'a mut Skin> {
        graph.try_get_node_mut(self.root).ok()?.cast_mut()
    }

    /// `to_parent` takes the pose to the parent's space, in which the body stands on `ground`.
    pub fn pose(&self, graph: &mut Graph, pose: &Pose, to_parent: Affine3A, ground: Vec3) {
        let Some(skin) = self.skin(graph) else { return };
        if !skin.visibility() {
            skin.set_visibility(true);
        }
        move_to(skin, ground);
        let to_root = Affine3A::from_translation(-ground) * to_parent;
        let bones = self.model.figure.skin(pose).into_iter();
        skin.bones.clear();
        skin.bones.extend(bones.map(|bone| matrix(to_root * bone)));
    }

    /// Moves the body and keeps its pose.
    pub fn slide(&self, graph: &mut Graph, ground: Vec3) {
        if let Some(skin) = self.skin(graph) {
            move_to(skin, ground);
        }
    }

    /// Until the next pose.
    pub fn hide(&self, graph: &mut Graph) {
        if let Some(skin) = self.skin(graph).filter(|skin| skin.visibility()) {
            skin.set_visibility(false);
        }
    }
}

pub fn add_pivot(graph: &mut Graph, parent: Handle<Node>, name: &str) -> Handle<Node> {
    let pivot = graph.add_node(PivotBuilder::new(BaseBuilder::new().with_name(name)).build_node());
    graph.link_nodes(pivot, parent);
    pivot
}

/// Gives a node a rigid transform in its parent.
pub fn place(graph: &mut Graph, node: Handle<Node>, transform: Affine3A) {
    if let Ok(node) = graph.try_get_node_mut(node) {
        node.local_transform_mut()
            .set_position(vector(transform.translation.into()))
            .set_rotation(rotation(Quat::from_mat3a(&transform.matrix3)));
    }
}

/// The engine goes through a node and all below it whenever its transform is touched.
fn move_to(skin: &mut Skin, ground: Vec3) {
    // It overlooks a new node's first move, if the last one in its slot was moved and then removed.
    let is_overlooked = skin.global_transform().is_identity(0.0);
    if is_overlooked || **skin.local_transform().position() != vector(ground) {
        skin.local_transform_mut().set_position(vector(ground));
    }
}
