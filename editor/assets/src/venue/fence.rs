//! The fences: tall windscreens behind the players, low boards along the sides, chain link above.

use super::lettering::Lettering;
use super::model::{CLUB_GREEN, Model, Painted, STEEL, WHITE, bar, panel, picture, rgb};
use crate::mesh::Mesh;
use crate::noise::smoothstep;
use glam::{Quat, Vec2, Vec3, vec2, vec3};
use image::RgbaImage;
use std::f32::consts::PI;

/// Half the width and half the length of the fenced ground.
pub const ENCLOSURE: Vec2 = Vec2::new(9.15, 18.3);
const HEIGHT: f32 = 3.5;
const BAY: f32 = 3.05;
const SCREEN: f32 = 2.3;
const BOARD: f32 = 0.95;
const HALF_DOOR: f32 = 1.55;
/// Print on a backdrop stays well short of white and yellow, so that the ball shows against it.
const PRINT: u32 = 0x8fc4b2;

pub fn end() -> Model {
    let half = ENCLOSURE.x;
    let mut frame = frame(half);
    capping(&mut frame, [-half, half], SCREEN);
    Model::default()
        .painted("Fence frame", frame)
        .textured("Windscreen", &screen([-half, half], SCREEN), &backdrop())
        .textured("Chain link", &links([-half, half], SCREEN), &wire())
}

pub fn side() -> Model {
    let half = ENCLOSURE.y;
    let open = half - BAY;
    let (mut frame, mut boards) = (frame(half), Mesh::default());
    let mut wires = links([-open, open], BOARD);
    for corner in [[-half, -open], [open, half]] {
        let centre = vec3((corner[0] + corner[1]) / 2.0, SCREEN / 2.0, -0.02);
        let wing = Mesh::cuboid(vec3(BAY, SCREEN, 0.04)).moved(centre);
        frame.graded(wing, [0x0f4239, 0x1a6152], |at| at.y / SCREEN);
        capping(&mut frame, corner, SCREEN);
        wires.append(&links(corner, SCREEN));
    }
    for board in 0..5 {
        let left = -open + board as f32 * 2.0 * BAY;
        boards.append(&screen([left, left + 2.0 * BAY], BOARD));
    }
    capping(&mut frame, [-open, open], BOARD);
    Model::default()
        .painted("Fence frame", frame)
        .textured("Boards", &boards, &board())
        .textured("Chain link", &wires, &wire())
}

/// An end that can be seen through, with a gateway in the middle under a box for a scoreboard.
pub fn gate() -> Model {
    let (half, door, lintel) = (ENCLOSURE.x, HALF_DOOR, 2.6);
    let (mut frame, mut boards, mut wires) = (Painted::default(), Mesh::default(), Mesh::default());
    for side in [-1.0, 1.0] {
        let span =
            |from: f32, to: f32| [(side * from).min(side * to), (side * from).max(side * to)];
        let top = |x: f32| vec3(side * x, HEIGHT, -0.09);
        for x in [BAY, 2.0 * BAY, half] {
            frame.add(bar(top(x).with_y(0.0), top(x), 0.04), STEEL);
        }
        frame.add(bar(top(door), top(half), 0.035), STEEL);
        boards.append(&screen(span(BAY, half), BOARD));
        capping(&mut frame, span(door, half), BOARD);
        let wing = vec3(side * (door + BAY) / 2.0, BOARD / 2.0, -0.02);
        frame.block(wing, vec3(BAY - door, BOARD, 0.04), 0x155246);
        wires.append(&links(span(door, half), BOARD));
        frame.block(
            vec3(side * door, lintel / 2.0, -0.1),
            vec3(0.22, lintel, 0.22),
            WHITE,
        );
    }
    frame.block(vec3(0.0, 3.45, -0.1), vec3(3.32, 1.7, 0.2), CLUB_GREEN);
    frame.block(vec3(0.0, 4.34, -0.1), vec3(3.5, 0.09, 0.4), WHITE);
    let mat = Mesh::cuboid(vec3(3.1, 0.02, 1.7)).moved(vec3(0.0, -0.012, -1.05));
    frame.add(mat, 0x2c7a66);
    Model::default()
        .painted("Fence frame", frame)
        .textured("Boards", &boards, &board())
        .textured("Chain link", &wires, &wire())
}

/// What shuts the gateway. It hangs outside the posts, to slide along the fence.
pub fn door() -> Model {
    let mut frame = Painted::default();
    let corner = |x: f32, y: f32| vec3(x, y, -0.26);
    for y in [0.1, 1.05, 2.2] {
        frame.add(
            bar(corner(-HALF_DOOR, y), corner(HALF_DOOR, y), 0.032),
            WHITE,
        );
    }
    for x in [-HALF_DOOR, 0.0, HALF_DOOR] {
        frame.add(bar(corner(x, 0.1), corner(x, 2.2), 0.032), WHITE);
    }
    let wires = panel([-HALF_DOOR, HALF_DOOR], [0.1, 2.2])
        .mapped(|at, _| at.truncate() * 5.0)
        .moved(Vec3::Z * -0.24)
        .two_sided();
    Model::default()
        .painted("Door frame", frame)
        .textured("Chain link", &wires, &wire())
}

