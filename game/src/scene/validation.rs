//! Goes through a scene and the prefabs and models that it uses, before the engine does. The game,
//! `check` and the editor all ask here.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fyrox::asset::io::ResourceIo;
use fyrox::asset::manager::ResourceManager;
use fyrox::asset::registry::ResourceRegistry;
use fyrox::core::parking_lot::Mutex;
use fyrox::core::pool::Handle;
use fyrox::core::{SafeLock, Uuid};
use fyrox::engine::{Engine, SerializationContext};
use fyrox::scene::Scene;
use fyrox::scene::node::Node;
use sweetspot_body::Packed;
use sweetspot_sim::Files;
use sweetspot_sim::listing::Listing;
use sweetspot_sim::table::{Problem, Problems};

use super::{guard, outline, users};
use crate::base::resources;

const LARGEST_SCENE: u64 = 256 << 20;
/// Prefabs within prefabs.
const MOST_DEPTH: usize = 32;

#[derive(Clone)]
pub struct Validator {
    files: Files,
    registry: Arc<Mutex<ResourceRegistry>>,
    context: Arc<SerializationContext>,
}

/// What was learnt of a file that the engine may be given.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Validated {
    /// It, its prefabs and models, and their side files.
    pub files: BTreeSet<PathBuf>,
    /// What the engine will leave out.
    pub warnings: Problems,
    /// Why a model may fail to load.
    pub(super) lost_pictures: Vec<Problem>,
}

impl Validator {
    pub fn new(engine: &Engine, files: &Files) -> Self {
        Self {
            files: files.clone(),
            registry: engine.resource_manager.state().resource_registry.clone(),
            context: engine.serialization_context.clone(),
        }
    }

    /// Has the engine ask before it loads any prefab or model of its own accord, as an editor does.
    pub fn guard(&self, engine: &Engine) {
        guard::install(engine, self);
    }

    /// Of a scene or a model. A relative path is from the game's root.
    pub fn validate(&self, path: &Path) -> Result<Validated, Problem> {
        let mut found = Validated::default();
        self.visit(self.files.resolve(path), &mut Vec::new(), &mut found)
            .map(|()| found)
    }

    /// `users` are the scenes that lead to `file`, the outermost first.
    fn visit(
        &self,
        file: PathBuf,
        users: &mut Vec<PathBuf>,
        found: &mut Validated,
    ) -> Result<(), Problem> {
        let is = |extension| {
            file.extension()
                .is_some_and(|own| own.eq_ignore_ascii_case(extension))
        };
        let with_user = |mut problem: Problem| {
            if let Some(user) = users.last() {
                problem.message += &format!("; {} needs it", user.display());
            }
            problem
        };
        if !found.files.insert(file.clone()) || is("fbx") {
            return Ok(());
        } else if is("glb") || is("gltf") {
            let model = sweetspot_body::check_scenery(&file).map_err(with_user)?;
            let has_side_files = model.files.len() > 1 || model.lost_picture.is_some();
            found.files.extend(model.files);
            if has_side_files && let Some(packed) = self.pack(&file) {
                found.files.extend(packed.files);
                (found.lost_pictures).extend(packed.lost_pictures.into_iter().map(with_user));
            }
            return Ok(());
        }
        let nodes =
            read_scene(&file).map_err(|cause| with_user(Problem::with_file(&file, cause)))?;
        users.push(file.clone());
        for node in &nodes {
            for script in node
                .scripts
                .iter()
                .filter(|id| !id.is_nil() && !self.knows_script(**id))
            {
                let cause = format!(
                    "{} has a script that this build of the game lacks ({script}); that and its later scripts are left out",
                    node.label()
                );
                found.warnings.push(Problem::with_file(&file, cause));
            }
        }
        // An instance's root comes first, as it has the name that a designer knows.
        let (roots, parts): (Vec<_>, Vec<_>) = nodes.iter().partition(|node| node.is_instance_root);
        let mut asked = BTreeSet::new();
        for node in roots.into_iter().chain(parts) {
            let Some(id) = node.resource.filter(|id| asked.insert(*id)) else {
                continue;
            };
            let used = self
                .path_of(id)
                .ok_or_else(|| self.missing(id, &file, &node.label()))?;
            if users.contains(&used) || users.len() > MOST_DEPTH {
                let cause = format!(
                    "{} is an instance of {}, which contains this scene or lies over {MOST_DEPTH} prefabs deep",
                    node.label(),
                    used.display()
                );
                return Err(Problem::with_file(&file, cause));
            }
            self.visit(used, users, found)?;
        }
        users.pop();
        Ok(())
    }

