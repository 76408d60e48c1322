//! A humanoid ready to draw: meshes skinned to the few joints that the game drives.

use super::document::Document;
use super::meshes::read_meshes;
use super::notes::Notes;
use super::shape;
use super::skeleton::Skeleton;
use crate::math::twist_about;
use crate::profile::{Bone, Side};
use crate::rig::{Pose, Rig};
use glam::{Affine3A, Quat, Vec2, Vec3};
use std::path::Path;
use sweetspot_sim::table::Problems;

/// A model of a height outside this range, in metres, is scaled into it.
const HEIGHTS: [f32; 2] = [1.5, 2.0];
/// How far each joint of a finger bends in a fist, in radians.
const FIST: [f32; 3] = [1.4, 1.75, 0.9];

#[derive(Clone, Copy, Debug)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    /// Indices into [`Figure::skin`], and their shares.
    pub joints: [u8; 4],
    pub weights: [f32; 4],
}

/// Triangles of one material: one draw call.
#[derive(Clone, Debug)]
pub struct Part {
    /// 0 is the finest. A node whose name ends in `_LOD1` holds level 1.
    pub detail: usize,
    /// An index into [`Figure::looks`].
    pub look: usize,
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[u32; 3]>,
}

/// A material.
#[derive(Clone, Debug)]
pub struct Look {
    pub name: String,
    /// Linear.
    pub colour: [f32; 4],
    /// A PNG or JPEG file.
    pub picture: Option<Vec<u8>>,
}

/// Colours in sRGB that replace a body's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Outfit {
    pub top: Option<[u8; 3]>,
    pub shorts: Option<[u8; 3]>,
    pub shoes: Option<[u8; 3]>,
    pub skin: Option<[u8; 3]>,
}

impl Outfit {
    /// The colour for a material that is named after a garment.
    pub fn colour_of(&self, look: &Look) -> Option<[u8; 3]> {
        let garments = [
            ("top", self.top),
            ("shorts", self.shorts),
            ("shoes", self.shoes),
            ("skin", self.skin),
        ];
        garments
            .into_iter()
            .find(|(name, _)| look.name.eq_ignore_ascii_case(name))?
            .1
    }

    /// Repaints the RGBA picture of a material named `outfit`. Its first four eighths, from the
    /// left, are top, shorts, shoes and skin; each keeps its shading relative to its top row.
    pub fn repaint(&self, look: &Look, width: usize, pixels: &mut [u8]) {
        let colours = [self.top, self.shorts, self.shoes, self.skin];
        for x in (0..width).filter(|_| look.name == "outfit") {
            let Some(Some(colour)) = colours.get(x * 8 / width) else {
                continue;
            };
            for row in (0..pixels.len() / (4 * width)).rev() {
                for (channel, new) in colour.iter().enumerate() {
                    let (lit, texel) = (pixels[x * 4 + channel], (row * width + x) * 4 + channel);
                    let shade = (f32::from(pixels[texel]) + 1.0) / (f32::from(lit) + 1.0);
                    pixels[texel] = (f32::from(*new) * shade).round() as u8;
                }
            }
        }
    }
}

/// A joint beyond the profile's, which follows from the pose.
#[derive(Clone, Copy, Debug)]
enum Helper {
    Deltoid(Side),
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
    /// From the rest mesh to each profile bone's own T-posed axes.
    unbind: [Affine3A; Bone::COUNT],
    helpers: Vec<Helper>,
}

impl Figure {
    pub fn load(path: &Path) -> Result<Self, Problems> {
        let (document, notes) = (Document::open(path)?, Notes::beside(path)?);
        let mut skeleton = Skeleton::find(&document, &notes)?;
        let (_, slots) = helpers(&skeleton);
        let (mut parts, looks) = read_meshes(&document, &skeleton, &slots, &notes)?;
        let heights = || {
            parts
                .iter()
                .flat_map(|part| &part.vertices)
                .map(|vertex| vertex.position.y)
        };
        let ground = heights().fold(f32::INFINITY, f32::min);
        let height = heights().fold(f32::NEG_INFINITY, f32::max) - ground;
        if !(height > 0.0 && height.is_finite()) {
            return Err(document
                .problem("the model has bones but no mesh to draw")
                .into());
        }
        // Far outside the range, the file is not in metres and its size says nothing.
        let wanted = if (1.0..3.0).contains(&height) {
            height.clamp(HEIGHTS[0], HEIGHTS[1])
        } else {
            1.8
        };
        skeleton.stand(ground, wanted / height);
        for vertex in parts.iter_mut().flat_map(|part| &mut part.vertices) {
            vertex.position = (vertex.position - ground * Vec3::Y) * (wanted / height);
        }
        let bind = |bone| {
            Affine3A::from_rotation_translation(skeleton.rest_turns[bone], skeleton.joints[bone])
        };
        Ok(Self {
            rig: shape::rig(&skeleton, &parts),
            bones_mapped: Bone::ALL
                .iter()
                .filter(|bone| skeleton.mapping.bones[**bone].is_some())
                .count(),
            unbind: Bone::ALL.map(|bone| bind(bone).inverse()),
            helpers: helpers(&skeleton).0,
            parts,
            looks,
        })
    }

    /// For each joint, the rigid transform that takes the meshes' vertices to a pose.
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
    let (mut helpers, mut slots) = (Vec::new(), vec![None; skeleton.rest.len()]);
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
    for bone in Bone::ALL {
        if let Some(node) = skeleton.mapping.bones[bone] {
            slots[node] = Some(bone.index() as u8);
        }
    }
    (helpers, slots)
}
