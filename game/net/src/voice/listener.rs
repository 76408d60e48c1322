//! From Opus frames to sound: a jitter buffer for each speaker, and a mix by where they stand.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use glam::Vec3;
use opus::{Channels, Decoder};

use super::{FRAME, SAMPLE_RATE, Speech};
use crate::Who;
use crate::limits::EARSHOT;

/// A speaker starts to be heard this many samples after their first frame, so that later ones
/// have time to come: 70 ms.
const CUSHION: usize = 7 * FRAME / 2;
/// After so many frames in a row made up from nothing, the speaker has stopped.
const MOST_CONCEALED: u32 = 4;
/// Older frames are skipped when more than this are waiting, so that delay cannot build up.
const MOST_WAITING: usize = 12;
const MOST_SPEAKERS: usize = 16;
/// Metres within which a voice is at full strength.
const CLOSE: f32 = 8.0;
/// How far to one side a voice can be put, from 0 to 1.
const WIDEST_PAN: f32 = 0.7;

/// Where someone listens from, in the scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ear {
    pub position: Vec3,
    /// The unit vector to the listener's right.
    pub right: Vec3,
}

/// How loud a voice is at a distance: from 1 close by to 0 at the edge of earshot.
fn loudness(distance: f32) -> f32 {
    let edge = ((EARSHOT - distance) / (EARSHOT / 10.0)).clamp(0.0, 1.0);
    edge * CLOSE / distance.max(CLOSE)
}

struct Speaker {
    decoder: Decoder,
    from: Vec3,
    /// The frames from number `next` on, with gaps for those that have not come.
    waiting: VecDeque<Option<Vec<u8>>>,
    next: u16,
    started: bool,
    samples: VecDeque<f32>,
    concealed: u32,
    gains: Option<[f32; 2]>,
    /// The two samples that the output lies between, and how far between.
    pair: [f32; 2],
    phase: f32,
}

impl Speaker {
    fn add(&mut self, number: u16, opus: Vec<u8>) {
        let early = self.next.wrapping_sub(number) as i16;
        if !self.started && (1..4).contains(&early) {
            (0..early).for_each(|_| self.waiting.push_front(None));
            self.next = number;
        }
        let Ok(mut at) = usize::try_from(number.wrapping_sub(self.next) as i16) else {
            return;
        };
        if let Some(skipped) = at.checked_sub(MOST_WAITING) {
            self.waiting.drain(..skipped.min(self.waiting.len()));
            (self.next, at) = (self.next.wrapping_add(skipped as u16), MOST_WAITING);
        }
        self.waiting.resize(self.waiting.len().max(at + 1), None);
        self.waiting[at] = Some(opus);
    }

    /// The sound `stride` samples on.
    fn sample(&mut self, stride: f32) -> f32 {
        self.phase += stride;
        while self.phase >= 1.0 {
            if self.samples.is_empty() && !self.has_stopped() {
                self.decode();
            }
            self.pair = [self.pair[1], self.samples.pop_front().unwrap_or(0.0)];
            self.phase -= 1.0;
        }
        self.pair[0] + (self.pair[1] - self.pair[0]) * self.phase
    }

    fn decode(&mut self) {
        let mut samples = [0.0; FRAME];
        let frame = self.waiting.pop_front().flatten();
        let decoded = match (&frame, self.waiting.front()) {
            (Some(opus), _) => self.decoder.decode_float(opus, &mut samples, false),
            (None, Some(Some(later))) => self.decoder.decode_float(later, &mut samples, true),
            (None, _) => self.decoder.decode_float(&[], &mut samples, false),
        };
        let made_up = frame.is_none() && self.waiting.is_empty();
        self.concealed = if made_up { self.concealed + 1 } else { 0 };
        // With nothing at all to play, the frame is more likely late than lost. Waiting for it
        // lengthens the cushion to what this line and these frame rates need.
        (self.next, self.started) = (self.next.wrapping_add((!made_up).into()), true);
        self.samples
            .extend(decoded.map_or([0.0; FRAME], |_| samples));
    }

    fn has_stopped(&self) -> bool {
        self.concealed >= MOST_CONCEALED && self.samples.is_empty() && self.waiting.is_empty()
    }
}

#[derive(Default)]
pub struct Listener {
    speakers: BTreeMap<Who, Speaker>,
    muted: BTreeSet<Who>,
}

impl Listener {
    pub fn hear(&mut self, speech: Speech) {
        let who = speech.speaker;
        let is_new = !self.speakers.contains_key(&who);
        if self.is_muted(who) || (is_new && self.speakers.len() >= MOST_SPEAKERS) {
            return;
        }
        if is_new && let Ok(decoder) = Decoder::new(SAMPLE_RATE, Channels::Mono) {
            let speaker = Speaker {
                decoder,
                from: speech.from,
                waiting: VecDeque::new(),
                next: speech.number,
                started: false,
                samples: vec![0.0; CUSHION].into(),
                concealed: 0,
                gains: None,
                pair: [0.0; 2],
                phase: 0.0,
            };
            self.speakers.insert(who, speaker);
        }
        if let Some(speaker) = self.speakers.get_mut(&who) {
            speaker.from = speech.from;
            speaker.add(speech.number, speech.opus);
        }
    }

    pub fn set_muted(&mut self, who: Who, muted: bool) {
        if muted {
            self.speakers.remove(&who);
            self.muted.insert(who);
        } else {
            self.muted.remove(&who);
        }
    }

    pub fn is_muted(&self, who: Who) -> bool {
        self.muted.contains(&who)
    }

    /// Who is being heard, and from where.
    pub fn speaking(&self) -> impl Iterator<Item = (Who, Vec3)> {
        self.speakers
            .iter()
            .map(|(who, speaker)| (*who, speaker.from))
    }

    /// Adds the next samples to `stereo`, at `rate` a second, each voice as the nearest ear hears it.
    pub fn mix(&mut self, ears: &[Ear], rate: u32, stereo: &mut [(f32, f32)]) {
        let stride = SAMPLE_RATE as f32 / rate.max(1) as f32;
        for speaker in self.speakers.values_mut() {
            let offsets = ears.iter().map(|ear| (ear, speaker.from - ear.position));
            let nearest = offsets.min_by(|a, b| a.1.length().total_cmp(&b.1.length()));
            let gains = nearest.map_or([0.0; 2], |(ear, offset)| {
                let pan = WIDEST_PAN * offset.dot(ear.right) / offset.length().max(1.0);
                [-pan, pan].map(|side| loudness(offset.length()) * ((1.0 + side) / 2.0).sqrt())
            });
            // Gains slide from one block to the next, or a running speaker would crackle.
            let before = speaker.gains.replace(gains).unwrap_or(gains);
            let length = stereo.len() as f32;
            for (at, (left, right)) in stereo.iter_mut().enumerate() {
                let gain =
                    |side: usize| before[side] + (gains[side] - before[side]) * at as f32 / length;
                let sample = speaker.sample(stride);
                (*left, *right) = (*left + sample * gain(0), *right + sample * gain(1));
            }
        }
        self.speakers.retain(|_, speaker| !speaker.has_stopped());
    }
}
