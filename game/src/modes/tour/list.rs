//! A table with one line in focus, which scrolls.

use super::page::{BODY, HEADING};
use crate::input::{Input, Nav};
use crate::language::{Message, say};
use crate::ui::theme::{self, faded};
use crate::ui::{Area, Canvas, Type};

const LINE: f32 = 28.0;

/// A column of a [`List`]: its heading, its share of the width, and whether it is of numbers.
pub type Column = (Option<Message>, f32, bool);

#[derive(Default)]
pub struct List {
    pub focus: usize,
    top: usize,
    /// Where each line in sight was last drawn, in pixels.
    places: Vec<(usize, Area)>,
}

impl List {
    pub fn at(focus: usize) -> Self {
        Self {
            focus,
            top: focus.saturating_sub(8),
            places: Vec::new(),
        }
    }

    /// Left and right turn a page.
    pub fn read(&mut self, lines: usize, input: &Input) {
        let pointed = self
            .places
            .iter()
            .find(|(_, area)| area.contains(input.pointer));
        if let Some((line, _)) = pointed.filter(|_| input.pointer_moved) {
            self.focus = *line;
        }
        let page = self.places.len() as isize;
        let steps = input.presses.iter().map(|press| match press.nav {
            Some(Nav::Up) => -1,
            Some(Nav::Down) => 1,
            Some(Nav::Left) => -page,
            Some(Nav::Right) => page,
            _ => 0,
        });
        let step = steps.sum::<isize>() - 3 * input.wheel.round() as isize;
        self.focus = self
            .focus
            .saturating_add_signed(step)
            .min(lines.saturating_sub(1));
    }

    /// `line` gives the cells of a line, and whether it is the person's own.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        mut room: Area,
        columns: &[Column],
        lines: usize,
        line: impl Fn(usize) -> (Vec<String>, bool),
    ) {
        let mut track = room.cut_right(12.0).inset(3.5, 0.0);
        let write = |canvas: &mut Canvas, area: Area, cells: &[String], style: Type| {
            let mut row = area.inset(4.0, 0.0);
            let width = row.size.x / columns.iter().map(|column| column.1).sum::<f32>();
            for (text, (_, share, is_number)) in cells.iter().zip(columns) {
                let mut cell = row.cut_left(width * share).inset(6.0, 0.0);
                // Or a number would run into the words beside it.
                cell.cut_right(if *is_number { 12.0 } else { 0.0 });
                canvas.text(cell, text, if *is_number { style.right() } else { style });
            }
        };
        let heading = |column: &Column| column.0.map(Message::text).unwrap_or_default();
        let headings = Vec::from_iter(columns.iter().map(|it| heading(it).to_uppercase()));
        write(canvas, room.cut_top(LINE), &headings, HEADING);
        if lines == 0 {
            let style = Type::plain(18.0, theme::MUTED).centred();
            canvas.text(room.cut_top(4.0 * LINE), &say!("tour-none-yet"), style);
        }
        let shown = ((room.size.y / LINE) as usize).max(1);
        self.top = (self
            .top
            .clamp((self.focus + 1).saturating_sub(shown), self.focus))
        .min(lines.saturating_sub(shown));
        self.places.clear();
        let in_sight = (self.top..lines).take(shown);
        let in_sight =
            Vec::from_iter(in_sight.map(|index| (index, room.cut_top(LINE), line(index))));
        for (index, area, (_, is_own)) in &in_sight {
            let ground = match is_own {
                true => faded(theme::ACCENT, 0.14),
                false => faded(theme::ROW, 0.6 * (1 - index % 2) as f32),
            };
            canvas.rounded(area.inset(0.0, 1.0), 6.0, ground);
        }
        let focused = in_sight.iter().find(|(index, ..)| *index == self.focus);
        let is_marked = focused.is_some_and(|(_, area, _)| canvas.focus(area.inset(0.0, 1.0), 6.0));
        for (index, area, (cells, is_own)) in in_sight {
            let style = match (is_marked && index == self.focus, is_own) {
                (true, _) => Type::bold(16.0, theme::INK),
                (_, true) => Type::bold(16.0, theme::ACCENT),
                _ => BODY,
            };
            write(canvas, area, &cells, style);
            self.places.push((index, canvas.to_pixels(area)));
        }
        if lines > shown {
            track.cut_top(LINE);
            canvas.rounded(track, 3.0, theme::ROW);
            let height = track.size.y / lines as f32;
            track.cut_top(height * self.top as f32);
            canvas.rounded(track.cut_top(height * shown as f32), 3.0, theme::MUTED);
        }
    }
}
