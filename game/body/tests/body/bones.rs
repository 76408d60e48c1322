//! However a file marks its bones and whatever pose it was saved in, the body moves the same.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Mat4, Quat, Vec3, vec3};
use serde_json::{Value, json};
use sweetspot_body::Figure;
use tempfile::tempdir;

use crate::common::{assert_says, body, difference, driving, furthest_apart};
use crate::doll::Doll;
use crate::glb::{BINDS, Glb, POSITIONS};

#[track_caller]
fn assert_moves_like(glb: &Glb, plain: &Figure) {
    let apart = difference(&glb.load(), plain);
    assert!(apart < 0.003, "{apart} m apart");
}

fn nameless(mut glb: Glb) -> Glb {
    for node in glb.nodes().iter_mut().filter(|node| node["mesh"].is_null()) {
        node.as_object_mut().unwrap().remove("name");
    }
    glb
}

/// A doll's bones as VRM names them, with their nodes.
fn vrm_bones(doll: &Doll) -> impl Iterator<Item = (String, usize)> {
    let names = doll
        .bones
        .iter()
        .map(|bone| bone.name[..1].to_lowercase() + &bone.name[1..]);
    names.zip(0..)
}

#[test]
fn a_vrm_map_of_either_version_comes_before_names_and_shape() {
    // Its left arm is raised, so its shape says nothing, and its names mislead.
    let mut doll = Doll::new().with_fingers();
    doll.bones = (doll.bones.iter().zip(
        doll.clone()
            .turned("UpperArm", Quat::from_rotation_z(0.6))
            .bones,
    ))
    .map(|(level, raised)| {
        if raised.name.starts_with("Left") {
            raised
        } else {
            level.clone()
        }
    })
    .collect();
    let misnamed = doll.glb().renamed(|name| match name {
        "Head" => "Neck".into(),
        "Neck" => "Head".into(),
        name => name.replace("Hand", "Mitt"),
    });
    assert_says(
        &misnamed.refusal(),
        &["the bones LeftHand, RightHand are missing"],
    );
    let old: Vec<Value> =
        (vrm_bones(&doll).map(|(bone, node)| json!({"bone": bone, "node": node}))).collect();
    let new: serde_json::Map<_, _> = vrm_bones(&doll)
        .map(|(bone, node)| {
            let bone = bone
                .replace("ThumbProximal", "ThumbMetacarpal")
                .replace("ThumbIntermediate", "ThumbProximal");
            (bone, json!({"node": node}))
        })
        .collect();
    let plain = doll.glb().load();
    for (extension, bones) in [("VRM", json!(old)), ("VRMC_vrm", json!(new))] {
        let map = json!({extension: {"humanoid": {"humanBones": bones}}});
        // Version 0 faces -z.
        let glb = misnamed
            .clone()
            .with("/extensions", map)
            .requiring(extension);
        assert_moves_like(
            &glb.under(json!({"rotation": Quat::from_rotation_y(PI)})),
            &plain,
        );
    }
    let map = json!({"VRMC_vrm": {"humanoid": {"humanBones": {"head": {"node": 999}}}}});
    assert_says(
        &misnamed.with("/extensions", map).refusal(),
        &["VRM map", "\"head\""],
    );
}

#[test]
fn limbs_may_be_named_by_their_joints_or_in_another_language() {
    let plain = Doll::new().glb().load();
    let schemes: [&[(&str, &str)]; 3] = [
        &[
            ("UpperArm", " arm"),
            ("LowerArm", " elbow"),
            ("Hand", " wrist"),
            ("UpperLeg", " leg"),
            ("LowerLeg", " knee"),
            ("Foot", " ankle"),
        ],
        &[("Hand", "Palm")],
        &[
            ("Left", "gauche_"),
            ("Right", "droit_"),
            ("Head", "tête"),
            ("Hips", "bassin"),
        ],
    ];
    for words in schemes {
        let rename = |name: &str| {
            (words.iter()).fold(name.to_owned(), |name, (from, to)| name.replace(from, to))
        };
        assert_moves_like(&Doll::new().glb().renamed(rename), &plain);
    }
}

