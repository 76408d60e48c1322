//! How a stroke's errors spread its landing, and its height over the net.

use glam::Vec3;

use crate::flight::Flight;
use crate::math::{flat, square};
use crate::shot::Strike;
use crate::{Ball, Tuning};

/// Standard deviations, in metres.
pub(crate) struct Scatter {
    /// Of the landing, along the shot and across it.
    pub along: f32,
    pub across: f32,
    /// Of the height at the net.
    pub at_net: f32,
}

impl Scatter {
    /// For a `launch` whose `flight` is the one that was meant. Mistiming counts as chance.
    pub fn of(strike: &Strike, launch: &Ball, flight: &Flight, tuning: &Tuning) -> Self {
        let (spread, (pull, tilt)) = (strike.spread(tuning), strike.pull(tuning));
        let turn = (square(spread * strike.sideways(tuning)) + square(pull))
            .sqrt()
            .to_radians();
        let rise = (square(spread) + square(tilt)).sqrt().to_radians();
        let pace = tuning.players.errors.pace_spread * spread;
        let slope = launch.velocity.y / flat(launch.velocity).length();
        let wobble = |point: Vec3| {
            let distance = flat(point - launch.position).length();
            let fall = launch.position.y + slope * distance - point.y;
            let by_angle = distance * (1.0 + square(slope)) - 2.0 * slope * fall;
            (square(rise * by_angle) + square(2.0 * pace * fall)).sqrt()
        };
        let landing = &flight.landing;
        Self {
            along: wobble(landing.position) * flat(landing.velocity).length()
                / landing.velocity.y.abs(),
            across: flat(landing.position - launch.position).length() * turn,
            at_net: flight.over_net.map_or(0.0, wobble),
        }
    }
}
