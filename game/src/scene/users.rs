//! Finds what in a scene uses a resource, which the scene's file knows only by its id.

#![allow(
    clippy::mutable_key_type,
    reason = "a resource is hashed by its address"
)]

use fyrox::asset::collect_used_resources;
use fyrox::asset::untyped::UntypedResource;
use fyrox::core::pool::Handle;
use fyrox::core::reflect::Reflect;
use fyrox::fxhash::FxHashSet;
use fyrox::graph::SceneGraph;
use fyrox::material::Material;
use fyrox::scene::Scene;
use fyrox::scene::node::Node;
use sweetspot_sim::text::excerpt;

/// Those of `resources` that the sky box or a node below `root` uses, each with its first user in words.
pub(super) fn of(
    resources: &[UntypedResource],
    scene: &Scene,
    root: Handle<Node>,
) -> Vec<(UntypedResource, String)> {
    let (mut left, mut found) = (resources.to_vec(), Vec::new());
    let sky = scene.skybox_ref();
    let sky = sky.map(|sky| (sky as &dyn Reflect, "the sky box".to_owned()));
    let nodes = scene.graph.traverse_iter(root).map(|(_, node)| {
        let label = format!("node \"{}\"", excerpt(node.name()));
        (node as &dyn Reflect, label)
    });
    for (user, label) in sky.into_iter().chain(nodes) {
        if left.is_empty() {
            break;
        }
        let used = used_by(user);
        let own = left.extract_if(.., |resource| used.contains(resource));
        found.extend(own.map(|resource| (resource, label.clone())));
    }
    found
}

/// A material is a resource itself, and holds the textures.
fn used_by(user: &dyn Reflect) -> FxHashSet<UntypedResource> {
    let mut used = FxHashSet::default();
    collect_used_resources(user, &mut used);
    let materials = used
        .iter()
        .filter_map(UntypedResource::try_cast::<Material>);
    for material in Vec::from_iter(materials) {
        if let Some(material) = material.state().data_ref() {
            collect_used_resources(material, &mut used);
        }
    }
    used
}
