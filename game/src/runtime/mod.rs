//! What scripts and modes share while the game runs.

mod cast;
mod courts;
mod directors;
mod learning;
mod mods;
mod picture;
mod rackets;
mod records;
mod sound;
mod speech;
mod stage;
mod tables;
#[cfg(test)]
mod tests;

pub use crate::base::Clock;
pub use crate::court::{CourtState, Entrant, Play};
pub(crate) use cast::Opponents;
pub(crate) use directors::{PauseMenu, Roaming};
pub(crate) use stage::Place;

use std::sync::Arc;
use std::time::Duration;

use sweetspot_sim::log::EventLog;
use sweetspot_sim::record::Recording;
use sweetspot_sim::{Files, Tuning, console};

use crate::athlete::Wardrobe;
use crate::audio::Audio;
use crate::base::{Failure, Launch};
use crate::court::{Director, Frame, Views};
use crate::input::Input;
use crate::language;
use crate::look::{AutoQuality, Look};
use crate::settings::{Settings, Store};
use crate::softbody::Felt;
use mods::Mods;
use stage::Stage;
use tables::TableWatch;

/// Where the real time of the last frame went.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct FrameTimes {
    /// The mode.
    pub activity: Duration,
    /// The matches, the athletes and the scene graph.
    pub scripts: Duration,
    pub cameras_and_sound: Duration,
    pub ui: Duration,
    pub rendering: Duration,
    /// The CPU time of all but rendering, which other programs cannot stretch.
    pub game_cpu: Duration,
}

/// A message stays on screen for this many seconds.
const MESSAGE_TIME: f64 = 6.0;

pub struct Runtime {
    pub launch: Launch,
    /// The launch's, over the mods that are switched on in the menu.
    pub(crate) files: Files,
    pub(crate) mods: Mods,
    pub tuning: Arc<Tuning>,
    pub settings: Settings,
    pub clock: Clock,
    pub input: Input,
    pub views: Views,
    pub(crate) stage: Stage,
    pub(crate) look: Look,
    pub(crate) auto_quality: AutoQuality,
    pub(crate) audio: Audio,
    pub(crate) wardrobe: Wardrobe,
    /// None when nothing is drawn.
    pub(crate) felt: Option<Felt>,
    /// In the scene's order; a court's index is its `court` in the log.
    pub courts: Vec<CourtState>,
    directors: Vec<Director>,
    rackets: [rackets::OwnRacket; 4],
    pub(crate) roaming: Roaming,
    pub(crate) pause_menu: PauseMenu,
    pub(crate) records: records::Recorder,
    /// Whether a director had the clock at another speed in the last frame.
    was_slowed: bool,
    /// Whether the court is only the backdrop of a menu.
    is_behind_menu: bool,
    /// The part of a ceremony that the crowd saw in the last frame.
    beat_heard: Option<crate::court::Beat>,
    pub times: FrameTimes,
    pub draw_calls: usize,
    /// The OpenGL driver's name for itself, once there is a window.
    pub renderer: Option<String>,
    pub(crate) solver_cost: sweetspot_lab::live::Cost,
    /// Whether the mode wants the mouse pointer seen, as it does in its menus.
    pub(crate) shows_pointer: bool,
    pub(crate) wants_to_quit: bool,
    matches_begun: u64,
    /// The last match to leave a court that `--record` would save.
    to_record: Option<Recording>,
    store: Store,
    speech: speech::Speech,
    table_watch: TableWatch,
    log: Option<EventLog>,
    /// Each with the real time at which it goes.
    messages: Vec<(String, f64)>,
}

impl Runtime {
    pub(crate) fn new(launch: Launch) -> Result<Self, Failure> {
        let store = Store::new(launch.config.clone());
        Self::with_store(launch, store)
    }

