//! Random impacts that cover what play can produce, and what the model makes of them.

use crate::{Error, Model};
use glam::{Quat, Vec2, Vec3, Vec4};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::f32::consts::{FRAC_1_SQRT_2, PI};
use sweetspot_fem::{Approach, Ground, Target};
use sweetspot_sim::contact::{BounceLaw, RacketLaw};

/// From the solver's contact space, where z is up, to court space, where y is.
const GROUND_TO_COURT: Quat = Quat::from_xyzw(-FRAC_1_SQRT_2, 0.0, 0.0, FRAC_1_SQRT_2);
const FASTEST_ALONG: f32 = 55.0;
const FASTEST_BRUSH: f32 = 26.0;
/// The fastest surface speed with which a ball comes to a racket, in m/s.
const FASTEST_ROLL: f32 = 20.0;
const MOST_SPIN: f32 = 500.0;

/// A bounce in court space.
pub struct Bounce {
    pub velocity: Vec3,
    pub spin: Vec3,
    pub velocity_after: Vec3,
    pub spin_after: Vec3,
}

/// A hit on a held racket.
pub struct Hit {
    pub closing: f32,
    /// As a share of the way from the centre to the frame.
    pub place: Vec2,
    pub rebound: f32,
    /// The ball's speed across and along the face, over the closing speed.
    pub stray: Vec2,
    pub dwell_ms: f32,
    /// The share of the closing speed that is the racket's.
    pub swing: f32,
}

/// A hit near the centre, with the strings brushing past a ball that may be spinning.
pub struct Brush {
    pub closing: f32,
    pub brush: f32,
    /// The surface speeds of the topspin that it comes with, and of that with which it leaves.
    pub roll: f32,
    pub spin: f32,
    /// The speed that it is given along the strings.
    pub dragged: f32,
    pub rebound: f32,
    /// The share of the closing speed that is the racket's.
    pub swing: f32,
}

/// Closing speeds and places that reach every corner of the racket law's range, as random ones
/// seldom do. A racket is symmetric, so half its face is enough.
pub fn hit_grid() -> Vec<(f32, Vec2)> {
    let ring = |(reach, count): (f32, usize)| {
        (0..count).map(move |index| {
            let (aside, along) = libm::sincosf(PI * index as f32 / (count - 1).max(1) as f32);
            Vec2::new(aside, along) * reach * RacketLaw::FARTHEST
        })
    };
    let places = [(0.0, 1), (0.45, 5), (0.78, 7), (1.0, 9)]
        .into_iter()
        .flat_map(ring);
    // Neighbouring places take turns at the speeds between the slowest and the fastest.
    let speeds = [
        [0.05, 0.2, 0.5, 1.0],
        [0.1, 0.32, 0.7, 1.0],
        [0.05, 0.14, 0.42, 0.85],
    ];
    let at =
        |(place, shares): (Vec2, [f32; 4])| shares.map(|share| (share * RacketLaw::FASTEST, place));
    places
        .zip(speeds.into_iter().cycle())
        .flat_map(at)
        .collect()
}

/// Closing speeds, brushing speeds and rolls, spread more evenly than random ones.
pub fn brush_grid() -> Vec<[f32; 3]> {
    let point = |index: usize| {
        let speed = (index % 9) as f32 / 8.0;
        let [brush, roll] =
            [0.754_877_7, 0.569_840_3].map(|step| (0.5 + step * index as f32).fract());
        brushing(speed * (0.4 + 0.6 * speed), brush, roll)
    };
    (0..90).map(point).collect()
}

/// From three shares of their ranges. A slice is a topspin stroke upside down, with the roll reversed.
fn brushing(speed: f32, brush: f32, roll: f32) -> [f32; 3] {
    let closing = 6.0 + (RacketLaw::FASTEST - 6.0) * speed;
    let most = closing * RacketLaw::MOST_GLANCING;
    let roll = (2.0 * roll - 1.0) * FASTEST_ROLL.min(0.6 * closing);
    [closing, brush * FASTEST_BRUSH.min(most), roll]
}

