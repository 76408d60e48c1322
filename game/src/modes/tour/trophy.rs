//! The end of an event: its champions, their trophy, and what it has brought the person.

use std::f32::consts::{FRAC_PI_2, PI};

use fyrox::core::color::Color;
use glam::Vec2;
use sweetspot_sim::dice::Dice;
use sweetspot_tour::{Career, Event, Rules};

use super::contest::Running;
use super::figures::Posing;
use super::hub::Hub;
use super::page::{self, BODY, GOLD, NOTE};
use super::sheet::Sheet;
use super::{Screen, Step};
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Chosen, Menu, Row, Type, menu_hints, theme};

const CONFETTI: usize = 140;
const PAPER: [Color; 4] = [
    GOLD,
    theme::WHITE,
    theme::ACCENT,
    Color::opaque(110, 176, 236),
];
/// Seconds in which presses do nothing, so that a trophy is not missed by one too many.
const DEAF: f32 = 0.6;

#[derive(Default)]
pub(super) struct Trophy {
    age: f32,
    menu: Menu,
}

fn rows() -> [Row<bool>; 2] {
    [
        Row::button(true, "Continue"),
        Row::button(false, "See the draw"),
    ]
}

/// A cup as tall as `area`, in gold or else all in one colour.
pub(super) fn cup(canvas: &mut Canvas, area: Area, plain: Option<Color>) {
    let unit = area.size.y;
    let at = |x: f32, y: f32| Vec2::new(area.centre().x + x * unit, area.corner.y + y * unit);
    let tone = |share: f32| {
        let other = if share < 0.0 {
            Color::opaque(120, 66, 10)
        } else {
            Color::WHITE
        };
        plain.unwrap_or(GOLD.lerp(other, share.abs()))
    };
    let band = |y: f32, half_width: f32, height: f32| {
        Area::around(at(0.0, y), Vec2::new(2.0 * half_width, height) * unit)
    };
    for side in [-1.0, 1.0] {
        let handle = (0..=20).map(|step| {
            let along = step as f32 / 20.0;
            let turn = Vec2::from_angle(PI * 1.2 * along - FRAC_PI_2 - 0.5);
            let x = 0.29 - 0.14 * along * along + 0.14 * turn.x;
            (
                at(side * x, 0.27 + 0.16 * turn.y + 0.04 * along),
                unit * (0.045 - 0.015 * along),
                tone(-0.22),
            )
        });
        canvas.ribbon(&handle.collect::<Vec<_>>());
    }
    let stem = [
        at(-0.03, 0.55),
        at(0.03, 0.55),
        at(0.045, 0.76),
        at(-0.045, 0.76),
    ];
    canvas.polygon(&stem, tone(-0.3));
    canvas.polygon(
        &[
            at(-0.045, 0.74),
            at(0.045, 0.74),
            at(0.16, 0.83),
            at(-0.16, 0.83),
        ],
        tone(-0.08),
    );
    canvas.rounded(band(0.63, 0.065, 0.045), unit, tone(0.1));
    // Narrower bowls over wider ones make it look round.
    for (left, right, light) in [
        (-1.0, 1.0, -0.3),
        (-1.0, 0.8, -0.14),
        (-0.94, 0.5, 0.0),
        (-0.74, -0.1, 0.25),
        (-0.6, -0.4, 0.7),
    ] {
        let edge = |share: f32, step: i32| {
            let turn = Vec2::from_angle(FRAC_PI_2 * 0.97 * step as f32 / 14.0);
            at(share * 0.27 * turn.x.powf(0.7), 0.06 + 0.52 * turn.y)
        };
        for step in 0..14 {
            let overlap = Vec2::Y * 0.8;
            let corners = [
                edge(left, step),
                edge(right, step),
                edge(right, step + 1) + overlap,
                edge(left, step + 1) + overlap,
            ];
            canvas.polygon(&corners, tone(light));
        }
    }
    canvas.rounded(band(0.055, 0.3, 0.05), unit, tone(0.35));
    canvas.rounded(
        band(0.91, 0.22, 0.17),
        unit * 0.02,
        plain.unwrap_or(Color::opaque(74, 46, 34)),
    );
    canvas.rounded(band(0.91, 0.13, 0.07), unit * 0.01, tone(0.1));
}