fn frame(half: f32) -> Painted {
    let mut frame = Painted::default();
    let top = |x: f32| vec3(x, HEIGHT, -0.09);
    for post in 0..=(2.0 * half / BAY).round() as u32 {
        let top = top(post as f32 * BAY - half);
        frame.add(bar(top.with_y(0.0), top, 0.04), STEEL);
    }
    frame.add(bar(top(-half), top(half), 0.035), STEEL);
    frame
}

fn capping(frame: &mut Painted, [left, right]: [f32; 2], height: f32) {
    let centre = vec3((left + right) / 2.0, height, -0.03);
    frame.block(centre, vec3(right - left, 0.07, 0.1), 0x2c7a66);
}

/// A screen that reads the right way round from both sides.
fn screen([left, right]: [f32; 2], height: f32) -> Mesh {
    let mut screen = panel([left, right], [0.0, height]);
    let back = panel([-right, -left], [0.0, height]).turned(Quat::from_rotation_y(PI));
    screen.append(&back.moved(Vec3::Z * -0.04));
    // Keeps the repeating picture's top row from bleeding into its bottom one.
    screen.mapped(|_, uv| vec2(uv.x, 0.02 + 0.96 * uv.y))
}

fn links(span: [f32; 2], bottom: f32) -> Mesh {
    panel(span, [bottom, HEIGHT])
        .mapped(|at, _| at.truncate() * 5.0)
        .moved(Vec3::Z * -0.03)
        .two_sided()
}

fn wire() -> RgbaImage {
    picture(32, 32, |uv| {
        let diagonals = vec2(uv.x + uv.y, uv.x - uv.y).fract_gl();
        (rgb(STEEL), f32::from(diagonals.min_element() < 0.12))
    })
}

fn cloth(at: Vec2, height: f32) -> Vec3 {
    let seam = ((at.x / BAY + 0.5).rem_euclid(1.0) - 0.5).abs() * BAY;
    let lit = rgb(CLUB_GREEN).lerp(rgb(0x1a6152), at.y / height);
    lit * (1.0 - 0.16 * smoothstep(0.05, 0.0, seam))
}

/// How much of a point a ball with two seams covers, the ball being of radius 1.
fn emblem(at: Vec2, soft: f32) -> f32 {
    let at = Vec2::from_angle(0.6).rotate(at);
    let seam = (at.abs().distance(Vec2::X * 1.25) - 0.88).abs();
    smoothstep(1.0 + soft, 1.0 - soft, at.length()) * smoothstep(0.07 - soft, 0.07 + soft, seam)
}

fn backdrop() -> RgbaImage {
    let (name, club) = (Lettering::new("SWEETSPOT"), Lettering::new("TENNIS CLUB"));
    picture(2048, 256, |uv| {
        let at = vec2((uv.x * 2.0 - 1.0) * ENCLOSURE.x, (1.0 - uv.y) * SCREEN);
        let title = smoothstep(0.14, 0.115, name.distance((at - vec2(0.0, 1.5)) / 0.52));
        let subtitle = smoothstep(0.15, 0.09, club.distance((at - vec2(0.0, 0.85)) / 0.22));
        let ball = emblem((at.abs() - vec2(7.6, 1.3)) / 0.46, 0.02);
        let rule = smoothstep(0.02, 0.01, (at.y - 0.85).abs())
            * smoothstep(0.51, 0.49, (at.x.abs() - 1.85).abs());
        let print = title.max(subtitle.max(rule) * 0.8).max(ball * 0.5);
        (cloth(at, SCREEN).lerp(rgb(PRINT), print), 1.0)
    })
}

fn board() -> RgbaImage {
    let name = Lettering::new("SWEETSPOT");
    picture(512, 128, |uv| {
        let at = vec2((uv.x * 2.0 - 1.0) * BAY, (1.0 - uv.y) * BOARD);
        let title = smoothstep(0.15, 0.11, name.distance((at - vec2(0.3, 0.48)) / 0.32));
        let ball = emblem((at - vec2(-1.8, 0.48)) / 0.23, 0.04);
        let cloth = cloth(vec2(at.x / 2.0 + BAY / 2.0, at.y), BOARD);
        let printed = cloth.lerp(rgb(PRINT).lerp(rgb(WHITE), 0.3), title.max(ball));
        (printed, 1.0)
    })
}
