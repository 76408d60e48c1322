//! Bodies that are made from looks, with their backhands and rituals.

use crate::common::{moves, posed, tuning};
use glam::Vec3;
use sweetspot_body::lab::{Rehearsal, measure_player};
use sweetspot_body::{Act, Animator, Cue, Figure, body_file};
use sweetspot_sim::looks::{Hair, Headwear};
use sweetspot_sim::{Backhand, Files, Hand, Seat, Stroke, TICK, Wing};

fn pro(name: &str) -> (Seat, Figure) {
    let seat = Seat::person("").as_pro(name, tuning()).unwrap();
    let figure = Figure::of_looks(&seat.looks.unwrap(), seat.talent.height).unwrap();
    (seat, figure)
}

fn assert_plays_cleanly(name: &str, points: u32) {
    let (seat, figure) = pro(name);
    let report = measure_player(&figure, &seat, &moves(None), tuning(), points, 1).unwrap();
    let faults = [
        report.joint_violations,
        report.intrusions,
        report.pops,
        report.mangled_frames,
    ];
    assert!(
        report.contact_gap_cm < 5.0 && report.foot_slide_cm < 3.0 && faults == [0; 4],
        "{name}: {report:#?}"
    );
}

#[test]
fn a_tall_one_hander_plays_cleanly() {
    assert_plays_cleanly("brakk", 1);
}

/// His crouch for a half volley takes a hip to the end of its range.
#[test]
fn a_foot_that_the_hip_has_held_back_returns_without_a_pop() {
    assert_plays_cleanly("tavake", 0);
}

#[test]
#[ignore = "long run: scripts/balance"]
fn the_whole_roster_plays_cleanly() {
    for name in tuning().roster.players.names() {
        assert_plays_cleanly(name, 2);
    }
}

#[test]
fn made_and_ready_made_bodies_have_the_height_that_is_asked() {
    let mut looks = pro("okonde").0.looks.unwrap();
    (looks.features.hair, looks.features.headwear) = (Hair::Bald, Headwear::Bare);
    let file = body_file(&Files::checkout(), "birch");
    for height in [1.55, 2.11] {
        for figure in [
            Figure::of_looks(&looks, height),
            Figure::load_at(&file, height),
        ] {
            let vertices = &figure.unwrap().parts[0].vertices;
            let top = vertices
                .iter()
                .map(|vertex| vertex.position.y)
                .fold(0.0, f32::max);
            assert!((top - height).abs() < 0.015, "{top} for {height}");
        }
    }
}

#[test]
fn a_one_hander_lets_go_and_spreads_their_arms_where_a_two_hander_holds_on() {
    let figure = pro("drossel").1;
    for stroke in [Stroke::Drive, Stroke::Flat, Stroke::Lob] {
        let finish = |backhand| {
            let animator = Animator::new(&figure, moves(None), Hand::Right);
            let mut animator = animator.with_habits(backhand, "");
            let swing = Rehearsal::new(&mut animator, stroke, Wing::Backhand, tuning());
            for tick in 0..((swing.hit() + 0.28) / TICK) as u32 {
                animator.update(&swing.cue(tick as f32 * TICK), TICK);
            }
            (animator.free_hand(), animator.racket().0)
        };
        let (free, strings) = finish(Backhand::OneHanded);
        assert!(
            free.z < -0.3 && strings.z > 0.2 && strings.y > 1.7,
            "{stroke:?}: {free} {strings}"
        );
        let (free, strings) = finish(Backhand::TwoHanded);
        assert!(free.distance(strings) < 0.5, "{stroke:?}");
    }
}

#[test]
fn each_ritual_is_its_own_and_a_toss_has_the_ball_back_in_a_tenth_of_a_second() {
    let (figure, moves) = (pro("okonde").1, moves(None));
    let cue = |act| Cue::new(Vec3::ZERO, Vec3::ZERO, Vec3::Z, act);
    let (stroke, wing) = (Stroke::Toss, Wing::Forehand);
    let mut seen: Vec<Vec<Vec3>> = Vec::new();
    for ritual in moves.rituals().chain([""]) {
        let animator = Animator::new(&figure, moves.clone(), Hand::Right);
        let mut animator = animator.with_habits(Backhand::TwoHanded, ritual);
        (0..40).for_each(|_| animator.update(&cue(Act::AwaitServe), TICK));
        assert_eq!(animator.free_hand().y < 0.2, ritual == "bounce", "{ritual}");
        let body = posed(&figure, animator.pose());
        let is_alike =
            |other: &Vec<Vec3>| body.iter().zip(other).all(|(a, b)| a.distance(*b) < 0.1);
        assert!(!seen.iter().any(is_alike), "{ritual}");
        seen.push(body);
        let toss = cue(Act::Backswing {
            stroke,
            wing,
            height: None,
        });
        (0..12).for_each(|_| animator.update(&toss, TICK));
        assert!(animator.free_hand().y > 0.55, "{ritual}");
    }
}
