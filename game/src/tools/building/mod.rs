//! What the editor builds in one action: a whole court, and the start of a venue.

mod room;

use std::f32::consts::PI;

use fyrox::core::algebra::{Matrix4, UnitQuaternion, Vector3};
use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::material::{Material, MaterialResource};
use fyrox::resource::model::{ModelResource, ModelResourceExtension};
use fyrox::scene::Scene;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::collider::Collider;
use fyrox::scene::graph::Graph;
use fyrox::scene::light::BaseLightBuilder;
use fyrox::scene::light::directional::DirectionalLightBuilder;
use fyrox::scene::mesh::MeshBuilder;
use fyrox::scene::mesh::surface::{SurfaceBuilder, SurfaceData, SurfaceResource};
use fyrox::scene::node::Node;
use fyrox::scene::pivot::PivotBuilder;
use fyrox::scene::transform::TransformBuilder;
use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::base::convert::{vec3, vector};
use crate::base::{PartKind, Venue};
use crate::center::usual_level;
use crate::scripts::find_courts;

pub const COURT_PREFAB: &str = "scenes/court.rgs";
pub const COURTSIDE_PREFAB: &str = "scenes/courtside.rgs";

/// Where a view from `eye` meets the courts' level, or a place ahead if it looks over the horizon.
pub fn place_in_view(graph: &Graph, eye: Vector3<f32>, sight: Vector3<f32>) -> Vec2 {
    const FARTHEST: f32 = 120.0;
    let (eye, sight) = (vec3(eye), vec3(sight).normalize_or_zero());
    let distance = (usual_level(&find_courts(graph)) - eye.y) / sight.y;
    let distance = if distance > 0.0 {
        distance.min(FARTHEST)
    } else {
        FARTHEST / 3.0
    };
    (eye + sight * distance).xz()
}

/// Adds a court with its gate, scoreboard and seats below `root`, on the free ground nearest to
/// `wanted`. The prefabs are [`COURT_PREFAB`] and [`COURTSIDE_PREFAB`].
pub fn add_court(
    scene: &mut Scene,
    root: Handle<Node>,
    [court, courtside]: [&ModelResource; 2],
    wanted: Vec2,
) -> Result<Handle<Node>, String> {
    scene.graph.update_hierarchical_data();
    let others = find_courts(&scene.graph);
    if others.iter().any(|other| other.node == root) {
        return Err(
            "This scene is a court itself. Open a sport center or a venue to add one to.".into(),
        );
    }
    let place = room::nearest(&scene.graph, root, &others, wanted, usual_level(&others));
    let place = place.ok_or(format!(
        "There is no free level ground for a court within {} m of the view.",
        room::REACH
    ))?;
    let names = (others.len() + 1..).map(|number| format!("Court {number}"));
    let name = { names }.find(|name| scene.graph.find_by_name_from_root(name).is_none());

    let (node, side) = (court.instantiate(scene), courtside.instantiate(scene));
    let graph = &mut scene.graph;
    // The courtside brings an end that has the gate in it. The court's own keeps its collider.
    let end = graph.find_handle(node, &mut |part| PartKind::of(part) == PartKind::EndPlusZ);
    let parts = graph.try_get_node(end).map(|end| end.children().to_vec());
    for part in parts.unwrap_or_default() {
        if graph[part].cast::<Collider>().is_none() {
            graph[part].set_visibility(false);
        }
    }
    graph.link_nodes(side, node);
    graph[node].set_name(name.unwrap_or_default());
    graph[node].set_position(vector(place));
    // The gate is at +z, and faces the other courts.
    let pull: Vec3 = others
        .iter()
        .map(|other| Vec3::from(other.placement.translation) - place)
        .sum();
    let turn = if pull.z < 0.0 { PI } else { 0.0 };
    graph[node].set_rotation(UnitQuaternion::from_axis_angle(&Vector3::y_axis(), turn));
    graph.update_hierarchical_data();
    let neighbours = others.last().map(|other| graph[other.node].parent());
    let is_plain = |group: &Handle<Node>| graph[*group].global_transform().is_identity(1e-6);
    match neighbours.filter(is_plain).or(Some(root).filter(is_plain)) {
        Some(group) => graph.link_nodes(node, group),
        None => graph.link_nodes_keep_global_transform(node, root),
    }
    graph.update_hierarchical_data();
    Ok(node)
}

/// A scene that can be played and chosen: a Venue script, a [`COURT_PREFAB`], a sun and ground.
pub fn new_venue(title: &str, court: &ModelResource) -> Scene {
    let mut scene = Scene::new();
    let venue = Venue {
        title: title.to_owned().into(),
        ..Venue::default()
    };
    PivotBuilder::new(BaseBuilder::new().with_name("Venue").with_script(venue))
        .build(&mut scene.graph);
    court.instantiate(&mut scene);

    // High and to one side, so that neither end looks into it.
    let to_sun = Vector3::new(0.56, 0.78, 0.28);
    let turn = UnitQuaternion::rotation_between(&Vector3::y(), &to_sun).unwrap_or_default();
    let place = TransformBuilder::new()
        .with_local_position(to_sun * 20.0)
        .with_local_rotation(turn);
    let sun = BaseBuilder::new()
        .with_name("Sun")
        .with_local_transform(place.build());
    DirectionalLightBuilder::new(BaseLightBuilder::new(sun).with_scatter_enabled(false))
        .build(&mut scene.graph);

    // Just under the floor, or the two would flicker.
    let flat = Matrix4::new_translation(&Vector3::new(0.0, -0.02, 0.0))
        * Matrix4::from_axis_angle(&Vector3::x_axis(), PI / 2.0)
        * Matrix4::new_scaling(600.0);
    let mut grass = Material::standard();
    grass.set_property("diffuseColor", Color::opaque(104, 142, 78));
    let ground = SurfaceBuilder::new(SurfaceResource::new_embedded(SurfaceData::make_quad(&flat)))
        .with_material(MaterialResource::new_embedded(grass));
    MeshBuilder::new(
        BaseBuilder::new()
            .with_name("Ground")
            .with_cast_shadows(false),
    )
    .with_surfaces(vec![ground.build()])
    .build(&mut scene.graph);
    scene.graph.update_hierarchical_data();
    scene
}

/// A file's name for a title, with no ending: it is what `--venue` takes.
pub fn venue_name(title: &str) -> String {
    let title = title.to_lowercase().replace(['\'', '’'], "");
    let words = title.split(|sign: char| !sign.is_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join("-")
}
