//! The Fyrox plugin: it registers the scripts, and is their way to the running game.

use std::sync::Arc;

use fyrox::core::TypeUuidProvider;
use fyrox::core::pool::Handle;
use fyrox::core::reflect::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::fxhash::FxHashSet;
use fyrox::graph::SceneGraph;
use fyrox::gui::inspector::editors::PropertyEditorDefinitionContainer;
use fyrox::gui::inspector::editors::inherit::InheritablePropertyEditorDefinition;
use fyrox::plugin::error::GameResult;
use fyrox::plugin::{Plugin, PluginContainer, PluginRegistrationContext};
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;

use super::{
    Ball, BallKid, Court, Cue, Gate, LampEffect, Moment, Part, PartKind, Player, Scoreboard, Seat,
    Side, Umpire, Venue, Walker,
};
use crate::base::TimeOfDay;
use crate::runtime::Runtime;

#[derive(Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct Game {
    /// None in the editor, where scripts are only forms to fill in.
    #[visit(skip)]
    #[reflect(hidden)]
    runtime: Option<Box<Runtime>>,
}

impl Game {
    /// The running game, from a script's `context.plugins`. There is none in the editor.
    pub fn runtime(plugins: &mut [PluginContainer]) -> Option<&mut Runtime> {
        plugins
            .iter_mut()
            .find_map(|plugin| plugin.cast_mut::<Game>())?
            .runtime
            .as_deref_mut()
    }

    /// The same, together with another plugin if that is there.
    pub(super) fn runtime_and<P: Plugin>(
        plugins: &mut [PluginContainer],
    ) -> Option<(&mut Runtime, Option<&mut P>)> {
        let at = plugins
            .iter()
            .position(|plugin| plugin.cast::<Game>().is_some())?;
        let (game, later) = plugins.split_at_mut(at + 1);
        Some((
            Self::runtime(game)?,
            later.iter_mut().find_map(|plugin| plugin.cast_mut()),
        ))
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
        (context.serialization_context.script_constructors)
            .add::<Court>("Court")
            .add::<Player>("Player")
            .add::<Ball>("Ball")
            .add::<Umpire>("Umpire")
            .add::<BallKid>("BallKid")
            .add::<Part>("Part")
            .add::<Venue>("Venue")
            .add::<Cue>("Cue")
            .add::<Gate>("Gate")
            .add::<Seat>("Seat")
            .add::<Walker>("Walker")
            .add::<Scoreboard>("Scoreboard");
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        editors.register_inheritable_enum::<PartKind, _>();
        editors.register_inheritable_enum::<Moment, _>();
        editors.register_inheritable_enum::<Side, _>();
        editors.register_inheritable_enum::<LampEffect, _>();
        editors.register_inheritable_enum::<TimeOfDay, _>();
        editors.register_inheritable_vec_collection::<TimeOfDay>();
        // The engine has the plain list already, and panics if it is registered again.
        editors.insert(InheritablePropertyEditorDefinition::<Vec<String>>::new());
    }
}

/// The nodes that a designer's own script may move or hide, and those that a cue animates. One that
/// holds a whole court only listens.
pub(crate) fn scripted_by_designers(graph: &Graph) -> Vec<Handle<Node>> {
    let built_in = [
        Court::type_uuid(),
        Player::type_uuid(),
        Ball::type_uuid(),
        Umpire::type_uuid(),
        BallKid::type_uuid(),
        Part::type_uuid(),
        Venue::type_uuid(),
        Cue::type_uuid(),
        Gate::type_uuid(),
        Scoreboard::type_uuid(),
        Seat::type_uuid(),
        Walker::type_uuid(),
    ];
    let nodes = graph.pair_iter().filter(|(_, node)| {
        node.scripts()
            .any(|script| !built_in.contains(&script.id()))
    });
    let holds_court = |node| {
        graph
            .find(node, &mut |part| part.has_script::<Court>())
            .is_some()
    };
    let played = Cue::all(graph).filter_map(|(node, cue)| cue.find_played(graph, node));
    let cued: FxHashSet<_> = played
        .flatten()
        .flat_map(|played| played.moved(graph))
        .collect();
    nodes
        .map(|(node, _)| node)
        .chain(cued)
        .filter(|node| !holds_court(*node))
        .collect()
}
