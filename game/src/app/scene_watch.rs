//! Notices when a scene, or a file that it uses, is saved.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sweetspot_sim::Files;
use sweetspot_sim::table::Problems;

/// Real seconds between looks at the files.
const LOOK_EVERY: f64 = 0.3;

/// A file's length and date, if it is there.
type Stamp = Option<(u64, SystemTime)>;

/// Like the tables' watch, it looks instead of listening. Models are too large to read for that.
#[derive(Default)]
pub(super) struct SceneWatch {
    files: Option<Files>,
    /// Each file as it was when the scene was last read, and at the last look.
    stamps: BTreeMap<PathBuf, [Stamp; 2]>,
    next_look: f64,
}

fn stamp(path: &Path) -> Stamp {
    let found = path.metadata().ok()?;
    Some((found.len(), found.modified().ok()?))
}

impl SceneWatch {
    /// `used` were read from `files` after `since`.
    pub fn new(files: &Files, used: BTreeSet<PathBuf>, since: SystemTime) -> Self {
        // A mod that is given its own copy of a built-in prefab changes the scene too.
        let mods = files.mod_folders();
        let shadowed = used.iter().filter_map(|file| {
            let mut layers = mods.iter().map(PathBuf::as_path).chain([files.root()]);
            layers.find_map(|layer| {
                let inside = file.strip_prefix(layer).ok();
                inside.filter(|inside| inside.starts_with("scenes"))
            })
        });
        let copies = shadowed.flat_map(|inside| mods.iter().map(move |layer| layer.join(inside)));
        let loading = since..=SystemTime::now();
        let stamps = used.iter().cloned().chain(copies).map(|file| {
            let seen = stamp(&file);
            // A save during the loading may have come too late for it.
            let read = seen.filter(|(_, saved)| !loading.contains(saved));
            (file, [read, seen])
        });
        Self {
            files: Some(files.clone()),
            stamps: stamps.collect(),
            next_look: 0.0,
        }
    }

    pub fn is_of(&self, files: &Files) -> bool {
        self.files.as_ref() == Some(files)
    }

    /// Also watches the files that a broken save is blamed on, as they may be mended by themselves.
    pub fn add_culprits(&mut self, problems: &Problems) {
        for file in problems.0.iter().map(|problem| Path::new(&problem.file)) {
            self.stamps.entry(file.into()).or_insert([stamp(file); 2]);
        }
    }

    /// Whether the files have changed and then stayed the same for one look, as a finished save does.
    pub fn has_settled_change(&mut self, now: f64) -> bool {
        if now < self.next_look {
            return false;
        }
        self.next_look = now + LOOK_EVERY;
        let mut is_settled = true;
        for (file, [_, seen]) in &mut self.stamps {
            let found = stamp(file);
            is_settled &= std::mem::replace(seen, found) == found;
        }
        let is_due = is_settled && self.stamps.values().any(|[read, seen]| read != seen);
        if is_due {
            (self.stamps.values_mut()).for_each(|[read, seen]| *read = *seen);
        }
        is_due
    }
}
