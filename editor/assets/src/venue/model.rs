//! Builds a model from painted shapes. All its paints share one small texture and one draw call.

use crate::glb::{Glb, Track};
use crate::mesh::Mesh;
use glam::{Quat, Vec2, Vec3, vec3};
use image::{Rgba, RgbaImage};
use sweetspot_models::living::Part;

/// An sRGB colour, written 0xRRGGBB.
pub type Colour = u32;

pub const WHITE: Colour = 0xf4f3ee;
pub const CLUB_GREEN: Colour = 0x12493f;
pub const STEEL: Colour = 0x27443f;
pub const TEAK: Colour = 0xc08a52;
pub const BALL_YELLOW: Colour = 0xdcef4a;

const ROUGHNESS: f32 = 0.9;
/// Texels given to each paint.
const SWATCH: [u32; 2] = [4, 8];
const MOST_PAINTS: f32 = 1024.0;

pub fn rgb(colour: Colour) -> Vec3 {
    let [_, red, green, blue] = colour.to_be_bytes();
    vec3(red.into(), green.into(), blue.into()) / 255.0
}

/// A picture whose texels are `paint(u, v)`, a colour and an opacity; v runs down.
pub fn picture(width: u32, height: u32, paint: impl Fn(Vec2) -> (Vec3, f32)) -> RgbaImage {
    let size = Vec2::new(width as f32, height as f32);
    RgbaImage::from_fn(width, height, |x, y| {
        let (colour, alpha) = paint((Vec2::new(x as f32, y as f32) + 0.5) / size);
        let channels = colour.extend(alpha).to_array();
        Rgba(channels.map(|channel| (channel * 255.0).round() as u8))
    })
}

/// An upright rectangle in the plane z = 0 that faces +z and shows a whole picture.
pub fn panel([left, right]: [f32; 2], [bottom, top]: [f32; 2]) -> Mesh {
    let corners = [(left, bottom), (right, bottom), (right, top), (left, top)];
    Mesh::quad(
        corners.map(|(x, y)| vec3(x, y, 0.0)),
        [Vec2::Y, Vec2::ONE, Vec2::X, Vec2::ZERO],
    )
}

/// A level rectangle that shows a whole picture.
pub fn slab(low: Vec2, high: Vec2, height: f32) -> Mesh {
    panel([low.x, high.x], [-high.y, -low.y])
        .turned(Quat::from_rotation_x(-std::f32::consts::FRAC_PI_2))
        .moved(Vec3::Y * height)
}

/// A round bar with open ends.
pub fn bar(from: Vec3, to: Vec3, radius: f32) -> Mesh {
    Mesh::tube(&[(from, radius), (to, radius)], 6)
}

/// Shapes in flat or graded paints.
#[derive(Default)]
pub struct Painted {
    paints: Vec<[Colour; 2]>,
    mesh: Mesh,
    /// How many spectators or flags have been begun, and the part that shapes are added to.
    living: usize,
    part: Option<Part>,
}

impl Painted {
    /// Begins a spectator or a flag, which the game moves. A mesh holds only those, or none.
    pub fn begin_living(&mut self) {
        self.living += 1;
    }

    /// The shapes that follow are this part of it.
    pub fn part(&mut self, part: Part) -> &mut Self {
        self.part = Some(part);
        self
    }

    pub fn add(&mut self, mesh: Mesh, colour: Colour) {
        self.graded(mesh, [colour; 2], |_| 0.5);
    }

    /// Adds a shape that runs from the first colour to the second as `grade(position)` goes 0 to 1.
    pub fn graded(&mut self, mesh: Mesh, paint: [Colour; 2], grade: impl Fn(Vec3) -> f32) {
        let known = self.paints.iter().position(|known| *known == paint);
        let column = known.unwrap_or_else(|| {
            self.paints.push(paint);
            self.paints.len() - 1
        });
        self.mesh.append(&mesh.mapped(|position, _| {
            let row = 0.2 + 0.6 * grade(position).clamp(0.0, 1.0);
            Vec2::new(column as f32 + 0.5, row)
                + Vec2::new(
                    self.living as f32 * MOST_PAINTS,
                    self.part.map_or(0.0, Part::row),
                )
        }));
    }

    pub fn block(&mut self, centre: Vec3, size: Vec3, colour: Colour) {
        self.add(Mesh::cuboid(size).moved(centre), colour);
    }

