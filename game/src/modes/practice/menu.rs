//! Practice's two pages of cards: what to do, and the ball machine's drills.

use fyrox::core::color::Color;
use sweetspot_sim::practice::Tally;
use sweetspot_sim::tuning::Drill;

use crate::input::Input;
use crate::language::{named, say};
use crate::modes::cards::diagram::{self, BASE, CPU, Diagram};
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Caption, Chosen, Tiles, Type, menu_hints, theme};

const COLUMNS: usize = 6;
const ROWS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Item {
    Welcome,
    Lesson,
    Machine,
    /// By its place in the table.
    Drill(usize),
    More,
    Back,
}

/// Of the exercise that has just ended.
pub(super) enum Outcome {
    Lesson { passed: usize, steps: usize },
    Drill(String, Tally),
}

#[derive(Default)]
pub(super) struct Menu {
    tiles: Tiles<Item>,
    /// Which page of drills is open, if any.
    drills: Option<usize>,
    outcome: Option<Outcome>,
}

impl Menu {
    /// With the focus on what may come next.
    pub fn after(outcome: Outcome, runtime: &Runtime) -> Self {
        let drill = match &outcome {
            Outcome::Drill(name, _) => runtime
                .tuning
                .practice
                .drills
                .names()
                .position(|it| it == name),
            Outcome::Lesson { .. } => None,
        };
        Self {
            tiles: Tiles::focused_on(drill.map_or(Item::Machine, Item::Drill)),
            drills: drill.map(|drill| drill / (COLUMNS * ROWS)),
            outcome: Some(outcome),
        }
    }

    /// What is chosen, unless that only leads to another page.
    pub fn read(&mut self, input: &Input) -> Option<Item> {
        let item = match self.tiles.read(input, |_| true)? {
            Chosen::Row(item, _) => item,
            Chosen::Back => Item::Back,
        };
        match (item, self.drills) {
            (Item::Machine, _) => (self.drills, self.outcome) = (Some(0), None),
            (Item::More, Some(page)) => self.drills = Some(page + 1),
            (Item::Back, Some(_)) => (self.drills, self.tiles.focus) = (None, Some(Item::Machine)),
            _ => return Some(item),
        }
        None
    }

    fn note(&self) -> String {
        match &self.outcome {
            None => String::new(),
            Some(Outcome::Lesson { passed, steps }) => {
                say!("practice-lesson-over", passed = *passed, steps = *steps)
            }
            Some(Outcome::Drill(name, tally)) => say!(
                "practice-drill-over",
                drill = named("drill", name),
                good = tally.balls_in,
                balls = tally.balls,
                targets = tally.on_target,
            ),
        }
    }

    /// `leave` is the label of the way out of the first page.
    pub fn draw(&mut self, canvas: &mut Canvas, leave: String, runtime: &Runtime) {
        let drills = &runtime.tuning.practice.drills;
        let pages = drills.names().count().div_ceil(COLUMNS * ROWS);
        self.drills = self.drills.map(|page| page % pages);
        let (title, leave) = match self.drills {
            Some(_) => (say!("practice-machine"), say!("back")),
            None => (say!("front-practice"), leave),
        };
        let mut room = canvas.page(&title, self.drills.map_or(0, |page| page + 1));
        let mut foot = room.cut_bottom(48.0);
        room.cut_bottom(Canvas::GAP);
        let room = room.inset(0.0, 6.0);
        let cards = match self.drills {
            Some(page) => {
                let shown = (0..drills.names().count()).skip(page * COLUMNS * ROWS);
                Vec::from_iter(
                    shown
                        .map(Item::Drill)
                        .zip(room.grid(COLUMNS, ROWS, Canvas::GAP)),
                )
            }
            None => {
                let items = [Item::Welcome, Item::Lesson, Item::Machine];
                Vec::from_iter(items.into_iter().zip(room.grid(3, 1, Canvas::GAP + 4.0)))
            }
        };
        let mut buttons = vec![(Item::Back, foot.cut_left(220.0).inset(0.0, 2.0), leave)];
        if let Some(page) = self.drills.filter(|_| pages > 1) {
            let text = say!("practice-more", page = page + 1, pages = pages);
            buttons.push((Item::More, foot.cut_right(220.0).inset(0.0, 2.0), text));
        }
        let places = buttons.iter().map(|(item, area, _)| (*item, *area));
        (self.tiles).lay(canvas, &Vec::from_iter(cards.iter().copied().chain(places)));
        for (item, area) in cards {
            card(canvas, area, item, self.tiles.is_lit(item), runtime);
        }
        for (item, area, text) in buttons {
            canvas.button(area, &text, self.tiles.is_lit(item));
        }
        let mut foot = foot.inset(2.0 * Canvas::GAP, 0.0);
        canvas.paragraph(&mut foot, &self.note(), Type::bold(17.0, theme::WHITE));
        menu_hints(canvas, &runtime.input);
    }
}

