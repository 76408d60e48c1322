//! Where the ball is going, as a player who watches it could tell.

use serde::{Deserialize, Serialize};

use crate::arena::{Arena, Touched};
use crate::court::{HALF_LENGTH, Mark, net_height};
use crate::flight::{Air, LONGEST_FLIGHT};
use crate::tuning::Surface;
use crate::{Ball, TICK, Tuning};

const USUAL_TICKS: usize = 320;
/// No force bends a flight by this many metres within a tick.
const CLEAR_OF_GROUND: f32 = 0.05;

/// The ball at every tick from `start` until its second bounce, or until it has bounced out of all
/// reach. The net is left out, so that nobody knows a net cord before it happens; a touch makes a
/// new forecast.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Forecast {
    start: u64,
    path: Vec<Ball>,
    /// The first tick after the first bounce.
    bounced_at: Option<u64>,
    /// The first bounce, if it is still to come when the forecast is made.
    pub landing: Option<Mark>,
    /// Whether the ball is too low to cross the net cleanly.
    pub into_net: bool,
}

impl Forecast {
    pub(crate) fn new(
        ball: Ball,
        tick: u64,
        bounced: bool,
        doubles: bool,
        air: &Air,
        surface: &Surface,
        tuning: &Tuning,
    ) -> Self {
        let mut forecast = Self {
            start: tick,
            path: Vec::with_capacity(USUAL_TICKS),
            bounced_at: bounced.then_some(tick),
            ..Self::default()
        };
        let mut ball = ball;
        let mut dead = false;
        let farthest = HALF_LENGTH + tuning.players.run.run_off[1] + tuning.players.reach.side[3];
        while !dead && forecast.path.len() < LONGEST_FLIGHT {
            forecast.path.push(ball);
            let from = ball.position;
            if from.y > ball.velocity.y.abs() * TICK + CLEAR_OF_GROUND + air.radius {
                ball = air.step(&ball, TICK);
            } else {
                Arena::OPEN.advance(&mut ball, air, surface, tuning, |contact| {
                    if forecast.bounced_at.is_some() || contact.touched == Touched::Rolling {
                        dead = true;
                    } else {
                        forecast.bounced_at = Some(forecast.end());
                        forecast.landing = Some(Mark::of(&contact.before, &tuning.ball.mark));
                    }
                });
            }
            let to = ball.position;
            dead |= forecast.bounced_at.is_some() && to.z.abs() > farthest;
            if (from.z > 0.0) != (to.z > 0.0) {
                let crossing = from.lerp(to, from.z / (from.z - to.z));
                forecast.into_net |= crossing.y - air.radius < net_height(crossing.x, doubles);
            }
        }
        forecast
    }

    /// The tick at which it was made; a new value means that the ball has changed course.
    pub fn start(&self) -> u64 {
        self.start
    }

    /// The first tick that it does not cover.
    pub fn end(&self) -> u64 {
        self.start + self.path.len() as u64
    }

    pub fn at(&self, tick: u64) -> Option<&Ball> {
        self.path.get(tick.checked_sub(self.start)? as usize)
    }

    /// The ball at `tick`, if it was `ball` a tick before and does not touch the ground between.
    pub(crate) fn flown_on(&self, ball: &Ball, tick: u64) -> Option<&Ball> {
        let on_course = self.at(tick.checked_sub(1)?)? == ball && self.bounced_at != Some(tick);
        self.at(tick).filter(|_| on_course)
    }

    pub fn bounced_at(&self) -> Option<u64> {
        self.bounced_at
    }

    pub fn has_bounced(&self, tick: u64) -> bool {
        self.bounced_at.is_some_and(|bounce| tick >= bounce)
    }

    /// The covered ticks in `from..to`, each with its ball.
    pub fn between(&self, from: u64, to: u64) -> impl Iterator<Item = (u64, &Ball)> {
        let index = |tick: u64| (tick.clamp(self.start, self.end()) - self.start) as usize;
        let first = index(from);
        (self.start + first as u64..).zip(&self.path[first..index(to).max(first)])
    }
}
