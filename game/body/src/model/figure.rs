//! A humanoid ready to draw: meshes skinned to the few joints that the game drives.

use super::bones::{Skeleton, owners};
use super::file::Document;
use super::notes::Notes;
use super::shape;
use super::surface::{Look, Part, Vertex, paint, read_meshes};
use super::trimmings;
use crate::math::twist_about;
use crate::profile::{Bone, Side};
use crate::rig::{Pose, Rig};
use glam::{Affine3A, Quat, Vec3};
use std::path::{Path, PathBuf};
use sweetspot_models::athlete::Trimming;
use sweetspot_sim::looks::Looks;
use sweetspot_sim::table::{Problem, Problems};

/// A model of a height outside this range, in metres, is scaled into it.
const HEIGHTS: [f32; 2] = [1.5, 2.0];
const NO_MESH: &str = "the model has bones but no mesh to draw";
/// How far each joint of a finger bends in a fist, in radians.
const FIST: [f32; 3] = [1.4, 1.75, 0.9];

/// A joint beyond the profile's, which follows from the pose.
#[derive(Clone, Copy, Debug)]
enum Helper {
    Deltoid(Side),
    Trimming(Trimming),
    /// `pivot` is its place at rest, and `parent` an index into the skin.
    Finger {
        side: Side,
        digit: usize,
        segment: usize,
        pivot: Vec3,
        parent: usize,
    },
}

#[derive(Clone, Debug)]
pub struct Figure {
    pub parts: Vec<Part>,
    pub looks: Vec<Look>,
    pub(crate) rig: Rig,
    pub(crate) bones_mapped: usize,
    pub(crate) bones_found_by: &'static str,
    warnings: Vec<Problem>,
    files: Vec<PathBuf>,
    /// From the rest mesh to each profile bone's own T-posed axes.
    unbind: [Affine3A; Bone::COUNT],
    helpers: Vec<Helper>,
    face_scale: f32,
}

impl Figure {
    /// Reads a `.glb`, `.gltf` or `.vrm` file with its pictures and its notes, and checks them all.
    pub fn load(path: &Path) -> Result<Self, Problems> {
        // Far outside the range, the file is not in metres and its size says nothing.
        Self::load_sized(path, |own| match (1.0..3.0).contains(&own) {
            true => own.clamp(HEIGHTS[0], HEIGHTS[1]),
            false => 1.8,
        })
    }

    /// The same, scaled to be `height` metres tall.
    pub fn load_at(path: &Path, height: f32) -> Result<Self, Problems> {
        Self::load_sized(path, |_| height)
    }

    /// Makes the body of someone who has these looks and is `height` metres tall.
    pub fn of_looks(looks: &Looks, height: f32) -> Result<Self, Problems> {
        let model = sweetspot_models::athlete::body(looks, height);
        let document = Document::of_bytes(Path::new("a player's body"), model)?;
        Self::read(document, Notes::none()?, |own| own)
    }

    fn load_sized(path: &Path, size: impl Fn(f32) -> f32) -> Result<Self, Problems> {
        let mut figure = Self::read(Document::open(path)?, Notes::beside(path)?, size)?;
        let notes = Some(path.with_extension("ron")).filter(|notes| notes.exists());
        figure.files.extend(notes);
        Ok(figure)
    }

    /// `size` gives the height that it is to have, from that of its meshes.
    fn read(document: Document, notes: Notes, size: impl Fn(f32) -> f32) -> Result<Self, Problems> {
        let mut skeleton = Skeleton::find(&document, &notes)?;
        let owners = owners(&document, &skeleton, &helpers(&skeleton).1);
        let mut meshes = read_meshes(&document, &skeleton, &owners, &notes)
            .map_err(|cause| document.problem(cause))?;
        let heights = || meshes.vertices().map(|(_, vertex)| vertex.position.y);
        let ground = heights().fold(f32::INFINITY, f32::min);
        let height = heights().fold(f32::NEG_INFINITY, f32::max) - ground;
        if !height.is_finite() {
            return Err(document.problem(NO_MESH).into());
        }
        if height < 0.25 * skeleton.stature() {
            let cause = "its meshes are far smaller than its skeleton";
            return Err(document.problem(cause).into());
        }
        let wanted = size(height);
        skeleton.stand(ground, wanted / height);
        for vertex in meshes.vertices_mut() {
            vertex.position = (vertex.position - ground * Vec3::Y) * (wanted / height);
        }
        let bind = |bone| {
            Affine3A::from_rotation_translation(skeleton.rest_turns[bone], skeleton.joints[bone])
        };
        let finest = meshes.vertices().map(|(detail, _)| detail).min();
        let finest = meshes.vertices().filter(|one| Some(one.0) == finest);
        let helpers = helpers(&skeleton).0;
        // A face is measured as part of its head.
        let untrimmed = |joint: u8| match usize::from(joint)
            .checked_sub(Bone::COUNT)
            .map(|at| helpers[at])
        {
            Some(Helper::Trimming(one)) => trimmings::parent(one).index() as u8,
            _ => joint,
        };
        let finest = finest.map(|(_, vertex)| Vertex {
            joints: vertex.joints.map(untrimmed),
            ..*vertex
        });
        let rig = shape::rig(&skeleton, &Vec::from_iter(finest));
        let (parts, looks) = paint(&document, meshes).map_err(|cause| document.problem(cause))?;
        if parts.is_empty() {
            let cause =
                "every material is more than half transparent, and the game draws none such";
            return Err(document.problem(cause).into());
        }
        Ok(Self {
            rig,
            bones_mapped: skeleton.mapping.found().count(),
            bones_found_by: skeleton.source,
            warnings: document.warnings(),
            files: document.files(),
            unbind: Bone::ALL.map(|bone| bind(bone).inverse()),
            helpers,
            face_scale: trimmings::face_scale(&skeleton),
            parts,
            looks,
        })
    }

