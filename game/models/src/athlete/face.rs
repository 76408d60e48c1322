//! The skull, the ears and the nose, drawn about the middle of the skull.

use super::build::Build;
use super::features::{brow, eye, mouth};
use super::loft::Detail::{self, Far};
use super::loft::{curve, painted, sheet};
use super::palette::Paint;
use super::trimmings::{Trimming, fixed, moved_by, twin};
use crate::mesh::Mesh;
use crate::noise::smoothstep;
use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};
use std::f32::consts::{PI, TAU};

const CENTRE: Vec3 = vec3(0.0, 1.668, 0.012);
/// Heads are a little larger than life, to read from the far baseline.
const SCALE: Vec3 = Vec3::splat(1.1);
const HALF_HEIGHT: f32 = 0.125;

/// The crown stays at the body's height, whatever the head's size.
pub fn place(build: &Build) -> Affine3A {
    let centre = CENTRE + Vec3::Y * (HALF_HEIGHT * SCALE.y * (1.0 - build.head));
    Affine3A::from_translation(centre) * Affine3A::from_scale(SCALE * build.head)
}

/// Lets the chin of a skull or a beard drop as the mouth opens.
pub fn with_chin(mesh: Mesh) -> Mesh {
    moved_by(mesh, |at| {
        let share = smoothstep(-0.06, -0.1, at.y) * smoothstep(-0.02, 0.06, at.z);
        [(Trimming::Jaw, 0.55 * share)]
    })
}

/// Half the width, half the depth and the forward offset of the skull at a height.
fn section(build: &Build, height: f32) -> Vec3 {
    let level = (height / HALF_HEIGHT).clamp(-1.0, 1.0);
    let low = smoothstep(0.05, -1.0, level);
    let fullness = 2.25 + low * build.between(0.9, 0.35);
    let round = (1.0 - level.abs().powf(fullness))
        .max(0.0)
        .powf(1.0 / fullness);
    let jaw = 1.0 - low * build.between(0.2, 0.27);
    vec3(
        0.096 * round * jaw,
        0.106 * round * (1.0 - 0.33 * low),
        0.036 * low - 0.004,
    )
}

/// The skull at a height, `turn` of the way round from the nose.
pub fn skull(build: &Build, turn: f32, height: f32) -> Vec3 {
    let (sin, cos) = (turn.fract() * TAU).sin_cos();
    let size = section(build, height);
    vec3(size.x * sin, height.min(HALF_HEIGHT), size.z + size.y * cos)
}

/// A point of the head, moved outward.
pub fn lifted(at: Vec3, by: f32) -> Vec3 {
    at + at.normalize_or(Vec3::Y) * by
}

/// A height between `from` and the crown, spaced evenly over the skull's curve.
pub fn toward_crown(from: f32, share: f32) -> f32 {
    let start = (from / HALF_HEIGHT).clamp(-1.0, 1.0).asin();
    HALF_HEIGHT * (start + (PI / 2.0 - start) * share).sin()
}

pub fn on_face(build: &Build, at: Vec2, proud: f32) -> Vec3 {
    let size = section(build, at.y);
    let depth = size.y * (1.0 - (at.x / size.x).powi(2)).max(0.0).sqrt();
    vec3(at.x, at.y, size.z + depth + proud)
}

pub fn head(build: &Build, detail: Detail) -> Mesh {
    let (sides, rows) = detail.pick((20, 14), (10, 8), (6, 4));
    let corner = |column: usize, row: usize| {
        let height = toward_crown(-HALF_HEIGHT, row as f32 / rows as f32);
        let at = skull(build, column as f32 / sides as f32, height);
        let blush = (-(vec2(at.x.abs() - 0.055, at.y + 0.04) / 0.025).length_squared()).exp();
        (at, 0.2 * blush + 0.25 * smoothstep(-0.105, -0.125, at.y))
    };
    let mut mesh = with_chin(sheet((sides, rows), corner, |_, _| Paint::Skin));
    let mut left = eye(build, detail);
    if detail < Far {
        let ear = Mesh::ellipsoid(
            vec3(0.009, 0.025, 0.016),
            detail.pick(6, 4, 4),
            detail.pick(5, 3, 3),
        );
        let ear = ear
            .turned(Quat::from_rotation_y(-0.5))
            .moved(vec3(0.096, -0.014, -0.002));
        left.append(&fixed(painted(ear, Paint::Skin, 0.18)));
        left.append(&brow(build, detail));
        mesh.append(&fixed(nose(build, detail)));
        mesh.append(&mouth(build, detail));
    }
    mesh.append(&left);
    mesh.append(&twin(&left));
    mesh
}

/// A shape laid on the face between a lower and an upper edge, each given for -1..=1 across it.
pub fn patch(build: &Build, steps: usize, proud: f32, edges: impl Fn(f32) -> [Vec2; 2]) -> Mesh {
    Mesh::surface(steps, 1, |u, v| {
        on_face(build, edges(-(u * PI).cos())[v as usize], proud)
    })
}

fn nose(build: &Build, detail: Detail) -> Mesh {
    let size = build.between(1.0, 0.8);
    let (columns, rows) = detail.pick((6, 5), (2, 3), (2, 3));
    let corner = |column: usize, row: usize| {
        let t = row as f32 / rows as f32;
        let (out, across) = (column as f32 / columns as f32 * PI).sin_cos();
        let width = curve(&[0.010, 0.018, 0.016, 0.011, 0.009, 0.008], t) * size;
        let proud = curve(&[0.0, 0.015, 0.020, 0.013, 0.006, 0.0], t) * size;
        let height = curve(&[-0.047, -0.043, -0.034, -0.021, -0.006, 0.010], t);
        let at = on_face(build, vec2(-across * width, height), out * proud - 0.002);
        (at, 0.45 * smoothstep(0.45, 0.0, t))
    };
    sheet((columns, rows), corner, |_, _| Paint::Skin)
}
