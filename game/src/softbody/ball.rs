//! The drawn ball.

use std::f32::consts::{PI, TAU};

use fyrox::core::algebra::Vector3;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::material::MaterialResource;
use fyrox::scene::graph::Graph;
use fyrox::scene::mesh::RenderPath;
use fyrox::scene::node::Node;
use glam::{Vec2, Vec3};
use sweetspot_lab::live::Picture;
use sweetspot_sim::Files;
use sweetspot_sim::table::Problem;

use super::geometry::{Deformable, Point, Shape, material};
use crate::base::convert::rotation;
use crate::look::load_picture;

/// A round ball that spans fewer pixels than this is drawn with few triangles.
const FINE_FROM: f32 = 24.0;
/// Felt scatters light, so its dark side is never very dark; this also keeps it easy to follow.
const GLOW: f32 = 0.22;

const FINE_RINGS: usize = 24;

/// What all balls share.
pub struct Felt {
    fine: Shape,
    coarse: Shape,
    material: MaterialResource,
}

impl Felt {
    pub fn new(files: &Files) -> Result<Self, Problem> {
        let picture = load_picture(files, "ball")?;
        let material = material(|material| {
            material.bind("diffuseTexture", picture);
            material.set_property("emissionStrength", Vector3::repeat(GLOW));
        });
        Ok(Self {
            fine: sphere(FINE_RINGS),
            coarse: sphere(6),
            material,
        })
    }
}

/// The points that a solved contact moves.
pub(super) fn directions() -> Vec<Vec3> {
    sphere(FINE_RINGS)
        .points
        .iter()
        .map(|point| point.position)
        .collect()
}

fn sphere(rings: usize) -> Shape {
    let mut shape = Shape::default();
    shape.add_sheet(2 * rings, rings, |column, row| {
        let uv = Vec2::new(column as f32 / 2.0, row as f32) / rings as f32;
        let (ring, up) = (uv.y * PI).sin_cos();
        let normal = (Vec2::from_angle(uv.x * TAU) * ring).extend(up);
        Point {
            position: normal,
            normal,
            uv,
        }
    });
    shape
}

pub struct BallMesh {
    fine: Deformable,
    coarse: Deformable,
}

impl BallMesh {
    /// `parent` is the node that is put at the ball's centre.
    pub fn add(graph: &mut Graph, parent: Handle<Node>, felt: &Felt) -> Self {
        let mut add = |shape| {
            Deformable::add(
                graph,
                parent,
                "Felt",
                shape,
                &felt.material,
                RenderPath::Deferred,
            )
        };
        Self {
            fine: add(&felt.fine),
            coarse: add(&felt.coarse),
        }
    }

    /// The node that is on show.
    pub(crate) fn shown(&self, graph: &Graph) -> Handle<Node> {
        let nodes = [self.fine.node, self.coarse.node].into_iter();
        let mut shown = nodes.filter(|it| graph.try_get_node(*it).is_ok_and(|it| it.visibility()));
        shown.next().unwrap_or_default()
    }

    /// `pixel` is how many metres a pixel spans at the ball, in the nearest view.
    pub fn draw(
        &mut self,
        graph: &mut Graph,
        felt: &Felt,
        picture: &Picture,
        radius: f32,
        pixel: f32,
    ) {
        match &picture.shape {
            Some(points) => self.fine.deform(points.iter().copied()),
            None => self.fine.relax(&felt.fine),
        }
        let fine = picture.shape.is_some() || 2.0 * radius > FINE_FROM * pixel;
        self.fine.set_visibility(graph, fine);
        self.coarse.set_visibility(graph, !fine);
        if let Ok(node) = graph.try_get_node_mut(if fine {
            self.fine.node
        } else {
            self.coarse.node
        }) {
            let transform = node.local_transform_mut();
            transform
                .set_rotation(rotation(picture.orientation))
                .set_scale(Vector3::repeat(radius));
        }
    }
}
