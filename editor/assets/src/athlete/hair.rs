//! Hair, beards and headwear, drawn about the middle of the skull.

use super::face::{skull, toward_crown};
use super::loft::Detail::{self, Far};
use super::loft::{curve, mirrored, painted, sheet};
use super::palette::Paint;
use super::roster::{Build, Hair, Headwear};
use crate::mesh::Mesh;
use crate::noise::smoothstep;
use glam::{Vec3, vec3};
use std::f32::consts::{PI, TAU};

pub fn hair(build: &Build, detail: Detail) -> Mesh {
    let mut mesh = scalp(build, detail);
    match build.hair {
        Hair::Ponytail => {
            mesh.append(&lock(
                &[
                    (vec3(0.0, 0.045, -0.095), 0.016),
                    (vec3(0.0, 0.066, -0.140), 0.022),
                    (vec3(0.0, 0.045, -0.182), 0.038),
                    (vec3(0.004, -0.025, -0.198), 0.038),
                    (vec3(0.008, -0.10, -0.186), 0.025),
                    (vec3(0.0, -0.175, -0.196), 0.0),
                ],
                detail,
            ));
            let tie = Mesh::ellipsoid(
                vec3(0.026, 0.026, 0.013),
                detail.pick(8, 4, 3),
                detail.pick(4, 2, 2),
            );
            mesh.append(&painted(
                tie.moved(vec3(0.0, 0.06, -0.128)),
                Paint::Top,
                0.0,
            ));
        }
        Hair::Bun => {
            let bun = Mesh::ellipsoid(
                vec3(0.054, 0.05, 0.054),
                detail.pick(10, 6, 4),
                detail.pick(7, 4, 3),
            );
            mesh.append(&painted(
                bun.moved(vec3(0.0, 0.132, -0.072)),
                Paint::Hair,
                0.1,
            ));
        }
        Hair::Plaits => {
            let knots = detail.pick(12, 4, 2);
            let knot = |index: usize| {
                let t = index as f32 / knots as f32;
                let at = vec3(
                    0.07 + 0.022 * (t * 2.2).sin(),
                    -0.02 - 0.17 * t,
                    -0.055 - 0.06 * t,
                );
                let radius = [0.026, 0.019][index % 2] * (1.0 - 0.3 * t);
                (at, if index == knots { 0.0 } else { radius })
            };
            let path: Vec<_> = (0..=knots).map(knot).collect();
            let plait = painted(Mesh::tube(&path, detail.pick(6, 4, 3)), Paint::Hair, 0.12);
            mesh.append(&plait);
            mesh.append(&mirrored(&plait));
        }
        Hair::Spiky | Hair::Swept if detail < Far => mesh.append(&tufts(build, detail)),
        _ => {}
    }
    if build.beard {
        mesh.append(&beard(build, detail));
    }
    if build.headwear != Headwear::Bare {
        mesh.append(&headwear(build, detail));
    }
    mesh
}

fn lock(path: &[(Vec3, f32)], detail: Detail) -> Mesh {
    let steps = detail.pick(path.len() * 2 - 2, path.len() - 1, 3);
    let along = |t: f32, part: fn(&(Vec3, f32)) -> f32| {
        curve(&path.iter().map(part).collect::<Vec<_>>(), t)
    };
    let points = (0..=steps).map(|step| step as f32 / steps as f32).map(|t| {
        let at = vec3(
            along(t, |p| p.0.x),
            along(t, |p| p.0.y),
            along(t, |p| p.0.z),
        );
        (at, along(t, |p| p.1).max(0.0))
    });
    let tube = Mesh::tube(&points.collect::<Vec<_>>(), detail.pick(8, 5, 3));
    tube.mapped(|_, uv| Paint::Hair.uv(0.15 + 0.15 * (uv.x * TAU * 4.0).cos()))
}

/// How far round from the nose a turn lies, either way: 0 at the nose, 1 at the nape.
fn from_front(turn: f32) -> f32 {
    1.0 - (1.0 - 2.0 * turn).abs()
}

/// The height of the line that a band or a cap's rim follows.
fn band_line(turn: f32) -> f32 {
    0.034 + 0.018 * (turn * TAU).cos()
}

fn lifted(at: Vec3, by: f32) -> Vec3 {
    at + at.normalize_or(Vec3::Y) * by
}

