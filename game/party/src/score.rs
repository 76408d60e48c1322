//! One person's score, or in a rally everyone's.

use serde::{Deserialize, Serialize};

use crate::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// The best that `points` earn.
    pub fn earned(points: u32, game: &Game) -> Option<Self> {
        (Self::ALL.into_iter()).rfind(|medal| points >= medal.points(game))
    }

    /// The least that earn it.
    pub fn points(self, game: &Game) -> u32 {
        game.medals[self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Score {
    pub points: u32,
    /// Since the last miss: rings hit, balls in or points won, by the game's kind.
    pub streak: u32,
    pub best_streak: u32,
    pub misses: u32,
}

impl Score {
    pub fn multiplier(&self, game: &Game) -> u32 {
        (1 + self.streak / game.streak).min(game.most_multiplier)
    }

    /// None in a game without lives.
    pub fn lives(&self, game: &Game) -> Option<u32> {
        Some(game.lives?.saturating_sub(self.misses))
    }

    pub fn is_out(&self, game: &Game) -> bool {
        self.lives(game) == Some(0)
    }

    pub fn medal(&self, game: &Game) -> Option<Medal> {
        Medal::earned(self.points, game)
    }
}
