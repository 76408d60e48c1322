//! A player's way between their Player node and their place in a match. It is only drawn.

use glam::Vec3;
use sweetspot_sim::court::net_support;
use sweetspot_sim::math::flat;

/// In m/s.
const SPEED: f32 = 3.0;
/// In metres. Nobody walks from or to a node that is farther off.
const LONGEST: f32 = 45.0;
/// How far outside a post they pass the net, and how far before it they turn.
const CLEARANCE: f32 = 0.5;

#[derive(Clone, Copy, Debug)]
pub(super) struct Walk([Vec3; 4]);

impl Walk {
    pub fn new(from: Vec3, to: Vec3) -> Option<Self> {
        let (from, to) = (flat(from), flat(to));
        let lane = (net_support(true) + CLEARANCE).copysign(from.x + to.x);
        let by_post = |end: Vec3| Vec3::new(lane, 0.0, CLEARANCE.copysign(end.z));
        let corners = match from.z * to.z < 0.0 {
            true => [from, by_post(from), by_post(to), to],
            false => [from, to, to, to],
        };
        (from.distance(to) < LONGEST).then_some(Self(corners))
    }

    pub fn seconds(&self) -> f32 {
        self.0
            .windows(2)
            .map(|leg| leg[0].distance(leg[1]))
            .sum::<f32>()
            / SPEED
    }

    /// The position and the velocity, so many seconds after setting out.
    pub fn at(&self, seconds: f32) -> (Vec3, Vec3) {
        let mut left = seconds.max(0.0) * SPEED;
        for leg in self.0.windows(2) {
            let (direction, length) = (leg[1] - leg[0]).normalize_and_length();
            if left < length {
                return (leg[0] + direction * left, direction * SPEED);
            }
            left -= length;
        }
        (self.0[3], Vec3::ZERO)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_walk_to_the_other_end_goes_round_the_net() {
        let (from, to) = (Vec3::new(-3.0, 0.0, 5.0), Vec3::new(1.0, 0.0, -12.0));
        let walk = Walk::new(from, to).unwrap();
        let places: Vec<_> = (0..=1000)
            .map(|step| walk.at(walk.seconds() * step as f32 / 999.0).0)
            .collect();
        assert_eq!([places[0], places[1000]], [from, to]);
        assert!(
            places
                .windows(2)
                .all(|pair| pair[0].distance(pair[1]) < 0.05)
        );
        assert!(
            places
                .iter()
                .all(|at| at.z.abs() > 0.3 || at.x.abs() > net_support(true) + 0.3)
        );
    }
}
