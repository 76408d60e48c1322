//! A pose that is stated by where the hips, hands and feet are, for those who do not play.

use crate::Figure;
use crate::math::{from_axes, lerp, scatter, two_bones};
use crate::motion::face::blink;
use crate::profile::{Bone, Side};
use crate::rig::Pose;
use glam::{EulerRot, Quat, Vec2, Vec3, vec3};

/// There is one blink in each stretch of so many seconds.
const BLINKS_WITHIN: f32 = 3.5;

/// Places are those of someone 1.8 m tall who stands on the origin and faces +z, and are scaled to
/// the figure. Pairs are left, then right. Angles are in radians.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stance {
    pub hips: Vec3,
    /// Each is turned to the left, and bowed.
    pub chest: Vec2,
    pub head: Vec2,
    /// An arm that cannot reach its place points at it.
    pub wrists: [Vec3; 2],
    pub ankles: [Vec3; 2],
    /// How far each heel is raised.
    pub heels: [f32; 2],
}

impl Stance {
    pub const STANDING: Self = Self {
        hips: vec3(0.0, 0.95, 0.0),
        chest: Vec2::ZERO,
        head: Vec2::ZERO,
        wrists: [vec3(0.27, 0.9, 0.06), vec3(-0.27, 0.9, 0.06)],
        ankles: [vec3(0.15, 0.085, 0.0), vec3(-0.15, 0.085, 0.0)],
        heels: [0.0; 2],
    };

    /// The stance `share` of the way to another.
    #[must_use]
    pub fn blend(&self, other: &Self, share: f32) -> Self {
        let pair = |a: [Vec3; 2], b: [Vec3; 2]| [0, 1].map(|side| a[side].lerp(b[side], share));
        Self {
            hips: self.hips.lerp(other.hips, share),
            chest: self.chest.lerp(other.chest, share),
            head: self.head.lerp(other.head, share),
            wrists: pair(self.wrists, other.wrists),
            ankles: pair(self.ankles, other.ankles),
            heels: [0, 1].map(|side| lerp(self.heels[side], other.heels[side], share)),
        }
    }

    pub fn pose(&self, figure: &Figure) -> Pose {
        let (rig, scale) = (&figure.rig, figure.scale());
        let turn = |angles: Vec2| Quat::from_euler(EulerRot::YXZ, angles.x, angles.y, 0.0);
        let (pelvis, chest, head) = (
            turn(self.chest * Vec2::new(0.2, 0.7)),
            turn(self.chest),
            turn(self.head),
        );
        let mut pose = Pose {
            hips: self.hips * scale,
            ..Pose::default()
        };
        pose.turns[Bone::Hips] = pelvis;
        pose.turns[Bone::Spine] = pelvis.lerp(chest, 0.5);
        pose.turns[Bone::Chest] = chest;
        pose.turns[Bone::Neck] = chest.lerp(head, 0.5);
        pose.turns[Bone::Head] = head;
        for side in Side::BOTH {
            pose.turns[Bone::Shoulder(side)] = chest;
        }
        let joints = rig.joints(&pose);
        for (index, side) in Side::BOTH.into_iter().enumerate() {
            let [upper, lower] = limb(
                self.wrists[index] * scale - joints[Bone::UpperArm(side)],
                chest * side.vector(vec3(0.6, -0.5, -0.6)),
                rig.arm(side),
                [side.vector(Vec3::X), Vec3::NEG_Z],
            );
            pose.turns[Bone::UpperArm(side)] = upper;
            pose.turns[Bone::LowerArm(side)] = lower;
            pose.turns[Bone::Hand(side)] = lower;
            let [thigh, shin] = limb(
                self.ankles[index] * scale - joints[Bone::UpperLeg(side)],
                side.vector(vec3(0.12, 0.1, 1.0)),
                rig.leg(side),
                [Vec3::NEG_Y, Vec3::Z],
            );
            pose.turns[Bone::UpperLeg(side)] = thigh;
            pose.turns[Bone::LowerLeg(side)] = shin;
            pose.turns[Bone::Foot(side)] = Quat::from_rotation_x(self.heels[index]);
        }
        pose
    }
}

impl Pose {
    /// The same for someone who blinks every few seconds, so many `seconds` into their day.
    #[must_use]
    pub fn blinking_at(mut self, seconds: f32) -> Self {
        let turn = (seconds / BLINKS_WITHIN) as u32;
        let begins = (turn as f32 + 0.2 + 0.7 * scatter(turn)) * BLINKS_WITHIN;
        self.face = self.face.blinking(blink(seconds - begins));
        self
    }
}

impl Figure {
    /// Its size against that of someone 1.8 m tall.
    pub fn scale(&self) -> f32 {
        self.rig.leg_scale()
    }

    /// Where a ball lies in the right hand.
    pub fn right_palm(&self, pose: &Pose) -> Vec3 {
        let hand = Bone::Hand(Side::Right);
        self.rig.joints(pose)[hand] + pose.turns[hand] * Side::Right.vector(self.rig.palm)
    }
}

/// Turns two bones so that they end at `target` with their joint toward `pole`. At rest they run
/// along the first of `rest`, and their joint bends toward the second.
fn limb(target: Vec3, pole: Vec3, lengths: [f32; 2], rest: [Vec3; 2]) -> [Quat; 2] {
    let [joint, end] = two_bones(target, pole, lengths);
    let hinge = end.cross(joint).normalize_or(Vec3::X);
    let from = from_axes(rest[0], rest[0].cross(rest[1])).inverse();
    [joint, end - joint].map(|bone| from_axes(bone.normalize(), hinge) * from)
}

#[cfg(test)]
mod tests {
    use super::*;
    use sweetspot_sim::Files;

    #[test]
    fn hands_and_feet_are_where_a_stance_puts_them() {
        let figure = Figure::load(&crate::body_file(&Files::checkout(), "ash")).unwrap();
        let mut stance = Stance::STANDING;
        (stance.hips.y, stance.chest.y) = (0.5, 1.0);
        stance.wrists = [vec3(0.3, 0.5, 0.3), vec3(-0.1, 0.4, 0.5)];
        let joints = figure.rig.joints(&stance.pose(&figure));
        for (index, side) in Side::BOTH.into_iter().enumerate() {
            let miss = |bone, place: Vec3| joints[bone].distance(place * figure.scale());
            assert!(miss(Bone::Hand(side), stance.wrists[index]) < 0.03);
            assert!(miss(Bone::Foot(side), stance.ankles[index]) < 0.03);
            assert!(joints[Bone::LowerLeg(side)].z > 0.2, "knees bend forwards");
        }
    }
}
