//! The whole net as finite elements: a grid of bars under tension, which hangs from its cable.
//!
//! The patch that squashes the ball is too small and too brief to be seen from the baseline. This
//! is the same cord in coarser bars, each of which stands for several, and the ball is one mass.
//! A node moves only along z. It is solved while it moves, and costs nothing at rest.

use glam::{Vec2, Vec3};
use sweetspot_sim::arena::{Contact, Touched};
use sweetspot_sim::court::{net_height, net_support};
use sweetspot_sim::tuning::BallTable;

use crate::look::NET_GRID;

const COLUMNS: usize = NET_GRID[0];
const ROWS: usize = NET_GRID[1];
/// The cable with its tape, in kg/m, and the most that it is tightened to, in N.
const CABLE_DENSITY: f32 = 0.25;
const TIGHTEST_CABLE: f32 = 20e3;
/// In 1/s: how air slows a node, and how knots slow it against each neighbour.
const AIR: f32 = 2.6;
const KNOTS: f32 = 10.0;
/// The share of the longest stable step that is taken.
const COURANT: f32 = 0.6;
/// It is at rest once no node has been this many metres out for this many seconds.
const STILL: (f32, f32) = (1e-3, 0.3);
/// A longer frame would show none of it.
const LONGEST_FRAME: f32 = 0.3;

/// The ball while it lies in the mesh.
struct Pocketed {
    /// The nodes that bear it, each with its share.
    nodes: [(usize, f32); 4],
    /// The sign of z in which it came.
    way: f32,
    depth: f32,
    speed: f32,
}

#[derive(Default)]
pub(super) struct Net {
    /// Row after row from the hem. Both are empty at rest.
    heights: Vec<f32>,
    speeds: Vec<f32>,
    ball: Option<Pocketed>,
    is_doubles: bool,
    still_for: f32,
}

/// What the table makes of one cell of the grid.
struct Cell {
    size: Vec2,
    /// How many cords a level bar and an upright one stand for.
    cords: Vec2,
    mass: f32,
    cable_tension: f32,
}

impl Cell {
    fn of(table: &BallTable) -> Self {
        let size = Vec2::new(2.0 * net_support(true), 1.0)
            / Vec2::new(COLUMNS as f32 - 1.0, ROWS as f32 - 1.0);
        let cords = Vec2::new(size.y, size.x) / table.net.cords.spacing;
        // Waves run off along the cable both ways.
        let cable_tension = (table.net.tape.impedance / 2.0).powi(2) / CABLE_DENSITY;
        Self {
            size,
            cords,
            mass: cords.dot(size) * table.net.cords.density,
            cable_tension: cable_tension.min(TIGHTEST_CABLE),
        }
    }

    fn mass_of(&self, node: usize) -> f32 {
        self.mass + CABLE_DENSITY * self.size.x * f32::from(node / COLUMNS == ROWS - 1)
    }

    fn longest_step(&self, table: &BallTable) -> f32 {
        let cords = &table.net.cords;
        let mesh =
            (cords.tension + cords.stretch_stiffness) * (self.cords / self.size).element_sum();
        let cable = self.cable_tension / self.size.x / self.mass_of(COLUMNS * (ROWS - 1));
        COURANT / (mesh / self.mass + cable).sqrt()
    }
}

impl Net {
    /// Takes a contact of the match's ball, unless that was with something else.
    pub fn strike(&mut self, contact: &Contact, is_doubles: bool, table: &BallTable) {
        let (at, speed) = (contact.before.position, contact.before.velocity.z);
        let top = net_height(at.x, is_doubles);
        let is_on_net = at.z.abs() < table.diameter
            && at.x.abs() < net_support(true) - table.diameter
            && at.y < top + table.diameter;
        if !is_on_net || contact.touched == Touched::Post {
            return;
        }
        self.heights.resize(COLUMNS * ROWS, 0.0);
        self.speeds.resize(COLUMNS * ROWS, 0.0);
        (self.is_doubles, self.still_for) = (is_doubles, 0.0);
        let nodes = bearing(at, top);
        if contact.normal.y > 0.0 {
            // It glances off the tape, which takes what it loses.
            let (cell, lost) = (Cell::of(table), speed - contact.after.velocity.z);
            for (node, share) in nodes {
                self.speeds[node] += share * table.mass * lost / cell.mass_of(node);
            }
            return;
        }
        self.ball = Some(Pocketed {
            nodes,
            way: speed.signum(),
            depth: 0.0,
            speed,
        });
    }

