//! Hats, bands and glasses, drawn about the middle of the skull.

use super::build::Build;
use super::face::{lifted, on_face, skull, toward_crown};
use super::loft::Detail::{self, Far, Near};
use super::loft::{curve, mirrored, painted, sheet};
use super::palette::Paint;
use crate::mesh::Mesh;
use glam::{Vec3, vec2, vec3};
use std::f32::consts::TAU;
use sweetspot_sim::looks::Eyewear;
use sweetspot_sim::looks::Headwear::{self, *};

/// The height of the line that a band or a cap's rim follows.
pub fn band_line(turn: f32) -> f32 {
    0.034 + 0.018 * (turn * TAU).cos()
}

pub fn covers_crown(headwear: Headwear) -> bool {
    matches!(headwear, Cap | BackwardsCap | Bandana | SunHat | Scarf)
}

pub fn headwear(build: &Build, detail: Detail) -> Mesh {
    let (kind, trim) = (build.features.headwear, build.trim());
    let slack = detail.pick(0.012, 0.014, 0.02);
    let on_rim = |turn: f32| lifted(skull(build, turn, band_line(turn) + 0.003), slack - 0.003);
    let peak = |middle: f32, reach: Vec3| {
        let peak = Mesh::surface(detail.pick(10, 4, 2), 1, |u, v| {
            let across = u * 2.0 - 1.0;
            let length = (1.0 - across * across).max(0.0).powf(0.55) * (1.0 - v);
            let droop = reach.y - 0.014 * across * across;
            on_rim(middle + across * 0.19) + vec3(reach.x * across, droop, reach.z) * length
        });
        painted(peak.two_sided(), trim, 0.05)
    };
    let (paint, extra) = match kind {
        Band => (trim, Mesh::default()),
        Visor => (trim, peak(1.0, vec3(0.008, -0.016, 0.078))),
        Cap => (Paint::Top, peak(1.0, vec3(0.008, -0.016, 0.078))),
        BackwardsCap => (trim, peak(0.5, vec3(-0.008, -0.012, -0.085))),
        Bandana => (trim, painted(knot(detail), trim, 0.15)),
        SunHat => {
            let brim = Mesh::surface(detail.pick(16, 8, 5), 1, |u, v| {
                let root = on_rim(u);
                root + (root.with_y(0.0).normalize() * 0.062 - Vec3::Y * 0.024) * (1.0 - v)
            });
            (trim, painted(brim.two_sided(), trim, 0.1))
        }
        Scarf => return scarf(build, detail),
        _ => return Mesh::default(),
    };
    let (sides, cap) = (detail.pick(20, 12, 6), covers_crown(kind));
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
    let mut mesh = sheet((sides, rows), corner, |_, row| match (kind, row) {
        (SunHat, 1) => Paint::Top,
        _ => paint,
    });
    mesh.append(&extra);
    mesh
}

/// A bandana's two ends.
fn knot(detail: Detail) -> Mesh {
    if detail == Far {
        return Mesh::default();
    }
    let path = [
        (vec3(0.0, 0.025, -0.115), 0.012),
        (vec3(0.03, -0.01, -0.155), 0.02),
        (vec3(0.055, -0.085, -0.17), 0.0),
    ];
    let mut ends = Mesh::tube(&path, detail.pick(4, 3, 3));
    ends.append(&mirrored(&ends));
    ends
}

/// A hood in rings about the line of sight, from the edge of the face to the back of the head.
fn scarf(build: &Build, detail: Detail) -> Mesh {
    let (sides, rows) = detail.pick((20, 7), (12, 4), (6, 3));
    let corner = |column: usize, row: usize| {
        let (sin, cos) = ((column % sides) as f32 / sides as f32 * TAU).sin_cos();
        let along = row.saturating_sub(1) as f32 / (rows - 1) as f32;
        let edge = on_face(build, vec2(-sin * 0.076, cos * 0.086 - 0.024), 0.007);
        let wide = vec3(-sin * 0.116, cos * 0.146 - 0.004, 0.0);
        let ways = [
            edge,
            (wide * 0.95).with_z(0.045),
            wide.with_z(-0.02),
            (wide * 0.78).with_z(-0.095),
            Vec3::NEG_Z * 0.135,
        ];
        let at = Vec3::from([0, 1, 2].map(|axis| curve(&ways.map(|way| way[axis]), along)));
        match row {
            0 => (lifted(edge, -0.014), 0.5),
            _ => (at, 0.2 * (1.0 - cos) * along),
        }
    };
    let corner = |column, row| corner(sides - column, row);
    sheet((sides, rows), corner, |_, _| build.trim())
}

pub fn eyewear(build: &Build, detail: Detail) -> Mesh {
    let mut left = match build.features.eyewear {
        Eyewear::Sunglasses => Mesh::surface(detail.pick(8, 4, 2), 1, |u, v| {
            let low = curve(&[0.002, -0.02, -0.022, -0.008, 0.006], u);
            lifted(skull(build, 0.26 * u, low + (0.018 - low) * v), 0.011)
        }),
        Eyewear::Glasses if detail < Far => {
            let steps = detail.pick(10, 5, 5);
            let rim = |out: f32, u: f32| {
                let (sin, cos) = (u * TAU).sin_cos();
                let at = vec2(0.04 + sin * (0.024 + out), cos * (0.019 + out) - 0.002);
                on_face(build, at, 0.009)
            };
            let mut frame = Mesh::surface(steps, 1, |u, v| rim(0.006 * v, u));
            for (from, to) in [(0.0, 0.025), (0.125, 0.26)]
                .into_iter()
                .filter(|_| detail == Near)
            {
                frame.append(&Mesh::surface(2, 1, |u, v| {
                    lifted(
                        skull(build, from + (to - from) * u, 0.002 + 0.006 * v),
                        0.008,
                    )
                }));
            }
            frame
        }
        _ => return Mesh::default(),
    };
    left.append(&mirrored(&left));
    painted(left, Paint::Ink, 0.0)
}
