//! Slides a gate's door aside for those who go through it.

use fyrox::core::algebra::Vector3;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use glam::{Vec2, Vec3Swizzles};

use crate::base::PartKind;
use crate::base::convert::vec3;

/// How far it slides along its own x, and how near someone comes before it does; in metres.
const TRAVEL: f32 = 3.0;
pub(super) const OPENS_WITHIN: f32 = 5.0;
/// In m/s.
const SPEED: f32 = 4.0;

struct Door {
    node: Handle<Node>,
    /// In the world.
    place: Vec2,
    /// In its parent's space.
    shut: Vector3<f32>,
    /// In metres.
    open_by: f32,
}

pub(super) struct Doors(Vec<Door>);

impl Doors {
    pub fn find(graph: &Graph) -> Self {
        let nodes = graph
            .pair_iter()
            .filter(|(_, node)| PartKind::of(node) == PartKind::SlidingDoor);
        let doors = nodes.map(|(handle, node)| Door {
            node: handle,
            place: vec3(node.global_position()).xz(),
            shut: **node.local_transform().position(),
            open_by: 0.0,
        });
        Self(doors.collect())
    }

    pub fn update(&mut self, graph: &mut Graph, passing: &[Vec2], dt: f32) {
        for door in &mut self.0 {
            let is_wanted = (passing.iter()).any(|at| at.distance(door.place) < OPENS_WITHIN);
            let step = if is_wanted { SPEED } else { -SPEED } * dt;
            door.slide_to(graph, (door.open_by + step).clamp(0.0, TRAVEL));
        }
    }

    pub fn shut(self, graph: &mut Graph) {
        for mut door in self.0 {
            door.slide_to(graph, 0.0);
        }
    }
}

impl Door {
    fn slide_to(&mut self, graph: &mut Graph, open_by: f32) {
        if std::mem::replace(&mut self.open_by, open_by) != open_by
            && let Ok(node) = graph.try_get_node_mut(self.node)
        {
            let along = **node.local_transform().rotation() * Vector3::x();
            node.set_position(self.shut + along * open_by);
        }
    }
}
