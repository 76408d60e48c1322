//! What the crowd makes of a point. Those who are seen and those who are heard both go by it.

use sweetspot_sim::Match;
use sweetspot_sim::score::{Won, team_of};
use sweetspot_sim::umpire::Call;

/// The most applause that a CPU gets for a point against a person, short of a set.
const POLITE: f32 = 0.3;

/// The crowd likes good tennis, and is on the side of a person who plays the CPU.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reception {
    /// From 0 to 1.
    pub thrill: f32,
    favourite_lost: bool,
    call: Option<Call>,
    won: Won,
}

impl Reception {
    /// A rally of `great_rally` shots thrills them, however it ends.
    pub fn of(game: &Match, winner: usize, shots: u32, won: Won, great_rally: u32) -> Self {
        let call = game.last_ruling().map(|ruling| ruling.call);
        let stake = match won {
            Won::Point => 0.0,
            Won::Game => 0.25,
            Won::Set | Won::Match => 1.0,
        };
        let has_person = |team: usize| {
            let mut seats = game.setup().seats.iter().enumerate();
            seats.any(|(index, seat)| team_of(index) == team && seat.is_person())
        };
        let brilliance = 0.4 * f32::from(is_brilliant(call));
        Self {
            thrill: (shots as f32 / great_rally as f32 + brilliance + stake).min(1.0),
            favourite_lost: has_person(1 - winner) && !has_person(winner),
            call,
            won,
        }
    }

    /// From 0 to 1. Nobody applauds a double fault that decides nothing.
    pub fn applause(self) -> Option<f32> {
        let is_polite = self.favourite_lost && self.won < Won::Set;
        (self.call != Some(Call::DoubleFault) || self.won > Won::Point)
            .then_some(self.thrill.min(if is_polite { POLITE } else { 1.0 }))
    }

    pub fn groans(self) -> bool {
        self.call == Some(Call::DoubleFault) || self.favourite_lost && !is_brilliant(self.call)
    }

    pub fn cheers(self) -> bool {
        self.thrill > 0.55 && !self.favourite_lost && !self.groans()
    }
}

fn is_brilliant(call: Option<Call>) -> bool {
    matches!(call, Some(Call::Ace | Call::Winner))
}
