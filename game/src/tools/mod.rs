//! For those who make things for the game: checking files, the editor's lines, and close looks.

pub mod building;
pub mod check;
mod closeup;
pub mod gizmos;
mod pose;
mod preview;

pub use crate::audio::SceneSound;
pub use closeup::{CloseUp, ContactKind};
pub use pose::{PoseOptions, PoseStudio};
pub use preview::Preview;
