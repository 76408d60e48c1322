//! The game as a whole, in a window or without one. [`App::frame`] is the order of a frame.
//!
//! The engine's own executor updates at a fixed rate with no interpolation, keeps the loop to itself
//! and parses the command line. So the game drives the engine by hand.

mod awake;
mod frame;
mod hooks;
#[cfg(test)]
mod life_tests;
mod menu_sounds;
mod opening;
mod panels;
mod pointer;
mod reading;
#[cfg(test)]
mod replay_tests;
mod scene_watch;
mod scenes;
mod screenshot;
mod stack;
#[cfg(test)]
mod tests;
mod vsync;
mod window;

pub use crate::base::{Failure, Launch, memory};
pub use crate::runtime::FrameTimes;
pub use crate::scene::loading;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use fyrox::core::algebra::Vector2;
use fyrox::core::pool::Handle;
use fyrox::engine::{Engine, GraphicsContext};
use fyrox::event::Event;
use fyrox::gui::UserInterface;
use fyrox::scene::Scene;
use glam::Vec2;

use crate::input::Raw;
use crate::modes::Mode;
use crate::runtime::Runtime;
use crate::softbody::SoftBodies;
use crate::ui::{Area, Kept, Written};
use hooks::Hooks;
use panels::Panels;
use scene_watch::SceneWatch;

/// Without a window, a frame is this many to the second unless `--fps` says otherwise.
const HEADLESS_FPS: f64 = 60.0;
const USUAL_SIZE: (u32, u32) = (1280, 720);

pub struct App {
    engine: Engine,
    hooks: Hooks,
    /// The plugin has it while the scripts run.
    runtime: Option<Box<Runtime>>,
    mode: Box<dyn Mode>,
    /// The modes that wait for a result, the latest last.
    callers: Vec<Box<dyn Mode>>,
    /// The scene that `--scene` stands in for.
    replaced_scene: String,
    scene: Option<(Handle<Scene>, PathBuf)>,
    scene_watch: SceneWatch,
    /// While a scene is being read for the mode, with how that is then to begin.
    loading: Option<reading::Loading>,
    entry: Option<stack::Entry>,
    /// Whether the window has shown nothing yet. Its first picture of a scene takes long.
    is_opening: bool,
    /// Whether the engine has been asked for any scene yet.
    has_read_scene: bool,
    /// What the scene before this one was loaded with.
    retired: Option<scenes::Resources>,
    ui: Handle<UserInterface>,
    kept: Kept,
    panels: Panels,
    size: Vec2,
    written: Vec<Written>,
    /// The field that is being typed in, in pixels.
    typing: Option<Area>,
    /// What an input method has of its next letters.
    composing: String,
}

/// Runs `mode`, and whatever it leads to, until the game quits. Returns the last mode's
/// report, if it has one.
pub fn run(launch: Launch, mode: Box<dyn Mode>) -> Result<Option<serde_json::Value>, Failure> {
    if launch.headless {
        run_headless(App::new(launch, mode)?)
    } else {
        window::run(launch, mode)
    }
}

/// Plays frames of equal length as fast as they compute, unless something real must be waited for.
fn run_headless(mut app: App) -> Result<Option<serde_json::Value>, Failure> {
    let frame = Duration::from_secs_f64(app.runtime().launch.fps.unwrap_or(HEADLESS_FPS).recip());
    let start = Instant::now();
    let mut now = Duration::ZERO;
    loop {
        now += frame;
        if app.mode.is_real_time() {
            std::thread::sleep(now.saturating_sub(start.elapsed()));
            now = start.elapsed();
        }
        match app.frame(now.as_secs_f64()) {
            Ok(true) => {}
            Ok(false) => return app.finish(),
            Err(failure) => return Err(app.abort(failure)),
        }
    }
}

