//! What is said when there are fewer than three faults: praise, and then tips.

use super::advice::*;
use super::results::is_short_ball;
use super::technique::first_serves;
use super::{Coach, Topic, told};
use crate::review::{Fate, Ratio};
use crate::score::team_of;
use crate::{Button, PointRecord, Verdict};

/// A button that is used for fewer of the shots than this is worth a tip.
const SELDOM: f32 = 0.05;
const ELSEWHERE: &str = "Another surface or another opponent asks new questions.";

impl Coach<'_> {
    pub(super) fn praise(&mut self) {
        let strengths: [(Ratio, _, _); 3] = [
            (
                self.swings
                    .iter()
                    .map(|(verdict, _)| *verdict == Verdict::Perfect)
                    .collect(),
                "swings were perfect",
                self.untried(&[NEARER_THE_LINES], &self.hits(|_, _| true)),
            ),
            (
                self.strokes
                    .iter()
                    .map(|(_, fate)| *fate != Fate::Missed)
                    .collect(),
                "shots stayed in play",
                self.untried(&[ATTACK], &self.hits(|hit, _| is_short_ball(hit))),
            ),
            (
                self.served
                    .iter()
                    .map(|point| !point.second_serve)
                    .collect(),
                "first serves were in",
                self.untried(&[BOLDER_SERVE], &first_serves(&self.served, false)),
            ),
        ];
        for (ratio, seen, advice) in strengths {
            if self.reaches(ratio, self.table.mostly) {
                let weight = ratio.share().unwrap_or(0.0) - 1.0;
                self.note(
                    Topic::Praise,
                    weight,
                    format!("{} {seen}.", told(ratio)),
                    advice.unwrap_or("Keep it up."),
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
        let (name, count, advice) = match [Button::Slice, Button::Lob].map(used) {
            [slices, lobs] if slices <= lobs => (
                "slice",
                slices,
                "A slice stays low, and gives you time to get back when you are pulled wide.",
            ),
            [_, lobs] => (
                "lob",
                lobs,
                "A lob sends a player at the net back to the baseline.",
            ),
        };
        let (variety, advice) = match self.strokes.len() {
            0 if !self.swings.is_empty() => (
                "None of your swings met the ball.".into(),
                "The lesson, under Practice, shows when to let go.",
            ),
            0 => (
                "You hit no ball in a rally.".into(),
                "Hold a shot button as the ball comes, and let go as the ring closes.",
            ),
            shots => (
                format!("You used the {name} on {count} of {shots} shots."),
                match (count as f32) < SELDOM * shots as f32 {
                    true => advice,
                    false => "You mix your shots well. Keep it up.",
                },
            ),
        };
        let longest = history.iter().map(|point| point.shots).max().unwrap_or(0);
        let rally = match longest {
            0 => "No ball was put in play.".into(),
            _ => format!("The longest rally ended on shot {longest}."),
        };
        let returns = history.iter().filter(|point| team_of(point.server) != team);
        let returning = match returns.map(|point| point.winner == team).collect() {
            Ratio { of: 0, .. } => "You had no serve to return.".into(),
            won => format!("You won {} points when receiving.", told(won)),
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
                    .unwrap_or(ELSEWHERE),
            ),
            (
                rally,
                "The ball machine, under Practice, gives you many more balls to learn from.",
            ),
        ] {
            self.note(Topic::Tip, f32::MIN, seen, advice);
        }
    }
}
