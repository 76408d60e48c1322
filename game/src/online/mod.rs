//! Online play in the window: hosting, joining, and showing the host's matches on the scene's courts.

mod bridge;
mod calling;
mod center;
mod contest;
mod hosting;
mod menu;
mod microphone;
mod outfits;
mod overlay;
mod session;
mod voice;

pub use calling::{Calling, Outing, Route};
pub use hosting::{HostOptions, dedicated_offer};
pub(crate) use menu::OnlineMenu;
