//! Keeps the settings on disk, without losing a save or anyone else's change to the file.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use sweetspot_sim::storage::{clear_drafts, copy_aside, write_atomically};
use sweetspot_sim::table::{Problem, Unusable};

use super::Settings;

const FILE: &str = "settings.ron";
/// A second copy of the last save, for when the first is damaged.
const BACKUP: &str = "settings.ron.bak";

pub struct Store {
    config: Option<PathBuf>,
    data: Option<PathBuf>,
    /// What this game last loaded or saved. Only what has changed since is its to write.
    known: Mutex<Option<Settings>>,
}

impl Store {
    /// Uses `folder` for everything, or else the platform's folders.
    pub fn new(folder: Option<PathBuf>) -> Self {
        let platform = directories::ProjectDirs::from("", "", "Sweetspot");
        Self {
            config: folder
                .clone()
                .or(platform.as_ref().map(|dirs| dirs.config_dir().into())),
            data: folder.or(platform.map(|dirs| dirs.data_dir().into())),
            ..Self::nowhere()
        }
    }

    /// It gives the defaults, and touches no file.
    pub(crate) fn nowhere() -> Self {
        Self {
            config: None,
            data: None,
            known: Mutex::new(None),
        }
    }

    pub(crate) fn data_folder(&self) -> Option<&Path> {
        self.data.as_deref()
    }

    /// Whether the settings have ever been saved here.
    pub(crate) fn has_file(&self) -> bool {
        (self.config.as_ref()).is_some_and(|folder| folder.join(FILE).exists())
    }

    /// The settings, and what to tell the user if any of their file could not be used.
    pub fn load(&self) -> (Settings, Option<String>) {
        self.config
            .iter()
            .chain(&self.data)
            .for_each(|folder| clear_drafts(folder));
        let (settings, trouble) = match self
            .config
            .as_deref()
            .filter(|folder| folder.join(FILE).exists())
        {
            Some(folder) => self.read(folder),
            None => (Settings::default(), None),
        };
        self.remember(&settings);
        (settings, trouble)
    }

    /// What [`Store::load`] would give, without mending or telling anything.
    pub(super) fn glance(&self) -> Option<Settings> {
        let folder = self.config.as_deref()?;
        let read = match Settings::salvage(&folder.join(FILE)) {
            Err(Unusable::Damaged(_)) => Settings::salvage(&folder.join(BACKUP)),
            read => read,
        };
        Some(read.ok()?.0)
    }

    fn read(&self, folder: &Path) -> (Settings, Option<String>) {
        let path = folder.join(FILE);
        match Settings::salvage(&path) {
            Ok((settings, problems)) => {
                let left_out = problems
                    .0
                    .iter()
                    .map(|problem| format!("{problem}; that entry is left out"));
                let lines: Vec<_> = left_out
                    .chain(settings.clashes(&path).0.iter().map(Problem::to_string))
                    .collect();
                (settings, (!lines.is_empty()).then(|| lines.join("\n")))
            }
            Err(Unusable::Damaged(problem)) => {
                let kept = match copy_aside(&path) {
                    Ok(path) => format!("It is kept as {}", path.display()),
                    Err(error) => format!("No copy of it can be kept ({error})"),
                };
                let (settings, outcome) = match Settings::salvage(&folder.join(BACKUP)) {
                    Ok((backup, _)) => (backup, "the last saved settings are back"),
                    Err(_) => (Settings::default(), "the defaults are in use"),
                };
                let unsaved = self
                    .save(&settings)
                    .err()
                    .map_or(String::new(), |problem| format!("\n{problem}"));
                (
                    settings,
                    Some(format!("{problem}\n{kept}, and {outcome}.{unsaved}")),
                )
            }
            Err(unusable) => (
                Settings::default(),
                Some(format!(
                    "{unusable}\nIt is left as it is. The defaults are in use, and no change is saved."
                )),
            ),
        }
    }

    /// Writes what has changed since the last load or save into the file as it is now.
    pub fn save(&self, settings: &Settings) -> Result<(), Problem> {
        let no_home = || {
            Problem::with_file(
                Path::new(FILE),
                "there is no home folder to save in; pass --config",
            )
        };
        let folder = self.config.as_deref().ok_or_else(no_home)?;
        let (path, backup) = (folder.join(FILE), folder.join(BACKUP));
        let unsaved = |path: &Path, cause: &dyn std::fmt::Display| {
            Problem::with_file(path, format!("the settings were not saved: {cause}"))
        };
        let (stored, is_faulty) = match path.exists().then(|| Settings::salvage(&path)) {
            None => (None, false),
            Some(Ok((stored, problems))) => (Some(stored), !problems.is_empty()),
            Some(Err(Unusable::Damaged(_))) => (None, true),
            Some(Err(Unusable::Newer(_))) => {
                return Err(unsaved(&path, &"a newer Sweetspot wrote this file"));
            }
            Some(Err(_)) => return Err(unsaved(&path, &"the file that is there cannot be read")),
        };
        let known = self
            .known
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone();
        let merged = stored
            .zip(known)
            .and_then(|(stored, known)| stored.with_changes(&known, settings));
        let text = merged.as_ref().unwrap_or(settings).to_text();
        // What could not be read is about to go, and may be someone's work.
        let is_backup_faulty = backup.exists() && Settings::read_file(&backup).is_err();
        for (path, is_faulty) in [(path, is_faulty), (backup, is_backup_faulty)] {
            let kept = if is_faulty {
                copy_aside(&path).map(drop)
            } else {
                Ok(())
            };
            kept.and_then(|()| write_atomically(&path, text.as_bytes()))
                .map_err(|error| unsaved(&path, &error))?;
        }
        self.remember(settings);
        Ok(())
    }

    fn remember(&self, settings: &Settings) {
        *self.known.lock().unwrap_or_else(PoisonError::into_inner) = Some(settings.clone());
    }
}
