//! How athletes move, measured on the posed skeleton.

use crate::common::{body, moves, tuning};
use crate::doll::Doll;
use glam::{Quat, Vec3, vec3};
use sweetspot_body::lab::{Rehearsal, measure};
use sweetspot_body::{Act, Animator, Cue, Figure};
use sweetspot_sim::{Hand, Stroke, TICK, Wing};

#[derive(Clone, Copy)]
struct Frame {
    /// From the contact.
    time: f32,
    strings: Vec3,
    racket: Quat,
    free_hand: Vec3,
}

fn film(
    stroke: Stroke,
    wing: Wing,
    hand: Hand,
    frames_to_contact: u32,
    change: impl Fn(&mut Rehearsal),
) -> Vec<Frame> {
    let mut animator = Animator::new(&body("ash"), moves(None), hand);
    let mut rehearsal = Rehearsal::new(&mut animator, stroke, wing, tuning());
    change(&mut rehearsal);
    let dt = rehearsal.hit() / frames_to_contact as f32;
    let frame = |index: u32| {
        animator.update(&rehearsal.cue(index as f32 * dt), dt);
        let (strings, racket) = animator.racket();
        Frame {
            time: index as f32 * dt - rehearsal.hit(),
            strings,
            racket,
            free_hand: animator.free_hand(),
        }
    };
    (0..=(rehearsal.end() / dt) as u32).map(frame).collect()
}

fn plain(stroke: Stroke, wing: Wing) -> Vec<Frame> {
    film(stroke, wing, Hand::Right, 120, |_| ())
}

fn at(frames: &[Frame], time: f32) -> Frame {
    *frames
        .iter()
        .min_by(|a, b| (a.time - time).abs().total_cmp(&(b.time - time).abs()))
        .unwrap()
}

fn travel(frames: &[Frame], from: f32, to: f32) -> f32 {
    let during = frames
        .windows(2)
        .filter(|pair| (from..to).contains(&pair[0].time));
    during
        .map(|pair| pair[0].strings.distance(pair[1].strings))
        .sum()
}

fn lowest_point(figure: &Figure, animator: &Animator) -> f32 {
    let skin = figure.skin(animator.pose());
    let heights = figure.parts[2].vertices.iter().map(|vertex| {
        skin[usize::from(vertex.joints[0])]
            .transform_point3(vertex.position)
            .y
    });
    heights.fold(f32::MAX, f32::min)
}

fn assert_plays_cleanly(name: &str, points: u32) {
    // Each point adds at least its serve.
    const DRILLED_CONTACTS: u32 = 184;
    let report = measure(&body(name), &moves(None), tuning(), points, 1).unwrap();
    assert!(
        report.contacts >= DRILLED_CONTACTS + points && report.bones_mapped == 21,
        "{name}: {report:#?}"
    );
    assert!(
        report.contact_gap_cm < 5.0 && report.foot_slide_cm < 3.0,
        "{name}: {report:#?}"
    );
    assert!(
        (1.2..3.5).contains(&report.skin_stretch),
        "{name}: {report:#?}"
    );
    assert_eq!(
        (
            report.joint_violations,
            report.intrusions,
            report.pops,
            report.mangled_frames
        ),
        (0, 0, 0, 0),
        "{name}: {report:#?}"
    );
}

#[test]
fn the_shortest_plays_cleanly() {
    assert_plays_cleanly("laurel", 1);
}

#[test]
#[ignore = "long run: scripts/balance"]
fn the_tallest_and_the_shortest_play_cleanly() {
    for name in ["kapok", "laurel"] {
        assert_plays_cleanly(name, 6);
    }
}

