//! One frame, from its input to its picture.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use fyrox::core::algebra::Vector2;
use fyrox::engine::GraphicsContext;
use fyrox::scene::graph::GraphUpdateSwitches;

use super::menu_sounds::Touch;
use super::{App, reading};
use crate::base::Failure;
use crate::language::say;
use crate::runtime::FrameTimes;
use crate::scripts::Game;
use crate::softbody::{SoftBodies, Surroundings};
use crate::ui::Canvas;

impl App {
    /// Plays the frame that starts `now` seconds after launch. False when it is time to quit.
    /// `docs/architecture.md` lists its steps.
    pub fn frame(&mut self, now: f64) -> Result<bool, Failure> {
        let (mut watch, cpu) = (Stopwatch(Instant::now()), cpu_time::ThreadTime::now());
        self.runtime().keep_language();
        self.restage()?;
        if self.is_loading()? || self.is_opening {
            self.runtime().clock.skip_to(now);
            if self.loading.is_some() {
                self.with_context(|mode, context| mode.wait_for_scene(context.runtime))?;
            }
            return Ok(self.show_loading(Touch::default()));
        }
        self.show_scene(true);
        self.reload_saved_scene()?;
        self.begin_frame(now);
        let touch = Touch::of(&self.runtime().input);
        if !self.update_mode()? {
            return Ok(false);
        } else if self.loading.is_some() {
            return Ok(self.show_loading(touch));
        }
        self.runtime().show_views();
        let activity = watch.lap();

        self.brief_soft_bodies();
        self.run_engine();
        let scripts = watch.lap();

        let size = self.size;
        self.with_context(|mode, context| {
            mode.follow(context);
            context.runtime.direct(&mut context.scene.graph, size);
        })?;
        let cameras_and_sound = watch.lap();

        self.draw_ui(touch);
        let plugins_go_on = self.hooks.running.get();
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
        runtime.wants_to_quit |= runtime.launch.interrupted.load(Ordering::Relaxed);
        Ok(plugins_go_on && !runtime.clock.has_run_out() && !runtime.wants_to_quit)
    }

    /// Stands in for the rest of a frame. What is pressed meanwhile was not meant for the next mode.
    fn show_loading(&mut self, touch: Touch) -> bool {
        // The scene is hidden, and drawing it would slow the reading.
        self.show_scene(false);
        self.draw_ui(touch);
        if !std::mem::take(&mut self.is_opening) {
            self.runtime().input.forget_presses();
        }
        !self.runtime().launch.interrupted.load(Ordering::Relaxed)
    }

    fn show_scene(&mut self, is_shown: bool) {
        if let Some((scene, _)) = &self.scene {
            self.engine.scenes[*scene]
                .enabled
                .set_value_silent(is_shown);
        }
    }

    fn begin_frame(&mut self, now: f64) {
        let Some(runtime) = self.runtime.as_deref_mut() else {
            return;
        };
        runtime.clock.advance_to(now);
        runtime.input.in_menu = runtime.is_in_menu();
        runtime.input.begin_frame(&runtime.clock);
        if !self.mode.is_real_time() {
            runtime.reload_changed_tables();
        }
        runtime.string_rackets();
        if runtime.audio.has_lost_device() {
            runtime.announce(|| say!("notice-no-audio"));
        }
        self.panels.update(runtime);
    }

    fn brief_soft_bodies(&mut self) {
        let (Some(runtime), Some((scene, _))) = (self.runtime.as_deref_mut(), &self.scene) else {
            return;
        };
        let graph = &mut self.engine.scenes[*scene].graph;
        runtime.wardrobe.frames.follow(graph, &runtime.tuning);
        let new_rackets = std::mem::take(&mut runtime.wardrobe.unstrung);
        let mut plugins = self.engine.plugins_mut().iter_mut();
        let Some(bodies) = plugins.find_map(|plugin| plugin.cast_mut::<SoftBodies>()) else {
            return;
        };
        // Online, every machine must keep the laws that it joined with.
        if !self.mode.is_real_time()
            && let Some(news) = bodies.refit(&mut runtime.tuning)
        {
            runtime.tell(news);
        }
        runtime.solver_cost = bodies.cost();
        let around = Surroundings {
            scene: *scene,
            tuning: &runtime.tuning,
            eyes: runtime.views.eyes,
            new_rackets,
        };
        if let Some(trouble) = bodies.brief(around) {
            runtime.tell(trouble);
        }
    }

    fn run_engine(&mut self) {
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
        let (engine, hooks) = (&mut self.engine, &self.hooks);
        hooks.update(engine, dt);
        Game::swap_runtime(engine.plugins_mut(), &mut self.runtime);
        engine.pre_update(dt, hooks.controller(), &mut 0.0, switches);
        Game::swap_runtime(engine.plugins_mut(), &mut self.runtime);
        engine.post_update(dt, &Default::default(), &mut 0.0, hooks.controller());
        hooks.call(engine, dt, |plugin, mut context| {
            plugin.post_update(&mut context)
        });
        for error in hooks.take_errors() {
            self.runtime().tell(error);
        }
    }

    fn draw_ui(&mut self, touch: Touch) {
        let has_window = self.has_window();
        let Some(runtime) = self
            .runtime
            .as_deref_mut()
            .filter(|runtime| !runtime.launch.headless)
        else {
            return;
        };
        let ui = &mut self.engine.user_interfaces[self.ui];
        ui.drawing_context.clear();
        ui.set_screen_size(Vector2::new(self.size.x, self.size.y));
        let moves = has_window && !runtime.settings.reduced_motion;
        self.kept
            .begin_frame(moves.then_some(runtime.clock.real_dt));
        let mut canvas = Canvas::new(ui, &mut self.kept, self.size, runtime.settings.ui_scale);
        canvas.composing.clone_from(&self.composing);
        if self.is_opening || self.loading.is_some() {
            reading::draw(&mut canvas, self.loading.as_ref());
        } else {
            runtime.draw_directors(&mut canvas);
            canvas.settle();
            self.mode.draw(&mut canvas, runtime);
            canvas.settle();
            self.panels.draw(&mut canvas, runtime);
        }
        canvas.messages(runtime.messages());
        self.typing = canvas.typing;
        runtime.input.back_button = [canvas.back_button.corner, canvas.back_button.end()];
        let before = std::mem::replace(&mut self.written, canvas.finish());
        if let Some(sound) = touch.sound(self.kept.has_focus_moved(), &before, &self.written) {
            runtime.audio.play_in_menu(sound);
        }
    }

    pub(super) fn ready_renderer(&mut self) {
        if let (Some(runtime), Some((scene, _)), GraphicsContext::Initialized(graphics)) = (
            &mut self.runtime,
            &self.scene,
            &mut self.engine.graphics_context,
        ) {
            runtime
                .look
                .before_rendering(&mut self.engine.scenes[*scene], &mut graphics.renderer);
            runtime.clear_the_views(&self.engine.scenes[*scene].graph);
        }
    }

    pub(super) fn render(&mut self) -> Result<(), Failure> {
        let mut watch = Stopwatch(Instant::now());
        let dt = self.runtime().clock.dt;
        self.hooks.call(&mut self.engine, dt, |plugin, context| {
            plugin.before_rendering(context)
        });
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
}

struct Stopwatch(Instant);

impl Stopwatch {
    fn lap(&mut self) -> Duration {
        std::mem::replace(&mut self.0, Instant::now()).elapsed()
    }
}
