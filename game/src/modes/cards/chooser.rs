//! The screen of one decision: a card for each answer, with the focus on the last one given.

use glam::Vec2;

use super::{Answer, Pictures};
use crate::input::{Input, Nav, Press};
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Caption, Chosen, Tiles, Type, menu_hints, theme};

const ARROW_HEIGHT: f32 = 24.0;
const LARGEST_CARD: Vec2 = Vec2::new(390.0, 320.0);

/// Of the cards.
#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    /// For pictures, with one line under each.
    Wide,
    Usual,
    /// For many, whose titles are short.
    Small,
}

pub struct Chooser<V> {
    values: Vec<V>,
    /// The last answer, which has a tick.
    given: Option<usize>,
    size: Size,
    /// By their places in `values`.
    tiles: Tiles<usize>,
    /// The first row in sight.
    top: usize,
    /// The marks that scroll it, in pixels, with their steps.
    scrollers: Vec<(Area, isize)>,
}

impl<V: Clone> Chooser<V> {
    pub fn open(values: Vec<V>, is_given: impl Fn(&V) -> bool, size: Size) -> Self {
        let given = values.iter().position(is_given);
        let focus = given.unwrap_or(0);
        let mut chooser = Self {
            values,
            given,
            size,
            tiles: Tiles::focused_on(focus),
            top: 0,
            scrollers: Vec::new(),
        };
        chooser.top = (focus / chooser.columns() + 1).saturating_sub(chooser.rows_in_sight());
        chooser
    }

    fn columns(&self) -> usize {
        match (self.size, self.values.len()) {
            (Size::Wide, count) | (_, count @ (5 | 6)) => count.clamp(1, 3),
            (Size::Usual, count) => count.clamp(1, 4),
            (Size::Small, count) => count.clamp(1, 8),
        }
    }

    fn rows(&self) -> usize {
        self.values.len().div_ceil(self.columns())
    }

    /// It scrolls past these.
    fn rows_in_sight(&self) -> usize {
        let most = if self.size == Size::Small { 4 } else { 2 };
        self.rows().clamp(1, most)
    }

    /// Takes the mouse, and the presses that `is_mine` accepts.
    pub fn read(&mut self, input: &Input, is_mine: impl Fn(&Press) -> bool) -> Option<Chosen<V>> {
        let (columns, rows) = (self.columns(), self.rows_in_sight());
        let focus = self.tiles.focus.unwrap_or(0);
        let mut scroll = -input.wheel.round() as isize;
        let presses = input.presses.iter();
        for press in presses.filter(|press| is_mine(press) || press.nav == Some(Nav::Click)) {
            let mut scrollers = self.scrollers.iter();
            scroll += match press.nav {
                Some(Nav::Up) if focus / columns == self.top => -1,
                Some(Nav::Down) if focus / columns == self.top + rows - 1 => 1,
                Some(Nav::Click) => scrollers
                    .find(|(area, _)| area.contains(input.pointer))
                    .map_or(0, |it| it.1),
                _ => 0,
            };
        }
        let top = (self.top.saturating_add_signed(scroll)).min(self.rows().saturating_sub(rows));
        if top != self.top {
            let moved = (focus + top * columns).saturating_sub(self.top * columns);
            (self.top, self.tiles.focus) = (top, Some(moved.min(self.values.len() - 1)));
            return None;
        }
        Some(match self.tiles.read(input, is_mine)? {
            Chosen::Row(index, step) => Chosen::Row(self.values.get(index)?.clone(), step),
            Chosen::Back => Chosen::Back,
        })
    }

    /// `about` is a line under the title, or nothing.
    #[track_caller]
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        [title, about]: [&str; 2],
        answer: impl Fn(&V) -> Answer,
        runtime: &Runtime,
        pictures: &mut Pictures,
    ) {
        let mut room = canvas.page(title, 0);
        if !about.is_empty() {
            canvas.text(room.cut_top(26.0), about, Type::plain(17.0, theme::WHITE));
        }
        let (columns, rows) = (self.columns(), self.rows_in_sight());
        self.scrollers.clear();
        let (above, below) = (self.top > 0, self.top + rows < self.rows());
        for (end, step, more) in [
            (room.cut_top(ARROW_HEIGHT), -1, above),
            (room.cut_bottom(ARROW_HEIGHT), 1, below),
        ] {
            if more {
                canvas.arrow(end.centre(), Vec2::Y * step as f32, 8.0, theme::WHITE);
                self.scrollers.push((canvas.to_pixels(end), step));
            }
        }
        let most = LARGEST_CARD * Vec2::new(columns as f32, rows as f32);
        let cells =
            Area::around(room.centre(), room.size.min(most)).grid(columns, rows, Canvas::GAP);
        let places = Vec::from_iter((self.top * columns..self.values.len()).zip(cells));
        self.tiles.lay(canvas, &places);
        let answers = Vec::from_iter(places.iter().map(|(index, _)| answer(&self.values[*index])));
        let note_lines = match answers.iter().any(|answer| !answer.note.is_empty()) {
            true if self.size == Size::Wide => 1,
            true => 2,
            false => 0,
        };
        for ((index, area), answer) in places.into_iter().zip(&answers) {
            let caption = Caption {
                title: &answer.title,
                note: &answer.note,
                note_lines,
                ..Caption::default()
            };
            let is_lit = self.tiles.is_lit(index);
            let frame = canvas.card(area, caption, is_lit);
            answer.draw_picture(canvas, (frame, is_lit), runtime, pictures);
            if self.given == Some(index) {
                let corner = frame.corner.with_x(frame.end().x);
                draw_tick(canvas, corner + Vec2::new(-22.0, 22.0));
            }
        }
        menu_hints(canvas, &runtime.input);
    }
}

/// The mark of what is chosen.
pub fn draw_tick(canvas: &mut Canvas, centre: Vec2) {
    canvas.disc(centre, 14.0, theme::WHITE);
    let [start, foot, end] =
        [(-6.5, 0.5), (-2.0, 5.0), (6.5, -4.5)].map(|at| centre + Vec2::from(at));
    canvas.line(start, foot + 0.9, 3.0, theme::INK);
    canvas.line(foot, end, 3.0, theme::INK);
}
