//! What the tour's screens have in common.

use fyrox::core::color::Color;
use glam::Vec2;
use sweetspot_sim::Traits;
use sweetspot_sim::table::Named;
use sweetspot_sim::tuning::Format;
use sweetspot_tour::{Event, Rules};

use super::contest::Running;
use crate::input::{Input, Nav};
use crate::ui::theme::{self, faded};
use crate::ui::{Area, Canvas, Chosen, Menu, Row, TRAITS, Type, capitalised, menu_hints, stepped};

/// Every screen is laid out in this many units, in the middle of the window.
const SIZE: Vec2 = Vec2::new(1200.0, 720.0);
pub const GAP: f32 = 12.0;
pub const GOLD: Color = Color::opaque(255, 205, 84);
pub const HEADING: Type = Type::bold(14.0, theme::MUTED);
pub const BODY: Type = Type::plain(16.0, theme::WHITE);
pub const NOTE: Type = Type::plain(15.0, theme::MUTED);
const LINE: f32 = 28.0;

/// All the room that there is above the hints.
pub fn whole(canvas: &mut Canvas) -> Area {
    canvas.shrink_to_hold(SIZE);
    let mut room = Area::around(canvas.area().centre(), SIZE).inset(8.0, 12.0);
    room.cut_bottom(36.0);
    room
}

/// Returns the room inside it.
pub fn panel(canvas: &mut Canvas, area: Area) -> Area {
    canvas.rounded(
        area,
        14.0,
        Color {
            a: 240,
            ..theme::PANEL
        },
    );
    area.inset(18.0, 14.0)
}

/// Takes a title, with a line under it, off the top of `room`.
pub fn title(canvas: &mut Canvas, room: &mut Area, title: &str, about: &str) {
    canvas.text(room.cut_top(36.0), title, Type::bold(28.0, theme::WHITE));
    canvas.text(room.cut_top(22.0), about, NOTE);
    room.cut_top(10.0);
}

pub fn heading(canvas: &mut Canvas, room: &mut Area, text: &str) {
    canvas.text(room.cut_top(26.0), &text.to_uppercase(), HEADING);
}

/// A large figure over its name.
pub fn tile(canvas: &mut Canvas, area: Area, figure: &str, name: &str) {
    canvas.rounded(area.inset(3.0, 0.0), 9.0, theme::ROW);
    let mut room = area.inset(9.0, 7.0);
    canvas.text(
        room.cut_bottom(18.0),
        name,
        Type::plain(13.0, theme::MUTED).centred(),
    );
    canvas.text(room, figure, Type::bold(26.0, theme::WHITE).centred());
}

/// Takes a row of tiles off the top of `room`.
pub fn tiles(canvas: &mut Canvas, room: &mut Area, tiles: &[(String, &str)]) {
    let mut row = room.cut_top(66.0).inset(-3.0, 0.0);
    let width = row.size.x / tiles.len() as f32;
    for (figure, name) in tiles {
        tile(canvas, row.cut_left(width), figure, name);
    }
    room.cut_top(10.0);
}

/// Takes a bar for each trait off the top of `room`. What differs from `before` is picked out.
pub fn traits(canvas: &mut Canvas, room: &mut Area, now: Traits, before: Traits, height: f32) {
    let size = (height * 0.62).clamp(14.0, 19.0);
    for ((name, now), before) in TRAITS.iter().zip(now.to_array()).zip(before.to_array()) {
        let mut row = room.cut_top(height);
        canvas.text(
            row.cut_left(size * 5.4),
            name,
            Type::plain(size, theme::WHITE),
        );
        let (has_changed, has_grown) = ((now - before).abs() > 0.005, now > before);
        let colour = if has_changed && has_grown {
            theme::ACCENT
        } else {
            theme::WHITE
        };
        canvas.text(
            row.cut_right(size * 2.8),
            &format!("{now:.1}"),
            Type::bold(size, colour).right(),
        );
        let bar = row.inset(0.0, height * 0.33);
        let part = |value: f32| Area {
            size: bar.size * Vec2::new(value / 10.0, 1.0),
            ..bar
        };
        canvas.rounded(bar, 4.0, theme::ROW);
        if has_changed {
            canvas.rounded(
                part(now.max(before)),
                4.0,
                if has_grown {
                    theme::ACCENT
                } else {
                    theme::ALERT
                },
            );
        }
        canvas.rounded(part(now.min(before)), 4.0, Color::opaque(110, 176, 236));
    }
}

pub fn surface_colour(surface: &str) -> Color {
    match surface {
        _ if surface.contains("clay") => Color::opaque(196, 104, 62),
        _ if surface.contains("grass") => Color::opaque(76, 146, 70),
        _ => Color::opaque(58, 118, 196),
    }
}

/// As in "1 point" and "2 points".
pub fn counted(count: usize, thing: &str) -> String {
    let ending = match count {
        1 => "",
        _ if thing.ends_with("ch") => "es",
        _ => "s",
    };
    format!("{count} {thing}{ending}")
}

