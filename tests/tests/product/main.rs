//! The whole product, as its users meet it. It is one test program, because each must link the engine.

#![allow(clippy::print_stdout, reason = "tests print what they measure")]

mod assists;
mod athletes;
mod cameras;
mod center;
mod ceremonies;
mod commands;
mod couch;
mod cues;
mod difficulty;
mod editing;
mod elements;
mod hints;
mod hitting;
mod installed;
// The CPU's own tests use the rest of it.
mod gates;
#[allow(dead_code)]
#[path = "../../../game/sim/tests/opponents/judge.rs"]
mod judge;
mod languages;
mod layers;
mod life;
mod lighting;
mod menus;
mod mod_menu;
mod modes;
mod mods;
mod moving_about;
mod mutations;
#[cfg(target_os = "linux")]
mod networks;
mod online;
mod outputs;
#[cfg(target_os = "linux")]
mod pads;
mod party;
mod person;
mod placed_cameras;
mod players;
mod rackets;
mod reloading;
mod replays;
mod report;
mod rooms;
mod scene_warnings;
mod scenes;
mod scripts;
mod settings;
#[cfg(target_os = "linux")]
mod sound;
mod stacked_mods;
mod tables;
mod tour;
mod venues;
#[cfg(target_os = "linux")]
mod wayland;
mod welcome;
mod window;
#[cfg(target_os = "linux")]
mod wine;
