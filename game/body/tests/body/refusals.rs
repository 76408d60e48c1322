//! Bad models are refused with the file, the place and the cause.

use glam::Vec3;
use serde_json::{Value, json};
use sweetspot_body::load_prop;
use tempfile::tempdir;

use crate::common::{assert_says, refusal};
use crate::doll::{Doll, MAGENTA, picture};
use crate::glb::{BINDS, Glb, POSITIONS};

#[test]
fn a_file_that_is_no_model_is_refused_by_name() {
    let folder = tempdir().unwrap();
    let (path, whole) = (folder.path().join("broken.glb"), Glb::athlete().bytes());
    assert!(refusal(&path).contains("broken.glb"));
    assert!(refusal(folder.path()).contains("not a file"));
    for bytes in [
        &[][..],
        b"glTF",
        b"glTF\x02\0\0\0\0\0\0\0",
        b"<html>",
        &whole[..100],
        &whole[..whole.len() / 2],
    ] {
        std::fs::write(&path, bytes).unwrap();
        assert!(
            refusal(&path).contains("broken.glb:1: this is not a valid glTF"),
            "{}",
            refusal(&path)
        );
    }
    std::fs::File::create(&path)
        .unwrap()
        .set_len(1 << 30)
        .unwrap();
    assert!(refusal(&path).contains("limit of 256 MB"));
}

#[test]
fn an_absurd_number_in_a_node_names_the_bone() {
    for (bone, field, value, cause) in [
        (
            "LeftThumbIntermediate",
            "rotation",
            json!([0, 0, u32::MAX, 1]),
            "absurd",
        ),
        (
            "LeftThumbIntermediate",
            "rotation",
            json!([0, 0, 40, 1]),
            "unit quaternion",
        ),
        ("Neck", "rotation", json!([0, 0, 0, 0]), "unit quaternion"),
        (
            "RightHand",
            "translation",
            json!([0, 0, u32::MAX]),
            "absurd",
        ),
        ("RightHand", "translation", json!([0, 0, 1e300]), "absurd"),
        (
            "RightHand",
            "translation",
            json!([0, 0, 500]),
            "absurdly far",
        ),
        (
            "LeftRingProximal",
            "translation",
            json!([0, 500, 0]),
            "absurdly far",
        ),
        (
            "RightHand",
            "translation",
            json!([0, null, 0]),
            "invalid type",
        ),
        ("Head", "scale", json!([1, 0, 1]), "absurd scale"),
        ("Head", "scale", json!([1e5, 1e5, 1e5]), "absurd scale"),
        ("Chest", "children", json!([999]), "not in the file"),
    ] {
        let mut glb = Glb::athlete();
        glb.node(bone)[field] = value;
        assert_says(&glb.refusal(), &["doll.glb", bone, cause]);
    }
}

#[test]
fn an_absurd_number_in_an_array_names_the_mesh_or_the_bone() {
    let doll = Doll::new().glb();
    for number in [f32::NAN, f32::INFINITY, -1e20] {
        let spoilt = |name| doll.clone().with_attribute(name, |_| [number; 4]).refusal();
        for name in ["POSITION", "NORMAL", "TEXCOORD_0", "COLOR_0", "WEIGHTS_0"] {
            assert_says(&spoilt(name), &["\"Doll\"", name, "row 0", "absurd"]);
        }
    }
    let with = |name, row: [f32; 4]| doll.clone().with_attribute(name, |_| row).refusal();
    assert_says(
        &with("JOINTS_0", [200.0; 4]),
        &["\"Doll\"", "a joint that its skin lacks"],
    );
    assert_says(
        &with("WEIGHTS_0", [2.0, -1.0, 0.0, 0.0]),
        &["\"Doll\"", "below zero"],
    );
    assert_says(
        &with("TEXCOORD_0", [1e8; 4]),
        &["\"Doll\"", "absurd texture"],
    );
    let mut places = doll.rows::<3>(POSITIONS);
    places[7][0] = 4000.0;
    let far = doll.clone().with_rows(POSITIONS, &places);
    assert_says(&far.refusal(), &["\"Doll\"", "absurdly far"]);
    for (column, number, cause) in [(0, 0.0, "flattens"), (13, 900.0, "absurdly far")] {
        let mut binds = doll.rows::<16>(BINDS);
        binds[Doll::new().index("Head")][column] = number;
        assert_says(
            &doll.clone().with_rows(BINDS, &binds).refusal(),
            &["\"Head\"", cause],
        );
    }
}

