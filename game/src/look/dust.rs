//! The dust and chalk that balls and shoes raise from one court. All is in court space.

use std::collections::VecDeque;

use fyrox::core::algebra::Vector4;
use glam::Vec3;
use sweetspot_sim::court::{
    DOUBLES_HALF_WIDTH, HALF_LENGTH, Mark, SERVICE_LINE, SINGLES_HALF_WIDTH,
};
use sweetspot_sim::math::{flat, ramp};

use super::table::{Paint, Shaded};
use crate::base::Colour;
use crate::base::convert::vector;

/// The oldest make way for more.
pub const MOST_PUFFS: usize = 64;
const SECONDS: f32 = 0.9;
/// In 1/s.
const DRAG: f32 = 4.0;
/// A shoe raises a puff in each stretch of so many metres that it slides.
const SKID_PER_PUFF: f32 = 0.12;
const HALF_A_LINE: f32 = 0.025;

struct Puff {
    position: Vec3,
    velocity: Vec3,
    /// Its radius at the end.
    size: f32,
    colour: Colour,
    thickness: f32,
    age: f32,
}

#[derive(Default)]
pub(crate) struct Dust {
    puffs: VecDeque<Puff>,
    raised: u32,
    /// Metres that shoes have slid since their last puff.
    slid: f32,
}

impl Dust {
    /// `velocity` is the ball's as it arrives.
    pub(super) fn bounce(&mut self, mark: &Mark, velocity: Vec3, paint: &Paint) {
        let (colour, amount) = match is_on_a_line(mark) && paint.chalk > 0.0 {
            true => (paint.lines, paint.chalk),
            false => (paint.worn, paint.dust),
        };
        let force = ramp(2.0, 22.0, velocity.length());
        for puff in 1..=5u8 {
            let thrown = flat(velocity) * 0.03 * f32::from(puff) + Vec3::Y * 0.6;
            self.raise(mark.centre, thrown, 0.3 * force, colour, 0.7 * amount);
        }
    }

    pub(super) fn skid(&mut self, foot: Vec3, velocity: Vec3, dt: f32, paint: &Paint) {
        self.slid += (velocity.length() * dt).min(1.0);
        while self.slid > SKID_PER_PUFF {
            self.slid -= SKID_PER_PUFF;
            let place = flat(foot - velocity.normalize_or_zero() * self.slid);
            let thrown = flat(velocity) * 0.35 + Vec3::Y * 0.55;
            self.raise(place, thrown, 0.36, paint.worn, 0.7 * paint.dust);
        }
    }

    fn raise(&mut self, place: Vec3, thrown: Vec3, size: f32, colour: Colour, thickness: f32) {
        if size * thickness <= 0.0 {
            return;
        }
        self.raised = (self.raised + 1) % 1000;
        let scatter = (Vec3::new(0.819, 0.671, 0.55) * self.raised as f32).fract() - 0.5;
        self.puffs.truncate(MOST_PUFFS - 1);
        self.puffs.push_front(Puff {
            position: place.with_y(0.03),
            velocity: thrown + scatter * 1.6,
            size: size * (1.0 + 0.6 * scatter.x),
            colour,
            thickness,
            age: 0.0,
        });
    }

    pub(super) fn drift(&mut self, wind: Vec3, dt: f32) {
        self.puffs.retain_mut(|puff| {
            puff.velocity = (0.4 * wind + Vec3::Y * 0.1).lerp(puff.velocity, (-DRAG * dt).exp());
            puff.position += puff.velocity * dt;
            puff.age += dt;
            puff.age < SECONDS
        });
    }

    pub(super) fn count(&self) -> usize {
        self.puffs.len()
    }

    /// The `puffs` block.
    pub(super) fn uniforms(&self) -> Vec<Vector4<f32>> {
        let pair = |puff: &Puff| {
            let gone = puff.age / SECONDS;
            let radius = puff.size * (0.25 + 0.75 * gone.sqrt());
            // What is in the air is paler than what lies on the ground.
            let colour = puff.colour.with(0.0).lerp(&Vector4::repeat(1.0), 0.3);
            [
                vector(puff.position).push(radius),
                colour.xyz().push(puff.thickness * (1.0 - gone).powf(1.5)),
            ]
        };
        let mut vectors: Vec<_> = self.puffs.iter().flat_map(pair).collect();
        vectors.resize(2 * MOST_PUFFS, Vector4::zeros());
        vectors
    }
}

fn is_on_a_line(mark: &Mark) -> bool {
    let (at, reach) = (mark.centre.abs(), mark.skid.abs() / 2.0 + mark.radius);
    let across = |edge: f32| (at.x - edge + HALF_A_LINE).abs() < reach.x + HALF_A_LINE;
    let along = |edge: f32| (at.z - edge + HALF_A_LINE).abs() < reach.z + HALF_A_LINE;
    (across(DOUBLES_HALF_WIDTH) || across(SINGLES_HALF_WIDTH)) && at.z < HALF_LENGTH
        || across(HALF_A_LINE) && at.z < SERVICE_LINE
        || along(HALF_LENGTH) && at.x < DOUBLES_HALF_WIDTH
        || along(SERVICE_LINE) && at.x < SINGLES_HALF_WIDTH
}

#[cfg(test)]
mod tests {
    use sweetspot_sim::Files;

    use super::*;
    use crate::look::style::Style;

    #[test]
    fn clay_raises_dust_a_grass_line_chalk_and_a_hard_court_nothing() {
        let table = Style::table(&Files::checkout()).unwrap();
        let raised = |surface: &str, x: f32| {
            let (mut dust, paint) = (Dust::default(), table.paint(surface));
            let mark = Mark {
                centre: Vec3::new(x, 0.0, 9.0),
                skid: Vec3::Z * 0.04,
                radius: 0.02,
            };
            dust.bounce(&mark, Vec3::new(0.0, -6.0, 20.0), &paint);
            let colour = dust.puffs.front().map(|puff| puff.colour);
            dust.drift(Vec3::ZERO, SECONDS);
            assert_eq!(dust.count(), 0);
            colour
        };
        let on_line = SINGLES_HALF_WIDTH + 0.01;
        assert_eq!(raised("clay", 2.0), Some(table.paint("clay").worn));
        assert_eq!(raised("grass", on_line), Some(table.paint("grass").lines));
        assert_eq!(raised("grass", 4.2), Some(table.paint("grass").worn));
        assert_eq!([raised("hard", 2.0), raised("hard", on_line)], [None; 2]);
    }

    #[test]
    fn a_slide_raises_as_much_at_any_frame_rate() {
        let paint = Style::table(&Files::checkout()).unwrap().paint("clay");
        for frames in [5, 30, 200] {
            let mut dust = Dust::default();
            for _ in 0..frames {
                dust.skid(Vec3::ZERO, Vec3::X * 2.5, 0.5 / frames as f32, &paint);
            }
            assert_eq!(dust.count(), 10);
        }
    }
}
