//! A surface to draw on, in units that fit any window.

use fyrox::core::color::Color;
use fyrox::core::math::Rect;
use fyrox::gui::UserInterface;
use fyrox::gui::brush::Brush;
use fyrox::gui::draw::CommandTexture;
use glam::Vec2;

use super::Area;
use super::atlas::Atlas;
use super::motion::Motion;

/// At a UI scale of 1, the canvas is at least this many units across and down. A page is laid out in as many.
pub(crate) const PAGE: Vec2 = Vec2::new(1200.0, 720.0);

/// What one frame's canvas leaves for the next.
#[derive(Default)]
pub(crate) struct Kept {
    pub(super) atlas: Atlas,
    pub(super) motion: Motion,
}

impl Kept {
    /// With no `dt`, nothing moves.
    pub fn begin_frame(&mut self, dt: Option<f32>) {
        self.atlas.empty_if_full();
        self.motion.begin_frame(dt);
    }

    pub fn foci(&self) -> Vec<Area> {
        self.motion.foci()
    }

    pub fn has_focus_moved(&self) -> bool {
        self.motion.has_focus_moved()
    }
}

/// A piece of text as it was drawn, in pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Written {
    pub text: String,
    pub area: Area,
    /// The part of the window that it had to stay in.
    pub bounds: Area,
    /// Whether its end was cut off to fit.
    pub shortened: bool,
    /// Whether it is dark on light, as whatever has the focus in a menu is.
    pub highlighted: bool,
}

pub struct Canvas<'a> {
    pub(super) ui: &'a mut UserInterface,
    pub(super) kept: &'a mut Kept,
    /// The part being drawn on, in pixels.
    pub(super) pixels: Area,
    /// Pixels in a unit.
    pub(super) scale: f32,
    /// All the text so far, by which tests read the screen.
    pub(crate) written: Vec<Written>,
    /// The field that is being typed in, in pixels.
    pub(crate) typing: Option<Area>,
    /// The hint on which a click goes back, in pixels.
    pub(crate) back_button: Area,
    /// What an input method has of the next letters, which that field shows.
    pub(crate) composing: String,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(
        ui: &'a mut UserInterface,
        kept: &'a mut Kept,
        window: Vec2,
        ui_scale: f32,
    ) -> Self {
        let scale = ((window / PAGE).min_element() * ui_scale).max(0.05);
        Self {
            ui,
            kept,
            pixels: Area {
                corner: Vec2::ZERO,
                size: window,
            },
            scale,
            written: Vec::new(),
            typing: None,
            back_button: Area::default(),
            composing: String::new(),
        }
    }

    /// The whole canvas, in units.
    pub(crate) fn area(&self) -> Area {
        Area {
            corner: Vec2::ZERO,
            size: self.pixels.size / self.scale,
        }
    }

    /// Makes the units smaller, if need be, so that the canvas is at least `size`.
    pub(crate) fn shrink_to_hold(&mut self, size: Vec2) {
        self.scale = self
            .scale
            .min((self.pixels.size / size).min_element())
            .max(0.05);
    }

    /// Draws on a part of the canvas, given in shares of it, as if that were the whole.
    pub(crate) fn within(&mut self, share: Area, draw: impl FnOnce(&mut Self)) {
        self.flush(CommandTexture::None);
        let (pixels, scale) = (self.pixels, self.scale);
        self.pixels = Area {
            corner: pixels.corner + share.corner * pixels.size,
            size: share.size * pixels.size,
        };
        // A split screen's HUD is smaller, but not by half.
        self.scale *= share.size.min_element().powf(0.4);
        draw(self);
        self.flush(CommandTexture::None);
        (self.pixels, self.scale) = (pixels, scale);
    }

    pub(crate) fn to_pixels(&self, area: Area) -> Area {
        Area {
            corner: self.pixel(area.corner),
            size: area.size * self.scale,
        }
    }

    pub(super) fn pixel(&self, point: Vec2) -> Vec2 {
        self.pixels.corner + point * self.scale
    }

    /// Sends off what has been pushed. Colours are in the vertices, so shapes share one draw call.
    pub(super) fn flush(&mut self, texture: CommandTexture) {
        let Area { corner, size } = self.pixels;
        let clip = Rect::new(corner.x, corner.y, size.x, size.y);
        self.ui.drawing_context.commit(
            clip,
            Brush::Solid(Color::WHITE),
            texture,
            &self.ui.standard_material,
            None,
        );
    }

    pub(crate) fn finish(mut self) -> Vec<Written> {
        self.flush(CommandTexture::None);
        self.written
    }
}
