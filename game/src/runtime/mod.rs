//! What the scripts, the activity and the UI share while the game runs.

mod clock;
mod court;
mod notices;
pub(crate) mod obstacles;
mod play;
mod show;
mod tables;

pub use clock::Clock;
pub use court::{CourtState, Entrant};
pub(crate) use court::{Fixture, NO_COURT};
pub(crate) use notices::Notices;
pub use play::Play;
pub(crate) use play::{AUTOPLAY_LEVEL, Driver, usual_style};

use std::sync::Arc;

use sweetspot_sim::log::EventLog;
use sweetspot_sim::{Files, Tuning};

use crate::app::{Failure, FrameTimes, Launch};
use crate::athlete::{Body, Wardrobe};
use crate::audio::Audio;
use crate::camera::Views;
use crate::input::Input;
use crate::look::{Look, Quality};
use crate::settings::{Settings, Store};
use tables::TableWatch;

/// A message stays on screen for this many seconds.
const MESSAGE_TIME: f64 = 6.0;

pub struct Runtime {
    pub launch: Launch,
    pub(crate) files: Files,
    pub tuning: Arc<Tuning>,
    pub settings: Settings,
    pub clock: Clock,
    pub input: Input,
    pub views: Views,
    pub(crate) look: Look,
    pub(crate) audio: Audio,
    pub(crate) wardrobe: Wardrobe,
    /// In the scene's order; a court's index is its `court` in the log.
    pub courts: Vec<CourtState>,
    pub times: FrameTimes,
    pub draw_calls: usize,
    /// The OpenGL driver's name for itself, once there is a window.
    pub renderer: Option<String>,
    pub(crate) solver_cost: sweetspot_lab::live::Cost,
    /// Whether the mouse pointer is visible, as it is in menus.
    pub(crate) shows_pointer: bool,
    pub(crate) wants_to_quit: bool,
    matches_begun: u64,
    store: Store,
    watch: TableWatch,
    log: Option<EventLog>,
    /// Each with the real time at which it goes.
    messages: Vec<(String, f64)>,
}

impl Runtime {
    pub(crate) fn new(launch: Launch) -> Result<Self, Failure> {
        let files = launch.files.clone();
        let watch = TableWatch::new(&files);
        let tuning = Arc::new(Tuning::load(&files)?);
        let store = Store::new(launch.config.clone());
        let (settings, trouble) = store.load();
        let time = launch.time.unwrap_or(settings.time_of_day);
        let mut wardrobe = Wardrobe::new(&files, launch.clips.as_deref())?;
        if let Some(model) = &launch.model {
            wardrobe.prepare(&Body::File(model.clone()))?;
        }
        let mut runtime = Self {
            look: Look::new(&files, launch.quality.unwrap_or(settings.quality), time)?,
            wardrobe,
            audio: Audio::new(&files, time)?,
            clock: Clock::new(launch.speed, launch.quit_after),
            log: launch.log.as_deref().map(EventLog::create).transpose()?,
            input: Input::new(&settings),
            views: Views::default(),
            courts: Vec::new(),
            messages: Vec::new(),
            times: FrameTimes::default(),
            draw_calls: 0,
            renderer: None,
            solver_cost: Default::default(),
            shows_pointer: false,
            wants_to_quit: false,
            matches_begun: 0,
            launch,
            files,
            tuning,
            settings,
            store,
            watch,
        };
        runtime.audio.set_volumes(runtime.settings.volumes);
        if let Some(trouble) = trouble {
            runtime.tell(trouble);
        }
        Ok(runtime)
    }

    pub(crate) fn quality(&self) -> Quality {
        self.launch.quality.unwrap_or(self.settings.quality)
    }

    /// The first match has the launch's seed, and each later one the next number.
    pub(crate) fn next_seed(&mut self) -> u64 {
        self.matches_begun += 1;
        self.launch.seed.wrapping_add(self.matches_begun - 1)
    }

    /// Shows a message for a few seconds, and prints it to standard error.
    pub(crate) fn tell(&mut self, message: impl ToString) {
        let message = message.to_string();
        if !self.messages().any(|shown| shown == message) {
            eprintln!("sweetspot: {message}");
            self.messages
                .retain(|(_, until)| *until > self.clock.real_seconds);
            self.messages
                .push((message, self.clock.real_seconds + MESSAGE_TIME));
        }
    }

    /// What is on screen now: recent messages, and whatever is wrong with the tables.
    pub fn messages(&self) -> impl Iterator<Item = &str> {
        let recent = self
            .messages
            .iter()
            .filter(|(_, until)| *until > self.clock.real_seconds);
        self.watch
            .problems
            .iter()
            .chain(recent.map(|(message, _)| message))
            .map(String::as_str)
    }

    /// Puts changed settings into force and on disk.
    pub(crate) fn save_settings(&mut self) {
        self.input.configure(&mut self.settings);
        let time = self.launch.time.unwrap_or(self.settings.time_of_day);
        self.look.set_quality(self.quality());
        self.look.set_time(time);
        self.audio.set_time(time);
        self.audio.set_volumes(self.settings.volumes);
        if let Err(trouble) = self.store.save(&self.settings) {
            self.tell(trouble);
        }
    }

    /// The folder of the user's own files, if the platform has one.
    pub(crate) fn data_folder(&self) -> Option<&std::path::Path> {
        self.store.data_folder()
    }
}
