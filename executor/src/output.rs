//! Results on standard output; errors and progress on standard error.

use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use sweetspot_game::app::Failure;
use sweetspot_game::venues::NotFound;
use sweetspot_sim::table::{Problem, Problems};
use sweetspot_sim::{console, results};

#[derive(Debug)]
pub enum Error {
    /// Bad data, or something that the machine lacks.
    Data(String),
    Usage(String),
    /// A check failed, and has already said so.
    Failed,
}

impl Error {
    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Error::Data(message) => (1, message),
            Error::Usage(message) => (2, message),
            Error::Failed => (1, String::new()),
        };
        console::say(message);
        ExitCode::from(status)
    }
}

impl From<NotFound> for Error {
    fn from(cause: NotFound) -> Self {
        match cause {
            NotFound::Unknown { .. } => Error::Usage(cause.to_string()),
            _ => Error::Data(cause.to_string()),
        }
    }
}

macro_rules! data_errors {
    ($($kind:ty),+) => {$(
        impl From<$kind> for Error {
            fn from(cause: $kind) -> Self {
                Error::Data(cause.to_string())
            }
        }
    )+};
}

data_errors!(
    sweetspot_lab::Error,
    sweetspot_net::Error,
    Problem,
    Problems,
    Failure,
    serde_json::Error
);

/// Prints a result as one JSON value, or as a table for people.
pub fn print(json: bool, result: &impl Serialize) -> Result<(), Error> {
    // Through text, so that an f32 keeps its short form.
    let text = serde_json::to_string(result)?;
    if json {
        return print_text(&text);
    }
    print_text(&results::table(&serde_json::from_str(&text)?))
}

pub fn print_text(text: &str) -> Result<(), Error> {
    console::print(text)
        .map_err(|error| Error::Data(format!("standard output cannot be written: {error}")))
}

/// A bar that is drawn only on a terminal.
pub fn progress(length: u64, unit: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(&format!("{{bar:40}} {{pos}}/{{len}} {unit}, {{eta}} left"));
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