#[test]
fn short_legs_on_long_feet_seldom_pop() {
    let mut doll = Doll::new();
    let shortened = |at: Vec3| match at.y {
        ..0.05 => vec3(at.x, at.y, at.z * 0.11 / 0.13),
        ..0.1 => at.with_y(0.14),
        ..0.6 => at.with_y(0.28),
        _ => at - Vec3::Y * 0.44,
    };
    for bone in &mut doll.bones {
        [bone.head, bone.tail] = [bone.head, bone.tail].map(shortened);
    }
    let report = measure(&doll.glb().load(), &moves(None), tuning(), 0, 1).unwrap();
    assert!(
        report.pops < 50 && report.foot_slide_cm < 3.0,
        "{report:#?}"
    );
    assert_eq!(
        (report.joint_violations, report.mangled_frames),
        (0, 0),
        "{report:#?}"
    );
}

#[test]
fn a_thumb_that_flies_off_is_reported_though_every_bone_moves_well() {
    let doll = Doll::new().with_fingers();
    let (thumb, other) = (doll.index("RightThumbDistal"), doll.index("LeftHand"));
    let joint = |vertex| {
        if vertex / 6 == thumb {
            other
        } else {
            vertex / 6
        }
    };
    let joints: Vec<_> = (0..doll.bones.len() * 6)
        .map(|at| [joint(at) as u16, 0, 0, 0])
        .collect();
    let mut glb = doll.glb();
    glb.primitive()["attributes"]["JOINTS_0"] = glb.shorts(&joints).into();
    let report = measure(&glb.load(), &moves(None), tuning(), 0, 1).unwrap();
    assert_eq!(
        (report.joint_violations, report.pops),
        (0, 0),
        "{report:#?}"
    );
    assert!(
        report.skin_stretch > 10.0 && report.mangled_frames > 1000,
        "{report:#?}"
    );
    assert!(
        report.worst["skin stretch"]
            .during
            .starts_with("LeftHand to Right"),
        "{report:#?}"
    );
}

#[test]
fn the_ball_is_met_at_any_frame_rate() {
    let ball = vec3(-1.1, 0.6, 0.4);
    for frames in [9, 18, 54, 500] {
        let running = |rehearsal: &mut Rehearsal| {
            (rehearsal.contact, rehearsal.velocity) = (ball, Vec3::NEG_X * 3.0)
        };
        let gap = at(
            &film(Stroke::Drive, Wing::Forehand, Hand::Right, frames, running),
            0.0,
        )
        .strings
        .distance(ball);
        assert!(gap < 0.02, "{gap} m with {frames} frames");
    }
}

#[test]
fn a_left_hander_is_a_mirror_image() {
    for (stroke, wing) in [
        (Stroke::Drive, Wing::Backhand),
        (Stroke::ServeKick, Wing::Forehand),
    ] {
        let [right, left] =
            [Hand::Right, Hand::Left].map(|hand| film(stroke, wing, hand, 120, |_| ()));
        for (right, left) in right.iter().zip(left) {
            assert!(right.strings.distance(left.strings * vec3(-1.0, 1.0, 1.0)) < 0.01);
        }
    }
}

#[test]
fn every_stroke_swings_toward_the_net_with_its_face_to_it() {
    for stroke in Stroke::ALL
        .into_iter()
        .filter(|stroke| stroke.hits_the_ball())
    {
        for wing in [Wing::Forehand, Wing::Backhand] {
            let frames = plain(stroke, wing);
            assert!(
                at(&frames, 0.02).strings.z > at(&frames, -0.02).strings.z + 0.05,
                "{stroke:?} {wing:?}"
            );
            let face = at(&frames, 0.0).racket * Vec3::Z;
            assert!(face.z.abs() > 0.6, "{stroke:?} {wing:?} {face}");
        }
    }
}

#[test]
fn drives_rise_slices_cut_down_and_volleys_are_short() {
    for wing in [Wing::Forehand, Wing::Backhand] {
        let [drive, slice, volley] =
            [Stroke::Drive, Stroke::Slice, Stroke::Volley].map(|stroke| plain(stroke, wing));
        let rise = |frames: &[Frame]| at(frames, 0.04).strings.y - at(frames, -0.04).strings.y;
        let openness = |frames: &[Frame]| (at(frames, 0.0).racket * Vec3::Z).y * wing.sign();
        assert!(
            rise(&drive) > 0.1 && rise(&slice) < -0.05,
            "{wing:?} {} {}",
            rise(&drive),
            rise(&slice)
        );
        assert!(
            openness(&drive) < 0.05 && openness(&slice) > 0.25,
            "{wing:?}"
        );
        assert!(
            travel(&volley, -0.2, 0.25) < 0.45 * travel(&drive, -0.2, 0.25),
            "{wing:?}"
        );
    }
}

