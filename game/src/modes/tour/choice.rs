//! The rows for what may be changed between any two points.

use sweetspot_tour::Rules;

use super::contest::Running;
use super::page::next_name;
use crate::language::{named, say};
use crate::ui::Row;

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Level,
    Points,
}

impl Choice {
    pub const ALL: [Self; 2] = [Self::Level, Self::Points];

    pub fn row<T>(self, id: T, running: &Running, rules: &Rules) -> Row<T> {
        match (self, running.choices()) {
            (Self::Level, (level, _)) => {
                let level = next_name(&rules.tuning.cpu.levels, level, 0);
                Row::choice(id, say!("tour-difficulty"), named("level", &level))
            }
            (Self::Points, (_, true)) => {
                Row::choice(id, say!("tour-you-play"), say!("tour-key-points"))
            }
            (Self::Points, (_, false)) => {
                Row::choice(id, say!("tour-you-play"), say!("tour-every-point"))
            }
        }
    }

    pub fn change(self, step: i32, running: &mut Running, rules: &Rules) {
        let (level, key_points) = running.choices();
        match self {
            Self::Level => {
                running.choose(next_name(&rules.tuning.cpu.levels, level, step), key_points)
            }
            Self::Points => running.choose(level.into(), !key_points),
        }
    }
}
