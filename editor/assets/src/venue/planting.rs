//! Trees and hedges: clusters of soft lumps, dark beneath and sunny on top.

use super::model::{Colour, Model, Painted};
use crate::mesh::Mesh;
use crate::noise::{Dice, hash};
use glam::{Quat, Vec3, vec3};
use std::f32::consts::TAU;

const BARK: [Colour; 2] = [0x7a5a40, 0x4a382c];
const OAK: [Colour; 2] = [0x23663f, 0x92c94e];
const LIME: [Colour; 2] = [0x3b7d3c, 0xb9d85a];
const PINE: [Colour; 2] = [0x174d3b, 0x4f9a52];
const BLOSSOM: [Colour; 2] = [0xc4608e, 0xffd0dc];

/// The angle that spreads points evenly when each is turned by it from the last.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// A ball with uneven skin but the normals of a smooth one.
fn lump(radii: Vec3, sides: usize, dice: &mut Dice) -> Mesh {
    let mut lump = Mesh::ellipsoid(radii, sides, sides * 2 / 3);
    let seed = dice.between(0.0, 1e6) as u32;
    for position in &mut lump.positions {
        let cell = (*position / radii * 37.0).round().as_ivec3();
        *position *= 0.93 + 0.14 * hash(cell.x + 101 * cell.y, cell.z, seed);
    }
    lump.turned(Quat::from_rotation_y(dice.between(0.0, TAU)))
}

/// Covers an ellipsoid with lumps, lit partly as themselves and partly as the whole.
fn crown(tree: &mut Painted, centre: Vec3, radii: Vec3, lumps: u32, paint: [Colour; 2], seed: u32) {
    let mut dice = Dice::new(seed);
    let core = lump(radii * 0.8, 7, &mut dice).moved(centre);
    tree.graded(core, paint, |at| 0.15 + 0.2 * (at.y - centre.y) / radii.y);
    for index in 0..lumps {
        let up = 1.0 - 1.6 * (index as f32 + 0.4) / lumps as f32;
        let outward = Quat::from_rotation_y(index as f32 * GOLDEN_ANGLE)
            * vec3((1.0 - up * up).sqrt(), up, 0.0);
        let size = radii.x * dice.between(1.5, 2.0) / (lumps as f32).sqrt();
        let at = centre + outward * radii * dice.between(0.66, 0.8);
        let mut mesh = lump(vec3(size, size * 0.8, size), 8, &mut dice).moved(at);
        // What lies deep in the crown is never seen.
        let hidden =
            |index: &u32| ((mesh.positions[*index as usize] - centre) / radii).length() < 0.72;
        let seen = mesh
            .triangles
            .iter()
            .filter(|face| !face.iter().all(hidden));
        mesh.triangles = seen.copied().collect();
        for (normal, position) in mesh.normals.iter_mut().zip(&mesh.positions) {
            *normal = (*normal + (*position - centre).normalize()).normalize_or(Vec3::Y);
        }
        let tint = 0.08 * dice.signed();
        tree.graded(mesh, paint, |point| {
            0.42 + tint + 0.3 * (point.y - centre.y) / radii.y + 0.32 * (point.y - at.y) / size
        });
    }
}

fn broadleaf(name: &str, height: f32, radii: Vec3, paint: [Colour; 2], seed: u32) -> Model {
    let mut tree = Painted::default();
    let girth = radii.x * 0.075;
    let fork = vec3(0.05, height - radii.y * 1.05, 0.0);
    let trunk = [
        (Vec3::NEG_Y * 0.1, girth * 1.6),
        (Vec3::Y * 0.4, girth * 1.1),
        (fork, girth),
    ];
    tree.graded(Mesh::tube(&trunk, 7), BARK, |at| at.y / height);
    for bough in 0..3 {
        let reach = Quat::from_rotation_y(bough as f32 * TAU / 3.0) * radii.with_z(0.0) * 0.55;
        let path = [
            (fork - Vec3::Y * 0.2, girth * 0.8),
            (fork + reach, girth * 0.4),
        ];
        tree.graded(Mesh::tube(&path, 5), BARK, |at| at.y / height);
    }
    crown(&mut tree, Vec3::Y * height, radii, 20, paint, seed);
    Model::default().painted(name, tree)
}

pub fn oak() -> Model {
    broadleaf("Oak", 4.9, vec3(3.2, 2.7, 3.2), OAK, 3)
}

