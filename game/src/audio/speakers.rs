//! Plays a mixer through the default device, whichever that is at the moment.

use std::collections::VecDeque;
use std::error::Error;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{
    BufferSize, DeviceId, FromSample, SampleFormat, SizedSample, StreamConfig, StreamError,
    SupportedBufferSize,
};
use fyrox_sound::context::SAMPLE_RATE;
use rubato::{FftFixedIn, Resampler};

use super::mixer::{BLOCK, Output};
use crate::base::without_panics;

/// How often the default device is looked for.
const LOOK_EVERY: Duration = Duration::from_millis(400);
/// A device that asks for nothing for this long is lost. Wireless ones take seconds to wake.
const LONGEST_STALL: Duration = Duration::from_secs(4);

type Opened<T> = Result<T, Box<dyn Error>>;

pub(super) struct Speakers {
    is_playing: Arc<AtomicBool>,
    /// One for each time that the sound stops.
    silences: Receiver<()>,
    /// The thread that keeps the device ends when this is dropped.
    _keep_open: Sender<()>,
}

impl Speakers {
    /// Returns after the first try, with its outcome. They go on trying even if it failed.
    pub fn open(output: Output) -> (Self, Result<(), String>) {
        let (is_playing, output) = (
            Arc::new(AtomicBool::new(false)),
            Arc::new(Mutex::new(output)),
        );
        let ((_keep_open, closed), (tell, silences)) = (mpsc::channel(), mpsc::channel());
        let (tried, first_try) = mpsc::channel();
        let playing = is_playing.clone();
        let keep = move || {
            quieten_alsa();
            let mut device = Device::open(&output);
            playing.store(device.is_ok(), Ordering::Relaxed);
            let _ = tried.send(device.as_ref().map(drop).map_err(ToString::to_string));
            while closed.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
                if device.as_ref().is_ok_and(Device::is_good) {
                    continue;
                }
                // The old one may hold the only way to the sound card.
                let had_one = device.map(Device::close).is_ok();
                device = Device::open(&output);
                playing.store(device.is_ok(), Ordering::Relaxed);
                if had_one && device.is_err() {
                    let _ = tell.send(());
                }
            }
            let _ = device.map(Device::close);
        };
        let started = std::thread::Builder::new()
            .name("speakers".into())
            .spawn(keep);
        let outcome = match started.map(|_| first_try.recv_timeout(LONGEST_STALL)) {
            Ok(Ok(outcome)) => outcome,
            Ok(Err(_)) => Err("it does not answer".into()),
            Err(error) => Err(error.to_string()),
        };
        (
            Self {
                is_playing,
                silences,
                _keep_open,
            },
            outcome,
        )
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing.load(Ordering::Relaxed)
    }

    /// Whether the sound has stopped since this was last asked.
    pub fn has_fallen_silent(&self) -> bool {
        self.silences.try_iter().count() > 0
    }
}

struct Device {
    id: Option<DeviceId>,
    stream: cpal::Stream,
    is_lost: Arc<AtomicBool>,
}

impl Device {
    fn open(output: &Arc<Mutex<Output>>) -> Opened<Self> {
        let device = cpal::default_host()
            .default_output_device()
            .ok_or("there is none")?;
        let offered = device.default_output_config()?;
        let build = match offered.sample_format() {
            SampleFormat::I16 => build::<i16>,
            SampleFormat::I24 => build::<cpal::I24>,
            SampleFormat::I32 => build::<i32>,
            SampleFormat::U8 => build::<u8>,
            SampleFormat::U16 => build::<u16>,
            _ => build::<f32>,
        };
        let mut short = offered.config();
        if let SupportedBufferSize::Range { min, max } = *offered.buffer_size() {
            let frames = BLOCK as u32 * short.sample_rate / SAMPLE_RATE;
            short.buffer_size = BufferSize::Fixed(frames.max(min).min(max));
        }
        output
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .drop_unheard();
        let is_lost = Arc::default();
        let stream = build(&device, &short, output, &is_lost)
            .or_else(|_| build(&device, &offered.config(), output, &is_lost))?;
        stream.play()?;
        Ok(Self {
            id: device.id().ok(),
            stream,
            is_lost,
        })
    }

    /// Whether it plays, and is still the default.
    fn is_good(&self) -> bool {
        let default = cpal::default_host().default_output_device();
        !self.is_lost.load(Ordering::Relaxed)
            && default.and_then(|device| device.id().ok()) == self.id
    }

    /// cpal panics on dropping a stream whose thread has already gone.
    fn close(self) {
        let _ = without_panics(|| drop(self.stream));
    }
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: &StreamConfig,
    output: &Arc<Mutex<Output>>,
    is_lost: &Arc<AtomicBool>,
) -> Opened<cpal::Stream> {
    let (output, is_lost) = (output.clone(), is_lost.clone());
    let mut converter = Converter::new(config.sample_rate, config.channels)?;
    let play = move |samples: &mut [T], _: &_| {
        quieten_alsa();
        converter.fill(
            samples,
            &mut output.lock().unwrap_or_else(PoisonError::into_inner),
        );
    };
    let fail = move |error| {
        if error != StreamError::BufferUnderrun {
            is_lost.store(true, Ordering::Relaxed);
            // On ALSA cpal would try again for ever, without a pause. This ends its thread.
            #[cfg(target_os = "linux")]
            std::panic::resume_unwind(Box::new(()));
        }
    };
    Ok(device.build_output_stream(config, play, fail, Some(LONGEST_STALL))?)
}

