//! A picture from a file, on the canvas.

use std::path::Path;

use fyrox::core::algebra::Vector2;
use fyrox::core::color::Color;
use fyrox::gui::draw::CommandTexture;
use fyrox::resource::texture::{
    Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureResource,
    TextureWrapMode,
};
use glam::Vec2;
use image::ImageReader;
use image::imageops::FilterType;
use sweetspot_sim::table::Problem;

use super::{Area, Canvas};
use crate::base::without_panics;

pub(crate) struct Picture {
    texture: TextureResource,
    size: Vec2,
}

/// From rows of red, green, blue and alpha.
pub(super) fn texture(width: u32, height: u32, pixels: Vec<u8>) -> Option<TextureResource> {
    let kind = TextureKind::Rectangle { width, height };
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, pixels)?;
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    texture.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
    Some(TextureResource::new_embedded(texture))
}

impl Picture {
    /// Scaled and cropped to fill `width` by `height` pixels.
    pub fn load(path: &Path, width: u32, height: u32) -> Result<Self, Problem> {
        let decode = || ImageReader::open(path)?.with_guessed_format()?.decode();
        let refuse =
            |cause| Problem::with_file(path, format!("the picture cannot be read: {cause}"));
        let picture = without_panics(decode)
            .and_then(|decoded| decoded.map_err(|error| error.to_string()))
            .map_err(refuse)?;
        // Its middle is cut out first, or a thin one would be blown up to any length.
        let scale =
            (picture.width() as f32 / width as f32).min(picture.height() as f32 / height as f32);
        let [across, down] = [width, height].map(|side| ((side as f32 * scale) as u32).max(1));
        let [left, top] = [(picture.width(), across), (picture.height(), down)]
            .map(|(whole, kept)| whole.saturating_sub(kept) / 2);
        let middle = picture.crop_imm(left, top, across, down);
        let pixels = match (across, down) == (width, height) {
            true => middle,
            false => middle.resize_exact(width, height, FilterType::Triangle),
        };
        let texture = texture(width, height, pixels.into_rgba8().into_raw());
        Ok(Self {
            texture: texture.ok_or_else(|| refuse("it is empty".into()))?,
            size: Vec2::new(width as f32, height as f32),
        })
    }
}

impl Canvas<'_> {
    /// Fills `area` with the picture's middle, which `zoom` enlarges, and rounds its corners.
    pub(crate) fn picture(&mut self, area: Area, picture: &Picture, radius: f32, zoom: f32) {
        self.flush(CommandTexture::None);
        let whole = picture.size * (area.size / picture.size).max_element() * zoom;
        self.fill(&self.rounded_corners(area, radius), |corner| {
            let texel = (corner - area.centre()) / whole + 0.5;
            (Vector2::new(texel.x, texel.y), Color::WHITE)
        });
        self.flush(CommandTexture::Texture(picture.texture.clone()));
    }
}
