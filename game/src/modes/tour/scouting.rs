//! A scouting report, as a picture and in words.

use glam::Vec2;
use sweetspot_sim::court::Half;
use sweetspot_tour::scouting::{Aim, ComesIn, Habit, Tally, Third, Weaker, share};

use super::page::{self, BODY, NOTE, heading};
use super::words::DOT;
use crate::language::{percent, say};
use crate::ui::{Area, Canvas, Type, theme};

/// The bar of a wing is full at this share of errors.
const WORST: f32 = 0.35;

pub fn draw(canvas: &mut Canvas, room: &mut Area, tally: &Tally, surface: &str) {
    heading(canvas, room, &say!("tour-report-serves"));
    service_boxes(canvas, room.cut_top(132.0), tally, surface);
    let serves = [
        say!(
            "tour-report-first-serves",
            count = tally.first_serves_in(),
            all = tally.service_points
        ),
        say!("tour-report-aces", count = tally.aces),
        say!("tour-report-double-faults", count = tally.double_faults),
    ]
    .join(DOT);
    canvas.text(room.cut_top(24.0), &serves, NOTE);
    canvas.text(room.cut_top(24.0), &on_serves(tally), BODY);
    room.cut_top(8.0);

    heading(canvas, room, &say!("tour-report-missed"));
    for (wing, name) in [say!("player-forehand"), say!("player-backhand")]
        .into_iter()
        .enumerate()
    {
        let (errors, shots) = (tally.errors[wing], tally.shots[wing]);
        bar(canvas, room, &name, (errors, shots), WORST);
    }
    canvas.text(room.cut_top(24.0), &on_wings(tally), BODY);
    room.cut_top(8.0);

    heading(canvas, room, &say!("tour-report-net"));
    bar(
        canvas,
        room,
        &say!("tour-report-came-in"),
        (tally.net_points, tally.points),
        WORST,
    );
    bar(
        canvas,
        room,
        &say!("tour-report-won-there"),
        (tally.net_points_won, tally.net_points),
        1.0,
    );
    canvas.text(room.cut_top(24.0), &on_the_net(tally), BODY);
    room.cut_top(8.0);
}

fn on_serves(tally: &Tally) -> String {
    let word = |third| match third {
        Third::T => "t",
        Third::Body => "body",
        Third::Wide => "wide",
    };
    match tally.favourite_serves().map(|third| third.map(word)) {
        [Some(deuce), Some(ad)] if deuce == ad => say!("tour-advice-serve", third = deuce),
        [Some(deuce), Some(ad)] => say!("tour-advice-serve-each", deuce = deuce, ad = ad),
        [Some(deuce), None] => say!("tour-advice-serve-deuce", third = deuce),
        [None, Some(ad)] => say!("tour-advice-serve-ad", third = ad),
        [None, None] => say!("tour-advice-serve-anywhere"),
    }
}

fn on_wings(tally: &Tally) -> String {
    match tally.weaker_wing() {
        Weaker::Forehand => say!("tour-advice-forehand"),
        Weaker::Backhand => say!("tour-advice-backhand"),
        Weaker::Neither => say!("tour-advice-even"),
        Weaker::TooFewShots => say!("tour-advice-too-few"),
    }
}

fn on_the_net(tally: &Tally) -> String {
    match tally.comes_in() {
        ComesIn::Often => say!("tour-advice-net-often"),
        ComesIn::AtTimes => say!("tour-advice-net-at-times"),
        ComesIn::Seldom => say!("tour-advice-net-seldom"),
    }
}

/// As in "your drop shots".
pub fn habit(habit: Habit) -> String {
    let word = |aim| match aim {
        Aim::Forehand => "forehand",
        Aim::Backhand => "backhand",
        Aim::Middle => "middle",
    };
    match habit {
        Habit::DropShots => say!("tour-habit-drop-shots"),
        Habit::Lobs => say!("tour-habit-lobs"),
        Habit::FullSwings => say!("tour-habit-full-swings"),
        Habit::Shots(to) => say!("tour-habit-shots", to = word(to)),
        Habit::Serve { half, second, to } => {
            let half = if half == Half::Deuce { "deuce" } else { "ad" };
            say!(
                "tour-habit-serve",
                half = half,
                serve = 1 + u8::from(second),
                to = word(to)
            )
        }
        Habit::Rushing => say!("tour-habit-rushing"),
        Habit::Repeating => say!("tour-habit-repeating"),
    }
}

fn bar(canvas: &mut Canvas, room: &mut Area, name: &str, (count, of): (u32, u32), full: f32) {
    let mut row = room.cut_top(24.0);
    canvas.text(row.cut_left(90.0), name, NOTE);
    canvas.text(
        row.cut_right(92.0),
        &say!("tour-report-count", count = count, all = of),
        NOTE.right(),
    );
    canvas.text(
        row.cut_right(52.0),
        &percent(share(count, of)),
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
    for (half, name, thirds) in [
        (1, say!("tour-report-ad"), [2, 1, 0]),
        (0, say!("tour-report-deuce"), [0, 1, 2]),
    ] {
        let mut own = area.cut_left(width).inset(1.5, 0.0);
        canvas.rectangle(own, page::surface_colour(surface).lerp(theme::INK, 0.35));
        canvas.text(
            names.cut_left(width),
            &name,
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
                &[
                    say!("tour-report-t"),
                    say!("tour-report-body"),
                    say!("tour-report-wide"),
                ][third],
                Type::plain(13.0, theme::WHITE).centred(),
            );
            let cell = column.cut_top(22.0);
            let bar = column.cut_bottom(column.size.y * share(count, all));
            canvas.rounded(bar.inset(8.0, 0.0), 3.0, page::GOLD);
            canvas.text(
                cell,
                &percent(share(count, all)),
                Type::bold(18.0, theme::WHITE).centred(),
            );
        }
    }
}
