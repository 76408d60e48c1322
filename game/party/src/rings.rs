//! Where a game's rings lie.

use std::f32::consts::TAU;

use glam::Vec3;
use sweetspot_sim::Colour;
use sweetspot_sim::practice::Target;

use crate::Game;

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
    /// Each ring that has been hit, and when.
    hits: Vec<(usize, f32)>,
}

impl Rings {
    pub fn placed(&self, game: &Game, end: f32, now: f32) -> Vec<Placed> {
        let rings = game.rings.iter().enumerate().map(|(index, ring)| {
            let mut hits = self.hits.iter().filter(|(hit, _)| *hit == index);
            let [right, deep] = ring.places[hits.clone().count() % ring.places.len()];
            let age = now - hits.next_back().map_or(0.0, |(_, time)| *time);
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

    /// Moves a ring on to its next place.
    pub fn hit(&mut self, ring: usize, now: f32) {
        self.hits.push((ring, now));
    }
}
