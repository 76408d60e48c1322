//! A career's home: the season, this week's events, and what to do next.

use sweetspot_tour::{Career, Offer, Rules};

use super::choice::Choice;
use super::contest::Running;
use super::figures::Posing;
use super::history::History;
use super::page::{self, GAP, NOTE};
use super::ranking::Ranking;
use super::sheet::Sheet;
use super::training::Training;
use super::{Screen, Step, season, words};
use crate::language::{Message, message, rackets, say, thousands};
use crate::runtime::Runtime;
use crate::ui::{Canvas, Chosen, Menu, Row, Type, menu_hints, stepped, theme};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Train,
    Enter,
    Event,
    Draw,
    NextWeek,
    Wait,
    Ranking,
    History,
    Choice(Choice),
    Format,
    Racket,
    Outfit,
    Leave,
}

#[derive(Default)]
pub(super) struct Hub {
    menu: Menu,
    /// Into [`options`].
    option: usize,
}

/// The events that are open, the highest first, and then a week off. Nobody sits out their finals.
fn options(career: &Career, rules: &Rules) -> Vec<Option<Offer>> {
    let open = career
        .offers(rules)
        .into_iter()
        .filter(|offer| offer.is_open);
    let mut options = Vec::from_iter(open.map(Some));
    if options.is_empty() || career.tour().calendar(rules).is_some() {
        options.push(None);
    }
    options
}

impl Item {
    /// What its label leaves unsaid.
    fn note(self) -> Option<Message> {
        Some(match self {
            Item::Train => message!("tour-train-note"),
            Item::Event => message!("tour-event-note"),
            Item::Choice(choice) => choice.note(),
            Item::Format => message!("tour-format-note"),
            Item::Racket => message!("tour-racket-note"),
            Item::Outfit => message!("tour-outfit-note"),
            _ => return None,
        })
    }
}

impl Hub {
    fn chosen(&self, career: &Career, rules: &Rules) -> Option<Offer> {
        options(career, rules).into_iter().nth(self.option)?
    }

    fn rows(&self, career: &Career, running: &Running, rules: &Rules) -> Vec<Row<Item>> {
        let chosen = self
            .chosen(career, rules)
            .map(|offer| words::event(&offer.title));
        let is_finals = career.tour().calendar(rules).is_none();
        let mut rows = vec![match career.event() {
            None if career.can_train() => Row::button(Item::Train, say!("tour-train")),
            None if chosen.is_some() => Row::button(Item::Enter, say!("tour-enter")),
            None => Row::button(Item::Enter, say!("tour-follow")),
            Some(event) if !event.is_over() => Row::button(Item::Draw, say!("tour-to-draw")),
            Some(_) if !career.tour().is_week_over() => Row::button(Item::Wait, say!("tour-wait")),
            Some(_) => Row::button(
                Item::NextWeek,
                if is_finals {
                    say!("tour-next-season")
                } else {
                    say!("tour-next-week")
                },
            ),
        }];
        rows.extend(match career.event() {
            None if is_finals => None,
            None => Some(Row::choice(
                Item::Event,
                say!("tour-event"),
                chosen.unwrap_or(say!("tour-week-off")),
            )),
            Some(event) => event
                .is_over()
                .then(|| Row::button(Item::Draw, say!("tour-see-draw"))),
        });
        rows.push(Row::button(Item::Ranking, say!("tour-ranking")));
        rows.push(Row::button(Item::History, say!("tour-history")));
        rows.extend(Choice::ALL.map(|choice| choice.row(Item::Choice(choice), running, rules)));
        let outfit = career
            .outfits(rules)
            .iter()
            .find(|it| it.title == career.outfit);
        let rackets = career.rackets(rules);
        let racket = rackets
            .iter()
            .find(|(name, _)| *name == career.racket)
            .or(rackets.first());
        rows.extend([
            Row::choice(
                Item::Format,
                if career.event().is_some() {
                    say!("tour-next-format")
                } else {
                    say!("tour-format")
                },
                words::format(career.next_format(rules)),
            ),
            Row {
                steps: rackets.len() > 1,
                ..Row::choice(
                    Item::Racket,
                    say!("bench-racket"),
                    racket.map_or(String::new(), |(name, _)| {
                        rackets::racket(name, &rules.tuning)
                    }),
                )
            },
            Row {
                steps: !career.outfits(rules).is_empty(),
                ..Row::choice(
                    Item::Outfit,
                    say!("tour-outfit"),
                    outfit.map_or(say!("tour-outfit-own"), |it| words::outfit(&it.title)),
                )
            },
            Row::button(Item::Leave, say!("tour-leave")),
        ]);
        rows
    }
}

