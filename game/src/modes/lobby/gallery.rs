//! The screen on which a venue is chosen by its picture.

use glam::Vec2;

use super::sketch;
use crate::input::{Input, Nav};
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Picture, Type, capitalised, menu_hints, theme};
use crate::venues::{self, Listed};

const COLUMNS: usize = 3;
/// It scrolls past this many.
const ROWS: usize = 2;
const PICTURE: Vec2 = Vec2::new(320.0, 180.0);
const CARD: Vec2 = Vec2::new(PICTURE.x + 12.0, PICTURE.y + 66.0);
const GAP: f32 = 12.0;
const ARROW_HEIGHT: f32 = 16.0;

struct Card {
    venue: Listed,
    /// Read when it first comes into sight.
    picture: Option<Option<Picture>>,
}

pub(super) struct Gallery {
    cards: Vec<Card>,
    focus: usize,
    /// The first row in sight.
    top: usize,
    /// Where each card in sight was last drawn, in pixels.
    places: Vec<(usize, Area)>,
    /// The marks that scroll it, with their steps.
    scrollers: Vec<(Area, isize)>,
}

impl Gallery {
    pub fn open(runtime: &mut Runtime) -> Self {
        let (venues, unread) = venues::list(&runtime.files);
        unread
            .0
            .into_iter()
            .for_each(|problem| runtime.tell(problem));
        let in_use = venues
            .iter()
            .position(|venue| Some(&*venue.name) == runtime.venue());
        let card = |venue| Card {
            venue,
            picture: None,
        };
        let mut gallery = Self {
            cards: venues.into_iter().map(card).collect(),
            focus: in_use.unwrap_or(0),
            top: 0,
            places: Vec::new(),
            scrollers: Vec::new(),
        };
        gallery.show_focus(runtime);
        gallery
    }

    fn rows(&self) -> usize {
        self.cards.len().div_ceil(COLUMNS)
    }

    fn show_focus(&mut self, runtime: &mut Runtime) {
        let row = self.focus / COLUMNS;
        self.top = self.top.clamp((row + 1).saturating_sub(ROWS), row);
        let in_sight = self.cards.iter_mut().skip(self.top * COLUMNS);
        for card in in_sight.take(ROWS * COLUMNS) {
            card.picture.get_or_insert_with(|| {
                let size = (PICTURE * 2.0).as_uvec2();
                let picture = Picture::load(card.venue.picture.as_ref()?, size.x, size.y);
                picture.map_err(|problem| runtime.tell(problem)).ok()
            });
        }
    }

    fn scroll(&mut self, rows: isize) {
        let top = (self.top.saturating_add_signed(rows)).min(self.rows().saturating_sub(ROWS));
        if std::mem::replace(&mut self.top, top) != top {
            self.focus = self.focus.clamp(top * COLUMNS, (top + ROWS) * COLUMNS - 1);
        }
    }

    /// Whether it is left with the focused venue or with none, once it is left.
    fn read(&mut self, input: &Input) -> Option<bool> {
        let count = self.cards.len().max(1);
        let mut places = self.places.iter();
        let pointed = places.find_map(|(card, area)| area.contains(input.pointer).then_some(*card));
        self.focus = pointed
            .filter(|_| input.pointer_moved)
            .unwrap_or(self.focus);
        self.scroll(-input.wheel.round() as isize);
        for nav in input.presses.iter().filter_map(|press| press.nav) {
            match (nav, pointed) {
                (Nav::Left, _) => self.focus = (self.focus + count - 1) % count,
                (Nav::Right, _) => self.focus = (self.focus + 1) % count,
                (Nav::Up, _) => self.focus = self.focus.checked_sub(COLUMNS).unwrap_or(self.focus),
                (Nav::Down, _) if self.focus / COLUMNS + 1 < self.rows() => {
                    self.focus = (self.focus + COLUMNS).min(count - 1)
                }
                (Nav::Down, _) => {}
                (Nav::Accept, _) => return Some(true),
                (Nav::Back, _) => return Some(false),
                (Nav::Click, Some(card)) => {
                    self.focus = card;
                    return Some(true);
                }
                (Nav::Click, None) => {
                    let mut scrollers = self.scrollers.iter();
                    let scroller = scrollers.find(|(area, _)| area.contains(input.pointer));
                    self.scroll(scroller.map_or(0, |(_, step)| *step));
                }
            }
        }
        None
    }

