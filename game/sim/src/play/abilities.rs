//! What a seat's level, assists and talent allow.

use super::{Control, Match, Seat, Timing};
use crate::{Traits, Tuning};

/// As factors, unless a unit is given.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Abilities {
    /// Metres a second.
    pub speed: f32,
    pub agility: f32,
    /// Seconds before the CPU or the helping hand starts for a ball.
    pub reaction: f32,
    pub strength: f32,
    pub scatter: f32,
    /// The share by which the spread grows for a full swing's worth held back.
    pub timid_spread: f32,
    pub window: f32,
    pub top_power: f32,
    /// On all that costs stamina.
    pub effort: f32,
    pub helping_hand: bool,
    pub automatic: bool,
}

impl Match {
    /// Changes a person's assists from the next tick on. A CPU's seat stays as it is.
    pub fn set_assists(&mut self, seat: usize, timing: Timing, helping_hand: bool) {
        if let Some(seat) = (self.setup.seats.get_mut(seat)).filter(|seat| seat.is_person()) {
            seat.control = Control::Person {
                timing,
                helping_hand,
            };
        }
    }
}

impl Seat {
    #[inline]
    pub(crate) fn abilities(&self, tuning: &Tuning) -> Abilities {
        let (table, traits) = (&tuning.players.traits, &self.talent.traits);
        let plain = self.abilities_of_control(tuning);
        let quicker = 1.0 + table.speed * (traits.speed - Traits::MIDDLE);
        let lighter = 1.0 - table.tall_slowness * (self.talent.size() - 1.0);
        Abilities {
            speed: plain.speed * quicker,
            agility: plain.agility * quicker * lighter,
            effort: 1.0 - table.stamina * (traits.stamina - Traits::MIDDLE),
            ..plain
        }
    }

    #[inline]
    fn abilities_of_control(&self, tuning: &Tuning) -> Abilities {
        let assists = &tuning.players.assists;
        let unassisted = Abilities {
            speed: tuning.players.run.speed,
            agility: 1.0,
            reaction: assists.reaction,
            strength: 1.0,
            scatter: 1.0,
            timid_spread: 0.0,
            window: 1.0,
            top_power: 1.0,
            effort: 1.0,
            helping_hand: false,
            automatic: false,
        };
        match self.control {
            Control::Cpu { ref level, .. } => {
                let level = tuning.cpu.levels.get_or_first(level);
                Abilities {
                    speed: level.run_speed,
                    agility: level.agility,
                    reaction: level.reaction,
                    strength: level.strength,
                    scatter: level.scatter,
                    timid_spread: tuning.cpu.nerves.timid_spread,
                    ..unassisted
                }
            }
            Control::Person {
                timing,
                helping_hand,
            } => {
                let automatic = timing == Timing::Automatic;
                let window = match timing {
                    Timing::Relaxed | Timing::Automatic => assists.relaxed_window,
                    Timing::Normal => 1.0,
                    Timing::Pro => assists.pro_window,
                };
                let (top_power, scatter) = match automatic {
                    true => (assists.top_power, assists.automatic_spread),
                    false => (1.0, 1.0),
                };
                Abilities {
                    window,
                    top_power,
                    scatter,
                    helping_hand,
                    automatic,
                    ..unassisted
                }
            }
        }
    }
}
