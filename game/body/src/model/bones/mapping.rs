//! Which of a file's nodes is which bone.

use crate::profile::{Bone, PerBone, Side};

/// Up to three joints for each digit of a hand, thumb first, from the palm outward.
pub type Digits = [Vec<usize>; 5];

#[derive(Clone, Debug, Default)]
pub struct Mapping {
    pub bones: PerBone<Option<usize>>,
    pub digits: [Digits; 2],
    /// Helpers at the shoulders that swing with the arm but twist less.
    pub deltoids: [Option<usize>; 2],
}

impl Mapping {
    /// The bones that a model cannot play without, and that have no node.
    pub fn missing(&self) -> Vec<Bone> {
        let is_missing = |bone: &Bone| self.bones[*bone].is_none() && !bone.is_optional();
        Bone::ALL.into_iter().filter(is_missing).collect()
    }

    pub fn found(&self) -> impl Iterator<Item = (Bone, usize)> {
        (Bone::ALL.into_iter()).filter_map(|bone| Some((bone, self.bones[bone]?)))
    }

    /// These bones, with another mapping's wherever these have none and its node is free.
    pub fn or(mut self, other: &Self) -> Self {
        for (bone, node) in other.found() {
            if self.bones[bone].is_none() && self.found().all(|taken| taken.1 != node) {
                self.bones[bone] = Some(node);
            }
        }
        self
    }

    pub fn swap_sides(&mut self) {
        self.bones = PerBone::from_fn(|bone| self.bones[bone.opposite()]);
        self.digits.reverse();
        self.deltoids.reverse();
    }

    pub fn hand(&self, side: Side) -> Option<usize> {
        self.bones[Bone::Hand(side)]
    }
}
