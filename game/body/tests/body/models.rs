//! Users' models, clips and tables, good and bad.

use std::path::Path;

use crate::common::{body, furthest_apart, moves, posed, refusal, tuning};
use crate::glb::Glb;
use base64::Engine;
use glam::{Quat, Vec3};
use serde_json::json;
use sweetspot_body::lab::Rehearsal;
use sweetspot_body::{Act, Animator, Cue, Figure, Moves, Outfit, bodies, body_file};
use sweetspot_sim::{Files, Hand, Stroke, TICK, Wing};
use tempfile::tempdir;

/// Every vertex of the finest mesh, part of the way through the sprint.
fn sprinting(figure: &Figure, clips: Option<&Path>) -> Vec<Vec3> {
    posed(
        figure,
        &moves(clips).clip("sprint").unwrap().pose(figure, 0.1),
    )
}

#[test]
fn every_body_is_one_draw_call_at_each_of_three_levels() {
    let names = bodies(&Files::checkout());
    assert!(names.len() >= 11, "{names:?}");
    let mut sizes = Vec::new();
    for name in &names {
        let parts = body(name).parts;
        assert_eq!(
            parts.iter().map(|part| part.detail).collect::<Vec<_>>(),
            [0, 1, 2],
            "{name}"
        );
        assert!(
            parts.is_sorted_by(|a, b| a.triangles.len() > 2 * b.triangles.len()),
            "{name}"
        );
        let top = parts[0]
            .vertices
            .iter()
            .map(|vertex| vertex.position.y)
            .fold(0.0, f32::max);
        sizes.push((parts[0].vertices.len(), top.to_bits()));
    }
    sizes.sort();
    sizes.dedup();
    assert_eq!(sizes.len(), names.len(), "two bodies are the same");
}

