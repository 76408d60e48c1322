//! Starting the engine with the game's plugins, and loading a scene into it.

pub mod loading;
mod plugins;

pub use plugins::add_plugin;

pub const MATCH_SCENE: &str = "scenes/match.rgs";
pub const CENTER_SCENE: &str = "scenes/center.rgs";
