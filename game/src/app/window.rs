//! The window's event loop.

use std::time::{Duration, Instant};

use fyrox::application::ApplicationHandler;
use fyrox::dpi::PhysicalSize;
use fyrox::engine::{GraphicsContext, GraphicsContextParams};
use fyrox::event::{DeviceEvent, DeviceId, Event, WindowEvent};
use fyrox::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use fyrox::window::{Fullscreen, WindowAttributes, WindowId};
use glam::Vec2;
use sweetspot_sim::console;

use super::{App, USUAL_SIZE};
use crate::base::{Failure, Launch, without_panics};
use crate::input::{KeyClock, Pads, Raw};
use crate::modes::Mode;
use crate::runtime::Runtime;

/// A window with nothing to show is updated this often.
const HIDDEN_FRAME: Duration = Duration::from_millis(30);

pub(super) fn parameters(runtime: &Runtime) -> GraphicsContextParams {
    let launch = &runtime.launch;
    let (width, height) = launch.size.unwrap_or(USUAL_SIZE);
    GraphicsContextParams {
        window_attributes: WindowAttributes::default()
            .with_title("Sweetspot")
            .with_inner_size(PhysicalSize::new(width, height)),
        vsync: launch.fps.is_none(),
        msaa_sample_count: runtime.quality().window_samples(),
        ..Default::default()
    }
}

pub(super) fn run(
    launch: Launch,
    mode: Box<dyn Mode>,
) -> Result<Option<serde_json::Value>, Failure> {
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
        start: now,
        keys: KeyClock::default(),
        next_frame: now,
        frames: 0,
        full_screen,
        focused: false,
        result: Ok(()),
    };
    let ran = event_loop
        .run_app(&mut host)
        .map_err(|error| Failure(format!("the window was lost: {error}")));
    match ran.and(host.result) {
        Ok(()) => host.app.finish(),
        Err(failure) => Err(host.app.abort(failure)),
    }
}

fn renderer_name(renderer: &fyrox::renderer::Renderer) -> Option<String> {
    use glow::HasContext;
    let server: &dyn std::any::Any = renderer.graphics_server();
    let server: &fyrox::graphics_gl::server::GlGraphicsServer = server.downcast_ref()?;
    // SAFETY: the context is current on this thread, and every version of OpenGL has this string.
    Some(unsafe { server.gl.get_parameter_string(glow::RENDERER) })
}

struct Host {
    app: App,
    pads: Option<Pads>,
    start: Instant,
    keys: KeyClock,
    next_frame: Instant,
    frames: u64,
    /// The setting as it was last acted on.
    full_screen: bool,
    focused: bool,
    result: Result<(), Failure>,
}

impl Host {
    fn frame(&mut self) -> Result<bool, Failure> {
        self.frames += 1;
        let launch = &self.app.runtime().launch;
        let film = launch.film.clone().zip(launch.fps);
        let now = match film {
            Some((_, fps)) => self.frames as f64 / fps,
            None => self.start.elapsed().as_secs_f64(),
        };
        if let Some(pads) = &mut self.pads {
            for (raw, age) in pads.poll() {
                self.app.feed(raw, now - age);
            }
            for (link, strength) in self.app.runtime().input.take_rumbles() {
                pads.rumble(link, strength);
            }
        }
        let goes_on = self.app.frame(now)?;
        let runtime = self.app.runtime();
        let (full_screen, cursor) = (runtime.settings.full_screen, runtime.is_in_menu());
        let window = &self.app.engine.graphics_context.as_initialized_ref().window;
        window.set_cursor_visible(cursor);
        if std::mem::replace(&mut self.full_screen, full_screen) != full_screen {
            window.set_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
        }
        if self.app.size.min_element() >= 1.0 {
            self.app.render()?;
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

    fn quit(&mut self, event_loop: &ActiveEventLoop, result: Result<(), Failure>) {
        let screenshot = self.app.runtime().launch.screenshot.take();
        self.result = result.and_then(|()| {
            screenshot.map_or(Ok(()), |path| Ok(self.app.save_screenshot(&path)?))
        });
        event_loop.exit();
    }

    fn resize(&mut self, size: PhysicalSize<u32>) {
        self.app
            .resize(Vec2::new(size.width as f32, size.height as f32));
        if size.width > 0 && size.height > 0 {
            fyrox::core::log::Log::verify(self.app.engine.set_frame_size(size.into()));
        }
    }
}

impl ApplicationHandler for Host {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let engine = &mut self.app.engine;
        if matches!(engine.graphics_context, GraphicsContext::Initialized(_)) {
            return;
        }
        let opened = without_panics(|| engine.initialize_graphics_context(event_loop));
        match opened.and_then(|opened| opened.map_err(|error| error.to_string())) {
            Ok(()) => {
                let graphics = engine.graphics_context.as_initialized_ref();
                let size = graphics.window.inner_size();
                let renderer = renderer_name(&graphics.renderer);
                for name in self.keys.watch(event_loop, &graphics.window) {
                    self.app.feed(name, 0.0);
                }
                self.app.runtime().renderer = renderer;
                self.resize(size);
                self.app.graphics_are_ready();
                self.start = Instant::now();
            }
            Err(cause) => self.quit(
                event_loop,
                Err(format!("a window with OpenGL 3.3 cannot be opened: {cause}").into()),
            ),
        }
    }

    fn window_event(
        &mut self,
        event_loop: &ActiveEventLoop,
        window_id: WindowId,
        event: WindowEvent,
    ) {
        self.app.os_event(Event::WindowEvent {
            window_id,
            event: event.clone(),
        });
        match event {
            _ if event_loop.exiting() => {}
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.quit(event_loop, Ok(())),
            WindowEvent::Resized(size) => self.resize(size),
            // A new window is told that it has no focus before it has ever had it.
            WindowEvent::Focused(focused)
                if std::mem::replace(&mut self.focused, focused) == focused => {}
            _ => {
                for raw in Raw::from_window(&event) {
                    let time = self.keys.date(&raw).saturating_duration_since(self.start);
                    self.app.feed(raw, time.as_secs_f64());
                }
            }
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, device_id: DeviceId, event: DeviceEvent) {
        self.app.os_event(Event::DeviceEvent { device_id, event });
    }

    fn new_events(&mut self, _: &ActiveEventLoop, cause: fyrox::event::StartCause) {
        // What wakes a loop that was waiting has only just happened.
        if matches!(cause, fyrox::event::StartCause::WaitCancelled { start, .. } if start.elapsed() > Duration::from_millis(1))
        {
            self.keys.caught_up();
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.keys.caught_up();
        let now = Instant::now();
        if event_loop.exiting()
            || !matches!(
                self.app.engine.graphics_context,
                GraphicsContext::Initialized(_)
            )
        {
            return;
        }
        if now >= self.next_frame {
            let capped = self
                .app
                .runtime()
                .launch
                .fps
                .map_or(Duration::ZERO, |fps| Duration::from_secs_f64(fps.recip()));
            let frame = if self.app.size.min_element() < 1.0 {
                HIDDEN_FRAME.max(capped)
            } else {
                capped
            };
            self.next_frame = (self.next_frame + frame).max(now + frame / 2);
            match self.frame() {
                Ok(true) => {}
                ending => self.quit(event_loop, ending.map(drop)),
            }
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_frame));
    }
}
