//! Loading the scene that a mode wants, and loading it again when it is saved.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use fyrox::asset::manager::ResourceManager;
use fyrox::core::SafeLock;
use fyrox::core::pool::Handle;
use fyrox::scene::Scene;
use sweetspot_sim::console;
use sweetspot_sim::table::{Problem, Problems};

use super::App;
use super::reading::{Loading, read_apart};
use super::scene_watch::SceneWatch;
use crate::base::{CLUB, Failure, Venue};
use crate::center::Survey;
use crate::court::{CourtState, NO_COURT};
use crate::language::say;
use crate::modes::Context;
use crate::playable;
use crate::scene::{MATCH_SCENE, Validated};
use crate::scripts::{find_courts, scripted_by_designers};
use crate::softbody::SoftBodies;
use crate::venues;

/// What reading a scene's files has come to.
pub(super) struct Read {
    pub scene: Result<(Scene, Validated), Problems>,
    /// What it was read with, unless that is the engine's own.
    pub resources: Option<Resources>,
    /// When the reading began.
    pub since: SystemTime,
}

/// A scene that is fit to play in, and not yet in use.
struct Loaded {
    scene: Scene,
    validated: Validated,
    courts: Vec<CourtState>,
    resources: Option<Resources>,
    since: SystemTime,
}

/// A manager and its loaders hold each other, so it must be told to let go of its files.
pub(super) struct Resources(pub ResourceManager);

impl Drop for Resources {
    fn drop(&mut self) {
        let mut state = self.0.state();
        *state.loaders.safe_lock() = Default::default();
        // A prefab holds its models, and those their pictures.
        let mut before = usize::MAX;
        while std::mem::replace(&mut before, state.len()) != state.len() {
            state.destroy_unused_resources();
        }
    }
}

impl App {
    /// The mode's scene, unless that is the one in use. The club stands in for a venue that has
    /// become unplayable, but not for one that the command line names. A mod from the menu
    /// that breaks the club or the center is left out.
    pub(super) fn load_scene(&mut self) -> Result<(), Failure> {
        self.ask_for_venue();
        loop {
            let Err(failure) = self.load_wanted_scene() else {
                return Ok(());
            };
            let is_venue = self.mode.scene() == MATCH_SCENE && self.given_scene().is_none();
            let runtime = self.runtime();
            let stage = &mut runtime.stage;
            let is_named = !stage.has_begun() && runtime.launch.venue.is_some();
            if is_venue && stage.wanted != CLUB && !is_named {
                stage.wanted = CLUB.into();
                runtime.announce(|| say!("notice-club-stands-in", cause = &failure.0));
            } else if !runtime.blame_mod(&failure) {
                return Err(failure);
            }
        }
    }

    fn given_scene(&mut self) -> Option<PathBuf> {
        let given = self.runtime().launch.scene.clone();
        given.filter(|_| self.mode.scene() == self.replaced_scene)
    }

    fn ask_for_venue(&mut self) {
        if let Some(runtime) = self.runtime.as_deref_mut() {
            runtime.stage.is_stale = false;
            if let Some(name) = self.mode.venue(runtime) {
                runtime.stage.wanted = name;
            }
        }
    }

    /// The mode's scene, unless it is in use as the mods have it.
    fn scene_to_load(&mut self) -> Result<Option<PathBuf>, Failure> {
        let files = self.runtime().files.clone();
        let path = match (self.given_scene(), self.mode.scene()) {
            (Some(path), _) => path,
            (None, MATCH_SCENE) => venues::require_scene(&files, &self.runtime().stage.wanted)?,
            (None, own) => own.into(),
        };
        let is_in_use = (self.scene.as_ref()).is_some_and(|(_, loaded)| *loaded == path);
        Ok((!is_in_use || !self.scene_watch.is_of(&files)).then_some(path))
    }