fn card(canvas: &mut Canvas, area: Area, item: Item, is_lit: bool, runtime: &Runtime) {
    let table = &runtime.tuning.practice;
    let pupil = theme::on_panel(runtime.settings.players[0].outfit.top);
    let mut frame = |title: String, note: String| {
        let caption = Caption {
            title: &title,
            note: &note,
            note_lines: 2,
            ..Caption::default()
        };
        canvas.card(area, caption, is_lit)
    };
    match item {
        Item::Welcome => {
            let frame = frame(say!("welcome"), say!("welcome-about"));
            let view = Diagram::new(canvas, frame, diagram::GREEN);
            view.person(canvas, [-1.5, BASE], CPU);
            view.flight(canvas, view.at(2.0, -10.0), view.at(-2.0, 5.0), 0.05);
            view.person(canvas, [1.2, -BASE], pupil);
        }
        Item::Lesson => {
            let frame = frame(say!("practice-lesson"), say!("practice-lesson-about"));
            let view = Diagram::new(canvas, frame, diagram::CLAY);
            for [right, back] in &table.lesson.rings {
                view.ring(
                    canvas,
                    [*right, -back],
                    table.lesson.ring_radius,
                    theme::ACCENT,
                );
            }
            view.person(canvas, [0.4, -8.0], pupil);
        }
        Item::Drill(index) => {
            let Some((name, drill)) = table.drills.iter().nth(index) else {
                return;
            };
            let (mut room, style) = (
                area.inset(4.0, 4.0),
                Type::bold(17.0, theme::inks(is_lit).0),
            );
            let label = room.cut_bottom(36.0).inset(4.0, 0.0);
            canvas.text(label, &named("drill", name), style.centred());
            picture(canvas, room, drill, pupil, runtime);
        }
        _ => {
            let frame = frame(say!("practice-machine"), say!("practice-machine-about"));
            picture(canvas, frame, table.drills.first().1, pupil, runtime);
        }
    }
}

/// Where the pupil stands, the balls that they get, and the first targets.
fn picture(canvas: &mut Canvas, area: Area, drill: &Drill, pupil: Color, runtime: &Runtime) {
    let view = Diagram::new(canvas, area, diagram::BLUE);
    for place in drill.targets.iter().take(2) {
        view.ring(canvas, *place, drill.target_radius, theme::ACCENT);
    }
    let drills = &runtime.tuning.practice.drills;
    let following = drill.then.iter().map(|name| drills.get_or_first(name));
    let (machine, stand) = (view.at(0.0, BASE), drill.stand.min(BASE));
    view.person(canvas, [0.0, -stand], pupil);
    for (number, feed) in [drill].into_iter().chain(following).enumerate() {
        if feed.serve {
            view.flight(canvas, view.at(0.8, -9.0), view.at(-2.4, 5.0), 0.04);
            continue;
        }
        // A gentle ball's real way to the side is too small to see.
        let across =
            (feed.across[0] + feed.across[1]).signum() * (feed.across[1].abs() + 1.4).min(4.0);
        let depth = feed.depth[0].midpoint(feed.depth[1]).min(feed.stand);
        let sides = if feed.both_sides && drill.then.is_empty() {
            2
        } else {
            1
        };
        for side in (number..number + sides).map(|turn| [1.0, -1.0][turn % 2]) {
            let bend = side * feed.clearance.min(4.0) * 0.04;
            view.flight(canvas, machine, view.at(side * across, -depth), bend);
        }
    }
}
