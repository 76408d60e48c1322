//! The `version` that a table or a settings file may state.

use std::path::Path;

use super::{Field, Limits, Node, Problem, Problems, parse, read_text};

/// Reads a file's tree without its `version`, which may be left out but not be above `newest`.
pub fn read_versioned(path: &Path, newest: u32, problems: &mut Problems) -> Option<Node> {
    let tree = read_text(path).and_then(|text| parse(&path.display().to_string(), &text));
    let mut tree = tree.map_err(|problem| problems.push(problem)).ok()?;
    if let Some(stated) = tree.take("version")
        && let Some(problem) = too_new(&stated, read_version(&stated, problems)?, newest)
    {
        problems.push(problem);
        return None;
    }
    Some(tree)
}

pub(super) fn read_version(stated: &Node, problems: &mut Problems) -> Option<u32> {
    u32::read(stated, "version", Limits::from(1..=1_000_000), problems)
}

pub(super) fn too_new(stated: &Node, version: u32, newest: u32) -> Option<Problem> {
    let message =
        format!("version {version} needs a newer Sweetspot; this one reads up to {newest}");
    (version > newest).then(|| Problem::at(&stated.place, message))
}
