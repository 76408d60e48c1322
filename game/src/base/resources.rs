//! One resource root for `data/` and `scenes/`.
//!
//! Scenes name other files by the UUID in their `.meta` file, and the engine only finds those under
//! the folder of its registry. So the registry stands in the project's root, and sees two folders.

use std::collections::{BTreeMap, BTreeSet, HashMap};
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

/// Makes a manager read the game's files from any working directory, with the mods laid over them,
/// and never write. Paths are then given from the root, as in `scenes/match.rgs`.
pub fn use_files(manager: &ResourceManager, files: &Files) {
    let io = Arc::new(GameFiles::new(files.clone()));
    let mut registry = ResourceRegistry::new(io.clone());
    registry.set_path(REGISTRY);
    let mut state = manager.state();
    *state.resource_registry.safe_lock() = registry;
    state.set_resource_io(io);
}

/// Reads `files`, but finds `bytes` at `path`. It lists no mod's folders.
pub(crate) fn with_stand_in(files: &Files, path: &Path, bytes: Vec<u8>) -> Arc<dyn ResourceIo> {
    Arc::new(GameFiles {
        files: files.clone(),
        listings: Vec::new(),
        ids: Ids::default(),
        stand_in: Some((path.into(), bytes)),
    })
}

/// Every file that the game would find, by its path in a mod, with the file that is read for it.
pub fn contents(files: &Files) -> BTreeMap<PathBuf, PathBuf> {
    let (root, ids, mut found) = (files.root(), Ids::of(files), BTreeMap::new());
    let listed = |folder: PathBuf, top: &Path| {
        let inside = |file: PathBuf| Some((file.strip_prefix(top).ok()?.to_owned(), file));
        Vec::from_iter(Listing::of(&folder).files.into_iter().filter_map(inside))
    };
    found.extend(listed(root.join("data"), &root.join("data")));
    found.extend(listed(root.join("scenes"), root));
    let own_metas: BTreeSet<_> = (found.keys().filter(|name| is_meta(name)).cloned()).collect();
    for (number, folder) in (1..).zip(files.mod_folders()) {
        for (name, file) in listed(folder.clone(), folder) {
            let described = if is_meta(&file) {
                file.with_extension("")
            } else {
                file.clone()
            };
            if ids.namesakes.contains(&described) {
                found.insert(
                    Path::new(&format!("of mod {number}")).join(&name),
                    file.clone(),
                );
            }
            if !own_metas.contains(&name) && !ids.repeated.iter().any(|(meta, _)| *meta == file) {
                found.insert(name, file);
            }
        }
    }
    found
}

/// Points a manager that works in the current directory, and writes there, at both folders.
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

fn is_meta(path: &Path) -> bool {
    path.extension() == Some(OsStr::new("meta"))
}

/// The `.meta` files under a folder, but for those that have outlived their file.
fn metas_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_in_use = |path: &PathBuf| is_meta(path) && path.with_extension("").exists();
    Listing::of(folder).files.into_iter().filter(is_in_use)
}

fn id_in(meta: &Path) -> Option<String> {
    let text = std::fs::read_to_string(meta).ok()?;
    Some(text.split('"').nth(1)?.to_owned())
}

/// The path by which the game knows a file of the mod in `folder`.
pub fn path_in_game(file: &Path, folder: &Path) -> PathBuf {
    match file.strip_prefix(folder) {
        Ok(inside) if inside.starts_with("scenes") => inside.into(),
        Ok(inside) => Path::new("data").join(inside),
        Err(_) => file.into(),
    }
}

/// Where the ids of the mods' files clash with their names.
#[derive(Default)]
pub(crate) struct Ids {
    /// Each `.meta` file that was copied from another file's, with that file.
    pub repeated: Vec<(PathBuf, PathBuf)>,
    /// Files whose name a later mod uses for a file with another id. Their scenes still get them.
    pub namesakes: BTreeSet<PathBuf>,
}

impl Ids {
    pub fn of(files: &Files) -> Self {
        let (mut found, mut owners) = (Self::default(), HashMap::new());
        if files.mod_folders().is_empty() {
            return found;
        }
        let root = files.root();
        for meta in FOLDERS.iter().flat_map(|own| metas_in(&root.join(own))) {
            let name = meta.strip_prefix(root).unwrap_or(&meta).to_owned();
            owners.extend(id_in(&meta).map(|id| (id, (name, meta))));
        }
        for folder in files.mod_folders() {
            for meta in metas_in(folder) {
                let name = path_in_game(&meta, folder);
                // A copy of a built-in file has that file's id, whatever its own `.meta` says.
                let Some(id) = id_in(&meta).filter(|_| !root.join(&name).exists()) else {
                    continue;
                };
                let is_covered = id_in(&files.resolve(&name)).is_some_and(|top| top != id);
                let (owners_name, owner) = owners.entry(id).or_insert((name.clone(), meta.clone()));
                if *owners_name != name {
                    found.repeated.push((meta, owner.with_extension("")));
                } else if is_covered {
                    // Of several with this id and name, the topmost stands for all.
                    found.namesakes.remove(&owner.with_extension(""));
                    found.namesakes.insert(meta.with_extension(""));
                    *owner = meta;
                }
            }
        }
        found
    }
}

struct GameFiles {
    files: Files,
    /// Each mod's folder is walked once, so that a loop of links cannot trap the engine.
    listings: Vec<Listing>,
    ids: Ids,
    /// What is read in place of one file.
    stand_in: Option<(PathBuf, Vec<u8>)>,
}

impl GameFiles {
    fn new(files: Files) -> Self {
        let mods = files.mod_folders().iter();
        Self {
            listings: mods.map(|folder| Listing::of(folder)).collect(),
            ids: Ids::of(&files),
            files,
            stand_in: None,
        }
    }

    fn read(&self, path: &Path) -> std::io::Result<Vec<u8>> {
        if let Some((_, bytes)) = self.stand_in.as_ref().filter(|(file, _)| file == path) {
            return Ok(bytes.clone());
        } else if path.extension() != Some(OsStr::new("meta")) {
            return std::fs::read(self.files.resolve(path));
        }
        let made_up = || default_meta(&path.with_extension("")).into_bytes();
        let meta = self.files.resolve(path);
        if self.ids.repeated.iter().any(|(copy, _)| *copy == meta) {
            return Ok(made_up());
        }
        // A mod's copy keeps the built-in file's UUID, or the built-in scenes would not find it.
        std::fs::read(self.files.root().join(path))
            .or_else(|_| std::fs::read(meta))
            .or_else(|_| Ok(made_up()))
    }

    fn list(&self, folder: &Path) -> BTreeSet<PathBuf> {
        if folder == Path::new(".") {
            // These have lost their paths in the game, and go by their own.
            let namesakes = self.ids.namesakes.iter().cloned();
            return namesakes.chain(FOLDERS.map(PathBuf::from)).collect();
        }
        let own = self.files.root().join(folder);
        let is_listed = |path: &Path| self.listings.iter().any(|listing| listing.holds(path));
        let layers = self.files.layers(folder);
        let paths = layers.iter().flat_map(|layer| {
            names_in(layer).filter(|name| *layer == own || is_listed(&layer.join(name)))
        });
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
