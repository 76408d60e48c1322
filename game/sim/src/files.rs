//! Finds the game's files, with mod folders laid over them.

use std::path::{Path, PathBuf};

use crate::table::{Field, Limits, Node, Place, Problem, Problems, Value, read_versioned};

/// The newest version of the tables' format. A table without a `version` is taken to be version 1.
const TABLE_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Files {
    root: PathBuf,
    /// The lowest first.
    mods: Vec<PathBuf>,
    /// One file that is laid over its table instead of the topmost mod's.
    table: Option<(String, PathBuf)>,
}

impl Files {
    /// `root` holds `data/` and `scenes/`.
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self {
            root: root.into(),
            mods: Vec::new(),
            table: None,
        }
    }

    /// The source tree that this program was built from.
    pub fn checkout() -> Self {
        let package = Path::new(env!("CARGO_MANIFEST_DIR"));
        Self::at(package.ancestors().nth(2).unwrap_or(package))
    }

    /// Looks in `SWEETSPOT_ROOT`, then beside the program, then in the checkout.
    pub fn find() -> Result<Self, Problem> {
        let candidates = match std::env::var_os("SWEETSPOT_ROOT") {
            Some(root) => vec![PathBuf::from(root)],
            None => {
                let program = std::env::current_exe().ok();
                let beside = program
                    .as_deref()
                    .and_then(Path::parent)
                    .map(Path::to_owned);
                beside.into_iter().chain([Self::checkout().root]).collect()
            }
        };
        match candidates
            .iter()
            .find(|root| root.join("data/tuning").is_dir())
        {
            Some(root) => Ok(Self::at(std::path::absolute(root).unwrap_or(root.clone()))),
            None => {
                let tried: Vec<_> = candidates
                    .iter()
                    .map(|root| root.display().to_string())
                    .collect();
                let message = format!("the game's files are not in {}", tried.join(" or "));
                Err(Problem::with_file(Path::new("data/tuning"), message))
            }
        }
    }

    /// Lays a mod over the files, in place of any others: `folder/tuning/ball.ron`,
    /// `folder/scenes/court.rgs` and so on.
    pub fn with_mod(mut self, folder: &Path) -> Result<Self, Problem> {
        self.mods.clear();
        self.add_mod(folder)
    }

    /// Lays a mod over the files and over the mods so far. One that is among them moves to the top.
    pub fn add_mod(mut self, folder: &Path) -> Result<Self, Problem> {
        if !folder.is_dir() {
            return Err(Problem::with_file(folder, "there is no such mod folder"));
        }
        let is_same = |other: &Path| same_file::is_same_file(other, folder).unwrap_or(false);
        self.mods.retain(|other| !is_same(other));
        (self.mods).push(std::path::absolute(folder).unwrap_or(folder.into()));
        Ok(self)
    }

    /// Lays one file over the table `name`.
    pub fn with_table(self, name: &str, file: &Path) -> Self {
        Self {
            table: Some((name.into(), file.into())),
            ..self
        }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The topmost mod.
    pub fn mod_folder(&self) -> Option<&Path> {
        self.mods.last().map(PathBuf::as_path)
    }

    /// Every mod, the lowest first.
    pub fn mod_folders(&self) -> &[PathBuf] {
        &self.mods
    }

    /// The topmost mod's copy of a file such as `data/sounds/net.wav` or `scenes/court.rgs`, if any has one.
    pub fn modded(&self, relative: impl AsRef<Path>) -> Option<PathBuf> {
        let mut mods = self.mods.iter().rev();
        mods.find_map(|folder| copy_in(folder, relative.as_ref()))
    }

    /// The built-in file or folder, if there is one, and then each mod's copy, the lowest first.
    pub fn layers(&self, relative: impl AsRef<Path>) -> Vec<PathBuf> {
        let relative = relative.as_ref();
        let own = Some(self.root.join(relative)).filter(|path| path.exists());
        let copies = self
            .mods
            .iter()
            .filter_map(|folder| copy_in(folder, relative));
        own.into_iter().chain(copies).collect()
    }

    /// The topmost mod's copy of a file, or else the built-in one.
    pub fn resolve(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.modded(&relative)
            .unwrap_or_else(|| self.root.join(relative))
    }

    /// For a file that may have any of several names: the first of them in the topmost layer that has one.
    pub fn resolve_any(&self, choices: &[impl AsRef<Path>]) -> Option<PathBuf> {
        let in_mod = |folder: &PathBuf| {
            let mut choices = choices.iter();
            choices.find_map(|choice| copy_in(folder, choice.as_ref()))
        };
        let mut own = choices.iter().map(|choice| self.root.join(choice));
        let modded = self.mods.iter().rev().find_map(in_mod);
        modded.or_else(|| own.find(|path| path.exists()))
    }

    /// Reads `data/tuning/NAME.ron` with each mod's fields laid over it.
    pub fn table<T: Field>(&self, name: &str, problems: &mut Problems) -> Option<T> {
        T::read(&self.tree(name, problems)?, name, Limits::NONE, problems)
    }

    /// The same table before its values are read, with the place of each.
    pub(crate) fn tree(&self, name: &str, problems: &mut Problems) -> Option<Node> {
        let mut read = |path: &Path| read_versioned(path, TABLE_VERSION, problems);
        let base = read(&self.root.join(format!("data/tuning/{name}.ron")));
        let changes: Vec<_> = self.changes(name).iter().map(|path| read(path)).collect();
        let mut tree = base?;
        for change in changes {
            tree.overlay(change?);
        }
        Some(tree)
    }

    /// Where the value that `keys` lead to stands in a table, or its entry if it is only inherited.
    pub fn place_in(&self, table: &str, keys: &[&str]) -> Option<Place> {
        let tree = self.tree(table, &mut Problems::default())?;
        Some(tree.nearest(keys).place.clone())
    }

    /// The files that are laid over a table, the lowest first.
    fn changes(&self, name: &str) -> Vec<PathBuf> {
        let table = PathBuf::from(format!("data/tuning/{name}.ron"));
        let single = self.table.as_ref().filter(|(table, _)| table == name);
        let mods = &self.mods[..self.mods.len().saturating_sub(single.iter().len())];
        let copies = mods.iter().filter_map(|folder| copy_in(folder, &table));
        copies.chain(single.map(|(_, file)| file.clone())).collect()
    }

    /// Where a later mod takes a field of the table `name` from an earlier one: once for each two files.
    pub fn overruled_fields(&self, name: &str) -> Problems {
        let read = |path: &PathBuf| read_versioned(path, TABLE_VERSION, &mut Problems::default());
        let trees: Vec<_> = self.changes(name).iter().filter_map(read).collect();
        let mut found = Problems::default();
        for (index, lower) in trees.iter().enumerate() {
            for upper in &trees[index + 1..] {
                let lost = overruled(lower, upper, name);
                let Some((field, node)) = lost.first() else {
                    continue;
                };
                let fields = match lost.len() - 1 {
                    0 => format!("{field} is"),
                    more => format!("{field} and {more} more of its fields are"),
                };
                let winner = &upper.place.file;
                found.add(&node.place, format!("{fields} set again by {winner}, which lies over it; put last the mod that should count"));
            }
        }
        found
    }
}

/// A mod's folder stands for `data/`, and holds `scenes/` too.
fn copy_in(folder: &Path, relative: &Path) -> Option<PathBuf> {
    let path = folder.join(relative.strip_prefix("data").unwrap_or(relative));
    path.symlink_metadata().is_ok().then_some(path)
}

/// The values of `lower` to which `upper` gives another, each with its field's full name.
fn overruled<'a>(lower: &'a Node, upper: &Node, field: &str) -> Vec<(String, &'a Node)> {
    match (&lower.value, &upper.value) {
        (Value::Fields(own), Value::Fields(others)) => {
            let pairs = own.iter().filter_map(|entry| {
                let other = others.iter().find(|other| other.key == entry.key)?;
                Some((entry, other))
            });
            pairs
                .flat_map(|(entry, other)| {
                    overruled(&entry.node, &other.node, &format!("{field}.{}", entry.key))
                })
                .collect()
        }
        (Value::List { items: own, .. }, Value::List { items: others, .. })
            if own.len() == others.len()
                && (own.iter().zip(others)).all(|(a, b)| overruled(a, b, field).is_empty()) =>
        {
            Vec::new()
        }
        (own, other) if own == other => Vec::new(),
        _ => vec![(field.into(), lower)],
    }
}