fn scalp(build: &Build, detail: Detail) -> Mesh {
    let (sides, rows) = detail.pick((32, 9), (12, 5), (6, 3));
    let hairline: &[f32] = match build.hair {
        Hair::Bob => &[
            0.040, 0.042, 0.040, -0.07, -0.09, -0.09, -0.09, -0.09, -0.09,
        ],
        Hair::Plaits => &[0.078, 0.055, 0.03, 0.0, 0.005, -0.05, -0.07, -0.075, -0.075],
        _ => &[
            0.070, 0.072, 0.056, -0.004, 0.014, -0.03, -0.062, -0.072, -0.074,
        ],
    };
    let corner = |column: usize, row: usize| {
        let turn = (column % sides) as f32 / sides as f32;
        let edge = curve(hairline, from_front(turn));
        // The first row is tucked under the second, so that the edge has thickness.
        let share = (row as f32 - 0.85).max(0.0) / (rows as f32 - 0.85);
        let height = toward_crown(edge, share);
        let mut at = skull(build, turn, height);
        if row == 0 {
            return (lifted(at, -0.004), 0.6);
        }
        let strand = detail.pick((column % 2) as f32, 0.5, 0.5) * smoothstep(1.0, 0.7, share);
        let curl =
            detail.pick(((column / 2 + row) % 2) as f32, 0.5, 0.5) * smoothstep(1.0, 0.9, share);
        let crown = smoothstep(-0.03, 0.1, height);
        let (thickness, shade) = match build.hair {
            Hair::Cropped => (0.005 + 0.006 * crown, 0.0),
            Hair::Curls => (
                0.012 + smoothstep(0.0, 0.3, share) * (0.016 + 0.018 * crown + 0.007 * curl),
                0.3 - 0.3 * curl,
            ),
            Hair::Bob => (0.015 + 0.004 * strand, 0.25 - 0.25 * strand),
            _ => (0.006 + 0.009 * crown + 0.003 * strand, 0.25 - 0.25 * strand),
        };
        if build.hair == Hair::Bob && height < 0.0 {
            let hanging = skull(build, turn, height * 0.45);
            at = vec3(hanging.x, height, hanging.z - 0.004);
        }
        let above = height - band_line(turn);
        let pressed = match build.headwear {
            Headwear::Bare => 0.0,
            Headwear::Cap => smoothstep(-0.05, -0.015, above),
            _ => smoothstep(-0.05, -0.015, above) * smoothstep(0.065, 0.035, above),
        };
        let thickness = thickness + (0.005 - thickness) * pressed + detail.pick(0.0, 0.002, 0.006);
        (lifted(at, thickness), shade + 0.25 * (1.0 - crown))
    };
    sheet((sides, rows), corner, |_, _| Paint::Hair)
}

/// Pointed locks over the crown: standing up, or combed back and to one side.
fn tufts(build: &Build, detail: Detail) -> Mesh {
    let mut mesh = Mesh::default();
    let count = detail.pick(17, 8, 0);
    for index in 0..count {
        let turn = (index as f32 * 0.381_966).fract();
        let spread = ((index as f32 + 0.5) / count as f32).sqrt();
        let root = skull(
            build,
            turn,
            toward_crown(band_line(turn) + 0.042, 1.0 - spread),
        );
        let out = root.normalize();
        let (middle, tip) = match build.hair {
            Hair::Spiky => (out * 0.024, out * 0.05 + vec3(0.0, 0.02, 0.012)),
            _ => {
                let comb = vec3(0.55, 0.25, -0.8)
                    .reject_from(out)
                    .normalize_or(Vec3::X);
                (out * 0.006 + comb * 0.016, out * 0.014 + comb * 0.095)
            }
        };
        let path = [
            (root - middle * 0.8, 0.024),
            (root + middle, 0.025),
            (root + middle.lerp(tip, 0.55) + out * 0.003, 0.016),
            (root + tip, 0.0),
        ];
        let tuft = Mesh::tube(&path, detail.pick(5, 3, 3));
        mesh.append(&tuft.mapped(|_, uv| Paint::Hair.uv(0.35 * (1.0 - uv.y * 1.5))));
    }
    mesh
}

fn beard(build: &Build, detail: Detail) -> Mesh {
    let (columns, rows) = detail.pick((16, 6), (8, 3), (4, 2));
    let corner = |column: usize, row: usize| {
        let across = column as f32 / columns as f32 * 2.0 - 1.0;
        let top = curve(&[-0.050, -0.052, -0.058, -0.040, 0.012], across.abs());
        let share = row as f32 / rows as f32;
        let height = -0.125 + (top + 0.125) * (1.0 - (share * PI / 2.0).cos());
        let at = skull(build, 1.0 + across * 0.225, height);
        let edge = row == rows || column == 0 || column == columns;
        (lifted(at, if edge { 0.001 } else { 0.007 }), 0.15)
    };
    sheet((columns, rows), corner, |_, _| Paint::Hair)
}

fn headwear(build: &Build, detail: Detail) -> Mesh {
    let sides = detail.pick(20, 12, 6);
    let slack = detail.pick(0.012, 0.014, 0.02);
    let cap = build.headwear == Headwear::Cap;
    let rows = if cap { detail.pick(7, 4, 3) } else { 3 };
    let corner = |column: usize, row: usize| {
        let turn = (column % sides) as f32 / sides as f32;
        let rim = band_line(turn);
        let height = match cap {
            true => toward_crown(rim, row.saturating_sub(1) as f32 / (rows - 1) as f32),
            false => rim + 0.028 * (row / 2) as f32,
        };
        let tucked = row == 0 || !cap && row == rows;
        let at = lifted(skull(build, turn, height), if tucked { 0.0 } else { slack });
        (at, if tucked { 0.3 } else { 0.0 })
    };
    let paint = if cap { Paint::Top } else { Paint::White };
    let mut mesh = sheet((sides, rows), corner, |_, _| paint);
    if build.headwear != Headwear::Band {
        let peak = Mesh::surface(detail.pick(10, 4, 2), 1, |u, v| {
            let across = u * 2.0 - 1.0;
            let turn = 1.0 + across * 0.19;
            let root = lifted(skull(build, turn, band_line(turn) + 0.003), slack - 0.003);
            let length = (1.0 - across * across).max(0.0).powf(0.55) * (1.0 - v);
            root + vec3(0.008 * across, -0.016 - 0.014 * across * across, 0.078) * length
        });
        mesh.append(&painted(peak.two_sided(), Paint::White, 0.05));
    }
    mesh
}
