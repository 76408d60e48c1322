//! Opens the window and its OpenGL context.

use fyrox::dpi::{LogicalSize, PhysicalSize, Size};
use fyrox::engine::{Engine, GraphicsContext, GraphicsContextParams};
use fyrox::event_loop::ActiveEventLoop;
use fyrox::renderer::Renderer;
use fyrox::window::WindowAttributes;

use super::USUAL_SIZE;
use crate::base::{Failure, without_panics};
use crate::runtime::Runtime;

/// The first window takes at most this share of its monitor's width and height.
const MOST_OF_MONITOR: f64 = 0.9;

pub(super) fn parameters(runtime: &Runtime) -> GraphicsContextParams {
    let mut window_attributes = WindowAttributes::default().with_title("Sweetspot");
    window_attributes.inner_size = runtime
        .launch
        .size
        .map(|size| PhysicalSize::<u32>::from(size).into());
    GraphicsContextParams {
        window_attributes,
        vsync: runtime.launch.fps.is_none(),
        msaa_sample_count: runtime.quality().window_samples(),
        ..Default::default()
    }
}

pub(super) fn open(engine: &mut Engine, event_loop: &ActiveEventLoop) -> Result<(), Failure> {
    while let GraphicsContext::Uninitialized(wanted) = &mut engine.graphics_context {
        wanted
            .window_attributes
            .inner_size
            .get_or_insert_with(|| usual_size(event_loop));
        let opened = without_panics(|| engine.initialize_graphics_context(event_loop));
        // The engine tells of no fitting pixel format only by a panic, so try again with the plainest.
        if let Err(cause) = opened.and_then(|opened| opened.map_err(|error| error.to_string()))
            && let GraphicsContext::Uninitialized(wanted) = &mut engine.graphics_context
            && wanted.msaa_sample_count.take().is_none()
        {
            return Err(format!("a window with OpenGL 3.3 cannot be opened: {cause}").into());
        }
    }
    Ok(())
}

/// In the desktop's own units, so that it is not tiny on a dense screen.
fn usual_size(event_loop: &ActiveEventLoop) -> Size {
    let usual = LogicalSize::<f64>::from(USUAL_SIZE);
    let monitor = event_loop
        .primary_monitor()
        .or_else(|| event_loop.available_monitors().next());
    let share = monitor
        .filter(|monitor| monitor.size().height > 1)
        .map_or(1.0, |monitor| {
            let room = monitor.size().to_logical::<f64>(monitor.scale_factor());
            (MOST_OF_MONITOR * (room.width / usual.width).min(room.height / usual.height)).min(1.0)
        });
    LogicalSize::new(usual.width * share, usual.height * share).into()
}

pub(super) fn renderer_name(renderer: &Renderer) -> Option<String> {
    use glow::HasContext;
    let server: &dyn std::any::Any = renderer.graphics_server();
    let server: &fyrox::graphics_gl::server::GlGraphicsServer = server.downcast_ref()?;
    // SAFETY: the context is current on this thread, and every version of OpenGL has this string.
    Some(unsafe { server.gl.get_parameter_string(glow::RENDERER) })
}
