//! One player's part in a scene: a straight walk, and what they do on the way and after it.

use glam::Vec3;
use sweetspot_sim::math::square;

use crate::athlete::{Act, Cue};

/// In m/s.
pub(super) const WALK: f32 = 1.4;
/// Seconds that it takes to stop.
const STOPPING: f32 = 0.5;

#[derive(Clone, Debug)]
pub(super) struct Move {
    pub from: Vec3,
    pub to: Vec3,
    /// Once they are there.
    pub facing: Vec3,
    /// Each from so many seconds on, in order. Before the first they are at rest.
    pub acts: Vec<(f32, Act)>,
}

impl Move {
    pub fn standing(place: Vec3, facing: Vec3, act: Act) -> Self {
        Self {
            from: place,
            to: place,
            facing,
            acts: vec![(0.0, act)],
        }
    }

    /// The seconds that a walk of so many metres takes.
    pub fn time_for(metres: f32) -> f32 {
        metres / WALK + STOPPING / 2.0
    }

    pub fn cue(&self, seconds: f32) -> Cue {
        let (way, length) = (self.from - self.to).normalize_and_length();
        let left = (Self::time_for(length) - seconds).max(0.0);
        let (distance, speed) = match left < STOPPING {
            true => (
                WALK * square(left) / (2.0 * STOPPING),
                WALK * left / STOPPING,
            ),
            false => (WALK * (left - STOPPING / 2.0), WALK),
        };
        let (position, velocity) = match length > 0.0 {
            true => (self.to + way * distance, -way * speed),
            false => (self.to, Vec3::ZERO),
        };
        let act = self.acts.iter().rfind(|(from, _)| *from <= seconds);
        Cue::new(
            position,
            velocity,
            self.facing,
            act.map_or(Act::Rest, |it| it.1),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_walk_goes_from_its_start_to_its_end_with_no_jump() {
        let walk = Move {
            from: Vec3::new(1.0, 0.0, 2.0),
            ..Move::standing(Vec3::new(-1.0, 0.0, 3.0), Vec3::Z, Act::Rest)
        };
        let places = Vec::from_iter((0..300).map(|step| walk.cue(step as f32 * 0.01).position));
        assert!(places[0].distance(walk.from) < 1e-5 && places[299] == walk.to);
        assert!(
            places
                .windows(2)
                .all(|pair| pair[0].distance(pair[1]) < 0.0101 * WALK)
        );
    }
}
