//! Faults in how the ball is hit: timing, spacing and the serve.

use super::advice::*;
use super::{Coach, Topic, median, told};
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
                (
                    Topic::Late,
                    "Press and let go sooner: the racket needs a moment to reach the ball.",
                )
            } else {
                (
                    Topic::Early,
                    "Keep the button down a little longer, until the ring has closed on the ball.",
                )
            };
            return self.note(
                topic,
                count as f32,
                format!("You swing {}.", lateness(usual)),
                advice,
            );
        }
        let off: Ratio = timings
            .iter()
            .map(|timing| timing.abs() > self.table.mistimed)
            .collect();
        if self.reaches(off, self.table.habit) {
            let seen = format!("{} swings were well early or well late.", told(off));
            let advice = self
                .untried(&[TAKE_BACK], &self.hits(|_, _| true))
                .unwrap_or("The ball machine, under Practice, shows the timing of every swing.");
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
                "You were too close to the ball",
                &[],
                "Run beside the ball, not at it: leave it an arm and a racket of room.",
            ),
            (
                Topic::Stretching,
                &[Stretched, OutOfReach],
                "You had to stretch for the ball",
                &[RUN_FIRST],
                "Take one more step towards the ball before you swing.",
            ),
            (
                Topic::Height,
                &[TooLow],
                "The ball had dropped too low",
                &[],
                "Step in, and meet it between knee and shoulder.",
            ),
            (
                Topic::Height,
                &[TooHigh],
                "The ball was too high",
                &[],
                "Step back, and let it fall below your shoulder.",
            ),
            (
                Topic::Tiredness,
                &[Tired],
                "You were out of breath",
                &[SHORTER_SWING, BUY_TIME],
                "Long rallies drain you. Go for the open court sooner.",
            ),
            (
                Topic::Overhitting,
                &[Overhit],
                "You hit harder than the ball allowed",
                &[],
                "Let go at the notch on the power meter. It is lower for deep, low and fast balls.",
            ),
            (
                Topic::Overhitting,
                &[NotSet],
                "You hit hard before your feet were set",
                &[],
                "Run to the ball yourself and stop, or else tap it.",
            ),
            (
                Topic::Stiffness,
                &[Stiff],
                "You held the racket back too long",
                &[],
                "Press as the ball crosses the net, not as your opponent hits.",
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
                    format!("{seen} on {} swings.", told(ratio)),
                    self.untried(choices, &hits).unwrap_or(otherwise),
                );
            }
        }
    }

    pub(super) fn serving(&mut self) {
        let symptom = self.table.symptom_weight;
        let timings: Vec<_> = self.serves.iter().map(|serve| serve.timing).collect();
        if let Some((usual, count)) = self.bias(&timings) {
            let seen = format!("You serve {}.", lateness(usual));
            self.note(
                Topic::ServeTiming,
                count as f32 * symptom,
                seen,
                "Let go as the toss hangs at its top.",
            );
        }
        let doubles: Ratio = self
            .served
            .iter()
            .map(|point| point.call == Call::DoubleFault)
            .collect();
        let faults: Ratio = self.served.iter().map(|point| point.second_serve).collect();
        if self.reaches(doubles, self.table.costly) {
            let seen = format!("{} service points were double faults.", told(doubles));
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
            let seen = format!("{} first serves missed.", told(faults));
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

/// To the nearest 10 ms, which is as fine as anyone can use.
fn lateness(seconds: f32) -> String {
    let side = if seconds > 0.0 { "late" } else { "early" };
    format!(
        "about {:.0} ms {side}",
        (seconds.abs() * 100.0).round() * 10.0
    )
}
