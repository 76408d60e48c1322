//! The court prefab: everything inside the fence, and the scripts that play a match on it.

use fyrox::core::algebra::Vector3;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::Scene;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::collider::{ColliderBuilder, ColliderShape};
use fyrox::scene::node::Node;
use fyrox::scene::rigidbody::{RigidBodyBuilder, RigidBodyType};
use fyrox::scene::transform::TransformBuilder;
use sweetspot_game::scripts;

use crate::workshop::{Outcome, Spot, Workshop, drop_shadows, group};

pub const PATH: &str = "scenes/court.rgs";

/// From the middle of the court to the inside of the fence, and the fence's height and thickness.
pub const SIDE: f32 = 9.15;
pub const END: f32 = 18.3;
const FENCE: [f32; 2] = [3.5, 0.2];

/// A box in its model's space.
pub struct Solid {
    pub centre: [f32; 3],
    pub size: [f32; 3],
}

/// What closes a court in: a model and a height for the ends, and for the sides.
pub struct Enclosure {
    pub ends: (&'static str, f32),
    pub sides: (&'static str, f32),
}

pub fn build(workshop: &Workshop) -> Outcome<Scene> {
    let fences = Enclosure {
        ends: ("fence-end", FENCE[0]),
        sides: ("fence-side", FENCE[0]),
    };
    let mut scene = enclosed(workshop, fences)?;
    let court = scene.graph.get_root();
    let lights = group(&mut scene, court, Spot::ORIGIN.node("Floodlights"));
    for (x, z) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        let spot = Spot(x * (SIDE + 0.4), z * 10.7, -x * (90.0 + z * 15.0));
        let light = workshop.place(&mut scene, lights, "floodlight", spot)?;
        drop_shadows(&mut scene, light, &["Mast", "Night glow", "Lamp glare"]);
    }
    Ok(scene)
}

/// A floor, a net, furniture and scripts, with something round them.
pub fn enclosed(workshop: &Workshop, Enclosure { ends, sides }: Enclosure) -> Outcome<Scene> {
    let mut scene = Scene::new();
    let court = scene.graph.get_root();
    scene.graph[court].set_name("Court");
    add_scripts(&mut scene, court);
    workshop.place(&mut scene, court, "floor", Spot::ORIGIN)?;
    workshop.place(&mut scene, court, "net", Spot::ORIGIN)?;

    let wall = |half_length: f32, height: f32| Solid {
        centre: [0.0, height / 2.0, -FENCE[1] / 2.0],
        size: [2.0 * (half_length + FENCE[1]), height, FENCE[1]],
    };
    let chair = Solid {
        centre: [0.0, 1.3, 0.03],
        size: [0.9, 2.6, 1.0],
    };
    let bench = || Solid {
        centre: [0.3, 0.43, -0.03],
        size: [2.3, 0.86, 0.52],
    };
    let obstacles = [
        ("End +z", ends.0, Spot(0.0, END, 180.0), wall(SIDE, ends.1)),
        ("End -z", ends.0, Spot(0.0, -END, 0.0), wall(SIDE, ends.1)),
        (
            "Side +x",
            sides.0,
            Spot(SIDE, 0.0, -90.0),
            wall(END, sides.1),
        ),
        (
            "Side -x",
            sides.0,
            Spot(-SIDE, 0.0, 90.0),
            wall(END, sides.1),
        ),
        ("Chair", "umpire-chair", Spot(-7.7, 0.0, 90.0), chair),
        ("Bench +z", "bench", Spot(-8.6, 2.7, 90.0), bench()),
        ("Bench -z", "bench", Spot(-8.6, -2.1, 90.0), bench()),
    ];
    for (name, model, spot, solid) in obstacles {
        let body = add_obstacle(&mut scene, spot.node(name), &solid);
        workshop.place(&mut scene, body, model, Spot::ORIGIN)?;
    }
    Ok(scene)
}

fn add_scripts(scene: &mut Scene, court: Handle<Node>) {
    scene.graph[court].add_script(scripts::Court::default());
    let places = [(0.7, 12.1), (-2.9, -12.9), (-2.4, 3.2), (2.2, -6.2)];
    for (seat, (x, z)) in (1..).zip(places) {
        let player = Spot(x, z, 0.0).node(&format!("Player {seat}"));
        group(
            scene,
            court,
            player.with_script(scripts::Player::in_seat(seat)),
        );
    }
    let ball = Spot::ORIGIN.node("Ball");
    group(scene, court, ball.with_script(scripts::Ball::default()));
    let umpire = Spot(-7.7, 0.0, 90.0).node("Umpire");
    group(scene, court, umpire.with_script(scripts::Umpire::default()));
}

pub fn add_obstacle(scene: &mut Scene, base: BaseBuilder, solid: &Solid) -> Handle<Node> {
    let place = TransformBuilder::new().with_local_position(Vector3::from(solid.centre));
    let [x, y, z] = solid.size.map(|side| side / 2.0);
    let collider = ColliderBuilder::new(
        BaseBuilder::new()
            .with_name("Collider")
            .with_local_transform(place.build()),
    )
    .with_shape(ColliderShape::cuboid(x, y, z))
    .build(&mut scene.graph);
    let body =
        RigidBodyBuilder::new(base.with_child(collider)).with_body_type(RigidBodyType::Static);
    scene.graph.add_node(body.build_node())
}
