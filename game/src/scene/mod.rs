//! Starting the engine with the game's plugins, and validating and loading a scene.

mod guard;
pub mod loading;
mod outline;
pub(crate) mod peek;
mod plugins;
mod users;
mod validation;

pub use plugins::add_plugin;
pub use validation::{Validated, Validator};

pub const MATCH_SCENE: &str = "scenes/match.rgs";
pub const CENTER_SCENE: &str = "scenes/center.rgs";
