//! Meshes and materials as glTF has them. Drawn rightly, the doll is magenta.

use std::f32::consts::FRAC_PI_2;

use glam::{Mat4, Vec2, Vec3};
use image::ImageFormat;
use serde_json::{Value, json};
use sweetspot_body::Figure;
use tempfile::tempdir;

use crate::common::{assert_says, difference};
use crate::doll::{Doll, GREEN, MAGENTA, picture, quartered};
use crate::glb::{BINDS, Glb, POSITIONS};

const SURFACE: &str = "/materials/0/pbrMetallicRoughness";
const TEXTURE: &str = "/materials/0/pbrMetallicRoughness/baseColorTexture";

/// The middle of each triangle, and what the game's renderer draws there, if anything.
fn drawn(figure: &Figure) -> Vec<(Vec3, Option<[u8; 4]>)> {
    let mut points = Vec::new();
    for part in &figure.parts {
        let look = &figure.looks[part.look];
        let picture = look.picture.as_ref().map(|bytes| {
            let format = image::guess_format(bytes).unwrap();
            assert!([ImageFormat::Png, ImageFormat::Jpeg].contains(&format));
            image::load_from_memory(bytes).unwrap().into_rgba8()
        });
        for triangle in &part.triangles {
            let corners = triangle.map(|corner| part.vertices[corner as usize]);
            let uv = corners.iter().map(|corner| corner.uv).sum::<Vec2>() / 3.0;
            let texel = picture.as_ref().map_or([255; 4], |picture| {
                let at = image::imageops::sample_bilinear(
                    picture,
                    uv.x.rem_euclid(1.0),
                    uv.y.rem_euclid(1.0),
                );
                at.unwrap().0
            });
            let lit =
                |at: usize| (f32::from(texel[at]) * look.colour[at].powf(1.0 / 2.2)).round() as u8;
            let middle = corners.iter().map(|corner| corner.position).sum::<Vec3>() / 3.0;
            points.push((
                middle,
                (texel[3] >= 128).then(|| [lit(0), lit(1), lit(2), 255]),
            ));
        }
    }
    points
}

fn is_near(colour: Option<[u8; 4]>, wanted: [u8; 4]) -> bool {
    colour.is_some_and(|colour| (0..4).all(|at| colour[at].abs_diff(wanted[at]) < 8))
}

#[track_caller]
fn assert_drawn(figure: &Figure, wanted: [u8; 4]) {
    let points = drawn(figure);
    assert_eq!(points.len(), Doll::new().bones.len() * 8);
    assert_eq!(points.iter().find(|point| !is_near(point.1, wanted)), None);
}

fn doll() -> Glb {
    Doll::new().glb()
}

/// Green, unless something moves its texture coordinates.
fn green_doll() -> Glb {
    doll().with_attribute("TEXCOORD_0", |_| [0.75, 0.25])
}

#[test]
fn the_plain_dolls_have_their_colours() {
    assert_drawn(&doll().load(), MAGENTA);
    assert_drawn(&green_doll().load(), GREEN);
}

#[test]
fn alpha_counts_only_as_its_mode_says() {
    let with = |alpha: u8, mode: &str, cutoff: f32| {
        let faint = picture([4, 4], ImageFormat::Png, |_| [255, 0, 255, alpha]);
        let glb = doll()
            .with_picture(&faint)
            .with("/materials/0/alphaMode", mode.into());
        glb.with("/materials/0/alphaCutoff", cutoff.into())
    };
    for shown in [
        with(0, "OPAQUE", 0.5),
        with(40, "MASK", 0.1),
        with(200, "BLEND", 0.9),
    ] {
        assert_drawn(&shown.load(), MAGENTA);
    }
    let faded =
        with(180, "MASK", 0.5).with(&format!("{SURFACE}/baseColorFactor"), json!([1, 1, 1, 0.6]));
    for hidden in [with(200, "MASK", 0.9), with(20, "BLEND", 0.0), faded] {
        assert!(drawn(&hidden.load()).iter().all(|point| point.1.is_none()));
    }
}

