//! The left arm and leg, with sleeve, hand, shorts, sock and shoe. The right ones mirror them.

use super::build::Build;
use super::loft::Detail::{self, Far, Middle, Near};
use super::loft::{Ring, chain, loft, painted, ring, shaped_loft, weighted};
use super::palette::Paint::{self, Shoes, Shorts, Skin, White};
use super::skeleton::{DIGITS, HIP, KNEE, KNUCKLE, Skeleton, TOES, UPPER_ARM, WRIST};
use crate::mesh::Mesh;
use glam::{Quat, Vec3, vec3};
use std::f32::consts::{FRAC_PI_2, TAU};
use sweetspot_sim::looks::{Legwear, Pattern, Shirt};

pub fn left_arm(build: &Build, skeleton: &Skeleton, detail: Detail) -> Mesh {
    let girth = build.bulk * build.between(1.0, 0.88);
    let round =
        |until, along, radius: f32, paint| ring(until, along, radius, radius * 1.04, 0.0, paint);
    let trim = build.trim();
    let top = match build.features.pattern {
        Pattern::Yoke => trim,
        _ => Paint::Top,
    };
    let mut rings = match build.features.shirt {
        Shirt::Sleeveless | Shirt::LongSleeves => vec![
            round(Far, -0.075, 0.0, Skin),
            round(Near, -0.052, 0.030, Skin),
            round(Far, -0.015, 0.049, Skin),
            round(Near, 0.03, 0.058, Skin),
            round(Middle, 0.08, 0.057, Skin),
            round(Near, 0.125, 0.051, Skin),
        ],
        _ => vec![
            round(Far, -0.085, 0.0, top),
            round(Near, -0.056, 0.033, top),
            round(Far, -0.018, 0.052, top),
            round(Near, 0.03, 0.061, top),
            round(Middle, 0.08, 0.063, top),
            round(Middle, 0.138, 0.062, trim),
            round(Far, 0.156, 0.061, Skin).shaded(0.1),
            round(Middle, 0.152, 0.049, Skin).shaded(0.5),
        ],
    };
    rings.extend([
        round(Middle, 0.19, 0.051, Skin),
        round(Near, 0.245, 0.044, Skin),
        round(Far, UPPER_ARM, 0.041, Skin).shaded(0.08),
        round(Middle, 0.33, 0.045, Skin),
        round(Near, 0.385, 0.043, Skin),
        round(Middle, 0.47, 0.033, trim),
        round(Near, 0.472, 0.038, trim),
        round(Middle, 0.522, 0.035, Skin),
        round(Near, 0.524, 0.027, Skin).shaded(0.3),
    ]);
    for ring in &mut rings {
        *ring = ring.swollen(girth);
        if build.features.shirt == Shirt::LongSleeves && ring.height < 0.47 {
            (ring.paint, ring.radii) = (top, ring.radii * 1.06);
        }
    }
    rings.extend([
        ring(Far, WRIST, 0.022, 0.029, 0.0, Skin),
        ring(Middle, WRIST + 0.035, 0.021, 0.042, 0.002, Skin),
        ring(Far, WRIST + 0.085, 0.016, 0.046, 0.001, Skin),
        ring(Middle, WRIST + 0.103, 0.010, 0.040, 0.001, Skin),
        ring(
            Far,
            WRIST + detail.pick(0.106, 0.106, 0.14),
            0.0,
            0.0,
            0.0,
            Skin,
        ),
    ]);
    let joint = |name: &str| skeleton.joint(&format!("Left{name}"));
    let bones = [
        (joint("Deltoid"), -0.06, 0.05),
        (joint("UpperArm"), 0.02, 0.2),
        (joint("LowerArm"), UPPER_ARM - 0.045, UPPER_ARM + 0.045),
        (joint("Hand"), WRIST - 0.035, WRIST + 0.02),
    ];
    let arm = loft(&rings, detail, detail.pick(12, 7, 4)).turned(Quat::from_rotation_z(-FRAC_PI_2));
    let mut arm = weighted(arm, |at| chain(at.x, joint("Shoulder"), &bones));
    for (name, root, run) in DIGITS.into_iter().filter(|_| detail < Far) {
        let root = root + Vec3::X * WRIST;
        let radius = if name == "Thumb" { 0.0145 } else { 0.0118 };
        let stations: &[(f32, f32)] = match detail {
            Near => &[
                (-0.15, 1.0),
                (0.12, 1.05),
                (KNUCKLE, 1.0),
                (0.9, 0.85),
                (1.0, 0.0),
            ],
            _ => &[(-0.1, 1.25), (KNUCKLE, 1.25), (1.05, 0.0)],
        };
        let path: Vec<_> = stations
            .iter()
            .map(|(t, size)| (root + run * *t, radius * size))
            .collect();
        let bones = [
            (joint(&format!("{name}Proximal")), -0.15, 0.15),
            (
                joint(&format!("{name}Intermediate")),
                KNUCKLE - 0.15,
                KNUCKLE + 0.15,
            ),
        ];
        let digit = painted(Mesh::tube(&path, detail.pick(5, 3, 3)), Skin, 0.06);
        let along = |at: Vec3| (at - root).dot(run) / run.length_squared();
        arm.append(&weighted(digit, |at| {
            chain(along(at), joint("Hand"), &bones)
        }));
    }
    arm.transformed(skeleton.left_arm)
}