#[test]
fn a_skeleton_with_no_names_is_known_by_its_shape() {
    let twisted = ["UpperArm", "LowerArm", "UpperLeg", "LowerLeg"]
        .into_iter()
        .fold(Doll::new(), Doll::halved);
    let dolls = [
        Doll::new(),
        Doll::new().with_fingers().with_trimmings(),
        Doll::new()
            .with_trimmings()
            .turned("UpperArm", Quat::from_rotation_z(-1.2)),
        twisted
            .clone()
            .with_fingers()
            .turned("UpperArm", Quat::from_rotation_z(-0.7)),
        twisted,
    ];
    let lying = Quat::from_rotation_x(FRAC_PI_2) * Quat::from_rotation_y(2.0);
    for doll in dolls {
        let plain = doll.glb().load();
        for turn in [Quat::IDENTITY, Quat::from_rotation_y(PI), lying] {
            assert_moves_like(
                &nameless(doll.glb()).under(json!({"rotation": turn})),
                &plain,
            );
        }
    }
    assert_moves_like(
        &nameless(Glb::athlete()),
        &Glb::athlete()
            .renamed(|name| name.replace("Deltoid", "Pad").replace("Trimming", "Pad"))
            .load(),
    );
}

#[test]
fn a_nameless_skeleton_that_is_no_person_is_not_told_to_list_names() {
    let snake = (0..12)
        .map(|at| vec3(0.0, 0.1 * at as f32, 0.0))
        .collect::<Vec<_>>();
    let snake = Doll { bones: Vec::new() }.chain("", &["s"; 11].join(" "), &snake);
    let message = snake.glb().renamed(|_| String::new()).refusal();
    assert_says(&message, &["no humanoid", "no names"]);
    assert!(!message.contains("list them"));
}

#[test]
fn the_bind_pose_is_the_rest_pose() {
    let plain = Doll::new().glb().load();
    let mut posed = Doll::new().glb();
    for (bone, turn) in [
        ("LeftFoot", Quat::from_rotation_x(1.0)),
        ("RightLowerArm", Quat::from_rotation_y(1.4)),
        ("Spine", Quat::from_rotation_z(0.5)),
        ("Hips", Quat::from_rotation_x(0.6)),
    ] {
        posed.node(bone)["rotation"] = json!(turn);
        assert_moves_like(&posed, &plain);
        assert_moves_like(&nameless(posed.clone()), &plain);
    }
}

#[test]
fn a_joint_that_moves_no_vertex_may_have_any_bind_matrix() {
    let mut glb = Doll::new().glb();
    let neck = Doll::new().index("Neck");
    let joints: Vec<_> = (0..glb.rows::<3>(POSITIONS).len())
        .map(|vertex| {
            [
                (vertex / 6 - usize::from(vertex / 6 == neck)) as u16,
                0,
                0,
                0,
            ]
        })
        .collect();
    glb.primitive()["attributes"]["JOINTS_0"] = glb.shorts(&joints).into();
    let mut binds = glb.rows::<16>(BINDS);
    binds[neck] = Mat4::IDENTITY.to_cols_array();
    assert_moves_like(&glb.clone().with_rows(BINDS, &binds), &glb.load());
}

#[test]
fn each_skin_may_be_bound_in_a_space_of_its_own() {
    let mut glb = Doll::new().glb();
    let plain = driving(&glb.load());
    let space = Mat4::from_scale_rotation_translation(
        Vec3::splat(100.0),
        Quat::from_rotation_x(FRAC_PI_2),
        Vec3::ONE,
    );
    let places = glb
        .rows::<3>(POSITIONS)
        .into_iter()
        .map(|at| space.transform_point3(at.into()).into());
    let binds = glb.rows::<16>(BINDS).into_iter();
    let binds = binds.map(|bind| (Mat4::from_cols_array(&bind) * space.inverse()).to_cols_array());
    let (mut mesh, mut skin) = (glb.json["meshes"][0].clone(), glb.json["skins"][0].clone());
    mesh["primitives"][0]["attributes"]["POSITION"] =
        glb.floats::<3>(&places.collect::<Vec<_>>()).into();
    skin["inverseBindMatrices"] = glb.floats(&binds.collect::<Vec<_>>()).into();
    let second = json!({"mesh": glb.push("meshes", mesh), "skin": glb.push("skins", skin)});
    glb.node("LeftFoot")["rotation"] = json!(Quat::from_rotation_x(1.0));
    let second = glb.push("nodes", second);
    glb.json["scenes"][0]["nodes"]
        .as_array_mut()
        .unwrap()
        .push(second.into());
    assert!(furthest_apart(&driving(&glb.load()), &plain.repeat(2)) < 0.01);
}

/// The head and tail of each bone in a drive, which do not depend on how its ring was laid out.
fn ends(doll: &Doll) -> Vec<Vec3> {
    let vertices = driving(&doll.glb().load());
    vertices
        .chunks(6)
        .flat_map(|spindle| spindle[..2].to_vec())
        .collect()
}

