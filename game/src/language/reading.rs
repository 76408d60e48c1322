//! Reads a language's Fluent files, the game's and the mods', and says its messages.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::{Entry, PatternElement};
use sweetspot_sim::Files;
use sweetspot_sim::listing::Listing;
use sweetspot_sim::table::{Place, Problem, Problems, read_text};
use sweetspot_sim::text::excerpt;
use unicode_bidi::{BidiClass, bidi_class};

use super::{Argument, MADE_UP};

pub(super) const FOLDER: &str = "data/languages";
pub(super) const ENGLISH: &str = "en";
/// The newest version of these files. One without the term `-version` is version 1.
const VERSION: u32 = 1;
/// In one message. The parser calls itself for each, and would run out of stack.
const MOST_BRACKETS: usize = 200;

type Bundle = FluentBundle<Rc<FluentResource>>;

/// One file.
pub(super) struct Source {
    pub path: PathBuf,
    pub resource: Rc<FluentResource>,
}

impl Source {
    pub fn read(path: &Path, problems: &mut Problems) -> Option<Self> {
        let text = read_text(path).map_err(|fault| problems.push(fault)).ok()?;
        if let Some(line) = too_many_brackets(&text) {
            let cause = format!("a message has more than the limit of {MOST_BRACKETS} brackets");
            problems.add(&place(path, line), cause);
            return None;
        }
        let resource = FluentResource::try_new(text).unwrap_or_else(|(resource, errors)| {
            for error in errors {
                // An open bracket is only missed at the next message.
                let start = error.slice.map_or(error.pos.start, |entry| entry.start);
                let line = line_at(resource.source(), start);
                let text = excerpt(resource.source().lines().nth(line - 1).unwrap_or_default());
                let cause = format!("\"{text}\" is no Fluent message: {}", error.kind);
                problems.add(&place(path, line), cause);
            }
            resource
        });
        let (path, resource) = (path.to_owned(), Rc::new(resource));
        let source = Self { path, resource };
        source
            .check_version()
            .map_err(|fault| problems.push(fault))
            .ok()?;
        Some(source)
    }

    fn check_version(&self) -> Result<(), Problem> {
        let term = self.resource.entries().find_map(|entry| match entry {
            Entry::Term(term) if term.id.name == "version" => Some(term),
            _ => None,
        });
        let Some(term) = term else {
            return Ok(());
        };
        let stated = match term.value.elements[..] {
            [PatternElement::TextElement { value }] => value.parse::<u32>().ok(),
            _ => None,
        };
        let cause = match stated {
            Some(1..=VERSION) => return Ok(()),
            Some(0) | None => "-version must be a whole number from 1".into(),
            Some(newer) => {
                format!("version {newer} needs a newer Sweetspot; this one reads up to {VERSION}")
            }
        };
        Err(Problem::at(&self.place_of(term.id.name), cause))
    }

    /// Where a piece of this file's own text stands.
    pub fn place_of(&self, piece: &str) -> Place {
        let text = self.resource.source();
        let offset = piece.as_ptr().addr().saturating_sub(text.as_ptr().addr());
        place(&self.path, line_at(text, offset))
    }
}

fn place(path: &Path, line: usize) -> Place {
    let file = path.display().to_string().into();
    Place { file, line }
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text
        .bytes()
        .take(offset)
        .filter(|byte| *byte == b'\n')
        .count()
}

/// The line at which a message passes the limit.
fn too_many_brackets(text: &str) -> Option<usize> {
    let is_name = |name: &str| {
        let is_of_name = |sign: char| sign.is_ascii_alphanumeric() || "-_".contains(sign);
        name.trim_end().chars().all(is_of_name)
    };
    let mut count = 0;
    let index = text.lines().position(|line| {
        if line.split_once('=').is_some_and(|(name, _)| is_name(name)) {
            count = 0;
        }
        count += line.matches(['{', '(']).count();
        count > MOST_BRACKETS
    });
    index.map(|index| index + 1)
}

/// The files of one folder, such as `languages/de` in a mod.
pub(super) fn sources_in(folder: &Path, problems: &mut Problems) -> Vec<Source> {
    let listing = Listing::of(folder);
    problems.append(listing.problems);
    let paths = listing.files.iter().filter(|path| is_fluent(path));
    paths
        .filter_map(|path| Source::read(path, problems))
        .collect()
}

