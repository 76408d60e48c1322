//! The best moment for a player to hit the coming ball from where they are. Timing is measured
//! against it, and spacing at it.

use serde::{Deserialize, Serialize};

use crate::forecast::Forecast;
use crate::math::{lerp, ramp, square};
use crate::swing::Spacing;
use crate::tuning::ReachTable;
use crate::{Ball, Button, Player, Stroke, TICK, Tuning, Verdict, Wing};

/// The search for the best moment first looks at one tick in this many.
const STRIDE: u64 = 4;

/// The ticks at which a player may lawfully hit the coming ball.
#[derive(Clone, Copy)]
pub(crate) struct Incoming<'a> {
    pub forecast: &'a Forecast,
    pub now: u64,
    /// The end whose turn it is.
    pub end: f32,
    /// A serve may not be volleyed.
    pub must_bounce: bool,
}

impl Incoming<'_> {
    pub fn allows(&self, tick: u64, ball: &Ball) -> bool {
        self.forecast.has_bounced(tick) || (!self.must_bounce && ball.position.z * self.end > 0.0)
    }

    pub fn between(&self, from: u64, to: u64) -> impl Iterator<Item = (u64, &Ball)> {
        self.forecast
            .between(from, to)
            .filter(|(tick, ball)| self.allows(*tick, ball))
    }

    pub fn seconds_to(&self, tick: u64) -> f32 {
        (tick as i64 - self.now as i64) as f32 * TICK
    }

    pub fn tick_in(&self, seconds: f32) -> u64 {
        self.now
            .saturating_add_signed((seconds / TICK).round() as i64)
    }
}

/// The limits to the side and in height for a ball at `height`, and a player of `size`.
pub(crate) fn zone(height: f32, size: f32, tuning: &Tuning) -> ([f32; 4], [f32; 4]) {
    let reach = &tuning.players.reach;
    let (side, heights) = match is_overhead(height, size, tuning) {
        true => (reach.overhead_side, reach.overhead_height),
        false => (reach.side, reach.height),
    };
    (side.map(|at| at * size), heights.map(|at| at * size))
}

pub(crate) fn is_overhead(height: f32, size: f32, tuning: &Tuning) -> bool {
    height > tuning.strokes.choice.smash_above * size
}

/// The highest ball that a player of `size` gets to.
pub(crate) fn ceiling(size: f32, tuning: &Tuning) -> f32 {
    tuning.players.reach.overhead_height[3] * size
}

