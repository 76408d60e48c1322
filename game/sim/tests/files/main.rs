//! Users' files and the terminal: nothing is lost, nothing crashes, and nothing passes in silence.

#![allow(clippy::print_stdout, reason = "tests print what they measure")]

mod lenient;
mod listing;
mod mutations;
mod outputs;
mod printing;
mod storage;
mod warnings;

use std::path::PathBuf;

use sweetspot_sim::Files;

struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    #[cfg(unix)]
    fn link(&self, name: &str, target: &str) -> PathBuf {
        std::os::unix::fs::symlink(target, self.path(name)).unwrap();
        self.path(name)
    }

    /// What is directly in it, sorted.
    fn names(&self) -> Vec<String> {
        let entries = self.0.path().read_dir().unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        let mut names: Vec<_> = names.collect();
        names.sort();
        names
    }

    fn as_mod(&self) -> Files {
        Files::checkout().with_mod(self.0.path()).unwrap()
    }
}
