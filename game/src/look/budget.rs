//! What each quality spends.

use crate::base::Quality;

/// What a [`Quality`] spends.
#[derive(Debug, PartialEq)]
pub(super) struct Budget {
    pub samples: Option<u8>,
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

impl Budget {
    pub fn of(quality: Quality) -> Self {
        let (shadow_texels_per_metre, sun_samples, floodlight_shadows, anisotropy) = match quality {
            Quality::Low => (18.0, 8, 2, 1.0),
            Quality::Medium => (26.0, 12, 4, 1.0),
            Quality::High => (36.0, 24, 4, 8.0),
        };
        Self {
            samples: quality.window_samples(),
            shadow_texels_per_metre,
            sun_samples,
            floodlight_shadows,
            anisotropy,
            blends_mipmaps: quality != Quality::Low,
            detail_range: match quality {
                Quality::Low => 50.0,
                Quality::Medium => 90.0,
                Quality::High => 150.0,
            },
        }
    }
}