#[test]
fn a_mesh_on_a_nameless_child_goes_by_its_parents_name() {
    let (folder, mut glb) = (tempdir().unwrap(), Glb::athlete());
    for name in ["Body_LOD1", "Body_LOD2"] {
        let mesh = glb.node(name)["mesh"].take();
        let child = glb.push("nodes", json!({"mesh": mesh, "skin": 0}));
        *glb.node(name) = json!({"name": name, "children": [child]});
    }
    let path = glb.save(folder.path(), "packed.glb");
    std::fs::write(path.with_extension("ron"), r#"(hide: ["Body_LOD1"])"#).unwrap();
    let parts = Figure::load(&path).unwrap().parts;
    assert_eq!(Vec::from_iter(parts.iter().map(|part| part.detail)), [0, 2]);
}

#[test]
fn names_units_and_axes_do_not_change_how_a_model_or_its_clips_move() {
    let folder = tempdir().unwrap();
    let mixamo = |name: &str| {
        let words = [
            ("UpperArm", "Arm"),
            ("LowerArm", "ForeArm"),
            ("UpperLeg", "UpLeg"),
            ("LowerLeg", "Leg"),
            ("Chest", "Spine2"),
        ];
        words
            .iter()
            .fold(format!("mixamorig:{name}"), |name, (ours, theirs)| {
                name.replace(ours, theirs)
            })
    };
    let lying_backward = Quat::from_rotation_x(std::f32::consts::FRAC_PI_2)
        * Quat::from_rotation_y(std::f32::consts::PI);
    let foreign = |glb: Glb, scale: f32, name| {
        let root = json!({"rotation": lying_backward, "scale": [scale, scale, scale], "translation": [3.0, 4.0, 5.0]});
        glb.renamed(mixamo).under(root).save(folder.path(), name)
    };
    let figure = Figure::load(&foreign(Glb::athlete(), 1.0, "модель 1.glb")).unwrap();
    let clips = foreign(Glb::clips(), 100.0, "clips.glb");
    assert!(
        furthest_apart(
            &sprinting(&figure, Some(&clips)),
            &sprinting(&body("ash"), None)
        ) < 0.002
    );

    let tiny = Figure::load(&foreign(Glb::athlete(), 0.01, "tiny.glb")).unwrap();
    let top = tiny.parts[0]
        .vertices
        .iter()
        .map(|vertex| vertex.position.y)
        .fold(0.0, f32::max);
    assert!((top - 1.8).abs() < 0.02, "{top}");
}

#[test]
fn a_text_gltf_reads_like_its_binary_twin() {
    let folder = tempdir().unwrap();
    let mut glb = Glb::athlete();
    std::fs::write(folder.path().join("my data.bin"), &glb.binary).unwrap();
    let embedded = format!(
        "data:application/octet-stream;base64,{}",
        base64::prelude::BASE64_STANDARD.encode(&glb.binary)
    );
    let path = folder.path().join("text.gltf");
    for uri in [embedded.as_str(), "my%20data.bin"] {
        glb.json["buffers"][0]["uri"] = uri.into();
        std::fs::write(
            &path,
            format!("\u{feff}{:#}", glb.json).replace('\n', "\r\n"),
        )
        .unwrap();
        assert_eq!(
            sprinting(&Figure::load(&path).unwrap(), None),
            sprinting(&body("ash"), None)
        );
    }
    std::fs::remove_file(folder.path().join("my data.bin")).unwrap();
    assert!(refusal(&path).contains("my data.bin"));
}

#[test]
fn missing_bones_are_listed_and_a_map_supplies_them() {
    let racket = refusal(&Files::checkout().resolve("data/models/racket.glb"));
    for expected in [
        "racket.glb",
        "no humanoid",
        "Hips",
        "Head",
        "LeftUpperArm",
        "RightFoot",
    ] {
        assert!(racket.contains(expected), "{racket}");
    }
    let folder = tempdir().unwrap();
    let path = Glb::athlete()
        .renamed(|name| name.replace("LeftHand", "main gauche"))
        .save(folder.path(), "odd.glb");
    let with_map = |text: &str| std::fs::write(path.with_extension("ron"), text).unwrap();
    for (text, expected) in [
        (
            r#"(bones: {"LeftHnad": "main gauche"})"#,
            "did you mean \"LeftHand\"",
        ),
        (
            r#"(bones: {"LeftHand": "main gauch"})"#,
            "did you mean \"main gauche\"",
        ),
        ("(\nbone: {})", "odd.ron:2: unknown field `bone`"),
        ("(version: 2)", "`version`"),
    ] {
        with_map(text);
        assert!(refusal(&path).contains(expected), "{}", refusal(&path));
    }
    with_map(
        "\u{feff}(\r\n\t// the one odd name\r\n\tbones: {\"LeftHand\": \"main gauche\",},\r\n)",
    );
    assert_eq!(
        sprinting(&Figure::load(&path).unwrap(), None),
        sprinting(&body("ash"), None)
    );
}

#[test]
fn an_outside_clip_takes_over_the_gait_that_it_is_given() {
    let folder = tempdir().unwrap();
    let path = Glb::clips().save(folder.path(), "theirs.glb");
    std::fs::write(path.with_extension("ron"), r#"(clips: {"jog": "cheer"})"#).unwrap();
    let free_hand_jogging = |clips| {
        let mut animator = Animator::new(&body("ash"), moves(clips), Hand::Right);
        for tick in 0..120 {
            animator.update(
                &Cue::new(
                    Vec3::Z * 3.2 * TICK * tick as f32,
                    Vec3::Z * 3.2,
                    Vec3::Z,
                    Act::Rest,
                ),
                TICK,
            );
        }
        animator.free_hand().y
    };
    assert!(free_hand_jogging(None) < 1.4);
    assert!(free_hand_jogging(Some(&path)) > 1.7);
    for (role, offer) in [("jogg", "jog"), ("sit_chear", "sit_cheer")] {
        let notes = format!(r#"(clips: {{"{role}": "cheer"}})"#);
        std::fs::write(path.with_extension("ron"), notes).unwrap();
        let message = Moves::load(&Files::checkout(), Some(&path))
            .unwrap_err()
            .to_string();
        let advice = format!("did you mean \"{offer}\"");
        assert!(
            message.contains("theirs.ron") && message.contains(&advice),
            "{message}"
        );
    }
}

#[test]
fn the_stroke_clip_nearest_the_balls_height_plays_and_meets_it() {
    let folder = tempdir().unwrap();
    let path = Glb::clips().save(folder.path(), "strokes.glb");
    let note = |clip, stroke, hit| {
        format!(r#"(clip: "{clip}", stroke: "{stroke}", hold: 0.3, hit: {hit}, contact: None)"#)
    };
    let with_notes = |notes: &[String]| {
        std::fs::write(
            path.with_extension("ron"),
            format!("(strokes: [{}])", notes.join(",")),
        )
        .unwrap()
    };
    with_notes(&[
        note("cheer", "drive_forehand", 0.5),
        note("walk", "drive_forehand", 0.5),
    ]);
    for (height, arms_are_up) in [(0.8, false), (1.9, true)] {
        let mut animator = Animator::new(&body("ash"), moves(Some(&path)), Hand::Right);
        let mut stroke = Rehearsal::new(&mut animator, Stroke::Drive, Wing::Forehand, tuning());
        stroke.contact = Vec3::new(-0.7, height, 0.4);
        (0..=100).for_each(|step| {
            animator.update(
                &stroke.cue(stroke.hit() * step as f32 / 100.0),
                stroke.hit() / 100.0,
            )
        });
        assert!(animator.racket().0.distance(stroke.contact) < 0.05);
        let free_hand = animator.free_hand().y;
        assert!(
            if arms_are_up {
                free_hand > 1.55
            } else {
                free_hand < 0.95
            },
            "{free_hand}"
        );
    }
    for (wrong, expected) in [
        (
            note("chear", "drive_forehand", 0.5),
            "did you mean \"cheer\"",
        ),
        (
            note("cheer", "drive_forhand", 0.5),
            "did you mean \"drive_forehand\"",
        ),
        (note("cheer", "fist_pump", 0.5), "there is no stroke"),
        (note("cheer", "drive_forehand", 9.0), "before the end"),
        (
            note("cheer", "drive_forehand", 0.1),
            "`hold` must come before",
        ),
    ] {
        with_notes(&[wrong]);
        let message = Moves::load(&Files::checkout(), Some(&path))
            .unwrap_err()
            .to_string();
        assert!(
            message.contains("strokes.ron") && message.contains(expected),
            "{message}"
        );
    }
}

#[test]
fn a_mod_reshapes_a_stroke_adds_a_body_and_is_told_its_mistakes() {
    let folder = tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("tuning")).unwrap();
    std::fs::create_dir_all(folder.path().join("models/athletes")).unwrap();
    let files = Files::checkout().with_mod(folder.path()).unwrap();
    let added = Glb::athlete().save(folder.path(), "models/athletes/yew.glb");
    assert_eq!(bodies(&files).last().unwrap(), "yew");
    assert_eq!(body_file(&files, "yew"), added);
    for (name, file) in [("zelkova", "zelkova.vrm"), ("ash", "ash.gltf")] {
        let added = Glb::athlete().save(&folder.path().join("models/athletes"), file);
        assert_eq!(bodies(&files).iter().filter(|own| *own == name).count(), 1);
        assert_eq!(
            Figure::load(&body_file(&files, name)).unwrap().files(),
            [added]
        );
    }

    let contact_with = |text: &str| {
        std::fs::write(folder.path().join("tuning/swings.ron"), text).unwrap();
        let moves = Moves::load(&files, None).map_err(|problems| problems.to_string())?;
        Ok::<_, String>(
            Animator::new(&body("ash"), moves.into(), Hand::Right)
                .natural_contact(Stroke::Drive, Wing::Forehand),
        )
    };
    let lowered = contact_with("()").unwrap().y
        - contact_with(r#"(poses: {"fh_hit": (sink: 0.35)})"#)
            .unwrap()
            .y;
    assert!(lowered > 0.15, "{lowered}");
    for (keys, expected) in [
        (
            r#"[(-0.21, "trophy"), (0, "smash_hti")]"#,
            "did you mean \"smash_hit\"",
        ),
        (r#"[(0, "trophy"), (-0.21, "trophy")]"#, "in order of time"),
        (r#"[(-0.21, "trophy"), (0.1, "trophy")]"#, "a key at 0"),
        (r#"["trophy"]"#, "(seconds, \"pose\")"),
    ] {
        let message =
            contact_with(&format!("(paths: {{\n\"smash\": (keys: {keys})}})")).unwrap_err();
        assert!(
            message.contains("swings.ron:2") && message.contains(expected),
            "{message}"
        );
    }
    for (group, entry, expected) in [
        ("characters", r#""steady": (victory: "victry")"#, "path"),
        ("characters", r#""new": (rituals: ["twril"])"#, "ritual"),
        ("paths", r#""roar": (face: "raor")"#, "face"),
        ("rituals", r#""hop": (path: "hopp")"#, "path"),
    ] {
        let message = contact_with(&format!("({group}: {{\n{entry}}})")).unwrap_err();
        let cause = format!("there is no {expected}");
        assert_eq!(message.matches(&cause).count(), 1, "{message}");
        assert!(message.contains("swings.ron:2"), "{message}");
    }
}

#[test]
fn every_path_that_is_played_is_missed_once() {
    let folder = tempdir().unwrap();
    std::fs::create_dir_all(folder.path().join("data/tuning")).unwrap();
    let file = "data/tuning/swings.ron";
    let text = std::fs::read_to_string(Files::checkout().resolve(file)).unwrap();
    for name in ["smash", "toss", "await_serve", "receive", "wave"] {
        let renamed = text.replace(&format!("\"{name}\""), "\"renamed\"");
        std::fs::write(folder.path().join(file), renamed).unwrap();
        let message = Moves::load(&Files::at(folder.path()), None)
            .unwrap_err()
            .to_string();
        let complaint = format!("the path \"{name}\" is missing");
        assert_eq!(message.matches(&complaint).count(), 1, "{message}");
    }
}

#[test]
fn an_outfit_repaints_only_its_own_columns_and_keeps_their_shading() {
    let look = &body("ash").looks[0];
    let mut pixels = [
        [200, 200, 200, 255].repeat(8),
        [100, 100, 100, 255].repeat(8),
    ]
    .concat();
    Outfit {
        shorts: Some([0, 80, 250]),
        ..Outfit::default()
    }
    .repaint(look, 8, &mut pixels);
    let texel = |x: usize, y: usize| &pixels[(y * 8 + x) * 4..][..4];
    assert_eq!(
        [texel(1, 0), texel(1, 1)],
        [[0, 80, 250, 255], [0, 40, 126, 255]]
    );
    assert_eq!(
        [texel(0, 0), texel(2, 1)],
        [[200, 200, 200, 255], [100, 100, 100, 255]]
    );
}
