//! `lab flight` and `lab bounce`.

use std::path::PathBuf;

use clap::Args;
use sweetspot_lab::Figure;
use sweetspot_sim::court::{HALF_LENGTH, NET_CENTRE_HEIGHT};
use sweetspot_sim::flight::{ALTITUDES, Air};
use sweetspot_sim::lab;

use crate::flags::{Shared, within};
use crate::output::Error;
use crate::plot;

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Flight {
    /// In m/s
    #[arg(long, value_name = "V", value_parser = within(0.0..=100.0))]
    speed: f32,
    /// Above level
    #[arg(long, value_name = "DEG", value_parser = within(-90.0..=90.0))]
    angle: f32,
    /// Of the ball's centre, in metres
    #[arg(long, value_name = "H", value_parser = within(0.0..=100.0))]
    height: f32,
    /// Topspin is positive
    #[arg(long, value_name = "RPM", default_value = "0", value_parser = within(-10_000.0..=10_000.0))]
    spin: f32,
    /// Metres above the sea
    #[arg(long, value_name = "M", default_value = "0", value_parser = within(ALTITUDES))]
    altitude: f32,
    /// Draw the flight to an SVG or PNG file
    #[arg(long, value_name = "FILE", value_parser = plot::file)]
    plot: Option<PathBuf>,
}

impl Flight {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        let air = Air::new(&shared.tuning()?.ball, Default::default()).at_altitude(self.altitude);
        let report = lab::flight_through(air, self.speed, self.angle, self.height, self.spin);
        if let Some(path) = &self.plot {
            // Apart, because a line that doubles back on itself vanishes from a PNG.
            let court = vec![(0.0, 0.0), (2.0 * HALF_LENGTH, 0.0)];
            let net = vec![(HALF_LENGTH, 0.0), (HALF_LENGTH, NET_CENTRE_HEIGHT)];
            let figure = Figure::of_lines(
                format!("{} m/s at {}°, {} rpm", self.speed, self.angle, self.spin),
                ["Distance from the baseline, m", "Height, m"],
                vec![
                    ("ball", report.path.clone()),
                    ("court", court),
                    ("net", net),
                ],
            );
            figure.save(path)?;
        }
        shared.print(&report)
    }
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct Bounce {
    /// hard, clay or grass
    #[arg(long, value_name = "S")]
    surface: String,
    /// In m/s
    #[arg(long, value_name = "V", value_parser = within(0.1..=100.0))]
    speed: f32,
    /// To the ground; 90 is straight down
    #[arg(long, value_name = "DEG", value_parser = within(0.1..=90.0))]
    angle: f32,
    /// Topspin is positive
    #[arg(long, value_name = "RPM", default_value = "0", value_parser = within(-10_000.0..=10_000.0))]
    spin: f32,
    /// Draw the bounce to an SVG or PNG file
    #[arg(long, value_name = "FILE", value_parser = plot::file)]
    plot: Option<PathBuf>,
}

impl Bounce {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        let tuning = shared.tuning()?;
        let surface = tuning
            .surfaces
            .find("surface", &self.surface)
            .map_err(Error::Usage)?;
        let report = lab::bounce(surface, self.speed, self.angle, self.spin, &tuning);
        if let Some(path) = &self.plot {
            let after = lab::flight(report.speed, report.angle, 0.0, report.spin_rpm, &tuning);
            let (sin, cos) = self.angle.to_radians().sin_cos();
            let (radius, run_up) = (tuning.ball.radius(), after.apex / sin.max(0.2));
            let figure = Figure::of_lines(
                format!(
                    "{} m/s at {}°, {} rpm, on {}",
                    self.speed, self.angle, self.spin, self.surface
                ),
                ["Distance from the bounce, m", "Height, m"],
                vec![
                    ("after", after.path),
                    (
                        "direction before",
                        vec![(-run_up * cos, radius + run_up * sin), (0.0, radius)],
                    ),
                ],
            );
            figure.save(path)?;
        }
        shared.print(&report)
    }
}
