//! Mistakes in users' files.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use crate::text::{shown, shown_lines};

/// Where a value stands. Lines count from 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub file: Arc<str>,
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub file: String,
    /// 1 when the fault is the whole file's.
    pub line: usize,
    pub message: String,
}

impl Problem {
    pub fn at(place: &Place, message: impl Into<String>) -> Self {
        Self {
            file: place.file.to_string(),
            line: place.line,
            message: message.into(),
        }
    }

    pub fn with_file(path: &Path, message: impl Into<String>) -> Self {
        Self {
            file: path.display().to_string(),
            line: 1,
            message: message.into(),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, message) = (shown(&self.file), shown_lines(&self.message));
        write!(out, "{file}:{}: {message}", self.line)
    }
}

impl std::error::Error for Problem {}

/// Every mistake found, so that one run shows them all.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    /// More than this many help nobody, and a hostile file could hold a hundred thousand.
    pub(super) const MOST: usize = 100;

    pub fn push(&mut self, problem: Problem) {
        // Entries that inherit a wrong value would each repeat it.
        if !self.is_full() && !self.0.contains(&problem) {
            self.0.push(problem);
        }
    }

    pub fn add(&mut self, place: &Place, message: impl Into<String>) {
        self.push(Problem::at(place, message));
    }

    pub fn append(&mut self, others: Problems) {
        others.0.into_iter().for_each(|problem| self.push(problem));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn is_full(&self) -> bool {
        self.0.len() >= Self::MOST
    }

    /// The value, if there is one and nothing was wrong.
    pub fn or<T>(self, value: Option<T>) -> Result<T, Problems> {
        value.filter(|_| self.is_empty()).ok_or(self)
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.0.iter().map(Problem::to_string).collect();
        out.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Problems {}
