//! An engine without a game, and the few verbs that scenes are built with.

use std::path::Path;

use fyrox::core::algebra::{UnitQuaternion, Vector3};
use fyrox::core::futures::executor::block_on;
use fyrox::core::log::Log;
use fyrox::core::pool::Handle;
use fyrox::core::visitor::Visitor;
use fyrox::core::{SafeLock, append_extension};
use fyrox::engine::{Engine, GraphicsContextParams};
use fyrox::graph::SceneGraph;
use fyrox::resource::model::{Model, ModelResourceExtension};
use fyrox::scene::Scene;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::node::Node;
use fyrox::scene::pivot::PivotBuilder;
use fyrox::scene::transform::TransformBuilder;
use sweetspot_game::base::resources;
use sweetspot_game::scene::loading;
use sweetspot_sim::Files;

pub type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// A place on the ground: x and z in metres, and degrees turned from facing +z towards +x.
#[derive(Clone, Copy)]
pub struct Spot(pub f32, pub f32, pub f32);

impl Spot {
    pub const ORIGIN: Self = Self(0.0, 0.0, 0.0);

    fn position(self) -> Vector3<f32> {
        Vector3::new(self.0, 0.0, self.1)
    }

    fn rotation(self) -> UnitQuaternion<f32> {
        UnitQuaternion::from_axis_angle(&Vector3::y_axis(), self.2.to_radians())
    }

    pub fn node(self, name: &str) -> BaseBuilder {
        let place = TransformBuilder::new()
            .with_local_position(self.position())
            .with_local_rotation(self.rotation());
        BaseBuilder::new()
            .with_name(name)
            .with_local_transform(place.build())
    }
}

/// Stops a model's parts from casting shadows. Those of things high up would lie on the court as
/// smudges that seem to belong to nothing.
pub fn drop_shadows(scene: &mut Scene, model: Handle<Node>, parts: &[&str]) {
    for part in scene.graph[model].children().to_vec() {
        if parts.contains(&scene.graph[part].name()) {
            scene.graph[part].set_cast_shadows(false);
        }
    }
}

/// Adds a node that only holds others.
pub fn group(scene: &mut Scene, parent: Handle<Node>, base: BaseBuilder) -> Handle<Node> {
    let group = scene.graph.add_node(PivotBuilder::new(base).build_node());
    scene.graph.link_nodes(group, parent);
    group
}

pub struct Workshop {
    pub engine: Engine,
    files: Files,
}

impl Workshop {
    pub fn new(files: &Files, window: GraphicsContextParams) -> Outcome<Self> {
        let engine = loading::engine(files, window)?;
        // The game hides the engine's warnings, but they matter to whoever makes its scenes.
        Log::enable_writing_to_stdout(true);
        Ok(Self {
            engine,
            files: files.clone(),
        })
    }

    /// Adds an instance of a prefab, or of the model `data/models/venue/MODEL.glb`.
    /// A model's nodes must keep their names: the engine drops any that it cannot match by name.
    pub fn place(
        &self,
        scene: &mut Scene,
        parent: Handle<Node>,
        model: &str,
        spot: Spot,
    ) -> Outcome<Handle<Node>> {
        let path = match model.ends_with(".rgs") {
            true => model.to_owned(),
            false => format!("data/models/venue/{model}.glb"),
        };
        let request = self.engine.resource_manager.request::<Model>(&path);
        let model = block_on(request).map_err(|error| format!("{path}: {error}"))?;
        // `instantiate_at` does not mark the place as the instance's own, so it would not be saved.
        let instance = model.instantiate(scene);
        scene.graph[instance].set_position(spot.position());
        scene.graph[instance].set_rotation(spot.rotation());
        scene.graph.link_nodes(instance, parent);
        Ok(instance)
    }

    /// Builds and saves a scene as text, unless it is already there.
    pub fn seed(&self, path: &str, build: fn(&Self) -> Outcome<Scene>) -> Outcome {
        let file = self.files.root().join(path);
        if file.exists() {
            println!("{path} is kept; delete it to have it seeded again");
            return Ok(());
        }
        let mut visitor = Visitor::new();
        build(self)?.save("Scene", &mut visitor)?;
        write(&file, &visitor.save_ascii_to_string())?;
        self.engine.resource_manager.update_or_load_registry();
        Ok(())
    }

    pub fn write_missing_metas(&self) -> Outcome {
        let registry = self
            .engine
            .resource_manager
            .state()
            .resource_registry
            .clone();
        for resource in registry.safe_lock().inner().values() {
            let meta = append_extension(self.files.root().join(resource), "meta");
            if !meta.exists() {
                write(&meta, &resources::default_meta(resource))?;
            }
        }
        Ok(())
    }
}

fn write(file: &Path, text: &str) -> Outcome {
    let folder = file.parent().map_or(Ok(()), std::fs::create_dir_all);
    let written = folder.and_then(|()| std::fs::write(file, text));
    written.map_err(|error| format!("{}: {error}", file.display()))?;
    println!("wrote {}", file.display());
    Ok(())
}
