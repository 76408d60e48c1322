//! What a Fluent message is made of.

use std::collections::BTreeSet;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, VariantKey,
};

use super::reading::Source;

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
    let reference = |expression: &Expression<&'a str>| {
        let (Expression::Inline(inline)
        | Expression::Select {
            selector: inline, ..
        }) = expression;
        Some(match inline {
            InlineExpression::VariableReference { id } => Reference::Variable(id.name),
            InlineExpression::MessageReference { id, .. } => Reference::Message(id.name),
            InlineExpression::TermReference { id, .. } => Reference::Term(id.name),
            InlineExpression::FunctionReference { id, .. } => Reference::Function(id.name),
            _ => return None,
        })
    };
    expressions(message)
        .into_iter()
        .filter_map(reference)
        .collect()
}

pub(super) fn variables<'a>(message: &Message<&'a str>) -> impl Iterator<Item = &'a str> + use<'a> {
    (references(message).into_iter()).filter_map(|reference| match reference {
        Reference::Variable(name) => Some(name),
        _ => None,
    })
}

/// The variables that it prints, and does not only choose by.
pub(super) fn shown<'a>(message: &Message<&'a str>) -> BTreeSet<&'a str> {
    let printed = |expression: &Expression<&'a str>| match expression {
        Expression::Inline(InlineExpression::VariableReference { id }) => Some(id.name),
        _ => None,
    };
    expressions(message)
        .into_iter()
        .filter_map(printed)
        .collect()
}

/// A word in square brackets, which a variable must be for its text to be taken.
pub(super) struct Key<'a> {
    pub variable: &'a str,
    pub word: &'a str,
    pub is_default: bool,
}

pub(super) fn keys<'a>(message: &Message<&'a str>) -> Vec<Key<'a>> {
    let mut keys = Vec::new();
    for expression in expressions(message) {
        if let Expression::Select { selector, variants } = expression
            && let InlineExpression::VariableReference { id } = selector
        {
            keys.extend(variants.iter().filter_map(|variant| match variant.key {
                VariantKey::Identifier { name } => Some(Key {
                    variable: id.name,
                    word: name,
                    is_default: variant.default,
                }),
                VariantKey::NumberLiteral { .. } => None,
            }));
        }
    }
    keys
}

/// All that stands in braces, at any depth.
fn expressions<'m, 'a>(message: &'m Message<&'a str>) -> Vec<&'m Expression<&'a str>> {
    let outermost = |pattern: &'m Pattern<&'a str>| {
        pattern.elements.iter().filter_map(|element| match element {
            PatternElement::Placeable { expression } => Some(expression),
            PatternElement::TextElement { .. } => None,
        })
    };
    let (mut found, mut next) = (Vec::from_iter(message.value.iter().flat_map(outermost)), 0);
    while let Some(&expression) = found.get(next) {
        match expression {
            Expression::Select { variants, .. } => {
                found.extend(variants.iter().flat_map(|it| outermost(&it.value)))
            }
            Expression::Inline(InlineExpression::Placeable { expression }) => {
                found.push(expression)
            }
            Expression::Inline(_) => {}
        }
        next += 1;
    }
    found
}
