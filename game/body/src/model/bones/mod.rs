//! Finds a humanoid's bones among a file's nodes, and the pose that they rest in.

mod anatomy;
mod fingers;
mod mapping;
mod names;
mod owners;
mod rest;
mod search;
mod skeleton;
mod vrm;

pub use owners::{nearest_bone, owners};
pub use skeleton::Skeleton;
