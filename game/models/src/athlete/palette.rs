//! An athlete's only texture: a column for each paint, fading from lit at the top to shaded.
//!
//! The game repaints the first four columns, so their order is part of the model's format.

use super::build::Build;
use glam::{Vec2, Vec3};
use image::{Rgba, RgbaImage};
use sweetspot_sim::Colour;
use sweetspot_sim::looks::Features;

const COLUMNS: u32 = 8;
const COLUMN_WIDTH: u32 = 4;
const ROWS: u32 = 16;
/// The trim has the last texel of the last column, which is read only between its middle two.
const TRIM_TEXEL: u32 = COLUMNS * COLUMN_WIDTH - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Paint {
    Top,
    Shorts,
    Shoes,
    Skin,
    Hair,
    White,
    Ink,
    Iris,
    Trim,
}

impl Paint {
    /// The texture coordinate of this paint, from lit (0) to fully shaded (1).
    pub fn uv(self, shade: f32) -> Vec2 {
        let row = 0.5 + shade.clamp(0.0, 1.0) * (ROWS - 1) as f32;
        let across = match self {
            Self::Trim => (TRIM_TEXEL as f32 + 0.5) / (COLUMNS * COLUMN_WIDTH) as f32,
            _ => (self as u32 as f32 + 0.5) / COLUMNS as f32,
        };
        Vec2::new(across, row / ROWS as f32)
    }
}

pub fn picture(build: &Build) -> RgbaImage {
    let ([top, shorts, shoes, skin], features) = (build.colours, &build.features);
    let (hair, white, ink) = (features.hair_colour, Features::WHITE, Colour::hex(0x1c1820));
    let paints = [top, shorts, shoes, skin, hair, white, ink, features.eyes];
    RgbaImage::from_fn(COLUMNS * COLUMN_WIDTH, ROWS, |x, y| {
        let column = (x / COLUMN_WIDTH) as usize;
        // Skin reddens in shade, which also gives the lips their colour.
        let shaded = if column == Paint::Skin as usize {
            Vec3::new(0.72, 0.42, 0.42)
        } else {
            Vec3::new(0.42, 0.44, 0.52)
        };
        let light = Vec3::ONE.lerp(shaded, y as f32 / (ROWS - 1) as f32);
        let is_trim = x == TRIM_TEXEL && build.trim() == Paint::Trim;
        let paint = if is_trim {
            features.trim
        } else {
            paints[column]
        };
        let colour = (Vec3::from(paint.0.map(f32::from)) * light).round();
        Rgba([colour.x as u8, colour.y as u8, colour.z as u8, 255])
    })
}
