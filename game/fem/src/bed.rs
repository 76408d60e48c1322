//! A bed of strings: bars under tension on a grid, pinned on an ellipse.
//!
//! A wave runs along a string six times as fast as across it, and strings slide through their
//! crossings, so each has one tension from end to end, which follows from its whole length. That
//! leaves a crossing only its height, and lets the bed take steps as long as the ball's.
//!
//! The grid has a pinned border and is stored row after row, so the bars of one direction are a
//! difference of two shifted slices. A pinned node stands for wherever its string meets the frame;
//! only the bar's rest length knows where that is.

use crate::Error;
use crate::lanes::{Backend, LANES, Lanes, dispatch};
use crate::spec::BedSpec;
use glam::{Vec2, Vec3};

/// A crossing nearer to the frame than this is left out.
const SHORTEST_BAR: f32 = 0.005;
/// The share of the longest stable step that is taken, leaving room for the tension to rise.
const COURANT: f32 = 0.8;
const LEAST_STEP: f32 = 0.2e-6;
const PROBE_RADIUS: f32 = 0.02;
const PROBE_FORCE: f32 = 100.0;

/// The strings that run along one axis.
#[derive(Clone, Debug)]
struct Bars {
    /// Of the bar from each node to its next neighbour. Where there is none, both ends are pinned.
    length: Vec<f32>,
    /// For each string, the tension that a metre of stretch adds.
    stiffness: Vec<f32>,
}

/// A strung bed at rest in the plane z = 0. Threads can share one.
#[derive(Clone, Debug)]
pub struct Bed {
    pub(crate) spec: BedSpec,
    columns: usize,
    rows: usize,
    /// From one row of nodes to the next in memory: a whole number of lanes.
    pub(crate) stride: usize,
    mass: Vec<f32>,
    /// One where the node is free, and zero where it is pinned.
    free: Vec<f32>,
    /// The squared frequency of the fastest wave, for each newton of tension.
    quickness: f32,
    bars: [Bars; 2],
}

/// A bed in motion.
pub(crate) struct Strings {
    pub height: Vec<f32>,
    pub velocity: Vec<f32>,
    /// The impulse with which the ball presses each node down in this step; zero between steps.
    pub pressed: Vec<f32>,
    /// The mass that the ball's felt makes each node drag along; zero between steps.
    pub laden: Vec<f32>,
    /// The greatest tension in any main and in any cross, and the greatest height of any node.
    pub tension: Vec2,
    pub crest: f32,
    /// Each bar's rise over its length.
    slopes: [Vec<f32>; 2],
    tensions: [Vec<f32>; 2],
}

impl Bed {
    /// Strings a bed.
    pub fn new(spec: &BedSpec) -> Result<Self, Error> {
        check(spec)?;
        let [columns, rows] = spec.strings.map(|count| count + 2);
        let stride = spec.strings[0].next_multiple_of(LANES) + LANES;
        let size = stride * rows + LANES;
        let no_bars = |strings| Bars {
            length: vec![1.0; size],
            stiffness: vec![0.0; strings],
        };
        let cell_mass = spec.spacing.element_sum() * spec.linear_density;
        let mut bed = Self {
            spec: spec.clone(),
            columns,
            rows,
            stride,
            mass: vec![1.0; size],
            free: vec![0.0; size],
            quickness: 4.0 * spec.spacing.recip().element_sum() / cell_mass,
            bars: [no_bars(rows), no_bars(stride)],
        };
        for node in 0..stride * rows {
            if bed.is_free(node) {
                bed.tie(node);
            }
        }
        if bed.longest_step(spec.tension) < LEAST_STEP {
            return Err(Error::TooStiff("the strings"));
        }
        Ok(bed)
    }

    fn tie(&mut self, node: usize) {
        let (mut length, mut stiffness) = (0.0, 0.0);
        let reach = self.reach(self.rest(node));
        for (axis, stride, string) in [
            (0, 1, node / self.stride),
            (1, self.stride, node % self.stride),
        ] {
            self.bars[axis].stiffness[string] = self.spec.stretch_stiffness / (2.0 * reach[axis]);
            for other in [node - stride, node + stride] {
                let span = (self.anchor(other, axis, node) - self.rest(node)).length();
                self.bars[axis].length[node.min(other)] = span;
                stiffness += if self.is_free(other) { 2.0 } else { 1.0 } / span;
                length += span / 2.0;
            }
        }
        // A node by the frame hardly moves. It is made heavier, lest its short bar set the step.
        self.mass[node] = (length * self.spec.linear_density).max(stiffness / self.quickness);
        self.free[node] = 1.0;
    }

    /// The longest step that is safe while no string is tighter than `tension`.
    pub(crate) fn longest_step(&self, tension: f32) -> f32 {
        COURANT * 2.0 / (self.quickness * tension).sqrt()
    }

