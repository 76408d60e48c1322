//! How a person swings, which every text that tells them what to press depends on.

use sweetspot_sim::{Control, Seat, Timing};

use crate::language::say;
use crate::settings::Profile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pressing {
    Hold,
    Twice,
    /// The game times the swing.
    Once,
}

impl Pressing {
    pub fn of(seat: &Seat, profile: &Profile) -> Self {
        match seat.control {
            Control::Person {
                timing: Timing::Automatic,
                ..
            } => Self::Once,
            _ if profile.press_twice => Self::Twice,
            _ => Self::Hold,
        }
    }

    /// For a message's `$press`.
    pub fn word(self) -> &'static str {
        match self {
            Self::Hold => "hold",
            Self::Twice => "twice",
            Self::Once => "once",
        }
    }

    pub fn to_hit(self) -> String {
        say!("hint-hit", press = self.word())
    }

    pub fn to_serve(self) -> String {
        say!("hint-serve", press = self.word())
    }
}
