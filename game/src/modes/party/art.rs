//! Small drawings: medals, hearts, the crown, and a picture of a game that is made from its rules.

use std::f32::consts::TAU;

use fyrox::core::color::Color;
use glam::Vec2;
use sweetspot_party::{Game, Kind, Medal};
use sweetspot_sim::court::{DOUBLES_HALF_WIDTH, HALF_LENGTH, SERVICE_LINE, SINGLES_HALF_WIDTH};

use crate::language::say;
use crate::ui::theme::{self, faded};
use crate::ui::{Area, Canvas};

pub(super) const HEART: Color = Color::opaque(255, 96, 120);
/// What has not been earned, or has been lost.
pub(super) const ABSENT: Color = Color::opaque(72, 86, 112);
const CPU: Color = Color::opaque(176, 186, 204);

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

/// A court from behind one end.
struct Perspective(Area);

impl Perspective {
    /// Units in a metre, `deep` metres past the net.
    fn scale(&self, deep: f32) -> f32 {
        self.0.size.x.min(self.0.size.y * 1.25) * 0.072 * Self::shrink(deep)
    }

    fn shrink(deep: f32) -> f32 {
        52.0 / (52.0 + HALF_LENGTH + deep)
    }

    fn at(&self, right: f32, deep: f32) -> Vec2 {
        let up = (1.0 - Self::shrink(deep)) / (1.0 - Self::shrink(HALF_LENGTH));
        Vec2::new(
            self.0.centre().x + right * self.scale(deep),
            self.0.corner.y + self.0.size.y * (0.92 - 0.64 * up),
        )
    }

    fn person(&self, canvas: &mut Canvas, [right, deep]: [f32; 2], colour: Color) -> Vec2 {
        let (feet, unit) = (self.at(right, deep), self.scale(deep));
        let (body, head) = (feet - Vec2::Y * 0.7 * unit, feet - Vec2::Y * 1.9 * unit);
        let body = Area::around(body, Vec2::new(1.0, 1.5) * unit);
        canvas.rounded(body.inset(-1.5, -1.5), unit, faded(theme::WHITE, 0.9));
        canvas.rounded(body, unit, colour);
        canvas.disc(head, 0.42 * unit, Color::opaque(244, 214, 186));
        head
    }

    fn flight(&self, canvas: &mut Canvas, from: Vec2, to: Vec2, bend: f32) {
        let along = |share: f32| {
            let lift = Vec2::new(bend, -0.1) * self.0.size.y * 4.0 * share * (1.0 - share);
            from.lerp(to, share) + lift
        };
        let shares = (0..=20).map(|step| step as f32 / 20.0);
        let points = shares.map(|it| (along(it), 1.0 + 4.0 * it, faded(theme::WHITE, 0.8 * it)));
        canvas.ribbon(&Vec::from_iter(points));
        canvas.ball(to, self.scale(0.0) * 0.42, theme::ACCENT);
    }

    fn court(&self, canvas: &mut Canvas, colour: Color) {
        let (wide, long) = (DOUBLES_HALF_WIDTH, HALF_LENGTH);
        let corners = [(-wide, long), (wide, long), (wide, -long), (-wide, -long)];
        canvas.polygon(&corners.map(|(right, deep)| self.at(right, deep)), colour);
        for side in [-1.0, 1.0] {
            let (singles, service) = (side * SINGLES_HALF_WIDTH, side * SERVICE_LINE);
            for [from, to] in [
                [(side * wide, -long), (side * wide, long)],
                [(singles, -long), (singles, long)],
                [(-wide, side * long), (wide, side * long)],
                [(-singles, service), (singles, service)],
                [(0.0, 0.0), (0.0, service)],
            ] {
                let [from, to] = [from, to].map(|(right, deep)| self.at(right, deep));
                canvas.line(from, to, 1.5, faded(theme::WHITE, 0.75));
            }
        }
        let [left, right] = [-1.0, 1.0].map(|side| self.at(side * (wide + 0.6), 0.0));
        let up = Vec2::NEG_Y * self.scale(0.0);
        canvas.polygon(
            &[left + up, right + up, right, left],
            faded(theme::INK, 0.55),
        );
        canvas.line(left + up, right + up, 2.5, theme::WHITE);
    }
}

/// `people` are their colours.
pub(super) fn picture(canvas: &mut Canvas, area: Area, game: &Game, people: &[Color]) {
    let (ground, court) = match game.kind {
        Kind::Rally => (Color::opaque(28, 84, 62), Color::opaque(58, 138, 84)),
        Kind::King => (Color::opaque(112, 52, 44), Color::opaque(186, 96, 60)),
        _ => (theme::WELL, Color::opaque(50, 92, 158)),
    };
    let view = Perspective(area);
    canvas.rounded(area, Canvas::CARD_ROUNDING, ground);
    view.court(canvas, court);
    for ring in &game.rings {
        let [right, deep] = ring.places[0];
        let (right, deep) = (right.clamp(-4.0, 4.0), deep.clamp(0.0, HALF_LENGTH));
        let rim = (0..=32).map(|step| {
            let out = Vec2::from_angle(-TAU * step as f32 / 32.0) * ring.radius.min(3.0);
            view.at(right + out.x, deep + out.y)
        });
        let (rim, colour) = (Vec::from_iter(rim), theme::of(ring.colour));
        canvas.polygon(&rim[1..], faded(colour, 0.5));
        canvas.ribbon(&Vec::from_iter(
            rim.iter().map(|point| (*point, 3.0, colour)),
        ));
    }
    let colour = |person: usize| people.get(person).copied().unwrap_or(CPU);
    let (near, far) = (-HALF_LENGTH - 0.4, HALF_LENGTH + 0.4);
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
