//! One resource root for `data/` and `scenes/`.
//!
//! Scenes name other files by the UUID in their `.meta` file, and the engine only finds those under
//! the folder of its registry. So the registry stands in the project's root, and sees two folders.

use std::collections::{BTreeSet, HashMap};
use std::ffi::OsStr;
use std::future::ready;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use fyrox::asset::io::{PathIter, ResourceIo, ResourceIoFuture};
use fyrox::asset::manager::ResourceManager;
use fyrox::asset::registry::ResourceRegistry;
use fyrox::core::io::FileError;
use fyrox::core::{SafeLock, Uuid};
use sweetspot_sim::Files;
use sweetspot_sim::listing::Listing;

const REGISTRY: &str = "./resources.registry";
const FOLDERS: [&str; 2] = ["data", "scenes"];

/// Makes a manager read the game's files from any working directory, with the mod laid over them,
/// and never write. Paths are then given from the root, as in `scenes/match.rgs`.
pub fn use_files(manager: &ResourceManager, files: &Files) {
    let io = Arc::new(GameFiles::new(files.clone()));
    let mut registry = ResourceRegistry::new(io.clone());
    registry.set_path(REGISTRY);
    let mut state = manager.state();
    *state.resource_registry.safe_lock() = registry;
    state.set_resource_io(io);
}

/// Points a manager that works in the current directory, as the editor's does, at both folders.
pub fn use_project_root(manager: &ResourceManager) {
    let registry = manager.state().resource_registry.clone();
    let mut registry = registry.safe_lock();
    registry.set_path(REGISTRY);
    let others =
        names_in(Path::new(".")).filter(|name| !FOLDERS.iter().any(|own| name == Path::new(own)));
    registry.excluded_folders.extend(others);
}

/// The text of the `.meta` file for a resource that has none. Its UUID follows from the path, so it
/// is the same on every run.
pub fn default_meta(resource: &Path) -> String {
    const FNV_OFFSET: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
    const FNV_PRIME: u128 = (1 << 88) + 0x13b;
    let name = resource.to_string_lossy().replace('\\', "/");
    let mix = |hash: u128, byte: u8| (hash ^ u128::from(byte)).wrapping_mul(FNV_PRIME);
    let id = Uuid::from_u128(name.bytes().fold(FNV_OFFSET, mix));
    format!("(\n    resource_id: \"{id}\",\n)")
}

fn names_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.file_name().into())
}

/// Each `.meta` file of the mod that was copied from another file's, with that file.
pub(crate) fn repeated_ids(files: &Files) -> Vec<(PathBuf, PathBuf)> {
    let Some(folder) = files.mod_folder() else {
        return Vec::new();
    };
    let metas = |folder: &Path| {
        let is_meta = |path: &PathBuf| {
            path.extension() == Some(OsStr::new("meta")) && path.with_extension("").exists()
        };
        Listing::of(folder).files.into_iter().filter(is_meta)
    };
    let id = |meta: &Path| {
        Some(
            std::fs::read_to_string(meta)
                .ok()?
                .split('"')
                .nth(1)?
                .to_owned(),
        )
    };
    let (mut owners, mut replacements) = (HashMap::new(), BTreeSet::new());
    for meta in FOLDERS
        .iter()
        .flat_map(|own| metas(&files.root().join(own)))
    {
        replacements.extend(
            meta.strip_prefix(files.root())
                .ok()
                .and_then(|path| files.modded(path)),
        );
        owners.extend(id(&meta).map(|id| (id, meta)));
    }
    let repeated = |meta: PathBuf| {
        let owner = owners.entry(id(&meta)?).or_insert(meta.clone());
        (*owner != meta).then(|| (meta, owner.with_extension("")))
    };
    metas(folder)
        .filter(|meta| !replacements.contains(meta))
        .filter_map(repeated)
        .collect()
}

struct GameFiles {
    files: Files,
    /// The mod's folder is walked once, so that a loop of links cannot trap the engine.
    listing: Listing,
    /// `.meta` files that would have their file stand in for another.
    repeats: BTreeSet<PathBuf>,
}

impl GameFiles {
    fn new(files: Files) -> Self {
        let listing = files.mod_folder().map(Listing::of).unwrap_or_default();
        let repeats = repeated_ids(&files)
            .into_iter()
            .map(|(meta, _)| meta)
            .collect();
        Self {
            files,
            listing,
            repeats,
        }
    }

    fn read(&self, path: &Path) -> std::io::Result<Vec<u8>> {
        if path.extension() != Some(OsStr::new("meta")) {
            return std::fs::read(self.files.resolve(path));
        }
        let made_up = || default_meta(&path.with_extension("")).into_bytes();
        if self.repeats.contains(&self.files.resolve(path)) {
            return Ok(made_up());
        }
        // A mod's copy keeps the built-in file's UUID, or the built-in scenes would not find it.
        std::fs::read(self.files.root().join(path))
            .or_else(|_| std::fs::read(self.files.resolve(path)))
            .or_else(|_| Ok(made_up()))
    }

