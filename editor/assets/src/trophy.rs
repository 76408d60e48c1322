//! The winner's cup. It is held as a racket is, so its stem lies where a racket's grip does.

use crate::glb::Glb;
use crate::mesh::Mesh;
use crate::{Outcome, save};
use glam::{Vec2, Vec3, vec3};
use image::{Rgba, RgbaImage};
use std::f32::consts::PI;
use std::path::Path;

/// Radius and height, from the foot up and then down the inside of the bowl.
const OUTLINE: [(f32, f32); 14] = [
    (0.0, -0.57),
    (0.085, -0.57),
    (0.085, -0.53),
    (0.04, -0.51),
    (0.019, -0.49),
    (0.019, -0.31),
    (0.04, -0.295),
    (0.025, -0.275),
    (0.09, -0.235),
    (0.125, -0.16),
    (0.135, -0.05),
    (0.155, -0.01),
    (0.125, -0.04),
    (0.0, -0.2),
];
const GOLD: [Vec3; 2] = [vec3(214.0, 140.0, 28.0), vec3(255.0, 232.0, 140.0)];

/// Writes `models/trophy.glb`.
pub fn write(data: &Path) -> Outcome {
    let mut cup = Mesh::lathe(&OUTLINE, 20);
    for side in [-1.0, 1.0] {
        let handle = (0..=10).map(|step| {
            let turn = Vec2::from_angle(PI * (0.62 - 0.125 * step as f32));
            (
                vec3(
                    side * (0.145 + 0.075 * turn.x),
                    -0.125 + 0.075 * turn.y,
                    0.0,
                ),
                0.011,
            )
        });
        cup.append(&Mesh::tube(&Vec::from_iter(handle), 6));
    }
    // Streaks of light are painted on, so that it shines at any quality.
    let cup = cup.mapped(|at, _| Vec2::new(0.5 + 0.45 * (3.0 * at.x.atan2(at.z) + 1.0).sin(), 0.5));
    let shine = RgbaImage::from_fn(32, 4, |x, _| {
        let [red, green, blue] = GOLD[0].lerp(GOLD[1], x as f32 / 31.0).to_array();
        Rgba([red as u8, green as u8, blue as u8, 255])
    });
    let mut glb = Glb::default();
    let texture = glb.texture(&shine);
    let material = glb.material("gold", texture, 0.25);
    glb.mesh("Trophy", &cup, material);
    save(&data.join("models/trophy.glb"), &glb.finish())
}
