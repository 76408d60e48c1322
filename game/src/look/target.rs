//! A picture that the scene is drawn into when it is multisampled, glows or is not the window's size.

use std::rc::Weak;

use fyrox::core::algebra::{Matrix4, Vector2, Vector4};
use fyrox::core::math::Rect;
use fyrox::graphics::error::FrameworkError;
use fyrox::graphics::framebuffer::{Attachment, GpuFrameBuffer};
use fyrox::graphics::gpu_texture::{GpuTexture, PixelKind};
use fyrox::graphics::server::GraphicsServer;
use fyrox::graphics_gl::server::GlGraphicsServer;
use glow::HasContext;

use super::baked::layer;
use super::gpu::{Canvas, Drawn, over_all};
use super::shader::{Feature, Shader, Unit, Variant};

/// Every driver for OpenGL 3.3 in use can draw a picture with sides of this many pixels.
pub const LARGEST_SIDE: i32 = 8192;

pub struct Target {
    /// What was asked for.
    pub shape: (Vector2<i32>, Option<u8>),
    texture: GpuTexture,
    plain: GpuFrameBuffer,
    multisampled: Option<Multisampled>,
    /// What glows, blurred one way and then both.
    glow: [(GpuFrameBuffer, GpuTexture); 2],
}

impl Target {
    /// A driver that cannot multisample gives a plain one.
    pub fn new(canvas: &Canvas, size: Vector2<i32>, samples: Option<u8>) -> Drawn<Self> {
        let server = canvas.engine.server;
        let glow = || layer(canvas, PixelKind::RGBA8, glow_size(size));
        let (plain, texture) = frame_buffer(server, size)?;
        Ok(Self {
            shape: (size, samples),
            glow: [glow()?, glow()?],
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

    /// Stretches what has been drawn in `area` over a part of another picture.
    pub fn show(
        &self,
        canvas: &mut Canvas,
        area: Rect<i32>,
        to: (&GpuFrameBuffer, Rect<i32>),
        glows: bool,
    ) -> Drawn {
        self.resolve(area);
        let [low, size] = [area.position, area.size]
            .map(|pixels| pixels.cast::<f32>().component_div(&self.shape.0.cast()));
        let part = Vector4::new(low.x, low.y, size.x, size.y);
        let small = glow_size(self.shape.0);
        let blurs = [
            (
                &self.texture,
                part,
                Vector4::new(size.x / small.x as f32, 0.0, 1.0, 0.0),
            ),
            (
                &self.glow[0].1,
                Vector4::new(0.0, 0.0, 1.0, 1.0),
                Vector4::y() / small.y as f32,
            ),
        ];
        for ((from, part, step), (into, _)) in blurs.into_iter().zip(&self.glow).filter(|_| glows) {
            canvas.aim(into, Rect::new(0, 0, small.x, small.y));
            canvas.set_values(Matrix4::identity(), &[part, step])?;
            canvas.set_layer(Unit::Picture, from);
            canvas.draw_squares(Shader::Blur, 1, &over_all())?;
        }
        canvas.aim(to.0, to.1);
        canvas.set_values(Matrix4::identity(), &[part])?;
        canvas.set_layer(Unit::Picture, &self.texture);
        canvas.set_layer(Unit::Second, &self.glow[1].1);
        canvas.draw_squares(
            Variant::from(Shader::Show).with(Feature::Glow, glows),
            1,
            &over_all(),
        )
    }

    fn resolve(&self, area: Rect<i32>) {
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

/// It is the same at any size, and so is how far the glow spreads.
fn glow_size(size: Vector2<i32>) -> Vector2<i32> {
    const HEIGHT: i32 = 270;
    Vector2::new((HEIGHT * size.x / size.y).clamp(1, 2048), HEIGHT)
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
