//! `check`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;
use sweetspot_game::tools::check::{Findings, review};

use crate::flags::Shared;
use crate::output::{self, Error};

#[derive(Args)]
pub struct Check {
    /// Tables, scenes, athletes, Fluent files, settings or mod folders [default: the built-in files, under any --data]
    paths: Vec<PathBuf>,
}

impl Check {
    pub fn run(self, shared: &Shared) -> Result<(), Error> {
        let Findings {
            problems, warnings, ..
        } = match shared.find_files() {
            Ok(files) => review(&files, &self.paths),
            Err(problem) => Findings::from(problem),
        };
        let ok = problems.is_empty();
        if shared.json {
            shared.print(&json!({ "ok": ok, "problems": problems.0, "warnings": warnings.0 }))?;
        } else {
            for warning in &warnings.0 {
                output::print_text(&format!("warning: {warning}"))?;
            }
            output::print_text(&match (ok, warnings.is_empty()) {
                (true, true) => "No problems found.".into(),
                (true, false) => "Nothing but these warnings stands in the way.".into(),
                (false, _) => problems.to_string(),
            })?;
        }
        if ok { Ok(()) } else { Err(Error::Failed) }
    }
}
