//! What helps a player read the ball: its shadow, the landing ring, and the points of its trail.

use std::collections::VecDeque;

use fyrox::core::algebra::{Vector2, Vector3};
use fyrox::core::color::Color;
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
use glam::Vec3;
use sweetspot_sim::math::{lerp, ramp};
use sweetspot_sim::{Phase, Tuning};

use super::Play;
use crate::base::Clock;
use crate::base::convert::vector;

/// Markers float this high. From afar their shader keeps them clear of the court.
const LIFT: f32 = 0.001;
const SEGMENTS: u32 = 32;

pub struct Markers {
    shadow: Handle<Node>,
    ring: Handle<Node>,
    /// Places of the ball with their game times.
    trail: VecDeque<(Vec3, f64)>,
}

impl Markers {
    pub fn new(graph: &mut Graph, court: Handle<Node>) -> Self {
        Self {
            shadow: flat_ring(
                graph,
                court,
                "Ball shadow",
                0.0,
                Color::from_rgba(8, 14, 24, 150),
            ),
            ring: flat_ring(
                graph,
                court,
                "Landing ring",
                0.74,
                Color::from_rgba(255, 255, 255, 215),
            ),
            trail: VecDeque::new(),
        }
    }

    pub fn shadow(&self) -> Handle<Node> {
        self.shadow
    }

    pub fn trail(&self) -> impl Iterator<Item = Vec3> {
        self.trail.iter().map(|(place, _)| *place)
    }

    /// `shown` is a match, and where its ball is drawn.
    pub fn update(
        &mut self,
        graph: &mut Graph,
        shown: Option<(&Play, Vec3)>,
        landing_ring: bool,
        ball_scale: f32,
        clock: &Clock,
        tuning: &Tuning,
    ) {
        let table = &tuning.camera.markers;
        let (free, ball) = shown.filter(|(play, _)| !play.game.ball_held()).unzip();
        let shadow = ball.map(|ball| {
            (
                ball,
                tuning.ball.radius() * ball_scale * lerp(1.05, 1.5, ramp(0.0, 4.0, ball.y)),
            )
        });
        put(graph, self.shadow, shadow);
        let ring = free.filter(|_| landing_ring).and_then(incoming_landing);
        put(
            graph,
            self.ring,
            ring.map(|(place, closing)| (place, table.ring_radius * lerp(1.0, 1.7, closing))),
        );

        let Some(play) = free.filter(|play| play.game.phase() != Phase::Toss) else {
            return self.trail.clear();
        };
        let now = play.game.seconds() + f64::from(play.alpha(clock.alpha) * sweetspot_sim::TICK);
        self.trail.retain(|(_, time)| {
            (0.0..f64::from(table.trail_time)).contains(&(now - time)) && *time != now
        });
        self.trail.extend(ball.map(|ball| (ball, now)));
    }
}

/// Where a shot that one of this screen's people is to take will land, and how far off that is, from 1 to 0.
fn incoming_landing(play: &Play) -> Option<(Vec3, f32)> {
    let game = &play.game;
    let forecast = game
        .forecast()
        .filter(|forecast| !forecast.into_net && !forecast.has_bounced(game.tick()))?;
    play.entrants.get(game.taker()?)?.person?;
    let ticks_left = forecast.bounced_at()? - game.tick();
    Some((
        forecast.landing?.centre,
        ramp(0.0, sweetspot_sim::TICK_RATE as f32, ticks_left as f32),
    ))
}

/// Lays a marker on the ground under a place, with a radius, or hides it.
pub(crate) fn put(graph: &mut Graph, marker: Handle<Node>, at: Option<(Vec3, f32)>) {
    let Ok(node) = graph.try_get_node_mut(marker) else {
        return;
    };
    if node.visibility() != at.is_some() {
        node.set_visibility(at.is_some());
    }
    if let Some((place, radius)) = at {
        node.local_transform_mut()
            .set_position(vector(place.with_y(LIFT)))
            .set_scale(Vector3::repeat(radius));
    }
}

/// An unlit ring of radius 1; with a `hole` of 0 it is a disc.
pub(crate) fn flat_ring(
    graph: &mut Graph,
    parent: Handle<Node>,
    name: &str,
    hole: f32,
    colour: Color,
) -> Handle<Node> {
    let vertices: Vec<_> = (0..SEGMENTS)
        .flat_map(|segment| {
            let (sin, cos) = (segment as f32 / SEGMENTS as f32 * std::f32::consts::TAU).sin_cos();
            [hole, 1.0].map(|radius| {
                StaticVertex::from_pos_uv_normal(
                    Vector3::new(sin, 0.0, cos) * radius,
                    Vector2::zeros(),
                    Vector3::y(),
                )
            })
        })
        .collect();
    let triangles = (0..SEGMENTS).flat_map(|segment| {
        let [inner, outer, next_inner, next_outer] =
            [0, 1, 2, 3].map(|corner| (2 * segment + corner) % (2 * SEGMENTS));
        [
            TriangleDefinition([inner, outer, next_outer]),
            TriangleDefinition([inner, next_outer, next_inner]),
        ]
    });
    let Ok(buffer) = VertexBuffer::new(vertices.len(), vertices) else {
        return Handle::NONE;
    };
    let data = SurfaceData::new(buffer, TriangleBuffer::new(triangles.collect()));
    let mut material = Material::standard();
    material.set_property("diffuseColor", colour);
    let surface = SurfaceBuilder::new(SurfaceResource::new_embedded(data))
        .with_material(MaterialResource::new_embedded(material));
    let node = MeshBuilder::new(
        BaseBuilder::new()
            .with_name(name)
            .with_cast_shadows(false)
            .with_visibility(false),
    )
    .with_render_path(RenderPath::Forward)
    .with_surfaces(vec![surface.build()])
    .build(graph)
    .to_base();
    graph.link_nodes(node, parent);
    node
}
