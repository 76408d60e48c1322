//! Checks Fluent files against the tables and the venues in use.

use std::path::Path;

use sweetspot_party::PartyTable;
use sweetspot_sim::table::Problems;
use sweetspot_sim::{Files, Tuning};
use sweetspot_tour::TourTable;

use super::{Findings, is_root};
use crate::athlete::Wardrobe;
use crate::court::PlacedCamera;
use crate::language::{Checker, Entries, id_of, is_home};
use crate::scene::CENTER_SCENE;
use crate::scene::peek::Peeker;
use crate::venues;

/// Each kind's entries by name, with the text that the table or scene has for them, if any.
#[derive(Default)]
struct Kinds(Vec<(&'static str, String, Option<String>)>);

impl Kinds {
    fn names<'a>(&mut self, kinds: &[&'static str], names: impl Iterator<Item = &'a str>) {
        for name in names {
            (self.0).extend(kinds.iter().map(|kind| (*kind, name.into(), None)));
        }
    }

    fn text(&mut self, kind: &'static str, name: &str, text: &str) {
        self.0.push((kind, name.into(), Some(text.into())));
    }

    fn of(files: &Files) -> Result<Self, Problems> {
        let (mut kinds, wardrobe) = (Self::default(), Wardrobe::new(files, None)?);
        kinds.names(&["ritual"], wardrobe.rituals());
        kinds.names(&["body"], wardrobe.names().iter().map(String::as_str));
        let tuning = Tuning::load(files)?;
        kinds.add_tuning(&tuning);
        kinds.add_practice(&tuning, &PartyTable::load(files, &tuning)?);
        kinds.add_tour(&TourTable::load(files)?);
        kinds.add_venues(files);
        Ok(kinds)
    }

    fn add_tuning(&mut self, tuning: &Tuning) {
        self.names(&["level", "level-about"], tuning.cpu.levels.names());
        self.names(&["style", "style-about"], tuning.cpu.styles.names());
        self.names(&["surface", "surface-about"], tuning.surfaces.names());
        self.names(&["format"], tuning.formats.formats.names());
        for (name, title) in tuning.camera.choices() {
            self.text("camera", name, title);
        }
        for (name, pro) in tuning.roster.players.iter() {
            self.text("pro-about", name, &pro.about);
        }
        for (name, racket) in tuning.rackets.rackets.iter() {
            self.text("racket", name, &racket.title);
        }
        for (name, frame) in tuning.rackets.frames.iter() {
            self.text("frame", name, &frame.title);
            self.text("frame-about", name, &frame.about);
        }
        for (name, string) in tuning.rackets.strings.iter() {
            self.text("string", name, &string.title);
            self.text("string-word", name, &string.title.to_lowercase());
            self.text("string-about", name, &string.about);
        }
    }

    fn add_practice(&mut self, tuning: &Tuning, party: &PartyTable) {
        let practice = &tuning.practice;
        self.names(&["drill"], practice.drills.names());
        for (kind, steps) in [
            ("step-text", &practice.lesson.steps),
            ("start-text", &practice.start.steps),
        ] {
            self.names(&["step"], steps.names());
            for (name, step) in steps.iter() {
                self.text(kind, name, &step.text);
            }
        }
        for (name, game) in party.games.iter() {
            self.text("party-game", name, &game.title);
            self.text("party-game-about", name, &game.text);
        }
    }

    fn add_tour(&mut self, tour: &TourTable) {
        let events = tour.weeks.iter().flat_map(|week| &week.titles);
        let events = events.chain([&tour.finals.title]).map(|it| ("event", it));
        let tiers = tour.tiers.iter().map(|tier| ("tier", &tier.title));
        let outfits = tour.outfits.iter().map(|it| ("outfit", &it.title));
        for (kind, title) in events.chain(tiers).chain(outfits) {
            self.text(kind, &id_of(title), title);
        }
    }

    fn add_venues(&mut self, files: &Files) {
        let (mut scenes, mut peeker) = (vec![files.resolve(CENTER_SCENE)], Peeker::new(files));
        for venue in venues::list(files).0 {
            self.text("venue", &venue.name, &venue.title);
            scenes.push(venue.file);
        }
        for scene in scenes.iter().flat_map(|scene| peeker.peek(scene)) {
            let names = scene.nodes().map(|node| &node.name);
            for name in names.filter(|name| PlacedCamera::names_one_for_replays(name)) {
                self.text("replay-camera", &PlacedCamera::word_of(name), name);
            }
        }
    }

    fn entries(self) -> Entries {
        let entry = |(kind, name, text)| (format!("{kind}-{name}"), text);
        self.0.into_iter().map(entry).collect()
    }
}

impl Findings {
    /// Whether `path` is a Fluent file, or a folder of them in its place.
    pub(super) fn is_of_texts(path: &Path) -> bool {
        match path.is_dir() {
            true => path.ancestors().take(2).any(is_home) && !path.join("tuning").is_dir(),
            false => (path.extension()).is_some_and(|kind| kind.eq_ignore_ascii_case("ftl")),
        }
    }

    /// Checks one such path, with the tables and venues of the mod that it is in.
    pub(super) fn some_texts(&mut self, files: &Files, path: &Path) -> Result<(), Problems> {
        let whole = std::path::absolute(path).unwrap_or(path.into());
        let home = whole.ancestors().find(|it| is_home(it));
        let files = match home.and_then(Path::parent) {
            Some(data) if data.parent().is_some_and(is_root) && data.ends_with("data") => {
                Files::at(data.parent().unwrap_or(data))
            }
            Some(folder) => files.clone().add_mod(folder)?,
            None => files.clone(),
        };
        self.with_checker(&files, |checker| match path.is_dir() {
            true if is_home(&whole) => drop(checker.all()),
            true => drop(checker.folder(&whole)),
            false => checker.file(path),
        });
        Ok(())
    }

    pub(super) fn all_texts(&mut self, files: &Files) {
        let mut mods = files.mod_folders().iter();
        if files.mod_folder().is_none() || mods.any(|it| it.join("languages").exists()) {
            let read = self.with_checker(files, |checker| checker.all());
            self.read.extend(read);
        }
    }

    fn with_checker<T>(&mut self, files: &Files, check: impl FnOnce(&mut Checker) -> T) -> T {
        let kinds = self.keep(Kinds::of(files));
        // With a table broken, there is no telling which ids are right.
        let knows_the_ids = kinds.is_some();
        let entries = kinds.unwrap_or_default().entries();
        let mut checker = Checker::new(files, &entries);
        let found = check(&mut checker);
        self.problems.append(checker.problems);
        if knows_the_ids {
            self.warnings.append(checker.warnings);
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::language::tests::{english, kinds_in_the_source, unsaid};

    #[test]
    fn each_entry_has_its_own_words_in_english_and_no_message_is_unused() {
        let kinds = Kinds::of(&Files::checkout()).unwrap();
        let listed = BTreeSet::from_iter(kinds.0.iter().map(|(kind, ..)| kind.to_string()));
        assert_eq!(listed, kinds_in_the_source());

        let (entries, mut faults) = (kinds.entries(), Vec::new());
        for (id, written) in &entries {
            match (english(id), written) {
                (None, _) => faults.push(format!("{id} is missing")),
                (Some(said), Some(written)) if said != *written => {
                    faults.push(format!("{id} is {said:?}, and not {written:?}"))
                }
                _ => {}
            }
        }
        let unused = unsaid().into_iter().filter(|id| !entries.contains_key(id));
        faults.extend(unused.map(|id| format!("{id} is unused")));
        assert!(faults.is_empty(), "{faults:#?}");
    }
}