    pub fn moved(self, offset: Vec3) -> Self {
        Self {
            mesh: self.mesh.moved(offset),
            ..self
        }
    }

    /// Shares its vertices, which makes a crowd's file smaller and its drawing faster.
    pub fn welded(self) -> Self {
        Self {
            mesh: self.mesh.welded(),
            ..self
        }
    }

    /// The mesh, and the picture of its paints.
    fn finish(self) -> (Mesh, RgbaImage) {
        let Self { paints, mesh, .. } = self;
        let columns = paints.len().next_power_of_two();
        let palette = picture(SWATCH[0] * columns as u32, SWATCH[1], |at| {
            let [from, to] = paints[((at.x * columns as f32) as usize).min(paints.len() - 1)];
            let grade = ((at.y - 0.2) / 0.6).clamp(0.0, 1.0);
            (rgb(from).lerp(rgb(to), grade), 1.0)
        });
        let across = |u: f32| (u / MOST_PAINTS).floor() + u % MOST_PAINTS / columns as f32;
        (mesh.mapped(|_, uv| Vec2::new(across(uv.x), uv.y)), palette)
    }
}

/// A model with named parts.
#[derive(Default)]
pub struct Model(Glb);

impl Model {
    pub fn painted(mut self, name: &str, shapes: Painted) -> Self {
        let (mesh, palette) = shapes.finish();
        let texture = self.0.palette(&palette);
        self.add(name, &mesh, texture);
        self
    }

    pub fn textured(mut self, name: &str, mesh: &Mesh, picture: &RgbaImage) -> Self {
        let texture = self.0.texture(picture);
        self.add(name, mesh, texture);
        self
    }

    /// Adds painted shapes that shine by themselves; at a `strength` of 1 they need no other light.
    pub fn lit(mut self, name: &str, shapes: Painted, strength: f32) -> Self {
        let (mesh, palette) = shapes.finish();
        let texture = self.0.palette(&palette);
        let material = self.add(name, &mesh, texture);
        self.0.make_glow(material, texture, strength);
        self
    }

    /// The same for a picture.
    pub fn glowing(mut self, name: &str, mesh: &Mesh, picture: &RgbaImage, strength: f32) -> Self {
        let texture = self.0.texture(picture);
        let material = self.add(name, mesh, texture);
        self.0.make_glow(material, texture, strength);
        self
    }

    /// Adds a picture that gives off the light of a second one.
    pub fn glowing_by_map(
        mut self,
        name: &str,
        mesh: &Mesh,
        pictures: [&RgbaImage; 2],
        strength: f32,
    ) -> Self {
        let [texture, map] = pictures.map(|picture| self.0.texture(picture));
        let material = self.add(name, mesh, texture);
        self.0.make_glow(material, map, strength);
        self
    }

    /// Adds parts that each hinge at a point of the one before, and a clip of `seconds` in which
    /// they turn by `turn(part, share of the clip)`.
    pub fn chain(
        mut self,
        name: &str,
        links: Vec<(Painted, Vec3)>,
        seconds: f32,
        turn: impl Fn(usize, f32) -> Quat,
    ) -> Self {
        let shares: Vec<f32> = (0..=16u8).map(|key| f32::from(key) / 16.0).collect();
        let (mut parent, mut tracks) = (None, Vec::new());
        for (index, (shapes, hinge)) in links.into_iter().enumerate() {
            let name = format!("{name} {}", index + 1);
            let (mesh, palette) = shapes.finish();
            let texture = self.0.palette(&palette);
            let material = self.0.material(&name, texture, ROUGHNESS);
            let node = self.0.node(&name, parent, hinge);
            self.0.give_mesh(node, &mesh, material);
            let keys = shares.iter().map(|share| turn(index, *share));
            tracks.push(Track::Rotation(node, keys.collect()));
            parent = Some(node);
        }
        let times: Vec<f32> = shares.iter().map(|share| share * seconds).collect();
        self.0.clip(name, &times, &tracks);
        self
    }

    /// Adds an empty node, which marks a place for the game.
    pub fn marked(mut self, name: &str, at: Vec3) -> Self {
        self.0.node(name, None, at);
        self
    }

    pub fn finish(self) -> Vec<u8> {
        self.0.finish()
    }

    /// Returns the part's material.
    fn add(&mut self, name: &str, mesh: &Mesh, texture: usize) -> usize {
        let material = self.0.material(name, texture, ROUGHNESS);
        self.0.mesh(name, mesh, material);
        material
    }
}