#[test]
fn vertex_colours_multiply_the_material() {
    let bare = doll().with("/materials/0", json!({}));
    assert_drawn(
        &bare
            .clone()
            .with_attribute("COLOR_0", |_| [1.0, 0.0, 1.0, 0.0])
            .load(),
        MAGENTA,
    );
    for (glb, green) in [(bare, 255), (doll(), 0)] {
        // Red and blue change with height, so no two rings share a colour.
        let tint = |at: Vec3| [0.1 + at.y / 2.0, 1.0, 1.0 - at.y / 2.5];
        let points = drawn(&glb.with_attribute("COLOR_0", tint).load());
        assert_eq!(points.len(), Doll::new().bones.len() * 8);
        for (at, colour) in points {
            let [red, _, blue] = tint(at).map(|linear| (linear.powf(1.0 / 2.2) * 255.0) as u8);
            assert!(is_near(colour, [red, green, blue, 255]), "{at} {colour:?}");
        }
    }
    let toon = doll().with(
        "/materials/0/extensions",
        json!({"VRMC_materials_mtoon": {}}),
    );
    assert_drawn(
        &toon.with_attribute("COLOR_0", |_| [0.0; 3]).load(),
        MAGENTA,
    );
}

#[test]
fn a_two_sided_material_has_a_back() {
    let facings = |glb: Glb| {
        let part = glb.load().parts.remove(0);
        let facing = |triangle: &[u32; 3]| {
            let [a, b, c] = triangle.map(|corner| part.vertices[corner as usize]);
            let facing = (b.position - a.position).cross(c.position - a.position);
            assert!(facing.dot(a.normal + b.normal + c.normal) > 0.0);
            facing
        };
        part.triangles.iter().map(facing).collect::<Vec<_>>()
    };
    let both = facings(doll().with("/materials/0/doubleSided", true.into()));
    for front in facings(doll()) {
        assert!(both.contains(&front) && both.contains(&-front));
    }
    assert!(!facings(doll().under(json!({"scale": [-1, 1, 1]}))).is_empty());
}

#[test]
fn a_texture_is_read_through_its_transform_and_its_own_set() {
    let reference = |extra: Value| {
        let second = green_doll().with_attribute("TEXCOORD_1", |_| [0.25, 0.25]);
        second
            .with(TEXTURE, extra)
            .requiring("KHR_texture_transform")
            .load()
    };
    assert_drawn(&reference(json!({"index": 0, "texCoord": 1})), MAGENTA);
    for change in [
        json!({"offset": [0.5, 0]}),
        json!({"scale": [0.4, 1]}),
        json!({"texCoord": 1}),
        // A quarter turn takes (u, v) to (v, -u), after the scale and before the offset.
        json!({"scale": [0.4, 1], "rotation": FRAC_PI_2, "offset": [0, 0.5]}),
    ] {
        assert_drawn(
            &reference(json!({"index": 0, "extensions": {"KHR_texture_transform": change}})),
            MAGENTA,
        );
    }
}

#[test]
fn a_sampler_may_clamp_mirror_or_keep_texels_square() {
    let sampled = |sampler: Value, u: f32| {
        let glb = doll()
            .with_attribute("TEXCOORD_0", |_| [u, 0.25])
            .with("/samplers", json!([sampler]));
        glb.with("/textures/0/sampler", 0.into()).load()
    };
    assert_drawn(&sampled(json!({}), -0.25), GREEN);
    assert_drawn(&sampled(json!({"wrapS": 33071}), -0.25), MAGENTA);
    assert_drawn(&sampled(json!({"wrapS": 33071}), 1.0), GREEN);
    assert_drawn(&sampled(json!({"wrapS": 33648}), 1.75), MAGENTA);
    assert_drawn(&sampled(json!({"magFilter": 9728}), 0.495), MAGENTA);
}

