//! The party games, with no engine.
//!
//! A [`Game`] is an entry of `party.ron`. A [`Round`] is one go at it: it steps a
//! [`Match`](sweetspot_sim::Match) whose balls are fed by a machine, keeps the [`Score`]s, and tells
//! its [`News`].

mod cast;
mod footwork;
mod news;
mod rings;
mod round;
mod score;
mod table;
mod warnings;

pub use cast::Cast;
pub use news::News;
pub use rings::Placed;
pub use round::{Round, Stage};
pub use score::{Medal, Score};
pub use table::{Game, Kind, Pace, PartyTable, Ring};

/// The most people that a game takes.
pub const MOST_PEOPLE: usize = 4;