    pub fn advance(&mut self, dt: f32, table: &BallTable) {
        if self.heights.is_empty() {
            return;
        }
        if !(0.0..LONGEST_FRAME).contains(&dt) || self.still_for > STILL.1 {
            *self = Self::default();
            return;
        }
        let cell = Cell::of(table);
        let steps = (dt / cell.longest_step(table)).ceil();
        for _ in 0..steps as usize {
            self.step(&cell, table, dt / steps);
        }
        let is_still = self.heights.iter().all(|height| height.abs() < STILL.0);
        self.still_for = if is_still { self.still_for + dt } else { 0.0 };
    }

    fn step(&mut self, cell: &Cell, table: &BallTable, dt: f32) {
        let cords = &table.net.cords;
        let mut forces = [0.0; COLUMNS * ROWS];
        let mut pull = |from: usize, to: usize, axis: usize, cable: f32| {
            let slope = (self.heights[to] - self.heights[from]) / cell.size[axis];
            let length = (1.0 + slope * slope).sqrt();
            let tension = cords.tension + cords.stretch_stiffness * (length - 1.0);
            let force = (cell.cords[axis] * tension + cable) * slope / length
                + KNOTS * cell.mass * (self.speeds[to] - self.speeds[from]);
            forces[from] += force;
            forces[to] -= force;
        };
        for row in 0..ROWS {
            let cable = cell.cable_tension * f32::from(row == ROWS - 1);
            (row * COLUMNS..(row + 1) * COLUMNS - 1)
                .for_each(|node| pull(node, node + 1, 0, cable));
        }
        (0..COLUMNS * (ROWS - 1)).for_each(|node| pull(node, node + COLUMNS, 1, 0.0));
        for (node, (speed, force)) in self.speeds.iter_mut().zip(forces).enumerate() {
            *speed += (force / cell.mass_of(node) - AIR * *speed) * dt;
        }
        self.bear_ball(cell, table.mass, dt);
        let stick = ((net_support(true) - net_support(self.is_doubles)) / cell.size.x) as usize;
        for row in 0..ROWS {
            for column in [0, stick, COLUMNS - 1 - stick, COLUMNS - 1] {
                self.speeds[row * COLUMNS + column] = 0.0;
            }
        }
        // The strap is fixed to the ground.
        self.speeds[COLUMNS / 2] = 0.0;
        for (height, speed) in self.heights.iter_mut().zip(&self.speeds) {
            *height += speed * dt;
        }
    }

    /// The mesh can push the ball, but not pull it.
    fn bear_ball(&mut self, cell: &Cell, mass: f32, dt: f32) {
        let Some(ball) = &mut self.ball else { return };
        let (mut speed, mut give) = (0.0, mass.recip());
        for (node, share) in ball.nodes {
            speed += share * self.speeds[node];
            give += share * share / cell.mass_of(node);
        }
        let impulse = ((ball.speed - speed) * ball.way).max(0.0) * ball.way / give;
        for (node, share) in ball.nodes {
            self.speeds[node] += share * impulse / cell.mass_of(node);
        }
        ball.speed -= impulse / mass;
        ball.depth += ball.speed * dt;
        self.ball.take_if(|ball| ball.depth * ball.way <= 0.0);
    }

    /// How far along z each node is, as [`NET_GRID`] has them; none at rest.
    pub fn heights(&self) -> &[f32] {
        &self.heights
    }

