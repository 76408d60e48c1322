//! Ways to use the game as its users do: by its command, in a real window, or on a couch.

mod command;
mod couch;
mod desktop;
mod fitting;
mod menus;
mod mock_pads;
pub mod scenes;
mod sound_server;
pub mod venues;

pub use command::{Process, Ran, Sandbox, program, wait_for};
pub use couch::{Couch, Hands};
pub use desktop::{Desktop, Window};
pub use mock_pads::MockPads;
pub use sound_server::SoundServer;
