//! Warns of physics that the game does not run. It takes each collider once, as a box.

use fyrox::fxhash::FxHashSet;
use fyrox::scene::animation::AnimationPlayer;
use fyrox::scene::collider::{Collider, ColliderShape};
use fyrox::scene::joint::Joint;
use fyrox::scene::node::Node;
use fyrox::scene::ragdoll::Ragdoll;
use fyrox::scene::rigidbody::{RigidBody, RigidBodyType};
use glam::{Affine3A, Vec3};

use super::notes::Notes;
use crate::base::convert::affine;
use crate::court::obstacles::solid_of;
use crate::scripts::{Ball, Player};

pub(super) fn review(notes: &mut Notes) {
    let players = notes
        .nodes()
        .filter_map(|node| node.cast::<AnimationPlayer>());
    let animations = players.flat_map(|player| player.animations().iter());
    let tracks = animations.flat_map(|animation| animation.track_bindings().values());
    let animated: FxHashSet<_> = tracks.map(|track| track.target()).collect();
    let moves = |node: &Node| {
        animated.contains(&node.handle())
            || node.has_script::<Player>()
            || node.has_script::<Ball>()
    };
    for node in notes.nodes() {
        if let Some(body) = node.cast::<RigidBody>() {
            let kind = match body.body_type() {
                RigidBodyType::Static => continue,
                RigidBodyType::Dynamic => "dynamic",
                _ => "kinematic",
            };
            notes.node("rigid body", node, format!("is {kind}, but the game moves no bodies, so it stays where it is; set its Body Type to Static, and move things with animations"));
        } else if node.cast::<Joint>().is_some() || node.cast::<Ragdoll>().is_some() {
            notes.node("node", node, "is a joint or a ragdoll, but the game moves no bodies; delete it, and move things with animations");
        } else if let Some(collider) = node.cast::<Collider>().filter(|own| !own.is_sensor()) {
            let scale = affine(&node.global_transform())
                .to_scale_rotation_translation()
                .0;
            let follows_meshes = matches!(
                collider.shape(),
                ColliderShape::Trimesh(_) | ColliderShape::Polyhedron(_)
            );
            let cause = if matches!(collider.shape(), ColliderShape::Heightfield(_)) {
                "is a height field, which stops nothing: the ground is flat; use Cuboid colliders for banks and walls"
            } else if follows_meshes && solid_of(notes.graph, node, Affine3A::IDENTITY).is_none() {
                "has no mesh to take its shape from, so it stops nothing; choose one under its Shape"
            } else if !follows_meshes && !scale.abs().abs_diff_eq(Vec3::ONE, 0.02) {
                "is scaled, and a collider keeps its size all the same; give it and the nodes above it a scale of 1, and set the size under its Shape"
            } else if notes.above(node).any(moves) {
                "is on a node that moves, but stops things only where it was saved; put it under a node that stands still"
            } else {
                continue;
            };
            notes.node("collider", node, cause);
        }
    }
}
