//! What the tour's screens have in common.

use fyrox::core::color::Color;
use glam::Vec2;
use sweetspot_sim::Traits;
use sweetspot_sim::table::Named;

use crate::input::{Input, Nav};
use crate::language::{decimal, say};
use crate::ui::{Area, Canvas, TRAITS, Type, stepped, theme};

pub const GAP: f32 = Canvas::GAP;
pub use crate::ui::theme::GOLD;
pub const HEADING: Type = Type::bold(14.0, theme::MUTED);
pub const BODY: Type = Type::plain(16.0, theme::WHITE);
pub const NOTE: Type = Type::plain(15.0, theme::MUTED);

/// A page's room, and a little more height for the panels' own margins.
#[track_caller]
pub fn whole(canvas: &mut Canvas) -> Area {
    canvas.enter(0);
    canvas.page_room().inset(0.0, -4.0)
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
    canvas.title(room.cut_top(36.0), title, 30.0);
    canvas.text(room.cut_top(22.0), about, NOTE);
    room.cut_top(10.0);
}

pub fn heading(canvas: &mut Canvas, room: &mut Area, text: &str) {
    canvas.text(room.cut_top(26.0), &text.to_uppercase(), HEADING);
}

/// A large figure over its name.
fn tile(canvas: &mut Canvas, area: Area, figure: &str, name: &str) {
    canvas.rounded(area.inset(3.0, 0.0), 9.0, theme::ROW);
    let mut room = area.inset(9.0, 7.0);
    canvas.text(
        room.cut_bottom(18.0),
        name,
        Type::plain(13.0, theme::MUTED).centred(),
    );
    canvas.text(room, figure, Type::display(28.0, theme::WHITE).centred());
}

/// Takes a row of tiles off the top of `room`.
pub fn tiles(canvas: &mut Canvas, room: &mut Area, tiles: &[(String, String)]) {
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
            &name.text(),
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
            &decimal(now, 1),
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

/// The room for a note of this width, and for a gap under it.
pub fn note_height(canvas: &Canvas, note: &str, width: f32) -> f32 {
    canvas.wrapped(note, width, NOTE).len() as f32 * NOTE.size * 1.35 + 16.0
}

/// The name `step` places on from `name` in a table.
pub fn next_name<T>(table: &Named<T>, name: &str, step: i32) -> String {
    stepped(&Vec::from_iter(table.names()), &name, step).into()
}

/// A bar for the matches that others are playing.
pub fn progress(canvas: &mut Canvas, mut area: Area, (done, all): (usize, usize)) {
    let text = say!("tour-other-courts", done = done, all = all);
    let width = canvas.text_width(&text, NOTE) + GAP;
    canvas.text(area.cut_left(width.max(180.0)), &text, NOTE);
    let bar = Area::around(area.centre(), area.size.with_y(8.0));
    canvas.rounded(bar, 4.0, theme::ROW);
    canvas.meter(bar, (done as f32 + 0.3) / all as f32, theme::ACCENT);
}

/// The hints of a screen that is only read.
pub fn reading_hints(canvas: &mut Canvas, input: &Input, accept: Option<String>) {
    let hint = |nav, text| (Some(input.nav_glyph(nav, None)), text);
    let accept = accept.map(|text| hint(Nav::Accept, text));
    let hints = Vec::from_iter(accept.into_iter().chain([hint(Nav::Back, say!("go-back"))]));
    canvas.hints_and_back(&hints);
}
