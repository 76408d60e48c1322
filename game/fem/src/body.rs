//! The ball in motion, stepped by symplectic Euler: kick, meet whatever is in the way, drift.

use crate::ball::Ball;
use crate::element::{History, Wall};
use crate::lanes::{LANES, Lanes, Row3, dispatch, lane_of, set_lane};
use crate::mesh::{HANDEDNESS, Octant};
use crate::vector::Vector;
use glam::Vec3;

#[derive(Clone, Debug)]
pub(crate) struct Body {
    /// The time step.
    pub step: f32,
    pub positions: Vec<Row3>,
    pub velocities: Vec<Row3>,
    history: Vec<History>,
    /// Zero between steps.
    forces: Vec<Row3>,
    /// Six times the area vector of each inner node; zero between steps.
    inner_areas: Vec<Row3>,
}

/// The ball's motion as a whole.
pub(crate) struct Bulk {
    pub centre: Vec3,
    pub velocity: Vec3,
    pub angular_momentum: Vec3,
    /// Of all the nodes, so with the wall's vibration.
    pub kinetic_energy: f32,
}

impl Body {
    pub fn moulded(octant: &Octant, wall: &Wall, step: f32) -> Self {
        let zeros = vec![Row3::default(); octant.nodes.len()];
        let mut positions = zeros.clone();
        for (node, position) in octant.nodes.iter().zip(&mut positions) {
            (0..LANES).for_each(|lane| set_lane(position, lane, node.rest_in(lane)));
        }
        Self {
            step,
            history: wall.relaxed(&positions),
            positions,
            velocities: zeros.clone(),
            forces: zeros,
            inner_areas: vec![Row3::default(); octant.shell],
        }
    }

    /// Gives each node the position and velocity that `motion` makes of its position.
    pub fn place(&mut self, motion: impl Fn(Vec3) -> (Vec3, Vec3)) {
        for (position, velocity) in self.positions.iter_mut().zip(&mut self.velocities) {
            for lane in 0..LANES {
                let (new_position, new_velocity) = motion(lane_of(position, lane));
                set_lane(position, lane, new_position);
                set_lane(velocity, lane, new_velocity);
            }
        }
    }

    /// Relaxes the wall's loss branches.
    pub fn forget(&mut self, ball: &Ball) {
        self.history = ball.wall.relaxed(&self.positions);
    }

    pub fn slow(&mut self, factor: f32) {
        let rows = self.velocities.iter_mut().flatten();
        rows.flat_map(|row| &mut row.0).for_each(|v| *v *= factor);
    }

    /// The wall's forces, which the next kick takes up.
    pub fn stress(&mut self, ball: &Ball) {
        let (history, forces) = (&mut self.history, &mut self.forces);
        (ball.wall).add_forces(ball.backend, self.step, &self.positions, history, forces);
    }

    /// Accelerates the nodes by the wall and the gas, and returns the cavity's volume.
    pub fn kick(&mut self, ball: &Ball, pressure_at: impl Fn(f32) -> f32) -> f32 {
        self.stress(ball);
        let body = self;
        let volume = dispatch!(ball.backend, cavity(body: &mut Body, ball: &Ball) -> f32);
        let pressure = pressure_at(volume);
        dispatch!(ball.backend, accelerate(body: &mut Body, ball: &Ball, pressure: f32));
        volume
    }

    pub fn drift(&mut self, ball: &Ball) {
        let (step, body) = (self.step, self);
        dispatch!(ball.backend, drift(body: &mut Body, step: f32));
    }

    pub fn bulk(&self, ball: &Ball) -> Bulk {
        let body = self;
        dispatch!(ball.backend, bulk(body: &Body, ball: &Ball) -> Bulk)
    }

    /// The least and the greatest z of the outer nodes.
    pub fn span(&self, ball: &Ball) -> (f32, f32) {
        let outer = &self.positions[..ball.octant.shell];
        dispatch!(ball.backend, span(outer: &[Row3]) -> (f32, f32))
    }

