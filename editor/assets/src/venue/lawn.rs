//! The lawn: yew hedges, a picket fence, a roofed grandstand, and a grass bank for picnics.

use super::crowd::{Pose, SUMMER, figure};
use super::fence::ENCLOSURE;
use super::grounds::{hills, turf};
use super::model::{Colour, Model, Painted, WHITE, bar, panel, picture, rgb, slab};
use super::signs::LAWN;
use super::tiers::{CORE, RISE, Stretch, bays, edge};
use super::walls::{self, beam, inset};
use crate::mesh::Mesh;
use crate::noise::{Dice, fractal, smoothstep};
use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles, vec2, vec3};

pub const CREAM: Colour = 0xf6eed8;
pub const SKY_BLUE: Colour = 0x5b9bd0;
const YEW: [Colour; 2] = [0x173d26, 0x3f7d3a];
const ROWS: usize = 8;
/// The bank's rise for each metre.
const BANK: f32 = 0.3;

fn leaves(at: Vec2, green: Vec3) -> Vec3 {
    green * (1.0 + 0.3 * fractal(at / 6.1, [24, 24], 2, 5))
}

/// A clipped hedge with the lawn's name on it, and a ball of yew on each pier.
pub fn end() -> Model {
    let mut hedge = Painted::default();
    let body = Mesh::cuboid(vec3(walls::END.x, walls::END.y, 1.0));
    hedge.graded(
        body.moved(vec3(0.0, walls::END.y / 2.0, -0.53)),
        YEW,
        |at| at.y / 3.0,
    );
    for side in [-1.0, 1.0] {
        let foot = vec3(side * (ENCLOSURE.x + 0.55), 0.0, -0.4);
        let pier = Mesh::cuboid(vec3(1.3, 2.7, 1.4)).moved(foot + Vec3::Y * 1.35);
        hedge.graded(pier, YEW, |at| at.y / 3.2);
        let ball = Mesh::ellipsoid(Vec3::splat(0.55), 10, 6).moved(foot + Vec3::Y * 3.2);
        hedge.graded(ball, YEW, |at| at.y - 2.6);
    }
    let face = LAWN.backdrop(walls::END, leaves);
    Model::default()
        .painted("Hedge", hedge)
        .textured("Face", &walls::end_face(), &face)
}

/// Pickets before a low hedge in flower. They are a picture, as thin ones would flicker.
pub fn side() -> Model {
    let (half, mut dice) = (ENCLOSURE.y, Dice::new(9));
    let mut hedge = Painted::default();
    let body = Mesh::cuboid(vec3(2.0 * half, 0.9, 0.3)).moved(vec3(0.0, 0.45, -0.18));
    hedge.graded(body, YEW, |at| at.y);
    for post in 0..=12 {
        let x = (post as f32 / 6.0 - 1.0) * (half - 0.1);
        hedge.block(vec3(x, 0.52, 0.0), vec3(0.14, 1.04, 0.14), WHITE);
    }
    for _ in 0..130 {
        let at = vec3(half * dice.signed(), 0.92, dice.between(-0.3, -0.08));
        let flower = Mesh::ellipsoid(Vec3::splat(dice.between(0.07, 0.12)), 4, 2);
        hedge.add(
            flower.moved(at),
            dice.pick(&[0xff7fa3, 0xfff3e0, 0xf0566e, 0x9cc4ff]),
        );
    }
    let pickets = picture(32, 64, |uv| {
        let (across, up) = ((uv.x - 0.5).abs(), 1.0 - uv.y);
        let is_wood = across < 0.27 && up < 0.95 - across * 0.5
            || (up - 0.25).abs() < 0.04
            || (up - 0.66).abs() < 0.04;
        (rgb(if is_wood { CREAM } else { 0x24552e }), 1.0)
    });
    let mut face = inset(panel([-half, half], [0.0, 0.9])).mapped(|at, uv| vec2(at.x / 0.36, uv.y));
    face.append(&face.clone().facing(180.0).moved(Vec3::Z * -0.35));
    Model::default()
        .painted("Hedge", hedge.welded())
        .textured("Pickets", &face, &pickets)
}

/// The seats along the +x side, under a gabled roof with a scalloped valance.
pub fn grandstand() -> Model {
    let (mut seats, mut roof) = (Painted::default(), Painted::default());
    let top = edge(ROWS) - Vec2::Y * RISE;
    let (front, back, eaves) = (CORE.x - 0.5, CORE.x + top.x, 6.2);
    for bay in bays()
        .iter()
        .filter(|bay| bay.stretch == Stretch::Side)
        .take(5)
    {
        bay.paint_steps(&mut seats, ROWS, [SKY_BLUE, 0xd9c7a2, CREAM]);
        let z = bay.point(0.5, top).z;
        gable(&mut roof, [front, back + 0.4], eaves, z, CORE.y / 5.0);
    }
    seats.block(
        vec3(back + 0.1, 2.5, 0.0),
        vec3(0.2, 5.0, 2.0 * CORE.y),
        CREAM,
    );
    for post in 0..=5 {
        let z = (post as f32 / 2.5 - 1.0) * CORE.y;
        for x in [CORE.x + 0.25, back] {
            seats.block(vec3(x, eaves / 2.0, z), vec3(0.18, eaves, 0.18), WHITE);
        }
        for way in [-1.0, 1.0]
            .into_iter()
            .filter(|way| (z + way).abs() < CORE.y)
        {
            let knee = vec3(CORE.x + 0.25, eaves - 1.5, z);
            seats.add(
                beam(knee, knee + vec3(0.0, 1.4, way * 1.3), Vec2::splat(0.1)),
                WHITE,
            );
        }
    }
    for (end, row) in [-1.0, 1.0]
        .into_iter()
        .flat_map(|end| (0..ROWS).map(move |row| (end, row)))
    {
        let (place, height) = (edge(row), edge(row).y + 0.6);
        let centre = vec3(CORE.x + place.x + 0.42, height / 2.0, end * CORE.y);
        seats.block(centre, vec3(0.85, height, 0.12), CREAM);
        seats.block(centre.with_y(height), vec3(0.9, 0.08, 0.2), SKY_BLUE);
    }
    for scallop in 0..50 {
        let cloth = Mesh::surface(4, 1, |u, v| {
            let hem = -0.45 - 0.28 * (1.0 - (2.0 * u - 1.0).powi(2)).sqrt();
            vec3(
                front,
                eaves + hem * (1.0 - v),
                ((scallop as f32 + u) / 25.0 - 1.0) * CORE.y,
            )
        });
        roof.add(cloth.two_sided(), [SKY_BLUE, WHITE][scallop % 2]);
    }
    Model::default()
        .painted("Seats", seats)
        .painted("Roof", roof.welded())
}

