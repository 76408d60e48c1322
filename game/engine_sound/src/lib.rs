//! Hands the engine's sound to the game's mixer.
//!
//! The engine opens a device of its own through `tinyaudio`, which spins once that device is lost,
//! and it offers no way to close it. The workspace patches this crate in, so that nothing is opened
//! and a scene's sound sources are heard through [`render`]. A change here rebuilds the engine.

use std::error::Error;
use std::sync::{Mutex, PoisonError};

type Source = Box<dyn FnMut(&mut [f32]) + Send>;

static SOURCE: Mutex<Option<Source>> = Mutex::new(None);

/// The engine asks for stereo at its own rate, and can fill a block of any length.
pub struct OutputDeviceParameters {
    pub sample_rate: usize,
    pub channels_count: usize,
    pub channel_sample_count: usize,
}

pub struct OutputDevice;

/// Keeps the engine's callback, in place of any earlier one.
pub fn run_output_device(
    _: OutputDeviceParameters,
    source: impl FnMut(&mut [f32]) + Send + 'static,
) -> Result<OutputDevice, Box<dyn Error>> {
    *SOURCE.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(source));
    Ok(OutputDevice)
}

/// Fills interleaved left and right samples. They are silence until the engine has a window.
pub fn render(samples: &mut [f32]) {
    match &mut *SOURCE.lock().unwrap_or_else(PoisonError::into_inner) {
        Some(source) => source(samples),
        None => samples.fill(0.0),
    }
}