/// The dice of one trial, which do not depend on the order in which trials are run.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64, trial: usize) -> Self {
        Self(Pcg32::seed_from_u64(seed << 32 | trial as u64))
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    fn in_unit_ball(&mut self, axes: Vec4) -> Vec4 {
        loop {
            let point = Vec4::from_array([(); 4].map(|()| self.between(-1.0, 1.0))) * axes;
            if (1e-3..=1.0).contains(&point.length_squared()) {
                return point;
            }
        }
    }

    fn approach(&mut self, velocity: Vec3, spin: Vec3) -> Approach {
        Approach {
            velocity,
            spin,
            orientation: Quat::from_vec4(self.in_unit_ball(Vec4::ONE).normalize()),
        }
    }

    pub fn bounce(mut self, model: &Model, ground: Ground) -> Result<Bounce, Error> {
        let share = self.between(0.0, 1.0);
        let falling = 1.0 + (BounceLaw::FASTEST - 1.0) * share * share;
        let along = self.between(0.0, FASTEST_ALONG.min(10.0 * falling));
        let velocity = Vec3::new(along, -falling, 0.0);
        let spin = Vec3::from_array([0.5, 0.6, 1.0].map(|most| self.between(-most, most)))
            * MOST_SPIN.min(30.0 * velocity.length());
        let to_ground = GROUND_TO_COURT.inverse();
        let approach = self.approach(to_ground * velocity, to_ground * spin);
        let impact = model.ball.strike(&approach, &Target::Ground(ground))?;
        Ok(Bounce {
            velocity,
            spin,
            velocity_after: GROUND_TO_COURT * impact.velocity,
            spin_after: GROUND_TO_COURT * impact.spin,
        })
    }

    pub fn hit(mut self, model: &Model) -> Result<Hit, Error> {
        let closing = self.between(4.0, RacketLaw::FASTEST);
        let place = self.in_unit_ball(Vec4::new(1.0, 1.0, 0.0, 0.0));
        let place = Vec2::new(place.x, place.y) * RacketLaw::FARTHEST;
        self.hit_at(model, closing, place)
    }

    pub fn hit_at(mut self, model: &Model, closing: f32, place: Vec2) -> Result<Hit, Error> {
        let target = model.held(place * model.strings.spec().half_size, Vec3::ZERO);
        let approach = self.approach(Vec3::NEG_Z * closing, Vec3::ZERO);
        let impact = model.ball.strike(&approach, &target)?;
        Ok(Hit {
            closing,
            place,
            rebound: impact.velocity.z / closing,
            stray: impact.velocity.truncate() / closing,
            dwell_ms: impact.duration * 1e3,
            swing: self.between(0.4, 1.0),
        })
    }

    pub fn brush(mut self, model: &Model, radius: f32) -> Result<Brush, Error> {
        let [speed, brush, roll] = [(); 3].map(|()| self.between(0.0, 1.0));
        self.brush_at(model, radius, brushing(speed, brush, roll))
    }

    pub fn brush_at(
        mut self,
        model: &Model,
        radius: f32,
        [closing, brush, roll]: [f32; 3],
    ) -> Result<Brush, Error> {
        // The ball starts to one side, so that its slide takes it through the centre.
        let start = Vec2::NEG_X * (brush * 1.2e-3).min(model.strings.spec().half_size.x / 2.0);
        let approach = self.approach(Vec3::new(brush, 0.0, -closing), Vec3::NEG_Y * roll / radius);
        let impact = (model.ball).strike(&approach, &model.held(start, Vec3::ZERO))?;
        Ok(Brush {
            closing,
            brush,
            roll,
            spin: impact.spin.y * radius,
            dragged: brush - impact.velocity.x,
            rebound: impact.velocity.z / closing,
            swing: self.between(0.4, 1.0),
        })
    }
}
