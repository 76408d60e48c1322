//! The Fyrox plugin: it registers the scripts, and is their way to the running game.

use fyrox::core::reflect::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::plugin::error::GameResult;
use fyrox::plugin::{Plugin, PluginContainer, PluginRegistrationContext};

use crate::{Runtime, scripts};

#[derive(Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Game {
    /// None in the editor, where scripts are only forms to fill in.
    #[visit(skip)]
    #[reflect(hidden)]
    runtime: Option<Box<Runtime>>,
}

impl Game {
    /// The running game, from a script's `context.plugins`.
    pub(crate) fn runtime(plugins: &mut [PluginContainer]) -> Option<&mut Runtime> {
        plugins
            .iter_mut()
            .find_map(|plugin| plugin.cast_mut::<Game>())?
            .runtime
            .as_deref_mut()
    }

    /// Swaps the runtime with `other`. The app lends it to the plugin while the scripts run.
    pub(crate) fn swap_runtime(plugins: &mut [PluginContainer], other: &mut Option<Box<Runtime>>) {
        if let Some(game) = plugins
            .iter_mut()
            .find_map(|plugin| plugin.cast_mut::<Game>())
        {
            std::mem::swap(&mut game.runtime, other);
        }
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("Game")
    }
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        scripts::register(&context.serialization_context.script_constructors);
        Ok(())
    }
}