pub(super) fn is_fluent(path: &Path) -> bool {
    (path.extension()).is_some_and(|kind| kind.eq_ignore_ascii_case("ftl"))
}

/// The game's own files, and then each mod's, the lowest first.
pub(super) fn sources(files: &Files, tag: &str, problems: &mut Problems) -> Vec<Source> {
    let folders = files.layers(Path::new(FOLDER).join(tag));
    (folders
        .iter()
        .flat_map(|folder| sources_in(folder, problems)))
    .collect()
}

fn bundle(tag: &str, sources: &[Source]) -> Bundle {
    let mut bundle = Bundle::new(Vec::from_iter(tag.parse().ok()));
    // Only names that run from right to left are set apart: see `set_apart`.
    bundle.set_use_isolating(false);
    for source in sources {
        bundle.add_resource_overriding(source.resource.clone());
    }
    bundle
}

#[derive(Default)]
pub(crate) struct Language {
    pub tag: String,
    /// A message is looked for in each in turn. The last is English.
    bundles: Vec<Rc<Bundle>>,
}

impl Language {
    /// What `de-AT` lacks comes from `de`, and then from English.
    pub fn load(files: &Files, tag: &str) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let english = sources(files, ENGLISH, &mut problems);
        if english.is_empty() && problems.is_empty() {
            let folder = files.root().join(FOLDER).join(ENGLISH);
            problems.push(Problem::with_file(&folder, "the game's texts are missing"));
        }
        let mut bundles = Vec::new();
        if tag == MADE_UP {
            bundles.push(bundle(ENGLISH, &english));
            bundles[0].set_transform(Some(disguised));
        } else {
            let parent = tag.split_once('-').map(|(parent, _)| parent);
            for tag in [tag]
                .into_iter()
                .chain(parent)
                .filter(|tag| *tag != ENGLISH)
            {
                bundles.push(bundle(tag, &sources(files, tag, &mut problems)));
            }
        }
        bundles.push(bundle(ENGLISH, &english));
        let (tag, bundles) = (tag.into(), bundles.into_iter().map(Rc::new).collect());
        problems.or(Some(Self { tag, bundles }))
    }

    /// One language's own files, with no English behind them and no word of their faults.
    pub(super) fn alone(files: &Files, tag: &str) -> Self {
        let sources = sources(files, tag, &mut Problems::default());
        let (tag, bundles) = (tag.into(), vec![Rc::new(bundle(tag, &sources))]);
        Self { tag, bundles }
    }

    pub(super) fn english(&self) -> Self {
        let (tag, bundles) = (ENGLISH.into(), Vec::from_iter(self.bundles.last().cloned()));
        Self { tag, bundles }
    }

    /// A translation that asks for an argument that it is not given is passed over.
    pub(super) fn format(&self, id: &str, arguments: &[(&str, Argument)]) -> Option<String> {
        let arguments = arguments
            .iter()
            .map(|(name, value)| (*name, set_apart(value)));
        let arguments = FluentArgs::from_iter(arguments);
        self.bundles.iter().find_map(|bundle| {
            let (pattern, mut errors) = (bundle.get_message(id)?.value()?, Vec::new());
            let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
            errors.is_empty().then(|| text.into_owned())
        })
    }
}

/// Keeps an Arabic or Hebrew name from turning the sentence around it.
fn set_apart<'a>(value: &Argument<'a>) -> Argument<'a> {
    let runs_leftwards = |sign| matches!(bidi_class(sign), BidiClass::R | BidiClass::AL);
    match value {
        Argument::String(text) if text.chars().any(runs_leftwards) => {
            format!("\u{2068}{text}\u{2069}").into()
        }
        other => other.clone(),
    }
}

/// English with no English letter left in it, which can still be read.
fn disguised(text: &str) -> Cow<'_, str> {
    const SMALL: &str = "áƀçđéƒğĥíĵķłɱñóþɋřšţúṽŵẋýž";
    const CAPITAL: &str = "ÁƁÇĐÉƑĞĤÍĴĶŁṀÑÓÞɊŘŠŢÚṼŴẊÝŽ";
    let disguise = |sign: char| match sign {
        'a'..='z' => SMALL.chars().nth(sign as usize - 'a' as usize),
        'A'..='Z' => CAPITAL.chars().nth(sign as usize - 'A' as usize),
        _ => Some(sign),
    };
    text.chars().filter_map(disguise).collect()
}