/// One bay of roof, with its ridge along x.
fn gable(roof: &mut Painted, [front, back]: [f32; 2], eaves: f32, z: f32, half: f32) {
    let ridge = eaves + 1.7;
    let section = |x: f32| {
        [
            vec3(x, eaves, z - half),
            vec3(x, ridge, z),
            vec3(x, eaves, z + half),
        ]
    };
    let (near, far) = (section(front), section(back));
    for side in 0..2 {
        let slope = Mesh::quad(
            [near[side], near[side + 1], far[side + 1], far[side]],
            [Vec2::ZERO; 4],
        );
        roof.graded(slope.two_sided(), [0x46607f, 0x6784a6], |at| {
            (at.y - eaves) / 1.7
        });
        roof.add(beam(near[side], near[side + 1], vec2(0.3, 0.2)), WHITE);
    }
    for face in [near, far] {
        roof.add(Mesh::triangle(face).two_sided(), CREAM);
    }
    let middle = vec3(front, eaves + 0.65, z);
    roof.add(
        Mesh::cylinder(middle - Vec3::X * 0.06, middle, 0.36, 10),
        SKY_BLUE,
    );
}

/// Mown grass to the hills, with a bank that rises from the -x side.
pub fn park() -> Model {
    let mut grass = slab(Vec2::splat(-150.0), Vec2::splat(150.0), -0.05);
    grass.append(&Mesh::surface(16, 4, |u, v| {
        let (out, rise) = [
            (9.6, 0.0),
            (15.6, 6.0),
            (21.6, 12.0),
            (26.0, 12.5),
            (40.0, 0.0),
        ][(v * 4.0) as usize];
        let z = 32.0 - 64.0 * u;
        vec3(
            -out,
            rise * BANK * smoothstep(32.0, 20.0, z.abs()) - 0.04,
            z,
        )
    }));
    Model::default()
        .textured("Lawn", &grass.mapped(|at, _| at.xz() / 12.0), &turf())
        .painted("Hills", hills(150.0))
}

/// People on rugs over 9 m of the bank, whose foot is at the origin.
pub fn picnic(seed: u32) -> Model {
    let (mut people, mut things, mut dice) =
        (Painted::default(), Painted::default(), Dice::new(seed));
    let on_bank = |x: f32, back: f32| vec3(x, back * BANK, -back);
    for rug in 0..12 {
        let row = (rug / 3) as f32;
        let x = ((rug % 3) as f32 - 1.0) * 3.0 + 0.6 * dice.signed();
        let back = 1.9 + row * 2.4 + 0.4 * dice.signed();
        let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 0.5), (-1.0, 0.5)];
        let cloth = Mesh::quad(
            corners.map(|(a, b)| on_bank(x + a * 1.05, back + b)),
            [Vec2::ZERO; 4],
        );
        things.add(
            cloth.moved(Vec3::Y * 0.01),
            dice.pick(&[0xe2594b, CREAM, SKY_BLUE, 0xf2a9bd]),
        );
        let count = dice.pick(&[2u8, 2, 3]);
        for guest in 0..count {
            let across = x + (f32::from(guest) - f32::from(count - 1) / 2.0) * 0.68;
            let place = Affine3A::from_translation(on_bank(across, back + 0.15 * dice.signed()));
            figure(&mut people, &SUMMER, Pose::Lounging, place, &mut dice);
        }
        if rug > 2 && dice.chance(0.25) {
            let foot = on_bank(x + 1.1, back + 0.4);
            things.add(bar(foot, foot + Vec3::Y * 1.9, 0.025), WHITE);
            let colour = dice.pick(&[0xef6f5e, SKY_BLUE]);
            for gore in 0..10 {
                let rim = |step: usize| {
                    (Vec2::from_angle(step as f32 * -0.628_319) * 1.1)
                        .extend(1.6)
                        .xzy()
                };
                let cloth = Mesh::triangle([rim(gore), rim(gore + 1), Vec3::Y * 2.0]);
                things.add(cloth.two_sided().moved(foot), [colour, WHITE][gore % 2]);
            }
        }
    }
    Model::default()
        .painted("Spectators", people.welded())
        .painted("Rugs", things)
}
