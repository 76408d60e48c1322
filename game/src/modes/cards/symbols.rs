//! The sketches that show no court. Each is given an area twice as wide as it is high.

use std::f32::consts::TAU;

use fyrox::core::color::Color;
use glam::Vec2;
use sweetspot_tour::draw::Shape;

use crate::ui::theme::{self, faded};
use crate::ui::{Area, Canvas};

/// Of what is not the person's own.
const OTHER: Color = Color::opaque(104, 128, 168);

pub fn bars(canvas: &mut Canvas, area: Area, lit: usize, all: usize) {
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

/// A row of balls for each set, dim for those that may not be needed.
pub fn sets(canvas: &mut Canvas, area: Area, sets: usize, games: usize) {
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
pub fn crowd(canvas: &mut Canvas, area: Area, size: u32) {
    for (index, cell) in area.grid(7, 3, 0.0).into_iter().enumerate() {
        // Scattered, so that a few do not stand in a row.
        let is_there = (index as u32 * 8 + 4) % 21 * 5 < size + size / 20;
        figure(
            canvas,
            cell,
            if is_there { theme::GOLD } else { theme::ROW },
        );
    }
}

pub fn draw(canvas: &mut Canvas, mut area: Area, shape: Shape) {
    let unit = area.size.y;
    match shape {
        Shape::RoundRobin => table(canvas, Area::around(area.centre(), Vec2::splat(unit)), 5, 1),
        Shape::Groups => {
            let groups = area.cut_left(0.47 * unit).grid(1, 2, 0.06 * unit);
            for (group, people) in groups.into_iter().zip([1, 0]) {
                table(canvas, group, 4, people);
            }
            area.cut_left(0.15 * unit);
            bracket(canvas, area.inset(0.0, 0.14 * unit), 3);
        }
        _ => bracket(canvas, area, 4),
    }
}

/// A column for each round, with the way of one player through them picked out.
fn bracket(canvas: &mut Canvas, area: Area, columns: usize) {
    let step = area.size.x / (columns as f32 - 0.3);
    let size = Vec2::new(0.7 * step, area.size.y * 0.66 / (1 << (columns - 1)) as f32);
    let centre = |column: usize, row: usize| {
        let down = (row as f32 + 0.5) / (1 << (columns - 1 - column)) as f32;
        area.corner + Vec2::new(column as f32 * step + size.x / 2.0, down * area.size.y)
    };
    for column in 0..columns {
        for row in (0..1 << (columns - 1 - column)).rev() {
            let (here, colour) = (
                centre(column, row),
                if row == 0 { theme::GOLD } else { OTHER },
            );
            if column + 1 < columns {
                let next = centre(column + 1, row / 2);
                let bend = (here.x + next.x) / 2.0;
                for leg in [here, here.with_x(bend), next.with_x(bend), next].windows(2) {
                    canvas.line(leg[0], leg[1], 2.0, colour);
                }
            }
            canvas.rounded(Area::around(here, size), 0.3 * size.y, colour);
        }
    }
}

/// Everyone against everyone. The first `people` rows are picked out.
fn table(canvas: &mut Canvas, area: Area, size: usize, people: usize) {
    let cells = area.grid(size, size, area.size.x / size as f32 * 0.15);
    for (index, cell) in cells.into_iter().enumerate() {
        let colour = match (index / size, index % size) {
            (row, column) if row == column => theme::ROW,
            (row, _) if row < people => theme::GOLD,
            _ => OTHER,
        };
        canvas.rounded(cell, 0.2 * cell.size.x, colour);
    }
}

pub fn entries(canvas: &mut Canvas, area: Area, all: usize, people: usize) {
    let rows = (all as f32 / 2.0).sqrt().round().max(1.0) as usize;
    let columns = all.div_ceil(rows).max(1);
    let count = Vec2::new(columns as f32, rows as f32);
    let step = (area.size / count).min_element();
    let cells = Area::around(area.centre(), count * step).grid(columns, rows, 0.0);
    for (index, cell) in cells.into_iter().take(all).enumerate() {
        figure(
            canvas,
            cell,
            if index < people { theme::GOLD } else { OTHER },
        );
    }
}

fn figure(canvas: &mut Canvas, cell: Area, colour: Color) {
    let unit = cell.size.y;
    canvas.disc(cell.centre() - Vec2::Y * 0.2 * unit, 0.17 * unit, colour);
    let body = Area::around(
        cell.centre() + Vec2::Y * 0.2 * unit,
        Vec2::new(0.56, 0.38) * unit,
    );
    canvas.rounded(body, 0.17 * unit, colour);
}

/// From the side: a serve clips the net, and flies on or is served again.
pub fn net_cord(canvas: &mut Canvas, area: Area, is_played: bool) {
    let unit = area.size.y;
    let at = |x: f32, y: f32| area.centre() + Vec2::new(x, y) * unit;
    let (width, cord) = (0.04 * unit, at(0.0, 0.04));
    canvas.line(at(-1.0, 0.48), at(1.0, 0.48), width, OTHER);
    canvas.line(at(0.0, 0.48), at(0.0, 0.08), width, theme::WHITE);
    canvas.line(at(-0.92, -0.42), cord, width, theme::GOLD);
    let hop = |step: u8| {
        let share = f32::from(step) / 12.0;
        cord + Vec2::new(0.62 * share, share * (0.95 * share - 0.62)) * unit
    };
    let colour = if is_played { theme::GOLD } else { OTHER };
    canvas.ribbon(&Vec::from_iter(
        (0..=12).map(|step| (hop(step), width, colour)),
    ));
    canvas.disc(hop(12), 0.09 * unit, colour);
    if !is_played {
        let (centre, radius) = (at(0.62, -0.28), 0.17 * unit);
        canvas.arc(centre, radius, 0.8, width, theme::GOLD);
        canvas.arrow(
            centre - Vec2::Y * radius,
            Vec2::NEG_X,
            2.0 * width,
            theme::GOLD,
        );
    }
}

/// The points of three games, of which the last are the key ones.
pub fn points(canvas: &mut Canvas, area: Area, only_key: bool) {
    const POINTS: usize = 6;
    for (index, cell) in area.grid(POINTS, 3, 0.0).into_iter().enumerate() {
        let is_played = !only_key || index % POINTS >= [5, 4, 5][index / POINTS];
        let colour = faded(theme::GOLD, if is_played { 1.0 } else { 0.25 });
        canvas.disc(cell.centre(), cell.size.y * 0.38, colour);
    }
}

pub fn outfit(canvas: &mut Canvas, area: Area, [top, shorts]: [Color; 2]) {
    let unit = area.size.y;
    // Navy must show too.
    let ground = Area::around(area.centre(), Vec2::splat(1.15 * unit));
    canvas.rounded(ground, 12.0, faded(theme::MUTED, 0.55));
    for side in [1.0, -1.0] {
        for (mut corners, colour) in [
            (
                [(0.0, 0.08), (0.21, 0.08), (0.27, 0.44), (0.03, 0.46)],
                shorts,
            ),
            (
                [(0.0, -0.36), (0.21, -0.44), (0.21, 0.12), (0.0, 0.12)],
                top,
            ),
            (
                [(0.19, -0.45), (0.43, -0.26), (0.33, -0.13), (0.19, -0.22)],
                top,
            ),
        ] {
            if side < 0.0 {
                corners.reverse();
            }
            // The halves overlap, or a seam would show.
            let at =
                |(x, y): (f32, f32)| area.centre() + Vec2::new((x * unit - 1.0) * side, y * unit);
            canvas.polygon(&corners.map(at), colour);
        }
    }
}

pub fn racket(canvas: &mut Canvas, area: Area) {
    let (unit, turn) = (area.size.y, Vec2::from_angle(-0.3));
    let at = |point: Vec2| area.centre() + turn.rotate(point) * unit;
    let (centre, radii) = (Vec2::X * 0.42, Vec2::new(0.46, 0.35));
    let rim = |way: Vec2| at(centre + way * radii);
    for across in (-4..=4).map(|string| string as f32 / 5.0) {
        let along = (1.0 - across * across).sqrt();
        for [from, to] in [
            [(across, -along), (across, along)],
            [(-along, across), (along, across)],
        ] {
            canvas.line(
                rim(from.into()),
                rim(to.into()),
                1.2,
                faded(theme::WHITE, 0.7),
            );
        }
    }
    let (width, throat) = (0.05 * unit, at(Vec2::X * -0.42));
    let round = (0..=41).map(|step| rim(Vec2::from_angle(TAU * step as f32 / 40.0)));
    canvas.ribbon(&Vec::from_iter(
        round.map(|point| (point, width, theme::GOLD)),
    ));
    for angle in [-2.3, 2.3] {
        canvas.line(rim(Vec2::from_angle(angle)), throat, width, theme::GOLD);
    }
    canvas.line(throat, at(Vec2::X * -0.92), 1.9 * width, theme::WHITE);
}
