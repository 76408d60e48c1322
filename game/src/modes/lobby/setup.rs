//! The page before a game: Play, and a card for each choice as it was last made.

use glam::Vec2;
use sweetspot_sim::score::team_of;

use super::card::Card;
use super::games::{Game, Opponents};
use super::people::{People, leads, looks};
use super::questions::Question;
use super::{Screen, Step, plan};
use crate::input::{Control, PadPart};
use crate::language::say;
use crate::modes::cards::{Layout, Pictures};
use crate::modes::players::Picker;
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Caption, Chosen, Tiles, Type, menu_hints, short_name, theme};

#[derive(Clone, Copy, PartialEq)]
enum Item {
    /// Into the game's `starts`.
    Start(usize),
    Players,
    Question(Question),
    Person(usize),
    Back,
}

pub(super) struct Setup {
    game: &'static Game,
    tiles: Tiles<Item>,
    people: People,
}

impl Setup {
    pub fn open(game: &'static Game) -> Self {
        Self {
            game,
            tiles: Tiles::focused_on(Item::Start(0)),
            people: People::default(),
        }
    }

    /// The person in each seat that a player is chosen for, or `None` for a CPU.
    fn seats(&self, runtime: &Runtime) -> Vec<Option<usize>> {
        match self.game.opponents != Opponents::None {
            true => plan::seats(runtime),
            false => (0..runtime.input.people()).map(Some).collect(),
        }
    }

    pub fn update(&mut self, runtime: &mut Runtime) -> Step {
        if let Some(step) = self.people.update(runtime, true) {
            return step;
        }
        let mut presses = runtime.input.presses.iter();
        let started =
            presses.any(|press| leads(press) && press.control == Control::Pad(PadPart::Start));
        let chosen = self.tiles.read(&runtime.input, leads);
        match chosen.or(started.then_some(Chosen::Row(Item::Start(0), 1))) {
            None => Step::Stay,
            Some(Chosen::Back | Chosen::Row(Item::Back, _)) => Step::Close,
            Some(Chosen::Row(Item::Start(which), _)) => {
                Step::Start(self.game.start(which, runtime))
            }
            Some(Chosen::Row(Item::Person(person), _)) => {
                Step::Open(Screen::Card(Card::open(person)))
            }
            Some(Chosen::Row(Item::Players, _)) => {
                Step::Open(Screen::Players(Picker::open(&self.seats(runtime), runtime)))
            }
            Some(Chosen::Row(Item::Question(question), _)) => {
                Step::Open(Screen::Question(question, question.ask(runtime)))
            }
        }
    }

    fn layout(&self, runtime: &Runtime) -> Layout<Item> {
        let has_cpus =
            self.game.opponents != Opponents::Cpus || self.seats(runtime).contains(&None);
        let asked = self.game.questions[1..].iter().copied();
        let asked = asked.filter(|question| has_cpus || !question.is_about_cpus());
        let asked = asked.filter(|question| question.has_a_choice(runtime));
        let other = (self.game.starts.len() > 1).then_some(Item::Start(1));
        Layout {
            large: [Item::Players, Item::Question(self.game.questions[0])],
            small: asked.map(Item::Question).collect(),
            main: Item::Start(0),
            beside: [Some(Item::Back), other],
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime, pictures: &mut Pictures) {
        let head = canvas.page_room().cut_top(Canvas::TITLE_HEIGHT);
        let mut room = canvas.page(&self.game.title.text(), 0);
        let mut strip = room.cut_top(32.0);
        self.people.invite(canvas, strip, runtime);
        if self.game.opponents == Opponents::Friends {
            canvas.text(
                strip.cut_left(760.0),
                &say!("setup-hosts-choices"),
                Type::plain(17.0, theme::WHITE),
            );
        }
        room.cut_top(8.0);
        let mut places = self.layout(runtime).places(room);
        places.extend((0..).map(Item::Person).zip(People::places(head, runtime)));
        self.tiles.lay(canvas, &places);
        for (item, area) in places {
            let is_lit = self.tiles.is_lit(item);
            match item {
                Item::Start(which) => {
                    canvas.button(area, &self.game.starts[which].label.text(), is_lit)
                }
                Item::Back => canvas.button(area, &say!("back"), is_lit),
                Item::Person(person) => People::draw_one(canvas, area, person, is_lit, runtime),
                Item::Players => self.draw_players(canvas, area, is_lit, runtime),
                Item::Question(question) => {
                    let (label, answer) = (question.label(), question.answer(runtime));
                    answer.draw_as_given(canvas, (area, is_lit), &label, runtime, pictures);
                }
            }
        }
        menu_hints(canvas, &runtime.input);
    }

    /// Each side's faces, with the net between them.
    fn draw_players(&self, canvas: &mut Canvas, area: Area, is_lit: bool, runtime: &Runtime) {
        let (label, title) = (say!("setup-players"), say!("setup-choose-players"));
        let frame = canvas.card(
            area,
            Caption {
                label: &label,
                title: &title,
                ..Caption::default()
            },
            is_lit,
        );
        canvas.rounded(frame, Canvas::CARD_ROUNDING, theme::WELL);
        let mut opponents = runtime.settings.lobby.opponents.iter();
        let faces = self.seats(runtime).into_iter().map(|person| match person {
            Some(person) => (
                Some(looks(person, runtime)),
                runtime.person(person, None).name,
            ),
            None => match opponents
                .next()
                .and_then(|name| runtime.tuning.roster.players.get(name))
            {
                Some(pro) => (Some(pro.looks), short_name(&pro.title).into()),
                None if self.game.opponents == Opponents::Friends => (None, say!("setup-friend")),
                None => (None, say!("setup-anyone")),
            },
        });
        let mut faces = Vec::from_iter(faces.enumerate());
        let mut room = frame.inset(12.0, 0.0);
        let cells = if self.game.opponents != Opponents::None {
            faces.sort_by_key(|(seat, _)| team_of(*seat));
            let width = (room.size.x - 56.0) / 2.0;
            let sides = [room.cut_left(width), room.cut_right(width)];
            canvas.text(
                room,
                &say!("setup-versus"),
                Type::display(30.0, theme::ACCENT).centred(),
            );
            sides
                .map(|side| side.grid((faces.len() / 2).max(1), 1, 4.0))
                .concat()
        } else {
            room.grid(faces.len().max(1), 1, 4.0)
        };
        for ((_, (looks, name)), cell) in faces.iter().zip(cells) {
            let side = cell.size.x.min(150.0);
            let mut cell = Area::around(cell.centre(), cell.size.with_y(side + 34.0));
            canvas.text(
                cell.cut_bottom(34.0),
                name,
                Type::bold(19.0, theme::WHITE).centred(),
            );
            let face = Area::around(cell.centre(), Vec2::splat(side));
            canvas.rounded(face, 12.0, theme::ROW);
            match looks {
                Some(looks) => canvas.portrait(face, looks),
                None => canvas.text(
                    face,
                    "?",
                    Type::display(side * 0.55, theme::MUTED).centred(),
                ),
            }
        }
    }
}
