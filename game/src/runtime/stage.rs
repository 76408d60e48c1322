//! The venue that is in use, and its time of day.

use std::path::PathBuf;

use super::Runtime;
use crate::base::{CLUB, Launch, TimeOfDay, Venue};

/// What a scene is known as.
#[derive(Clone, Debug, Default)]
pub(crate) struct Place {
    /// Empty if it is no venue.
    pub name: String,
    pub title: String,
    pub file: PathBuf,
    pub picture: Option<PathBuf>,
    pub from_mod: Option<String>,
    pub script: Venue,
}

pub(crate) struct Stage {
    /// Of the scene in use.
    pub place: Place,
    /// Whether that is the one that `--scene` names.
    pub is_given: bool,
    /// The venue of modes that have no scene of their own.
    pub wanted: String,
    /// Has the mode started again before the next frame, in whatever scene is wanted then.
    pub is_stale: bool,
    /// Online, it stands in for this screen's own.
    pub hosts_time: Option<TimeOfDay>,
    /// What is wrong with the scene as it was last saved.
    pub problems: Vec<String>,
}

impl Stage {
    pub(super) fn new(launch: &Launch) -> Self {
        Self {
            place: Place::default(),
            is_given: false,
            wanted: launch.venue.as_deref().unwrap_or(CLUB).into(),
            is_stale: false,
            hosts_time: None,
            problems: Vec::new(),
        }
    }

    /// Whether any scene has been loaded yet.
    pub fn has_begun(&self) -> bool {
        !self.place.file.as_os_str().is_empty()
    }
}

impl Runtime {
    /// The name of the venue in use. A sport center has none, nor has a scene from outside `scenes/`.
    pub fn venue(&self) -> Option<&str> {
        Some(self.stage.place.name.as_str()).filter(|name| !name.is_empty())
    }

    /// Stores a choice from a menu, and has the mode start again there. It outranks the flags, and
    /// brings the venue's own surface and number of players.
    pub(crate) fn choose_venue(&mut self, name: &str) {
        if self.venue() != Some(name) {
            self.launch.scene.take_if(|_| self.stage.is_given);
            self.launch.court = None;
            self.settings.choose_surface(None);
            self.settings.insists_on.singles = false;
            self.stage.is_stale = true;
        }
        (self.launch.venue, self.settings.lobby.venue) = (None, name.into());
        self.save_settings();
    }

    /// The host's; or the one that was asked for, if the venue has it; or the venue's usual one.
    pub fn time_of_day(&self) -> TimeOfDay {
        let offered = self.stage.place.script.times();
        let asked = [self.launch.time, self.settings.chosen_time()];
        let own = asked
            .into_iter()
            .flatten()
            .find(|time| offered.contains(time));
        self.stage.hosts_time.or(own).unwrap_or(offered[0])
    }

    /// The times that this screen may choose from now.
    pub(crate) fn times_to_choose(&self) -> Vec<TimeOfDay> {
        match self.stage.hosts_time {
            Some(time) => vec![time],
            None => self.stage.place.script.times(),
        }
    }

    /// Stores a choice from a menu, which outranks the flag that the game was started with.
    pub(crate) fn choose_time(&mut self, time: TimeOfDay) {
        let offered = self.times_to_choose();
        if offered.len() > 1 {
            self.launch.time = None;
            self.settings
                .choose_time(Some(time).filter(|time| *time != offered[0]));
        }
    }

    pub(crate) fn keep_time(&mut self) {
        let time = self.time_of_day();
        self.look.set_time(time);
        self.audio.set_time(time);
    }
}