#[test]
fn pictures_may_be_jpeg_or_webp() {
    assert_drawn(
        &doll().with_picture(&quartered(ImageFormat::Jpeg)).load(),
        MAGENTA,
    );
    let only_webp = json!({"extensions": {"EXT_texture_webp": {"source": 0}}});
    for format in [ImageFormat::WebP, ImageFormat::Png] {
        let glb = doll()
            .with_picture(&quartered(format))
            .with("/textures/0", only_webp.clone());
        assert_drawn(&glb.requiring("EXT_texture_webp").load(), MAGENTA);
    }
}

#[test]
fn unlit_glossy_and_glowing_materials_keep_their_colour() {
    let unlit = doll().with(
        "/materials/0/extensions",
        json!({"KHR_materials_unlit": {}}),
    );
    assert_drawn(&unlit.requiring("KHR_materials_unlit").load(), MAGENTA);
    let name = "KHR_materials_pbrSpecularGlossiness";
    let glossy = json!({"extensions": {name: {"diffuseTexture": {"index": 0}}}});
    assert_drawn(
        &doll().with("/materials/0", glossy).requiring(name).load(),
        MAGENTA,
    );
    let glowing = json!({
        "pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]},
        "emissiveFactor": [1, 1, 1],
        "emissiveTexture": {"index": 0},
    });
    assert_drawn(&doll().with("/materials/0", glowing).load(), MAGENTA);
}

#[test]
fn a_text_gltf_reads_its_side_files_and_lists_them() {
    let folder = tempdir().unwrap();
    let glb = doll().with("/buffers/0/uri", "doll.bin".into());
    let glb = glb.with("/images/0", json!({"uri": "maps\\a%20b.jpg"}));
    let files = ["doll.gltf", "doll.bin", "maps/a b.jpg"].map(|name| folder.path().join(name));
    std::fs::create_dir(folder.path().join("maps")).unwrap();
    let contents = [
        glb.json.to_string().into_bytes(),
        glb.binary,
        quartered(ImageFormat::Jpeg),
    ];
    for (file, bytes) in files.iter().zip(contents) {
        std::fs::write(file, bytes).unwrap();
    }
    let figure = Figure::load(&files[0]).unwrap();
    assert_drawn(&figure, MAGENTA);
    assert_eq!(figure.files(), files);
}

#[test]
fn a_quantised_mesh_is_scaled_back_by_its_bind_matrices() {
    let mut glb = doll();
    let back = Mat4::from_translation(-Vec3::ONE) * Mat4::from_scale(Vec3::splat(1.0 / 16000.0));
    let places = glb.rows::<3>(POSITIONS).into_iter();
    let places: Vec<_> = places
        .map(|at| at.map(|it| ((it + 1.0) * 16000.0).round() as u16))
        .collect();
    let binds = glb.rows::<16>(BINDS).into_iter();
    let binds: Vec<_> = binds
        .map(|bind| (Mat4::from_cols_array(&bind) * back).to_cols_array())
        .collect();
    let uvs = glb.shorts(&vec![[0x4000; 2]; places.len()]);
    glb.json["accessors"][uvs]["normalized"] = true.into();
    glb.primitive()["attributes"]["TEXCOORD_0"] = uvs.into();
    glb.primitive()["attributes"]["POSITION"] = glb.shorts(&places).into();
    let figure = glb
        .with_rows(BINDS, &binds)
        .requiring("KHR_mesh_quantization")
        .load();
    assert_drawn(&figure, MAGENTA);
    assert!(difference(&figure, &doll().load()) < 0.003);
}

