//! The ball at rest: meshed, inflated and ready to be thrown at something.

use crate::Error;
use crate::body::Body;
use crate::element::Wall;
use crate::lanes::{Backend, LANES};
use crate::mesh::{Mesh, Octant};
use crate::spec::{BallSpec, Resolution};
use glam::Vec3;

/// The time step over the time that the fastest wave takes to cross the thinnest element.
const COURANT: f32 = 0.7;
/// With a shorter step one contact would take seconds to solve.
const LEAST_STEP: f32 = 0.5e-6;
const ATMOSPHERE: f32 = 101_325.0;
/// Air's ratio of specific heats: an impact is too quick for heat to flow.
pub(crate) const ADIABATIC: f32 = 1.4;

/// What the solver needs of each node of the octant.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lump {
    pub mass: f32,
    /// The mass that counts once in a sum over all lanes.
    pub mass_share: f32,
    /// The change in velocity that one newton makes in one step.
    pub kick: f32,
    /// The force that squashes this node's felt flat; zero beneath the surface.
    pub felt_force: f32,
    pub mirrors: usize,
}

/// An inflated ball. It is never changed by a contact, so threads can share one.
#[derive(Clone, Debug)]
pub struct Ball {
    pub(crate) spec: BallSpec,
    pub(crate) backend: Backend,
    pub(crate) octant: Octant,
    pub(crate) wall: Wall,
    pub(crate) lumps: Vec<Lump>,
    pub(crate) step: f32,
    pub(crate) step_scale: f32,
    pub(crate) inflated: Body,
    cavity: f32,
    mesh: Mesh,
}

impl Ball {
    /// Meshes and inflates a ball at the default resolution.
    pub fn new(spec: &BallSpec) -> Result<Self, Error> {
        Self::with_resolution(spec, Resolution::default())
    }

    /// Meshes and inflates a ball.
    pub fn with_resolution(spec: &BallSpec, resolution: Resolution) -> Result<Self, Error> {
        check(spec, resolution)?;
        let (divisions, layers) = (resolution.divisions, resolution.layers);
        let octant = Octant::new(spec.core_radius, spec.wall, divisions, layers);
        let volume: f32 = (octant.owners().map(|(row, _)| octant.nodes[row].volume)).sum();
        let density = spec.mass / volume;
        let wave = octant.least_altitude() * (density / spec.rubber.wave_modulus()).sqrt();
        let skin = density * spec.wall / (2 * layers) as f32;
        let felt = (skin * spec.felt / (2.0 * spec.felt_modulus)).sqrt();
        let step = COURANT * wave.min(felt);
        if step < LEAST_STEP {
            return Err(Error::TooStiff("the ball's wall or felt"));
        }
        let step = step * resolution.step_scale;
        let lumps = (octant.nodes.iter())
            .map(|node| Lump {
                mass: node.volume * density,
                mass_share: node.volume * density * node.share(),
                kick: step / (node.volume * density),
                felt_force: node.area * spec.felt_modulus,
                mirrors: node.mirrors,
            })
            .collect();
        let wall = Wall::new(&octant, &spec.rubber);
        let mut ball = Self {
            spec: spec.clone(),
            backend: Backend::fastest(),
            inflated: Body::moulded(&octant, &wall, step),
            mesh: octant.whole(),
            cavity: 0.0,
            octant,
            wall,
            lumps,
            step,
            step_scale: resolution.step_scale,
        };
        ball.inflate()?;
        Ok(ball)
    }

    /// Lets the wall settle under the pressure, slowly enough for its losses to be forgotten.
    fn inflate(&mut self) -> Result<(), Error> {
        let spec = &self.spec;
        let stiffness = spec.rubber.modulus * spec.wall / spec.mass;
        let breathing = (8.0 * std::f32::consts::PI * stiffness).sqrt();
        let mut body = self.inflated.clone();
        for _ in 0..(60.0 / (breathing * self.step)) as usize {
            body.forget(self);
            self.cavity = body.kick(self, |_| self.spec.pressure);
            body.slow(1.0 / (1.0 + breathing * self.step));
            body.drift(self);
        }
        body.slow(0.0);
        body.forget(self);
        self.inflated = body;
        let growth = (self.diameter() / 2.0 - self.spec.felt) / self.spec.core_radius;
        if (0.9..1.25).contains(&growth) {
            Ok(())
        } else {
            Err(Error::Bursts)
        }
    }

