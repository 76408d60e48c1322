//! What a server does while they wait. It is only drawn, and stops the moment that they toss.

use super::posture::Posture;
use super::repertoire::Repertoire;
use crate::math::ease;
use crate::table::RitualSpec;
use std::f32::consts::{PI, TAU};

/// How fast a ritual that is cut short gets its ball back, in shares of a bounce each second,
/// and its racket, in radians.
const SNATCH: f32 = 12.0;
const FLICK: f32 = 30.0;
/// Seconds from a ritual into the usual wait, and out of that.
const BLEND: f32 = 0.3;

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
        if !is_waiting {
            // Both faces of a racket are alike.
            let square = (self.twirl / PI).ceil() * PI;
            self.twirl = Some(self.twirl + FLICK * dt)
                .filter(|twirl| *twirl < square)
                .unwrap_or(0.0);
            (self.waited, self.drop) = (0.0, (self.drop - SNATCH * dt).max(0.0));
            return;
        }
        self.waited += dt;
        let (spec, seconds) = self.now(repertoire);
        let progress = |spans: &[[f32; 2]]| {
            let mut shares = spans
                .iter()
                .map(|[from, to]| (seconds - from) / (to - from));
            shares
                .find(|share| (0.0..1.0).contains(share))
                .unwrap_or(0.0)
        };
        // The ball is fastest at the court.
        let height = (2.0 * progress(&spec.bounces) - 1.0).abs();
        self.twirl = TAU * ease(0.0, 1.0, progress(&spec.twirls));
        self.drop = 1.0 - height * (1.5 - 0.5 * height);
    }

    /// Their own ritual comes once, and then the one that everyone has, over and over. Each is
    /// followed by the usual wait. Gives the one that is on, and the seconds since it began.
    fn now<'a>(&self, repertoire: &'a Repertoire) -> (&'a RitualSpec, f32) {
        let table = &repertoire.moves.table;
        let end = |name: &str| {
            let keys = &table.paths.get_or_first(name).keys;
            keys.last().map_or(0.0, |key| key.time.max(0.0))
        };
        let length = |spec: &RitualSpec| end(&spec.path) + end("await_serve").max(2.0 * BLEND);
        let own = repertoire.ritual();
        let after = self.waited - own.map_or(0.0, length);
        match own {
            Some(own) if after < 0.0 => (own, self.waited),
            _ => (&table.waiting, after % length(&table.waiting)),
        }
    }

    pub fn posture(&self, repertoire: &mut Repertoire) -> Posture {
        let (spec, seconds) = self.now(repertoire);
        let name = spec.path.clone();
        let (own, usual) = (repertoire.path(&name), repertoire.path("await_serve"));
        let after = seconds - own.end();
        let posture = own
            .at(seconds)
            .lerp(usual.at(after), ease(0.0, BLEND, after));
        let is_first = seconds == self.waited;
        let share = if is_first {
            1.0
        } else {
            ease(0.0, BLEND, seconds)
        };
        usual.at(usual.end()).lerp(posture, share)
    }
}