#[test]
fn arms_and_palms_may_rest_at_any_angle() {
    let doll = Doll::new().with_fingers();
    for (bone, turn) in [
        ("UpperArm", Quat::from_rotation_z(-0.8)),
        ("Hand", Quat::from_rotation_x(-FRAC_PI_2)),
        ("Hand", Quat::from_rotation_z(-0.7)),
    ] {
        let apart = furthest_apart(&ends(&doll.clone().turned(bone, turn)), &ends(&doll));
        assert!(apart < 0.01, "{bone}: {apart}");
    }
}

#[test]
fn a_finger_belongs_to_the_hand_that_it_hangs_from() {
    let doll = Doll::new().with_fingers();
    let crossed = doll.glb().renamed(|name| match name.contains("Thumb") {
        true if name.starts_with("Left") => name.replace("Left", "Right"),
        true => name.replace("Right", "Left"),
        false => name.into(),
    });
    assert_moves_like(&crossed, &doll.glb().load());
    let with_jewel = |name| {
        doll.clone()
            .chain("Head", name, &[vec3(0.1, 1.6, 0.0), vec3(0.1, 1.55, 0.0)])
            .glb()
    };
    assert_moves_like(&with_jewel("EarRing.L"), &with_jewel("Jewel").load());
}

#[test]
fn a_bone_within_the_palm_does_not_bend() {
    let with_palm = |name| {
        let doll = Doll::new().with_fingers();
        let doll = doll.pair(
            "#Hand",
            name,
            &[vec3(0.74, 1.43, 0.01), vec3(0.82, 1.43, 0.01)],
        );
        let hang = |doll: Doll, side| {
            doll.hung(&format!("{side}MiddleProximal"), &name.replace('#', side))
        };
        ["Left", "Right"].into_iter().fold(doll, hang).glb()
    };
    assert_moves_like(&with_palm("#MiddleHand"), &with_palm("#Padding").load());
}

#[test]
fn bones_that_hang_beside_their_limb_move_with_it() {
    let doll = Doll::new().with_fingers().halved("LowerArm");
    let beside = ["Left", "Right"].iter().fold(doll.clone(), |doll, side| {
        doll.hung(&format!("{side}Hand"), &format!("{side}LowerArm"))
            .hung(&format!("{side}LowerArmTwist"), &format!("{side}UpperArm"))
    });
    let mut flat = doll.clone();
    flat.bones.iter_mut().for_each(|bone| bone.parent = None);
    for other in [beside, flat] {
        assert_moves_like(&other.glb(), &doll.glb().load());
    }
}

#[test]
fn a_control_is_not_taken_for_the_bone_that_it_is_named_like() {
    let mut glb = Doll::new().glb();
    let plain = glb.load();
    for name in ["torso", "head", "hand.L"] {
        let control = glb.push(
            "nodes",
            json!({"name": name, "translation": [0.3, 1.0, -0.5]}),
        );
        glb.json["skins"][0]["joints"]
            .as_array_mut()
            .unwrap()
            .push(control.into());
    }
    assert_moves_like(&glb.rebound(), &plain);
}

#[test]
fn a_mirrored_model_faces_forward() {
    let mirrored = Glb::athlete().under(json!({"scale": [-1, 1, 1]})).load();
    let middle = |figure: &Figure| {
        let vertices = driving(figure);
        vertices.iter().sum::<Vec3>() / vertices.len() as f32
    };
    assert!(middle(&mirrored).distance(middle(&body("ash"))) < 0.01);
}

#[test]
fn notes_come_before_every_other_source() {
    let folder = tempdir().unwrap();
    let doll = Doll::new().halved("LowerArm");
    let path = doll.glb().save(folder.path(), "doll.glb");
    std::fs::write(
        path.with_extension("ron"),
        r#"(bones: {"LeftLowerArm": "LeftLowerArmTwist"})"#,
    )
    .unwrap();
    let renamed = doll.glb().renamed(|name| match name {
        "LeftLowerArm" => "Sleeve".into(),
        name => name.replace("LeftLowerArmTwist", "LeftLowerArm"),
    });
    assert_moves_like(&renamed, &Figure::load(&path).unwrap());
    assert!(difference(&renamed.load(), &doll.glb().load()) > 0.03);
}

#[test]
fn swapped_sides_are_told_by_the_feet_even_with_no_toes() {
    let mut doll = Doll::new();
    for bone in doll
        .bones
        .iter_mut()
        .filter(|bone| bone.name.ends_with("Toes"))
    {
        bone.name = "Sole".into();
    }
    let plain = doll.glb().load();
    for bone in &mut doll.bones {
        bone.name = bone
            .name
            .replace("Left", "#")
            .replace("Right", "Left")
            .replace('#', "Right");
    }
    assert_moves_like(&doll.glb(), &plain);
}
