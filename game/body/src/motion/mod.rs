//! Turns what a player is doing into a pose. All of it is written for a right-hander who faces +z.

mod animator;
mod casting;
mod cue;
mod feet;
mod fit;
mod gait;
mod gesture;
mod leg;
mod moves;
mod path;
pub(crate) mod posture;
mod repertoire;
mod ritual;
mod swing;
mod upper;

pub use animator::Animator;
pub use cue::{Act, Cue, Reaction};
pub use moves::Moves;
