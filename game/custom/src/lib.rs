//! Your own scripts go in this crate. `docs/write-a-script.md` is the guide.

mod show_on_ace;

pub use show_on_ace::ShowOnAce;

use fyrox::core::reflect::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::plugin::error::GameResult;
use fyrox::plugin::{Plugin, PluginRegistrationContext};

/// The plugin that makes them known to the game and the editor.
#[derive(Debug, Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Custom;

impl Plugin for Custom {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        let scripts = &context.serialization_context.script_constructors;
        scripts.add::<ShowOnAce>("Show on ace");
        Ok(())
    }
}
