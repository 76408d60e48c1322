//! What a party game and the lesson answer with.

use super::Audio;
use super::mixer::Voicing;

pub(super) const NAMES: &[&str] = &[
    "chime-count",
    "chime-go",
    "chime-point",
    "chime-ring",
    "chime-rise",
    "chime-miss",
    "chime-medal",
    "chime-end",
];
const GAIN: f32 = 0.28;
/// The semitones of a major scale.
const SCALE: [f32; 8] = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0];

/// In the order of their names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Chime {
    Count,
    Go,
    Point,
    Ring,
    Rise,
    Miss,
    Medal,
    End,
}

impl Audio {
    /// So many `steps` up the scale.
    pub(crate) fn chime(&mut self, chime: Chime, steps: u32) {
        let gain = GAIN * self.master() * self.table.effects * self.volumes.effects;
        let voicing = Voicing {
            pitch: (SCALE[(steps as usize).min(SCALE.len() - 1)] / 12.0).exp2(),
            ..Voicing::all_around(gain)
        };
        if let Some(sound) = self.bank.get(NAMES[chime as usize]) {
            self.mixer.play(sound, voicing);
        }
    }
}
