//! What is seen from the arena: a lake in a ring of snowy peaks, pines, and a meadow's grass.

use super::model::{Colour, Model, Painted, picture, rgb, slab};
use crate::mesh::Mesh;
use crate::noise::{Dice, fractal, hash};
use glam::{Vec2, vec3};
use image::RgbaImage;
use std::f32::consts::TAU;

const LAKE: f32 = -2.5;
const NEEDLES: [[Colour; 2]; 2] = [[0x143f33, 0x3d8552], [0x1b4f38, 0x5a9a4e]];

pub fn mountains() -> Model {
    let mut dice = Dice::new(12);
    let peaks: Vec<(Vec2, f32)> = (0..22)
        .map(|peak| {
            let (distance, height) = [(150.0, 56.0), (122.0, 30.0)][peak % 2];
            let way = Vec2::from_angle((peak as f32 + 0.3 * dice.signed()) / 22.0 * TAU);
            (way * distance, height * dice.between(0.75, 1.15))
        })
        .collect();
    let land = Mesh::surface(110, 11, |u, v| {
        let cell = (
            (u.fract() * 110.0).round() as i32,
            (v * 11.0).round() as i32,
        );
        let jitter = |seed| hash(cell.0, cell.1, seed) - 0.5;
        let way = Vec2::from_angle((u.fract() + jitter(1) / 180.0) * TAU);
        let at = way * (88.0 + 77.0 * v + 4.0 * jitter(2));
        let cones = peaks
            .iter()
            .map(|(top, height)| height - at.distance(*top) * 1.05);
        let height = cones.fold(4.0 + 14.0 * v, f32::max) * (1.0 + 0.2 * jitter(3));
        vec3(at.x, LAKE - 0.5 + height * (v * 5.0).min(1.0), at.y)
    });
    let mut range = Painted::default();
    for (index, triangle) in land.triangles.iter().enumerate() {
        let corners = triangle.map(|corner| land.positions[corner as usize]);
        let height =
            (corners[0] + corners[1] + corners[2]).y / 3.0 + 6.0 * hash(index as i32, 0, 4);
        let colour = match height {
            ..9.0 => 0x1f6a3c,
            ..17.0 => 0x185238,
            ..24.0 => 0x55586c,
            ..31.0 => 0x424a66,
            _ => 0xffffff,
        };
        range.add(Mesh::triangle(corners), colour);
    }
    let mut lake = Painted::default();
    lake.add(
        slab(Vec2::splat(-110.0), Vec2::splat(110.0), LAKE),
        0x0f9bbd,
    );
    Model::default()
        .painted("Peaks", range)
        .painted("Lake", lake)
}

/// Five pines within 5 m, with trunks long enough for a slope.
pub fn pines() -> Model {
    let (mut pines, mut dice) = (Painted::default(), Dice::new(6));
    for tree in 0..5 {
        let way = Vec2::from_angle(tree as f32 * 2.4) * 2.1 * (tree as f32).sqrt();
        let (foot, height) = (vec3(way.x, -0.6, way.y), dice.between(5.5, 9.5));
        let trunk = Mesh::lathe(&[(0.22, -2.0), (0.16, height * 0.3)], 4);
        pines.add(trunk.moved(foot), 0x5a4030);
        for (from, to, reach) in [(0.14, 0.55, 0.25), (0.36, 0.76, 0.19), (0.6, 1.0, 0.13)] {
            let skirt = [(0.0, from + 0.04), (reach, from), (0.0, to)]
                .map(|(r, y)| (r * height, y * height));
            let skirt = Mesh::lathe(&skirt, 7)
                .facing(dice.between(0.0, 50.0))
                .moved(foot);
            pines.graded(skirt, NEEDLES[tree % 2], |at| {
                (at.y / height - from) * 1.6 + from * 0.7
            });
        }
    }
    Model::default().painted("Pines", pines.welded())
}

/// Rough grass for a terrain. It tiles.
pub fn meadow() -> RgbaImage {
    picture(128, 128, |uv| {
        let tone = 0.5 + 0.6 * fractal(uv, [4, 4], 4, 21);
        (rgb(0x4f8f3c).lerp(rgb(0x8fb850), tone), 1.0)
    })
}
