//! The strings under the ball slide sideways over those that cross them, and snap back, which is
//! where much of a stroke's spin comes from. They move as one, on the spring of their own tension.

use crate::spec::BedSpec;
use glam::Vec2;

/// The width of bed whose strings a ball's felt takes hold of.
const GRIPPED_WIDTH: f32 = 0.055;

pub(crate) struct Slide {
    mass: Vec2,
    /// For each newton of tension.
    stiffness: Vec2,
    crossing_friction: f32,
    pub moved: Vec2,
    pub velocity: Vec2,
}

/// What the ball's felt does to the sliding strings in one step.
pub(crate) struct Drag {
    /// Friction's impulse, if the strings keep their speed.
    pub impulse: Vec2,
    /// How much less that is for each m/s that they gain.
    pub grip: f32,
    /// The normal impulse.
    pub load: f32,
}

impl Slide {
    pub fn new(bed: &BedSpec) -> Self {
        // Mains slide along x and crosses along y.
        let length = Vec2::new(bed.half_size.y, bed.half_size.x) * 2.0;
        let count = (GRIPPED_WIDTH / bed.spacing).max(Vec2::ONE);
        Self {
            mass: count * length * bed.linear_density / 3.0,
            stiffness: count * 4.0 / (length - GRIPPED_WIDTH).max(length / 2.0),
            crossing_friction: bed.crossing_friction,
            moved: Vec2::ZERO,
            velocity: Vec2::ZERO,
        }
    }

    /// `tension` is that of the mains and the crosses under the ball, which rises as they stretch.
    /// Returns the change in velocity.
    pub fn advance(&mut self, drag: &Drag, tension: Vec2, step: f32) -> Vec2 {
        let (before, mass) = (self.velocity, self.mass + drag.grip);
        let momentum = before * mass + drag.impulse - self.moved * self.stiffness * tension * step;
        let holding = Vec2::splat(drag.load * self.crossing_friction);
        self.velocity = (momentum - momentum.min(holding).max(-holding)) / mass;
        self.moved += self.velocity * step;
        self.velocity - before
    }
}
