//! Small drawings for cards that have no picture.

use fyrox::core::color::Color;
use glam::Vec2;
use sweetspot_sim::court::{DOUBLES_HALF_WIDTH, HALF_LENGTH};
use sweetspot_sim::looks::Looks;
use sweetspot_tour::draw::Shape;

use super::{diagram, symbols};
use crate::base::{TimeOfDay, Venue};
use crate::ui::theme;
use crate::ui::{Area, Canvas, Type};

/// As a share of the drawing's height.
const HORIZON: f32 = 0.3;

pub enum Sketch {
    /// On a surface. Indoors it has no time of day.
    Court(String, Option<TimeOfDay>),
    /// The person in each seat, or `None` for a CPU.
    Seats(Vec<Option<usize>>),
    /// So many lit, of so many.
    Bars(usize, usize),
    Style(String),
    /// The most sets, and the games that win one.
    Sets(usize, usize),
    Crowd(u32),
    Draw(Shape),
    /// So many entries, of which so many are people's.
    Entries(usize, usize),
    /// Whether a serve off the net is played.
    NetCord(bool),
    /// Whether only the key ones are played.
    Points(bool),
    Face(Looks),
    /// A top and shorts.
    Outfit([Color; 2]),
    Racket,
    /// A sign such as +.
    Sign(&'static str),
}

impl Sketch {
    pub fn venue(script: &Venue, surface: &str) -> Self {
        Sketch::Court(
            surface.into(),
            (!*script.indoors).then(|| script.times()[0]),
        )
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Area) {
        canvas.rounded(area, Canvas::CARD_ROUNDING, theme::WELL);
        let scale = (area.size / Vec2::new(2.5, 1.4)).min_element();
        let middle = Area::around(area.centre(), Vec2::new(2.0, 1.0) * scale);
        match self {
            Sketch::Court(surface, time) => court(canvas, area, surface, *time),
            Sketch::Seats(seats) => self::seats(canvas, middle, seats),
            Sketch::Style(name) => style(canvas, middle, name),
            Sketch::Bars(lit, all) => {
                symbols::bars(canvas, middle.inset(0.25 * scale, 0.0), *lit, *all)
            }
            Sketch::Sets(sets, games) => symbols::sets(canvas, middle, *sets, *games),
            Sketch::Crowd(size) => symbols::crowd(canvas, middle, *size),
            Sketch::Draw(shape) => symbols::draw(canvas, middle, *shape),
            Sketch::Entries(all, people) => symbols::entries(canvas, middle, *all, *people),
            Sketch::NetCord(is_played) => symbols::net_cord(canvas, middle, *is_played),
            Sketch::Points(only_key) => symbols::points(canvas, middle, *only_key),
            Sketch::Outfit(colours) => symbols::outfit(canvas, middle, *colours),
            Sketch::Racket => symbols::racket(canvas, middle),
            Sketch::Face(looks) => {
                let frame = Area::around(area.centre(), Vec2::splat(1.15 * scale));
                canvas.rounded(frame, 12.0, theme::ROW);
                canvas.portrait(frame, looks);
            }
            Sketch::Sign(sign) => canvas.text(area, sign, Type::bold(scale, theme::GOLD).centred()),
        }
    }
}

/// A court from above. Returns where a point is that runs from -1 to 1 along it and across it.
fn plan(canvas: &mut Canvas, area: Area) -> impl Fn(f32, f32) -> Vec2 + use<> {
    let at = move |along, across| area.centre() + area.size / 2.0 * Vec2::new(along, across) * 0.92;
    canvas.rectangle(
        area.inset(area.size.x * 0.04, area.size.y * 0.04),
        Color::opaque(58, 104, 168),
    );
    lines(canvas, |across, along| at(along, across));
    canvas.line(at(0.0, -1.15), at(0.0, 1.15), 2.5, theme::WHITE);
    at
}

/// `at` takes a point across and along the court, each from -1 to 1.
fn lines(canvas: &mut Canvas, at: impl Fn(f32, f32) -> Vec2) {
    diagram::lines(canvas, |right, deep| {
        at(right / DOUBLES_HALF_WIDTH, deep / HALF_LENGTH)
    });
}

fn seats(canvas: &mut Canvas, area: Area, seats: &[Option<usize>]) {
    let (at, radius) = (plan(canvas, area), area.size.y * 0.15);
    for (seat, person) in seats.iter().enumerate() {
        let (along, across) = if seat < 2 { (0.88, 0.4) } else { (0.36, -0.42) };
        let side = if seat % 2 == 0 { -1.0 } else { 1.0 };
        let centre = at(along * side, -across * side);
        canvas.disc(centre, radius, person.map_or(theme::MUTED, |_| theme::GOLD));
        if let Some(person) = person {
            let (place, ink) = (Area::around(centre, Vec2::splat(2.0 * radius)), theme::WELL);
            canvas.text(
                place,
                &(person + 1).to_string(),
                Type::bold(radius * 1.4, ink).centred(),
            );
        }
    }
}

/// Where such a player stands, and where they go from there.
fn style(canvas: &mut Canvas, area: Area, name: &str) {
    let (at, radius) = (plan(canvas, area), area.size.y * 0.11);
    let (from, ways): (_, &[_]) = match name {
        "allcourt" => ((0.8, 0.0), &[(0.3, -0.35), (0.85, 0.65)]),
        "baseliner" => ((0.95, 0.0), &[(0.95, -0.7), (0.95, 0.7)]),
        "counterpuncher" => ((1.14, 0.0), &[(1.14, -1.0), (1.14, 1.0)]),
        "volleyer" => ((0.95, -0.25), &[(0.2, 0.05)]),
        _ => ((0.8, 0.0), &[]),
    };
    let from = at(from.0, from.1);
    for to in ways.iter().map(|to| at(to.0, to.1)) {
        canvas.line(from, to, radius * 0.4, theme::GOLD);
        canvas.arrow(to, (to - from).normalize(), radius * 0.7, theme::GOLD);
    }
    canvas.disc(from, radius, theme::GOLD);
}

fn court(canvas: &mut Canvas, area: Area, surface: &str, time: Option<TimeOfDay>) {
    let (sky, light) = match time {
        None => (Color::opaque(74, 84, 104), 0.9),
        Some(TimeOfDay::Day) => (Color::opaque(142, 196, 236), 1.0),
        Some(TimeOfDay::Evening) => (Color::opaque(238, 160, 110), 0.85),
        Some(TimeOfDay::Night) => (Color::opaque(24, 34, 72), 0.8),
    };
    let surface = surface.to_lowercase();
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
    ground.cut_top(area.size.y * HORIZON);
    canvas.rounded(area, Canvas::CARD_ROUNDING, sky);
    canvas.rounded(ground, Canvas::CARD_ROUNDING, around);
    canvas.rectangle(ground.cut_top(Canvas::CARD_ROUNDING), around);
    if time.is_some() {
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
    lines(canvas, at);
    let ([left, right], up) = (
        [-1.12, 1.12].map(|post| at(post, 0.0)),
        Vec2::Y * area.size.y * -0.08,
    );
    canvas.polygon(&[left + up, right + up, right, left], theme::SHADE);
    canvas.line(left + up, right + up, 2.0, theme::WHITE);
}
