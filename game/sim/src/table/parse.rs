//! Builds the tree from RON text.
//!
//! `ron` does the parsing. Its values carry no positions, but its raw values borrow from the text,
//! so each level is read as raw values and their addresses give the lines.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use ron::value::{Number, RawValue};
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};

use super::scan::{code_chars, trim};
use super::{Entry, Node, Place, Problem, Problems, Value};
use crate::text::excerpt;

const DEEPEST: usize = 12;
const SOME: &str = "SOME";
pub(super) const DECIMAL_COMMA: &str = "a decimal comma is not allowed: write 0.5, not 0,5";

/// Parses `text`; `file` is only used to name places.
pub fn parse(file: &str, text: &str) -> Result<Node, Problem> {
    let mut left_out = Problems::default();
    let tree = parse_what_can_be(file, text, &mut left_out)?;
    left_out.0.into_iter().next().map_or(Ok(tree), Err)
}

/// The same, but an entry that is given twice or whose value means nothing is only left out.
pub(super) fn parse_what_can_be(
    file: &str,
    text: &str,
    left_out: &mut Problems,
) -> Result<Node, Problem> {
    // The parser refuses a comment that ends with the file.
    let text = rename_some(text) + "\n";
    let source = Source {
        file: file.into(),
        line_starts: text
            .match_indices('\n')
            .map(|(index, _)| index + 1)
            .collect(),
        text: &text,
    };
    source.refuse_deep_nesting()?;
    let whole = ron::from_str(&text);
    source.node(
        whole.map_err(|error| source.syntax_problem(&error))?,
        left_out,
    )
}

/// Turns each `Some(` into a struct's name. `ron` checks a raw value without the file's extensions,
/// and so would refuse the `Some(grip: 1)` that one of them allows.
fn rename_some(text: &str) -> String {
    let signs = code_chars(text).filter(|(_, sign)| !sign.is_whitespace());
    let signs: Vec<_> = signs.collect();
    let mut renamed = text.to_owned();
    for window in signs.windows(SOME.len() + 1) {
        let (start, _) = window[0];
        if text[start..].starts_with("Some") && window[SOME.len()].1 == '(' {
            renamed.replace_range(start..start + SOME.len(), SOME);
        }
    }
    renamed
}

struct Source<'a> {
    file: Arc<str>,
    text: &'a str,
    line_starts: Vec<usize>,
}

impl<'a> Source<'a> {
    fn line(&self, line: usize) -> Place {
        Place {
            file: self.file.clone(),
            line,
        }
    }

    fn place(&self, part: &str) -> Place {
        let offset = (part.as_ptr() as usize).saturating_sub(self.text.as_ptr() as usize);
        self.line(1 + self.line_starts.partition_point(|start| *start <= offset))
    }

    /// The parser's look-ahead takes time that grows steeply with depth, so this goes first.
    fn refuse_deep_nesting(&self) -> Result<(), Problem> {
        let mut depth = 0_usize;
        for (offset, sign) in code_chars(self.text) {
            match sign {
                '(' | '[' | '{' => depth += 1,
                ')' | ']' | '}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > DEEPEST {
                let message = format!("brackets are nested deeper than the limit of {DEEPEST}");
                return Err(Problem::at(&self.place(&self.text[offset..]), message));
            }
        }
        Ok(())
    }

    fn syntax_problem(&self, error: &ron::error::SpannedError) -> Problem {
        if trim(self.text).is_empty() {
            return Problem::at(&self.line(1), "the file is empty");
        }
        let last_line = self.text.trim_end().lines().count();
        let line = error.span.end.line.min(last_line).max(1);
        let written = self.text.lines().nth(line - 1).unwrap_or_default();
        let message = if has_tight_comma(written) {
            DECIMAL_COMMA.to_owned()
        } else if error.span.end.line > last_line {
            "the file ends too soon: a bracket or quote is not closed".to_owned()
        } else if code_chars(written).any(|(_, sign)| !sign.is_ascii()) {
            format!(
                "{}; the line has a curly quote or another non-ASCII sign",
                error.code
            )
        } else if code_chars(written).any(|(_, sign)| sign == '=') {
            "a field is written `name: value`, with a colon".to_owned()
        } else if error.code == ron::Error::ExpectedComma {
            "a comma is missing here or at the end of the value before".to_owned()
        } else {
            error.code.to_string()
        };
        Problem::at(&self.line(line), message)
    }

