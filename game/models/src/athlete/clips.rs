//! Looping gait and spectator clips, in place, on a T-posed skeleton with no mesh.

use super::build::{BUILT_IN, Build};
use super::loft::curve;
use super::skeleton::{ANKLE, HIP, KNEE, Skeleton, TOES, UPPER_ARM, WRIST};
use crate::glb::{Glb, Track};
use crate::noise::smoothstep;
use glam::{EulerRot, Mat3, Quat, Vec2, Vec3, vec2, vec3};
use std::f32::consts::{PI, TAU};

const FRAMES: usize = 24;
/// The top of the seat that the sitting clips expect, in metres.
const SEAT: f32 = 0.45;

/// One moment of a clip. Pairs are left, then right, with x measured outward on each side.
struct Frame {
    hips: Vec3,
    /// Turn, forward lean and side bend, in radians.
    pelvis: Vec3,
    chest: Vec3,
    head: Vec3,
    /// From each shoulder, in the chest's axes.
    wrists: [Vec3; 2],
    /// The ball of each foot, and how far its heel is raised in radians.
    feet: [(Vec3, f32); 2],
}

struct Gait {
    velocity: Vec2,
    seconds: f32,
    /// The share of a cycle that each foot spends on the ground.
    duty: f32,
    lift: f32,
    /// How far the hips sit below standing, and how far they dip more over a planted foot.
    sink: f32,
    dip: f32,
    lean: f32,
    half_width: f32,
    /// The middle of the wrists' swing, and its reach forward and up.
    wrist: Vec3,
    pump: Vec2,
}

#[rustfmt::skip]
const GAITS: [(&str, Gait); 6] = [
    ("walk", Gait { velocity: vec2(0.0, 1.4), seconds: 1.0, duty: 0.58, lift: 0.07, sink: 0.022,
        dip: -0.016, lean: 0.05, half_width: 0.085, wrist: vec3(0.07, -0.515, 0.05), pump: vec2(0.16, 0.025) }),
    ("jog", Gait { velocity: vec2(0.0, 3.2), seconds: 0.66, duty: 0.33, lift: 0.22, sink: 0.06,
        dip: 0.028, lean: 0.17, half_width: 0.075, wrist: vec3(0.06, -0.31, 0.15), pump: vec2(0.15, 0.07) }),
    ("sprint", Gait { velocity: vec2(0.0, 5.8), seconds: 0.5, duty: 0.24, lift: 0.36, sink: 0.08,
        dip: 0.026, lean: 0.32, half_width: 0.07, wrist: vec3(0.08, -0.27, 0.12), pump: vec2(0.25, 0.12) }),
    ("side_left", side_step(2.2)),
    ("side_right", side_step(-2.2)),
    ("back", Gait { velocity: vec2(0.0, -2.4), seconds: 0.5, duty: 0.42, lift: 0.1, sink: 0.09,
        dip: 0.016, lean: 0.16, half_width: 0.14, wrist: vec3(0.09, -0.33, 0.2), pump: vec2(0.08, 0.03) }),
];

#[rustfmt::skip]
const fn side_step(speed: f32) -> Gait {
    Gait { velocity: vec2(speed, 0.0), seconds: 0.4, duty: 0.45, lift: 0.07, sink: 0.13, dip: 0.016,
        lean: 0.24, half_width: 0.29, wrist: vec3(0.1, -0.32, 0.24), pump: vec2(0.02, 0.01) }
}

pub fn library() -> Vec<u8> {
    let skeleton = Skeleton::new(&Build::from(BUILT_IN[0].1), 0.0);
    let mut glb = Glb::default();
    let nodes = skeleton.add_to(&mut glb, 1.0);
    let mut add = |name: &str, seconds: f32, frame: &dyn Fn(f32) -> Frame| {
        let phases = || (0..=FRAMES).map(|index| index as f32 / FRAMES as f32);
        let frames: Vec<Frame> = phases().map(|phase| frame(phase.fract())).collect();
        let poses: Vec<_> = frames.iter().map(|frame| turns(&skeleton, frame)).collect();
        let mut tracks = vec![Track::Translation(
            nodes[0],
            frames.iter().map(|frame| frame.hips).collect(),
        )];
        for (joint, node) in nodes.iter().enumerate() {
            if let Some(keys) = poses.iter().map(|pose| pose[joint]).collect() {
                tracks.push(Track::Rotation(*node, keys));
            }
        }
        let times: Vec<f32> = phases().map(|phase| phase * seconds).collect();
        glb.clip(name, &times, &tracks);
    };
    add("idle", 4.0, &standing);
    for (name, gait) in &GAITS {
        add(name, gait.seconds, &|phase| stride(gait, phase));
    }
    add("sit", 5.0, &sitting);
    add("cheer", 1.0, &|phase| cheering(standing(phase), phase));
    add("groan", 2.0, &|phase| groaning(standing(phase), phase));
    add("sit_cheer", 1.0, &|phase| cheering(sitting(phase), phase));
    add("sit_groan", 2.0, &|phase| groaning(sitting(phase), phase));
    glb.finish()
}

