//! `check`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use sweetspot_game::tools::check::check;

use crate::flags::Shared;
use crate::output::{self, Error};

#[derive(Args)]
pub struct Check {
    /// Tables, scenes or mod folders [default: the built-in files, under any --data]
    paths: Vec<PathBuf>,
}

impl Check {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        let problems = shared
            .find_files()
            .map_or_else(Into::into, |files| check(&files, &self.paths));
        let ok = problems.is_empty();
        match shared.json {
            true => shared.print(&json!({ "ok": ok, "problems": problems.0 }))?,
            false if ok => output::print_text("No problems found.")?,
            false => output::print_text(&problems.to_string())?,
        }
        if ok { Ok(()) } else { Err(Error::Failed) }
    }
}
