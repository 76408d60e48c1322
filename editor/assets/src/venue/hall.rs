//! The hall: a vault of timber arches over a plank floor, with a gallery at each end.

use super::crowd::{Pose, SPARSE, figure};
use super::model::{Colour, Model, Painted, bar, panel, picture, rgb, slab};
use super::signs::HALL;
use super::tiers::{CORE, RISE, Stretch, bays, edge};
use super::walls::{self, beam, inset};
use crate::mesh::Mesh;
use crate::noise::{Dice, fractal, hash, smoothstep};
use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use image::RgbaImage;
use std::f32::consts::{PI, TAU};

/// Half the width and the height of the vault, and half its length.
const VAULT: Vec2 = Vec2::new(15.2, 14.0);
const HALF_LENGTH: f32 = 27.72;
/// From one arch to the next: a bay of seats.
const BAY: f32 = 2.0 * CORE.y / 5.0;
const FACETS: usize = 24;
const GLULAM: [Colour; 2] = [0xb9722f, 0xd9994f];
const PALE_WOOD: Colour = 0xe3bd86;
const IRON: Colour = 0x2b323c;

/// A point of the vault's section, `within` metres inside it, from +x over the top to -x.
fn vault(facet: usize, within: f32) -> Vec2 {
    let round = Vec2::from_angle(PI * facet as f32 / FACETS as f32);
    // Partway to a parabola, so that the arches lean in from the floor.
    round.lerp(vec2(1.0 - 2.0 * facet as f32 / FACETS as f32, round.y), 0.3) * (VAULT - within)
}

/// Four metres of planks that run along v.
fn planks([dark, light]: [Colour; 2]) -> RgbaImage {
    picture(128, 64, |uv| {
        let plank = (uv.x * 16.0) as i32;
        let length = (uv.y + hash(plank, 0, 1)).fract() * 2.0;
        let joint = f32::from((uv.x * 16.0).fract() < 0.12);
        (
            rgb(dark).lerp(rgb(light), hash(plank, length as i32, 2)) * (1.0 - 0.14 * joint),
            1.0,
        )
    })
}

/// A winter wood, as seen through one bay's windows.
fn window_view() -> RgbaImage {
    picture(256, 128, |uv| {
        let mut colour = rgb(0x9fd0f5).lerp(rgb(0xf0f7ff), uv.y * 1.3);
        for (trees, top, green) in [(13.0, 0.3, 0xa3c2d4), (7.0, 0.22, 0x4f8590)] {
            let tree = uv.x * trees;
            let down = uv.y - top - 0.25 * hash(tree as i32, 0, 7);
            let reach = down * (0.7 + 0.3 * (down * 9.0).fract());
            colour = colour.lerp(
                rgb(green),
                smoothstep(0.0, 0.03, reach - (tree.fract() - 0.5).abs()),
            );
        }
        let snow = smoothstep(0.8, 0.82, uv.y + 0.04 * fractal(uv, [3, 1], 1, 2));
        let is_frame = ((uv.x * 4.0).fract() - 0.5).abs() > 0.47 || (uv.y - 0.3).abs() < 0.012;
        (
            if is_frame {
                rgb(0x6b4524)
            } else {
                colour.lerp(rgb(0xf7fbff), snow)
            },
            1.0,
        )
    })
}

