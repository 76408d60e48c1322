//! The figures by which rackets are compared. All come through the law that a match uses.

use glam::Vec2;
use serde::Serialize;

use super::{Face, Impact, Racket};
use crate::Tuning;
use crate::contact::RacketLaw;
use crate::math::RPM;

/// The sweet spot is where a swing gives at least this share of its best pace.
pub const SWEET_SHARE: f32 = 0.95;
/// A swing turns about a point this far from the centre of the strings, so the tip is the faster.
const SWING_RADIUS: f32 = 0.6;
/// How far off centre an everyday hit lands, in metres.
const EVERYDAY_MISS: f32 = 0.03;
/// The sweet spot is counted in squares of this side, in metres.
const GRAIN: f32 = 0.002;

/// What a racket makes of the standard swing: a firm topspin drive off a rally ball.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rating {
    /// The ball's speed, in m/s.
    pub power: f32,
    pub spin_rpm: f32,
    /// The degrees by which the racket itself scatters a hit 3 cm off centre.
    pub spread: f32,
    pub sweet_spot_cm2: f32,
    /// The degrees by which it leaves higher than off the standard racket.
    pub lift: f32,
    /// The swing's speed over the standard racket's.
    pub swing: f32,
}

impl Rating {
    /// The standard swing, for the standard racket: the ball's speed and its topspin in rad/s, and
    /// the racket's speed along the shot and up the back of the ball.
    pub const BALL: (f32, f32) = (15.0, 300.0);
    pub const SWING: (f32, f32) = (22.0, 20.0);

    pub fn of(racket: Option<&Racket>, tuning: &Tuning) -> Self {
        let face = Face::new(racket, tuning);
        let drive = |face: Face| {
            face.hit(&Impact {
                incoming: Self::BALL.0,
                incoming_topspin: Self::BALL.1,
                racket_speed: Self::SWING.0 * face.swing(),
                brush: Vec2::X * Self::SWING.1 * face.swing(),
                offset: 0.0,
            })
        };
        let rebound = drive(face);
        let reach = (face.head() / 2.0 * RacketLaw::FARTHEST / GRAIN).as_ivec2();
        let places = (-reach.x..=reach.x)
            .flat_map(|x| (-reach.y..=reach.y).map(move |y| Vec2::new(x as f32, y as f32) * GRAIN));
        let paces = Vec::from_iter(places.filter_map(|place| Self::pace_at(place, racket, tuning)));
        let sweet = SWEET_SHARE * paces.iter().copied().fold(0.0, f32::max);
        let squares = paces.iter().filter(|pace| **pace >= sweet).count();
        Self {
            power: rebound.pace,
            spin_rpm: rebound.spin.x / RPM,
            spread: face.scatter(EVERYDAY_MISS),
            sweet_spot_cm2: squares as f32 * GRAIN * GRAIN * 1e4,
            lift: rebound.lift - drive(Face::new(None, tuning)).lift,
            swing: face.swing(),
        }
    }

    /// The pace of the standard swing, hit flat at a place that is so many metres across and toward
    /// the tip. `None` where that is too near the frame for the law to know.
    pub fn pace_at(place: Vec2, racket: Option<&Racket>, tuning: &Tuning) -> Option<f32> {
        let face = Face::new(racket, tuning);
        let speed = Self::SWING.0 * face.swing() * (1.0 + place.y / SWING_RADIUS);
        ((place * 2.0 / face.head()).length() <= RacketLaw::FARTHEST)
            .then(|| speed + face.rebound(Self::BALL.0 + speed, place) * (Self::BALL.0 + speed))
    }
}
