//! The probe of `sound.ron`: what the speakers are given.

use fyrox::core::algebra::{Matrix4, Vector3};
use fyrox_sound::context::SAMPLE_RATE;
use sweetspot_sim::{Files, Match, Seat, Setup, TICK, TICK_RATE, Tuning};

use super::{Audio, SoundTable, Voice};
use crate::base::TimeOfDay;
use crate::base::trace::{Seen, Trace};

pub fn load(files: &Files) -> Option<Files> {
    let table: Option<SoundTable> = files.table("sound", &mut Default::default());
    table.map(|_| files.clone())
}

/// A point, with its call and its applause.
pub fn samples(files: &Files, trace: &mut Trace) -> Seen {
    let mut audio = Audio::new(files, TimeOfDay::Day).unwrap();
    let (mut output, tuning) = (audio.mixer.output(), Tuning::shipped().unwrap());
    let setup = Setup::new(
        vec![Seat::cpu("easy", "allcourt"); 2],
        "best5",
        "hard",
        1,
        &tuning,
    );
    let (mut game, mut voice) = (
        Match::new(setup.unwrap(), &tuning).unwrap(),
        Voice::default(),
    );
    let mut samples = vec![0.0; 2 * (SAMPLE_RATE / TICK_RATE) as usize];
    while game.history().len() < 2 {
        for event in game.step(&[], &tuning) {
            audio.hear(&Matrix4::identity(), &game, &event);
            voice.answer(&event, &game, &mut audio);
        }
        voice.update(TICK, Vector3::zeros(), &mut audio);
        audio.update(TICK, &Matrix4::identity());
        output.fill(&mut samples);
        trace.see(&samples[..8])?;
    }
    Ok(())
}