fn stride(gait: &Gait, phase: f32) -> Frame {
    let travel = vec3(gait.velocity.x, 0.0, gait.velocity.y) * gait.seconds;
    let ahead = gait.velocity.normalize().y;
    let foot = |side: f32, phase: f32| {
        let since = (phase + gait.duty / 2.0).fract();
        let swing = ((since - gait.duty) / (1.0 - gait.duty)).max(0.0);
        let at = travel
            * (gait.duty * 0.42 - since + smoothstep(0.0, 1.0, swing))
            * vec3(side, 1.0, 1.0);
        let lift = gait.lift * curve(&[0.0, 0.72, 1.0, 0.85, 0.55, 0.28, 0.0], swing);
        let push = (0.45 + gait.lift * 1.6) * (0.6 + 0.4 * ahead);
        let heel = match swing > 0.0 {
            true => push * curve(&[0.8, 1.25, 1.1, 0.6, 0.15, -0.1, 0.0], swing),
            false => push * 0.8 * smoothstep(0.45, 1.0, since / gait.duty),
        };
        (at + vec3(gait.half_width, TOES.y + lift, 0.11), heel)
    };
    // The left foot passes under the body at phase 0 and is furthest back at a quarter.
    let (swing, over_left) = (phase * TAU).sin_cos();
    let swing = swing * ahead;
    let wrist = |forward: f32| {
        let rise = gait.pump.y * (forward + 0.5 * forward * forward);
        gait.wrist + vec3(-0.2 * gait.pump.x * forward, rise, gait.pump.x * forward)
    };
    let height = 0.97 - gait.sink - gait.dip * (phase * TAU * 2.0).cos();
    Frame {
        hips: vec3(0.012 * over_left, height, 0.0),
        pelvis: vec3(0.12 * swing, gait.lean * 0.6, 0.03 * over_left),
        chest: vec3(-0.8 * gait.pump.x * swing, gait.lean, -0.02 * over_left),
        head: vec3(0.0, gait.lean * 0.2, 0.0),
        wrists: [wrist(swing), wrist(-swing)],
        feet: [foot(1.0, phase), foot(-1.0, phase + 0.5)],
    }
}

fn standing(phase: f32) -> Frame {
    let (sway, breath) = ((phase * TAU).sin(), (phase * TAU * 2.0).sin());
    Frame {
        hips: vec3(0.014 * sway, 0.958, 0.01),
        pelvis: vec3(0.0, 0.02, 0.02 * sway),
        chest: vec3(0.03 * sway, 0.02 + 0.012 * breath, -0.015 * sway),
        head: vec3(0.1 * sway, 0.0, 0.0),
        wrists: [vec3(0.075, -0.525 + 0.003 * breath, 0.07); 2],
        feet: [(vec3(0.13, TOES.y, 0.12), 0.0); 2],
    }
}

fn sitting(phase: f32) -> Frame {
    let follow = (phase * TAU).sin();
    Frame {
        hips: vec3(0.0, SEAT + 0.125, 0.0),
        pelvis: vec3(0.0, -0.1, 0.0),
        chest: vec3(0.05 * follow, 0.1, 0.0),
        head: vec3(0.45 * follow, 0.03, 0.0),
        wrists: [vec3(-0.05, -0.36, 0.29); 2],
        feet: [(vec3(0.15, TOES.y, 0.55), 0.0); 2],
    }
}

