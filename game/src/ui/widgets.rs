//! Small things that many screens draw.

use fyrox::core::color::Color;
use glam::Vec2;

use super::theme::{self, faded};
use super::{Area, Canvas, Type};
use crate::input::Glyph;

const GLYPH_HEIGHT: f32 = 24.0;
const HINT_GAP: f32 = 18.0;
const HINT_ROW: f32 = 28.0;
const HINT_PADDING: Vec2 = Vec2::new(12.0, 6.0);
const HINT_TYPE: Type = Type::plain(16.0, theme::WHITE);
const GLYPH_TYPE: Type = Type::bold(14.0, theme::INK).centred();

/// A control, and what it does. Without a glyph it is plain advice.
pub type Hint = (Option<Glyph>, String);

impl Canvas<'_> {
    /// Text on a rounded ground that fits it, kept on the canvas. Returns where it is.
    pub(crate) fn pill(&mut self, centre: Vec2, text: &str, style: Type, ground: Color) -> Area {
        let bounds = self.area().inset(4.0, 4.0);
        let size = self.pill_size(text, style);
        let area = Area::around(centre, size.min(bounds.size)).kept_inside(bounds);
        self.rounded(area, 0.4 * style.size, ground);
        self.text(area.inset(0.4 * style.size, 0.0), text, style.centred());
        area
    }

    pub(crate) fn pill_size(&self, text: &str, style: Type) -> Vec2 {
        Vec2::new(
            self.text_width(text, style) + 1.2 * style.size,
            1.6 * style.size,
        )
    }

    pub(crate) fn glyph_width(&self, glyph: &Glyph) -> f32 {
        (self.text_width(&glyph.label, GLYPH_TYPE) + 13.0).max(GLYPH_HEIGHT)
    }

    /// Draws a key or a button at the left of `area`, and takes its room off `area`.
    pub(crate) fn glyph(&mut self, area: &mut Area, glyph: &Glyph) {
        let place = area.cut_left(self.glyph_width(glyph));
        let cap = Area::around(place.centre(), place.size.with_y(GLYPH_HEIGHT));
        self.rounded(
            cap,
            if glyph.round { GLYPH_HEIGHT } else { 5.0 },
            theme::WHITE,
        );
        self.text(cap, &glyph.label, GLYPH_TYPE);
        area.cut_left(7.0);
    }

    fn hint_width(&self, (glyph, text): &Hint) -> f32 {
        let glyph = glyph.as_ref().map(|glyph| self.glyph_width(glyph) + 7.0);
        glyph.unwrap_or(0.0) + self.text_width(text, HINT_TYPE)
    }

    pub(crate) fn hint_list_size(&self, hints: &[Hint]) -> Vec2 {
        let widest = hints
            .iter()
            .map(|hint| self.hint_width(hint))
            .fold(0.0, f32::max);
        Vec2::new(widest + 1.0, hints.len() as f32 * HINT_ROW) + 2.0 * HINT_PADDING
    }

    /// One under another, for a corner.
    pub(crate) fn hint_list(&mut self, area: Area, hints: &[Hint]) {
        self.rounded(area, 10.0, faded(theme::PANEL, 0.85));
        let mut room = area.inset(HINT_PADDING.x, HINT_PADDING.y);
        for (glyph, text) in hints {
            let mut row = room.cut_top(HINT_ROW);
            glyph.iter().for_each(|glyph| self.glyph(&mut row, glyph));
            self.text(row, text, HINT_TYPE);
        }
    }

    /// Rows of hints on dark strips, centred, from `bottom` upwards. Returns the top of the last.
    pub(crate) fn hints(&mut self, bottom: f32, hints: &[Hint]) -> f32 {
        self.place_hints(bottom, hints).0
    }

    /// The line under a menu, which ends in the way back. A click on that goes back too.
    pub(crate) fn hints_and_back(&mut self, hints: &[Hint]) {
        let (_, last) = self.place_hints(self.area().size.y - 2.0, hints);
        self.back_button = self.to_pixels(last);
    }

    /// Also returns where the last hint is.
    fn place_hints(&mut self, bottom: f32, hints: &[Hint]) -> (f32, Area) {
        let mut last = Area::default();
        const HEIGHT: f32 = 36.0;
        let room = self.area().size.x - 24.0;
        let mut rows: Vec<(Vec<&Hint>, f32)> = Vec::new();
        for hint in hints {
            let width = self.hint_width(hint) + HINT_GAP;
            match rows
                .last_mut()
                .filter(|(_, used)| used + width + 6.0 <= room)
            {
                Some((row, used)) => {
                    row.push(hint);
                    *used += width;
                }
                None => rows.push((vec![hint], width)),
            }
        }
        let top = bottom - rows.len() as f32 * (HEIGHT + 4.0);
        for (index, (row, width)) in rows.into_iter().enumerate() {
            let centre = Vec2::new(
                self.area().centre().x,
                top + (index as f32 + 0.5) * (HEIGHT + 4.0),
            );
            let mut strip = Area::around(centre, Vec2::new((width + 6.0).min(room), HEIGHT));
            self.rounded(strip, 10.0, faded(theme::PANEL, 0.85));
            strip.cut_left(12.0);
            for (glyph, text) in row {
                last = strip;
                if let Some(glyph) = glyph {
                    self.glyph(&mut strip, glyph);
                }
                let place =
                    strip.cut_left((self.text_width(text, HINT_TYPE) + HINT_GAP).min(strip.size.x));
                self.text(place, text, HINT_TYPE);
            }
        }
        (top, last)
    }

    /// A bar filled to `share`.
    pub(crate) fn meter(&mut self, area: Area, share: f32, colour: Color) {
        self.rounded(area.inset(-1.5, -1.5), area.size.y, theme::SHADE);
        self.rounded(
            Area {
                size: area.size * Vec2::new(share.clamp(0.0, 1.0), 1.0),
                ..area
            },
            area.size.y,
            colour,
        );
    }

    /// A centred panel with a title, which leaves room for hints under it. Returns the room inside it.
    #[track_caller]
    pub(crate) fn dialog(&mut self, title: &str, inside: Vec2) -> Area {
        self.dim();
        self.undimmed_dialog(title, inside)
    }

    /// Just above the hints, so that the far court shows.
    #[track_caller]
    pub(crate) fn low_dialog(&mut self, title: &str, inside: Vec2) -> Area {
        self.gradient(self.area(), faded(theme::INK, 0.0), faded(theme::INK, 0.6));
        self.place_dialog(title, inside, 1.0)
    }

    #[track_caller]
    pub(crate) fn undimmed_dialog(&mut self, title: &str, inside: Vec2) -> Area {
        self.place_dialog(title, inside, 0.5)
    }

    /// `down` is the share of the spare room that is left above it.
    #[track_caller]
    fn place_dialog(&mut self, title: &str, inside: Vec2, down: f32) -> Area {
        self.enter(0);
        let room = self.area().inset(12.0, 46.0);
        let size = (inside + Vec2::new(48.0, 92.0)).min(room.size);
        let corner = room.corner + (room.size - size) * Vec2::new(0.5, down);
        let panel = Area { corner, size };
        self.rounded(
            panel,
            16.0,
            Color {
                a: 242,
                ..theme::PANEL
            },
        );
        let mut room = panel.inset(24.0, 20.0);
        self.title(room.cut_top(36.0), title, 30.0);
        room.cut_top(16.0);
        room
    }

    /// Messages about files and devices, down from the top right, clear of the score.
    pub(crate) fn messages<'a>(&mut self, messages: impl Iterator<Item = &'a str>) {
        const MOST_LINES: usize = 10;
        let style = Type::plain(15.0, theme::WHITE);
        let width = self.area().size.x * 0.56;
        let lines: Vec<_> = messages
            .flat_map(|message| self.wrapped(message, width, style))
            .take(MOST_LINES)
            .collect();
        let Some(widest) = lines
            .iter()
            .map(|line| self.text_width(line, style).min(width))
            .max_by(f32::total_cmp)
        else {
            return;
        };
        let panel = Area::new(
            self.area().size.x - widest - 44.0,
            14.0,
            widest + 30.0,
            lines.len() as f32 * 21.0 + 16.0,
        );
        self.rounded(
            panel,
            8.0,
            Color {
                a: 250,
                ..theme::PANEL
            },
        );
        self.rounded(
            Area {
                size: panel.size.with_x(5.0),
                ..panel
            },
            2.5,
            theme::ACCENT,
        );
        let mut room = panel.inset(14.0, 8.0);
        for line in lines {
            self.text(room.cut_top(21.0), &line, style);
        }
    }
}
