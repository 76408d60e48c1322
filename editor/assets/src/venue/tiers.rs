//! The plan that every show court's seats share, so that one block of spectators fits them all.
//!
//! Rows run along the four sides of a rectangle and fan out round its corners. A place among them
//! is how far `out` from that rectangle it is, and how high.

use super::model::{Colour, Painted};
use crate::mesh::Mesh;
use glam::{Vec2, Vec3, vec2, vec3};
use std::f32::consts::FRAC_PI_2;

/// Half the width and half the length of the rectangle.
pub const CORE: Vec2 = Vec2::new(9.35, 15.4);
pub const TREAD: f32 = 0.85;
pub const RISE: f32 = 0.42;
/// The rows before this one would stand on the court at its ends.
const FIRST_END_ROW: usize = 4;
const CORNER_BAYS: usize = 4;

/// The front edge of a row, as (out, height).
pub fn edge(row: usize) -> Vec2 {
    vec2(0.45, 0.85) + vec2(TREAD, RISE) * row as f32
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stretch {
    End,
    Corner,
    Side,
}

/// The seats between two aisles.
#[derive(Clone, Copy)]
pub struct Bay {
    pub stretch: Stretch,
    /// Its left and right edges seen from the court: a point of the rectangle, and the way out.
    edges: [(Vec2, Vec2); 2],
}

/// Every bay, from the left of the -z end round to the right.
pub fn bays() -> Vec<Bay> {
    let corners =
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|at| CORE * Vec2::from(at));
    let mut bays = Vec::new();
    for side in 0..4 {
        let (from, to) = (corners[side], corners[(side + 1) % 4]);
        let way = |turn: f32| Vec2::from_angle((side as f32 + turn - 1.0) * FRAC_PI_2);
        let (stretch, count) = [(Stretch::End, 3), (Stretch::Side, 5)][side % 2];
        let shares = |bay: usize, count: usize| [bay, bay + 1].map(|n| n as f32 / count as f32);
        bays.extend((0..count).map(|bay| Bay {
            stretch,
            edges: shares(bay, count).map(|share| (from.lerp(to, share), way(0.0))),
        }));
        bays.extend((0..CORNER_BAYS).map(|bay| Bay {
            stretch: Stretch::Corner,
            edges: shares(bay, CORNER_BAYS).map(|share| (to, way(share))),
        }));
    }
    bays
}

impl Bay {
    /// `along` runs from 0 at its left to 1 at its right.
    pub fn point(&self, along: f32, place: Vec2) -> Vec3 {
        let [left, right] = self.edges.map(|(at, way)| at + way * place.x);
        let plan = left.lerp(right, along);
        vec3(plan.x, place.y, plan.y)
    }

    /// How far an edge (0 or 1) faces across the court: 0 at the ends, 1 along the sides.
    pub fn sideness(&self, edge: usize) -> f32 {
        self.edges[edge].1.x.powi(2)
    }

    /// A face that shows a whole picture. Going from `low` to `high`, its front is on the court's side.
    pub fn face(&self, low: Vec2, high: Vec2) -> Mesh {
        self.twisted([low; 2], [high; 2])
    }

    /// The same, with its own places at the left and at the right.
    pub fn twisted(&self, low: [Vec2; 2], high: [Vec2; 2]) -> Mesh {
        let corners = [(0.0, low[0]), (1.0, low[1]), (1.0, high[1]), (0.0, high[0])];
        Mesh::quad(
            corners.map(|(along, place)| self.point(along, place)),
            [Vec2::Y, Vec2::ONE, Vec2::X, Vec2::ZERO],
        )
    }

    /// Each riser and each tread up to `rows`, with true for a riser.
    pub fn steps(&self, rows: usize) -> Vec<(Mesh, bool)> {
        let first = if self.stretch == Stretch::End {
            FIRST_END_ROW
        } else {
            0
        };
        let foot = |row: usize| edge(row) - Vec2::Y * RISE;
        let front = foot(first) - Vec2::X * if first == 0 { edge(0).x } else { 0.75 };
        let mut steps = vec![(self.face(front, foot(first)), false)];
        for row in first..rows {
            steps.push((self.face(foot(row), edge(row)), true));
            steps.push((self.face(edge(row), foot(row + 1)), false));
        }
        steps
    }

    /// Adds the steps in two paints, and a paler stair up the left edge of a straight bay.
    pub fn paint_steps(&self, into: &mut Painted, rows: usize, [riser, tread, stair]: [Colour; 3]) {
        for (step, is_riser) in self.steps(rows) {
            if self.stretch != Stretch::Corner && !is_riser {
                for (from, to) in [(0.0, 0.05), (0.95, 1.0)] {
                    let [a, b, c, d] = [0, 1, 2, 3].map(|corner| step.positions[corner]);
                    let corners = [
                        a.lerp(b, from),
                        a.lerp(b, to),
                        d.lerp(c, to),
                        d.lerp(c, from),
                    ];
                    into.add(
                        Mesh::quad(corners, [Vec2::ZERO; 4]).moved(Vec3::Y * 0.02),
                        stair,
                    );
                }
            }
            into.add(step, if is_riser { riser } else { tread });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::venue::fence::ENCLOSURE;

    #[test]
    fn the_bays_close_round_the_court_and_face_it_from_outside() {
        let bays = bays();
        for (bay, next) in bays.iter().zip(bays.iter().cycle().skip(1)) {
            assert!(
                bay.point(1.0, edge(6))
                    .abs_diff_eq(next.point(0.0, edge(6)), 1e-3)
            );
            for (step, is_riser) in bay.steps(8) {
                let front = if is_riser {
                    -step.positions[0].with_y(0.0)
                } else {
                    Vec3::Y
                };
                assert!(step.normals[0].dot(front) > 0.0);
                let is_outside = |at: &Vec3| at.x.abs() > ENCLOSURE.x || at.z.abs() > ENCLOSURE.y;
                assert!(step.positions.iter().all(is_outside));
            }
        }
    }
}
