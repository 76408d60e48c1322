//! Reads typed, range-checked values from the tree.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::parse::DECIMAL_COMMA;
use super::{Entry, Node, Problems, Value, suggestion};
use crate::text::excerpt;

/// The range that a field's numbers must lie in.
#[derive(Clone, Copy, Debug)]
pub struct Limits(f64, f64);

impl Limits {
    pub const NONE: Self = Self(-1e9, 1e9);
}

impl<T: Into<f64> + Copy> From<RangeInclusive<T>> for Limits {
    fn from(range: RangeInclusive<T>) -> Self {
        Self((*range.start()).into(), (*range.end()).into())
    }
}

/// A type that a table can hold. `read` adds a problem whenever it gives `None`.
pub trait Field: Sized {
    fn read(node: &Node, name: &str, limits: Limits, problems: &mut Problems) -> Option<Self>;
}

pub(super) fn mismatch<T>(
    node: &Node,
    name: &str,
    wanted: &str,
    problems: &mut Problems,
) -> Option<T> {
    let hint = match &node.value {
        Value::List {
            tight_comma: true, ..
        } => format!("; {DECIMAL_COMMA}"),
        Value::Text(text)
            if text.replace(',', ".").parse::<f64>().is_ok() && text.contains(',') =>
        {
            format!("; {DECIMAL_COMMA}")
        }
        _ => String::new(),
    };
    problems.add(
        &node.place,
        format!("`{name}` must be {wanted}, not {}{hint}", node.described()),
    );
    None
}

impl Field for f64 {
    fn read(
        node: &Node,
        name: &str,
        Limits(low, high): Limits,
        problems: &mut Problems,
    ) -> Option<Self> {
        match node.value {
            Value::Number(number) if (low..=high).contains(&number) => Some(number),
            _ => mismatch(
                node,
                name,
                &format!("a number from {low} to {high}"),
                problems,
            ),
        }
    }
}

impl Field for f32 {
    fn read(node: &Node, name: &str, limits: Limits, problems: &mut Problems) -> Option<Self> {
        f64::read(node, name, limits, problems).map(|number| number as f32)
    }
}

impl Field for u32 {
    fn read(
        node: &Node,
        name: &str,
        Limits(low, high): Limits,
        problems: &mut Problems,
    ) -> Option<Self> {
        let low = low.max(0.0);
        match node.value {
            Value::Number(n) if (low..=high).contains(&n) && n.fract() == 0.0 => Some(n as u32),
            _ => mismatch(
                node,
                name,
                &format!("a whole number from {low} to {high}"),
                problems,
            ),
        }
    }
}

impl Field for bool {
    fn read(node: &Node, name: &str, _: Limits, problems: &mut Problems) -> Option<Self> {
        match node.value {
            Value::Bool(flag) => Some(flag),
            _ => mismatch(node, name, "`true` or `false`", problems),
        }
    }
}

impl Field for String {
    fn read(node: &Node, name: &str, _: Limits, problems: &mut Problems) -> Option<Self> {
        match &node.value {
            Value::Text(text) => Some(text.clone()),
            _ => mismatch(node, name, "text in quotes", problems),
        }
    }
}

impl<T: Field> Field for Vec<T> {
    fn read(node: &Node, name: &str, limits: Limits, problems: &mut Problems) -> Option<Self> {
        let Value::List { items, .. } = &node.value else {
            return mismatch(node, name, "a list in square brackets", problems);
        };
        let read: Vec<_> = items
            .iter()
            .map(|item| T::read(item, name, limits, problems))
            .collect();
        read.into_iter().collect()
    }
}

impl<T: Field, const N: usize> Field for [T; N] {
    fn read(node: &Node, name: &str, limits: Limits, problems: &mut Problems) -> Option<Self> {
        match &node.value {
            Value::List { items, .. } if items.len() == N => {
                Vec::read(node, name, limits, problems)?.try_into().ok()
            }
            _ => mismatch(node, name, &format!("{N} values in brackets"), problems),
        }
    }
}

/// Written `None`, or as the value itself. The parser takes off a `Some(…)`.
impl<T: Field> Field for Option<T> {
    fn read(node: &Node, name: &str, limits: Limits, problems: &mut Problems) -> Option<Self> {
        match &node.value {
            Value::Text(word) if word == "None" => Some(None),
            _ => T::read(node, name, limits, problems).map(Some),
        }
    }
}