    /// What the file holds that is not drawn, though its maker may expect it to be.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }

    /// Every file that was read: the model, its side files and its notes.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// An index into [`Self::skin`], as a report calls it.
    pub fn joint_name(&self, joint: usize) -> String {
        const DIGITS: [&str; 5] = ["Thumb", "Index", "Middle", "Ring", "Little"];
        match joint.checked_sub(Bone::COUNT).map(|at| self.helpers[at]) {
            None => Bone::ALL[joint].name(),
            Some(Helper::Deltoid(side)) => format!("{side:?}Deltoid"),
            Some(Helper::Trimming(one)) => format!("{one:?}"),
            Some(Helper::Finger { side, digit, .. }) => format!("{side:?}{}", DIGITS[digit]),
        }
    }

    /// For each joint, the transform that takes the meshes' vertices to a pose.
    pub fn skin(&self, pose: &Pose) -> Vec<Affine3A> {
        let joints = self.rig.joints(pose);
        let posed = |bone, turn| {
            Affine3A::from_rotation_translation(turn, joints[bone]) * self.unbind[bone.index()]
        };
        let mut skin: Vec<_> = Bone::ALL
            .iter()
            .map(|bone| posed(*bone, pose.turns[*bone]))
            .collect();
        for helper in &self.helpers {
            skin.push(match *helper {
                Helper::Trimming(one) => {
                    skin[trimmings::parent(one).index()]
                        * trimmings::moved(one, pose, self.face_scale)
                }
                Helper::Deltoid(side) => {
                    let bone = Bone::UpperArm(side);
                    let twist = twist_about(pose.local(bone), Vec3::X);
                    posed(
                        bone,
                        pose.turns[bone]
                            * Quat::from_rotation_x(-0.7 * twist * (twist * 0.5).cos().sqrt()),
                    )
                }
                Helper::Finger {
                    side,
                    digit,
                    segment,
                    pivot,
                    parent,
                } => {
                    let fingers = pose.fingers[side as usize];
                    let bend = match digit {
                        0 => {
                            Vec3::new(0.75, 0.55, -0.2) * fingers.others * [1.0, 0.9, 0.5][segment]
                        }
                        1 => Vec3::NEG_Z * fingers.index * FIST[segment],
                        _ => Vec3::NEG_Z * fingers.others * FIST[segment],
                    };
                    let hand = Quat::from_mat3a(&self.unbind[Bone::Hand(side).index()].matrix3);
                    let bend = hand.inverse() * side.rotation(Quat::from_scaled_axis(bend)) * hand;
                    skin[parent] * Affine3A::from_rotation_translation(bend, pivot - bend * pivot)
                }
            });
        }
        skin
    }
}

/// The helpers, and the index into the skin of each node that has one.
fn helpers(skeleton: &Skeleton) -> (Vec<Helper>, Vec<Option<u8>>) {
    let (mut helpers, mut slots) = (Vec::new(), vec![None; skeleton.rest.world.len()]);
    let mut add = |node: usize, helper| {
        let index = Bone::COUNT + helpers.len();
        slots[node] = Some(index as u8);
        helpers.push(helper);
        index
    };
    for side in Side::BOTH {
        if let Some(node) = skeleton.mapping.deltoids[side as usize] {
            add(node, Helper::Deltoid(side));
        }
        for (digit, nodes) in skeleton.mapping.digits[side as usize].iter().enumerate() {
            let mut parent = Bone::Hand(side).index();
            for (segment, node) in nodes.iter().enumerate() {
                let pivot = skeleton.node_at(*node);
                parent = add(
                    *node,
                    Helper::Finger {
                        side,
                        digit,
                        segment,
                        pivot,
                        parent,
                    },
                );
            }
        }
    }
    for (trimming, node) in &skeleton.trimmings {
        add(*node, Helper::Trimming(*trimming));
    }
    for bone in Bone::ALL {
        if let Some(node) = skeleton.mapping.bones[bone] {
            slots[node] = Some(bone.index() as u8);
        }
    }
    (helpers, slots)
}