    fn node(&self, raw: &'a RawValue, left_out: &mut Problems) -> Result<Node, Problem> {
        let text = trim(raw.get_ron());
        let place = self.place(text);
        // A struct may be written with a name in front.
        let unnamed = text.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        let (name, unnamed) = (&text[..text.len() - unnamed.len()], trim(unnamed));
        let value = if unnamed.starts_with(['(', '[', '{']) {
            match self.group(unnamed, &place, left_out)? {
                Value::List { mut items, .. } if name == SOME && items.len() == 1 => {
                    items.remove(0).value
                }
                value => value,
            }
        } else {
            let unreadable = || Problem::at(&place, format!("cannot read `{}`", excerpt(text)));
            scalar(text).ok_or_else(unreadable)?
        };
        Ok(Node { place, value })
    }

    fn group(
        &self,
        text: &'a str,
        place: &Place,
        left_out: &mut Problems,
    ) -> Result<Value, Problem> {
        let parts = ron::Deserializer::from_str(text)
            .map_err(|error| error.code)
            .and_then(|mut reader| {
                reader.deserialize_any(GroupVisitor {
                    map: text.starts_with('{'),
                })
            })
            .map_err(|error| Problem::at(place, error.to_string()))?;
        match parts {
            // With a space or a comment in it, `()` is a tuple to ron.
            Parts::Items(items) if items.is_empty() && text.starts_with('(') => {
                Ok(Value::Fields(Vec::new()))
            }
            Parts::Items(items) => Ok(Value::List {
                items: items
                    .into_iter()
                    .map(|raw| self.node(raw, left_out))
                    .collect::<Result<_, _>>()?,
                tight_comma: has_tight_comma(text),
            }),
            Parts::Entries(pairs) => Ok(Value::Fields(self.entries(pairs, left_out))),
        }
    }

    fn entries(&self, pairs: Vec<(String, &'a RawValue)>, left_out: &mut Problems) -> Vec<Entry> {
        let mut lines = HashMap::new();
        let mut entries = Vec::new();
        for (key, raw) in pairs {
            // An untrimmed value starts right after its key's colon.
            let place = self.place(raw.get_ron());
            if let Some(first) = lines.get(&key) {
                let key = excerpt(&key);
                let message = format!("`{key}` is given twice; the first is on line {first}");
                left_out.add(&place, message);
                continue;
            }
            lines.insert(key.clone(), place.line);
            match self.node(raw, left_out) {
                Ok(node) => entries.push(Entry { key, place, node }),
                Err(problem) => left_out.push(problem),
            }
        }
        entries
    }
}

fn scalar(text: &str) -> Option<Value> {
    if let Ok(number) = ron::from_str(text) {
        return Some(Value::Number(number));
    }
    let word = text.strip_prefix("r#").unwrap_or(text);
    match ron::from_str(text) {
        Ok(ron::Value::Bool(flag)) => Some(Value::Bool(flag)),
        // Through text, or `0.2f32` would be just over a limit of 0.2.
        Ok(ron::Value::Number(Number::F32(short))) => {
            short.get().to_string().parse().ok().map(Value::Number)
        }
        Ok(ron::Value::Number(number)) => Some(Value::Number(number.into_f64())),
        Ok(ron::Value::String(text)) => Some(Value::Text(text)),
        Ok(ron::Value::Char(letter)) => Some(Value::Text(letter.into())),
        _ => (word.chars().all(|c| c.is_alphanumeric() || c == '_'))
            .then(|| Value::Text(word.to_owned())),
    }
}

fn has_tight_comma(text: &str) -> bool {
    let code: Vec<_> = code_chars(text).map(|(_, sign)| sign).collect();
    code.windows(3)
        .any(|w| w[0].is_ascii_digit() && w[1] == ',' && w[2].is_ascii_digit())
}

enum Parts<'a> {
    Items(Vec<&'a RawValue>),
    Entries(Vec<(String, &'a RawValue)>),
}

struct GroupVisitor {
    map: bool,
}

impl<'a> Visitor<'a> for GroupVisitor {
    type Value = Parts<'a>;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("fields or a list")
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(Parts::Entries(Vec::new()))
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut access: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = access.next_element()? {
            items.push(item);
        }
        Ok(Parts::Items(items))
    }

    fn visit_map<A: MapAccess<'a>>(self, mut access: A) -> Result<Self::Value, A::Error> {
        let mut entries = Vec::new();
        loop {
            let key = if self.map {
                access.next_key::<&RawValue>()?.map(|raw| {
                    let text = trim(raw.get_ron());
                    match scalar(text) {
                        Some(Value::Text(key)) => key,
                        _ => text.to_owned(),
                    }
                })
            } else {
                access.next_key::<String>()?
            };
            let Some(key) = key else {
                return Ok(Parts::Entries(entries));
            };
            entries.push((key, access.next_value()?));
        }
    }
}
