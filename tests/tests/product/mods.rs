//! Every file of a mod is read or is named, and a damaged scene is refused with its node and cause.

use std::fs;
use std::process::Stdio;

use fyrox::graph::SceneGraph;
use serde_json::Value;
use sweetspot_sim::Files;
use sweetspot_sim::listing::Listing;
use sweetspot_sim::record::Recording;
use sweetspot_tests::scenes::save_edited;
use sweetspot_tests::{Desktop, Process, Ran, Sandbox, wait_for};

fn shipped(path: &str) -> Vec<u8> {
    fs::read(Files::checkout().resolve(path)).unwrap()
}

fn text_of(path: &str) -> String {
    String::from_utf8(shipped(path)).unwrap()
}

/// In the sandbox's `copy`.
pub fn with_a_copy_of_the_game() -> Sandbox {
    let (sandbox, root) = (Sandbox::default(), Files::checkout().root().to_owned());
    for file in ["data", "scenes"]
        .into_iter()
        .flat_map(|folder| Listing::of(&root.join(folder)).files)
    {
        sandbox.write(
            &format!("copy/{}", file.strip_prefix(&root).unwrap().display()),
            fs::read(&file).unwrap(),
        );
    }
    sandbox
}

/// Each as `file: message`, with the file from the sandbox's `mod`.
fn warnings(report: &Value) -> Vec<String> {
    let told = |warning: &Value| {
        let file = warning["file"].as_str().unwrap().replace('\\', "/");
        format!(
            "{}: {}",
            file.rsplit("/mod/").next().unwrap(),
            warning["message"].as_str().unwrap()
        )
    };
    report["warnings"]
        .as_array()
        .unwrap()
        .iter()
        .map(told)
        .collect()
}

#[test]
fn the_games_own_files_and_mods_have_no_warning() {
    let (sandbox, mods) = (Sandbox::default(), Files::checkout().root().join("mods"));
    let report = Ran::of(
        sandbox
            .command("check --json")
            .args([mods.join("orchard"), mods.join("old-school")]),
    );
    assert_eq!(warnings(&report.succeeded().json()), [""; 0]);
}

#[test]
fn each_file_of_a_mod_is_read_or_named_with_the_reason() {
    let (sandbox, table, wav) = (
        Sandbox::default(),
        b"(drive: (brush: (14, 32)))".to_vec(),
        shipped("data/sounds/net.wav"),
    );
    let misnamed = [
        "tuning/strokes.ron.txt",
        "tuning/strokes.RON",
        "tuning/strokes",
        "Tuning/strokes.ron",
        "tunings/strokes.ron",
        "mine/tuning/strokes.ron",
    ];
    let mut unread = misnamed
        .map(|name| (name, table.clone(), "mod/tuning/strokes.ron"))
        .to_vec();
    unread.extend([
        ("sounds/cheer.flac", Vec::new(), "WAV or an Ogg Vorbis"),
        ("sounds/aplause.wav", wav.clone(), "did you mean applause?"),
        (
            "sounds/net.ogg",
            shipped("data/sounds/umpire/out.ogg"),
            "another file of this name",
        ),
        ("music/theme.wav", wav.clone(), "sounds folder"),
        (
            "textures/cloud.png",
            shipped("data/textures/clouds.png"),
            "did you mean clouds?",
        ),
        (
            "models/hut.glb",
            shipped("data/models/racket.glb"),
            "no scene uses it",
        ),
        ("models/gone.glb.meta", Vec::new(), "is missing"),
        ("notes.doc", Vec::new(), "no other file of this kind"),
    ]);
    for (name, contents, _) in &unread {
        sandbox.write(&format!("mod/{name}"), contents);
    }
    sandbox.write("mod/sounds/net.wav", &wav);
    sandbox.write("mod/sounds/bounce-carpet.wav", &wav);
    sandbox.write(
        "mod/tuning/surfaces.ron",
        r#"(surfaces: {"carpet": (plain: (restitution: 0.8, grip_rebound: 0.1))})"#,
    );
    sandbox.write(
        "mod/models/venue/net.glb",
        shipped("data/models/venue/net.glb"),
    );
    sandbox.write(
        "mod/models/athletes/mine.vrm",
        shipped("data/models/athletes/ash.glb"),
    );
    sandbox.write("mod/.git/HEAD", "");
    image::GrayImage::new(8, 8)
        .save(sandbox.path("mod/textures/hard-grain.jpg"))
        .unwrap();

    let told = warnings(&sandbox.json("check mod"));
    for (name, _, cause) in &unread {
        assert!(
            told.iter()
                .any(|line| line.starts_with(&format!("{name}: is not read"))
                    && line.contains(cause)),
            "{name}: {told:#?}"
        );
    }
    assert_eq!(told.len(), unread.len(), "{told:#?}");
    let said = sandbox.run("sim --points 1 --data mod").succeeded().err;
    assert_eq!(
        said.matches("this table must be").count(),
        misnamed.len(),
        "{said}"
    );

    sandbox.write("mod/textures/hard-grain.jpg", "not a picture");
    sandbox
        .run("play --headless --data mod")
        .failed(1, &["hard-grain.jpg"]);
}

