//! Guesses what a misspelt name was meant to be.

use crate::text::excerpt;

const MOST_LISTED: usize = 60;
/// No name is longer, and comparing takes time that grows with the length.
const LONGEST: usize = 64;
/// A shorter word is part of too many names to say anything.
const SHORTEST_PART: usize = 4;

/// The known name that is spelt most like `name`, however unlike that is. See [`suggestion`].
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name: String = name.to_lowercase().chars().take(LONGEST).collect();
    let likeness = |other: &str| strsim::jaro_winkler(&name, other);
    known
        .into_iter()
        .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

/// The known name that `name` may well be a slip for: one in which at most a third of the letters
/// differ, or the only one that holds it or that it holds. With none, list them all.
pub fn suggestion<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = letters(name);
    let known: Vec<_> = known.into_iter().map(|own| (own, letters(own))).collect();
    let slips = known.iter().filter_map(|(own, spelt)| {
        let slips = strsim::osa_distance(&name, spelt);
        let length = name.chars().count().max(spelt.chars().count());
        (3 * slips <= length).then_some((slips, *own))
    });
    let holds = |whole: &str, part: &str| part.len() >= SHORTEST_PART && whole.contains(part);
    let mut related = (known.iter()).filter(|(_, own)| holds(own, &name) || holds(&name, own));
    let only = related.next().filter(|_| related.next().is_none());
    // A word that is left out or added counts as two slips, and wins a tie.
    let all = only.map(|(own, _)| (2, *own)).into_iter().chain(slips);
    all.min_by_key(|(slips, _)| *slips).map(|(_, own)| own)
}

/// The end of a message about an unknown `name`: its [`suggestion`], or else the known names.
pub fn advice<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<_> = known.into_iter().collect();
    let listed: Vec<_> = known
        .iter()
        .take(MOST_LISTED)
        .map(|own| excerpt(own))
        .collect();
    let more = if known.len() > MOST_LISTED {
        ", …"
    } else {
        ""
    };
    match suggestion(name, known) {
        Some(offer) => format!("; did you mean \"{}\"?", excerpt(offer)),
        None if listed.is_empty() => String::new(),
        None => format!("; choose from {}{more}", listed.join(", ")),
    }
}

/// Without the case, or the signs that part words.
fn letters(name: &str) -> String {
    let kept = name.chars().filter(|sign| sign.is_alphanumeric());
    kept.take(LONGEST).flat_map(char::to_lowercase).collect()
}
