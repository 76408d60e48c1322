//! Tells RON's code from its comments and quoted text, which `ron` does not offer to do.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Comment,
    Quoted,
    Code(char),
}

/// The characters outside comments and quotes, with their offsets.
pub(super) fn code_chars(text: &str) -> impl Iterator<Item = (usize, char)> {
    pieces(text).filter_map(|(range, piece)| match piece {
        Piece::Code(sign) => Some((range.start, sign)),
        _ => None,
    })
}

/// The text without the spaces and comments at its ends.
pub(super) fn trim(text: &str) -> &str {
    let mut solid = pieces(text).filter_map(|(range, piece)| match piece {
        Piece::Comment => None,
        // RON takes the marks of writing direction for spaces.
        Piece::Code(sign) if sign.is_whitespace() || "\u{200e}\u{200f}".contains(sign) => None,
        _ => Some(range),
    });
    let first = solid.next().unwrap_or_default();
    &text[first.start..solid.last().unwrap_or(first).end]
}

fn pieces(text: &str) -> impl Iterator<Item = (Range<usize>, Piece)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let rest = &text[next..];
        let sign = rest.chars().next()?;
        let (length, piece) = match rest.as_bytes() {
            [b'/', b'/', ..] => (rest.find('\n'), Piece::Comment),
            [b'/', b'*', ..] => (block_comment(rest.as_bytes()), Piece::Comment),
            [b'"', ..] => (string(rest.as_bytes()), Piece::Quoted),
            _ => match raw_string(rest).or_else(|| letter(rest)) {
                Some(length) => (Some(length), Piece::Quoted),
                None => (Some(sign.len_utf8()), Piece::Code(sign)),
            },
        };
        // What is never closed takes the rest of the text.
        let start = next;
        next += length.unwrap_or(rest.len());
        Some((start..next, piece))
    })
}

/// Each of these gives the length of what `text` starts with. Block comments nest.
fn block_comment(text: &[u8]) -> Option<usize> {
    let (mut length, mut depth) = (2, 1);
    while depth > 0 {
        (length, depth) = match text.get(length..length + 2)? {
            b"/*" => (length + 2, depth + 1),
            b"*/" => (length + 2, depth - 1),
            _ => (length + 1, depth),
        };
    }
    Some(length)
}

fn string(text: &[u8]) -> Option<usize> {
    let mut length = 1;
    loop {
        match text.get(length)? {
            b'"' => return Some(length + 1),
            b'\\' => length += 2,
            _ => length += 1,
        }
    }
}

/// `r"…"` or `r#"…"#`, with any number of hashes.
fn raw_string(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('r')?.trim_start_matches('#');
    let inside = inside.strip_prefix('"')?;
    let opening = text.len() - inside.len();
    let closing = format!("\"{}", &text[1..opening - 1]);
    let end = inside.find(&closing);
    Some(end.map_or(text.len(), |end| opening + end + closing.len()))
}

/// `'a'` or `'\"'`. A longer escape holds nothing that could be mistaken.
fn letter(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('\'')?;
    let mut rest = inside.strip_prefix('\\').unwrap_or(inside).chars();
    rest.next()?;
    Some(text.len() - rest.as_str().strip_prefix('\'')?.len())
}
