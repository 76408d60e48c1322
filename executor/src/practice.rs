//! `practice` and `replay`.

use std::path::PathBuf;

use clap::Args;
use sweetspot_game::modes::{self, Exercise, Viewer};
use sweetspot_sim::record::Recording;

use crate::flags::{Shared, WindowFlags, require_known, require_offered, run_mode};
use crate::output::Error;

#[derive(Args)]
pub struct Practice {
    /// Go straight into the lesson
    #[arg(long)]
    lesson: bool,
    /// Go straight to the ball machine: forehands, backhands, side_to_side, volleys, serves or another drill in practice.ron
    #[arg(long, value_name = "NAME", conflicts_with = "lesson")]
    drill: Option<String>,
    /// hard, clay or grass, if the venue has it [default: the court's own]
    #[arg(long)]
    surface: Option<String>,
    #[command(flatten)]
    window: WindowFlags,
}

impl Practice {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        let tuning = shared.played_tuning()?;
        require_known(&tuning.practice.drills, "drill", self.drill.as_deref())?;
        require_known(&tuning.surfaces, "surface", self.surface.as_deref())?;
        let first = self
            .drill
            .map(Exercise::Drill)
            .or(self.lesson.then_some(Exercise::Lesson));
        let launch = self.window.launch(shared, true)?;
        require_offered(&launch, self.surface.as_deref(), &shared.played_files()?)?;
        run_mode(launch, modes::Practice::new(first, self.surface), shared)
    }
}

#[derive(Args)]
pub struct Replay {
    /// A match saved from the results screen or by `sim --record`
    file: PathBuf,
    #[command(flatten)]
    window: WindowFlags,
}

impl Replay {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        let recording = Recording::open(&self.file).map_err(Error::Data)?;
        run_mode(
            self.window.launch(shared, false)?,
            Viewer::new(recording),
            shared,
        )
    }
}
