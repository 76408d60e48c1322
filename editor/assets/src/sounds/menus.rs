//! The menus: a string that is tapped, and two that rise or fall.

use super::synth::Sound;

const RATE: u32 = 44_100;

pub fn all() -> Vec<(&'static str, Sound)> {
    vec![
        ("menu-move", plucked(&[880.0], 0.014)),
        ("menu-choose", plucked(&[659.3, 987.8], 0.045)),
        ("menu-back", plucked(&[587.3, 440.0], 0.035)),
    ]
}

/// One note after another, each of which falls by 1/e every `decay` seconds.
fn plucked(notes: &[f32], decay: f32) -> Sound {
    const APART: f32 = 0.055;
    let mut sound = Sound::silence(APART * (notes.len() - 1) as f32 + 6.0 * decay, RATE, 90);
    for (index, hertz) in notes.iter().enumerate() {
        let start = APART * index as f32;
        sound.ring(start, *hertz, decay, 1.0);
        sound.ring(start, 2.0 * hertz, decay / 2.0, 0.3);
        sound.hiss(start, (2400.0, 1.5), [0.0005, 0.003], 0.5);
    }
    sound.faded(decay)
}
