//! Opens a glTF file and checks it, so that nothing later meets a bad index or an absurd number.

mod accessor;
mod document;
mod json;
mod pack;
mod storage;

pub use document::Document;
pub use pack::{Packed, pack_scenery};

/// No length, scale, time or index in a model comes near this.
const ABSURD: f32 = 1e9;

/// A name from a file, as a message shows it.
pub fn quoted(name: &str) -> String {
    format!("{:?}", name.chars().take(80).collect::<String>())
}
