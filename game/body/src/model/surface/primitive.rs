//! Reads one glTF primitive as triangles at rest.

use super::material::Material;
use super::parts::Vertex;
use crate::model::file::Document;
use glam::{Affine3A, Mat3A, Vec2, Vec3, Vec4};
use gltf::Semantic;
use gltf::mesh::Mode;

/// No picture repeats this many times across a surface.
const FURTHEST_UV: f32 = 1e6;

/// A joint of a mesh: its index in the figure's skin, and what puts its vertices at rest.
#[derive(Clone, Copy)]
pub struct Bind {
    pub owner: u8,
    pub to_rest: Affine3A,
}

/// Triangles whose vertices each have a colour.
#[derive(Default)]
pub struct Patch {
    pub vertices: Vec<Vertex>,
    /// Linear.
    pub tints: Vec<Vec4>,
    pub triangles: Vec<[u32; 3]>,
}

impl Patch {
    pub fn append(&mut self, other: Self) {
        let first = self.vertices.len() as u32;
        let triangles = other.triangles.into_iter();
        (self.triangles).extend(triangles.map(|corners| corners.map(|corner| corner + first)));
        self.vertices.extend(other.vertices);
        self.tints.extend(other.tints);
    }

    /// The same, with only the vertices that its triangles use.
    pub fn compacted(mut self) -> Self {
        let used = renumber(&mut self.triangles, self.vertices.len());
        Self {
            vertices: used.iter().map(|at| self.vertices[*at]).collect(),
            tints: used.iter().map(|at| self.tints[*at]).collect(),
            triangles: self.triangles,
        }
    }

    /// Gives each triangle vertices of its own, which face as it does.
    pub fn faceted(self) -> Self {
        let mut facets = Self::default();
        for triangle in self.triangles {
            let corners = triangle.map(|corner| self.vertices[corner as usize]);
            let [a, b, c] = corners.map(|corner| corner.position);
            let normal = (b - a).cross(c - a).normalize_or(Vec3::Y);
            let first = facets.vertices.len() as u32;
            facets.triangles.push([first, first + 1, first + 2]);
            facets
                .vertices
                .extend(corners.map(|corner| Vertex { normal, ..corner }));
            facets
                .tints
                .extend(triangle.map(|corner| self.tints[corner as usize]));
        }
        facets
    }
}

/// Numbers the vertices that are used from zero, in their order, and returns their old numbers.
fn renumber(triangles: &mut [[u32; 3]], count: usize) -> Vec<usize> {
    let mut numbers = vec![None; count];
    for corner in triangles.as_flattened() {
        numbers[*corner as usize] = Some(0);
    }
    let used: Vec<usize> = (0..count).filter(|at| numbers[*at].is_some()).collect();
    for (new, old) in used.iter().enumerate() {
        numbers[*old] = Some(new as u32);
    }
    for corner in triangles.as_flattened_mut() {
        *corner = numbers[*corner as usize].unwrap_or_default();
    }
    used
}

/// Only the vertices that it uses, since many primitives may share one list. `shape` has the weights
/// of its morph targets. Normals are zero if the file has none.
pub fn read(
    document: &Document,
    primitive: &gltf::Primitive,
    material: &Material,
    binds: &[Bind],
    shape: &[f32],
) -> Result<Patch, String> {
    let Some(mut positions) = document.attribute::<3>(primitive, Semantic::Positions)? else {
        return Ok(Patch::default());
    };
    let mut normals = document.attribute::<3>(primitive, Semantic::Normals)?;
    for (target, weight) in (primitive.morph_targets().zip(shape)).filter(|one| *one.1 != 0.0) {
        morph(document, Some(&mut positions), target.positions(), *weight)?;
        morph(document, normals.as_mut(), target.normals(), *weight)?;
    }
    let texture = material.texture.as_ref();
    let set = Semantic::TexCoords(texture.map_or(0, |texture| texture.set));
    let uvs = document.attribute::<2>(primitive, set)?;
    let transform = texture.map(|texture| texture.transform).unwrap_or_default();
    let tints = tints(document, primitive, material)?;
    let joint_count = if binds.len() > 1 {
        binds.len()
    } else {
        usize::MAX
    };
    let influences = document.influences(primitive, joint_count)?;
    let mut patch = Patch {
        triangles: triangles(document, primitive, positions.len())?,
        ..Patch::default()
    };
    let (mut handedness, mut shares) = (0.0, Vec::new());
    for index in renumber(&mut patch.triangles, positions.len()) {
        let (mut blend, mut position) = (Mat3A::ZERO, Vec3::ZERO);
        shares.clear();
        for (joint, share) in influences.of(index) {
            let Bind { owner, to_rest } = binds[joint.min(binds.len() - 1)];
            blend += to_rest.matrix3 * share;
            position += to_rest.transform_point3(positions[index].into()) * share;
            match shares.iter_mut().find(|(other, _)| *other == owner) {
                Some((_, sum)) => *sum += share,
                None => shares.push((owner, share)),
            }
        }
        let uv = uvs.as_ref().map_or(Vec2::ZERO, |uvs| uvs[index].into());
        let uv = transform.transform_point2(uv);
        if texture.is_some() && !uv.abs().cmplt(Vec2::splat(FURTHEST_UV)).all() {
            return Err(format!(
                "vertex {index} has absurd texture coordinates, {uv}"
            ));
        }
        let (joints, weights) = heaviest(&mut shares);
        handedness += blend.determinant().signum();
        patch.vertices.push(Vertex {
            position,
            normal: (normals.as_ref()).map_or(Vec3::ZERO, |all| turned(blend, all[index])),
            uv,
            joints,
            weights,
        });
        patch
            .tints
            .push(tints.as_ref().map_or(Vec4::ONE, |all| all[index]));
    }
    if handedness < 0.0 {
        (patch.triangles.iter_mut()).for_each(|triangle| triangle.swap(1, 2));
    }
    Ok(patch)
}

