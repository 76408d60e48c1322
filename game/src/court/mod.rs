//! One court and the match on it, whatever mode that belongs to: playing it, keeping it, showing it.

mod bars;
mod camera;
mod ceremony;
mod crossing;
mod director;
pub(crate) mod hud;
mod journal;
mod kits;
pub(crate) mod life;
pub(crate) mod markers;
mod notices;
pub(crate) mod obstacles;
mod play;
mod replay;
mod results;
pub mod saved_matches;
mod state;
mod telling;
mod walk;
pub(crate) mod words;

pub(crate) use camera::{PlacedCamera, is_behind_end};
pub use camera::{Subject, View, Views};
pub(crate) use ceremony::{Beat, Occasion, Staging};
pub(crate) use director::{Camera, Director, Programme, Request};
pub(crate) use kits::change_clashing_tops;
pub(crate) use play::{AUTOPLAY_LEVEL, Drill, Source, usual_style};
pub use play::{Entrant, MatchResult, Play};
pub(crate) use replay::Retry;
pub(crate) use results::{Exit, Exits};
pub use state::{CourtState, DrawnBall, Parts};
pub(crate) use state::{CpuPlayer, Grip, MatchRequest, NO_COURT, Rules, ground_of};
pub(crate) use walk::Walk;

use sweetspot_sim::Tuning;
use sweetspot_sim::tuning::CameraTable;

use crate::base::{Clock, Launch, Replays};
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

impl<'a> Frame<'a> {
    /// The name of the camera that people play by.
    pub fn camera(self) -> &'a str {
        let name = self.launch.camera.as_ref().unwrap_or(&self.settings.camera);
        let is_known =
            name == CameraTable::TELEVISION || self.tuning.camera.close.get(name).is_some();
        if is_known { name } else { CameraTable::USUAL }
    }

    pub fn replays(self) -> Replays {
        let watched = (!self.launch.is_unattended()).then(|| self.settings.replays());
        self.launch.replays.or(watched).unwrap_or(Replays::Off)
    }

    /// Whether this screen's people walk on and off, and rest, in view.
    pub fn wants_ceremonies(self) -> bool {
        let are_watched = !self.launch.is_unattended() && self.settings.ceremonies;
        self.launch.ceremonies.unwrap_or(are_watched)
    }

    fn has_ceremonies(self, play: &Play) -> bool {
        let is_wanted = self.wants_ceremonies() && play.people().next().is_some();
        self.launch.ceremonies.unwrap_or(is_wanted)
    }
}
