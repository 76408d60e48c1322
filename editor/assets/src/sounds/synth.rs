//! A mono buffer and the few voices that are mixed into it.

use crate::noise::Dice;
use std::f32::consts::{PI, TAU};
use std::io::Cursor;

const PEAK: f32 = 0.9;

/// A state-variable band-pass filter with a gain of one at its centre.
#[derive(Default)]
pub struct BandPass {
    band: f32,
    low: f32,
    tangent: f32,
    damping: f32,
}

impl BandPass {
    /// `pitch` is a share of the sample rate; a higher `sharpness` (Q) passes a narrower band.
    pub fn tune(&mut self, pitch: f32, sharpness: f32) {
        self.tangent = (PI * pitch.min(0.45)).tan();
        self.damping = sharpness.recip();
    }

    pub fn pass(&mut self, input: f32) -> f32 {
        let Self {
            tangent, damping, ..
        } = *self;
        let band =
            (self.band + tangent * (input - self.low)) / (1.0 + tangent * (tangent + damping));
        self.low += 2.0 * tangent * band;
        self.band = 2.0 * band - self.band;
        band * damping
    }
}

pub struct Sound {
    pub rate: f32,
    pub dice: Dice,
    samples: Vec<f32>,
}

impl Sound {
    pub fn silence(seconds: f32, rate: u32, seed: u32) -> Self {
        Self {
            rate: rate as f32,
            dice: Dice::new(seed),
            samples: vec![0.0; (seconds * rate as f32) as usize],
        }
    }

    /// Adds `voice(seconds since start, white noise)` from `start` for `length` seconds.
    pub fn mix(&mut self, start: f32, length: f32, mut voice: impl FnMut(f32, f32) -> f32) {
        let samples = self.samples.iter_mut().skip((start * self.rate) as usize);
        for (index, sample) in samples.take((length * self.rate) as usize).enumerate() {
            *sample += voice(index as f32 / self.rate, self.dice.signed());
        }
    }

    /// A struck mode that falls by 1/e every `decay` seconds.
    pub fn ring(&mut self, start: f32, hertz: f32, decay: f32, gain: f32) {
        self.mix(start, decay * 8.0, |time, _| {
            gain * (TAU * hertz * time).sin() * (-time / decay).exp()
        });
    }

    /// A burst of noise around a pitch, with a rise and a decay in seconds.
    pub fn hiss(&mut self, start: f32, band: (f32, f32), [rise, decay]: [f32; 2], gain: f32) {
        let mut filter = BandPass::default();
        filter.tune(band.0 / self.rate, band.1);
        self.mix(start, rise + decay * 8.0, |time, noise| {
            let level = (time / rise).min(1.0) * (-(time - rise).max(0.0) / decay).exp();
            gain * level * filter.pass(noise)
        });
    }

    /// Adds duller and duller echoes from the fences and the clubhouse.
    pub fn outdoors(mut self, strength: f32) -> Self {
        let dry = self.samples.clone();
        for echo in 0..70 {
            let delay = 0.02 + 0.0035 * (echo as f32 + self.dice.between(0.0, 1.0));
            let gain = 0.45 * strength * (-delay / 0.09).exp() * self.dice.signed().signum();
            let (mut source, mut dulled) = (dry.iter(), 0.0);
            let follow = 1.0 - (-TAU * 2200.0 / self.rate).exp();
            self.mix(delay, f32::MAX, |_, _| {
                dulled += (source.next().unwrap_or(&0.0) - dulled) * follow;
                gain * dulled
            });
        }
        self
    }

    /// Rounds off whatever passes `knee`, which gives a sharp sound more body for the same peak.
    pub fn saturated(mut self, knee: f32) -> Self {
        self.samples
            .iter_mut()
            .for_each(|sample| *sample = (*sample / knee).tanh());
        self
    }

    /// Fades out over the last `seconds`, so that the end does not click.
    pub fn faded(mut self, seconds: f32) -> Self {
        let length = seconds * self.rate;
        for (index, sample) in self.samples.iter_mut().rev().enumerate() {
            *sample *= (index as f32 / length).min(1.0);
        }
        self
    }

    /// Without its first `seconds`, in which it builds up.
    pub fn after(mut self, seconds: f32) -> Self {
        self.samples.drain(..(seconds * self.rate) as usize);
        self
    }

    /// Blends the last `seconds` into the start, so that it repeats without a seam.
    pub fn looped(mut self, seconds: f32) -> Self {
        let overlap = (seconds * self.rate) as usize;
        let tail = self.samples.split_off(self.samples.len() - overlap);
        for (index, (sample, old)) in self.samples.iter_mut().zip(tail).enumerate() {
            let (new_share, old_share) = (index as f32 / overlap as f32 * PI / 2.0).sin_cos();
            *sample = *sample * new_share + old * old_share;
        }
        self
    }

    pub fn wav(&self) -> Result<Vec<u8>, hound::Error> {
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: self.rate as u32,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let peak = self.samples.iter().fold(0.0, |peak, s| s.abs().max(peak));
        let mut bytes = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut bytes, format)?;
        for sample in &self.samples {
            writer.write_sample((sample / peak * PEAK * f32::from(i16::MAX)) as i16)?;
        }
        writer.finalize()?;
        Ok(bytes.into_inner())
    }
}
