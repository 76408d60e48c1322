//! Online play in the window: hosting, joining, and showing the host's matches on the scene's courts.

mod bridge;
mod center;
mod code_pad;
mod connecting;
mod door;
mod hosting;
mod menu;
mod microphone;
mod online_match;
mod outfits;
mod overlay;
mod parting;
mod room;
mod session;
mod setting;
mod tournament;
mod trouble;
mod voice;
mod words;

pub use connecting::{Connecting, OnlineOptions, Route};
pub use hosting::{HostOptions, dedicated_offer};
pub(crate) use menu::OnlineMenu;
