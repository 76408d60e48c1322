//! The tables of play, as a host sends them to a guest who has others. They stay in memory.

use serde_json::Value as Json;
use sweetspot_sim::Tuning;
use sweetspot_sim::math::Checksum;
use sweetspot_sim::table::{Entry, Node, Place, Value};
use sweetspot_sim::text::excerpt;

use crate::Error;
use crate::limits::LARGEST_TABLES;

/// Tables that each screen may have its own way.
const OWN_TABLES: [&str; 3] = ["camera", "replay", "practice"];

/// A table's name, and its values as JSON.
pub(crate) type Table = (String, String);

/// Every table that decides a point, by name.
pub(crate) fn of(tuning: &Tuning) -> Vec<Table> {
    // Through text, an `f32` keeps its shortest digits, and so stays inside its limits.
    let text = serde_json::to_string(tuning).unwrap_or_default();
    let all: serde_json::Map<_, _> = serde_json::from_str(&text).unwrap_or_default();
    let mut tables: Vec<_> = (all.into_iter())
        .filter(|(name, _)| !OWN_TABLES.contains(&name.as_str()))
        .map(|(name, table)| (name, table.to_string()))
        .collect();
    tables.sort();
    tables
}

pub(crate) fn fingerprint((_, text): &Table) -> u32 {
    let mut sum = Checksum::default();
    sum.add_bytes(text.as_bytes());
    (sum.0 ^ (sum.0 >> 32)) as u32
}

pub(crate) fn are_too_large(tables: &[Table]) -> bool {
    let sizes = tables.iter().map(|(name, text)| name.len() + text.len());
    sizes.sum::<usize>() > LARGEST_TABLES
}

/// `own`, with the host's tables in place of those of the same names.
pub(crate) fn take(own: &Tuning, sent: &[Table]) -> Result<Tuning, Error> {
    if are_too_large(sent) || sent.len() > Tuning::TABLES.len() {
        return Err(Error::TablesTooLarge);
    }
    let tree = |(name, text): &Table| {
        let file = format!("{}.ron", excerpt(name)).into();
        let json = serde_json::from_str(text).map_err(|_| Error::Garbled)?;
        Ok((name.clone(), node(&json, &Place { file, line: 1 })))
    };
    let trees = sent.iter().map(tree).collect::<Result<Vec<_>, Error>>()?;
    let tuning = own.with_tables(&trees).map_err(|problems| {
        let first = problems.0.first();
        let cause = first.map(|problem| format!("{}: {}", problem.file, problem.message));
        Error::BadTables(cause.unwrap_or_default())
    })?;
    // The same ball flies on both machines only if every number has come through unchanged.
    let taken = of(&tuning);
    match sent.iter().all(|table| taken.contains(table)) {
        true => Ok(tuning),
        false => Err(Error::Garbled),
    }
}

/// The value as if it had been read from a file.
fn node(json: &Json, place: &Place) -> Node {
    let entry = |(key, json): (&str, &Json)| Entry {
        key: key.into(),
        place: place.clone(),
        node: node(json, place),
    };
    let value = match json {
        Json::Null => Value::Text("None".into()),
        Json::Bool(flag) => Value::Bool(*flag),
        Json::Number(number) => Value::Number(number.as_f64().unwrap_or(f64::NAN)),
        Json::String(text) => Value::Text(text.clone()),
        Json::Array(items) => Value::List {
            items: items.iter().map(|item| node(item, place)).collect(),
            tight_comma: false,
        },
        Json::Object(fields) => {
            let plain = || fields.iter().map(|(key, json)| (&**key, json)).collect();
            let entries = named_entries(json).unwrap_or_else(plain);
            Value::Fields(entries.into_iter().map(entry).collect())
        }
    };
    let place = place.clone();
    Node { place, value }
}

/// Those of a [`Named`](sweetspot_sim::table::Named), if that is what `json` is.
fn named_entries(json: &Json) -> Option<Vec<(&str, &Json)>> {
    let pairs = std::iter::once(json.get("first")?).chain(json.get("others")?.as_array()?);
    pairs
        .map(|pair| Some((pair.get(0)?.as_str()?, pair.get(1)?)))
        .collect()
}
