//! The wall's stress: stable neo-Hookean rubber with a viscous and a yielding branch.
//!
//! ```text
//! C = FᵀF    J = det F
//! Q̇ = (μβ Ċ − Q) / τ                      viscous
//! Ẏ = gμ Ċ, held to ‖Y‖ ≤ yμ               yielding
//! P = F (μI + Q + Y) + ((λ + μ)(J − 1) − μ) cof F
//! ```
//!
//! There is no logarithm and no decomposition, so an inverted element simply pushes back out.
//! The kernel works on an element's edges after the shear that makes them orthogonal at rest.
//! Their rest lengths are folded into the constants, which all eight octants share.

use crate::lanes::{Array, Backend, Instructions, LANES, Real, Row, Row3};
use crate::mesh::{HANDEDNESS, Octant};
use crate::spec::Rubber;
use crate::vector::Vector;

/// The independent entries of a symmetric tensor.
const ENTRIES: [(usize, usize); 6] = [(0, 0), (1, 1), (2, 2), (0, 1), (0, 2), (1, 2)];

#[derive(Clone, Debug)]
struct Element {
    corners: [u32; 4],
    /// How much of edge 0 to take from edge 1, of 0 from 2, and of 1 from 2.
    shear: [f32; 3],
    /// From products of edges to the yielding branch's stress.
    strain_to_stress: [f32; 6],
    /// Weights under which the yielding stress has a squared norm of one at its limit.
    yield_weights: [f32; 6],
    /// The diagonal stress of μI.
    elastic: [f32; 3],
    bulk: f32,
}

/// The strains at which an element's two loss branches carry no stress.
#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    viscous: [Row; 6],
    yielding: [Row; 6],
}

/// One element's sums are a chain too long for the processor to see past, so each stage runs over
/// this many elements before the next begins.
const BATCH: usize = 7;

/// What one stage hands to the next.
#[derive(Clone, Copy)]
struct Work<R> {
    edges: [Vector<R>; 3],
    /// The strain, and later the stress.
    tensor: [R; 6],
    kept: R,
}

#[derive(Clone, Debug)]
pub(crate) struct Wall {
    elements: Vec<Element>,
    /// The viscous branch's viscosity, and the yielding branch's stiffness.
    viscosity: f32,
    yielding: f32,
    relaxation_time: f32,
    bulk_at_rest: f32,
}

/// The viscous branch over one step, by the trapezoidal rule.
#[derive(Clone, Copy)]
struct Viscous {
    /// Its stiffness over the yielding branch's.
    ratio: f32,
    /// The share of its stress that relaxes.
    relaxation: f32,
}

impl Wall {
    pub fn new(octant: &Octant, rubber: &Rubber) -> Self {
        let (lambda, mu) = rubber.lame();
        // Both branches are kept in the yielding one's units, so it may be tiny but not nothing.
        let yielding = mu * rubber.hysteresis.max(1e-6);
        let element = |&tet: &[usize; 4]| {
            let [a, b, c] = octant.edges(tet);
            let ab = b.dot(a) / a.dot(a);
            let b = b - a * ab;
            let (ac, bc) = (c.dot(a) / a.dot(a), c.dot(b) / b.dot(b));
            let lengths = [a, b, c - a * ac - b * bc].map(|edge| edge.length());
            let volume = lengths[0] * lengths[1] * lengths[2] / 6.0;
            let areas = ENTRIES.map(|(i, j)| lengths[i] * lengths[j]);
            Element {
                corners: tet.map(|corner| corner as u32),
                shear: [ab, ac, bc],
                strain_to_stress: areas.map(|area| yielding * volume / (area * area)),
                yield_weights: std::array::from_fn(|entry| {
                    let weight = areas[entry] / (volume * rubber.yield_strain * mu);
                    weight * weight * if entry < 3 { 1.0 } else { 2.0 }
                }),
                elastic: lengths.map(|length| mu * volume / (length * length)),
                bulk: (lambda + mu) / (36.0 * volume),
            }
        };
        Self {
            elements: octant.tets.iter().map(element).collect(),
            viscosity: mu * rubber.viscous_time,
            yielding,
            relaxation_time: rubber.relaxation_time,
            bulk_at_rest: (lambda + 2.0 * mu) / 6.0,
        }
    }

    /// The history of a wall that has kept this shape for so long that both branches have let go.
    pub fn relaxed(&self, positions: &[Row3]) -> Vec<History> {
        let relaxed = |element: &Element| {
            let mut history = History::default();
            let strain = element.strain(element.edges::<Array<LANES>>(positions, 0));
            for (entry, value) in strain.into_iter().enumerate() {
                value.write(&mut history.viscous[entry].0, 0);
                value.write(&mut history.yielding[entry].0, 0);
            }
            history
        };
        self.elements.iter().map(relaxed).collect()
    }

