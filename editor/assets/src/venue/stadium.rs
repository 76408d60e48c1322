//! The stadium: a bowl that is low at the ends and high along the sides, its boards and its lamps.

use super::crowd::{FULL, PICTURE_SPAN, picture_of};
use super::fence::ENCLOSURE;
use super::lettering::Lettering;
use super::model::{Colour, Model, Painted, bar, panel, picture, rgb};
use super::signs::{STADIUM, ink, sign};
use super::tiers::{Bay, RISE, Stretch, bays, edge};
use super::walls::{self, inset};
use crate::mesh::Mesh;
use crate::noise::{hash, smoothstep};
use glam::{Affine3A, Vec2, Vec3, vec2, vec3};
use image::RgbaImage;
use sweetspot_models::living::Part;

const ROWS: usize = 12;
/// Along the sides and in the corners, the rows from this one up are a picture.
const MODELLED_ROWS: usize = 8;
const STEEL: Colour = 0x272c4d;
const SEATS: Colour = 0x3a3596;
const STEPS: [Colour; 3] = [SEATS, 0x2b2a5c, 0x7f86b8];
const MAGENTA: Colour = 0xe0409c;
const CYAN: Colour = 0x35d0f0;
const VIOLET: Colour = 0x5a32d0;
/// The foot of the upper tier, as (out, height), and its slope.
const UPPER: Vec2 = Vec2::new(10.6, 9.2);
const SLOPE: Vec2 = Vec2::new(0.78, 0.626);

/// The wall behind a player and the steps behind that, which a camera must be able to lose together.
pub fn end() -> Model {
    let mut steps = Painted::default();
    for bay in bays().iter().take_while(|bay| bay.stretch == Stretch::End) {
        bay.paint_steps(&mut steps, ROWS, STEPS);
    }
    let face = STADIUM.backdrop(walls::END, |at, cloth| {
        let strip = smoothstep(1.0, 1.04, at.y);
        cloth.lerp(rgb(CYAN).lerp(rgb(MAGENTA), (at.x / 9.0).powi(2)), strip)
    });
    Model::default()
        .painted("Wall", walls::end_body([STADIUM.cloth[0], STEEL]))
        .painted("Steps", steps.moved(Vec3::Z * ENCLOSURE.y))
        .glowing("Screen", &walls::end_face(), &face, 0.6)
}

pub fn side() -> Model {
    Model::default()
        .painted("Wall", walls::side_body([STADIUM.cloth[1], STEEL]))
        .glowing("Boards", &walls::side_boards(), &board(), 0.8)
}

fn board() -> RgbaImage {
    STADIUM.board(0xf1ecff, |at| {
        let slant = (at.x + 0.5 * at.y + 3.0).rem_euclid(6.0) - 3.0;
        let ground = rgb(VIOLET).lerp(rgb(MAGENTA), smoothstep(0.6, 2.9, slant.abs()));
        ground.lerp(rgb(CYAN), smoothstep(2.84, 2.87, slant.abs()))
    })
}

/// The top of the upper tier at each edge of a bay.
fn rim(bay: &Bay) -> [Vec2; 2] {
    [0, 1].map(|edge| UPPER + SLOPE * (8.0 + 13.0 * bay.sideness(edge)))
}

/// A slope that shows the picture of a crowd, each bay from its own place in it.
fn seated(bay: &Bay, index: usize, foot: Vec2, top: [Vec2; 2]) -> Mesh {
    let (left, right) = (bay.point(0.0, foot), bay.point(1.0, foot));
    let across = (right - left).normalize();
    bay.twisted([foot; 2], top).mapped(|at, _| {
        let metres = vec2((at - left).dot(across), (foot.y - at.y) / SLOPE.y);
        metres / PICTURE_SPAN + vec2(0.37, 5.0 / 12.0) * index as f32
    })
}

/// Has the game move the people in a mesh's picture.
fn living(mesh: Mesh) -> Mesh {
    mesh.mapped(|_, uv| uv + Vec2::Y * Part::Picture.row())
}

