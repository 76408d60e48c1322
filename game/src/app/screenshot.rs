//! Saves the window's picture, HUD included.

use std::path::Path;

use fyrox::core::math::Rect;
use fyrox::graphics::error::FrameworkError;
use fyrox::graphics::framebuffer::{Attachment, ReadTarget};
use fyrox::graphics::gpu_texture::PixelKind;
use fyrox::renderer::ui_renderer::UiRenderInfo;
use image::{DynamicImage, RgbaImage};

use sweetspot_sim::table::Problem;

use super::App;
use crate::base::{Failure, save_png};

impl App {
    pub(super) fn save_screenshot(&mut self, path: &Path) -> Result<(), Problem> {
        let refuse = |cause: String| {
            Problem::with_file(path, format!("the screenshot was not saved: {cause}"))
        };
        let picture = self.capture().map_err(|error| refuse(error.to_string()))?;
        let upright = DynamicImage::from(picture).flipv().into_rgb8();
        save_png(&upright, path).map_err(|error| refuse(error.to_string()))
    }

    pub(super) fn offer_picture(&mut self) -> Result<(), Failure> {
        if !self.mode.wants_picture() {
            return Ok(());
        }
        let picture = self.capture().map_err(|error| error.to_string())?;
        self.mode
            .take_picture(DynamicImage::from(picture).flipv().into_rgb8())
    }

    /// Draws the frame once more, because the back buffer is undefined once it has been shown.
    fn capture(&mut self) -> Result<RgbaImage, FrameworkError> {
        let unreadable = || FrameworkError::Custom("the window cannot be read".into());
        self.ready_renderer();
        let engine = &mut self.engine;
        let renderer = &mut engine.graphics_context.as_initialized_mut().renderer;
        let scene = self.scene.as_ref().ok_or_else(unreadable)?.0;
        let (width, height) = renderer.get_frame_size();
        let (right, top) = (width as i32, height as i32);
        let window = renderer.graphics_server().back_buffer();
        window.clear(
            Rect::new(0, 0, right, top),
            Some(Default::default()),
            Some(1.0),
            Some(0),
        );
        let resource_manager = &engine.resource_manager;
        renderer.render_scene(scene, &engine.scenes[scene], 0.0, 0.0, resource_manager)?;
        let ui = &engine.user_interfaces[self.ui];
        renderer.render_ui(UiRenderInfo {
            ui,
            render_target: None,
            clear_color: Default::default(),
            resource_manager,
        })?;

        let server = renderer.graphics_server();
        let texture = server.create_2d_render_target(
            "Screenshot",
            PixelKind::RGBA8,
            width as usize,
            height as usize,
        )?;
        let copy = server.create_frame_buffer(None, vec![Attachment::color(texture)])?;
        // Clearing is the one way to switch off the scissor that the UI has left on.
        copy.clear(
            Rect::new(0, 0, right, top),
            Some(Default::default()),
            None,
            None,
        );
        window.blit_to(
            &copy, 0, 0, right, top, 0, 0, right, top, true, false, false,
        );
        copy.read_pixels(ReadTarget::Color(0))
            .and_then(|pixels| RgbaImage::from_raw(width, height, pixels))
            .ok_or_else(unreadable)
    }
}