#[test]
fn nodes_that_are_no_tree_are_named() {
    for (child, cause) in [
        ("Hips", "its own ancestor"),
        ("Spine", "child of both"),
        ("Head", "child of both"),
    ] {
        let mut glb = Doll::new().glb();
        glb.node("Head")["children"] = json!([Doll::new().index(child)]);
        assert_says(&glb.refusal(), &["doll.glb", "node \"", cause]);
    }
}

#[test]
fn what_is_past_a_limit_is_refused() {
    let doll = Doll::new().glb();
    let refused = |pointer, value| doll.clone().with(pointer, value).refusal();
    let mut many = doll.clone();
    many.nodes().resize(5000, json!({}));
    assert_says(&many.refusal(), &["5000 nodes", "4096"]);
    let deep = (0..300).fold(doll.clone(), |glb, _| glb.under(json!({})));
    assert_says(&deep.refusal(), &["limit of 256 levels"]);
    assert_says(
        &refused("/accessors/0/count", json!(900_000_000)),
        &["the limit is 4000000"],
    );

    let soup = |vertices: usize| {
        let mut glb = doll.clone();
        let zeros = json!({"componentType": 5126, "type": "VEC3", "count": vertices});
        *glb.primitive() = json!({"attributes": {"POSITION": glb.push("accessors", zeros)}});
        glb
    };
    assert_says(
        &soup(600_000).refusal(),
        &["\"Doll\"", "limit of 500000 vertices"],
    );
    let copies = |mut glb: Glb, count| {
        let copies = Value::from(vec![glb.primitive().clone(); count]);
        glb.with("/meshes/0/primitives", copies)
    };
    assert_says(
        &copies(soup(3), 20_001).refusal(),
        &["limit of 20000 primitives"],
    );

    let wide = picture([9000, 1], image::ImageFormat::Png, |_| MAGENTA);
    assert_says(
        &doll.clone().with_picture(&wide).refusal(),
        &["\"cloth\"", "9000 by 1", "8192"],
    );
    let large = picture([1000, 1000], image::ImageFormat::Png, |_| MAGENTA);
    let mut reused = copies(doll.clone().with_picture(&large), 301);
    for index in 1..301 {
        let copy = reused.json["materials"][0].clone();
        reused.json["meshes"][0]["primitives"][index]["material"] =
            reused.push("materials", copy).into();
    }
    assert_says(&reused.refusal(), &["limit of 300000000 pixels"]);
}

#[test]
fn compression_is_met_with_one_line_on_how_to_export() {
    for (extension, words) in [
        ("KHR_draco_mesh_compression", "Draco"),
        ("EXT_meshopt_compression", "meshopt"),
        ("KHR_meshopt_compression", "meshopt"),
        ("KHR_texture_basisu", "KTX2"),
        ("ACME_unheard_of", "ACME_unheard_of"),
    ] {
        let message = Doll::new().glb().requiring(extension).refusal();
        assert_says(&message, &["doll.glb", words, "export it again"]);
        assert_eq!(message.lines().count(), 1);
    }
}

#[test]
fn a_bad_picture_names_its_material() {
    let whole = picture([64, 64], image::ImageFormat::Png, |_| MAGENTA);
    for (bytes, cause) in [
        (&whole[..60], "cannot be read"),
        (b"<html>", "not PNG, JPEG or WebP"),
    ] {
        assert_says(
            &Doll::new().glb().with_picture(bytes).refusal(),
            &["\"cloth\"", cause],
        );
    }
    let lost = Doll::new()
        .glb()
        .with("/images/0", json!({"uri": "gone.png"}));
    assert_says(&lost.refusal(), &["\"cloth\"", "gone.png"]);
}

#[test]
fn a_name_in_a_message_is_text() {
    let mut glb = Doll::new().glb();
    *glb.node("Head") = json!({"name": "\u{1b}[2J", "rotation": [0, 0, 0, 0]});
    assert_says(&glb.refusal(), &[r"\u{1b}[2J"]);
}

#[test]
fn a_prop_is_checked_as_a_figure_is() {
    let folder = tempdir().unwrap();
    let far = Doll::new()
        .glb()
        .with_attribute("POSITION", |at| (at + Vec3::X * 1e8).into());
    let message = load_prop(&far.save(folder.path(), "prop.glb")).unwrap_err();
    assert_says(
        &message.to_string(),
        &["prop.glb", "\"Doll\"", "absurdly far"],
    );
}
