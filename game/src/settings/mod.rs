//! What a user has chosen: settings, lobby choices, profiles and bindings.

mod bindings;
mod control;
mod file;
mod learning;
mod mods;
mod outfit;
mod player;
mod store;

pub use crate::base::Colour;
pub use bindings::{Action, Bindings};
pub use control::{Control, Make, MouseButton, PadPart};
pub use learning::Learning;
pub(crate) use learning::Skill;
pub(crate) use mods::under;
pub use outfit::Outfit;
pub use player::OwnPlayer;
pub use store::Store;

use serde::{Deserialize, Serialize};
use sweetspot_sim::racket::Stringing;
use sweetspot_sim::tuning::CameraTable;
use sweetspot_sim::{Hand, Timing, table, word_fields};

use crate::base::{CLUB, Quality, QualityChoice, RENDER_SCALES, Replays, TimeOfDay};
use crate::language::{SpeedUnit, say};

pub(crate) const LONGEST_NAME: usize = 16;
const USUAL_SURFACE: &str = "hard";
const USUAL_STYLE: &str = "allcourt";

table! {
    pub struct Settings {
        pub quality: Quality,
        /// Has a quality chosen for the machine in place of the default one. A file says `quality: auto`.
        #[serde(skip, default = "by_default")]
        pub auto_quality: bool,
        #[serde(default = "full_size")]
        pub render_scale: f32 = RENDER_SCALES,
        pub time_of_day: TimeOfDay,
        pub full_screen: bool,
        pub volumes: Volumes,
        pub dead_zone: f32 = 0.05..=0.6,
        pub rumble: bool,
        pub ui_scale: f32 = 0.7..=1.3,
        pub colour_blind: bool,
        pub reduced_motion: bool,
        pub captions: bool,
        #[serde(default)]
        pub aim_marker: AimMarker,
        /// One of `camera.ron`'s choices. Any other name is the usual one.
        #[serde(default)]
        pub camera: String,
        #[serde(default = "by_default")]
        pub ceremonies: bool,
        /// A tag, or nothing for the system's.
        #[serde(default)]
        pub language: String,
        #[serde(default)]
        pub speed_unit: SpeedUnit,
        /// Of play on this machine alone.
        #[serde(default = "full_size")]
        pub game_speed: f32 = 0.5..=1.0,
        pub lobby: LobbyChoices,
        #[serde(default)]
        pub insists_on: Insistence,
        /// The names of the mods that are switched on. A later one lies over an earlier one.
        #[serde(default)]
        pub mods: Vec<String>,
        pub players: [Profile; 4],
        /// For a second person on the keyboard.
        pub second_keys: Bindings,
        /// What the user's layout prints on the keys where it differs from the US one.
        pub key_names: Vec<KeyName>,
    }

    #[derive(Copy)]
    pub struct Volumes {
        pub master: f32 = 0.0..=1.0,
        pub effects: f32 = 0.0..=1.0,
        pub crowd: f32 = 0.0..=1.0,
        pub umpire: f32 = 0.0..=1.0,
        #[serde(default = "full_size")]
        pub ambience: f32 = 0.0..=1.0,
        #[serde(default = "full_size")]
        pub music: f32 = 0.0..=1.0,
    }

    /// Day, a hard court, singles and the all-court style are what every file says until something
    /// else is chosen. So they give way to a venue's or a player's own, unless chosen over it.
    #[derive(Copy, Default)]
    pub struct Insistence {
        pub day: bool,
        pub hard: bool,
        pub singles: bool,
        /// Opponents of the first style alone, instead of any.
        #[serde(default)]
        pub allcourt: bool,
    }

    pub struct LobbyChoices {
        pub mode: String,
        #[serde(default = "club")]
        pub venue: String,
        pub cpus: u32 = 0..=3,
        pub level: String,
        pub style: String,
        /// The roster's names for the CPU seats, in order. An empty one is anyone.
        #[serde(default)]
        pub opponents: Vec<String>,
        pub format: String,
        pub surface: String,
        pub teams: Teams,
        pub replays: bool,
        /// Whether every winner is replayed, and not only the best.
        #[serde(default)]
        pub all_replays: bool,
        pub shared_view: bool,
        /// Whether partners on a split screen have a view each.
        #[serde(default)]
        pub own_views: bool,
        /// People strolling in the sport center.
        pub crowd: u32 = 0..=1000,
        /// Whether CPU players take the sport center's free courts.
        pub cpus_take_courts: bool,
    }

    pub struct Profile {
        /// Empty until the person types one.
        pub name: String,
        pub outfit: Outfit,
        pub hand: Hand,
        #[serde(default)]
        pub player: OwnPlayer,
        /// The name of the roster's player whom they play instead of their own, or nothing.
        #[serde(default)]
        pub plays_as: String,
        /// Their own player's racket; `None` is the standard one.
        #[serde(default)]
        pub racket: Option<Stringing>,
        pub timing: Timing,
        pub helping_hand: bool,
        /// Whether one press takes the racket back and the next swings, with no holding.
        #[serde(default)]
        pub press_twice: bool,
        /// What they need no more hints at.
        #[serde(default)]
        pub hints: Learning,
        pub bindings: Bindings,
    }

    pub struct KeyName {
        pub key: Control,
        pub name: String,
    }
}

