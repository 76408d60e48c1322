//! Push to talk, and the others' voices in the game's sound.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use fyrox_sound::context::SAMPLE_RATE;
use glam::Vec3;
use sweetspot_net::voice::{Ear, Listener, Talker};
use sweetspot_net::{Client, Who};

use super::microphone::Microphone;
use crate::audio::Audio;
use crate::input::Action;
use crate::language::say;
use crate::runtime::Runtime;

/// What the game's thread and the sound device's share.
#[derive(Default)]
struct Hearing {
    listener: Listener,
    ears: Vec<Ear>,
    volume: f32,
    block: Vec<(f32, f32)>,
}

impl Hearing {
    fn add_to(&mut self, output: &mut [(f32, f32)]) {
        self.block.clear();
        self.block.resize(output.len(), (0.0, 0.0));
        self.listener.mix(&self.ears, SAMPLE_RATE, &mut self.block);
        for (sum, voice) in output.iter_mut().zip(&self.block) {
            *sum = (sum.0 + voice.0 * self.volume, sum.1 + voice.1 * self.volume);
        }
    }
}

pub(super) struct Voice {
    hearing: Arc<Mutex<Hearing>>,
    talker: Option<Talker>,
    /// Who holds the key, and their microphone unless it has failed.
    holder: Option<(usize, Option<Microphone>)>,
    /// Where this screen's people are in the scene, when they are on no court.
    pub places: [Option<Vec3>; 4],
}

fn lock(hearing: &Mutex<Hearing>) -> MutexGuard<'_, Hearing> {
    hearing.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Voice {
    pub fn new(audio: &mut Audio) -> Self {
        let hearing = Arc::new(Mutex::new(Hearing::default()));
        let shared = hearing.clone();
        audio.set_stream(Some(Box::new(move |output| lock(&shared).add_to(output))));
        Self {
            hearing,
            talker: Talker::new().ok(),
            holder: None,
            places: [None; 4],
        }
    }

    pub fn is_talking(&self) -> bool {
        matches!(self.holder, Some((_, Some(_))))
    }

    pub fn speaking(&self) -> Vec<(Who, Vec3)> {
        lock(&self.hearing).listener.speaking().collect()
    }

    pub fn is_muted(&self, who: Who) -> bool {
        lock(&self.hearing).listener.is_muted(who)
    }

    pub fn toggle_mute(&self, who: Who) {
        let muted = self.is_muted(who);
        lock(&self.hearing).listener.set_muted(who, !muted);
    }

    pub fn talk(&mut self, client: &mut Client, runtime: &mut Runtime) {
        let Some(talker) = &mut self.talker else {
            return;
        };
        let held = |person: &usize| runtime.input.is_held(*person, Action::Talk);
        let Some((person, microphone)) = &mut self.holder else {
            self.holder = (0..runtime.input.people())
                .find(held)
                .map(|person| (person, Some(Microphone::open())));
            return;
        };
        let (index, still_held) = (*person as u8, held(person));
        for block in microphone
            .iter()
            .flat_map(Microphone::blocks)
            .collect::<Vec<_>>()
        {
            match block {
                Ok((samples, rate)) => talker
                    .hear(&samples, rate)
                    .into_iter()
                    .for_each(|frame| client.say(index, frame)),
                Err(cause) => {
                    *microphone = None;
                    let cause = cause.trim_end_matches('.');
                    runtime.announce(|| say!("online-no-microphone", cause = cause));
                }
            }
        }
        if !still_held {
            talker
                .finish()
                .into_iter()
                .for_each(|frame| client.say(index, frame));
            self.holder = None;
        }
    }

    pub fn listen(&mut self, client: &mut Client, runtime: &Runtime) {
        let mut hearing = lock(&self.hearing);
        hearing.volume = runtime.settings.volumes.master;
        let ear = |person: usize| {
            let on_court = runtime.courts.iter().find_map(|court| {
                let play = court.play.as_ref()?;
                Some(
                    court
                        .placement
                        .transform_point3(play.place(play.seat_of(person)?, 1.0)),
                )
            });
            Ear {
                position: on_court
                    .or(self.places[person])
                    .unwrap_or(sweetspot_net::voice::COURTSIDE),
                right: runtime.views.stick_in_world(person, glam::Vec2::X),
            }
        };
        hearing.ears = (0..runtime.input.people().clamp(1, 4)).map(ear).collect();
        client
            .take_speech()
            .into_iter()
            .for_each(|speech| hearing.listener.hear(speech));
        if !runtime.audio.has_device() {
            // The rings still show who is talking.
            hearing.add_to(&mut vec![
                (0.0, 0.0);
                (runtime.clock.real_dt * SAMPLE_RATE as f32)
                    as usize
            ]);
        }
    }
}
