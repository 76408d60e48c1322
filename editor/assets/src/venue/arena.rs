//! The arena: steps and arcades of honey-coloured stone, open to the view at both ends.

use super::model::{Colour, Model, Painted, panel, picture, rgb};
use super::planting::flower_box;
use super::signs::{ARENA, sign};
use super::tiers::{CORE, RISE, Stretch, bays, edge};
use super::walls;
use crate::mesh::Mesh;
use crate::noise::{fractal, hash, smoothstep};
use glam::{Affine3A, Vec2, Vec3, vec2, vec3};
use image::RgbaImage;
use std::f32::consts::PI;

const ROWS: usize = 8;
const TRIM: Colour = 0xf3e3c0;
const ROOF: Colour = 0xa8492e;
/// How far out the arcade round the steps stands.
const ARCADE: f32 = 8.3;
/// Metres that the picture of stone spans.
const SPAN: f32 = 4.0;

fn masonry() -> RgbaImage {
    picture(128, 128, |uv| {
        let course = (uv.y * 8.0).floor();
        let along = uv.x * 4.0 + 0.5 * course + 0.3 * hash(course as i32, 0, 1);
        let block = hash(along.floor() as i32 % 4, course as i32, 2);
        let joint = along.fract() < 0.035 || (uv.y * 8.0).fract() < 0.07;
        let stone = rgb(0xd9b683).lerp(rgb(0xefd6a6), block);
        let tone = 1.0 + 0.04 * fractal(uv, [8, 8], 2, 3) - 0.17 * f32::from(joint);
        (stone * tone, 1.0)
    })
}

/// Lays the courses level on every face of a mesh whose faces share no corners.
fn coursed(mut mesh: Mesh) -> Mesh {
    for ((uv, at), normal) in mesh.uvs.iter_mut().zip(&mesh.positions).zip(&mesh.normals) {
        *uv = match Vec3::Y
            .cross(*normal)
            .try_normalize()
            .filter(|_| normal.y.abs() < 0.9)
        {
            Some(across) => vec2(at.dot(across), -at.y),
            None => vec2(at.x, at.z),
        } / SPAN;
    }
    mesh
}

/// Stone, and the smooth trim on it.
#[derive(Default)]
struct Masonry {
    stone: Mesh,
    trim: Painted,
}

impl Masonry {
    fn block(&mut self, centre: Vec3, size: Vec3) {
        self.stone.append(&Mesh::cuboid(size).moved(centre));
    }

    /// A wall from `left` to `right` with `count` round arches through it, under a cornice.
    fn arcade(&mut self, [left, right]: [Vec3; 2], count: usize, height: f32) {
        let (width, depth) = (left.distance(right) / count as f32, 0.35);
        let (along, radius) = ((right - left).normalize(), width * 0.37);
        let spring = height - 0.6 - radius;
        let turn = Affine3A::from_rotation_y((-along.z).atan2(along.x));
        let at =
            |share: f32| Affine3A::from_translation(left.lerp(right, share / count as f32)) * turn;
        for pier in 0..=count {
            let size = vec3(width - 2.0 * radius, height, 2.0 * depth);
            let place = at(pier as f32);
            self.stone.append(
                &Mesh::cuboid(size)
                    .moved(Vec3::Y * height / 2.0)
                    .transformed(place),
            );
            let impost = Mesh::cuboid(size.with_y(0.16) + vec3(0.14, 0.0, 0.14));
            self.trim
                .add(impost.moved(Vec3::Y * spring).transformed(place), TRIM);
        }
        for (arch, step) in (0..count).flat_map(|arch| (0..8).map(move |step| (arch, step))) {
            let place = at(arch as f32 + 0.5);
            let ray = |step: u8| Vec2::from_angle(PI - PI * f32::from(step) / 8.0);
            let round =
                |step, radius: f32, z: f32| (ray(step) * radius + Vec2::Y * spring).extend(z);
            let quad = |corners| Mesh::quad(corners, [Vec2::ZERO; 4]);
            let (a, b) = (round(step, radius, depth), round(step + 1, radius, depth));
            let soffit = quad([a.with_z(-depth), b.with_z(-depth), b, a]);
            self.trim.add(soffit.transformed(place), 0xd9bd8e);
            for facing in [0.0, 180.0] {
                let spandrel = quad([a, b, b.with_y(height), a.with_y(height)]);
                self.stone
                    .append(&spandrel.facing(facing).transformed(place));
                let ring = [(step, 0.0), (step + 1, 0.0), (step + 1, 0.26), (step, 0.26)];
                let ring = quad(ring.map(|(step, more)| round(step, radius + more, depth + 0.03)));
                self.trim.add(ring.facing(facing).transformed(place), TRIM);
            }
        }
        let [from, to] =
            [left - along * 0.5, right + along * 0.5].map(|end| end + Vec3::Y * height);
        self.trim.add(walls::beam(from, to, vec2(1.0, 0.2)), TRIM);
        let ridge = Vec3::Y * 0.17;
        self.trim
            .add(walls::beam(from + ridge, to + ridge, vec2(0.8, 0.16)), ROOF);
    }