    /// How far along z the ball has sunk in, while it has.
    pub fn pocket(&self) -> Option<f32> {
        self.ball.as_ref().map(|ball| ball.depth)
    }
}

fn bearing(at: Vec3, top: f32) -> [(usize, f32); 4] {
    let cells = Vec2::new(COLUMNS as f32, ROWS as f32) - 1.0;
    let share = Vec2::new(0.5 + 0.5 * at.x / net_support(true), at.y / top);
    let within = (share * cells).clamp(Vec2::ZERO, cells - 1e-3);
    let first = within.y as usize * COLUMNS + within.x as usize;
    let Vec2 { x, y } = within.fract();
    [
        (first, (1.0 - x) * (1.0 - y)),
        (first + 1, x * (1.0 - y)),
        (first + COLUMNS, (1.0 - x) * y),
        (first + COLUMNS + 1, x * y),
    ]
}

#[cfg(test)]
mod tests {
    use sweetspot_fem::Approach;
    use sweetspot_lab::Model;
    use sweetspot_sim::{Ball, Tuning, console};

    use super::*;

    fn struck(height: f32, speed: f32, table: &BallTable) -> Net {
        let before = Ball {
            position: Vec3::new(1.9, height, table.radius()),
            velocity: Vec3::NEG_Z * speed,
            ..Ball::default()
        };
        let is_tape = height > 0.9;
        let contact = Contact {
            touched: if is_tape {
                Touched::Tape
            } else {
                Touched::Mesh
            },
            normal: Vec3::new(0.0, f32::from(is_tape), 1.0).normalize(),
            before,
            after: Ball::default(),
        };
        let mut net = Net::default();
        net.strike(&contact, false, table);
        net
    }

    fn deepest(mut net: Net, table: &BallTable) -> f32 {
        let depths = (0..100).filter_map(|_| {
            net.advance(1e-3, table);
            net.pocket()
        });
        -depths.fold(0.0, f32::min)
    }

    #[test]
    fn its_pocket_is_about_as_deep_as_that_of_the_fine_patch() {
        let tuning = Tuning::shipped().unwrap();
        let model = Model::new(&tuning).unwrap();
        for speed in [12.0, 30.0] {
            let fine = model
                .ball
                .film(&Approach::square(speed), &model.netting(), 0.03);
            let whole = deepest(struck(0.5, speed, &tuning.ball), &tuning.ball);
            let fine = fine.unwrap().depth;
            console::say(format_args!("{speed} m/s: {whole} m and {fine} m"));
            assert!((0.7..1.4).contains(&(whole / fine)), "{whole} {fine}");
        }
    }

    #[test]
    fn a_ripple_runs_along_it_and_dies_away() {
        let table = Tuning::shipped().unwrap().ball;
        for height in [0.5, 0.93] {
            let (mut net, mut far_off) = (struck(height, 25.0, &table), 0.0f32);
            for _ in 0..30 {
                net.advance(1.0 / 60.0, &table);
                far_off = far_off.max(net.heights()[2 * COLUMNS + 18].abs());
            }
            assert!(far_off > 0.01 && net.pocket().is_none(), "{far_off}");
            (0..60).for_each(|_| net.advance(0.1, &table));
            assert!(net.heights().is_empty());
        }
    }

    #[test]
    fn it_is_stable_at_the_ends_of_the_tables_ranges() {
        let mut table = Tuning::shipped().unwrap().ball;
        for (stiffness, density, impedance) in [(5000.0, 0.001, 1000.0), (50.0, 0.05, 0.0)] {
            (table.net.cords.stretch_stiffness, table.net.cords.density) = (stiffness, density);
            table.net.tape.impedance = impedance;
            let mut net = struck(0.5, 70.0, &table);
            (0..5).for_each(|_| net.advance(0.1, &table));
            assert!(net.heights().iter().all(|height| height.abs() < 2.0));
        }
    }
}
