//! The script that owns a court's voice, which speaks the calls and the score, and its people.

use fyrox::core::pool::Handle;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::visitor::prelude::*;
use fyrox::plugin::error::GameResult;
use fyrox::scene::node::Node;
use fyrox::script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait};

use super::life::keep_alive;
use super::messages::Stepped;
use super::{Behaviour, CourtCleared, Game, MatchEvent, MatchStarted, Running};
use crate::audio::Voice;
use crate::court::Play;
use crate::court::life::Bodies;
use crate::runtime::Runtime;
use crate::softbody::SoftBodies;

/// A court's umpire, whose voice comes from where this node stands. They are seen in the court's
/// nearest umpire's chair, if it has one.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f3c1e-7d42-4a8b-9c65-1e2f8a90c004")]
#[visit(optional)]
pub struct Umpire {
    /// Whether calls and the score are spoken while this court is being watched.
    pub speaks: InheritableVariable<bool>,
}

impl Default for Umpire {
    fn default() -> Self {
        Self {
            speaks: true.into(),
        }
    }
}

impl ScriptTrait for Umpire {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        let (dispatcher, node) = (&mut context.message_dispatcher, context.handle);
        dispatcher.subscribe_to::<Stepped>(node);
        dispatcher.subscribe_to::<MatchStarted>(node);
        dispatcher.subscribe_to::<MatchEvent>(node);
        // The engine logs a warning for each message that nobody has subscribed to.
        dispatcher.subscribe_to::<CourtCleared>(node);
        context.scene.graph[node].add_script(Running::new(InChair::default()));
        Ok(())
    }
}

#[derive(Default)]
struct InChair {
    voice: Voice,
    bodies: Bodies,
    /// Whether a match waits for its "Play".
    is_to_open: bool,
}

impl Behaviour for InChair {
    fn on_message(
        &mut self,
        message: &dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) {
        let Some((runtime, soft)) = Game::runtime_and::<SoftBodies>(&mut context.plugins) else {
            return;
        };
        let (voice, own) = (&mut self.voice, &context.scene.graph[context.handle]);
        if let Some(&Stepped { court }) = message.downcast_ref() {
            let play = runtime.courts[court].play.as_ref();
            if !play.is_some_and(Play::is_walking_on)
                && runtime.courts[court].staging.is_none()
                && std::mem::take(&mut self.is_to_open)
                && play.is_some()
            {
                voice.open_match();
            }
            voice.update(runtime.clock.dt, own.global_position(), &mut runtime.audio);
            runtime.courts[court].caption = voice.caption();
            let graph = &mut context.scene.graph;
            keep_alive(&mut self.bodies, runtime, court, soft.as_deref(), graph);
        } else if let Some(MatchStarted {
            court,
            official: true,
            ..
        }) = message.downcast_ref()
            && let Some(number) = spoken_court(runtime, own, *court)
            && runtime.courts[number]
                .play
                .as_ref()
                .is_some_and(|play| play.game.history().is_empty())
        {
            self.is_to_open = true;
        } else if let Some(MatchEvent {
            court,
            event,
            official: true,
            ..
        }) = message.downcast_ref()
            && let Some(number) = spoken_court(runtime, own, *court)
            && let Some(play) = &runtime.courts[number].play
        {
            voice.answer(event, &play.game, &mut runtime.audio);
        }
    }
}

/// The number of `court`, if it is this umpire's and is to be spoken of. Only the first view's is,
/// since one pair of speakers cannot carry two scores.
fn spoken_court(runtime: &Runtime, umpire: &Node, court: Handle<Node>) -> Option<usize> {
    let number = runtime.first_court_shown()?;
    let state = runtime.courts.get(number)?;
    let speaks = umpire
        .try_get_script::<Umpire>()
        .is_some_and(|script| *script.speaks);
    (speaks && state.node == court && state.parts.umpire == Some(umpire.handle())).then_some(number)
}
