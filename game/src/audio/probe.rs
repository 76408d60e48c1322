//! The probes of `sound.ron` and `music.ron`: what the speakers are given.

use fyrox::core::algebra::{Matrix4, Vector3};
use fyrox::scene::graph::Graph;
use fyrox_sound::context::SAMPLE_RATE;
use sweetspot_sim::{Files, Match, Seat, Setup, TICK, TICK_RATE, Tuning};

use super::{Attention, Audio, MusicTable, SoundTable, Tune, Voice};
use crate::base::trace::{Seen, Trace};
use crate::base::{TimeOfDay, Venue};

pub fn load(files: &Files) -> Option<Files> {
    let table: Option<SoundTable> = files.table("sound", &mut Default::default());
    table.map(|_| files.clone())
}

pub fn load_music(files: &Files) -> Option<MusicTable> {
    files.table("music", &mut Default::default())
}

pub fn tunes(table: &MusicTable, trace: &mut Trace) -> Seen {
    Tune::ALL.into_iter().try_for_each(|tune| {
        let samples = tune.samples(table);
        trace.see((
            samples.len(),
            samples.iter().map(|it| it.abs()).sum::<f32>(),
        ))
    })
}

/// A point in a hall, with its call, its crowd and a sting.
pub fn samples(files: &Files, trace: &mut Trace) -> Seen {
    let mut audio = Audio::new(files, TimeOfDay::Day).unwrap();
    let mut hall = Venue::default();
    *hall.indoors = true;
    *hall.ambience = "ambience-hall".into();
    audio.enter(&mut Graph::new(), &hall);
    audio.play_music(Some(Tune::Set), 0.0);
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
    while game.history().len() < 2 || game.history().iter().all(|point| point.hits.len() < 4) {
        for event in game.step(&[], &tuning) {
            audio.hear(&Matrix4::identity(), &game, &event);
            voice.answer(&event, &game, &mut audio);
        }
        voice.update(TICK, Vector3::zeros(), &mut audio);
        audio.update(TICK, &Matrix4::identity());
        audio.stir_crowd(Attention::to(&game), TICK);
        output.fill(&mut samples);
        trace.see(&samples[..8])?;
    }
    Ok(())
}
