//! The screen on which a tournament is planned, or the last one taken up again.

use std::path::PathBuf;

use glam::Vec2;
use sweetspot_sim::storage::copy_aside;
use sweetspot_tour::draw::Shape;
use sweetspot_tour::{Plan, Rules, Tournament, save};

use super::contest::{Contest, LAST_TOURNAMENT, Running};
use super::page::next_name;
use super::question::Question;
use super::{Step, words};
use crate::language::{Message, message, named, say};
use crate::runtime::Runtime;
use crate::ui::{Canvas, Chosen, Menu, Row, menu_hints, stepped};
use crate::venues::{self, Listed};

const SHAPES: [(Shape, Message); 3] = [
    (Shape::Knockout, message!("tour-shape-knockout")),
    (Shape::RoundRobin, message!("tour-shape-round-robin")),
    (Shape::Groups, message!("tour-shape-groups")),
];

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Resume,
    Begin,
    Shape,
    Entries,
    Doubles,
    Partners,
    Venue,
    Surface,
    Format,
    Lets,
    Level,
    Back,
}

pub(super) struct Planning {
    people: usize,
    plan: Plan,
    venues: Vec<Listed>,
    /// The last one, if it was not finished.
    left: Option<Tournament>,
    menu: Menu,
    question: Option<Question>,
}

/// With nobody there, nothing is saved.
fn file(runtime: &Runtime) -> Option<PathBuf> {
    let folder = runtime
        .data_folder()
        .filter(|_| !runtime.launch.is_unattended());
    Some(folder?.join(LAST_TOURNAMENT))
}

fn open(cup: Tournament, runtime: &Runtime) -> Step {
    Step::Open(Box::new(Running::new(
        Contest::Tournament(Box::new(cup)),
        file(runtime),
    )))
}

impl Planning {
    pub fn new(people: usize, plan: Plan) -> Self {
        Self {
            people: people.min(4),
            plan,
            venues: Vec::new(),
            left: None,
            menu: Menu::default(),
            question: None,
        }
    }

    pub fn start(&mut self, rules: &Rules, runtime: &mut Runtime) {
        runtime.input.expect_people(self.people);
        (self.venues, self.menu, self.left) =
            (venues::list(&runtime.files).0, Menu::default(), None);
        match file(runtime).map_or(Ok(None), |file| save::load::<Tournament>(&file)) {
            Ok(Some((cup, news))) => {
                news.into_iter().for_each(|news| runtime.tell(news));
                self.left = Some(cup).filter(|cup| !cup.event().is_over());
            }
            Ok(None) => {}
            Err(trouble) => {
                // The next draw takes its place.
                let copy = file(runtime).and_then(|file| copy_aside(&file).ok());
                match copy.map(|copy| copy.display().to_string()) {
                    Some(file) => runtime.announce(|| {
                        say!(
                            "tour-file-kept",
                            trouble = trouble.to_string(),
                            file = &file
                        )
                    }),
                    None => runtime.tell(trouble),
                }
            }
        }
        if self.plan.venue.is_empty() {
            self.plan.venue = runtime.venue().unwrap_or_default().into();
        }
        for item in [
            Item::Venue,
            Item::Surface,
            Item::Format,
            Item::Level,
            Item::Entries,
        ] {
            self.change(item, 0, rules);
        }
    }

    /// What the planned venue offers, its own first.
    fn surfaces(&self, rules: &Rules) -> Vec<String> {
        let venue = self
            .venues
            .iter()
            .find(|venue| venue.name == self.plan.venue);
        let offered = venue.map(|it| it.script.surfaces_for(it.surface(None), &rules.tuning));
        offered.unwrap_or_else(|| rules.tuning.surfaces.names().map(Into::into).collect())
    }

    fn change(&mut self, item: Item, step: i32, rules: &Rules) {
        let (surfaces, plan) = (self.surfaces(rules), &mut self.plan);
        match item {
            Item::Shape => plan.shape = stepped(&SHAPES.map(|it| it.0), &plan.shape, step),
            Item::Entries if step != 0 => {
                plan.entries = stepped(
                    &Vec::from_iter(plan.sizes(self.people)),
                    &plan.entries,
                    step,
                );
            }
            Item::Doubles => plan.doubles ^= true,
            Item::Partners => plan.together ^= true,
            Item::Venue => {
                let names = Vec::from_iter(self.venues.iter().map(|venue| venue.name.clone()));
                plan.venue = stepped(&names, &plan.venue, step);
                if step != 0 {
                    self.plan.surface = self.surfaces(rules).swap_remove(0);
                }
            }
            Item::Surface => plan.surface = stepped(&surfaces, &plan.surface, step),
            Item::Format => {
                plan.format = next_name(&rules.tuning.formats.formats, &plan.format, step)
            }
            Item::Lets => plan.no_let ^= true,
            Item::Level => plan.level = next_name(&rules.tuning.cpu.levels, &plan.level, step),
            _ => {}
        }
        let (least, most) = self.plan.sizes(self.people).into_inner();
        self.plan.entries = self.plan.entries.clamp(least, most);
    }

