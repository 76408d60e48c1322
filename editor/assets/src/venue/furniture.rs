//! What stands on and around a court.

use super::model::{
    BALL_YELLOW, CLUB_GREEN, Colour, Model, Painted, STEEL, TEAK, WHITE, bar, panel, picture,
};
use crate::mesh::Mesh;
use glam::{Affine3A, Quat, Vec3, vec3};
use std::f32::consts::TAU;

pub fn umpire_chair() -> Model {
    let mut chair = Painted::default();
    let (deck, seat) = (1.35, 1.8);
    for side in [-1.0, 1.0] {
        for depth in [-1.0, 1.0] {
            let top = vec3(side * 0.3, seat, depth * 0.26 - 0.1);
            let foot = vec3(side * 0.45, 0.0, depth * 0.45);
            chair.add(bar(foot, top, 0.032), WHITE);
        }
        for rung in 1..=4 {
            let share = rung as f32 / 5.0;
            let end = |depth: f32| {
                let foot = vec3(side * 0.45, 0.0, depth * 0.45);
                foot.lerp(vec3(side * 0.3, seat, depth * 0.26 - 0.1), share)
            };
            chair.add(bar(end(-1.0), end(1.0), 0.022), WHITE);
        }
        let arm = vec3(side * 0.33, seat + 0.12, -0.08);
        chair.block(arm, vec3(0.05, 0.3, 0.56), CLUB_GREEN);
        let strut = vec3(side * 0.33, seat, -0.38);
        chair.add(bar(strut, strut + Vec3::Y * 1.2, 0.018), WHITE);
    }
    chair.block(vec3(0.0, deck, 0.22), vec3(0.74, 0.05, 0.56), TEAK);
    chair.block(vec3(0.0, 1.66, 0.5), vec3(0.74, 0.66, 0.04), CLUB_GREEN);
    chair.block(vec3(0.0, 2.0, 0.42), vec3(0.78, 0.03, 0.26), TEAK);
    chair.block(vec3(0.0, seat - 0.03, -0.1), vec3(0.66, 0.06, 0.56), WHITE);
    chair.block(vec3(0.0, 2.08, -0.37), vec3(0.66, 0.6, 0.05), CLUB_GREEN);
    let canopy = Mesh::surface(6, 1, |u, v| {
        let across = u * 2.0 - 1.0;
        vec3(across * 0.48, 3.08 - 0.13 * across * across, 0.45 - v * 0.9)
    });
    chair.add(canopy.two_sided(), WHITE);
    let badge = Mesh::cylinder(vec3(0.0, 1.68, 0.5), vec3(0.0, 1.68, 0.53), 0.15, 14);
    chair.add(badge, BALL_YELLOW);
    Model::default()
        .painted("Umpire's chair", chair)
        .marked("Umpire's seat", vec3(0.0, deck + 0.025, -0.16))
}

