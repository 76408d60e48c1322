//! How a ball kid gets about without meeting anyone or anything.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use sweetspot_sim::arena::Obstacle;
use sweetspot_sim::math::{flat, on_ground};

use crate::court::obstacles::room_at;

/// From a kid's middle to a wall or the net, in metres.
pub(super) const RADIUS: f32 = 0.26;
/// From a kid's middle to anyone else's: the least, and what they would like.
pub(super) const NEAREST: f32 = 0.65;
const AT_EASE: f32 = 1.25;
/// Seconds ahead at which each way is tried.
const LOOK_AHEAD: [f32; 4] = [0.1, 0.25, 0.5, 0.8];
const DIRECTIONS: u8 = 16;

/// What is round one kid.
pub(super) struct Surroundings<'a> {
    pub obstacles: &'a [Obstacle],
    /// Each with their velocity.
    pub others: &'a [(Vec3, Vec3)],
}

impl Surroundings<'_> {
    /// The velocity nearest to `wanted` that meets nothing. They would stop after `far` metres.
    pub fn steer(&self, feet: Vec3, wanted: Vec3, far: f32, top_speed: f32) -> Vec3 {
        let far = far.max(0.0);
        if self.trouble(feet, wanted, far) == 0.0 {
            return wanted;
        }
        let ways = (0..DIRECTIONS).flat_map(|turn| {
            let way = on_ground(Vec2::from_angle(
                TAU * f32::from(turn) / f32::from(DIRECTIONS),
            ));
            [0.3, 0.6, 1.0].map(|share| way * share * top_speed)
        });
        let costs = ways.chain([Vec3::ZERO, wanted]).map(|velocity| {
            let trouble = self.trouble(feet, velocity, far.max(2.0));
            (velocity, velocity.distance(wanted) + trouble)
        });
        let best = costs.min_by(|a, b| a.1.total_cmp(&b.1));
        best.map_or(wanted, |(velocity, _)| velocity)
    }

    fn trouble(&self, feet: Vec3, velocity: Vec3, far: f32) -> f32 {
        let (mut sum, mut is_blocked) = (0.0, false);
        let mut at = feet;
        for seconds in LOOK_AHEAD {
            let next = feet + (velocity * seconds).clamp_length_max(far);
            if velocity != Vec3::ZERO && !is_blocked {
                is_blocked = next.z * feet.z < 0.0
                    || [0.5, 1.0]
                        .iter()
                        .any(|share| room_at(at.lerp(next, *share), self.obstacles) < 0.8 * RADIUS);
                sum += f32::from(is_blocked) * 1.5 / seconds;
                at = if is_blocked { at } else { next };
            }
            for (place, moving) in self.others {
                let gap = flat(*place + *moving * seconds - at).length();
                sum += 5.0 * (AT_EASE - gap).max(0.0) / seconds.sqrt();
            }
        }
        sum
    }

    /// Where someone ends up who has stepped from `from` to `to`: out of everyone's way, and in
    /// nothing. A player does not give way, so a kid who is run at is brushed aside.
    pub fn settle(&self, from: Vec3, to: Vec3) -> Vec3 {
        let least = (0.7 * RADIUS).min(room_at(from, self.obstacles));
        let is_free = |place: &Vec3| {
            let mut others = self.others.iter();
            place.z * from.z > 0.0
                && room_at(*place, self.obstacles) >= least
                && others.all(|(other, _)| flat(*other - *place).length() >= NEAREST)
        };
        let rings = (1..=30u8).flat_map(|ring| {
            (0..DIRECTIONS).map(move |turn| {
                let way = Vec2::from_angle(TAU * f32::from(turn) / f32::from(DIRECTIONS));
                to + on_ground(way) * 0.03 * f32::from(ring)
            })
        });
        [to].into_iter().chain(rings).find(is_free).unwrap_or(from)
    }
}
