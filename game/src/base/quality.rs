//! What a player chooses about the picture.

use std::ops::RangeInclusive;
use std::str::FromStr;

use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use strum_macros::{AsRefStr, VariantNames};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Quality {
    /// Fast enough for software rendering.
    Low,
    #[default]
    Medium,
    High,
}

impl Quality {
    /// The samples in each pixel of the scene, if it is multisampled.
    pub fn window_samples(self) -> Option<u8> {
        (self != Self::Low).then_some(4)
    }
}

impl FromStr for Quality {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "low" => Ok(Self::Low),
            "medium" => Ok(Self::Medium),
            "high" => Ok(Self::High),
            _ => Err("the qualities are low, medium and high".into()),
        }
    }
}

/// A [`Quality`], or the wish to have one chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum QualityChoice {
    Auto,
    Low,
    Medium,
    High,
}

impl QualityChoice {
    /// `None` for auto.
    pub fn fixed(self) -> Option<Quality> {
        match self {
            Self::Auto => None,
            Self::Low => Some(Quality::Low),
            Self::Medium => Some(Quality::Medium),
            Self::High => Some(Quality::High),
        }
    }
}

impl From<Quality> for QualityChoice {
    fn from(quality: Quality) -> Self {
        match quality {
            Quality::Low => Self::Low,
            Quality::Medium => Self::Medium,
            Quality::High => Self::High,
        }
    }
}

impl FromStr for QualityChoice {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let fixed = name.parse::<Quality>().map(Self::from).ok();
        fixed
            .or((name == "auto").then_some(Self::Auto))
            .ok_or("the qualities are auto, low, medium and high".into())
    }
}

/// The scene's pixels for each of the window's, along a side.
pub const RENDER_SCALES: RangeInclusive<f32> = 0.25..=2.0;

/// Scenes store it by its place in this list.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    serde::Serialize,
    serde::Deserialize,
    Visit,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    VariantNames,
)]
#[type_uuid(id = "5b0f3c1e-7d42-4a8b-9c65-1e2f8a90c202")]
#[serde(rename_all = "snake_case")]
pub enum TimeOfDay {
    #[default]
    Day,
    Evening,
    Night,
}

impl TimeOfDay {
    /// As flags and files have it.
    pub fn name(self) -> String {
        self.as_ref().to_ascii_lowercase()
    }
}

impl FromStr for TimeOfDay {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        // The editor gives the names with capitals.
        match name.to_ascii_lowercase().as_str() {
            "day" => Ok(Self::Day),
            "evening" => Ok(Self::Evening),
            "night" => Ok(Self::Night),
            _ => Err("the times of day are day, evening and night".into()),
        }
    }
}

sweetspot_sim::word_fields!(Quality, QualityChoice, TimeOfDay);
