//! The skinned athletes and the clips they share.
//!
//! A model faces +z with its left at +x, and stands in an A pose. It has one material, whose
//! texture is a palette, and three meshes, one for each level of detail.

mod build;
mod clips;
mod face;
mod features;
mod hair;
mod headwear;
mod limbs;
mod loft;
mod palette;
mod skeleton;
mod trimmings;
mod trunk;

pub use clips::library as clips;
pub use trimmings::{EYE_ASIDE, LID_TRAVEL, Trimming};

use crate::glb::Glb;
use crate::mesh::Mesh;
use build::{BUILT_IN, Build};
use glam::{Affine3A, Mat4, Vec3};
use loft::Detail;
use skeleton::Skeleton;
use sweetspot_sim::looks::{Features, Looks};

/// The `.glb` file of someone who is `height` metres tall, not counting hair and hat.
pub fn body(looks: &Looks, height: f32) -> Vec<u8> {
    model(&Build::of(looks, height))
}

/// The name and the `.glb` file of each body that the game comes with.
pub fn built_in_bodies() -> impl Iterator<Item = (&'static str, Vec<u8>)> {
    (BUILT_IN.into_iter()).map(|(name, body)| (name, model(&body.into())))
}

/// The features that come nearest to one of the [`built_in_bodies`].
pub fn features_of(name: &str) -> Option<Features> {
    let (_, body) = BUILT_IN.into_iter().find(|(own, _)| *own == name)?;
    Some(Build::from(body).features)
}

fn model(build: &Build) -> Vec<u8> {
    let skeleton = Skeleton::new(build, skeleton::A_POSE).with_trimmings(build);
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
    head.append(&trimmings::fixed(headwear::headwear(build, detail)));
    head.append(&trimmings::fixed(headwear::eyewear(build, detail)));
    let joints = Trimming::ALL.map(|one| one.on(build).map(|_| skeleton.joint(&one.name())));
    let skull = skeleton.joint("Head");
    for (joint, _) in head.influences.as_flattened_mut() {
        let own = Trimming::numbered(*joint).and_then(|one| joints[one as usize]);
        *joint = own.unwrap_or(skull);
    }
    mesh.append(&head.transformed(face::place(build)));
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
    use sweetspot_sim::looks::*;
    use sweetspot_sim::{Files, Tuning};

    fn triangles(looks: &Looks) -> [usize; 3] {
        let build = super::Build::of(looks, 1.8);
        let skeleton = Skeleton::new(&build, skeleton::A_POSE).with_trimmings(&build);
        [Detail::Near, Detail::Middle, Detail::Far].map(|detail| {
            let mesh = person(&build, &skeleton, detail);
            assert_eq!(mesh.influences.len(), mesh.positions.len());
            assert!(mesh.positions.iter().all(|at| at.is_finite()), "{looks:?}");
            mesh.triangles.len()
        })
    }

    #[test]
    fn the_roster_and_every_hair_under_every_hat_keep_to_the_triangle_budgets() {
        let roster = Tuning::shipped().unwrap().roster;
        let mut all: Vec<_> = roster.players.iter().map(|(_, pro)| pro.looks).collect();
        for (hair, headwear) in
            (Hair::ALL.iter()).flat_map(|hair| Headwear::ALL.iter().map(move |hat| (hair, hat)))
        {
            let mut looks = Looks::from_seed(all.len() as u64, Figure::ALL[all.len() % 2]);
            (looks.features.hair, looks.features.headwear) = (*hair, *headwear);
            all.push(looks);
        }
        for looks in all {
            let counts = triangles(&looks);
            let fits = counts.iter().zip([6500, 2300, 850]).all(|(a, b)| *a <= b);
            assert!(fits, "{counts:?} for {looks:?}");
        }
    }

    #[test]
    fn the_built_in_bodies_are_as_large_as_their_files() {
        // The last bits of a sine differ between platforms, so the bytes may.
        for (name, model) in built_in_bodies() {
            let file = Files::checkout().resolve(format!("data/models/athletes/{name}.glb"));
            let stored = file.metadata().unwrap().len();
            assert!(stored.abs_diff(model.len() as u64) < 64, "{name}");
        }
    }
}