    /// False once it has been closed.
    pub fn update(&mut self, runtime: &mut Runtime) -> bool {
        let left = self.read(&runtime.input);
        match (left, self.cards.get(self.focus)) {
            (None, _) => self.show_focus(runtime),
            (Some(true), Some(card)) => runtime.choose_venue(&card.venue.name),
            (Some(_), _) => {}
        }
        left.is_none()
    }

    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let scrolls = self.rows() > ROWS;
        let grid = Vec2::new(
            self.cards.len().clamp(1, COLUMNS) as f32,
            self.rows().clamp(1, ROWS) as f32,
        );
        let arrows = if scrolls { 2.0 * ARROW_HEIGHT } else { 0.0 };
        let size = grid * (CARD + GAP) - GAP + Vec2::Y * arrows;
        canvas.shrink_to_hold(size + Vec2::new(72.0, 184.0));
        let mut room = canvas.dialog("Venue", size);
        self.scrollers.clear();
        if scrolls {
            for (end, step, more) in [
                (room.cut_top(ARROW_HEIGHT), -1, self.top > 0),
                (
                    room.cut_bottom(ARROW_HEIGHT),
                    1,
                    self.top + ROWS < self.rows(),
                ),
            ] {
                let colour = theme::faded(theme::WHITE, if more { 1.0 } else { 0.15 });
                canvas.arrow(end.centre(), Vec2::Y * step as f32, 6.0, colour);
                self.scrollers.push((canvas.to_pixels(end), step));
            }
        }
        self.places.clear();
        let in_sight = self.cards.iter().enumerate().skip(self.top * COLUMNS);
        for (index, card) in in_sight.take(ROWS * COLUMNS) {
            let cell = Vec2::new(
                (index % COLUMNS) as f32,
                (index / COLUMNS - self.top) as f32,
            );
            let area = Area {
                corner: room.corner + cell * (CARD + GAP),
                size: CARD,
            };
            card.draw(canvas, area, index == self.focus);
            self.places.push((index, canvas.to_pixels(area)));
        }
        menu_hints(canvas, &runtime.input);
    }
}

impl Card {
    fn draw(&self, canvas: &mut Canvas, area: Area, is_focused: bool) {
        let (ground, ink, dim) = match is_focused {
            true => (theme::ACCENT, theme::INK, theme::INK),
            false => (theme::ROW, theme::WHITE, theme::MUTED),
        };
        canvas.rounded(area, 9.0, ground);
        let mut room = area.inset(6.0, 6.0);
        let frame = room.cut_top(PICTURE.y);
        match self.picture.as_ref().and_then(Option::as_ref) {
            Some(picture) => canvas.picture(frame, picture, 0.0, 1.0),
            None => sketch::draw(canvas, frame, &self.venue),
        }
        let mut room = room.inset(6.0, 3.0);
        canvas.text(room.cut_top(27.0), &self.venue.title, Type::bold(20.0, ink));
        canvas.text(room, &self.facts(), Type::plain(14.0, dim));
    }

    fn facts(&self) -> String {
        let (venue, script) = (&self.venue, &self.venue.script);
        let time = match script.times_of_day.is_empty() {
            _ if *script.indoors => Some("Indoors".into()),
            true => None,
            false => Some(capitalised(&script.times()[0].name())),
        };
        let is_windy = !*script.indoors && script.wind_velocity().length() >= 1.0;
        let facts = [
            Some(capitalised(venue.surface(None))),
            time,
            (script.height() >= 500.0).then(|| format!("{:.0} m up", script.height())),
            is_windy.then(|| "Windy".into()),
            venue.from_mod.as_ref().map(|name| format!("Mod: {name}")),
        ];
        Vec::from_iter(facts.into_iter().flatten()).join("  ·  ")
    }
}
