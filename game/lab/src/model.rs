//! The finite-element model that the tuning tables describe.

use crate::Error;
use glam::{Vec2, Vec3};
use sweetspot_fem::{
    Air, Ball, BallSpec, Bed, BedSpec, FrameSpec, Ground, Hold, Rubber, Tape, Target,
};
use sweetspot_sim::Tuning;
use sweetspot_sim::tuning::{RacketTable, Surface};

/// The piece of net that is solved is this many cords wide, which waves take about 10 ms to cross.
const NET_CORDS: usize = 19;
/// Friction that no crossing overcomes.
const KNOTTED: f32 = 10.0;

/// The ball, the racket and the net, ready to meet. Threads can share one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Model {
    pub ball: Ball,
    pub strings: Bed,
    frame: FrameSpec,
    net: Bed,
    pub tape: Tape,
    pub air: Air,
}

impl Model {
    pub fn new(tuning: &Tuning) -> Result<Self, Error> {
        let blame = |table| move |cause| Error::Table { table, cause };
        let (tape, air) = (&tuning.ball.net.tape, &tuning.ball.air);
        Ok(Self {
            ball: Ball::new(&ball_spec(tuning)).map_err(blame("ball"))?,
            strings: Bed::new(&string_spec(&tuning.racket)).map_err(blame("racket"))?,
            frame: frame_spec(&tuning.racket),
            net: Bed::new(&net_spec(tuning)).map_err(blame("ball"))?,
            tape: Tape {
                radius: tape.radius,
                mass: tape.mass,
                impedance: tape.impedance,
                friction: tuning.ball.net.cords.friction,
            },
            air: Air {
                gravity: air.gravity,
                density: air.density,
                drag: air.drag,
            },
        })
    }

    /// The same ball and net with another racket.
    pub fn with_racket(&self, racket: &RacketTable) -> Result<Self, Error> {
        Ok(Self {
            strings: string_bed(racket)?,
            frame: frame_spec(racket),
            ..self.clone()
        })
    }

    /// Whether `tuning` describes the same model as `other`, so that it need not be built again.
    pub(crate) fn is_same(tuning: &Tuning, other: &Tuning) -> bool {
        tuning.ball == other.ball && tuning.racket == other.racket
    }

    /// The racket's strings with the head clamped.
    pub(crate) fn clamped(&self, offset: Vec2) -> Target<'_> {
        Target::Strings {
            bed: &self.strings,
            offset,
            hold: Hold::Clamped,
        }
    }

    /// The racket's strings in a frame that recoils, and turns at `spin` as the ball arrives.
    pub fn held(&self, offset: Vec2, spin: Vec3) -> Target<'_> {
        Target::Strings {
            bed: &self.strings,
            offset,
            hold: Hold::Free {
                frame: self.frame,
                spin,
            },
        }
    }

    /// The net's mesh.
    pub fn netting(&self) -> Target<'_> {
        Target::Strings {
            bed: &self.net,
            offset: Vec2::ZERO,
            hold: Hold::Clamped,
        }
    }
}

/// A racket's strings by themselves.
pub fn string_bed(racket: &RacketTable) -> Result<Bed, Error> {
    let table = "rackets";
    Bed::new(&string_spec(racket)).map_err(|cause| Error::Table { table, cause })
}

pub fn ground(surface: &Surface) -> Ground {
    Ground {
        friction: surface.friction,
        give: surface.give_mm_per_kn * 1e-6,
        ridge: surface.ridge_per_kn * 1e-3,
    }
}

fn ball_spec(tuning: &Tuning) -> BallSpec {
    let (ball, body) = (&tuning.ball, &tuning.ball.body);
    BallSpec {
        mass: ball.mass,
        core_radius: ball.radius() * body.core,
        wall: body.wall,
        pressure: ball.pressure,
        rubber: Rubber {
            modulus: body.modulus,
            poisson: body.poisson,
            viscous_time: body.viscous_time,
            relaxation_time: body.relaxation_time,
            hysteresis: body.hysteresis,
            yield_strain: body.yield_strain,
        },
        felt: body.felt,
        felt_modulus: body.felt_modulus,
    }
}

fn frame_spec(racket: &RacketTable) -> FrameSpec {
    let (swing, twist) = (racket.frame.swing_inertia, racket.frame.twist_inertia);
    FrameSpec {
        mass: racket.frame.mass,
        balance_to_bed: racket.frame.balance_to_strings,
        // A racket is nearly flat, so its third moment is the sum of the other two.
        inertia: Vec3::new(swing, twist, swing + twist),
    }
}

fn string_spec(racket: &RacketTable) -> BedSpec {
    let strings = &racket.strings;
    BedSpec {
        strings: [strings.mains, strings.crosses].map(|count| count as usize),
        spacing: strings.spacing.into(),
        half_size: Vec2::from(racket.frame.head) / 2.0,
        tension: racket.tension,
        stretch_stiffness: strings.stretch_stiffness,
        linear_density: strings.density,
        damping: strings.damping,
        friction: strings.friction,
        crossing_friction: strings.crossing_friction,
    }
}

fn net_spec(tuning: &Tuning) -> BedSpec {
    let cords = &tuning.ball.net.cords;
    BedSpec {
        strings: [NET_CORDS; 2],
        spacing: Vec2::splat(cords.spacing),
        half_size: Vec2::splat(cords.spacing * (NET_CORDS + 1) as f32 / 2.0),
        tension: cords.tension,
        stretch_stiffness: cords.stretch_stiffness,
        linear_density: cords.density,
        damping: cords.damping,
        friction: cords.friction,
        crossing_friction: KNOTTED,
    }
}
