//! Lays a file's bones over the profile: upright, facing +z, in metres, and as if in a T pose.

use super::mapping::Mapping;
use super::rest::Rest;
use super::search::map_bones;
use crate::math::{from_axes, twist_about};
use crate::model::file::Document;
use crate::model::notes::Notes;
use crate::profile::{Bone, PerBone, Side};
use glam::{Affine3A, Quat, Vec3, vec3};
use sweetspot_models::athlete::Trimming;
use sweetspot_sim::table::Problem;

/// A hand that rests within this many radians of palm down is taken to be palm down.
const STRAIGHT_WRIST: f32 = 0.45;
/// No joint is further from the one before it than this many times the median bone of a limb.
const LONGEST_BONE: f32 = 12.0;

pub struct Skeleton {
    pub mapping: Mapping,
    /// Those that it has, each with its node.
    pub trimmings: Vec<(Trimming, usize)>,
    /// What told the bones apart.
    pub source: &'static str,
    /// From the file's space to the profile's.
    pub upright: Affine3A,
    pub rest: Rest,
    /// Each joint at rest, in the profile's space.
    pub joints: PerBone<Vec3>,
    /// How each bone at rest is turned from the T pose.
    pub rest_turns: PerBone<Quat>,
}

impl Skeleton {
    pub fn find(document: &Document, notes: &Notes) -> Result<Self, Problem> {
        let rest = Rest::read(document).map_err(|cause| document.problem(cause))?;
        let (mapping, source) = map_bones(document, &rest, notes)?;
        let saved: Vec<Affine3A> = document.nodes.iter().map(|node| node.world).collect();
        for pose in [&saved, &rest.world] {
            check_proportions(document, &mapping, pose).map_err(|cause| document.problem(cause))?;
        }
        let at = |bone| mapping.bones[bone].map_or(Vec3::ZERO, |node| rest.at(node));
        let [left, right] = Side::BOTH.map(|side| at(Bone::UpperLeg(side)));
        let rise =
            at(Bone::Head) - (at(Bone::Foot(Side::Left)) + at(Bone::Foot(Side::Right))) / 2.0;
        let axis = Vec3::AXES[rise.abs().max_position()];
        let up = axis * rise.dot(axis).signum();
        let across = (left - right)
            .reject_from_normalized(up)
            .normalize_or(up.any_orthonormal_vector());
        let turn = from_axes(across, up).inverse();
        let middle = (turn * (left + right) / 2.0).with_y(0.0);
        let upright = Affine3A::from_rotation_translation(turn, -middle);
        let (joints, rest_turns) = Default::default();
        let mut skeleton = Self {
            mapping,
            trimmings: crate::model::trimmings::find(document),
            source,
            upright,
            rest,
            joints,
            rest_turns,
        };
        skeleton.measure();
        Ok(skeleton)
    }

    /// Puts the ground at zero, then scales the whole.
    pub fn stand(&mut self, ground: f32, scale: f32) {
        self.upright = Affine3A::from_scale(Vec3::splat(scale))
            * Affine3A::from_translation(-ground * Vec3::Y)
            * self.upright;
        self.measure();
    }

    /// From the ankles to the head.
    pub fn stature(&self) -> f32 {
        self.joints[Bone::Head].distance(self.joints[Bone::Foot(Side::Left)])
    }

    pub fn node_at(&self, node: usize) -> Vec3 {
        self.upright.transform_point3(self.rest.at(node))
    }

    /// The middle of the vertices that a node moves.
    pub fn flesh_at(&self, node: usize) -> Option<Vec3> {
        Some(self.upright.transform_point3(self.rest.flesh_at(node)?))
    }

