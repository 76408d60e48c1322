//! Reads glTF humanoids and their clips, whatever their bones' names, rest pose and size.

mod bones;
mod channel;
mod clip;
mod figure;
mod file;
mod notes;
mod shape;
mod surface;

pub use clip::{Clip, Clips, is_called};
pub use figure::Figure;
pub use file::quoted;
pub use surface::{Look, Outfit, Part, Vertex, load_prop};

/// Checks a glTF model that the engine is about to load as scenery. Returns the files that it is made of.
pub fn check_scenery(
    path: &std::path::Path,
) -> Result<Vec<std::path::PathBuf>, sweetspot_sim::table::Problem> {
    Ok(file::Document::open_scenery(path)?.files())
}
