//! `report`.

use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;
use serde::Serialize;
use sweetspot_report::{Figure, Report, Tables, Trial};
use sweetspot_sim::storage::write_atomically;
use sweetspot_sim::table::Problem;
use sweetspot_sim::{Control, Files, Tuning, console};

use crate::flags::Shared;
use crate::flags::with_mods;
use crate::output::{self, Error};
use crate::players::SideFlags;

#[derive(Args)]
pub struct Balance {
    /// The page to write
    #[arg(long, value_name = "FILE.html", value_parser = page)]
    out: PathBuf,
    /// A mod folder with the tables from before the change [default: the built-in ones]
    #[arg(long, value_name = "DIR")]
    against: Option<PathBuf>,
    /// Points to play with each set of tables
    #[arg(long, value_name = "N", default_value_t = 2000, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    points: u32,
    /// One side; without a style, it takes each in turn
    #[arg(long, value_name = "LEVEL[:STYLE]", default_value = "normal")]
    a: String,
    /// The other side
    #[arg(long, value_name = "LEVEL[:STYLE]", default_value = "normal")]
    b: String,
    #[command(flatten)]
    players: SideFlags,
    /// Play on this surface only [default: each in turn]
    #[arg(long)]
    surface: Option<String>,
    #[arg(long)]
    doubles: bool,
}

#[derive(Serialize)]
struct Written<'a> {
    file: String,
    #[serde(flatten)]
    report: &'a Report,
    wall_seconds: f64,
}

/// A slip of the shell's completion must not write a page over a table.
fn page(text: &str) -> Result<PathBuf, String> {
    let extension = Path::new(text)
        .extension()
        .unwrap_or_default()
        .to_ascii_lowercase();
    match extension == "html" || extension == "htm" {
        true => Ok(text.into()),
        false => Err("the file must end in .html".into()),
    }
}

impl Balance {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        let start = Instant::now();
        let built_in = Files::at(shared.files()?.root());
        shared.warn_of_unread_tables(self.against.as_slice());
        let mut tables = [
            load(&built_in, self.against.as_slice())?,
            load(&built_in, &shared.data)?,
        ];
        let refitted: Vec<_> = tables.iter_mut().map(refit).collect::<Result<_, _>>()?;
        let mut trial = Trial::default();
        (trial.points, trial.seed, trial.doubles) = (self.points, shared.seed(), self.doubles);
        (trial.sides, trial.surface) = ([self.a, self.b], self.surface);
        if self.players.is_any_given() {
            let sides = trial.sides.each_ref().map(String::as_str);
            let after = self.players.seats(sides, &tables[1].tuning)?;
            // A player or a racket that the change adds plays in both.
            let before = (self.players.seats(sides, &tables[0].tuning)).unwrap_or(after.clone());
            for (side, seat) in trial.sides.iter_mut().zip(&after) {
                if let (Control::Cpu { level, style }, false) =
                    (&seat.control, seat.player.is_empty())
                {
                    *side = format!("{level}:{style}");
                }
            }
            trial.players = Some([before, after]);
        }

        let bar = output::progress(2 * u64::from(self.points), "points");
        let report = Report::play(tables, trial, &|points| bar.inc(points.into()));
        bar.finish_and_clear();
        let mut report = report.map_err(|error| Error::Usage(error.0))?;
        report.notes.extend(refitted.into_iter().flatten());
        write_atomically(&self.out, report.html().as_bytes()).map_err(|error| {
            Problem::with_file(&self.out, format!("cannot be written: {error}"))
        })?;

        let file = self.out.display().to_string();
        match shared.json {
            true => shared.print(&Written {
                file,
                report: &report,
                wall_seconds: start.elapsed().as_secs_f64(),
            }),
            false => output::print_text(&summary(&report, &file)),
        }
    }
}

fn load(built_in: &Files, folders: &[PathBuf]) -> Result<Tables, Error> {
    let files = with_mods(built_in.clone(), folders)?;
    let names = folders.iter().map(|folder| folder.display().to_string());
    Ok(Tables {
        name: match folders {
            [] => "the built-in tables".into(),
            _ => names.collect::<Vec<_>>().join(" and "),
        },
        tuning: Tuning::load(&files)?,
    })
}

/// With a stale fit, a changed ball would seem to change nothing. Returns a note if it refits.
fn refit(tables: &mut Tables) -> Result<Option<String>, Error> {
    let Some(stale) = tables.tuning.stale_fit() else {
        return Ok(None);
    };
    let note = format!(
        "In {}, {stale}, so it was refitted for this report; `lab calibrate` stores the fit.",
        tables.name
    );
    console::say(format_args!(
        "{stale} in {}; refitting it for this report",
        tables.name
    ));
    tables.tuning.contact = sweetspot_lab::refit(&tables.tuning, &|_| true)?;
    Ok(Some(note))
}

fn summary(report: &Report, file: &str) -> String {
    let line = |figure: &Figure, what: &str, scale: f64, unit: &str| {
        let (before, after) = figure
            .before
            .zip(figure.after)
            .filter(|_| figure.is_clear())?;
        let [before, after] = [before, after].map(|each| each.value * scale);
        Some(format!(
            "  {}{what}: {before:.1}{unit} to {after:.1}{unit}\n",
            figure.name
        ))
    };
    let wins = report
        .win_rates
        .iter()
        .map(|figure| line(figure, ", wins", 100.0, "%"));
    let endings = report
        .endings
        .iter()
        .map(|figure| line(figure, "", 100.0, "%"));
    let clear: String = wins
        .chain(endings)
        .chain([line(&report.rally_mean, "", 1.0, "")])
        .flatten()
        .collect();
    let verdict = if clear.is_empty() {
        "No figure clearly moved.\n"
    } else {
        "Clearly moved:\n"
    };
    format!(
        "Fields changed: {}. {verdict}{clear}Wrote {file}",
        report.changes.len()
    )
}
