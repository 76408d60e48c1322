//! Guards the files that a command is asked to write.
//!
//! Before a command does anything, it gives a [`Guard`] each path that it reads or writes. What
//! passes is later written by [`write_atomically`](crate::storage::write_atomically) or, line by
//! line, by [`EventLog`](crate::log::EventLog).

mod inputs;
mod kind;

use std::cell::LazyCell;
use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};

use crate::storage::{folder_of, real_path, try_writing_in};
use inputs::Inputs;
pub use kind::Kind;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Writing would destroy something.
    #[error("{0}")]
    Clash(String),
    /// Writing would fail.
    #[error("{0}")]
    Unwritable(String),
}

#[derive(Clone, Debug, Default)]
pub struct Guard {
    inputs: Vec<PathBuf>,
    outputs: Vec<Output>,
}

#[derive(Clone, Debug)]
struct Output {
    flag: String,
    path: PathBuf,
    kind: Kind,
}

impl Guard {
    /// Notes a file that the command reads, or a folder that is laid out like a mod.
    pub fn reads(&mut self, path: &Path) -> &mut Self {
        self.inputs.push(path.into());
        self
    }

    /// Notes what a flag, such as `--log`, asks to have written.
    pub fn writes(&mut self, flag: &str, path: &Path, kind: Kind) -> &mut Self {
        let mut add = |path: PathBuf, kind| {
            let flag = flag.into();
            self.outputs.push(Output { flag, path, kind });
        };
        match kind {
            Kind::Film => frames(path).for_each(|frame| add(frame, Kind::Picture)),
            _ => add(path.into(), kind),
        }
        self
    }

    pub fn has_outputs(&self) -> bool {
        !self.outputs.is_empty()
    }

    /// Refuses an output that would replace an input, another output or a file of another kind, or
    /// that cannot be written. It changes nothing on the disk.
    pub fn check(&self) -> Result<(), Refusal> {
        let inputs = LazyCell::new(|| Inputs::of(&self.inputs));
        let mut taken = HashMap::new();
        for Output { flag, path, kind } in &self.outputs {
            let clash = |cause: String| {
                let path = path.display();
                Err(Refusal::Clash(format!(
                    "{flag} {path} would replace {cause}; give it another name"
                )))
            };
            let unwritable = |error| Refusal::Unwritable(kind.unwritable(path, &error));
            // A pipe or a device holds nothing to lose.
            if (path.metadata()).is_ok_and(|old| !old.is_file() && !old.is_dir()) {
                continue;
            }
            let real = real_path(path);
            if real.is_dir() {
                return Err(unwritable(io::ErrorKind::IsADirectory.into()));
            }
            if let Some(other) = taken
                .insert(real.clone(), flag)
                .filter(|other| *other != flag)
            {
                return clash(format!("what {other} writes"));
            }
            if real.is_file() {
                if let Some(input) = inputs.same_as(&real) {
                    return clash(format!("{}, which this command reads", input.display()));
                }
                if !kind.may_replace(&real).map_err(unwritable)? {
                    return clash(format!("a file that is not {}", kind.described()));
                }
            }
            match kind {
                Kind::Log => crate::log::try_writing(path),
                _ => try_writing_in(nearest_there(folder_of(&real))),
            }
            .map_err(unwritable)?;
        }
        Ok(())
    }
}

/// A film's first frame, and those of an earlier film that it may go on to replace.
fn frames(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_frame = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let number = name.strip_suffix(".png").unwrap_or_default();
        number.len() >= 5 && number.bytes().all(|digit| digit.is_ascii_digit())
    };
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let earlier = entries.map(|entry| entry.path()).filter(is_frame);
    std::iter::once(folder.join("00001.png")).chain(earlier)
}

/// Missing folders are made in this one.
fn nearest_there(folder: &Path) -> &Path {
    let there = folder.ancestors().find(|folder| folder.exists());
    there.unwrap_or(folder)
}