    /// Adds each octant's elastic forces to its own copies of the nodes, and steps the history.
    pub fn add_forces(
        &self,
        backend: Backend,
        step: f32,
        positions: &[Row3],
        history: &mut [History],
        forces: &mut [Row3],
    ) {
        let time = self.relaxation_time + step / 2.0;
        let viscous = Viscous {
            ratio: self.viscosity / time / self.yielding,
            relaxation: step / time,
        };
        match backend.0 {
            Instructions::Scalar => self.add::<Array<1>>(viscous, positions, history, forces),
            Instructions::Portable => self.add::<Array<4>>(viscous, positions, history, forces),
            // SAFETY: this variant exists only on a processor that has AVX2.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => unsafe {
                self.add_with_avx2(viscous, positions, history, forces)
            },
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn add_with_avx2(
        &self,
        viscous: Viscous,
        positions: &[Row3],
        history: &mut [History],
        forces: &mut [Row3],
    ) {
        self.add::<crate::lanes::Avx2>(viscous, positions, history, forces);
    }

    #[inline(always)]
    fn add<R: Real>(
        &self,
        viscous: Viscous,
        positions: &[Row3],
        history: &mut [History],
        forces: &mut [Row3],
    ) {
        let zero = R::splat(0.0);
        let mut batch = [Work {
            edges: [Vector::new(zero, zero, zero); 3],
            tensor: [zero; 6],
            kept: zero,
        }; BATCH];
        for lane in (0..LANES).step_by(R::WIDTH) {
            for (elements, history) in self.elements.chunks(BATCH).zip(history.chunks_mut(BATCH)) {
                for (element, work) in elements.iter().zip(&mut batch) {
                    let edges = element.edges::<R>(positions, lane);
                    (work.edges, work.tensor) = (edges, element.strain(edges));
                }
                for ((element, history), work) in elements.iter().zip(&*history).zip(&mut batch) {
                    work.kept = element.unyielded(&work.tensor, history, lane);
                }
                for ((element, history), work) in elements.iter().zip(history).zip(&mut batch) {
                    work.tensor = element.stress(viscous, work, history, lane);
                }
                for (element, work) in elements.iter().zip(&batch) {
                    self.spread(element, work.edges, work.tensor, forces, lane);
                }
            }
        }
    }

    #[inline(always)]
    fn spread<R: Real>(
        &self,
        element: &Element,
        [a, b, c]: [Vector<R>; 3],
        [aa, bb, cc, ab, ac, bc]: [R; 6],
        forces: &mut [Row3],
        lane: usize,
    ) {
        let face = a.cross(b);
        let at_rest = R::read(&HANDEDNESS.0, lane) * R::splat(self.bulk_at_rest);
        let pressure = face.dot(c) * R::splat(element.bulk) - at_rest;
        let pressed = c * pressure;
        let on_c = a * ac + b * bc + c * cc + face * pressure;
        let on_b = a * ab + b * bb + c * bc + pressed.cross(a) - on_c * R::splat(element.shear[2]);
        let on_a = a * aa + b * ab + c * ac + b.cross(pressed)
            - on_c * R::splat(element.shear[1])
            - on_b * R::splat(element.shear[0]);
        let [first, others @ ..] = element.corners;
        for (corner, pull) in [(others[2], on_c), (others[1], on_b), (others[0], on_a)] {
            let force = &mut forces[corner as usize];
            (Vector::read(force, lane) - pull).write(force, lane);
        }
        let force = &mut forces[first as usize];
        (Vector::read(force, lane) + (on_c + on_b + on_a)).write(force, lane);
    }
}

impl Element {
    #[inline(always)]
    fn stress<R: Real>(
        &self,
        Viscous { ratio, relaxation }: Viscous,
        work: &Work<R>,
        history: &mut History,
        lane: usize,
    ) -> [R; 6] {
        let mut stress = work.tensor;
        for (entry, stress) in stress.iter_mut().enumerate() {
            let strain = *stress;
            let slack = &mut history.yielding[entry].0;
            let yielding = (strain - R::read(slack, lane)) * work.kept;
            (strain - yielding).write(slack, lane);
            let slack = &mut history.viscous[entry].0;
            let viscous = strain - R::read(slack, lane);
            (R::read(slack, lane) + viscous * R::splat(relaxation)).write(slack, lane);
            *stress = viscous * R::splat(ratio) + yielding;
        }
        for (stress, elastic) in stress.iter_mut().zip(self.elastic) {
            *stress = *stress + R::splat(elastic);
        }
        stress
    }

    /// The share of the yielding branch's trial stress that lies within its limit.
    #[inline(always)]
    fn unyielded<R: Real>(&self, strain: &[R; 6], history: &History, lane: usize) -> R {
        let mut squares = *strain;
        for (entry, square) in squares.iter_mut().enumerate() {
            let trial = *square - R::read(&history.yielding[entry].0, lane);
            *square = trial * trial * R::splat(self.yield_weights[entry]);
        }
        let [a, b, c, d, e, f] = squares;
        let one = R::splat(1.0);
        one / ((a + b) + (c + d) + (e + f)).max(one).sqrt()
    }

    #[inline(always)]
    fn edges<R: Real>(&self, positions: &[Row3], lane: usize) -> [Vector<R>; 3] {
        let origin = Vector::read(&positions[self.corners[0] as usize], lane);
        let a = Vector::read(&positions[self.corners[1] as usize], lane) - origin;
        let b = Vector::read(&positions[self.corners[2] as usize], lane) - origin;
        let c = Vector::read(&positions[self.corners[3] as usize], lane) - origin;
        let b = b - a * R::splat(self.shear[0]);
        let c = c - a * R::splat(self.shear[1]) - b * R::splat(self.shear[2]);
        [a, b, c]
    }

    #[inline(always)]
    fn strain<R: Real>(&self, [a, b, c]: [Vector<R>; 3]) -> [R; 6] {
        let mut strain = [a.dot(a), b.dot(b), c.dot(c), a.dot(b), a.dot(c), b.dot(c)];
        for (strain, scale) in strain.iter_mut().zip(self.strain_to_stress) {
            *strain = *strain * R::splat(scale);
        }
        strain
    }
}
