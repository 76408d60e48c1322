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
use fyrox::scene::node::Node;
use sweetspot_lab::live::{BallShaper, Cost, Moment, Picture, Refit, Refitter, Solver};
use sweetspot_sim::racket::{Finish, Stringing};
use sweetspot_sim::{Event, Files, Seat, Tuning};

use super::ball;
use super::net::Net;
use super::strings::{Loom, StringMesh};
use crate::base::convert::vec3;
use crate::base::{Eyes, Failure};

/// What the plugin is told before each update.
pub(crate) struct Surroundings<'a> {
    pub scene: Handle<Scene>,
    pub tuning: &'a Arc<Tuning>,
    pub eyes: Eyes,
    /// The nodes that want strings and have not been mentioned before.
    pub new_rackets: Vec<(Handle<Node>, Option<Stringing>)>,
}

struct Strung {
    node: Handle<Node>,
    stringing: Option<Stringing>,
    mesh: Option<StringMesh>,
    /// Whether the mesh is as the tables now have it.
    is_current: bool,
}

#[derive(Reflect)]
#[reflect(non_cloneable, hide_all)]
pub(crate) struct SoftBodies {
    solver: Solver,
    refitter: Refitter,
    loom: Loom,
    tuning: Arc<Tuning>,
    scene: Handle<Scene>,
    eyes: Eyes,
    /// Each with the net that it is played over.
    balls: HashMap<Handle<Node>, (BallShaper, Net)>,
    /// The last ball that lay in a net, as it is drawn there.
    pocketed: Picture,
    rackets: Vec<Strung>,
}

impl Plugin for SoftBodies {
    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        let graph = &mut context.scenes.try_get_mut(self.scene)?.graph;
        (self.rackets).retain(|racket| graph.is_valid_handle(racket.node));
        for racket in &mut self.rackets {
            if !std::mem::replace(&mut racket.is_current, true) {
                let finish = Finish::of(racket.stringing.as_ref(), &self.tuning);
                (self.loom).restring(graph, racket.node, &mut racket.mesh, &finish);
            }
            let pixel = (self.eyes).pixel_at(vec3(graph[racket.node].global_position()));
            if let Some(mesh) = &mut racket.mesh {
                mesh.relax(graph, pixel.unwrap_or(f32::MAX));
            }
        }
        Ok(())
    }
}

impl SoftBodies {
    pub fn new(files: &Files, tuning: &Arc<Tuning>) -> Result<Self, Failure> {
        Ok(Self {
            solver: Solver::new(tuning, &ball::directions()).map_err(|error| error.to_string())?,
            refitter: Refitter::default(),
            loom: Loom::new(files)?,
            tuning: tuning.clone(),
            scene: Handle::NONE,
            eyes: Eyes::default(),
            balls: HashMap::new(),
            pocketed: Picture::default(),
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
        if !Arc::ptr_eq(&self.tuning, around.tuning) {
            self.tuning = around.tuning.clone();
            (self.rackets.iter_mut()).for_each(|racket| racket.is_current = false);
        }
        let strung = |(node, stringing)| Strung {
            node,
            stringing,
            mesh: None,
            is_current: false,
        };
        (self.rackets).extend(around.new_rackets.into_iter().map(strung));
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

    /// Gives the ball at the node `ball` its shape for one frame, and dents the strings or the
    /// net that it is on. `rackets` go by seat.
    pub fn shape(
        &mut self,
        ball: Handle<Node>,
        moment: &Moment,
        rackets: [Handle<Node>; 4],
        seats: &[Seat],
    ) -> &Picture {
        let (shaper, net) = self.balls.entry(ball).or_default();
        shaper.hand_out(seats.iter().map(|seat| seat.racket.clone()));
        let picture = shaper.advance(moment, &self.solver);
        if let Some((seat, moved)) = &picture.strings
            && let Some(racket) = (self.rackets.iter_mut()).find(|it| it.node == rackets[*seat])
            && let Some(mesh) = &mut racket.mesh
        {
            mesh.push(moved);
        }
        for event in moment.events.iter().filter(|_| moment.seen) {
            if let Event::Net(contact) | Event::Obstacle(contact) = event {
                net.strike(contact, seats.len() > 2, &self.tuning.ball);
            }
        }
        net.advance(moment.dt, &self.tuning.ball);
        let Some(depth) = net.pocket() else {
            return picture;
        };
        self.pocketed.clone_from(picture);
        self.pocketed.centre.z += depth;
        &self.pocketed
    }

    /// How far each point of the net that `ball` is played over has moved; none while it is at rest.
    pub fn net(&self, ball: Handle<Node>) -> &[f32] {
        self.balls.get(&ball).map_or(&[], |(_, net)| net.heights())
    }

    /// Forgets a ball's contacts, as after a cut to another moment.
    pub fn reset(&mut self, ball: Handle<Node>) {
        self.balls.remove(&ball);
    }

    pub fn cost(&self) -> Cost {
        self.solver.cost()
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
