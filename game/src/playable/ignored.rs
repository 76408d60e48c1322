//! Warns of the engine's kinds of node, material features and settings that the game passes over.

use fyrox::core::math::Rect;
use fyrox::graph::{NodeMapping, PrefabData, SceneGraph};
use fyrox::graphics::PolygonFillMode;
use fyrox::material::Material;
use fyrox::scene::camera::{Camera, Exposure};
use fyrox::scene::decal::Decal;
use fyrox::scene::mesh::{Mesh, RenderPath};
use fyrox::scene::navmesh::NavigationalMesh;
use fyrox::scene::node::Node;
use fyrox::scene::probe::ReflectionProbe;
use fyrox::scene::sound::Sound;
use fyrox::scene::sound::listener::Listener;
use fyrox::scene::tilemap::TileMap;
use fyrox::scene::{Scene, dim2};

use super::notes::Notes;

/// The shaders whose materials the game draws in its own way.
const KNOWN_SHADERS: [&str; 3] = ["StandardShader", "StandardTwoSidesShader", "GLTFShader"];
/// A material's textures that are not drawn, and what stands in for each.
const IGNORED_TEXTURES: [(&str, &str); 3] = [
    ("heightTexture", "use a normalTexture"),
    ("lightmapTexture", "light it with lamps"),
    ("aoTexture", "paint its shade into the diffuseTexture"),
];

pub(super) fn review(notes: &mut Notes, scene: &Scene) {
    for node in notes.nodes() {
        if let Some(own) = lost_name(node) {
            notes.node("node", node, format!("is from a model that knows it as \"{own}\", and will be gone when the scene is next opened; give it that name back, and put it under a named pivot"));
        }
        if let Some((kind, cause)) = unused_kind(node) {
            notes.node(kind, node, cause);
        } else if let Some(own) = node.cast::<Camera>() {
            camera(own).for_each(|cause| notes.node("camera", node, cause));
        } else if let Some(own) = node.cast::<Mesh>() {
            mesh(own)
                .into_iter()
                .for_each(|cause| notes.node("mesh", node, cause));
        } else if node
            .cast::<Decal>()
            .is_some_and(|decal| decal.normal_texture().is_some())
        {
            notes.node(
                "decal",
                node,
                "has a normal texture, which is not drawn; clear it",
            );
        } else if node
            .cast::<Sound>()
            .is_some_and(|sound| sound.buffer().is_none())
        {
            notes.node(
                "sound",
                node,
                "has no Buffer, so it is silent; choose a .wav or .ogg file for that field",
            );
        }
    }
    settings(scene).for_each(|cause| notes.add("the scene", cause));
}

/// The engine matches the nodes of a model, unlike those of a prefab, by their names.
fn lost_name(node: &Node) -> Option<String> {
    let model = node.resource()?;
    let state = model.state();
    let model = state
        .data_ref()
        .filter(|model| model.mapping() == NodeMapping::UseNames)?;
    let original = model
        .get_scene()
        .graph
        .try_get_node(node.original_handle_in_resource());
    let name = original.ok()?.name();
    (name != node.name()).then(|| name.into())
}

fn unused_kind(node: &Node) -> Option<(&'static str, &'static str)> {
    let is_2d = node.cast::<dim2::rectangle::Rectangle>().is_some()
        || node.cast::<dim2::rigidbody::RigidBody>().is_some()
        || node.cast::<dim2::collider::Collider>().is_some()
        || node.cast::<dim2::joint::Joint>().is_some()
        || node.cast::<TileMap>().is_some();
    Some(if is_2d {
        (
            "node",
            "is for 2D games, and is neither lit nor played with; use a mesh, a Sprite, a Decal or a 3D collider",
        )
    } else if node.cast::<ReflectionProbe>().is_some() {
        (
            "reflection probe",
            "is not used: nothing mirrors its surroundings; delete it, and lower a material's roughness for sheen",
        )
    } else if node.cast::<NavigationalMesh>().is_some() {
        (
            "navigational mesh",
            "is not used: people find their way round the colliders; delete it, and fence off ground with those",
        )
    } else if node.cast::<Listener>().is_some() {
        (
            "listener",
            "is not used: sounds are heard from the game's camera; delete it",
        )
    } else {
        return None;
    })
}

fn those_set<const N: usize>(
    causes: [(bool, &'static str); N],
) -> impl Iterator<Item = &'static str> {
    causes
        .into_iter()
        .filter_map(|(is_set, cause)| is_set.then_some(cause))
}

fn camera(camera: &Camera) -> impl Iterator<Item = &'static str> {
    those_set([
        (
            camera.projection().is_orthographic(),
            "is orthographic, and the game draws only in perspective; set its Projection to Perspective, with a small Fov for a flat look",
        ),
        (
            camera.color_grading_enabled(),
            "has colour grading, which is not drawn; switch it off, and tint the sun or the ambient colour",
        ),
        (
            camera.exposure() != Exposure::default(),
            "has an Exposure of its own, which is not used; set it to Manual 1, and change the lights' intensity",
        ),
        (
            camera.environment_ref().is_some(),
            "has an Environment, which is not drawn; clear it, and set the sky box in the scene's settings",
        ),
        (
            camera.render_target().is_some(),
            "has a Render Target, and nothing is drawn into that; clear it",
        ),
        (
            camera.viewport() != Rect::new(0.0, 0.0, 1.0, 1.0),
            "has a Viewport, but the game lays out the window; set it to 0, 0, 1, 1",
        ),
    ])
}

fn mesh(mesh: &Mesh) -> Vec<String> {
    let mut causes = Vec::new();
    if mesh.blend_shapes().iter().any(|shape| shape.weight != 0.0) {
        causes.push("has blend shapes, which are not drawn; set their weights to 0, or apply them before exporting".into());
    }
    for surface in mesh.surfaces() {
        if let Some(material) = surface.material().state().data_ref() {
            for cause in self::material(material, mesh.render_path()) {
                if !causes.contains(&cause) {
                    causes.push(cause);
                }
            }
        }
    }
    causes
}

fn material(material: &Material, path: RenderPath) -> Vec<String> {
    let shader = material.shader().state();
    let Some(name) = shader.data_ref().map(|shader| &shader.definition.name) else {
        return Vec::new();
    };
    if !KNOWN_SHADERS.contains(&name.as_str()) {
        let cause = format!(
            "has the shader \"{name}\", which is run only on the Forward render path; set the mesh's Render Path to that, or use the standard shader"
        );
        return Vec::from_iter((path == RenderPath::Deferred).then_some(cause));
    }
    let set = IGNORED_TEXTURES
        .iter()
        .filter(|(slot, _)| material.texture(*slot).is_some());
    set.map(|(slot, instead)| {
        format!("has a material whose {slot} is not drawn; remove that, and {instead}")
    })
    .collect()
}

fn settings(scene: &Scene) -> impl Iterator<Item = &'static str> {
    let options = &scene.rendering_options;
    those_set([
        (
            scene.graph.lightmap().is_some(),
            "has a baked light map, which is not drawn: the game bakes its own from the lamps; clear it in the Light Panel",
        ),
        (
            options.polygon_rasterization_mode != PolygonFillMode::Fill,
            "has a Polygon Rasterization Mode that is not used; set it to Fill in the scene's settings",
        ),
    ])
}
