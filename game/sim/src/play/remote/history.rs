//! A replica's account of the points so far, which the referee's own replaces.

use super::{Act, Match};
use crate::umpire::Call;
use crate::{Hit, PointRecord};

impl Match {
    /// Counts a point of which only the winner is known yet.
    pub(super) fn award_unseen(&mut self, winner: usize) {
        self.history.push(PointRecord {
            server: self.score.server(),
            winner,
            call: Call::Out,
            second_serve: false,
            shots: 0,
            hits: Vec::new(),
            misses: Vec::new(),
            end_tick: 0,
        });
        self.score.award(winner);
    }

    /// Takes the referee's record of the point numbered `index`, unless it cannot be that point's.
    pub fn correct_point(&mut self, index: usize, record: &PointRecord) {
        let seats = self.players.len();
        let is_sound = |hit: &Hit| {
            Act::Hit(Box::new(hit.clone())).is_well_formed(seats)
                && hit.landing.is_none_or(|at| at.is_finite())
        };
        let mut misses = record.misses.iter();
        if let Some(own) = self.history.get_mut(index)
            && (own.server, own.winner) == (record.server, record.winner)
            && record.hits.iter().all(is_sound)
            && misses.all(|(seat, _, timing)| *seat < seats && timing.is_finite())
        {
            own.clone_from(record);
        }
    }
}
