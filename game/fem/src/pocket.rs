//! Contact between the ball's outer nodes and the surface that a bed's crossings span.
//!
//! A crossing is far lighter than the felt is stiff and sticky, so the felt's damping and friction
//! are implicit. Each node's impulse is linear in what the strings beneath it gain in speed. That
//! share is lumped on the crossings as extra mass while they take their step, and then handed back.

use crate::ball::Ball;
use crate::bed::{Bed, Strings};
use crate::body::Body;
use crate::lanes::{LANES, Lanes, Row, Row3, dispatch, lane_of, set_lane};
use crate::slide::{Drag, Slide};
use crate::vector::Vector;
use glam::{Mat3, Vec2, Vec3};

/// Felt pushes back harder by this share for each m/s at which it is being squashed, up to double.
const FELT_DAMPING: f32 = 0.2;
/// For each set of mirror planes, the lanes that hold a node's first copy.
const OWNERS: [u8; 8] = [0xff, 0x55, 0x33, 0x11, 0x0f, 0x05, 0x03, 0x01];

/// Where the bed is in contact space, and how it moves.
pub(crate) struct Space {
    pub axes: Mat3,
    /// The point of the bed's space that is at `position` and moves at `velocity`.
    pub pivot: Vec3,
    pub position: Vec3,
    pub velocity: Vec3,
    /// In the bed's space.
    pub spin: Vec3,
}

/// Eight nodes of the ball that are low enough to touch.
#[derive(Clone, Default)]
struct Batch {
    /// Each node's row times [`LANES`], plus its lane.
    nodes: [u32; LANES],
    position: Row3,
    velocity: Row3,
    mass: Row,
    felt_force: Row,

    /// Bit `i` is set if node `i` does touch. The rest is in the bed's space.
    touching: u8,
    /// From the frame's pivot.
    arm: Row3,
    /// The first corner of the cell beneath, and the weights of its four.
    cells: [u32; LANES],
    weights: [Row; 4],
    normal: Row3,
    /// The strings' upward speed before the step.
    rising: Row,
    /// Friction's impulse for each m/s of slip.
    grip: Row,
    /// The impulse if the strings keep their speed, and what each m/s that they gain adds to it.
    impulse: Row3,
    follow: Row3,
}

pub(crate) struct Pocket {
    pub strings: Strings,
    pub slide: Slide,
    batches: Vec<Batch>,
}

impl Pocket {
    pub fn new(ball: &Ball, bed: &Bed) -> Self {
        Self {
            strings: Strings::new(bed),
            slide: Slide::new(&bed.spec),
            batches: vec![Batch::default(); ball.octant.shell + 1],
        }
    }

    /// Steps the strings, and corrects the ball's velocities between its kick and its drift.
    /// Returns the impulse on the ball and its moment about the pivot, in the bed's space.
    pub fn meet(&mut self, ball: &Ball, body: &mut Body, bed: &Bed, space: &Space) -> (Vec3, Vec3) {
        let pocket = self;
        dispatch!(
            ball.backend,
            meet(pocket: &mut Pocket, ball: &Ball, body: &mut Body, bed: &Bed, space: &Space) -> (Vec3, Vec3)
        )
    }
}

