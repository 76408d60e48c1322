//! Faces, hair and skirts, as their skin shows them.

use crate::common::{body, moves};
use crate::doll::Doll;
use glam::{Affine3A, Vec3, vec3};
use sweetspot_body::lab::Rehearsal;
use sweetspot_body::{Act, Animator, Cue, Figure, Reaction, Stance};
use sweetspot_sim::{Hand, Stroke, TICK, Wing};

/// For each tick, how far `joint` takes the skin at `place` from where `parent` would have it.
fn shifts(
    [joint, parent]: [&str; 2],
    place: Vec3,
    hand: Hand,
    seconds: f32,
    cue: impl Fn(f32) -> Cue,
) -> Vec<Vec3> {
    let figure = body("birch");
    let mut animator = Animator::new(&figure, moves(None), hand);
    let shift = |tick: u32| {
        animator.update(&cue(tick as f32 * TICK), TICK);
        let skin = figure.skin(animator.pose());
        let named = |name| -> Affine3A { skin[index_of(&figure, skin.len(), name).unwrap()] };
        (named(parent).inverse() * named(joint)).transform_point3(place) - place
    };
    (0..(seconds / TICK) as u32).map(shift).collect()
}

fn index_of(figure: &Figure, joints: usize, name: &str) -> Option<usize> {
    (0..joints).find(|joint| figure.joint_name(*joint) == name)
}

fn on_head(joint: &str, seconds: f32, cue: impl Fn(f32) -> Cue) -> Vec<Vec3> {
    shifts([joint, "Head"], Vec3::ZERO, Hand::Right, seconds, cue)
}

fn still(act: Act) -> Cue {
    Cue::new(Vec3::ZERO, Vec3::ZERO, Vec3::Z, act)
}

#[test]
fn eyes_blink_every_few_seconds() {
    let lids = on_head("UpperLids", 15.0, |_| still(Act::Ready));
    let is_shut = |lid: &Vec3| lid.y < -0.02;
    let blinks = (lids.windows(2)).filter(|pair| !is_shut(&pair[0]) && is_shut(&pair[1]));
    assert!((3..=8).contains(&blinks.count()));
    assert!(lids.iter().filter(|lid| is_shut(lid)).count() < lids.len() / 15);
}

#[test]
fn eyes_go_to_the_ball_before_the_head_does() {
    for (hand, side) in [(Hand::Right, 1.0), (Hand::Right, -1.0), (Hand::Left, 1.0)] {
        let ball = |time| vec3(if time < 0.5 { 0.0 } else { 3.0 * side }, 1.6, 5.0);
        let cue = |time| still(Act::Ready).watching(ball(time));
        let iris = shifts(["LeftIris", "Head"], Vec3::ZERO, hand, 1.5, cue);
        let [before, first, later] = [55, 66, 170].map(|tick| iris[tick].x * side);
        assert!(before.abs() < 0.001 && first > 0.004 && later < 0.6 * first);
    }
}

#[test]
fn a_face_shows_joy_dismay_and_effort() {
    let corner = |reaction| on_head("LeftDimple", 0.6, |_| still(Act::React(reaction)))[70].y;
    assert!(corner(Reaction::FistPump) > 0.002 && corner(Reaction::Frustration) < -0.008);
    let mut animator = Animator::new(&body("birch"), moves(None), Hand::Right);
    let tuning = crate::common::tuning();
    let drive = Rehearsal::new(&mut animator, Stroke::Drive, Wing::Forehand, tuning);
    let jaw = on_head("Jaw", drive.hit(), |time| drive.cue(time));
    assert!(jaw[20].y > -0.003 && jaw[jaw.len() - 1].y < -0.008);
}

#[test]
fn hair_and_a_skirt_trail_behind_a_start_swing_on_at_a_stop_and_settle() {
    let dash = |time: f32| {
        let speed = 3.0 * f32::from((0.5..1.5).contains(&time));
        let place = Vec3::X * 3.0 * (time - 0.5).clamp(0.0, 1.0);
        Cue::new(place, Vec3::X * speed, Vec3::Z, Act::Ready)
    };
    let hem = ["LeftHem", "LeftUpperLeg"];
    for (joints, height) in [(["HairTip", "Head"], 1.4), (hem, 0.7)] {
        let swings = shifts(joints, Vec3::Y * height, Hand::Right, 4.0, dash);
        let (start, stop) = (swings[70].x, swings[192].x);
        assert!(start < -0.02 && stop > 0.02, "{joints:?}: {start} {stop}");
        assert!(swings[470].x.abs() < 0.015, "{joints:?}");
    }
}

#[test]
fn a_model_with_none_of_their_joints_gets_none() {
    let figure = Doll::new().glb().load();
    let mut animator = Animator::new(&figure, moves(None), Hand::Right);
    animator.update(&still(Act::React(Reaction::Victory)), TICK);
    let skin = figure.skin(animator.pose());
    assert!(skin.iter().all(Affine3A::is_finite));
    let has = |name| index_of(&figure, skin.len(), name).is_some();
    assert!(has("Head") && !has("Jaw") && !has("HairTip"));
}

#[test]
fn someone_who_is_posed_by_a_stance_blinks_too() {
    let figure = body("birch");
    let is_shut = |tick: u32| {
        let pose = Stance::STANDING.pose(&figure);
        let skin = figure.skin(&pose.blinking_at(tick as f32 * TICK));
        let named = |name| skin[index_of(&figure, skin.len(), name).unwrap()];
        (named("Head").inverse() * named("UpperLids")).translation.y < -0.02
    };
    let blinks = (0..(21.0 / TICK) as u32).filter(|tick| !is_shut(*tick) && is_shut(tick + 1));
    assert_eq!(blinks.count(), 6);
}
