//! Plays the shipped tables for thousands of points, and holds the results to real tennis.
//! `--nocapture` shows every figure.

#![allow(clippy::print_stdout, reason = "tests print what they measure")]

mod conduct;
mod doubles;
mod levels;
mod play;
mod statistics;
mod styles;
mod tricks;

fn shipped() -> sweetspot_sim::Tuning {
    sweetspot_sim::Tuning::shipped().unwrap()
}
