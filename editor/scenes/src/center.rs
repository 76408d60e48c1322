//! The sport center: two rows of five courts along a promenade, under a glass roof.
//!
//! Nothing tall stands in line with a court, as the players' cameras are there. The +x side is left
//! open, for more courts.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::Scene;
use fyrox::scene::node::Node;
use sweetspot_game::scripts::{Court, Gate, Walker};

use crate::court::{self, Solid, add_obstacle};
use crate::workshop::{Outcome, Spot, Workshop, drop_shadows, group};
use crate::{club, courtside};

pub const PATH: &str = sweetspot_game::modes::CENTER_SCENE;

/// From one court to the next in a row, and from the promenade's middle to a row's nets.
const PITCH: f32 = 26.0;
const ROW: f32 = 26.5;
const ROOF: f32 = 14.0;

/// The surface, the CPUs' level, and whether they play doubles.
const COURTS: [(&str, &str, bool); 10] = [
    ("grass", "hard", false),
    ("clay", "expert", false),
    ("hard", "normal", false),
    ("grass", "normal", true),
    ("hard", "hard", false),
    ("clay", "normal", false),
    ("hard", "expert", false),
    ("clay", "normal", false),
    ("hard", "hard", true),
    ("clay", "easy", false),
];

pub fn build(workshop: &Workshop) -> Outcome<Scene> {
    let mut scene = Scene::new();
    let root = scene.graph.get_root();
    club::add_sun(&mut scene);
    let courts = group(&mut scene, root, Spot::ORIGIN.node("Courts"));
    for number in 0..COURTS.len() {
        add_court(workshop, &mut scene, courts, number)?;
    }
    let arrivals = group(&mut scene, root, Spot::ORIGIN.node("Arrivals"));
    for (person, x) in (1..).zip([-0.6, 0.6, -1.8, 1.8]) {
        let script = Walker {
            person: person.into(),
        };
        let spot = Spot(x, 0.5, 180.0).node(&format!("Walker {person}"));
        group(&mut scene, arrivals, spot.with_script(script));
    }
    add_roof(workshop, &mut scene)?;
    add_promenade(workshop, &mut scene)?;
    add_park(workshop, &mut scene)?;
    Ok(scene)
}

/// They are numbered up one row and back down the other.
fn add_court(
    workshop: &Workshop,
    scene: &mut Scene,
    parent: Handle<Node>,
    number: usize,
) -> Outcome {
    let along = ((number % 5) as f32 - 2.0) * PITCH;
    let spot = match number {
        0..5 => Spot(along, -ROW, 0.0),
        _ => Spot(-along, ROW, 180.0),
    };
    let node = workshop.place(scene, parent, court::PATH, spot)?;
    scene.graph[node].set_name(format!("Court {}", number + 1));
    let (surface, level, doubles) = COURTS[number];
    let script = scene.graph[node].try_get_script_mut::<Court>();
    let script = script.ok_or("the court prefab has no Court script")?;
    script.surface.set_value_and_mark_modified(surface.into());
    script.cpu_level.set_value_and_mark_modified(level.into());
    script.doubles.set_value_and_mark_modified(doubles);

    let end = scene
        .graph
        .find_handle(node, &mut |node| node.name() == "End +z");
    for part in scene.graph[end].children().to_vec() {
        if scene.graph[part].name() != "Collider" {
            scene.graph[part].set_visibility(false);
        }
    }
    let side = workshop.place(scene, node, courtside::PATH, Spot::ORIGIN)?;
    if along == 0.0 {
        let gate = scene
            .graph
            .find_handle(side, &mut |node| node.has_script::<Gate>());
        let gate = scene.graph[gate].try_get_script_mut::<Gate>();
        let gate = gate.ok_or("the courtside prefab has no Gate script")?;
        gate.kept_for_people.set_value_and_mark_modified(true);
    }
    Ok(())
}

/// Adds a box that stands on the ground, with a model in it.
fn add_solid(
    workshop: &Workshop,
    scene: &mut Scene,
    parent: Handle<Node>,
    (name, model): (&str, &str),
    spot: Spot,
    size: [f32; 3],
) -> Outcome<Handle<Node>> {
    let centre = [0.0, size[1] / 2.0, 0.0];
    let body = add_obstacle(scene, spot.node(name), &Solid { centre, size });
    scene.graph.link_nodes(body, parent);
    workshop.place(scene, body, model, Spot::ORIGIN)?;
    Ok(body)
}

