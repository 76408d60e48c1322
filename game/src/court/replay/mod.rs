//! Looking back at a point: in a replay, or by playing it again.

mod chase;
mod choosing;
mod edit;
mod footage;
mod instant;
mod mark;
mod pan;
mod rally;
mod retry;

pub(super) use chase::Chase;
pub(super) use choosing::{Chooser, Showing};
pub(super) use instant::InstantReplay;
pub(super) use retry::Answer;
pub(crate) use retry::Retry;
