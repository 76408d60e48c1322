//! The script on a court prefab's root.

use fyrox::core::algebra::Vector2;
use fyrox::core::pool::Handle;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::visitor::prelude::*;
use fyrox::graph::SceneGraph;
use fyrox::plugin::error::GameResult;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::script::{ScriptContext, ScriptTrait};

use super::{Ball, Player, Stepped, Umpire};
use crate::Game;

/// Makes its node a tennis court, with the net over the node's origin and the ends along its z.
/// Below it stand the nodes with the Player, Ball and Umpire scripts.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f3c1e-7d42-4a8b-9c65-1e2f8a90c001")]
#[visit(optional)]
pub struct Court {
    /// A name from surfaces.ron: hard, clay, grass, or one of your own.
    pub surface: InheritableVariable<String>,
    /// A name from formats.ron, for matches here that nobody has chosen a format for.
    pub format: InheritableVariable<String>,
    /// A level from cpu.ron, for CPU players here that nobody has chosen a level for.
    pub cpu_level: InheritableVariable<String>,
    /// Whether CPU players who take this court play doubles.
    pub doubles: InheritableVariable<bool>,
    /// Wind across (x) and along (y) the court, in m/s, from -10 to 10.
    #[reflect(min_value = -10.0, max_value = 10.0, step = 0.5)]
    pub wind: InheritableVariable<Vector2<f32>>,
}

impl Default for Court {
    fn default() -> Self {
        Self {
            surface: "hard".to_owned().into(),
            format: "short".to_owned().into(),
            cpu_level: "normal".to_owned().into(),
            doubles: false.into(),
            wind: Vector2::zeros().into(),
        }
    }
}

impl ScriptTrait for Court {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some(runtime) = Game::runtime(&mut context.plugins) else {
            return Ok(());
        };
        let Some(court) = runtime
            .courts
            .iter()
            .position(|court| court.node == context.handle)
        else {
            return Ok(());
        };
        runtime.step_court(court);
        runtime.dress_court(court, &mut context.scene.graph);
        for part in runtime.courts[court].parts.all() {
            context
                .message_sender
                .send_to_target(part, Stepped { court });
        }
        Ok(())
    }
}

/// The scripted nodes below a court.
#[derive(Clone, Debug, Default)]
pub struct Parts {
    /// By seat. A court for singles only needs the first two.
    pub players: [Option<Handle<Node>>; 4],
    pub ball: Option<Handle<Node>>,
    pub umpire: Option<Handle<Node>>,
    repeated_seat: Option<usize>,
}

impl Parts {
    pub fn find(graph: &Graph, court: Handle<Node>) -> Self {
        let mut parts = Self::default();
        for (handle, node) in graph
            .traverse_iter(court)
            .filter(|(_, node)| node.is_globally_enabled())
        {
            if let Some(player) = node.try_get_script::<Player>()
                && parts.players[player.seat_index()].replace(handle).is_some()
            {
                parts.repeated_seat = Some(player.seat_index());
            }
            parts.ball = parts.ball.or(node.has_script::<Ball>().then_some(handle));
            parts.umpire = parts
                .umpire
                .or(node.has_script::<Umpire>().then_some(handle));
        }
        parts
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = Handle<Node>> {
        self.players
            .into_iter()
            .chain([self.ball, self.umpire])
            .flatten()
    }

    /// What keeps a match of `seats` players from being played here.
    pub(crate) fn faults(&self, seats: usize) -> Vec<String> {
        let missing = |script: &str| format!("has no node with {script} below it");
        let players = (0..seats.min(4)).filter(|seat| self.players[*seat].is_none());
        players
            .map(|seat| missing(&format!("a Player script for seat {}", seat + 1)))
            .chain(self.ball.is_none().then(|| missing("a Ball script")))
            .chain(self.umpire.is_none().then(|| missing("an Umpire script")))
            .chain(
                self.repeated_seat
                    .map(|seat| format!("has two Player scripts for seat {}", seat + 1)),
            )
            .collect()
    }
}
