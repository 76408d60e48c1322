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

/// What a [`Quality`] spends.
#[derive(Debug, PartialEq)]
pub(super) struct Budget {
    pub shadow_texels_per_metre: f32,
    /// Directions that the sun is sampled from; more give softer shadows.
    pub sun_samples: usize,
    /// Shadows that each player casts under floodlights.
    pub floodlight_shadows: usize,
    pub anisotropy: f32,
    pub blends_mipmaps: bool,
    /// Metres beyond which small things, chain link and moving shadows are left out.
    pub detail_range: f32,
}

impl Quality {
    /// The multisampling to ask for when the window is made.
    pub fn window_samples(self) -> Option<u8> {
        (self != Self::Low).then_some(4)
    }

    pub(super) fn budget(self) -> Budget {
        let (shadow_texels_per_metre, sun_samples, floodlight_shadows, anisotropy) = match self {
            Self::Low => (18.0, 8, 2, 1.0),
            Self::Medium => (26.0, 12, 4, 1.0),
            Self::High => (36.0, 24, 4, 8.0),
        };
        Budget {
            shadow_texels_per_metre,
            sun_samples,
            floodlight_shadows,
            anisotropy,
            blends_mipmaps: self != Self::Low,
            detail_range: match self {
                Self::Low => 50.0,
                Self::Medium => 90.0,
                Self::High => 150.0,
            },
        }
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
