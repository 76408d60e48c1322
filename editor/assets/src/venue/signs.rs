//! Each show court's name and emblem, printed on its walls and painted on its ground.

use super::lettering::Lettering;
use super::model::{Colour, picture, rgb};
use crate::noise::smoothstep;
use glam::{Vec2, Vec3, vec2};
use image::RgbaImage;

pub struct Brand {
    pub name: &'static str,
    pub kind: &'static str,
    /// The distance to the edge of an emblem of radius 1; negative inside.
    pub emblem: fn(Vec2) -> f32,
    /// The walls, at their foot and at their top.
    pub cloth: [Colour; 2],
    /// It stays well short of white and yellow, so that the ball shows against it.
    pub print: Colour,
}

pub const STADIUM: Brand = Brand {
    name: "STARFALL",
    kind: "STADIUM",
    emblem: |at| {
        let star = |at: Vec2| (at.x.abs().powf(0.55) + at.y.abs().powf(0.55) - 1.0) * 0.6;
        star(at).min(star((at - 0.62) / 0.34) * 0.34)
    },
    cloth: [0x120f38, 0x221a5e],
    print: 0x8f8be6,
};

pub const ARENA: Brand = Brand {
    name: "HIGHSTONE",
    kind: "ARENA",
    emblem: |at| {
        let peak = |top: Vec2| ((at.x - top.x).abs() * 1.4 + at.y - top.y) * 0.58;
        let (high, low) = (peak(vec2(-0.2, 0.8)), peak(vec2(0.5, 0.3)));
        let snowline = 0.05 - (at.y - 0.2 + ((at.x + 0.2).abs() - 0.14).abs()).abs();
        let peaks = high.max(snowline).min(low.max(0.09 - high));
        peaks.max(-0.6 - at.y)
    },
    cloth: [0x12344a, 0x1a4a66],
    print: 0x8fbccb,
};

pub const LAWN: Brand = Brand {
    name: "LARKFIELD",
    kind: "LAWN",
    emblem: |at| {
        // A bird at rest, made of strokes that taper from one radius to another.
        let stroke = |from: Vec2, to: Vec2, radii: [f32; 2]| {
            let along = ((at - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
            at.distance(from.lerp(to, along)) - radii[0] + (radii[0] - radii[1]) * along
        };
        let (breast, head) = (vec2(0.15, -0.05), vec2(0.48, 0.42));
        let parts = [
            stroke(breast, vec2(-0.55, -0.12), [0.42, 0.1]),
            stroke(vec2(-0.45, -0.12), vec2(-0.92, 0.22), [0.08, 0.11]),
            stroke(breast, head, [0.4, 0.24]),
            stroke(head, vec2(0.98, 0.46), [0.14, 0.0]),
            stroke(head, vec2(0.18, 0.8), [0.14, 0.02]),
            stroke(breast, vec2(0.15, -0.8), [0.04, 0.04]),
        ];
        parts
            .into_iter()
            .fold(1.0, f32::min)
            .max(0.06 - at.distance(vec2(0.55, 0.48)))
    },
    cloth: [0x14301f, 0x1f4a2b],
    print: 0xb5c4a0,
};

pub const HALL: Brand = Brand {
    name: "TIMBER",
    kind: "HALL",
    emblem: |at| {
        let from_foot = vec2(at.x, (at.y + 0.2).max(0.0)).length();
        let arch = |radius: f32| (from_foot - radius).abs() - 0.09;
        arch(0.9).min(arch(0.58)).min(arch(0.26)).max(-0.7 - at.y)
    },
    cloth: [0x1b2738, 0x283a52],
    print: 0xa9b4bf,
};

/// A picture of a sign `size` metres large. `paint` is given metres from its middle, y up.
pub fn sign(pixels: [u32; 2], size: Vec2, paint: impl Fn(Vec2) -> (Vec3, f32)) -> RgbaImage {
    picture(pixels[0], pixels[1], |uv| {
        paint((uv - 0.5) * size * vec2(1.0, -1.0))
    })
}

/// How much of a point letters of a given height cover; `soft` is the width of their edge.
pub fn ink(text: &Lettering, at: Vec2, height: f32, soft: f32) -> f32 {
    smoothstep(soft, -soft, (text.distance(at / height) - 0.125) * height)
}

impl Brand {
    /// How much of a point an emblem of a given radius covers.
    pub fn mark(&self, at: Vec2, radius: f32, soft: f32) -> f32 {
        smoothstep(soft, -soft, (self.emblem)(at / radius) * radius)
    }

    /// The wall behind a player; `ground` is its colour under the print.
    pub fn backdrop(&self, size: Vec2, ground: impl Fn(Vec2, Vec3) -> Vec3) -> RgbaImage {
        let (name, kind) = (Lettering::new(self.name), Lettering::new(self.kind));
        sign([1024, 128], size, |at| {
            let title = ink(&name, at - Vec2::Y * 0.42, 0.54, 0.012);
            let subtitle = ink(&kind, at + Vec2::Y * 0.24, 0.26, 0.012);
            let aside = vec2(at.x - 7.0 * at.x.signum(), at.y - 0.15);
            let print = title
                .max(subtitle * 0.8)
                .max(0.6 * self.mark(aside, 0.62, 0.012));
            let cloth = rgb(self.cloth[0]).lerp(rgb(self.cloth[1]), at.y / size.y + 0.5);
            (ground(at, cloth).lerp(rgb(self.print), print), 1.0)
        })
    }

    /// A board six times as long as it is high, in metres of one that is 1 m high.
    pub fn board(&self, print: Colour, ground: impl Fn(Vec2) -> Vec3) -> RgbaImage {
        let name = Lettering::new(self.name);
        sign([512, 64], vec2(6.0, 1.0), |at| {
            let title = ink(&name, at - Vec2::X * 0.45, 0.36, 0.012);
            let cover = title.max(self.mark(at + Vec2::X * 1.85, 0.33, 0.012));
            (ground(at).lerp(rgb(print), cover), 1.0)
        })
    }

    /// White lettering between two emblems for a decal, eight times as long as it is high.
    pub fn logo(&self) -> RgbaImage {
        let name = Lettering::new(self.name);
        let reach = self.name.len() as f32 * 0.27 + 0.85;
        sign([1024, 128], vec2(8.0, 1.0), |at| {
            let aside = vec2(at.x - reach * at.x.signum(), at.y);
            let cover = ink(&name, at, 0.6, 0.008).max(self.mark(aside, 0.42, 0.008));
            (Vec3::ONE, cover)
        })
    }
}