#[test]
fn strips_and_fans_become_triangles_that_face_the_same_way() {
    let added = |mode: u32, corners: &[u16]| {
        let mut glb = doll();
        let mut extra = glb.primitive().clone();
        extra["indices"] = glb.shorts(corners.as_chunks::<1>().0).into();
        extra["mode"] = mode.into();
        let both = json!([glb.primitive(), extra]);
        let figure = glb.with("/meshes/0/primitives", both).load();
        let part = &figure.parts[0];
        let places = |triangle: &[u32; 3]| triangle.map(|at| part.vertices[at as usize].position);
        (
            part.triangles.iter().map(places).collect::<Vec<_>>(),
            figure.warnings().to_vec(),
        )
    };
    assert_eq!(
        added(5, &[0, 2, 3, 1, 4, 4]),
        added(4, &[0, 2, 3, 2, 1, 3, 3, 1, 4])
    );
    assert_eq!(
        added(6, &[1, 2, 3, 4, 5]),
        added(4, &[1, 2, 3, 1, 3, 4, 1, 4, 5])
    );
    assert_says(
        &added(1, &[0, 1]).1[0].message,
        &["lines", "\"Doll\"", "left out"],
    );
}

#[test]
fn a_sparse_morph_target_counts_by_its_weight() {
    let mut glb = doll();
    let count = glb.rows::<3>(POSITIONS).len();
    let lift = [0.0_f32, 0.0, 0.2].map(f32::to_le_bytes);
    let sparse = json!({
        "count": 1,
        "indices": {"bufferView": glb.view(&[1]), "componentType": 5121},
        "values": {"bufferView": glb.view(lift.as_flattened())},
    });
    let target = glb.push(
        "accessors",
        json!({"componentType": 5126, "type": "VEC3", "count": count, "sparse": sparse}),
    );
    glb.primitive()["targets"] = json!([{"POSITION": target}]);
    let depth = |glb: Glb| glb.load().parts[0].vertices[1].position.z;
    assert_eq!(depth(glb.clone()), 0.0);
    assert!((depth(glb.with("/meshes/0/weights", json!([0.5]))) - 0.1).abs() < 1e-4);
}

#[test]
fn weights_may_lie_in_a_second_set() {
    let mut glb = doll().with_attribute("WEIGHTS_1", |_| [0.0, 0.0, 255.0, 0.0]);
    let count = glb.rows::<3>(POSITIONS).len() as u16;
    let joints: Vec<_> = (0..count).map(|vertex| [0, 0, vertex / 6, 0]).collect();
    glb.primitive()["attributes"]["JOINTS_1"] = glb.shorts(&joints).into();
    let glb = glb
        .with_attribute("WEIGHTS_0", |_| [0.0; 4])
        .with_attribute("JOINTS_0", |_| [0.0; 4]);
    assert_eq!(difference(&glb.load(), &doll().load()), 0.0);
}

#[test]
fn what_exporters_leave_in_a_file_does_no_harm() {
    let mut glb = doll()
        .with("/nodes/0/mesh", json!(-1))
        .with("/bufferViews/0/byteStride", 0.into());
    glb.primitive()["attributes"]["_CREASE"] = 0.into();
    glb.push("scenes", json!({}));
    let unshown = glb.node("Doll").clone();
    glb.push("nodes", unshown);
    assert_drawn(&glb.load(), MAGENTA);
}

#[test]
fn scenery_and_glass_are_left_out_with_a_warning() {
    let mut glb = doll();
    let floor = glb.floats(&[[-9.0, -0.2, 0.0], [9.0, -0.2, 9.0], [9.0, -0.2, -9.0]]);
    let floor = glb.push(
        "meshes",
        json!({"primitives": [{"attributes": {"POSITION": floor}}]}),
    );
    let floor = glb.push("nodes", json!({"name": "Floor", "mesh": floor}));
    glb.json["scenes"][0]["nodes"]
        .as_array_mut()
        .unwrap()
        .push(floor.into());
    let glass = json!({"name": "lens", "alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorFactor": [0, 1, 0, 0.2]}});
    let mut lens = glb.primitive().clone();
    lens["material"] = glb.push("materials", glass).into();
    let both = json!([glb.primitive(), lens]);
    let figure = glb.with("/meshes/0/primitives", both).load();
    assert_drawn(&figure, MAGENTA);
    assert_says(
        &format!("{:?}", figure.warnings()),
        &["Floor", "scenery", "lens", "see-through"],
    );
}