fn turned(matrix: Mat3A, normal: [f32; 3]) -> Vec3 {
    (matrix.inverse().transpose() * Vec3::from(normal)).normalize_or(Vec3::Y)
}

/// The four joints with most weight, and their shares.
fn heaviest(shares: &mut Vec<(u8, f32)>) -> ([u8; 4], [f32; 4]) {
    shares.sort_by(|a, b| b.1.total_cmp(&a.1));
    shares.resize(4, (0, 0.0));
    let total: f32 = shares.iter().map(|share| share.1).sum();
    (
        std::array::from_fn(|at| shares[at].0),
        std::array::from_fn(|at| shares[at].1 / total),
    )
}

fn morph(
    document: &Document,
    rows: Option<&mut Vec<[f32; 3]>>,
    target: Option<gltf::Accessor>,
    weight: f32,
) -> Result<(), String> {
    if let Some((rows, target)) = rows.zip(target) {
        for (row, change) in rows.iter_mut().zip(document.rows::<3>(&target)?) {
            *row = (Vec3::from(*row) + Vec3::from(change) * weight).into();
        }
    }
    Ok(())
}

fn tints(
    document: &Document,
    primitive: &gltf::Primitive,
    material: &Material,
) -> Result<Option<Vec<Vec4>>, String> {
    let colours = Semantic::Colors(0);
    let Some(accessor) = primitive
        .get(&colours)
        .filter(|_| material.takes_vertex_colours)
    else {
        return Ok(None);
    };
    let tints: Vec<Vec4> = match accessor.dimensions().multiplicity() {
        4 if material.cutoff.is_some() => {
            let rows = document.attribute::<4>(primitive, colours)?;
            rows.into_iter().flatten().map(Vec4::from).collect()
        }
        _ => {
            let rows = document.attribute::<3>(primitive, colours)?.into_iter();
            (rows.flatten().map(|row| Vec3::from(row).extend(1.0))).collect()
        }
    };
    let in_range = |tint: Vec4| tint.clamp(Vec4::ZERO, Vec4::ONE);
    Ok(Some(tints.into_iter().map(in_range).collect()))
}

fn triangles(
    document: &Document,
    primitive: &gltf::Primitive,
    vertices: usize,
) -> Result<Vec<[u32; 3]>, String> {
    let corners: Vec<u32> = match primitive.indices() {
        Some(indices) => (document
            .rows::<1>(&indices)?
            .iter()
            .map(|row| row[0] as u32))
        .collect(),
        None => (0..vertices as u32).collect(),
    };
    if let Some(corner) = corners.iter().find(|at| **at as usize >= vertices) {
        return Err(format!(
            "a triangle names vertex {corner}, and there are only {vertices}"
        ));
    }
    let runs = corners.windows(3);
    let mut triangles: Vec<[u32; 3]> = match primitive.mode() {
        Mode::TriangleStrip => runs
            .enumerate()
            .map(|(at, run)| [run[0], run[1 + at % 2], run[2 - at % 2]])
            .collect(),
        Mode::TriangleFan => runs.map(|run| [corners[0], run[1], run[2]]).collect(),
        _ => corners.as_chunks().0.to_vec(),
    };
    // Strips are joined by triangles that have no area.
    triangles.retain(|[a, b, c]| a != b && b != c && c != a);
    Ok(triangles)
}
