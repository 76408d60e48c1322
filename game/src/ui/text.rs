//! Text that never leaves its box. It is always drawn as typed; there is no markup.

use fyrox::core::color::Color;
use fyrox::gui::draw::CommandTexture;
use glam::Vec2;

use super::{Area, Canvas, Written};

/// Text shrinks to this share of its size before its end is cut off.
const SMALLEST_SHARE: f32 = 0.75;
/// A capital's height, as a share of the font size.
const CAPITAL_HEIGHT: f32 = 0.73;
const LARGEST_PIXELS: f32 = 240.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct Type {
    pub size: f32,
    pub bold: bool,
    pub colour: Color,
    pub align: Align,
}

impl Type {
    pub const fn plain(size: f32, colour: Color) -> Self {
        Self {
            size,
            bold: false,
            colour,
            align: Align::Left,
        }
    }

    pub const fn bold(size: f32, colour: Color) -> Self {
        Self {
            bold: true,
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

    /// Each letter with the pixel at which it starts, and then the whole width.
    fn set_line(&self, text: &str, bold: bool, pixels: f32) -> (Vec<(char, f32)>, f32) {
        let mut font = self.fonts.faces[usize::from(bold)].data_ref();
        let (mut pen, mut previous) = (0.0, None);
        let letters = text
            .chars()
            .filter(|letter| !letter.is_control())
            .map(|letter| {
                let known = font
                    .inner
                    .as_ref()
                    .is_some_and(|face| face.lookup_glyph_index(letter) != 0);
                let letter = if known { letter } else { '\u{fffd}' };
                pen += previous
                    .replace(letter)
                    .and_then(|left| font.horizontal_kerning(pixels, left, letter))
                    .unwrap_or(0.0);
                let start = pen;
                pen += font.glyph_advance(letter, pixels);
                (letter, start)
            });
        (letters.collect(), pen)
    }

    /// In units.
    pub(crate) fn text_width(&self, text: &str, style: Type) -> f32 {
        self.set_line(text, style.bold, self.pixel_size(style)).1 / self.scale
    }

    /// Writes one line, centred in `area`'s height. Text that is too wide shrinks, and then ends in
    /// an ellipsis.
    pub(crate) fn text(&mut self, area: Area, text: &str, style: Type) {
        let room = self.to_pixels(area);
        let mut pixels = self.pixel_size(style);
        let (mut letters, mut width) = self.set_line(text, style.bold, pixels);
        if width > room.size.x + 0.5 {
            pixels = (pixels * (room.size.x / width).max(SMALLEST_SHARE))
                .floor()
                .max(1.0);
            (letters, width) = self.set_line(text, style.bold, pixels);
        }
        let shortened = width > room.size.x + 0.5;
        if shortened {
            let ellipsis = self.set_line("…", style.bold, pixels).1;
            letters.retain(|(_, start)| start + ellipsis <= room.size.x);
            let Some(last) = letters.last_mut() else {
                return;
            };
            last.0 = '…';
            width = last.1 + ellipsis;
        }
        let spare = room.size.x - width;
        let left = room.corner.x + [0.0, spare / 2.0, spare][style.align as usize];
        let baseline = (room.centre().y + pixels * CAPITAL_HEIGHT / 2.0).round();
        self.draw_letters(&letters, Vec2::new(left, baseline), pixels, style);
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

    fn draw_letters(&mut self, letters: &[(char, f32)], origin: Vec2, pixels: f32, style: Type) {
        let font = self.fonts.faces[usize::from(style.bold)].clone();
        let mut texture = CommandTexture::None;
        for (letter, start) in letters {
            let Some(glyph) = font.data_ref().glyph(*letter, pixels).cloned() else {
                continue;
            };
            if !matches!(texture, CommandTexture::Font { page_index, .. } if page_index == glyph.page_index)
            {
                let page = CommandTexture::Font {
                    font: font.clone(),
                    height: pixels.into(),
                    page_index: glyph.page_index,
                };
                self.flush(std::mem::replace(&mut texture, page));
            }
            let size = Vec2::new(glyph.bitmap_width, glyph.bitmap_height);
            let corner = Vec2::new(
                (origin.x + start).round() + glyph.bitmap_left,
                origin.y - glyph.bitmap_top - size.y,
            );
            let first = self.next_vertex();
            for (share, texel) in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y]
                .into_iter()
                .zip(glyph.tex_coords)
            {
                self.vertex(corner + size * share, texel, style.colour);
            }
            self.quad([first, first + 1, first + 2, first + 3]);
        }
        self.flush(texture);
    }

    /// Breaks text into lines of at most `width`, at spaces where it can.
    pub(crate) fn wrapped(&self, text: &str, width: f32, style: Type) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut line = String::new();
            for word in paragraph.split_inclusive([' ', '/']) {
                if !line.is_empty()
                    && self.text_width((line.clone() + word).trim_end(), style) > width
                {
                    lines.push(std::mem::take(&mut line).trim_end().to_owned());
                }
                line += word;
            }
            lines.push(line);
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