    fn rest(&self, node: usize) -> Vec2 {
        let place = Vec2::new((node % self.stride) as f32, (node / self.stride) as f32);
        (place - self.middle()) * self.spec.spacing
    }

    pub(crate) fn middle(&self) -> Vec2 {
        Vec2::new(self.columns as f32 - 1.0, self.rows as f32 - 1.0) / 2.0
    }

    /// How far from the middle the strings through a point reach, along x and along y.
    fn reach(&self, point: Vec2) -> Vec2 {
        let unit = point / self.spec.half_size;
        let left = (Vec2::ONE - unit * unit).max(Vec2::ZERO);
        Vec2::new(left.y.sqrt(), left.x.sqrt()) * self.spec.half_size
    }

    fn is_free(&self, node: usize) -> bool {
        let (column, row, point) = (node % self.stride, node / self.stride, self.rest(node));
        (1..self.columns - 1).contains(&column)
            && (1..self.rows - 1).contains(&row)
            && (self.reach(point) - point.abs()).min_element() >= SHORTEST_BAR
    }

    /// Where the bar along `axis` from the free node `from` to `node` ends.
    fn anchor(&self, node: usize, axis: usize, from: usize) -> Vec2 {
        let mut point = self.rest(node);
        if !self.is_free(node) {
            point[axis] = self.reach(point)[axis] * if node > from { 1.0 } else { -1.0 };
        }
        point
    }

    /// What the bed is made of.
    pub fn spec(&self) -> &BedSpec {
        &self.spec
    }

    /// Each string from frame to frame, mains first: the points' rest positions, and their places
    /// in [`Frame::strings`](crate::Frame::strings).
    pub fn strings(&self) -> Vec<Vec<(Vec2, usize)>> {
        let mains = (0..self.columns).map(|column| (1, column, self.stride, self.rows));
        let crosses = (0..self.rows).map(|row| (0, row * self.stride, 1, self.columns));
        let string = |(axis, start, stride, count): (usize, usize, usize, usize)| {
            let nodes = (0..count).map(|along| start + along * stride);
            let mut free = nodes.filter(|&node| self.is_free(node));
            let first = free.next()?;
            let last = free.next_back().unwrap_or(first);
            let nodes = (first - stride..=last + stride).step_by(stride);
            let place = |node| node / self.stride * self.columns + node % self.stride;
            let point = |node| (self.anchor(node, axis, first), place(node));
            Some(nodes.map(point).collect())
        };
        mains.chain(crosses).filter_map(string).collect()
    }

    /// Force over deflection, in N/m, when a 40 mm disc presses on the middle with 100 N.
    pub fn stiffness(&self) -> f32 {
        let free = || (0..self.stride * self.rows).filter(|&node| self.is_free(node));
        let nearest = (free().map(|node| self.rest(node).length())).fold(f32::MAX, f32::min);
        let pressed: Vec<usize> = free()
            .filter(|&node| self.rest(node).length() <= PROBE_RADIUS.max(nearest))
            .collect();
        let mass: f32 = pressed.iter().map(|&node| self.mass[node]).sum();
        let mut strings = Strings::new(self);
        let wave_speed = (self.spec.tension / (2.0 * self.spec.linear_density)).sqrt();
        let slowest_mode = 2.4 * wave_speed / self.spec.half_size.max_element();
        // The disc's load alone can never make a string tighter than this.
        let stretched = libm::cbrtf(self.spec.stretch_stiffness * PROBE_FORCE * PROBE_FORCE);
        let step = self.longest_step(self.spec.tension + stretched);
        for _ in 0..(20.0 / (slowest_mode * step)) as usize {
            strings.advance(self, Backend::fastest(), step, 2.0 * slowest_mode);
            let momentum = |&node: &usize| strings.velocity[node] * self.mass[node];
            let speed = (pressed.iter().map(momentum).sum::<f32>() + PROBE_FORCE * step) / mass;
            for &node in &pressed {
                strings.height[node] += (speed - strings.velocity[node]) * step;
                strings.velocity[node] = speed;
            }
        }
        PROBE_FORCE / strings.height[pressed[0]]
    }
}

impl Strings {
    pub fn new(bed: &Bed) -> Self {
        let zeros = || vec![0.0; bed.mass.len()];
        Self {
            height: zeros(),
            velocity: zeros(),
            pressed: zeros(),
            laden: zeros(),
            tension: Vec2::splat(bed.spec.tension),
            crest: 0.0,
            slopes: [zeros(), zeros()],
            tensions: [vec![0.0; bed.rows], vec![0.0; bed.stride]],
        }
    }

    /// One whole step, under the strings' own pull and the ball's load.
    pub fn advance(&mut self, bed: &Bed, backend: Backend, step: f32, damping: f32) {
        let (strings, kept) = (self, 1.0 / (1.0 + damping * step));
        dispatch!(backend, advance(strings: &mut Strings, bed: &Bed, step: f32, kept: f32));
    }

