//! What each quality spends.

use crate::base::Quality;

/// What a [`Quality`] spends.
#[derive(Debug, PartialEq)]
pub(super) struct Budget {
    pub samples: Option<u8>,
    /// Whether light is worked out for each pixel, with shadow maps, sheen and glow.
    pub per_pixel: bool,
    pub shadow_texels_per_metre: f32,
    /// Directions that the sun is sampled from; more give softer shadows.
    pub sun_samples: usize,
    /// Shadows that each player casts under floodlights or lamps.
    pub floodlight_shadows: usize,
    /// Lamps that light one mesh.
    pub lamps: usize,
    /// The side of each of a lamp's six shadow maps, and of a person's own, in texels.
    pub shadow_map: i32,
    pub anisotropy: f32,
    pub blends_mipmaps: bool,
    /// Metres beyond which small things, chain link and moving shadows are left out.
    pub detail_range: f32,
}

impl Budget {
    pub fn of(quality: Quality) -> Self {
        let by_quality = |choices: [u16; 3]| choices[quality as usize];
        Self {
            samples: quality.window_samples(),
            per_pixel: quality != Quality::Low,
            shadow_texels_per_metre: by_quality([18, 26, 36]).into(),
            sun_samples: by_quality([8, 12, 24]).into(),
            floodlight_shadows: by_quality([2, 4, 4]).into(),
            lamps: by_quality([12, 12, 16]).into(),
            shadow_map: by_quality([256, 384, 512]).into(),
            anisotropy: by_quality([1, 1, 8]).into(),
            blends_mipmaps: quality != Quality::Low,
            detail_range: by_quality([50, 90, 150]).into(),
        }
    }
}
