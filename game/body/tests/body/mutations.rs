//! Seeded damage to models and clips. Each file is refused by name, or plays for a second.
//!
//! `SWEETSPOT_MUTATIONS` says how many files to try.

use std::path::Path;

use glam::Vec3;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::{Value, json};
use sweetspot_body::lab::Rehearsal;
use sweetspot_body::{Animator, Figure, Moves, load_prop};
use sweetspot_sim::{Files, Hand, Stroke, Wing};
use tempfile::tempdir;

use crate::common::{moves, posed, tuning};
use crate::doll::Doll;
use crate::glb::Glb;

const SHORT_RUN: u64 = 200;

/// Whole files, each with whether it is to be used as clips.
fn originals() -> Vec<(Glb, bool)> {
    let doll = Doll::new().with_fingers();
    let bones: Vec<Value> = (doll.bones.iter().zip(0..))
        .map(|(bone, node)| json!({"bone": bone.name, "node": node}))
        .collect();
    let transform =
        json!({"KHR_texture_transform": {"offset": [1, 0], "rotation": 0.1, "scale": [1, 2]}});
    let vrm = (doll
        .glb()
        .with_attribute("COLOR_0", |at| at.abs().to_array()))
    .with(
        "/extensions",
        json!({"VRM": {"humanoid": {"humanBones": bones}}}),
    )
    .with("/samplers", json!([{"wrapS": 33071, "wrapT": 33648}]))
    .with("/textures/0/sampler", 0.into())
    .with("/materials/0/doubleSided", true.into())
    .with(
        "/materials/0/pbrMetallicRoughness/baseColorTexture/extensions",
        transform,
    );
    let nameless = doll.with_trimmings().glb().renamed(|_| String::new());
    let mut clips = Glb::clips();
    clips.json["animations"].as_array_mut().unwrap().truncate(3);
    let models = [Glb::athlete(), Doll::new().glb(), vrm, nameless];
    models
        .map(|glb| (glb, false))
        .into_iter()
        .chain([(clips, true)])
        .collect()
}

/// Walks down from the root to any value, most often a leaf.
fn somewhere<'a>(value: &'a mut Value, dice: &mut Pcg64) -> &'a mut Value {
    let count = value
        .as_array()
        .map(Vec::len)
        .or(value.as_object().map(|it| it.len()));
    let Some(count) = count.filter(|count| *count > 0 && dice.random_bool(0.96)) else {
        return value;
    };
    let at = dice.random_range(0..count);
    match value {
        Value::Object(fields) => somewhere(fields.values_mut().nth(at).unwrap(), dice),
        items => somewhere(&mut items[at], dice),
    }
}

fn mutated(mut glb: Glb, dice: &mut Pcg64) -> Vec<u8> {
    const NUMBERS: [f32; 12] = [
        0.0, -1.0, 1.0, 0.3, -0.3, 2.5, 1e-7, 1e-30, 1e3, 1e8, 4e9, 3e38,
    ];
    let number = |dice: &mut Pcg64| *NUMBERS.choose(dice).unwrap();
    let odd_bones = dice.random_range(0..3);
    for _ in 0..odd_bones {
        let fields = [
            ("translation", vec![0.0, 0.1, 0.0]),
            ("rotation", vec![0.0, 0.0, 0.0, 1.0]),
            ("scale", vec![1.0; 3]),
        ];
        let (field, mut value) = fields.choose(dice).unwrap().clone();
        value[dice.random_range(0..3)] = number(dice);
        glb.nodes()[dice.random_range(0..21)][field] = value.into();
    }
    // Bound to match its nodes, the body really is odd.
    if odd_bones > 0 && glb.json["skins"].is_array() && dice.random() {
        glb = glb.rebound();
    }
    for _ in 0..dice.random_range(0..3).max(1 - odd_bones) {
        match dice.random_range(0..3) {
            0 => {
                let floats = [number(dice), number(dice), f32::NAN];
                let at = dice.random_range(0..glb.binary.len() / 4) * 4;
                glb.binary[at..at + 4].copy_from_slice(&floats.choose(dice).unwrap().to_le_bytes());
            }
            _ => {
                let index = json!(dice.random_range(0..30));
                let large = json!(1_u64 << dice.random_range(0..64));
                let others = [
                    json!(number(dice)),
                    json!(null),
                    json!([]),
                    json!({}),
                    json!("x"),
                ];
                let other = others.choose(dice).unwrap().clone();
                let new = [&index, &index, &large, &other]
                    .choose(dice)
                    .copied()
                    .unwrap()
                    .clone();
                *somewhere(&mut glb.json, dice) = new;
            }
        }
    }
    let mut bytes = glb.bytes();
    let at = dice.random_range(0..bytes.len());
    match dice.random_range(0..30) {
        0 => bytes.truncate(at),
        1 => bytes[at] = dice.random(),
        2 => bytes[at % 28] = dice.random(),
        _ => {}
    }
    bytes
}

/// Loads a file as the game does, and plays a second of a stroke on the run.
fn play(path: &Path, as_clips: bool, good: &Figure, dice: &mut Pcg64) -> Result<(), String> {
    let (figure, moves) = match as_clips {
        true => {
            let moves = Moves::load(&Files::checkout(), Some(path));
            (good.clone(), moves.map_err(|it| it.to_string())?.into())
        }
        false => {
            drop(load_prop(path));
            (
                Figure::load(path).map_err(|it| it.to_string())?,
                moves(None),
            )
        }
    };
    let mut animator = Animator::new(
        &figure,
        moves,
        *[Hand::Left, Hand::Right].choose(dice).unwrap(),
    );
    let stroke = *Stroke::ALL.choose(dice).unwrap();
    let mut stroke = Rehearsal::new(&mut animator, stroke, Wing::Forehand, tuning());
    stroke.velocity = Vec3::X * dice.random_range(-5.0..5.0);
    for frame in 0..30 {
        animator.update(&stroke.cue(0.2 + frame as f32 / 30.0), 1.0 / 30.0);
        assert!(animator.racket().0.is_finite());
        assert!(
            figure
                .skin(animator.pose())
                .iter()
                .all(|joint| joint.is_finite())
        );
    }
    assert!(
        posed(&figure, animator.pose())
            .iter()
            .all(|at| at.is_finite())
    );
    Ok(())
}

#[test]
fn no_mutation_panics() {
    let count = std::env::var("SWEETSPOT_MUTATIONS").map_or(SHORT_RUN, |it| it.parse().unwrap());
    let (folder, originals, good) = (tempdir().unwrap(), originals(), Doll::new().glb().load());
    let (path, mut played) = (folder.path().join("mutant.glb"), 0);
    for (seed, (original, as_clips)) in (0..count).zip(originals.iter().cycle()) {
        // Shown if this one fails.
        println!("seed {seed}");
        let dice = &mut Pcg64::seed_from_u64(seed);
        std::fs::write(&path, mutated(original.clone(), dice)).unwrap();
        match play(&path, *as_clips, &good, dice) {
            Ok(()) => played += 1,
            Err(message) => assert!(message.contains("mutant.glb"), "{message}"),
        }
    }
    println!("{played} of {count} played");
    assert!(count < 50 || (count / 10..count * 9 / 10).contains(&played));
}
