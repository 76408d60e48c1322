//! A draw whose matches are played on an online host.

use sweetspot_sim::{Match, Seat};

use crate::draw::Outcome;
use crate::{Draw, Entry, Event, Player};

/// No format has more.
const MOST_SETS: usize = 9;

impl Outcome {
    /// Of a finished match, whose teams are the fixture's sides.
    pub fn of_match(game: &Match) -> Option<Self> {
        let won = |team| game.history().iter().filter(|it| it.winner == team).count() as u32;
        Self::of(game.score(), [0, 1].map(won), 0, "")
    }
}

impl Draw {
    /// False, and no change, unless the fixture is due and could have ended so.
    pub fn enter(&mut self, fixture: usize, outcome: Outcome) -> bool {
        outcome.winner < 2 && outcome.sets.len() <= MOST_SETS && self.decide(fixture, outcome)
    }
}

impl Event {
    /// One that is only shown. `seats` go by the draw's entries.
    pub fn of_draw(draw: &Draw, seats: &[Seat]) -> Self {
        let entry = |(id, seat): (u32, &Seat)| {
            let mut player = Player::of_person(id, 0, seat);
            player.person.take_if(|_| !seat.is_person());
            Entry {
                players: vec![player],
                rank: None,
            }
        };
        Self::shown(draw.clone(), (0..).zip(seats).map(entry).collect())
    }
}
