//! The state of a swing, and the judgement of its timing and spacing.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::math::{lerp, ramp};
use crate::tuning::{PlayerTable, StrokeSpec};
use crate::{Button, Stroke, Verdict, Wing};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SwingPhase {
    #[default]
    Ready,
    /// The racket is held back. For a serve the stroke is [`Stroke::Toss`] until the release.
    Back,
    /// From the release to the contact, or to where the contact would have been.
    Forward,
    Follow,
}

/// All that is needed to draw a swing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Swing {
    pub phase: SwingPhase,
    /// While the racket is back this and `wing` are a guess, which the ball may still change.
    pub stroke: Stroke,
    pub wing: Wing,
    /// Seconds spent in this phase.
    pub elapsed: f32,
    /// Seconds that this phase lasts. With the racket back: the holding time for full power.
    pub duration: f32,
    /// From 0 to 1.
    pub power: f32,
    /// Where the strings meet the ball, in court space: expected while the racket is back, exact
    /// from the release on. For a miss it is where a good ball would have been.
    pub contact: Vec3,
    /// Seconds until then, if a ball is coming to this swing.
    pub contact_in: Option<f32>,
    /// From the release on: whether the racket meets the ball.
    pub connects: bool,
}

/// What a released swing will do when its forward part ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub tick: u64,
    pub button: Button,
    /// None for a swing with no ball to hit.
    pub judgement: Option<Judgement>,
    /// The step that the helping hand adds, as a velocity.
    pub lunge: Vec3,
}

/// How comfortable the ball's place is; each factor is 1 at best.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spacing {
    pub side: (f32, Verdict),
    pub height: (f32, Verdict),
    pub in_reach: bool,
}

impl Spacing {
    pub const IDEAL: Self = Self {
        side: (1.0, Verdict::Perfect),
        height: (1.0, Verdict::Perfect),
        in_reach: true,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Judgement {
    /// Seconds; negative is early.
    pub error: f32,
    /// The error past perfect: from -1, almost too early, to 1, almost too late.
    pub mistiming: f32,
    pub quality: f32,
    pub verdict: Verdict,
    pub connects: bool,
}

/// What tiredness leaves of a factor on the timing windows.
pub(crate) fn narrowed(window: f32, tiredness: f32, table: &PlayerTable) -> f32 {
    window * lerp(1.0, table.stamina.empty_window, tiredness)
}

impl Judgement {
    /// `window` scales the stroke's timing windows, before tiredness narrows them.
    pub fn new(
        error: f32,
        spacing: Spacing,
        window: f32,
        tiredness: f32,
        spec: &StrokeSpec,
        table: &PlayerTable,
    ) -> Self {
        let errors = &table.errors;
        let window = narrowed(window, tiredness, table);
        let off = ramp(spec.perfect * window, spec.miss * window, error.abs());
        let timing = lerp(1.0, errors.worst_timing, off);
        let by_time = |early, late| if error < 0.0 { early } else { late };
        let timing_verdict = match off {
            0.0 => Verdict::Perfect,
            _ if off < errors.very => by_time(Verdict::Early, Verdict::Late),
            _ => by_time(Verdict::VeryEarly, Verdict::VeryLate),
        };
        let freshness = (
            lerp(1.0, table.stamina.empty_power, tiredness),
            Verdict::Tired,
        );
        let causes = [spacing.side, spacing.height, freshness].into_iter();
        let worst = causes
            .filter(|(factor, _)| *factor < errors.clean.min(timing))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        let verdict = match worst {
            _ if off >= 1.0 => by_time(Verdict::TooEarly, Verdict::TooLate),
            _ if !spacing.in_reach => Verdict::OutOfReach,
            Some((_, cause)) => cause,
            None => timing_verdict,
        };
        Self {
            error,
            mistiming: off.copysign(error),
            quality: timing * spacing.side.0 * spacing.height.0,
            verdict,
            connects: off < 1.0 && spacing.in_reach,
        }
    }

    /// The same swing with a fault that is worth naming before a small error of timing.
    pub fn blamed(self, cause: Option<Verdict>) -> Self {
        let minor = matches!(
            self.verdict,
            Verdict::Perfect | Verdict::Early | Verdict::Late
        );
        Self {
            verdict: cause.filter(|_| minor).unwrap_or(self.verdict),
            ..self
        }
    }

    /// The same swing with an arm that is so `stiff`, from 0 to 1.
    pub fn stiffened(self, stiff: f32, table: &PlayerTable) -> Self {
        let kept = lerp(1.0, table.power.stiff_quality, stiff);
        Self {
            quality: self.quality * kept,
            ..self.blamed((kept < table.errors.clean).then_some(Verdict::Stiff))
        }
    }

    /// The same swing, missing for `verdict`'s reason.
    pub fn missed(self, verdict: Verdict) -> Self {
        Self {
            connects: false,
            verdict,
            ..self
        }
    }
}
