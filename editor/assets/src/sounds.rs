//! Every sound but the umpire's voice, synthesised from ringing modes and filtered noise.
//!
//! Each peaks at the same level and starts at its first sample; the game sets the balance.

mod chimes;
mod crowd;
mod impacts;
mod menus;
mod places;
mod synth;

use crate::{Outcome, save};
use std::path::Path;

/// Writes `sounds/*.wav`.
pub fn write(data: &Path) -> Outcome {
    let sounds = [
        impacts::all(),
        crowd::all(),
        places::all(),
        chimes::all(),
        menus::all(),
    ];
    for (name, sound) in sounds.into_iter().flatten() {
        save(&data.join(format!("sounds/{name}.wav")), &sound.wav()?)?;
    }
    Ok(())
}
