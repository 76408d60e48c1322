//! Finds its way about a parsed table, and writes it out again.

use sweetspot_sim::table::{Entry, Node, Value};

/// Each with its name, or else its index.
pub fn children(node: &Node) -> Vec<(String, &Node)> {
    match &node.value {
        Value::Fields(entries) => (entries.iter())
            .map(|entry| (entry.key.clone(), &entry.node))
            .collect(),
        Value::List { items, .. } => (0..).map(|at: usize| at.to_string()).zip(items).collect(),
        _ => Vec::new(),
    }
}

/// `path` is an index into the [`children`] at each level.
pub fn value_at<'a>(node: &'a mut Node, path: &[usize]) -> &'a mut Value {
    match (&mut node.value, path) {
        (Value::Fields(entries), [at, rest @ ..]) => value_at(&mut entries[*at].node, rest),
        (Value::List { items, .. }, [at, rest @ ..]) => value_at(&mut items[*at], rest),
        (value, _) => value,
    }
}

/// A group with its last entry or item once more.
pub fn grown(group: &Value) -> Value {
    let mut grown = group.clone();
    match &mut grown {
        Value::Fields(entries) => entries.extend(entries.last().cloned().map(|last| Entry {
            key: "one more".into(),
            ..last
        })),
        Value::List { items, .. } => items.extend(items.last().cloned()),
        _ => {}
    }
    grown
}

pub fn written(node: &Node) -> String {
    let each = |write: fn(&(String, &Node)) -> String| {
        let parts: Vec<_> = children(node).iter().map(write).collect();
        parts.join(", ")
    };
    match &node.value {
        Value::Number(number) => format!("{number:?}"),
        Value::Bool(flag) => flag.to_string(),
        Value::Text(text) => format!("{text:?}"),
        Value::List { .. } => format!("[{}]", each(|(_, item)| written(item))),
        Value::Fields(_) => {
            let entries = each(|(key, value)| format!("{key:?}: {}", written(value)));
            format!("{{{entries}}}")
        }
    }
}
