//! Chooses the meshes to draw, puts them at rest, and sorts their triangles by material.

use super::material::Material;
use super::paint::{Meshes, paint};
use super::parts::{Look, Part};
use super::primitive::{self, Bind, Patch};
use crate::model::bones::{Skeleton, nearest_bone};
use crate::model::file::Document;
use crate::model::notes::Notes;
use crate::profile::{Bone, Side};
use glam::{Affine3A, Vec3};
use gltf::Semantic;
use gltf::mesh::Mode;
use std::collections::hash_map::{Entry, HashMap};
use std::path::Path;
use sweetspot_sim::table::Problem;

const MOST_VERTICES: usize = 500_000;
const MOST_TRIANGLES: usize = 1_000_000;
/// No vertex is further from the hips than this many times the skeleton's height.
const FURTHEST: f32 = 10.0;
/// Nor is a prop's further than this from its origin.
const FURTHEST_IN_PROP: f32 = 1e6;

/// `owners` gives the index into the skin that moves each node.
pub fn read_meshes(
    document: &Document,
    skeleton: &Skeleton,
    owners: &[u8],
    notes: &Notes,
) -> Result<Meshes, String> {
    let has_skin = document.gltf.skins().len() > 0;
    let bind = |(node, inverse): (usize, Affine3A)| Bind {
        owner: owners[node],
        to_rest: skeleton.upright * skeleton.rest.world[node] * inverse,
    };
    let (hips, stature) = (skeleton.joints[Bone::Hips], skeleton.stature());
    let mut gatherer = Gatherer::new(document);
    for (node, mesh) in document.meshes() {
        let index = node.index();
        let hangs_from = |bone: usize| document.is_under(index, bone);
        let is_rigid = has_skin && node.skin().is_none();
        let mut hands = Side::BOTH
            .iter()
            .filter_map(|side| skeleton.mapping.hand(*side));
        if notes
            .hide
            .contains(&document.nodes[document.namesake(index)].name)
            || is_rigid && hands.any(hangs_from)
        {
            continue;
        }
        let joints = match node.skin() {
            Some(skin) => document.joints(&skin)?,
            None => vec![(index, Affine3A::IDENTITY)],
        };
        let binds: Vec<Bind> = joints.into_iter().map(bind).collect();
        let mut patches = gatherer.read(&node, &mesh, &binds)?;
        let [low, high] = bounds(&patches);
        let label = document.label(document.namesake(index));
        if is_rigid && !skeleton.mapping.found().any(|bone| hangs_from(bone.1)) {
            let middle = low.midpoint(high);
            let is_underfoot = high.y < skeleton.joints[Bone::Foot(Side::Left)].y;
            if is_underfoot
                || low.distance(high) > 2.0 * stature
                || middle.distance(hips) > 1.5 * stature
            {
                document.warn(format!(
                    "mesh {label} is on no bone, and is left out as scenery"
                ));
                continue;
            }
            let vertices = patches
                .iter_mut()
                .flat_map(|(_, patch)| &mut patch.vertices);
            let owner = nearest_bone(skeleton, middle).index() as u8;
            vertices.for_each(|vertex| vertex.joints[0] = owner);
        }
        if !is_within(&patches, hips, FURTHEST * stature) {
            return Err(format!(
                "mesh {label} reaches absurdly far from the skeleton"
            ));
        }
        gatherer.keep(index, patches);
    }
    Ok(gatherer.meshes)
}

/// The meshes of a model with no bones, such as the racket, read and checked as a figure's are.
pub fn load_prop(path: &Path) -> Result<(Vec<Part>, Vec<Look>), Problem> {
    let document = Document::open(path)?;
    read_prop(&document).map_err(|cause| document.problem(cause))
}

