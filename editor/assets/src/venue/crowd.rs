//! Spectators by the thousand: blocks of simple figures that fit the tiers, and a picture of more.

use super::model::{Colour, Model, Painted, picture, rgb};
use super::people::{HAIRS, LEGS, SKINS};
use super::tiers::{RISE, TREAD, edge};
use crate::mesh::Mesh;
use crate::noise::{Dice, hash, smoothstep};
use glam::{Affine3A, Quat, Vec2, Vec3, vec2, vec3};
use image::RgbaImage;
use std::f32::consts::FRAC_PI_2;
use sweetspot_models::living::Part;

const PITCH: f32 = 0.62;
/// Metres of slope that the picture of a crowd spans each way.
pub const PICTURE_SPAN: Vec2 = Vec2::new(24.0 * PITCH, 12.0);

/// Who comes. Nobody wears the ball's yellow.
pub struct Turnout {
    tops: &'static [Colour],
    /// The share of seats that are taken, and of people in hats.
    taken: f32,
    hats: f32,
}

pub const FULL: Turnout = Turnout {
    tops: &[
        0xe9e8ee, 0xd9534a, 0x3f8fd8, 0x27407a, 0xd985ad, 0x3fae9b, 0x30364a, 0x7b5cc4, 0xe8964a,
        0x9fb4d6, 0x27407a, 0xe9e8ee,
    ],
    taken: 0.93,
    hats: 0.0,
};

pub const SUMMER: Turnout = Turnout {
    tops: &[
        0xf4f3ee, 0xf4f3ee, 0xef6f5e, 0x8cc4f0, 0x2f5596, 0xf5a9c2, 0x6fd0b4, 0xffb067, 0x3f8fd8,
    ],
    taken: 0.72,
    hats: 0.25,
};

pub const SPARSE: Turnout = Turnout {
    taken: 0.55,
    ..FULL
};

#[derive(Clone, Copy, PartialEq)]
pub enum Pose {
    /// With one lap, and arms only for applause: no more shows behind other rows.
    Distant,
    Seated,
    /// On the ground, with the legs out in front.
    Lounging,
}

/// Adds somebody who sits on the origin of `place` and faces its +z.
pub fn figure(into: &mut Painted, turnout: &Turnout, pose: Pose, place: Affine3A, dice: &mut Dice) {
    let size = Affine3A::from_scale(Vec3::splat(dice.between(0.94, 1.1)));
    let place = place * size * Affine3A::from_rotation_y(0.3 * dice.signed());
    let (top, legs) = (dice.pick(turnout.tops), dice.pick(&LEGS));
    let (skin, hair) = (dice.pick(&SKINS), dice.pick(&HAIRS));
    let (sides, trunk_sides) = if pose == Pose::Distant {
        (5, 4)
    } else {
        (6, 6)
    };
    let lean = Affine3A::from_rotation_x(0.08 + 0.14 * dice.signed());
    let upper = place * lean;

    let trunk = Mesh::lathe(&[(0.21, 0.0), (0.27, 0.46), (0.0, 0.62)], trunk_sides);
    let trunk = trunk.facing(180.0 / trunk_sides as f32);
    let flatten = Affine3A::from_scale(vec3(1.0, 1.0, 0.66));
    into.begin_living();
    into.part(Part::Trunk)
        .add(trunk.transformed(upper * flatten), top);
    let head = Mesh::lathe(&[(0.085, 0.56), (0.13, 0.75), (0.0, 0.84)], sides);
    let to_own = upper.inverse();
    into.part(Part::Head)
        .graded(head.transformed(upper), [skin, hair], |at| {
            let at = to_own.transform_point3(at);
            f32::from(at.y > 0.8 || at.z < -0.07 || at.y > 0.7 && at.z < 0.07)
        });
    if dice.chance(turnout.hats) {
        let hat = Mesh::lathe(
            &[(0.2, 0.77), (0.125, 0.785), (0.115, 0.88), (0.0, 0.885)],
            sides,
        );
        into.add(hat.transformed(upper), dice.pick(&[0xf4f3ee, 0xe6cf94]));
    }

    let limb = |side: f32, points: &[(f32, f32, f32, f32)]| {
        let path = points.iter().map(|p| (vec3(p.0 * side, p.1, p.2), p.3));
        Mesh::tube(&path.collect::<Vec<_>>(), 3)
    };
    for side in [-1.0, 1.0] {
        if pose == Pose::Distant {
            let arm = limb(side, &[(0.21, 0.44, 0.0, 0.075), (0.1, 0.15, 0.35, 0.05)]);
            into.part(Part::TuckedArms)
                .add(arm.transformed(upper), skin);
        } else {
            let arm = [
                (0.22, 0.44, 0.0, 0.06),
                (0.27, 0.2, 0.12, 0.055),
                (0.08, 0.17, 0.36, 0.04),
            ];
            into.part(Part::Arms)
                .add(limb(side, &arm).transformed(upper), skin);
        }
        let (knee, foot) = match pose {
            Pose::Distant => continue,
            Pose::Seated => ((0.13, 0.08, 0.42, 0.1), (0.11, -RISE, 0.45, 0.06)),
            Pose::Lounging => ((0.14, 0.18, 0.42, 0.09), (0.14, -0.2, 0.82, 0.06)),
        };
        into.part(Part::Legs).add(
            limb(side, &[(0.1, 0.07, 0.0, 0.11), knee, foot]).transformed(place),
            legs,
        );
    }
    if pose == Pose::Distant {
        let lap = Mesh::surface(1, 2, |u, v| {
            let (y, z) = [(-RISE, 0.44), (0.12, 0.42), (0.14, 0.0)][(v * 2.0) as usize];
            vec3((u - 0.5) * 0.36, y, z)
        });
        into.part(Part::Legs).add(lap.transformed(place), legs);
    }
}

