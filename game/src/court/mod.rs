//! One court and the match on it, whatever mode that belongs to: playing it, keeping it, showing it.

mod camera;
mod director;
pub(crate) mod hud;
mod journal;
pub(crate) mod markers;
mod notices;
pub(crate) mod obstacles;
mod play;
mod replay;
mod results;
pub mod saved_matches;
mod state;
mod walk;

pub(crate) use camera::is_behind_end;
pub use camera::{Subject, View, Views};
pub(crate) use director::{Camera, Director, Programme, Request};
pub(crate) use play::{AUTOPLAY_LEVEL, Drill, Source, usual_style};
pub use play::{Entrant, MatchResult, Play};
pub(crate) use replay::Retry;
pub(crate) use results::{Exit, Exits};
pub use state::{CourtState, DrawnBall, Parts};
pub(crate) use state::{CpuPlayer, Grip, MatchRequest, NO_COURT, Rules};

use sweetspot_sim::Tuning;

use crate::base::{Clock, Launch};
use crate::input::Input;
use crate::settings::Settings;

/// What cameras, the HUD and directors may read of the running game in one frame.
#[derive(Clone, Copy)]
pub(crate) struct Frame<'a> {
    pub launch: &'a Launch,
    pub tuning: &'a Tuning,
    pub settings: &'a Settings,
    pub clock: &'a Clock,
    pub input: &'a Input,
    pub views: &'a Views,
    pub courts: &'a [CourtState],
    pub directors: &'a [Director],
}
