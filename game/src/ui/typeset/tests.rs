//! `scripts/setup` installs a font for each of these scripts.

use super::*;

const NAMES: [&str; 7] = ["李娜", "さくら", "민준", "क्षिति", "น้ำผึ้ง", "سلام", "נועה"];

fn ids(text: &str) -> Vec<u16> {
    let mut glyphs = line(text, Face::Bold).glyphs.clone();
    glyphs.sort_by(|one, other| one.x.total_cmp(&other.x));
    glyphs.iter().map(|glyph| glyph.glyph_id).collect()
}

#[test]
fn names_in_seven_scripts_have_all_their_glyphs() {
    for name in NAMES {
        for face in Face::ALL {
            let line = line(name, face);
            assert!(
                line.glyphs.iter().all(|glyph| glyph.glyph_id != 0),
                "{name}"
            );
            let drawn = line
                .place(Vec2::ZERO, 20.0)
                .filter_map(|(glyph, _)| picture(glyph));
            assert!(drawn.count() >= 2, "{name}");
        }
    }
}

#[test]
fn letters_are_joined_reordered_and_stacked() {
    assert_eq!(
        ids("נו"),
        [ids("ו"), ids("נ")].concat(),
        "Hebrew runs leftwards"
    );
    assert_ne!(ids("سم")[1], ids("س")[0], "Arabic letters join");
    assert_eq!(
        ids("कि")[1],
        ids("क")[0],
        "this vowel is written before its consonant"
    );
    let [bare, marked] = ["ผ", "ผึ้"].map(|text| line(text, Face::Plain).width);
    assert!(
        (marked - bare).abs() < 1e-3,
        "Thai marks stand over their letter"
    );
}

#[test]
fn a_hebrew_name_does_not_turn_the_sentence_around_it() {
    let sentence = line("\u{2068}נועה\u{2069} wins", Face::Plain);
    let rightmost = (sentence.glyphs.iter()).max_by(|one, other| one.x.total_cmp(&other.x));
    assert_eq!(
        rightmost.unwrap().glyph_id,
        line("s", Face::Plain).glyphs[0].glyph_id
    );
    let bare = line("נועה", Face::Plain).width + line(" wins", Face::Plain).width;
    assert!(
        (sentence.width - bare).abs() < 0.02,
        "the marks take no room"
    );
}

#[test]
fn with_no_system_font_any_text_still_has_a_shape() {
    let mut setter = Typesetter::new(|_| {});
    let awkward = [
        "",
        "a\u{2029}ש\nb\u{1c}ש",
        "\u{202e}\u{301}",
        &"ש a".repeat(100_000),
    ];
    for text in NAMES.into_iter().chain(awkward) {
        let line = setter.shape(text, Face::Bold);
        assert!(line.width.is_finite() && line.glyphs.len() <= LONGEST_LINE);
    }
    assert_eq!(setter.shape("李", Face::Bold).glyphs[0].glyph_id, 0);
    for text in ["Σοφία", "Ирина", "سلام", "נועה", "✕○□△←↑"] {
        let glyphs = setter.shape(text, Face::Bold).glyphs;
        assert!(glyphs.iter().all(|glyph| glyph.glyph_id != 0), "{text}");
    }
}

#[test]
fn a_shortened_text_fits_and_keeps_its_marks_with_their_letters() {
    let text = "e\u{301}\u{323}".repeat(40);
    let (letter, dots) = (line(&text[..5], Face::Plain), line("…", Face::Plain));
    let cut = shortened(&text, Face::Plain, 5.0).unwrap();
    assert!((4.0..=5.0).contains(&cut.width));
    assert_eq!(
        (cut.glyphs.len() - dots.glyphs.len()) % letter.glyphs.len(),
        0
    );
    assert!(shortened(&text, Face::Plain, 0.1).is_none());
}
