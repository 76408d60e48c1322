//! One contact, from first touch to parting.
//!
//! Everything is in contact space: the target is at rest, its face is the plane z = 0, and the ball
//! comes from +z.

use crate::Error;
use crate::ball::{ADIABATIC, Ball};
use crate::bed::Bed;
use crate::body::{Body, Bulk};
use crate::court::Court;
use crate::racket::Racket;
use crate::spec::{FrameSpec, Ground, Tape};
use crate::tape::Cord;
use glam::{Affine3A, Quat, Vec2, Vec3};

/// The solver takes no faster ball, in m/s.
pub const MAX_SPEED: f32 = 100.0;
/// The solver takes no more spin, in rad/s.
pub const MAX_SPIN: f32 = 1500.0;
/// The time between measurements, and between recorded frames.
const SAMPLE_TIME: f32 = 0.1e-3;
/// The ball's own step has room for being crushed flat on the ground. On strings it may be this
/// many times as long; a tennis ball blows up at about twice.
const LONGER_ON_STRINGS: f32 = 1.5;
/// Strings that would need more steps than this for one sample have blown up.
const MOST_STEPS: usize = 2000;
/// A departing ball that has felt nothing for this long has left.
const CLEAR_TIME: f32 = 0.3e-3;
/// A ball that has not left by now is lying against its target.
const LONGEST_CONTACT: f32 = 0.15;

/// The ball as it arrives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Approach {
    /// Relative to the target; z is negative.
    pub velocity: Vec3,
    /// In rad/s.
    pub spin: Vec3,
    /// Turns the mesh.
    pub orientation: Quat,
}

impl Approach {
    /// A ball that comes straight down without spin, on no special part of its mesh.
    pub fn square(speed: f32) -> Self {
        Self {
            velocity: Vec3::NEG_Z * speed,
            spin: Vec3::ZERO,
            orientation: Quat::from_xyzw(0.2, 0.4, 0.4, 0.8),
        }
    }

    /// A ball that travels toward +x, `angle` radians below the surface, with topspin positive.
    pub fn oblique(speed: f32, angle: f32, topspin: f32) -> Self {
        Self {
            velocity: Vec3::new(libm::cosf(angle), 0.0, -libm::sinf(angle)) * speed,
            spin: Vec3::Y * topspin,
            ..Self::square(speed)
        }
    }
}

/// What the ball meets.
#[derive(Clone, Copy, Debug)]
pub enum Target<'a> {
    /// A court or a plate.
    Ground(Ground),
    /// A racket's strings, or a piece of a net's mesh.
    Strings {
        /// The strings, centred on the origin.
        bed: &'a Bed,
        /// Where on them the ball first touches.
        offset: Vec2,
        /// What carries them.
        hold: Hold,
    },
    /// The top of a net, running along x.
    Tape(Tape),
}

/// What carries a bed of strings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hold {
    /// Nothing moves but the strings.
    Clamped,
    /// A racket that recoils. A hand is too slow to matter during a contact, so this is a held one.
    Free {
        /// The frame.
        frame: FrameSpec,
        /// Its angular velocity about the bed's centre as the ball arrives.
        spin: Vec3,
    },
}

/// What a contact came to.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Impact {
    /// The ball's velocity as it leaves.
    pub velocity: Vec3,
    /// Its angular momentum over its moment of inertia at rest.
    pub spin: Vec3,
    /// From the first touch to the last.
    pub duration: f32,
    /// The most by which the ball's height along z fell.
    pub squash: f32,
    /// The most by which the target gave: a pocket in strings, or a dent in the ground.
    pub depth: f32,
    /// The greatest kinetic energy that the ball's nodes had once it had touched.
    pub peak_energy: f32,
    /// How many time steps it took to solve.
    pub steps: usize,
    /// Empty unless the contact was filmed.
    pub frames: Vec<Frame>,
}

/// One moment of a filmed contact.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// Since the first frame, at which the ball is about to touch.
    pub time: f32,
    /// The mean normal force since the frame before.
    pub force: f32,
    /// The ball's centre of mass.
    pub centre: Vec3,
    /// The ball's nodes, in the order of its [`Mesh`](crate::Mesh).
    pub nodes: Vec<Vec3>,
    /// How the target has moved as a whole.
    pub target: Affine3A,
    /// The strings' displacements within their frame; see [`Bed::strings`].
    pub strings: Vec<Vec3>,
}

pub(crate) trait Obstacle {
    /// Finishes a step that began with the ball's kick, and returns the normal force.
    fn advance(&mut self, ball: &Ball, body: &mut Body) -> f32;
    /// The longest step that is safe for the next sample, if that is not the ball's own.
    fn longest_step(&self) -> Option<f32> {
        None
    }
    fn is_left_by(&self, ball: &Bulk) -> bool;
    fn depth(&self) -> f32;
    fn pose(&self) -> Affine3A;
    fn strings(&self) -> Vec<Vec3> {
        Vec::new()
    }
}

impl Ball {
    /// Solves a contact.
    pub fn strike(&self, approach: &Approach, target: &Target) -> Result<Impact, Error> {
        self.solve(approach, target, false, LONGEST_CONTACT)
    }

    /// Solves a contact and keeps a frame about every 0.1 ms, for at most `seconds`.
    pub fn film(
        &self,
        approach: &Approach,
        target: &Target,
        seconds: f32,
    ) -> Result<Impact, Error> {
        self.solve(approach, target, true, seconds.min(LONGEST_CONTACT))
    }