    /// Sets about reading the mode's scene on another thread, if it has to be read.
    pub(super) fn begin_loading(&mut self) -> Option<Loading> {
        self.ask_for_venue();
        let path = self.scene_to_load().ok()??;
        let (files, tuning) = (self.runtime().files.clone(), self.runtime().tuning.clone());
        Loading::begin(files, tuning, path)
    }

    fn load_wanted_scene(&mut self) -> Result<(), Failure> {
        let (given, files) = (self.given_scene(), self.runtime().files.clone());
        let has_other_mods = self.has_read_scene && !self.scene_watch.is_of(&files);
        if let Some(path) = self.scene_to_load()? {
            let loaded = self.read_scene(&path)?;
            if loaded.courts.is_empty() && given.is_none() && self.mode.scene() == MATCH_SCENE {
                return Err(Problem::with_file(&files.resolve(path), NO_COURT).into());
            }
            if has_other_mods {
                self.renew_soft_bodies()?;
            }
            if let Some(old) = self.put_in_use(loaded, path) {
                self.discard(old);
            }
        }
        self.runtime().stage.is_given = given.is_some();
        Ok(())
    }

    fn renew_soft_bodies(&mut self) -> Result<(), Failure> {
        let mut plugins = self.engine.plugins_mut().iter_mut();
        let bodies = plugins.find_map(|plugin| plugin.cast_mut::<SoftBodies>());
        if let (Some(bodies), Some(runtime)) = (bodies, &self.runtime) {
            *bodies = SoftBodies::new(&runtime.files, &runtime.tuning)?;
        }
        Ok(())
    }

    /// An engine keeps each file as it first read it, even a broken one. So only the first scene is
    /// read by the game's own, and each later one by an engine that is then dropped.
    fn read_scene(&mut self, path: &Path) -> Result<Loaded, Failure> {
        let (files, tuning) = (self.runtime().files.clone(), self.runtime().tuning.clone());
        let is_first = !std::mem::replace(&mut self.has_read_scene, true);
        let Read {
            scene: loaded,
            resources,
            since,
        } = match self.loading.take() {
            Some(loading) if loading.path == path => loading.finish()?,
            _ if is_first => Read {
                since: SystemTime::now(),
                scene: playable::load(&self.engine, &files, path, Some(&tuning)),
                resources: None,
            },
            _ => read_apart(&files, &tuning, path, |_| {})?,
        };
        let is_reload = (self.scene.as_ref()).is_some_and(|(_, in_use)| in_use == path);
        if let (Err(problems), true) = (&loaded, is_reload) {
            self.scene_watch.add_culprits(problems);
        }
        let (scene, validated) = loaded?;
        Ok(Loaded {
            courts: find_courts(&scene.graph),
            scene,
            validated,
            resources,
            since,
        })
    }

    /// Returns the scene that was in use, for [`App::discard`].
    fn put_in_use(&mut self, loaded: Loaded, path: PathBuf) -> Option<Retired> {
        let Loaded {
            mut scene,
            validated,
            courts,
            resources,
            since,
        } = loaded;
        let runtime = self.runtime();
        for warning in validated.warnings.0 {
            runtime.tell(warning);
        }
        runtime.stage.problems.clear();
        let place = venues::place(&runtime.files, &path, Venue::of(&scene.graph));
        runtime.enter(&mut scene, courts, place);
        for node in scripted_by_designers(&scene.graph) {
            runtime.look.set_free(&scene.graph, node);
        }
        self.scene_watch = SceneWatch::new(&runtime.files, validated.files, since);
        self.hooks.enter(&mut scene.graph);
        let old_resources = resources.map(|mut resources| {
            std::mem::swap(&mut resources.0, &mut self.engine.resource_manager);
            resources
        });
        let handle = self.engine.scenes.add(scene);
        self.engine.register_scripted_scene(handle);
        let (old, _) = self.scene.replace((handle, path))?;
        Some((old, old_resources))
    }

    /// The engine takes a scene apart in its next update, so its resources are kept until the next goes.
    fn discard(&mut self, (scene, resources): Retired) {
        self.engine.scenes.remove(scene);
        self.retired = resources;
    }

