//! The skinned athletes and the clips they share.
//!
//! A model faces +z with its left at +x, and stands in an A pose. It has one material, whose
//! texture is a palette, and three meshes, one for each level of detail.

mod clips;
mod face;
mod hair;
mod limbs;
mod loft;
mod palette;
mod roster;
mod skeleton;
mod trunk;

use crate::glb::Glb;
use crate::mesh::Mesh;
use crate::{Outcome, save};
use glam::{Affine3A, Mat4, Vec3};
use loft::Detail;
use roster::Build;
use skeleton::Skeleton;
use std::path::Path;

/// Writes `models/athletes/NAME.glb` for each body, and `models/athlete_clips.glb`.
pub fn write(data: &Path) -> Outcome {
    for build in roster::ROSTER {
        let path = data.join(format!("models/athletes/{}.glb", build.name));
        save(&path, &model(build))?;
    }
    save(&data.join("models/athlete_clips.glb"), &clips::library())
}

fn model(build: &Build) -> Vec<u8> {
    let skeleton = Skeleton::new(build, skeleton::A_POSE);
    let scale = build.height / skeleton::DRAWN_HEIGHT;
    let mut glb = Glb::default();
    let texture = glb.texture(&palette::picture(build));
    let material = glb.material("outfit", texture, 0.8);
    let nodes = skeleton.add_to(&mut glb, scale);
    let meshes = [Detail::Near, Detail::Middle, Detail::Far].map(|detail| {
        let mesh = person(build, &skeleton, detail);
        let mesh = mesh.transformed(Affine3A::from_scale(Vec3::splat(scale)));
        let name = format!("Body_LOD{}", detail as usize);
        glb.mesh(&name, &mesh, material)
    });
    let binds = skeleton.positions().map(|at| at * scale);
    let joints: Vec<_> = nodes
        .into_iter()
        .zip(binds.map(Mat4::from_translation))
        .collect();
    glb.skin(&meshes, &joints);
    glb.finish()
}

fn person(build: &Build, skeleton: &Skeleton, detail: Detail) -> Mesh {
    let mut mesh = trunk::trunk(build, skeleton, detail);
    let mut head = face::head(build, detail);
    head.append(&hair::hair(build, detail));
    let place = Affine3A::from_translation(face::CENTRE) * Affine3A::from_scale(face::SCALE);
    let joint = skeleton.joint("Head");
    mesh.append(&loft::weighted(head.transformed(place), |_| {
        vec![(joint, 1.0)]
    }));
    let mut left = limbs::left_arm(build, skeleton, detail);
    left.append(&limbs::left_leg(build, skeleton, detail));
    let mut right = loft::mirrored(&left);
    for influence in right.influences.as_flattened_mut() {
        influence.0 = skeleton.opposite(influence.0);
    }
    left.append(&right);
    let seams = [
        "LeftUpperArm",
        "RightUpperArm",
        "LeftUpperLeg",
        "RightUpperLeg",
    ];
    loft::shade_as_one(
        [&mut mesh, &mut left],
        &seams.map(|joint| skeleton.at(joint)),
    );
    mesh.append(&left);
    mesh
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_body_keeps_to_its_triangle_budgets() {
        let budgets = [
            (Detail::Near, 6500),
            (Detail::Middle, 2300),
            (Detail::Far, 850),
        ];
        for build in roster::ROSTER {
            let skeleton = Skeleton::new(build, skeleton::A_POSE);
            for (detail, budget) in budgets {
                let mesh = person(build, &skeleton, detail);
                let triangles = mesh.triangles.len();
                assert!(triangles <= budget, "{}: {triangles}", build.name);
                assert_eq!(mesh.influences.len(), mesh.positions.len());
                assert!(mesh.positions.iter().all(|at| at.is_finite()));
            }
        }
    }
}
