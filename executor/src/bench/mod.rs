//! `bench`.

mod center;
mod frames;
mod singles;

use std::path::PathBuf;
use std::time::Instant;

use clap::Subcommand;
use serde_json::json;
use sweetspot_game::modes::MatchOptions;
use sweetspot_game::modes::online::{HostOptions, OnlineOptions, dedicated_offer};
use sweetspot_lab::Model;
use sweetspot_net::Venue;
use sweetspot_sim::batch::{Length, simulate};
use sweetspot_sim::{Setup, Tuning};

use crate::flags::{Shared, WindowFlags, within};
use crate::output::Error;
use crate::players::cpu_seat;

/// The best of several runs is the one least disturbed by whatever else the machine is doing.
const RUNS: usize = 5;

#[derive(Subcommand)]
pub enum Bench {
    /// How many times faster than real time one core plays a singles match
    Sim,
    /// Frame rate and memory in a singles match, from behind a player; on clay, without --venue
    Match(singles::BenchMatch),
    /// Frame times in the sport center, with a match on every court and a crowd
    Center(center::BenchCenter),
    /// The share of a core that a server needs for four screens on each court of the sport center
    Serve {
        /// Of play, on a virtual clock
        #[arg(long, value_name = "S", default_value_t = 30.0, value_parser = within(1.0..=3600.0))]
        seconds: f32,
    },
    /// What a finite-element contact costs one core, with and without SIMD
    Fem {
        /// Also write the mesh and the materials as JSON, for another solver to repeat
        #[arg(long, value_name = "FILE")]
        mesh: Option<PathBuf>,
    },
}

impl Bench {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        match self {
            Bench::Serve { seconds } => serve(seconds, shared),
            Bench::Sim => sim(shared),
            Bench::Center(bench) => bench.run(shared),
            Bench::Match(bench) => bench.run(shared),
            Bench::Fem { mesh } => {
                let model = Model::new(&Tuning::load(&shared.files()?)?)?;
                if let Some(path) = mesh {
                    model.export_bench(&path)?;
                }
                shared.print(&model.bench()?)
            }
        }
    }
}

fn sim(shared: &Shared) -> Result<(), Error> {
    let tuning = shared.tuning()?;
    let unplayable = |error: sweetspot_sim::SetupError| Error::Data(error.0);
    let setup = Setup::new(
        vec![cpu_seat("expert", &tuning); 2],
        "best3",
        "hard",
        shared.seed(),
        &tuning,
    )
    .map_err(unplayable)?;
    let (mut wall_seconds, mut game_seconds) = (f64::MAX, 0.0);
    for _ in 0..RUNS {
        let start = Instant::now();
        game_seconds = simulate(&setup, Length::Matches(1), &tuning, |_, _| {})
            .map_err(unplayable)?
            .game_seconds;
        wall_seconds = wall_seconds.min(start.elapsed().as_secs_f64());
    }
    shared.print(&json!({ "times_real_time": game_seconds / wall_seconds, "game_seconds": game_seconds, "wall_seconds": wall_seconds }))
}

fn serve(seconds: f32, shared: &Shared) -> Result<(), Error> {
    let mut options = HostOptions::default();
    (options.center, options.cpus_take_courts) = (true, false);
    let launch = WindowFlags::default().launch(shared, false)?;
    let offer = dedicated_offer(
        launch,
        &OnlineOptions::new(MatchOptions::for_people(0)),
        &options,
    )?;
    let Venue::Center(grounds) = offer.venue else {
        return Err(Error::Data("the scene is no sport center".into()));
    };
    shared.print(&sweetspot_net::lab::load(
        grounds,
        seconds,
        &shared.tuning()?,
    )?)
}
