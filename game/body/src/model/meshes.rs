//! Reads a humanoid's meshes and materials, and hands their vertices to the joints that are driven.

use super::document::Document;
use super::figure::{Look, Part, Vertex};
use super::notes::Notes;
use super::skeleton::Skeleton;
use crate::profile::{Bone, Side};
use glam::{Affine3A, Mat4, Vec3};
use gltf::Semantic;
use std::path::Path;
use sweetspot_sim::table::Problem;

const MOST_VERTICES: usize = 500_000;

/// `slots` gives the index into the skin of each node that has one.
pub fn read_meshes(
    document: &Document,
    skeleton: &Skeleton,
    slots: &[Option<u8>],
    notes: &Notes,
) -> Result<(Vec<Part>, Vec<Look>), Problem> {
    // A joint that the game does not drive moves with its nearest ancestor that it does.
    let owner = |node: usize| {
        document
            .lineage(node)
            .find_map(|node| slots[node])
            .unwrap_or_else(|| {
                let away = |bone: &Bone| skeleton.joints[*bone].distance(skeleton.node_at(node));
                Bone::ALL
                    .into_iter()
                    .min_by(|a, b| away(a).total_cmp(&away(b)))
                    .map_or(0, Bone::index) as u8
            })
    };
    let hands = Side::BOTH.map(|side| skeleton.mapping.bones[Bone::Hand(side)]);
    let has_skin = document.gltf.skins().len() > 0;
    gather(document, |node| {
        let held = document
            .lineage(node.index())
            .any(|node| hands.contains(&Some(node)));
        let is_weapon = held && has_skin && node.skin().is_none();
        if is_weapon || notes.hide.contains(&document.nodes[node.index()].name) {
            return Ok(Vec::new());
        }
        let bound = |node: usize, bind: Affine3A| {
            (owner(node), skeleton.upright * skeleton.rest[node] * bind)
        };
        let Some(skin) = node.skin() else {
            return Ok(vec![bound(node.index(), Affine3A::IDENTITY)]);
        };
        let inverses = skin
            .inverse_bind_matrices()
            .map(|matrices| document.rows::<16>(&matrices));
        let inverses = inverses.transpose()?.unwrap_or_default();
        let inverse = |index| {
            inverses
                .get(index)
                .map_or(Mat4::IDENTITY, Mat4::from_cols_array)
        };
        let joints = skin.joints().enumerate();
        Ok(joints
            .map(|(index, joint)| bound(joint.index(), Affine3A::from_mat4(inverse(index))))
            .collect())
    })
}

/// The meshes of a model with no bones, such as the racket.
pub fn load_prop(path: &Path) -> Result<(Vec<Part>, Vec<Look>), Problem> {
    let document = Document::open(path)?;
    let rest = document.world(document.nodes.iter().map(|node| node.rest).collect());
    gather(&document, |node| Ok(vec![(0, rest[node.index()])]))
}

/// `binds_of` gives, for each joint of a mesh node, its index in the skin and the transform that
/// puts its vertices at rest. A node that is given none is left out.
fn gather(
    document: &Document,
    binds_of: impl Fn(&gltf::Node) -> Result<Vec<(u8, Affine3A)>, Problem>,
) -> Result<(Vec<Part>, Vec<Look>), Problem> {
    let (mut parts, mut materials, mut looks) = (Vec::<Part>::new(), Vec::new(), Vec::new());
    for (mesh, node) in document
        .gltf
        .nodes()
        .filter_map(|node| Some((node.mesh()?, node)))
    {
        let (name, binds) = (&document.nodes[node.index()].name, binds_of(&node)?);
        if binds.is_empty() {
            continue;
        }
        let detail = name
            .rsplit_once("_LOD")
            .and_then(|(_, level)| level.parse().ok())
            .unwrap_or(0);
        for primitive in mesh
            .primitives()
            .filter(|primitive| primitive.mode() == gltf::mesh::Mode::Triangles)
        {
            let so_far: usize = parts.iter().map(|part| part.vertices.len()).sum();
            if primitive
                .get(&Semantic::Positions)
                .map_or(0, |positions| positions.count())
                > MOST_VERTICES - so_far
            {
                return Err(
                    document.problem(format!("there are more than {MOST_VERTICES} vertices"))
                );
            }
            let material = primitive.material();
            if !materials.contains(&material.index()) {
                materials.push(material.index());
                looks.push(read_look(document, &material)?);
            }
            let look = materials
                .iter()
                .position(|index| *index == material.index())
                .unwrap_or_default();
            let (vertices, triangles) = read_primitive(document, &primitive, &binds, name)?;
            match parts
                .iter_mut()
                .find(|part| (part.detail, part.look) == (detail, look))
            {
                Some(part) => {
                    let first = part.vertices.len() as u32;
                    part.triangles.extend(
                        triangles
                            .iter()
                            .map(|corners| corners.map(|corner| corner + first)),
                    );
                    part.vertices.extend(vertices);
                }
                None => parts.push(Part {
                    detail,
                    look,
                    vertices,
                    triangles,
                }),
            }
        }
    }
    Ok((parts, looks))
}

