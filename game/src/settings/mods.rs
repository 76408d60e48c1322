//! The mods that can be switched on in the menu, and where they are kept.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use sweetspot_sim::table::Problem;
use sweetspot_sim::{Files, Tuning};

use super::Store;

const FOLDER: &str = "mods";

impl Store {
    /// Where the user's own mods go, if the platform has a home for them.
    pub(crate) fn mods_folder(&self) -> Option<PathBuf> {
        Some(self.data_folder()?.join(FOLDER))
    }

    /// Each mod's folder by its name. One of the user's stands in for the game's of the same name.
    pub(crate) fn installed_mods(&self, files: &Files) -> BTreeMap<String, PathBuf> {
        let homes = [Some(files.root().join(FOLDER)), self.mods_folder()];
        let entries = (homes.iter().flatten()).flat_map(|home| home.read_dir());
        let named = entries.flatten().flatten().filter_map(|entry| {
            let name = entry.file_name().into_string().ok()?;
            let folder = std::path::absolute(entry.path()).ok()?;
            (folder.is_dir() && !name.starts_with('.')).then_some((name, folder))
        });
        named.collect()
    }

    /// `files` over those of the settings' mods whose tables can be read. It changes and reports
    /// nothing: the game does that as it starts.
    pub fn with_chosen_mods(&self, files: &Files) -> Files {
        let (installed, mut kept) = (self.installed_mods(files), Vec::new());
        let chosen = self.glance().map(|settings| settings.mods);
        for folder in chosen
            .iter()
            .flatten()
            .filter_map(|name| installed.get(name))
        {
            kept.push(folder.as_path());
            if !under(files, &kept).is_ok_and(|files| Tuning::load(&files).is_ok()) {
                kept.pop();
            }
        }
        under(files, &kept).unwrap_or_else(|_| files.clone())
    }
}

/// Lays `mods`, the lowest first, under those that `files` has.
pub(crate) fn under(files: &Files, mods: &[&Path]) -> Result<Files, Problem> {
    let Some((lowest, others)) = mods.split_first() else {
        return Ok(files.clone());
    };
    let own = files.mod_folders().iter().map(PathBuf::as_path);
    (others.iter().copied().chain(own)).try_fold(files.clone().with_mod(lowest)?, Files::add_mod)
}
