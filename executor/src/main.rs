//! The `sweetspot` command. It parses and prints; the work is done by the crates that own it.

// A double click opens no console.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod bench;
mod built_in;
mod career;
mod center;
mod check;
mod closeup;
mod flags;
mod guard;
mod lab;
mod list;
mod online;
mod output;
mod party;
mod play;
mod players;
mod plot;
mod pose;
mod practice;
mod report;
mod sim;
mod tour;
mod trouble;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use sweetspot_sim::text::shown;

use flags::{Shared, WindowFlags};
use output::Error;
use trouble::Trouble;

/// Tennis with a finite-element ball and strings. With no command, it opens the main menu.
#[derive(Parser)]
#[command(name = "sweetspot", version, allow_negative_numbers = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: WindowFlags,
    #[command(flatten)]
    shared: Shared,
}

#[derive(Subcommand)]
enum Command {
    /// Go straight into a match
    Play(play::Play),
    /// Play a knockout or a round robin, with up to four people
    Tournament(career::Tournament),
    /// Begin a career, or go on with one
    Career(career::Career),
    /// Walk round the sport center, and meet people or CPUs at its gates
    Center(center::CenterCommand),
    /// Take the lesson, or hit with the ball machine
    Practice(practice::Practice),
    /// Play party games for scores and medals
    Party(party::Party),
    /// Watch a saved match
    Replay(practice::Replay),
    /// Show one athlete close up, playing one stroke
    Pose(pose::Pose),
    /// Watch the ball and strings deform: a CPU match that all but stops at each contact
    Closeup(closeup::Closeup),
    /// Host a game that others can join, and play in it
    Host(online::Host),
    /// Join someone's game
    Join(online::Join),
    /// Host a game without a window or players of its own
    Serve(online::Serve),
    /// List the games that are hosted on this network
    Games,
    /// Play CPU matches without a window, and sum them up
    Sim(sim::Sim),
    /// Play seasons of the career's world with no person and no window, and sum them up
    Tour(tour::Tour),
    /// Play the same points with changed and unchanged tables, and draw the difference
    Report(report::Balance),
    /// Name what there is to choose from
    List(list::List),
    /// Look for mistakes in tables, scenes and mod folders
    Check(check::Check),
    /// Try one part of the game by itself
    #[command(subcommand)]
    Lab(lab::Lab),
    /// Measure speed
    #[command(subcommand)]
    Bench(bench::Bench),
}

fn run(matches: &ArgMatches) -> Result<(), Error> {
    let mut cli = Cli::from_arg_matches(matches).unwrap_or_else(|error| error.exit());
    cli.shared.data = flags::mods_named(Cli::command());
    let shared = &cli.shared;
    if cli.command.is_some() && cli.window != WindowFlags::default() {
        return Err(Error::Usage(
            "a window's flags go after the command, as in `sweetspot play --headless`".into(),
        ));
    }
    let mods = match has_window(matches).map(|_| shared.played_files()) {
        Some(Ok(files)) if files.mod_folders().len() > shared.data.len() => {
            files.mod_folders().into()
        }
        _ => shared.data.clone(),
    };
    guard::check(matches, shared, &mods)?;
    if !matches!(cli.command, Some(Command::Check(_))) {
        shared.warn_of_unread_tables(&mods);
    }
    match cli.command {
        None => play::lobby(&cli.window, shared),
        Some(Command::Play(command)) => command.run(shared),
        Some(Command::Tournament(command)) => command.run(shared),
        Some(Command::Career(command)) => command.run(shared),
        Some(Command::Practice(command)) => command.run(shared),
        Some(Command::Party(command)) => command.run(shared),
        Some(Command::Replay(command)) => command.run(shared),
        Some(Command::Pose(command)) => command.run(shared),
        Some(Command::Closeup(command)) => command.run(shared),
        Some(Command::Host(command)) => command.run(shared),
        Some(Command::Join(command)) => command.run(shared),
        Some(Command::Serve(command)) => command.run(shared),
        Some(Command::Games) => online::games(shared),
        Some(Command::Center(command)) => command.run(shared),
        Some(Command::Sim(command)) => command.run(shared),
        Some(Command::Tour(command)) => command.run(shared),
        Some(Command::Report(command)) => command.run(shared),
        Some(Command::List(command)) => command.run(shared),
        Some(Command::Check(command)) => command.run(shared),
        Some(Command::Lab(command)) => command.run(shared),
        Some(Command::Bench(command)) => command.run(shared),
    }
}

/// The flags of the innermost command.
fn innermost(matches: &ArgMatches) -> &ArgMatches {
    std::iter::successors(Some(matches), |outer| Some(outer.subcommand()?.1))
        .last()
        .unwrap_or(matches)
}

/// Whether a command will open a window. `None` for one that never does, and so reads no settings.
fn has_window(matches: &ArgMatches) -> Option<bool> {
    let headless = innermost(matches).try_get_one::<bool>("headless").ok()??;
    Some(!headless)
}

fn parse(has_terminal: bool) -> ArgMatches {
    Cli::command().try_get_matches().unwrap_or_else(|error| {
        // The message quotes the argument at fault, which may hold an escape code.
        let words = std::env::args_os().map(|word| shown(&word.to_string_lossy()));
        let harmless = Cli::command().try_get_matches_from(words).err();
        let error = harmless.unwrap_or(error);
        if !has_terminal {
            trouble::show_dialog(&error.to_string());
        }
        error.exit()
    })
}

fn main() -> ExitCode {
    sweetspot_game::scene::add_plugin::<sweetspot_custom::Custom>();
    let has_terminal = trouble::find_terminal();
    let matches = parse(has_terminal);
    let outcome = if has_window(&matches) == Some(true) {
        let config = innermost(&matches).get_one::<PathBuf>("config");
        let show = if has_terminal {
            |_: &str| {}
        } else {
            trouble::show_dialog
        };
        Trouble::watch(config.map(PathBuf::as_path)).guard(|| run(&matches), show)
    } else {
        run(&matches)
    };
    outcome.map_or_else(Error::report, |()| ExitCode::SUCCESS)
}