pub fn format_in_words(format: &Format) -> String {
    let sets = match format.sets {
        1 => format!("One set to {}", format.games),
        sets => format!("{sets} sets to {}", format.games),
    };
    match (format.no_ad, format.no_let) {
        (true, true) if format.games == 4 => {
            format!("Fast4, {}", counted(format.sets as usize, "set"))
        }
        (true, true) => sets + ", no ad or let",
        (true, false) => sets + ", no ad",
        (false, true) => sets + ", no let",
        (false, false) => sets,
    }
}

pub fn about(event: &Event, rules: &Rules) -> String {
    let (site, surface) = (
        rules.site(&event.site.venue).title,
        capitalised(&event.surface),
    );
    [site, surface, format_in_words(&event.format)].join("  ·  ")
}

/// The name `step` places on from `name` in a table.
pub fn next_name<T>(table: &Named<T>, name: &str, step: i32) -> String {
    stepped(&Vec::from_iter(table.names()), &name, step).into()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Level,
    Points,
}

impl Choice {
    pub const ALL: [Self; 2] = [Self::Level, Self::Points];

    pub fn row<T>(self, id: T, running: &Running, rules: &Rules) -> Row<T> {
        match (self, running.choices()) {
            (Self::Level, (level, _)) => {
                let level = next_name(&rules.tuning.cpu.levels, level, 0);
                Row::choice(id, "Difficulty", capitalised(&level))
            }
            (Self::Points, (_, true)) => Row::choice(id, "You play", "Key points"),
            (Self::Points, (_, false)) => Row::choice(id, "You play", "Every point"),
        }
    }

    pub fn change(self, step: i32, running: &mut Running, rules: &Rules) {
        let (level, key_points) = running.choices();
        match self {
            Self::Level => {
                running.choose(next_name(&rules.tuning.cpu.levels, level, step), key_points)
            }
            Self::Points => running.choose(level.into(), !key_points),
        }
    }
}

/// A bar for the matches that others are playing.
pub fn progress(canvas: &mut Canvas, mut area: Area, (done, all): (usize, usize)) {
    let text = format!("On other courts: {done} of {all}");
    canvas.text(area.cut_left(180.0), &text, NOTE);
    let bar = Area::around(area.centre(), area.size.with_y(8.0));
    canvas.rounded(bar, 4.0, theme::ROW);
    canvas.meter(bar, (done as f32 + 0.3) / all as f32, theme::ACCENT);
}

/// Asks before something that cannot be undone.
pub struct Question {
    text: String,
    yes: &'static str,
    menu: Menu,
}

impl Question {
    pub fn new(text: impl Into<String>, yes: &'static str) -> Self {
        Self {
            text: text.into(),
            yes,
            menu: Menu::default(),
        }
    }

    fn rows(&self) -> [Row<bool>; 2] {
        [
            Row::button(false, "No, go back"),
            Row::button(true, self.yes),
        ]
    }

    pub fn answer(&mut self, input: &Input) -> Option<bool> {
        Some(self.menu.read(&self.rows(), input)? == Chosen::Row(true, 1))
    }

    pub fn draw(&mut self, canvas: &mut Canvas, input: &Input) {
        canvas.rectangle(canvas.area(), theme::SHADE);
        let (room, rows) = (
            canvas.dialog(&self.text, Vec2::new(560.0, Menu::height_for(2))),
            self.rows(),
        );
        self.menu.draw(canvas, room, &rows, true);
        menu_hints(canvas, input);
    }
}

/// A column of a [`List`]: its heading, its share of the width, and whether it is of numbers.
pub type Column = (&'static str, f32, bool);

/// A table with one line in focus, which scrolls.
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
                let cell = row.cut_left(width * share).inset(6.0, 0.0);
                canvas.text(cell, text, if *is_number { style.right() } else { style });
            }
        };
        let headings = Vec::from_iter(columns.iter().map(|column| column.0.to_uppercase()));
        write(canvas, room.cut_top(LINE), &headings, HEADING);
        let shown = ((room.size.y / LINE) as usize).max(1);
        self.top = (self
            .top
            .clamp((self.focus + 1).saturating_sub(shown), self.focus))
        .min(lines.saturating_sub(shown));
        self.places.clear();
        for index in (self.top..lines).take(shown) {
            let (area, (cells, is_own)) = (room.cut_top(LINE), line(index));
            let (ground, style) = match (index == self.focus, is_own) {
                (true, _) => (theme::ACCENT, Type::bold(16.0, theme::INK)),
                (_, true) => (faded(theme::ACCENT, 0.14), Type::bold(16.0, theme::ACCENT)),
                _ => (faded(theme::ROW, 0.6 * (1 - index % 2) as f32), BODY),
            };
            canvas.rounded(area.inset(0.0, 1.0), 6.0, ground);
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

/// The hints of a screen that is only read.
pub fn reading_hints(canvas: &mut Canvas, input: &Input, accept: Option<&str>) {
    let hint = |nav, text| (Some(input.nav_glyph(nav, None)), text);
    let accept = accept.map(|text| hint(Nav::Accept, text));
    let hints = Vec::from_iter(accept.into_iter().chain([hint(Nav::Back, "Go back")]));
    canvas.hints(canvas.area().size.y - 2.0, &hints);
}
