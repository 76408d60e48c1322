//! `lab body`.

use std::path::PathBuf;

use clap::Args;
use sweetspot_body::{Figure, Moves, bodies, body_file, lab};
use sweetspot_sim::Seat;

use crate::flags::Shared;
use crate::output::Error;

#[derive(Args)]
pub struct Body {
    /// A glTF humanoid to measure, instead of the first built-in body
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// One of the roster to measure, at their height and with their backhand and ritual
    #[arg(long, value_name = "NAME", conflicts_with = "model")]
    player: Option<String>,
    /// A glTF file whose clips stand in for the game's own
    #[arg(long, value_name = "FILE")]
    clips: Option<PathBuf>,
    /// Points to play after the drills
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(0..=10_000))]
    points: u32,
}

impl Body {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        let files = shared.files()?;
        let model = self
            .model
            .or_else(|| Some(body_file(&files, bodies(&files).first()?)));
        let model = model.ok_or(Error::Data(
            "there are no bodies in data/models/athletes".into(),
        ))?;
        let (tuning, mut seat) = (shared.tuning()?, Seat::person(""));
        if let Some(name) = &self.player {
            seat = seat
                .as_pro(name, &tuning)
                .map_err(|error| Error::Usage(error.0))?;
        }
        let figure = match &seat.looks {
            Some(looks) => Figure::of_looks(looks, seat.talent.height)?,
            None => Figure::load(&model)?,
        };
        let moves = Moves::load(&files, self.clips.as_deref())?;
        let report = lab::measure_player(
            &figure,
            &seat,
            &moves.into(),
            &tuning,
            self.points,
            shared.seed(),
        );
        shared.print(&report.map_err(|error| Error::Data(error.to_string()))?)
    }
}