#[test]
fn the_free_hand_joins_a_backhand_drive_leaves_a_slice_and_points_at_a_smash() {
    let from_grip = |frame: &Frame| {
        frame
            .free_hand
            .distance(frame.strings - frame.racket * Vec3::Y * 0.355)
    };
    let two_handed = plain(Stroke::Drive, Wing::Backhand);
    let loosest = two_handed
        .iter()
        .filter(|frame| frame.time > -0.3)
        .map(from_grip)
        .fold(0.0, f32::max);
    assert!(loosest < 0.06, "{loosest}");
    assert!(from_grip(&at(&plain(Stroke::Slice, Wing::Backhand), 0.1)) > 0.7);
    assert!(at(&plain(Stroke::Smash, Wing::Forehand), -0.25).free_hand.y > 1.8);
}

#[test]
fn a_tap_takes_a_shorter_backswing() {
    let deepest = |frames: Vec<Frame>| {
        frames
            .iter()
            .filter(|frame| frame.time < 0.0)
            .map(|frame| frame.strings.z)
            .fold(0.0, f32::min)
    };
    let tap = |rehearsal: &mut Rehearsal| (rehearsal.backswing, rehearsal.forward) = (0.0, 0.08);
    let (full, tapped) = (
        deepest(plain(Stroke::Drive, Wing::Forehand)),
        deepest(film(Stroke::Drive, Wing::Forehand, Hand::Right, 40, tap)),
    );
    assert!(tapped > full + 0.3, "{tapped} against {full}");
}

#[test]
fn the_opponents_hit_starts_a_split_step() {
    let figure = body("birch");
    let mut animator = Animator::new(&figure, moves(None), Hand::Right);
    let mut highest_after = |shots_faced| {
        let mut cue = Cue::new(Vec3::ZERO, Vec3::ZERO, Vec3::Z, Act::Ready);
        cue.shots_faced = shots_faced;
        let heights = (0..120).map(|_| {
            animator.update(&cue, TICK);
            lowest_point(&figure, &animator)
        });
        heights.fold(f32::MIN, f32::max)
    };
    assert!(highest_after(3).abs() < 0.012);
    assert!(highest_after(4) > 0.025);
    assert!(highest_after(0).abs() < 0.012, "a new point is no hit");
}

#[test]
fn a_pause_or_a_cue_that_is_no_number_holds_the_pose() {
    let mut animator = Animator::new(&body("ash"), moves(None), Hand::Right);
    let cue = Cue::new(Vec3::ZERO, Vec3::X, Vec3::Z, Act::Ready);
    animator.update(&cue, TICK);
    let before = animator.pose().clone();
    animator.update(&cue, 0.0);
    animator.update(&cue, f32::NAN);
    animator.update(&Cue::new(Vec3::NAN, Vec3::X, Vec3::Z, Act::Ready), TICK);
    assert_eq!(*animator.pose(), before);
}

#[test]
fn a_nudge_is_eased_in_and_a_move_across_the_court_is_not() {
    let mut animator = Animator::new(&body("ash"), moves(None), Hand::Right);
    let mut strings_after = |x: f32, ticks: u32| {
        let cue = Cue::new(Vec3::X * x, Vec3::ZERO, Vec3::Z, Act::Rest);
        (0..ticks).for_each(|_| animator.update(&cue, TICK));
        animator.racket().0.x
    };
    let start = strings_after(0.0, 60);
    assert!(strings_after(0.3, 1) - start < 0.04);
    assert!(strings_after(0.3, 90) - start > 0.24);
    assert!(strings_after(8.0, 1) - start > 7.9);
}
