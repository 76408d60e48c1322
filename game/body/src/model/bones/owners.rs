//! Hands the skin of each node that the game does not drive to a joint that it does.

use super::skeleton::Skeleton;
use crate::model::file::Document;
use crate::profile::Bone;
use glam::Vec3;

/// For each node, the index into the skin that moves it. `slots` gives those of the driven nodes.
///
/// A cape moves with the bone that it hangs from. A twist bone often hangs beside its limb, and not
/// from it, so one that lies along the next limb moves with that.
pub fn owners(document: &Document, skeleton: &Skeleton, slots: &[Option<u8>]) -> Vec<u8> {
    let mut owners = slots.to_vec();
    for &node in document.order.iter().filter(|node| slots[**node].is_none()) {
        let inherited = document.nodes[node].parent.and_then(|at| owners[at]);
        let lies_along = |bone: &Bone| {
            let span @ [start, end] = span(skeleton, *bone);
            let ancestors = std::iter::successors(bone.parent(), |bone| bone.parent());
            let is_next = |owner| {
                ancestors
                    .take(2)
                    .any(|bone| bone.index() == usize::from(owner))
            };
            bone.is_limb()
                && inherited.is_some_and(is_next)
                && away(span, skeleton.node_at(node)) < 0.08 * start.distance(end)
                && (skeleton.flesh_at(node))
                    .is_some_and(|at| (0.15..1.0).contains(&along(span, at)))
        };
        let limb = Bone::ALL.into_iter().find(lies_along);
        owners[node] = limb.map(|bone| bone.index() as u8).or(inherited);
    }
    let nearest = |node: usize| {
        let point = skeleton.flesh_at(node).unwrap_or(skeleton.node_at(node));
        nearest_bone(skeleton, point).index() as u8
    };
    let owners = owners.into_iter().enumerate();
    (owners.map(|(node, owner)| owner.unwrap_or_else(|| nearest(node)))).collect()
}

pub fn nearest_bone(skeleton: &Skeleton, point: Vec3) -> Bone {
    let bones = Bone::ALL.map(|bone| (bone, away(span(skeleton, bone), point)));
    let nearest = bones.into_iter().min_by(|a, b| a.1.total_cmp(&b.1));
    nearest.map_or(Bone::Hips, |(bone, _)| bone)
}

fn away(span @ [start, end]: [Vec3; 2], point: Vec3) -> f32 {
    point.distance(start.lerp(end, along(span, point).clamp(0.0, 1.0)))
}

/// The share of the way along a span at which a point lies.
fn along([start, end]: [Vec3; 2], point: Vec3) -> f32 {
    (point - start).dot(end - start) / start.distance_squared(end).max(f32::MIN_POSITIVE)
}

/// From a bone's joint to its far end.
fn span(skeleton: &Skeleton, bone: Bone) -> [Vec3; 2] {
    let joints = &skeleton.joints;
    let onward = |before: Bone, share: f32| joints[bone] + (joints[bone] - joints[before]) * share;
    let end = match bone {
        Bone::Head => onward(Bone::Hips, 0.3),
        Bone::Hand(side) => onward(Bone::LowerArm(side), 0.7),
        Bone::Toes(side) => onward(Bone::Foot(side), 0.3),
        _ => {
            let child = Bone::ALL.into_iter().find(|one| one.parent() == Some(bone));
            joints[child.unwrap_or(bone)]
        }
    };
    [joints[bone], end]
}
