//! What stands behind the lawn's ends: a half-timbered pavilion, and a striped marquee.

use super::lawn::{CREAM, SKY_BLUE};
use super::model::{Colour, Model, Painted, WHITE, bar, panel};
use super::planting::flower_box;
use super::walls::beam;
use crate::mesh::Mesh;
use glam::{Vec2, Vec3, vec2, vec3};

const BRICK: [Colour; 2] = [0x9c4632, 0xbf6446];
const OAK: Colour = 0x4a3428;
const THATCH: [Colour; 2] = [0xa8864e, 0xd2b273];

pub fn pavilion() -> Model {
    let (mut house, mut glass) = (Painted::default(), Painted::default());
    let (half, deck, eaves, front) = (10.5, 1.2, 3.9, 3.0);
    let body = Mesh::cuboid(vec3(2.0 * half, eaves, 2.0 * front)).moved(Vec3::Y * eaves / 2.0);
    house.graded(body, BRICK, |at| at.y / eaves);
    house.block(
        vec3(0.0, deck / 2.0, front + 1.0),
        vec3(2.0 * half, deck, 2.0),
        BRICK[0],
    );
    for bay in -3..=3 {
        let x = bay as f32 * 3.0;
        house.block(vec3(x, 2.65, front), vec3(1.9, 1.9, 0.1), WHITE);
        for pane in 0..6 {
            let at = vec3(
                x + (pane % 3 - 1) as f32 * 0.58,
                2.22 + (pane / 3) as f32 * 0.86,
                front + 0.08,
            );
            glass.add(panel([-0.24, 0.24], [-0.38, 0.38]).moved(at), 0x4f7894);
        }
        house.block(vec3(x, deck + 0.9, front + 1.9), vec3(3.0, 0.1, 0.1), WHITE);
        flower_box(
            &mut house,
            vec3(x, deck + 0.9, front + 2.05),
            (bay + 3) as u32,
        );
    }
    for post in 0..=7 {
        let x = post as f32 * 3.0 - half;
        house.block(
            vec3(x, eaves / 2.0, front + 1.9),
            vec3(0.18, eaves, 0.18),
            WHITE,
        );
    }
    house.block(
        vec3(0.0, eaves, 0.9),
        vec3(2.0 * half + 0.6, 0.2, 2.0 * front + 2.5),
        WHITE,
    );
    let roof = Mesh::surface(4, 1, |u, v| {
        let (x, z) = [(-1.0, 1.0), (1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)][(u * 4.0) as usize % 4];
        vec3(
            x * (half + 0.6 - 3.5 * v),
            eaves + 0.1 + 3.6 * v,
            0.9 + z * 4.4 * (1.0 - v),
        )
    });
    house.graded(roof.faceted(), THATCH, |at| (at.y - eaves) / 3.6);
    for (x, size) in [(-6.0, 2.0), (0.0, 3.1), (6.0, 2.0)] {
        gable(&mut house, vec3(x, eaves + 0.1, front + 2.3), size);
    }
    for x in [-7.6, 7.6] {
        house.block(vec3(x, 7.2, 0.4), vec3(0.9, 3.0, 0.9), BRICK[1]);
        house.block(vec3(x, 8.7, 0.4), vec3(1.1, 0.2, 1.1), BRICK[0]);
    }
    Model::default()
        .painted("Pavilion", house)
        .painted("Night glow", glass)
}

/// A plastered gable with dark timbers, `size` high and twice as wide.
fn gable(house: &mut Painted, foot: Vec3, size: f32) {
    let [left, right, top] = [-Vec3::X, Vec3::X, Vec3::Y].map(|way| foot + way * size);
    house.add(Mesh::triangle([left, right, top]), CREAM);
    let timber = vec2(0.12, 0.16);
    house.add(beam(left, right, timber), OAK);
    for share in [-0.5f32, 0.0, 0.5] {
        let stud = foot + Vec3::X * share * size;
        house.add(
            beam(stud, stud + Vec3::Y * size * (1.0 - share.abs()), timber),
            OAK,
        );
    }
    for eave in [left, right] {
        house.add(beam(eave, top, vec2(0.5, 0.25)), OAK);
        let back = Vec3::Z * -4.3;
        let slope = Mesh::quad([eave, top, top + back, eave + back], [Vec2::ZERO; 4]);
        house.graded(slope.two_sided(), THATCH, |at| (at.y - foot.y) / 3.6);
    }
}

/// Three peaked tents in a row, open at the front.
pub fn marquee() -> Model {
    let mut tents = Painted::default();
    let (half, eaves) = (3.2, 3.3);
    for tent in [-1.0, 0.0, 1.0] {
        let centre = Vec3::X * tent * 2.0 * half;
        for (side, stripe) in (0..4).flat_map(|side| (0..9).map(move |stripe| (side, stripe))) {
            let profile = [(1.0, -0.45), (1.0, 0.0), (0.4, 0.9), (0.0, 2.6)];
            let cloth = Mesh::surface(1, 3, |u, v| {
                let (reach, rise) = profile[(v * 3.0).round() as usize];
                let across = (stripe as f32 + u) / 4.5 - 1.0;
                vec3(across * half * reach, eaves + rise, half * reach)
            });
            let cloth = cloth.two_sided().facing(side as f32 * 90.0).moved(centre);
            tents.add(cloth, [SKY_BLUE, WHITE][stripe % 2]);
        }
        tents.block(
            centre + vec3(0.0, eaves / 2.0, -half + 0.1),
            vec3(2.0 * half, eaves, 0.05),
            CREAM,
        );
        for x in [-half, half] {
            let foot = centre + vec3(x, 0.0, half - 0.05);
            tents.add(bar(foot, foot + Vec3::Y * eaves, 0.06), WHITE);
        }
        tents.block(centre + Vec3::Y * 0.4, vec3(4.0, 0.8, 1.0), WHITE);
    }
    Model::default().painted("Marquee", tents.welded())
}
