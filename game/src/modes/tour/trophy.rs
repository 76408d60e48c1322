//! The end of an event: its champions, their trophy, and what it has brought the person.

use sweetspot_sim::looks::Figure;
use sweetspot_tour::{Career, Event, Prize, Rules};

use super::contest::Running;
use super::cup::cup;
use super::figures::Posing;
use super::hub::Hub;
use super::page::{self, BODY, GOLD, NOTE};
use super::sheet::Sheet;
use super::{Screen, Step, words};
use crate::language::{rackets, say, word};
use crate::runtime::Runtime;
use crate::ui::{Canvas, Chosen, Menu, Row, Type, confetti, menu_hints, theme};

/// Seconds in which presses do nothing, so that a trophy is not missed by one too many.
const DEAF: f32 = 0.6;

#[derive(Default)]
pub(super) struct Trophy {
    age: f32,
    menu: Menu,
}

fn rows() -> [Row<bool>; 2] {
    [
        Row::button(true, say!("continue")),
        Row::button(false, say!("tour-see-draw")),
    ]
}

/// What the event has brought the person, a line each.
fn earnings(career: &Career, event: &Event, rules: &Rules) -> Vec<String> {
    let Some(entry) = event.entries().iter().position(|entry| entry.has_person()) else {
        return Vec::new();
    };
    let points = career.tour().points_for(career.event_index(), entry, rules);
    let mut lines = vec![say!("tour-earned", points = points)];
    if event.draw().champion() == Some(entry) {
        lines.extend(
            career
                .last_prizes(rules)
                .into_iter()
                .map(|prize| match prize {
                    Prize::Frame(name) => say!(
                        "tour-prize-frame",
                        frame = rackets::frame(name, &rules.tuning)
                    ),
                    Prize::Outfit(outfit) => {
                        say!("tour-prize-outfit", outfit = words::outfit(&outfit.title))
                    }
                }),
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
            .map(|entry| words::entry(&event.entries()[entry]))
            .unwrap_or_default();
        let last = draw.fixtures().last().filter(|last| last.group.is_none());
        let players = champion.players.len();
        let how = match last.and_then(|last| last.outcome.as_ref()) {
            Some(outcome) => say!(
                "tour-champion-beat",
                name = runner_up,
                score = words::ending(&outcome.ending()),
                players = players
            ),
            None => say!("tour-champion-ahead", name = runner_up),
        };
        room.cut_bottom(10.0);
        canvas.text(room.cut_bottom(26.0), &how, BODY.centred());
        canvas.text(
            room.cut_bottom(48.0),
            &words::entry(champion),
            Type::display(38.0, theme::WHITE).centred(),
        );
        let figure_of = |player| running.looks(player, rules, runtime).features.figure;
        let figure = match champion
            .players
            .iter()
            .all(|it| figure_of(it) == Figure::Woman)
        {
            true => word(Figure::Woman),
            false => word(Figure::Man),
        };
        let crown = match players {
            1 => say!("tour-champion", figure = figure),
            _ => say!("tour-champion-pair", figure = figure),
        };
        canvas.text(
            room.cut_bottom(26.0),
            &crown.to_uppercase(),
            Type::bold(17.0, GOLD).centred(),
        );
        canvas.text(
            room.cut_top(38.0),
            &words::title(&running.title()),
            Type::display(30.0, theme::WHITE).centred(),
        );
        canvas.text(
            room.cut_top(22.0),
            &words::about(event, rules),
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
