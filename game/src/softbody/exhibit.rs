//! A ball and a bed of strings that show one solved hit, apart from any match.

use std::sync::Arc;

use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::pivot::PivotBuilder;
use glam::Vec2;
use sweetspot_lab::live::{Showcase, ShowcaseOrder, Solver};
use sweetspot_sim::racket::Finish;
use sweetspot_sim::{Files, Tuning};

use super::ball::{self, BallMesh, Felt};
use super::strings::{Loom, StringMesh};
use crate::base::Failure;
use crate::base::convert::vector;

pub(crate) struct Exhibit {
    racket: Handle<Node>,
    ball: (Handle<Node>, BallMesh),
    solver: Solver,
    loom: Loom,
    strings: Option<StringMesh>,
    /// The hit that was last asked for, and its order until that is filled.
    ordered: Option<(Finish, Vec2, Arc<Tuning>)>,
    order: Option<ShowcaseOrder>,
    hit: Option<Showcase>,
}

impl Exhibit {
    /// Under the node `racket`, whose origin is the middle of the strings. It goes with that node.
    pub fn add(
        graph: &mut Graph,
        racket: Handle<Node>,
        felt: &Felt,
        files: &Files,
        tuning: &Arc<Tuning>,
    ) -> Result<Self, Failure> {
        let ball = BaseBuilder::new()
            .with_name("Shown ball")
            .with_visibility(false);
        let ball = PivotBuilder::new(ball).build(graph).to_base();
        graph.link_nodes(ball, racket);
        Ok(Self {
            racket,
            ball: (ball, BallMesh::add(graph, ball, felt)),
            solver: Solver::new(tuning, &ball::directions()).map_err(|error| error.to_string())?,
            loom: Loom::new(files)?,
            strings: None,
            ordered: None,
            order: None,
            hit: None,
        })
    }

    /// Call every frame. The last hit stays on show for the few milliseconds that a new one takes.
    pub fn follow(
        &mut self,
        graph: &mut Graph,
        finish: &Finish,
        place: Vec2,
        tuning: &Arc<Tuning>,
    ) {
        self.solver.follow(tuning);
        let is_ordered = (self.ordered.as_ref()).is_some_and(|(own, at, tables)| {
            own == finish && *at == place && Arc::ptr_eq(tables, tuning)
        });
        if !is_ordered && let Some(order) = self.solver.showcase(&finish.table, place) {
            self.ordered = Some((finish.clone(), place, tuning.clone()));
            self.order = Some(order);
        }
        if let Some(hit) = self.order.as_ref().and_then(ShowcaseOrder::collect) {
            (self.hit, self.order) = (Some(hit), None);
            // A film moves the crossings of its own pattern, so the two change together.
            self.loom
                .restring(graph, self.racket, &mut self.strings, finish);
        }
    }

    pub fn hit(&self) -> Option<&Showcase> {
        self.hit.as_ref()
    }

    /// Shows the hit `time` seconds after the touch, with the ball at `size` times its own.
    pub fn show(&mut self, graph: &mut Graph, felt: &Felt, time: f32, size: f32, tuning: &Tuning) {
        let (Some(hit), Some(strings)) = (&self.hit, &mut self.strings) else {
            return;
        };
        let picture = hit.picture(time);
        strings.relax(graph, 0.0);
        if let Some((_, moved)) = &picture.strings {
            strings.push(moved);
        }
        let (node, mesh) = &mut self.ball;
        mesh.draw(
            graph,
            felt,
            &picture,
            tuning.ball.radius() * size.max(0.01),
            0.0,
        );
        graph[*node].set_visibility(size > 0.01);
        graph[*node]
            .local_transform_mut()
            .set_position(vector(picture.centre));
    }
}