    /// How far the lowest node has sunk.
    pub fn depth(&self) -> f32 {
        let mut lowest = [0.0; LANES];
        for heights in self.height.chunks_exact(LANES) {
            for (lowest, &height) in lowest.iter_mut().zip(heights) {
                *lowest = if height < *lowest { height } else { *lowest };
            }
        }
        -lowest.into_iter().fold(0.0, f32::min)
    }

    /// In the order of [`Bed::strings`].
    pub fn displacements(&self, bed: &Bed) -> Vec<Vec3> {
        let rows = self.height.chunks_exact(bed.stride);
        let heights = rows.flat_map(|row| &row[..bed.columns]);
        heights.map(|&height| Vec3::Z * height).collect()
    }
}

/// Stores the slopes of the bars from `at` to `at + next`, and returns how far they have stretched.
#[inline(always)]
fn stretch<L: Lanes>(height: &[f32], bars: &Bars, slopes: &mut [f32], at: usize, next: usize) -> L {
    let rest = L::read(&bars.length, at);
    let rise = L::read(height, at + next) - L::read(height, at);
    let length = (rest * rest + rise * rise).sqrt();
    (rise / length).write(slopes, at);
    length - rest
}

#[inline(always)]
fn advance<L: Lanes>(strings: &mut Strings, bed: &Bed, step: f32, kept: f32) {
    let (stride, mains, zero) = (bed.stride, bed.spec.strings[0], L::splat(0.0));
    let (height, velocity) = (&mut strings.height[..], &mut strings.velocity[..]);
    let (pressed, laden) = (&mut strings.pressed[..], &mut strings.laden[..]);
    let [along_x, along_y] = strings.slopes.each_mut().map(Vec::as_mut_slice);
    let [of_crosses, of_mains] = strings.tensions.each_mut().map(Vec::as_mut_slice);

    let (mut tightest, mut tightest_cross) = (zero, 0.0f32);
    #[allow(clippy::needless_range_loop, reason = "the row also indexes the bed")]
    for row in 1..bed.rows - 1 {
        let mut stretched = zero;
        for at in (row * stride..=row * stride + mains).step_by(LANES) {
            stretched = stretched + stretch(height, &bed.bars[0], along_x, at, 1);
        }
        of_crosses[row] = bed.spec.tension + bed.bars[0].stiffness[row] * stretched.sum();
        tightest_cross = tightest_cross.max(of_crosses[row]);
    }
    for column in (1..=mains).step_by(LANES) {
        let mut stretched = zero;
        for row in 0..bed.rows - 1 {
            let at = row * stride + column;
            stretched = stretched + stretch(height, &bed.bars[1], along_y, at, stride);
        }
        let added = L::read(&bed.bars[1].stiffness, column) * stretched;
        let tension = L::splat(bed.spec.tension) + added;
        tension.write(of_mains, column);
        tightest = tightest.max(tension);
    }

    let (step, mut crest) = (L::splat(step), zero);
    for column in (1..=mains).step_by(LANES) {
        let of_mains = L::read(of_mains, column);
        for (row, &of_cross) in of_crosses[..bed.rows - 1].iter().enumerate().skip(1) {
            let at = row * stride + column;
            let force = (L::read(along_x, at) - L::read(along_x, at - 1)) * L::splat(of_cross)
                + (L::read(along_y, at) - L::read(along_y, at - stride)) * of_mains;
            let (mass, before) = (L::read(&bed.mass, at), L::read(velocity, at));
            let damped = before * mass * L::splat(1.0 - kept);
            let impulse = (force * step - L::read(pressed, at) - damped) * L::read(&bed.free, at);
            let after = before + impulse / (mass + L::read(laden, at));
            let risen = L::read(height, at) + after * step;
            after.write(velocity, at);
            risen.write(height, at);
            zero.write(pressed, at);
            zero.write(laden, at);
            crest = crest.max(risen);
        }
    }
    strings.tension = Vec2::new(tightest.greatest(), tightest_cross);
    strings.crest = crest.greatest();
}

fn check(spec: &BedSpec) -> Result<(), Error> {
    for axis in 0..2 {
        Error::within(
            "the number of strings",
            spec.strings[axis] as f32,
            2.0,
            64.0,
        )?;
        Error::within("the strings' spacing", spec.spacing[axis], 0.002, 0.1)?;
        let least = 2.0 * (spec.spacing[axis] + SHORTEST_BAR);
        Error::within("the bed's half size", spec.half_size[axis], least, 2.0)?;
    }
    Error::within("the tension", spec.tension, 0.1, 1e4)?;
    Error::within("the stretch stiffness", spec.stretch_stiffness, 1.0, 1e6)?;
    Error::within("the strings' density", spec.linear_density, 1e-4, 1.0)?;
    Error::within("the strings' damping", spec.damping, 0.0, 1e5)?;
    Error::within("the crossings' friction", spec.crossing_friction, 0.0, 10.0)?;
    Error::within("the strings' friction", spec.friction, 0.0, 10.0)
}
