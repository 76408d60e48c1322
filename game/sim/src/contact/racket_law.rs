//! The fitted hit: how much pace and spin a held racket gives, by speed and place on the face.

use glam::Vec2;

use super::law::{Law, Polynomial, evaluate, hardness, law};
use crate::math::square;

law! {
    /// Each polynomial is in how hard ball and racket meet, and in how far toward the tip
    /// or, from `grip` to `scuff`, how glancingly.
    RacketLaw {
        /// 1 / (1 + apparent restitution) on the racket's long axis.
        dullness: [5, 4] = 0.7,
        /// What the squared distance from that axis adds to it.
        twist: [3, 4] = 0.0,
        /// What the fourth power of that distance adds.
        edge: [3, 3] = 0.0,
        /// Brushing speed of the strings that becomes surface speed of the ball.
        grip: [4, 4] = 0.5,
        /// What the ball's own roll adds to the slip, over that roll.
        lever: [1, 2] = 0.8,
        /// Share of that roll that the ball keeps, apart from what the slip does.
        carry: [2, 3] = 0.8,
        /// Slip that becomes speed of the ball along the strings.
        drag: [4, 4] = 0.3,
        /// What the slip adds to apparent restitution.
        scuff: [2, 3] = 0.0,
        /// What the squared roll adds to it.
        whirl: [1, 2] = 0.0,
        /// Speed across the face after a square hit, over the closing speed and the distance across.
        stray_across: [2, 2] = 0.0,
        /// Speed toward the tip after a square hit, over the closing speed.
        stray_along: [4, 2] = 0.0,
        /// Milliseconds on the strings, near their centre.
        dwell: [1, 3] = 4.0,
    }
}

/// What a hit comes to when strings and ball slip past each other. Speeds are in m/s, up the back
/// of the ball and across it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Glance {
    /// The ball's surface speed.
    pub spin: Vec2,
    /// The speed that it is given along the strings.
    pub dragged: Vec2,
    /// What is added to the apparent restitution of a square hit.
    pub rebound: f32,
}

impl RacketLaw {
    /// The fastest closing speed, in m/s, that the law is fitted to.
    pub const FASTEST: f32 = 75.0;
    /// The farthest from the centre that it is fitted to, as a share of the way to the frame.
    pub const FARTHEST: f32 = 0.7;
    /// The greatest brushing speed that it is fitted to, over the closing speed.
    pub const MOST_GLANCING: f32 = 1.0;

    /// Apparent restitution: the share of the closing speed at which the ball parts from where
    /// the racket would have been. `place` is a share of the way from the centre to the frame.
    pub fn rebound(&self, closing: f32, place: Vec2) -> f32 {
        let place = (place / Self::FARTHEST).clamp_length_max(1.0);
        let at = |term| evaluate(term, hardness(closing, Self::FASTEST), place.y);
        let aside = square(place.x);
        let dullness = at(&self.dullness) + aside * (at(&self.twist) + aside * at(&self.edge));
        1.0 / dullness.clamp(0.5, 4.0) - 1.0
    }

    /// Surface speed of the ball for each m/s at which the strings brush past it.
    pub fn spin_share(&self, closing: f32, brush: f32) -> f32 {
        let glancing = 2.0 * (brush / closing.max(1e-3) / Self::MOST_GLANCING).min(1.0) - 1.0;
        evaluate(&self.grip, hardness(closing, Self::FASTEST), glancing).clamp(0.02, 1.2)
    }

    /// For strings that brush past a ball which arrives with topspin of the surface speed `roll`.
    /// That is backspin to the hitter, and adds to the slip of a topspin stroke.
    pub fn glance(&self, closing: f32, brush: Vec2, roll: f32) -> Glance {
        let (hard, closing) = (hardness(closing, Self::FASTEST), closing.max(1e-3));
        let slip = brush + Vec2::X * (roll * evaluate(&self.lever, hard, 0.0));
        // Past this the ball slides throughout, and more slip adds no friction.
        let slip = slip.clamp_length_max(Self::MOST_GLANCING * closing);
        let glancing = slip.length() / (Self::MOST_GLANCING * closing);
        let at = |term| evaluate(term, hard, 2.0 * glancing - 1.0);
        let whirl = square(roll / closing).min(0.5) * evaluate(&self.whirl, hard, 0.0);
        Glance {
            spin: slip * at(&self.grip).clamp(0.02, 1.2)
                - Vec2::X * (roll * at(&self.carry).clamp(0.0, 1.5)),
            dragged: slip * at(&self.drag).clamp(0.0, 1.0),
            rebound: (square(glancing) * at(&self.scuff) + whirl).clamp(-0.2, 0.2),
        }
    }

    /// The ball's speed across and along the face after a square hit, over the closing speed.
    pub fn stray(&self, closing: f32, place: Vec2) -> Vec2 {
        let place = (place / Self::FARTHEST).clamp_length_max(1.0);
        let hard = hardness(closing, Self::FASTEST);
        Vec2::new(
            place.x * evaluate(&self.stray_across, hard, square(place.x)),
            evaluate(&self.stray_along, hard, place.y),
        )
        .clamp_length_max(0.5)
    }

    /// In milliseconds.
    pub fn dwell(&self, closing: f32) -> f32 {
        evaluate(&self.dwell, hardness(closing, Self::FASTEST), 0.0).clamp(1.0, 20.0)
    }

    /// Whether it has no more numbers than a fit gives, all of them in range.
    pub(crate) fn is_well_formed(&self) -> bool {
        let (mut own, mut usual) = (self.clone(), Self::first_guess(String::new()));
        (own.terms().into_iter().zip(usual.terms())).all(|((.., own), (.., usual))| {
            let is_sound = |row: &Vec<f32>| {
                row.len() <= usual[0].len() && row.iter().all(|number| number.abs() <= 100.0)
            };
            own.len() <= usual.len() && own.iter().all(is_sound)
        })
    }
}