pub fn shell() -> Model {
    let [mut boards, mut windows] = [(); 2].map(|()| Mesh::default());
    let (mut arches, mut skylight) = (Painted::default(), Painted::default());
    let strip = |from: Vec2, to: Vec2| {
        let corners = [(from, -1.0), (from, 1.0), (to, 1.0), (to, -1.0)];
        let corners = corners.map(|(at, end)| at.extend(end * HALF_LENGTH));
        Mesh::quad(corners, [Vec2::Y, Vec2::ONE, Vec2::X, Vec2::ZERO])
    };
    for facet in 0..FACETS / 2 {
        let (from, to) = (vault(facet, 0.0), vault(facet + 1, 0.0));
        for turn in [0.0, 180.0] {
            let face = strip(from, to).facing(turn);
            match facet {
                1 | 2 => windows.append(&inset(
                    face.mapped(|_, uv| vec2(uv.x * 9.0, (uv.y + 2.0 - facet as f32) / 2.0)),
                )),
                11 => skylight.add(face, 0xdcefff),
                _ => boards
                    .append(&face.mapped(|at, uv| vec2((facet as f32 - uv.y) / 2.0, at.z / 8.0))),
            }
            let gable = [from.with_x(-from.x), from, to, to.with_x(-to.x)]
                .map(|at| at.extend(-HALF_LENGTH));
            boards.append(
                &Mesh::quad(gable, [Vec2::ZERO; 4])
                    .mapped(|at, _| at.xy() / vec2(4.0, 8.0))
                    .facing(turn),
            );
            if facet > 0 && facet % 2 == 1 {
                let purlin = vault(facet, 0.15);
                let [near, far] = [-1.0, 1.0].map(|end| purlin.extend(end * HALF_LENGTH));
                arches.add(beam(near, far, Vec2::splat(0.26)).facing(turn), GLULAM[0]);
            }
        }
    }
    for arch in 0..10 {
        let z = (arch as f32 - 4.5) * BAY;
        // Its two cheeks and its underside, each from (within, z) to (within, z).
        for edges in [
            [(1.25, 0.22), (0.0, 0.22)],
            [(1.25, -0.22), (1.25, 0.22)],
            [(0.0, -0.22), (1.25, -0.22)],
        ] {
            let face = Mesh::surface(FACETS, 1, |u, v| {
                let (within, aside) = edges[v as usize];
                vault(FACETS - (u * FACETS as f32).round() as usize, within).extend(z + aside)
            });
            // A darker underside keeps each arch apart from the next in even light.
            let paint = if edges[0].0 == edges[1].0 {
                [0x8a4f22, 0xb06c30]
            } else {
                GLULAM
            };
            arches.graded(face, paint, |at| 0.3 + at.y / 12.0);
        }
        for side in [-1.0, 1.0] {
            arches.block(
                vec3(side * (VAULT.x - 0.7), 0.3, z),
                vec3(1.6, 0.6, 0.6),
                IRON,
            );
        }
    }
    let reach = vec2(VAULT.x, HALF_LENGTH);
    let floor = slab(-reach, reach, -0.03).mapped(|at, _| at.xz() / 4.0);
    Model::default()
        .textured("Planks", &floor, &planks([0xc99655, 0xdfb273]))
        .textured("Vault", &boards, &planks([0xe0b67c, 0xf0d09c]))
        .glowing("Windows", &windows, &window_view(), 0.35)
        .painted("Arches", arches)
        .lit("Skylight", skylight, 1.0)
}

/// A pleated curtain.
pub fn end() -> Model {
    let face = HALL.backdrop(walls::END, |at, cloth| {
        cloth * (1.0 + 0.1 * (at.x * TAU / 0.45).sin())
    });
    Model::default()
        .painted("Wall", walls::end_body([HALL.cloth[0], GLULAM[1]]))
        .textured("Curtain", &walls::end_face(), &face)
}

pub fn side() -> Model {
    let board = HALL.board(0xf3e6cf, |at| match at.x.abs() > 2.55 {
        true => rgb(PALE_WOOD) * (1.0 - 0.3 * f32::from((at.x.abs() / 0.15).fract() < 0.25)),
        false => rgb(HALL.cloth[1]),
    });
    Model::default()
        .painted("Wall", walls::side_body([HALL.cloth[1], GLULAM[1]]))
        .textured("Boards", &walls::side_boards(), &board)
}