pub fn bowl() -> Model {
    let (mut steps, mut shell, mut neon) =
        (Painted::default(), Painted::default(), Painted::default());
    let [mut boxes, mut ribbon, mut crowd, mut back_rows] = [(); 4].map(|()| Mesh::default());
    let back = edge(ROWS) - Vec2::Y * RISE;
    for (index, bay) in bays().iter().enumerate() {
        if bay.stretch != Stretch::End {
            bay.paint_steps(&mut steps, MODELLED_ROWS, STEPS);
            let foot = edge(MODELLED_ROWS) - Vec2::Y * RISE;
            back_rows.append(&seated(bay, index, foot, [back + Vec2::Y * 0.85; 2]));
        }
        let sill = back + Vec2::Y * 0.9;
        steps.add(bay.face(back, sill), STEEL);
        let lintel = UPPER - Vec2::Y * 1.1;
        let glass_top = lintel.lerp(sill, 0.12);
        boxes.append(&inset(bay.face(sill, glass_top)));
        steps.add(bay.face(glass_top, lintel), STEEL);
        // In the picture they would sway with the guests.
        for bar in [0.0f32, 0.25, 0.5, 0.75, 1.0] {
            let [left, right] = [(bar - 0.012).max(0.0), (bar + 0.012).min(1.0)];
            let corners = [
                (left, sill),
                (right, sill),
                (right, glass_top),
                (left, glass_top),
            ];
            let corners = corners.map(|(along, at)| bay.point(along, at - Vec2::X * 0.05));
            steps.add(Mesh::quad(corners, [Vec2::ZERO; 4]), STEEL);
        }
        ribbon.append(&inset(bay.face(lintel, UPPER)));

        let rim = rim(bay);
        crowd.append(&seated(bay, index, UPPER, rim));
        let lift = Vec3::Y * 0.05;
        let stair = [bay.point(0.0, UPPER) + lift, bay.point(0.0, rim[0]) + lift];
        shell.add(walls::beam(stair[0], stair[1], vec2(0.7, 0.1)), 0x555b8f);

        let raised = |by: Vec2| rim.map(|place| place + by);
        shell.add(bay.twisted(rim, raised(Vec2::Y * 1.6)), STEEL);
        neon.add(
            bay.twisted(raised(Vec2::Y * 1.6), raised(Vec2::Y * 1.95))
                .two_sided(),
            CYAN,
        );
        shell.add(
            bay.twisted(raised(Vec2::Y * 1.6), [UPPER + Vec2::X; 2]),
            STEEL,
        );
    }
    Model::default()
        .painted("Lower tier", steps)
        .textured("Back rows", &living(back_rows), &picture_of(&FULL, SEATS))
        .painted("Shell", shell)
        .glowing(
            "Upper tier",
            &living(crowd),
            &picture_of(&FULL, SEATS),
            0.14,
        )
        .glowing("Boxes", &living(boxes), &box_windows(), 0.7)
        .glowing("Ribbon", &ribbon, &board(), 0.9)
        .lit("Rim light", neon, 1.0)
}

/// The warm windows of the boxes between the tiers, with guests against the light.
fn box_windows() -> RgbaImage {
    picture(256, 64, |uv| {
        let guest = (uv.x * 14.0).floor() as i32;
        let at = vec2((uv.x * 14.0).fract() - 0.5, uv.y - 0.12 * hash(guest, 0, 2));
        let oval = |y: f32, radii: Vec2| ((at - Vec2::Y * y) / radii).length() < 1.0;
        let taken = hash(guest, 0, 1) < 0.55
            && (oval(0.46, vec2(0.2, 0.08)) || oval(0.95, vec2(0.42, 0.42)));
        match taken {
            true => (rgb(0x4a3348), 1.0),
            false => (rgb(0xffd9a0).lerp(rgb(0xb8694a), uv.y), 1.0),
        }
    })
}

/// A screen 14 m wide on two legs.
pub fn screen() -> Model {
    let size = vec2(14.0, 6.0);
    let mut frame = Painted::default();
    frame.block(vec3(0.0, 5.0, -0.35), (size + 0.6).extend(0.6), STEEL);
    for x in [-4.5, 4.5] {
        frame.block(vec3(x, 0.0, -0.5), vec3(0.6, 4.0, 0.6), STEEL);
    }
    let (name, kind) = (
        Lettering::new(STADIUM.name),
        Lettering::new("NIGHT SESSION"),
    );
    let show = sign([256, 128], size, |at| {
        let ground = rgb(0x2a1a8a).lerp(rgb(MAGENTA), smoothstep(-3.0, 9.0, at.x - at.y));
        let title = ink(&name, at - vec2(1.7, 0.6), 1.15, 0.04);
        let words = title.max(ink(&kind, at - vec2(1.6, -1.2), 0.6, 0.04));
        let star = STADIUM.mark(at + Vec2::X * 4.8, 1.9, 0.04);
        (ground.lerp(rgb(CYAN), star).lerp(Vec3::ONE, words), 1.0)
    });
    let glass = inset(panel([-7.0, 7.0], [2.0, 8.0]));
    Model::default()
        .painted("Frame", frame)
        .glowing("Picture", &glass, &show, 1.0)
}

/// A bank of lamps round the origin, on a mast that stands 10 m below it.
pub fn lamp_rig() -> Model {
    let (mut rig, mut lamps) = (Painted::default(), Painted::default());
    let tilt = Affine3A::from_rotation_x(0.5);
    rig.add(
        Mesh::cuboid(vec3(6.6, 3.2, 0.3))
            .moved(Vec3::Z * -0.2)
            .transformed(tilt),
        STEEL,
    );
    for side in [-1.0, 1.0] {
        rig.add(
            bar(
                vec3(side * 0.6, -10.0, -1.5),
                vec3(side * 2.0, 0.0, -0.5),
                0.2,
            ),
            STEEL,
        );
    }
    for lamp in 0..18 {
        let at = vec3((lamp % 6) as f32 - 2.5, (lamp / 6) as f32 - 1.0, 0.0);
        let glass = panel([-0.38, 0.38], [-0.36, 0.36]).moved(at);
        lamps.add(glass.transformed(tilt), 0xf2f7ff);
    }
    let mut specks = Mesh::default();
    for x in [-1.8, 0.0, 1.8] {
        specks.append(&panel([-0.01, 0.01], [-0.01, 0.01]).moved(vec3(x, 0.0, 0.5)));
    }
    Model::default()
        .painted("Rig", rig)
        .painted("Night glow", lamps)
        .textured("Lamp glare", &specks, &picture(4, 4, |_| (Vec3::ONE, 1.0)))
}
