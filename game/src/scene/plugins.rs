//! The plugins that a program brings besides the game's own.

use std::cell::RefCell;

use fyrox::engine::Engine;
use fyrox::plugin::Plugin;

thread_local!(static ADDED: RefCell<Vec<fn(&mut Engine)>> = const { RefCell::new(Vec::new()) });

/// Gives a `P` to each engine that this thread starts from now on, whether to play, to host or to
/// check a scene. Scenes can then use the scripts that it registers. Call it once for each plugin.
pub fn add_plugin<P: Plugin + Default>() {
    ADDED.with_borrow_mut(|added| added.push(|engine| engine.add_plugin(P::default())));
}

pub(super) fn add_all_to(engine: &mut Engine) {
    ADDED.with_borrow(|added| added.iter().for_each(|add| add(engine)));
}
