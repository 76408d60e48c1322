use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::visitor::prelude::*;
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait};
use sweetspot_game::scripts::{Court, MatchEvent};
use sweetspot_sim::Event;
use sweetspot_sim::umpire::Call;

/// Hides its node, and shows it after an ace on the court above it, or on any if there is none.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "8e6c2a54-91d3-4f0b-a7c8-3b5d1e94f201")]
#[visit(optional)]
pub struct ShowOnAce {
    /// How long it is shown, in seconds.
    pub seconds: InheritableVariable<f32>,
    #[visit(skip)]
    #[reflect(hidden)]
    left: f32,
}

impl Default for ShowOnAce {
    fn default() -> Self {
        Self {
            seconds: 2.0.into(),
            left: 0.0,
        }
    }
}

impl ScriptTrait for ShowOnAce {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        context
            .message_dispatcher
            .subscribe_to::<MatchEvent>(context.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(heard) = message.downcast_ref::<MatchEvent>()
            && matches!(heard.event, Event::Call(ruling) if ruling.call == Call::Ace)
            && Court::above(&context.scene.graph, context.handle)
                .is_none_or(|own| own == heard.court)
        {
            self.left = *self.seconds;
        }
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        self.left -= context.dt;
        context.scene.graph[context.handle].set_visibility(self.left > 0.0);
        Ok(())
    }
}
