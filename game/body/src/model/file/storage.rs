//! The bytes of a model and of the files that it names.

use super::quoted;
use base64::Engine;
use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};

/// Of a model and its side files together.
const MOST_BYTES: u64 = 256 << 20;

#[derive(Default)]
pub struct Storage {
    bytes_read: Cell<u64>,
    files: RefCell<Vec<PathBuf>>,
}

impl Storage {
    pub fn read(&self, path: &Path) -> Result<Vec<u8>, String> {
        let unreadable = |error| format!("cannot be read: {error}");
        let details = std::fs::metadata(path).map_err(unreadable)?;
        if !details.is_file() {
            return Err("this is not a file".into());
        }
        self.bytes_read
            .set(self.bytes_read.get().saturating_add(details.len()));
        if self.bytes_read.get() > MOST_BYTES {
            let limit = MOST_BYTES >> 20;
            return Err(format!("the model is larger than the limit of {limit} MB"));
        }
        self.files.borrow_mut().push(path.to_owned());
        std::fs::read(path).map_err(unreadable)
    }

    /// The bytes of a data URI, or of a file beside the model.
    pub fn fetch(&self, model: &Path, uri: &str) -> Result<Vec<u8>, String> {
        if let Some(data) = uri.strip_prefix("data:") {
            let encoded = data.split_once(";base64,").map_or(data, |parts| parts.1);
            let decoded = base64::engine::general_purpose::STANDARD.decode(encoded);
            return decoded.map_err(|error| format!("its embedded data is damaged: {error}"));
        }
        // Exporters on Windows write that system's separator.
        let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
        self.read(&model.with_file_name(name.replace('\\', "/")))
            .map_err(|cause| format!("its side file {}: {cause}", quoted(&name)))
    }

    pub fn files(&self) -> Vec<PathBuf> {
        self.files.borrow().clone()
    }
}
