//! Starts the engine and loads scenes, turning whatever goes wrong into a message.

use std::path::Path;
use std::sync::Arc;

use fyrox::asset::io::FsResourceIo;
use fyrox::asset::manager::ResourceManager;
use fyrox::core::futures::executor::block_on;
use fyrox::core::log::Log;
use fyrox::core::task::TaskPool;
use fyrox::engine::{Engine, EngineInitParams, GraphicsContextParams, SerializationContext};
use fyrox::gui::constructor::new_widget_constructor_container;
use fyrox::scene::{Scene, SceneLoader};
use sweetspot_sim::Files;
use sweetspot_sim::table::{Problem, Problems};

use super::{Validated, Validator};
use crate::base::{Failure, resources, without_panics};
use crate::scripts::Game;

/// An engine that reads `files` and knows the game's scripts. It opens no window or device.
pub fn engine(files: &Files, graphics: GraphicsContextParams) -> Result<Engine, Failure> {
    // Standard output is for the game's own results.
    Log::enable_writing_to_stdout(std::env::var_os("SWEETSPOT_ENGINE_LOG").is_some());
    let task_pool = Arc::new(TaskPool::new());
    let mut engine = Engine::new(EngineInitParams {
        graphics_context_params: graphics,
        resource_manager: ResourceManager::new(Arc::new(FsResourceIo), task_pool.clone()),
        serialization_context: Arc::new(SerializationContext::new()),
        widget_constructors: Arc::new(new_widget_constructor_container()),
        dyn_type_constructors: Default::default(),
        task_pool,
    })
    .map_err(|error| format!("the engine cannot start: {error}"))?;
    resources::use_files(&engine.resource_manager, files);
    Validator::new(&engine, files).guard(&engine);
    engine.add_plugin(Game::default());
    super::plugins::add_all_to(&mut engine);
    engine.resource_manager.update_or_load_registry();
    Ok(engine)
}

/// Loads a scene with everything that it uses. A relative path is from the game's root. After
/// an error the engine is of no more use, as it holds a failed file against every later scene.
pub fn scene(engine: &Engine, files: &Files, path: &Path) -> Result<Scene, Problem> {
    validated_scene(engine, files, path).map(|(scene, _)| scene)
}

pub(crate) fn validated_scene(
    engine: &Engine,
    files: &Files,
    path: &Path,
) -> Result<(Scene, Validated), Problem> {
    let (file, validator) = (files.resolve(path), Validator::new(engine, files));
    let refuse = |cause: String| Problem::with_file(&file, cause);
    let mut validated = validator.validate(path)?;
    let resources = &engine.resource_manager;
    let loaded = without_panics(|| {
        block_on(async {
            let io = resources.resource_io();
            let (context, types) = (
                engine.serialization_context.clone(),
                engine.dyn_type_constructors.clone(),
            );
            let (loader, _) =
                SceneLoader::from_file(path, io.as_ref(), context, types, resources.clone())
                    .await?;
            let mut scene = loader.finish().await;
            scene.graph.update_hierarchical_data();
            Ok::<_, fyrox::core::visitor::error::VisitError>(scene)
        })
    });
    let scene = loaded.and_then(|read| read.map_err(|error| error.to_string()));
    let scene =
        scene.map_err(|cause| refuse(format!("the scene is damaged: {}", brief(&cause))))?;
    // The engine only logs a prefab or a model that fails to load, and goes on without it.
    let all = resources.state().resources();
    let Some(failed) = all.iter().find(|resource| resource.is_failed_to_load()) else {
        let used = all
            .iter()
            .filter_map(|resource| resources.resource_path(resource));
        validated.files.extend(used.map(|path| files.resolve(path)));
        // Its import options may have led the engine to a picture that it then drops.
        let dropped = std::mem::take(&mut validated.lost_pictures);
        validated.warnings.append(Problems(dropped));
        return Ok((scene, validated));
    };
    if let Some(problem) = validated.lost_pictures.into_iter().next() {
        return Err(problem);
    }
    Err(match resources.resource_path(failed) {
        Some(used) => {
            let state = if files.resolve(&used).exists() {
                "damaged"
            } else {
                "missing"
            };
            Problem::with_file(
                &files.resolve(used),
                format!("is {state}, and {} needs it", path.display()),
            )
        }
        None => {
            let named = validator.lost_files(resources, &scene, scene.graph.get_root(), &file);
            let unnamed =
                || validator.missing(failed.resource_uuid(), &file, "a material or a prefab");
            named.0.into_iter().next().unwrap_or_else(unnamed)
        }
    })
}

/// The engine's messages may quote a whole damaged file.
fn brief(message: &str) -> String {
    message
        .trim()
        .chars()
        .filter(|letter| !letter.is_control())
        .take(300)
        .collect()
}
