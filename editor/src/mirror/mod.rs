//! The one folder that the editor works in: a copy of the game's files with the mods laid over them.
//!
//! The Fyrox editor opens, lists and saves only what is really under its working directory, and
//! follows no link out of it. So it gets a copy. Whatever it writes there is passed on to the mod that
//! is edited, or with none to the game's own files, and whatever changes there is brought in.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use fyrox::core::append_extension;
use sweetspot_game::base::resources::{contents, default_meta, path_in_game};
use sweetspot_sim::Files;
use sweetspot_sim::listing::Listing;
use sweetspot_sim::storage::write_atomically;
use sweetspot_sim::table::{Problem, Problems};
use tempfile::TempDir;

/// The engine's list of the files, which it makes afresh.
pub const REGISTRY: &str = "resources.registry";
/// What the editor deletes is moved here, in the mod. The game passes over a hidden folder.
const DELETED: &str = ".deleted";
const PREFIX: &str = "sweetspot-editing-";
/// A folder that is larger is no mod.
const MOST_BYTES: u64 = 4 << 30;

type Stamp = Option<(u64, SystemTime)>;

/// A file and its copy, when they were last the same.
struct Pair {
    /// `None` for a `.meta` file that the game makes up.
    source: Option<(PathBuf, Stamp)>,
    copy: Stamp,
}

pub struct Mirror {
    files: Files,
    directory: TempDir,
    /// The folder in it that holds the copies. It is called after the mod, and laid out like one.
    name: PathBuf,
    /// These and the next go by their paths in that folder.
    pairs: BTreeMap<PathBuf, Pair>,
    /// Scenes that were opened from outside the game and its mods.
    loose: BTreeMap<PathBuf, PathBuf>,
    /// Scenes that have changed outside the editor, which may still show them as they were.
    overtaken: BTreeSet<PathBuf>,
}

#[derive(Debug, Default)]
pub struct Changes {
    /// The real files that were written.
    pub saved: Vec<PathBuf>,
    pub has_news: bool,
    pub problems: Problems,
}

fn stamp(file: &Path) -> Stamp {
    let details = file.metadata().ok()?;
    Some((details.len(), details.modified().ok()?))
}

impl Mirror {
    /// Makes its directory in `place`. It is empty until [`Self::sync`].
    pub fn new(files: Files, place: &Path) -> Result<Self, Problem> {
        for folder in files.mod_folders() {
            let sizes = Listing::of(folder)
                .files
                .into_iter()
                .filter_map(|file| stamp(&file));
            if sizes.map(|(size, _)| size).sum::<u64>() > MOST_BYTES {
                let cause = format!(
                    "holds more than a mod's limit of {} GiB; give the mod a folder of its own",
                    MOST_BYTES >> 30
                );
                return Err(Problem::with_file(folder, cause));
            }
        }
        clear_abandoned(place);
        let prefix = format!("{PREFIX}{}-", std::process::id());
        let directory =
            TempDir::with_prefix_in(&prefix, place).or_else(|_| TempDir::with_prefix(&prefix));
        let name = files.mod_folder().and_then(Path::file_name);
        Ok(Self {
            directory: directory.map_err(|error| {
                Problem::with_file(place, format!("cannot be written: {error}"))
            })?,
            name: name.unwrap_or("game".as_ref()).into(),
            files,
            pairs: BTreeMap::new(),
            loose: BTreeMap::new(),
            overtaken: BTreeSet::new(),
        })
    }

    /// The real ones.
    pub fn files(&self) -> &Files {
        &self.files
    }

    /// The editor's working directory.
    pub fn directory(&self) -> &Path {
        self.directory.path()
    }

    /// What the editor calls a file such as `scenes/court.rgs` or `models/racket.glb`.
    pub fn path(&self, inside: impl AsRef<Path>) -> PathBuf {
        self.name.join(inside)
    }