/// A player's bench with a towel. The bag and the drinks leave its seat free for two.
pub fn bench() -> Model {
    let mut bench = Painted::default();
    for depth in [-0.13, 0.02, 0.17] {
        bench.block(vec3(0.0, 0.45, depth), vec3(1.7, 0.04, 0.13), WHITE);
    }
    for height in [0.63, 0.8] {
        bench.block(vec3(0.0, height, -0.23), vec3(1.7, 0.13, 0.04), WHITE);
    }
    for x in [-0.72, 0.72] {
        bench.block(vec3(x, 0.43, -0.26), vec3(0.06, 0.86, 0.05), CLUB_GREEN);
        bench.block(vec3(x, 0.21, 0.19), vec3(0.06, 0.43, 0.05), CLUB_GREEN);
        bench.block(vec3(x, 0.4, -0.03), vec3(0.06, 0.05, 0.46), CLUB_GREEN);
    }
    bench.block(vec3(0.35, 0.72, -0.23), vec3(0.38, 0.32, 0.07), 0xffb63d);
    let bag = [
        (-0.78, 0.0),
        (-0.75, 0.09),
        (-0.45, 0.12),
        (-0.15, 0.15),
        (-0.03, 0.11),
        (0.0, 0.0),
    ];
    let bag = bag.map(|(x, radius)| (vec3(x + 0.4, 0.15, -0.06), radius));
    bench.add(Mesh::tube(&bag, 8), 0xe2493b);
    bench.block(vec3(1.2, 0.19, 0.0), vec3(0.48, 0.38, 0.36), 0x2f8fd8);
    bench.block(vec3(1.2, 0.41, 0.0), vec3(0.5, 0.06, 0.38), WHITE);
    for (x, colour) in [(1.1, 0x7fd6f2), (1.26, 0xff8a3d)] {
        let bottle = [(0.04, 0.47), (0.04, 0.64), (0.016, 0.68), (0.0, 0.72)];
        bench.add(Mesh::lathe(&bottle, 6).moved(vec3(x, -0.03, 0.05)), colour);
    }
    Model::default().painted("Bench", bench)
}

pub fn floodlight() -> Model {
    let (mut mast, mut lamps) = (Painted::default(), Painted::default());
    let top = 8.0;
    let pole = [(0.16, 0.0), (0.16, 0.5), (0.1, 0.6), (0.06, top)];
    mast.graded(Mesh::lathe(&pole, 8), [STEEL, 0x59736e], |at| at.y / top);
    mast.block(vec3(0.0, top, 0.0), vec3(1.7, 0.09, 0.09), STEEL);
    for x in [-0.62, 0.0, 0.62] {
        let place =
            Affine3A::from_rotation_translation(Quat::from_rotation_x(0.6), vec3(x, top, 0.18));
        let housing = Mesh::cuboid(vec3(0.54, 0.42, 0.16));
        mast.add(housing.transformed(place), 0x3b4f4c);
        let glass = panel([-0.23, 0.23], [-0.17, 0.17]).moved(Vec3::Z * 0.09);
        lamps.add(glass.transformed(place), 0xf2f7ff);
    }
    // A speck that the game grows into a halo at night.
    let speck = panel([-0.01, 0.01], [-0.01, 0.01]).moved(vec3(0.0, top - 0.05, 0.35));
    let white = picture(4, 4, |_| (Vec3::ONE, 1.0));
    Model::default()
        .painted("Mast", mast)
        .painted("Night glow", lamps)
        .textured("Lamp glare", &speck, &white)
}

/// A table and three stools under a striped parasol.
pub fn cafe_table() -> Model {
    let mut table = Painted::default();
    table.add(bar(Vec3::ZERO, Vec3::Y * 2.6, 0.03), TEAK);
    let disc = |at: Vec3, radius: f32| Mesh::cylinder(at - Vec3::Y * 0.05, at, radius, 10);
    table.add(disc(Vec3::Y * 0.75, 0.55), WHITE);
    for stool in 0..3 {
        let at = Quat::from_rotation_y(stool as f32 * TAU / 3.0) * vec3(0.0, 0.45, 0.9);
        table.add(disc(at, 0.2), TEAK);
        table.add(bar(at.with_y(0.0), at - Vec3::Y * 0.03, 0.04), WHITE);
    }
    let stripes: [Colour; 2] = [0xffc63d, WHITE];
    for gore in 0..12 {
        let cloth = Mesh::surface(1, 3, |u, v| {
            let (radius, height) =
                [(1.5, 2.0), (1.5, 2.14), (0.8, 2.47), (0.0, 2.66)][(v * 3.0).round() as usize];
            Quat::from_rotation_y((gore as f32 + u) * TAU / 12.0) * vec3(0.0, height, radius)
        });
        table.add(cloth.two_sided(), stripes[gore % 2]);
    }
    Model::default().painted("Cafe table", table)
}