impl Screen for Hub {
    fn update(&mut self, running: &mut Running, rules: &Rules, runtime: &mut Runtime) -> Step {
        let Some(career) = running.career() else {
            return Step::Close;
        };
        let (item, step) = match self
            .menu
            .read(&self.rows(career, running, rules), &runtime.input)
        {
            None => return Step::Stay,
            Some(Chosen::Back) => (Item::Leave, 1),
            Some(Chosen::Row(item, step)) => (item, step),
        };
        match item {
            Item::Train => return Step::to(Training::new(std::mem::take(self))),
            Item::Enter => {
                let tier = self.chosen(career, rules).map(|offer| offer.tier);
                running.change_career(|career| career.enter(tier, rules));
                return Step::to(Sheet::default());
            }
            Item::Event => {
                self.option = stepped(
                    &Vec::from_iter(0..options(career, rules).len()),
                    &self.option,
                    step,
                )
            }
            Item::Draw => return Step::to(Sheet::default()),
            Item::NextWeek => running.change_career(|career| career.next_week(rules)),
            Item::Wait => {}
            Item::Ranking => return Step::to(Ranking::new(career, std::mem::take(self))),
            Item::History => return Step::to(History::new(std::mem::take(self))),
            Item::Choice(choice) => choice.change(step, running, rules),
            Item::Format => running.change_career(|career| {
                career.format =
                    page::next_name(&rules.tuning.formats.formats, &career.format, step);
            }),
            Item::Racket => running.change_career(|career| {
                let names = Vec::from_iter(
                    career
                        .rackets(rules)
                        .iter()
                        .map(|(name, _)| name.to_string()),
                );
                career.racket = stepped(&names, &stepped(&names, &career.racket, 0), step);
            }),
            Item::Outfit => running.change_career(|career| {
                let titles = career
                    .outfits(rules)
                    .iter()
                    .map(|outfit| outfit.title.clone());
                career.outfit = stepped(
                    &Vec::from_iter([String::new()].into_iter().chain(titles)),
                    &career.outfit,
                    step,
                );
            }),
            Item::Leave => return Step::Close,
        }
        Step::Stay
    }

    fn draw(&mut self, canvas: &mut Canvas, running: &Running, rules: &Rules, runtime: &Runtime) {
        let Some(career) = running.career() else {
            return;
        };
        let (mut whole, own) = (page::whole(canvas), career.own());
        let mut room = page::panel(canvas, whole.cut_left(390.0));

        page::title(canvas, &mut room, own.name(), &words::week(career));
        let figures = [
            (career.rank(), say!("tour-rank")),
            (own.points, say!("tour-points")),
            (career.titles(), say!("tour-titles")),
        ];
        page::tiles(
            canvas,
            &mut room,
            &figures.map(|(figure, name)| (thousands(figure.into()), name)),
        );
        let line = room.cut_top(26.0);
        match running.progress() {
            Some(progress) => page::progress(canvas, line, progress),
            None => canvas.text(
                line,
                &season::news(career, rules),
                Type::plain(16.0, theme::ACCENT),
            ),
        }
        room.cut_top(10.0);
        let rows = self.rows(career, running, rules);
        let note = rows.get(self.menu.focus).and_then(|row| row.id.note());
        let note = note.map(Message::text).unwrap_or_default();
        let (mut foot, lines) = (
            room.cut_bottom(40.0),
            canvas.wrapped(&note, room.size.x, NOTE),
        );
        let height = foot.size.y / lines.len().max(1) as f32;
        for line in &lines {
            canvas.text(foot.cut_top(height), line, NOTE.centred());
        }
        self.menu.draw(canvas, room, &rows, true);

        whole.cut_left(GAP);
        let strip = page::panel(canvas, whole.cut_top(76.0));
        season::calendar(canvas, strip.inset(-4.0, 0.0), career, rules);
        whole.cut_top(GAP);
        let mut room = page::panel(canvas, whole.cut_right(380.0));
        page::heading(canvas, &mut room, &say!("tour-this-week"));
        let chosen = self.chosen(career, rules).map(|offer| offer.tier);
        season::offers(canvas, &mut room, career, chosen, rules);
        room.cut_top(8.0);
        page::heading(canvas, &mut room, &say!("tour-your-game"));
        let total = career.traits().total();
        canvas.text(
            room.cut_bottom(22.0),
            &words::budget(total, rules),
            NOTE.right(),
        );
        let height = (room.size.y / 7.0).min(34.0);
        page::traits(
            canvas,
            &mut room,
            career.traits(),
            career.last_traits(),
            height,
        );
        menu_hints(canvas, &runtime.input);
    }

    fn posing(&self, running: &Running, rules: &Rules, runtime: &Runtime) -> Option<Posing> {
        let own = running.career()?.own().player();
        Some(Posing {
            players: vec![(running.seat(&own, rules, runtime), own.person)],
            aside: 0.0,
            celebrates: false,
        })
    }
}