    fn copy_of(&self, inside: &Path) -> PathBuf {
        self.directory().join(&self.name).join(inside)
    }

    /// What the editor calls a real file, which is brought in if it is from elsewhere.
    pub fn open(&mut self, file: &Path) -> PathBuf {
        let (root, mods) = (self.files.root(), self.files.mod_folders().iter().rev());
        let data = root.join("data");
        let own = file.starts_with(root.join("scenes")).then_some(root);
        let mut tops = mods
            .map(PathBuf::as_path)
            .chain([data.as_path()])
            .chain(own);
        if let Some(inside) = tops.find_map(|top| file.strip_prefix(top).ok()) {
            return self.path(inside);
        }
        let folder = PathBuf::from(format!("elsewhere {}", self.loose.len() + 1));
        let inside = folder.join(file.file_name().unwrap_or_default());
        self.loose.insert(inside.clone(), file.into());
        self.path(inside)
    }

    /// The real file that the editor's `path` shows, or will be saved to.
    pub fn real(&self, path: &Path) -> PathBuf {
        let path = path.strip_prefix(self.directory()).unwrap_or(path);
        let inside = path.strip_prefix(&self.name).unwrap_or(path);
        let source = self.pairs.get(inside).and_then(|pair| pair.source.as_ref());
        source.map_or_else(|| self.home_of(inside), |(file, _)| file.clone())
    }

    /// A message with the real files in place of their copies.
    pub fn in_real_terms(&self, message: &str) -> String {
        let text = |path: PathBuf| path.display().to_string();
        let sources = self
            .pairs
            .iter()
            .rev()
            .filter_map(|(inside, pair)| Some((inside, pair.source.clone()?.0)));
        let known = sources.fold(message.to_owned(), |message, (inside, source)| {
            message.replace(&text(self.copy_of(inside)), &text(source))
        });
        ["scenes", ""]
            .map(Path::new)
            .iter()
            .fold(known, |message, folder| {
                message.replace(&text(self.copy_of(folder)), &text(self.home_of(folder)))
            })
    }

    /// Where a file is saved.
    fn home_of(&self, inside: &Path) -> PathBuf {
        match (self.loose.get(inside), self.files.mod_folder()) {
            (Some(file), _) => file.clone(),
            (None, Some(folder)) => folder.join(inside),
            (None, None) => self.files.root().join(path_in_game(inside, Path::new(""))),
        }
    }

    /// Passes on what the editor has written or deleted, and then brings in what has changed outside.
    pub fn sync(&mut self) -> Changes {
        let mut changes = Changes::default();
        // Nobody means to delete every scene, so they come back.
        if !self.copy_of(Path::new("scenes")).is_dir() {
            let top = self.copy_of(Path::new(""));
            self.pairs.retain(|inside, _| top.join(inside).exists());
        }
        self.take_in_strays(&mut changes);
        self.pass_on(&mut changes);
        self.pass_on_deletions(&mut changes);
        self.bring_in(&mut changes);
        changes
    }

    /// The editor's dialogs start beside the mod's copy, where a file would go with the editor.
    fn take_in_strays(&mut self, changes: &mut Changes) {
        let files = self.directory().read_dir().into_iter().flatten().flatten();
        for stray in files.map(|file| file.path()).filter(|file| is_scene(file)) {
            let inside = Path::new("scenes").join(stray.file_name().unwrap_or_default());
            let copy = free_name(&self.copy_of(&inside));
            let cause = match fs::rename(&stray, &copy) {
                Ok(()) => {
                    let _ = fs::rename(
                        append_extension(&stray, "meta"),
                        append_extension(&copy, "meta"),
                    );
                    changes.has_news = true;
                    "was saved outside the mod, and has been moved here".into()
                }
                Err(error) => {
                    format!("was saved outside the mod, and cannot be moved here: {error}")
                }
            };
            let home = self.home_of(&inside.with_file_name(copy.file_name().unwrap_or_default()));
            changes.problems.push(Problem::with_file(&home, cause));
        }
    }