    fn rows(&self, rules: &Rules) -> Vec<Row<Item>> {
        let plan = &self.plan;
        let format = rules.tuning.formats.formats.get_or_first(&plan.format);
        let either = |item, label, is_first, [first, second]: [String; 2]| {
            Row::choice(item, label, if is_first { first } else { second })
        };
        let shape = SHAPES
            .iter()
            .find(|it| it.0 == plan.shape)
            .unwrap_or(&SHAPES[0]);
        let resume = |cup: &Tournament| {
            Row::button(
                Item::Resume,
                say!("tour-resume", event = words::title(&cup.title())),
            )
        };
        let partners = either(
            Item::Partners,
            say!("tour-partners"),
            plan.together,
            [say!("tour-partners-together"), say!("tour-partners-cpus")],
        );
        let rows = [
            self.left.as_ref().map(resume),
            Some(Row::button(Item::Begin, say!("tour-make-draw"))),
            Some(Row::choice(Item::Shape, say!("tour-shape"), shape.1.text())),
            Some(Row::choice(
                Item::Entries,
                if plan.doubles {
                    say!("tour-pairs")
                } else {
                    say!("tour-players")
                },
                plan.entries.to_string(),
            )),
            Some(either(
                Item::Doubles,
                say!("tour-matches"),
                plan.doubles,
                [say!("tour-doubles"), say!("tour-singles")],
            )),
            (plan.doubles && self.people > 1).then_some(partners),
            Some(Row::choice(
                Item::Venue,
                say!("tour-venue"),
                words::site(&rules.site(&plan.venue)),
            )),
            Some(Row {
                steps: self.surfaces(rules).len() > 1,
                ..Row::choice(
                    Item::Surface,
                    say!("tour-surface"),
                    named("surface", &plan.surface),
                )
            }),
            Some(Row::choice(
                Item::Format,
                say!("tour-format"),
                words::format(format),
            )),
            (!format.no_let).then(|| {
                either(
                    Item::Lets,
                    say!("tour-lets"),
                    plan.no_let,
                    [say!("tour-lets-played"), say!("tour-lets-called")],
                )
            }),
            Some(Row::choice(
                Item::Level,
                say!("tour-difficulty"),
                named("level", &plan.level),
            )),
            Some(Row::button(Item::Back, say!("back"))),
        ];
        rows.into_iter().flatten().collect()
    }

    fn begin(&self, rules: &Rules, runtime: &mut Runtime) -> Step {
        let seat = |person| {
            let mut seat = runtime.person(person, None);
            seat.name = runtime.settings.players[person].shown_name(person);
            seat
        };
        let people = Vec::from_iter((0..self.people).map(seat));
        match Tournament::new(&self.plan, &people, runtime.next_seed(), rules) {
            Ok(cup) => open(cup, runtime),
            Err(fault) => {
                runtime.announce(|| say!("tour-cannot-draw", cause = &fault));
                if runtime.launch.is_unattended() {
                    Step::Leave
                } else {
                    Step::Stay
                }
            }
        }
    }

    pub fn update(&mut self, rules: &Rules, runtime: &mut Runtime) -> Step {
        if runtime.launch.is_unattended() {
            return self.begin(rules, runtime);
        }
        if let Some(question) = &mut self.question {
            let answer = question.answer(&runtime.input);
            self.question.take_if(|_| answer.is_some());
            return if answer == Some(true) {
                self.begin(rules, runtime)
            } else {
                Step::Stay
            };
        }
        match self.menu.read(&self.rows(rules), &runtime.input) {
            None => {}
            Some(Chosen::Back | Chosen::Row(Item::Back, _)) => return Step::Leave,
            Some(Chosen::Row(Item::Resume, _)) => {
                return self
                    .left
                    .take()
                    .map_or(Step::Stay, |cup| open(cup, runtime));
            }
            Some(Chosen::Row(Item::Begin, _)) if self.left.is_some() => {
                self.question = Some(Question::new(
                    || say!("tour-new-draw-question"),
                    message!("tour-new-draw-yes"),
                ));
            }
            Some(Chosen::Row(Item::Begin, _)) => return self.begin(rules, runtime),
            Some(Chosen::Row(item, step)) => self.change(item, step, rules),
        }
        Step::Stay
    }

    pub fn draw(&mut self, canvas: &mut Canvas, rules: &Rules, runtime: &Runtime) {
        if let Some(question) = &mut self.question {
            return question.draw(canvas, &runtime.input);
        }
        let rows = self.rows(rules);
        let title = say!("tour-plan-title", people = self.people);
        let room = canvas.dialog(&title, Vec2::new(540.0, Menu::height_for(rows.len())));
        self.menu.draw(canvas, room, &rows, true);
        menu_hints(canvas, &runtime.input);
    }
}
