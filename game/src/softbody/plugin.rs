//! The finite-element plugin. It is given plain data, and knows nothing of matches or modes.
//!
//! A contact that a camera can see is solved on a worker thread from its real incoming state, and no
//! frame waits for it. The shapes change no match. A refit does: it replaces the contact laws.

use std::collections::HashMap;
use std::sync::Arc;

use fyrox::core::pool::Handle;
use fyrox::core::reflect::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::graph::SceneGraph;
use fyrox::plugin::error::GameResult;
use fyrox::plugin::{Plugin, PluginContext};
use fyrox::scene::Scene;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use sweetspot_lab::live::{
    BallShaper, Cost, Moment, Picture, Refit, Refitter, SkinnedModel, Solver,
};
use sweetspot_sim::{Files, Tuning};

use super::ball;
use super::strings::{StringMesh, Weave};
use crate::base::convert::vec3;
use crate::base::{Eyes, Failure};

/// What the plugin is told before each update.
pub(crate) struct Surroundings<'a> {
    pub scene: Handle<Scene>,
    pub tuning: &'a Arc<Tuning>,
    pub eyes: Eyes,
    /// The nodes that want strings and have not been mentioned before.
    pub new_rackets: Vec<Handle<Node>>,
}

#[derive(Reflect)]
#[reflect(non_cloneable, hide_all)]
pub(crate) struct SoftBodies {
    solver: Solver,
    refitter: Refitter,
    weave: Weave,
    /// The model that the rackets were last strung from.
    strung: Option<Arc<SkinnedModel>>,
    scene: Handle<Scene>,
    eyes: Eyes,
    balls: HashMap<Handle<Node>, BallShaper>,
    rackets: Vec<(Handle<Node>, Option<StringMesh>)>,
}

impl Plugin for SoftBodies {
    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        let graph = &mut context.scenes.try_get_mut(self.scene)?.graph;
        self.rackets
            .retain(|(racket, _)| graph.is_valid_handle(*racket));
        if !self.follow_model(graph) {
            return Ok(());
        }
        for (racket, mesh) in &mut self.rackets {
            let pixel = self.eyes.pixel_at(vec3(graph[*racket].global_position()));
            let mesh = mesh.get_or_insert_with(|| StringMesh::add(graph, *racket, &self.weave));
            mesh.relax(graph, &self.weave, pixel.unwrap_or(f32::MAX));
        }
        Ok(())
    }
}

impl SoftBodies {
    pub fn new(files: &Files, tuning: &Arc<Tuning>) -> Result<Self, Failure> {
        Ok(Self {
            solver: Solver::new(tuning, &ball::directions()).map_err(|error| error.to_string())?,
            refitter: Refitter::default(),
            weave: Weave::new(files)?,
            strung: None,
            scene: Handle::NONE,
            eyes: Eyes::default(),
            balls: HashMap::new(),
            rackets: Vec::new(),
        })
    }

    /// Returns what keeps contacts from being solved, if anything does.
    pub fn brief(&mut self, around: Surroundings) -> Option<&str> {
        if std::mem::replace(&mut self.scene, around.scene) != around.scene {
            self.balls.clear();
            self.rackets.clear();
        }
        self.eyes = around.eyes;
        self.rackets
            .extend(around.new_rackets.into_iter().map(|racket| (racket, None)));
        self.solver.follow(around.tuning);
        self.solver.trouble()
    }

    /// Refits stale contact laws in the background, and puts them into `tuning` when they are ready.
    /// Returns any news of that.
    pub fn refit(&mut self, tuning: &mut Arc<Tuning>) -> Option<String> {
        match self.refitter.follow(tuning)? {
            Refit::Started(words) | Refit::Finished(words) | Refit::Failed(words) => Some(words),
        }
    }

    /// Gives the ball at the node `ball` its shape for one frame, and dents the strings that it is
    /// on. `rackets` go by seat.
    pub fn shape(
        &mut self,
        ball: Handle<Node>,
        moment: &Moment,
        rackets: [Handle<Node>; 4],
    ) -> &Picture {
        let picture = self
            .balls
            .entry(ball)
            .or_default()
            .advance(moment, &self.solver);
        if let Some((seat, moved)) = &picture.strings
            && let Some((_, Some(mesh))) = self
                .rackets
                .iter_mut()
                .find(|(racket, _)| *racket == rackets[*seat])
        {
            mesh.push(&self.weave, moved);
        }
        picture
    }

    /// Forgets a ball's contacts, as after a cut to another moment.
    pub fn reset(&mut self, ball: Handle<Node>) {
        self.balls.remove(&ball);
    }

    pub fn cost(&self) -> Cost {
        self.solver.cost()
    }

    /// Takes the strings out if the model has changed. False while there is no model yet.
    fn follow_model(&mut self, graph: &mut Graph) -> bool {
        let Some(skinned) = self.solver.kit() else {
            return false;
        };
        if !self
            .strung
            .as_ref()
            .is_some_and(|strung| Arc::ptr_eq(strung, skinned))
        {
            self.weave.string(&skinned.model.strings);
            self.rackets
                .iter_mut()
                .filter_map(|(_, mesh)| mesh.take())
                .for_each(|mesh| mesh.remove(graph));
            self.strung = Some(skinned.clone());
        }
        true
    }
}

impl Visit for SoftBodies {
    /// All that it holds follows from the tables, so nothing is saved.
    fn visit(&mut self, _: &str, _: &mut Visitor) -> VisitResult {
        Ok(())
    }
}

impl std::fmt::Debug for SoftBodies {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("SoftBodies")
    }
}