    fn list(&self, folder: &Path) -> BTreeSet<PathBuf> {
        if folder == Path::new(".") {
            return FOLDERS.map(PathBuf::from).into();
        }
        let modded = self.files.modded(folder);
        let modded = modded
            .iter()
            .flat_map(|copy| names_in(copy).filter(|name| self.listing.holds(&copy.join(name))));
        let paths = names_in(&self.files.root().join(folder)).chain(modded);
        // A mod's folder stands for `data/`, but holds its `scenes/` too.
        let paths = paths.map(|name| folder.join(name));
        paths
            .filter(|path| path != Path::new("data/scenes"))
            .collect()
    }
}

type Pending<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;

fn refused<T>(path: &Path) -> Result<T, FileError> {
    Err(format!("{}: the game does not change its files", path.display()).into())
}

impl ResourceIo for GameFiles {
    /// The engine only scans for resources where it can write. All it writes then is its registry,
    /// which is dropped.
    fn can_write(&self) -> bool {
        true
    }

    fn can_read_directories(&self) -> bool {
        true
    }

    fn load_file<'a>(&'a self, path: &'a Path) -> Pending<'a, Vec<u8>> {
        Box::pin(async move { Ok(self.read(path)?) })
    }

    fn write_file<'a>(&'a self, path: &'a Path, data: Vec<u8>) -> Pending<'a, ()> {
        Box::pin(ready(self.write_file_sync(path, &data)))
    }

    fn write_file_sync(&self, path: &Path, _: &[u8]) -> Result<(), FileError> {
        if path == Path::new(REGISTRY) {
            Ok(())
        } else {
            refused(path)
        }
    }

    fn create_dir_all_sync(&self, path: &Path) -> Result<(), FileError> {
        refused(path)
    }

    fn move_file<'a>(&'a self, source: &'a Path, _: &'a Path) -> Pending<'a, ()> {
        Box::pin(ready(refused(source)))
    }

    fn delete_file<'a>(&'a self, path: &'a Path) -> Pending<'a, ()> {
        Box::pin(ready(refused(path)))
    }

    fn delete_file_sync(&self, path: &Path) -> Result<(), FileError> {
        refused(path)
    }

    fn copy_file<'a>(&'a self, _: &'a Path, copy: &'a Path) -> Pending<'a, ()> {
        Box::pin(ready(refused(copy)))
    }

    /// Never fails, as the engine panics if it does. A path outside the root stays as it is.
    fn canonicalize_path<'a>(&'a self, path: &'a Path) -> Result<PathBuf, FileError> {
        let inside = path.strip_prefix(self.files.root()).unwrap_or(path);
        let parts = inside
            .components()
            .filter(|part| *part != Component::CurDir);
        let tidy: PathBuf = parts.collect();
        Ok(if tidy.as_os_str().is_empty() {
            ".".into()
        } else {
            tidy
        })
    }

    fn read_directory<'a>(&'a self, path: &'a Path) -> Pending<'a, PathIter> {
        Box::pin(ready(Ok(Box::new(self.list(path).into_iter()) as PathIter)))
    }

    fn is_valid_file_name(&self, name: &OsStr) -> bool {
        Path::new(name).file_name() == Some(name)
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.exists_sync(path)))
    }

    fn exists_sync(&self, path: &Path) -> bool {
        self.files.resolve(path).exists()
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.files.resolve(path).is_file()))
    }

    fn is_dir<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(ready(self.files.resolve(path).is_dir()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mod_replaces_a_file_but_not_its_uuid_and_may_add_its_own() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("scenes")).unwrap();
        for name in ["court.rgs", "court.rgs.meta", "моя арена.rgs"] {
            std::fs::write(folder.path().join("scenes").join(name), "modded").unwrap();
        }
        let plain = GameFiles::new(Files::checkout());
        let modded = GameFiles::new(Files::checkout().with_mod(folder.path()).unwrap());
        let read = |files: &GameFiles, path| files.read(Path::new(path)).unwrap();

        assert_eq!(read(&modded, "scenes/court.rgs"), b"modded");
        let meta = "scenes/court.rgs.meta";
        assert_eq!(read(&modded, meta), read(&plain, meta));
        let added = Path::new("scenes/моя арена.rgs");
        let scenes = modded.list(Path::new("scenes"));
        assert!(scenes.contains(added) && scenes.contains(Path::new("scenes/match.rgs")));
        let made_up = read(&modded, "scenes/моя арена.rgs.meta");
        assert_eq!(made_up, default_meta(added).as_bytes());
        assert!(
            !modded
                .list(Path::new("data"))
                .contains(Path::new("data/scenes"))
        );
    }
}
