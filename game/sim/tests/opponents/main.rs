//! Plays the shipped tables for thousands of points, and holds the results to real tennis.
//! `scripts/test` plays the short runs, and `scripts/balance` the long ones.

#![allow(clippy::print_stdout, reason = "tests print what they measure")]

mod conduct;
mod doubles;
mod judge;
mod judging;
mod levels;
mod pauses;
mod people;
mod person;
mod play;
mod rackets;
mod real_tennis;
mod roster;
mod stamina;
mod statistics;
mod styles;
mod tricks;

fn shipped() -> sweetspot_sim::Tuning {
    sweetspot_sim::Tuning::shipped().unwrap()
}
