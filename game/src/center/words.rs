//! The center's names and results, in the player's language.

use sweetspot_sim::center::{Outcome, Standing};

use crate::court::{CourtState, words};
use crate::language::say;

/// The editor numbers new courts as "Court 3". A name that a designer has chosen stays as it is.
pub(super) fn court(court: &CourtState) -> String {
    let number = court.name.strip_prefix("Court ");
    match number.and_then(|number| number.parse::<u32>().ok()) {
        Some(number) => say!("center-court", number = number),
        None => court.name.clone(),
    }
}

pub(super) fn standing(standing: &Standing) -> String {
    match standing.person {
        Some(_) => standing.name.clone(),
        None => say!("center-board-cpu"),
    }
}

pub(super) fn outcome(outcome: &Outcome) -> String {
    let [winners, losers] = outcome.sides.each_ref().map(|names| words::and(names));
    let players = outcome.sides[0].len();
    match outcome.forfeit {
        true => say!(
            "center-beat-by-forfeit",
            winners = winners,
            losers = losers,
            players = players
        ),
        false => say!(
            "center-beat",
            winners = winners,
            losers = losers,
            players = players
        ),
    }
}