pub fn left_leg(build: &Build, skeleton: &Skeleton, detail: Detail) -> Mesh {
    let sock = build.between(0.235, 0.16);
    let shin = build.between(0.044, 0.036);
    let mut rings = vec![
        ring(Far, 0.07, 0.035, 0.040, 0.0, White),
        ring(Near, 0.13, 0.035, 0.039, -0.002, White),
        ring(Near, sock - 0.028, shin, shin + 0.003, -0.005, Paint::Top),
        ring(
            Near,
            sock - 0.014,
            shin + 0.001,
            shin + 0.005,
            -0.006,
            White,
        ),
        ring(Far, sock, shin + 0.002, shin + 0.006, -0.007, Skin),
        ring(Near, 0.29, 0.049, 0.054, -0.011, Skin),
        ring(Far, 0.375, 0.058, 0.065, -0.015, Skin),
        ring(Middle, 0.45, 0.053, 0.057, -0.005, Skin),
        ring(Far, KNEE.y, 0.054, 0.059, 0.005, Skin).shaded(0.1),
        ring(Middle, 0.565, 0.060, 0.065, 0.005, Skin),
    ];
    let legwear = build.features.legwear;
    for ring in &mut rings {
        match legwear {
            Legwear::Leggings if ring.paint == Skin => ring.paint = Shorts,
            Legwear::LongSocks if ring.height < 0.45 => ring.paint = build.trim(),
            _ => {}
        }
    }
    let is_tight = build.has_skirt() || legwear == Legwear::Leggings;
    let hem = if is_tight {
        0.73
    } else {
        build.between(0.63, 0.72)
    };
    let thigh = 0.060 + (hem - 0.565) * 0.115;
    if hem > 0.7 {
        let paint = if legwear == Legwear::Leggings {
            Shorts
        } else {
            Skin
        };
        rings.push(ring(Middle, 0.66, 0.073, 0.079, 0.006, paint));
    }
    let slack = if is_tight {
        0.002
    } else {
        build.between(0.018, 0.007)
    };
    rings.extend([
        ring(
            Middle,
            hem + 0.004,
            thigh - 0.002,
            thigh + 0.004,
            0.005,
            Shorts,
        )
        .shaded(0.4),
        ring(
            Far,
            hem,
            thigh + slack,
            thigh + slack + 0.007,
            0.005,
            Shorts,
        ),
        ring(Middle, (hem + 0.87) / 2.0, 0.088, 0.099, 0.003, Shorts),
        ring(Far, 0.87, 0.087, 0.103, -0.002, Shorts),
        ring(Near, 0.93, 0.075, 0.095, -0.003, Shorts).shaded(0.1),
        ring(Far, 0.99, 0.04, 0.06, 0.0, Shorts).shaded(0.3),
    ]);
    let girth = build.bulk * build.between(1.0, 0.97);
    rings
        .iter_mut()
        .for_each(|ring| *ring = ring.swollen(girth));
    let sides = detail.pick(14, 8, 5);
    let striped = |ring: &Ring, turn: f32| {
        let outside = (turn - 0.25).abs() < 0.03 && detail == Near && !build.has_skirt();
        if outside && ring.paint == Shorts {
            Paint::Top
        } else {
            ring.paint
        }
    };
    let joint = |name: &str| skeleton.joint(&format!("Left{name}"));
    let leg = shaped_loft(&rings, detail, sides, |at, _| at, striped);
    let bones = [
        (joint("LowerLeg"), 0.07, 0.15),
        (joint("UpperLeg"), KNEE.y - 0.06, KNEE.y + 0.06),
        (skeleton.joint("Hips"), 0.83, 1.02),
    ];
    let mut leg = weighted(leg, |at| chain(at.y, joint("Foot"), &bones));
    let toes = [(joint("Toes"), TOES.z - 0.03, TOES.z + 0.03)];
    leg.append(&weighted(shoe(build, detail), |at| {
        chain(at.z, joint("Foot"), &toes)
    }));
    leg.moved(Vec3::X * HIP.x)
}

/// Level outlines stacked from the sole to the ankle's collar.
fn shoe(build: &Build, detail: Detail) -> Mesh {
    let outline = |until, height, width, heel: f32, toe: f32, paint| {
        ring(
            until,
            height,
            width * build.between(1.0, 0.92),
            (toe - heel) / 2.0,
            (toe + heel) / 2.0,
            paint,
        )
    };
    let rings = [
        outline(Far, 0.0, 0.0, 0.06, 0.06, White).shaded(0.6),
        outline(Far, 0.0, 0.051, -0.072, 0.208, White).shaded(0.3),
        outline(Near, 0.008, 0.056, -0.078, 0.216, White),
        outline(Middle, 0.028, 0.054, -0.076, 0.214, Shoes),
        outline(Far, 0.053, 0.050, -0.073, 0.198, Shoes),
        outline(Middle, 0.074, 0.045, -0.068, 0.138, Shoes),
        outline(Near, 0.098, 0.043, -0.062, 0.085, Shoes),
        outline(Far, 0.120, 0.042, -0.058, 0.056, Shoes),
        outline(Near, 0.116, 0.028, -0.04, 0.04, Shoes).shaded(0.7),
    ];
    let shape = |at: Vec3, turn: f32| {
        let blunt = 1.0 + 0.3 * (turn * TAU).cos().powi(2);
        vec3(at.x * blunt * (0.9 + at.z * 0.7), at.y, at.z)
    };
    let laced = |ring: &Ring, turn: f32| {
        let on_top = (turn - 0.5).abs() > 0.44 && ring.height > 0.07 && detail == Near;
        if on_top || ring.paint == White && detail < Far {
            White
        } else {
            Shoes
        }
    };
    shaped_loft(&rings, detail, detail.pick(14, 8, 5), shape, laced)
}
