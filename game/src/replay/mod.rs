//! Looking back at a match: recording it, slow-motion replays, playing a point again, and the
//! folder of saved matches.

mod chase;
mod instant;
mod retry;
pub(crate) mod shelf;
mod tape;

pub(crate) use chase::Chase;
pub(crate) use instant::InstantReplay;
pub(crate) use retry::Retry;
pub use shelf::save;
pub(crate) use tape::{Recorder, play_at};
