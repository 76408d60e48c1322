//! What a racket looks like.

use super::Stringing;
use crate::tuning::RacketTable;
use crate::{Colour, Tuning};

/// All that drawing a racket needs.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finish {
    pub table: RacketTable,
    pub paint: Colour,
    pub trim: Colour,
    pub string: Colour,
}

impl Finish {
    /// With no stringing, or one that came from a mod which is gone, it is the standard racket's.
    pub fn of(stringing: Option<&Stringing>, tuning: &Tuning) -> Self {
        let (frame, string) = stringing.map_or(("", ""), |own| (&own.frame, &own.string));
        let frame = tuning.rackets.frames.get_or_first(frame);
        let table = stringing.and_then(|own| own.table(tuning).ok());
        Self {
            table: table.unwrap_or_else(|| tuning.racket.clone()),
            paint: frame.paint,
            trim: frame.trim,
            string: tuning.rackets.strings.get_or_first(string).colour,
        }
    }
}
