//! A drawing of a court, for a venue that has no picture.

use fyrox::core::color::Color;
use glam::Vec2;

use crate::base::TimeOfDay;
use crate::ui::{Area, Canvas, theme};
use crate::venues::Listed;

/// As a share of the drawing's height.
const HORIZON: f32 = 0.3;

pub(super) fn draw(canvas: &mut Canvas, area: Area, venue: &Listed) {
    let time = venue.script.times()[0];
    let (sky, light) = match time {
        _ if *venue.script.indoors => (Color::opaque(74, 84, 104), 0.9),
        TimeOfDay::Day => (Color::opaque(142, 196, 236), 1.0),
        TimeOfDay::Evening => (Color::opaque(238, 160, 110), 0.85),
        TimeOfDay::Night => (Color::opaque(24, 34, 72), 0.8),
    };
    let surface = venue.surface(None).to_lowercase();
    let [around, floor] = match () {
        () if surface.contains("clay") => [[168, 88, 54], [196, 104, 62]],
        () if surface.contains("grass") => [[62, 118, 56], [86, 148, 70]],
        () => [[66, 116, 96], [58, 104, 168]],
    }
    .map(|parts: [u8; 3]| {
        let [red, green, blue] = parts.map(|part| (f32::from(part) * light) as u8);
        Color::opaque(red, green, blue)
    });
    let mut ground = area;
    canvas.rectangle(ground.cut_top(area.size.y * HORIZON), sky);
    canvas.rectangle(ground, around);
    if !*venue.script.indoors {
        let sun = area.corner + area.size * Vec2::new(0.84, 0.14);
        canvas.disc(sun, area.size.y * 0.06, Color::opaque(255, 246, 214));
    }

    // Across and along the court, each from -1 to 1, seen from behind the near end.
    let at = |across: f32, along: f32| {
        let nearness = 1.0 / (1.45 + 0.45 * along);
        let share = Vec2::new(0.5 + 0.36 * across * nearness, -0.2 + 1.12 * nearness);
        area.corner + area.size * share
    };
    let corners = [at(-1.0, 1.0), at(1.0, 1.0), at(1.0, -1.0), at(-1.0, -1.0)];
    canvas.polygon(&corners, floor);
    let (singles, service) = (0.75, 0.54);
    for side in [-1.0, 1.0] {
        for [from, to] in [
            [at(side, -1.0), at(side, 1.0)],
            [at(side * singles, -1.0), at(side * singles, 1.0)],
            [at(-1.0, side), at(1.0, side)],
            [at(-singles, side * service), at(singles, side * service)],
            [at(0.0, 0.0), at(0.0, side * service)],
        ] {
            canvas.line(from, to, 1.4, theme::WHITE);
        }
    }
    let ([left, right], up) = (
        [-1.12, 1.12].map(|post| at(post, 0.0)),
        Vec2::Y * area.size.y * -0.08,
    );
    canvas.polygon(&[left + up, right + up, right, left], theme::SHADE);
    canvas.line(left + up, right + up, 2.0, theme::WHITE);
}
