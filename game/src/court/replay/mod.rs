//! Looking back at a point: in slow motion, or by playing it again.

mod chase;
mod instant;
mod retry;

pub(super) use chase::Chase;
pub(super) use instant::InstantReplay;
pub(super) use retry::Answer;
pub(crate) use retry::Retry;
