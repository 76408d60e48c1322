//! The one flight function: gravity, drag, Magnus lift, spin decay and wind.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::TICK;
use crate::tuning::BallTable;

/// No flight is followed for longer than this many ticks.
pub(crate) const LONGEST_FLIGHT: usize = 12 * crate::TICK_RATE as usize;

/// Metres above the sea at which tennis can be played.
pub const ALTITUDES: std::ops::RangeInclusive<f32> = 0.0..=4000.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ball {
    pub position: Vec3,
    pub velocity: Vec3,
    /// Radians a second about each axis. Topspin is `up × direction`.
    pub spin: Vec3,
}

impl Ball {
    pub fn lerp(&self, other: &Ball, share: f32) -> Ball {
        Ball {
            position: self.position.lerp(other.position, share),
            velocity: self.velocity.lerp(other.velocity, share),
            spin: self.spin.lerp(other.spin, share),
        }
    }

    /// Radians a second of topspin; backspin is negative.
    pub fn topspin(&self) -> f32 {
        self.spin
            .dot(Vec3::Y.cross(self.velocity).normalize_or_zero())
    }

    pub fn is_finite(&self) -> bool {
        self.position.is_finite() && self.velocity.is_finite() && self.spin.is_finite()
    }
}

/// The ball's table, folded into the few numbers that a step needs.
#[derive(Clone, Copy, Debug)]
pub struct Air {
    pub radius: f32,
    pub gravity: f32,
    drag: f32,
    lift: f32,
    spin_decay: f32,
    wind: Vec3,
}

impl Air {
    /// `wind` is the court's own, and is added to the table's.
    #[inline]
    pub fn new(table: &BallTable, wind: Vec3) -> Self {
        let radius = table.radius();
        let air = &table.air;
        let per_speed_squared =
            0.5 * air.density * std::f32::consts::PI * radius * radius / table.mass;
        Self {
            radius,
            gravity: air.gravity,
            drag: per_speed_squared * air.drag,
            lift: per_speed_squared * air.lift * radius,
            spin_decay: air.spin_decay,
            wind: wind + Vec3::new(air.wind[0], 0.0, air.wind[1]),
        }
    }

    /// The same air `metres` higher, thinned as the International Standard Atmosphere is.
    #[inline]
    pub fn at_altitude(self, metres: f32) -> Self {
        if metres == 0.0 {
            return self;
        }
        let density = libm::powf(1.0 - 2.25577e-5 * metres, 4.25588);
        Self {
            drag: self.drag * density,
            lift: self.lift * density,
            spin_decay: self.spin_decay * density,
            ..self
        }
    }

    /// The share of its speed that a ball loses over a metre.
    pub(crate) fn drag(&self) -> f32 {
        self.drag
    }

    /// The downward curvature that topspin gives a flight, in 1/m.
    pub(crate) fn bend(&self, speed: f32, topspin: f32) -> f32 {
        self.lift * topspin / (speed + 2.0 * self.radius * topspin.abs()).max(1e-3)
    }

    /// The ball `seconds` later, by the midpoint rule, as if nothing were in its way.
    #[inline]
    pub fn step(&self, ball: &Ball, seconds: f32) -> Ball {
        let through_air = ball.velocity - self.wind;
        let speed_squared = through_air.length_squared().max(1e-6);
        let sideways = ball.spin.cross(through_air);
        // With the lift coefficient S / (2S + 1) written out, nothing is divided by the spin. It
        // changes too slowly to be worth finding again at the midpoint.
        let lift =
            self.lift * speed_squared / (2.0 * self.radius * sideways.length() + speed_squared);
        let acceleration = |through_air: Vec3, speed: f32| {
            ball.spin.cross(through_air) * lift
                - (through_air * (self.drag * speed) + Vec3::Y * self.gravity)
        };
        let gained = acceleration(through_air, speed_squared.sqrt()) * (seconds / 2.0);
        let (midway, speed) = (ball.velocity + gained, (through_air + gained).length());
        Ball {
            position: ball.position + midway * seconds,
            velocity: ball.velocity + acceleration(through_air + gained, speed) * seconds,
            spin: ball.spin / (1.0 + self.spin_decay * seconds * speed),
        }
    }

    /// Follows a ball to the ground, through the net if need be.
    pub fn fly(&self, launch: &Ball) -> Flight {
        self.fly_for(launch, LONGEST_FLIGHT)
    }

    pub(crate) fn fly_for(&self, launch: &Ball, most_ticks: usize) -> Flight {
        self.follow(launch, TICK, most_ticks)
    }

    /// The same flight in longer steps, to weigh a shot by.
    pub(crate) fn fly_in_steps(&self, launch: &Ball, step: f32) -> Flight {
        self.follow(launch, step, (LONGEST_FLIGHT as f32 * TICK / step) as usize)
    }

    fn follow(&self, launch: &Ball, step: f32, most_steps: usize) -> Flight {
        let mut ball = *launch;
        let mut flight = Flight {
            landing: ball,
            seconds: 0.0,
            apex: ball.position.y,
            over_net: None,
        };
        for _ in 0..most_steps {
            let mut next = self.step(&ball, step);
            let landed = self.share_to_ground(&ball, &next);
            if let Some(share) = landed {
                next = ball.lerp(&next, share);
            }
            let (from, to) = (ball.position, next.position);
            if flight.over_net.is_none() && (from.z > 0.0) != (to.z > 0.0) {
                flight.over_net = Some(from.lerp(to, from.z / (from.z - to.z)));
            }
            flight.seconds += step * landed.unwrap_or(1.0);
            flight.apex = flight.apex.max(to.y);
            ball = next;
            if landed.is_some() {
                break;
            }
        }
        Flight {
            landing: ball,
            ..flight
        }
    }

    /// How far through a step the ball reaches the ground, if it does.
    #[inline]
    pub(crate) fn share_to_ground(&self, from: &Ball, to: &Ball) -> Option<f32> {
        let (start, end) = (from.position.y, to.position.y);
        (end < self.radius && end < start).then(|| ((start - self.radius) / (start - end)).max(0.0))
    }
}

/// A flight up to its first bounce.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight {
    pub landing: Ball,
    pub seconds: f32,
    /// Greatest height of the ball's centre.
    pub apex: f32,
    /// Where its centre first crosses the net's plane.
    pub over_net: Option<Vec3>,
}
