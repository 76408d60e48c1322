//! Moves the joints of a face, of hair and of a skirt, on a model that has them.

use super::bones::Skeleton;
use super::file::Document;
use crate::math::ease;
use crate::profile::{Bone, Side};
use crate::rig::{Face, Hem, Pose};
use glam::{Affine3A, Quat, Vec3, vec3};
use sweetspot_models::athlete::Trimming::{self, *};
use sweetspot_models::athlete::{EYE_ASIDE, LID_TRAVEL};

/// Half the width and half the depth of a skirt's hem, in metres.
const HEM_RADII: Vec3 = vec3(0.22, 1.0, 0.17);
/// The share of a hem's swing that its leading edge makes. Any more would take it into a leg.
const LEADING_EDGE: f32 = 0.15;
/// The share of its depth that a skirt loses when it is sat on.
const TUCK: f32 = 0.45;

/// Each one that a file has, with its node. An exporter may have put a prefix on its name.
pub fn find(document: &Document) -> Vec<(Trimming, usize)> {
    let node = |one: Trimming| {
        let name = one.name();
        Some((
            one,
            (document.nodes.iter()).position(|node| node.name.ends_with(&name))?,
        ))
    };
    Trimming::ALL.into_iter().filter_map(node).collect()
}

/// The bone that one hangs from.
pub fn parent(trimming: Trimming) -> Bone {
    match trimming {
        LeftHem => Bone::UpperLeg(Side::Left),
        RightHem => Bone::UpperLeg(Side::Right),
        _ => Bone::Head,
    }
}

fn place(skeleton: &Skeleton, wanted: Trimming) -> Option<Vec3> {
    let (_, node) = skeleton.trimmings.iter().find(|one| one.0 == wanted)?;
    Some(skeleton.node_at(*node))
}

/// The root, the middle and the tip of hair that swings, from the head's joint.
pub fn hair(skeleton: &Skeleton) -> Option<[Vec3; 3]> {
    let from_head = |one| Some(place(skeleton, one)? - skeleton.joints[Bone::Head]);
    Some([
        from_head(HairRoot)?,
        from_head(HairMiddle)?,
        from_head(HairTip)?,
    ])
}

/// The size of a face, against that at which faces are drawn.
pub fn face_scale(skeleton: &Skeleton) -> f32 {
    let eyes = place(skeleton, LeftIris).zip(place(skeleton, RightIris));
    eyes.map_or(1.0, |(left, right)| {
        left.distance(right) / (2.0 * EYE_ASIDE)
    })
}

/// What a pose does to a trimming's skin, before its parent moves that.
pub fn moved(trimming: Trimming, pose: &Pose, face_scale: f32) -> Affine3A {
    Affine3A::from_translation(match trimming {
        LeftHem | RightHem => return swung(pose.hem) * tucked(pose),
        HairRoot => Vec3::ZERO,
        HairMiddle => pose.hair[0],
        HairTip => pose.hair[1],
        _ => on_face(trimming, &pose.face) * face_scale,
    })
}

/// Someone who sits has the back of their skirt between their thighs and the seat.
fn tucked(pose: &Pose) -> Affine3A {
    let [left, right] = Side::BOTH.map(|side| (pose.turns[Bone::UpperLeg(side)] * Vec3::Y).y);
    let share = TUCK * ease(0.75, 0.3, left.max(right));
    Affine3A::from_translation(Vec3::Z * HEM_RADII.z * share)
        * Affine3A::from_scale(vec3(1.0, 1.0, 1.0 - share))
}

fn swung(hem: Hem) -> Affine3A {
    let swing = hem.swing.with_y(0.0);
    let stretch = swing.abs() * (1.0 - LEADING_EDGE) / (2.0 * HEM_RADII);
    let flare = vec3(hem.flare, 0.0, hem.flare);
    let shift = (swing * (1.0 + LEADING_EDGE) / 2.0).with_y(hem.swing.y);
    Affine3A::from_translation(shift)
        * Affine3A::from_scale(Vec3::ONE + stretch + flare)
        * Affine3A::from_quat(Quat::from_rotation_y(hem.twist))
}

/// Each shift follows the slope of the skull where that feature lies.
fn on_face(trimming: Trimming, face: &Face) -> Vec3 {
    let [inner, outer, upper, lower, smile, wide, open, teeth] = face.expression.0;
    let side = if matches!(trimming, LeftIris | LeftDimple) {
        1.0
    } else {
        -1.0
    };
    let (lip, jaw) = (0.005 * open, -0.024 * open);
    let on_mouth = |out: f32, up: f32| vec3(out * side, up, 0.0016 * open - 0.4 * out + 0.2 * up);
    let brow = |raised: f32| vec3(0.0, 0.011, -0.001) * raised;
    match trimming {
        LeftIris | RightIris => {
            let [left, up] = face.gaze;
            vec3(0.008 * left, 0.0035 * up, -0.004 * left * side)
        }
        UpperLids => Vec3::NEG_Y * LID_TRAVEL * upper,
        LowerLids => Vec3::Y * LID_TRAVEL * lower,
        InnerBrows => brow(inner),
        OuterBrows => brow(outer),
        LeftDimple | RightDimple => on_mouth(0.009 * wide, 0.011 * smile + 0.35 * jaw),
        UpperLip => on_mouth(0.0, lip - 0.003 * smile),
        Teeth => on_mouth(0.0, lip + (jaw - lip) * teeth - 0.003 * smile),
        _ => on_mouth(0.0, jaw - 0.003 * smile),
    }
}
