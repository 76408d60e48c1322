//! What a player chooses about the picture.

use std::str::FromStr;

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
    /// The multisampling to ask for when the window is made.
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TimeOfDay {
    #[default]
    Day,
    Evening,
    Night,
}

impl FromStr for TimeOfDay {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "day" => Ok(Self::Day),
            "evening" => Ok(Self::Evening),
            "night" => Ok(Self::Night),
            _ => Err("the times of day are day, evening and night".into()),
        }
    }
}

sweetspot_sim::word_fields!(Quality, TimeOfDay);