    pub(crate) fn with_store(launch: Launch, store: Store) -> Result<Self, Failure> {
        let (settings, trouble) = store.load();
        let mut mods = Mods::default();
        let kit = mods.load(&launch, &settings, &store)?;
        let mut runtime = Self {
            look: kit.look,
            auto_quality: AutoQuality::default(),
            wardrobe: kit.wardrobe,
            audio: kit.audio,
            clock: Clock::new(launch.speed, launch.quit_after),
            log: launch.log.as_deref().map(EventLog::create).transpose()?,
            input: Input::new(&settings),
            views: Views::default(),
            stage: Stage::new(&launch),
            courts: Vec::new(),
            directors: Vec::new(),
            rackets: Default::default(),
            roaming: Roaming::default(),
            pause_menu: PauseMenu::Closed,
            records: Default::default(),
            was_slowed: false,
            is_behind_menu: false,
            beat_heard: None,
            to_record: None,
            felt: kit.felt,
            messages: Vec::new(),
            times: FrameTimes::default(),
            draw_calls: 0,
            renderer: None,
            solver_cost: Default::default(),
            shows_pointer: false,
            wants_to_quit: false,
            matches_begun: 0,
            launch,
            files: kit.files,
            tuning: kit.tuning,
            mods,
            settings,
            store,
            speech: kit.speech,
            table_watch: kit.table_watch,
        };
        runtime.keep_language();
        runtime.adjust_picture();
        runtime.string_rackets_now();
        runtime.audio.set_volumes(runtime.settings.volumes);
        trouble
            .into_iter()
            .for_each(|trouble| runtime.tell(trouble));
        runtime.announce_faulty_mods(&Mods::default());
        kit.warnings
            .0
            .iter()
            .for_each(|warning| runtime.tell(warning));
        let faults = |runtime: &Self| {
            (runtime.settings).faults_of_players(&runtime.tuning, runtime.wardrobe.rituals())
        };
        for (shown, logged) in faults(&runtime)
            .into_iter()
            .zip(language::in_english(|| faults(&runtime)))
        {
            runtime.show_and_log(shown, &logged);
        }
        Ok(runtime)
    }

    pub(crate) fn frame(&self) -> Frame<'_> {
        Frame {
            launch: &self.launch,
            tuning: &self.tuning,
            settings: &self.settings,
            clock: &self.clock,
            input: &self.input,
            views: &self.views,
            courts: &self.courts,
            directors: &self.directors,
        }
    }

    /// The first match has the launch's seed, and each later one the next number.
    pub(crate) fn next_seed(&mut self) -> u64 {
        self.matches_begun += 1;
        self.launch.seed.wrapping_add(self.matches_begun - 1)
    }

    /// Shows a message for a few seconds, and prints it to standard error.
    pub fn tell(&mut self, message: impl ToString) {
        let message = message.to_string();
        self.show_and_log(message.clone(), &message);
    }

    /// The same for a text in the player's language. Standard error gets it in English.
    pub(crate) fn announce(&mut self, text: impl Fn() -> String) {
        self.show_and_log(text(), &language::in_english(&text));
    }

    fn show_and_log(&mut self, message: String, logged: &str) {
        if !self.messages().any(|shown| shown == message) {
            console::say(logged);
            self.messages
                .retain(|(_, until)| *until > self.clock.real_seconds);
            self.messages
                .push((message, self.clock.real_seconds + MESSAGE_TIME));
        }
    }

    /// What is on screen now: recent messages, and whatever is wrong with the tables or the scene.
    pub fn messages(&self) -> impl Iterator<Item = &str> {
        let recent = self
            .messages
            .iter()
            .filter(|(_, until)| *until > self.clock.real_seconds);
        self.table_watch
            .problems
            .iter()
            .chain(&self.stage.problems)
            .chain(recent.map(|(message, _)| message))
            .map(String::as_str)
    }

    /// Puts changed settings into force and on disk.
    pub(crate) fn save_settings(&mut self) {
        self.input.configure(&mut self.settings);
        self.keep_language();
        self.adjust_picture();
        self.keep_time();
        self.audio.set_volumes(self.settings.volumes);
        if let Err(trouble) = self.store.save(&self.settings) {
            self.tell(trouble);
        }
    }

    pub(crate) fn is_first_launch(&self) -> bool {
        !self.store.has_file()
    }

    /// The folder of the user's own files, if the platform has one.
    pub(crate) fn data_folder(&self) -> Option<&std::path::Path> {
        self.store.data_folder()
    }
}
