//! Saves a picture.

use std::io::Cursor;
use std::path::Path;

use image::{ImageFormat, ImageResult, RgbImage};
use sweetspot_sim::storage::write_atomically;

pub(crate) fn save_png(picture: &RgbImage, path: &Path) -> ImageResult<()> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png)?;
    Ok(write_atomically(path, png.get_ref())?)
}