fn read_prop(document: &Document) -> Result<(Vec<Part>, Vec<Look>), String> {
    let mut gatherer = Gatherer::new(document);
    for (node, mesh) in document.meshes() {
        let to_rest = document.nodes[node.index()].world;
        let patches = gatherer.read(&node, &mesh, &[Bind { owner: 0, to_rest }])?;
        if !is_within(&patches, Vec3::ZERO, FURTHEST_IN_PROP) {
            return Err(format!(
                "mesh {} reaches absurdly far",
                document.label(node.index())
            ));
        }
        gatherer.keep(node.index(), patches);
    }
    paint(document, gatherer.meshes)
}

/// Each with an index into the materials.
type Patches = Vec<(usize, Patch)>;

fn positions(patches: &Patches) -> impl Iterator<Item = Vec3> {
    let vertices = patches.iter().flat_map(|(_, patch)| &patch.vertices);
    vertices.map(|vertex| vertex.position)
}

fn bounds(patches: &Patches) -> [Vec3; 2] {
    [Vec3::min, Vec3::max].map(|pick| positions(patches).reduce(pick).unwrap_or_default())
}

fn is_within(patches: &Patches, centre: Vec3, radius: f32) -> bool {
    positions(patches).all(|at| at.distance(centre) < radius)
}

struct Gatherer<'a> {
    document: &'a Document,
    meshes: Meshes,
    /// From the file's index of a material to its place among those that are used.
    materials: HashMap<Option<usize>, usize>,
    /// Of vertices and triangles.
    counts: [usize; 2],
}

impl<'a> Gatherer<'a> {
    fn new(document: &'a Document) -> Self {
        Self {
            document,
            meshes: Meshes::default(),
            materials: HashMap::new(),
            counts: [0; 2],
        }
    }

    fn read(
        &mut self,
        node: &gltf::Node,
        mesh: &gltf::Mesh,
        binds: &[Bind],
    ) -> Result<Patches, String> {
        let label = self.document.label(self.document.namesake(node.index()));
        let fault = |cause| format!("mesh {label}: {cause}");
        if binds.is_empty() {
            return Err(fault("its skin has no joints".into()));
        }
        let shape = node.weights().or(mesh.weights()).unwrap_or_default();
        let mut patches = Patches::new();
        for primitive in mesh.primitives() {
            if let Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip = primitive.mode()
            {
                (self.document).warn(format!("the points and lines of mesh {label} are left out"));
                continue;
            }
            let index = self.material(&primitive.material())?;
            let material = &self.meshes.materials[index];
            let patch = primitive::read(self.document, &primitive, material, binds, shape);
            let patch = patch.map_err(fault)?;
            (self.count([patch.vertices.len(), patch.triangles.len()])).map_err(fault)?;
            patches.push(match primitive.get(&Semantic::Normals) {
                Some(_) => (index, patch),
                None => (index, patch.faceted()),
            });
        }
        Ok(patches)
    }

    fn count(&mut self, more: [usize; 2]) -> Result<(), String> {
        let limits = [(MOST_VERTICES, "vertices"), (MOST_TRIANGLES, "triangles")];
        for ((count, more), (limit, kind)) in self.counts.iter_mut().zip(more).zip(limits) {
            *count += more;
            if *count > limit {
                return Err(format!(
                    "with it, the model has more than the limit of {limit} {kind}"
                ));
            }
        }
        Ok(())
    }

    fn material(&mut self, material: &gltf::Material) -> Result<usize, String> {
        Ok(match self.materials.entry(material.index()) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(new) => {
                self.meshes
                    .materials
                    .push(Material::read(self.document, material)?);
                *new.insert(self.meshes.materials.len() - 1)
            }
        })
    }

    fn keep(&mut self, node: usize, patches: Patches) {
        let level = self.document.nodes[self.document.namesake(node)]
            .name
            .rsplit_once("_LOD");
        let detail = level.and_then(|(_, level)| level.parse().ok()).unwrap_or(0);
        for (material, patch) in patches {
            let kept = self.meshes.patches.entry((material, detail));
            kept.or_default().append(patch);
        }
    }
}
