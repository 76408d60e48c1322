//! What is drawing.

use fyrox::renderer::Renderer;

/// The OpenGL driver's name for itself.
pub(crate) fn renderer_name(renderer: &Renderer) -> Option<String> {
    use glow::HasContext;
    let server: &dyn std::any::Any = renderer.graphics_server();
    let server: &fyrox::graphics_gl::server::GlGraphicsServer = server.downcast_ref()?;
    // SAFETY: the context is current on this thread, and every version of OpenGL has this string.
    Some(unsafe { server.gl.get_parameter_string(glow::RENDERER) })
}