    /// Positions in the order of the whole ball's mesh.
    pub fn nodes(&self, ball: &Ball) -> Vec<Vec3> {
        let mut nodes = Vec::with_capacity(self.positions.len() * LANES);
        (ball.octant.owners())
            .for_each(|(row, lane)| nodes.push(lane_of(&self.positions[row], lane)));
        nodes
    }
}

#[inline(always)]
fn cavity<L: Lanes>(body: &mut Body, ball: &Ball) -> f32 {
    let inner = &body.positions[body.positions.len() - ball.octant.shell..];
    // Measuring from a point on the ball keeps the rounding small wherever the ball is.
    let origin = Vector::<L>::splat(lane_of(&inner[0], 0));
    let mut volume = L::splat(0.0);
    for &[a, b, c] in &ball.octant.triangles {
        let corner = Vector::<L>::load(&inner[a]);
        let area = (Vector::load(&inner[b]) - corner).cross(Vector::load(&inner[c]) - corner);
        volume = volume + (corner - origin).dot(area);
        for node in [a, b, c] {
            let sum = &mut body.inner_areas[node];
            (Vector::load(sum) + area).store(sum);
        }
    }
    (volume * L::load(&HANDEDNESS)).sum() / 6.0
}

#[inline(always)]
fn accelerate<L: Lanes>(body: &mut Body, ball: &Ball, pressure: f32) {
    let zero = Vector::<L>::splat(Vec3::ZERO);
    let push = L::load(&HANDEDNESS) * L::splat(pressure / 6.0);
    for (force, area) in (body.forces.iter_mut().rev()).zip(body.inner_areas.iter_mut().rev()) {
        (Vector::load(force) + Vector::load(area) * push).store(force);
        zero.store(area);
    }
    let longer = body.step / ball.step;
    let nodes = body.velocities.iter_mut().zip(&mut body.forces);
    for ((velocity, stored), lump) in nodes.zip(&ball.lumps) {
        // Addition commutes, so the copies of a node get the same bits and never part.
        let mut force = Vector::<L>::load(stored);
        if lump.mirrors & 1 != 0 {
            force = force + force.mirrored::<0>();
        }
        if lump.mirrors & 2 != 0 {
            force = force + force.mirrored::<1>();
        }
        if lump.mirrors & 4 != 0 {
            force = force + force.mirrored::<2>();
        }
        (Vector::load(velocity) + force * L::splat(lump.kick * longer)).store(velocity);
        zero.store(stored);
    }
}

#[inline(always)]
fn drift<L: Lanes>(body: &mut Body, step: f32) {
    for (position, velocity) in body.positions.iter_mut().zip(&body.velocities) {
        (Vector::load(position) + Vector::load(velocity) * L::splat(step)).store(position);
    }
}

#[inline(always)]
fn bulk<L: Lanes>(body: &Body, ball: &Ball) -> Bulk {
    let zero = Vector::<L>::splat(Vec3::ZERO);
    let (mut moment, mut momentum, mut turning, mut energy) = (zero, zero, zero, zero.x);
    let nodes = body.positions.iter().zip(&body.velocities);
    for ((position, velocity), lump) in nodes.zip(&ball.lumps) {
        let (position, velocity) = (Vector::load(position), Vector::load(velocity));
        let mass = L::splat(lump.mass_share);
        moment = moment + position * mass;
        momentum = momentum + velocity * mass;
        turning = turning + position.cross(velocity * mass);
        energy = energy + velocity.dot(velocity * mass);
    }
    let centre = moment.sum() / ball.spec.mass;
    Bulk {
        centre,
        velocity: momentum.sum() / ball.spec.mass,
        angular_momentum: turning.sum() - centre.cross(momentum.sum()),
        kinetic_energy: energy.sum() / 2.0,
    }
}

#[inline(always)]
fn span<L: Lanes>(outer: &[Row3]) -> (f32, f32) {
    let (mut low, mut high) = (L::splat(f32::MAX), L::splat(f32::MIN));
    for [_, _, z] in outer {
        (low, high) = (low.min(L::load(z)), high.max(L::load(z)));
    }
    (
        low.row().0.into_iter().fold(f32::MAX, f32::min),
        high.row().0.into_iter().fold(f32::MIN, f32::max),
    )
}
