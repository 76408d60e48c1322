//! `pose`.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sweetspot_game::tools::{PoseOptions, PoseStudio};
use sweetspot_sim::{Backhand, Hand, Stroke, Wing};

use crate::flags::{Shared, WindowFlags, run_mode, within};
use crate::output::Error;
use crate::players::roster_name;

#[derive(Args)]
pub struct Pose {
    /// `serve` is short for serve_flat
    #[arg(value_parser = stroke_names().map(|name| stroke_named(&name)))]
    stroke: Stroke,
    #[arg(long)]
    backhand: bool,
    #[arg(long)]
    left_handed: bool,
    /// Drive and lob with one hand on the backhand
    #[arg(long)]
    one_handed: bool,
    /// One of the roster, with their own hand, backhand and (for `toss`) ritual
    #[arg(long, value_name = "NAME", conflicts_with_all = ["body", "model", "left_handed", "one_handed"])]
    player: Option<String>,
    /// Make the sheet of the whole roster, at --phase; `ready` has them standing
    #[arg(long, requires = "sheet", conflicts_with_all = ["player", "body", "model", "left_handed", "one_handed"])]
    everyone: bool,
    /// One of the bodies in data/models/athletes
    #[arg(long, value_name = "NAME", conflicts_with = "model")]
    body: Option<String>,
    /// Hold the stroke still: 0 is its start, 0.25 the end of the backswing, 0.5 the contact, 1 its end
    #[arg(long, value_name = "T", value_parser = within(0.0..=1.0))]
    phase: Option<f32>,
    /// Write the whole stroke as a strip of eight frames, each of --size, and quit
    #[arg(long, value_name = "PNG", conflicts_with = "headless")]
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
        if self.sheet.is_some() && self.phase.is_some() && !self.everyone {
            return Err(Error::Usage(
                "--sheet cannot be used with --phase, except for --everyone".into(),
            ));
        }
        let tuning = || shared.played_tuning();
        let player = self
            .player
            .map(|name| roster_name(&name, &tuning()?))
            .transpose()?;
        let mut launch = self.window.launch(shared, false)?;
        if self.sheet.is_some() {
            launch.size =
                launch
                    .size
                    .or(Some(match self.everyone && self.stroke == Stroke::Ready {
                        true => PoseStudio::PLAYER_SIZE,
                        false => PoseStudio::FRAME_SIZE,
                    }));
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
        (options.player, options.everyone) = (player, self.everyone);
        if self.one_handed {
            options.backhand = Backhand::OneHanded;
        }
        run_mode(launch, PoseStudio::new(options), shared)
    }
}
