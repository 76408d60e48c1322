//! The theme and the stings, which are played from the notes in `music.ron`.

mod advice;
mod instruments;
mod notes;
mod table;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use fyrox::core::pool::Handle;
use fyrox_sound::buffer::{DataSource, SoundBufferResource, SoundBufferResourceExtension};
use fyrox_sound::context::SAMPLE_RATE;
use fyrox_sound::source::SoundSource;

use super::mixer::Mixer;
pub(crate) use table::MusicTable;
use table::Piece;

/// Seconds in which a tune dies away when it is no longer wanted.
const FADE: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tune {
    Theme,
    WalkOn,
    Set,
    Win,
    Loss,
    Trophy,
}

impl Tune {
    #[cfg(test)]
    pub const ALL: [Self; 6] = {
        use Tune::{Loss, Set, Theme, Trophy, WalkOn, Win};
        [WalkOn, Set, Win, Loss, Trophy, Theme]
    };

    fn piece(self, table: &MusicTable) -> &Piece {
        match self {
            Tune::Theme => &table.theme,
            Tune::WalkOn => &table.walk_on,
            Tune::Set => &table.set,
            Tune::Win => &table.win,
            Tune::Loss => &table.loss,
            Tune::Trophy => &table.trophy,
        }
    }

    /// In mono. The theme's last notes ring on into its start, so that it has no seam.
    pub fn samples(self, table: &MusicTable) -> Vec<f32> {
        let piece = self.piece(table);
        let at = |beats: f32| (beats * piece.beat() * SAMPLE_RATE as f32).round() as usize;
        let (end, mut samples) = (at(piece.beats()), vec![0.0; at(piece.beats())]);
        let mut played = HashMap::new();
        for part in &piece.parts {
            for (start, note) in part.notes_until(piece.beats()) {
                for &key in &note.keys {
                    let sound = played
                        .entry((part.instrument, key, at(note.beats)))
                        .or_insert_with(|| part.instrument.play(key, note.beats * piece.beat()));
                    samples.resize(samples.len().max(at(start) + sound.len()), 0.0);
                    for (sum, sample) in samples[at(start)..].iter_mut().zip(&*sound) {
                        *sum += part.volume * sample;
                    }
                }
            }
        }
        if self == Tune::Theme && end > 0 {
            for (index, sample) in samples.split_off(end).into_iter().enumerate() {
                samples[index % end] += sample;
            }
        }
        samples
    }
}

pub(super) struct Music {
    pub table: MusicTable,
    /// Each is made when it is first wanted.
    made: HashMap<Tune, Option<SoundBufferResource>>,
    wanted: Option<Tune>,
    playing: Option<Handle<SoundSource>>,
    /// Each with the share of its loudness that is left.
    fading: Vec<(Handle<SoundSource>, f32)>,
}

impl Music {
    pub fn new(table: MusicTable) -> Self {
        Self {
            table,
            made: HashMap::new(),
            wanted: None,
            playing: None,
            fading: Vec::new(),
        }
    }

    /// A tune that is on starts again if the notes are new.
    pub fn set_table(&mut self, table: MusicTable) {
        if self.table != table {
            (self.table, self.made, self.wanted) = (table, HashMap::new(), None);
            self.fade_out();
        }
    }

    /// A sting plays once, however long it is wanted.
    pub fn update(&mut self, tune: Option<Tune>, dt: f32, gain: f32, mixer: &mut Mixer) {
        if std::mem::replace(&mut self.wanted, tune) != tune {
            self.fade_out();
            self.playing = tune.and_then(|tune| self.start(tune, mixer));
        }
        (self.playing.iter()).for_each(|voice| mixer.set_gain(*voice, gain));
        self.fading.retain_mut(|(voice, left)| {
            // It goes a frame after it is silent, since a gain takes a block to change.
            let is_heard = *left > 0.0;
            *left = (*left - dt / FADE).max(0.0);
            match is_heard {
                true => mixer.set_gain(*voice, gain * left.powi(2)),
                false => mixer.release(*voice),
            }
            is_heard
        });
    }

    fn fade_out(&mut self) {
        (self.fading).extend(self.playing.take().map(|voice| (voice, 1.0)));
    }

    fn start(&mut self, tune: Tune, mixer: &mut Mixer) -> Option<Handle<SoundSource>> {
        let make = || {
            let samples = Some(tune.samples(&self.table)).filter(|it| !it.is_empty())?;
            let source = DataSource::Raw {
                sample_rate: SAMPLE_RATE as usize,
                channel_count: 1,
                samples,
            };
            SoundBufferResource::new_generic(source).ok()
        };
        let sound = self.made.entry(tune).or_insert_with(make).as_ref()?;
        Some(mixer.hold(sound, tune == Tune::Theme))
    }
}
