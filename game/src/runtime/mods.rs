//! Puts the mods that are switched on into force, and leaves out those that are broken.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sweetspot_sim::table::Problems;
use sweetspot_sim::text::excerpt;
use sweetspot_sim::{Files, Tuning};

use super::Runtime;
use super::speech::Speech;
use super::tables::TableWatch;
use crate::athlete::{Body, Wardrobe};
use crate::audio::Audio;
use crate::base::{Failure, Launch};
use crate::language::say;
use crate::look::Look;
use crate::settings::{Settings, Store, under};
use crate::softbody::Felt;

/// All that the runtime reads from the game's files.
pub(super) struct Kit {
    pub files: Files,
    pub table_watch: TableWatch,
    pub tuning: Arc<Tuning>,
    pub speech: Speech,
    pub wardrobe: Wardrobe,
    pub look: Look,
    pub audio: Audio,
    pub felt: Option<Felt>,
    pub warnings: Problems,
}

impl Kit {
    fn load(files: Files, launch: &Launch, settings: &Settings) -> Result<Self, Failure> {
        let table_watch = TableWatch::new(&files);
        let tuning = Arc::new(Tuning::load(&files)?);
        let time = launch.time.unwrap_or(settings.time_of_day);
        let mut wardrobe = Wardrobe::new(&files, launch.clips.as_deref())?;
        let mut warnings = Problems::default();
        if let Some(model) = &launch.model {
            warnings = wardrobe.prepare(&Body::File(model.clone()))?.warnings;
        }
        let look = Look::new(&files, launch.quality.unwrap_or(settings.quality), time)?;
        let audio = Audio::new(&files, time)?;
        warnings.append(audio.missing_sounds(&files));
        Ok(Self {
            felt: (!launch.headless).then(|| Felt::new(&files)).transpose()?,
            speech: Speech::load(&files, launch, settings)?,
            files,
            table_watch,
            tuning,
            wardrobe,
            look,
            audio,
            warnings,
        })
    }
}

/// What has become of the mods that the settings name.
#[derive(Clone, Default)]
pub(crate) struct Mods {
    /// Each name with its folder, the lowest first.
    in_force: Vec<(String, PathBuf)>,
    /// Why each of the others is left out.
    pub faults: BTreeMap<String, String>,
}

impl Mods {
    /// Reads the files with every chosen mod that has no fault yet, or is not found to have one.
    pub(super) fn load(
        &mut self,
        launch: &Launch,
        settings: &Settings,
        store: &Store,
    ) -> Result<Kit, Failure> {
        let installed = store.installed_mods(&launch.files);
        self.in_force.clear();
        for name in &settings.mods {
            match installed.get(name) {
                _ if self.faults.contains_key(name) => {}
                Some(folder) => {
                    self.in_force.retain(|(other, _)| other != name);
                    self.in_force.push((name.clone(), folder.clone()));
                }
                None => drop(
                    self.faults
                        .insert(name.clone(), "its folder is gone".into()),
                ),
            }
        }
        loop {
            let folders: Vec<&Path> = self.in_force.iter().map(|(_, at)| &**at).collect();
            let files = under(&launch.files, &folders).map_err(Failure::from);
            let failure = match files.and_then(|files| Kit::load(files, launch, settings)) {
                Ok(kit) => return Ok(kit),
                Err(failure) => failure,
            };
            // A mod can also break a file that is not its own.
            match (self.named_in(&failure)).or(self.in_force.len().checked_sub(1)) {
                Some(culprit) => self.leave_out(culprit, &failure),
                None => return Err(failure),
            }
        }
    }

    /// The topmost with a file in the message.
    fn named_in(&self, failure: &Failure) -> Option<usize> {
        let is_named = |folder: &Path| failure.0.contains(&*folder.join("").to_string_lossy());
        (self.in_force.iter()).rposition(|(_, folder)| is_named(folder))
    }

    fn leave_out(&mut self, index: usize, failure: &Failure) {
        let (name, _) = self.in_force.remove(index);
        self.faults.insert(name, failure.0.clone());
    }
}

impl Runtime {
    pub(crate) fn installed_mods(&self) -> BTreeMap<String, PathBuf> {
        self.store.installed_mods(&self.files)
    }

    pub(crate) fn mods_folder(&self) -> Option<PathBuf> {
        self.store.mods_folder()
    }

    /// Puts the settings' mods into force, and gives those that were broken another try. The scene
    /// follows before the next frame.
    pub(crate) fn switch_mods(&mut self) {
        match self.use_mods(Mods::default()) {
            Ok(()) => self.stage.is_stale = true,
            Err(failure) => self.announce(|| say!("notice-mods-stay", cause = &failure.0)),
        }
    }

    /// Goes on without the mod from the menu that a scene's failure names. False if it names none.
    pub(crate) fn blame_mod(&mut self, failure: &Failure) -> bool {
        let mut mods = self.mods.clone();
        let Some(culprit) = mods.named_in(failure) else {
            return false;
        };
        mods.leave_out(culprit, failure);
        self.use_mods(mods).is_ok()
    }

    fn use_mods(&mut self, mut mods: Mods) -> Result<(), Failure> {
        let kit = mods.load(&self.launch, &self.settings, &self.store)?;
        (self.files, self.table_watch, self.tuning) = (kit.files, kit.table_watch, kit.tuning);
        (self.wardrobe, self.felt, self.speech) = (kit.wardrobe, kit.felt, kit.speech);
        self.keep_language();
        self.look.take_style_of(kit.look);
        self.audio.take_sounds_of(kit.audio);
        let known = std::mem::replace(&mut self.mods, mods);
        self.announce_faulty_mods(&known);
        kit.warnings.0.iter().for_each(|warning| self.tell(warning));
        Ok(())
    }

    pub(super) fn announce_faulty_mods(&mut self, known: &Mods) {
        for (name, fault) in self.mods.faults.clone() {
            if known.faults.get(&name) != Some(&fault) {
                self.announce(|| {
                    say!("notice-mod-left-out", name = excerpt(&name), cause = &fault)
                });
            }
        }
    }
}
