//! Decodes a material's picture within limits, samples it, and stores it again.

use glam::{Vec2, Vec4};
use gltf::texture::WrappingMode;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ImageFormat, ImageReader, RgbaImage};
use std::io::Cursor;

const LONGEST_SIDE: u32 = 8192;

/// A picture's file, whose header has been read.
pub struct Stored {
    pub bytes: Vec<u8>,
    format: ImageFormat,
    pub texels: u64,
}

impl Stored {
    /// The bytes say what the format is; exporters often state the wrong one.
    pub fn new(bytes: Vec<u8>) -> Result<Self, String> {
        let format = image::guess_format(&bytes).map_err(|_| "it is not PNG, JPEG or WebP")?;
        let reader = ImageReader::with_format(Cursor::new(&bytes), format);
        let (width, height) = reader.into_dimensions().map_err(unreadable)?;
        if width.max(height) > LONGEST_SIDE || width.min(height) == 0 {
            return Err(format!(
                "it is {width} by {height} pixels; the limit is {LONGEST_SIDE} a side"
            ));
        }
        Ok(Self {
            bytes,
            format,
            texels: u64::from(width) * u64::from(height),
        })
    }

    pub fn decode(&self) -> Result<RgbaImage, String> {
        let picture = image::load_from_memory_with_format(&self.bytes, self.format);
        Ok(picture.map_err(unreadable)?.into_rgba8())
    }

    /// Whether a [`Look`](super::Look) may hold these bytes as they are.
    pub fn is_png_or_jpeg(&self) -> bool {
        matches!(self.format, ImageFormat::Png | ImageFormat::Jpeg)
    }
}

fn unreadable(error: image::ImageError) -> String {
    format!("it cannot be read: {error}")
}

pub fn png(picture: &RgbaImage) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Fast, FilterType::Sub);
    (picture.write_with_encoder(encoder)).map_err(|error| error.to_string())?;
    Ok(bytes)
}

pub fn size(picture: &RgbaImage) -> Vec2 {
    Vec2::new(picture.width() as f32, picture.height() as f32)
}

/// Blends the four texels round a point. Channels run from 0 to 255.
pub fn sample(picture: &RgbaImage, wrap: [WrappingMode; 2], uv: Vec2) -> Vec4 {
    let place = uv * size(picture) - 0.5;
    let (corner, share) = (place.floor(), place - place.floor());
    let wrapped = |at: f32, length: u32, mode| {
        let (at, length) = (at as i64, i64::from(length));
        let mirrored = at.rem_euclid(2 * length);
        (match mode {
            WrappingMode::Repeat => at.rem_euclid(length),
            WrappingMode::ClampToEdge => at.clamp(0, length - 1),
            WrappingMode::MirroredRepeat => mirrored.min(2 * length - 1 - mirrored),
        }) as u32
    };
    let columns = [0.0, 1.0].map(|step| wrapped(corner.x + step, picture.width(), wrap[0]));
    let [top, bottom] = [0.0, 1.0].map(|step| {
        let y = wrapped(corner.y + step, picture.height(), wrap[1]);
        let [left, right] = columns.map(|x| Vec4::from(picture[(x, y)].0.map(f32::from)));
        left.lerp(right, share.x)
    });
    top.lerp(bottom, share.y)
}
