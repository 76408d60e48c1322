//! The rows for what may be changed between any two points.

use sweetspot_tour::Rules;

use super::contest::Running;
use super::page::next_name;
use crate::ui::{Row, capitalised};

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
                Row::choice(id, "Difficulty", capitalised(&level))
            }
            (Self::Points, (_, true)) => Row::choice(id, "You play", "Key points"),
            (Self::Points, (_, false)) => Row::choice(id, "You play", "Every point"),
        }
    }

    pub fn note(self) -> &'static str {
        match self {
            Self::Level => "How well every CPU plays. Change it at any time.",
            Self::Points => "With key points, a CPU plays the rest for you.",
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
