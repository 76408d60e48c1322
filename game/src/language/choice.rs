//! Which languages there are, and which of them suits a wish.

use std::collections::BTreeSet;
use std::path::Path;

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use sweetspot_sim::Files;
use sweetspot_sim::table::advice;
use sweetspot_sim::text::excerpt;
use unic_langid::LanguageIdentifier;

use super::reading::{ENGLISH, FOLDER};
use super::{Language, message};
use crate::base::Failure;

/// English in disguise, which shows up a text that is in no Fluent file.
pub(crate) const MADE_UP: &str = "en-XA";

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Listed {
    /// Its tag, such as `pt-BR`.
    pub name: String,
    /// What it calls itself.
    pub title: String,
    /// Who translated it, in its own words.
    pub credit: String,
}

/// A folder counts if its name is a tag as tags are written. If not, this says what to call it.
pub(super) fn tag_of(folder: &Path) -> Result<String, String> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let tag = name.parse::<LanguageIdentifier>().ok();
    // By the rules any short word is a tag, but no language has one of over three letters.
    match tag.filter(|tag| tag.language.as_str().len() <= 3) {
        Some(tag) if tag.to_string() == name => Ok(name.into()),
        Some(tag) => Err(format!("call it {tag}")),
        None => Err("call it by its language's tag, such as it or pt-BR".into()),
    }
}

pub(super) fn tags(files: &Files) -> Vec<LanguageIdentifier> {
    let entries = files.layers(FOLDER).into_iter().flat_map(std::fs::read_dir);
    let folders = entries
        .flatten()
        .flatten()
        .filter(|entry| entry.path().is_dir());
    let tags = folders.filter_map(|folder| tag_of(&folder.path()).ok()?.parse().ok());
    Vec::from_iter(BTreeSet::from_iter(tags))
}

/// The game's languages and the mods', by their tags.
pub fn list(files: &Files) -> Vec<Listed> {
    let describe = |tag: LanguageIdentifier| {
        let name = tag.to_string();
        let language = Language::alone(files, &name);
        let [title, credit] = [message!("language-name"), message!("language-credit")]
            .map(|message| language.format(message.0, &[]));
        Listed {
            title: title.unwrap_or_else(|| name.clone()),
            credit: credit.unwrap_or_default(),
            name,
        }
    };
    tags(files).into_iter().map(describe).collect()
}

/// The best that there is for the first of `wishes` that can be met: `de-CH` gets `de`, and `pt` gets `pt-BR`.
pub(super) fn nearest(files: &Files, wishes: impl Iterator<Item = String>) -> Option<String> {
    let wishes: Vec<LanguageIdentifier> = (wishes.filter(|wish| !wish.is_empty()))
        .filter_map(|wish| wish.parse().ok())
        .collect();
    let tags = tags(files);
    let found = negotiate_languages(&wishes, &tags, None, NegotiationStrategy::Filtering);
    found.first().map(ToString::to_string)
}

pub(crate) fn of_system(files: &Files) -> String {
    nearest(files, sys_locale::get_locales()).unwrap_or_else(|| ENGLISH.into())
}

/// The language for a tag that someone has typed.
pub fn find(files: &Files, wish: &str) -> Result<String, Failure> {
    if wish.eq_ignore_ascii_case(MADE_UP) {
        return Ok(MADE_UP.into());
    }
    nearest(files, [wish.to_owned()].into_iter()).ok_or_else(|| {
        let tags = Vec::from_iter(tags(files).iter().map(ToString::to_string));
        let advice = advice(wish, tags.iter().map(String::as_str));
        format!("there is no language \"{}\"{advice}", excerpt(wish)).into()
    })
}