fn cheering(mut frame: Frame, phase: f32) -> Frame {
    let pump = (phase * TAU * 2.0).sin();
    frame.hips.y -= 0.012 * (1.0 - pump);
    frame.chest = vec3(0.0, -0.08, 0.05 * (phase * TAU).sin());
    frame.head = vec3(0.0, -0.2, 0.0);
    frame.wrists = [vec3(0.16, 0.41 + 0.08 * pump, 0.14); 2];
    frame
}

fn groaning(mut frame: Frame, phase: f32) -> Frame {
    let shake = (phase * TAU * 2.0).sin();
    frame.chest = vec3(0.05 * shake, 0.22 + 0.04 * (phase * PI).sin(), 0.0);
    frame.head = vec3(0.16 * shake, 0.45, 0.0);
    frame.wrists = [vec3(-0.045, 0.17, 0.17); 2];
    frame
}

/// Each joint's rotation in its parent, or nothing for a joint that the clips leave alone.
fn turns(skeleton: &Skeleton, frame: &Frame) -> Vec<Option<Quat>> {
    let euler = |angles: Vec3| Quat::from_euler(EulerRot::YXZ, angles.x, angles.y, angles.z);
    let (pelvis, chest, head) = (euler(frame.pelvis), euler(frame.chest), euler(frame.head));
    let mut world = vec![None; skeleton.positions().count()];
    let mut set = |name: &str, turn: Quat| world[usize::from(skeleton.joint(name))] = Some(turn);
    set("Hips", pelvis);
    set("Spine", pelvis.slerp(chest, 0.5));
    set("Chest", chest);
    set("Neck", chest.slerp(head, 0.5));
    set("Head", head);
    for (index, (side, sign)) in [("Left", 1.0), ("Right", -1.0)].into_iter().enumerate() {
        let outward = vec3(sign, 1.0, 1.0);
        let mut set = |name: &str, turn: Quat| set(&format!("{side}{name}"), turn);
        let wrist = frame.wrists[index] * outward;
        let elbow = vec3(0.35, -0.3, -0.7)
            .lerp(vec3(0.8, -0.4, 0.4), smoothstep(-0.2, 0.1, wrist.y))
            * outward;
        let arm = limb(
            wrist,
            elbow,
            [UPPER_ARM, WRIST - UPPER_ARM],
            Vec3::X * sign,
            -Vec3::Z,
        );
        set("Shoulder", chest);
        set("UpperArm", chest * arm[0]);
        set("Deltoid", chest * arm[0]);
        set("LowerArm", chest * arm[1]);
        let (ball, heel) = frame.feet[index];
        let foot = Quat::from_rotation_y(0.1 * sign) * Quat::from_rotation_x(heel);
        let hip = frame.hips + pelvis * (HIP * outward - skeleton.at("Hips"));
        let ankle = ball * outward + foot * (ANKLE - TOES);
        let knee = vec3(0.1 * sign, 0.3, 1.0);
        let leg = limb(
            ankle - hip,
            knee,
            [HIP.y - KNEE.y, KNEE.y - ANKLE.y],
            -Vec3::Y,
            Vec3::Z,
        );
        set("UpperLeg", leg[0]);
        set("LowerLeg", leg[1]);
        set("Foot", foot);
    }
    let local = |(joint, turn): (usize, &Option<Quat>)| {
        let parent = skeleton.parent(joint).and_then(|parent| world[parent]);
        turn.map(|turn| parent.unwrap_or_default().inverse() * turn)
    };
    world.iter().enumerate().map(local).collect()
}

/// Turns two bones that rest along `rest`, their joint pointing to `rest_pole`, to end at `target`.
fn limb(
    target: Vec3,
    pole: Vec3,
    [upper, lower]: [f32; 2],
    rest: Vec3,
    rest_pole: Vec3,
) -> [Quat; 2] {
    let (along, reach) = (
        target.normalize(),
        target.length().min((upper + lower) * 0.998),
    );
    let out = pole.reject_from(along).normalize();
    let cos = (upper * upper + reach * reach - lower * lower) / (2.0 * upper * reach);
    let joint = (along * cos + out * (1.0 - cos * cos).sqrt()) * upper;
    let axes =
        |bone: Vec3, hinge: Vec3| Quat::from_mat3(&Mat3::from_cols(bone, hinge, bone.cross(hinge)));
    let from = axes(rest, rest.cross(rest_pole)).inverse();
    [joint, along * reach - joint].map(|bone| axes(bone.normalize(), along.cross(out)) * from)
}
