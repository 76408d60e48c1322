//! One umpire's voice. It runs on the game's clock, so captions need no audio device.

use std::collections::VecDeque;

use fyrox::core::algebra::Vector3;
use fyrox::core::pool::Handle;
use fyrox_sound::source::SoundSource;
use sweetspot_sim::{Event, Match};

use super::Audio;
use super::bank::Bank;
use super::calls::{self, Caption, Sentence};

/// Seconds of silence after a sentence, and for which the last caption lingers.
const BREATH: f32 = 0.3;
const LINGER: f32 = 1.0;
/// The time given to a sentence that has no sound.
const UNSPOKEN: f32 = 0.8;

/// Seconds that the umpire leaves to the crowd before giving the score.
pub(super) const APPLAUSE_FIRST: f32 = 0.7;

#[derive(Default)]
pub struct Voice {
    /// The phrase that was last started.
    speech: Handle<SoundSource>,
    sentences: VecDeque<Sentence>,
    phrases: VecDeque<String>,
    caption: Option<Caption>,
    /// Seconds until the next phrase may start; negative once it is overdue.
    wait: f32,
}

impl Voice {
    pub fn open_match(&mut self) {
        self.hush();
        self.say(calls::opening(), APPLAUSE_FIRST);
    }

    pub fn answer(&mut self, event: &Event, game: &Match, audio: &mut Audio) {
        match event {
            Event::Call(ruling) => {
                // A call cannot wait for the end of an old score.
                audio.mixer.stop(self.speech);
                self.hush();
                self.say(
                    calls::of_call(ruling.call, game.umpire().is_second_serve()),
                    0.0,
                );
            }
            Event::Point { outcome, .. } => {
                self.say(calls::of_point(game.score(), outcome.won), APPLAUSE_FIRST)
            }
            _ => {}
        }
    }

    /// Speaks on for `dt` seconds, from a place in the world.
    pub fn update(&mut self, dt: f32, place: Vector3<f32>, audio: &mut Audio) {
        if let Some(speech) = self
            .advance(dt, &audio.bank)
            .and_then(|phrase| audio.speak(&phrase, place))
        {
            self.speech = speech;
        }
    }

    pub(super) fn say(&mut self, sentences: Vec<Sentence>, pause: f32) {
        if self.sentences.is_empty() {
            self.wait = self.wait.max(pause);
        }
        self.sentences.extend(sentences);
    }

    /// Drops whatever is still to be said.
    fn hush(&mut self) {
        *self = Self {
            speech: self.speech,
            ..Self::default()
        };
    }

    pub(crate) fn caption(&self) -> Option<Caption> {
        self.caption
    }

    /// Returns the sound to start now, if any.
    fn advance(&mut self, dt: f32, bank: &Bank) -> Option<String> {
        self.wait -= dt;
        if self.wait > 0.0 {
            return None;
        }
        if self.phrases.is_empty() {
            let Some(sentence) = self.sentences.pop_front() else {
                self.caption.take_if(|_| self.wait < -LINGER);
                return None;
            };
            (self.caption, self.phrases) = (Some(sentence.caption), sentence.sounds.into());
        }
        let phrase = self.phrases.pop_front();
        let length = phrase.as_ref().and_then(|phrase| bank.seconds(phrase));
        self.wait = length.unwrap_or(UNSPOKEN) + if self.phrases.is_empty() { BREATH } else { 0.0 };
        phrase
    }
}
