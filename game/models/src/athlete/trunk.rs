//! Shirt, neck, the seat of the shorts, and the skirt.

use super::build::Build;
use super::loft::Detail::{self, Far, Middle, Near};
use super::loft::{chain, hand_over, loft, mirrored, painted, ring, shaped_loft, weighted};
use super::palette::Paint::{self, Shorts, Skin};
use super::skeleton::Skeleton;
use super::trimmings::Trimming;
use crate::mesh::Mesh;
use crate::noise::smoothstep;
use glam::{Vec3, vec3};
use std::f32::consts::TAU;
use sweetspot_sim::looks::{Headwear, Pattern, Shirt};

pub fn trunk(build: &Build, skeleton: &Skeleton, detail: Detail) -> Mesh {
    let mut mesh = shirt(build, detail);
    mesh.append(&neck(build, detail));
    mesh.append(&seat(build, detail));
    if build.features.shirt == Shirt::Polo && detail < Far {
        mesh.append(&collar(build, detail));
    }
    let joint = |name: &str| skeleton.joint(name);
    let spine = [
        (joint("Spine"), 1.0, 1.14),
        (joint("Chest"), 1.12, 1.30),
        (joint("Neck"), 1.47, 1.53),
        (joint("Head"), 1.53, 1.60),
    ];
    let [left_thigh, right_thigh] = match build.has_skirt() {
        true => [Trimming::LeftHem, Trimming::RightHem].map(|hem| joint(&hem.name())),
        false => ["LeftUpperLeg", "RightUpperLeg"].map(joint),
    };
    weighted(mesh, |at| {
        let mut shares = chain(at.y, joint("Hips"), &spine);
        let side = if at.x > 0.0 { "Left" } else { "Right" };
        let shoulder = smoothstep(0.06, 0.17, at.x.abs()) * smoothstep(1.26, 1.40, at.y);
        hand_over(&mut shares, joint(&format!("{side}Shoulder")), shoulder);
        // The front of a skirt rides up on the thighs; the back follows them less.
        let thighs = smoothstep(0.99, 0.80, at.y) * (0.66 + 0.24 * smoothstep(-0.08, 0.08, at.z));
        let left = smoothstep(-0.07, 0.07, at.x);
        shares.iter_mut().for_each(|share| share.1 *= 1.0 - thighs);
        shares.push((left_thigh, thighs * left));
        shares.push((right_thigh, thighs * (1.0 - left)));
        shares
    })
}

/// Squares an ellipse off a little, as a rib cage is.
fn squared(at: Vec3, turn: f32) -> Vec3 {
    let swell = 1.0 + 0.06 * (turn * TAU * 2.0).sin().powi(2);
    vec3(at.x * swell, at.y, at.z * swell)
}

fn shirt(build: &Build, detail: Detail) -> Mesh {
    let (top, mix) = (Paint::Top, |broad, curved| build.between(broad, curved));
    let belly = (build.bulk - 1.0).max(0.0) * 0.09;
    let hem = mix(0.965, 0.995);
    let (trim, pattern) = (build.trim(), build.features.pattern);
    // Patterns change colour at rings that a plain shirt can do without.
    let seam = match pattern {
        Pattern::Hoops | Pattern::Sash | Pattern::Chevron => Middle,
        _ => Near,
    };
    let body = [
        ring(Near, hem + 0.004, 0.14, 0.09, 0.0, top).shaded(0.8),
        ring(Far, hem, mix(0.170, 0.166), 0.119, -0.003, top).shaded(0.12),
        ring(
            seam,
            1.04,
            mix(0.160, 0.146),
            mix(0.113, 0.104) + belly,
            belly,
            top,
        )
        .shaded(0.1),
        ring(
            Far,
            1.11,
            mix(0.153, 0.128),
            mix(0.108, 0.092) + belly,
            belly + 0.004,
            top,
        )
        .shaded(0.1),
        ring(
            seam,
            1.18,
            mix(0.159, 0.132),
            mix(0.112, 0.095) + belly * 0.6,
            0.006,
            top,
        ),
        ring(
            Middle,
            1.24,
            mix(0.168, 0.142),
            mix(0.119, 0.101),
            0.007,
            top,
        ),
        ring(
            Middle,
            1.275,
            mix(0.173, 0.147),
            mix(0.122, 0.103),
            0.007,
            top,
        ),
        ring(Far, 1.32, mix(0.178, 0.152), mix(0.122, 0.102), 0.006, top),
        ring(
            seam,
            1.375,
            mix(0.184, 0.158),
            mix(0.112, 0.094),
            0.001,
            top,
        ),
        ring(
            Far,
            1.425,
            mix(0.186, 0.162),
            mix(0.092, 0.079),
            -0.005,
            top,
        ),
        ring(
            Middle,
            1.464,
            mix(0.150, 0.125),
            mix(0.072, 0.063),
            -0.008,
            top,
        ),
    ];
    let mut rings = body.map(|ring| ring.swollen(build.bulk)).to_vec();
    let neck = neck_radius(build);
    rings.extend([
        ring(Far, 1.492, neck + 0.024, neck + 0.014, -0.004, trim),
        ring(Middle, 1.500, neck + 0.010, neck + 0.005, -0.004, trim),
        ring(Far, 1.497, neck - 0.012, neck - 0.012, -0.004, trim),
    ]);
    let shape = |at: Vec3, turn: f32| {
        let mut at = squared(at, turn);
        let slant = match pattern {
            Pattern::Sash => 0.42 * at.x,
            Pattern::Chevron => 0.62 * at.x.abs() - 0.055,
            _ => 0.0,
        };
        at.y += slant * smoothstep(0.98, 1.18, at.y) * smoothstep(1.46, 1.26, at.y);
        let front = smoothstep(0.0, 0.07, at.z);
        let bust = (-((at.y - 1.295) / 0.06).powi(2)).exp() * smoothstep(0.15, 0.07, at.x.abs());
        let neckline = smoothstep(1.43, 1.495, at.y) * smoothstep(-0.02, 0.07, at.z);
        at + vec3(
            0.0,
            -0.032 * neckline,
            0.034 * build.curves * bust * front + 0.008 * neckline,
        )
    };
    let sides = detail.pick(20, 12, 6);
    let patterned =
        |ring: &super::loft::Ring, turn: f32| match is_trimmed(build, ring.height, turn, sides) {
            true => trim,
            false => ring.paint,
        };
    shaped_loft(&rings, detail, sides, shape, patterned)
}

