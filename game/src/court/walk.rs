//! A player's way between their place in a match and their Player node, or a gate. It is only drawn.

use glam::Vec3;
use sweetspot_sim::arena::Obstacle;
use sweetspot_sim::court::net_support;
use sweetspot_sim::math::flat;

/// In m/s.
const SPEED: f32 = 3.0;
/// In metres. Nobody walks from or to a node that is farther off.
const LONGEST: f32 = 45.0;
/// How far outside a post they pass the net, and how far before it they turn.
const CLEARANCE: f32 = 0.5;
/// Those who pass a post set out this many seconds apart, by seat.
const TURN: f32 = 1.2;
/// In metres: how often the way is tested for obstacles, and how much of each end is not.
const STRIDE: f32 = 0.25;
const END: f32 = 1.0;

#[derive(Clone, Debug)]
pub(crate) struct Walk {
    /// In court space. There is at least one.
    pub corners: Vec<Vec3>,
    /// In m/s.
    pub speed: f32,
    /// In seconds.
    pub wait: f32,
}

impl Walk {
    /// Straight, or round the net.
    pub(super) fn new(from: Vec3, to: Vec3, seat: usize) -> Option<Self> {
        let (from, to) = (flat(from), flat(to));
        let lane = (net_support(true) + CLEARANCE).copysign(from.x + to.x);
        let by_post = |end: Vec3| Vec3::new(lane, 0.0, CLEARANCE.copysign(end.z));
        let (corners, wait) = match from.z * to.z < 0.0 {
            true => (
                vec![from, by_post(from), by_post(to), to],
                seat as f32 * TURN,
            ),
            false => (vec![from, to], 0.0),
        };
        (from.distance(to) < LONGEST).then_some(Self {
            corners,
            speed: SPEED,
            wait,
        })
    }

    /// Its ends do not count, since a player may get up from a bench.
    pub fn is_clear_of(&self, obstacles: &[Obstacle]) -> bool {
        let times = (0..).map(|step| self.wait + (END + step as f32 * STRIDE) / self.speed);
        let mut places = times
            .take_while(|time| *time < self.seconds() - END / self.speed)
            .map(|time| self.at(time).0 + Vec3::Y);
        places.all(|place| {
            obstacles
                .iter()
                .all(|obstacle| obstacle.distance_to(place) > STRIDE / 2.0)
        })
    }

    pub fn seconds(&self) -> f32 {
        self.wait
            + self
                .corners
                .windows(2)
                .map(|leg| leg[0].distance(leg[1]))
                .sum::<f32>()
                / self.speed
    }

    /// Leaves out so many seconds of the way.
    pub fn start_at(&mut self, seconds: f32) {
        let mut left = seconds * self.speed;
        while let [from, to, ..] = self.corners[..] {
            if from.distance(to) > left {
                self.corners[0] = from.move_towards(to, left);
                break;
            }
            left -= from.distance(to);
            self.corners.remove(0);
        }
    }

    /// The position and the velocity, so many seconds after setting out.
    pub fn at(&self, seconds: f32) -> (Vec3, Vec3) {
        let mut left = (seconds - self.wait) * self.speed;
        if left < 0.0 {
            return (self.corners[0], Vec3::ZERO);
        }
        for leg in self.corners.windows(2) {
            let (direction, length) = (leg[1] - leg[0]).normalize_and_length();
            if left < length {
                return (leg[0] + direction * left, direction * self.speed);
            }
            left -= length;
        }
        (self.corners[self.corners.len() - 1], Vec3::ZERO)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_who_change_sides_from_the_benches_do_not_meet() {
        let walks = [(0, -2.1, 12.0), (1, 2.7, -12.0)].map(|(seat, bench, end)| {
            Walk::new(Vec3::new(-8.6, 0.0, bench), Vec3::Z * end, seat).unwrap()
        });
        for step in 0..100 {
            let [one, other] = walks.each_ref().map(|walk| walk.at(step as f32 * 0.1).0);
            assert!(one.distance(other) > 1.0, "{one} {other}");
        }
    }

    #[test]
    fn a_fence_is_in_the_way_but_the_bench_that_a_walk_starts_on_is_not() {
        let walk = Walk::new(Vec3::new(14.0, 0.0, 8.0), Vec3::Z * 8.0, 0).unwrap();
        let wall_at = |x| {
            [Obstacle::turned(
                Vec3::new(x, 1.0, 8.0),
                Vec3::new(0.02, 1.5, 3.0),
                Default::default(),
            )]
        };
        assert!(!walk.is_clear_of(&wall_at(9.1)) && walk.is_clear_of(&wall_at(13.8)));
    }

    #[test]
    fn a_walk_to_the_other_end_goes_round_the_net() {
        let (from, to) = (Vec3::new(-3.0, 0.0, 5.0), Vec3::new(1.0, 0.0, -12.0));
        let walk = Walk::new(from, to, 0).unwrap();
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
