//! Text that never leaves its box. It is always drawn as typed; there is no markup.

use fyrox::core::algebra::Vector2;
use fyrox::core::color::Color;
use fyrox::gui::draw::CommandTexture;
use glam::Vec2;

use super::atlas::SIDE;
use super::typeset::{self, CAPITAL_HEIGHT, Face, Line};
use super::{Area, Canvas, Written};

/// Text shrinks to this share of its size before its end is cut off.
const SMALLEST_SHARE: f32 = 0.75;
const LARGEST_PIXELS: f32 = 400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Type {
    pub size: f32,
    pub face: Face,
    pub colour: Color,
    pub align: Align,
}

impl Type {
    pub const fn plain(size: f32, colour: Color) -> Self {
        Self {
            size,
            face: Face::Plain,
            colour,
            align: Align::Left,
        }
    }

    pub const fn bold(size: f32, colour: Color) -> Self {
        Self {
            face: Face::Bold,
            ..Self::plain(size, colour)
        }
    }

    /// For titles.
    pub const fn display(size: f32, colour: Color) -> Self {
        Self {
            face: Face::Display,
            ..Self::plain(size, colour)
        }
    }

    pub const fn centred(self) -> Self {
        Self {
            align: Align::Centre,
            ..self
        }
    }

    pub const fn right(self) -> Self {
        Self {
            align: Align::Right,
            ..self
        }
    }
}

impl Canvas<'_> {
    fn pixel_size(&self, style: Type) -> f32 {
        (style.size * self.scale).round().clamp(1.0, LARGEST_PIXELS)
    }

    /// In units.
    pub(crate) fn text_width(&self, text: &str, style: Type) -> f32 {
        typeset::line(text, style.face).width * self.pixel_size(style) / self.scale
    }

    /// Writes one line, centred in `area`'s height. Text that is too wide shrinks, and then ends in
    /// an ellipsis.
    pub(crate) fn text(&mut self, area: Area, text: &str, style: Type) {
        let room = self.to_pixels(area);
        let mut pixels = self.pixel_size(style);
        let mut line = typeset::line(text, style.face);
        let overflows = |line: &Line, pixels: f32| line.width * pixels > room.size.x + 0.5;
        if overflows(&line, pixels) {
            pixels = (room.size.x / line.width)
                .max(pixels * SMALLEST_SHARE)
                .floor()
                .max(1.0);
        }
        let shortened = overflows(&line, pixels);
        if shortened {
            match typeset::shortened(text, style.face, room.size.x / pixels) {
                Some(start) => line = start,
                None => return,
            }
        }
        let width = line.width * pixels;
        let spare = room.size.x - width;
        let left = room.corner.x + [0.0, spare / 2.0, spare][style.align as usize];
        let baseline = (room.centre().y + pixels * CAPITAL_HEIGHT / 2.0).round();
        self.draw_line(
            &line,
            Vec2::new(left.round(), baseline),
            pixels,
            style.colour,
        );
        if !text.is_empty() {
            let area = Area::new(
                left,
                baseline - pixels * CAPITAL_HEIGHT,
                width,
                pixels * CAPITAL_HEIGHT,
            );
            self.written.push(Written {
                text: text.into(),
                area,
                bounds: self.pixels,
                shortened,
                highlighted: style.colour == super::theme::INK,
            });
        }
    }

    fn draw_line(&mut self, line: &Line, start: Vec2, pixels: f32, colour: Color) {
        let mut page = None;
        for (glyph, origin) in line.place(start, pixels) {
            let Some(slot) = self.kept.atlas.slot(glyph) else {
                continue;
            };
            if page != Some(slot.page) {
                self.flush_page(page.replace(slot.page));
            }
            let colour = match slot.has_colours {
                true => Color::WHITE.with_new_alpha(colour.a),
                false => colour,
            };
            let first = self.next_vertex();
            for share in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
                let reach = slot.size.as_vec2() * share;
                let texel = (slot.texel.as_vec2() + reach) / SIDE as f32;
                let pixel = (origin + slot.corner).as_vec2() + reach;
                self.vertex(pixel, Vector2::new(texel.x, texel.y), colour);
            }
            self.quad([first, first + 1, first + 2, first + 3]);
        }
        self.flush_page(page);
    }

    fn flush_page(&mut self, page: Option<usize>) {
        let texture = page.map(|page| CommandTexture::Texture(self.kept.atlas.page(page)));
        self.flush(texture.unwrap_or(CommandTexture::None));
    }

    /// Breaks text into lines of at most `width`, where its script allows.
    pub(crate) fn wrapped(&self, text: &str, width: f32, style: Type) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let (mut start, mut end) = (0, 0);
            for (next, _) in unicode_linebreak::linebreaks(paragraph) {
                if end > start && self.text_width(paragraph[start..next].trim_end(), style) > width
                {
                    lines.push(paragraph[start..end].trim_end().to_owned());
                    start = end;
                }
                end = next;
            }
            lines.push(paragraph[start..].to_owned());
        }
        lines
    }

    /// Writes wrapped text from the top of `area`, and takes the room it needs off `area`.
    pub(crate) fn paragraph(&mut self, area: &mut Area, text: &str, style: Type) {
        for line in self.wrapped(text, area.size.x, style) {
            self.text(area.cut_top(style.size * 1.35), &line, style);
        }
    }
}
