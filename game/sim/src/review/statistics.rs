//! The numbers that television shows after a match.

use serde::Serialize;

use super::landings::{Fate, fates};
use crate::score::{Score, Won, team_of};
use crate::umpire::Call;
use crate::{Match, PointRecord, Verdict};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Ratio {
    pub count: u32,
    pub of: u32,
}

impl Ratio {
    pub(crate) fn add(&mut self, counts: bool) {
        self.count += u32::from(counts);
        self.of += 1;
    }

    /// None when there is nothing to count.
    pub fn share(self) -> Option<f32> {
        (self.of > 0).then(|| self.count as f32 / self.of as f32)
    }
}

impl FromIterator<bool> for Ratio {
    fn from_iter<T: IntoIterator<Item = bool>>(cases: T) -> Self {
        let mut ratio = Self::default();
        cases.into_iter().for_each(|counts| ratio.add(counts));
        ratio
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TeamStatistics {
    pub points_won: u32,
    pub aces: u32,
    pub double_faults: u32,
    pub first_serves_in: Ratio,
    pub first_serve_points_won: Ratio,
    pub second_serve_points_won: Ratio,
    pub break_points_won: Ratio,
    /// Shots that were not returned, apart from serves.
    pub winners: u32,
    /// Shots that lost the point, apart from serves.
    pub errors: u32,
    pub perfect_hits: Ratio,
    /// Of those that were in, in m/s.
    pub fastest_serve: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Statistics {
    pub teams: [TeamStatistics; 2],
    /// Shots, with the serve.
    pub longest_rally: u32,
}

impl Statistics {
    pub fn of(game: &Match) -> Self {
        Self::of_points(game, |_| true)
    }

    /// Of one set, counted from 0.
    pub fn of_set(game: &Match, set: usize) -> Self {
        Self::of_points(game, |before| before.sets().len() == set)
    }

    /// Of the points that `count`, going by the score before each.
    fn of_points(game: &Match, count: impl Fn(&Score) -> bool) -> Self {
        let mut statistics = Self::default();
        let mut score = Score::new(game.setup().format.clone(), game.setup().doubles(), 0);
        for point in game.history() {
            if !count(&score) {
                score.award(point.winner);
                continue;
            }
            let receivers = 1 - team_of(point.server);
            if !score.in_tiebreak() && score.clone().award(receivers).won > Won::Point {
                statistics.teams[receivers]
                    .break_points_won
                    .add(point.winner == receivers);
            }
            score.award(point.winner);
            statistics.add_service(point);
            statistics.add_strokes(point);
            statistics.teams[point.winner].points_won += 1;
            statistics.longest_rally = statistics.longest_rally.max(point.shots);
        }
        statistics
    }

    fn add_service(&mut self, point: &PointRecord) {
        let team = &mut self.teams[team_of(point.server)];
        team.aces += u32::from(point.call == Call::Ace);
        team.double_faults += u32::from(point.call == Call::DoubleFault);
        team.first_serves_in.add(!point.second_serve);
        let points = if point.second_serve {
            &mut team.second_serve_points_won
        } else {
            &mut team.first_serve_points_won
        };
        points.add(point.winner == team_of(point.server));
    }

    fn add_strokes(&mut self, point: &PointRecord) {
        for (hit, fate) in fates(point) {
            let team = &mut self.teams[team_of(hit.player)];
            team.perfect_hits.add(hit.verdict == Verdict::Perfect);
            if !hit.stroke.is_serve() {
                team.winners += u32::from(fate == Fate::Winner);
                team.errors += u32::from(fate == Fate::Missed);
            } else if fate != Fate::Missed {
                team.fastest_serve = team.fastest_serve.max(hit.launch.velocity.length());
            }
        }
    }
}
