//! The upper body as a list of joint angles, each with its human range.
//!
//! Gaits, strokes and clips are all blended as postures. A blend of postures that are in range is
//! in range too, and it moves hands in arcs, as joints do.

use crate::math::{ease, from_axes, lerp, twist_about, two_bones, yaw_of};
use crate::profile::{Bone, PerBone, Side};
use crate::rig::{Fingers, Pose, Rig};
use glam::{EulerRot, Quat, Vec3, vec3};
use std::ops::{Add, Index, IndexMut, Mul, Sub};

/// The hips' offset from standing: three values, in metres.
pub const SHIFT: usize = 0;
pub const RISE: usize = 1;
/// The chest's turn to the left, and how much of that the pelvis does not share.
pub const TURN: usize = 3;
pub const TWIST: usize = 4;
/// The chest's lean forward, and its bend to the right.
pub const LEAN: usize = 5;
pub const BEND: usize = 6;
/// Seven values each, laid out as [`ARM_RANGES`].
pub const RACKET_ARM: usize = 7;
pub const FREE_ARM: usize = 14;
/// How far the grip closes the racket's face.
pub const BEVEL: usize = 21;
/// How firmly the free hand is on the racket, and how far from the butt.
pub const JOIN: usize = 22;
pub const JOIN_AT: usize = 23;
pub const CURL: usize = 24;
pub const POINT: usize = 25;
/// Where the head looks: to the left, and down.
pub const GAZE: usize = 26;
pub const NOD: usize = 27;
/// Where the feet belong: x and z of the left, then of the right.
pub const FEET: usize = 28;
/// How far the right foot is kicked up.
pub const KICK: usize = 32;
pub const LENGTH: usize = 33;

/// In degrees: the upper arm up, across the chest and turned outward; the elbow; the forearm
/// turned palm-down; the wrist toward the palm and toward the little finger.
const ARM_RANGES: [[f32; 2]; 7] = [
    [-98.0, 92.0],
    [-85.0, 85.0],
    [-80.0, 135.0],
    [6.0, 142.0],
    [-84.0, 84.0],
    [-70.0, 60.0],
    [-20.0, 36.0],
];
pub const PRONATION: usize = 4;
/// An upper arm's angles are measured from the middle of its range: this far ahead of sideways.
pub const ARM_CENTRE: f32 = 0.7;

/// From the butt of the racket to the middle of the hand, and to the middle of the strings.
pub const BUTT_TO_HAND: f32 = 0.06;
pub const BUTT_TO_STRINGS: f32 = 0.505;
/// A handle lies across the palm, slanting toward the fingers by this angle.
const HANDLE_SLANT: f32 = 0.66;

const ARM_BONES: [fn(Side) -> Bone; 4] =
    [Bone::Shoulder, Bone::UpperArm, Bone::LowerArm, Bone::Hand];

