//! The pose that a model rests in, and the skin that each node carries.
//!
//! A file may be saved in any pose. The pose that its skin was bound in is the one that was modelled.

use crate::model::file::Document;
use glam::{Affine3A, Mat3A, Vec3};
use gltf::Semantic;
use std::collections::HashMap;

/// The vertices that one node moves.
#[derive(Clone, Copy, Default)]
struct Flesh {
    weight: f32,
    /// Of their places in the node's own space, each times its weight.
    sum: Vec3,
}

pub struct Rest {
    /// Every node, in the file's space.
    pub world: Vec<Affine3A>,
    flesh: Vec<Flesh>,
    /// Whether a node, or one that hangs from it, moves any vertex.
    pub carries: Vec<bool>,
}

/// The joints of one skin, parents first, each with its inverse bind matrix.
type Binds = Vec<(usize, Affine3A)>;

impl Rest {
    pub fn read(document: &Document) -> Result<Self, String> {
        let count = document.nodes.len();
        let mut rest = Self {
            world: document.nodes.iter().map(|node| node.world).collect(),
            flesh: vec![Flesh::default(); count],
            carries: vec![false; count],
        };
        let joints = document.gltf.skins().map(|skin| document.joints(&skin));
        let joints: Vec<Binds> = joints.collect::<Result<_, _>>()?;
        let mut weighted: Vec<_> = joints.iter().map(|skin| vec![false; skin.len()]).collect();
        for (node, mesh) in document.meshes() {
            let own = [(node.index(), Affine3A::IDENTITY)];
            let weighed = match node.skin().map(|skin| skin.index()) {
                Some(skin) => rest.weigh(document, &mesh, &joints[skin], &mut weighted[skin]),
                None if joints.is_empty() => rest.weigh(document, &mesh, &own, &mut []),
                None => Ok(()),
            };
            weighed.map_err(|cause| format!("mesh {}: {cause}", document.label(node.index())))?;
        }
        for &node in document.order.iter().rev() {
            rest.carries[node] |= rest.flesh[node].weight > 0.0;
            if let Some(parent) = document.nodes[node].parent {
                rest.carries[parent] |= rest.carries[node];
            }
        }
        let skins = (joints.iter().zip(weighted)).map(|(all, used)| trusted(document, all, &used));
        rest.unpose(document, skins.collect::<Result<_, _>>()?);
        Ok(rest)
    }

    pub fn at(&self, node: usize) -> Vec3 {
        self.world[node].translation.into()
    }

    /// How many vertices a node moves.
    pub fn weight(&self, node: usize) -> f32 {
        self.flesh[node].weight
    }

    /// The middle of the vertices that a node moves.
    pub fn flesh_at(&self, node: usize) -> Option<Vec3> {
        let Flesh { weight, sum } = self.flesh[node];
        (weight > 0.0).then(|| self.world[node].transform_point3(sum / weight))
    }

    /// Marks in `weighted` the joints that move a vertex. It is empty for a mesh with no skin.
    fn weigh(
        &mut self,
        document: &Document,
        mesh: &gltf::Mesh,
        joints: &[(usize, Affine3A)],
        weighted: &mut [bool],
    ) -> Result<(), String> {
        for primitive in mesh.primitives() {
            let positions = document.attribute::<3>(&primitive, Semantic::Positions)?;
            let joint_count = if joints.len() > 1 {
                joints.len()
            } else {
                usize::MAX
            };
            let influences = document.influences(&primitive, joint_count)?;
            for (vertex, position) in positions.into_iter().flatten().enumerate() {
                for (joint, share) in influences.of(vertex) {
                    let joint = if joints.len() > 1 { joint } else { 0 };
                    let (node, bind) = joints.get(joint).ok_or("its skin has no joints")?;
                    self.flesh[*node].weight += share;
                    self.flesh[*node].sum += bind.transform_point3(position.into()) * share;
                    if let Some(mark) = weighted.get_mut(joint) {
                        *mark = true;
                    }
                }
            }
        }
        Ok(())
    }

    /// Puts each joint where its skin was bound. Other nodes keep their place in their parent.
    fn unpose(&mut self, document: &Document, mut skins: Vec<Binds>) {
        skins.sort_by_key(|binds| std::cmp::Reverse(binds.len()));
        let mut is_placed = vec![false; self.world.len()];
        let mut main_space: Option<Affine3A> = None;
        for binds in &skins {
            if binds.iter().all(|(node, _)| is_placed[*node]) || !is_a_pose(document, binds) {
                continue;
            }
            // Each skin has a space of its own, which quantisation for one makes use of.
            let shared = binds.iter().find(|(node, _)| is_placed[*node]);
            let (anchor, bind) = *shared.unwrap_or(&binds[0]);
            let space = match main_space {
                None => *main_space.insert(space_of(document, binds)),
                Some(main) => {
                    let off = (main * bind.inverse()).translation - self.world[anchor].translation;
                    let fits = shared.is_none() && off.length() < 0.01 * size(document, binds);
                    if fits {
                        main
                    } else {
                        self.world[anchor] * bind
                    }
                }
            };
            for (node, bind) in binds {
                let (saved, bound) = (document.nodes[*node].world, space * bind.inverse());
                if !std::mem::replace(&mut is_placed[*node], true) {
                    // A joint that was not posed is spared the rounding of a matrix's inverse.
                    let rounding = 1e-4 * saved.matrix3.x_axis.length();
                    let is_posed = !bound.abs_diff_eq(saved, rounding);
                    self.world[*node] = if is_posed { bound } else { saved };
                }
            }
            for &node in document.order.iter().filter(|node| !is_placed[**node]) {
                if let Some(parent) = document.nodes[node].parent {
                    self.world[node] = self.world[parent] * document.nodes[node].local;
                }
            }
        }
    }
}

