//! Warns of scenery and colliders where the ball and the players need room.

use fyrox::scene::node::Node;
use fyrox::scene::terrain::Terrain;
use glam::Vec3;
use rapier3d::parry::bounding_volume::{Aabb, BoundingVolume};
use rapier3d::parry::query::details::{
    intersection_test_aabb_triangle, intersection_test_cuboid_cuboid,
};
use rapier3d::prelude::{Cuboid, Pose, Triangle};
use sweetspot_sim::court::{DOUBLES_HALF_WIDTH, HALF_LENGTH, NET_POST_HEIGHT};

use super::geometry::{around, bounds, terrain_height, triangles};
use super::notes::Notes;
use crate::base::PartKind;
use crate::court::CourtState;
use crate::court::obstacles::{Solid, solid_of};
use crate::scripts::{Ball, Player, scripted_by_designers};

/// What is lower than this is paint, or the ground.
const FLAT: f32 = 0.03;
/// What is higher than a toss is a roof.
const HEADROOM: f32 = 4.0;
/// Servers and receivers stand up to this far behind the baseline.
const BEHIND: f32 = 2.0;
/// The net's strap, cord and sticks are this near its plane.
const NET_DEPTH: f32 = 0.15;

/// In court space, each with the words for it.
fn rooms() -> Vec<(Aabb, &'static str)> {
    let room = |near: f32, far: f32, low: f32| {
        around([
            Vec3::new(-DOUBLES_HALF_WIDTH, low, near),
            Vec3::new(DOUBLES_HALF_WIDTH, HEADROOM, far),
        ])
    };
    let mut rooms = vec![(
        room(-NET_DEPTH, NET_DEPTH, NET_POST_HEIGHT + 0.1),
        "over the net of",
    )];
    for end in [1.0, -1.0] {
        let baseline = end * HALF_LENGTH;
        rooms.insert(
            0,
            (room(end * NET_DEPTH, baseline, FLAT), "inside the lines of"),
        );
        rooms.push((
            room(baseline, baseline + end * BEHIND, FLAT),
            "where players serve and receive on",
        ));
    }
    rooms
}

pub(super) fn review(notes: &mut Notes, courts: &[CourtState]) {
    let (rooms, scripted) = (rooms(), scripted_by_designers(notes.graph));
    let whole = around(
        rooms
            .iter()
            .flat_map(|(room, _)| [room.mins.with_y(0.0), room.maxs]),
    );
    let moves = |node: &Node| {
        node.has_script::<Player>()
            || node.has_script::<Ball>()
            || scripted.contains(&node.handle())
    };
    let is_scenery = |node: &Node| {
        !matches!(
            PartKind::of(node),
            PartKind::CourtFloor | PartKind::NetWeave | PartKind::LampGlare
        )
    };
    for court in courts {
        let (space, name) = (court.placement.inverse(), &court.name);
        for node in notes.nodes() {
            if let Some(solid) = solid_of(notes.graph, node, space) {
                if let Some((_, place)) = rooms.iter().find(|(room, _)| blocks(&solid, room)) {
                    notes.node("collider", node, format!("is {place} court \"{name}\", and stops ball and players there; move it, or make it smaller: any shape counts as the box round it"));
                }
            } else if !node.global_visibility() {
                continue;
            } else if let Some(terrain) = node.cast::<Terrain>() {
                if buries(terrain, court, &whole) {
                    notes.node("terrain", node, format!("rises through court \"{name}\", which is played flat; lower it to 0.05 m under the court"));
                }
            } else if node.is_mesh()
                && bounds(node, space).intersects(&whole)
                && is_scenery(node)
                && !notes.above(node).any(moves)
            {
                let faces = triangles(node, space);
                let is_in = |room: &Aabb| faces.iter().any(|face| touches(*face, room));
                if let Some((_, place)) = rooms.iter().find(|(room, _)| is_in(room)) {
                    notes.node("mesh", node, format!("is {place} court \"{name}\", and a mesh stops nothing; move it, or use a Decal for a picture on the floor"));
                } else if faces.iter().any(|face| hides_floor(*face, &whole)) {
                    notes.node("mesh", node, format!("lies on the floor of court \"{name}\", and hides its lines; lower it to 0.02 m under the court"));
                }
            }
        }
    }
}

fn blocks(solid: &Solid, room: &Aabb) -> bool {
    let pose = Pose::from_parts(solid.centre - room.center(), solid.rotation);
    let shapes = [room.half_extents(), solid.half_size].map(Cuboid::new);
    intersection_test_cuboid_cuboid(&pose, &shapes[0], &shapes[1])
}

fn touches([a, b, c]: [Vec3; 3], room: &Aabb) -> bool {
    around([a, b, c]).intersects(room)
        && intersection_test_aabb_triangle(room, &Triangle::new(a, b, c))
}

/// A logo is smaller than half the court, and the ground is not.
fn hides_floor(face: [Vec3; 3], court: &Aabb) -> bool {
    let film = Aabb::new(court.mins.with_y(0.002), court.maxs.with_y(FLAT));
    let area = (face[1] - face[0]).cross(face[2] - face[0]).y.abs() / 2.0;
    area > DOUBLES_HALF_WIDTH * HALF_LENGTH && touches(face, &film)
}

fn buries(terrain: &Terrain, court: &CourtState, area: &Aabb) -> bool {
    const STEPS: u8 = 24;
    let shares = || (0..=STEPS).map(|step| f32::from(step) / f32::from(STEPS));
    let spots = shares()
        .flat_map(|x| shares().map(move |z| area.mins + area.extents() * Vec3::new(x, 0.0, z)));
    spots
        .map(|spot| court.placement.transform_point3(spot))
        .any(|spot| terrain_height(terrain, spot).is_some_and(|height| height > spot.y + 0.002))
}
