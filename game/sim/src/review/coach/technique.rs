//! Faults in how the ball is hit: timing, spacing and the serve.

use super::advice::*;
use super::{Coach, Counted, Cure, Finding, Topic, median};
use crate::review::Ratio;
use crate::umpire::Call;
use crate::{Hit, PointRecord, Verdict};

impl Coach<'_> {
    /// The usual timing error, and how many swings were off on that side, if it is a habit.
    fn bias(&self, timings: &[f32]) -> Option<(f32, usize)> {
        let usual = median(timings.to_vec());
        let off = timings
            .iter()
            .filter(|timing| **timing * usual.signum() >= self.table.timing_bias);
        (self.is_enough(timings.len()) && usual.abs() >= self.table.timing_bias)
            .then(|| (usual, off.count()))
    }

    pub(super) fn timing(&mut self) {
        // A ball that was out of reach had no right moment.
        let timed = self
            .swings
            .iter()
            .filter(|(verdict, _)| *verdict != Verdict::OutOfReach);
        let timings: Vec<_> = timed.map(|(_, timing)| *timing).collect();
        if let Some((usual, count)) = self.bias(&timings) {
            let (topic, advice) = if usual > 0.0 {
                (Topic::Late, Cure::Sooner)
            } else {
                (Topic::Early, Cure::Later)
            };
            return self.note(
                topic,
                count as f32,
                Finding::SwingTiming(lateness(usual)),
                advice,
            );
        }
        let off: Ratio = timings
            .iter()
            .map(|timing| timing.abs() > self.table.mistimed)
            .collect();
        if self.reaches(off, self.table.habit) {
            let seen = Finding::Count(Counted::Mistimed, off);
            let advice = self
                .untried(&[TAKE_BACK], &self.hits(|_, _| true))
                .unwrap_or(Cure::PractiseTiming);
            self.note(Topic::UnevenTiming, off.count as f32, seen, advice);
        }
    }

    pub(super) fn spacing(&mut self) {
        use Verdict::*;
        // Each with advice that may not apply, and then some that the verdict itself calls for.
        let habits: [(_, &[Verdict], _, &[Advice], _); 8] = [
            (
                Topic::Crowding,
                &[TooClose],
                Counted::TooClose,
                &[],
                Cure::LeaveRoom,
            ),
            (
                Topic::Stretching,
                &[Stretched, OutOfReach],
                Counted::Stretched,
                &[RUN_FIRST],
                Cure::OneMoreStep,
            ),
            (Topic::Height, &[TooLow], Counted::TooLow, &[], Cure::StepIn),
            (
                Topic::Height,
                &[TooHigh],
                Counted::TooHigh,
                &[],
                Cure::StepBack,
            ),
            (
                Topic::Tiredness,
                &[Tired],
                Counted::Tired,
                &[SHORTER_SWING, BUY_TIME],
                Cure::OpenCourt,
            ),
            (
                Topic::Overhitting,
                &[Overhit],
                Counted::Overhit,
                &[],
                Cure::AtTheNotch,
            ),
            (
                Topic::Overhitting,
                &[NotSet],
                Counted::NotSet,
                &[],
                Cure::SetTheFeet,
            ),
            (
                Topic::Stiffness,
                &[Stiff],
                Counted::Stiff,
                &[],
                Cure::PressLater,
            ),
        ];
        for (topic, verdicts, seen, choices, otherwise) in habits {
            let ratio: Ratio = self
                .swings
                .iter()
                .map(|(verdict, _)| verdicts.contains(verdict))
                .collect();
            if self.reaches(ratio, self.table.habit) {
                let hits = self.hits(|hit, _| verdicts.contains(&hit.verdict));
                self.note(
                    topic,
                    ratio.count as f32,
                    Finding::Count(seen, ratio),
                    self.untried(choices, &hits).unwrap_or(otherwise),
                );
            }
        }
    }

    pub(super) fn serving(&mut self) {
        let symptom = self.table.symptom_weight;
        let timings: Vec<_> = self.serves.iter().map(|serve| serve.timing).collect();
        if let Some((usual, count)) = self.bias(&timings) {
            let seen = Finding::ServeTiming(lateness(usual));
            self.note(
                Topic::ServeTiming,
                count as f32 * symptom,
                seen,
                Cure::AtTheTop,
            );
        }
        let doubles: Ratio = self
            .served
            .iter()
            .map(|point| point.call == Call::DoubleFault)
            .collect();
        let faults: Ratio = self.served.iter().map(|point| point.second_serve).collect();
        if self.reaches(doubles, self.table.costly) {
            let seen = Finding::Count(Counted::DoubleFaults, doubles);
            let lost = self
                .served
                .iter()
                .filter(|point| point.call == Call::DoubleFault);
            let serves: Vec<_> = lost.filter_map(|point| point.hits.last()).collect();
            let choices = [KICK, SAFER_SERVE, AT_THE_TOP];
            self.advise(
                Topic::DoubleFaults,
                doubles.count as f32,
                seen,
                &choices,
                &serves,
            );
        } else if self.reaches(faults, self.table.first_serves_missed) {
            let seen = Finding::Count(Counted::FirstServesMissed, faults);
            let serves = first_serves(&self.served, true);
            let (weight, choices) = (
                faults.count as f32 * symptom,
                [SAFER_SERVE, SPIN_SERVE, AT_THE_TOP],
            );
            self.advise(Topic::FirstServes, weight, seen, &choices, &serves);
        }
    }
}

/// Those that were faults, or else those that were in.
pub(super) fn first_serves<'a>(served: &[&'a PointRecord], faults: bool) -> Vec<&'a Hit> {
    let points = served.iter().filter(|point| point.second_serve == faults);
    points.filter_map(|point| point.hits.first()).collect()
}

/// In milliseconds, to the nearest 10, which is as fine as anyone can use. It keeps its sign.
fn lateness(seconds: f32) -> i32 {
    ((seconds.abs() * 100.0).round().max(1.0) * 10.0).copysign(seconds) as i32
}
