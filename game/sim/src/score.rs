//! Points, games and sets, and the order of serving, receiving and ends that follows from them.
//!
//! Players 0 and 2 are team 0; players 1 and 3 are team 1.

use serde::{Deserialize, Serialize};

use crate::court::Half;
use crate::tuning::{FinalSet, Format};

/// Whoever wins more points of a game or a tiebreak than this, or more games of a set, needs no lead
/// of two. No real match has come near it, but tables under which the server always wins, or always
/// loses, would otherwise keep the score level for ever.
const LONGEST_TIE: u32 = 100;

fn has_won(counts: [u32; 2], team: usize, goal: u32, lead: u32) -> bool {
    counts[team] >= goal.max(counts[1 - team] + lead) || counts[team] > LONGEST_TIE
}

pub fn team_of(player: usize) -> usize {
    player % 2
}

pub fn partner_of(player: usize) -> usize {
    player ^ 2
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SetScore {
    pub games: [u32; 2],
    pub tiebreak: Option<[u32; 2]>,
}

/// The largest thing that a point decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Won {
    Point,
    Game,
    Set,
    Match,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub won: Won,
    pub change_ends: bool,
    /// The time that the rules allow before the next point.
    pub rest_seconds: u32,
}

impl Outcome {
    const BETWEEN_POINTS: u32 = 25;
    const CHANGEOVER: u32 = 90;
    const BETWEEN_SETS: u32 = 120;

    /// Whether the players get to sit down.
    pub fn is_rest(&self) -> bool {
        self.rest_seconds > Self::BETWEEN_POINTS
    }
}

/// What the next point could decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stake {
    Break,
    Set,
    Match,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    format: Format,
    doubles: bool,
    sets: Vec<SetScore>,
    games: [u32; 2],
    points: [u32; 2],
    /// The team that serves this game, or the first point of this tiebreak.
    serving_team: usize,
    /// For each team, who serves its next game.
    next_server: [usize; 2],
    /// For each team, who receives in the right half.
    deuce_receiver: [usize; 2],
    deciding_half: Half,
    ends_swapped: bool,
    winner: Option<usize>,
}

impl Score {
    /// Team 0 starts at end +1.
    pub fn new(format: Format, doubles: bool, serving_team: usize) -> Self {
        Self {
            format,
            doubles,
            sets: Vec::new(),
            games: [0; 2],
            points: [0; 2],
            serving_team: serving_team % 2,
            next_server: [0, 1],
            deuce_receiver: [0, 1],
            deciding_half: Half::Deuce,
            ends_swapped: false,
            winner: None,
        }
    }

    pub fn format(&self) -> &Format {
        &self.format
    }

    /// The finished sets.
    pub fn sets(&self) -> &[SetScore] {
        &self.sets
    }

    pub fn games(&self) -> [u32; 2] {
        self.games
    }

    pub fn points(&self) -> [u32; 2] {
        self.points
    }

    pub fn winner(&self) -> Option<usize> {
        self.winner
    }

    pub(crate) fn swap_ends(&mut self) {
        self.ends_swapped = !self.ends_swapped;
    }

    /// The sign of z at a team's end.
    pub fn end_of(&self, team: usize) -> f32 {
        if (team == 0) != self.ends_swapped {
            1.0
        } else {
            -1.0
        }
    }

    pub fn sets_won(&self, team: usize) -> u32 {
        self.sets
            .iter()
            .filter(|set| set.games[team] > set.games[1 - team])
            .count() as u32
    }

    /// The points and the lead that win the tiebreak in progress.
    fn tiebreak_goal(&self) -> Option<(u32, u32)> {
        let format = &self.format;
        let deciding = self.sets.len() as u32 + 1 == format.sets;
        let level = self.games == [format.tiebreak_at; 2];
        match if deciding {
            format.final_set
        } else {
            FinalSet::Same
        } {
            FinalSet::MatchTiebreak => Some((10, 2)),
            FinalSet::Advantage => None,
            FinalSet::Same => level.then_some((format.tiebreak_points, format.tiebreak_margin)),
            FinalSet::Tiebreak7 => level.then_some((7, 2)),
            FinalSet::Tiebreak10 => level.then_some((10, 2)),
        }
    }

    pub fn in_tiebreak(&self) -> bool {
        self.winner.is_none() && self.tiebreak_goal().is_some()
    }

    fn points_played(&self) -> u32 {
        self.points[0] + self.points[1]
    }

    pub fn server(&self) -> usize {
        let turn = if self.in_tiebreak() {
            self.points_played().div_ceil(2) as usize
        } else {
            0
        };
        let due = self.next_server[(self.serving_team + turn) % 2];
        if self.doubles && turn / 2 % 2 == 1 {
            partner_of(due)
        } else {
            due
        }
    }

    pub fn receiver(&self) -> usize {
        let right = self.deuce_receiver[1 - team_of(self.server())];
        if self.doubles && self.half() == Half::Ad {
            partner_of(right)
        } else {
            right
        }
    }

    /// The half that the next point is served from, and to.
    pub fn half(&self) -> Half {
        match self.points_played() % 2 {
            _ if self.is_deciding_point() => self.deciding_half,
            0 => Half::Deuce,
            _ => Half::Ad,
        }
    }

    /// Deuce in a no-ad game.
    pub fn is_deciding_point(&self) -> bool {
        self.format.no_ad && !self.in_tiebreak() && self.points == [3, 3]
    }

