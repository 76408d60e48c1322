//! Loads the shipped data, and looks at figures as a renderer would.

use std::path::Path;
use std::sync::{Arc, LazyLock};

use glam::Vec3;
use sweetspot_body::lab::Rehearsal;
use sweetspot_body::{Animator, Figure, Moves, Pose, body_file};
use sweetspot_sim::{Files, Hand, Stroke, Tuning, Wing};

pub fn tuning() -> &'static Tuning {
    static TUNING: LazyLock<Tuning> = LazyLock::new(|| Tuning::shipped().unwrap());
    &TUNING
}

pub fn moves(outside: Option<&Path>) -> Arc<Moves> {
    let load = |outside| Arc::new(Moves::load(&Files::checkout(), outside).unwrap());
    static OWN: std::sync::OnceLock<Arc<Moves>> = std::sync::OnceLock::new();
    match outside {
        Some(_) => load(outside),
        None => OWN.get_or_init(|| load(None)).clone(),
    }
}

pub fn body(name: &str) -> Figure {
    Figure::load(&body_file(&Files::checkout(), name)).unwrap()
}

pub fn refusal(path: &Path) -> String {
    Figure::load(path).map(drop).unwrap_err().to_string()
}

#[track_caller]
pub fn assert_says(message: &str, expected: &[&str]) {
    for words in expected {
        assert!(message.contains(words), "no {words:?} in: {message}");
    }
}

/// Every vertex of the finest level.
pub fn posed(figure: &Figure, pose: &Pose) -> Vec<Vec3> {
    let skin = figure.skin(pose);
    let parts = figure.parts.iter().filter(|part| part.detail == 0);
    let posed = parts.flat_map(|part| &part.vertices).map(|vertex| {
        let at = |joint: u8| skin[usize::from(joint)].transform_point3(vertex.position);
        let shares = vertex.joints.into_iter().zip(vertex.weights);
        shares.map(|(joint, share)| at(joint) * share).sum()
    });
    posed.collect()
}

/// Those vertices as a forehand drive meets the ball.
pub fn driving(figure: &Figure) -> Vec<Vec3> {
    let mut animator = Animator::new(figure, moves(None), Hand::Right);
    let drive = Rehearsal::new(&mut animator, Stroke::Drive, Wing::Forehand, tuning());
    for step in 0..=12 {
        animator.update(
            &drive.cue(drive.hit() * step as f32 / 12.0),
            drive.hit() / 12.0,
        );
    }
    posed(figure, animator.pose())
}

pub fn furthest_apart(first: &[Vec3], second: &[Vec3]) -> f32 {
    assert_eq!(first.len(), second.len());
    let gaps = first.iter().zip(second).map(|(a, b)| a.distance(*b));
    gaps.max_by(f32::total_cmp).unwrap()
}

/// How far apart two figures' vertices get in a drive, in metres.
pub fn difference(first: &Figure, second: &Figure) -> f32 {
    furthest_apart(&driving(first), &driving(second))
}
