//! Each person's record, of every match in any mode.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sweetspot_sim::Match;
use sweetspot_sim::review::Statistics;
use sweetspot_sim::score::team_of;

use crate::save::Saved;
use crate::{Ending, Title};

/// By the person's name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Records {
    pub people: BTreeMap<String, Record>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// The oldest first, as are the titles.
    pub matches: Vec<Line>,
    pub titles: Vec<Title>,
}

/// What a match was part of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum PlayedIn {
    #[default]
    Match,
    Career,
    Tournament,
    #[serde(rename = "Sport center")]
    Center,
    Online,
}

/// One match. In doubles, its bests are the pair's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    pub mode: PlayedIn,
    /// A pair has a slash between its names.
    pub opponents: String,
    pub surface: String,
    pub won: bool,
    /// From the person's side.
    pub score: String,
    pub retired: bool,
    pub aces: u32,
    pub winners: u32,
    /// In m/s.
    pub fastest_serve: f32,
    pub longest_rally: u32,
}

impl Line {
    /// None unless the match is over, and a point of it was played.
    pub fn of(game: &Match, seat: usize, mode: PlayedIn) -> Option<Self> {
        let (team, score, statistics) = (team_of(seat), game.score(), Statistics::of(game));
        let winner = score.winner().filter(|_| !game.history().is_empty())?;
        let others = game.setup().seats.iter().skip(1 - team).step_by(2);
        Some(Self {
            mode,
            opponents: Vec::from_iter(others.map(|seat| &*seat.name)).join(" / "),
            surface: game.setup().surface.clone(),
            won: winner == team,
            score: score.summary(team),
            retired: score.is_forfeited(),
            aces: statistics.teams[team].aces,
            winners: statistics.teams[team].winners,
            fastest_serve: statistics.teams[team].fastest_serve,
            longest_rally: statistics.longest_rally,
        })
    }
    pub fn ending(&self) -> Ending {
        match self.retired {
            true => Ending::Retired(self.score.clone()),
            false => Ending::PlayedOut(self.score.clone()),
        }
    }
}

impl Records {
    pub fn of(&mut self, name: &str) -> &mut Record {
        self.people.entry(name.into()).or_default()
    }
}

impl Record {
    /// Of the matches that `counts` takes.
    pub fn won_and_lost(&self, counts: impl Fn(&Line) -> bool) -> [usize; 2] {
        let lines = || self.matches.iter().filter(|line| counts(line));
        [true, false].map(|won| lines().filter(|line| line.won == won).count())
    }

    /// The most wins in a row.
    pub fn best_run(&self) -> usize {
        let runs = self.matches.split(|line| !line.won);
        runs.map(<[Line]>::len).max().unwrap_or(0)
    }

    /// The most of something in any one match.
    pub fn best(&self, of: impl Fn(&Line) -> f32) -> f32 {
        self.matches.iter().map(of).fold(0.0, f32::max)
    }
}

impl Saved for Records {
    const KIND: &str = "records";
    const ROOM: usize = 4 << 10;

    fn is_sound(&self) -> bool {
        true
    }
}
