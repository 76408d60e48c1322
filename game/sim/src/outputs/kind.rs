//! The kinds of file that commands write, and how an old one is recognised.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::record;

/// Enough for a log's first line.
const START: u64 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    Log,
    Match,
    /// A PNG.
    Picture,
    /// A folder of numbered pictures.
    Film,
    /// A PNG or an SVG.
    Plot,
    /// The balance report.
    Page,
    /// The finite-element mesh, as JSON.
    Mesh,
}

impl Kind {
    const ALL: [Self; 6] = {
        use Kind::*;
        [Log, Match, Picture, Plot, Page, Mesh]
    };

    pub(super) fn described(self) -> &'static str {
        match self {
            Self::Log => "a log",
            Self::Match => "a saved match",
            Self::Picture | Self::Film => "a PNG picture",
            Self::Plot => "a PNG or SVG picture",
            Self::Page => "a web page",
            Self::Mesh => "a mesh",
        }
    }

    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Log => &["log", "jsonl"],
            Self::Match => &[record::EXTENSION],
            Self::Picture | Self::Film => &["png"],
            Self::Plot => &["png", "svg"],
            Self::Page => &["html", "htm"],
            // Too many other things end in .json.
            Self::Mesh => &[],
        }
    }

    fn begins(self, start: &[u8]) -> bool {
        match self {
            Self::Log => {
                let line = start.split(|byte| *byte == b'\n').next();
                serde_json::from_slice::<serde_json::Value>(line.unwrap_or_default())
                    .is_ok_and(|line| line["event"].is_string() && line["t"].is_number())
            }
            Self::Match => start.starts_with(record::MAGIC.as_bytes()),
            Self::Picture | Self::Film => start.starts_with(b"\x89PNG"),
            Self::Plot => Self::Picture.begins(start) || start.starts_with(b"<svg"),
            Self::Page => start.starts_with(b"<!DOCTYPE html"),
            Self::Mesh => {
                start.starts_with(b"{")
                    && String::from_utf8_lossy(start).contains(r#""inflated":[["#)
            }
        }
    }

    /// Whether a file is empty or of this kind: by its contents, or by its name if they tell nothing.
    pub(super) fn may_replace(self, file: &Path) -> io::Result<bool> {
        let mut start = Vec::new();
        File::open(file)?.take(START).read_to_end(&mut start)?;
        let extension = file.extension().unwrap_or_default();
        let is_named_so = (self.extensions().iter()).any(|own| extension.eq_ignore_ascii_case(own));
        let is_known = Self::ALL.iter().any(|kind| kind.begins(&start));
        Ok(start.is_empty() || self.begins(&start) || (is_named_so && !is_known))
    }

    /// In the words that the writing itself would fail with.
    pub(super) fn unwritable(self, path: &Path, error: &io::Error) -> String {
        let path = path.display();
        match self {
            Self::Log => format!("{path}: the log cannot be written: {error}"),
            Self::Match => format!("{path}: the match was not saved: {error}"),
            Self::Plot | Self::Mesh => format!("cannot write {path}: {error}"),
            _ => format!("{path}: cannot be written: {error}"),
        }
    }
}
