//! The noise that spectators make all the time, and how it follows a match.

mod reception;

pub(crate) use reception::Reception;

use fyrox::core::pool::Handle;
use fyrox_sound::source::SoundSource;
use sweetspot_sim::math::ramp;
use sweetspot_sim::{Match, Phase};

use super::bank::Bank;
use super::mixer::Mixer;
use super::{Audio, SoundTable};

/// Their tension is at its height in a rally this long.
const LONG_RALLY: f32 = 12.0;
/// Time constants in seconds, of falling silent and of starting again.
const HUSHING: f32 = 0.3;
const STIRRING: f32 = 0.9;
/// The sounds that repeat: talk, the talk of a great many, and their tension in a rally.
const LOOPS: [&str; 3] = ["murmur", "murmur-big", "swell"];

/// What the crowd is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Attention {
    #[default]
    Talking,
    Hushed,
    /// After so many shots.
    Rally(usize),
}

impl Attention {
    pub fn to(game: &Match) -> Self {
        match game.phase() {
            Phase::WaitingToServe | Phase::Toss => Self::Hushed,
            Phase::Rally => Self::Rally(game.hits().len()),
            Phase::PointOver if game.last_ruling().is_some_and(|it| it.winner.is_none()) => {
                Self::Hushed
            }
            _ => Self::Talking,
        }
    }

    /// The gains of their talk, and of their tension.
    fn gains(self, table: &SoundTable) -> [f32; 2] {
        let hushed = table.murmur * table.hush;
        match self {
            Self::Talking => [table.murmur, 0.0],
            Self::Hushed => [hushed, 0.0],
            Self::Rally(shots) => [hushed, table.swell * ramp(2.0, LONG_RALLY, shots as f32)],
        }
    }
}

#[derive(Default)]
pub(super) struct Crowd {
    loops: [Option<Handle<SoundSource>>; 3],
    gains: [f32; 2],
    /// Applause and the like, with their gains.
    outbursts: Vec<(Handle<SoundSource>, f32)>,
}

impl Crowd {
    /// Has the loops made again, from a new bank.
    pub fn forget_sounds(&mut self, mixer: &mut Mixer) {
        let loops = std::mem::take(&mut self.loops);
        loops.into_iter().flatten().for_each(|it| mixer.release(it));
    }

    /// A sound of theirs that has to die away for the next serve.
    pub fn adopt(&mut self, voice: Handle<SoundSource>, gain: f32, mixer: &Mixer) {
        self.outbursts.retain(|(it, _)| mixer.is_playing(*it));
        self.outbursts.push((voice, gain));
    }

    fn start_loops(&mut self, bank: &Bank, mixer: &mut Mixer) {
        for (voice, name) in self.loops.iter_mut().zip(LOOPS) {
            *voice = voice.or_else(|| Some(mixer.hold(bank.get(name)?, true)));
        }
    }
}

impl Audio {
    /// Once a frame.
    pub(crate) fn stir_crowd(&mut self, attention: Attention, dt: f32) {
        let (volume, bigness) = (self.crowd_volume(), self.bigness());
        let (crowd, kept) = (&mut self.crowd, |seconds: f32| (-dt / seconds).exp());
        for (gain, wanted) in crowd.gains.iter_mut().zip(attention.gains(&self.table)) {
            *gain =
                wanted + (*gain - wanted) * kept(if wanted < *gain { HUSHING } else { STIRRING });
        }
        crowd.start_loops(&self.bank, &mut self.mixer);
        let [talk, tension] = crowd.gains;
        let gains = [talk * (1.0 - bigness), talk * bigness, tension];
        for (voice, gain) in crowd.loops.iter().zip(gains) {
            (voice.iter()).for_each(|voice| self.mixer.set_gain(*voice, gain * volume));
        }
        if attention == Attention::Hushed {
            for (voice, gain) in &mut crowd.outbursts {
                *gain *= kept(HUSHING);
                self.mixer.set_gain(*voice, *gain);
            }
        }
    }

    pub(super) fn crowd_volume(&self) -> f32 {
        self.master() * self.table.crowd * self.volumes.crowd * self.surroundings.crowd
    }

    /// From 0 for a club's crowd to 1 for a stadium's.
    pub(super) fn bigness(&self) -> f32 {
        ramp(1.0, 2.0, self.surroundings.crowd)
    }
}

#[cfg(test)]
mod tests;
