//! What online play adds to the HUD: the ping, who is awaited, and who is talking.

use std::time::Duration;

use glam::{Vec2, Vec3};
use sweetspot_net::limits::GRACE;

use super::session::Session;
use super::words;
use crate::court::View;
use crate::language::say;
use crate::runtime::Runtime;
use crate::ui::theme::{self, Signals};
use crate::ui::{Area, Canvas, Type};

pub(super) const LINE_WIDTH: f32 = 104.0;
/// The pings, in milliseconds, up to which the line has three bars, and two.
const GOOD_PING: u128 = 100;
const FAIR_PING: u128 = 220;
/// The ring floats this many metres above a speaker's feet.
const RING_HEIGHT: f32 = 2.25;

pub(super) fn draw(canvas: &mut Canvas, runtime: &Runtime, session: &Session) {
    if session.is_over() {
        return;
    }
    let speakers = session.voice.speaking();
    let is_read = |view: &&View| view.people.iter().any(|person| runtime.is_reading(*person));
    for view in runtime.views.all().iter().filter(|view| !is_read(view)) {
        canvas.within(view.share, |canvas| {
            if !session.pause.is_open() {
                draw_wait(canvas, view, session);
                if let Some(news) = view.subject.court().and_then(|it| session.forfeit(it)) {
                    banner(canvas, &words::news(news));
                }
            }
            for (who, from) in &speakers {
                let name = (session.client().person(*who)).map_or("", |person| &person.name);
                mark_speaker(canvas, view, *from, name, runtime.clock.real_seconds as f32);
            }
        });
    }
    draw_corner(canvas, runtime, session);
}

fn banner(canvas: &mut Canvas, text: &str) {
    let place = canvas.area().size * Vec2::new(0.5, 0.36);
    canvas.pill(place, text, Type::bold(23.0, theme::WHITE), theme::PANEL);
}

/// Says whose line is down, this screen's or another's, and counts down the time that it has left.
fn draw_wait(canvas: &mut Canvas, view: &View, session: &Session) {
    let connection = &session.connection;
    let replica = view.subject.court().and_then(|it| session.replica(it));
    let (title, note, seconds) = match (
        connection.seat_kept_for(),
        replica.and_then(|it| it.paused_for()),
    ) {
        (Some(seconds), _) => (
            say!("online-reconnecting"),
            say!("online-your-seat-is-kept"),
            seconds,
        ),
        _ if connection.is_reconnecting() => return banner(canvas, &say!("online-reconnecting")),
        (_, Some((screen, seconds))) => {
            let people = session.client().roster().people.iter();
            let names = people
                .filter(|(who, _)| who.screen == screen)
                .map(|it| it.1.name.clone());
            let names = crate::court::words::and(&Vec::from_iter(names));
            (
                say!("online-waiting-for", names = names),
                say!("online-their-seat-is-kept"),
                seconds,
            )
        }
        _ => return,
    };
    let styles = [
        Type::bold(23.0, theme::WHITE),
        Type::plain(16.0, theme::MUTED),
    ];
    let width = canvas
        .text_width(&title, styles[0])
        .max(canvas.text_width(&note, styles[1]));
    let size = Vec2::new((width + 124.0).min(canvas.area().size.x - 16.0), 92.0);
    let panel = Area::around(canvas.area().size * Vec2::new(0.5, 0.36), size);
    canvas.rounded(panel, 14.0, theme::PANEL);
    let mut room = panel.inset(14.0, 16.0);
    let dial = room.cut_left(72.0);
    let share = (f32::from(seconds) / GRACE.as_secs_f32()).min(1.0);
    canvas.arc(dial.centre(), 29.0, 1.0, 5.0, theme::ROW);
    canvas.arc(dial.centre(), 29.0, share, 5.0, theme::ACCENT);
    canvas.text(dial, &seconds.to_string(), styles[0].centred());
    room.cut_left(14.0);
    canvas.text(room.cut_top(34.0), &title, styles[0]);
    canvas.text(room, &note, styles[1]);
}

