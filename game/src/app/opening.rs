//! Opens the window and its OpenGL context.

use fyrox::dpi::{LogicalSize, PhysicalSize, Size};
use fyrox::engine::{Engine, GraphicsContext, GraphicsContextParams};
use fyrox::event_loop::ActiveEventLoop;
use fyrox::window::{Icon, WindowAttributes};
use sweetspot_sim::console;

use super::{USUAL_SIZE, vsync};
use crate::base::{Failure, without_panics};
use crate::runtime::Runtime;

/// The first window takes at most this share of its monitor's width and height.
const MOST_OF_MONITOR: f64 = 0.9;

pub(super) fn parameters(runtime: &Runtime) -> GraphicsContextParams {
    let mut window_attributes = WindowAttributes::default()
        .with_title("Sweetspot")
        .with_window_icon(icon());
    window_attributes.inner_size = runtime
        .launch
        .size
        .map(|size| PhysicalSize::<u32>::from(size).into());
    GraphicsContextParams {
        window_attributes,
        vsync: runtime.launch.vsync && runtime.launch.fps.is_none(),
        // The scene is multisampled in a picture of its own.
        msaa_sample_count: None,
        ..Default::default()
    }
}

pub(super) fn open(engine: &mut Engine, event_loop: &ActiveEventLoop) -> Result<(), Failure> {
    let GraphicsContext::Uninitialized(wanted) = &mut engine.graphics_context else {
        return Ok(());
    };
    let attributes = &mut wanted.window_attributes;
    attributes
        .inner_size
        .get_or_insert_with(|| usual_size(event_loop));
    let has_vsync = wanted.vsync;
    // The engine tells of no fitting pixel format only by a panic.
    without_panics(|| engine.initialize_graphics_context(event_loop))
        .and_then(|opened| opened.map_err(|error| error.to_string()))
        .map_err(|cause| format!("a window with OpenGL 3.3 cannot be opened; install or update the graphics driver\n{cause}"))?;
    if !has_vsync && vsync::switch_off().is_none() {
        console::say("the graphics driver may hold frames to the screen's rate");
    }
    Ok(())
}

fn icon() -> Option<Icon> {
    let picture = image::load_from_memory(include_bytes!("../../../data/icon.ico")).ok()?;
    let picture = picture.thumbnail(64, 64).into_rgba8();
    Icon::from_rgba(picture.to_vec(), picture.width(), picture.height()).ok()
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
