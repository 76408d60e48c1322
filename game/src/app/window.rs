//! The window's event loop.
//!
//! A frame is drawn only when the desktop asks for one, since showing a frame in a hidden window may
//! block. While it does not ask, frames are played unseen on a timer.

use std::time::{Duration, Instant};

use fyrox::application::ApplicationHandler;
use fyrox::dpi::{PhysicalPosition, PhysicalSize};
use fyrox::event::{DeviceEvent, DeviceId, Event, Ime, StartCause, WindowEvent};
use fyrox::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use fyrox::window::{Fullscreen, Window, WindowId};
use glam::Vec2;
use sweetspot_sim::console;

use super::awake::Awake;
use super::pointer::Pointer;
use super::{App, opening};
use crate::base::{Failure, Launch, renderer_name, without_panics};
use crate::input::{KeyClock, Pads, Raw};
use crate::modes::Mode;
use crate::ui::Area;

/// A window with nothing to show is updated this often.
const HIDDEN_FRAME: Duration = Duration::from_millis(30);

type Outcome = Result<Option<serde_json::Value>, Failure>;

pub(super) fn run(launch: Launch, mode: Box<dyn Mode>) -> Outcome {
    let mut app = App::new(launch, mode)?;
    let event_loop = without_panics(EventLoop::new)
        .and_then(|made| made.map_err(|error| error.to_string()))
        .map_err(|cause| {
            // The cause starts with the place in the library's source.
            let cause = cause.rsplit(": ").next().unwrap_or_default().to_owned();
            format!(
                "there is no display to open a window on ({cause}); --headless plays without one"
            )
        })?;
    let pads = Pads::open().map_err(console::say).ok();
    if let Err(cause) = app.runtime().audio.open_device() {
        console::say(cause);
    }
    // With --size, the setting counts as acted on, so the window stays a window.
    let full_screen = app.runtime().launch.size.is_some() && app.runtime().settings.full_screen;
    let now = Instant::now();
    let mut host = Host {
        app,
        pads,
        awake: Awake::default(),
        start: now,
        keys: KeyClock::default(),
        next_frame: now,
        asked_to_draw: None,
        frames: 0,
        last_drawn: now,
        full_screen,
        typing: None,
        pointer: Pointer::default(),
        focused: false,
        covered: false,
        outcome: Ok(None),
    };
    match event_loop.run_app(&mut host) {
        Ok(()) => host.outcome,
        Err(error) => Err(host
            .app
            .abort(Failure(format!("the window was lost: {error}")))),
    }
}

struct Host {
    app: App,
    pads: Option<Pads>,
    awake: Awake,
    start: Instant,
    keys: KeyClock,
    next_frame: Instant,
    /// Since when the desktop has owed a turn to draw.
    asked_to_draw: Option<Instant>,
    frames: u64,
    last_drawn: Instant,
    /// The setting as it was last acted on.
    full_screen: bool,
    /// The field that the input method was last told of.
    typing: Option<Area>,
    pointer: Pointer,
    focused: bool,
    covered: bool,
    outcome: Outcome,
}

impl Host {
    fn window(&self) -> &Window {
        &self.app.engine.graphics_context.as_initialized_ref().window
    }

    fn is_running(&self, event_loop: &ActiveEventLoop) -> bool {
        !event_loop.exiting() && self.app.has_window()
    }

    fn has_size(&self) -> bool {
        self.app.size.min_element() >= 1.0
    }

    fn play(&mut self, event_loop: &ActiveEventLoop, is_seen: bool) {
        let cap = self
            .app
            .runtime()
            .launch
            .fps
            .map_or(Duration::ZERO, |fps| Duration::from_secs_f64(fps.recip()));
        let length = if is_seen { cap } else { cap.max(HIDDEN_FRAME) };
        self.next_frame = (self.next_frame + length).max(Instant::now() + length / 2);
        match self.frame(is_seen) {
            Ok(true) => {}
            ending => self.quit(event_loop, ending.map(drop)),
        }
    }

