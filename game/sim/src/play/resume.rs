//! Leaving a match between two points, and taking it up again.

use serde::{Deserialize, Deserializer, Serialize};

use super::{Match, Phase, PointRecord, Setup, SetupError};
use crate::Tuning;
use crate::cpu::{Memory, Mind};
use crate::score::team_of;
use crate::umpire::{Call, Umpire};

/// Where a match stood after its last finished point. The default is its start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Bookmark {
    /// The team that won each point. These alone make the score.
    pub winners: Vec<u8>,
    /// By seat, as are the next two.
    pub stamina: Vec<f32>,
    /// The stamina that the match has taken for good.
    pub wear: Vec<f32>,
    /// What each CPU has learnt of the other side.
    pub memories: Vec<Memory>,
    /// The shots of those points, for the statistics.
    #[serde(deserialize_with = "if_readable")]
    history: Vec<PointRecord>,
}

/// A later release may describe a shot otherwise, and the score must not be lost for that.
fn if_readable<'a, D: Deserializer<'a>>(reader: D) -> Result<Vec<PointRecord>, D::Error> {
    Ok(serde_json::from_value(Deserialize::deserialize(reader)?).unwrap_or_default())
}

impl Match {
    pub fn bookmark(&self) -> Bookmark {
        let memory = |mind: &Option<Mind>| mind.as_ref().map(Mind::memory).unwrap_or_default();
        Bookmark {
            winners: (self.history.iter().map(|point| point.winner as u8)).collect(),
            stamina: self.players.iter().map(|player| player.stamina).collect(),
            wear: self.players.iter().map(|player| player.wear).collect(),
            memories: self.minds.iter().map(memory).collect(),
            history: self.history.clone(),
        }
    }

    /// The match with the first serve after `bookmark` awaited. Its players, their levels and its
    /// court may be others than before. Points after the one that ends it are left out.
    pub fn resume(setup: Setup, bookmark: &Bookmark, tuning: &Tuning) -> Result<Self, SetupError> {
        // Otherwise chance would deal the same again from each bookmark.
        let (own_seed, points) = (setup.seed, bookmark.winners.len() as u64);
        let seed = own_seed.wrapping_add(points << 32);
        let mut game = Self::new(Setup { seed, ..setup }, tuning)?;
        game.setup.seed = own_seed;
        for (mind, memory) in game.minds.iter_mut().zip(&bookmark.memories) {
            mind.iter_mut().for_each(|mind| mind.recall(memory));
        }
        if points == 0 {
            return Ok(game);
        }
        for (index, winner) in bookmark.winners.iter().enumerate() {
            if game.score.winner().is_none() {
                game.add_point(team_of((*winner).into()), bookmark.history.get(index));
            }
        }
        for (seat, player) in game.players.iter_mut().enumerate() {
            player.end = game.score.end_of(team_of(seat));
            let kept = |shares: &[f32]| {
                shares
                    .get(seat)
                    .copied()
                    .filter(|share| (0.0..=1.0).contains(share))
            };
            player.wear = kept(&bookmark.wear).unwrap_or(player.wear);
            player.stamina = kept(&bookmark.stamina).unwrap_or(player.stamina);
        }
        game.umpire = Umpire::new(&game.score, game.setup.doubles());
        game.await_serve(tuning);
        if game.score.winner().is_some() {
            game.enter(Phase::MatchOver);
        }
        Ok(game)
    }

    fn add_point(&mut self, winner: usize, known: Option<&PointRecord>) {
        let (server, seats) = (self.score.server(), self.players.len());
        let fits = |point: &&PointRecord| {
            let hitters = point.hits.iter().map(|hit| hit.player);
            let mut swingers = hitters.chain(point.misses.iter().map(|miss| miss.0));
            (point.server, point.winner) == (server, winner) && swingers.all(|seat| seat < seats)
        };
        let point = known.filter(fits).cloned().unwrap_or(PointRecord {
            server,
            winner,
            call: Call::Out,
            second_serve: false,
            shots: 0,
            hits: Vec::new(),
            misses: Vec::new(),
            end_tick: self.tick,
        });
        self.tick = self.tick.max(point.end_tick.min(u32::MAX.into())) + 1;
        self.score.award(winner);
        self.history.push(point);
    }
}
