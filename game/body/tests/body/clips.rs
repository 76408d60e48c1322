//! Outside files of clips: what is used, and what is refused.

use glam::{Quat, Vec4};
use serde_json::{Value, json};
use sweetspot_body::{Figure, Moves};
use sweetspot_sim::Files;
use tempfile::tempdir;

use crate::common::{assert_says, furthest_apart, moves, posed};
use crate::doll::Doll;
use crate::glb::Glb;

fn load(glb: &Glb, file: &str) -> Result<Moves, String> {
    let folder = tempdir().unwrap();
    Moves::load(&Files::checkout(), Some(&glb.save(folder.path(), file)))
        .map_err(|it| it.to_string())
}

/// One of the game's own clips, alone in a file under a name that says nothing. It is made 1%
/// longer, so that it can be told from the game's.
fn lone(name: &str) -> Glb {
    let mut glb = Glb::clips();
    let clips = glb.json["animations"].as_array_mut().unwrap();
    clips.retain(|clip| clip["name"] == name);
    clips[0]["name"] = "mixamo.com".into();
    for sampler in 0..clips[0]["samplers"].as_array().unwrap().len() {
        let input = format!("/animations/0/samplers/{sampler}/input");
        let times: Vec<_> = glb
            .rows::<1>(&input)
            .iter()
            .map(|[time]| [time * 1.01])
            .collect();
        glb = glb.with_rows(&input, &times);
    }
    glb
}

/// The game's clips that a file has taken the place of.
fn replaced(theirs: &Moves) -> Vec<&'static str> {
    let names = [
        "idle",
        "walk",
        "jog",
        "sprint",
        "side_left",
        "side_right",
        "back",
        "cheer",
    ];
    let differs =
        |name: &&str| theirs.clip(name).unwrap().seconds != moves(None).clip(name).unwrap().seconds;
    names.into_iter().filter(differs).collect()
}

/// A doll with one clip, a second long, of one channel.
fn animated<const N: usize>(name: &str, bone: &str, path: &str, values: &[[f32; N]]) -> Glb {
    let mut glb = Doll::new().glb();
    let sampler = json!({"input": glb.floats(&[[0.0], [1.0]]), "output": glb.floats(values)});
    let channel = json!({"sampler": 0, "target": {"node": Doll::new().index(bone), "path": path}});
    glb.push(
        "animations",
        json!({"name": name, "samplers": [sampler], "channels": [channel]}),
    );
    glb
}

fn bow(name: &str) -> Glb {
    animated(
        name,
        "Spine",
        "rotation",
        &[Quat::IDENTITY, Quat::from_rotation_x(0.8)].map(Into::into),
    )
}

#[test]
fn a_lone_clip_is_known_by_its_files_name() {
    for (file, roles) in [
        ("Kim@Running.glb", &["jog", "sprint"][..]),
        ("Walking Backwards.glb", &["back"]),
        ("cheer.glb", &["cheer"]),
    ] {
        assert_eq!(replaced(&load(&lone("groan"), file).unwrap()), roles);
    }
}

#[test]
fn a_lone_gait_is_known_by_its_steps() {
    for gait in ["walk", "jog", "sprint", "side_left", "side_right", "back"] {
        assert_eq!(
            replaced(&load(&lone(gait), "download.glb").unwrap()),
            [gait]
        );
    }
}

#[test]
fn clips_that_would_never_play_are_listed() {
    for glb in [bow("mixamo.com"), lone("cheer"), lone("sit")] {
        let message = load(&glb, "download.glb").unwrap_err();
        assert_says(
            &message,
            &[
                "download.glb",
                "\"mixamo.com\"",
                "download.ron",
                "sprint",
                "sit_cheer",
            ],
        );
    }
    let mut two = bow("Bow");
    let second = two.clone().with("/animations/0/name", "Nod".into()).json["animations"][0].take();
    two.push("animations", second);
    assert_says(&load(&two, "walk.glb").unwrap_err(), &["\"Bow\", \"Nod\""]);
}

fn halfway(glb: &Glb, figure: &Figure) -> Vec<glam::Vec3> {
    let moves = load(glb, "clips.glb").unwrap();
    posed(figure, &moves.clip("cheer").unwrap().pose(figure, 0.5))
}

#[test]
fn a_clip_is_measured_from_the_bind_pose() {
    let figure = Doll::new().glb().load();
    let mut saved_bent = bow("Armature|Cheer|Layer0");
    saved_bent.node("Spine")["rotation"] = json!(Quat::from_rotation_z(1.0));
    assert!(
        furthest_apart(
            &halfway(&saved_bent, &figure),
            &halfway(&bow("cheer"), &figure)
        ) < 1e-3
    );
}

#[test]
fn a_spline_follows_its_tangents() {
    let figure = Doll::new().glb().load();
    let (still, turning) = (Vec4::W, Vec4::X * 1.6);
    let keys = [Vec4::ZERO, still, turning, -turning, still, Vec4::ZERO].map(<[f32; 4]>::from);
    let spline = animated("cheer", "Spine", "rotation", &keys);
    let spline = spline.with(
        "/animations/0/samplers/0/interpolation",
        "CUBICSPLINE".into(),
    );
    // Half way, each tangent has added an eighth of itself.
    let held = animated(
        "cheer",
        "Spine",
        "rotation",
        &[(still + turning / 4.0).normalize().to_array(); 2],
    );
    assert!(furthest_apart(&halfway(&spline, &figure), &halfway(&held, &figure)) < 1e-3);
}

#[test]
fn a_bad_clip_is_refused_by_name() {
    let turned = |value: f32| {
        animated(
            "walk",
            "Neck",
            "rotation",
            &[[0.0, 0.0, 0.0, 1.0], [value; 4]],
        )
    };
    let timed = |times: [f32; 2]| {
        bow("walk").with_rows("/animations/0/samplers/0/input", &times.map(|it| [it]))
    };
    let aimed = |node: Value| bow("walk").with("/animations/0/channels/0/target/node", node);
    for (glb, expected) in [
        (turned(f32::NAN), ["\"Neck\"", "absurd"]),
        (turned(0.0), ["\"Neck\"", "unit quaternion"]),
        (turned(5e3), ["\"Neck\"", "unit quaternion"]),
        (
            animated("walk", "Hips", "translation", &[[0.0; 3], [0.0, 1e6, 0.0]]),
            ["\"Hips\"", "absurdly far"],
        ),
        (timed([1.0, 0.0]), ["\"Spine\"", "order of time"]),
        (timed([0.0, 1e5]), ["limit", "1800 s"]),
        (aimed(999.into()), ["node 999", "not in the file"]),
    ] {
        let message = load(&glb, "bad.glb").unwrap_err();
        assert_says(
            &message,
            &["bad.glb", "clip \"walk\"", expected[0], expected[1]],
        );
    }
}
