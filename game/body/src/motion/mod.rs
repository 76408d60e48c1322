//! Turns what a player is doing into a pose. All of it is written for a right-hander who faces +z.

mod animator;
mod casting;
mod cue;
pub(crate) mod face;
mod feet;
mod fit;
mod gait;
mod gesture;
mod idle;
mod leg;
mod moves;
mod path;
pub(crate) mod posture;
mod reaction;
mod repertoire;
mod ritual;
mod slide;
mod stroll;
mod swaying;
mod swing;
mod upper;

pub use animator::Animator;
pub use cue::{Act, Cue};
pub use moves::Moves;
pub use reaction::{Reaction, Weight};
pub use stroll::Stroll;
