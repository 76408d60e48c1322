//! Finds the game's files, with a mod folder laid over them.

use std::path::{Path, PathBuf};

use crate::table::{Field, Limits, Node, Problem, Problems, read_versioned};

/// The newest version of the tables' format. A table without a `version` is taken to be version 1.
const TABLE_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Files {
    root: PathBuf,
    overlay: Option<PathBuf>,
    /// One file that is laid over its table instead of the mod's.
    table: Option<(String, PathBuf)>,
}

impl Files {
    /// `root` holds `data/` and `scenes/`.
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self {
            root: root.into(),
            overlay: None,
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

    /// Lays a mod over the files: `folder/tuning/ball.ron`, `folder/scenes/court.rgs` and so on.
    pub fn with_mod(self, folder: &Path) -> Result<Self, Problem> {
        if !folder.is_dir() {
            return Err(Problem::with_file(folder, "there is no such mod folder"));
        }
        Ok(Self {
            overlay: Some(std::path::absolute(folder).unwrap_or(folder.into())),
            ..self
        })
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

    pub fn mod_folder(&self) -> Option<&Path> {
        self.overlay.as_deref()
    }

    /// The mod's copy of a file such as `data/sounds/net.wav` or `scenes/court.rgs`, if it has one.
    pub fn modded(&self, relative: impl AsRef<Path>) -> Option<PathBuf> {
        let relative = relative.as_ref();
        let path = self
            .overlay
            .as_ref()?
            .join(relative.strip_prefix("data").unwrap_or(relative));
        path.symlink_metadata().is_ok().then_some(path)
    }

    /// The mod's copy of a file, or else the built-in one.
    pub fn resolve(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.modded(&relative)
            .unwrap_or_else(|| self.root.join(relative))
    }

    /// Reads `data/tuning/NAME.ron` with the mod's fields laid over it.
    pub fn table<T: Field>(&self, name: &str, problems: &mut Problems) -> Option<T> {
        T::read(&self.tree(name, problems)?, name, Limits::NONE, problems)
    }

    /// The same table before its values are read, with the place of each.
    pub(crate) fn tree(&self, name: &str, problems: &mut Problems) -> Option<Node> {
        let single = self
            .table
            .as_ref()
            .filter(|(table, _)| table == name)
            .map(|(_, file)| file.clone());
        let top = single.or(self.modded(format!("data/tuning/{name}.ron")));
        let mut read = |path: PathBuf| read_versioned(&path, TABLE_VERSION, problems);
        let base = read(self.root.join(format!("data/tuning/{name}.ron")));
        let top = top.map(read);
        let mut tree = base?;
        if let Some(top) = top {
            tree.overlay(top?);
        }
        Some(tree)
    }
}
