//! What `check` has to say of Fluent files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Message};
use sweetspot_sim::Files;
use sweetspot_sim::listing::Listing;
use sweetspot_sim::table::{Problem, Problems, advice, suggestion};
use sweetspot_sim::text::excerpt;

use super::choice::{list, tag_of};
use super::reading::{ENGLISH, FOLDER, Source, is_fluent, sources, sources_in};
use super::syntax::{Reference, keys, messages, references, shown, variables};
use super::{Language, message};

/// The ids of the tables' and venues' entries, each with the text that it translates, if any.
pub(crate) type Entries = BTreeMap<String, Option<String>>;

pub(crate) const WHERE_THEY_GO: &str =
    "Fluent files go in a language's folder under the mod's languages folder, such as languages/it";
/// No more are kept, and each may search every id for the nearest.
const MOST_WARNINGS: usize = 100;
/// The keys by which any number can be told apart.
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

type Names = BTreeSet<String>;

/// A file that cannot be read is a problem, and a message that would never be shown is a warning.
pub(crate) struct Checker<'a> {
    files: &'a Files,
    entries: &'a Entries,
    /// The game's own ids, each with the arguments that it is given.
    known: BTreeMap<String, Names>,
    /// The game's own English messages, each with the arguments that it prints.
    shown: BTreeMap<String, Names>,
    /// The keys that the game's own languages choose by, for each argument.
    keys: BTreeMap<String, Names>,
    /// With the mods' changes.
    english: Language,
    pub problems: Problems,
    pub warnings: Problems,
}

impl<'a> Checker<'a> {
    pub fn new(files: &'a Files, entries: &'a Entries) -> Self {
        let (home, unheard) = (files.root().join(FOLDER), &mut Problems::default());
        let english = sources_in(&home.join(ENGLISH), unheard);
        let ids = english.iter().flat_map(messages).map(|it| it.id.name);
        let ids = ids.chain(entries.keys().map(String::as_str));
        let mut known = BTreeMap::from_iter(ids.map(|id| (id.to_owned(), BTreeSet::new())));
        let mut words = BTreeMap::<_, Names>::new();
        // English has no use for some, such as the number of people who are a sentence's subject.
        for message in sources_in(&home, unheard).iter().flat_map(messages) {
            if let Some(given) = known.get_mut(message.id.name) {
                given.extend(variables(message).map(String::from));
            }
            for key in keys(message) {
                (words.entry(key.variable.into()).or_default()).insert(key.word.into());
            }
        }
        let printed = |message: &Message<&str>| {
            let names = shown(message).into_iter().map(String::from);
            (message.id.name.to_owned(), names.collect())
        };
        Self {
            shown: english.iter().flat_map(messages).map(printed).collect(),
            keys: words,
            files,
            entries,
            known,
            english: Language::alone(files, ENGLISH),
            problems: Problems::default(),
            warnings: Problems::default(),
        }
    }

    /// Checks the game's languages and the mods'. Returns the files that it has accounted for.
    pub fn all(&mut self) -> Vec<PathBuf> {
        let layers = self.files.layers(FOLDER).into_iter();
        let folders = layers.flat_map(std::fs::read_dir).flatten().flatten();
        let folders = folders.map(|entry| entry.path()).filter(|it| it.is_dir());
        let mut accounted = Vec::new();
        for folder in BTreeSet::from_iter(folders) {
            accounted.extend(self.folder(&folder));
        }
        accounted
    }

    /// Checks a folder such as a mod's `languages/it`. Returns its Fluent files.
    pub fn folder(&mut self, folder: &Path) -> Vec<PathBuf> {
        let mut found = Listing::of(folder).files;
        found.retain(|file| is_fluent(file));
        match tag_of(folder) {
            Ok(tag) => {
                let own = sources_in(folder, &mut self.problems);
                let others = sources(self.files, &tag, &mut Problems::default());
                self.read_through(&own, &others);
                let name = message!("language-name").0;
                let mut all = own.iter().chain(&others).flat_map(messages);
                if !all.any(|message| message.id.name == name) {
                    let cause = format!("has no message {name}, by which the settings show it");
                    self.warnings.push(Problem::with_file(folder, cause));
                }
                if let Some(cause) = self.namesake(&tag, &own) {
                    self.warnings.push(Problem::with_file(folder, cause));
                }
                if let Some(cause) = self.untranslated(&tag, own.iter().chain(&others)) {
                    self.warnings.push(Problem::with_file(folder, cause));
                }
            }
            Err(_) if found.is_empty() => {}
            Err(advice) => {
                let cause = format!("this folder is not read; {advice}");
                self.warnings.push(Problem::with_file(folder, cause));
            }
        }
        found
    }

