//! The one statistic that says most about a match so far.

use sweetspot_sim::Match;
use sweetspot_sim::review::{Ratio, Statistics, TeamStatistics};

use super::words;
use crate::language::{Message, message, say};
use Label::Statistic;

/// A run is looked for in this many points.
const RECENT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Label {
    Statistic(Message),
    LastPoints(usize),
}

impl Label {
    pub fn text(self) -> String {
        match self {
            Self::Statistic(name) => name.text(),
            Self::LastPoints(count) => say!("statistic-last-points", count = count),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Figure {
    Count(u32),
    Share(Ratio),
}

impl Figure {
    pub fn text(self) -> String {
        match self {
            Self::Count(count) => count.to_string(),
            Self::Share(ratio) => words::ratio(ratio),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Telling {
    pub label: Label,
    /// By team, with the length of its bar from 0 to 1.
    pub sides: [(Figure, f32); 2],
    /// How far apart the sides are, in standard errors.
    weight: f32,
}

type Count = (Label, fn(&TeamStatistics) -> u32);
type Share = (Label, fn(&TeamStatistics) -> Ratio);

pub(super) const COUNTS: [Count; 4] = [
    (Statistic(message!("statistic-winners")), |team| {
        team.winners
    }),
    (Statistic(message!("statistic-errors")), |team| team.errors),
    (Statistic(message!("statistic-aces")), |team| team.aces),
    (Statistic(message!("statistic-double-faults")), |team| {
        team.double_faults
    }),
];
pub(super) const SHARES: [Share; 4] = [
    (Statistic(message!("statistic-first-serves")), |team| {
        team.first_serves_in
    }),
    (
        Statistic(message!("statistic-first-serve-points")),
        |team| team.first_serve_points_won,
    ),
    (
        Statistic(message!("statistic-second-serve-points")),
        |team| team.second_serve_points_won,
    ),
    (Statistic(message!("statistic-break-points")), |team| {
        team.break_points_won
    }),
];

impl Telling {
    pub fn of_counts(label: Label, counts: [u32; 2]) -> Self {
        let (most, all) = (
            counts[0].max(counts[1]).max(1),
            (counts[0] + counts[1]).max(1),
        );
        Self {
            label,
            sides: counts.map(|count| (Figure::Count(count), count as f32 / most as f32)),
            weight: counts[0].abs_diff(counts[1]) as f32 / (all as f32).sqrt(),
        }
    }

    pub fn of_shares(label: Label, ratios: [Ratio; 2]) -> Self {
        let shares = ratios.map(|ratio| ratio.share().unwrap_or(0.0));
        let error = ratios
            .iter()
            .map(|ratio| 0.25 / ratio.of as f32)
            .sum::<f32>()
            .sqrt();
        Self {
            label,
            sides: [0, 1].map(|team| (Figure::Share(ratios[team]), shares[team])),
            weight: (shares[0] - shares[1]).abs() / error,
        }
    }

    /// The one in which the sides differ most, but for the one that was shown `last`.
    pub fn of(game: &Match, last: Option<Label>) -> Self {
        let teams = Statistics::of(game).teams;
        let recent = || game.history().iter().rev().take(RECENT);
        let won = [0, 1].map(|team| recent().filter(|point| point.winner == team).count() as u32);
        let run = Self::of_counts(Label::LastPoints(recent().count()), won);
        let counts =
            COUNTS.map(|(label, count)| Self::of_counts(label, teams.each_ref().map(count)));
        let shares =
            SHARES.map(|(label, share)| Self::of_shares(label, teams.each_ref().map(share)));
        let all = counts.into_iter().chain(shares).chain([run.clone()]);
        (all.filter(|telling| Some(telling.label) != last))
            .max_by(|a, b| a.weight.total_cmp(&b.weight))
            .unwrap_or(run)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_over_many_points_tells_more_than_the_same_gap_over_few() {
        let ratios = |scale: u32| {
            [3, 1].map(|count| Ratio {
                count: count * scale,
                of: 4 * scale,
            })
        };
        let [few, many] = [1, 5].map(|scale| Telling::of_shares(SHARES[0].0, ratios(scale)));
        assert!(many.weight > 2.0 * few.weight);
        let (figure, bar) = many.sides[0];
        assert_eq!((figure.text(), bar), ("15 of 20".into(), 0.75));
        let unplayed =
            Telling::of_shares(SHARES[0].0, [Ratio { count: 2, of: 2 }, Ratio::default()]);
        assert_eq!(unplayed.weight, 0.0);
    }
}