/// Turns the mixer's stereo into a device's rate and channels.
struct Converter {
    resampler: Option<FftFixedIn<f32>>,
    channels: usize,
    block: [Vec<f32>; 2],
    resampled: Vec<Vec<f32>>,
    ready: VecDeque<(f32, f32)>,
}

impl Converter {
    pub fn new(rate: u32, channels: u16) -> Opened<Self> {
        let resampler = (rate != SAMPLE_RATE)
            .then(|| FftFixedIn::new(SAMPLE_RATE as usize, rate as usize, BLOCK, 2, 2))
            .transpose()?;
        let most = resampler
            .as_ref()
            .map_or(BLOCK, |resampler| resampler.output_frames_max());
        Ok(Self {
            resampler,
            channels: usize::from(channels).max(1),
            block: [vec![0.0; BLOCK], vec![0.0; BLOCK]],
            resampled: vec![vec![0.0; most]; 2],
            ready: VecDeque::with_capacity(most),
        })
    }

    /// Channels past the front two stay silent.
    pub fn fill<T: SizedSample + FromSample<f32>>(
        &mut self,
        samples: &mut [T],
        output: &mut Output,
    ) {
        samples.fill(T::EQUILIBRIUM);
        for frame in samples.chunks_exact_mut(self.channels) {
            while self.ready.is_empty() {
                self.mix(output);
            }
            let (left, right) = self.ready.pop_front().unwrap_or_default();
            match frame {
                [first, second, ..] => {
                    (*first, *second) = (T::from_sample(left), T::from_sample(right))
                }
                _ => frame.fill(T::from_sample((left + right) / 2.0)),
            }
        }
    }

    fn mix(&mut self, output: &mut Output) {
        let mut mixed = [0.0; 2 * BLOCK];
        output.fill(&mut mixed);
        let frames = mixed.chunks_exact(2).map(|frame| (frame[0], frame[1]));
        let Some(resampler) = &mut self.resampler else {
            return self.ready.extend(frames);
        };
        for (index, frame) in frames.enumerate() {
            (self.block[0][index], self.block[1][index]) = frame;
        }
        let (_, count) = resampler
            .process_into_buffer(&self.block, &mut self.resampled, None)
            .expect("the buffers have the resampler's own sizes");
        self.ready
            .extend((0..count).map(|at| (self.resampled[0][at], self.resampled[1][at])));
    }
}

/// Stops ALSA printing eight lines of its own, on this thread, each time it finds no device.
fn quieten_alsa() {
    #[cfg(target_os = "linux")]
    {
        use std::ffi::{c_char, c_int, c_void};
        type Text = *const c_char;
        type Handler = extern "C" fn(Text, c_int, Text, c_int, Text, *mut c_void);
        extern "C" fn ignore(_: Text, _: c_int, _: Text, _: c_int, _: Text, _: *mut c_void) {}
        #[link(name = "asound")]
        unsafe extern "C" {
            fn snd_lib_error_set_local(handler: Handler) -> Option<Handler>;
        }
        // SAFETY: the signature is that of `snd_local_error_handler_t`, and the handler reads nothing.
        unsafe { snd_lib_error_set_local(ignore) };
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::*;
    use crate::audio::mixer::Mixer;

    #[test]
    fn a_tone_keeps_its_pitch_and_side_on_any_device() {
        for (rate, channels) in [
            (44_100, 2),
            (48_000, 2),
            (16_000, 1),
            (96_000, 6),
            (192_000, 8),
        ] {
            let (mut mixer, mut turns) = (Mixer::new(), 0.0_f32);
            mixer.set_stream(Some(Box::new(move |block| {
                for (left, _) in block {
                    turns = (turns + 1000.0 / SAMPLE_RATE as f32).fract();
                    *left += 0.5 * (TAU * turns).sin();
                }
            })));
            let (mut converter, mut output) =
                (Converter::new(rate, channels).unwrap(), mixer.output());
            let width = usize::from(channels);
            let mut second = vec![0.0_f32; rate as usize * width];
            for _ in 0..2 {
                second
                    .chunks_mut(333 * width)
                    .for_each(|part| converter.fill(part, &mut output));
            }
            let left: Vec<f32> = second.iter().copied().step_by(width).collect();
            let waves = left
                .windows(2)
                .filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0)
                .count();
            assert!(waves.abs_diff(1000) <= 1, "{waves} Hz at {rate}");
            let peak = left.iter().copied().fold(0.0, f32::max);
            assert!(
                (peak - if channels == 1 { 0.25 } else { 0.5 }).abs() < 0.02,
                "{peak} at {rate}"
            );
            assert!(
                second
                    .chunks(width)
                    .all(|frame| frame[1..].iter().all(|other| other.abs() < 1e-4))
            );
        }
    }
}
