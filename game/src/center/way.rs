//! The way between a place on a court and one on the grounds, through the court's gate.

use glam::{Vec2, Vec3, Vec3Swizzles};
use sweetspot_sim::center::{BODY_RADIUS, Footprint, NavMesh};
use sweetspot_sim::court::{DOUBLES_HALF_WIDTH, HALF_LENGTH, net_support};
use sweetspot_sim::math::on_ground;

use super::survey::{GateSpot, MARGIN, Survey, run_off};
use crate::court::CourtState;

/// The way through a gate runs straight: from this far inside the fence to this far outside it, and
/// on to this far past the gate unless it ends near by.
const INSIDE: f32 = 1.2;
const THRESHOLD: f32 = 0.5;
const OUTSIDE: f32 = 1.5;
const NEAR_BY: f32 = 3.5;
/// Someone who stands where a way cannot start joins it within this many metres.
const FIRST_STEPS: f32 = 2.0;
const POST_RADIUS: f32 = 0.1;
/// The fence does not count this near the middle of the doorway.
const HALF_DOORWAY: f32 = 1.1;

/// In the world's (x, z).
pub(super) struct Way {
    /// From the grounds to the court, so on the way out the next corner is last.
    pub corners: Vec<Vec2>,
    /// How many of them are on the grounds.
    pub beyond_gate: usize,
    /// Where it crosses the fence.
    pub doorway: Vec2,
    obstacles: Vec<Footprint>,
}

impl Way {
    /// `place` is in court space. With no `end` it leads off the grounds. It is `None` if the court
    /// has no gate that leads there.
    pub fn find(
        (number, court): (usize, &CourtState),
        place: Vec3,
        end: Option<Vec2>,
        survey: &Survey,
    ) -> Option<Self> {
        let start = court.placement.transform_point3(place);
        let gate = survey.gate_of(number, start)?;
        let (floors, gate) = (&survey.floors[gate], &survey.gates[gate]);
        let ground = run_off(court);
        let to_world = |point: Vec2| court.placement.transform_point3(on_ground(point)).xz();
        let at_gate = court.placement.inverse().transform_point3(gate.position);
        let within = |margin: f32| {
            let room = ground.half_size - margin;
            to_world(at_gate.xz().clamp(-room, room))
        };
        let mut obstacles = survey.walls.clone();
        obstacles.push(Footprint {
            half_size: Vec2::new(net_support(true), 0.0) + POST_RADIUS,
            ..ground
        });
        // Beyond the net they keep off the other half, where others may be about to play.
        let is_beyond = place.z * at_gate.z < 0.0;
        if is_beyond {
            obstacles.push(Footprint {
                centre: to_world(Vec2::Y * (HALF_LENGTH / 2.0).copysign(at_gate.z)),
                half_size: Vec2::new(DOUBLES_HALF_WIDTH, HALF_LENGTH / 2.0),
                ..ground
            });
        }
        let (start, doorway) = (start.xz(), within(0.0));
        // A match may be called off before all its players have come in.
        let (on_court, on_grounds) = if ground.distance_to(start) > 0.0 {
            let start = survey.mesh.nearest(start, FIRST_STEPS)?;
            (Vec::new(), across_the_grounds(start, end, survey)?)
        } else {
            let survey_it = || NavMesh::new(ground.bounds(), &obstacles, within(INSIDE)).ok();
            let floor = floors[usize::from(is_beyond)]
                .get_or_init(survey_it)
                .as_ref()?;
            let start = floor.nearest(start, FIRST_STEPS)?;
            let threshold = doorway + gate.outward.xz() * THRESHOLD;
            let to_gate = floor.path(start, within(INSIDE))?;
            (
                [vec![start], to_gate, vec![threshold]].concat(),
                from_the_gate(gate, threshold, end, survey)?,
            )
        };
        Some(Self {
            beyond_gate: on_grounds.len(),
            corners: on_court.into_iter().chain(on_grounds).rev().collect(),
            doorway,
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

fn from_the_gate(
    gate: &GateSpot,
    threshold: Vec2,
    end: Option<Vec2>,
    survey: &Survey,
) -> Option<Vec<Vec2>> {
    if let Some(end) = end.filter(|end| end.distance(threshold) < NEAR_BY) {
        return Some(vec![end]);
    }
    let outside = (gate.position + gate.outward * OUTSIDE).xz();
    let outside = survey.mesh.nearest(outside, OUTSIDE)?;
    Some([vec![outside], across_the_grounds(outside, end, survey)?].concat())
}

/// With no `end`, to the nearest corner of the grounds if that can be reached.
fn across_the_grounds(from: Vec2, end: Option<Vec2>, survey: &Survey) -> Option<Vec<Vec2>> {
    let to = |end: Vec2, range| survey.mesh.path(from, survey.mesh.nearest(end, range)?);
    let [low, high] = survey.bounds;
    let corner = Vec2::select(from.cmplt(low.midpoint(high)), low, high);
    match end {
        Some(end) => Some([to(end, FIRST_STEPS)?, vec![end]].concat()),
        None => Some(to(corner, MARGIN).unwrap_or_default()),
    }
}