    fn frame(&mut self, is_seen: bool) -> Result<bool, Failure> {
        self.frames += 1;
        let launch = &self.app.runtime().launch;
        let film = launch.film.clone().zip(launch.fps);
        let now = match film {
            Some((_, fps)) => self.frames as f64 / fps,
            None => self.start.elapsed().as_secs_f64(),
        };
        self.serve_pads(now);
        let goes_on = self.app.frame(now)?;
        self.adjust_window();
        if is_seen {
            self.app.render()?;
            // On Wayland the wait for the graphics card comes between frames. Desktops slow a window that is behind others.
            let since_last = std::mem::replace(&mut self.last_drawn, Instant::now()).elapsed();
            if self.focused && self.app.loading.is_none() {
                self.app.runtime().judge_frame(since_last);
            }
        }
        if self.has_size() && self.app.loading.is_none() {
            self.app.offer_picture()?;
            if let Some((folder, _)) = film {
                std::fs::create_dir_all(&folder)
                    .map_err(|error| format!("{}: {error}", folder.display()))?;
                self.app
                    .save_screenshot(&folder.join(format!("{:05}.png", self.frames)))?;
            }
        }
        Ok(goes_on)
    }

    fn serve_pads(&mut self, now: f64) {
        let Some(pads) = &mut self.pads else { return };
        let raws = pads.poll();
        // A stick at rest jitters, and that is nobody's doing.
        self.awake.update(
            now,
            raws.iter()
                .any(|(raw, _)| matches!(raw, Raw::Pad { value, .. } if *value > 0.5)),
        );
        for (raw, age) in raws {
            self.app.feed(raw, now - age);
        }
        for (link, strength) in self.app.runtime().input.take_rumbles() {
            pads.rumble(link, strength);
        }
    }

    fn adjust_window(&mut self) {
        let runtime = self.app.runtime();
        let (full_screen, cursor) = (runtime.settings.full_screen, runtime.is_in_menu());
        let holds = runtime.holds_pointer() && self.focused;
        self.window().set_cursor_visible(cursor);
        let graphics = self.app.engine.graphics_context.as_initialized_ref();
        self.pointer.hold(holds, &graphics.window);
        if std::mem::replace(&mut self.full_screen, full_screen) != full_screen {
            self.window()
                .set_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
        }
        // An input method would swallow the keys of play, so it is on only in a text field.
        if std::mem::replace(&mut self.typing, self.app.typing) != self.typing {
            self.app.composing.clear();
            self.window().set_ime_allowed(self.typing.is_some());
            if let Some(Area { corner, size }) = self.typing {
                self.window().set_ime_cursor_area(
                    PhysicalPosition::new(corner.x, corner.y),
                    PhysicalSize::new(size.x, size.y),
                );
            }
        }
    }

    fn ask_to_draw(&mut self) {
        if self.has_size() && !self.covered && self.asked_to_draw.is_none() {
            self.asked_to_draw = Some(Instant::now());
            self.window().request_redraw();
        }
    }

    fn draw(&mut self, event_loop: &ActiveEventLoop) {
        if self.asked_to_draw.take().is_some() && self.has_size() {
            self.play(event_loop, true);
            // While its title bar is held, Windows sends nothing but these turns.
            if Instant::now() >= self.next_frame {
                self.ask_to_draw();
            }
        }
    }

    fn quit(&mut self, event_loop: &ActiveEventLoop, result: Result<(), Failure>) {
        let screenshot = self.app.runtime().launch.screenshot.take();
        let saved = result.and_then(|()| {
            screenshot.map_or(Ok(()), |path| Ok(self.app.save_screenshot(&path)?))
        });
        self.outcome = saved.map(|()| None);
        event_loop.exit();
    }

