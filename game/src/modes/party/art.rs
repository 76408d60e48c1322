//! Small drawings: medals, hearts, the crown, and a picture of a game that is made from its rules.

use std::f32::consts::TAU;

use fyrox::core::color::Color;
use glam::Vec2;
use sweetspot_party::{Game, Kind, Medal};
use sweetspot_sim::court::HALF_LENGTH;

use crate::language::say;
use crate::modes::cards::diagram::{self, BASE, CPU, Diagram};
use crate::ui::{Area, Canvas, theme};

pub(super) const HEART: Color = Color::opaque(255, 96, 120);
/// What has not been earned, or has been lost.
pub(super) const ABSENT: Color = Color::opaque(72, 86, 112);

pub(super) fn metal(medal: Medal) -> Color {
    match medal {
        Medal::Bronze => Color::opaque(214, 138, 76),
        Medal::Silver => Color::opaque(206, 216, 230),
        Medal::Gold => theme::GOLD,
    }
}

pub(super) fn medal_name(medal: Medal) -> String {
    match medal {
        Medal::Bronze => say!("party-bronze"),
        Medal::Silver => say!("party-silver"),
        Medal::Gold => say!("party-gold"),
    }
}

/// It has one star for bronze, and three for gold, for those who cannot tell the metals apart.
pub(super) fn medal(canvas: &mut Canvas, centre: Vec2, radius: f32, medal: Medal, is_earned: bool) {
    let colour = if is_earned {
        metal(medal)
    } else {
        ABSENT.lerp(metal(medal), 0.22)
    };
    let dark = colour.lerp(theme::INK, 0.4);
    canvas.disc(centre, radius, colour);
    canvas.arc(centre, radius * 0.8, 1.0, radius * 0.08, dark);
    let stars = medal as usize + 1;
    let (out, size) = [(0.0, 0.52), (0.34, 0.33), (0.36, 0.29)][medal as usize];
    for index in 0..stars {
        let turn = TAU * index as f32 / stars as f32 - if stars == 3 { TAU / 4.0 } else { 0.0 };
        star(
            canvas,
            centre + Vec2::from_angle(turn) * out * radius,
            size * radius,
            dark,
        );
    }
}

fn star(canvas: &mut Canvas, centre: Vec2, radius: f32, colour: Color) {
    let at =
        |step: f32, out: f32| centre + Vec2::from_angle(TAU * (step / 5.0 - 0.25)) * out * radius;
    for point in (0..5).map(|point| point as f32) {
        canvas.polygon(
            &[at(point, 1.0), at(point + 1.5, 0.4), at(point - 1.5, 0.4)],
            colour,
        );
    }
}

pub(super) fn heart(canvas: &mut Canvas, centre: Vec2, radius: f32, colour: Color) {
    let at = |x: f32, y: f32| centre + Vec2::new(x, y) * radius;
    for side in [-0.47, 0.47] {
        canvas.disc(at(side, -0.32), 0.54 * radius, colour);
    }
    canvas.polygon(
        &[
            at(0.0, -0.3),
            at(0.87, 0.05),
            at(0.0, 0.95),
            at(-0.87, 0.05),
        ],
        colour,
    );
}

pub(super) fn crown(canvas: &mut Canvas, centre: Vec2, radius: f32) {
    let at = |x: f32, y: f32| centre + Vec2::new(x, y) * radius;
    for (x, y) in [(-1.0, -0.5), (0.0, -0.8), (1.0, -0.5)] {
        let foot = x * 0.3;
        canvas.polygon(
            &[at(x, y), at(foot + 0.48, 0.6), at(foot - 0.48, 0.6)],
            theme::GOLD,
        );
        canvas.disc(at(x, y), 0.17 * radius, theme::GOLD);
    }
    let band = Area::around(at(0.0, 0.58), Vec2::new(1.64, 0.34) * radius);
    canvas.rounded(band, 0.1 * radius, theme::GOLD.lerp(theme::INK, 0.18));
}

/// `people` are their colours.
pub(super) fn picture(canvas: &mut Canvas, area: Area, game: &Game, people: &[Color]) {
    let colours = match game.kind {
        Kind::Rally => diagram::GREEN,
        Kind::King => diagram::CLAY,
        _ => diagram::BLUE,
    };
    let view = Diagram::new(canvas, area, colours);
    for ring in &game.rings {
        view.ring(canvas, ring.places[0], ring.radius, theme::of(ring.colour));
    }
    let colour = |person: usize| people.get(person).copied().unwrap_or(CPU);
    let (near, far) = (-BASE, BASE);
    match game.kind {
        Kind::Rally => {
            let seats = people.len().next_multiple_of(2);
            let place = |seat: usize| [[-2.2, near], [2.2, far], [2.2, near], [-2.2, far]][seat];
            let [from, to] = [0, 1].map(|seat| view.at(place(seat)[0] * 0.6, place(seat)[1] * 0.8));
            (0..seats).for_each(|seat| _ = view.person(canvas, place(seat), colour(seat)));
            view.flight(canvas, from, to, 0.12);
            view.flight(canvas, to, from, -0.16);
        }
        Kind::King => {
            let (head, unit) = (view.person(canvas, [0.0, far], colour(0)), view.scale(0.0));
            crown(canvas, head - Vec2::Y * 0.85 * unit, 0.85 * unit);
            for (waiting, colour) in people.iter().enumerate().skip(2).rev() {
                view.person(
                    canvas,
                    [6.2, near + 1.0 + 5.5 * (waiting - 2) as f32],
                    *colour,
                );
            }
            view.person(canvas, [-1.6, near], colour(1));
            view.flight(canvas, view.at(-0.4, 9.0), view.at(2.8, -8.0), 0.08);
        }
        _ => {
            let lane = |person: usize| (person as f32 - (people.len() - 1) as f32 / 2.0) * 2.6;
            let [right, deep] = game
                .rings
                .get(1)
                .or(game.rings.first())
                .map_or([2.0, 9.0], |it| it.places[0]);
            let to = view.at(right.clamp(-4.0, 4.0), deep.clamp(0.0, HALF_LENGTH));
            view.flight(canvas, view.at(lane(0) + 0.8, near + 1.5), to, -0.06);
            for (person, colour) in people.iter().enumerate() {
                view.person(canvas, [lane(person), near], *colour);
            }
        }
    }
}
