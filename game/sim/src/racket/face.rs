//! A racket as a stroke uses it.

use glam::Vec2;

use super::{Racket, Rating};
use crate::Tuning;
use crate::contact::{self, RacketLaw};

/// The closing speed at which a racket's scatter is judged, in m/s.
const RALLY_CLOSING: f32 = Rating::BALL.0 + Rating::SWING.0;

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
    /// Degrees by which the ball leaves higher, since the strings drag it and the face opens while
    /// they hold it. Only a difference between rackets counts.
    pub lift: f32,
}

#[derive(Clone, Copy)]
pub(crate) struct Face<'a> {
    racket: Option<&'a Racket>,
    tuning: &'a Tuning,
}

impl<'a> Face<'a> {
    /// `None` is the standard racket.
    pub fn new(racket: Option<&'a Racket>, tuning: &'a Tuning) -> Self {
        Self { racket, tuning }
    }

    /// The factor on the swing's speed, against the standard racket's.
    pub fn swing(&self) -> f32 {
        self.racket
            .map_or(1.0, |racket| racket.0.swing.clamp(0.1, 10.0))
    }

    /// The factor on the spread of a hit `offset` metres off centre, against the standard racket's.
    pub fn spread(&self, offset: f32) -> f32 {
        match self.racket {
            Some(_) => self.scatter(offset) / Self::new(None, self.tuning).scatter(offset),
            None => 1.0,
        }
    }

    pub fn hit(&self, impact: &Impact) -> Rebound {
        let (closing, radius) = (
            impact.incoming + impact.racket_speed,
            self.tuning.ball.radius(),
        );
        let roll = impact.incoming_topspin * radius;
        let mut glance = self.law().glance(closing, impact.brush, roll);
        if let Some(plain) = &self.tuning.racket.plain {
            let without_roll = self.law().glance(closing, impact.brush, 0.0);
            glance.spin += impact.brush * plain.grip - without_roll.spin;
            glance.rebound = 0.0;
        }
        let rebound = self.rebound(closing, contact::mishit(impact.offset)) + glance.rebound;
        let pace = (impact.racket_speed + rebound * closing).max(0.0);
        let table = &self.tuning.rackets;
        Rebound {
            pace,
            spin: glance.spin / radius,
            lift: table.drag * (glance.dragged.x / closing.max(1.0)).to_degrees()
                + table.opening * self.law().dwell(closing),
        }
    }

    /// The degrees by which the racket itself scatters a hit. The face wobbles for as long as it
    /// holds the ball, and off centre it turns away and its pocket is lopsided.
    pub(super) fn scatter(&self, offset: f32) -> f32 {
        let (law, table) = (self.law(), &self.tuning.rackets);
        let stray = law.stray(RALLY_CLOSING, self.share(contact::mishit(offset)));
        let wobble = table.wobble * law.dwell(RALLY_CLOSING);
        Vec2::new(wobble, table.stray * stray.length().to_degrees()).length()
    }

    /// Apparent restitution in a square hit, `place` metres across and along from the centre.
    pub(super) fn rebound(&self, closing: f32, place: Vec2) -> f32 {
        match &self.tuning.racket.plain {
            Some(plain) => plain.rebound,
            None => self.law().rebound(closing, self.share(place)),
        }
    }

    pub(super) fn head(&self) -> Vec2 {
        match self.racket {
            Some(racket) => racket.0.head.clamp(Vec2::splat(0.1), Vec2::ONE),
            None => self.tuning.racket.frame.head.into(),
        }
    }

    fn share(&self, place: Vec2) -> Vec2 {
        place * 2.0 / self.head()
    }

    fn law(&self) -> &'a RacketLaw {
        self.racket.map_or(&self.tuning.contact.racket, Racket::law)
    }
}
