//! Reads glTF humanoids and their clips, whatever their bones' names, rest pose and size.

mod bones;
mod channel;
mod clip;
mod figure;
mod file;
mod notes;
mod shape;
mod surface;
mod trimmings;

pub use clip::{Clip, Clips, is_called};
pub use figure::Figure;
pub use file::{Packed, pack_scenery, quoted};
pub use surface::{Look, Outfit, Part, Vertex, load_prop};

use std::path::{Path, PathBuf};
use sweetspot_sim::table::Problem;

/// A glTF model that the engine may load as scenery.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scenery {
    /// Those that it is made of.
    pub files: Vec<PathBuf>,
    /// The first picture that is not where the model says. The engine may yet find it elsewhere.
    pub lost_picture: Option<Problem>,
}

pub fn check_scenery(path: &Path) -> Result<Scenery, Problem> {
    let document = file::Document::open_scenery(path)?;
    let lost: Vec<_> = (0..document.gltf.images().len())
        .filter_map(|index| document.image(index).err())
        .collect();
    let lost_picture = lost.into_iter().next().map(|cause| document.problem(cause));
    Ok(Scenery {
        files: document.files(),
        lost_picture,
    })
}
