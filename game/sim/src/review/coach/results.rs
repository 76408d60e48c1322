//! Faults that show in where the ball goes, and in how points are lost.

use super::advice::*;
use super::{Coach, Counted, Cure, Finding, Topic};
use crate::court::{HALF_LENGTH, SERVICE_LINE};
use crate::review::Ratio;
use crate::review::landings::{Fate, place};
use crate::score::team_of;
use crate::umpire::Call;
use crate::{Hit, PointRecord, Stroke, Wing};

/// A player farther than this from the centre line has not got back, in metres.
const NOT_BACK: f32 = 1.8;

impl Coach<'_> {
    pub(super) fn errors(&mut self) {
        let how = |hit: &Hit| {
            let depth = place(hit)?.y;
            Some(if depth < 0.0 {
                Topic::Net
            } else if depth > HALF_LENGTH {
                Topic::Long
            } else {
                Topic::Wide
            })
        };
        let kinds: [(_, _, &[Advice]); 3] = [
            (
                Topic::Net,
                Counted::Net,
                &[TOPSPIN_OVER, IN_TIME, SHORTER_SWING, DEEPER],
            ),
            (
                Topic::Long,
                Counted::Long,
                &[LESS_DEEP, TOPSPIN_DOWN, IN_TIME, SHORTER_SWING],
            ),
            (
                Topic::Wide,
                Counted::Wide,
                &[INSIDE_THE_LINES, IN_TIME, SHORTER_SWING],
            ),
        ];
        for (topic, seen, choices) in kinds {
            let erred = self.hits(|hit, fate| fate == Fate::Missed && how(hit) == Some(topic));
            let ratio = Ratio {
                count: erred.len() as u32,
                of: self.strokes.len() as u32,
            };
            if self.reaches(ratio, self.table.costly) {
                let weight = ratio.count as f32 * self.table.symptom_weight;
                let seen = Finding::Count(seen, ratio);
                self.advise(topic, weight, seen, choices, &erred);
            }
        }
    }

    pub(super) fn wings(&mut self) {
        for wing in [Wing::Forehand, Wing::Backhand] {
            let [own, other] = [true, false].map(|same| {
                let strokes = self
                    .strokes
                    .iter()
                    .filter(|(hit, _)| (hit.wing == wing) == same);
                strokes
                    .map(|(_, fate)| *fate == Fate::Missed)
                    .collect::<Ratio>()
            });
            if self.is_enough(other.of as usize)
                && self.reaches(own, other.share().unwrap_or(0.0) + self.table.habit)
            {
                let seen = Finding::WeakWing(wing, own, other);
                let missed = self.hits(|hit, fate| hit.wing == wing && fate == Fate::Missed);
                let advice = self
                    .untried(&[SHORTER_SWING, INSIDE_THE_LINES], &missed)
                    .unwrap_or(Cure::PractiseWing);
                self.note(
                    Topic::WeakWing,
                    own.count as f32 * self.table.symptom_weight,
                    seen,
                    advice,
                );
            }
        }
    }

    pub(super) fn tactics(&mut self) {
        let drives = self.hits(|hit, fate| {
            matches!(hit.stroke, Stroke::Drive | Stroke::Flat) && fate != Fate::Missed
        });
        let (soft, middle) = (self.table.soft_power, self.table.middle);
        let mut habit =
            |topic, among: &[&Hit], shows: &dyn Fn(&Hit) -> bool, seen, choices: &[Advice]| {
                let ratio: Ratio = among.iter().map(|hit| shows(hit)).collect();
                if self.reaches(ratio, self.table.mostly) {
                    let weight = ratio.count as f32 * self.table.tactics_weight;
                    let hits: Vec<_> = among.iter().copied().filter(|hit| shows(hit)).collect();
                    self.advise(topic, weight, Finding::Count(seen, ratio), choices, &hits);
                }
            };
        habit(
            Topic::Soft,
            &Vec::from_iter(drives.iter().copied().filter(|hit| is_short_ball(hit))),
            &|hit| hit.power < soft,
            Counted::Soft,
            &[ATTACK],
        );
        habit(
            Topic::Short,
            &drives,
            &|hit| place(hit).is_some_and(|at| at.y < SERVICE_LINE),
            Counted::Short,
            &[DEEPER, LONGER_SWING],
        );
        habit(
            Topic::Predictable,
            &drives,
            &|hit| place(hit).is_some_and(|at| at.x.abs() < middle),
            Counted::Middle,
            &[TO_THE_SIDES],
        );
    }

    pub(super) fn passed(&mut self, history: &[PointRecord], player: usize) {
        let lost = || {
            history
                .iter()
                .filter(|point| point.winner != team_of(player))
        };
        let is_untouched = |point: &PointRecord| matches!(point.call, Call::Winner | Call::NotUp);
        let rallies = || lost().filter(|point| point.shots > 2);
        let untouched: Ratio = rallies().map(is_untouched).collect();
        if !self.reaches(untouched, self.table.mostly) {
            return;
        }
        // The player's last shot, and the answer that they did not get to.
        let endings = rallies().filter(|point| is_untouched(point));
        let (own, answers): (Vec<_>, Vec<_>) = endings
            .filter_map(|point| point.hits.last_chunk::<2>())
            .filter(|[own, _]| own.player == player)
            .map(|[own, answer]| (own, answer))
            .unzip();
        let stranded = |answer: &&&Hit| answer.opponent.is_some_and(|at| at.x.abs() > NOT_BACK);
        let advice = match 2 * answers.iter().filter(stranded).count() > answers.len() {
            true => Some(Cure::Recover),
            false => self.untried(&[KEEP_THEM_BACK, BUY_TIME], &own),
        };
        if let Some(advice) = advice {
            let seen = Finding::Count(Counted::Passed, untouched);
            let weight = untouched.count as f32 * self.table.symptom_weight;
            self.note(Topic::Passed, weight, seen, advice);
        }
    }
}

/// Whether the ball was met well inside the baseline.
pub(super) fn is_short_ball(hit: &Hit) -> bool {
    hit.launch.position.z.abs() < HALF_LENGTH - 1.0
}