    /// Copies a real file to where deleted ones go.
    fn keep_old(&self, inside: &Path) -> io::Result<PathBuf> {
        let top = self.files.mod_folder().unwrap_or(self.files.root());
        let kept = free_name(&top.join(DELETED).join(inside));
        write_atomically(&kept, &fs::read(self.home_of(inside))?).map(|()| kept)
    }

    fn pass_on(&mut self, changes: &mut Changes) {
        let top = self.copy_of(Path::new(""));
        for copy in Listing::of(&top).files {
            let (inside, now) = (copy.strip_prefix(&top).unwrap_or(&copy), stamp(&copy));
            let is_of_loose = self.loose.contains_key(&inside.with_extension(""));
            if inside == Path::new(REGISTRY)
                || is_of_loose
                || self.pairs.get(inside).is_some_and(|pair| pair.copy == now)
            {
                continue;
            }
            let (home, mut source) = (
                self.home_of(inside),
                self.pairs.remove(inside).and_then(|pair| pair.source),
            );
            let has_changed = source
                .as_ref()
                .is_some_and(|(file, then)| stamp(file) != *then);
            if (self.overtaken.remove(inside) || has_changed)
                && let Ok(kept) = self.keep_old(inside)
            {
                let cause = format!(
                    "had been changed outside the editor; that version is kept as {}",
                    kept.display()
                );
                changes.problems.push(Problem::with_file(&home, cause));
            }
            match fs::read(&copy).and_then(|bytes| write_atomically(&home, &bytes)) {
                Ok(()) => {
                    source = Some((home.clone(), stamp(&home)));
                    changes.saved.push(home);
                }
                Err(error) => {
                    let rescued =
                        rescue(&copy).map(|file| format!("; your work is in {}", file.display()));
                    let cause = format!("cannot be saved: {error}{}", rescued.unwrap_or_default());
                    changes.problems.push(Problem::with_file(&home, cause));
                }
            }
            self.pairs.insert(inside.into(), Pair { source, copy: now });
        }
    }

    /// A file that is not the mod's own comes back.
    fn pass_on_deletions(&mut self, changes: &mut Changes) {
        let gone = self
            .pairs
            .keys()
            .filter(|inside| !self.copy_of(inside).exists());
        for inside in Vec::from_iter(gone.cloned()) {
            let (source, home) = (
                self.pairs.remove(&inside).and_then(|pair| pair.source),
                self.home_of(&inside),
            );
            if source.is_some_and(|(file, _)| file == home && file.exists()) {
                let moved = self.keep_old(&inside).and_then(|_| fs::remove_file(&home));
                if let Err(error) = moved {
                    (changes.problems).push(Problem::with_file(
                        &home,
                        format!("cannot be deleted: {error}"),
                    ));
                }
            }
        }
    }

    fn bring_in(&mut self, changes: &mut Changes) {
        let mut wanted = contents(&self.files);
        wanted.extend(self.loose.clone());
        let is_stale =
            |inside: &PathBuf, pair: &Pair| pair.source.is_some() && !wanted.contains_key(inside);
        let stale = self
            .pairs
            .iter()
            .filter(|(inside, pair)| is_stale(inside, pair));
        for inside in Vec::from_iter(stale.map(|(inside, _)| inside.clone())) {
            changes.has_news |= fs::remove_file(self.copy_of(&inside)).is_ok();
            self.pairs.remove(&inside);
        }
        for (inside, file) in &wanted {
            let source = Some((file.clone(), stamp(file)));
            if self
                .pairs
                .get(inside)
                .is_some_and(|pair| pair.source == source)
            {
                continue;
            }
            changes.has_news = true;
            if is_scene(inside) && self.pairs.contains_key(inside) {
                self.overtaken.insert(inside.clone());
            }
            let meta = append_extension(inside, "meta");
            let has_meta =
                wanted.contains_key(&meta) || inside.extension().is_some_and(|kind| kind == "meta");
            let made_up = (!has_meta)
                .then(|| self.made_up_meta(inside, file))
                .flatten();
            let copied = fs::read(file).and_then(|bytes| self.write(inside, &bytes, source));
            let described = copied.and_then(|()| {
                made_up.map_or(Ok(()), |text| self.write(&meta, text.as_bytes(), None))
            });
            if let Err(error) = described {
                (changes.problems).push(Problem::with_file(
                    file,
                    format!("cannot be copied for the editor: {error}"),
                ));
            }
        }
    }

