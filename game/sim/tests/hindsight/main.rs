//! Saved matches, statistics, the coach, the ball machine and the lesson.

#![allow(clippy::print_stdout, reason = "tests print what they measure")]

mod coach;
mod files;
mod playback;
mod practice;
mod pupil;

use sweetspot_sim::{Seat, Setup, Tuning};

fn shipped() -> Tuning {
    Tuning::shipped().unwrap()
}

fn cpu_match(level: &str, players: usize, format: &str, seed: u64, tuning: &Tuning) -> Setup {
    Setup::new(
        vec![Seat::cpu(level, "allcourt"); players],
        format,
        "clay",
        seed,
        tuning,
    )
    .unwrap()
}