    /// Offline, puts a saved scene into force under the mode.
    pub(super) fn reload_saved_scene(&mut self) -> Result<(), Failure> {
        let now = self.runtime().clock.real_seconds;
        if self.mode.is_real_time() || !self.scene_watch.has_settled_change(now) {
            return Ok(());
        }
        let Some((_, path)) = self.scene.clone() else {
            return Ok(());
        };
        let read = self.read_scene(&path);
        let (loaded, moves) = match read.and_then(|loaded| self.plan_moves(loaded)) {
            Ok(planned) => planned,
            Err(failure) => {
                let message = || say!("notice-scene-stays", cause = &failure.0);
                console::say(crate::language::in_english(message));
                self.runtime().stage.problems = vec![message()];
                return Ok(());
            }
        };
        let old_courts = self.runtime().lift_courts(&moves);
        let Some(old) = self.put_in_use(loaded, path) else {
            return Ok(());
        };
        let runtime = self.runtime();
        for (old, new) in old_courts.into_iter().zip(&moves) {
            if let Some(Err(trouble)) =
                new.map(|new| runtime.courts[new].take_over(old, &runtime.tuning))
            {
                runtime.tell(trouble);
            }
        }
        let goes_on = self.with_context(|mode, context| mode.carry_on(context, &moves))??;
        if !goes_on && let Some(runtime) = self.runtime.as_deref_mut() {
            self.mode.stop(&mut Context {
                runtime,
                scene: &mut self.engine.scenes[old.0],
                has_caller: !self.callers.is_empty(),
                handover: None,
            });
        }
        self.discard(old);
        if !goes_on {
            self.enter_mode(super::stack::Entry::Start)?;
        }
        self.runtime().announce(|| say!("notice-scene"));
        Ok(())
    }

    /// Finds each court again in the saved scene, unless the mode could not play there.
    fn plan_moves(&mut self, loaded: Loaded) -> Result<(Loaded, Vec<Option<usize>>), Failure> {
        let was_center = self
            .scene()
            .is_some_and(|old| Survey::is_center(&old.graph));
        let has_own_scene = self.mode.scene() != MATCH_SCENE;
        let runtime = self.runtime();
        let (old, new) = (&runtime.courts, &loaded.courts);
        let moves = Vec::from_iter((0..old.len()).map(|court| moved(court, old, new)));
        let unseated = old.iter().zip(&moves).find_map(|(old, moved)| {
            let (court, seats) = (&new[(*moved)?], old.play.as_ref()?.game.players().len());
            let fault = court.parts.faults(seats).into_iter().next()?;
            Some(format!("court \"{}\" {fault}", court.name))
        });
        let named = runtime.launch.court.as_ref();
        let lost = named.filter(|name| !new.iter().any(|court| court.name == **name));
        let fault = match lost {
            _ if new.is_empty() && !old.is_empty() => Some(NO_COURT.into()),
            _ if was_center && has_own_scene => Survey::new(&loaded.scene.graph, new).err(),
            Some(name) => Some(format!("the scene has no court \"{name}\" for --court")),
            None => None,
        };
        match fault.or(unseated) {
            Some(fault) => Err(Problem::with_file(&runtime.stage.place.file, fault).into()),
            None => Ok((loaded, moves)),
        }
    }
}

type Retired = (Handle<Scene>, Option<Resources>);

/// A court is known by its name, and namesakes by their order. A scene's only court may be renamed.
fn moved(court: usize, old: &[CourtState], new: &[CourtState]) -> Option<usize> {
    if old.len() == 1 && new.len() == 1 {
        return Some(0);
    }
    let is_namesake = |other: &CourtState| other.name == old[court].name;
    let before = old[..court].iter().filter(|old| is_namesake(old)).count();
    (0..new.len())
        .filter(|index| is_namesake(&new[*index]))
        .nth(before)
}