fn add_roof(workshop: &Workshop, scene: &mut Scene) -> Outcome {
    let glass = Solid {
        centre: [0.0, ROOF + 0.1, 0.0],
        size: [5.0 * PITCH, 0.2, 94.0],
    };
    let roof = add_obstacle(scene, Spot::ORIGIN.node("Roof"), &glass);
    let root = scene.graph.get_root();
    let columns = group(scene, root, Spot::ORIGIN.node("Columns"));
    let column = Solid {
        centre: [0.0, ROOF / 2.0, 0.0],
        size: [0.7, ROOF, 0.7],
    };
    for line in 0..6 {
        let x = (line as f32 - 2.5) * PITCH;
        let frame = workshop.place(scene, roof, "roof-frame", Spot(x, 0.0, 0.0))?;
        drop_shadows(scene, frame, &["Roof frame"]);
        if line > 0 {
            let bay = workshop.place(scene, roof, "roof-bay", Spot(x - PITCH / 2.0, 0.0, 0.0))?;
            drop_shadows(scene, bay, &["Roof bay"]);
        }
        for z in [-47.0, -9.5, 9.5, 47.0] {
            let body = add_obstacle(scene, Spot(x, z, 0.0).node("Column"), &column);
            scene.graph.link_nodes(body, columns);
        }
    }
    Ok(())
}

fn add_promenade(workshop: &Workshop, scene: &mut Scene) -> Outcome {
    let root = scene.graph.get_root();
    let walk = group(scene, root, Spot::ORIGIN.node("Promenade"));
    let plaza = workshop.place(scene, walk, "plaza", Spot::ORIGIN)?;
    drop_shadows(scene, plaza, &["Paving", "Promenade", "Lawn", "Hills"]);
    let mut add = |what, spot, size| add_solid(workshop, scene, walk, what, spot, size);
    for x in [-39.0, -13.0, 39.0] {
        add(("Flower bed", "hedge"), Spot(x, 0.0, 0.0), [8.2, 1.2, 1.7])?;
        add(("Cherry", "cherry"), Spot(x, 0.0, x * 7.0), [0.5, 5.0, 0.5])?;
    }
    for (x, z) in [
        (-65.0, -4.0),
        (-66.0, 4.0),
        (-60.5, 0.5),
        (63.0, -2.5),
        (65.0, 3.0),
    ] {
        add(
            ("Cafe table", "cafe-table"),
            Spot(x, z, 0.0),
            [2.0, 0.8, 2.0],
        )?;
    }
    let (board, size) = (("Board of wins", "wins-board"), [4.4, 4.5, 0.8]);
    let board = add(board, Spot(13.0, 0.0, -90.0), size)?;
    courtside::add_screens(scene, board, 4.4, 3.2, [0.2, -0.2]);
    Ok(())
}

fn add_park(workshop: &Workshop, scene: &mut Scene) -> Outcome {
    let root = scene.graph.get_root();
    let park = group(scene, root, Spot::ORIGIN.node("Park"));
    workshop.place(scene, park, "clubhouse", Spot(-79.0, 0.0, 90.0))?;
    let mut plant = |model: &str, spot| workshop.place(scene, park, model, spot).map(drop);
    for side in [-1.0, 1.0] {
        for step in 0..5 {
            let x = (step as f32 - 2.0) * PITCH;
            plant("hedgerow", Spot(x, side * 54.0, 0.0))?;
            let tree = ["oak", "cherry"][(step + usize::from(side > 0.0)) % 2];
            plant(tree, Spot(x + side * 5.0, side * 58.5, x * 3.0))?;
            plant("cypress", Spot(x - side * 8.0, side * 56.5, x))?;
        }
        for (x, turn) in [(-48.0, 5.0), (0.0, 180.0), (48.0, -8.0)] {
            plant("wood", Spot(x, side * 72.0, turn))?;
        }
        plant("hedgerow", Spot(-70.5, side * 26.0, 90.0))?;
        plant("cypress", Spot(-73.0, side * 12.5, 0.0))?;
        plant("oak", Spot(-77.0, side * 21.0, side * 50.0))?;
        plant("wood", Spot(-90.0, side * 36.0, 90.0))?;
        plant("wood", Spot(116.0, side * 24.0, 270.0))?;
    }
    Ok(())
}