/// Whether the pattern covers the cell of the shirt that starts at `height`, and is one of `sides`.
fn is_trimmed(build: &Build, height: f32, turn: f32, sides: usize) -> bool {
    let (shirt, is_among) = (build.features.shirt, |rings: &[f32]| {
        rings.contains(&height)
    });
    match build.features.pattern {
        Pattern::Classic => {
            let beside = (turn.fract() % 0.5 - 0.25).abs() < 1.0 / sides as f32;
            let panelled = shirt == Shirt::Sleeveless && sides > 6 && height < 1.35;
            let banded = !build.has_skirt() && shirt != Shirt::Polo;
            beside && panelled || banded && is_among(&[1.24])
        }
        Pattern::Hoops => is_among(&[1.04, 1.18, 1.32]),
        Pattern::Stripes => (turn * sides as f32) as usize % 2 == 1 && height < 1.46,
        Pattern::Halves => turn < 0.5,
        Pattern::Yoke => height >= 1.32,
        Pattern::Sash | Pattern::Chevron => is_among(&[1.18, 1.24]),
        _ => false,
    }
}

fn neck_radius(build: &Build) -> f32 {
    build.between(0.055, 0.045) * build.bulk
}

fn neck(build: &Build, detail: Detail) -> Mesh {
    let radius = neck_radius(build);
    let rings = [
        ring(Far, 1.45, radius * 1.2, radius * 1.2, -0.002, Skin).shaded(0.1),
        ring(Middle, 1.505, radius, radius, -0.004, Skin).shaded(0.1),
        ring(Near, 1.55, radius * 0.95, radius, 0.0, Skin).shaded(0.35),
        ring(Far, 1.62, radius, radius, 0.0, Skin).shaded(0.4),
    ];
    let rings = rings.map(|mut ring| {
        if build.features.headwear == Headwear::Scarf {
            (ring.paint, ring.radii) = (build.trim(), ring.radii * 1.4);
        }
        ring
    });
    loft(&rings, detail, detail.pick(12, 8, 5))
}

/// A turned-down collar, open at the front.
fn collar(build: &Build, detail: Detail) -> Mesh {
    let radius = neck_radius(build);
    let mut half = Mesh::surface(detail.pick(7, 4, 4), 2, |u, v| {
        let (sin, cos) = ((0.045 + 0.03 * (1.0 - v) + u * (0.425 + 0.03 * v)) * TAU).sin_cos();
        let front = smoothstep(-0.2, 1.0, cos);
        let row = (v * 2.0) as usize;
        let out = radius + [0.043 + 0.004 * front, 0.02, 0.002][row];
        let height = [
            1.486 - 0.05 * front,
            1.528 - 0.04 * front,
            1.524 - 0.042 * front,
        ][row];
        vec3(out * sin, height, out * cos * (0.92 + 0.14 * front) - 0.004)
    });
    half.append(&mirrored(&half));
    painted(half, build.trim(), 0.0)
}

fn seat(build: &Build, detail: Detail) -> Mesh {
    let hips = build.between(0.166, 0.172);
    let sides = detail.pick(20, 12, 6);
    if build.has_skirt() {
        let rings = [
            ring(Far, 0.80, 0.02, 0.02, 0.0, Shorts).shaded(0.45),
            ring(Far, 0.722, 0.226, 0.168, 0.0, Shorts),
            ring(Middle, 0.745, 0.222, 0.164, 0.0, Shorts),
            ring(Middle, 0.86, 0.200, 0.146, -0.004, Shorts),
            ring(Near, 0.935, 0.178, 0.128, -0.006, Shorts),
            ring(Far, 1.01, 0.148, 0.102, -0.003, Shorts).shaded(0.3),
        ];
        let pleats = |at: Vec3, turn: f32| {
            let fold = (turn * TAU * sides as f32 / 2.0).cos() * detail.pick(0.04, 0.0, 0.0);
            let swell = 1.0 + fold * smoothstep(0.96, 0.76, at.y);
            squared(at, turn) * vec3(swell, 1.0, swell)
        };
        let rings = rings.map(|ring| ring.swollen(build.bulk.max(0.98)));
        return shaped_loft(&rings, detail, sides, pleats, |_, _| Shorts);
    }
    let rings = [
        ring(Far, 0.815, 0.0, 0.0, 0.0, Shorts).shaded(0.3),
        ring(Middle, 0.835, 0.10, 0.06, -0.004, Shorts).shaded(0.1),
        ring(Far, 0.885, hips - 0.006, 0.096, -0.011, Shorts),
        ring(Near, 0.94, hips - 0.002, 0.108, -0.008, Shorts).shaded(0.1),
        ring(
            Far,
            1.015,
            build.between(0.152, 0.144),
            0.098,
            -0.002,
            Shorts,
        )
        .shaded(0.5),
    ];
    let rings = rings.map(|ring| ring.swollen(build.bulk));
    shaped_loft(&rings, detail, sides, squared, |ring, _| ring.paint)
}
