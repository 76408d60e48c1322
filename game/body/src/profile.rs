//! The bones that every humanoid is mapped to.
//!
//! The profile's rest is a T pose, palms down, facing +z with its left at +x.

use glam::{Quat, Vec3, vec3};
use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// The sign of x on this side.
    #[inline]
    pub fn sign(self) -> f32 {
        [1.0, -1.0][self as usize]
    }

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// Takes a vector stated for the left to this side, or back.
    #[inline]
    pub fn vector(self, left: Vec3) -> Vec3 {
        vec3(left.x * self.sign(), left.y, left.z)
    }

    /// Takes a rotation stated for the left to this side, or back.
    #[inline]
    pub fn rotation(self, left: Quat) -> Quat {
        Quat::from_xyzw(left.x, left.y * self.sign(), left.z * self.sign(), left.w)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bone {
    Hips,
    Spine,
    Chest,
    Neck,
    Head,
    Shoulder(Side),
    UpperArm(Side),
    LowerArm(Side),
    Hand(Side),
    UpperLeg(Side),
    LowerLeg(Side),
    Foot(Side),
    Toes(Side),
}

use Bone::*;
use Side::{Left, Right};

impl Bone {
    pub const COUNT: usize = 21;

    /// Parents come before their children.
    #[rustfmt::skip]
    pub const ALL: [Self; Self::COUNT] = [
        Hips, Spine, Chest, Neck, Head,
        Shoulder(Left), Shoulder(Right), UpperArm(Left), UpperArm(Right),
        LowerArm(Left), LowerArm(Right), Hand(Left), Hand(Right),
        UpperLeg(Left), UpperLeg(Right), LowerLeg(Left), LowerLeg(Right),
        Foot(Left), Foot(Right), Toes(Left), Toes(Right),
    ];

    /// Its place in [`Self::ALL`], and in a figure's skin.
    #[inline]
    pub fn index(self) -> usize {
        match self {
            Hips => 0,
            Spine => 1,
            Chest => 2,
            Neck => 3,
            Head => 4,
            Shoulder(side) => 5 + side as usize,
            UpperArm(side) => 7 + side as usize,
            LowerArm(side) => 9 + side as usize,
            Hand(side) => 11 + side as usize,
            UpperLeg(side) => 13 + side as usize,
            LowerLeg(side) => 15 + side as usize,
            Foot(side) => 17 + side as usize,
            Toes(side) => 19 + side as usize,
        }
    }

    #[inline]
    pub fn parent(self) -> Option<Self> {
        Some(match self {
            Hips => return None,
            Spine | UpperLeg(_) => Hips,
            Chest => Spine,
            Neck | Shoulder(_) => Chest,
            Head => Neck,
            UpperArm(side) => Shoulder(side),
            LowerArm(side) => UpperArm(side),
            Hand(side) => LowerArm(side),
            LowerLeg(side) => UpperLeg(side),
            Foot(side) => LowerLeg(side),
            Toes(side) => Foot(side),
        })
    }

    /// The same bone on the other side.
    pub fn opposite(self) -> Self {
        match self.index() {
            ..5 => self,
            index => Self::ALL[5 + ((index - 5) ^ 1)],
        }
    }

    /// Whether a model can play without this bone.
    pub fn is_optional(self) -> bool {
        matches!(self, Spine | Chest | Neck | Shoulder(_) | Toes(_))
    }

    /// Whether it is one of the three bones of an arm or a leg.
    pub fn is_limb(self) -> bool {
        !self.is_optional() && self != Hips && self != Head
    }

    /// As in bone maps and messages: `Hips`, `LeftUpperArm`.
    pub fn name(self) -> String {
        let debug = format!("{self:?}");
        match debug.trim_end_matches(')').split_once('(') {
            Some((bone, side)) => format!("{side}{bone}"),
            None => debug,
        }
    }
}

/// One value for each bone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PerBone<T>([T; Bone::COUNT]);

impl<T> PerBone<T> {
    pub fn from_fn(value: impl FnMut(Bone) -> T) -> Self {
        Self(Bone::ALL.map(value))
    }
}

impl<T> Index<Bone> for PerBone<T> {
    type Output = T;

    #[inline]
    fn index(&self, bone: Bone) -> &T {
        &self.0[bone.index()]
    }
}

impl<T> IndexMut<Bone> for PerBone<T> {
    #[inline]
    fn index_mut(&mut self, bone: Bone) -> &mut T {
        &mut self.0[bone.index()]
    }
}