impl App {
    /// Loads everything that needs no window, and starts the mode.
    pub fn new(launch: Launch, mode: Box<dyn Mode>) -> Result<Self, Failure> {
        let size = launch.size.unwrap_or(USUAL_SIZE);
        let size = Vec2::new(size.0 as f32, size.1 as f32);
        let runtime = Runtime::new(launch)?;
        let mut engine = loading::engine(&runtime.files, opening::parameters(&runtime))?;
        // Without a window nothing is drawn, and a refit would make runs differ.
        if !runtime.launch.headless && !runtime.launch.rigid_ball {
            engine.add_plugin(SoftBodies::new(&runtime.files, &runtime.tuning)?);
        }
        let ui = engine
            .user_interfaces
            .add(UserInterface::new(Vector2::new(size.x, size.y)));
        let mut app = Self {
            replaced_scene: mode.scene().to_owned(),
            runtime: Some(Box::new(runtime)),
            hooks: Hooks::new(),
            callers: Vec::new(),
            kept: Kept::default(),
            panels: Panels::default(),
            scene: None,
            scene_watch: SceneWatch::default(),
            loading: None,
            entry: None,
            is_opening: false,
            has_read_scene: false,
            retired: None,
            written: Vec::new(),
            typing: None,
            composing: String::new(),
            engine,
            mode,
            ui,
            size,
        };
        app.enter_mode(stack::Entry::Start)?;
        let scene = app.scene.as_ref().and_then(|(_, path)| path.to_str());
        app.hooks.call(&mut app.engine, 0.0, |plugin, context| {
            plugin.init(scene, context)
        });
        Ok(app)
    }

    pub fn runtime(&mut self) -> &mut Runtime {
        self.runtime
            .as_deref_mut()
            .expect("the plugin gives the runtime back after the scripts")
    }

    pub fn scene(&self) -> Option<&Scene> {
        self.scene
            .as_ref()
            .map(|(scene, _)| &self.engine.scenes[*scene])
    }

    /// The text on screen in the last frame.
    pub fn written(&self) -> &[Written] {
        &self.written
    }

    /// Whatever was marked as having the focus in the last frame, in pixels.
    pub fn foci(&self) -> Vec<crate::ui::Area> {
        self.kept.foci()
    }

    /// Takes input that happened at `time`, on the clock that [`App::frame`] is given.
    pub fn feed(&mut self, raw: Raw, time: f64) {
        self.runtime().input.feed(raw, time);
    }

    pub fn resize(&mut self, size: Vec2) {
        self.size = size;
    }

    /// Passes one of the window's events on to plugins and scripts. The game's own input is [fed](App::feed).
    pub fn os_event(&mut self, event: Event<()>) {
        self.hooks.os_event(&mut self.engine, event);
    }

    fn has_window(&self) -> bool {
        matches!(
            self.engine.graphics_context,
            GraphicsContext::Initialized(_)
        )
    }

    fn graphics_are_ready(&mut self) {
        self.is_opening = self.runtime().launch.film.is_none();
        self.hooks.call(&mut self.engine, 0.0, |plugin, context| {
            plugin.on_graphics_context_initialized(context)
        });
    }

    /// Ends the game, and returns the mode's report, if it has one.
    pub fn finish(mut self) -> Result<Option<serde_json::Value>, Failure> {
        self.end()
    }

    fn end(&mut self) -> Result<Option<serde_json::Value>, Failure> {
        // A mode is only stopped once it has begun.
        self.finish_loading()?;
        let report = self.with_context(|mode, context| {
            let report = mode.report(context.runtime);
            mode.stop(context);
            report
        })?;
        self.hooks.call(&mut self.engine, 0.0, |plugin, context| {
            plugin.on_deinit(context)
        });
        self.runtime().save_last_match()?;
        self.runtime().begin_log()?;
        Ok(report)
    }

    /// Ends a game that has failed. A match that it was to record is still saved.
    fn abort(&mut self, failure: Failure) -> Failure {
        match self.runtime().save_last_match() {
            Ok(()) => failure,
            Err(also) => Failure(format!("{failure}\n{also}")),
        }
    }
}
