//! Tennis without an engine: rules, flight, strokes, CPU players and the tuning tables.
//!
//! Everything works in court space: x is across, y is up, z is along, and the origin is on the
//! ground under the middle of the net. A [`Match`] is a plain value with no clock and no I/O, and
//! the same seed and intents give the same bits on every machine.

mod arc;
pub mod arena;
pub mod batch;
pub mod center;
mod colour;
pub mod console;
pub mod contact;
pub mod court;
pub mod cpu;
pub mod dice;
pub mod files;
pub mod flight;
pub mod forecast;
mod intent;
mod intercept;
mod key_aim;
pub mod lab;
mod lineup;
pub mod listing;
pub mod log;
pub mod looks;
pub mod math;
mod meeting;
pub mod outputs;
pub mod planner;
mod play;
mod player;
mod power;
pub mod practice;
pub mod racket;
pub mod record;
pub mod results;
pub mod review;
mod scatter;
pub mod score;
mod shot;
pub mod storage;
mod stroke;
mod swing;
pub mod table;
mod talent;
mod technique;
pub mod text;
pub mod tuning;
pub mod umpire;

pub use colour::Colour;
pub use files::Files;
pub use flight::Ball;
pub use intent::{Button, Intent};
pub use key_aim::KeyAim;
pub use lineup::{Lineup, Sides};
pub use meeting::Meeting;
pub use play::{
    Aim, Control, Event, Hit, Match, Phase, PointRecord, Seat, Setup, SetupError, Timing,
};
pub use play::{Bookmark, remote};
pub use player::{Hand, Player};
pub use stroke::{Stroke, Verdict, Wing};
pub use swing::{Swing, SwingPhase};
pub use talent::{Backhand, Talent, Traits};
pub use tuning::Tuning;

/// Steps of the simulation in one second.
pub const TICK_RATE: u32 = 120;

/// Seconds in one step.
pub const TICK: f32 = 1.0 / TICK_RATE as f32;
