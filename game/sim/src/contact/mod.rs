//! The laws by which the court and the strings change the ball's motion. Their numbers are fitted
//! to the finite-element model by `lab calibrate`.

mod bounce_law;
mod law;
mod racket_law;

pub use bounce_law::BounceLaw;
pub use law::{Law, Polynomial};
pub use racket_law::{Glance, RacketLaw};

use glam::{Vec2, Vec3};

use crate::math::flat;
use crate::tuning::{PlainBounce, Surface};
use crate::{Ball, Tuning};

/// The ball just after a bounce.
pub fn bounce(ball: &Ball, surface: &Surface, tuning: &Tuning) -> Ball {
    let radius = tuning.ball.radius();
    let spin = ball.spin * radius;
    let (velocity, spin_after) = match &surface.plain {
        Some(plain) => slide_or_grip(ball.velocity, spin, surface.friction, plain, tuning),
        None => (tuning.bounce_law(surface)).apply(ball.velocity, spin, surface.friction),
    };
    // A fit may be stale or edited, and must still never speed a ball up.
    let energy = |velocity: Vec3, spin: Vec3| {
        velocity.length_squared() + tuning.ball.inertia * spin.length_squared()
    };
    let gain = energy(velocity, spin_after) / energy(ball.velocity, spin).max(1e-12);
    let kept = 1.0 / gain.max(1.0).sqrt();
    Ball {
        position: ball.position,
        velocity: velocity * kept,
        spin: spin_after * (kept / radius),
    }
}

/// A rigid ball: friction acts against the slip of the contact point until the bounce ends (it
/// slides) or the slip is used up (it grips). Spins are spin times radius.
fn slide_or_grip(
    velocity: Vec3,
    spin: Vec3,
    friction: f32,
    plain: &PlainBounce,
    tuning: &Tuning,
) -> (Vec3, Vec3) {
    let inertia = tuning.ball.inertia;
    let falling = (-velocity.y).max(0.0);
    let slip = flat(velocity) - spin.cross(Vec3::Y);
    let sliding = friction * (1.0 + plain.restitution) * falling;
    let gripping = inertia * (1.0 + plain.grip_rebound) * slip.length() / (1.0 + inertia);
    let kick = -slip.normalize_or_zero() * sliding.min(gripping);
    (
        flat(velocity) + kick + Vec3::Y * (plain.restitution * falling),
        spin + kick.cross(Vec3::Y) / inertia,
    )
}

/// Where on the strings a hit lands that is `offset` metres off: toward the tip and to one side.
pub fn mishit(offset: f32) -> Vec2 {
    Vec2::new(0.6, 0.8) * offset
}

/// Speed off the strings, for a ball and a racket that close at these speeds and meet `place`
/// metres across and along from the centre of the strings.
pub fn pace_off_strings(incoming: f32, racket_speed: f32, place: Vec2, tuning: &Tuning) -> f32 {
    let (closing, head) = (
        incoming + racket_speed,
        Vec2::from(tuning.racket.frame.head),
    );
    let rebound = match &tuning.racket.plain {
        Some(plain) => plain.rebound,
        None => tuning.contact.racket.rebound(closing, place * 2.0 / head),
    };
    (racket_speed + rebound * closing).max(0.0)
}
