//! Who plays, on what, and to what score.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::arena::Obstacle;
use crate::flight::ALTITUDES;
use crate::looks::Looks;
use crate::racket::Racket;
use crate::tuning::Format;
use crate::{Hand, Talent, Tuning};

/// A person's timing assist.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Timing {
    Relaxed,
    #[default]
    Normal,
    Pro,
    /// A press takes the racket back, and the game releases it at the best moment.
    Automatic,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Person { timing: Timing, helping_hand: bool },
    Cpu { level: String, style: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seat {
    pub name: String,
    pub hand: Hand,
    pub control: Control,
    /// Their name in the roster, or nothing.
    #[serde(default)]
    pub player: String,
    #[serde(default)]
    pub talent: Talent,
    /// `None` is the standard racket.
    #[serde(default)]
    pub racket: Option<Racket>,
    /// With none, a person looks as their profile says, and a CPU like anyone.
    #[serde(default)]
    pub looks: Option<Looks>,
    /// What they do before a serve: a ritual of `swings.ron`, or nothing.
    #[serde(default)]
    pub ritual: String,
}

impl Seat {
    /// A right-handed person with the default assists.
    pub fn person(name: &str) -> Self {
        let control = Control::Person {
            timing: Timing::Normal,
            helping_hand: true,
        };
        Self::even(name, control)
    }

    pub fn cpu(level: &str, style: &str) -> Self {
        let control = Control::Cpu {
            level: level.into(),
            style: style.into(),
        };
        Self::even("CPU", control)
    }

    fn even(name: &str, control: Control) -> Self {
        Self {
            name: name.into(),
            hand: Hand::Right,
            control,
            player: String::new(),
            talent: Talent::default(),
            racket: None,
            looks: None,
            ritual: String::new(),
        }
    }

    /// The same seat as the roster's player `name`. A CPU keeps its level and takes their style.
    pub fn as_pro(mut self, name: &str, tuning: &Tuning) -> Result<Self, SetupError> {
        let (name, pro) = tuning.roster.find(name).map_err(SetupError)?;
        if let Control::Cpu { style, .. } = &mut self.control {
            style.clone_from(&pro.style);
        }
        Ok(Self {
            name: pro.title.clone(),
            hand: pro.hand,
            player: name.into(),
            talent: pro.talent(),
            racket: Racket::named(&pro.racket, tuning).map_err(SetupError)?,
            looks: Some(pro.looks),
            ritual: pro.ritual.clone(),
            ..self
        })
    }

    pub fn is_person(&self) -> bool {
        matches!(self.control, Control::Person { .. })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// Two or four. Seats 0 and 2 play 1 and 3, and seat 0 serves first from end +1.
    pub seats: Vec<Seat>,
    pub format: Format,
    pub surface: String,
    pub seed: u64,
    /// In court space, m/s.
    pub wind: Vec3,
    pub obstacles: Vec<Obstacle>,
    /// Metres above the sea.
    #[serde(default)]
    pub altitude: f32,
    /// The name of the venue, or nothing. It changes no point.
    #[serde(default)]
    pub venue: String,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(pub String);

impl Setup {
    /// A match in still air at sea level, inside the standard fences.
    pub fn new(
        seats: Vec<Seat>,
        format: &str,
        surface: &str,
        seed: u64,
        tuning: &Tuning,
    ) -> Result<Self, SetupError> {
        let setup = Self {
            seats,
            format: tuning
                .formats
                .formats
                .find("format", format)
                .map_err(SetupError)?
                .clone(),
            surface: surface.into(),
            seed,
            wind: Vec3::ZERO,
            obstacles: Obstacle::standard_enclosure(),
            altitude: 0.0,
            venue: String::new(),
        };
        setup.check(tuning).map(|()| setup)
    }

    pub fn doubles(&self) -> bool {
        self.seats.len() == 4
    }

    pub(super) fn check(&self, tuning: &Tuning) -> Result<(), SetupError> {
        if !matches!(self.seats.len(), 2 | 4) {
            return Err(SetupError(format!(
                "a match needs 2 or 4 players, not {}",
                self.seats.len()
            )));
        }
        if !self.wind.is_finite() {
            return Err(SetupError("the wind is not a number".into()));
        }
        if !ALTITUDES.contains(&self.altitude) {
            let (lowest, highest) = ALTITUDES.into_inner();
            return Err(SetupError(format!(
                "the altitude must be from {lowest} to {highest} m"
            )));
        }
        tuning
            .surfaces
            .find("surface", &self.surface)
            .map_err(SetupError)?;
        for seat in &self.seats {
            if !seat.talent.is_playable() {
                return Err(SetupError(
                    "a player's height or traits are impossible".into(),
                ));
            }
            if let Control::Cpu { level, style } = &seat.control {
                tuning.cpu.levels.find("level", level).map_err(SetupError)?;
                tuning.cpu.styles.find("style", style).map_err(SetupError)?;
            }
        }
        Ok(())
    }
}