    /// Where the engine is to read a glTF model that is in several files, or has embedded data.
    pub(super) fn whole_model(&self, path: &Path) -> Option<Arc<dyn ResourceIo>> {
        let kind = path.extension()?.to_ascii_lowercase();
        let packed =
            (kind == "gltf" || kind == "glb").then(|| self.pack(&self.files.resolve(path)))??;
        Some(resources::with_stand_in(&self.files, path, packed.glb))
    }

    /// As the engine does, it looks for a picture in the folders above the model too.
    fn pack(&self, model: &Path) -> Option<Packed> {
        let mut mods = self.files.mod_folders().iter();
        let path = match mods.rfind(|folder| model.starts_with(folder)) {
            Some(folder) => resources::path_in_game(model, folder),
            None => model
                .strip_prefix(self.files.root())
                .unwrap_or(model)
                .into(),
        };
        let above = path.ancestors().skip(1);
        let folders = above.flat_map(|folder| self.files.layers(folder).into_iter().rev());
        sweetspot_body::pack_scenery(model, &Vec::from_iter(folders)).ok()?
    }

    /// Each file that has failed to load, with a node below `root` that needs it. `file` is the scene's.
    pub fn lost_files(
        &self,
        manager: &ResourceManager,
        scene: &Scene,
        root: Handle<Node>,
        file: &Path,
    ) -> Problems {
        let mut problems = Problems::default();
        let mut failed = manager.state().resources();
        failed.retain(|resource| resource.is_failed_to_load());
        for (resource, part) in users::of(&failed, scene, root) {
            problems.push(match self.path_of(resource.resource_uuid()) {
                Some(damaged) => Problem::with_file(
                    &damaged,
                    format!("is damaged, and {part} of {} needs it", file.display()),
                ),
                None => self.missing(resource.resource_uuid(), file, &part),
            });
        }
        problems
    }

    fn knows_script(&self, id: Uuid) -> bool {
        self.context.script_constructors.try_create(&id).is_some()
    }

    fn path_of(&self, id: Uuid) -> Option<PathBuf> {
        let path = self.registry.safe_lock().uuid_to_path_buf(id)?;
        Some(self.files.resolve(path)).filter(|path| path.exists())
    }

    /// A scene knows a file only by its id. The file's `.meta` usually outlives it, and has its name.
    pub(super) fn missing(&self, id: Uuid, user: &Path, part: &str) -> Problem {
        let own = ["data", "scenes"].map(|folder| self.files.root().join(folder));
        let folders = own.iter().chain(self.files.mod_folders());
        let mut metas = folders
            .flat_map(|folder| Listing::of(folder).files)
            .filter(|path| path.extension().is_some_and(|own| own == "meta"));
        let has_id = |meta: &PathBuf| {
            std::fs::read_to_string(meta).is_ok_and(|text| text.contains(&id.to_string()))
        };
        match metas.find(has_id) {
            Some(meta) => Problem::with_file(
                &meta.with_extension(""),
                format!("is missing, and {part} of {} needs it", user.display()),
            ),
            None => Problem::with_file(
                user,
                format!(
                    "{part} needs a file that is missing, together with its .meta file, which had the id {id}; put both back, or choose another file in the editor. If it is a mod's, name that mod with --data"
                ),
            ),
        }
    }
}

fn read_scene(file: &Path) -> Result<Vec<outline::Node>, String> {
    let unreadable = |error| format!("the scene cannot be read: {error}");
    let details = file.metadata().map_err(unreadable)?;
    if !details.is_file() {
        return Err("is not a scene file".into());
    } else if details.len() > LARGEST_SCENE {
        return Err(format!(
            "is larger than the limit of {} MiB",
            LARGEST_SCENE >> 20
        ));
    }
    let bytes = std::fs::read(file).map_err(unreadable)?;
    let nodes = crate::base::without_panics(|| outline::read(&bytes)).and_then(|read| read);
    nodes.map_err(|cause| format!("the scene is damaged: {cause}"))
}
