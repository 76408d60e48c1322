//! Paints a sheet into a texture and its mipmaps.

use ab_glyph::{Font, FontRef, PxScale, ScaleFont, point};
use fyrox::asset::untyped::ResourceKind;
use fyrox::core::Uuid;
use fyrox::core::color::Color;
use fyrox::resource::texture::{
    CompressionOptions, Texture, TextureImportOptions, TextureResource,
};
use image::{ImageFormat, Rgba, RgbaImage};

use super::sheets::{Sheet, Words};
use crate::ui::{Align, theme};

const WIDTH: usize = 512;
const HEIGHT: usize = 256;
/// Rows of the yellow band at the top.
const BAND: usize = 66;
/// Letters are squeezed to this share of their width before any are left out.
const NARROWEST: f32 = 0.62;

pub(super) struct Painter {
    font: FontRef<'static>,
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
            font: FontRef::try_from_slice(dejavu::sans_condensed::bold()).map_err(failed)?,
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
            self.write(words, pixels);
        }
        fill_mipmaps(pixels);
    }

    fn write(&self, words: &Words, pixels: &mut [[u8; 4]]) {
        let (font, [left, right]) = (self.font.as_scaled(words.size), words.span);
        let glyphs = words.text.chars().map(|letter| font.glyph_id(letter));
        let natural: f32 = glyphs.clone().map(|glyph| font.h_advance(glyph)).sum();
        let squeeze = ((right - left) / natural.max(1.0)).clamp(NARROWEST, 1.0);
        let spare = (right - left - natural * squeeze).max(0.0);
        let mut pen = match words.align {
            Align::Left => left,
            Align::Centre => left + spare / 2.0,
            Align::Right => left + spare,
        };
        let scale = PxScale {
            x: words.size * squeeze,
            y: words.size,
        };
        let ink = [words.colour.r, words.colour.g, words.colour.b].map(f32::from);
        for id in glyphs {
            let glyph = id.with_scale_and_position(scale, point(pen, words.baseline));
            pen += font.h_advance(id) * squeeze;
            if pen > right + 1.0 {
                break;
            }
            let Some(outline) = self.font.outline_glyph(glyph) else {
                continue;
            };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| {
                let (x, y) = (corner.x as i32 + x as i32, corner.y as i32 + y as i32);
                if cover > 0.01 && (0..WIDTH as i32).contains(&x) && (0..HEIGHT as i32).contains(&y)
                {
                    let pixel = &mut pixels[y as usize * WIDTH + x as usize];
                    for (channel, ink) in pixel.iter_mut().zip(ink) {
                        *channel = (f32::from(*channel) * (1.0 - cover) + ink * cover) as u8;
                    }
                }
            });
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
