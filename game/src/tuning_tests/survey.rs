//! Changes each field of a table in turn, through a mod, as a designer would.

use std::collections::HashMap;

use sweetspot_sim::Files;
use sweetspot_sim::table::{Node, Value, parse, read_text};
use tempfile::TempDir;

use super::tree::{children, grown, value_at, written};
use crate::base::trace::{Seen, Trace};

/// A value is changed this many times before it counts as dead.
const MOST_TRIES: usize = 6;

pub struct Survey {
    name: &'static str,
    table: Node,
    folder: TempDir,
}

/// One number, flag or text.
struct Leaf {
    /// As in `surfaces.*.friction`: the like entries of a map or a list share their fields.
    field: String,
    path: Vec<usize>,
    value: Value,
}

impl Survey {
    pub fn of(name: &'static str) -> Self {
        let file = Files::checkout().resolve(format!("data/tuning/{name}.ron"));
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("tuning")).unwrap();
        Self {
            name,
            table: parse(name, &read_text(&file).unwrap()).unwrap(),
            folder,
        }
    }

    /// Lays a mod's text over a table first, to bring out what the shipped values do not.
    pub fn given(mut self, name: &str, text: &str) -> Self {
        if name == self.name {
            self.table.overlay(parse(name, text).unwrap());
        } else {
            self.write(name, text);
        }
        self
    }

    /// The fields that make no difference to `probe`, whatever value `load` accepts for them.
    pub fn dead_fields<T>(
        mut self,
        load: impl Fn(&Files) -> Option<T>,
        mut probe: impl FnMut(&T, &mut Trace) -> Seen,
    ) -> Vec<String> {
        self.table.take("version");
        let with = |path: &[usize], value: Value| load(&self.files_with(path, value));
        let unchanged = || with(&[], self.table.value.clone()).expect("the table loads");
        let before = Trace::record(|trace| probe(&unchanged(), trace));
        let mut differs = |tables: T| Trace::differs(&before, |trace| probe(&tables, trace));
        assert!(!differs(unchanged()), "the probe does not repeat itself");

        let leaves = leaves(&self.table, |path, group| {
            with(path, grown(group)).is_some()
        });
        let mut is_alive = |leaf: &Leaf| {
            let accepted = other_values(leaf, &leaves).filter_map(|value| with(&leaf.path, value));
            accepted.take(MOST_TRIES).any(&mut differs)
        };
        let mut fields: Vec<_> = leaves.iter().map(|leaf| leaf.field.clone()).collect();
        fields.sort();
        fields.dedup();
        fields.retain(|field| {
            // A group that is `None` here is judged by its parts, where another entry has them.
            let inside = format!("{field}.");
            let has_parts = leaves.iter().any(|leaf| leaf.field.starts_with(&inside));
            let mut uses = leaves.iter().filter(|leaf| leaf.field == *field);
            // `like` is how entries are written, and no field of theirs.
            !has_parts && !field.ends_with("*.like") && !uses.any(&mut is_alive)
        });
        fields
    }

    fn files_with(&self, path: &[usize], value: Value) -> Files {
        let mut table = self.table.clone();
        *value_at(&mut table, path) = value;
        self.write(self.name, &written(&table));
        Files::checkout().with_mod(self.folder.path()).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.folder.path().join(format!("tuning/{name}.ron")), text).unwrap();
    }
}

/// Maps and lists are told from structs and tuples by whether the loader lets them grow.
fn leaves(table: &Node, may_grow: impl Fn(&[usize], &Value) -> bool) -> Vec<Leaf> {
    let (mut found, mut growing) = (Vec::new(), HashMap::new());
    let mut waiting = vec![(table, Vec::new(), Vec::new())];
    while let Some((node, names, path)) = waiting.pop() {
        let (field, children) = (names.join("."), children(node));
        if children.is_empty() {
            let value = node.value.clone();
            found.push(Leaf { field, path, value });
            continue;
        }
        let alike = *(growing.entry(field)).or_insert_with(|| may_grow(&path, &node.value));
        for (index, (name, child)) in children.into_iter().enumerate().rev() {
            let name = if alike { "*".into() } else { name };
            let (names, path) = (
                [&names[..], &[name]].concat(),
                [&path[..], &[index]].concat(),
            );
            waiting.push((child, names, path));
        }
    }
    found
}

/// Big steps first, since some fields are thresholds. Then what the same field holds elsewhere, and
/// then any other text, since a text is mostly a name, a word or a colour.
fn other_values<'a>(leaf: &'a Leaf, all: &'a [Leaf]) -> impl Iterator<Item = Value> + 'a {
    let mut values = match leaf.value {
        Value::Number(n) => {
            let steps = [n * 0.5, n * 2.0, n * 4.0, n * 0.25, n * 1.2, n * 0.8];
            let sums = [1.0, -1.0, 2.0, 0.1, -0.1].map(|step| n + step);
            steps.into_iter().chain(sums).map(Value::Number).collect()
        }
        Value::Bool(flag) => vec![Value::Bool(!flag)],
        _ => Vec::new(),
    };
    let is_text = |leaf: &Leaf| matches!(leaf.value, Value::Text(_));
    let peers = all.iter().filter(|other| other.field == leaf.field);
    let texts = all.iter().filter(|other| is_text(leaf) && is_text(other));
    for other in peers.chain(texts) {
        if !values.contains(&other.value) {
            values.push(other.value.clone());
        }
    }
    values.into_iter().filter(|value| *value != leaf.value)
}
