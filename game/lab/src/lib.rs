//! Joins the tuning tables to the finite-element model, with no engine: builds the model, measures
//! it, fits the flight's contact laws to it, and solves a match's contacts for drawing.

mod bench;
mod calibrate;
mod least_squares;
pub mod live;
mod measure;
mod model;
mod plot;
mod racket_fit;
mod rackets;
mod store;

mod trials;

use std::path::PathBuf;

pub use bench::BenchReport;
pub use calibrate::{
    Agreement, Calibration, Progress, agreement, calibrate, calibration_impacts, refit,
};
pub use measure::{DROP_HEIGHT, DropReport, ImpactReport, SqueezeReport, StringsReport};
pub use model::{Model, ground, string_bed};
pub use plot::Figure;
pub use rackets::{RacketReport, fit_missing_rackets, racket_test, strung};
pub use store::save_fit;

#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("tuning/{table}.ron: {cause}")]
    Table {
        table: &'static str,
        cause: sweetspot_fem::Error,
    },
    #[error(transparent)]
    Solver(#[from] sweetspot_fem::Error),
    #[error("cannot write {}: {cause}", path.display())]
    Write {
        path: PathBuf,
        cause: std::io::Error,
    },
    #[error("cannot plot {}: {cause}", path.display())]
    Plot { path: PathBuf, cause: String },
    #[error("cannot start the solver's threads: {0}")]
    Threads(#[from] rayon::ThreadPoolBuildError),
    #[error("the fit was stopped")]
    Stopped,
    /// The tables offer no such racket.
    #[error("{0}")]
    Racket(String),
}