    fn model(self) -> Model {
        Model::default()
            .textured("Stone", &coursed(self.stone), &masonry())
            .painted("Trim", self.trim)
    }
}

/// The wall behind a player, and behind that an arcade that frames the view.
pub fn end() -> Model {
    let mut built = Masonry::default();
    built.arcade(
        [-1.0, 1.0].map(|side| vec3(side * CORE.x, 0.0, -1.5)),
        7,
        4.7,
    );
    let mut wall = walls::end_body([ARENA.cloth[0], TRIM]);
    for (pier, x) in [-8.0, -5.35, 5.35, 8.0].into_iter().enumerate() {
        flower_box(&mut wall, vec3(x, walls::END.y + 0.05, -0.3), pier as u32);
    }
    let face = ARENA.backdrop(walls::END, |_, cloth| cloth);
    built
        .model()
        .painted("Wall", wall)
        .textured("Cloth", &walls::end_face(), &face)
}

pub fn side() -> Model {
    let mut wall = walls::side_body([ARENA.cloth[1], TRIM]);
    for pier in 0..=5 {
        let x = (pier as f32 / 2.5 - 1.0) * CORE.y;
        wall.block(vec3(x, 0.55, -0.1), vec3(0.9, 1.1, 0.34), 0xe3c594);
        flower_box(&mut wall, vec3(x, 1.1, -0.1), pier);
    }
    let board = ARENA.board(0xd9e6e0, |at| {
        rgb(ARENA.cloth[0]).lerp(rgb(ARENA.cloth[1]), at.y + 0.8)
    });
    Model::default()
        .painted("Wall", wall)
        .textured("Boards", &walls::side_boards(), &board)
}

/// The steps along the +x side and round its two corners, with the arcade above them.
pub fn steps() -> Model {
    let (mut built, mut banners) = (Masonry::default(), Mesh::default());
    let top = edge(ROWS) - Vec2::Y * RISE;
    let (foot, brink) = (top.with_x(ARCADE), top.with_x(ARCADE + 0.5));
    let is_ours =
        |bay: &&super::tiers::Bay| bay.stretch != Stretch::End && bay.point(0.5, top).x > 0.0;
    for bay in bays().iter().filter(is_ours) {
        for (step, is_riser) in bay.steps(ROWS) {
            match is_riser {
                true => built.stone.append(&step),
                false => built.trim.add(step, 0xe8d0a2),
            }
        }
        built.trim.add(bay.face(top, brink), 0xe8d0a2);
        built.stone.append(&bay.face(brink, brink.with_y(-3.0)));
        let ends = [0.0, 1.0].map(|along| bay.point(along, foot));
        let is_side = bay.stretch == Stretch::Side;
        built.arcade(ends, if is_side { 2 } else { 1 }, 3.9);
        if is_side {
            let banner = panel([-0.42, 0.42], [0.9, 3.6])
                .moved(Vec3::Z * 0.46)
                .facing(-90.0);
            banners.append(&walls::inset(banner).moved(bay.point(0.5, foot)));
        }
    }
    for end in [-1.0, 1.0] {
        let cheek = vec3(CORE.x, 1.0, end * 21.3);
        built.block(cheek, vec3(0.5, 6.0, 5.6));
        built
            .trim
            .block(cheek.with_y(4.05), vec3(0.66, 0.14, 5.7), TRIM);
    }
    let banner = sign([32, 128], vec2(0.84, 2.7), |at| {
        let print = ARENA.mark(at - Vec2::Y * 0.4, 0.34, 0.02).max(smoothstep(
            0.09,
            0.06,
            (at.y + 0.95).abs(),
        ));
        (rgb(0x1f6390).lerp(rgb(TRIM), print), 1.0)
    });
    built.model().textured("Banners", &banners, &banner)
}

pub fn bell_tower() -> Model {
    let (mut built, half, shaft) = (Masonry::default(), 1.9, 11.5);
    built.block(Vec3::Y * (shaft / 2.0 - 2.0), vec3(4.5, shaft + 4.0, 4.5));
    built
        .trim
        .block(Vec3::Y * shaft, vec3(4.9, 0.25, 4.9), TRIM);
    let corners = [
        (-half, half),
        (half, half),
        (half, -half),
        (-half, -half),
        (-half, half),
    ];
    for pair in corners.map(|(x, z)| vec3(x, shaft, z)).windows(2) {
        built.arcade([pair[0], pair[1]], 2, 3.0);
    }
    let roof = Mesh::lathe(&[(3.9, 0.0), (1.7, 1.3), (0.0, 5.0)], 4).faceted();
    built
        .trim
        .add(roof.facing(45.0).moved(Vec3::Y * (shaft + 3.2)), ROOF);
    built.model()
}
