//! The head and its features, drawn about the middle of the skull.

use super::build::Build;
use super::loft::Detail::{self, Far, Near};
use super::loft::{curve, mirrored, painted, sheet};
use super::palette::Paint;
use crate::mesh::Mesh;
use crate::noise::smoothstep;
use glam::{Quat, Vec2, Vec3, vec2, vec3};
use std::f32::consts::{PI, TAU};
use sweetspot_sim::looks::Beard;

const CENTRE: Vec3 = vec3(0.0, 1.668, 0.012);
/// Heads are a little larger than life, to read from the far baseline.
pub const SCALE: Vec3 = Vec3::splat(1.1);
const HALF_HEIGHT: f32 = 0.125;

/// The crown stays at the body's height, whatever the head's size.
pub fn centre(build: &Build) -> Vec3 {
    CENTRE + Vec3::Y * (HALF_HEIGHT * SCALE.y * (1.0 - build.head))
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
    let mut mesh = sheet((sides, rows), corner, |_, _| Paint::Skin);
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
        left.append(&painted(ear, Paint::Skin, 0.18));
        left.append(&brow(build, detail));
        mesh.append(&nose(build, detail));
        mesh.append(&mouth(build, detail));
    }
    mesh.append(&left);
    mesh.append(&mirrored(&left));
    mesh
}

/// A shape laid on the face between a lower and an upper edge, each given for -1..=1 across it.
pub fn patch(build: &Build, steps: usize, proud: f32, edges: impl Fn(f32) -> [Vec2; 2]) -> Mesh {
    Mesh::surface(steps, 1, |u, v| {
        on_face(build, edges(-(u * PI).cos())[v as usize], proud)
    })
}

fn oval(build: &Build, steps: usize, proud: f32, centre: Vec2, radii: Vec2) -> Mesh {
    patch(build, steps, proud, |x| {
        let half = (1.0 - x * x).max(0.0).sqrt();
        [
            centre + vec2(x, -half) * radii,
            centre + vec2(x, half) * radii,
        ]
    })
}

fn eye(build: &Build, detail: Detail) -> Mesh {
    let centre = vec2(0.040, -0.002);
    let size = vec2(0.0205, build.between(0.0125, 0.0145));
    if detail > Near {
        let dot = oval(
            build,
            detail.pick(0, 4, 2),
            0.001,
            centre,
            vec2(0.012, 0.014),
        );
        return painted(dot, Paint::Ink, 0.0);
    }
    let lids = |x: f32| {
        let open = (1.0 - x * x).max(0.0).powf(0.6);
        let middle = centre + vec2(x * size.x, x * 0.0018 - 0.002);
        [
            middle - Vec2::Y * open * size.y * 0.75,
            middle + Vec2::Y * open * size.y * 1.15,
        ]
    };
    let mut mesh = painted(patch(build, 8, 0.0012, lids), Paint::White, 0.0);
    let iris = centre + vec2(-0.0015, 0.0005);
    let discs = [
        (iris, vec2(0.0105, size.y * 0.92), Paint::Iris),
        (iris, vec2(0.0056, 0.0068), Paint::Ink),
        (
            iris + vec2(0.0035, 0.0045),
            Vec2::splat(0.0026),
            Paint::White,
        ),
    ];
    for (layer, (centre, radii, paint)) in discs.into_iter().enumerate() {
        let proud = 0.0018 + 0.0005 * layer as f32;
        mesh.append(&painted(
            oval(build, 6 - layer, proud, centre, radii),
            paint,
            0.0,
        ));
    }
    let lashes = patch(build, 8, 0.003, |x| {
        let lid = lids(x)[1];
        let flick = build.between(0.0008, 0.0035) * smoothstep(-0.5, 1.0, x);
        [lid - Vec2::Y * 0.001, lid + vec2(flick, 0.0018 + flick)]
    });
    mesh.append(&painted(lashes, Paint::Ink, 0.0));
    mesh
}

fn brow(build: &Build, detail: Detail) -> Mesh {
    let brow = patch(build, detail.pick(6, 2, 2), 0.002, |x| {
        let t = (x + 1.0) / 2.0;
        let at = vec2(0.018 + 0.048 * t, curve(&[0.022, 0.0275, 0.030, 0.025], t));
        let thick = build.between(0.0095, 0.0062) * curve(&[0.9, 1.0, 0.85, 0.2], t);
        [at, at + Vec2::Y * thick]
    });
    painted(brow, Paint::Hair, 0.35)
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

fn mouth(build: &Build, detail: Detail) -> Mesh {
    let proud = match build.features.beard {
        Beard::Full | Beard::Goatee => 0.009,
        _ => 0.0015,
    };
    let smile = |width: f32, below: f32, above: f32| {
        move |x: f32| {
            let middle = vec2(x * width, -0.069 + 9.0 * (x * width).powi(2));
            let open = 1.0 - x * x;
            [
                middle - Vec2::Y * below * open,
                middle + Vec2::Y * above * open,
            ]
        }
    };
    let steps = detail.pick(8, 3, 3);
    let lips = smile(
        0.028,
        build.between(0.008, 0.0105),
        build.between(0.003, 0.0052),
    );
    let mut mesh = painted(
        patch(build, steps, proud, lips),
        Paint::Skin,
        build.between(0.7, 0.95),
    );
    if detail == Near {
        let teeth = patch(build, steps, proud + 0.0008, smile(0.023, 0.004, 0.001));
        mesh.append(&painted(teeth, Paint::White, 0.0));
    }
    mesh
}
