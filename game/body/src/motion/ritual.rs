//! What a server does while they wait. It is only drawn, and stops the moment that they toss.

use super::posture::Posture;
use super::repertoire::Repertoire;
use crate::math::ease;
use std::f32::consts::{PI, TAU};

/// How fast a ritual that is cut short gets its ball back, in shares of a bounce each second,
/// and its racket, in radians.
const SNATCH: f32 = 12.0;
const FLICK: f32 = 30.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Ritual {
    /// Seconds since the wait began.
    waited: f32,
    /// How far the ball is from the hand (0) to the court (1).
    pub drop: f32,
    /// How far the racket is turned about its handle, in radians.
    pub twirl: f32,
}

impl Ritual {
    pub fn update(&mut self, repertoire: &Repertoire, is_waiting: bool, dt: f32) {
        let Some(spec) = repertoire.ritual().filter(|_| is_waiting) else {
            // Both faces of a racket are alike.
            let square = (self.twirl / PI).ceil() * PI;
            self.twirl = Some(self.twirl + FLICK * dt)
                .filter(|twirl| *twirl < square)
                .unwrap_or(0.0);
            (self.waited, self.drop) = (0.0, (self.drop - SNATCH * dt).max(0.0));
            return;
        };
        self.waited += dt;
        let progress = |spans: &[[f32; 2]]| {
            let mut shares = spans
                .iter()
                .map(|[from, to]| (self.waited - from) / (to - from));
            shares
                .find(|share| (0.0..1.0).contains(share))
                .unwrap_or(0.0)
        };
        // The ball is fastest at the court.
        let height = (2.0 * progress(&spec.bounces) - 1.0).abs();
        self.twirl = TAU * ease(0.0, 1.0, progress(&spec.twirls));
        self.drop = 1.0 - height * (1.5 - 0.5 * height);
    }

    /// The ritual once, and then the usual wait. `None` for someone who has none.
    pub fn posture(&self, repertoire: &mut Repertoire) -> Option<Posture> {
        let name = repertoire.ritual()?.path.clone();
        let (own, usual) = (repertoire.path(&name), repertoire.path("await_serve"));
        let after = (self.waited - own.end()).max(0.0);
        let waiting = usual.at(usual.start() + after % (usual.end() - usual.start()).max(0.01));
        Some(own.at(self.waited).lerp(waiting, ease(0.0, 0.3, after)))
    }
}
