//! The standard swing on any racket, filmed to be watched by itself.

use super::cue::{Against, Cue};
use super::film::Film;
use super::shaper::smooth;
use super::{Picture, Solver};
use glam::{Affine3A, Quat, Vec2, Vec3};
use std::sync::mpsc::Receiver;
use sweetspot_fem::{Approach, SkinPoint};
use sweetspot_sim::Ball;
use sweetspot_sim::math::ramp;
use sweetspot_sim::racket::Rating;
use sweetspot_sim::tuning::RacketTable;

/// Seconds in which the ball and the strings come to rest once they have parted.
const SETTLING: f32 = 1.5e-3;
/// The ball starts this many seconds of its slide short of the place where it is to be deepest.
const LEAD: f32 = 1.2e-3;

/// One hit as it is seen from the racket's frame, in the space of its strings.
pub struct Showcase {
    film: Film,
    approach: Approach,
}

/// A [`Showcase`] that a worker is solving.
pub struct ShowcaseOrder(Receiver<Film>, Approach);

impl ShowcaseOrder {
    /// It is given once, when it is ready.
    pub fn collect(&self) -> Option<Showcase> {
        Some(Showcase {
            film: self.0.try_recv().ok()?,
            approach: self.1,
        })
    }
}

impl Solver {
    /// Orders the standard swing, met `place` metres across and toward the tip. `None` while there
    /// is no model.
    pub fn showcase(&self, racket: &RacketTable, place: Vec2) -> Option<ShowcaseOrder> {
        let approach = Approach {
            velocity: Vec3::new(Rating::SWING.1, 0.0, -Rating::BALL.0 - Rating::SWING.0),
            spin: Vec3::NEG_Y * Rating::BALL.1,
            ..Approach::square(0.0)
        };
        let cue = Cue {
            against: Against::Racket {
                seat: 0,
                offset: place - approach.velocity.truncate() * LEAD,
                reversed: false,
            },
            racket: Some(racket.clone()),
            approach,
            space: Affine3A::IDENTITY,
            before: Ball::default(),
            after: Ball::default(),
        };
        Some(ShowcaseOrder(self.order(&cue)?, approach))
    }
}

impl Showcase {
    /// Seconds from the first touch to the last.
    pub fn dwell(&self) -> f32 {
        self.film.impact.duration
    }

    /// The deepest that the strings give, in metres.
    pub fn pocket(&self) -> f32 {
        self.film.impact.depth
    }

    /// Seconds since the touch, and the newtons between ball and strings.
    pub fn forces(&self) -> impl Iterator<Item = (f32, f32)> {
        (self.film.impact.frames.iter()).map(|frame| (frame.time, frame.force))
    }

    /// At any time before, during or after the contact. The strings are seat 0's.
    pub fn picture(&self, time: f32) -> Picture {
        let (end, impact) = (self.film.duration(), &self.film.impact);
        let (still, beyond) = (self.film.at(time), time - time.clamp(0.0, end));
        let (velocity, spin) = match &impact.frames[..] {
            [.., before, last] if beyond > 0.0 => (
                (last.centre - before.centre) / (last.time - before.time),
                impact.spin,
            ),
            _ => (self.approach.velocity, self.approach.spin),
        };
        let settled = smooth(ramp(0.0, SETTLING, beyond));
        let ease = |(point, normal): SkinPoint| {
            let round = point.normalize_or_zero();
            (point.lerp(round, settled), normal.lerp(round, settled))
        };
        let strings = still
            .strings
            .into_iter()
            .map(|moved| moved * (1.0 - settled));
        Picture {
            centre: still.centre + velocity * beyond,
            orientation: Quat::from_scaled_axis(spin * beyond) * still.orientation,
            shape: Some(still.shape.into_iter().map(ease).collect()),
            strings: Some((0, strings.collect())),
            touching: (beyond == 0.0).then_some(Vec3::Z),
        }
    }
}
