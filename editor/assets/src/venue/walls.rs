//! The walls round a show court: tall behind the players, low along the sides.

use super::fence::ENCLOSURE;
use super::model::{Colour, Model, Painted, panel};
use super::tiers::CORE;
use crate::mesh::Mesh;
use glam::{Vec2, Vec3, vec2, vec3};

/// The length and height of an end's face.
pub const END: Vec2 = Vec2::new(2.0 * ENCLOSURE.x, 2.3);
pub const SIDE_HEIGHT: f32 = 1.0;
const THICKNESS: f32 = 0.2;
const PLAIN: [Colour; 2] = [0x1d2a3a, 0x51627a];

pub fn plain_end() -> Model {
    let mut wall = end_body(PLAIN);
    wall.add(end_face(), PLAIN[0]);
    Model::default().painted("Wall", wall)
}

pub fn plain_side() -> Model {
    let mut wall = side_body(PLAIN);
    wall.add(side_boards(), PLAIN[0]);
    Model::default().painted("Wall", wall)
}

/// A repeating picture's top row must not bleed into its bottom one.
pub fn inset(face: Mesh) -> Mesh {
    face.mapped(|_, uv| vec2(uv.x, 0.03 + 0.94 * uv.y))
}

pub fn end_face() -> Mesh {
    inset(panel([-ENCLOSURE.x, ENCLOSURE.x], [0.0, END.y]))
}

/// Five boards, one before each bay of seats.
pub fn side_boards() -> Mesh {
    inset(panel([-CORE.y, CORE.y], [0.0, SIDE_HEIGHT])).mapped(|_, uv| uv * vec2(5.0, 1.0))
}

/// An end but for its face, in the paints of its body and its capping.
pub fn end_body([body, cap]: [Colour; 2]) -> Painted {
    let (mut wall, length) = (Painted::default(), END.x + 2.0 * THICKNESS);
    wall.add(back(length / 2.0, END.y), body);
    wall.block(vec3(0.0, END.y + 0.04, -0.1), vec3(length, 0.08, 0.28), cap);
    wall
}

/// A side but for its boards. Past them it climbs to meet the ends.
pub fn side_body([body, cap]: [Colour; 2]) -> Painted {
    let mut wall = Painted::default();
    wall.add(back(CORE.y, SIDE_HEIGHT), body);
    for side in [-1.0, 1.0] {
        let outline = [
            (CORE.y, 0.0),
            (ENCLOSURE.y, 0.0),
            (ENCLOSURE.y, END.y),
            (CORE.y, SIDE_HEIGHT),
        ];
        let corners = outline.map(|(x, y)| vec3(side * x, y, 0.0));
        wall.add(Mesh::quad(corners, [Vec2::ZERO; 4]).two_sided(), body);
    }
    wall.add(side_capping(), cap);
    wall
}

fn side_capping() -> Mesh {
    let mut capping = Mesh::default();
    let tops = [
        (-ENCLOSURE.y, END.y),
        (-CORE.y, SIDE_HEIGHT),
        (CORE.y, SIDE_HEIGHT),
        (ENCLOSURE.y, END.y),
    ];
    for pair in tops.map(|(x, y)| vec3(x, y + 0.04, -0.1)).windows(2) {
        capping.append(&beam(pair[0], pair[1], vec2(0.28, 0.08)));
    }
    capping
}

fn back(half: f32, height: f32) -> Mesh {
    panel([-half, half], [0.0, height])
        .facing(180.0)
        .moved(Vec3::Z * -THICKNESS)
}

/// A squared beam; `section` is its level width and its depth.
pub fn beam(from: Vec3, to: Vec3, section: Vec2) -> Mesh {
    let along = (to - from).normalize();
    let across = Vec3::Y.cross(along).normalize_or(Vec3::X);
    let place = glam::Affine3A::from_cols(
        across.into(),
        along.cross(across).into(),
        along.into(),
        from.midpoint(to).into(),
    );
    Mesh::cuboid(section.extend(from.distance(to))).transformed(place)
}