#[inline(always)]
fn meet<L: Lanes>(
    pocket: &mut Pocket,
    ball: &Ball,
    body: &mut Body,
    bed: &Bed,
    space: &Space,
) -> (Vec3, Vec3) {
    let (strings, step, zero) = (
        &mut pocket.strings,
        body.step,
        Vector::<L>::splat(Vec3::ZERO),
    );
    let ceiling = strings.crest + ball.spec.felt;
    let count = collect_low::<L>(&mut pocket.batches, ball, body, space, ceiling);
    let batches = &mut pocket.batches[..count];

    let (mut dragging, mut grip, mut load) = (zero, zero.x, zero.x);
    let touch = Touch {
        bed,
        space,
        strings,
        sliding: pocket.slide.velocity,
        felt: ball.spec.felt,
        step,
    };
    for batch in batches.iter_mut() {
        if let Some((friction, push)) = touch.press::<L>(batch) {
            (dragging, grip, load) = (
                dragging + friction,
                grip + L::load(&batch.grip),
                load + push,
            );
        }
    }
    let drag = Drag {
        impulse: Vec2::new(dragging.x.sum(), dragging.y.sum()),
        grip: grip.sum(),
        load: load.sum(),
    };
    let gained = pocket.slide.advance(&drag, strings.tension, step);
    for batch in batches.iter_mut().filter(|batch| batch.touching != 0) {
        batch.lean_on::<L>(strings, bed.stride, gained);
    }
    strings.advance(bed, ball.backend, step, bed.spec.damping);

    let (mut total, mut moment) = (zero, zero);
    for batch in batches.iter().filter(|batch| batch.touching != 0) {
        let [a, b, c, d] = &batch.weights;
        let weights = [L::load(a), L::load(b), L::load(c), L::load(d)];
        let rising = blend(
            corners(&strings.velocity, &batch.cells, bed.stride),
            weights,
        );
        let gained = rising - L::load(&batch.rising);
        let impulse = Vector::load(&batch.impulse) + Vector::load(&batch.follow) * gained;
        total = total + impulse;
        moment = moment + Vector::load(&batch.arm).cross(impulse);
        let change = impulse.turned(&space.axes) * (L::splat(1.0) / L::load(&batch.mass));
        let mut velocity = Row3::default();
        (Vector::load(&batch.velocity) + change).store(&mut velocity);
        for slot in set_bits(batch.touching) {
            let node = batch.nodes[slot] as usize;
            let (row, mirrors) = (node / LANES, ball.lumps[node / LANES].mirrors);
            let (velocities, velocity) = (&mut body.velocities[row], lane_of(&velocity, slot));
            let mut copy = mirrors;
            while copy != 0 {
                set_lane(velocities, (node | copy) % LANES, velocity);
                copy = (copy - 1) & mirrors;
            }
            set_lane(velocities, node % LANES, velocity);
        }
    }
    (total.sum(), moment.sum())
}

/// Packs the outer nodes that are under `ceiling` into batches, and returns how many they fill.
#[inline(always)]
fn collect_low<L: Lanes>(
    batches: &mut [Batch],
    ball: &Ball,
    body: &Body,
    space: &Space,
    ceiling: f32,
) -> usize {
    let up = space.axes.z_axis;
    let (ceiling, mut count) = (L::splat(space.position.dot(up) + ceiling), 0);
    let outer = body.positions[..ball.octant.shell].iter();
    for (row, ((position, velocity), lump)) in
        (outer.zip(&body.velocities).zip(&ball.lumps)).enumerate()
    {
        let height = Vector::<L>::load(position).dot(Vector::splat(up));
        for lane in set_bits(height.below(ceiling) & OWNERS[lump.mirrors % LANES]) {
            let (batch, slot) = (&mut batches[count / LANES], count % LANES);
            batch.nodes[slot] = (row * LANES + lane) as u32;
            set_lane(&mut batch.position, slot, lane_of(position, lane));
            set_lane(&mut batch.velocity, slot, lane_of(velocity, lane));
            (batch.mass.0[slot], batch.felt_force.0[slot]) = (lump.mass, lump.felt_force);
            count += 1;
        }
    }
    let last = &mut batches[count / LANES];
    for slot in count % LANES..LANES {
        set_lane(&mut last.position, slot, space.position + up);
        last.mass.0[slot] = 1.0;
    }
    count.div_ceil(LANES)
}

/// What the ball's nodes meet in this step.
struct Touch<'a> {
    bed: &'a Bed,
    space: &'a Space,
    strings: &'a Strings,
    sliding: Vec2,
    felt: f32,
    step: f32,
}

