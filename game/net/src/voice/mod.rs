//! Speech: Opus frames from a microphone's samples, and samples again from frames that arrive late,
//! out of order or not at all.

mod listener;
mod talker;

pub use listener::{Ear, Listener};
pub use talker::Talker;

use glam::Vec3;

use crate::Who;

/// Where people who watch a single match are taken to stand: beside the net.
pub const COURTSIDE: Vec3 = Vec3::new(7.0, 0.0, 0.0);
/// Samples a second on the wire.
const SAMPLE_RATE: u32 = 48_000;
/// Samples in one frame of 20 ms.
const FRAME: usize = SAMPLE_RATE as usize / 50;
/// In bytes.
pub(crate) const LARGEST_FRAME: usize = 160;

/// One frame of someone's voice.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Speech {
    pub speaker: Who,
    /// Where the speaker stands in the scene.
    pub from: Vec3,
    pub(crate) number: u16,
    pub(crate) opus: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("speech cannot be coded: {0}")]
pub struct CodecError(String);

impl From<opus::Error> for CodecError {
    fn from(error: opus::Error) -> Self {
        Self(error.to_string())
    }
}
