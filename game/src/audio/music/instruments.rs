//! The sound of one note.

use std::f32::consts::TAU;

use fyrox_sound::context::SAMPLE_RATE;
use serde::{Deserialize, Serialize};
use sweetspot_sim::dice::Dice;
use sweetspot_sim::word_fields;

const RATE: f32 = SAMPLE_RATE as f32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Instrument {
    Piano,
    Bell,
    Brass,
    Strings,
    Bass,
    Kick,
    Snare,
    Hat,
}

word_fields!(Instrument);

impl Instrument {
    /// A key that is held for so many `seconds`. It starts and ends in silence.
    pub fn play(self, key: u8, seconds: f32) -> Vec<f32> {
        use Instrument::{Bass, Bell, Brass, Hat, Kick, Piano, Snare, Strings};
        let hertz = 440.0 * ((f32::from(key) - 69.0) / 12.0).exp2();
        let (attack, held, release) = match self {
            Piano => (0.003, seconds, 0.2),
            Bell => (0.002, seconds, 0.6),
            Brass => (0.03, seconds * 0.9, 0.12),
            Strings => (0.2, seconds, 0.4),
            Bass => (0.006, seconds * 0.85, 0.05),
            Kick | Snare | Hat => (0.001, 0.12, 0.1),
        };
        let (mut dice, mut last_noise) = (Dice::new(1, 0), 0.0);
        let mut hiss = move || {
            let noise = dice.unit() - 0.5;
            noise - std::mem::replace(&mut last_noise, noise)
        };
        let sample = |index: usize| {
            let time = index as f32 / RATE;
            let fall = |seconds: f32| (-time / seconds).exp();
            let turn = |ratio: f32| TAU * (hertz * ratio * time).fract();
            // One sine bends another's phase, and more bend is a brighter tone.
            let tone = |ratio: f32, by: f32, bend: f32| {
                (turn(ratio) + bend * turn(ratio * by).sin()).sin()
            };
            let wave = match self {
                Piano => fall(0.7) * tone(1.0, 1.0, 0.4 + 1.3 * fall(0.18)),
                Bell => fall(0.45) * tone(1.0, 4.0, 1.1 * fall(0.09)),
                Brass => (0.7 + 0.3 * fall(0.2)) * tone(1.0, 1.0, 2.0 - 1.5 * fall(0.04)),
                Strings => 0.5 * (tone(0.998, 1.0, 0.9) + tone(1.002, 1.0, 1.1)),
                Bass => (0.5 + 0.5 * fall(0.2)) * tone(1.0, 1.0, 0.7 + 1.2 * fall(0.08)),
                Kick => fall(0.08) * (TAU * (50.0 * time + 2.2 * (1.0 - fall(0.022)))).sin(),
                Snare => fall(0.05) * hiss() + 0.5 * fall(0.035) * (TAU * 185.0 * time).sin(),
                Hat => fall(0.016) * hiss(),
            };
            let left = ((held + release - time) / release).clamp(0.0, 1.0);
            wave * (time / attack).min(1.0) * left * left
        };
        (0..((held + release) * RATE) as usize)
            .map(sample)
            .collect()
    }
}
