//! Every text that a player reads, in their language. `docs/translate.md` has the files.
//!
//! The language in force belongs to the thread, so that drawing code needs no handle on it. Make a
//! text when it is drawn: a stored one stays as it was when the language changes.

mod checking;
mod choice;
mod figures;
pub(crate) mod rackets;
mod reading;
mod syntax;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use checking::{Checker, Entries, WHERE_THEY_GO, is_home};
pub use choice::{Listed, find, list};
pub(crate) use choice::{MADE_UP, of_system};
pub use figures::SpeedUnit;
pub(crate) use figures::{decimal, percent, speed, speed_number, speed_unit, thousands};
pub(crate) use fluent_bundle::FluentValue as Argument;
pub(crate) use reading::Language;

use std::cell::RefCell;
use std::rc::Rc;

use sweetspot_sim::Files;

/// A message's text: `say!("set-won", name = winner, games = 6)`.
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::text($id, &[$((stringify!($name), $crate::language::Argument::from($value))),*])
    };
}

/// A message with no arguments, for a constant or to be said later.
macro_rules! message {
    ($id:literal) => {
        $crate::language::Message($id)
    };
}

pub(crate) use {message, say};

/// Made by `message!`, by which the tests find it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Message(pub &'static str);

impl Message {
    pub fn text(self) -> String {
        text(self.0, &[])
    }
}

thread_local! {
    static IN_FORCE: RefCell<Option<Rc<Language>>> = const { RefCell::new(None) };
}

pub(crate) fn put_in_force(language: &Rc<Language>, unit: SpeedUnit) {
    IN_FORCE.set(Some(language.clone()));
    figures::UNIT.set(unit);
}

/// The game's own English, on a thread that has been given no other.
fn in_force() -> Rc<Language> {
    let own_english = || {
        let files = Files::find().ok();
        let read = files.and_then(|files| Language::load(&files, reading::ENGLISH).ok());
        Rc::new(read.unwrap_or_default())
    };
    IN_FORCE.with_borrow_mut(|language| language.get_or_insert_with(own_english).clone())
}

/// What `make` says in English and in km/h, for the log and the command line.
pub(crate) fn in_english<T>(make: impl FnOnce() -> T) -> T {
    let (language, unit) = (in_force(), figures::UNIT.get());
    put_in_force(&Rc::new(language.english()), SpeedUnit::default());
    let made = make();
    put_in_force(&language, unit);
    made
}

pub(crate) fn text(id: &str, arguments: &[(&str, Argument)]) -> String {
    (in_force().format(id, arguments)).unwrap_or_else(|| id.into())
}

/// What a table's entry is called: the message `KIND-NAME`, or else its name as a label.
pub(crate) fn named(kind: &str, name: &str) -> String {
    (in_force().format(&format!("{kind}-{name}"), &[])).unwrap_or_else(|| capitalised(name))
}

/// What there is to say of a table's entry: the message `KIND-NAME`, or else nothing.
pub(crate) fn note(kind: &str, name: &str) -> String {
    (in_force().format(&format!("{kind}-{name}"), &[])).unwrap_or_default()
}

/// A text from a table or a scene, as the message `KIND-NAME` has it. One that no longer says what
/// the English message does has been rewritten by a designer, and stays as they wrote it.
pub(crate) fn translated(kind: &str, name: &str, written: &str) -> String {
    let (language, id) = (in_force(), format!("{kind}-{name}"));
    let is_rewritten = (language.english().format(&id, &[])).is_some_and(|own| own != written);
    let translation = language.format(&id, &[]).filter(|_| !is_rewritten);
    translation.unwrap_or_else(|| written.into())
}

/// The name in a message's id of an entry that has only a title, as those of `tour.ron` do.
pub(crate) fn id_of(title: &str) -> String {
    title.to_lowercase().replace(' ', "_")
}

/// A choice as a table writes it, for a message to select by.
pub(crate) fn word(choice: impl serde::Serialize) -> String {
    let written = serde_json::to_value(choice).unwrap_or_default();
    written.as_str().unwrap_or_default().into()
}

/// A name from a table, as a label: "all_court" gives "All court".
pub fn capitalised(name: &str) -> String {
    let mut letters = name
        .chars()
        .map(|letter| if letter == '_' { ' ' } else { letter });
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// Whether what `make` says has no English left in it, in the made-up language.
#[cfg(test)]
pub(crate) fn is_translated(make: impl FnOnce() -> String) -> bool {
    let made_up = Language::load(&Files::checkout(), MADE_UP).unwrap();
    let before = IN_FORCE.replace(Some(Rc::new(made_up)));
    let said = make();
    IN_FORCE.set(before);
    !said.contains(|sign: char| sign.is_ascii_alphabetic())
}
