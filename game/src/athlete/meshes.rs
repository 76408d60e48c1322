//! A model's triangles and pictures in the engine's form. Geometry is shared; colours are not.

use std::collections::BTreeSet;
use std::path::Path;

use fyrox::core::algebra::{Vector2, Vector4};
use fyrox::core::color::Color;
use fyrox::core::math::TriangleDefinition;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::material::{Material, MaterialResource};
use fyrox::resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResource};
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::mesh::MeshBuilder;
use fyrox::scene::mesh::buffer::{TriangleBuffer, VertexBuffer};
use fyrox::scene::mesh::surface::{SurfaceBuilder, SurfaceData, SurfaceResource};
use fyrox::scene::mesh::vertex::AnimatedVertex;
use fyrox::scene::node::Node;
use image::RgbaImage;
use sweetspot_body::{Look, Outfit, Part};
use sweetspot_sim::Colour;
use sweetspot_sim::table::Problem;

use super::skin::Level;
use crate::base::convert::vector;

struct Surface {
    detail: usize,
    look: usize,
    geometry: SurfaceResource,
}

pub struct Meshes {
    surfaces: Vec<Surface>,
    looks: Vec<(Look, Option<RgbaImage>)>,
}

impl Meshes {
    pub fn new(file: &Path, parts: &[Part], looks: &[Look]) -> Result<Self, Problem> {
        let decode = |look: &Look| {
            let picture = look
                .picture
                .as_deref()
                .map(image::load_from_memory)
                .transpose();
            let fault = |error| {
                format!(
                    "the picture of material \"{}\" cannot be read: {error}",
                    look.name
                )
            };
            let picture = picture.map_err(|error| Problem::with_file(file, fault(error)))?;
            Ok((look.clone(), picture.map(image::DynamicImage::into_rgba8)))
        };
        let surface = |part: &Part| Surface {
            detail: part.detail,
            look: part.look,
            geometry: geometry(part),
        };
        Ok(Self {
            surfaces: parts.iter().map(surface).collect(),
            looks: looks.iter().map(decode).collect::<Result<_, Problem>>()?,
        })
    }

    /// Each level of detail in an outfit's colours, the finest first.
    pub(super) fn levels(&self, outfit: &Outfit) -> Vec<Level> {
        let materials: Vec<_> = self
            .looks
            .iter()
            .map(|(look, picture)| material(look, picture.clone(), outfit))
            .collect();
        let details: BTreeSet<usize> = self.surfaces.iter().map(|surface| surface.detail).collect();
        let level = |detail: usize| {
            let surfaces = self.surfaces.iter().filter(|part| part.detail == detail);
            let dressed = |part: &Surface| (part.geometry.clone(), materials[part.look].clone());
            surfaces.map(dressed).collect()
        };
        details.into_iter().map(level).collect()
    }

    /// Wherever a picture has exactly the first colour of a pair, gives it the second.
    pub(super) fn recolour(&mut self, pairs: &[(Colour, Colour)]) {
        let pictures = self.looks.iter_mut().flat_map(|(_, picture)| picture);
        for texel in pictures.flat_map(|picture| picture.pixels_mut()) {
            if let Some((_, new)) = pairs.iter().find(|(old, _)| old.0 == texel.0[..3]) {
                texel.0[..3].copy_from_slice(&new.0);
            }
        }
    }

    /// Adds the finest level as a rigid mesh.
    pub fn add_to(&self, graph: &mut Graph, parent: Handle<Node>) -> Handle<Node> {
        let finest = self.levels(&Outfit::default()).into_iter().take(1);
        let surfaces = finest.flatten().map(|(geometry, material)| {
            let surface = SurfaceBuilder::new(geometry);
            surface.with_material(material).build()
        });
        let mesh = MeshBuilder::new(BaseBuilder::new().with_name("Body"))
            .with_surfaces(surfaces.collect());
        let mesh = graph.add_node(mesh.build_node());
        graph.link_nodes(mesh, parent);
        mesh
    }
}

fn geometry(part: &Part) -> SurfaceResource {
    let vertices = part.vertices.iter().map(|vertex| AnimatedVertex {
        position: vector(vertex.position),
        tex_coord: Vector2::new(vertex.uv.x, vertex.uv.y),
        normal: vector(vertex.normal),
        tangent: Vector4::from(
            vertex
                .normal
                .any_orthonormal_vector()
                .extend(1.0)
                .to_array(),
        ),
        bone_weights: vertex.weights,
        bone_indices: vertex.joints,
    });
    let vertices = VertexBuffer::new(part.vertices.len(), vertices.collect())
        .expect("the count is the list's own");
    let triangles = TriangleBuffer::new(
        part.triangles
            .iter()
            .copied()
            .map(TriangleDefinition)
            .collect(),
    );
    SurfaceResource::new_embedded(SurfaceData::new(vertices, triangles))
}

fn material(look: &Look, picture: Option<RgbaImage>, outfit: &Outfit) -> MaterialResource {
    let mut material = Material::standard();
    let own =
        || [0, 1, 2].map(|channel| (look.colour[channel].powf(1.0 / 2.2) * 255.0).round() as u8);
    let [red, green, blue] = outfit.colour_of(look).unwrap_or_else(own);
    material.set_property("diffuseColor", Color::opaque(red, green, blue));
    let texture = picture.and_then(|mut picture| {
        let (width, height) = picture.dimensions();
        outfit.repaint(look, width as usize, &mut picture);
        Texture::from_bytes(
            TextureKind::Rectangle { width, height },
            TexturePixelKind::RGBA8,
            picture.into_raw(),
        )
    });
    material.bind("diffuseTexture", texture.map(TextureResource::new_embedded));
    MaterialResource::new_embedded(material)
}
