//! A designer's own models, the editor's two buttons, and a mod in the real editor.

use std::fs;
use std::process::Stdio;

use fyrox::core::visitor::Visitor;
use fyrox::graph::SceneGraph;
use fyrox::resource::texture::TextureKind;
use fyrox::scene::base::{Base, BaseBuilder};
use fyrox::scene::decal::DecalBuilder;
use fyrox::scene::mesh::Mesh;
use glam::Vec2;
use serde_json::json;
use sweetspot_game::scene::{CENTER_SCENE, MATCH_SCENE, loading};
use sweetspot_game::scripts::{Gate, Scoreboard, Seat};
use sweetspot_game::tools::building::{COURT_PREFAB, COURTSIDE_PREFAB, add_court, venue_name};
use sweetspot_game::tools::check::{scene_faults, scene_warnings};
use sweetspot_sim::{Files, Tuning};
use sweetspot_tests::scenes::{position, prefab, save_with_model};
use sweetspot_tests::{Desktop, Process, Sandbox, wait_for};

/// A mod whose scene `sign.rgs` holds a triangle with its picture in the file `picture`.
fn mod_with_a_gltf(picture: &str) -> (Sandbox, Files) {
    let sandbox = Sandbox::default();
    let corners = [0.0_f32, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0];
    sandbox.write(
        "mod/models/my sign.bin",
        corners.map(f32::to_le_bytes).concat(),
    );
    let model = json!({
        "asset": { "version": "2.0" },
        "scenes": [{ "nodes": [0] }],
        "nodes": [{ "name": "Sign", "mesh": 0 }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 }, "material": 0 }] }],
        "materials": [{ "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } }],
        "textures": [{ "source": 0 }],
        "images": [{ "uri": "my%20paint.png" }],
        "accessors": [{ "bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0] }],
        "bufferViews": [{ "buffer": 0, "byteLength": 36 }],
        "buffers": [{ "uri": "my%20sign.bin", "byteLength": 36 }],
    });
    sandbox.write("mod/models/sign.gltf", model.to_string());
    sandbox.write(
        picture,
        fs::read(Files::checkout().resolve("data/textures/ball.png")).unwrap(),
    );
    let files = Files::checkout().with_mod(&sandbox.path("mod")).unwrap();
    save_with_model(
        &files,
        "data/models/sign.gltf",
        &sandbox.path("mod/scenes/sign.rgs"),
    );
    (sandbox, files)
}

#[test]
fn a_gltf_has_the_picture_beside_it_and_a_missing_one_is_named() {
    for picture in ["mod/models/my paint.png", "mod/my paint.png"] {
        let (sandbox, files) = mod_with_a_gltf(picture);
        let engine = loading::engine(&files, Default::default()).unwrap();
        let scene = loading::scene(&engine, &files, "scenes/sign.rgs".as_ref()).unwrap();
        let mesh = scene
            .graph
            .linear_iter()
            .find_map(|node| node.cast::<Mesh>())
            .unwrap();
        let texture = mesh.surfaces()[0]
            .material()
            .data_ref()
            .texture("diffuseTexture");
        let kind = texture.unwrap().data_ref().kind();
        assert!(matches!(kind, TextureKind::Rectangle { width: 16.., .. }));

        fs::remove_file(sandbox.path(picture)).unwrap();
        let refused = sandbox.run("play --headless --data mod --scene mod/scenes/sign.rgs");
        refused.failed(1, &["sign.gltf", "my paint.png"]);
    }
}

#[test]
fn a_texture_that_is_gone_with_its_meta_is_named_by_the_node_that_needs_it() {
    let sandbox = Sandbox::default();
    let logo = sandbox.write(
        "mod/logo.png",
        fs::read(Files::checkout().resolve("data/textures/ball.png")).unwrap(),
    );
    let files = Files::checkout().with_mod(&sandbox.path("mod")).unwrap();
    let engine = loading::engine(&files, Default::default()).unwrap();
    let mut scene = loading::scene(&engine, &files, MATCH_SCENE.as_ref()).unwrap();
    DecalBuilder::new(BaseBuilder::new().with_name("Club logo"))
        .with_diffuse_texture(engine.resource_manager.request("data/logo.png"))
        .build(&mut scene.graph);
    let mut file = Visitor::new();
    scene.save("Scene", &mut file).unwrap();
    sandbox.write("mod/scenes/match.rgs", file.save_ascii_to_string());
    fs::remove_file(logo).unwrap();
    let refused = sandbox.run("play --headless --data mod");
    refused.failed(
        1,
        &["match.rgs", "node \"Club logo\" needs a file", "--data"],
    );
}

#[test]
fn courts_are_added_whole_on_free_ground_wherever_they_are_asked_for() {
    let (files, tuning) = (Files::checkout(), Tuning::shipped().unwrap());
    let engine = loading::engine(&files, Default::default()).unwrap();
    let mut scene = loading::scene(&engine, &files, CENTER_SCENE.as_ref()).unwrap();
    let prefabs = [COURT_PREFAB, COURTSIDE_PREFAB].map(|path| prefab(&engine, path));
    let root = scene.graph.get_root();
    // The open lawn twice, and the middle of the promenade.
    for (number, wanted) in (11..).zip([Vec2::new(88.0, -30.0), Vec2::new(88.0, -30.0), Vec2::ZERO])
    {
        let court = add_court(&mut scene, root, prefabs.each_ref(), wanted).unwrap();
        let (graph, place) = (&scene.graph, position(&scene.graph[court]));
        assert_eq!(
            (graph[court].name(), place.y),
            (&*format!("Court {number}"), 0.0)
        );
        assert!(
            number > 11 || Vec2::new(place.x, place.z).distance(wanted) < 15.0,
            "{place}"
        );
        let has = [
            Base::has_script::<Gate>,
            Base::has_script::<Scoreboard>,
            Base::has_script::<Seat>,
        ];
        let counts = has.map(|has| {
            graph
                .traverse_iter(court)
                .filter(|(_, node)| has(node))
                .count()
        });
        assert_eq!(counts, [1, 2, 12]);
    }
    assert_eq!(scene_faults(&scene.graph, Some(&tuning)), [""; 0]);
    assert_eq!(scene_warnings(&scene, root, &files, Some(&tuning)), [""; 0]);
}

#[test]
fn a_title_gives_a_files_name() {
    let names = ["St. Anne's  Pier", "../Моя арена", " ?! "].map(venue_name);
    assert_eq!(names, ["st-annes-pier", "моя-арена", ""]);
}

#[test]
fn the_editor_makes_a_new_mod_and_its_first_venue_from_a_title() {
    let (sandbox, desktop) = (super::mods::with_a_copy_of_the_game(), Desktop::start());
    let mut editor = desktop.editor(&sandbox, "--data mine");
    editor
        .env("SWEETSPOT_ROOT", sandbox.path("copy"))
        .stdout(Stdio::null());
    let mut editor = Process(editor.spawn().unwrap());
    // It has this title once it has asked. It sleeps until it has the focus and the pointer moves.
    let windows = format!("search --onlyvisible --pid {}", editor.0.id());
    let stir = || {
        desktop.xdotool(&format!("windowfocus {}", desktop.xdotool(&windows)));
        desktop.xdotool("mousemove 300 100 sleep 0.1 mousemove 320 110 sleep 0.1");
    };
    let has_title = || {
        desktop
            .xdotool(&format!("getwindowname {}", desktop.xdotool(&windows)))
            .starts_with("FyroxEd: ")
    };
    wait_for("the editor's question", || {
        stir();
        (has_title() || !editor.is_running()).then_some(())
    });
    let scenes = sandbox.path("mine/scenes");
    let venue = wait_for("the venue", || {
        assert!(editor.is_running());
        stir();
        desktop.xdotool("key p Return");
        let mut files = scenes
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path());
        files.find(|file| file.extension().is_some_and(|kind| kind == "rgs"))
    });
    drop(editor);
    assert!(
        !sandbox
            .path("copy/scenes")
            .join(venue.file_name().unwrap())
            .exists()
    );
    assert!(
        !fs::read_to_string(sandbox.path("copy/settings.ron"))
            .unwrap()
            .contains("(HR)")
    );
    let name = venue.file_name().unwrap().display();
    assert_eq!(
        sandbox.json(&format!("check mine/scenes/{name}"))["warnings"],
        json!([])
    );
}
