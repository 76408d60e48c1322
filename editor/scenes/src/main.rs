//! Writes the first version of each scene, and photographs scenes as the game draws them.
//!
//! Once a scene exists it belongs to the editor, and no build step runs this.

#![allow(
    clippy::print_stdout,
    clippy::print_stderr,
    reason = "a generator is not shipped"
)]

mod arena;
mod ball_kids;
mod center;
mod club;
mod court;
mod courtside;
mod fittings;
mod hall;
mod lawn;
mod orchard;
mod photo;
mod portraits;
mod show_court;
mod stadium;
mod workshop;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use fyrox::core::log::Log;
use sweetspot_sim::Files;

use workshop::{Outcome, Workshop};

#[derive(Parser)]
#[command(about)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Writes the scenes that are missing, and a .meta file for each resource that has none.
    Seed,
    /// Draws a scene without playing it, and saves the picture.
    Photo(photo::Shoot),
    /// Takes the picture of each venue that the menus show, and the docs' sheet of them.
    Portraits,
}

fn seed(files: &Files) -> Outcome {
    let workshop = Workshop::new(files, Default::default())?;
    workshop.seed(court::PATH, court::build)?;
    workshop.seed(ball_kids::PATH, ball_kids::build)?;
    workshop.seed(club::PATH, club::build)?;
    workshop.seed(courtside::PATH, courtside::build)?;
    workshop.seed(center::PATH, center::build)?;
    workshop.seed(orchard::PATH, orchard::build)?;
    workshop.seed(show_court::PATH, show_court::build)?;
    workshop.seed(stadium::PATH, stadium::build)?;
    workshop.seed(arena::PATH, arena::build)?;
    workshop.seed(lawn::PATH, lawn::build)?;
    workshop.seed(hall::PATH, hall::build)?;
    workshop.write_missing_metas()
}

fn run(command: Command) -> Outcome {
    let files = Files::find()?;
    sweetspot_game::scene::add_plugin::<sweetspot_custom::Custom>();
    match command {
        Command::Seed => seed(&files),
        Command::Photo(shoot) => shoot.take(files),
        Command::Portraits => portraits::take_all(&files),
    }
}

fn main() -> ExitCode {
    Log::set_log_info(false);
    match run(Arguments::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