    fn resize(&mut self, size: PhysicalSize<u32>) {
        self.app
            .resize(Vec2::new(size.width as f32, size.height as f32));
        self.app.runtime().auto_quality.try_again();
        if self.has_size() {
            fyrox::core::log::Log::verify(self.app.engine.set_frame_size(size.into()));
        }
    }
}

impl ApplicationHandler for Host {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.is_running(event_loop) {
            return;
        } else if let Err(failure) = opening::open(&mut self.app.engine, event_loop) {
            return self.quit(event_loop, Err(failure));
        }
        let graphics = self.app.engine.graphics_context.as_initialized_ref();
        let (size, renderer) = (
            graphics.window.inner_size(),
            renderer_name(&graphics.renderer),
        );
        let monitor = graphics.window.current_monitor();
        let refresh_rate = monitor.and_then(|monitor| monitor.refresh_rate_millihertz());
        for name in self.keys.watch(event_loop, &graphics.window) {
            self.app.feed(name, 0.0);
        }
        let refresh_rate = refresh_rate
            .filter(|rate| *rate > 0)
            .map(|rate| rate as f32 / 1000.0);
        self.app.runtime().meet_renderer(renderer, refresh_rate);
        self.resize(size);
        self.app.graphics_are_ready();
        self.start = Instant::now();
    }

    fn window_event(
        &mut self,
        event_loop: &ActiveEventLoop,
        window_id: WindowId,
        event: WindowEvent,
    ) {
        if !self.is_running(event_loop) {
            return;
        } else if event == WindowEvent::RedrawRequested {
            // It comes in every frame, and is not worth handing to every script.
            return self.draw(event_loop);
        }
        self.app.os_event(Event::WindowEvent {
            window_id,
            event: event.clone(),
        });
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.quit(event_loop, Ok(())),
            WindowEvent::Resized(size) => self.resize(size),
            WindowEvent::Occluded(covered) => self.covered = covered,
            WindowEvent::Ime(Ime::Preedit(text, _)) => self.app.composing = text,
            // A new window is told that it has no focus before it has ever had it.
            WindowEvent::Focused(focused) if focused == self.focused => {}
            _ => {
                if let WindowEvent::Focused(focused) = event {
                    self.focused = focused;
                    self.pads
                        .iter_mut()
                        .for_each(|pads| pads.set_focus(focused));
                }
                for raw in Raw::from_window(&event) {
                    let time = self.keys.date(&raw).saturating_duration_since(self.start);
                    self.app.feed(raw, time.as_secs_f64());
                }
            }
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, device_id: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta } = event {
            let counts = self.pointer.motion(delta);
            self.app.runtime().input.move_mouse(counts);
        }
        self.app.os_event(Event::DeviceEvent { device_id, event });
    }

    fn new_events(&mut self, _: &ActiveEventLoop, cause: StartCause) {
        // What wakes a loop that was waiting has only just happened.
        if matches!(cause, StartCause::WaitCancelled { start, .. } if start.elapsed() > Duration::from_millis(1))
        {
            self.keys.caught_up();
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.keys.caught_up();
        if !self.is_running(event_loop) {
            return;
        }
        let mut wake = self.next_frame;
        if !self.app.runtime().launch.vsync && self.has_size() {
            // Wayland gives turns to draw only at the screen's rate.
            if Instant::now() >= wake {
                self.play(event_loop, true);
            }
            return event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_frame));
        } else if Instant::now() >= wake {
            self.ask_to_draw();
            wake = self
                .asked_to_draw
                .map_or(wake, |asked| asked + HIDDEN_FRAME);
        }
        if Instant::now() >= wake {
            self.play(event_loop, false);
            wake = self.next_frame;
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(wake));
    }

    /// On macOS the process may end without the loop ever returning.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.outcome = match std::mem::replace(&mut self.outcome, Ok(None)) {
            Ok(_) => self.app.end(),
            Err(failure) => Err(self.app.abort(failure)),
        };
    }
}
