//! `pose`.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sweetspot_game::tools::{PoseOptions, PoseStudio};
use sweetspot_sim::{Hand, Stroke, Wing};

use crate::flags::{Shared, WindowFlags, run_mode, within};
use crate::output::Error;

#[derive(Args)]
pub struct Pose {
    /// `serve` is short for serve_flat
    #[arg(value_parser = stroke_names().map(|name| stroke_named(&name)))]
    stroke: Stroke,
    #[arg(long)]
    backhand: bool,
    #[arg(long)]
    left_handed: bool,
    /// One of the bodies in data/models/athletes
    #[arg(long, value_name = "NAME", conflicts_with = "model")]
    body: Option<String>,
    /// Hold the stroke still: 0 is its start, 0.25 the end of the backswing, 0.5 the contact, 1 its end
    #[arg(long, value_name = "T", value_parser = within(0.0..=1.0))]
    phase: Option<f32>,
    /// Write the whole stroke as a strip of eight frames, each of --size, and quit
    #[arg(long, value_name = "PNG", conflicts_with_all = ["phase", "headless"])]
    sheet: Option<PathBuf>,
    #[command(flatten)]
    window: WindowFlags,
}

fn stroke_names() -> PossibleValuesParser {
    PossibleValuesParser::new(Stroke::ALL.map(Stroke::name).into_iter().chain(["serve"]))
}

fn stroke_named(name: &str) -> Stroke {
    Stroke::ALL
        .into_iter()
        .find(|stroke| stroke.name() == name)
        .unwrap_or(Stroke::ServeFlat)
}

impl Pose {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        let mut launch = self.window.launch(shared, false)?;
        if self.sheet.is_some() {
            launch.size = launch.size.or(Some(PoseStudio::FRAME_SIZE));
            launch.quit_after = None;
        } else if launch.headless {
            // With nobody to close it, it would never end.
            launch.quit_after = launch.quit_after.or(Some(3.0));
        }
        let mut options = PoseOptions::default();
        options.stroke = self.stroke;
        options.wing = if self.backhand {
            Wing::Backhand
        } else {
            Wing::Forehand
        };
        options.hand = if self.left_handed {
            Hand::Left
        } else {
            Hand::Right
        };
        (options.body, options.phase, options.sheet) = (self.body, self.phase, self.sheet);
        run_mode(launch, PoseStudio::new(options), shared)
    }
}