    /// Checks one file, wherever it is.
    pub fn file(&mut self, file: &Path) {
        let whole = std::path::absolute(file).unwrap_or(file.into());
        let is_a_language = |folder: &&Path| folder.parent().is_some_and(is_home);
        let others = match whole.ancestors().skip(1).find(is_a_language).map(tag_of) {
            Some(Ok(tag)) => sources(self.files, &tag, &mut Problems::default()),
            misplaced => {
                let cause = match misplaced.and_then(Result::err) {
                    Some(advice) => format!("its language's folder is not read; {advice}"),
                    None => format!("is not read where it is: {WHERE_THEY_GO}"),
                };
                self.warnings.push(Problem::with_file(file, cause));
                Vec::new()
            }
        };
        let own = Source::read(file, &mut self.problems);
        self.read_through(own.as_slice(), &others);
    }

    /// `others` are the same language's files in every layer.
    fn read_through(&mut self, own: &[Source], others: &[Source]) {
        let all = || own.iter().chain(others);
        let entries = all().flat_map(|source| source.resource.entries());
        let defined = BTreeSet::from_iter(entries.filter_map(|entry| match entry {
            Entry::Message(message) => Some(Reference::Message(message.id.name)),
            Entry::Term(term) => Some(Reference::Term(term.id.name)),
            _ => None,
        }));
        let quoted = BTreeSet::from_iter(all().flat_map(messages).flat_map(references));
        let (home, mut seen) = (self.files.root().join(FOLDER), BTreeMap::new());
        for source in own {
            for message in messages(source) {
                let (id, place) = (message.id.name, source.place_of(message.id.name));
                if self.warnings.0.len() >= MOST_WARNINGS {
                    return;
                }
                if let Some(earlier) = seen.insert(id, place.clone()) {
                    let (id, file, line) = (excerpt(id), &place.file, place.line);
                    let cause = format!("{id} is given again at {file}:{line}, which counts");
                    self.warnings.add(&earlier, cause);
                }
                let mut faults = match self.known.get(id) {
                    Some(given) => {
                        [faults_of(message, given, &defined), self.slips(message)].concat()
                    }
                    None if quoted.contains(&Reference::Message(id)) => Vec::new(),
                    None => vec![self.unknown(id)],
                };
                // A designer who rewrites a table's text has not asked for the game's translations.
                faults.extend(
                    self.outdated(id)
                        .filter(|_| !source.path.starts_with(&home)),
                );
                for fault in faults {
                    self.warnings.add(&place, fault);
                }
            }
        }
    }

    /// What is lost in a message that is still shown.
    fn slips(&self, message: &Message<&str>) -> Vec<String> {
        let (id, own) = (message.id.name, references(message));
        let odd_keys = keys(message).into_iter().filter_map(|key| {
            let words = self.keys.get(key.variable).into_iter().flatten();
            let words = Vec::from_iter(words.map(String::as_str));
            let is_known = words.contains(&key.word) || PLURALS.contains(&key.word);
            if key.is_default || is_known || self.has_entry_named(key.word) {
                return None;
            }
            let (word, variable) = (excerpt(key.word), excerpt(key.variable));
            Some(format!(
                "{id} never takes [{word}], since ${variable} is never that; leave the words in square brackets as English has them"
            ))
        });
        // A message that it quotes may show them, and a misspelt one has been told of.
        let could_hide = |reference: &Reference| match reference {
            Reference::Variable(name) => !self.known[id].contains(*name),
            other => matches!(other, Reference::Message(_)),
        };
        let wanted = self.shown.get(id).filter(|_| !own.iter().any(could_hide));
        let printed = shown(message);
        let dropped = (wanted.into_iter().flatten())
            .filter(|name| !printed.contains(name.as_str()))
            .map(|name| format!("{id} leaves out ${name}, which English shows"));
        odd_keys.chain(dropped).collect()
    }

