//! The way from a place on a court, out through its gate and off the grounds.

use glam::{Vec2, Vec3, Vec3Swizzles};
use sweetspot_sim::center::{BODY_RADIUS, Footprint, NavMesh};
use sweetspot_sim::court::{DOUBLES_HALF_WIDTH, HALF_LENGTH, net_support};
use sweetspot_sim::math::on_ground;

use super::survey::{GateSpot, MARGIN, Survey, run_off};
use crate::court::CourtState;

/// The way through a gate runs straight, from this far inside the fence to this far past the gate.
const INSIDE: f32 = 1.2;
const OUTSIDE: f32 = 1.5;
/// Someone who stands where a way cannot start joins it within this many metres.
const FIRST_STEPS: f32 = 2.0;
const POST_RADIUS: f32 = 0.1;
/// The fence does not count this near the middle of the doorway.
const HALF_DOORWAY: f32 = 1.1;

/// In the world's (x, z).
pub(super) struct WayOut {
    /// The next corner last.
    pub corners: Vec<Vec2>,
    /// How many of them come after the gate has been passed.
    pub beyond_gate: usize,
    /// Where it crosses the fence.
    pub doorway: Vec2,
    obstacles: Vec<Footprint>,
}

impl WayOut {
    /// `None` if the court has no gate that leads anywhere. `from` is in court space.
    pub fn find(number: usize, court: &CourtState, from: Vec3, survey: &Survey) -> Option<Self> {
        let start = court.placement.transform_point3(from);
        let distance = |gate: &&GateSpot| gate.position.distance(start);
        let gates = survey.gates.iter().filter(|gate| gate.court == number);
        let gate = gates.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        let outside = (gate.position + gate.outward * OUTSIDE).xz();
        let outside = survey.mesh.nearest(outside, OUTSIDE)?;

        let ground = run_off(court);
        let to_world = |point: Vec2| court.placement.transform_point3(on_ground(point)).xz();
        let gate = court.placement.inverse().transform_point3(gate.position);
        let within = |margin: f32| {
            let room = ground.half_size - margin;
            to_world(gate.xz().clamp(-room, room))
        };
        let mut obstacles = survey.walls.clone();
        obstacles.push(Footprint {
            half_size: Vec2::new(net_support(true), 0.0) + POST_RADIUS,
            ..ground
        });
        // From beyond the net they keep off the other half, where the next match may have begun.
        if from.z * gate.z < 0.0 {
            obstacles.push(Footprint {
                centre: to_world(Vec2::Y * (HALF_LENGTH / 2.0).copysign(gate.z)),
                half_size: Vec2::new(DOUBLES_HALF_WIDTH, HALF_LENGTH / 2.0),
                ..ground
            });
        }
        let floor = NavMesh::new(ground.bounds(), &obstacles, within(INSIDE)).ok()?;
        let start = floor.nearest(start.xz(), FIRST_STEPS)?;
        let to_gate = floor.path(start, within(INSIDE))?;

        let away = off_the_grounds(outside, survey).unwrap_or_default();
        let beyond_gate = away.len();
        let corners = [vec![start], to_gate, vec![outside], away].concat();
        Some(Self {
            corners: corners.into_iter().rev().collect(),
            beyond_gate,
            doorway: within(0.0),
            obstacles,
        })
    }

    /// Whether someone who goes this way may step aside to `point`.
    pub fn has_room_at(&self, point: Vec2) -> bool {
        let is_clear = |obstacle: &Footprint| obstacle.distance_to(point) > BODY_RADIUS;
        point.distance(self.doorway) < HALF_DOORWAY || self.obstacles.iter().all(is_clear)
    }

    /// Whether they may leave out the next corner, and make for the one after it.
    pub fn may_cut_corner(&self, from: Vec2) -> bool {
        let [.., after, _] = self.corners[..] else {
            return true;
        };
        let strides = (from.distance(after) / BODY_RADIUS).ceil();
        (1..=strides as u32)
            .all(|stride| self.has_room_at(from.lerp(after, stride as f32 / strides)))
    }
}

/// To the nearest corner of the grounds.
fn off_the_grounds(from: Vec2, survey: &Survey) -> Option<Vec<Vec2>> {
    let [low, high] = survey.bounds;
    let corner = Vec2::select(from.cmplt(low.midpoint(high)), low, high);
    survey.mesh.path(from, survey.mesh.nearest(corner, MARGIN)?)
}
