//! The `version` that a table or a settings file may state.

use std::path::Path;

use super::{Field, Limits, Node, Problems, parse, read_text};

/// Reads a file's tree without its `version`, which may be left out but not be above `newest`.
pub fn read_versioned(path: &Path, newest: u32, problems: &mut Problems) -> Option<Node> {
    let tree = read_text(path).and_then(|text| parse(&path.display().to_string(), &text));
    let mut tree = tree.map_err(|problem| problems.push(problem)).ok()?;
    if let Some(stated) = tree.take("version") {
        let version = u32::read(&stated, "version", Limits::from(1..=1_000_000), problems)?;
        if version > newest {
            let message =
                format!("version {version} needs a newer Sweetspot; this one reads up to {newest}");
            problems.add(&stated.place, message);
            return None;
        }
    }
    Some(tree)
}
