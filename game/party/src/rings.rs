//! Where a game's rings lie.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use sweetspot_sim::Colour;
use sweetspot_sim::practice::Target;

use crate::Game;
use crate::table::MOST_RINGS;

/// Seconds in which a ring sways there and back.
const SWAY_TIME: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Placed {
    /// An index into the game's rings.
    pub ring: usize,
    pub target: Target,
    pub points: u32,
    pub colour: Colour,
    /// Seconds that it has lain there.
    pub age: f32,
}

/// The rings of one end.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rings {
    /// By ring: how many places it has moved on, and when it last did.
    moves: [(usize, f32); MOST_RINGS],
}

impl Rings {
    pub fn placed(&self, game: &Game, end: f32, now: f32) -> Vec<Placed> {
        let rings = game.rings.iter().enumerate().map(|(index, ring)| {
            let ([right, deep], age) = (self.place(game, index), now - self.moves[index].1);
            let right = right + ring.sway * libm::sinf(TAU * age / SWAY_TIME);
            Placed {
                ring: index,
                target: Target {
                    centre: Vec3::new(-right, 0.0, deep) * end,
                    radius: ring.radius,
                },
                points: ring.points,
                colour: ring.colour,
                age,
            }
        });
        rings.collect()
    }

    fn place(&self, game: &Game, ring: usize) -> [f32; 2] {
        let places = &game.rings[ring].places;
        places[self.moves[ring].0 % places.len()]
    }

    /// Moves a ring on to the next of its places that no other ring is at, or else just to the next.
    pub fn hit(&mut self, game: &Game, ring: usize, now: f32) {
        let (own, moves) = (&game.rings[ring], self.moves[ring].0);
        let is_free = |step: &usize| {
            let place = Vec2::from(own.places[(moves + step) % own.places.len()]);
            let mut others = (game.rings.iter().enumerate()).filter(|(other, _)| *other != ring);
            others.all(|(other, rules)| {
                place.distance(self.place(game, other).into()) > own.radius.max(rules.radius)
            })
        };
        let step = (1..own.places.len()).find(is_free).unwrap_or(1);
        self.moves[ring] = (moves + step, now);
    }
}
