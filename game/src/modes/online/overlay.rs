//! What online play adds to the HUD: the ping, who is awaited, and who is talking.

use glam::{Vec2, Vec3};

use super::session::Session;
use crate::court::View;
use crate::runtime::Runtime;
use crate::ui::theme::{self, Signals};
use crate::ui::{Area, Canvas, Type};

/// The pings, in milliseconds, up to which the line has three bars, and two.
const GOOD_PING: u128 = 100;
const FAIR_PING: u128 = 220;
/// The ring floats this many metres above a speaker's feet.
const RING_HEIGHT: f32 = 2.25;

pub(super) fn draw(canvas: &mut Canvas, runtime: &Runtime, session: &Session) {
    if session.is_over() {
        return;
    }
    let client = session.client();
    let banner = |canvas: &mut Canvas, text: &str| {
        canvas.pill(
            Vec2::new(canvas.area().size.x / 2.0, canvas.area().size.y * 0.42),
            text,
            Type::bold(21.0, theme::WHITE),
            theme::PANEL,
        );
    };
    let mut speakers = session.voice.speaking();
    // The waiting room marks speakers in its own list.
    speakers
        .retain(|_| client.layout().is_some() || session.replica(session.first_court).is_some());
    let is_read = |view: &&View| view.people.iter().any(|person| runtime.is_reading(*person));
    for view in runtime.views.all().iter().filter(|view| !is_read(view)) {
        canvas.within(view.share, |canvas| {
            let replica = view
                .subject
                .court()
                .and_then(|court| session.replica(court));
            if session.connection.is_reconnecting() {
                banner(canvas, "Reconnecting…");
            } else if let Some((screen, seconds)) = replica.and_then(|replica| replica.paused_for())
            {
                let away = client
                    .roster()
                    .people
                    .iter()
                    .find(|(who, _)| who.screen == screen);
                let name = away.map_or("a player", |(_, person)| &person.name);
                banner(
                    canvas,
                    &format!("Waiting for {name} to come back: {seconds} s"),
                );
            }
            for (who, from) in &speakers {
                let name = client.person(*who).map_or("", |person| &person.name);
                mark_speaker(canvas, view, *from, name, runtime.clock.real_seconds as f32);
            }
        });
    }
    draw_line(canvas, runtime, session);
}

/// The corner that says how good the line is, and whether this screen is talking on it.
fn draw_line(canvas: &mut Canvas, runtime: &Runtime, session: &Session) {
    let size = canvas.area().size;
    let mut corner = Area::new(size.x - 122.0, size.y - 40.0, 110.0, 28.0);
    if session.voice.is_talking() {
        canvas.pill(
            corner.centre() - Vec2::Y * 36.0,
            "Talking",
            Type::bold(16.0, theme::INK),
            theme::ACCENT,
        );
    }
    let Some(ping) = session.connection.ping().map(|ping| ping.as_millis()) else {
        return;
    };
    let signals = Signals::new(runtime.settings.colour_blind);
    let (bars, colour) = match ping {
        _ if session.hosting.is_some() => (3, signals.good),
        ..=GOOD_PING => (3, signals.good),
        _ if ping <= FAIR_PING => (2, signals.fair),
        _ => (1, signals.bad),
    };
    canvas.rounded(corner, 8.0, theme::PANEL);
    let icon = corner.cut_left(36.0);
    for bar in 0..3 {
        let height = 6.0 + 4.5 * bar as f32;
        let place = Area::new(
            icon.corner.x + 11.0 + 6.5 * bar as f32,
            icon.end().y - 6.5 - height,
            4.5,
            height,
        );
        canvas.rounded(
            place,
            1.0,
            if bar < bars {
                colour
            } else {
                theme::faded(theme::WHITE, 0.2)
            },
        );
    }
    let label = if session.hosting.is_some() {
        "Host".into()
    } else {
        format!("{ping} ms")
    };
    canvas.text(
        corner.inset(4.0, 0.0),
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
