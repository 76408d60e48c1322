//! A draw as a picture: its fixtures, the lines between them, and the tables of its groups.

use glam::Vec2;
use sweetspot_tour::draw::{Shape, Slot};
use sweetspot_tour::{Draw, Event};

use super::page::{BODY, GAP, GOLD, HEADING};
use super::words;
use crate::language::say;
use crate::ui::theme::{self, faded};
use crate::ui::typeset::Face;
use crate::ui::{Area, Canvas, Type};

const TALLEST: f32 = 62.0;
const WIDEST: f32 = 280.0;
/// Between two columns, for the lines.
const GUTTER: f32 = 16.0;
const HEADING_HEIGHT: f32 = 24.0;
const TABLE_LINE: f32 = 24.0;

/// Returns where each fixture is.
pub fn draw(canvas: &mut Canvas, mut room: Area, event: &Event, focus: Option<usize>) -> Vec<Area> {
    let draw = event.draw();
    if draw.shape() != Shape::Knockout {
        tables(canvas, &mut room, event);
    }
    let mut headings = room.cut_top(HEADING_HEIGHT);
    let is_folded = draw.shape() == Shape::Knockout && draw.rounds() > 4;
    let rounds = match is_folded {
        true => vec![0, 1, 2, 4, 2, 1, 0],
        false => Vec::from_iter(0..draw.rounds()),
    };
    for round in &rounds {
        let name = match round {
            4 if is_folded => say!("tour-last-four"),
            _ => words::round(draw.round(*round)),
        };
        canvas.text(
            headings.cut_left(room.size.x / rounds.len() as f32),
            &name.to_uppercase(),
            HEADING.centred(),
        );
    }
    let areas = places(draw, room, rounds.len(), is_folded);
    for (index, fixture) in draw.fixtures().iter().enumerate() {
        for slot in fixture.slots {
            if let Slot::Winner(earlier) = slot {
                let is_own = draw
                    .winner(earlier)
                    .is_some_and(|entry| event.entries()[entry].has_person());
                join(canvas, areas[earlier], areas[index], is_own);
            }
        }
    }
    if let Some(area) = focus.and_then(|focus| areas.get(focus)) {
        canvas.focus(area.inset(-2.5, -2.5), 9.0);
    }
    for (index, area) in areas.iter().enumerate() {
        fixture(canvas, *area, event, index, focus == Some(index));
    }
    areas
}

/// A round has a column. A folded draw has its halves left and right, and its last four in the middle.
fn places(draw: &Draw, room: Area, columns: usize, is_folded: bool) -> Vec<Area> {
    let in_round = |round| {
        draw.fixtures()
            .iter()
            .filter(move |it| it.round == round)
            .count()
    };
    let most = in_round(0) / (1 + usize::from(is_folded));
    let width = room.size.x / columns as f32;
    let size = Vec2::new(
        (width - GUTTER).min(WIDEST),
        (room.size.y / most.max(1) as f32 - 7.0).min(TALLEST),
    );
    let place = |(index, round): (usize, usize)| {
        let (count, at) = (
            in_round(round),
            index - (0..round).map(in_round).sum::<usize>(),
        );
        let spread = |at: usize, count: usize| (at as f32 + 0.5) / count as f32;
        let (column, down) = match (is_folded, count) {
            (false, _) => (round, spread(at, count)),
            (true, 1) => (3, 0.5),
            (true, 2) => (3, [0.32, 0.68][at]),
            (true, _) if at < count / 2 => (round, spread(at, count / 2)),
            (true, _) => (columns - 1 - round, spread(at - count / 2, count / 2)),
        };
        Area::around(
            room.corner + Vec2::new((column as f32 + 0.5) * width, down * room.size.y),
            size,
        )
    };
    let rounds = draw.fixtures().iter().map(|fixture| fixture.round);
    rounds.enumerate().map(place).collect()
}

fn join(canvas: &mut Canvas, from: Area, to: Area, is_own: bool) {
    let (start, end) = (from.centre(), to.centre());
    let along = end - start;
    let corners = if along.x.abs() < 1.0 {
        let edge = Vec2::Y * (from.size.y / 2.0).copysign(along.y);
        vec![start + edge, end - edge]
    } else {
        let (edge, middle) = (
            Vec2::X * (from.size.x / 2.0).copysign(along.x),
            start.x + along.x / 2.0,
        );
        vec![
            start + edge,
            start.with_x(middle),
            end.with_x(middle),
            end - edge,
        ]
    };
    let colour = if is_own {
        theme::ACCENT
    } else {
        faded(theme::MUTED, 0.45)
    };
    for pair in corners.windows(2) {
        let size = (pair[1] - pair[0])
            .abs()
            .max(Vec2::splat(if is_own { 2.0 } else { 1.2 }));
        canvas.rectangle(Area::around(pair[0].midpoint(pair[1]), size), colour);
    }
}

