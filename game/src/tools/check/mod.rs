//! Finds what is wrong with tables, scenes, models, texts and mod folders, without playing.

mod laws;
mod texts;
mod unread;

pub use crate::playable::{scene_faults, scene_warnings};
pub use unread::{misnamed_tables, unread_tables};

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use sweetspot_body::BODY_EXTENSIONS;
use sweetspot_sim::table::{Problem, Problems, advice};
use sweetspot_sim::text::excerpt;
use sweetspot_sim::{Files, Tuning};

use crate::athlete::{Body, Wardrobe};
use crate::audio::{Audio, playable_sounds, sound_files};
use crate::base::{Quality, TimeOfDay, Venue};
use crate::look::{Look, picture_file};
use crate::playable;
use crate::scene::loading;
use crate::scripts::find_courts;
use crate::settings::Settings;
use crate::softbody;
use crate::ui::Picture;
use unread::{files_in, table_name};

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Findings {
    /// What the game refuses.
    pub problems: Problems,
    /// What it passes over, or what cannot do what it says.
    pub warnings: Problems,
    /// The files that the game would use.
    read: BTreeSet<PathBuf>,
}

impl From<Problem> for Findings {
    fn from(problem: Problem) -> Self {
        Self {
            problems: problem.into(),
            ..Self::default()
        }
    }
}

/// Checks each of `paths`: a table, a settings file, a scene, an athlete's model, a Fluent file
/// or a mod folder. With none, it checks all of `files`.
pub fn review(files: &Files, paths: &[PathBuf]) -> Findings {
    let mut findings = Findings::default();
    if paths.is_empty() {
        findings.whole(files);
    }
    for path in paths {
        if let Err(problems) = findings.one(files, path) {
            findings.problems.append(problems);
        }
    }
    findings
}

/// The problems of a [`review`].
pub fn check(files: &Files, paths: &[PathBuf]) -> Problems {
    review(files, paths).problems
}

impl Findings {
    fn one(&mut self, files: &Files, path: &Path) -> Result<(), Problems> {
        let found = path
            .metadata()
            .map_err(|error| Problem::with_file(path, format!("cannot be read: {error}")))?;
        let absolute = std::path::absolute(path).unwrap_or(path.into());
        let extension = path
            .extension()
            .map(|extension| extension.to_ascii_lowercase());
        match extension.as_ref().and_then(|extension| extension.to_str()) {
            _ if found.is_dir() && is_root(&absolute) => {
                if absolute.canonicalize().ok() != files.root().canonicalize().ok() {
                    let cause = "is checked as a whole copy of the game's files, for SWEETSPOT_ROOT; a mod has tuning/ and models/ at its top";
                    self.warnings.push(Problem::with_file(path, cause));
                }
                self.whole(&Files::at(absolute));
            }
            _ if Self::is_of_texts(&absolute) => self.some_texts(files, path)?,
            _ if found.is_dir() && absolute.ends_with("tuning") => {
                self.warnings.append(unread::strays(path, "ron"));
                for table in files_in(path, "ron") {
                    self.one(files, &table)
                        .unwrap_or_else(|problems| self.problems.append(problems));
                }
            }
            _ if found.is_dir() && absolute.ends_with("scenes") => {
                self.warnings.append(unread::strays(path, "rgs"));
                self.scenes(&home_of(&absolute, files)?, &files_in(&absolute, "rgs"));
            }
            _ if found.is_dir() => self.whole(&files.clone().with_mod(path)?),
            Some("ron") if path.file_stem().is_some_and(|stem| stem == "settings") => {
                let settings = Settings::read_file(path)?;
                self.warnings.append(settings.clashes(path));
                let (tuning, wardrobe) = (Tuning::load(files)?, Wardrobe::new(files, None)?);
                for fault in settings.faults_of_players(&tuning, wardrobe.rituals()) {
                    self.warnings.push(Problem::with_file(path, fault));
                }
            }
            Some("ron") => self.tables(&files.clone().with_table(&table_name(files, path)?, path)),
            Some("rgs") => {
                let files = home_of(absolute.parent().unwrap_or(&absolute), files)?;
                for scenery in self.scenes(&files, &[absolute]) {
                    let cause = "has no node with a Court script, so it is scenery for other scenes and cannot be played in";
                    self.warnings.push(Problem::with_file(&scenery, cause));
                }
            }
            Some(extension) if BODY_EXTENSIONS.contains(&extension) => {
                self.body(&mut Wardrobe::new(files, None)?, &Body::File(path.into()))
            }
            _ => {
                let cause = "is not a table (.ron), a scene (.rgs), an athlete (.glb, .gltf, .vrm), a Fluent file (.ftl) or a mod folder";
                return Err(Problem::with_file(path, cause).into());
            }
        }
        Ok(())
    }

    fn whole(&mut self, files: &Files) {
        self.tables(files);
        if let Ok(mut wardrobe) = Wardrobe::new(files, None) {
            for number in 0..wardrobe.names().len() {
                self.body(&mut wardrobe, &Body::Numbered(number));
            }
        }
        self.all_texts(files);
        self.menu_pictures(files);
        self.problems.append(unread_tables(files));
        let folders = files.layers("scenes");
        let scene_files = folders.iter().flat_map(|folder| files_in(folder, "rgs"));
        let names =
            scene_files.filter_map(|path| Some(Path::new("scenes").join(path.file_name()?)));
        self.scenes(files, &Vec::from_iter(BTreeSet::from_iter(names)));
        self.warnings
            .append(unread::others(files, &self.read, &self.problems));
    }