impl Touch<'_> {
    /// Works out a batch's impulses as if the strings kept their speed. If any node touches,
    /// returns friction's impulses on the strings, and the normal ones.
    #[inline(always)]
    fn press<L: Lanes>(&self, batch: &mut Batch) -> Option<(Vector<L>, L)> {
        let (bed, space, zero, one) = (self.bed, self.space, L::splat(0.0), L::splat(1.0));
        let (to_bed, middle) = (space.axes.transpose(), bed.middle());
        let arm =
            (Vector::<L>::load(&batch.position) - Vector::splat(space.position)).turned(&to_bed);
        let (per_metre, last) = (bed.spec.spacing.recip(), middle * 2.0 - 1e-3);
        let first = middle + space.pivot.truncate() * per_metre;
        let x = (arm.x * L::splat(per_metre.x) + L::splat(first.x))
            .max(zero)
            .min(L::splat(last.x));
        let y = (arm.y * L::splat(per_metre.y) + L::splat(first.y))
            .max(zero)
            .min(L::splat(last.y));
        let (column, row) = (x.whole(), y.whole());
        let (x, y) = (x - column, y - row);
        batch.cells = (row * L::splat(bed.stride as f32) + column).places();
        let weights = [(one - x) * (one - y), x * (one - y), (one - x) * y, x * y];
        let [a, b, c, d] = corners::<L>(&self.strings.height, &batch.cells, bed.stride);
        let depth = L::splat(self.felt) - (arm.z - blend([a, b, c, d], weights));
        batch.touching = zero.below(depth);
        if batch.touching == 0 {
            return None;
        }

        let twist = (b - a) + (c - d);
        let fall_x = (a - b + y * twist) * L::splat(per_metre.x);
        let fall_y = (a - c + x * twist) * L::splat(per_metre.y);
        let level = one / (one + fall_x * fall_x + fall_y * fall_y).sqrt();
        let normal = Vector::new(fall_x * level, fall_y * level, level);
        let rising = blend(
            corners(&self.strings.velocity, &batch.cells, bed.stride),
            weights,
        );
        let velocity =
            (Vector::load(&batch.velocity) - Vector::splat(space.velocity)).turned(&to_bed);
        let mut relative = velocity - Vector::splat(space.spin).cross(arm);
        relative.z = relative.z - rising;
        let parting = relative.dot(normal);

        // The felt's parabola, continued along its tangent once the felt is flat.
        let squashed = depth.max(zero) * level * L::splat(1.0 / self.felt);
        let (flat, mass) = (squashed.min(one), L::load(&batch.mass));
        let tangent = L::load(&batch.felt_force) * flat * L::splat(self.step);
        let spring = tangent * (squashed + squashed - flat);
        let expected = parting + spring / mass;
        let speed = expected
            .max(zero - expected)
            .max(L::splat(1.0 / FELT_DAMPING));
        // Half of the spring's own change over the step is implicit too.
        let damping = spring / speed + tangent * L::splat(self.step / self.felt);
        let share = mass / (mass + damping);
        let push = ((spring - damping * parting) * share).max(zero);

        let slip = (relative - Vector::splat(self.sliding.extend(0.0))).along(normal);
        let speed = slip.dot(slip).max(L::splat(1e-12)).sqrt();
        let grip = (push * L::splat(bed.spec.friction) / speed).min(mass);
        let mut follow = normal * (level * (damping * share - grip));
        follow.z = follow.z + grip;

        arm.store(&mut batch.arm);
        normal.store(&mut batch.normal);
        follow.store(&mut batch.follow);
        (normal * push - slip * grip).store(&mut batch.impulse);
        batch.weights = [
            weights[0].row(),
            weights[1].row(),
            weights[2].row(),
            weights[3].row(),
        ];
        (batch.rising, batch.grip) = (rising.row(), grip.row());
        Some((slip * grip, push))
    }
}

impl Batch {
    /// Loads the crossings, now that the strings are known to have `gained` this speed sideways.
    #[inline(always)]
    fn lean_on<L: Lanes>(&mut self, strings: &mut Strings, stride: usize, gained: Vec2) {
        let eased = Vector::<L>::splat(gained.extend(0.0)).along(Vector::load(&self.normal));
        let impulse = Vector::load(&self.impulse) + eased * L::load(&self.grip);
        impulse.store(&mut self.impulse);
        for (weight, corner) in self.weights.iter().zip([0, 1, stride, stride + 1]) {
            let weight = L::load(weight);
            let pressed = (impulse.z * weight).row();
            let laden = (L::load(&self.follow[2]) * weight).row();
            for (slot, &cell) in self.cells.iter().enumerate() {
                strings.pressed[cell as usize + corner] += pressed.0[slot];
                strings.laden[cell as usize + corner] += laden.0[slot];
            }
        }
    }
}

#[inline(always)]
fn corners<L: Lanes>(values: &[f32], cells: &[u32; LANES], stride: usize) -> [L; 4] {
    let ((a, b), (c, d)) = (L::pairs(values, cells), L::pairs(&values[stride..], cells));
    [a, b, c, d]
}

#[inline(always)]
fn blend<L: Lanes>([a, b, c, d]: [L; 4], weights: [L; 4]) -> L {
    (a * weights[0] + b * weights[1]) + (c * weights[2] + d * weights[3])
}

#[inline(always)]
fn set_bits(mut bits: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize % LANES)?;
        bits &= bits - 1;
        Some(lowest)
    })
}
