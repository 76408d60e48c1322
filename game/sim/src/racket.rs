//! The racket that a seat brings, and what it does to a ball.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::{Tuning, contact};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Racket {}

impl Racket {
    /// The racket of that name. `None` is the standard one.
    pub fn named(_name: &str, _tuning: &Tuning) -> Result<Option<Self>, String> {
        Ok(None)
    }
}

/// How ball and strings meet. Speeds are in m/s.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Impact {
    /// The ball's speed against the shot.
    pub incoming: f32,
    /// The topspin that it arrives with, in radians a second.
    pub incoming_topspin: f32,
    /// The racket's speed along the shot.
    pub racket_speed: f32,
    /// Its speed up the back of the ball, and across it.
    pub brush: Vec2,
    /// Metres from the centre of the strings.
    pub offset: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rebound {
    pub pace: f32,
    /// Topspin and sidespin, in radians a second.
    pub spin: Vec2,
    /// Degrees by which the strings drag the ball upwards. Only a difference between rackets counts.
    pub lift: f32,
}

/// A racket as a stroke uses it.
#[derive(Clone, Copy)]
pub(crate) struct Face<'a> {
    tuning: &'a Tuning,
}

impl<'a> Face<'a> {
    /// `None` is the standard racket.
    pub fn new(_racket: Option<&'a Racket>, tuning: &'a Tuning) -> Self {
        Self { tuning }
    }

    /// The factor on the swing's speed, against the standard racket's.
    pub fn swing(&self) -> f32 {
        1.0
    }

    /// The factor on the spread of a hit `offset` metres off centre, against the standard racket's.
    pub fn spread(&self, _offset: f32) -> f32 {
        1.0
    }

    pub fn hit(&self, impact: &Impact) -> Rebound {
        let (closing, place) = (
            impact.incoming + impact.racket_speed,
            contact::mishit(impact.offset),
        );
        let spin = contact::spin_off_strings(impact.brush, closing, self.tuning);
        Rebound {
            pace: contact::pace_off_strings(
                impact.incoming,
                impact.racket_speed,
                place,
                self.tuning,
            ),
            spin: spin - Vec2::X * (0.15 * impact.incoming_topspin),
            lift: 0.0,
        }
    }
}
