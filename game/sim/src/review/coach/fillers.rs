//! What is said when there are fewer than three faults: praise, and then tips.

use super::advice::*;
use super::results::is_short_ball;
use super::technique::first_serves;
use super::{Coach, Counted, Cure, Finding, Topic};
use crate::review::{Fate, Ratio};
use crate::score::team_of;
use crate::{Button, PointRecord, Verdict};

/// A button that is used for fewer of the shots than this is worth a tip.
const SELDOM: f32 = 0.05;

impl Coach<'_> {
    pub(super) fn praise(&mut self) {
        let strengths: [(Ratio, _, _); 3] = [
            (
                self.swings
                    .iter()
                    .map(|(verdict, _)| *verdict == Verdict::Perfect)
                    .collect(),
                Counted::Perfect,
                self.untried(&[NEARER_THE_LINES], &self.hits(|_, _| true)),
            ),
            (
                self.strokes
                    .iter()
                    .map(|(_, fate)| *fate != Fate::Missed)
                    .collect(),
                Counted::InPlay,
                self.untried(&[ATTACK], &self.hits(|hit, _| is_short_ball(hit))),
            ),
            (
                self.served
                    .iter()
                    .map(|point| !point.second_serve)
                    .collect(),
                Counted::FirstServesIn,
                self.untried(&[BOLDER_SERVE], &first_serves(&self.served, false)),
            ),
        ];
        for (ratio, seen, advice) in strengths {
            if self.reaches(ratio, self.table.mostly) {
                let weight = ratio.share().unwrap_or(0.0) - 1.0;
                self.note(
                    Topic::Praise,
                    weight,
                    Finding::Count(seen, ratio),
                    advice.unwrap_or(Cure::KeepItUp),
                );
            }
        }
    }

    /// Three that are true of any match, in the order in which they are worth saying.
    pub(super) fn tips(&mut self, history: &[PointRecord], team: usize) {
        let used = |button| {
            self.strokes
                .iter()
                .filter(|(hit, _)| hit.button == button)
                .count()
        };
        let (shot, count, advice) = match [Button::Slice, Button::Lob].map(used) {
            [slices, lobs] if slices <= lobs => (Counted::Slices, slices, Cure::TrySlice),
            [_, lobs] => (Counted::Lobs, lobs, Cure::TryLob),
        };
        let (variety, advice) = match self.strokes.len() {
            0 if !self.swings.is_empty() => (Finding::NoSwingMet, Cure::TakeTheLesson),
            0 => (Finding::NoBallHit, Cure::HowToHit),
            shots => (
                Finding::Count(
                    shot,
                    Ratio {
                        count: count as u32,
                        of: shots as u32,
                    },
                ),
                match (count as f32) < SELDOM * shots as f32 {
                    true => advice,
                    false => Cure::KeepMixing,
                },
            ),
        };
        let longest = history.iter().map(|point| point.shots).max().unwrap_or(0);
        let rally = match longest {
            0 => Finding::NoBallInPlay,
            _ => Finding::LongestRally(longest),
        };
        let returns = history.iter().filter(|point| team_of(point.server) != team);
        let returning = match returns.map(|point| point.winner == team).collect() {
            Ratio { of: 0, .. } => Finding::NoServeToReturn,
            won => Finding::Count(Counted::WonReceiving, won),
        };
        let answers = history.iter().filter(|point| team_of(point.server) != team);
        let answers: Vec<_> = answers
            .filter_map(|point| point.hits.iter().find(|hit| team_of(hit.player) == team))
            .collect();
        for (seen, advice) in [
            (variety, advice),
            (
                returning,
                self.untried(&[BLOCK, DEEPER], &answers)
                    .unwrap_or(Cure::PlayElsewhere),
            ),
            (rally, Cure::MoreBalls),
        ] {
            self.note(Topic::Tip, f32::MIN, seen, advice);
        }
    }
}
