//! The user's folder of saved matches.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sweetspot_sim::record::{EXTENSION, Recording};
use sweetspot_sim::storage::write_atomically;

/// Where they are in the user's data folder.
pub(crate) fn folder(data: &Path) -> PathBuf {
    data.join("matches")
}

/// The saved matches in a folder with when each was saved, newest first.
pub(crate) fn list(folder: &Path) -> Vec<(SystemTime, PathBuf)> {
    let paths = folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let saved = paths.filter(|path| {
        path.extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
    });
    let time = |path: &Path| {
        path.metadata()
            .and_then(|details| details.modified())
            .unwrap_or(SystemTime::UNIX_EPOCH)
    };
    let mut found: Vec<_> = saved.map(|path| (time(&path), path)).collect();
    found.sort_by(|a, b| b.cmp(a));
    found
}

/// Saves under the next free number.
pub(crate) fn add(folder: &Path, recording: &Recording) -> Result<PathBuf, String> {
    let numbers = list(folder)
        .into_iter()
        .filter_map(|(_, path)| path.file_stem()?.to_str()?.parse::<u32>().ok());
    let mut number = numbers.max().map_or(1, |last| u64::from(last) + 1);
    let named = |number| folder.join(format!("{number:04}.{EXTENSION}"));
    while named(number).exists() {
        number += 1;
    }
    save(&named(number), recording).map(|()| named(number))
}

/// A crash or a full disk leaves whatever was at `path` before.
pub fn save(path: &Path, recording: &Recording) -> Result<(), String> {
    let written = recording
        .to_bytes()
        .and_then(|bytes| write_atomically(path, &bytes));
    written.map_err(|error| format!("{}: the match was not saved: {error}", path.display()))
}
