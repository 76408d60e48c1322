//! `sim`.

use std::path::PathBuf;
use std::time::Instant;

use clap::Args;
use serde::Serialize;
use sweetspot_game::{replay, venues};
use sweetspot_sim::batch::{Length, Summary, simulate};
use sweetspot_sim::log::EventLog;
use sweetspot_sim::record::Recording;
use sweetspot_sim::{Event, Setup};

use crate::flags::Shared;
use crate::output::{self, Error};
use crate::players::SideFlags;

#[derive(Args)]
pub struct Sim {
    /// Play this many matches [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    matches: Option<u32>,
    /// Play this many points, over as many matches as that takes
    #[arg(long, value_name = "N", conflicts_with = "matches", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    points: Option<u32>,
    /// The side that serves first
    #[arg(long, value_name = "LEVEL[:STYLE]", default_value = "normal")]
    a: String,
    /// The other side
    #[arg(long, value_name = "LEVEL[:STYLE]", default_value = "normal")]
    b: String,
    #[command(flatten)]
    players: SideFlags,
    #[arg(long)]
    doubles: bool,
    /// quick, short, set, short3, best3, best5, fast4_set or fast4
    #[arg(long, default_value = "set")]
    format: String,
    /// hard, clay or grass [default: hard, or the venue's own]
    #[arg(long)]
    surface: Option<String>,
    /// Play with the surface, the wind and the altitude of this venue's first court
    #[arg(long, value_name = "NAME")]
    venue: Option<String>,
    /// Save the first match, to watch with `sweetspot replay`
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    summary: Summary,
    wall_seconds: f64,
}

impl Sim {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        let tuning = shared.tuning()?;
        let sides = self.players.seats([&self.a, &self.b], &tuning)?;
        let seats = sides
            .iter()
            .cycle()
            .take(if self.doubles { 4 } else { 2 })
            .cloned()
            .collect();
        let files = shared.files()?;
        let venue = self.venue.as_ref().map(|name| venues::find(&files, name));
        let venue = venue.transpose()?;
        let own = venue.as_ref().map_or("hard", |venue| venue.surface(None));
        let surface = self.surface.as_deref().unwrap_or(own);
        let mut setup = Setup::new(seats, &self.format, surface, shared.seed(), &tuning)
            .map_err(|error| Error::Usage(error.0))?;
        if let Some(venue) = &venue {
            (venue.require_surface(surface, None, &tuning)).map_err(Error::Usage)?;
            venue.furnish(&mut setup, &files, &tuning)?;
        }
        if let Some(path) = &self.record {
            let most_points = self.points.map_or(usize::MAX, |points| points as usize);
            let recording = Recording::of_cpu_match(&setup, most_points, &tuning)
                .map_err(|error| Error::Usage(error.0))?;
            replay::save(path, &recording).map_err(Error::Data)?;
        }
        let matches = self.matches.unwrap_or(1);
        let (length, bar) = match self.points {
            Some(points) => (
                Length::Points(points),
                output::progress(points.into(), "points"),
            ),
            None => (
                Length::Matches(matches),
                output::progress(matches.into(), "matches"),
            ),
        };
        let is_progress = |event: &&Event| match length {
            Length::Points(_) => matches!(event, Event::Point { .. }),
            Length::Matches(_) => matches!(event, Event::MatchOver { .. }),
        };

        let mut log = shared.log.as_deref().map(EventLog::create).transpose()?;
        let mut logged = Ok(());
        let start = Instant::now();
        let played = simulate(&setup, length, &tuning, |game, events| {
            if let (Some(log), Ok(())) = (&mut log, &logged) {
                logged = log.write(0, game, events);
            }
            events.iter().filter(is_progress).for_each(|_| bar.inc(1));
        });
        bar.finish_and_clear();
        logged?;
        let summary = played.map_err(|error| Error::Usage(error.0))?;
        shared.print(&Report {
            summary,
            wall_seconds: start.elapsed().as_secs_f64(),
        })
    }
}
