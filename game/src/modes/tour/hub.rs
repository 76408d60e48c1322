//! A career's home: the season, this week's events, and what to do next.

use sweetspot_tour::{Career, Offer, Rules};

use super::contest::Running;
use super::figures::Posing;
use super::history::History;
use super::options::Options;
use super::page::{self, GAP, NOTE};
use super::ranking::Ranking;
use super::sheet::Sheet;
use super::training::Training;
use super::{Screen, Step, season, words};
use crate::input::Nav;
use crate::language::{Message, message, say, thousands};
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Chosen, Tiles, Type, menu_hints, theme};

/// What the large button does.
#[derive(Clone, Copy, PartialEq)]
enum Next {
    Train,
    Enter,
    Draw,
    Wait,
    Week,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Next,
    Draw,
    Ranking,
    History,
    Options,
    Leave,
    /// By its tier. With none it is a week off.
    Event(Option<usize>),
}

fn is_event(focus: Option<Item>) -> bool {
    matches!(focus, Some(Item::Event(_)))
}

#[derive(Default)]
pub(super) struct Hub {
    tiles: Tiles<Item>,
    /// Into [`choices`].
    choice: usize,
}

/// The tiers that are open, the highest first, and then a week off. Nobody sits out their finals.
fn choices(career: &Career, rules: &Rules) -> Vec<Option<usize>> {
    let offers = career.offers(rules).into_iter();
    let mut choices = Vec::from_iter(offers.filter(|it| it.is_open).map(|it| Some(it.tier)));
    if choices.is_empty() || career.tour().calendar(rules).is_some() {
        choices.push(None);
    }
    choices
}

impl Hub {
    fn chosen(&self, career: &Career, rules: &Rules) -> Option<usize> {
        choices(career, rules).into_iter().nth(self.choice)?
    }

    fn next(&self, career: &Career, rules: &Rules) -> (Next, Message) {
        let is_finals = career.tour().calendar(rules).is_none();
        match career.event() {
            None if career.can_train() => (Next::Train, message!("tour-train")),
            None if self.chosen(career, rules).is_some() => (Next::Enter, message!("tour-enter")),
            None => (Next::Enter, message!("tour-follow")),
            Some(event) if !event.is_over() => (Next::Draw, message!("tour-to-draw")),
            Some(_) if !career.tour().is_week_over() => (Next::Wait, message!("tour-wait")),
            Some(_) if is_finals => (Next::Week, message!("tour-next-season")),
            Some(_) => (Next::Week, message!("tour-next-week")),
        }
    }

    /// Down from the top of `room`.
    fn buttons(
        &self,
        mut room: Area,
        career: &Career,
        rules: &Rules,
    ) -> Vec<(Item, Area, Message)> {
        let mut buttons = vec![(Item::Next, room.cut_top(56.0), self.next(career, rules).1)];
        let is_over = career.event().is_some_and(|event| event.is_over());
        let others = [
            (Item::Draw, message!("tour-see-draw")),
            (Item::Ranking, message!("tour-ranking")),
            (Item::History, message!("tour-history")),
            (Item::Options, message!("tour-options")),
            (Item::Leave, message!("tour-leave")),
        ];
        for (item, label) in others.into_iter().skip(usize::from(!is_over)) {
            room.cut_top(8.0);
            buttons.push((item, room.cut_top(44.0), label));
        }
        buttons
    }

    /// The two columns are not in line, so any press across goes to the other one's chief item.
    fn cross(&mut self, career: &Career, rules: &Rules, runtime: &Runtime) -> bool {
        let input = &runtime.input;
        let can_choose = career.event().is_none() && choices(career, rules).len() > 1;
        self.tiles.focus = Some(match is_event(self.tiles.focus) {
            true if input.navigated(Nav::Left) => Item::Next,
            false if input.navigated(Nav::Right) && can_choose => {
                Item::Event(self.chosen(career, rules))
            }
            _ => return false,
        });
        true
    }

    fn go_on(&mut self, running: &mut Running, rules: &Rules) -> Step {
        let Some(career) = running.career() else {
            return Step::Close;
        };
        match self.next(career, rules).0 {
            Next::Train => return Step::to(Training::new(std::mem::take(self))),
            Next::Enter => {
                let tier = self.chosen(career, rules);
                running.change_career(|career| career.enter(tier, rules));
                return Step::to(Sheet::default());
            }
            Next::Draw => return Step::to(Sheet::default()),
            Next::Wait => {}
            Next::Week => running.change_career(|career| career.next_week(rules)),
        }
        Step::Stay
    }
}

