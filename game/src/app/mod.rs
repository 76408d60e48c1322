//! The frame, in a window or without one.
//!
//! The engine's own executor updates at a fixed rate with no interpolation, panics without a
//! display, and parses the command line itself. So the game drives the engine by hand.

mod launch;
pub mod loading;
pub mod memory;
mod screenshot;
mod window;

pub use launch::{Failure, Launch};
pub(crate) use screenshot::save_png;

use std::cell::Cell;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use fyrox::core::algebra::Vector2;
use fyrox::core::pool::Handle;
use fyrox::engine::{ApplicationLoopController, Engine, GraphicsContext};
use fyrox::gui::UserInterface;
use fyrox::scene::Scene;
use fyrox::scene::graph::GraphUpdateSwitches;
use glam::{Affine3A, Vec2};

use crate::activity::{Activity, Context, Next};
use crate::convert::matrix;
use crate::input::Raw;
use crate::runtime::CourtState;
use crate::softbody::SoftBodies;
use crate::ui::{Canvas, Fonts, Panels, Written};
use crate::{Game, Runtime};

/// Without a window, a frame is this many to the second unless `--fps` says otherwise.
const HEADLESS_FPS: f64 = 60.0;
const USUAL_SIZE: (u32, u32) = (1280, 720);

/// Where the real time of the last frame went.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct FrameTimes {
    pub activity: Duration,
    /// The matches, the athletes and the scene graph.
    pub scripts: Duration,
    pub cameras_and_sound: Duration,
    pub ui: Duration,
    pub rendering: Duration,
    /// The CPU time of all but rendering, which other programs cannot stretch.
    pub game_cpu: Duration,
}

pub struct App {
    engine: Engine,
    /// The plugin has it while the scripts run.
    runtime: Option<Box<Runtime>>,
    activity: Box<dyn Activity>,
    /// The scene that `--scene` stands in for.
    replaced_scene: String,
    scene: Option<(Handle<Scene>, PathBuf)>,
    ui: Handle<UserInterface>,
    fonts: Fonts,
    panels: Panels,
    size: Vec2,
    written: Vec<Written>,
}

/// Runs `activity`, and whatever it leads to, until the game quits. Returns the last activity's
/// report, if it has one.
pub fn run(
    launch: Launch,
    activity: Box<dyn Activity>,
) -> Result<Option<serde_json::Value>, Failure> {
    if launch.headless {
        run_headless(App::new(launch, activity)?)
    } else {
        window::run(launch, activity)
    }
}

/// Plays frames of equal length as fast as they compute, unless something real must be waited for.
fn run_headless(mut app: App) -> Result<Option<serde_json::Value>, Failure> {
    let frame = Duration::from_secs_f64(app.runtime().launch.fps.unwrap_or(HEADLESS_FPS).recip());
    let start = Instant::now();
    let mut now = Duration::ZERO;
    loop {
        now += frame;
        if app.activity.is_real_time() {
            std::thread::sleep(now.saturating_sub(start.elapsed()));
            now = start.elapsed();
        }
        if !app.frame(now.as_secs_f64())? {
            return app.finish();
        }
    }
}