impl Field for glam::Vec3 {
    fn read(node: &Node, name: &str, limits: Limits, problems: &mut Problems) -> Option<Self> {
        Field::read(node, name, limits, problems).map(Self::from_array)
    }
}

/// Two values, written `(1, 2)` or `(from: 1, to: 2)`, to blend between.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Span {
    pub from: f32,
    pub to: f32,
}

impl Span {
    pub fn at(self, share: f32) -> f32 {
        crate::math::lerp(self.from, self.to, share)
    }

    /// The inverse of [`Span::at`], held to 0..=1.
    pub fn share(self, value: f32) -> f32 {
        crate::math::ramp(self.from, self.to, value)
    }
}

impl Field for Span {
    fn read(node: &Node, name: &str, limits: Limits, problems: &mut Problems) -> Option<Self> {
        if matches!(node.value, Value::Fields(_)) {
            let fields = Fields::open(node, name, &["from", "to"], problems)?;
            let [from, to] = ["from", "to"].map(|end| fields.read(end, limits, problems));
            return from.zip(to).map(|(from, to)| Self { from, to });
        }
        Field::read(node, name, limits, problems).map(|[from, to]: [f32; 2]| Self { from, to })
    }
}

/// Reads one of `choices` by its name, in any case.
pub(crate) fn read_choice<T: Copy>(
    node: &Node,
    name: &str,
    choices: &[(&str, T)],
    problems: &mut Problems,
) -> Option<T> {
    if let Value::Text(word) = &node.value
        && let Some((_, value)) = choices
            .iter()
            .find(|(key, _)| key.eq_ignore_ascii_case(word))
    {
        return Some(*value);
    }
    let names: Vec<_> = choices.iter().map(|(key, _)| *key).collect();
    mismatch(
        node,
        name,
        &format!("one of {}", names.join(", ")),
        problems,
    )
}

/// Reads whatever serde can make of one word.
pub fn read_word<T: serde::de::DeserializeOwned>(
    node: &Node,
    name: &str,
    problems: &mut Problems,
) -> Option<T> {
    let Value::Text(word) = &node.value else {
        return mismatch(node, name, "a word", problems);
    };
    let reader = serde::de::value::StrDeserializer::<serde::de::value::Error>::new(word);
    T::deserialize(reader)
        .map_err(|error| problems.add(&node.place, format!("`{name}`: {error}")))
        .ok()
}

/// The fields of one struct, while [`table!`](crate::table!) reads them.
pub struct Fields<'a> {
    node: &'a Node,
    entries: &'a [Entry],
}

impl<'a> Fields<'a> {
    pub fn open(
        node: &'a Node,
        name: &str,
        known: &[&str],
        problems: &mut Problems,
    ) -> Option<Self> {
        let Value::Fields(entries) = &node.value else {
            return mismatch(
                node,
                name,
                "a group of fields, as in (name: value)",
                problems,
            );
        };
        for entry in entries {
            if !known.contains(&entry.key.as_str()) && !problems.is_full() {
                let advice = match suggestion(&entry.key, known.iter().copied()) {
                    Some(offer) => format!("did you mean `{offer}`?"),
                    None => format!("the fields of `{name}` are {}", known.join(", ")),
                };
                let key = excerpt(&entry.key);
                problems.add(&entry.place, format!("unknown field `{key}`; {advice}"));
            }
        }
        Some(Self { node, entries })
    }

    fn find(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key == name)
    }

    pub fn read<T: Field>(&self, name: &str, limits: Limits, problems: &mut Problems) -> Option<T> {
        let Some(entry) = self.find(name) else {
            problems.add(&self.node.place, format!("the field `{name}` is missing"));
            return None;
        };
        T::read(&entry.node, name, limits, problems)
    }

    pub fn refuse(&self, name: &str, cause: &str, problems: &mut Problems) {
        // When a mod broke the rule through another field, its file is the one to open.
        let own = self.find(name).map(|entry| &entry.node.place);
        let place = own
            .filter(|own| own.file == self.node.place.file)
            .unwrap_or(&self.node.place);
        problems.add(place, format!("`{name}` {cause}"));
    }
}
