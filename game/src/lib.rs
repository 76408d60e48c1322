//! Sweetspot on the Fyrox engine.
//!
//! [`app`] owns the window and the frame. Each frame an [`activity`] decides what is being played,
//! the scene's [`scripts`] step and show the matches, and cameras, sound and [`ui`] follow. They
//! all meet in the [`Runtime`], which the [`Game`] plugin holds.

pub mod activity;
pub mod app;
mod athlete;
mod audio;
pub mod camera;
pub mod center;
pub mod check;
mod convert;
pub mod gizmos;
pub mod input;
pub mod look;
mod markers;
pub mod online;
mod plugin;
pub mod replay;
pub mod resources;
pub mod runtime;
mod screens;
pub mod scripts;
pub mod settings;
mod softbody;
#[cfg(test)]
mod tuning_tests;
pub mod ui;

pub use plugin::Game;
pub use runtime::Runtime;
