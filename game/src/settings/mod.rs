//! What a user has chosen: settings, lobby choices, profiles and bindings.

mod bindings;
mod control;
mod file;
mod outfit;
mod store;

pub use crate::base::Colour;
pub use bindings::{Action, Bindings};
pub use control::{Control, Make, MouseButton, PadPart};
pub use outfit::Outfit;
pub use store::Store;

use serde::{Deserialize, Serialize};
use sweetspot_sim::{Hand, Timing, table, word_fields};

use crate::base::{Quality, QualityChoice, RENDER_SCALES, TimeOfDay};

pub(crate) const LONGEST_NAME: usize = 16;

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
        pub lobby: LobbyChoices,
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
    }

    pub struct LobbyChoices {
        pub mode: String,
        pub cpus: u32 = 0..=3,
        pub level: String,
        pub style: String,
        pub format: String,
        pub surface: String,
        pub teams: Teams,
        pub replays: bool,
        pub shared_view: bool,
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
        pub timing: Timing,
        pub helping_hand: bool,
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

word_fields!(Teams);

fn by_default() -> bool {
    true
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
            },
            dead_zone: 0.2,
            rumble: true,
            ui_scale: 1.0,
            colour_blind: false,
            reduced_motion: false,
            captions: true,
            lobby: LobbyChoices {
                mode: "match".into(),
                cpus: 1,
                level: "easy".into(),
                style: "allcourt".into(),
                format: "short".into(),
                surface: "hard".into(),
                teams: Teams::AcrossTheNet,
                replays: true,
                shared_view: false,
                crowd: 40,
                cpus_take_courts: true,
            },
            players: [0, 1, 2, 3].map(|person| Profile {
                name: String::new(),
                outfit: Outfit::for_person(person),
                hand: Hand::Right,
                timing: Timing::Normal,
                helping_hand: true,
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
            format!("Player {}", person + 1)
        } else {
            name
        }
    }
}