/// Says how good the line is, and whether this screen is talking on it.
fn draw_corner(canvas: &mut Canvas, runtime: &Runtime, session: &Session) {
    let size = canvas.area().size;
    let corner = Area::new(size.x - LINE_WIDTH - 12.0, size.y - 40.0, LINE_WIDTH, 28.0);
    if session.voice.is_talking() {
        let (place, style) = (
            corner.centre() - Vec2::Y * 36.0,
            Type::bold(16.0, theme::INK),
        );
        canvas.pill(place, &say!("online-talking"), style, theme::ACCENT);
    }
    let is_up = session.connection.seat_kept_for().is_none();
    if let Some(ping) = session.connection.ping().filter(|_| is_up) {
        line_quality(
            canvas,
            corner,
            session.door.is_none().then_some(ping),
            runtime,
        );
    }
}

/// Bars and a figure. The host's own screen has no ping.
pub(super) fn line_quality(
    canvas: &mut Canvas,
    mut area: Area,
    ping: Option<Duration>,
    runtime: &Runtime,
) {
    let signals = Signals::new(runtime.settings.colour_blind);
    let (bars, colour) = match ping.unwrap_or_default().as_millis() {
        ..=GOOD_PING => (3, signals.good),
        millis if millis <= FAIR_PING => (2, signals.fair),
        _ => (1, signals.bad),
    };
    canvas.rounded(area, 8.0, theme::PANEL);
    let icon = area.cut_left(30.0);
    for bar in 0..3 {
        let height = 6.0 + 4.5 * bar as f32;
        let left = icon.corner.x + 9.0 + 6.5 * bar as f32;
        let colour = if bar < bars {
            colour
        } else {
            theme::faded(theme::WHITE, 0.2)
        };
        canvas.rounded(
            Area::new(left, icon.end().y - 6.5 - height, 4.5, height),
            1.0,
            colour,
        );
    }
    let label = ping.map_or_else(|| say!("online-host"), words::ping);
    canvas.text(
        area.inset(3.0, 0.0),
        &label,
        Type::bold(15.0, theme::WHITE).centred(),
    );
}

/// A ring over a speaker who is in sight, or else an arrow at the edge that is nearest to them.
fn mark_speaker(canvas: &mut Canvas, view: &View, feet: Vec3, name: &str, seconds: f32) {
    let (whole, head) = (canvas.area(), feet + Vec3::Y * RING_HEIGHT);
    let inside = whole.inset(26.0, 26.0);
    let label = Type::bold(15.0, theme::WHITE);
    if let Some(centre) = view
        .lens
        .project(head, whole.size)
        .filter(|at| inside.contains(*at))
    {
        ring(canvas, centre, seconds);
        canvas.pill(centre - Vec2::Y * 32.0, name, label, theme::PANEL);
    } else {
        let local = view.lens.local(head);
        let up = if local.z > 0.0 { local.y } else { local.z };
        let direction = Vec2::new(local.x, -up).normalize_or(Vec2::Y);
        let tip = whole.centre()
            + direction
                * (inside.size / 2.0 / direction.abs().max(Vec2::splat(1e-3))).min_element();
        canvas.disc(tip, 17.0, theme::PANEL);
        canvas.arrow(tip, direction, 9.0, theme::ACCENT);
        let clearance = Vec2::new(canvas.text_width(name, label) / 2.0 + 34.0, 38.0);
        canvas.pill(tip - direction * clearance, name, label, theme::PANEL);
    }
}

pub(super) fn ring(canvas: &mut Canvas, centre: Vec2, seconds: f32) {
    let swell = (seconds * 2.0).fract();
    canvas.disc(centre, 4.0, theme::ACCENT);
    canvas.arc(centre, 9.0, 1.0, 2.5, theme::ACCENT);
    canvas.arc(
        centre,
        9.0 + 8.0 * swell,
        1.0,
        2.0,
        theme::faded(theme::ACCENT, 1.0 - swell),
    );
}