/// Where somebody sits in a row, as (out, height).
fn seat(row: usize) -> Vec2 {
    edge(row) + Vec2::X * 0.2
}

/// Four rows of one straight bay. The origin is on the ground at the front of the tiers; a block
/// further up is moved back by four treads and up by four rises. `front` is for the first two rows.
pub fn block(turnout: &Turnout, front: Pose, seed: u32) -> Model {
    let (mut people, mut dice) = (Painted::default(), Dice::new(seed));
    for row in 0..4 {
        let pose = if row < 2 { front } else { Pose::Distant };
        for place in -4..=4 {
            let x = place as f32 * PITCH + 0.06 * dice.signed();
            let at = Affine3A::from_translation(vec3(x, seat(row).y, -seat(row).x));
            if dice.chance(turnout.taken) {
                figure(&mut people, turnout, pose, at, &mut dice);
            }
        }
    }
    Model::default().painted("Spectators", people.welded())
}

/// The rows that fan out from the origin, between -z and +x.
pub fn corner(turnout: &Turnout, rows: usize, seed: u32) -> Model {
    let (mut people, mut dice) = (Painted::default(), Dice::new(seed));
    for row in 0..rows {
        let seats = ((seat(row).x - TREAD / 3.0) * FRAC_PI_2 / (PITCH * 1.1)) as usize;
        for place in 0..seats {
            let turn = Quat::from_rotation_y(-FRAC_PI_2 * (place as f32 + 0.5) / seats as f32);
            let at = turn * vec3(0.0, seat(row).y, -seat(row).x);
            if dice.chance(turnout.taken) {
                let place = Affine3A::from_rotation_translation(turn, at);
                figure(&mut people, turnout, Pose::Distant, place, &mut dice);
            }
        }
    }
    Model::default().painted("Spectators", people.welded())
}

/// Heads and shoulders in rows of seats, to lay on a slope. It tiles.
pub fn picture_of(turnout: &Turnout, seats: Colour) -> RgbaImage {
    picture(256, 256, |uv| {
        let cell = uv * vec2(24.0, 12.0);
        let roll = |seed| hash(cell.x as i32, cell.y as i32, seed);
        let pick = |from: &[Colour], seed| rgb(from[(roll(seed) * from.len() as f32) as usize]);
        let at = vec2(
            cell.x.fract() - 0.5 + 0.16 * (roll(1) - 0.5),
            1.0 - cell.y.fract(),
        );
        let mut colour = rgb(seats) * (1.0 - 0.6 * at.y);
        if roll(2) < turnout.taken {
            let at = at + Vec2::Y * 0.12 * roll(3);
            let oval = |centre: f32, radii: Vec2| {
                smoothstep(1.12, 0.88, ((at - Vec2::Y * centre) / radii).length())
            };
            let top = pick(turnout.tops, 4) * (0.55 + 0.8 * at.y).min(1.0);
            colour = colour.lerp(top, oval(0.2, vec2(0.42, 0.46)));
            colour = colour.lerp(pick(&HAIRS, 5), oval(0.82, vec2(0.22, 0.18)));
            colour = colour.lerp(pick(&SKINS, 6), oval(0.75, vec2(0.19, 0.16)));
        }
        (colour, 1.0)
    })
}
