//! A later mod lies over an earlier one, and `check` says where they meet.

use std::fs;
use std::path::Path;

use sweetspot_game::scene::loading;
use sweetspot_sim::{Files, Tuning};
use sweetspot_tests::Sandbox;

fn shipped(path: &str) -> Vec<u8> {
    fs::read(Files::checkout().resolve(path)).unwrap()
}

fn stack(sandbox: &Sandbox, mods: &[&str]) -> Files {
    let lay = |files: Files, name: &&str| files.add_mod(&sandbox.path(name)).unwrap();
    mods.iter().fold(Files::checkout(), lay)
}

fn meta(number: u8) -> String {
    format!("(resource_id: \"00000000-0000-4000-8000-0000000000{number:02}\")")
}

#[test]
fn tables_stack_field_by_field_and_other_files_whole() {
    let sandbox = Sandbox::default();
    sandbox.write("a/tuning/ball.ron", "(mass: 0.056, diameter: 0.068)");
    sandbox.write("b/tuning/ball.ron", "(mass: 0.059)");
    sandbox.write("a/textures/felt.png", "");
    let jpeg = sandbox.write("b/textures/felt.jpg", "");
    let ball = |mods| {
        let ball = Tuning::load(&stack(&sandbox, mods)).unwrap().ball;
        (ball.mass, ball.diameter)
    };
    assert_eq!(ball(&["a", "b"]), (0.059, 0.068));
    assert_eq!(ball(&["a", "b", "a"]), (0.056, 0.068));

    let files = stack(&sandbox, &["a", "b"]);
    let choices = ["data/textures/felt.png", "data/textures/felt.jpg"];
    assert_eq!(files.resolve_any(&choices), Some(jpeg));
    assert_eq!(files.mod_folder(), Some(sandbox.path("b").as_path()));
    let replaced = files.with_mod(&sandbox.path("a")).unwrap();
    assert_eq!(replaced.mod_folders(), [sandbox.path("a")]);
}

#[test]
fn check_names_what_one_mod_takes_from_another() {
    let sandbox = Sandbox::default();
    sandbox.write("a/tuning/players.ron", "(run: (\nspeed: 7, walk: 1.5))");
    sandbox.write("b/tuning/players.ron", "(run: (speed: 8, walk: 1.5))");
    for file in [
        "a/sounds/net.wav",
        "b/sounds/net.wav",
        "a/sounds/hit-hard.wav",
    ] {
        sandbox.write(file, shipped("data/sounds/net.wav"));
    }
    // One on each side of the command.
    let report = sandbox.json("--data a check --data b");
    let warnings = report["warnings"].as_array().unwrap();
    assert_eq!(warnings.len(), 2, "{warnings:#?}");
    let text = |index: usize, key| warnings[index][key].as_str().unwrap().replace('\\', "/");
    assert_eq!(warnings[0]["line"], 2);
    assert!(text(0, "message").starts_with("players.run.speed is set again by"));
    assert!(text(1, "file").ends_with("a/sounds/net.wav"));
    assert!(text(1, "message").contains("b/sounds/net.wav lies over it"));
}

#[test]
fn each_mods_scene_keeps_its_own_model_of_a_shared_name() {
    let sandbox = Sandbox::default();
    for (name, id, model) in [("a", 1, "oak"), ("b", 2, "bench")] {
        let model = shipped(&format!("data/models/venue/{model}.glb"));
        sandbox.write(&format!("{name}/models/prop.glb"), model);
        sandbox.write(&format!("{name}/models/prop.glb.meta"), meta(id));
        sweetspot_tests::scenes::save_with_model(
            &stack(&sandbox, &[name]),
            "data/models/prop.glb",
            &sandbox.path(&format!("{name}/scenes/{name}.rgs")),
        );
    }
    let node_names = |mods: &[&str], scene: &str| {
        let files = stack(&sandbox, mods);
        let engine = loading::engine(&files, Default::default()).unwrap();
        let scene = loading::scene(&engine, &files, Path::new(scene)).unwrap();
        let nodes = scene.graph.linear_iter().filter(|node| node.is_mesh());
        nodes.map(|node| node.name_owned()).collect::<Vec<_>>()
    };
    let alone = [
        node_names(&["a"], "scenes/a.rgs"),
        node_names(&["b"], "scenes/b.rgs"),
    ];
    assert_ne!(alone[0], alone[1]);
    let stacked = ["scenes/a.rgs", "scenes/b.rgs"].map(|scene| node_names(&["a", "b"], scene));
    assert_eq!(stacked, alone);
    let said = sandbox.json("check --data a --data b")["warnings"].to_string();
    assert!(said.contains("has the name of"), "{said}");
}