#[test]
fn a_value_that_cannot_do_what_it_says_is_a_warning_and_leaves_the_status_alone() {
    let sandbox = Sandbox::default();
    sandbox.write("mod/tuning/strokes.ron", "(drive: (racket_speed: (2, 3)))");
    let said = sandbox.run("check mod/tuning/strokes.ron").succeeded().out;
    assert!(
        said.starts_with("warning: ")
            && said.contains("racket_speed")
            && !said.contains("No problems"),
        "{said}"
    );
}

#[test]
#[cfg(unix)]
fn a_loop_of_links_is_named_and_not_followed() {
    let sandbox = Sandbox::default();
    sandbox.write("mod/tuning/ball.ron", "()");
    for name in ["a", "b"] {
        std::os::unix::fs::symlink("..", sandbox.path("mod/tuning").join(name)).unwrap();
    }
    let told = warnings(&sandbox.json("check mod"));
    assert!(
        told.len() == 2 && told[0].starts_with("tuning/a: is a link to a folder that it is in"),
        "{told:?}"
    );
    sandbox
        .run("play --headless --quit-after 0 --data mod")
        .succeeded();
}

#[test]
fn a_missing_model_or_sound_is_named_with_what_needs_it() {
    let sandbox = with_a_copy_of_the_game();
    let run = |arguments| {
        Ran::of(
            sandbox
                .command(arguments)
                .env("SWEETSPOT_ROOT", sandbox.path("copy")),
        )
    };
    fs::remove_file(sandbox.path("copy/data/sounds/cheer.wav")).unwrap();
    let said = run("play --headless --quit-after 0").succeeded().err;
    assert!(
        said.contains("cheer.wav:1: is missing") && said.contains("the crowd"),
        "{said}"
    );

    fs::remove_file(sandbox.path("copy/data/models/venue/net.glb")).unwrap();
    run("check").failed(
        1,
        &[
            "venue/net.glb:1: is missing",
            "court.rgs needs it",
            "cheer.wav",
        ],
    );
    fs::remove_file(sandbox.path("copy/data/models/venue/net.glb.meta")).unwrap();
    run("play --headless").failed(
        1,
        &["court.rgs:1: node \"net.glb\" needs a file that is missing"],
    );
}

/// Changes the first `from` that follows `after`.
fn changed(text: &str, after: &str, from: &str, to: &str) -> String {
    let (before, rest) = text.split_at(text.find(after).unwrap());
    assert!(rest.contains(from));
    before.to_owned() + &rest.replacen(from, to, 1)
}

