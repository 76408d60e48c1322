//! The probe of `sound.ron`: what the speakers are given.

use fyrox::core::algebra::Matrix4;
use fyrox_sound::context::SAMPLE_RATE;
use sweetspot_sim::{Files, Seat, TICK, TICK_RATE, Tuning};

use super::{Audio, SoundTable};
use crate::look::TimeOfDay;
use crate::tuning_tests::{Seen, Trace, start};

pub fn load(files: &Files) -> Option<Files> {
    let table: Option<SoundTable> = files.table("sound", &mut Default::default());
    table.map(|_| files.clone())
}

/// A point, with its call and its applause.
pub fn samples(files: &Files, trace: &mut Trace) -> Seen {
    let mut audio = Audio::new(files, TimeOfDay::Day).unwrap();
    let (mut output, tuning) = (audio.mixer.output(), Tuning::shipped().unwrap());
    let mut game = start(vec![Seat::cpu("easy", "allcourt"); 2], "hard", 1, &tuning);
    let mut samples = vec![0.0; 2 * (SAMPLE_RATE / TICK_RATE) as usize];
    while game.history().len() < 2 {
        for event in game.step(&[], &tuning) {
            audio.hear(&Matrix4::identity(), &game, &event);
            audio.announce(&game, &event);
        }
        audio.update(TICK, &Matrix4::identity());
        output.fill(&mut samples);
        trace.see(&samples[..8])?;
    }
    Ok(())
}