    /// The receivers' choice for a deciding point.
    pub fn choose_half(&mut self, half: Half) {
        if self.is_deciding_point() {
            self.deciding_half = half;
        }
    }

    /// Has a deciding point served to `player`'s own half, as mixed doubles needs.
    pub fn choose_receiver(&mut self, player: usize) {
        self.choose_half(if self.deuce_receiver.contains(&player) {
            Half::Deuce
        } else {
            Half::Ad
        });
    }

    /// Sets a doubles team's order for the set that is about to start. Returns false, and changes
    /// nothing, at any other time.
    pub fn choose_order(&mut self, first_server: usize, deuce_receiver: usize) -> bool {
        let team = team_of(first_server);
        let allowed = self.doubles
            && self.games == [0; 2]
            && self.points == [0; 2]
            && first_server.max(deuce_receiver) < 4
            && team == team_of(deuce_receiver);
        if allowed {
            self.next_server[team] = first_server;
            self.deuce_receiver[team] = deuce_receiver;
        }
        allowed
    }

    /// Gives a point to `team`. A finished match stays as it is.
    pub fn award(&mut self, team: usize) -> Outcome {
        let outcome = |won, change_ends, rest_seconds| Outcome {
            won,
            change_ends,
            rest_seconds,
        };
        if self.winner.is_some() {
            return outcome(Won::Match, false, 0);
        }
        let tiebreak = self.tiebreak_goal();
        let (goal, lead) = tiebreak.unwrap_or((4, if self.format.no_ad { 1 } else { 2 }));
        self.points[team] += 1;
        self.deciding_half = Half::Deuce;
        if !has_won(self.points, team, goal, lead) {
            let change_ends = tiebreak.is_some() && self.points_played().is_multiple_of(6);
            self.ends_swapped ^= change_ends;
            return outcome(Won::Point, change_ends, Outcome::BETWEEN_POINTS);
        }

        let points = std::mem::take(&mut self.points);
        self.games[team] += 1;
        if self.doubles {
            self.next_server[self.serving_team] = partner_of(self.next_server[self.serving_team]);
        }
        self.serving_team = 1 - self.serving_team;
        let played = self.games[0] + self.games[1];
        let change_ends = played % 2 == 1;
        if tiebreak.is_none() && !has_won(self.games, team, self.format.games, 2) {
            self.ends_swapped ^= change_ends;
            let rest = if change_ends && played > 1 {
                Outcome::CHANGEOVER
            } else {
                Outcome::BETWEEN_POINTS
            };
            return outcome(Won::Game, change_ends, rest);
        }

        self.sets.push(SetScore {
            games: std::mem::take(&mut self.games),
            tiebreak: tiebreak.map(|_| points),
        });
        if self.sets_won(team) > self.format.sets / 2 {
            self.winner = Some(team);
            return outcome(Won::Match, false, 0);
        }
        self.ends_swapped ^= change_ends;
        outcome(Won::Set, change_ends, Outcome::BETWEEN_SETS)
    }

    /// Ends the match where it stands, against `team`.
    pub fn forfeit(&mut self, team: usize) {
        self.winner.get_or_insert(1 - team % 2);
    }

    /// Whether the match was ended by a forfeit, and not by its last point.
    pub fn is_forfeited(&self) -> bool {
        self.winner
            .is_some_and(|team| self.sets_won(team) <= self.format.sets / 2)
    }

    /// The most that the next point could decide, and for which team.
    pub fn stake(&self) -> Option<(Stake, usize)> {
        let stake_of = |team: usize| match self.clone().award(team).won {
            _ if self.winner.is_some() => None,
            Won::Match => Some((Stake::Match, team)),
            Won::Set => Some((Stake::Set, team)),
            Won::Game if team != self.serving_team => Some((Stake::Break, team)),
            _ => None,
        };
        stake_of(0).max(stake_of(1))
    }

    /// Each team's points as a scoreboard shows them: "15", "40", "AD", or a tiebreak's count.
    pub fn points_shown(&self) -> [String; 2] {
        [0, 1].map(|team| match (self.points[team], self.points[1 - team]) {
            // Also in a tiebreak that was given up.
            (own, _) if self.tiebreak_goal().is_some() => own.to_string(),
            (own @ 0..=3, _) => ["0", "15", "30", "40"][own as usize].into(),
            (own, other) if own > other => "AD".into(),
            _ => "40".into(),
        })
    }

    /// Sets and games from `team`'s side, as in `6-4 3-6 7-6(5)`. A set in progress comes last.
    pub fn summary(&self, team: usize) -> String {
        let pair = |values: [u32; 2]| format!("{}-{}", values[team], values[1 - team]);
        let finished = self.sets.iter().map(|set| match set.tiebreak {
            Some(points)
                if self.format.final_set == FinalSet::MatchTiebreak
                    && set.games[0] + set.games[1] == 1 =>
            {
                format!("[{}]", pair(points))
            }
            Some(points) => format!("{}({})", pair(set.games), points[0].min(points[1])),
            None => pair(set.games),
        });
        let begun = self.games != [0; 2] || self.points != [0; 2] || self.sets.is_empty();
        finished
            .chain(begun.then(|| pair(self.games)))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// [`Score::summary`] with the points of a game in progress, as in `6-4 2-1 30-15`.
    pub fn full_summary(&self, team: usize) -> String {
        if self.points == [0; 2] {
            return self.summary(team);
        }
        let shown = self.points_shown();
        format!("{} {}-{}", self.summary(team), shown[team], shown[1 - team])
    }
}