#[test]
fn check_and_play_refuse_the_same_damaged_scenes_with_the_node_and_the_cause() {
    let (sandbox, court) = (Sandbox::default(), text_of("scenes/court.rgs"));
    let first_child = |to| changed(&court, "Children[", "Item0[Index<u32:1>", to);
    let player = |from, to| changed(&court, "\"Player 1\"", from, to);
    let cases = [
        (
            changed(&court, "LocalScale", "1; 1; 1", "1; 0; 1"),
            "court \"Court\" is scaled",
        ),
        (
            first_child("Item0[Index<u32:9999>"),
            "node \"Court\" has a child, number 9999, that does not exist",
        ),
        (
            first_child("Item0[Index<u32:0>"),
            "node \"Court\" is its own child",
        ),
        (
            first_child("Item0[Index<u32:2>"),
            "node \"Player 2\" is a child of node \"Court\" twice",
        ),
        (
            player("Parent[Index<u32:0>", "Parent[Index<u32:5>"),
            "node \"Player 1\" is a child of node \"Court\", but names another parent",
        ),
        (
            player("1; 1; 1", "1; NaN; 1"),
            "node \"Player 1\" has an absurd LocalScale",
        ),
        (
            changed(
                &court,
                "FreeStack",
                "Length<u32:0>",
                "Length<u32:1>Item0<u32:3>",
            ),
            "place 3 in its list of nodes is marked as free",
        ),
        (court[..court.len() / 3].into(), "it is cut short"),
        (
            changed(&court, "Children[", "Item0", "\n<<<<<<< HEAD\nItem0"),
            "merge conflict",
        ),
        (
            changed(
                &court,
                "LocalRotation",
                "0; 0; 0; 1",
                "0.7071068; 0; 0; 0.7071068",
            ),
            "court \"Court\" is tilted",
        ),
        (
            changed(&court, "Wind[", "0; 0", "NaN; 0"),
            "court \"Court\" has a wind that is not a number",
        ),
        (
            changed(&court, "HalfExtents", "9.349999", "NaN"),
            "has a size that is not a number",
        ),
        (
            format!("FTAX:0;{}", "a[]{".repeat(100_000)),
            "nested deeper than the limit",
        ),
        (
            court.replace("1e2f8a90c001", "1e2f8a90cfff"),
            "no node with a Court script",
        ),
    ];
    for (scene, cause) in cases {
        sandbox.write("bad.rgs", scene);
        for command in ["check", "play --headless --quit-after 1 --scene"] {
            sandbox
                .run(&format!("{command} bad.rgs"))
                .failed(1, &["bad.rgs:1: ", cause]);
        }
    }
}

#[test]
fn a_prefab_that_holds_itself_or_a_ring_in_a_model_is_refused() {
    let (sandbox, court) = (Sandbox::default(), text_of("scenes/court.rgs"));
    let id = |path: &str| {
        text_of(&format!("{path}.meta"))
            .split('"')
            .nth(1)
            .unwrap()
            .to_owned()
    };
    sandbox.write(
        "ring/scenes/court.rgs",
        court.replace(&id("data/models/venue/net.glb"), &id("scenes/match.rgs")),
    );
    sandbox
        .run("play --headless --data ring")
        .failed(1, &["court.rgs:1: node \"net.glb\"", "contains this scene"]);

    let nodes = r#"{"asset": {"version": "2.0"}, "nodes": [{"name": "Post", "children": [1]}, {"children": [0]}]}"#;
    sandbox.write("model/models/venue/net.glb", nodes);
    sandbox
        .run("play --headless --data model")
        .failed(1, &["net.glb", "its own ancestor", "court.rgs needs it"]);
}

#[test]
fn a_script_that_the_game_lacks_is_named() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "side.rgs",
        text_of("scenes/courtside.rgs").replace("1e2f8a90c101", "1e2f8a90cfff"),
    );
    let told = warnings(&sandbox.json("check side.rgs")).join("\n");
    assert!(
        told.contains("node \"Gate\" has a script that this build of the game lacks")
            && told.contains("cannot be played in"),
        "{told}"
    );
}

#[test]
fn a_scene_may_hold_every_kind_of_node_that_the_engine_has() {
    let sandbox = Sandbox::default();
    save_edited(&sandbox, "scenes/match.rgs", "all.rgs", |graph| {
        let kinds = fyrox::scene::node::constructor::new_node_constructor_container();
        let ids: Vec<_> = kinds.map().keys().copied().collect();
        assert!(ids.len() > 20);
        for id in ids {
            graph.add_node(kinds.try_create(&id).unwrap());
        }
    });
    // It can be played in, and the kinds that do nothing there are named.
    let told = warnings(&sandbox.json("check all.rgs")).join("\n");
    for words in [
        "(like 1 more) is a joint or a ragdoll",
        "(like 4 more) is for 2D games",
        "listener",
    ] {
        assert!(told.contains(words), "{told}");
    }
}

