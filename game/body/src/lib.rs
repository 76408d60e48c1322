//! Athletes without an engine: humanoid glTF and VRM models, gaits, swings and retargeting.
//!
//! Load a [`Figure`] and the shared [`Moves`], give an [`Animator`] a [`Cue`] for each frame, and
//! draw the figure's parts with the transforms of [`Figure::skin`].

pub mod lab;
mod math;
mod model;
mod motion;
mod profile;
mod rig;
mod stance;
mod table;

pub use math::{approach, ease, wrap, yaw_of};
pub use model::{
    Clip, Figure, Look, Outfit, Packed, Part, Scenery, Vertex, check_scenery, load_prop,
    pack_scenery,
};
pub use motion::{Act, Animator, Cue, Moves, Reaction, Stroll, Weight};
pub use rig::Pose;
pub use stance::Stance;

use std::path::PathBuf;
use sweetspot_sim::Files;

const BODIES: &str = "data/models/athletes";

/// How the name of a body's file may end. Of two files with one name, the earlier here is the body.
pub const BODY_EXTENSIONS: [&str; 3] = ["glb", "gltf", "vrm"];

/// The names of the bodies in `data/models/athletes`, the mods' included, in order.
pub fn bodies(files: &Files) -> Vec<String> {
    let entries = (files.layers(BODIES).into_iter())
        .filter_map(|folder| folder.read_dir().ok())
        .flatten()
        .flatten();
    let name = |entry: std::fs::DirEntry| {
        let file = entry.file_name();
        let (name, extension) = file.to_str()?.rsplit_once('.')?;
        BODY_EXTENSIONS
            .contains(&extension)
            .then(|| name.to_owned())
    };
    let names: std::collections::BTreeSet<String> = entries.filter_map(name).collect();
    names.into_iter().collect()
}

/// The file of one of the [`bodies`].
pub fn body_file(files: &Files, name: &str) -> PathBuf {
    let choices = BODY_EXTENSIONS.map(|extension| format!("{BODIES}/{name}.{extension}"));
    let found = files.resolve_any(&choices);
    found.unwrap_or_else(|| files.resolve(&choices[0]))
}