fn fixture(canvas: &mut Canvas, area: Area, event: &Event, index: usize, is_focused: bool) {
    let (draw, own) = (event.draw(), &event.draw().fixtures()[index]);
    if !is_focused && own.group.is_none() && index + 1 == draw.fixtures().len() {
        canvas.rounded(area.inset(-1.5, -1.5), 8.0, GOLD);
    }
    let ground = if is_focused { 0.17 } else { 0.09 };
    canvas.rounded(area, 7.0, theme::INK.lerp(theme::WHITE, ground));
    let is_roomy = area.size.x > 200.0;
    let size = (area.size.y * 0.3)
        .clamp(13.0, if is_roomy { 17.0 } else { 14.0 })
        .round();
    let (mut room, winner) = (area.inset(6.0, 3.0), draw.winner(index));
    let height = room.size.y / 2.0;
    for (side, entry) in draw.sides(index).into_iter().enumerate() {
        let mut row = room.cut_top(height);
        let seed_room = row.cut_left(size * 0.9);
        let Some(number) = entry else {
            let waiting = match own.slots[side] {
                Slot::Bye => say!("tour-bye"),
                Slot::Placed { group, place: 0 } => {
                    say!("tour-group-first", letter = letter_of(group))
                }
                Slot::Placed { group, .. } => say!("tour-group-second", letter = letter_of(group)),
                _ => String::new(),
            };
            canvas.text(row, &waiting, Type::plain(size, faded(theme::MUTED, 0.6)));
            continue;
        };
        let entry = &event.entries()[number];
        let has_lost = winner.is_some_and(|winner| winner != number);
        let colour = match (entry.has_person(), has_lost) {
            (true, _) => faded(theme::ACCENT, if has_lost { 0.65 } else { 1.0 }),
            (_, true) => theme::MUTED,
            _ if draw.champion() == Some(number) && index + 1 == draw.fixtures().len() => GOLD,
            _ => theme::WHITE,
        };
        let style = Type {
            face: Face::bold_if(winner == Some(number)),
            ..Type::plain(size, colour)
        };
        let seed = draw.seed_of(number).map(|seed| seed.to_string());
        canvas.text(
            seed_room,
            &seed.unwrap_or_default(),
            Type::plain(size - 3.0, theme::MUTED),
        );
        let games = own
            .outcome
            .iter()
            .flat_map(|outcome| match outcome.sets.len() {
                // More would leave no room for the names.
                4.. if area.size.x < 230.0 => vec![
                    outcome
                        .sets
                        .iter()
                        .filter(|set| set.games[side] > set.games[1 - side])
                        .count() as u32,
                ],
                _ => outcome.sets.iter().map(|set| set.games[side]).collect(),
            });
        for games in games.collect::<Vec<_>>().into_iter().rev() {
            canvas.text(row.cut_right(size), &games.to_string(), style.right());
        }
        if has_lost && own.outcome.as_ref().is_some_and(|outcome| outcome.retired) {
            canvas.text(
                row.cut_right(size * 2.0),
                &say!("tour-retired-mark"),
                Type::plain(size - 2.0, theme::MUTED).right(),
            );
        }
        let (full, short) = (entry.name(), entry.short_name());
        let letters = |name: &str| name.chars().take(5).collect::<String>();
        let shortest =
            Vec::from_iter(entry.players.iter().map(|it| letters(it.surname()))).join("/");
        let name = match () {
            () if is_roomy
                && entry.players.len() == 1
                && canvas.text_width(&full, style) < row.size.x =>
            {
                full
            }
            () if entry.players.len() == 1
                || entry.has_person()
                || canvas.text_width(&short, style) * 0.8 < row.size.x =>
            {
                short
            }
            () => shortest,
        };
        canvas.text(row, &name, style);
    }
}

fn letter_of(group: usize) -> &'static str {
    ["A", "B"][group.min(1)]
}

/// Takes each group's table off the top of `room`.
fn tables(canvas: &mut Canvas, room: &mut Area, event: &Event) {
    let draw = event.draw();
    let (groups, going_on) = if draw.shape() == Shape::Groups {
        (2, 2)
    } else {
        (1, 1)
    };
    let lines = event.entries().len() / groups + 1;
    let strip = room.cut_top(lines as f32 * TABLE_LINE + GAP);
    let width = (strip.size.x / groups as f32).min(760.0);
    let mut strip = Area::around(strip.centre(), strip.size.with_x(width * groups as f32));
    for group in 0..groups {
        let mut table = strip.cut_left(width).inset(GUTTER / 2.0, 0.0);
        let mut write = |canvas: &mut Canvas, cells: [String; 5], style: Type, ground| {
            let line = table.cut_top(TABLE_LINE);
            canvas.rounded(line.inset(0.0, 1.0), 5.0, ground);
            let mut row = line.inset(10.0, 0.0);
            for cell in cells[1..].iter().rev() {
                canvas.text(row.cut_right(66.0), cell, style.right());
            }
            canvas.text(row, &cells[0], style);
        };
        let name = if groups > 1 {
            say!("tour-group", letter = letter_of(group))
        } else {
            say!("tour-table")
        };
        let headings = [
            name,
            say!("tour-table-won"),
            say!("tour-table-lost"),
            say!("tour-table-sets"),
            say!("tour-table-games"),
        ]
        .map(|heading| heading.to_uppercase());
        write(canvas, headings, HEADING, faded(theme::ROW, 0.0));
        for (place, line) in draw.standings(group).into_iter().enumerate() {
            let entry = &event.entries()[line.entry];
            let pair = |[won, lost]: [u32; 2]| format!("{won}-{lost}");
            let name = format!("{}   {}", place + 1, words::entry(entry));
            let cells = [
                name,
                line.won.to_string(),
                line.lost.to_string(),
                pair(line.sets),
                pair(line.games),
            ];
            let colour = if entry.has_person() {
                theme::ACCENT
            } else {
                theme::WHITE
            };
            let leads = place < going_on && line.won > 0;
            let style = Type {
                face: Face::bold_if(leads),
                colour,
                ..BODY
            };
            write(
                canvas,
                cells,
                style,
                faded(theme::ROW, if leads { 1.0 } else { 0.4 }),
            );
        }
    }
}
