//! Lists every file under a folder, such as a mod's.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::table::{Problem, Problems};

/// Links can make a small folder seem endless without ever going round in a loop.
const MOST_ENTRIES: usize = 20_000;

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Listing {
    /// Sorted. Each starts with the folder's path, and goes through links as the game would.
    pub files: Vec<PathBuf>,
    /// What was passed over: loops, broken links, pipes, and folders that cannot be read.
    pub problems: Problems,
}

impl Listing {
    /// Names that start with a dot are left out: they are version control's and editors' own.
    pub fn of(folder: &Path) -> Self {
        let mut listing = Self::default();
        let is_hidden = |path: &Path| {
            let name = path.file_name().unwrap_or_default();
            path != folder && name.as_encoded_bytes().starts_with(b".")
        };
        let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
        let mut entries = (walk.into_iter()).filter_entry(|entry| !is_hidden(entry.path()));
        for entry in entries.by_ref().take(MOST_ENTRIES) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) if entry.file_type().is_file() => listing.files.push(entry.into_path()),
                Ok(entry) => listing.pass_over(entry.path(), "is not a file or a folder"),
                // An editor's lock is a hidden link to nowhere.
                Err(error) if error.path().is_some_and(is_hidden) => {}
                Err(error) => listing.pass_over(error.path().unwrap_or(folder), cause(&error)),
            }
        }
        if entries.next().is_some() {
            let cause = format!("holds more than the limit of {MOST_ENTRIES} files and folders");
            // First, because only so many problems are kept.
            (listing.problems.0).insert(0, Problem::with_file(folder, cause));
        }
        listing
    }

    fn pass_over(&mut self, path: &Path, cause: impl Into<String>) {
        self.problems.push(Problem::with_file(path, cause));
    }

    /// Whether `path` is one of the files, or a folder that holds one.
    pub fn holds(&self, path: &Path) -> bool {
        let first = self.files.partition_point(|file| file.as_path() < path);
        (self.files.get(first)).is_some_and(|file| file.starts_with(path))
    }
}

fn cause(error: &walkdir::Error) -> String {
    let is_link = error.path().is_some_and(Path::is_symlink);
    match error.io_error() {
        None => "is a link to a folder that it is in, and is not followed".into(),
        Some(cause) if is_link => format!("is a link that cannot be followed: {cause}"),
        Some(cause) => format!("cannot be read: {cause}"),
    }
}
