//! Scenes as a level designer changes them.

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use glam::{Quat, Vec3};
use serde_json::Value;
use sweetspot_game::modes::{CENTER_SCENE, LocalMatch, MATCH_SCENE, MatchOptions};
use sweetspot_game::scene::loading;
use sweetspot_game::scripts::{Court, Parts};
use sweetspot_sim::Files;
use sweetspot_tests::scenes::{add_wall, duplicate, position, put, save_edited};
use sweetspot_tests::{Couch, Sandbox};

const PLACES: [[f32; 3]; 2] = [[140.0, 2.0, -35.0], [-120.0, 0.0, 90.0]];
const DEGREES: f32 = 37.0;

/// Saves the match scene, changed by `edit`, which is given its court.
fn edited_scene(sandbox: &Sandbox, name: &str, edit: impl FnOnce(&mut Graph, Handle<Node>)) {
    save_edited(sandbox, MATCH_SCENE, name, |graph| {
        let court = graph.find_from_root(&mut |node| node.has_script::<Court>());
        let court = court.unwrap().0;
        edit(graph, court);
    });
}

fn two_courts(sandbox: &Sandbox) {
    edited_scene(sandbox, "two.rgs", |graph, court| {
        let copy = duplicate(graph, court);
        put(graph, court, PLACES[0], DEGREES);
        put(graph, copy, PLACES[1], DEGREES);
    });
}

/// A court's points, without the court's number.
fn points_on(sandbox: &Sandbox, log: &str, court: usize) -> Vec<[Value; 4]> {
    let points = sandbox
        .events(log, "point")
        .into_iter()
        .filter(|point| point["court"] == court);
    points
        .map(|point| ["t", "winner", "shots", "score"].map(|field| point[field].clone()))
        .collect()
}

#[test]
fn a_court_moved_turned_and_copied_plays_as_it_did_in_both_places() {
    let sandbox = Sandbox::default();
    two_courts(&sandbox);
    sandbox.run("check two.rgs").succeeded();
    let play = "play --humans 0 --format quick --headless --speed 40";
    let report = sandbox.json(&format!("{play} --scene two.rgs --seed 7 --log two.jsonl"));
    for court in 0..2 {
        assert_eq!(report["matches"][court]["finished"], true);
        sandbox.json(&format!("{play} --seed {} --log plain.jsonl", 7 + court));
        assert!(points_on(&sandbox, "plain.jsonl", 0).len() >= 8);
        assert_eq!(
            points_on(&sandbox, "two.jsonl", court),
            points_on(&sandbox, "plain.jsonl", 0)
        );
    }
}

#[test]
fn a_moved_courts_players_and_camera_are_where_the_court_is() {
    let sandbox = Sandbox::default();
    two_courts(&sandbox);
    let mut couch = Couch::launch(
        &sandbox,
        LocalMatch::new(MatchOptions::for_people(1)),
        |launch| launch.scene = Some(sandbox.path("two.rgs")),
    );
    couch.wait(0.3);
    for (number, place) in PLACES.into_iter().enumerate() {
        let court = &couch.runtime().courts[number];
        let part = court.parts.players[1].unwrap();
        let on_court = court.play.as_ref().unwrap().game.players()[1].position;
        let expected = Vec3::from(place) + Quat::from_rotation_y(DEGREES.to_radians()) * on_court;
        let node = &couch.app.scene().unwrap().graph[part];
        assert!(position(node).distance(expected) < 0.01);
    }
    let runtime = couch.runtime();
    let eye = runtime.courts[0]
        .placement
        .inverse()
        .transform_point3(runtime.views.all()[0].lens.eye);
    assert!(
        eye.x.abs() < 2.0 && eye.y > 3.0 && (14.0..26.0).contains(&eye.z),
        "{eye}"
    );
}

#[test]
fn a_placed_collider_stops_the_ball() {
    let sandbox = Sandbox::default();
    edited_scene(&sandbox, "wall.rgs", |graph, _| {
        add_wall(graph, [0.0; 3], [16.0, 12.0, 0.2]);
    });
    sandbox.json(
        "play --humans 0 --headless --speed 10 --quit-after 40 --scene wall.rgs --log wall.jsonl",
    );
    let calls = sandbox.events("wall.jsonl", "call");
    assert!(
        calls.len() > 4
            && calls
                .iter()
                .all(|call| call["call"] == "fault" || call["call"] == "double_fault")
    );
}