/// The person's name and standing, and the news.
fn draw_standing(
    canvas: &mut Canvas,
    area: Area,
    running: &Running,
    career: &Career,
    rules: &Rules,
) {
    let (mut room, own) = (page::panel(canvas, area), career.own());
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
}

fn draw_traits(canvas: &mut Canvas, mut room: Area, career: &Career, rules: &Rules) {
    page::heading(canvas, &mut room, &say!("tour-your-game"));
    let budget = words::budget(career.traits().total(), rules);
    canvas.text(room.cut_bottom(22.0), &budget, NOTE.right());
    let height = (room.size.y / 7.0).min(34.0);
    page::traits(
        canvas,
        &mut room,
        career.traits(),
        career.last_traits(),
        height,
    );
}

impl Screen for Hub {
    fn update(&mut self, running: &mut Running, rules: &Rules, runtime: &mut Runtime) -> Step {
        let Some(career) = running.career() else {
            return Step::Close;
        };
        if self.cross(career, rules, runtime) {
            return Step::Stay;
        }
        let (input, before) = (&runtime.input, self.tiles.focus);
        let item = match self.tiles.read(input, |_| true) {
            None => {
                // Up and down stop at the ends of a column.
                if !input.pointer_moved && is_event(before) != is_event(self.tiles.focus) {
                    self.tiles.focus = before;
                }
                return Step::Stay;
            }
            Some(Chosen::Back) => Item::Leave,
            Some(Chosen::Row(item, _)) => item,
        };
        match item {
            Item::Next => self.go_on(running, rules),
            Item::Draw => Step::to(Sheet::default()),
            Item::Ranking => Step::to(Ranking::new(career, std::mem::take(self))),
            Item::History => Step::to(History::new(std::mem::take(self))),
            Item::Options => Step::to(Options::new(std::mem::take(self))),
            Item::Leave => Step::Close,
            Item::Event(tier) => {
                let choice = choices(career, rules).iter().position(|it| *it == tier);
                (self.choice, self.tiles.focus) = (choice.unwrap_or(0), Some(Item::Next));
                Step::Stay
            }
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, running: &Running, rules: &Rules, runtime: &Runtime) {
        let Some(career) = running.career() else {
            return;
        };
        let mut whole = page::whole(canvas);
        let mut left = whole.cut_left(390.0);
        draw_standing(canvas, left.cut_top(198.0), running, career, rules);
        left.cut_top(GAP);
        let buttons = self.buttons(left, career, rules);

        whole.cut_left(GAP);
        let strip = page::panel(canvas, whole.cut_top(76.0));
        season::calendar(canvas, strip.inset(-4.0, 0.0), career, rules);
        whole.cut_top(GAP);
        let mut room = page::panel(canvas, whole.cut_right(380.0));
        page::heading(canvas, &mut room, &say!("tour-this-week"));
        let open = match choices(career, rules) {
            choices if choices.len() > 1 && career.event().is_none() => choices,
            _ => Vec::new(),
        };
        let mut cards = Vec::from_iter(
            (career.offers(rules).into_iter())
                .map(|offer| (Some(offer), room.cut_top(76.0).inset(0.0, 3.0))),
        );
        if open.contains(&None) {
            cards.push((None, room.cut_top(42.0).inset(0.0, 3.0)));
        }
        room.cut_top(8.0);
        draw_traits(canvas, room, career, rules);

        let tier_of = |offer: &Option<Offer>| offer.as_ref().map(|it| it.tier);
        let events = (cards.iter().map(|(offer, area)| (tier_of(offer), *area)))
            .filter(|(tier, _)| open.contains(tier))
            .map(|(tier, area)| (Item::Event(tier), area));
        let places = buttons.iter().map(|(item, area, _)| (*item, *area));
        self.tiles
            .lay(canvas, &Vec::from_iter(places.chain(events)));
        for (item, area, label) in buttons {
            canvas.button(area, &label.text(), self.tiles.is_lit(item));
        }
        let entered = season::entered(career).unwrap_or(self.chosen(career, rules));
        for (offer, area) in cards {
            let tier = tier_of(&offer);
            let card = season::Card {
                area,
                is_lit: self.tiles.is_lit(Item::Event(tier)),
                is_chosen: tier == entered,
            };
            card.draw(canvas, offer.as_ref(), career, rules);
        }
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
