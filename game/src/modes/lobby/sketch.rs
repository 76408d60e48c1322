//! Small drawings for cards that have no picture.

use fyrox::core::color::Color;
use glam::Vec2;

use crate::base::{TimeOfDay, Venue};
use crate::ui::theme::{self, faded};
use crate::ui::{Area, Canvas, Type};

/// As a share of the drawing's height.
const HORIZON: f32 = 0.3;

pub(super) enum Sketch {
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
            Sketch::Bars(lit, all) => bars(canvas, middle.inset(0.25 * scale, 0.0), *lit, *all),
            Sketch::Style(name) => style(canvas, middle, name),
            Sketch::Sets(sets, games) => self::sets(canvas, middle, *sets, *games),
            Sketch::Crowd(size) => crowd(canvas, middle, *size),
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
    lines(
        canvas,
        |across, along| at(along, across),
        faded(theme::WHITE, 0.7),
    );
    canvas.line(at(0.0, -1.15), at(0.0, 1.15), 2.5, theme::WHITE);
    at
}

/// `at` takes a point across and along the court, each from -1 to 1.
fn lines(canvas: &mut Canvas, at: impl Fn(f32, f32) -> Vec2, colour: Color) {
    let (singles, service) = (0.75, 0.54);
    for side in [-1.0, 1.0] {
        for [from, to] in [
            [at(side, -1.0), at(side, 1.0)],
            [at(side * singles, -1.0), at(side * singles, 1.0)],
            [at(-1.0, side), at(1.0, side)],
            [at(-singles, side * service), at(singles, side * service)],
            [at(0.0, 0.0), at(0.0, side * service)],
        ] {
            canvas.line(from, to, 1.4, colour);
        }
    }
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

fn bars(canvas: &mut Canvas, area: Area, lit: usize, all: usize) {
    for (index, mut bar) in area
        .grid(all, 1, area.size.x / all as f32 * 0.2)
        .into_iter()
        .enumerate()
    {
        let colour = if index < lit { theme::GOLD } else { theme::ROW };
        canvas.rounded(
            bar.cut_bottom(area.size.y * (index + 1) as f32 / all as f32),
            4.0,
            colour,
        );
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

/// A row of balls for each set, dim for those that may not be needed.
fn sets(canvas: &mut Canvas, area: Area, sets: usize, games: usize) {
    let step = (area.size / Vec2::new(games.max(6) as f32, sets.max(3) as f32)).min_element();
    let block = Area::around(area.centre(), Vec2::new(games as f32, sets as f32) * step);
    for (index, cell) in block.grid(games, sets, 0.0).into_iter().enumerate() {
        let colour = faded(
            theme::GOLD,
            if index / games <= sets / 2 { 1.0 } else { 0.25 },
        );
        canvas.disc(cell.centre(), step * 0.38, colour);
    }
}

/// A figure for every five people.
fn crowd(canvas: &mut Canvas, area: Area, size: u32) {
    for (index, cell) in area.grid(7, 3, 0.0).into_iter().enumerate() {
        // Scattered, so that a few do not stand in a row.
        let is_there = (index as u32 * 8 + 4) % 21 * 5 < size + size / 20;
        let (colour, unit) = (if is_there { theme::GOLD } else { theme::ROW }, cell.size.y);
        canvas.disc(cell.centre() - Vec2::Y * 0.2 * unit, 0.17 * unit, colour);
        let body = Area::around(
            cell.centre() + Vec2::Y * 0.2 * unit,
            Vec2::new(0.56, 0.38) * unit,
        );
        canvas.rounded(body, 0.17 * unit, colour);
    }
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
    lines(canvas, at, theme::WHITE);
    let ([left, right], up) = (
        [-1.12, 1.12].map(|post| at(post, 0.0)),
        Vec2::Y * area.size.y * -0.08,
    );
    canvas.polygon(&[left + up, right + up, right, left], theme::SHADE);
    canvas.line(left + up, right + up, 2.0, theme::WHITE);
}
