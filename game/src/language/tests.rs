//! The shipped languages against the source that says their messages, and the reading of a mod's.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use sweetspot_sim::Files;
use sweetspot_sim::listing::Listing;
use sweetspot_sim::table::Problems;
use tempfile::TempDir;

use super::reading::{ENGLISH, sources};
use super::syntax::{messages, variables};
use super::*;

type Names = BTreeSet<String>;

/// What stands between the brackets of each call of `name` in the game's source.
fn calls(name: &str) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut found = Vec::new();
    for file in Listing::of(&folder).files {
        if file.ends_with("tests.rs") || file.extension() != Some("rs".as_ref()) {
            continue;
        }
        let text = std::fs::read_to_string(file).unwrap();
        let text = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        let code = text.lines().filter(|line| !line.trim().starts_with("//"));
        let code = Vec::from_iter(code).join(" ");
        for (at, opening) in code.match_indices(&format!("{name}(")) {
            let is_of_a_name = |sign: char| sign.is_alphanumeric() || sign == '_';
            let is_anothers = code[..at].ends_with(is_of_a_name)
                || code[..at].ends_with('.')
                || (code[..at].ends_with("::") && !code[..at].ends_with("language::"));
            found.extend((!is_anothers).then(|| outermost(&code[at + opening.len()..])));
        }
    }
    found
}

