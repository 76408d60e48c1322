//! Things that move by themselves. Each model has one clip, which the engine repeats.

use super::model::{Colour, Model, Painted, WHITE, bar, panel};
use crate::mesh::Mesh;
use glam::{Quat, Vec3, vec3};
use std::f32::consts::TAU;

/// A pennant of two stripes on a 5 m pole. It flies towards +x, in hinged strips.
pub fn flag(stripes: [Colour; 2]) -> Model {
    let (strips, width) = (4, 0.6);
    let mut pole = Painted::default();
    pole.add(bar(Vec3::ZERO, Vec3::Y * 5.0, 0.04), WHITE);
    pole.add(
        Mesh::ellipsoid(Vec3::splat(0.09), 6, 3).moved(Vec3::Y * 5.05),
        0xd9b85c,
    );
    let strip = |index: usize| {
        let mut cloth = Painted::default();
        for (rows, colour) in [[0.0, 0.5], [-0.5, 0.0]].into_iter().zip(stripes) {
            let mut stripe = panel([0.0, width], rows);
            for at in &mut stripe.positions {
                at.y *= 1.0 - 0.22 * (index as f32 + at.x / width);
            }
            cloth.add(stripe.two_sided(), colour);
        }
        let hinge = if index == 0 {
            Vec3::Y * 4.4
        } else {
            Vec3::X * width
        };
        (cloth, hinge)
    };
    let wave = |index: usize, phase: f32| {
        let swing = 0.2 + 0.13 * index as f32;
        Quat::from_rotation_y(swing * (phase * TAU - 1.3 * index as f32).sin())
    };
    let links = (0..strips).map(strip).collect();
    Model::default()
        .painted("Pole", pole)
        .chain("Cloth", links, 1.6, wave)
}

/// A slow fan that hangs 1.6 m below the origin.
pub fn fan() -> Model {
    let (mut rod, mut rotor) = (Painted::default(), Painted::default());
    rod.add(bar(Vec3::NEG_Y * 1.6, Vec3::ZERO, 0.05), 0x2b323c);
    rotor.add(
        Mesh::cylinder(Vec3::NEG_Y * 0.15, Vec3::Y * 0.15, 0.28, 8),
        0x2b323c,
    );
    for blade in 0..5 {
        let mesh = Mesh::cuboid(vec3(0.28, 0.03, 2.0)).moved(Vec3::Z * 1.2);
        rotor.add(mesh.facing(blade as f32 * 72.0), 0x39424e);
    }
    // A fifth of a turn brings each blade to where the last one was.
    let spin = |_, phase: f32| Quat::from_rotation_y(phase * TAU / 5.0);
    let links = vec![(rotor, Vec3::NEG_Y * 1.6)];
    Model::default()
        .painted("Rod", rod)
        .chain("Blades", links, 0.9, spin)
}