    /// The game gives a file with no `.meta` an id from its path. The mod's own file gets a random one
    /// from the engine instead, which no other mod has, unless a scene already knows it by the other.
    fn made_up_meta(&self, inside: &Path, file: &Path) -> Option<String> {
        let text = default_meta(&path_in_game(inside, Path::new("")));
        let Some(folder) = self
            .files
            .mod_folder()
            .filter(|folder| file.starts_with(folder))
        else {
            return Some(text);
        };
        let id = text.split('"').nth(1)?;
        let mut scenes = Listing::of(folder).files;
        scenes.retain(|scene| is_scene(scene));
        let is_known = |scene| fs::read_to_string(scene).is_ok_and(|scene| scene.contains(id));
        scenes.iter().any(is_known).then_some(text)
    }

    /// Not `fs::copy`: the copy of a read-only file must not be one.
    fn write(
        &mut self,
        inside: &Path,
        bytes: &[u8],
        source: Option<(PathBuf, Stamp)>,
    ) -> io::Result<()> {
        let copy = self.copy_of(inside);
        copy.parent().map_or(Ok(()), fs::create_dir_all)?;
        // Half a file would be taken for the designer's work.
        fs::write(&copy, bytes).inspect_err(|_| {
            self.pairs.remove(inside);
            let _ = fs::remove_file(&copy);
        })?;
        let copy = stamp(&copy);
        self.pairs.insert(inside.into(), Pair { source, copy });
        Ok(())
    }
}

fn is_scene(file: &Path) -> bool {
    file.extension().is_some_and(|kind| kind == "rgs")
}

/// `file`, or else the first of `file 2`, `file 3` and so on that is not there.
fn free_name(file: &Path) -> PathBuf {
    let numbered = (2..).map(|number| {
        let mut name = file.file_stem().unwrap_or_default().to_owned();
        name.push(format!(" {number}."));
        name.push(file.extension().unwrap_or_default());
        file.with_file_name(name)
    });
    let mut names = std::iter::once(file.to_owned()).chain(numbered);
    names.find(|name| !name.exists()).unwrap_or_default()
}

/// Keeps a file that could not be saved, since the mirror goes with the editor.
fn rescue(copy: &Path) -> Option<PathBuf> {
    let name = copy
        .file_name()
        .filter(|_| copy.extension().is_none_or(|kind| kind != "meta"))?;
    let file = TempDir::with_prefix("sweetspot-unsaved-")
        .ok()?
        .keep()
        .join(name);
    fs::copy(copy, &file).ok().map(|_| file)
}

/// Removes what editors that were killed have left, where the system says which still run.
fn clear_abandoned(place: &Path) {
    let is_running = |process: &str| Path::new("/proc").join(process).exists();
    for entry in fs::read_dir(place).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let process = name
            .strip_prefix(PREFIX)
            .and_then(|rest| rest.split('-').next());
        if is_running("self") && process.is_some_and(|process| !is_running(process)) {
            // At once, so that an editor which does still run sees no single file go.
            let aside = place.join(format!("{name}-abandoned"));
            let _ = fs::rename(entry.path(), &aside).and_then(|()| fs::remove_dir_all(aside));
        }
    }
}

#[cfg(test)]
mod tests;
