//! `tour`.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use clap::Args;
use serde::Serialize;
use sweetspot_game::venues;
use sweetspot_sim::log::EventLog;
use sweetspot_sim::review::Ratio;
use sweetspot_sim::{SetupError, console};
use sweetspot_tour::summary::{Specialists, Summary};
use sweetspot_tour::{Batch, Job, Played, Rules};

use crate::flags::{Shared, require_known};
use crate::output::{self, Error};

#[derive(Args)]
pub struct Tour {
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1000))]
    seasons: u32,
    /// What everyone plays at: easy, normal, hard or expert
    #[arg(long, default_value = "normal")]
    level: String,
    /// For every match [default: a career's]
    #[arg(long)]
    format: Option<String>,
}

#[derive(Serialize)]
struct Report {
    seasons: u32,
    matches: u32,
    points: u32,
    champions: Vec<String>,
    events: Vec<String>,
    leaders: Vec<String>,
    upsets_close: Option<f32>,
    upsets_far: Option<f32>,
    close_matches: u32,
    far_matches: u32,
    specialists: BTreeMap<String, Specialists>,
    wall_seconds: f64,
}

impl From<SetupError> for Error {
    fn from(cause: SetupError) -> Self {
        Error::Data(cause.0)
    }
}

/// One after the other, so that each match's lines stay together.
fn play_logged(jobs: Vec<Job>, log: &mut EventLog, rules: &Rules) -> Result<Vec<Played>, Error> {
    let play = |job: Job| {
        let mut logged = Ok(());
        let played = job.play(&rules.tuning, |game, events| {
            if logged.is_ok() {
                logged = log.write(0, game, events);
            }
        });
        logged?;
        Ok(played?)
    };
    jobs.into_iter().map(play).collect()
}

impl Tour {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        let files = shared.files()?;
        let rules = venues::tour_rules(&files, Arc::new(shared.tuning()?))?;
        console::say(rules.warnings(&files));
        let formats = &rules.tuning.formats.formats;
        require_known(&rules.tuning.cpu.levels, "level", Some(&self.level))?;
        require_known(formats, "format", self.format.as_deref())?;
        let format =
            formats.get_or_first(self.format.as_ref().unwrap_or(&rules.table.career.format));
        let mut log = shared.log.as_deref().map(EventLog::create).transpose()?;

        let a_week: u32 = rules.table.tiers.iter().map(|tier| tier.draw - 1).sum();
        let most =
            u64::from(self.seasons) * (u64::from(a_week) * rules.table.weeks.len() as u64 + 15);
        let (bar, start) = (output::progress(most, "matches"), Instant::now());
        let play = |jobs: Vec<Job>| {
            bar.inc(jobs.len() as u64);
            match &mut log {
                Some(log) => play_logged(jobs, log, &rules),
                None => Ok(Batch::start(jobs, &rules.tuning).collect::<Result<_, _>>()?),
            }
        };
        let mut tour = sweetspot_tour::Tour::new(shared.seed(), None, &rules);
        let summary =
            Summary::of_seasons(&mut tour, self.seasons, (&self.level, format), &rules, play);
        bar.finish_and_clear();
        let summary = summary?;
        let [close, far]: [Ratio; 2] = [summary.upsets_close, summary.upsets_far];
        let honours = summary.honours.into_iter();
        let (champions, events) = honours.map(|it| (it.champion, it.event)).unzip();
        shared.print(&Report {
            seasons: self.seasons,
            matches: summary.matches,
            points: summary.points,
            champions,
            events,
            leaders: summary.leaders,
            upsets_close: close.share(),
            upsets_far: far.share(),
            close_matches: close.of,
            far_matches: far.of,
            specialists: summary.specialists,
            wall_seconds: start.elapsed().as_secs_f64(),
        })
    }
}