    fn solve(
        &self,
        approach: &Approach,
        target: &Target,
        filmed: bool,
        limit: f32,
    ) -> Result<Impact, Error> {
        check(approach, target)?;
        if matches!(target, Target::Strings { .. }) {
            // A ball of other rubber may not bear the longer step, and then gains energy.
            let arriving = self.launch(approach, Vec2::ZERO).bulk(self).kinetic_energy;
            let hasty = self.run(approach, target, filmed, limit, LONGER_ON_STRINGS);
            if hasty
                .as_ref()
                .is_ok_and(|impact| impact.peak_energy <= arriving)
            {
                return hasty;
            }
        }
        self.run(approach, target, filmed, limit, 1.0)
    }

    fn run(
        &self,
        approach: &Approach,
        target: &Target,
        filmed: bool,
        limit: f32,
        longer: f32,
    ) -> Result<Impact, Error> {
        let (mut obstacle, offset): (Box<dyn Obstacle>, _) = match *target {
            Target::Ground(ground) => (Box::new(Court::new(ground, approach.velocity)), Vec2::ZERO),
            Target::Tape(tape) => (Box::new(Cord::new(tape)), Vec2::ZERO),
            Target::Strings { bed, offset, hold } => {
                (Box::new(Racket::new(self, bed, &hold, longer)), offset)
            }
        };
        let mut body = self.launch(approach, offset);
        let (bottom, top) = body.span(self);
        let steps_per_sample = (SAMPLE_TIME / self.step).round().max(1.0) as usize;
        let sample_time = steps_per_sample as f32 * self.step;
        let mut impact = Impact::default();
        let (mut first_touch, mut last_touch, mut force) = (None, 0.0, 0.0);
        let mut samples = 0;
        loop {
            let bulk = body.bulk(self);
            let (low, high) = body.span(self);
            // Nothing that this solver takes moves at the speed of sound or doubles in size.
            let sound =
                bulk.kinetic_energy < self.spec.mass * 6e4 && high - low < 2.0 * (top - bottom);
            if !sound {
                return Err(Error::Unstable);
            }
            let time = samples as f32 * sample_time;
            impact.squash = impact.squash.max((top - bottom) - (high - low));
            impact.depth = impact.depth.max(obstacle.depth());
            if first_touch.is_some() {
                impact.peak_energy = impact.peak_energy.max(bulk.kinetic_energy);
            }
            if filmed {
                impact.frames.push(Frame {
                    time,
                    force,
                    centre: bulk.centre,
                    nodes: body.nodes(self),
                    target: obstacle.pose(),
                    strings: obstacle.strings(),
                });
            }
            let clear = time - last_touch > CLEAR_TIME;
            if time >= limit || clear && obstacle.is_left_by(&bulk) {
                impact.velocity = bulk.velocity;
                impact.spin = bulk.angular_momentum / self.inertia();
                impact.duration = last_touch - first_touch.unwrap_or(0.0);
                return Ok(impact);
            }
            let mut steps = steps_per_sample;
            if let Some(longest) = obstacle.longest_step() {
                steps = ((sample_time / longest - 1e-3).ceil() as usize).clamp(1, MOST_STEPS);
                body.step = sample_time / steps as f32;
            }
            force = 0.0;
            for step in 0..steps {
                body.kick(self, |volume| self.pressure(volume, ADIABATIC));
                let load = obstacle.advance(self, &mut body);
                if load > 0.0 {
                    first_touch.get_or_insert(time + step as f32 * body.step);
                    last_touch = time + (step + 1) as f32 * body.step;
                }
                force += load / steps as f32;
            }
            (impact.steps, samples) = (impact.steps + steps, samples + 1);
        }
    }

    /// The ball above `offset`, with its felt just touching z = 0.
    pub(crate) fn launch(&self, approach: &Approach, offset: Vec2) -> Body {
        let mut body = self.inflated.clone();
        let turn = glam::Mat3::from_quat(approach.orientation.normalize());
        body.place(|position| (turn * position, Vec3::ZERO));
        let centre = offset.extend(self.spec.felt - body.span(self).0);
        body.place(|arm| (centre + arm, approach.velocity + approach.spin.cross(arm)));
        body
    }
}

fn check(approach: &Approach, target: &Target) -> Result<(), Error> {
    Error::within(
        "the speed",
        approach.velocity.length(),
        0.0,
        MAX_SPEED * 1.0001,
    )?;
    Error::within("the closing speed", -approach.velocity.z, 0.01, MAX_SPEED)?;
    Error::within("the spin", approach.spin.length(), 0.0, MAX_SPIN)?;
    Error::within(
        "the orientation's norm",
        approach.orientation.length(),
        0.9,
        1.1,
    )?;
    match *target {
        Target::Ground(ground) => {
            Error::within("the ground's friction", ground.friction, 0.0, 10.0)?;
            Error::within("the ground's give", ground.give, 0.0, 1e-4)?;
            Error::within("the ground's ridge", ground.ridge, 0.0, 1e-2)
        }
        Target::Tape(tape) => {
            Error::within("the tape's radius", tape.radius, 1e-3, 1.0)?;
            Error::within("the tape's mass", tape.mass, 0.01, 1e6)?;
            Error::within("the tape's impedance", tape.impedance, 0.0, 1e6)?;
            Error::within("the tape's friction", tape.friction, 0.0, 10.0)
        }
        Target::Strings { bed, offset, hold } => {
            if let Hold::Free { frame, spin } = hold {
                Error::within("the racket's mass", frame.mass, 0.05, 1e6)?;
                Error::within("the racket's balance", frame.balance_to_bed, -1.0, 1.0)?;
                Error::within("the racket's spin", spin.length(), 0.0, 200.0)?;
                for moment in frame.inertia.to_array() {
                    Error::within("the racket's inertia", moment, 1e-4, 1e6)?;
                }
            }
            let reach = (offset / bed.spec.half_size).length();
            Error::within(
                "the offset, as a share of the way to the frame,",
                reach,
                0.0,
                1.0,
            )
        }
    }
}