#[test]
fn a_table_whose_fields_are_all_commented_out_changes_nothing() {
    let sandbox = Sandbox::default();
    sandbox.write("mod/tuning/ball.ron", "(\n    // mass: 0.06,\n)");
    sandbox.write("mod/tuning/strokes.ron", "(drive: ( ))");
    let hash = |command| sandbox.json(command)["hash"].clone();
    assert_eq!(hash("sim --points 3 --data mod"), hash("sim --points 3"));
}

#[test]
fn a_scene_that_was_copied_with_its_meta_file_or_misnamed_replaces_nothing_and_is_named() {
    let sandbox = Sandbox::default();
    sandbox.write(
        "mod/scenes/blue-court.rgs",
        text_of("scenes/court.rgs").replace("\"hard\"", "\"grass\""),
    );
    sandbox.write(
        "mod/scenes/blue-court.rgs.meta",
        text_of("scenes/court.rgs.meta"),
    );
    sandbox.write("mod/scenes/Match (1).rgs", text_of("scenes/match.rgs"));
    let told = warnings(&sandbox.json("check mod"));
    assert!(
        told.len() == 2
            && told[0].starts_with("scenes/blue-court.rgs.meta: is not read: it has the id of")
            && told[1].ends_with("call it match.rgs"),
        "{told:#?}"
    );
    sandbox.json("play --headless --humans 0 --quit-after 0.1 --data mod --record it.match");
    assert_eq!(
        Recording::open(&sandbox.path("it.match"))
            .unwrap()
            .header()
            .surface,
        "hard"
    );

    sandbox.write("mod/tuning/strokes.ron.txt", "()");
    assert!(
        sandbox
            .run("check mod/tuning")
            .succeeded()
            .out
            .contains("strokes.ron.txt:1: is not checked")
    );
}

#[test]
fn a_mods_scene_is_checked_with_the_mods_models_and_a_lost_picture_is_named() {
    let sandbox = Sandbox::default();
    sandbox.write("mod/scenes/match.rgs", text_of("scenes/match.rgs"));
    let model = r#"{"asset": {"version": "2.0"}, "images": [{"uri": "weave.png"}], "textures": [{"source": 0}]}"#;
    sandbox.write("mod/models/venue/net.glb", model);
    for path in ["mod", "mod/scenes", "mod/scenes/match.rgs"] {
        sandbox.run(&format!("check {path}")).failed(
            1,
            &[
                "net.glb:1: its side file \"weave.png\"",
                "court.rgs needs it",
            ],
        );
    }
}

#[test]
fn the_editor_names_a_damaged_scene_and_lives_on() {
    let (sandbox, desktop) = (with_a_copy_of_the_game(), Desktop::start());
    let damaged = changed(
        &text_of("scenes/court.rgs"),
        "Children[",
        "Item0[Index<u32:1>",
        "Item0[Index<u32:0>",
    );
    sandbox.write("copy/scenes/bad.rgs", damaged);
    let mut editor = desktop.editor(&sandbox, "copy/scenes/bad.rgs");
    editor
        .env("SWEETSPOT_ROOT", sandbox.path("copy"))
        .stdout(Stdio::null())
        .stderr(fs::File::create(sandbox.path("said")).unwrap());
    let mut editor = Process(editor.spawn().unwrap());
    let is_told = || {
        fs::read_to_string(sandbox.path("said"))
            .unwrap()
            .contains("node \"Court\" is its own child")
    };
    // The editor sleeps until it has the focus and the pointer moves over it.
    let search = format!("search --onlyvisible --pid {}", editor.0.id());
    let stir = || {
        desktop.xdotool(&format!("windowfocus {}", desktop.xdotool(&search)));
        desktop.xdotool("mousemove 300 300 sleep 0.2 mousemove 320 320 sleep 0.2")
    };
    wait_for("the editor's message", || {
        stir();
        (is_told() || !editor.is_running()).then_some(())
    });
    // The engine overflows its stack as soon as it is given the scene.
    (0..6).for_each(|_| drop(stir()));
    assert!(is_told() && editor.is_running());
}