    fn measure(&mut self) {
        let found =
            PerBone::from_fn(|bone| self.mapping.bones[bone].map(|node| self.node_at(node)));
        let at = |bone| found[bone].unwrap_or_default();
        let up_the_back = |share| at(Bone::Hips).lerp(at(Bone::Head), share);
        let chest = found[Bone::Chest].unwrap_or(up_the_back(0.45));
        self.joints = PerBone::from_fn(|bone| {
            found[bone].unwrap_or_else(|| match bone {
                Bone::Spine => at(Bone::Hips).lerp(chest, 0.4),
                Bone::Neck => chest.lerp(at(Bone::Head), 0.85),
                Bone::Shoulder(side) => at(Bone::UpperArm(side)) * vec3(0.2, 1.0, 1.0),
                Bone::Toes(side) => {
                    let ankle = at(Bone::Foot(side));
                    ankle + vec3(0.0, -0.075, 0.16) * ankle.distance(at(Bone::UpperLeg(side)))
                }
                _ => chest,
            })
        });
        for side in Side::BOTH {
            let limbs = [
                (
                    [Bone::UpperArm, Bone::LowerArm, Bone::Hand],
                    side.vector(Vec3::X),
                ),
                ([Bone::UpperLeg, Bone::LowerLeg, Bone::Foot], Vec3::NEG_Y),
            ];
            for (bones, straight) in limbs {
                let mut turn = Quat::IDENTITY;
                for pair in bones.map(|bone| bone(side)).windows(2) {
                    let along =
                        (self.joints[pair[1]] - self.joints[pair[0]]).normalize_or(straight);
                    turn = (Quat::from_rotation_arc(turn * straight, along) * turn).normalize();
                    self.rest_turns[pair[0]] = turn;
                }
            }
            let forearm = self.rest_turns[Bone::LowerArm(side)];
            let wrist = self.wrist(side, forearm).unwrap_or_default();
            self.rest_turns[Bone::Hand(side)] = forearm * wrist;
            self.rest_turns[Bone::LowerArm(side)] *=
                Quat::from_rotation_x(0.5 * twist_about(wrist, Vec3::X));
        }
    }

    /// How a hand at rest is turned on its forearm, going by its knuckles. Fingers would curl
    /// sideways on a hand that was modelled palm forward, if it were taken to be palm down.
    fn wrist(&self, side: Side, forearm: Quat) -> Option<Quat> {
        let fingers = self.mapping.digits[side as usize][1..].iter();
        let knuckles: Vec<Vec3> = (fingers.filter_map(|joints| joints.first()))
            .map(|node| forearm.inverse() * (self.node_at(*node) - self.joints[Bone::Hand(side)]))
            .collect();
        let along = side.sign() * knuckles.iter().sum::<Vec3>().try_normalize()?;
        let thumbward = (knuckles.first()? - knuckles.last()?).reject_from_normalized(along);
        let turn = from_axes(along, thumbward.try_normalize()?.cross(along));
        (turn.angle_between(Quat::IDENTITY) > STRAIGHT_WRIST).then_some(turn)
    }

    /// Each joint from its parent's in the T pose; the hips stand as high as straight legs put them.
    pub fn offsets(&self) -> PerBone<Vec3> {
        let mut offsets = PerBone::from_fn(|bone| match bone.parent() {
            Some(parent) => {
                self.rest_turns[parent].inverse() * (self.joints[bone] - self.joints[parent])
            }
            None => self.joints[bone],
        });
        let leg =
            [Bone::UpperLeg, Bone::LowerLeg, Bone::Foot].map(|bone| offsets[bone(Side::Left)].y);
        offsets[Bone::Hips].y = self.joints[Bone::Foot(Side::Left)].y - leg.iter().sum::<f32>();
        offsets
    }
}

/// Names the first driven joint that is absurdly far from the one before it, or of an absurd size.
fn check_proportions(
    document: &Document,
    mapping: &Mapping,
    pose: &[Affine3A],
) -> Result<(), String> {
    let mut links: Vec<(usize, usize)> = Vec::new();
    let mut limbs = Vec::new();
    let length =
        |(node, before): (usize, usize)| pose[node].translation.distance(pose[before].translation);
    for (bone, node) in mapping.found() {
        let mut ancestors = std::iter::successors(bone.parent(), |bone| bone.parent());
        let link = (
            node,
            ancestors
                .find_map(|bone| mapping.bones[bone])
                .unwrap_or(node),
        );
        links.push(link);
        if bone.is_limb() && bone.parent().is_some_and(Bone::is_limb) {
            limbs.push(length(link));
        }
    }
    for side in Side::BOTH {
        let helpers = mapping.digits[side as usize].iter().flatten();
        let helpers = helpers.chain(&mapping.deltoids[side as usize]);
        links.extend(helpers.filter_map(|node| Some((*node, mapping.hand(side)?))));
    }
    limbs.sort_by(f32::total_cmp);
    let usual = limbs[limbs.len() / 2];
    for link @ (node, before) in links {
        let label = document.label(node);
        let axes = |node: usize| pose[node].to_scale_rotation_translation().0.abs();
        let scale = axes(node) / axes(before).max_element();
        let is_solid = pose[node].inverse().is_finite() && scale.is_finite();
        if !is_solid || scale.min_element() < 1e-3 || scale.max_element() > 1e3 {
            return Err(format!("bone {label} has an absurd scale"));
        }
        if length(link) > LONGEST_BONE * usual {
            let before = document.label(before);
            return Err(format!("bone {label} is absurdly far from {before}"));
        }
    }
    Ok(())
}
