//! What a hold is worth. Set feet and a ball that can be attacked allow full power; power beyond
//! what they allow gives little pace, and costs much control.

use crate::court::HALF_LENGTH;
use crate::math::{flat, lerp, ramp};
use crate::tuning::{PowerLimit, PowerTable};
use crate::{Ball, Stroke, Verdict};

/// The power that comes free, from 0 to 1, by the feet alone and by the ball alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Allowance {
    feet: f32,
    ball: f32,
}

impl Allowance {
    /// For a player who is `running` at so many m/s when they meet `ball`.
    pub fn new(stroke: Stroke, running: f32, ball: &Ball, table: &PowerTable) -> Self {
        if !matches!(stroke, Stroke::Drive | Stroke::Flat) {
            return Self {
                feet: 1.0,
                ball: 1.0,
            };
        }
        Self {
            feet: allowed(running, &table.running),
            ball: allowed(ball.position.z.abs() - HALF_LENGTH, &table.behind)
                * allowed(ball.position.y, &table.height)
                * allowed(flat(ball.velocity).length(), &table.pace),
        }
    }

    pub fn free(self) -> f32 {
        self.feet * self.ball
    }

    /// How far `power` is beyond what is free.
    pub fn excess(self, power: f32) -> f32 {
        (power - self.free()).max(0.0)
    }

    /// What to call a swing with too much `power`.
    pub fn verdict(self, power: f32, table: &PowerTable) -> Option<Verdict> {
        (self.excess(power) > table.named).then_some(match self.feet < self.ball {
            true => Verdict::NotSet,
            false => Verdict::Overhit,
        })
    }
}

fn allowed(value: f32, limit: &PowerLimit) -> f32 {
    lerp(1.0, limit.least, ramp(limit.free, limit.worst, value))
}

/// From 0 to 1, for a racket that has been `kept` so many seconds at full power. A volley or a
/// smash is waited for, and does not stiffen.
pub(crate) fn stiffness(stroke: Stroke, kept: f32, table: &PowerTable) -> f32 {
    match stroke {
        Stroke::Drive | Stroke::Flat | Stroke::Slice => table.stiffens.share(kept),
        _ => 0.0,
    }
}

/// The factor on the timing window: a short swing is easier to time. A serve has no short swing.
pub(crate) fn window(stroke: Stroke, power: f32, table: &PowerTable) -> f32 {
    match stroke.is_serve() {
        true => 1.0,
        false => lerp(table.tap_window, 1.0, power),
    }
}