    /// Loads every table as the game does, with the pictures and sounds that go with them.
    fn tables(&mut self, files: &Files) {
        let mut pictures = softbody::PICTURES.map(String::from).to_vec();
        let tuning = self.keep(Tuning::load(files));
        if let Some(look) = self.keep(Look::new(files, Quality::Low, TimeOfDay::Day)) {
            pictures.extend(look.pictures());
        }
        if let Some(audio) = self.keep(Audio::new(files, TimeOfDay::Day)) {
            self.warnings.append(audio.missing_sounds(files));
            if let Some(ceremony) = tuning.as_ref().map(|tuning| &tuning.replay.ceremony) {
                self.warnings.append(audio.music_warnings(files, ceremony));
            }
        }
        if let (Some(wardrobe), Some(tuning)) = (self.keep(Wardrobe::new(files, None)), &tuning) {
            self.problems.append(tuning.roster.faults(files, |pro| {
                let (ritual, advice) = (
                    excerpt(&pro.ritual),
                    advice(&pro.ritual, wardrobe.rituals()),
                );
                match pro.ritual.is_empty() || wardrobe.rituals().any(|name| name == pro.ritual) {
                    true => Vec::new(),
                    false => vec![("ritual", format!("there is no ritual \"{ritual}\"{advice}"))],
                }
            }));
        }
        if let (Some(_), Some(tuning)) =
            (self.keep(sweetspot_tour::TourTable::load(files)), &tuning)
            && let Some(rules) = self.keep(crate::venues::tour_rules(files, tuning.clone().into()))
        {
            self.warnings.append(rules.warnings(files));
        }
        self.keep(softbody::check(files).map_err(Into::into));
        if let Some(tuning) = &tuning {
            if let Some(party) = self.keep(sweetspot_party::PartyTable::load(files, tuning)) {
                self.warnings.append(party.warnings(files));
            }
            self.warnings.append(tuning.warnings(files));
            self.warnings.append(laws::ill_fitted(files, tuning));
        }

        let (sounds, surfaces) = (
            sound_files(files),
            tuning.iter().flat_map(|tuning| tuning.surfaces.names()),
        );
        self.read.extend(
            playable_sounds(surfaces)
                .iter()
                .filter_map(|name| sounds.get(name).cloned()),
        );
        self.read
            .extend(pictures.iter().map(|name| picture_file(files, name)));
        let models = [
            "racket.glb",
            "trophy.glb",
            "athlete_clips.glb",
            "athlete_clips.ron",
        ];
        self.read
            .extend(models.map(|name| files.resolve(Path::new("data/models").join(name))));
    }

    fn menu_pictures(&mut self, files: &Files) {
        let own = files_in(&files.root().join(unread::MENU_PICTURES), "jpg");
        for name in own.iter().filter_map(|picture| picture.file_name()) {
            let file = files.resolve(Path::new(unread::MENU_PICTURES).join(name));
            self.keep(Picture::load(&file, 16, 9).map_err(Into::into));
            self.read.insert(file);
        }
    }

    fn body(&mut self, wardrobe: &mut Wardrobe, body: &Body) {
        if let Some(loaded) = self.keep(wardrobe.prepare(body)) {
            self.warnings.append(loaded.warnings);
            self.read.extend(loaded.files);
        }
    }

    /// Returns the sound scenes that have no court.
    fn scenes(&mut self, files: &Files, paths: &[PathBuf]) -> Vec<PathBuf> {
        let (tuning, mut reusable, mut scenery) = (Tuning::load(files).ok(), None, Vec::new());
        for path in paths {
            let engine = reusable
                .take()
                .map_or_else(|| loading::engine(files, Default::default()), Ok);
            let Some(engine) = self
                .keep(engine.map_err(|failure| Problem::with_file(files.root(), failure.0).into()))
            else {
                break;
            };
            if let Some((scene, validated)) =
                self.keep(playable::load(&engine, files, path, tuning.as_ref()))
            {
                scenery.extend(find_courts(&scene.graph).is_empty().then(|| path.clone()));
                self.warnings.append(validated.warnings);
                self.read.extend(validated.files);
                let file = files.resolve(path);
                for warning in
                    scene_warnings(&scene, scene.graph.get_root(), files, tuning.as_ref())
                {
                    self.warnings.push(Problem::with_file(&file, warning));
                }
                let pictures = ["png", "jpg", "jpeg"].map(|kind| path.with_extension(kind));
                self.read.extend(files.resolve_any(&pictures));
                (self.read)
                    .extend(sound_files(files).remove(Venue::of(&scene.graph).ambience_name()));
                reusable = Some(engine);
            }
        }
        scenery
    }

    fn keep<T>(&mut self, loaded: Result<T, Problems>) -> Option<T> {
        loaded
            .map_err(|problems| self.problems.append(problems))
            .ok()
    }
}

/// The files that the scenes in a folder are played with: a mod's scene needs the mod's models.
pub fn home_of(folder: &Path, files: &Files) -> Result<Files, Problem> {
    match folder
        .parent()
        .filter(|_| folder.ends_with("scenes") && files.mod_folder().is_none())
    {
        Some(home) if is_root(home) => Ok(Files::at(home)),
        Some(home) => files.clone().with_mod(home),
        None => Ok(files.clone()),
    }
}

/// Whether a folder is a whole copy of the game's files, and not a mod that is laid out like one.
fn is_root(folder: &Path) -> bool {
    let parts = ["data/tuning", "data/models", "scenes"];
    parts.iter().all(|part| folder.join(part).is_dir())
}
