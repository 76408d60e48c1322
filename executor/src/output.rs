//! Results on standard output; errors and progress on standard error.

use std::io::Write;
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::Value;
use sweetspot_game::app::Failure;
use sweetspot_sim::table::{Problem, Problems};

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
        message
            .lines()
            .for_each(|line| eprintln!("sweetspot: {line}"));
        ExitCode::from(status)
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
    let mut rows = Vec::new();
    flatten(&serde_json::from_str(&text)?, "", &mut rows);
    let width = rows
        .iter()
        .map(|(name, _)| name.chars().count())
        .max()
        .unwrap_or(0);
    let lines: Vec<_> = rows
        .iter()
        .map(|(name, value)| format!("{name:width$}  {value}"))
        .collect();
    print_text(&lines.join("\n"))
}

pub fn print_text(text: &str) -> Result<(), Error> {
    match writeln!(std::io::stdout(), "{text}") {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(Error::Data(format!(
            "standard output cannot be written: {error}"
        ))),
        _ => Ok(()),
    }
}

fn flatten(value: &Value, name: &str, rows: &mut Vec<(String, String)>) {
    // Enough for the whole of a drill's histogram.
    const MOST_ITEMS: usize = 20;
    let inner = |key: &str| {
        format!("{name} {}", key.replace('_', " "))
            .trim()
            .to_owned()
    };
    match value {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(key, value)| flatten(value, &inner(key), rows)),
        Value::Array(items) if items.iter().any(Value::is_object) => {
            items
                .iter()
                .enumerate()
                .for_each(|(index, item)| flatten(item, &inner(&(index + 1).to_string()), rows));
        }
        Value::Array(items) => {
            let more = (items.len() > MOST_ITEMS)
                .then(|| format!("and {} more", items.len() - MOST_ITEMS));
            rows.push((
                name.into(),
                items
                    .iter()
                    .take(MOST_ITEMS)
                    .map(plain)
                    .chain(more)
                    .collect::<Vec<_>>()
                    .join(", "),
            ));
        }
        _ => rows.push((name.into(), plain(value))),
    }
}

fn plain(value: &Value) -> String {
    match (value, value.as_f64()) {
        (Value::String(text), _) => text.clone(),
        (_, Some(number)) if value.is_f64() => {
            let whole_digits = if number == 0.0 {
                1
            } else {
                number.abs().log10().floor() as i32 + 1
            };
            format!("{number:.*}", (4 - whole_digits).clamp(0, 6) as usize)
        }
        _ => value.to_string(),
    }
}

/// A bar that is drawn only on a terminal.
pub fn progress(length: u64, unit: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(&format!("{{bar:40}} {{pos}}/{{len}} {unit}, {{eta}} left"));
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
