//! A career's home: the season, this week's events, and what to do next.

use sweetspot_tour::{Career, Offer, Rules};

use super::contest::Running;
use super::figures::Posing;
use super::history::History;
use super::page::{self, Choice, GAP, NOTE};
use super::ranking::Ranking;
use super::sheet::Sheet;
use super::training::Training;
use super::{Screen, Step};
use crate::runtime::Runtime;
use crate::ui::theme::{self, faded};
use crate::ui::{Area, Canvas, Chosen, Menu, Row, Type, capitalised, menu_hints, stepped};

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

impl Hub {
    fn chosen(&self, career: &Career, rules: &Rules) -> Option<Offer> {
        options(career, rules).into_iter().nth(self.option)?
    }

    fn rows(&self, career: &Career, running: &Running, rules: &Rules) -> Vec<Row<Item>> {
        let chosen = self.chosen(career, rules).map(|offer| offer.title);
        let is_finals = career.tour().calendar(rules).is_none();
        let mut rows = vec![match career.event() {
            None if career.can_train() => Row::button(Item::Train, "Train"),
            None if chosen.is_some() => Row::button(Item::Enter, "Enter the event"),
            None => Row::button(Item::Enter, "Follow the best from home"),
            Some(event) if !event.is_over() => Row::button(Item::Draw, "To the draw"),
            Some(_) if !career.tour().is_week_over() => {
                Row::button(Item::Wait, "Others are still playing…")
            }
            Some(_) => Row::button(
                Item::NextWeek,
                if is_finals {
                    "Next season"
                } else {
                    "Next week"
                },
            ),
        }];
        rows.extend(match career.event() {
            None if is_finals => None,
            None => Some(Row::choice(
                Item::Event,
                "Event",
                chosen.unwrap_or("A week off".into()),
            )),
            Some(event) => event
                .is_over()
                .then(|| Row::button(Item::Draw, "See the draw")),
        });
        rows.push(Row::button(Item::Ranking, "Ranking"));
        rows.push(Row::button(Item::History, "Results and champions"));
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
                    "Next time"
                } else {
                    "Matches"
                },
                page::format_in_words(career.next_format(rules)),
            ),
            Row {
                steps: rackets.len() > 1,
                ..Row::choice(
                    Item::Racket,
                    "Racket",
                    racket.map_or("", |(_, it)| &it.title),
                )
            },
            Row {
                steps: !career.outfits(rules).is_empty(),
                ..Row::choice(
                    Item::Outfit,
                    "Outfit",
                    outfit.map_or("Your own", |it| &it.title),
                )
            },
            Row::button(Item::Leave, "Leave"),
        ]);
        rows
    }

    fn draw_offers(&self, canvas: &mut Canvas, room: &mut Area, career: &Career, rules: &Rules) {
        let mut events = career.tour().events();
        let own = match career.event() {
            Some(event) if event.entries().iter().any(|it| it.has_person()) => {
                events.nth(career.event_index()).map(|it| it.0)
            }
            Some(_) => None,
            None => self.chosen(career, rules).map(|offer| offer.tier),
        };
        for offer in career.offers(rules) {
            let card = room.cut_top(76.0).inset(0.0, 3.0);
            if own == Some(offer.tier) {
                canvas.rounded(card.inset(-2.0, -2.0), 11.0, theme::ACCENT);
            }
            canvas.rounded(card, 9.0, theme::INK.lerp(theme::WHITE, 0.09));
            let mut inside = card.inset(12.0, 4.0);
            let event = career.tour().events().find(|(tier, _)| *tier == offer.tier);
            let is_shut = !offer.is_open && event.is_none();
            let mut top = inside.cut_top(25.0);
            canvas.text(
                top.cut_right(84.0),
                &offer.tier_title.to_uppercase(),
                page::HEADING.right(),
            );
            canvas.text(
                top,
                &offer.title,
                Type::bold(18.0, if is_shut { theme::MUTED } else { theme::WHITE }),
            );
            let small = Type::plain(14.0, theme::MUTED);
            let place = format!("{}  ·  {}", offer.site.title, capitalised(&offer.surface));
            canvas.text(inside.cut_top(18.0), &place, small);
            let (state, colour) = match event.and_then(|(_, event)| event.champion()) {
                Some(champion) => (format!("Won by {}", champion.name()), page::GOLD),
                None if is_shut => (
                    format!("For the best {}  ·  {} points", offer.entry, offer.points),
                    theme::MUTED,
                ),
                None => (
                    format!("{} points for the title", offer.points),
                    theme::WHITE,
                ),
            };
            canvas.text(inside, &state, Type { colour, ..small });
        }
    }
}