/// Four rows of benches along the +x side.
pub fn benches() -> Model {
    let (mut benches, rows) = (Painted::default(), 4);
    let top = edge(rows) - Vec2::Y * RISE;
    for bay in bays()
        .iter()
        .filter(|bay| bay.stretch == Stretch::Side)
        .take(5)
    {
        bay.paint_steps(&mut benches, rows, [0xa86f38, PALE_WOOD, 0x56708c]);
        benches.add(bay.face(top, top.with_y(0.0)), GLULAM[0]);
    }
    for (end, row) in [-1.0, 1.0]
        .into_iter()
        .flat_map(|end| (0..rows).map(move |row| (end, row)))
    {
        let place = edge(row);
        let centre = vec3(CORE.x + place.x + 0.42, place.y / 2.0, end * CORE.y);
        benches.block(centre, vec3(0.85, place.y + 0.05, 0.1), GLULAM[0]);
    }
    Model::default().painted("Benches", benches)
}

/// A cafe on a deck against an end wall, which is 6 m behind the origin.
pub fn gallery() -> Model {
    let (mut deck, mut people, mut dice) = (Painted::default(), Painted::default(), Dice::new(14));
    let (mut lamps, floor, half) = (Painted::default(), 2.3, 13.6);
    deck.block(
        vec3(0.0, floor / 2.0, -3.0),
        vec3(2.0 * half, floor, 6.0),
        GLULAM[0],
    );
    deck.block(
        vec3(0.0, floor, -2.95),
        vec3(2.0 * half, 0.14, 6.1),
        PALE_WOOD,
    );
    deck.block(
        vec3(0.0, floor + 1.0, 0.0),
        vec3(2.0 * half, 0.08, 0.12),
        GLULAM[1],
    );
    for post in -8..=8 {
        deck.block(
            vec3(post as f32 * 1.6, floor + 0.5, 0.0),
            vec3(0.06, 1.0, 0.06),
            IRON,
        );
    }
    for table in -3..=3 {
        let at = vec3(table as f32 * 3.4, floor, -1.3);
        deck.add(
            Mesh::cylinder(at + Vec3::Y * 0.72, at + Vec3::Y * 0.78, 0.45, 8),
            0xf4f3ee,
        );
        deck.add(bar(at, at + Vec3::Y * 0.72, 0.05), IRON);
        lamps.add(
            Mesh::ellipsoid(Vec3::splat(0.2), 8, 4).moved(at + vec3(1.7, 1.75, -1.2)),
            0xffe2b0,
        );
        deck.add(
            bar(at + vec3(1.7, 0.0, -1.2), at + vec3(1.7, 1.6, -1.2), 0.03),
            IRON,
        );
        for side in [-1.0, 1.0] {
            let seat = at + vec3(side * 0.8, 0.48, -0.1);
            deck.block(seat - Vec3::Y * 0.22, Vec3::splat(0.42), 0x2f7f86);
            if dice.chance(0.65) {
                let place =
                    Affine3A::from_translation(seat) * Affine3A::from_rotation_y(-side * 0.5);
                figure(&mut people, &SPARSE, Pose::Seated, place, &mut dice);
            }
        }
    }
    let mut window = Mesh::default();
    for (x, top) in [(-7.0, 7.6), (0.0, 9.6), (7.0, 7.6)] {
        window.append(&inset(panel([x - 3.1, x + 3.1], [floor + 0.1, top])).moved(Vec3::Z * -5.9));
    }
    Model::default()
        .painted("Deck", deck)
        .painted("Spectators", people.welded())
        .lit("Globes", lamps, 1.0)
        .glowing("Windows", &window, &window_view(), 0.35)
}

/// A lamp at the origin, hung from 3.4 m above it.
pub fn pendant() -> Model {
    let (mut shade, mut bulb) = (Painted::default(), Painted::default());
    shade.add(
        Mesh::lathe(&[(0.7, 0.0), (0.55, 0.35), (0.12, 0.6), (0.0, 0.6)], 10),
        IRON,
    );
    shade.add(bar(Vec3::Y * 0.6, Vec3::Y * 3.4, 0.025), IRON);
    bulb.add(
        Mesh::lathe(&[(0.0, -0.25), (0.45, -0.17), (0.68, 0.0)], 10),
        0xfff6e2,
    );
    Model::default()
        .painted("Shade", shade)
        .lit("Bulb", bulb, 1.0)
}
