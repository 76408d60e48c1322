//! The script that answers a moment of a match, with no code.

mod moment;
mod played;

pub use moment::{Moment, Side};
pub(crate) use played::{Kind as PlayedKind, Played};

use std::collections::HashSet;

use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::visitor::prelude::*;
use fyrox::graph::SceneGraph;
use fyrox::plugin::error::GameResult;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait};
use strum_macros::{AsRefStr, EnumString, VariantNames};

use super::{Court, MatchEvent, MatchStarted};

/// Plays the animations, sounds, particles and lamps at and below its target when something happens
/// on the court above it, or on any if there is none. A node may have several.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f3c1e-7d42-4a8b-9c65-1e2f8a90c301")]
#[visit(optional)]
#[non_exhaustive]
pub struct Cue {
    /// The moment that it waits for: on the court above it in the tree, or on any if there is none.
    pub when: InheritableVariable<Moment>,
    /// Who must win the point, or toss or hit the ball. First is players 1 and 3; Second is 2 and 4.
    pub side: InheritableVariable<Side>,
    /// It plays every animation, sound, particle system and lamp at or below this node. Unassigned, that is its own.
    pub target: InheritableVariable<Handle<Node>>,
    /// Seconds from the moment until it plays, from 0 to 30.
    #[reflect(min_value = 0.0, max_value = 30.0, step = 0.1)]
    pub delay: InheritableVariable<f32>,
    /// How long lamps, particles and looping sounds go on, from 0.1 to 600. Animations and other sounds play once through.
    #[reflect(min_value = 0.1, max_value = 600.0, step = 0.5)]
    pub seconds: InheritableVariable<f32>,
    /// The name of the animation to play. Empty for each animation player's first.
    pub animation: InheritableVariable<String>,
    /// What lamps do. With SwitchOn and Blink they are dark at other times; with SwitchOff and Tint they are lit.
    pub lamps: InheritableVariable<LampEffect>,
    /// The lamps' colour while it plays, if Lamps is Tint.
    pub tint: InheritableVariable<Color>,
    /// Whether it also plays in replays, in second tries and behind the menus.
    pub in_replays: InheritableVariable<bool>,
    #[visit(skip)]
    #[reflect(hidden)]
    played: Vec<Played>,
    /// Seconds until each start that is due.
    #[visit(skip)]
    #[reflect(hidden)]
    due: Vec<f32>,
    /// Seconds since it started, while it plays.
    #[visit(skip)]
    #[reflect(hidden)]
    playing: Option<f32>,
}

/// Scenes store an effect by its place in this list, so new ones go at the end.
#[derive(
    Visit,
    Reflect,
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "5b0f3c1e-7d42-4a8b-9c65-1e2f8a90c304")]
#[non_exhaustive]
pub enum LampEffect {
    #[default]
    SwitchOn,
    SwitchOff,
    Blink,
    Tint,
}

impl Default for Cue {
    fn default() -> Self {
        Self {
            when: Default::default(),
            side: Default::default(),
            target: Default::default(),
            delay: 0.0.into(),
            seconds: 2.0.into(),
            animation: Default::default(),
            lamps: Default::default(),
            tint: Color::RED.into(),
            in_replays: false.into(),
            played: Vec::new(),
            due: Vec::new(),
            playing: None,
        }
    }
}

impl Cue {
    /// Every cue on an enabled node, with that node.
    pub(crate) fn all(graph: &Graph) -> impl Iterator<Item = (Handle<Node>, &Self)> {
        let nodes = graph
            .pair_iter()
            .filter(|(_, node)| node.is_globally_enabled());
        nodes
            .flat_map(|(handle, node)| node.try_get_scripts::<Self>().map(move |cue| (handle, cue)))
    }

    /// The lamps that cues keep dark until their moments.
    pub(crate) fn dark_lamps(graph: &Graph) -> HashSet<Handle<Node>> {
        let cues = Self::all(graph)
            .filter(|(_, cue)| matches!(*cue.lamps, LampEffect::SwitchOn | LampEffect::Blink));
        let played = cues.flat_map(|(node, cue)| cue.find_played(graph, node).unwrap_or_default());
        played
            .filter(|played| matches!(played.kind, PlayedKind::Lamp(_)))
            .map(|played| played.node)
            .collect()
    }

    /// What it plays from the node `own`, or `None` if its target is gone.
    pub(crate) fn find_played(&self, graph: &Graph, own: Handle<Node>) -> Option<Vec<Played>> {
        let target = if self.target.is_some() {
            *self.target
        } else {
            own
        };
        graph.try_get_node(target).ok()?;
        let nodes = graph
            .traverse_iter(target)
            .filter(|(_, node)| node.is_globally_enabled());
        Some(
            nodes
                .filter_map(|(handle, node)| Played::of(handle, node, self.animation.trim()))
                .collect(),
        )
    }

    fn advance(&mut self, graph: &mut Graph, dt: f32) {
        self.playing = self.playing.map(|seconds| seconds + dt);
        self.due.iter_mut().for_each(|left| *left -= dt);
        if self.due.extract_if(.., |left| *left <= 0.0).count() > 0 {
            self.playing = Some(0.0);
            self.played.iter().for_each(|played| played.start(graph));
        }
        let Some(seconds) = self.playing else {
            return;
        };
        self.playing = self.playing.filter(|_| seconds < *self.seconds);
        for played in &self.played {
            match self.playing {
                Some(_) => played.go_on(graph, self, seconds),
                None => played.stop(graph, self),
            }
        }
    }

    /// The court of a message that is this cue's moment, and whether it counts.
    fn moment_in(&self, message: &dyn ScriptMessagePayload) -> Option<(Handle<Node>, bool)> {
        if let Some(start) = message.downcast_ref::<MatchStarted>() {
            return (*self.when == Moment::MatchStart).then_some((start.court, start.official));
        }
        let heard = message.downcast_ref::<MatchEvent>()?;
        let is_ours = !self.when.has_a_side() || self.side.owns(&heard.event);
        (self.when.is(&heard.event) && is_ours).then_some((heard.court, heard.official))
    }
}

impl ScriptTrait for Cue {
    /// Every cue has seen its nodes as the designer left them before any changes them.
    fn on_init(&mut self, context: &mut ScriptContext) -> GameResult {
        let played = self.find_played(&context.scene.graph, context.handle);
        self.played = played.unwrap_or_default();
        Ok(())
    }

    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        let dispatcher = &mut context.message_dispatcher;
        dispatcher.subscribe_to::<MatchEvent>(context.handle);
        dispatcher.subscribe_to::<MatchStarted>(context.handle);
        for played in &self.played {
            played.prepare(&mut context.scene.graph, self);
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some((court, official)) = self.moment_in(message)
            && (official || *self.in_replays)
            && Court::above(&context.scene.graph, context.handle).is_none_or(|own| own == court)
        {
            self.due.push(self.delay.max(0.0));
            self.advance(&mut context.scene.graph, 0.0);
        }
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        self.advance(&mut context.scene.graph, context.dt);
        Ok(())
    }
}