/// How far `value` is outside the comfortable middle of `limits`.
pub(crate) fn discomfort(value: f32, limits: &[f32; 4]) -> f32 {
    (limits[1] - value).max(value - limits[2]).max(0.0)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Meeting {
    /// Seconds from now; negative if the moment has passed.
    pub seconds: f32,
    pub ball: Ball,
    pub bounced: bool,
    pub wing: Wing,
    /// Metres to the racket hand's side of the player; negative is the other side.
    pub across: f32,
    /// Level distance to the ball from the point just in front of the player.
    pub gap: f32,
    pub(crate) size: f32,
}

impl Meeting {
    /// The best moment within `span` seconds of `around`, for a swing that starts now. A slow ball
    /// is good to hit for a while, and then the moment nearest to `around` counts.
    pub(crate) fn find(
        player: &Player,
        incoming: &Incoming,
        around: f32,
        span: f32,
        tuning: &Tuning,
    ) -> Option<Self> {
        let measure = |seconds: f32, ball: &Ball| {
            let offset = ball.position - player.coasted(seconds, &tuning.players.run);
            (
                offset.dot(player.racket_side()),
                offset.dot(player.forward()) - tuning.players.reach.ahead,
            )
        };
        let cost = |tick: u64, ball: &Ball| {
            let seconds = incoming.seconds_to(tick);
            let (across, ahead) = measure(seconds, ball);
            let (side, height) = zone(ball.position.y, player.size, tuning);
            square(ahead)
                + square((across.abs() - side[2]).max(0.0))
                + square(discomfort(ball.position.y, &height))
                + square((seconds - around) * tuning.players.reach.slow_ball)
        };
        let cheapest = |from: u64, to: u64, stride: u64| {
            let mut best: Option<(u64, f32)> = None;
            for (tick, ball) in incoming.between(from, to).step_by(stride as usize) {
                let cost = cost(tick, ball);
                if best.is_none_or(|(_, least)| cost < least) {
                    best = Some((tick, cost));
                }
            }
            best
        };
        let [from, to] = [around - span, around + span].map(|seconds| incoming.tick_in(seconds));
        let (near, _) = cheapest(from, to, STRIDE)?;
        let (tick, least) = cheapest(
            near.saturating_sub(STRIDE).max(from),
            to.min(near + STRIDE),
            1,
        )?;
        let ball = incoming.forecast.at(tick)?;

        // A parabola through the neighbours finds the moment between two ticks.
        let beside = |tick: u64| {
            incoming
                .forecast
                .at(tick)
                .map(|ball| cost(tick, ball))
                .filter(|cost| *cost > least)
        };
        let fraction = match (beside(tick.wrapping_sub(1)), beside(tick + 1)) {
            (Some(before), Some(after)) => {
                (before - after) / (2.0 * (before + after - 2.0 * least))
            }
            _ => 0.0,
        };
        let seconds = incoming.seconds_to(tick) + fraction * TICK;
        let ball = Ball {
            position: ball.position + ball.velocity * (fraction * TICK),
            ..*ball
        };
        let (across, ahead) = measure(seconds, &ball);
        let overhead = is_overhead(ball.position.y, player.size, tuning);
        Some(Self {
            seconds,
            ball,
            bounced: incoming.forecast.has_bounced(tick),
            wing: if across >= 0.0 || overhead {
                Wing::Forehand
            } else {
                Wing::Backhand
            },
            across,
            gap: (square(across) + square(ahead)).sqrt(),
            size: player.size,
        })
    }

    /// The stroke that `button` plays at this ball. A slice may yet become a drop shot by its aim.
    pub fn stroke(&self, button: Button, tuning: &Tuning) -> Stroke {
        let choice = &tuning.strokes.choice;
        let height = self.ball.position.y;
        let farther = f32::from(self.wing == Wing::Forehand) * choice.forehand_reaches;
        match button {
            _ if is_overhead(height, self.size, tuning) => Stroke::Smash,
            Button::Lob => Stroke::Lob,
            _ if self.gap > (choice.stretch_beyond + farther) * self.size => Stroke::Stretch,
            _ if !self.bounced => Stroke::Volley,
            _ if height < choice.half_volley_below && self.ball.velocity.y > 0.0 => {
                Stroke::HalfVolley
            }
            _ => Stroke::groundstroke(button),
        }
    }

    /// How far the ball is beyond the end of the racket; negative if it is within reach.
    pub(crate) fn shortfall(&self, tuning: &Tuning) -> f32 {
        self.gap - zone(self.ball.position.y, self.size, tuning).0[3]
    }

    pub(crate) fn spacing(&self, extra_reach: f32, tuning: &Tuning) -> Spacing {
        let reach = &tuning.players.reach;
        let height = self.ball.position.y;
        let (side, heights) = zone(height, self.size, tuning);
        Spacing {
            side: comfort(
                self.gap,
                &side,
                [Verdict::TooClose, Verdict::Stretched],
                reach,
            ),
            height: comfort(height, &heights, [Verdict::TooLow, Verdict::TooHigh], reach),
            in_reach: self.shortfall(tuning) <= extra_reach && height <= ceiling(self.size, tuning),
        }
    }
}

fn comfort(
    value: f32,
    limits: &[f32; 4],
    [under, over]: [Verdict; 2],
    reach: &ReachTable,
) -> (f32, Verdict) {
    let (share, cause) = if value < limits[1] {
        (ramp(limits[0], limits[1], value), under)
    } else {
        (1.0 - ramp(limits[2], limits[3], value), over)
    };
    (lerp(reach.worst_spacing, 1.0, share), cause)
}