/// The text up to the bracket that closes a call, without what is in any others.
fn outermost(text: &str) -> String {
    let (mut depth, mut is_quoted, mut kept) = (0, false, String::new());
    for sign in text.chars() {
        match sign {
            '"' => is_quoted ^= true,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
        kept.extend((depth == 0).then_some(sign));
    }
    kept
}

fn literal(call: &str) -> Option<String> {
    Some(call.trim().strip_prefix('"')?.split('"').next()?.into())
}

/// Each use of a message, with the arguments that it is given there.
fn said() -> Vec<(String, Names)> {
    let read = |call: String| {
        let arguments = call.split(',').filter_map(|part| part.split_once(" = "));
        let arguments = arguments.map(|(name, _)| name.trim().to_owned());
        (literal(&call).unwrap(), arguments.collect())
    };
    let calls = calls("say!").into_iter().chain(calls("message!"));
    calls.map(read).collect()
}

/// A shipped language's messages, each with the arguments that it uses.
fn written(tag: &str) -> BTreeMap<String, Names> {
    let mut problems = Problems::default();
    let sources = sources(&Files::checkout(), tag, &mut problems);
    assert!(problems.is_empty(), "{problems}");
    let all = sources.iter().flat_map(messages);
    all.map(|it| (it.id.name.into(), variables(it).map(String::from).collect()))
        .collect()
}

pub(crate) fn english(id: &str) -> Option<String> {
    in_english(|| in_force().format(id, &[]))
}

/// The English messages that the source does not name. They must be those of tables' entries.
pub(crate) fn unsaid() -> Names {
    let said = Names::from_iter(said().into_iter().map(|(id, _)| id));
    let ids = written(ENGLISH).into_keys();
    ids.filter(|id| !said.contains(id)).collect()
}

pub(crate) fn kinds_in_the_source() -> Names {
    let calls = ["named", "note", "translated"].into_iter().flat_map(calls);
    calls.filter_map(|call| literal(&call)).collect()
}

#[test]
fn every_language_has_each_message_and_no_other_with_the_arguments_that_it_is_given() {
    let (said, english, mut faults) = (said(), written(ENGLISH), Names::new());
    let tags = Vec::from_iter(list(&Files::checkout()).into_iter().map(|it| it.name));
    assert_eq!(tags, ["de", "en", "es", "fr", "pt-BR"]);
    let languages = Vec::from_iter(tags.iter().map(|tag| (tag, written(tag))));
    for (tag, own) in &languages {
        let wanted = english.keys().chain(said.iter().map(|(id, _)| id));
        let missing = wanted.filter(|id| !own.contains_key(*id));
        faults.extend(missing.map(|id| format!("{tag} lacks {id}")));
        let spare = own.keys().filter(|id| !english.contains_key(*id));
        faults.extend(spare.map(|id| format!("only {tag} has {id}")));
        let entries = unsaid().into_iter().map(|id| (id, Names::new()));
        for (id, given) in said.iter().cloned().chain(entries) {
            let ungiven = own
                .get(&id)
                .into_iter()
                .flat_map(|it| it.difference(&given));
            faults.extend(ungiven.map(|name| format!("{id} in {tag} is given no ${name}")));
        }
    }
    for (id, given) in &said {
        let used = languages.iter().filter_map(|(_, own)| own.get(id));
        let used = Names::from_iter(used.flatten().cloned());
        let unused = given.difference(&used);
        faults.extend(unused.map(|name| format!("no language uses ${name} of {id}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn no_translation_leaves_out_a_name_or_a_number_that_english_shows() {
    let (files, mut faults) = (Files::checkout(), Names::new());
    let english = Language::alone(&files, ENGLISH);
    let languages = list(&files).into_iter();
    let languages = Vec::from_iter(languages.map(|it| Language::alone(&files, &it.name)));
    for (id, given) in said() {
        let marked = given
            .iter()
            .map(|name| (&**name, format!("<{name}>").into()));
        let marked = Vec::from_iter(marked);
        let marks = |language: &Language| {
            let text = language.format(&id, &marked).unwrap_or_default();
            BTreeSet::from_iter(given.iter().filter(|it| text.contains(&format!("<{it}>"))))
        };
        let odd = (languages.iter()).filter(|it| !marks(it).is_superset(&marks(&english)));
        faults.extend(odd.map(|it| format!("{id} in {} shows {:?}", it.tag, marks(it))));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// A mod with these files under `languages`.
fn with_mod(texts: &[(&str, &str)]) -> (TempDir, Files) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in texts {
        let file = folder.path().join("languages").join(name);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, text).unwrap();
    }
    let files = Files::checkout().with_mod(folder.path()).unwrap();
    (folder, files)
}

fn speak(files: &Files, tag: &str) {
    put_in_force(
        &Rc::new(Language::load(files, tag).unwrap()),
        SpeedUnit::Kmh,
    );
}

#[test]
fn what_a_language_lacks_comes_from_its_parent_and_then_from_english() {
    let (_folder, files) = with_mod(&[
        (
            "de-AT/a.ftl",
            "on = Jo\nplayer-number = Spieler { $nummer }",
        ),
        ("it/a.ftl", "\u{feff}on = Sì\r\n"),
    ]);
    speak(&files, "de-AT");
    assert_eq!([say!("on"), say!("off")], ["Jo", "Aus"]);
    assert_eq!(say!("player-number", number = 2), "Spieler 2");
    speak(&files, "it");
    assert_eq!([say!("on"), say!("off")], ["Sì", "Off"]);
    assert_eq!(in_english(|| say!("on")), "On");
    assert_eq!(say!("on"), "Sì");
}

#[test]
fn a_wish_gets_the_nearest_language_that_there_is() {
    let (_folder, files) = with_mod(&[("de-AT/a.ftl", ""), ("german/a.ftl", "")]);
    for (wish, found) in [
        ("de", "de"),
        ("de-CH", "de"),
        ("de_at", "de-AT"),
        ("PT", "pt-BR"),
        ("en-GB", "en"),
    ] {
        assert_eq!(find(&files, wish).unwrap(), found);
    }
    for wish in ["", "ja", "german", "../de"] {
        assert!(find(&files, wish).is_err(), "{wish}");
    }
}

#[test]
fn each_mistake_in_a_file_is_told_with_its_line_and_cause() {
    let deep = format!("off = {}", "{".repeat(100_000));
    for (mistake, line, cause) in [
        ("off Aus", 3, "\"off Aus\" is no Fluent message"),
        ("off = { $x\n\nback = Zurück", 3, "no Fluent message"),
        ("off = { $x ->\n  [one] Eins\n  }", 3, "default variant"),
        ("off\u{a0}= Aus", 3, "a no-break space"),
        ("off = { $x ->\n\t*[other] Aus\n }", 3, "a tab"),
        ("-version = 2", 3, "version 2 needs a newer Sweetspot"),
        ("-version = eins", 3, "a whole number from 1"),
        (&deep, 3, "limit of 200 brackets"),
        (&"# ...\n".repeat(50_000), 1, "limit of 256 KiB"),
    ] {
        let (_folder, files) = with_mod(&[("de/a.ftl", &format!("on = Jo\n\n{mistake}\n"))]);
        let told = Language::load(&files, "de").err().unwrap().to_string();
        let place = format!("a.ftl:{line}: ");
        assert!(told.contains(&place) && told.contains(cause), "{told}");
    }
}

#[test]
fn messages_that_quote_each_other_without_end_are_passed_over() {
    let doubling = (0..40).map(|n| format!("m{n} = {{ m{0} }}{{ m{0} }}\n", n + 1));
    let text = String::from_iter(doubling) + "m40 = ha\non = { m0 }\noff = { off }\n";
    let (_folder, files) = with_mod(&[("it/a.ftl", &text)]);
    speak(&files, "it");
    assert_eq!([say!("on"), say!("off")], ["On", "Off"]);
}

#[test]
fn a_tables_text_is_translated_until_a_designer_rewrites_it() {
    speak(&Files::checkout(), "de");
    assert_ne!(translated("camera", "behind", "Behind you"), "Behind you");
    assert_eq!(translated("camera", "behind", "Astern"), "Astern");
    assert_eq!(translated("camera", "crane", "Crane"), "Crane");
    assert_eq!(named("surface", "grass"), "Rasen");
    assert_eq!(named("surface", "green_carpet"), "Green carpet");
}

#[test]
fn figures_are_written_as_the_language_writes_them() {
    let figures = || [decimal(1.25, 2), thousands(1_002_003), speed(44.704)];
    speak(&Files::checkout(), "de");
    assert_eq!(figures(), ["1,25", "1.002.003", "161 km/h"]);
    put_in_force(&Rc::new(in_force().english()), SpeedUnit::Mph);
    assert_eq!(figures(), ["1.25", "1,002,003", "100 mph"]);
    assert_eq!(in_english(|| speed(44.704)), "161 km/h");
}
