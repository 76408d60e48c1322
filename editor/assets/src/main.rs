//! Generators of Sweetspot's models, textures and sounds: one subcommand for each.
//!
//! Their outputs are committed under `data/` in standard formats, so an artist can replace any one.

#![allow(
    clippy::print_stdout,
    clippy::print_stderr,
    reason = "a generator is not shipped"
)]

mod athlete;
mod ball;
mod icon;
mod racket;
mod sounds;
mod trophy;
mod venue;

use clap::{Parser, Subcommand};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use sweetspot_models::{glb, mesh, noise};

#[derive(Parser)]
#[command(about)]
struct Arguments {
    /// The data folder to write into.
    #[arg(long, global = true, default_value = "data")]
    out: PathBuf,
    #[command(subcommand)]
    generator: Generator,
}

#[derive(Subcommand)]
enum Generator {
    /// The racket's frame and grip.
    Racket,
    /// The winner's cup.
    Trophy,
    /// The ball's felt, and the strings' weave.
    Ball,
    /// The athletes, and their gait and spectator clips.
    Athletes,
    /// The court, its furniture, every venue around it and their textures.
    Venue,
    /// Every sound but the umpire's voice.
    Sounds,
    /// The program's icon.
    Icon,
}

/// What a generator returns; the message names the file that could not be written.
type Outcome = Result<(), Box<dyn std::error::Error>>;

/// Writes one generated file, making its folder first.
fn save(path: &Path, bytes: &[u8]) -> Outcome {
    let failed = |error: std::io::Error| format!("{}: {error}", path.display());
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(failed)?;
    }
    std::fs::write(path, bytes).map_err(failed)?;
    println!("{} ({} kB)", path.display(), bytes.len().div_ceil(1000));
    Ok(())
}

fn main() -> ExitCode {
    let Arguments { out, generator } = Arguments::parse();
    let outcome = match generator {
        Generator::Racket => racket::write(&out),
        Generator::Trophy => trophy::write(&out),
        Generator::Ball => ball::write(&out),
        Generator::Athletes => athlete::write(&out),
        Generator::Venue => venue::write(&out),
        Generator::Sounds => sounds::write(&out),
        Generator::Icon => icon::write(&out),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
