//! Cards that lie anywhere on a screen, among which one focus moves by pad, keys or mouse.

use glam::Vec2;

use super::{Area, Canvas, Chosen, Type, theme};
use crate::input::{Input, Nav, Press};

const ROUNDING: f32 = 12.0;
/// Of a card's ground, around its picture.
const RIM: f32 = 4.0;

/// `T` tells the screen which card was chosen.
pub struct Tiles<T> {
    /// The first card has it, if none of them is this.
    pub focus: Option<T>,
    /// Where each was last laid, in pixels.
    places: Vec<(T, Area)>,
    /// Whether the mark of the focus has got there.
    has_arrived: bool,
}

impl<T> Default for Tiles<T> {
    fn default() -> Self {
        Self {
            focus: None,
            places: Vec::new(),
            has_arrived: false,
        }
    }
}

impl<T: Copy + PartialEq> Tiles<T> {
    pub fn focused_on(id: T) -> Self {
        Self {
            focus: Some(id),
            ..Self::default()
        }
    }

    pub fn pointed(&self, input: &Input) -> Option<T> {
        let mut places = self.places.iter();
        places.find_map(|(id, area)| area.contains(input.pointer).then_some(*id))
    }

    /// Takes the mouse, and the presses that `is_mine` accepts.
    pub fn read(&mut self, input: &Input, is_mine: impl Fn(&Press) -> bool) -> Option<Chosen<T>> {
        let pointed = self.pointed(input);
        self.focus = pointed.filter(|_| input.pointer_moved).or(self.focus);
        let presses = input.presses.iter();
        for press in presses.filter(|press| is_mine(press) || press.nav == Some(Nav::Click)) {
            let way = match press.nav {
                Some(Nav::Up) => Vec2::NEG_Y,
                Some(Nav::Down) => Vec2::Y,
                Some(Nav::Left) => Vec2::NEG_X,
                Some(Nav::Right) => Vec2::X,
                Some(Nav::Accept) => return Some(Chosen::Row(self.focus?, 1)),
                Some(Nav::Back) => return Some(Chosen::Back),
                Some(Nav::Click) if pointed.is_some() => {
                    self.focus = pointed;
                    return Some(Chosen::Row(pointed?, 1));
                }
                Some(Nav::Click) | None => continue,
            };
            self.focus = self.neighbour(way).or(self.focus);
        }
        None
    }

    /// The nearest card that lies wholly that way. Sideways it must be in the same row.
    fn neighbour(&self, way: Vec2) -> Option<T> {
        let (_, from) = self.places.iter().find(|(id, _)| Some(*id) == self.focus)?;
        let distances = self.places.iter().filter_map(|(id, to)| {
            let apart = to.centre() - from.centre();
            let gaps = apart.abs() - (to.size + from.size) / 2.0;
            let [ahead, aside] = [way, way.perp()].map(|axis| gaps.dot(axis.abs()));
            let is_that_way = apart.dot(way) > 0.0 && ahead > -1.0 && (way.x == 0.0 || aside < 0.0);
            // Of two that are as near, it is the one more in line, and then the first.
            let off_line = apart.dot(way.perp()).abs();
            is_that_way.then_some((
                *id,
                (8.0 * ahead + aside.max(0.0) + 0.02 * off_line).round(),
            ))
        });
        distances
            .min_by(|one, other| one.1.total_cmp(&other.1))
            .map(|(id, _)| id)
    }

    /// Draws the cards' grounds and the focus. The screen then draws on each, as with [`Canvas::card`].
    pub fn lay(&mut self, canvas: &mut Canvas, cards: &[(T, Area)]) {
        for (_, area) in cards {
            canvas.rounded(*area, ROUNDING, theme::PANEL);
        }
        let focused = cards
            .iter()
            .find(|(id, _)| Some(*id) == self.focus)
            .or(cards.first());
        self.focus = focused.map(|(id, _)| *id);
        self.has_arrived =
            focused.is_some_and(|(_, area)| canvas.focus(area.inset(-2.0, -2.0), ROUNDING + 2.0));
        self.places = Vec::from_iter(
            cards
                .iter()
                .map(|(id, area)| (*id, canvas.to_pixels(*area))),
        );
    }

    /// Whether a card's ground is light, so that its text must be dark.
    pub fn is_lit(&self, id: T) -> bool {
        self.has_arrived && self.focus == Some(id)
    }
}

/// What stands at the foot of a card.
#[derive(Clone, Copy, Default)]
pub struct Caption<'a> {
    /// A small word over the title.
    pub label: &'a str,
    pub title: &'a str,
    pub note: &'a str,
    /// The lines that are kept for the note, so that cards side by side match.
    pub note_lines: usize,
}

impl Canvas<'_> {
    /// For a picture on a card.
    pub(crate) const CARD_ROUNDING: f32 = ROUNDING - RIM;

    /// Writes on a card that [`Tiles::lay`] has laid, and returns the room for its picture.
    pub(crate) fn card(&mut self, area: Area, caption: Caption, is_lit: bool) -> Area {
        const NOTE_LINE: f32 = 19.0;
        let (ink, dim) = theme::inks(is_lit);
        let mut room = area.inset(RIM, RIM);
        let size = if caption.label.is_empty() { 24.0 } else { 20.0 };
        let label_height = if caption.label.is_empty() { 0.0 } else { 15.0 };
        let notes = caption.note_lines as f32 * NOTE_LINE + caption.note_lines.min(1) as f32 * 4.0;
        let mut foot = room
            .cut_bottom(label_height + size + notes + 14.0)
            .inset(9.0, 0.0);
        foot.cut_top(5.0);
        self.text(
            foot.cut_top(label_height),
            &caption.label.to_uppercase(),
            Type::bold(12.0, dim),
        );
        self.text(
            foot.cut_top(size + 6.0),
            caption.title,
            Type::display(size, ink),
        );
        let style = Type::plain(15.0, dim);
        let mut lines = self.wrapped(caption.note, foot.size.x, style);
        if let Some(last) = (caption.note_lines.checked_sub(1)).filter(|last| *last < lines.len()) {
            let rest = lines.split_off(last).join(" ");
            lines.push(rest);
        }
        for line in lines.iter().take(caption.note_lines) {
            self.text(foot.cut_top(NOTE_LINE), line, style);
        }
        room
    }

    /// One of several words, of which the current one is underlined.
    pub(crate) fn tab(&mut self, mut area: Area, text: &str, is_current: bool, is_lit: bool) {
        let (ink, dim) = theme::inks(is_lit);
        let style = Type::bold(18.0, if is_current { ink } else { dim });
        self.text(area.inset(8.0, 0.0), text, style.centred());
        if is_current {
            let line = area.cut_bottom(7.0).inset(0.18 * area.size.x, 0.0);
            self.rounded(
                Area {
                    size: line.size.with_y(3.5),
                    ..line
                },
                2.0,
                ink,
            );
        }
    }

    /// Writes on a card that is only a word.
    pub(crate) fn button(&mut self, area: Area, text: &str, is_lit: bool) {
        let ink = theme::inks(is_lit).0;
        let style = match area.size.y > 50.0 {
            true => Type::display(area.size.y * 0.5, ink),
            false => Type::bold(17.0, ink),
        };
        self.text(area.inset(10.0, 0.0), text, style.centred());
    }
}
