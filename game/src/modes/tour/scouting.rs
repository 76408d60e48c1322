//! A scouting report as a picture.

use glam::Vec2;
use sweetspot_tour::scouting::{Tally, percent, share};

use super::page::{self, BODY, NOTE, heading};
use crate::ui::{Area, Canvas, Type, theme};

/// The bar of a wing is full at this share of errors.
const WORST: f32 = 0.35;

pub fn draw(canvas: &mut Canvas, room: &mut Area, tally: &Tally, surface: &str) {
    let [on_serves, on_wings, on_the_net] = tally.advice();
    heading(canvas, room, "Where the first serve lands");
    service_boxes(canvas, room.cut_top(132.0), tally, surface);
    let serves = format!(
        "{} first serves in of {}  ·  {}  ·  {}",
        tally.first_serves_in(),
        tally.service_points,
        page::counted(tally.aces as usize, "ace"),
        page::counted(tally.double_faults as usize, "double fault"),
    );
    canvas.text(room.cut_top(24.0), &serves, NOTE);
    canvas.text(room.cut_top(24.0), &on_serves, BODY);
    room.cut_top(8.0);

    heading(canvas, room, "Shots missed");
    for (wing, name) in ["Forehand", "Backhand"].into_iter().enumerate() {
        let (errors, shots) = (tally.errors[wing], tally.shots[wing]);
        bar(canvas, room, name, (errors, shots), WORST);
    }
    canvas.text(room.cut_top(24.0), &on_wings, BODY);
    room.cut_top(8.0);

    heading(canvas, room, "Points at the net");
    bar(
        canvas,
        room,
        "Came in",
        (tally.net_points, tally.points),
        WORST,
    );
    bar(
        canvas,
        room,
        "Won there",
        (tally.net_points_won, tally.net_points),
        1.0,
    );
    canvas.text(room.cut_top(24.0), &on_the_net, BODY);
    room.cut_top(8.0);
}

fn bar(canvas: &mut Canvas, room: &mut Area, name: &str, (count, of): (u32, u32), full: f32) {
    let mut row = room.cut_top(24.0);
    canvas.text(row.cut_left(90.0), name, NOTE);
    canvas.text(
        row.cut_right(92.0),
        &format!("{count} of {of}"),
        NOTE.right(),
    );
    canvas.text(
        row.cut_right(52.0),
        &percent(count, of),
        Type::bold(15.0, theme::WHITE).right(),
    );
    let bar = row.inset(0.0, 8.0);
    canvas.rounded(bar, 4.0, theme::ROW);
    let filled = Vec2::new((share(count, of) / full).min(1.0), 1.0);
    canvas.rounded(
        Area {
            size: bar.size * filled,
            ..bar
        },
        4.0,
        page::GOLD,
    );
}

/// As the receiver sees them, with the net at the top and the deuce half on the right.
fn service_boxes(canvas: &mut Canvas, mut area: Area, tally: &Tally, surface: &str) {
    let mut names = area.cut_bottom(20.0);
    canvas.rectangle(area, theme::WHITE);
    canvas.rectangle(area.cut_top(5.0).inset(-6.0, 0.0), theme::MUTED);
    area.cut_bottom(2.0);
    let width = area.size.x / 2.0;
    for (half, name, thirds) in [(1, "Ad half", [2, 1, 0]), (0, "Deuce half", [0, 1, 2])] {
        let mut own = area.cut_left(width).inset(1.5, 0.0);
        canvas.rectangle(own, page::surface_colour(surface).lerp(theme::INK, 0.35));
        canvas.text(
            names.cut_left(width),
            name,
            Type::plain(13.0, theme::MUTED).centred(),
        );
        let (all, width) = (tally.serves[half].iter().sum(), own.size.x / 3.0);
        for third in thirds {
            let (count, mut column) = (
                tally.serves[half][third],
                own.cut_left(width).inset(3.0, 3.0),
            );
            canvas.text(
                column.cut_top(20.0),
                ["T", "Body", "Wide"][third],
                Type::plain(13.0, theme::WHITE).centred(),
            );
            let cell = column.cut_top(22.0);
            let bar = column.cut_bottom(column.size.y * share(count, all));
            canvas.rounded(bar.inset(8.0, 0.0), 3.0, page::GOLD);
            canvas.text(
                cell,
                &percent(count, all),
                Type::bold(18.0, theme::WHITE).centred(),
            );
        }
    }
}
