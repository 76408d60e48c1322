//! The screen of one decision: a card for each answer, with the focus on the last one given.

use glam::Vec2;

use super::people::leads;
use super::pictures::Pictures;
use super::questions::{Answer, Question, Value};
use crate::input::Nav;
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Caption, Chosen, Tiles, menu_hints, theme};

/// It scrolls past this many.
const ROWS: usize = 2;
const ARROW_HEIGHT: f32 = 24.0;

pub(super) struct Choices {
    question: Question,
    values: Vec<Value>,
    /// By their places in `values`.
    tiles: Tiles<usize>,
    /// The first row in sight.
    top: usize,
    /// The marks that scroll it, in pixels, with their steps.
    scrollers: Vec<(Area, isize)>,
}

pub(super) fn draw_answer(
    canvas: &mut Canvas,
    area: Area,
    answer: &Answer,
    is_lit: bool,
    runtime: &Runtime,
    pictures: &mut Pictures,
) {
    let picture = answer.picture.as_ref();
    if !picture.is_some_and(|file| pictures.draw(canvas, area, file, is_lit, runtime)) {
        answer.sketch.draw(canvas, area);
    }
}

impl Choices {
    pub fn open(question: Question, runtime: &mut Runtime) -> Self {
        let values = question.values(runtime);
        let chosen = values
            .iter()
            .position(|value| value.is_chosen(runtime))
            .unwrap_or(0);
        let mut choices = Self {
            question,
            values,
            tiles: Tiles::focused_on(chosen),
            top: 0,
            scrollers: Vec::new(),
        };
        choices.top = (chosen / choices.columns() + 1).saturating_sub(ROWS);
        choices
    }

    fn columns(&self) -> usize {
        match self.values.len() {
            count if self.question == Question::Venue => count.clamp(1, 3),
            5 | 6 => 3,
            count => count.clamp(1, 4),
        }
    }

    fn rows(&self) -> usize {
        self.values.len().div_ceil(self.columns())
    }

    /// False once it has been closed.
    pub fn update(&mut self, runtime: &mut Runtime) -> bool {
        let (input, columns) = (&runtime.input, self.columns());
        let focus = self.tiles.focus.unwrap_or(0);
        let mut scroll = -input.wheel.round() as isize;
        for press in input
            .presses
            .iter()
            .filter(|press| leads(press) || press.nav == Some(Nav::Click))
        {
            let mut scrollers = self.scrollers.iter();
            scroll += match press.nav {
                Some(Nav::Up) if focus / columns == self.top => -1,
                Some(Nav::Down) if focus / columns == self.top + ROWS - 1 => 1,
                Some(Nav::Click) => scrollers
                    .find(|(area, _)| area.contains(input.pointer))
                    .map_or(0, |it| it.1),
                _ => 0,
            };
        }
        let top = (self.top.saturating_add_signed(scroll)).min(self.rows().saturating_sub(ROWS));
        if top != self.top {
            let moved = focus - self.top * columns + top * columns;
            (self.top, self.tiles.focus) = (top, Some(moved.min(self.values.len() - 1)));
            return true;
        }
        let chosen = self.tiles.read(input, leads);
        if let Some(Chosen::Row(index, _)) = chosen {
            self.values
                .get(index)
                .inspect(|value| value.choose(runtime));
        }
        chosen.is_none()
    }

    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime, pictures: &mut Pictures) {
        let mut room = canvas.page(&self.question.label(), 0);
        let (columns, rows) = (self.columns(), self.rows().clamp(1, ROWS));
        self.scrollers.clear();
        for (end, step, more) in [
            (room.cut_top(ARROW_HEIGHT), -1, self.top > 0),
            (
                room.cut_bottom(ARROW_HEIGHT),
                1,
                self.top + ROWS < self.rows(),
            ),
        ] {
            if more {
                canvas.arrow(end.centre(), Vec2::Y * step as f32, 8.0, theme::WHITE);
                self.scrollers.push((canvas.to_pixels(end), step));
            }
        }
        let most = Vec2::new(columns as f32 * 390.0, rows as f32 * 320.0);
        let cells =
            Area::around(room.centre(), room.size.min(most)).grid(columns, rows, Canvas::GAP);
        let places = Vec::from_iter((self.top * columns..self.values.len()).zip(cells));
        self.tiles.lay(canvas, &places);
        let answers = Vec::from_iter(
            places
                .iter()
                .map(|(index, _)| self.values[*index].answer(runtime)),
        );
        let note_lines = match answers.iter().any(|answer| !answer.note.is_empty()) {
            true if self.question == Question::Venue => 1,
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
            draw_answer(canvas, frame, answer, is_lit, runtime, pictures);
            if self.values[index].is_chosen(runtime) {
                draw_tick(
                    canvas,
                    Vec2::new(frame.end().x - 22.0, frame.corner.y + 22.0),
                );
            }
        }
        menu_hints(canvas, &runtime.input);
    }
}

fn draw_tick(canvas: &mut Canvas, centre: Vec2) {
    canvas.disc(centre, 14.0, theme::WHITE);
    let [start, foot, end] =
        [(-6.5, 0.5), (-2.0, 5.0), (6.5, -4.5)].map(|at| centre + Vec2::from(at));
    canvas.line(start, foot + 0.9, 3.0, theme::INK);
    canvas.line(foot, end, 3.0, theme::INK);
}
