//! Whom a person plays as. The host seats only what its own tables allow, and every screen then has
//! the same talent and the same racket's law from the host's setup.

use serde::{Deserialize, Serialize};
use sweetspot_sim::racket::Racket;
use sweetspot_sim::text::clean_name;
use sweetspot_sim::{Seat, Talent, Tuning};

use crate::limits::LONGEST_NAME;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Player {
    /// By their name in the roster.
    Pro(String),
    Own {
        talent: Talent,
        racket: Option<Racket>,
        ritual: String,
    },
}

impl Player {
    pub fn of(seat: &Seat) -> Self {
        match seat.player.is_empty() {
            false => Self::Pro(seat.player.clone()),
            true => Self::Own {
                talent: seat.talent,
                racket: seat.racket.clone(),
                ritual: clean_name(&seat.ritual, 2 * LONGEST_NAME),
            },
        }
    }

    /// A person's `seat` with this player in it, or why that is not allowed.
    pub fn seated(self, mut seat: Seat, tuning: &Tuning) -> Result<Seat, String> {
        let (talent, racket, ritual) = match self {
            Self::Own {
                talent,
                racket,
                ritual,
            } => (talent, racket, ritual),
            Self::Pro(name) => {
                let own = seat.name.clone();
                seat = seat.as_pro(&name, tuning).map_err(|error| error.0)?;
                seat.name = own;
                return Ok(seat);
            }
        };
        let ((least, most), budget) = (Talent::HEIGHTS.into_inner(), tuning.roster.budget);
        if !Talent::HEIGHTS.contains(&talent.height) {
            return Err(format!("a height must be from {least} to {most} m"));
        }
        if !talent.traits.is_within(budget) {
            return Err(format!(
                "traits must each be from 0 to 10, and add up to {budget} at most"
            ));
        }
        racket.iter().try_for_each(|racket| racket.check(tuning))?;
        (seat.talent, seat.racket) = (talent, racket);
        seat.ritual = clean_name(&ritual, 2 * LONGEST_NAME);
        Ok(seat)
    }
}
