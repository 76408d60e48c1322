//! Chooses a quality for the machine: first by the renderer's name, then by how fast it draws.

use crate::base::Quality;

/// Parts of the names of renderers that run on the processor, and of those that share its chip.
const SOFTWARE: [&str; 7] = [
    "llvmpipe",
    "softpipe",
    "swrast",
    "swiftshader",
    "software",
    "basic render",
    "gdi generic",
];
const INTEGRATED: [&str; 7] = [
    "intel",
    "v3d",
    "mali",
    "adreno",
    "vega",
    "radeon(tm) graphics",
    "radeon graphics",
];
/// Seconds of a scene that are not judged, as shaders are compiled and shadows baked in them.
const WARM_UP: f32 = 1.0;
/// A quality is judged over this many seconds, and over at least this many frames.
const TRIAL: (f32, usize) = (1.5, 5);
/// A quality is kept if half of its frames are drawn at this rate, or at nearly the screen's.
const GOOD_RATE: f32 = 50.0;

#[derive(Debug, Default)]
pub(crate) struct AutoQuality {
    first_guess: Quality,
    quality: Quality,
    /// In seconds.
    longest_good_frame: f32,
    trial: Option<Trial>,
}

#[derive(Debug, Default)]
struct Trial {
    warmed: f32,
    frames: Vec<f32>,
}

impl AutoQuality {
    /// `refresh_rate` is the screen's, if frames wait for it.
    pub fn new(renderer: &str, refresh_rate: Option<f32>) -> Self {
        let is = |kinds: [&str; 7]| {
            kinds
                .iter()
                .any(|kind| renderer.to_lowercase().contains(kind))
        };
        // Intel's cards are called Arc.
        let first_guess = match (is(SOFTWARE), is(INTEGRATED) && !renderer.contains("Arc(")) {
            (true, _) => Quality::Low,
            (_, true) => Quality::Medium,
            _ => Quality::High,
        };
        Self {
            first_guess,
            quality: first_guess,
            longest_good_frame: refresh_rate
                .map_or(GOOD_RATE, |rate| GOOD_RATE.min(0.85 * rate))
                .recip(),
            trial: Some(Trial::default()),
        }
    }

    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// Goes back to the first guess, as someone who chooses it anew would expect.
    pub fn start_again(&mut self) {
        self.quality = self.first_guess;
        self.try_again();
    }

    /// Judges the next frames too, as after a change of scene or size.
    pub fn try_again(&mut self) {
        self.trial = Some(Trial::default());
    }

    /// Takes the seconds that a frame took to draw and show. True if the quality has been lowered.
    pub fn time(&mut self, seconds: f32) -> bool {
        let Some(trial) = &mut self.trial else {
            return false;
        };
        if trial.warmed < WARM_UP {
            trial.warmed += seconds.max(self.longest_good_frame);
            return false;
        }
        trial.frames.push(seconds);
        let played: f32 = trial
            .frames
            .iter()
            .map(|frame| frame.max(self.longest_good_frame))
            .sum();
        if played < TRIAL.0 || trial.frames.len() < TRIAL.1 {
            return false;
        }
        let slow = trial
            .frames
            .iter()
            .filter(|frame| **frame > self.longest_good_frame)
            .count();
        let lowered = self.quality != Quality::Low && 2 * slow > trial.frames.len();
        if lowered {
            self.quality = if self.quality == Quality::High {
                Quality::Medium
            } else {
                Quality::Low
            };
        }
        self.trial = lowered.then(Trial::default);
        lowered
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CARD: &str = "NVIDIA GeForce GTX 1060/PCIe/SSE2";

    /// The quality after twenty seconds on a machine that draws low, medium and high at these rates.
    fn settled(mut auto: AutoQuality, rates: [f32; 3]) -> Quality {
        let mut now = 0.0;
        while now < 20.0 {
            // The first frame bakes the shadows.
            let seconds = if now == 0.0 {
                3.0
            } else {
                rates[auto.quality() as usize].recip()
            };
            auto.time(seconds);
            now += seconds;
        }
        auto.quality()
    }

    #[test]
    fn the_renderer_gives_the_first_guess() {
        for (renderer, quality) in [
            ("llvmpipe (LLVM 15.0.6, 256 bits)", Quality::Low),
            ("D3D12 (Microsoft Basic Render Driver)", Quality::Low),
            ("Mesa Intel(R) UHD Graphics 620 (KBL GT2)", Quality::Medium),
            (
                "AMD Radeon RX 6700 XT (radeonsi, navi22, LLVM 15.0.6)",
                Quality::High,
            ),
            ("Intel(R) Arc(TM) A750 Graphics", Quality::High),
            (CARD, Quality::High),
        ] {
            assert_eq!(
                AutoQuality::new(renderer, None).quality(),
                quality,
                "{renderer}"
            );
        }
    }

    #[test]
    fn it_steps_down_until_the_frames_are_fast_enough() {
        for (screen, rates, quality) in [
            (60.0, [60.0, 60.0, 60.0], Quality::High),
            (144.0, [144.0, 144.0, 72.0], Quality::High),
            (30.0, [30.0, 30.0, 30.0], Quality::High),
            (60.0, [60.0, 60.0, 30.0], Quality::Medium),
            (60.0, [9.0, 3.0, 1.0], Quality::Low),
        ] {
            assert_eq!(
                settled(AutoQuality::new(CARD, Some(screen)), rates),
                quality,
                "{rates:?}"
            );
        }
    }

    #[test]
    fn a_stall_in_play_changes_nothing_but_a_heavier_scene_does() {
        let mut auto = AutoQuality::new(CARD, None);
        assert!(
            ![0.005; 300]
                .into_iter()
                .chain([0.2; 50])
                .any(|seconds| auto.time(seconds))
        );
        auto.try_again();
        assert_eq!(settled(auto, [90.0, 70.0, 40.0]), Quality::Medium);
    }
}
