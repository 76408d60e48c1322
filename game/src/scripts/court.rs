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
use fyrox::script::{ScriptContext, ScriptMessageSender, ScriptTrait};
use glam::{Vec2, Vec3Swizzles};
use sweetspot_sim::Event;

use super::messages::Stepped;
use super::{Ball, CourtCleared, Game, MatchEvent, MatchStarted, Player, Umpire};
use crate::base::convert::{matrix, placement};
use crate::court::{CourtState, Parts, Rules, ground_of};
use crate::runtime::Runtime;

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
        let Some(number) = runtime
            .courts
            .iter()
            .position(|court| court.node == context.handle)
        else {
            return Ok(());
        };
        self.write_rules(&mut runtime.courts[number].rules);
        runtime.step_court(number);

        // Messages arrive in order: a held ball needs its server's hand, every script finds players
        // and ball in their places, and the umpire speaks last.
        let (court, sender) = (&mut runtime.courts[number], context.message_sender);
        let stepped = |part| sender.send_to_target(part, Stepped { court: number });
        (court
            .parts
            .players
            .into_iter()
            .chain([court.parts.ball])
            .flatten())
        .for_each(stepped);
        send_news(court, sender);
        court.parts.umpire.into_iter().for_each(stepped);
        dress(runtime, number, &mut context.scene.graph);
        Ok(())
    }
}

impl Court {
    /// The node of the court that `node` is on or below, if any.
    pub fn above(graph: &Graph, node: Handle<Node>) -> Option<Handle<Node>> {
        Some(
            graph
                .find_up(node, &mut |node| node.has_script::<Court>())?
                .0,
        )
    }

    /// The court that `node` is below, or else the one whose ground is nearest.
    pub(crate) fn owner(graph: &Graph, node: Handle<Node>) -> Option<Handle<Node>> {
        Self::above(graph, node).or_else(|| {
            let place = placement(&graph[node]).translation.xz();
            let distance = |court: &Node| ground_of(placement(court)).distance_to(place);
            let courts = (graph.linear_iter())
                .filter(|court| court.has_script::<Court>() && court.is_globally_enabled());
            let nearest = courts.min_by(|a, b| distance(a).total_cmp(&distance(b)));
            nearest.map(|court| court.handle())
        })
    }

    /// Another script may change the fields at any time. They hold from the next match on.
    fn write_rules(&self, rules: &mut Rules) {
        rules.surface.clone_from(&self.surface);
        rules.format.clone_from(&self.format);
        rules.cpu_level.clone_from(&self.cpu_level);
        (rules.doubles, rules.wind) = (*self.doubles, Vec2::new(self.wind.x, self.wind.y));
    }
}

fn send_news(state: &mut CourtState, sender: &ScriptMessageSender) {
    let court = state.node;
    let send_all = |events: Vec<_>, official| {
        for (event, score) in events {
            sender.send_global(MatchEvent {
                court,
                event,
                score,
                official,
            });
        }
    };
    send_all(std::mem::take(&mut state.unheard), true);
    let id = state.play.as_ref().map(|play| play.id);
    let before = std::mem::replace(&mut state.announced, id);
    if before != id && before.is_some() {
        sender.send_global(CourtCleared { court });
    }
    if let Some(play) = state.play.as_ref().filter(|_| before != id) {
        let (setup, score) = (play.game.setup().clone(), play.game.score().clone());
        sender.send_global(MatchStarted {
            court,
            setup,
            score,
            official: play.official,
        });
    }
    for play in state.play.iter_mut().chain(&mut state.stand_in) {
        send_all(play.journal.publish(&play.game), play.official);
    }
}

/// Gives a court its surface, and the marks and sounds of this frame.
fn dress(runtime: &mut Runtime, number: usize, graph: &mut Graph) {
    let court = &runtime.courts[number];
    let doubles = court.shown().is_none_or(|play| play.game.setup().doubles());
    runtime
        .look
        .dress_court(graph, court.node, court.surface(), doubles);
    let Some(play) = court.shown() else { return };
    // A ball that has been left to the ball kids goes on unseen in the match.
    let is_unseen = |event: &&Event| {
        let is_contact = matches!(
            event,
            Event::Bounce { .. } | Event::Net(_) | Event::Obstacle(_)
        );
        is_contact && court.has_loose_ball()
    };
    (runtime.audio).set_great_rally(runtime.look.life().crowd.great_rally);
    for event in play.journal.events.iter().filter(|it| !is_unseen(it)) {
        if let Event::Bounce { mark, .. } = event {
            runtime.look.mark(court.node, *mark);
        }
        runtime
            .audio
            .hear(&matrix(court.placement), &play.game, event);
    }
    runtime
        .audio
        .follow(&graph[court.node], &play.game, runtime.clock.dt);
}

/// Every enabled court in a scene.
pub(crate) fn find_courts(graph: &Graph) -> Vec<CourtState> {
    let nodes = graph
        .pair_iter()
        .filter(|(_, node)| node.is_globally_enabled());
    let courts = nodes.filter_map(|(handle, node)| {
        let script = node.try_get_script::<Court>()?;
        let mut court = CourtState::new(graph, handle, Parts::find(graph, handle));
        script.write_rules(&mut court.rules);
        let cpu = |node: Option<Handle<Node>>| Some(graph[node?].try_get_script::<Player>()?.cpu());
        court.cpus = court
            .parts
            .players
            .map(|node| cpu(node).unwrap_or_default());
        Some(court)
    });
    courts.collect()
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
}