    /// A message may choose by any name in a table, such as a mod's surface.
    fn has_entry_named(&self, name: &str) -> bool {
        let ending = format!("-{name}");
        self.entries.keys().any(|id| id.ends_with(&ending))
    }

    /// A copy of another language's files goes by that one's name.
    fn namesake(&self, tag: &str, own: &[Source]) -> Option<String> {
        let home = self.files.root().join(FOLDER);
        own.iter().find(|source| !source.path.starts_with(&home))?;
        let all = list(self.files);
        let title = &all.iter().find(|it| it.name == tag)?.title;
        let other = all.iter().find(|it| it.name != tag && it.title == *title)?;
        let (title, other) = (excerpt(title), &other.name);
        Some(format!(
            "is called \"{title}\", as {other} is; give it a language-name of its own"
        ))
    }

    fn untranslated<'s>(&self, tag: &str, own: impl Iterator<Item = &'s Source>) -> Option<String> {
        let parent = tag.split_once('-').map(|(parent, _)| parent);
        let inherited = parent.map(|tag| sources(self.files, tag, &mut Problems::default()));
        let mut ids = BTreeSet::from_iter(own.flat_map(messages).map(|it| it.id.name));
        ids.extend((inherited.iter().flatten().flat_map(messages)).map(|it| it.id.name));
        let lacked = Vec::from_iter(self.shown.keys().filter(|id| !ids.contains(id.as_str())));
        let (first, count, all) = (lacked.first()?, lacked.len(), self.shown.len());
        Some(format!(
            "lacks {count} of the game's {all} messages, which then show in English; the first is {first}"
        ))
    }

    fn unknown(&self, id: &str) -> String {
        let near = suggestion(id, self.known.keys().map(String::as_str));
        let near = near.map_or(String::new(), |near| format!("; did you mean {near}?"));
        format!("the game never says {}{near}", excerpt(id))
    }

    /// See [`super::translated`].
    fn outdated(&self, id: &str) -> Option<String> {
        let written = self.entries.get(id)?.as_ref()?;
        let english = self.english.format(id, &[]).filter(|it| it != written)?;
        let (english, written) = (excerpt(&english), excerpt(written));
        Some(format!(
            "{id} is passed over: in English it is \"{english}\", but its table or scene has \"{written}\"; make the two the same"
        ))
    }
}

/// Whether it is a folder of languages.
pub(crate) fn is_home(folder: &Path) -> bool {
    folder.ends_with("languages")
}

fn faults_of(
    message: &Message<&str>,
    given: &BTreeSet<String>,
    defined: &BTreeSet<Reference>,
) -> Vec<String> {
    let id = message.id.name;
    let attributes = message.attributes.iter().map(|attribute| {
        let name = excerpt(attribute.id.name);
        format!("{id} has the attribute .{name}, which is not read")
    });
    let causes = references(message).into_iter();
    let causes = causes.filter_map(|reference| fault_of(reference, given, defined));
    let passed_over = causes.map(|cause| format!("{id} is passed over: {cause}"));
    attributes.chain(passed_over).collect()
}

fn fault_of(
    reference: Reference,
    given: &BTreeSet<String>,
    defined: &BTreeSet<Reference>,
) -> Option<String> {
    Some(match reference {
        Reference::Variable(name) if !given.contains(name) => {
            let advice = match given.is_empty() {
                true => String::new(),
                false => advice(name, given.iter().map(String::as_str)),
            };
            format!("it is given no ${}{advice}", excerpt(name))
        }
        Reference::Variable(_) => return None,
        _ if defined.contains(&reference) => return None,
        Reference::Message(name) => format!("this language has no message {}", excerpt(name)),
        Reference::Term(name) => format!("this language has no term -{}", excerpt(name)),
        Reference::Function(name) => format!("there is no function {}", excerpt(name)),
    })
}
