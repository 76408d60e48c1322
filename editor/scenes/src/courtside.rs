//! What goes under a court in the sport center: its gate, its scoreboard, seats and standing room.
//!
//! It brings its own +z end, which can be seen through, in place of the court's windscreen.

use fyrox::core::algebra::Vector3;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::Scene;
use fyrox::scene::node::Node;
use sweetspot_game::scripts::{Gate, Scoreboard, Seat};

use crate::court::{END, SIDE, Solid, add_obstacle};
use crate::workshop::{Outcome, Spot, Workshop, group};

pub const PATH: &str = "scenes/courtside.rgs";

pub fn build(workshop: &Workshop) -> Outcome<Scene> {
    let mut scene = Scene::new();
    let root = scene.graph.get_root();
    scene.graph[root].set_name("Courtside");
    let gate = Spot(0.0, END + 0.9, 0.0).node("Gate");
    group(&mut scene, root, gate.with_script(Gate::default()));
    let end = group(&mut scene, root, Spot(0.0, END, 180.0).node("End +z"));
    workshop.place(&mut scene, end, "fence-gate", Spot::ORIGIN)?;
    let door = group(&mut scene, end, Spot::ORIGIN.node("Sliding door"));
    workshop.place(&mut scene, door, "fence-door", Spot::ORIGIN)?;
    add_screens(&mut scene, end, 3.0, 3.45, [0.02, -0.22]);

    // It takes in the knees of those who sit.
    let solid = Solid {
        centre: [0.0, 0.43, 0.05],
        size: [3.3, 0.86, 0.75],
    };
    for (name, z) in [("Seats -z", -2.3), ("Seats +z", 2.3)] {
        let bench = Spot(SIDE + 2.5, z, -90.0).node(name);
        let bench = add_obstacle(&mut scene, bench, &solid);
        scene.graph.link_nodes(bench, root);
        workshop.place(&mut scene, bench, "spectators-bench", Spot::ORIGIN)?;
        for x in [-1.2, -0.4, 0.4, 1.2] {
            let seat = Spot(x, 0.0, 0.0).node("Seat");
            group(&mut scene, bench, seat.with_script(Seat::default()));
        }
    }
    let room = group(&mut scene, root, Spot::ORIGIN.node("Standing room"));
    for x in [-5.6, -4.5, 4.5, 5.6] {
        let standing = true.into();
        let place = Spot(x, END + 0.9, 180.0 + x * 3.0).node("Place");
        group(&mut scene, room, place.with_script(Seat { standing }));
    }
    let pole = Solid {
        centre: [0.0, 4.0, 0.0],
        size: [0.32, 8.0, 0.32],
    };
    for (x, z) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
        let foot = Spot(x * (SIDE + 0.4), z * 10.7, 0.0).node("Floodlight pole");
        let body = add_obstacle(&mut scene, foot, &pole);
        scene.graph.link_nodes(body, root);
    }
    Ok(scene)
}

/// Two screens back to back, with their middles at `height`; `faces` are the z of each.
pub fn add_screens(
    scene: &mut Scene,
    parent: Handle<Node>,
    width: f32,
    height: f32,
    faces: [f32; 2],
) {
    for (z, turn) in faces.into_iter().zip([0.0, 180.0]) {
        let script = Scoreboard {
            width: width.into(),
        };
        let screen = Spot(0.0, z, turn).node("Scoreboard").with_script(script);
        let screen = group(scene, parent, screen);
        scene.graph[screen].set_position(Vector3::new(0.0, height, z));
    }
}
