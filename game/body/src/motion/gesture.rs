//! What an athlete does in a ceremony: a path that plays to its end, and then loops from its hold.

use glam::{Quat, Vec3, vec3};
use std::f32::consts::TAU;

use super::cue::{Act, Cue};
use super::posture::*;
use super::repertoire::Repertoire;
use crate::math::ease;
use crate::profile::{Bone, Side};
use crate::rig::Rig;

/// The top of a bench, and where on it one sits, from their feet.
const SEAT: Vec3 = vec3(0.0, 0.47, -0.36);
/// From a seat to the hips of someone with the tables' legs.
const SEAT_TO_HIPS: f32 = 0.125;
/// From the middle of a fist to where it meets another.
const KNUCKLES: f32 = 0.04;
/// A handshake goes this many metres up and down, so many times a second.
const SHAKE: [f32; 2] = [0.03, 2.2];
/// Sitting down and getting up take this many times as long as other changes.
pub const SITTING_DOWN: f32 = 2.2;

/// The posture `seconds` into the cue's gesture, if it has one, for someone who would be in `rest`.
pub fn posture(
    repertoire: &mut Repertoire,
    cue: &Cue,
    seconds: f32,
    rest: Posture,
) -> Option<Posture> {
    let (path, rig) = (repertoire.path(cue.act.gesture()?), &repertoire.rig);
    let beyond = seconds - path.hold;
    let mut posture = path.at(path.hold + beyond.min(beyond % (path.end() - path.hold).max(0.01)));
    match cue.act {
        Act::Sit => {
            let above = SEAT_TO_HIPS * rig.leg_scale() - rig.offsets[Bone::Hips].y;
            posture.set(SHIFT, &(SEAT + Vec3::Y * above).to_array());
        }
        // These are done on the move, so the gait keeps all but the arms that they need.
        Act::Wave | Act::Handshake { .. } | Act::TouchHands { .. } => {
            let own = std::mem::replace(&mut posture, rest);
            let first = if cue.act == Act::Wave {
                FREE_ARM
            } else {
                RACKET_ARM
            };
            posture.set(first, &own.0[first..BEVEL]);
            (posture[CURL], posture[NOD]) = (own[CURL], own[NOD]);
            posture[LEAN] += own[LEAN];
        }
        _ => {}
    }
    Some(posture)
}

/// Takes the free hand to another's, if the cue has it meet one.
pub fn offer_hand(rig: &Rig, cue: &Cue, into_body: Quat, seconds: f32, posture: &mut Posture) {
    let (at, short) = match cue.act {
        Act::Handshake { at } => {
            let shaking = ease(0.8, 1.1, seconds) * ease(2.8, 2.3, seconds);
            let shake = SHAKE[0] * shaking * (TAU * SHAKE[1] * seconds).sin();
            (at + Vec3::Y * shake, 0.0)
        }
        Act::TouchHands { at } => (at, KNUCKLES),
        _ => return,
    };
    let mut goal = into_body * (at - cue.position);
    // Nobody reaches behind their back for it.
    goal = vec3(goal.x.clamp(-0.2, 0.5), goal.y, goal.z.max(0.3) - short);
    let shoulder = |posture: &Posture| Placed::new(rig, posture).joints[Bone::UpperArm(Side::Left)];
    let arm = 0.95 * rig.arm(Side::Left).iter().sum::<f32>() + rig.palm.x;
    let beyond = ease(-0.08, 0.2, goal.distance(shoulder(posture)) - arm);
    posture[LEAN] += 0.22 * beyond;
    posture[TURN] -= 0.3 * beyond;
    posture[TWIST] -= 0.3 * beyond;
    let way = (goal - shoulder(posture)).clamp_length_max(arm);
    let mut to_palm = way.normalize_or_zero() * rig.palm.x;
    for _ in 0..3 {
        posture.reach(rig, Side::Left, way - to_palm, vec3(0.5, -0.85, -0.1));
        to_palm = posture.pose(rig).turns[Bone::Hand(Side::Left)] * rig.palm;
    }
}
