//! Paints a sheet into a texture and its mipmaps.

use fyrox::asset::untyped::ResourceKind;
use fyrox::core::Uuid;
use fyrox::core::color::Color;
use fyrox::resource::texture::{
    CompressionOptions, Texture, TextureImportOptions, TextureResource,
};
use glam::{IVec2, Vec2};
use image::{ImageFormat, Rgba, RgbaImage};

use super::sheets::{Sheet, Words};
use crate::ui::typeset::{self, Face};
use crate::ui::{Align, theme};

const WIDTH: usize = 512;
const HEIGHT: usize = 256;
/// Rows of the yellow band at the top.
const BAND: usize = 66;
/// Letters shrink to this share of their size before any are left out.
const SMALLEST: f32 = 0.62;
/// A sheet's sizes are those of whole lines, of which letters take this share.
const LETTERS: f32 = 0.86;

pub(super) struct Painter {
    /// A PNG file, because the engine only gives mipmaps to a texture that it has decoded itself.
    blank: Vec<u8>,
}

fn failed(cause: impl std::fmt::Debug) -> String {
    format!("no scoreboard can be made: {cause:?}")
}

impl Painter {
    pub fn new() -> Result<Self, String> {
        let mut file = std::io::Cursor::new(Vec::new());
        RgbaImage::from_pixel(WIDTH as u32, HEIGHT as u32, Rgba([0, 0, 0, 255]))
            .write_to(&mut file, ImageFormat::Png)
            .map_err(failed)?;
        Ok(Self {
            blank: file.into_inner(),
        })
    }

    /// Each is decoded afresh: clones of a texture share one picture on the GPU.
    pub fn blank(&self) -> Result<TextureResource, String> {
        let options =
            TextureImportOptions::default().with_compression(CompressionOptions::NoCompression);
        let texture = Texture::load_from_memory(&self.blank, options).map_err(failed)?;
        Ok(TextureResource::new_ok(
            Uuid::new_v4(),
            ResourceKind::Embedded,
            texture,
        ))
    }

    pub fn paint(&self, sheet: &Sheet, texture: &TextureResource) {
        let mut texture = texture.data_ref();
        let mut texels = texture.modify();
        let (pixels, _) = texels.data_mut().as_chunks_mut::<4>();
        let rgba = |colour: Color| [colour.r, colour.g, colour.b, 255];
        pixels[..WIDTH * BAND].fill(rgba(theme::ACCENT));
        pixels[WIDTH * BAND..WIDTH * HEIGHT].fill(rgba(theme::INK));
        for words in &sheet.0 {
            write(words, pixels);
        }
        fill_mipmaps(pixels);
    }
}

fn write(words: &Words, pixels: &mut [[u8; 4]]) {
    let ([left, right], whole) = (words.span, typeset::line(&words.text, Face::Bold));
    let (room, usual) = (right - left, words.size * LETTERS);
    let size = (room / whole.width).clamp(usual * SMALLEST, usual);
    let fitting = Some(whole).filter(|line| line.width * size <= room + 0.5);
    let Some(line) = fitting.or_else(|| typeset::shortened(&words.text, Face::Bold, room / size))
    else {
        return;
    };
    let spare = room - line.width * size;
    let start = match words.align {
        Align::Left => left,
        Align::Centre => left + spare / 2.0,
        Align::Right => left + spare,
    };
    let ink = [words.colour.r, words.colour.g, words.colour.b];
    for (glyph, origin) in line.place(Vec2::new(start, words.baseline), size) {
        let Some(picture) = typeset::picture(glyph) else {
            continue;
        };
        let across = picture.size.x as i32;
        for (index, [red, green, blue, cover]) in (0..).zip(picture.pixels) {
            let IVec2 { x, y } =
                origin + picture.corner + IVec2::new(index % across, index / across);
            if (0..WIDTH as i32).contains(&x) && (0..HEIGHT as i32).contains(&y) {
                let ink = if picture.has_colours {
                    [red, green, blue]
                } else {
                    ink
                };
                let cover = f32::from(cover) / 255.0;
                for (channel, ink) in pixels[y as usize * WIDTH + x as usize].iter_mut().zip(ink) {
                    *channel = (f32::from(*channel) * (1.0 - cover) + f32::from(ink) * cover) as u8;
                }
            }
        }
    }
}

/// Each level follows the one before it, at half its width and height.
fn fill_mipmaps(mut pixels: &mut [[u8; 4]]) {
    // The mean of two texels, all four channels at once.
    let mean = |a: u32, b: u32| (a & b) + (((a ^ b) & 0xfefe_fefe) >> 1);
    let (mut width, mut height) = (WIDTH, HEIGHT);
    while height > 1 && pixels.len() >= width * height * 5 / 4 {
        let (large, rest) = pixels.split_at_mut(width * height);
        for (index, small) in rest[..width * height / 4].iter_mut().enumerate() {
            let first = ((index * 2) & (width - 1)) + ((index * 2) & !(width - 1)) * 2;
            let texel = |offset: usize| u32::from_ne_bytes(large[first + offset]);
            let rows = (
                mean(texel(0), texel(1)),
                mean(texel(width), texel(width + 1)),
            );
            *small = mean(rows.0, rows.1).to_ne_bytes();
        }
        (pixels, width, height) = (rest, width / 2, height / 2);
    }
}
