//! Changes a scene as a level designer would, and saves it in a sandbox.

use std::path::Path;

use fyrox::core::algebra::{UnitQuaternion, Vector3};
use fyrox::core::futures::executor::block_on;
use fyrox::core::pool::Handle;
use fyrox::core::visitor::Visitor;
use fyrox::engine::Engine;
use fyrox::graph::SceneGraph;
use fyrox::resource::model::{Model, ModelResource, ModelResourceExtension};
use fyrox::scene::Scene;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::collider::{ColliderBuilder, ColliderShape};
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use glam::Vec3;
use sweetspot_game::scene::loading;
use sweetspot_sim::Files;

use crate::Sandbox;

/// Saves the game's scene `original` as `name`, changed by `edit`.
pub fn save_edited(sandbox: &Sandbox, original: &str, name: &str, edit: impl FnOnce(&mut Graph)) {
    let files = Files::checkout();
    let engine = loading::engine(&files, Default::default()).unwrap();
    let mut scene = loading::scene(&engine, &files, original.as_ref()).unwrap();
    edit(&mut scene.graph);
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).unwrap();
    sandbox.write(name, visitor.save_ascii_to_string());
}

pub fn prefab(engine: &Engine, path: &str) -> ModelResource {
    block_on(engine.resource_manager.request::<Model>(path)).unwrap()
}

/// Saves a scene that holds only an instance of `model`.
pub fn save_with_model(files: &Files, model: &str, scene_file: &Path) {
    let engine = loading::engine(files, Default::default()).unwrap();
    let model = prefab(&engine, model);
    let (mut scene, mut visitor) = (Scene::new(), Visitor::new());
    model.instantiate(&mut scene);
    scene.save("Scene", &mut visitor).unwrap();
    std::fs::create_dir_all(scene_file.parent().unwrap()).unwrap();
    std::fs::write(scene_file, visitor.save_ascii_to_string()).unwrap();
}

pub fn named(graph: &Graph, name: &str) -> Handle<Node> {
    graph.find_by_name_from_root(name).unwrap().0
}

/// In the world.
pub fn position(node: &Node) -> Vec3 {
    Vec3::from_array(node.global_position().into())
}

pub fn put(graph: &mut Graph, node: Handle<Node>, place: [f32; 3], degrees: f32) {
    let turn = UnitQuaternion::from_axis_angle(&Vector3::y_axis(), degrees.to_radians());
    let transform = graph[node].local_transform_mut();
    transform.set_position(place.into()).set_rotation(turn);
}

/// As the editor copies. `Graph::copy_node_inplace` leaves a node's grandchildren at the scene's root.
pub fn duplicate(graph: &mut Graph, node: Handle<Node>) -> Handle<Node> {
    let copy = |from: &Graph, node, to: &mut Graph| {
        let (all, untouched) = (&mut |_, _: &Node| true, &mut |_, _: &mut Node| {});
        from.copy_node(node, to, false, all, untouched, &mut |_, _, _| {})
            .0
    };
    let mut clipboard = Graph::new();
    let held = copy(graph, node, &mut clipboard);
    copy(&clipboard, held, graph)
}

pub fn add_wall(graph: &mut Graph, middle: [f32; 3], [x, y, z]: [f32; 3]) {
    let wall = ColliderBuilder::new(BaseBuilder::new())
        .with_shape(ColliderShape::cuboid(x / 2.0, y / 2.0, z / 2.0))
        .build(graph);
    put(graph, wall.to_base(), middle, 0.0);
}