impl App {
    /// Loads everything that needs no window, and starts the activity.
    pub fn new(launch: Launch, activity: Box<dyn Activity>) -> Result<Self, Failure> {
        let size = launch.size.unwrap_or(USUAL_SIZE);
        let size = Vec2::new(size.0 as f32, size.1 as f32);
        let runtime = Runtime::new(launch)?;
        let mut engine = loading::engine(&runtime.files, window::parameters(&runtime))?;
        engine.add_plugin(SoftBodies::new(&runtime)?);
        let ui = engine
            .user_interfaces
            .add(UserInterface::new(Vector2::new(size.x, size.y)));
        let mut app = Self {
            replaced_scene: activity.scene().to_owned(),
            runtime: Some(Box::new(runtime)),
            fonts: Fonts::load().map_err(Failure::from)?,
            panels: Panels::default(),
            scene: None,
            written: Vec::new(),
            engine,
            activity,
            ui,
            size,
        };
        app.start_activity()?;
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

    /// Takes input that happened at `time`, on the clock that [`App::frame`] is given.
    pub fn feed(&mut self, raw: Raw, time: f64) {
        self.runtime().input.feed(raw, time);
    }

    pub fn resize(&mut self, size: Vec2) {
        self.size = size;
    }

    fn with_context<T>(
        &mut self,
        work: impl FnOnce(&mut dyn Activity, &mut Context) -> T,
    ) -> Result<T, Failure> {
        let (Some(runtime), Some((scene, _))) = (self.runtime.as_deref_mut(), &self.scene) else {
            return Err("no scene is loaded".into());
        };
        let mut context = Context {
            runtime,
            scene: &mut self.engine.scenes[*scene],
        };
        Ok(work(self.activity.as_mut(), &mut context))
    }

    fn start_activity(&mut self) -> Result<(), Failure> {
        let chosen = self
            .runtime()
            .launch
            .scene
            .clone()
            .filter(|_| self.activity.scene() == self.replaced_scene);
        let path = chosen.unwrap_or(self.activity.scene().into());
        if self
            .scene
            .as_ref()
            .is_none_or(|(_, loaded)| *loaded != path)
        {
            let files = self.runtime().files.clone();
            let mut scene = loading::scene(&self.engine, &files, &path)?;
            self.runtime().enter(&mut scene);
            if let Some((old, _)) = self.scene.take() {
                self.engine.scenes.remove(old);
                SoftBodies::leave_scene(self.engine.plugins_mut());
            }
            let handle = self.engine.scenes.add(scene);
            self.engine.register_scripted_scene(handle);
            self.scene = Some((handle, path));
        }
        let runtime = self.runtime();
        runtime.courts.iter_mut().for_each(CourtState::clear);
        runtime.input.swallow();
        (runtime.clock.paused, runtime.clock.speed) = (false, runtime.launch.speed);
        self.with_context(|activity, context| activity.start(context))?
    }

    /// Plays the frame that starts `now` seconds after launch. False when it is time to quit.
    pub fn frame(&mut self, now: f64) -> Result<bool, Failure> {
        let mut watch = Stopwatch(Instant::now());
        let cpu = cpu_time::ThreadTime::now();
        let online = self.activity.is_real_time();
        let runtime = self.runtime();
        runtime.clock.advance_to(now);
        runtime.input.in_menu = runtime.shows_pointer;
        runtime.input.begin_frame(&runtime.clock);
        if !online {
            runtime.reload_changed_tables();
        }
        if let Some(runtime) = &self.runtime {
            self.panels.update(runtime);
        }
        match self.with_context(|activity, context| activity.update(context))?? {
            Next::Stay => {}
            Next::Quit => return Ok(false),
            Next::Switch(next) => {
                self.with_context(|activity, context| activity.stop(context))?;
                self.activity = next;
                self.start_activity()?;
            }
        }
        let activity = watch.lap();
        self.run_scripts();
        self.run_soft_bodies(online);
        let scripts = watch.lap();
        let size = self.size;
        self.with_context(|activity, context| {
            activity.follow(context);
            context.runtime.aim_cameras(&mut context.scene.graph, size);
            context.runtime.listen();
        })?;
        let cameras_and_sound = watch.lap();
        self.draw_ui();

        let runtime = self.runtime();
        runtime.times = FrameTimes {
            activity,
            scripts,
            cameras_and_sound,
            ui: watch.lap(),
            game_cpu: cpu.elapsed(),
            ..runtime.times
        };
        runtime.input.end_frame();
        Ok(!runtime.clock.has_run_out() && !runtime.wants_to_quit)
    }

    fn run_scripts(&mut self) {
        let dt = self.runtime().clock.dt;
        // Colliders are only read; nothing in a scene is simulated by the engine's physics.
        let switches = GraphUpdateSwitches {
            physics: false,
            physics2d: false,
            ..Default::default()
        };
        let switches = self
            .scene
            .iter()
            .map(|(scene, _)| (*scene, switches.clone()))
            .collect();
        let running = Cell::new(true);
        Game::swap_runtime(self.engine.plugins_mut(), &mut self.runtime);
        self.engine.pre_update(
            dt,
            ApplicationLoopController::Headless { running: &running },
            &mut 0.0,
            switches,
        );
        Game::swap_runtime(self.engine.plugins_mut(), &mut self.runtime);
    }

    fn run_soft_bodies(&mut self, online: bool) {
        let (Some(runtime), Some((scene, _))) = (self.runtime.as_deref_mut(), &self.scene) else {
            return;
        };
        let Some(mut bodies) = SoftBodies::take(self.engine.plugins_mut()) else {
            return;
        };
        if !online {
            bodies.keep_fit_fresh(runtime);
        }
        bodies.draw_strings(runtime, &mut self.engine.scenes[*scene].graph, self.size);
        SoftBodies::put_back(self.engine.plugins_mut(), Some(bodies));
    }

    fn draw_ui(&mut self) {
        let Some(runtime) = self
            .runtime
            .as_deref()
            .filter(|runtime| !runtime.launch.headless)
        else {
            return;
        };
        let ui = &mut self.engine.user_interfaces[self.ui];
        ui.drawing_context.clear();
        ui.set_screen_size(Vector2::new(self.size.x, self.size.y));
        let mut canvas = Canvas::new(ui, &mut self.fonts, self.size, runtime.settings.ui_scale);
        self.activity.draw(&mut canvas, runtime);
        self.panels.draw(&mut canvas, runtime);
        canvas.messages(runtime.messages());
        self.written = canvas.finish();
    }

    fn ready_renderer(&mut self) {
        if let (Some(runtime), Some((scene, _)), GraphicsContext::Initialized(graphics)) = (
            &mut self.runtime,
            &self.scene,
            &mut self.engine.graphics_context,
        ) {
            runtime
                .look
                .before_rendering(&mut self.engine.scenes[*scene], &mut graphics.renderer);
        }
    }

    fn render(&mut self) -> Result<(), Failure> {
        let mut watch = Stopwatch(Instant::now());
        self.ready_renderer();
        self.engine
            .render()
            .map_err(|error| format!("the frame cannot be drawn: {error}"))?;
        let calls = self
            .engine
            .graphics_context
            .as_initialized_ref()
            .renderer
            .get_statistics()
            .geometry
            .draw_calls;
        let runtime = self.runtime();
        (runtime.times.rendering, runtime.draw_calls) = (watch.lap(), calls);
        Ok(())
    }

    fn finish(mut self) -> Result<Option<serde_json::Value>, Failure> {
        self.with_context(|activity, context| {
            let report = activity.report(context.runtime);
            activity.stop(context);
            report
        })
    }
}

impl Runtime {
    /// Takes over a scene that has just been loaded.
    fn enter(&mut self, scene: &mut Scene) {
        self.look.enter(scene);
        self.views.enter(&mut scene.graph);
        self.courts = CourtState::find_all(&scene.graph);
    }

    fn listen(&mut self) {
        let lens = self
            .views
            .all()
            .first()
            .map(|view| view.lens)
            .unwrap_or_default();
        self.audio.pause(self.clock.paused);
        self.audio.update(
            self.clock.dt,
            &matrix(Affine3A::from_rotation_translation(
                lens.rotation(),
                lens.eye,
            )),
        );
    }
}

struct Stopwatch(Instant);

impl Stopwatch {
    fn lap(&mut self) -> Duration {
        std::mem::replace(&mut self.0, Instant::now()).elapsed()
    }
}
