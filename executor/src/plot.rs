//! The `--plot` flag.

use std::path::PathBuf;

/// Refuses a name that `Figure::save` would, before any time is spent on the experiment.
pub fn file(text: &str) -> Result<PathBuf, String> {
    let path = PathBuf::from(text);
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    if extension == "svg" || extension == "png" {
        Ok(path)
    } else {
        Err("the file must end in .svg or .png".into())
    }
}