    /// The same ball, solved with other instructions. The results are the same to the bit.
    #[must_use]
    pub fn on(mut self, backend: Backend) -> Self {
        self.backend = backend;
        self
    }

    /// Gauge pressure when the cavity has this volume.
    pub(crate) fn pressure(&self, volume: f32, exponent: f32) -> f32 {
        let compression = self.cavity / volume.max(0.05 * self.cavity);
        (self.spec.pressure + ATMOSPHERE) * libm::powf(compression, exponent) - ATMOSPHERE
    }

    /// What the ball is made of.
    pub fn spec(&self) -> &BallSpec {
        &self.spec
    }

    /// The mesh as moulded.
    pub fn mesh(&self) -> &Mesh {
        &self.mesh
    }

    /// The mesh's nodes once inflated.
    pub fn nodes(&self) -> Vec<Vec3> {
        self.inflated.nodes(self)
    }

    /// The time step, in seconds. On strings, which crush the ball less, it may be longer.
    pub fn step(&self) -> f32 {
        self.step
    }

    /// Runs the element kernel and nothing else this many times, for benchmarks.
    pub fn exercise_elements(&self, steps: usize) {
        let mut body = self.inflated.clone();
        (0..steps).for_each(|_| body.stress(self));
        std::hint::black_box(body);
    }

    /// The sum of the nodes' masses.
    pub fn mass(&self) -> f32 {
        self.lumps.iter().map(|lump| lump.mass_share).sum::<f32>() * LANES as f32
    }

    /// The mean diameter once inflated, over the felt.
    pub fn diameter(&self) -> f32 {
        let outer = self.mesh.surface.len() / 2 + 2;
        let radii = self.nodes().into_iter().take(outer).map(Vec3::length);
        2.0 * (radii.sum::<f32>() / outer as f32 + self.spec.felt)
    }

    /// The moment of inertia once inflated, averaged over all axes.
    pub fn inertia(&self) -> f32 {
        let masses = self.octant.owners().map(|(row, _)| self.lumps[row].mass);
        let moments = (masses.zip(self.nodes())).map(|(mass, node)| mass * node.length_squared());
        moments.sum::<f32>() * 2.0 / 3.0
    }
}

fn check(spec: &BallSpec, resolution: Resolution) -> Result<(), Error> {
    let rubber = &spec.rubber;
    Error::within("the ball's mass", spec.mass, 1e-3, 10.0)?;
    Error::within("the core's radius", spec.core_radius, 1e-3, 1.0)?;
    Error::within("the wall", spec.wall, 1e-4, spec.core_radius / 2.0)?;
    Error::within("the pressure", spec.pressure, 0.0, 1e7)?;
    Error::within("the felt", spec.felt, 1e-4, 0.1)?;
    Error::within("the felt's modulus", spec.felt_modulus, 1e3, 1e9)?;
    Error::within("the rubber's modulus", rubber.modulus, 1e4, 1e10)?;
    Error::within("Poisson's ratio", rubber.poisson, 0.0, 0.49)?;
    Error::within("the viscous time", rubber.viscous_time, 0.0, 1.0)?;
    Error::within("the relaxation time", rubber.relaxation_time, 1e-6, 1.0)?;
    Error::within("the hysteresis", rubber.hysteresis, 0.0, 100.0)?;
    Error::within("the yield strain", rubber.yield_strain, 1e-6, 10.0)?;
    Error::within("the divisions", resolution.divisions as f32, 2.0, 32.0)?;
    Error::within("the layers", resolution.layers as f32, 1.0, 4.0)?;
    Error::within("the step's scale", resolution.step_scale, 0.01, 1.0)
}
