//! Lays a command's result out for a person to read.

use serde_json::{Map, Value};
use unicode_width::UnicodeWidthStr;

use crate::text::shown;

/// Enough for the whole of a drill's histogram.
const MOST_ITEMS: usize = 20;
/// A wider grid is turned on its side, if that makes it narrower.
const WIDEST: usize = 100;
const INDENT: &str = "  ";
const NOTHING: &str = "-";

/// Single values come first, each after its name. Groups and lists of groups follow under headings.
pub fn table(result: &Value) -> String {
    lines(result).join("\n")
}

fn lines(value: &Value) -> Vec<String> {
    match value {
        _ if is_single(value) => vec![single(value)],
        Value::Object(fields) => group(fields),
        _ => grid(value.as_array().map_or(&[], Vec::as_slice)),
    }
}

/// Whether it fits in one cell.
fn is_single(value: &Value) -> bool {
    match value {
        Value::Object(fields) => fields.is_empty() || ratio(fields).is_some(),
        Value::Array(items) => !items.iter().any(Value::is_object),
        _ => true,
    }
}

fn group(fields: &Map<String, Value>) -> Vec<String> {
    let (singles, sections): (Vec<_>, Vec<_>) = named(fields).partition(|(_, v)| is_single(v));
    let rows = singles.into_iter().map(|(name, v)| vec![name, single(v)]);
    let mut all = aligned(&rows.collect::<Vec<_>>(), &[]);
    for (name, value) in sections {
        if !all.is_empty() {
            all.push(String::new());
        }
        all.push(name);
        let indented = |line: String| format!("{INDENT}{line}").trim_end().to_owned();
        all.extend(lines(value).into_iter().map(indented));
    }
    all
}

/// The fields by their names in words, with `name` first.
fn named(fields: &Map<String, Value>) -> impl Iterator<Item = (String, &Value)> {
    let others = fields.iter().filter(|(key, _)| *key != "name");
    let all = fields.get_key_value("name").into_iter().chain(others);
    all.map(|(key, value)| (shown(&key.replace('_', " ")), value))
}

/// A row for each item under a row of names or, on its side, a column for each.
fn grid(items: &[Value]) -> Vec<String> {
    let items: Vec<_> = items.iter().map(|item| cells("", item)).collect();
    let mut names = Vec::new();
    for (name, _) in items.iter().flatten() {
        if !names.contains(name) {
            names.push(name.clone());
        }
    }
    let values: Vec<Vec<_>> = (items.iter())
        .map(|cells| {
            let find = |name| cells.iter().find(|(own, _)| own == name);
            let value = |name| find(name).map_or(&Value::Null, |(_, value)| *value);
            names.iter().map(value).collect()
        })
        .collect();
    let is_numeric = |column: usize| values.iter().any(|row| row[column].is_number());
    let numeric: Vec<_> = (0..names.len()).map(is_numeric).collect();
    let written = |row: &Vec<&Value>| row.iter().map(|value| single(value)).collect();
    let rows: Vec<Vec<_>> = (std::iter::once(names.clone()))
        .chain(values.iter().map(written))
        .collect();

    let numbers = (1..=items.len()).map(|number| number.to_string());
    let heading = std::iter::once(String::new()).chain(numbers).collect();
    let column = |index: usize| rows.iter().map(|row| row[index].clone()).collect();
    let turned: Vec<Vec<_>> = (std::iter::once(heading))
        .chain((0..names.len()).map(column))
        .collect();
    let excess = |lines: &Vec<String>| {
        let widths = lines.iter().map(|line| line.width());
        widths.fold(WIDEST, usize::max)
    };
    let layouts = [aligned(&rows, &numeric), aligned(&turned, &[])];
    layouts.into_iter().min_by_key(excess).unwrap_or_default()
}

/// Each single value within `value`, with the names that lead to it.
fn cells<'a>(name: &str, value: &'a Value) -> Vec<(String, &'a Value)> {
    let inner = |(key, value): (String, &'a Value)| cells(format!("{name} {key}").trim(), value);
    match value {
        Value::Object(fields) if !is_single(value) => named(fields).flat_map(inner).collect(),
        Value::Array(items) if !is_single(value) => {
            let numbers = (1..).map(|number: usize| number.to_string());
            numbers.zip(items).flat_map(inner).collect()
        }
        _ => vec![(name.into(), value)],
    }
}

/// Pads cells into columns; those that `to_the_right` marks are aligned to the right.
fn aligned(rows: &[Vec<String>], to_the_right: &[bool]) -> Vec<String> {
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max();
    let widths: Vec<_> = (0..rows.first().map_or(0, Vec::len))
        .flat_map(widest)
        .collect();
    let padded = |(column, cell): (usize, &String)| {
        let gap = " ".repeat(widths[column] - cell.width());
        match to_the_right.get(column) {
            Some(true) => gap + cell,
            _ => format!("{cell}{gap}"),
        }
    };
    let line = |row: &Vec<String>| {
        let cells: Vec<_> = row.iter().enumerate().map(padded).collect();
        cells.join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

fn ratio(fields: &Map<String, Value>) -> Option<String> {
    let (count, of) = (fields.get("count")?, fields.get("of")?);
    (fields.len() == 2).then(|| format!("{count} of {of}"))
}

fn single(value: &Value) -> String {
    match value {
        Value::Null => NOTHING.into(),
        Value::Bool(flag) => if *flag { "yes" } else { "no" }.into(),
        Value::String(text) if text.is_empty() => NOTHING.into(),
        Value::String(text) => shown(text),
        Value::Number(number) => match number.as_f64().filter(|_| number.is_f64()) {
            Some(real) => four_digits(real),
            None => number.to_string(),
        },
        Value::Object(fields) => ratio(fields).unwrap_or("none".into()),
        Value::Array(items) if items.is_empty() => "none".into(),
        Value::Array(items) => {
            let item = |item: &Value| match item {
                Value::Array(_) => format!("({})", single(item)),
                _ => single(item),
            };
            let more = items.len().checked_sub(MOST_ITEMS).filter(|more| *more > 0);
            let first = items.iter().take(MOST_ITEMS).map(item);
            let all = first.chain(more.map(|more| format!("and {more} more")));
            all.collect::<Vec<_>>().join(", ")
        }
    }
}

fn four_digits(number: f64) -> String {
    let whole_digits = match number {
        0.0 => 1,
        _ => number.abs().log10().floor() as i32 + 1,
    };
    format!("{number:.*}", (4 - whole_digits).clamp(0, 6) as usize)
}
