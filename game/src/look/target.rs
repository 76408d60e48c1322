//! A picture that the scene is drawn into when it is multisampled, or not the window's size.

use std::rc::Weak;

use fyrox::core::algebra::Vector2;
use fyrox::core::math::Rect;
use fyrox::graphics::error::FrameworkError;
use fyrox::graphics::framebuffer::{Attachment, GpuFrameBuffer};
use fyrox::graphics::gpu_texture::{GpuTexture, PixelKind};
use fyrox::graphics::server::GraphicsServer;
use fyrox::graphics_gl::server::GlGraphicsServer;
use glow::HasContext;

use super::gpu::Drawn;

/// Every driver for OpenGL 3.3 in use can draw a picture with sides of this many pixels.
pub const LARGEST_SIDE: i32 = 8192;

pub struct Target {
    /// What was asked for.
    pub shape: (Vector2<i32>, Option<u8>),
    pub texture: GpuTexture,
    plain: GpuFrameBuffer,
    multisampled: Option<Multisampled>,
}

impl Target {
    /// A driver that cannot multisample gives a plain one.
    pub fn new(
        server: &dyn GraphicsServer,
        size: Vector2<i32>,
        samples: Option<u8>,
    ) -> Drawn<Self> {
        let (plain, texture) = frame_buffer(server, size)?;
        Ok(Self {
            shape: (size, samples),
            multisampled: samples.and_then(|samples| Multisampled::new(server, size, samples).ok()),
            texture,
            plain,
        })
    }

    pub fn frame_buffer(&self) -> GpuFrameBuffer {
        self.multisampled
            .as_ref()
            .map_or(&self.plain, |each| &each.frame_buffer)
            .clone()
    }

    /// Puts what has been drawn in `area` into the texture.
    pub fn resolve(&self, area: Rect<i32>) {
        if let Some(multisampled) = &self.multisampled {
            let (low, high) = (area.position, area.position + area.size);
            let from = &multisampled.frame_buffer;
            from.blit_to(
                &self.plain,
                low.x,
                low.y,
                high.x,
                high.y,
                low.x,
                low.y,
                high.x,
                high.y,
                true,
                false,
                false,
            );
        }
    }
}

fn frame_buffer(
    server: &dyn GraphicsServer,
    size: Vector2<i32>,
) -> Drawn<(GpuFrameBuffer, GpuTexture)> {
    let layer =
        |kind| server.create_2d_render_target("Scene", kind, size.x as usize, size.y as usize);
    let (colour, depth) = (
        layer(PixelKind::RGBA8)?,
        Attachment::depth_stencil(layer(PixelKind::D24S8)?),
    );
    Ok((
        server.create_frame_buffer(Some(depth), vec![Attachment::color(colour.clone())])?,
        colour,
    ))
}

/// The engine has no multisampled pictures, so these are put into one of its frame buffers.
struct Multisampled {
    server: Weak<GlGraphicsServer>,
    frame_buffer: GpuFrameBuffer,
    layers: Vec<glow::Renderbuffer>,
}

impl Multisampled {
    fn new(server: &dyn GraphicsServer, size: Vector2<i32>, samples: u8) -> Drawn<Self> {
        let opengl = (server as &dyn std::any::Any).downcast_ref::<GlGraphicsServer>();
        let opengl = opengl.ok_or(FrameworkError::FailedToConstructFBO)?;
        let mut made = Self {
            server: opengl.weak(),
            frame_buffer: frame_buffer(server, Vector2::repeat(1))?.0,
            layers: Vec::new(),
        };
        // This binds it, in a way that the engine keeps track of.
        made.frame_buffer
            .clear(Rect::new(0, 0, 1, 1), None, None, None);
        let gl = &opengl.gl;
        // SAFETY: the context is current, and the engine never binds a render buffer.
        let is_whole = unsafe {
            let samples = i32::from(samples).min(gl.get_parameter_i32(glow::MAX_SAMPLES));
            for (format, slot) in [
                (glow::RGBA8, glow::COLOR_ATTACHMENT0),
                (glow::DEPTH24_STENCIL8, glow::DEPTH_STENCIL_ATTACHMENT),
            ] {
                let layer = gl.create_renderbuffer()?;
                made.layers.push(layer);
                gl.bind_renderbuffer(glow::RENDERBUFFER, Some(layer));
                gl.renderbuffer_storage_multisample(
                    glow::RENDERBUFFER,
                    samples,
                    format,
                    size.x,
                    size.y,
                );
                gl.framebuffer_renderbuffer(
                    glow::FRAMEBUFFER,
                    slot,
                    glow::RENDERBUFFER,
                    Some(layer),
                );
            }
            samples > 1
                && gl.check_framebuffer_status(glow::FRAMEBUFFER) == glow::FRAMEBUFFER_COMPLETE
        };
        is_whole
            .then_some(made)
            .ok_or(FrameworkError::FailedToConstructFBO)
    }
}

impl Drop for Multisampled {
    fn drop(&mut self) {
        if let Some(server) = self.server.upgrade() {
            // SAFETY: the layers are this context's, and nothing else knows of them.
            self.layers
                .iter()
                .for_each(|layer| unsafe { server.gl.delete_renderbuffer(*layer) });
        }
    }
}
