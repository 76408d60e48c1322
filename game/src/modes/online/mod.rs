//! Online play in the window: hosting, joining, and showing the host's matches on the scene's courts.

mod bridge;
mod center;
mod connecting;
mod hosting;
mod menu;
mod microphone;
mod online_match;
mod outfits;
mod overlay;
mod session;
mod setting;
mod voice;

pub use connecting::{Connecting, OnlineOptions, Route};
pub use hosting::{HostOptions, dedicated_offer};
pub(crate) use menu::OnlineMenu;
