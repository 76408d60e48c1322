//! Ways to use the game as its users do: by its command, in a real window, or on a couch.

mod command;
mod couch;
mod desktop;
pub mod scenes;

pub use command::{Process, Ran, Sandbox, wait_for};
pub use couch::{Couch, Hands};
pub use desktop::{Desktop, Window};