pub fn arm(side: Side) -> usize {
    [FREE_ARM, RACKET_ARM][side as usize]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Posture(pub [f32; LENGTH]);

impl Posture {
    pub const ZERO: Self = Self([0.0; LENGTH]);

    pub fn range(rig: &Rig, index: usize) -> [f32; 2] {
        match index {
            RISE => [-rig.deepest_crouch(), 1.8],
            _ if index < TURN => [-1.3, 1.3],
            TWIST => [-0.9, 0.9],
            LEAN => [-0.5, 1.0],
            BEND => [-0.68, 0.68],
            _ if (RACKET_ARM..BEVEL).contains(&index) => {
                ARM_RANGES[(index - RACKET_ARM) % 7].map(f32::to_radians)
            }
            JOIN..GAZE | KICK => [0.0, 1.0],
            _ => [-4.0, 4.0],
        }
    }

    pub fn clamped(self, rig: &Rig) -> Self {
        Self(std::array::from_fn(|index| {
            let [low, high] = Self::range(rig, index);
            self[index].clamp(low, high)
        }))
    }

    pub fn lerp(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    pub fn shift(&self) -> Vec3 {
        Vec3::from_slice(&self.0[SHIFT..])
    }

    /// The whole body moved.
    pub fn shifted(mut self, by: Vec3) -> Self {
        self.set(SHIFT, &(self.shift() + by).to_array());
        self
    }

    pub fn set(&mut self, first: usize, values: &[f32]) {
        self.0[first..first + values.len()].copy_from_slice(values);
    }

    pub fn hips_yaw(&self) -> f32 {
        self[TURN] - self[TWIST]
    }

    pub fn foot(&self, side: Side) -> Vec3 {
        let first = FEET + 2 * side as usize;
        vec3(self[first], 0.0, self[first + 1])
    }

    /// Everything above the legs.
    pub fn pose(&self, rig: &Rig) -> Pose {
        let mut turns = PerBone::<Quat>::default();
        let facing = Quat::from_rotation_y(self[TURN]);
        let tilt = |lean: f32, bend: f32| {
            facing
                * Quat::from_rotation_x(self[LEAN] * lean)
                * Quat::from_rotation_z(self[BEND] * bend)
        };
        let chest = tilt(1.0, 1.0);
        turns[Bone::Hips] = tilt(0.42, 0.35) * Quat::from_rotation_y(-self[TWIST]);
        turns[Bone::Spine] = tilt(0.8, 0.7) * Quat::from_rotation_y(-0.5 * self[TWIST]);
        turns[Bone::Chest] = chest;
        let yaw = (self[GAZE] - self[TURN]).clamp(-1.25, 1.25);
        let (sin, cos) = yaw.sin_cos();
        let pitch = (self[NOD] - self[LEAN] * cos + self[BEND] * sin).clamp(-0.85, 0.7);
        let roll = -0.4 * (self[BEND] * cos + self[LEAN] * sin);
        let head = chest * Quat::from_euler(EulerRot::YXZ, yaw, pitch, roll);
        turns[Bone::Neck] = chest.lerp(head, 0.45);
        turns[Bone::Head] = head;
        Side::BOTH
            .into_iter()
            .for_each(|side| self.turn_arm(&mut turns, side));
        let curl = lerp(self[CURL], 0.75, self[JOIN]);
        let free = Fingers {
            index: curl * 0.9 * (1.0 - self[POINT]),
            others: curl,
        };
        Pose {
            hips: rig.offsets[Bone::Hips] + self.shift(),
            turns,
            fingers: [free, Fingers::GRIPPING],
            ..Pose::default()
        }
    }

    fn turn_arm(&self, turns: &mut PerBone<Quat>, side: Side) {
        for (bone, turn) in ARM_BONES.into_iter().zip(left_arm(&self.0[arm(side)..])) {
            turns[bone(side)] = turns[Bone::Chest] * side.rotation(turn);
        }
    }

    /// The nearest posture to a pose of any origin.
    pub fn of(rig: &Rig, pose: &Pose) -> Self {
        let mut posture = Self::ZERO;
        let chest = pose.turns[Bone::Chest];
        let (turn, lean, bend) = chest.to_euler(EulerRot::YXZ);
        let twist = twist_about(pose.turns[Bone::Hips].inverse() * chest, Vec3::Y);
        posture.set(SHIFT, &(pose.hips - rig.offsets[Bone::Hips]).to_array());
        posture.set(TURN, &[turn, twist, lean, bend]);
        let gaze = pose.turns[Bone::Head] * Vec3::Z;
        posture.set(
            JOIN_AT,
            &[0.26, pose.fingers[0].others, 0.0, yaw_of(gaze), -gaze.y],
        );
        for side in Side::BOTH {
            let bones = [Bone::UpperArm, Bone::LowerArm, Bone::Hand];
            let [upper, lower, hand] =
                bones.map(|bone| side.rotation(chest.inverse() * pose.turns[bone(side)]));
            // A straight arm has no plane of its own, so the bone's roll decides.
            let bent_toward = lower * Vec3::X + upper * Vec3::Z * 0.1;
            posture.set(arm(side), &arm_angles(upper * Vec3::X, bent_toward));
            let forearm = left_arm(&posture.0[arm(side)..])[2];
            let (pronation, flexion, deviation) =
                (forearm.inverse() * hand).to_euler(EulerRot::XZY);
            posture.set(arm(side) + PRONATION, &[pronation, -flexion, deviation]);
        }
        posture.clamped(rig)
    }

    /// Two-bone IK: puts a wrist at an offset from its shoulder, with the elbow toward `pole`.
    pub fn reach(&mut self, rig: &Rig, side: Side, wrist: Vec3, pole: Vec3) {
        let into_chest = self.pose(rig).turns[Bone::Chest].inverse();
        let [wrist, pole] = [wrist, pole].map(|vector| side.vector(into_chest * vector));
        let [elbow, wrist] = two_bones(wrist, pole, rig.arm(side));
        self.set(
            arm(side),
            &arm_angles(elbow.normalize(), (wrist - elbow).normalize()),
        );
    }
}

/// A left shoulder, upper arm, forearm and hand in the chest's axes.
fn left_arm(angles: &[f32]) -> [Quat; 4] {
    let swing = Quat::from_rotation_y(-ARM_CENTRE)
        * Quat::from_scaled_axis(vec3(0.0, -angles[1], angles[0]));
    let along = swing * Vec3::X;
    let shrug = Quat::from_scaled_axis(vec3(
        0.0,
        -0.2 * along.z,
        0.42 * ease(-0.5, 1.1, along.y) - 0.03,
    ));
    let upper = swing * Quat::from_rotation_x(-angles[2]);
    let half_turned = Quat::from_rotation_x(angles[4] / 2.0);
    let lower = upper * Quat::from_rotation_y(-angles[3]) * half_turned;
    let hand =
        lower * half_turned * Quat::from_rotation_z(-angles[5]) * Quat::from_rotation_y(angles[6]);
    [shrug, upper, lower, hand]
}

/// The first four angles of a left arm, from the directions of its two bones.
fn arm_angles(upper: Vec3, lower: Vec3) -> [f32; 4] {
    let centre = Quat::from_rotation_y(-ARM_CENTRE);
    let swing = Quat::from_rotation_arc(Vec3::X, (centre.inverse() * upper).normalize());
    let (angles, bent) = (swing.to_scaled_axis(), (centre * swing).inverse() * lower);
    [
        angles.z,
        -angles.y,
        bent.y.atan2(bent.z),
        upper.angle_between(lower),
    ]
}

/// A posture with its joints and its racket placed.
#[derive(Clone)]
pub struct Placed {
    pub pose: Pose,
    pub joints: PerBone<Vec3>,
    pub racket: Quat,
    pub strings: Vec3,
}

impl Placed {
    pub fn new(rig: &Rig, posture: &Posture) -> Self {
        let pose = posture.pose(rig);
        let joints = rig.joints(&pose);
        Self {
            pose,
            joints,
            racket: Quat::IDENTITY,
            strings: Vec3::ZERO,
        }
        .holding_racket(rig, posture)
    }

    /// The same as `new`, but quicker, for a posture that differs from this one's only at `index`.
    pub fn after_change(&self, rig: &Rig, posture: &Posture, index: usize) -> Self {
        let side = match index {
            ..RACKET_ARM => return Self::new(rig, posture),
            FREE_ARM..BEVEL => Side::Left,
            _ => Side::Right,
        };
        let mut placed = self.clone();
        posture.turn_arm(&mut placed.pose.turns, side);
        for pair in ARM_BONES.map(|bone| bone(side)).windows(2) {
            placed.joints[pair[1]] =
                placed.joints[pair[0]] + placed.pose.turns[pair[0]] * rig.offsets[pair[1]];
        }
        if side == Side::Right {
            placed.holding_racket(rig, posture)
        } else {
            placed
        }
    }

    fn holding_racket(mut self, rig: &Rig, posture: &Posture) -> Self {
        let (tip, hand) = (
            self.handle(Side::Right),
            self.pose.turns[Bone::Hand(Side::Right)],
        );
        self.racket =
            from_axes(tip.cross(hand * Vec3::NEG_Y), tip) * Quat::from_rotation_y(-posture[BEVEL]);
        self.strings = self.palm(rig, Side::Right) + tip * (BUTT_TO_STRINGS - BUTT_TO_HAND);
        self
    }

    pub fn palm(&self, rig: &Rig, side: Side) -> Vec3 {
        self.joints[Bone::Hand(side)] + self.pose.turns[Bone::Hand(side)] * side.vector(rig.palm)
    }

    /// The way that a handle held in this hand points.
    pub fn handle(&self, side: Side) -> Vec3 {
        self.pose.turns[Bone::Hand(side)]
            * side.vector(vec3(HANDLE_SLANT.sin(), 0.0, HANDLE_SLANT.cos()))
    }

    /// A point in the racket's plane, given across it and from its butt.
    pub fn on_racket(&self, across: f32, from_butt: f32) -> Vec3 {
        self.strings + self.racket * vec3(across, from_butt - BUTT_TO_STRINGS, 0.0)
    }
}

impl Index<usize> for Posture {
    type Output = f32;

    #[inline]
    fn index(&self, index: usize) -> &f32 {
        &self.0[index]
    }
}

impl IndexMut<usize> for Posture {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut f32 {
        &mut self.0[index]
    }
}

impl Add for Posture {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self[index] + other[index]))
    }
}

impl Sub for Posture {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self[index] - other[index]))
    }
}

impl Mul<f32> for Posture {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0.map(|value| value * factor))
    }
}
