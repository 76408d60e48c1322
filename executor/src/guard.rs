//! Checks every path on the command line before the command starts.

use std::path::PathBuf;

use clap::ArgMatches;
use sweetspot_sim::outputs::{Guard, Kind, Refusal};

use crate::flags::Shared;
use crate::output::Error;

/// The flags that name something to write, on whichever command. Every other path is an input.
const OUTPUTS: &[(&str, Kind)] = &[
    ("film", Kind::Film),
    ("log", Kind::Log),
    ("mesh", Kind::Mesh),
    ("out", Kind::Page),
    ("plot", Kind::Plot),
    ("record", Kind::Match),
    ("screenshot", Kind::Picture),
    ("sheet", Kind::Picture),
];

/// `mods` are the folders that the command will read.
pub fn check(mut matches: &ArgMatches, shared: &Shared, mods: &[PathBuf]) -> Result<(), Error> {
    // The innermost command has the shared flags too.
    while let Some((_, inner)) = matches.subcommand() {
        matches = inner;
    }
    let mut guard = Guard::default();
    for folder in mods {
        guard.reads(folder);
    }
    for id in matches.ids() {
        let paths = matches.try_get_many::<PathBuf>(id.as_str()).ok().flatten();
        for path in paths.into_iter().flatten() {
            match OUTPUTS.iter().find(|(flag, _)| id == flag) {
                Some((flag, kind)) => guard.writes(&format!("--{flag}"), path, *kind),
                None => guard.reads(path),
            };
        }
    }
    // If the game's files cannot be found, the command says so.
    if guard.has_outputs()
        && let Ok(files) = shared.find_files()
    {
        let root = files.root();
        guard.reads(&root.join("data")).reads(&root.join("scenes"));
    }
    guard.check().map_err(|refusal| match refusal {
        Refusal::Clash(message) => Error::Usage(message),
        _ => Error::Data(refusal.to_string()),
    })
}
