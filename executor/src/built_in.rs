//! The copy of `data/` and `scenes/` that the program carries, for when it has no other.

use std::ops::Range;
use std::path::Path;
use std::sync::OnceLock;

use sweetspot_sim::Files;
use sweetspot_sim::storage::restore;
use sweetspot_sim::table::Problem;

static PACK: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/files.pack"));
static INDEX: &[(&str, Range<usize>)] = include!(concat!(env!("OUT_DIR"), "/index.rs"));
/// Each build's files have a folder of their own, so two versions never mix.
const FOLDER: &str = concat!("files-", env!("SWEETSPOT_FILES_CHECKSUM"));
/// The value of `SWEETSPOT_ROOT` that asks for this copy.
const BUILT_IN: &str = "built-in";

/// The files on disk if there are any, or else the program's own. `config` is the user's `--config`.
pub fn find_files(config: Option<&Path>) -> Result<Files, Problem> {
    // Unpacking reads every file, and a run has only one `--config`.
    static FOUND: OnceLock<Result<Files, Problem>> = OnceLock::new();
    let find = || match std::env::var_os("SWEETSPOT_ROOT") {
        Some(root) if root == BUILT_IN => unpack(config),
        Some(_) => Files::find(),
        None => Files::find().or_else(|_| unpack(config)),
    };
    FOUND.get_or_init(find).clone()
}

/// Writes whichever files in the cache folder are missing or have changed.
fn unpack(config: Option<&Path>) -> Result<Files, Problem> {
    let refuse = |path: &Path, cause: String| {
        let advice = "give --config a folder that can be written";
        Problem::with_file(
            path,
            format!("the game's files cannot be unpacked: {cause}; {advice}"),
        )
    };
    let platform = || {
        Some(
            directories::ProjectDirs::from("", "", "Sweetspot")?
                .cache_dir()
                .to_owned(),
        )
    };
    let cache = config.map(|config| config.join("cache")).or_else(platform);
    let root = cache
        .ok_or_else(|| refuse(Path::new(FOLDER), "there is no home folder".into()))?
        .join(FOLDER);
    let root = std::path::absolute(&root).unwrap_or(root);
    for (name, range) in INDEX {
        let path = root.join(name);
        restore(&path, &PACK[range.clone()]).map_err(|error| refuse(&path, error.to_string()))?;
    }
    Ok(Files::at(root))
}
