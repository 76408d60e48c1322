//! Painted surfaces stretched over rings, and their skin weights.

use super::palette::Paint;
use crate::mesh::Mesh;
use crate::noise::smoothstep;
use glam::{Affine3A, Vec2, Vec3, vec3};
use std::collections::HashMap;
use std::f32::consts::TAU;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Detail {
    Near,
    Middle,
    Far,
}

impl Detail {
    pub fn pick<T: Copy>(self, near: T, middle: T, far: T) -> T {
        [near, middle, far][self as usize]
    }
}

/// A cross-section about the y axis. Its paint covers the band up to the next ring.
#[derive(Clone, Copy)]
pub struct Ring {
    pub height: f32,
    /// Half the width and half the depth.
    pub radii: Vec2,
    pub forward: f32,
    pub paint: Paint,
    pub shade: f32,
    /// The coarsest level that keeps this ring.
    pub until: Detail,
}

pub fn ring(
    until: Detail,
    height: f32,
    width: f32,
    depth: f32,
    forward: f32,
    paint: Paint,
) -> Ring {
    let (radii, shade) = (Vec2::new(width, depth), 0.0);
    Ring {
        height,
        radii,
        forward,
        paint,
        shade,
        until,
    }
}

impl Ring {
    pub fn shaded(self, shade: f32) -> Self {
        Self { shade, ..self }
    }

    pub fn swollen(self, factor: f32) -> Self {
        let radii = self.radii * factor;
        Self { radii, ..self }
    }

    /// The point `turn` of the way round from the front, toward +x.
    pub fn point(&self, turn: f32) -> Vec3 {
        let (sin, cos) = (turn.fract() * TAU).sin_cos();
        vec3(
            self.radii.x * sin,
            self.height,
            self.forward + self.radii.y * cos,
        )
    }
}

/// A smooth sheet whose cells each take one paint. `corner` gives a position and a shade.
pub fn sheet(
    (columns, rows): (usize, usize),
    corner: impl Fn(usize, usize) -> (Vec3, f32),
    paint: impl Fn(usize, usize) -> Paint,
) -> Mesh {
    let mut mesh = Mesh::default();
    let mut made = HashMap::new();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let paint = paint(column, row);
        let [a, b, c, d] = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(right, up)| {
            let (at, shade) = corner(column + right, row + up);
            let key = ((at * 2e4).round().as_ivec3(), paint);
            let vertex = || mesh.vertex(at, Vec3::Y, paint.uv(shade));
            *made.entry(key).or_insert_with(vertex)
        });
        // The diagonals mirror about the middle, so that both halves bend alike.
        let halves = match column * 2 < columns {
            true => [[a, b, c], [a, c, d]],
            false => [[a, b, d], [b, c, d]],
        };
        let whole = |[a, b, c]: &[u32; 3]| a != b && b != c && a != c;
        mesh.triangles.extend(halves.into_iter().filter(whole));
    }
    mesh.smooth_normals();
    mesh
}

/// Skins rings listed bottom to top. `shape` may move a point and `repaint` a cell; both are
/// told how far round from the front it lies, in turns.
pub fn shaped_loft(
    rings: &[Ring],
    detail: Detail,
    sides: usize,
    shape: impl Fn(Vec3, f32) -> Vec3,
    repaint: impl Fn(&Ring, f32) -> Paint,
) -> Mesh {
    let rings: Vec<&Ring> = rings.iter().filter(|ring| detail <= ring.until).collect();
    let corner = |column: usize, row: usize| {
        let turn = (column % sides) as f32 / sides as f32;
        (shape(rings[row].point(turn), turn), rings[row].shade)
    };
    let paint = |column, row: usize| repaint(rings[row], (column as f32 + 0.5) / sides as f32);
    sheet((sides, rings.len() - 1), corner, paint)
}

pub fn loft(rings: &[Ring], detail: Detail, sides: usize) -> Mesh {
    shaped_loft(rings, detail, sides, |at, _| at, |ring, _| ring.paint)
}

pub fn painted(mesh: Mesh, paint: Paint, shade: f32) -> Mesh {
    mesh.mapped(|_, _| paint.uv(shade))
}

pub fn mirrored(mesh: &Mesh) -> Mesh {
    mesh.clone()
        .transformed(Affine3A::from_scale(vec3(-1.0, 1.0, 1.0)))
}

/// Gives each vertex the four heaviest of the (joint, share) pairs that `weights` lists for it.
pub fn weighted(mut mesh: Mesh, weights: impl Fn(Vec3) -> Vec<(u8, f32)>) -> Mesh {
    let influences = mesh.positions.iter().map(|at| {
        let mut shares = weights(*at);
        shares.retain(|share| share.1 > 0.004);
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        std::array::from_fn(|index| shares.get(index).copied().unwrap_or((0, 0.0)))
    });
    mesh.influences = influences.collect();
    mesh
}

/// Shares along a chain: each (joint, from, to) takes over from those before it across that span.
pub fn chain(along: f32, first: u8, rest: &[(u8, f32, f32)]) -> Vec<(u8, f32)> {
    let mut shares = vec![(first, 1.0)];
    for (joint, from, to) in rest {
        hand_over(&mut shares, *joint, smoothstep(*from, *to, along));
    }
    shares
}

pub fn hand_over(shares: &mut Vec<(u8, f32)>, joint: u8, share: f32) {
    shares.iter_mut().for_each(|held| held.1 *= 1.0 - share);
    shares.push((joint, share));
}

/// A smooth curve through evenly spaced values, for `t` in 0..=1.
pub fn curve(values: &[f32], t: f32) -> f32 {
    let last = values.len() - 1;
    let place = t.clamp(0.0, 1.0) * last as f32;
    let index = (place as usize).min(last - 1);
    let [a, b, c, d] = [
        index.saturating_sub(1),
        index,
        index + 1,
        (index + 2).min(last),
    ]
    .map(|i| values[i]);
    let t = place - index as f32;
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}

/// Around each of `seams`, leans two meshes' normals toward each other's where they nearly touch,
/// so that a limb grows out of the trunk with no crease.
pub fn shade_as_one([first, second]: [&mut Mesh; 2], seams: &[Vec3]) {
    let leaned = |own: &Mesh, other: &Mesh| -> Vec<Vec3> {
        let lean = |(at, normal): (&Vec3, &Vec3)| {
            let near_seam = seams
                .iter()
                .map(|seam| smoothstep(0.17, 0.11, seam.distance(*at)))
                .fold(0.0, f32::max);
            if near_seam == 0.0 {
                return normal.normalize_or(*normal);
            }
            let neighbours = other.positions.iter().zip(&other.normals);
            let pull: Vec3 = neighbours
                .filter(|(there, _)| at.distance_squared(**there) < 0.056 * 0.056)
                .map(|(there, theirs)| {
                    *theirs
                        * smoothstep(0.055, 0.0, at.distance(*there))
                        * smoothstep(-0.3, 0.4, normal.dot(*theirs))
                })
                .sum();
            (*normal + pull.clamp_length_max(1.0) * near_seam).normalize_or(*normal)
        };
        own.positions.iter().zip(&own.normals).map(lean).collect()
    };
    (first.normals, second.normals) = (leaned(first, second), leaned(second, first));
}