fn read_look(document: &Document, material: &gltf::Material) -> Result<Look, Problem> {
    let surface = material.pbr_metallic_roughness();
    let picture = surface
        .base_color_texture()
        .map(|info| document.picture(&info.texture().source()));
    Ok(Look {
        name: material.name().unwrap_or_default().to_owned(),
        colour: surface.base_color_factor(),
        picture: picture.transpose()?,
    })
}

/// The vertices at rest, in the profile's space, and their triangles.
fn read_primitive(
    document: &Document,
    primitive: &gltf::Primitive,
    binds: &[(u8, Affine3A)],
    name: &str,
) -> Result<(Vec<Vertex>, Vec<[u32; 3]>), Problem> {
    fn column<const N: usize>(
        document: &Document,
        accessor: Option<gltf::Accessor>,
    ) -> Result<Vec<[f32; N]>, Problem> {
        accessor.map_or(Ok(Vec::new()), |accessor| document.rows(&accessor))
    }
    let lacks_joint =
        || document.problem(format!("mesh \"{name}\" names a joint that its skin lacks"));
    let positions = column::<3>(document, primitive.get(&Semantic::Positions))?;
    let normals = column::<3>(document, primitive.get(&Semantic::Normals))?;
    let uvs = column::<2>(document, primitive.get(&Semantic::TexCoords(0)))?;
    let joints = column::<4>(document, primitive.get(&Semantic::Joints(0)))?;
    let weights = column::<4>(document, primitive.get(&Semantic::Weights(0)))?;
    let mut vertices = Vec::with_capacity(positions.len());
    for (index, position) in positions.iter().enumerate() {
        let shares = weights
            .get(index)
            .filter(|shares| shares.iter().sum::<f32>() > 0.0);
        let shares = shares.copied().unwrap_or([1.0, 0.0, 0.0, 0.0]);
        let mut vertex = Vertex {
            position: Vec3::ZERO,
            normal: Vec3::ZERO,
            uv: uvs.get(index).copied().unwrap_or_default().into(),
            joints: [0; 4],
            weights: shares.map(|share| share / shares.iter().sum::<f32>()),
        };
        for influence in (0..4).filter(|influence| shares[*influence] > 0.0) {
            let joint = joints
                .get(index)
                .filter(|_| binds.len() > 1)
                .map_or(0, |row| row[influence] as usize);
            let (owner, bind) = binds.get(joint).ok_or_else(lacks_joint)?;
            let (normal, share) = (
                normals.get(index).copied().unwrap_or_default(),
                vertex.weights[influence],
            );
            vertex.joints[influence] = *owner;
            vertex.position += bind.transform_point3((*position).into()) * share;
            vertex.normal += bind.transform_vector3(normal.into()) * share;
        }
        vertices.push(vertex);
    }
    let mut triangles = read_triangles(document, primitive, vertices.len(), name)?;
    if binds
        .first()
        .is_some_and(|bind| bind.1.matrix3.determinant() < 0.0)
    {
        triangles
            .iter_mut()
            .for_each(|triangle| triangle.swap(1, 2));
    }
    for triangle in triangles.iter().filter(|_| normals.is_empty()) {
        let [a, b, c] = triangle.map(|corner| vertices[corner as usize].position);
        triangle
            .iter()
            .for_each(|corner| vertices[*corner as usize].normal += (b - a).cross(c - a));
    }
    vertices
        .iter_mut()
        .for_each(|vertex| vertex.normal = vertex.normal.normalize_or(Vec3::Y));
    Ok((vertices, triangles))
}

fn read_triangles(
    document: &Document,
    primitive: &gltf::Primitive,
    vertices: usize,
    name: &str,
) -> Result<Vec<[u32; 3]>, Problem> {
    let corners: Vec<u32> = match primitive.indices() {
        Some(indices) => (document.rows::<1>(&indices)?.iter())
            .map(|row| row[0] as u32)
            .collect(),
        None => (0..vertices as u32).collect(),
    };
    if corners.iter().any(|corner| *corner as usize >= vertices) {
        return Err(document.problem(format!(
            "mesh \"{name}\" has a triangle whose corner is not among its vertices"
        )));
    }
    Ok(corners.as_chunks().0.to_vec())
}