#[test]
fn a_court_that_lacks_a_part_or_names_nothing_says_so() {
    let sandbox = Sandbox::default();
    edited_scene(&sandbox, "lacking.rgs", |graph, court| {
        let parts = Parts::find(graph, court);
        graph[parts.umpire.unwrap()].set_enabled(false);
        graph[parts.ball.unwrap()].set_enabled(false);
    });
    sandbox
        .run("check lacking.rgs")
        .failed(1, &["lacking.rgs", "Ball script", "Umpire script"]);
    sandbox
        .run("play --headless --scene lacking.rgs")
        .failed(1, &["Ball script"]);

    edited_scene(&sandbox, "ice.rgs", |graph, court| {
        graph[court]
            .try_get_script_mut::<Court>()
            .unwrap()
            .surface
            .set_value_and_mark_modified("ice".into());
    });
    sandbox
        .run("check ice.rgs")
        .failed(1, &["ice.rgs", "no surface \"ice\""]);
    edited_scene(&sandbox, "empty.rgs", |graph, court| {
        graph.remove_node(court)
    });
    sandbox
        .run("play --headless --scene empty.rgs")
        .failed(1, &["Court script"]);
}

#[test]
fn a_missing_or_damaged_scene_or_prefab_gets_a_message() {
    let sandbox = Sandbox::default();
    sandbox
        .run("play --headless --scene gone.rgs")
        .failed(1, &["gone.rgs", "cannot be read"]);
    for name in ["match.rgs", "court.rgs"] {
        let whole = std::fs::read(Files::checkout().resolve("scenes").join(name)).unwrap();
        let garbled: Vec<_> = whole
            .iter()
            .enumerate()
            .map(|(index, byte)| if index % 97 == 50 { b'9' } else { *byte })
            .collect();
        for damaged in [&[][..], b"not a scene", &whole[..whole.len() / 2], &garbled] {
            let folder = format!("{name}-mod");
            sandbox.write(&format!("{folder}/scenes/{name}"), damaged);
            sandbox
                .run(&format!("play --headless --quit-after 1 --data {folder}"))
                .failed(1, &[name, "damaged"]);
        }
    }
}

#[test]
fn check_names_a_scaled_court_a_scene_that_cannot_be_played_in_and_a_damaged_body() {
    let sandbox = Sandbox::default();
    edited_scene(&sandbox, "mine/scenes/match.rgs", |graph, court| {
        graph.remove_node(court)
    });
    edited_scene(&sandbox, "mine/scenes/center.rgs", |graph, court| {
        graph[court].set_scale_xyz(1.0, 1.0, 1.1);
    });
    sandbox.write("mine/models/athletes/mine.glb", "not a model");
    sandbox.run("check mine").failed(
        1,
        &[
            "match.rgs:1: the scene has no node with a Court script",
            "center.rgs:1: the scene has no node with a Gate script",
            "center.rgs:1: court \"Court\" is scaled",
            "mine.glb",
        ],
    );
}

#[test]
fn a_damaged_prefab_is_blamed_only_on_the_scenes_that_use_it() {
    let sandbox = Sandbox::default();
    sandbox.write("mod/scenes/courtside.rgs", "not a scene");
    let checked = sandbox.run("check mod");
    let checked = checked.failed(1, &["courtside.rgs", "center.rgs needs it"]);
    for innocent in ["court.rgs", "match.rgs"] {
        assert!(!checked.out.contains(innocent), "{}", checked.out);
    }
}

#[test]
fn a_change_to_the_prefab_reaches_every_court_but_not_what_a_court_has_set() {
    let sandbox = Sandbox::default();
    let prefab = std::fs::read_to_string(Files::checkout().resolve("scenes/court.rgs")).unwrap();
    let changed = prefab
        .replace("\"short\"", "\"best5\"")
        .replace("\"hard\"", "\"carpet\"");
    sandbox.write("mine/scenes/court.rgs", changed);
    let files = Files::checkout().with_mod(&sandbox.path("mine")).unwrap();
    let engine = loading::engine(&files, Default::default()).unwrap();
    let courts_in = |scene: &str| {
        let scene = loading::scene(&engine, &files, scene.as_ref()).unwrap();
        let mut courts: Vec<_> = (scene.graph.linear_iter())
            .filter_map(|node| node.try_get_script::<Court>())
            .map(|court| format!("{} on {}", *court.format, *court.surface))
            .collect();
        courts.sort();
        courts.dedup();
        courts
    };
    assert_eq!(courts_in(MATCH_SCENE), ["best5 on carpet"]);
    assert_eq!(
        courts_in(CENTER_SCENE),
        ["best5 on clay", "best5 on grass", "best5 on hard"]
    );
}
