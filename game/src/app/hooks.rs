//! Calls the hooks of plugins and scripts that the engine calls only from its own executor.

use std::cell::Cell;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use fyrox::core::pool::Handle;
use fyrox::engine::input::InputState;
use fyrox::engine::{ApplicationLoopController, Engine, PerformanceStatistics};
use fyrox::event::Event;
use fyrox::graph::SceneGraph;
use fyrox::plugin::error::GameResult;
use fyrox::plugin::{Plugin, PluginContainer, PluginContext};
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::script::{Script, ScriptContext};

use crate::scripts::{Behaviour, Running};

pub(super) struct Hooks {
    /// Cleared by a plugin that asks to quit.
    pub running: Cell<bool>,
    mailbox: Arc<Mutex<Mailbox>>,
}

/// What passes between the app and the scripts' turn, outside of which the engine lends no
/// [`ScriptContext`] and hides its input state.
#[derive(Default)]
struct Mailbox {
    os_events: Vec<Event<()>>,
    input: InputState,
    errors: Vec<String>,
}

fn open(mailbox: &Mutex<Mailbox>) -> MutexGuard<'_, Mailbox> {
    mailbox.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Hooks {
    pub fn new() -> Self {
        Self {
            running: Cell::new(true),
            mailbox: Arc::default(),
        }
    }

    pub fn controller(&self) -> ApplicationLoopController<'_> {
        ApplicationLoopController::Headless {
            running: &self.running,
        }
    }

    /// Has the scripts of a scene that has just been loaded hear of the window's events.
    pub fn enter(&self, graph: &mut Graph) {
        let root = graph.get_root();
        graph[root].add_script(Running::new(Relay(self.mailbox.clone())));
    }

    pub fn os_event(&self, engine: &mut Engine, event: Event<()>) {
        engine.handle_os_events(&event, 0.0, self.controller(), &mut 0.0);
        self.call(engine, 0.0, |plugin, context| {
            plugin.on_os_event(&event, context)
        });
        if let Event::WindowEvent { event, .. } = &event
            && let Some(event) = fyrox::utils::translate_event(event)
        {
            for ui in engine.user_interfaces.iter_mut() {
                ui.process_os_event(&event);
            }
        }
        open(&self.mailbox).os_events.push(event);
    }

    /// What the engine does with its plugins before the scripts run.
    pub fn update(&self, engine: &mut Engine, dt: f32) {
        self.call(engine, dt, |plugin, mut context| {
            plugin.update(&mut context)
        });
        let uis: Vec<_> = engine
            .user_interfaces
            .pair_iter()
            .map(|(handle, _)| handle)
            .collect();
        for ui in uis {
            while let Some(message) = engine
                .user_interfaces
                .try_get_mut(ui)
                .ok()
                .and_then(|ui| ui.poll_message())
            {
                self.call(engine, dt, |plugin, mut context| {
                    plugin.on_ui_message(&mut context, &message, ui)
                });
            }
        }
        if engine.task_pool.inner().next_task_result().is_some() {
            let limit = "a task has ended, but the game cannot run a task's callback; use a thread and a channel";
            open(&self.mailbox).errors.push(limit.into());
        }
    }

    /// Calls one hook of every plugin. An error goes to their `on_game_error`, or else is kept.
    pub fn call(
        &self,
        engine: &mut Engine,
        dt: f32,
        mut hook: impl FnMut(&mut dyn Plugin, PluginContext) -> GameResult,
    ) {
        let mut errors = Vec::new();
        self.visit(engine, dt, |plugin, context| {
            errors.extend(hook(plugin, context).err())
        });
        for error in errors {
            let mut handled = false;
            self.visit(engine, dt, |plugin, mut context| {
                handled |= plugin.on_game_error(&mut context, &error)
            });
            open(&self.mailbox)
                .errors
                .extend((!handled).then(|| format!("a plugin has failed: {}", error.kind)));
        }
    }

    pub fn take_errors(&self) -> Vec<String> {
        std::mem::take(&mut open(&self.mailbox).errors)
    }

    fn visit(
        &self,
        engine: &mut Engine,
        dt: f32,
        mut visit: impl FnMut(&mut dyn Plugin, PluginContext),
    ) {
        let (elapsed_time, mailbox) = (engine.elapsed_time(), open(&self.mailbox));
        let plugins: *mut [PluginContainer] = engine.plugins_mut();
        // SAFETY: this splits a borrow that the engine does not let outsiders split. The plugins lie
        // in a vector's own allocation, which none of the fields below overlaps or can reach.
        for plugin in unsafe { &mut *plugins } {
            let context = PluginContext {
                scenes: &mut engine.scenes,
                resource_manager: &engine.resource_manager,
                user_interfaces: &mut engine.user_interfaces,
                graphics_context: &mut engine.graphics_context,
                dt,
                lag: &mut 0.0,
                serialization_context: &engine.serialization_context,
                widget_constructors: &engine.widget_constructors,
                dyn_type_constructors: &engine.dyn_type_constructors,
                performance_statistics: &PerformanceStatistics::default(),
                elapsed_time,
                script_processor: &engine.script_processor,
                loop_controller: self.controller(),
                task_pool: &mut engine.task_pool,
                input_state: &mailbox.input,
            };
            visit(&mut **plugin, context);
        }
    }
}

/// Runs on a scene's root, and so before any other script's update.
struct Relay(Arc<Mutex<Mailbox>>);

impl Behaviour for Relay {
    fn on_update(&mut self, context: &mut ScriptContext) {
        let mut mailbox = open(&self.0);
        mailbox.input.clone_from(context.input_state);
        let events = std::mem::take(&mut mailbox.os_events);
        if events.is_empty() {
            return;
        }
        let enabled = context
            .scene
            .graph
            .pair_iter()
            .filter(|(_, node)| node.is_globally_enabled());
        let scripts = enabled
            .flat_map(|(handle, node)| (0..node.script_count()).map(move |index| (handle, index)));
        let own = (context.handle, context.script_index);
        for (node, index) in scripts.collect::<Vec<_>>() {
            // As the engine does, the script leaves its node while it has the scene to itself.
            let mut script = Script::new(Running::default());
            if !swap_script(&mut context.scene.graph, node, index, &mut script) {
                continue;
            }
            (context.handle, context.script_index) = (node, index);
            let errors = events
                .iter()
                .filter_map(|event| script.on_os_event(event, context).err());
            mailbox
                .errors
                .extend(errors.map(|error| format!("a script has failed: {}", error.kind)));
            swap_script(&mut context.scene.graph, node, index, &mut script);
        }
        (context.handle, context.script_index) = own;
    }
}

fn swap_script(graph: &mut Graph, node: Handle<Node>, index: usize, other: &mut Script) -> bool {
    let script = graph
        .try_get_node_mut(node)
        .ok()
        .and_then(|node| node.script_mut(index));
    script.map(|script| std::mem::swap(script, other)).is_some()
}