/// Which side of the net the second person is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Teams {
    AcrossTheNet,
    Together,
}

/// When the marker of aim and spread is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum AimMarker {
    Never,
    /// Unless an opponent is at the same screen.
    #[default]
    Serves,
    Always,
}

word_fields!(Teams, AimMarker);

fn by_default() -> bool {
    true
}

fn club() -> String {
    CLUB.into()
}

fn full_size() -> f32 {
    1.0
}

impl Settings {
    pub(crate) fn quality_choice(&self) -> QualityChoice {
        match self.auto_quality && self.quality == Quality::default() {
            true => QualityChoice::Auto,
            false => self.quality.into(),
        }
    }

    /// `None` for each venue's usual one.
    pub(crate) fn chosen_time(&self) -> Option<TimeOfDay> {
        Some(self.time_of_day).filter(|time| *time != TimeOfDay::Day || self.insists_on.day)
    }

    pub(crate) fn choose_time(&mut self, time: Option<TimeOfDay>) {
        self.time_of_day = time.unwrap_or_default();
        self.insists_on.day = time == Some(TimeOfDay::Day);
    }

    /// `None` for each court's own.
    pub(crate) fn chosen_surface(&self) -> Option<&str> {
        Some(self.lobby.surface.as_str())
            .filter(|surface| *surface != USUAL_SURFACE || self.insists_on.hard)
    }

    pub(crate) fn choose_surface(&mut self, surface: Option<&str>) {
        self.lobby.surface = surface.unwrap_or(USUAL_SURFACE).into();
        self.insists_on.hard = surface == Some(USUAL_SURFACE);
    }

    /// `None` for opponents of any.
    pub(crate) fn chosen_style(&self) -> Option<&str> {
        Some(self.lobby.style.as_str())
            .filter(|style| *style != USUAL_STYLE || self.insists_on.allcourt)
    }

    pub(crate) fn choose_style(&mut self, style: Option<&str>) {
        self.lobby.style = style.unwrap_or(USUAL_STYLE).into();
        self.insists_on.allcourt = style == Some(USUAL_STYLE);
    }

    pub(crate) fn replays(&self) -> Replays {
        match (self.lobby.replays, self.lobby.all_replays) {
            (false, _) => Replays::Off,
            (true, false) => Replays::Best,
            (true, true) => Replays::All,
        }
    }

    pub(crate) fn choose_replays(&mut self, replays: Replays) {
        self.lobby.replays = replays != Replays::Off;
        self.lobby.all_replays = replays == Replays::All;
    }

    pub(crate) fn choose_quality(&mut self, choice: QualityChoice) {
        self.quality = choice.fixed().unwrap_or_default();
        self.auto_quality = choice.fixed().is_none();
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            quality: Quality::default(),
            auto_quality: by_default(),
            render_scale: full_size(),
            time_of_day: TimeOfDay::default(),
            full_screen: false,
            volumes: Volumes {
                master: 1.0,
                effects: 1.0,
                crowd: 1.0,
                umpire: 1.0,
                ambience: 1.0,
                music: 1.0,
            },
            dead_zone: 0.2,
            rumble: true,
            ui_scale: 1.0,
            colour_blind: false,
            reduced_motion: false,
            captions: true,
            aim_marker: AimMarker::default(),
            camera: CameraTable::USUAL.into(),
            ceremonies: true,
            language: String::new(),
            speed_unit: SpeedUnit::default(),
            game_speed: full_size(),
            lobby: LobbyChoices {
                mode: "match".into(),
                venue: club(),
                cpus: 1,
                level: "easy".into(),
                style: USUAL_STYLE.into(),
                opponents: Vec::new(),
                format: "short".into(),
                surface: USUAL_SURFACE.into(),
                teams: Teams::AcrossTheNet,
                replays: true,
                all_replays: false,
                shared_view: false,
                own_views: false,
                crowd: 40,
                cpus_take_courts: true,
            },
            insists_on: Insistence::default(),
            mods: Vec::new(),
            players: [0, 1, 2, 3].map(|person| Profile {
                name: String::new(),
                outfit: Outfit::for_person(person),
                hand: Hand::Right,
                player: OwnPlayer::default(),
                plays_as: String::new(),
                racket: None,
                timing: Timing::Normal,
                helping_hand: true,
                press_twice: false,
                hints: Learning::default(),
                bindings: Bindings::standard(),
            }),
            second_keys: Bindings::second_keys(),
            key_names: Vec::new(),
        }
    }
}

impl Profile {
    pub(crate) fn shown_name(&self, person: usize) -> String {
        let name = sweetspot_sim::text::clean_name(&self.name, LONGEST_NAME);
        if name.is_empty() {
            say!("player-number", number = person + 1)
        } else {
            name
        }
    }
}
