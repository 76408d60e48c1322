//! Text that users wrote, made fit to show.

use unicode_width::UnicodeWidthChar;

/// How much of a user's text a message quotes.
const LONGEST_EXCERPT: usize = 80;

/// Whether a character steers a terminal, turns the line around it, or only hides between others.
/// The joiners are not among them, as Persian and emoji need those.
fn is_hidden(sign: char) -> bool {
    sign.is_control()
        || matches!(sign, '\u{200b}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Whether a character shows nothing by itself. The two named are a Hangul and a Braille filler.
fn is_blank(sign: char) -> bool {
    sign.is_whitespace() || sign.width() == Some(0) || matches!(sign, '\u{115f}' | '\u{2800}')
}

/// A name of at most `longest` characters, none of them hidden. It is empty if nothing would show.
pub fn clean_name(name: &str, longest: usize) -> String {
    let seen = name.chars().filter(|sign| !is_hidden(*sign));
    let kept: String = seen
        .skip_while(|sign| is_blank(*sign))
        .take(longest)
        .collect();
    kept.trim_end().into()
}

/// The text on one line, with each hidden character spelt out, as in `\u001b`. JSON that is given
/// to it keeps its meaning.
pub fn shown(text: &str) -> String {
    let mut spelt = String::with_capacity(text.len());
    for sign in text.chars() {
        if is_hidden(sign) {
            spelt += &format!("\\u{:04x}", u32::from(sign));
        } else {
            spelt.push(sign);
        }
    }
    spelt
}

/// The same, but line ends stay.
pub(crate) fn shown_lines(text: &str) -> String {
    text.split('\n').map(shown).collect::<Vec<_>>().join("\n")
}

/// The start of a user's text, [`shown`], for a message to quote.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(LONGEST_EXCERPT) {
        Some((end, _)) => shown(&text[..end]) + "…",
        None => shown(text),
    }
}
