//! The balance report: CPUs play the same fixtures from the same seeds with two sets of tables, and
//! one self-contained page shows what differs. Wherever there are two of something, the first is
//! from before the change and the second from after it.

mod changes;
mod estimate;
mod figures;
mod fixtures;
mod page;
mod real;
mod shots;

use serde::Serialize;
use sweetspot_sim::{SetupError, Tuning};

pub use changes::Change;
pub use estimate::Estimate;
pub use figures::Figure;
use fixtures::Point;
pub use fixtures::Trial;
pub use real::RealFigure;

/// One set of tables, and what to call it.
#[derive(Clone, Debug)]
pub struct Tables {
    pub name: String,
    pub tuning: Tuning,
}

#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// With each set of tables.
    pub points: u32,
    pub changes: Vec<Change>,
    pub win_rates: Vec<Figure>,
    pub endings: Vec<Figure>,
    pub rally_mean: Figure,
    pub real_tennis: Vec<RealFigure>,
    pub notes: Vec<String>,
    #[serde(skip)]
    tables: [Tables; 2],
    #[serde(skip)]
    trial: Trial,
    #[serde(skip)]
    played: [Vec<Point>; 2],
}

impl Report {
    /// Plays on all cores; the result does not depend on how many there are. `progress` is told of
    /// points as they are played, twice `trial.points` in all.
    pub fn play(
        tables: [Tables; 2],
        trial: Trial,
        progress: &(dyn Fn(u32) + Sync),
    ) -> Result<Self, SetupError> {
        let tunings = [&tables[0].tuning, &tables[1].tuning];
        let programme = trial.programme(tunings)?;
        let played = programme.play(tunings, progress)?;
        Ok(Self {
            points: trial.points,
            changes: changes::between(tunings),
            win_rates: figures::win_rates(&played, &programme),
            endings: figures::endings(&played),
            rally_mean: figures::rally_mean(&played),
            real_tennis: real::beside(tunings, &trial)?,
            notes: programme.notes,
            tables,
            trial,
            played,
        })
    }

    /// A page that needs no other file and runs no script.
    pub fn html(&self) -> String {
        page::render(self).into_string()
    }
}
