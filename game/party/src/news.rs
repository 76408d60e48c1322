//! What a round has to show and to sound.

use glam::Vec3;

use crate::Medal;

/// A `score` is an index into the round's scores.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum News {
    /// So many seconds until the start.
    Count(u32),
    Go,
    /// So many seconds left, of the last few.
    Tick(u32),
    /// A ball leaves a machine.
    Fed,
    /// `ring` is an index into the game's rings.
    Scored {
        score: usize,
        points: u32,
        place: Vec3,
        ring: Option<usize>,
    },
    Multiplier {
        score: usize,
        multiplier: u32,
    },
    Medal {
        score: usize,
        medal: Medal,
    },
    Missed {
        score: usize,
        place: Vec3,
    },
    /// The hitting partner's miss, which costs nothing.
    Excused,
    /// A seat has won the point, and with it `is_new`ly the crown.
    Crowned {
        seat: usize,
        is_new: bool,
    },
    /// Points count double from here on.
    Finale,
    Over,
}
