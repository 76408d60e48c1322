//! Puts a saved table or Fluent file into force while the game runs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use sweetspot_sim::listing::Listing;
use sweetspot_sim::math::Checksum;
use sweetspot_sim::table::read_text;
use sweetspot_sim::{Files, Tuning, console};

use super::Runtime;
use super::speech::Speech;
use crate::language::say;

/// Real seconds between looks at the files.
const LOOK_EVERY: f64 = 0.2;
/// Some file systems date a save only to two seconds, so a younger file may change under one date.
const FRESH: Duration = Duration::from_secs(3);

/// What the file system says of a file without opening it.
#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    length: u64,
    modified: SystemTime,
    created: Option<SystemTime>,
}

impl Stamp {
    /// `None` if the file could change and keep its stamp.
    fn of(path: &Path) -> Option<Self> {
        let found = path.metadata().ok()?;
        let modified = found.modified().ok()?;
        (modified.elapsed().ok()? > FRESH).then(|| Self {
            length: found.len(),
            modified,
            created: found.created().ok(),
        })
    }
}

/// Looks at the files instead of listening to the file system, so it does not matter how an editor
/// saves, or whether the folder is on a network drive. Only a file with a new stamp is read.
#[derive(Default)]
pub(super) struct TableWatch {
    /// `data/` and the mods.
    layers: Vec<PathBuf>,
    /// Each table's stamp and contents, when it was last read.
    known: BTreeMap<PathBuf, (Option<Stamp>, Checksum)>,
    next_look: f64,
    seen: Checksum,
    loaded: Checksum,
    pub problems: Vec<String>,
}

impl TableWatch {
    /// Make it before the tables are loaded, or a save in between would be missed.
    pub fn new(files: &Files) -> Self {
        let built_in = files.root().join("data");
        let layers = [&built_in].into_iter().chain(files.mod_folders());
        let mut watch = Self {
            layers: layers.cloned().collect(),
            ..Self::default()
        };
        watch.seen = watch.look();
        watch.loaded = watch.seen;
        watch
    }

    /// Whether the files have changed and then stayed the same for one look, as a finished save does.
    fn has_settled_change(&mut self, now: f64) -> bool {
        if now < self.next_look {
            return false;
        }
        self.next_look = now + LOOK_EVERY;
        let contents = self.look();
        let settled = std::mem::replace(&mut self.seen, contents) == contents;
        settled && std::mem::replace(&mut self.loaded, contents) != contents
    }

    /// Sums up every table's name and contents.
    fn look(&mut self) -> Checksum {
        let tables = self.layers.iter().flat_map(|layer| {
            let texts = Listing::of(&layer.join("languages")).files;
            entries(&layer.join("tuning")).chain(texts)
        });
        let tables = tables.filter(|path| {
            path.extension()
                .is_some_and(|kind| kind == "ron" || kind.eq_ignore_ascii_case("ftl"))
        });
        let known = tables.map(|path| {
            let stamp = Stamp::of(&path);
            let contents = match self.known.get(&path) {
                Some((before, contents)) if stamp.is_some() && stamp == *before => *contents,
                _ => contents_of(&path),
            };
            (path, (stamp, contents))
        });
        self.known = known.collect();
        let mut sum = Checksum::default();
        for (_, contents) in self.known.values() {
            sum.add(contents.0);
        }
        sum
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = std::fs::read_dir(folder).into_iter().flatten();
    entries.flatten().map(|entry| entry.path())
}

/// Of a huge file, only as much is read as shows that it is too large.
fn contents_of(path: &Path) -> Checksum {
    let text = read_text(path).unwrap_or_else(|problem| problem.message);
    let mut sum = Checksum::default();
    sum.add_bytes(path.as_os_str().as_encoded_bytes());
    sum.add_bytes(text.as_bytes());
    sum
}

impl Runtime {
    pub(crate) fn reload_changed_tables(&mut self) {
        if !self.table_watch.has_settled_change(self.clock.real_seconds) {
            return;
        }
        let loaded = Tuning::load(&self.files).and_then(|tuning| {
            sweetspot_tour::TourTable::load(&self.files)?;
            sweetspot_party::PartyTable::load(&self.files, &tuning)?;
            self.look.reload(&self.files)?;
            self.audio.reload(&self.files)?;
            self.wardrobe.reload()?;
            self.speech = Speech::load(&self.files, &self.launch, &self.settings)?;
            Ok(tuning)
        });
        match loaded {
            Ok(tuning) => {
                self.tuning = Arc::new(tuning);
                self.table_watch.problems.clear();
                self.messages.clear();
                self.announce(|| say!("notice-tables"));
            }
            Err(problems) => {
                console::say(format_args!("keeping the last good tables\n{problems}"));
                self.table_watch.problems = problems.0.iter().map(ToString::to_string).collect();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    /// Whether the watch notices a save of the same length between these two dates.
    fn notices(before: SystemTime, after: SystemTime) -> bool {
        let root = tempfile::tempdir().unwrap();
        std::fs::create_dir_all(root.path().join("data/tuning")).unwrap();
        let save = |text: &str, date| {
            let mut file = std::fs::File::create(root.path().join("data/tuning/a.ron")).unwrap();
            file.write_all(text.as_bytes()).unwrap();
            file.set_modified(date).unwrap();
        };
        save("(speed: 4)", before);
        let mut watch = TableWatch::new(&Files::at(root.path()));
        save("(speed: 5)", after);
        assert!(!watch.has_settled_change(0.0), "one look settles nothing");
        watch.has_settled_change(LOOK_EVERY)
    }

    #[test]
    fn a_table_is_read_again_only_if_its_date_is_new_or_recent() {
        let (now, hour) = (SystemTime::now(), Duration::from_secs(3600));
        assert!(notices(now, now), "two saves under one date");
        assert!(notices(now + hour, now + hour), "a drive's clock is ahead");
        assert!(notices(now - hour, now - 2 * hour), "an older copy is back");
        assert!(!notices(now - hour, now - hour));
    }
}