fn confetti(canvas: &mut Canvas, seconds: f32) {
    let (size, mut dice) = (canvas.area().size, Dice::new(1, 305));
    for piece in 0..CONFETTI {
        let [across, delay, speed, phase] = [(); 4].map(|()| dice.unit());
        let fallen = seconds * (0.12 + 0.12 * speed) - delay + 0.35;
        let turn = Vec2::from_angle(phase * 7.0 + seconds * (1.0 + 3.0 * speed));
        let centre = size * Vec2::new(across + 0.012 * turn.x, fallen.fract() * 1.04 - 0.02);
        if fallen > 0.0 {
            canvas.line(
                centre - turn * 5.0,
                centre + turn * 5.0,
                1.5 + 4.0 * turn.y.abs(),
                PAPER[piece % PAPER.len()],
            );
        }
    }
}

/// What the event has brought the person, a line each.
fn earnings(career: &Career, event: &Event, rules: &Rules) -> Vec<String> {
    let Some(entry) = event.entries().iter().position(|entry| entry.has_person()) else {
        return Vec::new();
    };
    let points = career.tour().points_for(career.event_index(), entry, rules);
    let mut lines = vec![format!(
        "You earn {} for the ranking.",
        page::counted(points as usize, "point")
    )];
    if event.draw().champion() == Some(entry) {
        lines.extend(
            career
                .last_prizes(rules)
                .into_iter()
                .map(|prize| format!("Now yours: {prize}.")),
        );
    }
    lines
}

impl Screen for Trophy {
    fn update(&mut self, running: &mut Running, _: &Rules, runtime: &mut Runtime) -> Step {
        self.age += runtime.clock.real_dt;
        match self
            .menu
            .read(&rows(), &runtime.input)
            .filter(|_| self.age > DEAF)
        {
            None => Step::Stay,
            Some(Chosen::Row(true, _)) => running
                .career()
                .map_or(Step::Close, |_| Step::to(Hub::default())),
            Some(_) => Step::to(Sheet::default()),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, running: &Running, rules: &Rules, runtime: &Runtime) {
        let Some((event, champion)) = running.event().and_then(|it| Some((it, it.champion()?)))
        else {
            return;
        };
        let mut whole = page::whole(canvas);
        if !runtime.settings.reduced_motion {
            confetti(canvas, self.age);
        }
        let mut room = page::panel(canvas, whole.cut_left(500.0));
        self.menu
            .draw(canvas, room.cut_bottom(Menu::height_for(2)), &rows(), true);
        let earned = running
            .career()
            .map(|it| earnings(it, event, rules))
            .unwrap_or_default();
        room.cut_bottom(10.0);
        for line in earned.iter().rev() {
            canvas.text(
                room.cut_bottom(25.0),
                line,
                Type::bold(16.0, theme::ACCENT).centred(),
            );
        }
        let draw = event.draw();
        let runner_up = draw
            .runner_up()
            .map(|entry| event.entries()[entry].name())
            .unwrap_or_default();
        let last = draw.fixtures().last().filter(|last| last.group.is_none());
        let how = match last.and_then(|last| last.outcome.as_ref()) {
            Some(outcome) => format!("beat {runner_up}, {}", outcome.in_words()),
            None => format!("ahead of {runner_up}"),
        };
        room.cut_bottom(10.0);
        canvas.text(room.cut_bottom(26.0), &how, BODY.centred());
        canvas.text(
            room.cut_bottom(48.0),
            &champion.name(),
            Type::bold(36.0, theme::WHITE).centred(),
        );
        let word = ["CHAMPION", "CHAMPIONS"][champion.players.len() - 1];
        canvas.text(
            room.cut_bottom(26.0),
            word,
            Type::bold(17.0, GOLD).centred(),
        );
        canvas.text(
            room.cut_top(38.0),
            &event.title,
            Type::bold(28.0, theme::WHITE).centred(),
        );
        canvas.text(
            room.cut_top(22.0),
            &page::about(event, rules),
            NOTE.centred(),
        );
        cup(canvas, room.inset(0.0, 20.0), None);
        menu_hints(canvas, &runtime.input);
    }

    fn posing(&self, running: &Running, rules: &Rules, runtime: &Runtime) -> Option<Posing> {
        let players = running.event()?.champion()?.players.iter();
        Some(Posing {
            players: players
                .map(|it| (running.seat(it, rules, runtime), it.person))
                .collect(),
            aside: 1.15,
            celebrates: true,
        })
    }
}
