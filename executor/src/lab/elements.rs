//! The `lab` commands that run the finite-element model.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use serde::Serialize;
use sweetspot_fem::Ground;
use sweetspot_lab::{
    Calibration, DROP_HEIGHT, Figure, Model, calibrate, calibration_impacts, ground, racket_test,
    save_fit,
};
use sweetspot_sim::racket::Stringing;
use sweetspot_sim::{Tuning, console};

use crate::flags::{Shared, within};
use crate::output::{self, Error};
use crate::plot;

/// A fit that is further than this from the model is stored, but with a warning.
const GOOD_FIT: f32 = 0.03;

#[derive(Subcommand)]
pub enum Elements {
    /// Drop the finite-element ball on a rigid plate, with air drag both ways
    Drop {
        /// Of the ball's underside, in metres
        #[arg(long, value_name = "H", default_value_t = DROP_HEIGHT, value_parser = within(0.01..=100.0), allow_negative_numbers = true)]
        height: f32,
        #[command(flatten)]
        plot: Plot,
    },
    /// Squeeze the finite-element ball between plates, as the ITF does
    Squeeze {
        #[command(flatten)]
        plot: Plot,
    },
    /// Throw the finite-element ball at a surface
    #[command(allow_negative_numbers = true)]
    Impact {
        /// In m/s
        #[arg(long, value_name = "V", value_parser = within(0.5..=100.0))]
        speed: f32,
        /// To the ground; 90 is straight down
        #[arg(long, value_name = "DEG", default_value = "90", value_parser = within(2.0..=90.0))]
        angle: f32,
        /// Topspin is positive
        #[arg(long, value_name = "RPM", default_value = "0", value_parser = within(-10_000.0..=10_000.0))]
        spin: f32,
        /// hard, clay or grass [default: a rigid plate]
        #[arg(long, value_name = "S")]
        surface: Option<String>,
        #[command(flatten)]
        plot: Plot,
    },
    /// Fire the finite-element ball at a clamped racket's strings
    #[command(allow_negative_numbers = true)]
    Strings {
        /// In m/s
        #[arg(long, value_name = "V", value_parser = within(0.5..=100.0))]
        speed: f32,
        /// From the centre toward the tip, in metres
        #[arg(long, value_name = "M", default_value = "0", value_parser = within(-1.0..=1.0))]
        offset: f32,
        #[command(flatten)]
        plot: Plot,
    },
    /// Fit a racket's law to the finite elements, and say what it makes of a standard swing
    Racket {
        /// `sweetspot list rackets` names them
        #[arg(long, value_name = "NAME", default_value = "standard")]
        racket: String,
        /// Another frame of rackets.ron for it
        #[arg(long, value_name = "NAME")]
        frame: Option<String>,
        /// Another string of rackets.ron for it
        #[arg(long, value_name = "NAME")]
        string: Option<String>,
        /// Another tension for it, in newtons
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        tension: Option<f32>,
    },
    /// Fit the flight's contact laws to the finite elements, and store them in tuning/contact.ron
    /// (the mod's, with --data)
    Calibrate {
        /// Fit and report, but store nothing
        #[arg(long)]
        dry_run: bool,
        #[command(flatten)]
        plot: Plot,
    },
}

#[derive(Args)]
pub struct Plot {
    /// Draw the result to an SVG or PNG file
    #[arg(long, value_name = "FILE", value_parser = plot::file)]
    plot: Option<PathBuf>,
}

impl Plot {
    fn report(
        &self,
        (report, figure): (impl Serialize, Figure),
        shared: &Shared,
    ) -> Result<(), Error> {
        if let Some(path) = &self.plot {
            figure.save(path)?;
        }
        shared.print(&report)
    }
}

#[derive(Serialize)]
struct Stored {
    #[serde(flatten)]
    calibration: Calibration,
    file: Option<String>,
}

impl Elements {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        let files = shared.files()?;
        let tuning = Tuning::load(&files)?;
        let model = Model::new(&tuning)?;
        match self {
            Self::Drop { height, plot } => plot.report(model.drop_test(height)?, shared),
            Self::Squeeze { plot } => plot.report(model.squeeze_test()?, shared),
            Self::Impact {
                speed,
                angle,
                spin,
                surface,
                plot,
            } => {
                let surface = surface.map(|name| tuning.surfaces.find("surface", &name));
                let ground = surface
                    .transpose()
                    .map_err(Error::Usage)?
                    .map_or(Ground::PLATE, ground);
                plot.report(model.impact_test(speed, angle, spin, ground)?, shared)
            }
            Self::Strings {
                speed,
                offset,
                plot,
            } => {
                let most = tuning.racket.frame.head[1] / 2.0 - tuning.ball.radius();
                if offset.abs() > most {
                    let cause = format!(
                        "--offset {offset} would hit the frame; it must be from -{most:.4} to {most:.4}"
                    );
                    return Err(Error::Usage(cause));
                }
                plot.report(model.strings_test(speed, offset)?, shared)
            }
            Self::Racket {
                racket,
                frame,
                string,
                tension,
            } => {
                let mut stringing = Stringing::named(&racket, &tuning).map_err(Error::Usage)?;
                stringing.frame = frame.unwrap_or(stringing.frame);
                stringing.string = string.unwrap_or(stringing.string);
                stringing.tension = tension.unwrap_or(stringing.tension);
                stringing.check(&tuning).map_err(Error::Usage)?;
                shared.print(&racket_test(&stringing, shared.seed(), &tuning)?)
            }
            Self::Calibrate { dry_run, plot } => {
                let calibration = fit(&tuning)?;
                let file = (!dry_run)
                    .then(|| save_fit(&calibration.table, &files))
                    .transpose()?;
                let (figure, file) = (
                    calibration.figure(),
                    file.map(|path| path.display().to_string()),
                );
                plot.report((Stored { calibration, file }, figure), shared)
            }
        }
    }
}

fn fit(tuning: &Tuning) -> Result<Calibration, Error> {
    let bar = output::progress(calibration_impacts(tuning) as u64, "impacts");
    let calibration = calibrate(tuning, &|_| {
        bar.inc(1);
        true
    });
    bar.finish_and_clear();
    let calibration = calibration?;
    for law in calibration
        .laws
        .iter()
        .filter(|law| law.worst_error > GOOD_FIT)
    {
        let (name, percent) = (&law.law, law.worst_error * 100.0);
        console::say(format_args!(
            "the law for {name} is up to {percent:.1}% from the model, which is far from a tennis ball's"
        ));
    }
    Ok(calibration)
}
