//! The scripts that a level designer puts on nodes, and the messages that their own scripts can hear.
//!
//! A script's UUID and field names are part of the scene format, and never change.

mod ball;
mod ball_kid;
mod court;
mod cue;
mod gate;
mod life;
mod messages;
mod player;
mod plugin;
mod running;
mod scoreboard;
mod seat;
mod umpire;
mod walker;

pub use crate::base::{Part, PartKind, Venue};
pub use crate::court::Parts;
pub use ball::Ball;
pub use ball_kid::BallKid;
pub use court::Court;
pub(crate) use court::find_courts;
pub(crate) use cue::PlayedKind;
pub use cue::{Cue, LampEffect, Moment, Side};
pub use gate::Gate;
pub(crate) use life::find_life;
pub use messages::{CourtCleared, MatchEvent, MatchStarted};
pub use player::Player;
pub use plugin::Game;
pub(crate) use plugin::scripted_by_designers;
pub(crate) use running::{Behaviour, Running};
pub use scoreboard::Scoreboard;
pub use seat::Seat;
pub use umpire::Umpire;
pub use walker::Walker;
