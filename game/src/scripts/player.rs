//! The script that shows one seat's player.

use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::visitor::prelude::*;
use fyrox::plugin::error::GameResult;
use fyrox::script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait};

use super::Stepped;
use crate::Game;

/// One of a court's players. Seats 1 and 3 play against 2 and 4; 3 and 4 only play doubles.
#[derive(Visit, Reflect, Debug, Clone, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f3c1e-7d42-4a8b-9c65-1e2f8a90c002")]
#[visit(optional)]
pub struct Player {
    /// From 1 to 4. Seat 1 serves first, from the court's +z end.
    #[reflect(min_value = 1.0, max_value = 4.0, step = 1.0)]
    pub seat: InheritableVariable<u32>,
    /// The name of a CPU player in this seat. If it is empty, the CPU's level is shown.
    pub cpu_name: InheritableVariable<String>,
    /// Whether a CPU player in this seat holds the racket in the left hand.
    pub left_handed: InheritableVariable<bool>,
}

impl Default for Player {
    fn default() -> Self {
        Self::in_seat(1)
    }
}

impl Player {
    pub fn in_seat(seat: u32) -> Self {
        Self {
            seat: seat.into(),
            cpu_name: String::new().into(),
            left_handed: false.into(),
        }
    }

    /// The seat as the simulation counts, from 0.
    pub(crate) fn seat_index(&self) -> usize {
        (*self.seat).clamp(1, 4) as usize - 1
    }
}

impl ScriptTrait for Player {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        context
            .message_dispatcher
            .subscribe_to::<Stepped>(context.handle);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let (Some(stepped), Some(runtime)) = (
            message.downcast_ref::<Stepped>(),
            Game::runtime(&mut context.plugins),
        ) {
            runtime.show_player(stepped.court, self.seat_index(), &mut context.scene.graph);
        }
        Ok(())
    }
}
