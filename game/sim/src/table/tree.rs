//! A parsed file whose values remember where they stood.

use super::Place;
use crate::text::excerpt;

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub place: Place,
    pub value: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Number(f64),
    Bool(bool),
    /// A quoted string or a bare word.
    Text(String),
    /// A tuple or a list. `tight_comma` is set if a comma stands between two digits.
    List {
        items: Vec<Node>,
        tight_comma: bool,
    },
    /// A struct or a map.
    Fields(Vec<Entry>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub key: String,
    pub place: Place,
    pub node: Node,
}

impl Node {
    /// Lays `top` over this node, field by field.
    pub fn overlay(&mut self, top: Node) {
        match (&mut self.value, top.value) {
            (Value::Fields(entries), Value::Fields(changes)) => {
                for change in changes {
                    match entries.iter_mut().find(|entry| entry.key == change.key) {
                        Some(entry) => entry.node.overlay(change.node),
                        None => entries.push(change),
                    }
                }
            }
            (_, value) => self.value = value,
        }
        self.place = top.place;
    }

    /// The value of the field `key`.
    pub(crate) fn field(&self, key: &str) -> Option<&Node> {
        let Value::Fields(entries) = &self.value else {
            return None;
        };
        let entry = entries.iter().find(|entry| entry.key == key)?;
        Some(&entry.node)
    }

    /// The value that `keys` lead to, or the last group on the way if a field is only inherited.
    pub(crate) fn nearest(&self, keys: &[&str]) -> &Node {
        let inner = |(key, rest): (&&str, _)| Some(self.field(key)?.nearest(rest));
        keys.split_first().and_then(inner).unwrap_or(self)
    }

    /// Removes the field `key` and returns its value.
    pub fn take(&mut self, key: &str) -> Option<Node> {
        let Value::Fields(entries) = &mut self.value else {
            return None;
        };
        let index = entries.iter().position(|entry| entry.key == key)?;
        Some(entries.remove(index).node)
    }

    /// The value in words, for "expected this, found that".
    pub(super) fn described(&self) -> String {
        match &self.value {
            Value::Number(number) => format!("the number {number}"),
            Value::Bool(flag) => format!("`{flag}`"),
            Value::Text(text) => format!("the text \"{}\"", excerpt(text)),
            Value::List { items, .. } => format!("a list of {}", items.len()),
            Value::Fields(_) => "a group of fields".into(),
        }
    }
}
