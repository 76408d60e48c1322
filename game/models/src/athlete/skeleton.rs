//! The joints of an athlete drawn 1.8 m tall, named as in the VRM and Godot humanoid profiles.

use super::build::Build;
use super::trimmings::Trimming;
use crate::glb::Glb;
use glam::{Affine3A, Quat, Vec3, vec3};

pub const DRAWN_HEIGHT: f32 = 1.8;
/// How far the arms hang below the horizontal when the skin is bound, in radians.
pub const A_POSE: f32 = 0.7;
pub const UPPER_ARM: f32 = 0.285;
pub const WRIST: f32 = 0.55;
pub const HIP: Vec3 = vec3(0.09, 0.93, 0.0);
pub const KNEE: Vec3 = vec3(0.09, 0.51, 0.0);
pub const ANKLE: Vec3 = vec3(0.09, 0.09, 0.0);
pub const TOES: Vec3 = vec3(0.09, 0.025, 0.135);

/// Each digit's name, root (from the wrist: along the arm, up, forward) and run to its tip.
pub const DIGITS: [(&str, Vec3, Vec3); 5] = [
    (
        "Thumb",
        vec3(0.028, -0.008, 0.026),
        vec3(0.058, -0.016, 0.058),
    ),
    ("Index", vec3(0.094, 0.0, 0.032), vec3(0.086, 0.0, 0.006)),
    ("Middle", vec3(0.097, 0.002, 0.011), vec3(0.093, 0.0, 0.0)),
    ("Ring", vec3(0.094, 0.0, -0.010), vec3(0.086, 0.0, -0.004)),
    (
        "Little",
        vec3(0.088, -0.002, -0.030),
        vec3(0.070, 0.0, -0.009),
    ),
];
/// Where a digit's second joint lies along it.
pub const KNUCKLE: f32 = 0.47;

struct Joint {
    name: String,
    parent: Option<usize>,
    at: Vec3,
}

pub struct Skeleton {
    joints: Vec<Joint>,
    /// Places the left arm, which is drawn along +x from its shoulder, palm down.
    pub left_arm: Affine3A,
}

impl Skeleton {
    pub fn new(build: &Build, arm_droop: f32) -> Self {
        let reach = build.between(0.186, 0.163) * build.bulk.sqrt();
        let left_arm = Affine3A::from_rotation_translation(
            Quat::from_rotation_z(-arm_droop),
            vec3(reach, 1.404, -0.005),
        );
        let joints = Vec::new();
        let mut skeleton = Self { joints, left_arm };
        let mut parent = "";
        let spine = [
            ("Hips", 0.97),
            ("Spine", 1.07),
            ("Chest", 1.23),
            ("Neck", 1.48),
            ("Head", 1.57),
        ];
        for (name, height) in spine {
            skeleton.add(name, parent, Vec3::Y * height);
            parent = name;
        }
        let on_arm = |at: Vec3| left_arm.transform_point3(at);
        for (side, mirror) in [("Left", Vec3::ONE), ("Right", vec3(-1.0, 1.0, 1.0))] {
            let mut add = |name: &str, parent: &str, at: Vec3| {
                let parent = match parent {
                    "Hips" | "Chest" => parent.to_owned(),
                    _ => format!("{side}{parent}"),
                };
                skeleton.add(&format!("{side}{name}"), &parent, at * mirror);
            };
            add("Shoulder", "Chest", vec3(0.03, 1.42, -0.005));
            add("UpperArm", "Shoulder", on_arm(Vec3::ZERO));
            add("Deltoid", "Shoulder", on_arm(Vec3::ZERO));
            add("LowerArm", "UpperArm", on_arm(Vec3::X * UPPER_ARM));
            add("Hand", "LowerArm", on_arm(Vec3::X * WRIST));
            for (digit, root, run) in DIGITS {
                let (root, first) = (root + Vec3::X * WRIST, format!("{digit}Proximal"));
                add(&first, "Hand", on_arm(root));
                let second = format!("{digit}Intermediate");
                add(&second, &first, on_arm(root + run * KNUCKLE));
            }
            add("UpperLeg", "Hips", HIP);
            add("LowerLeg", "UpperLeg", KNEE);
            add("Foot", "LowerLeg", ANKLE);
            add("Toes", "Foot", TOES);
        }
        skeleton
    }

    pub fn with_trimmings(mut self, build: &Build) -> Self {
        for trimming in Trimming::ALL {
            if let Some((parent, mut at)) = trimming.on(build) {
                if parent == "Head" {
                    at = super::face::place(build).transform_point3(at);
                }
                self.add(&trimming.name(), parent, at);
            }
        }
        self
    }

    fn add(&mut self, name: &str, parent: &str, at: Vec3) {
        let parent = self.joints.iter().position(|joint| joint.name == parent);
        let name = name.to_owned();
        self.joints.push(Joint { name, parent, at });
    }

    pub fn joint(&self, name: &str) -> u8 {
        let index = self.joints.iter().position(|joint| joint.name == name);
        index.unwrap_or_else(|| panic!("the skeleton has no {name}")) as u8
    }

    pub fn parent(&self, joint: usize) -> Option<usize> {
        self.joints[joint].parent
    }

    pub fn at(&self, name: &str) -> Vec3 {
        self.joints[usize::from(self.joint(name))].at
    }

    /// The right-hand twin of a joint on the left; any other joint is its own.
    pub fn opposite(&self, joint: u8) -> u8 {
        self.joint(
            &self.joints[usize::from(joint)]
                .name
                .replace("Left", "Right"),
        )
    }

    pub fn positions(&self) -> impl Iterator<Item = Vec3> {
        self.joints.iter().map(|joint| joint.at)
    }

    /// Adds a node for each joint and returns them in order.
    pub fn add_to(&self, glb: &mut Glb, scale: f32) -> Vec<usize> {
        let mut nodes: Vec<usize> = Vec::new();
        for joint in &self.joints {
            let origin = joint
                .parent
                .map_or(Vec3::ZERO, |parent| self.joints[parent].at);
            let parent = joint.parent.map(|parent| nodes[parent]);
            nodes.push(glb.node(&joint.name, parent, (joint.at - origin) * scale));
        }
        nodes
    }
}
