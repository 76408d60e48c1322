//! What `check` has to say of Fluent files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Message, Pattern, PatternElement};
use sweetspot_sim::Files;
use sweetspot_sim::table::{Problem, Problems, advice, suggestion};
use sweetspot_sim::text::excerpt;
use unic_langid::LanguageIdentifier;

use super::reading::{ENGLISH, FOLDER, Source, sources, sources_in};

/// Something that a message names and does not hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reference<'a> {
    Variable(&'a str),
    Message(&'a str),
    Term(&'a str),
    Function(&'a str),
}

pub(super) fn messages(source: &Source) -> impl Iterator<Item = &Message<&str>> {
    source.resource.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    })
}

pub(super) fn references<'a>(message: &Message<&'a str>) -> BTreeSet<Reference<'a>> {
    let mut found = BTreeSet::new();
    (message.value.iter()).for_each(|pattern| in_pattern(pattern, &mut found));
    found
}

fn in_pattern<'a>(pattern: &Pattern<&'a str>, found: &mut BTreeSet<Reference<'a>>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            in_expression(expression, found);
        }
    }
}

fn in_expression<'a>(expression: &Expression<&'a str>, found: &mut BTreeSet<Reference<'a>>) {
    let inline = match expression {
        Expression::Inline(inline) => inline,
        Expression::Select { selector, variants } => {
            (variants.iter()).for_each(|variant| in_pattern(&variant.value, found));
            selector
        }
    };
    found.insert(match inline {
        InlineExpression::VariableReference { id } => Reference::Variable(id.name),
        InlineExpression::MessageReference { id, .. } => Reference::Message(id.name),
        InlineExpression::TermReference { id, .. } => Reference::Term(id.name),
        InlineExpression::FunctionReference { id, .. } => Reference::Function(id.name),
        InlineExpression::Placeable { expression } => return in_expression(expression, found),
        _ => return,
    });
}

/// A file that cannot be read is a problem, and a message that would never be shown is a warning.
/// `entries` are the ids that the tables and the venues in use may have.
pub(crate) fn check(
    files: &Files,
    entries: &BTreeSet<String>,
    problems: &mut Problems,
    warnings: &mut Problems,
) {
    let english = sources_in(&files.root().join(FOLDER).join(ENGLISH), problems);
    let mut known: BTreeMap<_, _> = (english.iter().flat_map(messages))
        .map(|message| (message.id.name, references(message)))
        .collect();
    for id in entries {
        known.entry(id).or_default();
    }
    let folders = files.layers(FOLDER).into_iter().flat_map(std::fs::read_dir);
    let folders = BTreeSet::from_iter(folders.flatten().flatten().map(|entry| entry.path()));
    for folder in folders.iter().filter(|folder| folder.is_dir()) {
        match tag_of(folder) {
            Ok(tag) => {
                let whole = sources(files, &tag, problems);
                check_folder(&sources_in(folder, problems), &whole, &known, warnings);
            }
            Err(warning) => warnings.push(warning),
        }
    }
}

fn tag_of(folder: &Path) -> Result<String, Problem> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let tag = name.parse::<LanguageIdentifier>().ok();
    // By the rules any short word is a tag, but no language has one of over three letters.
    let advice = match tag.filter(|tag| tag.language.as_str().len() <= 3) {
        Some(tag) if tag.to_string() == name => return Ok(name.into()),
        Some(tag) => format!("call it {tag}"),
        None => "call it by its language's tag, such as it or pt-BR".into(),
    };
    Err(Problem::with_file(
        folder,
        format!("this folder is not read; {advice}"),
    ))
}

/// `whole` is the folder's language in every layer.
fn check_folder(
    folder: &[Source],
    whole: &[Source],
    known: &BTreeMap<&str, BTreeSet<Reference>>,
    warnings: &mut Problems,
) {
    let entries = whole.iter().flat_map(|source| source.resource.entries());
    let defined = BTreeSet::from_iter(entries.filter_map(|entry| match entry {
        Entry::Message(message) => Some(Reference::Message(message.id.name)),
        Entry::Term(term) => Some(Reference::Term(term.id.name)),
        _ => None,
    }));
    let mut seen = BTreeMap::new();
    for source in folder {
        for message in messages(source) {
            let (id, place) = (message.id.name, source.place_of(message.id.name));
            let Some(given) = known.get(id) else {
                let near = suggestion(id, known.keys().copied());
                let near = near.map_or(String::new(), |near| format!("; did you mean {near}?"));
                warnings.add(&place, format!("the game never says {}{near}", excerpt(id)));
                continue;
            };
            if let Some(earlier) = seen.insert(id, place.clone()) {
                let (file, line) = (&place.file, place.line);
                warnings.add(
                    &earlier,
                    format!("{id} is given again at {file}:{line}, which counts"),
                );
            }
            if let Some(attribute) = message.attributes.first() {
                let name = excerpt(attribute.id.name);
                warnings.add(
                    &place,
                    format!("{id} has the attribute .{name}, which is not read"),
                );
            }
            for reference in references(message) {
                if let Some(cause) = fault_of(reference, given, &defined) {
                    warnings.add(&place, format!("{id} is passed over: {cause}"));
                }
            }
        }
    }
}

fn fault_of(
    reference: Reference,
    given: &BTreeSet<Reference>,
    defined: &BTreeSet<Reference>,
) -> Option<String> {
    Some(match reference {
        Reference::Variable(name) if !given.contains(&reference) => {
            let names = Vec::from_iter(given.iter().filter_map(|reference| match reference {
                Reference::Variable(name) => Some(*name),
                _ => None,
            }));
            format!("it is given no ${}{}", excerpt(name), advice(name, names))
        }
        Reference::Variable(_) => return None,
        _ if defined.contains(&reference) => return None,
        Reference::Message(name) => format!("this language has no message {}", excerpt(name)),
        Reference::Term(name) => format!("this language has no term -{}", excerpt(name)),
        Reference::Function(name) => format!("there is no function {}", excerpt(name)),
    })
}
