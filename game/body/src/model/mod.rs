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