pub fn cherry() -> Model {
    broadleaf("Cherry", 3.7, vec3(2.4, 1.8, 2.4), BLOSSOM, 8)
}

fn spire(height: f32, sides: usize, rows: usize) -> Mesh {
    Mesh::surface(sides, rows, |u, v| {
        let girth = (v * 7.0).min(1.0).sqrt() * (1.0 - v.powf(2.2)) * height * 0.125;
        let ruffle = 0.9 + 0.2 * hash((u.fract() * 64.0) as i32, (v * 64.0) as i32, 5);
        Quat::from_rotation_y(u.fract() * TAU + v * 2.0) * vec3(0.0, v * height, girth * ruffle)
    })
}

pub fn cypress() -> Model {
    let mut tree = Painted::default();
    tree.graded(spire(6.5, 9, 10), PINE, |at| 0.1 + at.y / 7.0);
    Model::default().painted("Cypress", tree)
}

/// Eight metres of shrubs, some of them in flower.
pub fn hedge() -> Model {
    let (mut hedge, mut dice) = (Painted::default(), Dice::new(21));
    hedge.block(Vec3::Y * 0.08, vec3(8.2, 0.3, 1.7), 0xcfc6b2);
    hedge.block(Vec3::Y * 0.1, vec3(7.9, 0.28, 1.4), 0x4d3b2e);
    for shrub in 0..9 {
        let size = dice.between(0.55, 0.8);
        let at = vec3(
            (shrub as f32 - 4.0) * 0.84,
            size * 0.8,
            0.15 * dice.signed(),
        );
        let paint = [OAK, LIME, PINE][shrub % 3];
        let bush = lump(Vec3::splat(size), 8, &mut dice).moved(at);
        hedge.graded(bush, paint, |point| point.y / 1.4);
        let Some(petals) = [Some(0xff7fa3), None, Some(0xfff3e0), None][shrub % 4] else {
            continue;
        };
        for _ in 0..11 {
            let outward = vec3(dice.signed(), dice.between(0.1, 1.0), dice.signed()).normalize();
            let flower = Mesh::ellipsoid(Vec3::splat(0.1), 4, 2);
            hedge.add(flower.moved(at + outward * size), petals);
        }
    }
    Model::default().painted("Hedge", hedge)
}

/// Adds a trough of red and pink flowers, a metre long, that stands on `foot`.
pub fn flower_box(into: &mut Painted, foot: Vec3, seed: u32) {
    let mut dice = Dice::new(seed);
    into.block(foot + Vec3::Y * 0.08, vec3(0.9, 0.16, 0.3), 0x8a4a30);
    let (middle, radii) = (foot + Vec3::Y * 0.22, vec3(0.55, 0.2, 0.26));
    into.graded(Mesh::ellipsoid(radii, 6, 3).moved(middle), OAK, |at| {
        (at.y - foot.y) * 1.6
    });
    for flower in 0..7 {
        let outward = vec3(
            (flower as f32 - 3.0) / 3.5,
            dice.between(0.4, 0.9),
            0.3 + 0.5 * dice.signed(),
        );
        let petals = Mesh::ellipsoid(Vec3::splat(0.1), 4, 2).moved(middle + outward * radii);
        into.add(petals, dice.pick(&[0xe8323c, 0xe8323c, 0xff7fa3]));
    }
}

/// Forty metres of simple trees, to be seen from afar.
pub fn wood() -> Model {
    let (mut wood, mut dice) = (Painted::default(), Dice::new(5));
    for tree in 0..13 {
        let foot = vec3((tree as f32 - 6.0) * 3.2, 0.0, 4.0 * dice.signed());
        let height = dice.between(5.5, 9.5);
        if tree % 4 == 1 {
            let spire = spire(height * 1.25, 6, 5).moved(foot);
            wood.graded(spire, PINE, |at| at.y / height);
            continue;
        }
        let paint = dice.pick(&[OAK, OAK, LIME, PINE]);
        for (across, up, size) in [(0.0, 0.68, 0.3), (-0.2, 0.33, 0.32), (0.2, 0.3, 0.34)] {
            let at = foot + vec3(across, up, 0.1 * dice.signed()) * height;
            let mesh = lump(Vec3::splat(size * height), 8, &mut dice).moved(at);
            wood.graded(mesh, paint, |point| {
                0.1 + 0.65 * point.y / height + (point.y - at.y) / height
            });
        }
    }
    Model::default().painted("Wood", wood)
}
