//! Meshes whose points move, in the engine's form.

use fyrox::core::algebra::Vector2;
use fyrox::core::math::TriangleDefinition;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::material::{Material, MaterialResource};
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::mesh::buffer::{TriangleBuffer, VertexBuffer};
use fyrox::scene::mesh::surface::{SurfaceBuilder, SurfaceData, SurfaceResource};
use fyrox::scene::mesh::vertex::StaticVertex;
use fyrox::scene::mesh::{MeshBuilder, RenderPath};
use fyrox::scene::node::Node;
use glam::{Vec2, Vec3};

use crate::base::convert::vector;

#[derive(Clone, Copy)]
pub struct Point {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
}

#[derive(Default)]
pub struct Shape {
    pub points: Vec<Point>,
    triangles: Vec<TriangleDefinition>,
}

impl Shape {
    /// Adds a sheet of quads. It faces the side from which columns run right and rows run down.
    pub fn add_sheet(
        &mut self,
        columns: usize,
        rows: usize,
        mut point: impl FnMut(usize, usize) -> Point,
    ) {
        let first = self.points.len();
        for row in 0..=rows {
            self.points
                .extend((0..=columns).map(|column| point(column, row)));
        }
        for corner in
            (0..rows).flat_map(|row| (0..columns).map(move |column| row * (columns + 1) + column))
        {
            let [a, b, c, d] =
                [0, 1, columns + 1, columns + 2].map(|step| (first + corner + step) as u32);
            self.triangles
                .extend([[a, c, d], [a, d, b]].map(TriangleDefinition));
        }
    }
}

/// A mesh node with geometry of its own. It costs nothing while it is at rest.
pub struct Deformable {
    pub node: Handle<Node>,
    surface: SurfaceResource,
    at_rest: bool,
}

impl Deformable {
    pub fn add(
        graph: &mut Graph,
        parent: Handle<Node>,
        name: &str,
        shape: &Shape,
        material: &MaterialResource,
        path: RenderPath,
    ) -> Self {
        let vertex = |point: &Point| {
            let uv = Vector2::new(point.uv.x, point.uv.y);
            StaticVertex::from_pos_uv_normal(vector(point.position), uv, vector(point.normal))
        };
        let vertices = VertexBuffer::new(
            shape.points.len(),
            shape.points.iter().map(vertex).collect(),
        );
        let vertices = vertices.expect("the count is the list's own");
        let data = SurfaceData::new(vertices, TriangleBuffer::new(shape.triangles.clone()));
        let surface = SurfaceResource::new_embedded(data);
        let mesh = MeshBuilder::new(BaseBuilder::new().with_name(name).with_cast_shadows(false))
            .with_render_path(path)
            .with_surfaces(vec![
                SurfaceBuilder::new(surface.clone())
                    .with_material(material.clone())
                    .build(),
            ]);
        let node = graph.add_node(mesh.build_node());
        graph.link_nodes(node, parent);
        Self {
            node,
            surface,
            at_rest: true,
        }
    }

    pub fn set_visibility(&self, graph: &mut Graph, visible: bool) {
        if let Ok(node) = graph.try_get_node_mut(self.node)
            && node.visibility() != visible
        {
            node.set_visibility(visible);
        }
    }

    /// Gives each point a position and a normal.
    pub fn deform(&mut self, points: impl Iterator<Item = (Vec3, Vec3)>) {
        self.at_rest = false;
        let mut data = self.surface.data_ref();
        let mut buffer = data.vertex_buffer.modify();
        let Ok(vertices) = buffer.cast_data_mut::<StaticVertex>() else {
            return;
        };
        for (vertex, (position, normal)) in vertices.iter_mut().zip(points) {
            (vertex.position, vertex.normal) = (vector(position), vector(normal));
        }
    }

    pub fn relax(&mut self, shape: &Shape) {
        if !self.at_rest {
            self.deform(
                shape
                    .points
                    .iter()
                    .map(|point| (point.position, point.normal)),
            );
            self.at_rest = true;
        }
    }
}

pub fn material(change: impl FnOnce(&mut Material)) -> MaterialResource {
    let mut material = Material::standard();
    change(&mut material);
    MaterialResource::new_embedded(material)
}
