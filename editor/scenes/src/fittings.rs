//! The engine's own nodes that a venue is fitted with: cameras, lamps, decals and colliders.

use fyrox::core::algebra::{UnitQuaternion, Vector3};
use fyrox::core::color::Color;
use fyrox::core::futures::executor::block_on;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::resource::texture::{Texture, TextureResource};
use fyrox::scene::Scene;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::camera::{CameraBuilder, PerspectiveProjection, Projection};
use fyrox::scene::decal::DecalBuilder;
use fyrox::scene::light::BaseLightBuilder;
use fyrox::scene::light::spot::SpotLightBuilder;
use fyrox::scene::node::Node;
use fyrox::scene::transform::TransformBuilder;
use sweetspot_game::scripts::Venue;

use crate::court::{Solid, add_obstacle};
use crate::workshop::{Outcome, Spot, Workshop, group};

pub type Point = [f32; 3];

/// Where a camera stands, what it looks at, and its vertical field of view in degrees.
#[derive(Clone, Copy)]
pub struct Shot(pub Point, pub Point, pub f32);

pub fn add_venue(scene: &mut Scene, title: &str, describe: impl FnOnce(&mut Venue)) {
    let mut venue = Venue::default();
    *venue.title = title.into();
    describe(&mut venue);
    let root = scene.graph.get_root();
    group(scene, root, Spot::ORIGIN.node("Venue").with_script(venue));
}

/// A node under the root that only holds others.
pub fn folder(scene: &mut Scene, name: &str) -> Handle<Node> {
    let root = scene.graph.get_root();
    group(scene, root, Spot::ORIGIN.node(name))
}

fn placed(name: &str, at: Point, turn: UnitQuaternion<f32>, scale: Point) -> BaseBuilder {
    let place = TransformBuilder::new()
        .with_local_position(at.into())
        .with_local_rotation(turn)
        .with_local_scale(scale.into());
    BaseBuilder::new()
        .with_name(name)
        .with_local_transform(place.build())
}

fn add(scene: &mut Scene, parent: Handle<Node>, node: Node) {
    let node = scene.graph.add_node(node);
    scene.graph.link_nodes(node, parent);
}

pub fn add_cameras(scene: &mut Scene, shots: &[(&str, Shot)]) {
    let cameras = folder(scene, "Cameras");
    for (name, Shot(from, at, degrees)) in shots {
        let ahead = Vector3::from(*at) - Vector3::from(*from);
        let turn = UnitQuaternion::face_towards(&ahead, &Vector3::y());
        // The builder's own `with_fov` has no effect.
        let lens = PerspectiveProjection {
            fov: degrees.to_radians(),
            z_near: 0.3,
            z_far: 600.0,
        };
        let camera = CameraBuilder::new(placed(name, *from, turn, [1.0; 3]))
            .with_projection(Projection::Perspective(lens));
        add(scene, cameras, camera.build_node());
    }
}

/// A kind of spot light.
pub struct Lamp {
    pub colour: Color,
    pub intensity: f32,
    /// The full angles, in degrees, within which it is brightest and within which it shines at all.
    pub cone: [f32; 2],
    pub distance: f32,
}

impl Lamp {
    pub fn hang(&self, scene: &mut Scene, parent: Handle<Node>, from: Point, at: Point) {
        // A spot light shines down its own y.
        let back = Vector3::from(from) - Vector3::from(at);
        let turn = UnitQuaternion::rotation_between(&Vector3::y(), &back).unwrap_or_default();
        let light = BaseLightBuilder::new(placed("Lamp", from, turn, [1.0; 3]))
            .with_color(self.colour)
            .with_intensity(self.intensity)
            .with_scatter_enabled(false);
        let lamp = SpotLightBuilder::new(light)
            .with_hotspot_cone_angle(self.cone[0].to_radians())
            .with_falloff_angle_delta((self.cone[1] - self.cone[0]).to_radians())
            .with_distance(self.distance);
        add(scene, parent, lamp.build_node());
    }
}

/// Loads `data/textures/venue/NAME.png`.
pub fn texture(workshop: &Workshop, name: &str) -> Outcome<TextureResource> {
    let path = format!("data/textures/venue/{name}.png");
    let request = workshop.engine.resource_manager.request::<Texture>(&path);
    Ok(block_on(request).map_err(|error| format!("{path}: {error}"))?)
}

/// Paints a picture on the ground, `size` metres along its own x and z.
pub fn add_decal(
    scene: &mut Scene,
    parent: Handle<Node>,
    (name, picture): (&str, &TextureResource),
    colour: Color,
    Spot(x, z, degrees): Spot,
    size: [f32; 2],
) {
    let turn = UnitQuaternion::from_axis_angle(&Vector3::y_axis(), degrees.to_radians());
    let decal = DecalBuilder::new(placed(name, [x, 0.0, z], turn, [size[0], 0.01, size[1]]))
        .with_diffuse_texture(picture.clone())
        .with_color(colour);
    add(scene, parent, decal.build_node());
}

/// Adds a box that stops the ball and the cameras.
pub fn add_collider(
    scene: &mut Scene,
    parent: Handle<Node>,
    name: &str,
    centre: Point,
    size: Point,
) {
    let body = add_obstacle(scene, Spot::ORIGIN.node(name), &Solid { centre, size });
    scene.graph.link_nodes(body, parent);
}

/// Stops everything below a node from casting shadows.
pub fn drop_all_shadows(scene: &mut Scene, node: Handle<Node>) {
    for part in scene.graph.traverse_handle_iter(node).collect::<Vec<_>>() {
        scene.graph[part].set_cast_shadows(false);
    }
}
