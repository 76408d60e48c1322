//! Who has joined, along the top of a page, and the presses by which they come and go.

use glam::Vec2;
use sweetspot_sim::looks::Looks;

use super::card::Card;
use super::{Screen, Step};
use crate::input::{Control, Device, Glyph, Input, Nav, PadPart, Press};
use crate::language::say;
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Type, theme};

const CHIP: Vec2 = Vec2::new(164.0, 44.0);
const GAP: f32 = 8.0;

#[derive(Default)]
pub(in crate::modes) struct People {
    /// Where the invitation to join was last drawn, in pixels.
    invitation: Area,
}

/// The first person's press also does what it would in the menu. `is_on_card` says whether a click would.
pub(super) fn seat_the_first(runtime: &mut Runtime, is_on_card: bool) {
    let input = &mut runtime.input;
    let asks = |press: &&Press| match press.nav {
        Some(Nav::Click) => is_on_card,
        Some(Nav::Back) => false,
        Some(_) => true,
        None => press.control == Control::Pad(PadPart::Start),
    };
    let asking = input.presses.iter().find(asks).map(|press| press.device);
    if let Some(device) = asking.filter(|_| input.people() == 0) {
        let person = input.join(device);
        let own = input
            .presses
            .iter_mut()
            .filter(|press| press.device == device);
        own.for_each(|press| press.person = person);
    }
}

/// The first person's, and the mouse's.
pub(in crate::modes) fn leads(press: &Press) -> bool {
    press.person == Some(0)
        || (press.person.is_none() && matches!(press.control, Control::Mouse(_)))
}

pub(super) fn looks(person: usize, runtime: &Runtime) -> Looks {
    let outfit = runtime.outfit(person, &runtime.person(person, None));
    outfit.looks(runtime.wardrobe.features_of(&outfit))
}

/// What a person moves with, while two share the keyboard. The first has then lost the arrows.
fn half_of_keyboard(person: usize, input: &Input) -> Option<Glyph> {
    let owner = |side| (0..input.people()).find(|person| input.device_of(*person) == Some(side));
    let sharing = [owner(Device::Keyboard)?, owner(Device::SecondKeys)?];
    input
        .stick_glyph(person)
        .filter(|_| sharing.contains(&person))
}

impl People {
    /// A friend joins with one press, opens their card with the next, and leaves with Back.
    pub(super) fn update(&mut self, runtime: &mut Runtime, is_on_card: bool) -> Option<Step> {
        let is_invited = self.invitation.contains(runtime.input.pointer);
        seat_the_first(runtime, is_on_card);
        let input = &mut runtime.input;
        let is_empty = input.people() == 0;
        let is_friends = |press: &mut Press| match press.nav {
            _ if press.repeat => false,
            Some(Nav::Back) if is_empty => false,
            Some(Nav::Click) => is_invited && press.person.is_none(),
            _ => !leads(press),
        };
        for press in Vec::from_iter(input.presses.extract_if(.., is_friends)) {
            match (press.person, press.nav) {
                (None, Some(Nav::Accept | Nav::Click)) => drop(input.join(press.device)),
                (None, None) if press.control.is_pad() => drop(input.join(press.device)),
                (Some(person), Some(Nav::Accept)) => {
                    return Some(Step::Open(Screen::Card(Card::open(person))));
                }
                (Some(person), Some(Nav::Back)) => {
                    input.leave(person);
                    return Some(Step::Stay);
                }
                _ => {}
            }
        }
        None
    }

    /// For a page that was opened for `count` people. Friends may come and go there, but not while it
    /// waits for several whom the command line has asked for.
    pub fn gather(joining: &mut Option<Self>, count: usize, input: &mut Input) {
        let have_joined = (0..count).all(|person| input.device_of(person).is_some());
        if count == 1 || (count > 1 && have_joined) {
            joining.get_or_insert_default();
        }
        match joining {
            Some(_) => input.open_seats(),
            None => input.expect_people(count),
        }
    }

    /// [`People::update`], on a page that has no cards of theirs to open.
    pub fn admit(&mut self, runtime: &mut Runtime) {
        self.update(runtime, true);
    }

    /// One for each person, at the right of `strip`. The first has theirs before they have pressed anything.
    pub(super) fn places(mut strip: Area, runtime: &Runtime) -> Vec<Area> {
        let count = runtime.input.people().max(1);
        let row = strip.cut_right(count as f32 * (CHIP.x + GAP) - GAP);
        Area::around(row.centre(), row.size.with_y(CHIP.y)).grid(count, 1, GAP)
    }

    pub(super) fn draw_one(
        canvas: &mut Canvas,
        area: Area,
        person: usize,
        is_lit: bool,
        runtime: &Runtime,
    ) {
        let mut room = area.inset(4.0, 4.0);
        let face = room.cut_left(room.size.y);
        canvas.rounded(face, Canvas::CARD_ROUNDING, theme::WELL);
        canvas.portrait(face, &looks(person, runtime));
        let input = &runtime.input;
        let (name, ink) = match input.device_of(person).is_some() && !input.has_device(person) {
            true if !is_lit => (say!("front-pad-unplugged"), theme::GOLD),
            _ => (
                runtime.settings.players[person].shown_name(person),
                theme::inks(is_lit).0,
            ),
        };
        let mut room = room.inset(8.0, 0.0);
        if let Some(keys) = half_of_keyboard(person, input) {
            canvas.text(room.cut_bottom(15.0), &keys.label, Type::bold(13.0, ink));
        }
        canvas.text(room, &name, Type::bold(17.0, ink));
    }

    /// Everyone, on a page that has no cards of theirs to open.
    pub fn draw_all(canvas: &mut Canvas, count: usize, runtime: &Runtime) {
        let head = canvas.page_room().cut_top(Canvas::TITLE_HEIGHT);
        for (person, area) in Self::places(head, runtime)
            .into_iter()
            .take(count)
            .enumerate()
        {
            canvas.rounded(area, 12.0, theme::PANEL);
            Self::draw_one(canvas, area, person, false, runtime);
        }
    }

    /// At the right of `strip`, while there is room for another.
    pub fn invite(&mut self, canvas: &mut Canvas, mut strip: Area, runtime: &Runtime) {
        let input = &runtime.input;
        self.invitation = Area::default();
        if input.people() == 4 {
            return;
        }
        let is_free = |device: &Device| {
            (0..input.people()).all(|person| input.device_of(person) != Some(*device))
        };
        // Whoever is first will most likely take the keyboard.
        let keys = [Device::Keyboard, Device::SecondKeys]
            .into_iter()
            .skip(usize::from(input.people() == 0));
        let keys = keys
            .into_iter()
            .find(is_free)
            .map(|keys| input.nav_glyph(Nav::Accept, Some(keys)));
        let pad = input.glyph_of(Control::Pad(PadPart::South), Device::Keyboard);
        let glyphs = Vec::from_iter([pad].into_iter().chain(keys));
        let (text, style) = (say!("front-join"), Type::plain(15.0, theme::WHITE));
        let widths = glyphs.iter().map(|glyph| canvas.glyph_width(glyph) + 7.0);
        let text_width = canvas.text_width(&text, style) + 9.0;
        let whole = strip.cut_right(widths.sum::<f32>() + text_width + 17.0);
        self.invitation = canvas.to_pixels(whole);
        canvas.rounded(whole, 10.0, theme::faded(theme::PANEL, 0.7));
        let mut room = whole;
        room.cut_left(12.0);
        canvas.text(room.cut_left(text_width), &text, style);
        glyphs
            .iter()
            .for_each(|glyph| canvas.glyph(&mut room, glyph));
    }
}
