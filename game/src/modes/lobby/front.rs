//! The front page: the ways to play as pictures, and all else in a row under them.

use glam::Vec2;

use super::card::Card;
use super::games::GAMES;
use super::mods::ModsScreen;
use super::people::{People, leads};
use super::setup::Setup;
use super::{Screen, Step};
use crate::input::Nav;
use crate::language::{Message, message, say};
use crate::modes::cards::Pictures;
use crate::modes::options::Options;
use crate::modes::tour::{self, Unfinished};
use crate::modes::{Records, SavedMatches};
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Caption, Chosen, Tiles, Type, theme};

const COLUMNS: usize = 4;
const CARD_HEIGHT: f32 = 168.0;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Continue,
    /// Into [`GAMES`].
    Game(usize),
    Person(usize),
    Saved,
    Records,
    Settings,
    Controls,
    Mods,
    Quit,
}

const BUTTONS: [(Item, Message); 6] = [
    (Item::Saved, message!("front-saved")),
    (Item::Records, message!("front-records")),
    (Item::Settings, message!("settings")),
    (Item::Controls, message!("controls")),
    (Item::Mods, message!("mods")),
    (Item::Quit, message!("front-quit")),
];

#[derive(Default)]
pub(super) struct Front {
    tiles: Tiles<Item>,
    people: People,
    unfinished: Option<Unfinished>,
}

impl Front {
    /// With the focus on what was last played.
    pub fn open(runtime: &Runtime) -> Self {
        let (unfinished, last) = (tour::latest(runtime), runtime.settings.lobby.mode.as_str());
        let focus = match last {
            "career" | "tournament" if unfinished.is_some() => Item::Continue,
            _ => Item::Game(GAMES.iter().position(|game| game.name == last).unwrap_or(0)),
        };
        Self {
            tiles: Tiles::focused_on(focus),
            people: People::default(),
            unfinished,
        }
    }

    pub fn update(&mut self, runtime: &mut Runtime) -> Step {
        if let Some(step) = self
            .people
            .update(runtime, self.tiles.pointed(&runtime.input).is_some())
        {
            return step;
        }
        let item = match self.tiles.read(&runtime.input, leads) {
            None => return Step::Stay,
            Some(Chosen::Back) => {
                // Someone alone may take up another device. A friend would be moved into their place.
                if runtime.input.people() == 1 {
                    runtime.input.leave(0);
                }
                return Step::Stay;
            }
            Some(Chosen::Row(item, _)) => item,
        };
        match item {
            Item::Continue => self.unfinished.as_ref().map_or(Step::Stay, |unfinished| {
                runtime.settings.lobby.mode = "career".into();
                runtime.save_settings();
                Step::Start(Box::new(unfinished.open()))
            }),
            Item::Game(game) if GAMES[game].questions.is_empty() => {
                Step::Start(GAMES[game].start(0, runtime))
            }
            Item::Game(game) => Step::Open(Screen::Setup(Setup::open(&GAMES[game]))),
            Item::Person(person) => Step::Open(Screen::Card(Card::open(person))),
            Item::Saved => Step::Start(Box::new(SavedMatches::default())),
            Item::Records => Step::Start(Box::new(Records::default())),
            Item::Settings => Step::Open(Screen::Options(Options::settings())),
            Item::Controls => Step::Open(Screen::Options(Options::controls(0, runtime))),
            Item::Mods => Step::Open(Screen::Mods(ModsScreen::open(runtime))),
            Item::Quit => Step::Quit,
        }
    }

    /// The first game has the room of Continue while there is nothing to continue.
    fn cards(&self, room: Area) -> Vec<(Item, Area)> {
        let mut cells = room.grid(COLUMNS, 2, Canvas::GAP);
        let (first, under) = (cells.remove(0), cells.remove(COLUMNS - 1));
        let continued = self.unfinished.as_ref().map(|_| (Item::Continue, first));
        let tall = Area {
            size: under.end() - first.corner,
            ..first
        };
        cells.insert(0, if continued.is_some() { under } else { tall });
        continued
            .into_iter()
            .chain((0..GAMES.len()).map(Item::Game).zip(cells))
            .collect()
    }

    fn about(&self, runtime: &Runtime) -> Option<String> {
        match self.tiles.focus? {
            Item::Continue => Some(self.unfinished.as_ref()?.caption(runtime)),
            Item::Game(game) => Some(GAMES[game].about.text()),
            Item::Person(_) => Some(say!("front-person-about")),
            _ => None,
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime, pictures: &mut Pictures) {
        let mut room = canvas.page_room();
        let (mut whole, clear) = (canvas.area(), theme::faded(theme::INK, 0.0));
        canvas.gradient(
            whole.cut_top(room.corner.y + 150.0),
            theme::faded(theme::INK, 0.6),
            clear,
        );
        canvas.gradient(whole, clear, theme::faded(theme::INK, 0.9));
        canvas.enter(0);
        let head = room.cut_top(Canvas::TITLE_HEIGHT);
        canvas.logo(head, 50.0);
        self.people.invite(canvas, room.cut_top(32.0), runtime);
        let buttons = room.cut_bottom(38.0).grid(BUTTONS.len(), 1, Canvas::GAP);
        room.cut_bottom(Canvas::GAP);
        let mut places = self.cards(room.cut_bottom(2.0 * CARD_HEIGHT + Canvas::GAP));
        places.extend(BUTTONS.iter().map(|(item, _)| *item).zip(buttons));
        places.extend((0..).map(Item::Person).zip(People::places(head, runtime)));
        self.tiles.lay(canvas, &places);
        for (item, area) in places {
            let is_lit = self.tiles.is_lit(item);
            let (title, picture) = match item {
                Item::Continue => (say!("continue-saved"), "continue"),
                Item::Game(game) => (GAMES[game].title.text(), GAMES[game].name),
                Item::Person(person) => {
                    People::draw_one(canvas, area, person, is_lit, runtime);
                    continue;
                }
                _ => {
                    let label = BUTTONS.iter().filter(|(own, _)| *own == item);
                    label.for_each(|(_, label)| canvas.button(area, &label.text(), is_lit));
                    continue;
                }
            };
            let frame = canvas.card(
                area,
                Caption {
                    title: &title,
                    ..Caption::default()
                },
                is_lit,
            );
            pictures.draw_own(canvas, frame, picture, is_lit, runtime);
        }
        if let Some(about) = self.about(runtime) {
            let style = Type::bold(18.0, theme::WHITE);
            let size = canvas.pill_size(&about, style);
            let centre =
                Vec2::new(room.corner.x, room.end().y - 10.0) + size * Vec2::new(0.5, -0.5);
            canvas.pill(centre, &about, style, theme::faded(theme::PANEL, 0.8));
        }
        let choose = (
            Some(runtime.input.nav_glyph(Nav::Accept, None)),
            say!("choose"),
        );
        canvas.hints(canvas.area().size.y - 2.0, &[choose]);
    }
}
