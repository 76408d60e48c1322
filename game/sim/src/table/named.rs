//! Entries that designers name and add: surfaces, formats, levels, styles.

use serde::{Deserialize, Serialize};

use super::field::mismatch;
use super::{Field, Limits, Node, Problems, Value, advice};
use crate::text::{clean_name, excerpt};

const MOST_ENTRIES: usize = 200;

/// A map in file order, never empty. An entry takes the fields it leaves out from the earlier entry
/// that its `like` field names, or else from the first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Named<T> {
    first: (String, T),
    others: Vec<(String, T)>,
}

impl<T> Named<T> {
    /// `None` if there are no entries.
    pub fn from_entries(entries: impl IntoIterator<Item = (String, T)>) -> Option<Self> {
        let mut entries = entries.into_iter();
        let first = entries.next()?;
        Some(Self {
            first,
            others: entries.collect(),
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &T)> {
        std::iter::once(&self.first)
            .chain(&self.others)
            .map(|(name, value)| (name.as_str(), value))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&str, &mut T)> {
        std::iter::once(&mut self.first)
            .chain(&mut self.others)
            .map(|(name, value)| (name.as_str(), value))
    }

    pub fn first(&self) -> (&str, &T) {
        (&self.first.0, &self.first.1)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|(name, _)| name)
    }

    #[inline]
    pub fn get(&self, name: &str) -> Option<&T> {
        // A match asks in every tick, and for short names this is much quicker than `==`.
        let is_it = |key: &str| key.len() == name.len() && key.bytes().eq(name.bytes());
        match is_it(&self.first.0) {
            true => Some(&self.first.1),
            false => Some(&self.others.iter().find(|(key, _)| is_it(key))?.1),
        }
    }

    /// For a running match, whose entry a designer may have just renamed.
    pub fn get_or_first(&self, name: &str) -> &T {
        self.get(name).unwrap_or(&self.first.1)
    }

    /// The entry, or a message that lists the names there are. `kind` is a word such as "surface".
    pub fn find(&self, kind: &str, name: &str) -> Result<&T, String> {
        self.get(name).ok_or_else(|| {
            let names: Vec<_> = self.names().collect();
            format!(
                "there is no {kind} \"{name}\"; choose from {}",
                names.join(", ")
            )
        })
    }
}

impl<T: Field> Field for Named<T> {
    fn read(node: &Node, name: &str, limits: Limits, problems: &mut Problems) -> Option<Self> {
        let entries = match &node.value {
            Value::Fields(entries) if (1..=MOST_ENTRIES).contains(&entries.len()) => entries,
            _ => {
                return mismatch(
                    node,
                    name,
                    &format!("1 to {MOST_ENTRIES} named entries"),
                    problems,
                );
            }
        };
        let mut whole: Vec<(&str, Node)> = Vec::new();
        for entry in entries {
            if clean_name(&entry.key, 1).is_empty() || entry.key.contains(':') {
                problems.add(&entry.place, "a name must not be empty or hold a colon");
            }
            let mut own = entry.node.clone();
            let model = match own.take("like") {
                Some(like) => Some(model_named(&like, &whole, problems)?),
                None => whole.first().map(|(_, first)| first),
            };
            let mut merged = model.unwrap_or(&own).clone();
            merged.overlay(own);
            whole.push((&entry.key, merged));
            if problems.is_full() {
                return None;
            }
        }
        let read: Vec<_> = whole
            .iter()
            .map(|(key, node)| Some((key.to_string(), T::read(node, key, limits, problems)?)))
            .collect();
        let mut others: Vec<_> = read.into_iter().collect::<Option<_>>()?;
        Some(Self {
            first: others.remove(0),
            others,
        })
    }
}

fn model_named<'a>(
    like: &Node,
    earlier: &'a [(&str, Node)],
    problems: &mut Problems,
) -> Option<&'a Node> {
    let name = String::read(like, "like", Limits::NONE, problems)?;
    let found = earlier.iter().find(|(key, _)| *key == name);
    if found.is_none() {
        let advice = advice(&name, earlier.iter().map(|(key, _)| *key));
        let name = excerpt(&name);
        problems.add(
            &like.place,
            format!("no entry above is called \"{name}\"{advice}"),
        );
    }
    found.map(|(_, node)| node)
}
