//! Turns a file's meshes and materials into plain parts: one-sided triangles, one set of texture
//! coordinates, and a repeating picture that is cut out where its alpha is below a half.

mod atlas;
mod material;
mod meshes;
mod paint;
mod parts;
mod picture;
mod primitive;

pub use meshes::{load_prop, read_meshes};
pub use paint::paint;
pub use parts::{Look, Outfit, Part, Vertex};
