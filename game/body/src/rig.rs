//! A body's measurements, and poses of it.

use crate::math::lerp;
use crate::profile::{Bone, PerBone, Side};
use glam::{Quat, Vec3};

/// The lengths that the tables' distances are stated for: those of an athlete 1.8 m tall.
pub const TABLE_ARM: f32 = 0.55;
pub const TABLE_LEG: f32 = 0.84;
/// The ball of their left foot, standing straight.
pub const TABLE_FOOT: Vec3 = Vec3::new(0.09, 0.0, 0.135);

/// A rounded box that rides on a bone, and that arms and racket must stay out of.
#[derive(Clone, Copy, Debug)]
pub struct Solid {
    pub bone: Bone,
    /// From the bone's joint.
    pub centre: Vec3,
    pub half_size: Vec3,
}

impl Solid {
    /// Negative inside. The point is taken from the joint, in the bone's axes.
    pub fn distance(&self, point: Vec3) -> f32 {
        let radius = self.half_size.min_element();
        ((point - self.centre).abs() - (self.half_size - radius))
            .max(Vec3::ZERO)
            .length()
            - radius
    }
}

#[derive(Clone, Debug)]
pub struct Rig {
    /// Each joint from its parent's in the T pose; the hips from the ground.
    pub offsets: PerBone<Vec3>,
    /// Pelvis, chest and head.
    pub solids: [Solid; 3],
    /// From the left wrist to the middle of a handle held in that hand.
    pub palm: Vec3,
    /// The height of the balls of the feet, standing.
    pub toe_height: f32,
    /// The root, the middle and the tip of hair that swings, from the head's joint.
    pub hair: Option<[Vec3; 3]>,
}

impl Rig {
    pub fn arm(&self, side: Side) -> [f32; 2] {
        [Bone::LowerArm(side), Bone::Hand(side)].map(|bone| self.offsets[bone].length())
    }

    pub fn leg(&self, side: Side) -> [f32; 2] {
        [Bone::LowerLeg(side), Bone::Foot(side)].map(|bone| self.offsets[bone].length())
    }

    pub fn arm_scale(&self) -> f32 {
        self.arm(Side::Right).iter().sum::<f32>() / TABLE_ARM
    }

    pub fn leg_scale(&self) -> f32 {
        self.leg(Side::Right).iter().sum::<f32>() / TABLE_LEG
    }

    /// In metres. Hips that are wide for their legs need room to tilt.
    pub fn deepest_crouch(&self) -> f32 {
        let wider = self.offsets[Bone::UpperLeg(Side::Left)].x - TABLE_FOOT.x * self.leg_scale();
        (0.46 * self.leg_scale() - 0.7 * wider.max(0.0)).max(0.05)
    }

    pub fn mirrored(&self) -> Self {
        let flip = |vector| Side::Right.vector(vector);
        Self {
            offsets: PerBone::from_fn(|bone| flip(self.offsets[bone.opposite()])),
            solids: self.solids.map(|solid| Solid {
                centre: flip(solid.centre),
                ..solid
            }),
            ..*self
        }
    }

    /// Where each joint of a pose lies.
    pub fn joints(&self, pose: &Pose) -> PerBone<Vec3> {
        let mut joints = PerBone::default();
        for bone in Bone::ALL {
            joints[bone] = match bone.parent() {
                Some(parent) => joints[parent] + pose.turns[parent] * self.offsets[bone],
                None => pose.hips,
            };
        }
        joints
    }
}

/// How closed a hand is, from flat (0) to a fist (1).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fingers {
    pub index: f32,
    pub others: f32,
}

impl Fingers {
    pub const RELAXED: Self = Self {
        index: 0.22,
        others: 0.3,
    };
    pub const GRIPPING: Self = Self {
        index: 0.72,
        others: 0.86,
    };
}

/// As a face of `swings.ron` has them: the brows' inner and outer ends, the upper and lower lids,
/// and the mouth's smile, width, opening and teeth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Expression(pub [f32; 8]);

impl Expression {
    /// Of someone whom only clips move.
    pub const CALM: Self = Self([0.0, 0.0, 0.05, 0.0, 0.35, 0.0, 0.0, 0.0]);
    pub const CHEERING: Self = Self([0.7, 0.6, 0.0, 0.25, 1.0, 0.7, 0.85, 0.3]);
    pub const GROANING: Self = Self([0.9, -0.4, 0.25, 0.0, -0.8, 0.0, 0.35, 0.0]);

    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|index| {
            lerp(self.0[index], other.0[index], share)
        }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Face {
    pub expression: Expression,
    /// How far the eyes are turned to the left and up, as shares of their range.
    pub gaze: [f32; 2],
}

impl Default for Face {
    fn default() -> Self {
        Self {
            expression: Expression::CALM,
            gaze: [0.0; 2],
        }
    }
}

impl Face {
    /// With the lids `share` of the way to meeting.
    pub fn blinking(mut self, share: f32) -> Self {
        let [_, _, upper, lower, ..] = &mut self.expression.0;
        (*upper, *lower) = (lerp(*upper, 0.78, share), lerp(*lower, 0.22, share));
        self
    }
}

/// Where a skirt's hem is, from where it hangs, in the hips' axes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Hem {
    pub swing: Vec3,
    /// In radians.
    pub twist: f32,
    /// How much wider it is, as a share.
    pub flare: f32,
}

/// A whole body at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Pose {
    pub(crate) hips: Vec3,
    /// How each bone has turned from the T pose, all in one space.
    pub(crate) turns: PerBone<Quat>,
    pub(crate) fingers: [Fingers; 2],
    pub(crate) face: Face,
    /// How far the middle and the tip of the hair have swung, in the head's axes.
    pub(crate) hair: [Vec3; 2],
    pub(crate) hem: Hem,
}

impl Default for Pose {
    fn default() -> Self {
        Self {
            hips: Vec3::ZERO,
            turns: PerBone::default(),
            fingers: [Fingers::RELAXED; 2],
            face: Face::default(),
            hair: [Vec3::ZERO; 2],
            hem: Hem::default(),
        }
    }
}

impl Pose {
    pub(crate) fn mirrored(&self) -> Self {
        Self {
            hips: Side::Right.vector(self.hips),
            turns: PerBone::from_fn(|bone| Side::Right.rotation(self.turns[bone.opposite()])),
            fingers: [self.fingers[1], self.fingers[0]],
            face: Face {
                gaze: [-self.face.gaze[0], self.face.gaze[1]],
                ..self.face
            },
            hair: self.hair.map(|swing| Side::Right.vector(swing)),
            hem: Hem {
                swing: Side::Right.vector(self.hem.swing),
                twist: -self.hem.twist,
                ..self.hem
            },
        }
    }

    /// The pose `share` of the way to another.
    pub fn blend(&self, other: &Self, share: f32) -> Self {
        Self {
            hips: self.hips.lerp(other.hips, share),
            turns: PerBone::from_fn(|bone| self.turns[bone].lerp(other.turns[bone], share)),
            fingers: if share < 0.5 {
                self.fingers
            } else {
                other.fingers
            },
            face: Face {
                expression: (self.face.expression).lerp(other.face.expression, share),
                ..other.face
            },
            ..*other
        }
    }

    /// A bone's rotation in its parent's axes.
    pub(crate) fn local(&self, bone: Bone) -> Quat {
        self.turns[bone.parent().unwrap_or(bone)].inverse() * self.turns[bone]
    }
}