/// Exporters fill in one matrix, most often the identity, for all joints that move no vertex.
fn trusted(document: &Document, joints: &Binds, weighted: &[bool]) -> Result<Binds, String> {
    let bits = |bind: &Affine3A| bind.to_cols_array().map(f32::to_bits);
    let mut uses = HashMap::new();
    for (_, bind) in joints {
        *uses.entry(bits(bind)).or_insert(0) += 1;
    }
    let mut binds = Binds::new();
    for (&(node, bind), &is_weighted) in joints.iter().zip(weighted) {
        let is_sound = bind.inverse().is_finite();
        if is_weighted && !is_sound {
            let node = document.label(node);
            return Err(format!("bone {node} has a bind matrix that flattens it"));
        }
        if is_sound && (is_weighted || uses[&bits(&bind)] == 1 && bind != Affine3A::IDENTITY) {
            binds.push((node, bind));
        }
    }
    binds.sort_by_key(|(node, _)| (document.nodes[*node].depth, *node));
    binds.dedup_by_key(|(node, _)| *node);
    Ok(binds)
}

/// How far a skin's joints spread from its first, as saved.
fn size(document: &Document, binds: &Binds) -> f32 {
    let at = |node: usize| document.nodes[node].world.translation;
    let spread = binds
        .iter()
        .map(|(node, _)| at(*node).distance(at(binds[0].0)));
    spread.fold(0.0, f32::max)
}

/// Whether the matrices are a pose of this skeleton, with most bones as long as its nodes have
/// them. They are not if each joint's vertices are stated in its own space.
fn is_a_pose(document: &Document, binds: &Binds) -> bool {
    let by_node: HashMap<usize, Affine3A> = binds.iter().copied().collect();
    let mut votes = 0;
    for (node, bind) in binds {
        let mut ancestors = document.lineage(*node).skip(1);
        let Some(parent) = ancestors.find(|node| by_node.contains_key(node)) else {
            continue;
        };
        let [own, above] = [*node, parent].map(|node| document.nodes[node].world);
        let bound = (above * by_node[&parent] * bind.inverse()).translation;
        let [saved, bound] = [own.translation, bound].map(|at| at.distance(above.translation));
        votes += if (saved - bound).abs() <= 0.25 * saved {
            1
        } else {
            -1
        };
    }
    votes >= 0
}

/// From a skin's own space to the scene's. Its first joint says, unless that is itself posed.
fn space_of(document: &Document, binds: &Binds) -> Affine3A {
    let (root, bind) = (&document.nodes[binds[0].0], binds[0].1);
    let said = root.world * bind;
    let (scale, turn, _) = said.to_scale_rotation_translation();
    let is_square = |axis: Vec3| (turn * axis).abs().max_element() > 0.99999;
    if Vec3::AXES.into_iter().all(is_square) || !turn.is_finite() {
        return said;
    }
    // Exporters bind in the scene's space, in the armature's or in the mesh node's.
    let armature = root.parent.map(|parent| document.nodes[parent].world);
    let meshes = document.meshes().into_iter();
    let meshes = meshes.filter(|(node, _)| node.skin().is_some());
    let meshes = meshes.map(|(node, _)| document.nodes[node.index()].world);
    let spaces = [Affine3A::IDENTITY]
        .into_iter()
        .chain(armature)
        .chain(meshes);
    let turn_of = |space: &Affine3A| space.to_scale_rotation_translation().1;
    let off = |space: &Affine3A| turn_of(space).angle_between(turn);
    let spaces = spaces.filter(|space| off(space).is_finite());
    let nearest = spaces
        .min_by(|a, b| off(a).total_cmp(&off(b)))
        .unwrap_or(said);
    let matrix3 = Mat3A::from_quat(turn_of(&nearest)) * Mat3A::from_diagonal(scale);
    if matrix3.abs_diff_eq(nearest.matrix3, 0.01 * scale.abs().max_element()) {
        return nearest;
    }
    Affine3A {
        matrix3,
        translation: root.world.translation - matrix3 * bind.inverse().translation,
    }
}
