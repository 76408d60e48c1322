//! The scoreboards and the board of wins, as pictures that hang in the scene.

mod painter;
mod sheets;

use fyrox::core::algebra::{Vector2, Vector3};
use fyrox::core::math::TriangleDefinition;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::material::{Material, MaterialResource};
use fyrox::resource::texture::TextureResource;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::mesh::buffer::{TriangleBuffer, VertexBuffer};
use fyrox::scene::mesh::surface::{SurfaceBuilder, SurfaceData, SurfaceResource};
use fyrox::scene::mesh::vertex::StaticVertex;
use fyrox::scene::mesh::{MeshBuilder, RenderPath};
use fyrox::scene::node::Node;
use glam::Vec3;
use sweetspot_sim::center::Status;
use sweetspot_sim::score::Score;

use super::survey::markers;
use crate::court::CourtState;
use crate::runtime::Runtime;
use crate::scripts::Scoreboard;
use painter::Painter;
use sheets::Sheet;

/// One picture, and the screens that show it.
struct Picture {
    /// `None` for the board of wins.
    court: Option<usize>,
    texture: TextureResource,
    screens: Vec<(Handle<Node>, Vec3, f32)>,
    shown: Option<Sheet>,
    /// What a match's sheet was laid out from: the play's id, its score and the length of the queue.
    laid_out: Option<(u64, Score, usize)>,
}

pub(super) struct Scoreboards {
    pictures: Vec<Picture>,
    painter: Painter,
    /// The picture to look at first in the next frame.
    turn: usize,
    /// The tag of the language that the sheets were laid out in.
    language: String,
}

impl Scoreboards {
    pub fn new(graph: &mut Graph, courts: &[CourtState]) -> Result<Self, String> {
        let found = markers::<Scoreboard>(graph).map(|marker| {
            let width = marker.script.width.clamp(0.5, 30.0);
            (
                marker.node,
                marker.position,
                width,
                marker.court_above(graph, courts),
            )
        });
        let found: Vec<_> = found.collect();
        let painter = Painter::new()?;
        let mut pictures: Vec<Picture> = Vec::new();
        for (parent, position, width, court) in found {
            if pictures.iter().all(|picture| picture.court != court) {
                pictures.push(Picture {
                    court,
                    texture: painter.blank()?,
                    screens: Vec::new(),
                    shown: None,
                    laid_out: None,
                });
            }
            for picture in pictures.iter_mut().filter(|picture| picture.court == court) {
                let screen = add_screen(graph, parent, width, &picture.texture);
                picture.screens.push((screen, position, width));
            }
        }
        Ok(Self {
            pictures,
            painter,
            turn: 0,
            language: String::new(),
        })
    }

    /// Repaints one picture at most, and none that is out of sight, once each has been painted.
    pub fn refresh(&mut self, runtime: &Runtime, status: &Status) {
        if self.language != runtime.language() {
            self.language = runtime.language().into();
            (self.pictures.iter_mut()).for_each(|picture| picture.laid_out = None);
        }
        let visible = runtime.views.visible();
        for _ in 0..self.pictures.len() {
            self.turn = (self.turn + 1) % self.pictures.len();
            let picture = &mut self.pictures[self.turn];
            let mut screens = picture.screens.iter();
            let is_seen = screens.any(|(_, at, width)| visible.span_at(*at, *width).is_some());
            if picture.shown.is_some() && !is_seen {
                continue;
            }
            let live = picture.court.and_then(|court| {
                let (play, status) = (
                    runtime.courts[court].play.as_ref()?,
                    status.courts.get(court)?,
                );
                Some((play.id, play.game.score(), status.queue.len()))
            });
            let laid_out = picture
                .laid_out
                .as_ref()
                .map(|(id, score, waiting)| (*id, score, *waiting));
            if live.is_some() && live == laid_out {
                continue;
            }
            picture.laid_out = live.map(|(id, score, waiting)| (id, score.clone(), waiting));
            let sheet = match picture.court {
                Some(court) => Sheet::of_court(&runtime.courts[court], status.courts.get(court)),
                None => Sheet::of_board(&status.board),
            };
            if picture.shown.as_ref() != Some(&sheet) {
                self.painter.paint(&sheet, &picture.texture);
                if picture.shown.replace(sheet).is_some() {
                    return;
                }
            }
        }
    }

    pub fn remove(self, graph: &mut Graph) {
        for (screen, ..) in self
            .pictures
            .into_iter()
            .flat_map(|picture| picture.screens)
        {
            if graph.is_valid_handle(screen) {
                graph.remove_node(screen);
            }
        }
    }
}

/// Unlit, so that it shines at night.
fn add_screen(
    graph: &mut Graph,
    parent: Handle<Node>,
    width: f32,
    texture: &TextureResource,
) -> Handle<Node> {
    let corners = [(0.0, 1.0), (1.0, 1.0), (1.0, 0.0), (0.0, 0.0)].map(|(u, v)| {
        let position = Vector3::new(u - 0.5, (0.5 - v) / 2.0, 0.0) * width;
        // The picture repeats, and its top would bleed into its bottom.
        let uv = Vector2::new(u, 0.015 + 0.97 * v);
        StaticVertex::from_pos_uv_normal(position, uv, Vector3::z())
    });
    let vertices = VertexBuffer::new(4, corners.to_vec()).expect("the count is the list's own");
    let triangles = [[0, 1, 2], [0, 2, 3]].map(TriangleDefinition).to_vec();
    let data = SurfaceData::new(vertices, TriangleBuffer::new(triangles));
    let mut material = Material::standard();
    material.bind("diffuseTexture", Some(texture.clone()));
    let surface = SurfaceBuilder::new(SurfaceResource::new_embedded(data))
        .with_material(MaterialResource::new_embedded(material));
    let base = BaseBuilder::new().with_name("Screen");
    let mesh = MeshBuilder::new(base.with_cast_shadows(false))
        .with_render_path(RenderPath::Forward)
        .with_surfaces(vec![surface.build()]);
    let screen = graph.add_node(mesh.build_node());
    graph.link_nodes(screen, parent);
    // The end of the court that it hangs on may already be hidden from a camera behind it.
    let mask = *graph[parent].render_mask;
    graph[screen].render_mask.set_value_silent(mask);
    screen
}

#[cfg(test)]
mod tests {
    use fyrox::scene::collider::BitMask;
    use fyrox::scene::pivot::PivotBuilder;

    use super::*;

    #[test]
    fn a_screen_is_hidden_from_the_views_that_its_fence_is_hidden_from() {
        let mut graph = Graph::new();
        let fence = graph.add_node(PivotBuilder::new(BaseBuilder::new()).build_node());
        graph[fence].render_mask.set_value_silent(BitMask(!1));
        let texture = Painter::new().unwrap().blank().unwrap();
        let screen = add_screen(&mut graph, fence, 3.0, &texture);
        assert_eq!(*graph[screen].render_mask, BitMask(!1));
    }
}
