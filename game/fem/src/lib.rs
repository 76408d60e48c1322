//! An explicit finite-element model of a tennis ball and of what it meets: court, net and strings.
//!
//! A [`Ball`] and a [`Bed`] are built once and never change. Each contact starts from the ball at
//! rest, so nothing is simulated between contacts, and any number can be solved at once.

#![warn(missing_docs)]

mod ball;
mod bed;
mod body;
mod court;
mod element;
mod felt;
mod impact;
mod lanes;
mod mesh;
mod pocket;
mod racket;
mod rig;
mod skin;
mod slide;
mod spec;
mod tape;
mod vector;

pub use ball::Ball;
pub use bed::Bed;
pub use impact::{Approach, Frame, Hold, Impact, MAX_SPEED, MAX_SPIN, Target};
pub use lanes::Backend;
pub use mesh::Mesh;
pub use rig::{Air, Rebound, Squeeze};
pub use skin::{Skin, SkinPoint};
pub use spec::{BallSpec, BedSpec, FrameSpec, Ground, Resolution, Rubber, Tape};

/// Why something could not be built or solved.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A value that the solver does not take.
    #[error("{what} is {value}, but must be from {least} to {most}")]
    OutOfRange {
        /// The quantity.
        what: &'static str,
        /// Its value, in SI units.
        value: f32,
        /// The least that is taken.
        least: f32,
        /// The most that is taken.
        most: f32,
    },
    /// The time step would be too short for a contact to be solved in reasonable time.
    #[error("{0} would be too stiff for so little mass: soften it or make it heavier")]
    TooStiff(&'static str),
    /// The wall swells by more than a quarter.
    #[error("the ball's wall cannot hold its pressure: lower it, or thicken or stiffen the wall")]
    Bursts,
    /// The squeeze never came to its load.
    #[error("the ball is too soft or too small for the squeeze: it never bears the test load")]
    TooSoft,
    /// The solution blew up.
    #[error("the ball collapsed in the impact: it is too soft for this speed")]
    Unstable,
}

impl Error {
    fn within(what: &'static str, value: f32, least: f32, most: f32) -> Result<(), Self> {
        if (least..=most).contains(&value) {
            return Ok(());
        }
        Err(Self::OutOfRange {
            what,
            value,
            least,
            most,
        })
    }
}
