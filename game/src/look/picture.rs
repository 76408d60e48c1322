//! Reads the pictures that a designer may replace.

use std::path::PathBuf;

use fyrox::resource::texture::{
    CompressionOptions, Texture, TextureImportOptions, TextureResource,
};
use image::{ImageFormat, ImageReader, Limits};
use sweetspot_sim::Files;
use sweetspot_sim::table::Problem;

/// The longest side that a picture may have, in pixels.
pub(super) const LARGEST_PICTURE: u32 = 8192;

const EXTENSIONS: [&str; 3] = ["png", "jpg", "jpeg"];

/// The file `data/textures/NAME` in any format that is read. A mod's comes first.
pub(crate) fn picture_file(files: &Files, name: &str) -> PathBuf {
    let choices = EXTENSIONS.map(|extension| format!("data/textures/{name}.{extension}"));
    let found = files.resolve_any(&choices);
    found.unwrap_or_else(|| files.resolve(&choices[0]))
}

/// Reads a [`picture_file`], whatever colour type or depth it was saved with.
pub(crate) fn load_picture(files: &Files, name: &str) -> Result<TextureResource, Problem> {
    let path = picture_file(files, name);
    let load = || -> Result<Texture, Box<dyn std::error::Error>> {
        let mut reader = ImageReader::open(&path)?.with_guessed_format()?;
        let mut limits = Limits::default();
        limits.max_image_width = Some(LARGEST_PICTURE);
        limits.max_image_height = Some(LARGEST_PICTURE);
        reader.limits(limits);
        // The engine makes mipmaps only from a file, and its grey formats are not in core OpenGL.
        let mut colour = std::io::Cursor::new(Vec::new());
        reader
            .decode()?
            .into_rgba8()
            .write_to(&mut colour, ImageFormat::Png)?;
        let options =
            TextureImportOptions::default().with_compression(CompressionOptions::NoCompression);
        Ok(Texture::load_from_memory(colour.get_ref(), options).map_err(|e| e.to_string())?)
    };
    load()
        .map(TextureResource::new_embedded)
        .map_err(|cause| Problem::with_file(&path, format!("cannot be read: {cause}")))
}
