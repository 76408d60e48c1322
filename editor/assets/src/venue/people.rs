//! The club's stand, with its spectators and flags.

use super::model::{Colour, Model, Painted, WHITE, bar, panel};
use crate::mesh::Mesh;
use crate::noise::Dice;
use glam::{Affine3A, Quat, Vec3, vec3};
use sweetspot_models::living::Part;

const TOPS: [Colour; 9] = [
    0xf4f3ee, 0xef5b4c, 0xffc94a, 0x4aa3e8, 0x27407a, 0xf29bb8, 0x5fc9a8, 0xf4f3ee, 0xff9347,
];
pub const LEGS: [Colour; 4] = [0x33496e, 0xd8cdb4, 0x2c3038, 0x6f93b8];
pub const SKINS: [Colour; 5] = [0xf0c3a0, 0xdda57e, 0xb97d55, 0x8a5a3c, 0x63402c];
pub const HAIRS: [Colour; 5] = [0x241c1a, 0x4a3020, 0xc79a50, 0x8a4526, 0xc9c7c2];

struct Outfit {
    top: Colour,
    legs: Colour,
    skin: Colour,
    hair: Colour,
    hat: Option<Colour>,
}

/// Adds a figure that sits at `seat` and faces +z, turned by `turn`.
fn seated(into: &mut Painted, outfit: &Outfit, seat: Vec3, turn: f32) {
    let sides = 6;
    into.begin_living();
    let place = Affine3A::from_rotation_translation(Quat::from_rotation_y(turn), seat);
    let mut add = |part, mesh: Mesh, colour| into.part(part).add(mesh.transformed(place), colour);
    let trunk = [(0.19, 0.02), (0.18, 0.24), (0.22, 0.48), (0.05, 0.58)];
    let flatten = Affine3A::from_scale(vec3(1.0, 1.0, 0.66));
    add(
        Part::Trunk,
        Mesh::lathe(&trunk, sides).transformed(flatten),
        outfit.top,
    );
    let head = vec3(0.0, 0.69, 0.03);
    let face = Mesh::ellipsoid(vec3(0.1, 0.125, 0.11), sides, sides / 2 + 1);
    add(Part::Head, face.moved(head), outfit.skin);
    for side in [-1.0, 1.0] {
        let eye =
            panel([-0.012, 0.012], [-0.016, 0.016]).turned(Quat::from_rotation_y(side * 0.45));
        add(
            Part::Head,
            eye.moved(head + vec3(side * 0.04, 0.005, 0.102)),
            0x241c1a,
        );
    }
    let hair = [(0.118, -0.02), (0.12, 0.05), (0.08, 0.125), (0.0, 0.148)];
    let hair = Mesh::lathe(&hair, sides).turned(Quat::from_rotation_x(-0.7));
    add(Part::Head, hair.moved(head), outfit.hair);
    if let Some(colour) = outfit.hat {
        let hat = [(0.2, 0.05), (0.13, 0.08), (0.11, 0.17), (0.0, 0.18)];
        add(Part::Head, Mesh::lathe(&hat, sides).moved(head), colour);
    }
    for side in [-1.0, 1.0] {
        let limb = |points: &[(f32, f32, f32, f32)]| {
            let path = points.iter().map(|p| (vec3(p.0 * side, p.1, p.2), p.3));
            Mesh::tube(&path.collect::<Vec<_>>(), sides - 2)
        };
        let elbow = (0.24, 0.25, 0.08, 0.048);
        add(
            Part::Arms,
            limb(&[(0.19, 0.49, 0.0, 0.06), elbow]),
            outfit.top,
        );
        add(
            Part::Arms,
            limb(&[elbow, (0.09, 0.17, 0.33, 0.035)]),
            outfit.skin,
        );
        let leg = [
            (0.09, 0.08, 0.0, 0.095),
            (0.12, 0.08, 0.42, 0.08),
            (0.11, -0.42, 0.44, 0.05),
        ];
        add(Part::Legs, limb(&leg), outfit.legs);
    }
}

/// Four rows of seats, about half of them taken.
pub fn stand() -> Model {
    let (mut stand, mut crowd) = (Painted::default(), Painted::default());
    let mut flags = Painted::default();
    let (rows, seats, pitch, rise, tread) = (4, 12, 0.66, 0.45, 0.85);
    let width = seats as f32 * pitch + 0.4;
    let mut dice = Dice::new(11);
    for row in 0..rows {
        let (floor, z) = (0.5 + row as f32 * rise, -(row as f32) * tread);
        let step = vec3(width, floor, tread);
        stand.block(vec3(0.0, floor / 2.0, z), step, 0xd9d6cc);
        let bench = vec3(0.0, floor + 0.21, z - 0.25);
        stand.block(bench, vec3(width - 0.3, 0.42, 0.35), 0x2c7a66);
        for side in [-1.0, 1.0] {
            let cheek = vec3(side * width / 2.0, (floor + 0.7) / 2.0, z);
            stand.block(cheek, vec3(0.12, floor + 0.7, tread), WHITE);
        }
        for seat in 0..seats {
            if !dice.chance(0.62 - 0.07 * row as f32) {
                continue;
            }
            let outfit = Outfit {
                top: dice.pick(&TOPS),
                legs: dice.pick(&LEGS),
                skin: dice.pick(&SKINS),
                hair: dice.pick(&HAIRS),
                hat: dice.chance(0.25).then(|| dice.pick(&[WHITE, 0xe6cf94])),
            };
            let x = (seat as f32 - (seats - 1) as f32 / 2.0) * pitch + 0.07 * dice.signed();
            let at = vec3(x, floor + 0.42, z - 0.25);
            seated(&mut crowd, &outfit, at, 0.3 * dice.signed());
        }
    }
    let back = vec3(
        0.0,
        0.5 + rows as f32 * rise + 0.5,
        0.4 - rows as f32 * tread,
    );
    let wall = vec3(width, back.y, 0.1);
    stand.block(back.with_y(back.y / 2.0), wall, 0x2c7a66);
    for (x, colour) in [(-0.48, 0xffc63d), (0.0, WHITE), (0.48, 0xef5b4c)] {
        let foot = back.with_x(x * width);
        flags.begin_living();
        flags
            .part(Part::Pole)
            .add(bar(foot, foot + Vec3::Y * 2.6, 0.03), WHITE);
        let flag = Mesh::surface(8, 1, |u, v| foot + vec3(u * 1.2, 1.85 + v * 0.7, 0.0));
        flags.part(Part::Cloth).add(flag.two_sided(), colour);
    }
    Model::default()
        .painted("Seats", stand)
        .painted("Spectators", crowd.welded())
        .painted("Flags", flags)
}