/// A tile for each week in its surface's colour, with the points that the person won in it.
fn calendar(canvas: &mut Canvas, mut room: Area, career: &Career, rules: &Rules) {
    let (tour, table) = (career.tour(), &rules.table);
    let weeks = table.weeks.iter().map(|week| (&week.surface, week.worth));
    let width = room.size.x / (table.weeks.len() + 1) as f32;
    for (index, (surface, worth)) in weeks.chain([(&table.finals.surface, 1.0)]).enumerate() {
        let mut tile = room.cut_left(width).inset(2.5, 0.0);
        let (now, is_finals) = (
            tour.week().min(table.weeks.len()),
            index == table.weeks.len(),
        );
        if index == now {
            canvas.rounded(tile.inset(-2.5, -2.5), 9.0, theme::ACCENT);
        }
        canvas.rounded(
            tile,
            7.0,
            faded(
                page::surface_colour(surface),
                if index < now { 0.4 } else { 1.0 },
            ),
        );
        let name = if is_finals {
            "Finals".into()
        } else {
            (index + 1).to_string()
        };
        canvas.text(
            tile.cut_top(tile.size.y * 0.56),
            &name,
            Type::bold(16.0, theme::WHITE).centred(),
        );
        let week = tour.weeks_gone() + index as i32 - now as i32;
        let (note, colour) = match career.own().awards.iter().find(|award| award.week == week) {
            Some(award) => (format!("+{}", award.points), theme::ACCENT),
            None if worth > 1.0 && index >= now => (format!("×{worth}"), theme::WHITE),
            None => continue,
        };
        tile.cut_bottom(4.0);
        canvas.text(tile, &note, Type::bold(13.0, colour).centred());
    }
}

/// The one line that matters most this week.
fn news(career: &Career, rules: &Rules) -> String {
    let (tour, own, rank) = (career.tour(), career.own(), career.rank());
    let expiring = own
        .awards
        .iter()
        .filter(|it| it.has_expired(tour.weeks_gone(), &rules.table.ranking));
    let expiring: u32 = expiring.map(|award| award.points).sum();
    let next_tier = rules.table.tiers.iter().find(|tier| tier.entry < rank);
    match (tour.retired(), next_tier) {
        _ if tour.is_week_over() && own.last_rank != rank => {
            let way = if rank < own.last_rank { "up" } else { "down" };
            format!("You go {way} from No. {} to No. {rank}.", own.last_rank)
        }
        ([best, ..], _) if tour.week() == 0 => format!("{best} has retired."),
        _ if expiring > 0 => format!("{expiring} of your points expire this week."),
        (_, Some(tier)) => {
            let short = tour.members()[tier.entry as usize - 1].points - own.points + 1;
            format!(
                "{} to the {} tier.",
                page::counted(short as usize, "point"),
                tier.title
            )
        }
        _ => "The best eight play the finals.".into(),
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
        let (season, week) = (career.tour().season(), career.tour().week() + 1);
        page::title(
            canvas,
            &mut room,
            own.name(),
            &format!("Season {season}, week {week}"),
        );
        let figures = [
            (career.rank(), "Rank"),
            (own.points, "Points"),
            (career.titles(), "Titles"),
        ];
        page::tiles(
            canvas,
            &mut room,
            &figures.map(|(figure, name)| (figure.to_string(), name)),
        );
        let line = room.cut_top(26.0);
        match running.progress() {
            Some(progress) => page::progress(canvas, line, progress),
            None => canvas.text(line, &news(career, rules), Type::plain(16.0, theme::ACCENT)),
        }
        room.cut_top(10.0);
        self.menu
            .draw(canvas, room, &self.rows(career, running, rules), true);

        whole.cut_left(GAP);
        let strip = page::panel(canvas, whole.cut_top(76.0));
        calendar(canvas, strip.inset(-4.0, 0.0), career, rules);
        whole.cut_top(GAP);
        let mut room = page::panel(canvas, whole.cut_right(380.0));
        page::heading(canvas, &mut room, "This week");
        self.draw_offers(canvas, &mut room, career, rules);
        room.cut_top(8.0);
        page::heading(canvas, &mut room, "Your game");
        let total = career.traits().total();
        canvas.text(
            room.cut_bottom(22.0),
            &format!("{total:.1} of a budget of {}", rules.table.career.budget),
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
