//! Turns the scene's colliders into the boxes that stop a court's ball and players.

use fyrox::graph::SceneGraph;
use fyrox::scene::collider::{Collider, ColliderShape};
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use glam::{Affine3A, Quat, Vec2, Vec3};
use rapier3d::prelude::{ColliderBuilder, Pose};
use sweetspot_sim::arena::Obstacle;
use sweetspot_sim::court::net_support;

use crate::base::convert::{affine, placement, vec3};

/// A ball in play is dead before it gets farther than this from the middle of its court.
const PLAY_RADIUS: f32 = 26.0;
/// A collider that rises less than this above the court is its floor.
const FLOOR_HEIGHT: f32 = 0.02;

/// A collider's bounding box.
#[derive(Clone, Copy, Debug)]
pub struct Solid {
    pub centre: Vec3,
    pub half_size: Vec3,
    pub rotation: Quat,
}

impl Solid {
    /// A flat one is given some thickness.
    pub(crate) fn collider(&self) -> ColliderBuilder {
        let Vec3 { x, y, z } = self.half_size.max(Vec3::splat(0.01));
        ColliderBuilder::cuboid(x, y, z).position(Pose::from_parts(self.centre, self.rotation))
    }

    /// How far it reaches from its centre in a direction of length one.
    pub fn reach(&self, direction: Vec3) -> f32 {
        (self.rotation.inverse() * direction)
            .abs()
            .dot(self.half_size)
    }
}

/// The metres from the middle of someone on a court to the nearest obstacle, or to the net.
pub(super) fn room_at(feet: Vec3, obstacles: &[Obstacle]) -> f32 {
    let net = Vec2::new((feet.x.abs() - net_support(true)).max(0.0), feet.z).length();
    let distance = |it: &Obstacle| {
        let [shin, chest] = [0.3, 1.1].map(|height| it.distance_to(feet.with_y(height)));
        shin.min(chest)
    };
    obstacles.iter().map(distance).fold(net, f32::min)
}

/// Every solid collider, in the world.
pub fn solids(graph: &Graph) -> Vec<Solid> {
    solids_in(graph, Affine3A::IDENTITY).collect()
}

/// Those that would stop nothing.
pub fn sizeless_colliders(graph: &Graph) -> impl Iterator<Item = &Node> {
    graph.linear_iter().filter(|node| {
        let size = node
            .cast::<Collider>()
            .and_then(|collider| bounds(collider.shape(), placement(node), graph));
        size.is_some_and(|(centre, half_size)| !(centre + half_size).is_finite())
    })
}

pub(crate) fn solids_in(graph: &Graph, to_space: Affine3A) -> impl Iterator<Item = Solid> {
    let nodes = graph.linear_iter();
    nodes.filter_map(move |node| solid_of(graph, node, to_space))
}

/// A node's box, if it is a collider that stops things.
pub(crate) fn solid_of(graph: &Graph, node: &Node, to_space: Affine3A) -> Option<Solid> {
    let collider = node.cast::<Collider>();
    let collider = collider.filter(|own| node.is_globally_enabled() && !own.is_sensor())?;
    let (centre, half_size) = bounds(collider.shape(), placement(node), graph)?;
    let placed = to_space * placement(node);
    (placed.is_finite() && centre.is_finite() && half_size.is_finite()).then(|| Solid {
        centre: placed.transform_point3(centre),
        half_size,
        rotation: Quat::from_affine3(&placed).normalize(),
    })
}

/// Every solid collider near the court at `court`, as a box in court space.
pub fn near_court(graph: &Graph, court: Affine3A) -> Vec<Obstacle> {
    let boxes = solids_in(graph, court.inverse()).filter_map(|solid| {
        let (centre, rotation) = (snapped(solid.centre), snapped_rotation(solid.rotation));
        let obstacle = Obstacle::turned(centre, solid.half_size, rotation);
        let top = solid.centre.y + solid.reach(Vec3::Y);
        (top > FLOOR_HEIGHT && obstacle.distance_to(Vec3::ZERO) < PLAY_RADIUS).then_some(obstacle)
    });
    boxes.collect()
}

/// The centre and half size of a shape's bounding box, in its collider's space.
fn bounds(shape: &ColliderShape, collider: Affine3A, graph: &Graph) -> Option<(Vec3, Vec3)> {
    let around = |points: &mut dyn Iterator<Item = Vec3>, padding: f32| {
        let first = points.next()?;
        let (low, high) = points.fold((first, first), |(low, high), point| {
            (low.min(point), high.max(point))
        });
        Some(((low + high) / 2.0, (high - low) / 2.0 + padding))
    };
    let corners_of = |source| {
        let node = graph.try_get_node(source).ok();
        node.into_iter().flat_map(move |node| {
            let to_collider = collider.inverse() * affine(&node.global_transform());
            node.local_bounding_box()
                .corners()
                .map(|corner| to_collider.transform_point3(vec3(corner)))
        })
    };
    let round = |radius: f32, half_height: f32| {
        Some((Vec3::ZERO, Vec3::new(radius, half_height, radius).abs()))
    };
    match shape {
        ColliderShape::Cuboid(cuboid) => Some((Vec3::ZERO, vec3(cuboid.half_extents).abs())),
        ColliderShape::Ball(ball) => round(ball.radius, ball.radius),
        ColliderShape::Cylinder(cylinder) => round(cylinder.radius, cylinder.half_height),
        ColliderShape::Cone(cone) => round(cone.radius, cone.half_height),
        ColliderShape::Capsule(capsule) => around(
            &mut [capsule.begin, capsule.end].into_iter().map(vec3),
            capsule.radius.abs(),
        ),
        ColliderShape::Segment(segment) => {
            around(&mut [segment.begin, segment.end].into_iter().map(vec3), 0.0)
        }
        ColliderShape::Triangle(triangle) => around(
            &mut [triangle.a, triangle.b, triangle.c].into_iter().map(vec3),
            0.0,
        ),
        ColliderShape::Trimesh(mesh) => around(
            &mut mesh.sources.iter().flat_map(|source| corners_of(source.0)),
            0.0,
        ),
        ColliderShape::Polyhedron(hull) => around(&mut corners_of(hull.geometry_source.0), 0.0),
        ColliderShape::Heightfield(_) => None,
    }
}

/// Rounds away what moving a court adds to its own fences' places, so that a seed gives the same
/// match wherever the court stands.
fn snapped(point: Vec3) -> Vec3 {
    (point * 1000.0).round() / 1000.0 + Vec3::ZERO
}

fn snapped_rotation(rotation: Quat) -> Quat {
    let parts = (glam::Vec4::from(rotation.normalize()) * 4096.0).round() + glam::Vec4::ZERO;
    Quat::from_vec4(parts).normalize()
}
