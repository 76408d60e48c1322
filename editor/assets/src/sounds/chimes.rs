//! What a party game and the lesson answer with: small bells, in one key.

use super::synth::Sound;

const RATE: u32 = 44_100;
const C: f32 = 523.25;

pub fn all() -> Vec<(&'static str, Sound)> {
    vec![
        ("chime-count", bells(&[7], 0.0, 0.06)),
        ("chime-go", bells(&[12, 16, 19], 0.0, 0.16)),
        ("chime-point", bells(&[12], 0.0, 0.03)),
        ("chime-ring", bells(&[12, 19], 0.06, 0.11)),
        ("chime-rise", bells(&[7, 12, 16, 19], 0.05, 0.07)),
        ("chime-miss", bells(&[-9, -14], 0.11, 0.08)),
        ("chime-medal", bells(&[0, 4, 7, 12, 7, 12, 16], 0.075, 0.17)),
        ("chime-end", bells(&[19, 16, 12, 0], 0.12, 0.22)),
    ]
}

/// Semitones from C, `apart` seconds after each other. Each falls by 1/e every `decay` seconds.
fn bells(notes: &[i32], apart: f32, decay: f32) -> Sound {
    let mut sound = Sound::silence(apart * (notes.len() - 1) as f32 + 5.0 * decay, RATE, 91);
    for (index, note) in notes.iter().enumerate() {
        let (start, hertz) = (apart * index as f32, C * (*note as f32 / 12.0).exp2());
        for (partial, share, gain) in [(1.0, 1.0, 1.0), (2.0, 0.6, 0.35), (4.0, 0.25, 0.18)] {
            sound.ring(start, partial * hertz, share * decay, gain);
        }
    }
    sound.faded(decay)
}
