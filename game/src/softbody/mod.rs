//! The bodies of ball, strings and net: their meshes, and the finite-element plugin that shapes them.

mod ball;
mod exhibit;
mod geometry;
mod net;
mod plugin;
mod strings;

pub(crate) use ball::{BallMesh, Felt};
pub(crate) use exhibit::Exhibit;
pub(crate) use plugin::{SoftBodies, Surroundings};

use sweetspot_lab::Model;
use sweetspot_sim::table::Problem;
use sweetspot_sim::{Files, Tuning};

use strings::Loom;

pub(crate) const PICTURES: [&str; 2] = ["ball", "strings"];

/// What would keep the ball or the strings from being built or drawn.
pub(crate) fn check(files: &Files) -> Result<(), Problem> {
    Felt::new(files)?;
    Loom::new(files)?;
    match Tuning::load(files).map(|tuning| Model::new(&tuning)) {
        Ok(Err(sweetspot_lab::Error::Table { table, cause })) => {
            let file = files.resolve(format!("data/tuning/{table}.ron"));
            Err(Problem::with_file(&file, cause.to_string()))
        }
        _ => Ok(()),
    }
}
