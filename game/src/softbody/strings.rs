//! The drawn strings: round ones close up, and from afar a veil, which does not shimmer.

use std::f32::consts::TAU;
use std::sync::Arc;

use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::material::MaterialResource;
use fyrox::resource::texture::TextureResource;
use fyrox::scene::graph::Graph;
use fyrox::scene::mesh::RenderPath;
use fyrox::scene::node::Node;
use glam::{Vec2, Vec3};
use sweetspot_fem::BedSpec;
use sweetspot_lab::string_bed;
use sweetspot_sim::Files;
use sweetspot_sim::racket::Finish;
use sweetspot_sim::table::Problem;

use super::geometry::{Deformable, Point, Shape, material};
use crate::look::load_picture;

/// How many weaves are kept for rackets that may want them again.
const MOST_KEPT: usize = 32;
const RADIUS: f32 = 0.0007;
const SIDES: usize = 4;

/// A shape, and for each of its points the crossing that it follows.
#[derive(Default)]
struct Tied {
    shape: Shape,
    crossings: Vec<usize>,
}

impl Tied {
    fn moved<'a>(&'a self, by: &'a [Vec3]) -> impl Iterator<Item = (Vec3, Vec3)> + 'a {
        (self.shape.points.iter().zip(&self.crossings)).map(|(point, &crossing)| {
            (
                point.position + by.get(crossing).copied().unwrap_or_default(),
                point.normal,
            )
        })
    }
}

/// What all rackets of one pattern and string share.
struct Weave {
    finish: Finish,
    cords: Tied,
    veil: Tied,
    cord_material: MaterialResource,
    veil_material: MaterialResource,
}

/// Strings rackets.
pub struct Loom {
    picture: TextureResource,
    weaves: Vec<Arc<Weave>>,
}

impl Loom {
    pub fn new(files: &Files) -> Result<Self, Problem> {
        Ok(Self {
            picture: load_picture(files, "strings")?,
            weaves: Vec::new(),
        })
    }

    /// Gives the node `racket` the strings of `finish`, unless `strings` are those already.
    pub fn restring(
        &mut self,
        graph: &mut Graph,
        racket: Handle<Node>,
        strings: &mut Option<StringMesh>,
        finish: &Finish,
    ) {
        if let Some(old) = strings.take_if(|strings| strings.weave.finish != *finish) {
            old.remove(graph);
        }
        if strings.is_none() {
            *strings = (self.weave(finish)).map(|weave| StringMesh::add(graph, racket, weave));
        }
    }

    fn weave(&mut self, finish: &Finish) -> Option<Arc<Weave>> {
        if let Some(weave) = self.weaves.iter().find(|weave| weave.finish == *finish) {
            return Some(weave.clone());
        }
        let bed = string_bed(&finish.table).ok()?;
        let (strings, spec, [red, green, blue]) = (bed.strings(), bed.spec(), finish.string.0);
        let colour = Color::opaque(red, green, blue);
        let weave = Arc::new(Weave {
            finish: finish.clone(),
            cords: cords(&strings, spec.strings[0] + 2),
            veil: veil(&strings, spec),
            cord_material: material(|material| material.set_property("diffuseColor", colour)),
            veil_material: material(|material| {
                material.bind("diffuseTexture", self.picture.clone());
                material.set_property("diffuseColor", colour);
            }),
        });
        self.weaves.truncate(MOST_KEPT);
        self.weaves.push(weave.clone());
        Some(weave)
    }
}

fn cords(strings: &[Vec<(Vec2, usize)>], columns: usize) -> Tied {
    let mut tied = Tied::default();
    for string in strings {
        let along = (string[1].0 - string[0].0).normalize();
        tied.shape
            .add_sheet(SIDES, string.len() - 1, |side, index| {
                let (place, crossing) = string[index];
                let over =
                    (crossing / columns + crossing % columns).is_multiple_of(2) == (along.x == 0.0);
                let (up, aside) = (side as f32 / SIDES as f32 * TAU).sin_cos();
                let normal = (-along.perp() * aside).extend(up);
                tied.crossings.push(crossing);
                let height = if over { 0.6 * RADIUS } else { -0.6 * RADIUS };
                Point {
                    position: place.extend(height) + normal * RADIUS,
                    normal,
                    uv: Vec2::ZERO,
                }
            });
    }
    tied
}

fn veil(strings: &[Vec<(Vec2, usize)>], spec: &BedSpec) -> Tied {
    let (spokes, rings) = (16, 3);
    let middle = Vec2::from(spec.strings.map(|count| count as f32 / 2.0));
    let mut tied = Tied::default();
    tied.shape.add_sheet(spokes, rings, |spoke, ring| {
        // A little past the hoop's inside, so that no gap shows between the spokes.
        let reach = 1.03 * ring as f32 / rings as f32;
        let place = Vec2::from_angle(spoke as f32 / spokes as f32 * TAU) * spec.half_size * reach;
        let distance = |(at, _): &&(Vec2, usize)| at.distance_squared(place);
        let nearest = strings
            .iter()
            .flatten()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        tied.crossings.push(
            nearest
                .filter(|_| ring < rings)
                .map_or(usize::MAX, |(_, crossing)| *crossing),
        );
        Point {
            position: place.extend(0.0),
            normal: Vec3::Z,
            uv: place / spec.spacing + middle,
        }
    });
    tied
}

/// One racket's strings.
pub struct StringMesh {
    racket: Handle<Node>,
    weave: Arc<Weave>,
    veil: Deformable,
    /// Made when a camera first comes close.
    cords: Option<Deformable>,
    close: bool,
}

impl StringMesh {
    fn add(graph: &mut Graph, racket: Handle<Node>, weave: Arc<Weave>) -> Self {
        let (shape, material) = (&weave.veil.shape, &weave.veil_material);
        let veil = Deformable::add(
            graph,
            racket,
            "Strings",
            shape,
            material,
            RenderPath::Forward,
        );
        Self {
            racket,
            weave,
            veil,
            cords: None,
            close: false,
        }
    }

    /// Chooses the cords or the veil, and lets them lie flat. `pixel` is how many metres a pixel
    /// spans at the racket, in the nearest view.
    pub fn relax(&mut self, graph: &mut Graph, pixel: f32) {
        self.close = pixel < 1.5 * RADIUS;
        if self.close && self.cords.is_none() {
            let (shape, material) = (&self.weave.cords.shape, &self.weave.cord_material);
            self.cords = Some(Deformable::add(
                graph,
                self.racket,
                "Strings",
                shape,
                material,
                RenderPath::Deferred,
            ));
        }
        self.veil.set_visibility(graph, !self.close);
        if let Some(cords) = &self.cords {
            cords.set_visibility(graph, self.close);
        }
        let (mesh, tied) = self.shown();
        mesh.relax(&tied.shape);
    }

    /// Moves each crossing of the strings, for this frame.
    pub fn push(&mut self, by: &[Vec3]) {
        let (mesh, tied) = self.shown();
        mesh.deform(tied.moved(by));
    }

    fn shown(&mut self) -> (&mut Deformable, &Tied) {
        match &mut self.cords {
            Some(cords) if self.close => (cords, &self.weave.cords),
            _ => (&mut self.veil, &self.weave.veil),
        }
    }

    fn remove(self, graph: &mut Graph) {
        for mesh in self.cords.into_iter().chain([self.veil]) {
            if graph.is_valid_handle(mesh.node) {
                graph.remove_node(mesh.node);
            }
        }
    }
}
