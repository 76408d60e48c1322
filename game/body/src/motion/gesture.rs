//! What an athlete does in a ceremony: a path that plays to its end, and then loops from its hold.

use glam::{Quat, Vec3, vec3};

use super::cue::{Act, Cue};
use super::posture::*;
use super::repertoire::Repertoire;
use crate::profile::{Bone, Side};

/// Where the hips of someone on a bench are, from their feet, whatever their size.
const SEAT: Vec3 = vec3(0.0, 0.57, -0.42);
/// From a wrist to the middle of two clasped hands.
const CLASP: f32 = 0.07;
/// Sitting down and getting up take this many times as long as other changes.
pub const SITTING_DOWN: f32 = 2.2;

/// The posture `seconds` into the cue's gesture, if it has one, for someone who would be in `rest`.
pub fn posture(
    repertoire: &mut Repertoire,
    cue: &Cue,
    into_body: Quat,
    seconds: f32,
    rest: Posture,
) -> Option<Posture> {
    let (path, rig) = (repertoire.path(cue.act.gesture()?), &repertoire.rig);
    let beyond = seconds - path.hold;
    let mut posture = path.at(path.hold + beyond.min(beyond % (path.end() - path.hold).max(0.01)));
    match cue.act {
        Act::Sit => posture.set(
            SHIFT,
            &(SEAT - Vec3::Y * rig.offsets[Bone::Hips].y).to_array(),
        ),
        // These are done on the move, so the gait keeps all but the free arm.
        Act::Wave | Act::Handshake { .. } => {
            let own = std::mem::replace(&mut posture, rest);
            posture.set(FREE_ARM, &own.0[FREE_ARM..BEVEL]);
            (posture[CURL], posture[NOD]) = (own[CURL], own[NOD]);
            posture[LEAN] += own[LEAN];
        }
        _ => {}
    }
    if let Act::Handshake { at } = cue.act {
        let shoulder = Placed::new(rig, &posture).joints[Bone::UpperArm(Side::Left)];
        let way = into_body * (at - cue.position) - shoulder;
        let wrist = way - way.normalize_or_zero() * CLASP;
        posture.reach(rig, Side::Left, wrist, vec3(0.5, -0.85, -0.1));
    }
    Some(posture)
}
