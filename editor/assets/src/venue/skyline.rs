//! The city round the stadium: towers whose windows light up, on dark ground.

use super::model::{Model, Painted, picture, rgb, slab};
use crate::mesh::Mesh;
use crate::noise::{Dice, hash};
use glam::{Vec2, Vec3, vec3};

/// Metres of wall that the picture of windows spans.
const SPAN: f32 = 40.0;

/// A quarter of the ring, round +z. A whole ring would never be out of sight, or of a lamp's reach.
pub fn skyline() -> Model {
    let (mut towers, mut crowns, mut dice) = (Mesh::default(), Painted::default(), Dice::new(41));
    for tower in 0..16 {
        let is_far = tower % 2 == 0;
        let distance = dice.between(0.0, 14.0) + if is_far { 118.0 } else { 92.0 };
        let height = dice.between(0.55, 1.0) * if is_far { 68.0 } else { 40.0 };
        let (width, bearing) = (dice.between(8.0, 13.0), (tower as f32 / 16.0 - 0.5) * 90.0);
        let twist = 35.0 * dice.signed();
        let place = |mesh: Mesh| mesh.facing(twist).moved(Vec3::Z * distance).facing(bearing);
        let shift = Vec2::new(dice.between(0.0, 1.0), dice.between(0.0, 1.0));
        let mut storeys = |width: f32, top: f32| {
            let block = Mesh::cuboid(vec3(width, top, width)).mapped(|_, uv| uv / SPAN + shift);
            towers.append(&place(block.moved(Vec3::Y * top / 2.0)));
        };
        storeys(width, height);
        if dice.chance(0.45) {
            storeys(width * 0.6, height * 1.15);
            let colour = dice.pick(&[0x35d0f0, 0xe0409c, 0xffc98a]);
            let band = Mesh::cuboid(vec3(width * 0.64, 0.7, width * 0.64));
            crowns.add(place(band.moved(Vec3::Y * height * 1.15)), colour);
            let spire = Mesh::lathe(&[(0.4, height * 1.15), (0.0, height * 1.33)], 3);
            crowns.add(place(spire), colour);
        }
    }
    let lit = |uv: Vec2| {
        let cell = uv * Vec2::new(32.0, 16.0);
        let (x, y) = (cell.x as i32, cell.y as i32);
        let is_on = hash(x, y, 3) < 0.15 + 0.55 * hash(x / 8, y, 4);
        let is_pane = cell.x.fract() > 0.25 && cell.y.fract() > 0.5;
        (is_on && is_pane)
            .then(|| rgb([0xffd596, 0xffe9c4, 0xa8d8ff][(hash(x / 4, y, 5) * 3.0) as usize]))
    };
    let walls = picture(4, 4, |_| (rgb(0x2c3560), 1.0));
    let windows = picture(128, 128, |uv| (lit(uv).unwrap_or(Vec3::ZERO), 1.0));
    let mut ground = Painted::default();
    ground.add(
        slab(Vec2::ZERO, Vec2::splat(140.0), -0.1).facing(-45.0),
        0x22263e,
    );
    Model::default()
        .glowing_by_map("Towers", &towers, [&walls, &windows], 0.7)
        .lit("Crowns", crowns, 1.0)
        .painted("Ground", ground)
}
