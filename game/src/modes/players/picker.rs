//! Choosing players. Each person has a cursor on the roster, and the first goes on to the CPU seats.

use glam::Vec2;
use sweetspot_sim::Seat;

use super::own_card;
use crate::athlete::Appearance;
use crate::input::Nav;
use crate::language::say;
use crate::modes::podium::{Podium, Show};
use crate::runtime::Runtime;
use crate::settings::Outfit;
use crate::ui::{Area, Canvas, PAGE, PlayerCard, Type, short_name, theme};

const COLUMNS: usize = 13;
/// A longer roster scrolls.
const ROWS: usize = 2;
const TILE: Vec2 = Vec2::new(89.0, 98.0);

struct Place {
    /// With none it is a CPU's, which the first person chooses for.
    person: Option<usize>,
    /// Tile 0 is a person's own player, or anyone for a CPU. The roster follows.
    tile: usize,
    is_chosen: bool,
    /// Where it was last drawn, in pixels.
    drawn: Area,
}

pub(crate) struct Picker {
    /// By seat.
    places: Vec<Place>,
    top_row: usize,
    /// Where each tile in sight was last drawn, in pixels.
    tiles: Vec<(usize, Area)>,
}

impl Picker {
    /// `seats` has the person in each, or `None` for a CPU.
    pub fn open(seats: &[Option<usize>], runtime: &Runtime) -> Self {
        let mut opponents = runtime.settings.lobby.opponents.iter().map(String::as_str);
        let place = |person: &Option<usize>| {
            let name = match person {
                Some(person) => runtime.chosen_pro(*person).map(|(name, _)| name),
                None => opponents.next(),
            };
            let mut names = runtime.tuning.roster.players.names();
            Place {
                person: *person,
                tile: names
                    .position(|own| Some(own) == name)
                    .map_or(0, |at| at + 1),
                is_chosen: false,
                drawn: Area::default(),
            }
        };
        let mut picker = Self {
            places: seats.iter().map(place).collect(),
            top_row: 0,
            tiles: Vec::new(),
        };
        picker.show_cursor_of(0);
        picker
    }

    /// The seats that a person chooses for, in turn.
    fn seats_of(&self, person: usize) -> Vec<usize> {
        let seats =
            |who| (0..self.places.len()).filter(move |seat| self.places[*seat].person == who);
        let cpus = seats(None).filter(|_| person == 0);
        seats(Some(person)).chain(cpus).collect()
    }

    fn seat_in_hand(&self, person: usize) -> Option<usize> {
        (self.seats_of(person).into_iter()).find(|seat| !self.places[*seat].is_chosen)
    }

    fn show_cursor_of(&mut self, person: usize) {
        if let Some(seat) = self.seat_in_hand(person) {
            let row = self.places[seat].tile / COLUMNS;
            self.top_row = self.top_row.clamp((row + 1).saturating_sub(ROWS), row);
        }
    }

    /// False once it is closed, with the choices saved or given up.
    pub fn update(&mut self, runtime: &mut Runtime) -> bool {
        let (input, count) = (
            &runtime.input,
            runtime.tuning.roster.players.names().count() + 1,
        );
        let last_top = count.div_ceil(COLUMNS).saturating_sub(ROWS);
        self.top_row = (self
            .top_row
            .saturating_add_signed(-input.wheel.round() as isize))
        .min(last_top);
        let pointed = self
            .tiles
            .iter()
            .find(|(_, area)| area.contains(input.pointer));
        let pointed = pointed.map(|(tile, _)| *tile);
        if let Some((seat, tile)) = self
            .seat_in_hand(0)
            .zip(pointed)
            .filter(|_| input.pointer_moved)
        {
            self.places[seat].tile = tile;
        }
        for press in &input.presses {
            let person = if press.nav == Some(Nav::Click) {
                Some(0)
            } else {
                press.person
            };
            let Some((person, nav)) = person.zip(press.nav) else {
                continue;
            };
            let (seats, in_hand) = (self.seats_of(person), self.seat_in_hand(person));
            match (nav, in_hand.map(|seat| &mut self.places[seat]), pointed) {
                (Nav::Click, Some(place), Some(tile)) => {
                    (place.tile, place.is_chosen) = (tile, true)
                }
                (Nav::Click, _, None) => {
                    let is_hit = |seat: &usize| self.places[*seat].drawn.contains(input.pointer);
                    if let Some(hit) = seats.iter().position(is_hit) {
                        for (turn, seat) in seats.iter().enumerate().take(hit + 1) {
                            self.places[*seat].is_chosen = turn < hit;
                        }
                    }
                }
                (Nav::Accept, Some(place), _) => place.is_chosen = true,
                // The first person need not wait for someone who has put their pad down.
                (Nav::Accept | Nav::Click, None, _) if person == 0 => {
                    (self.places.iter_mut()).for_each(|place| place.is_chosen = true)
                }
                (Nav::Back, ..) => match seats.iter().rfind(|seat| self.places[**seat].is_chosen) {
                    Some(seat) => self.places[*seat].is_chosen = false,
                    None if person == 0 => return false,
                    None => {}
                },
                (_, Some(place), _) => place.tile = moved(place.tile, nav, count),
                _ => {}
            }
            self.show_cursor_of(person);
        }
        let is_done = self.places.iter().all(|place| place.is_chosen);
        if is_done {
            self.save(runtime);
        }
        !is_done
    }

    fn save(&self, runtime: &mut Runtime) {
        let mut opponents = Vec::new();
        for place in &self.places {
            let name = place.name(runtime).unwrap_or_default().to_owned();
            match place.person {
                Some(person) => runtime.choose_pro(person, &name),
                None => opponents.push(name),
            }
        }
        let kept = runtime
            .settings
            .lobby
            .opponents
            .iter()
            .skip(opponents.len());
        opponents.extend(kept.cloned());
        runtime.settings.lobby.opponents = opponents;
        runtime.save_settings();
    }

    /// What a seat is called: a person by their name, and a CPU by where it stands from the first.
    fn label(&self, seat: usize, runtime: &Runtime) -> String {
        match (self.places[seat].person, seat) {
            (Some(person), _) => runtime.settings.players[person].shown_name(person),
            (None, 2) => say!("player-partner"),
            (None, 3) => say!("player-second-opponent"),
            (None, _) => say!("player-opponent"),
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime, podium: &mut Podium) {
        canvas.shrink_to_hold(PAGE);
        podium.has_wall = true;
        canvas.enter(0);
        let mut room = Area::around(canvas.area().centre(), PAGE).inset(12.0, 8.0);
        let head = room.cut_top(46.0).inset(8.0, 0.0);
        canvas.title(head, &say!("setup-choose-players"), 34.0);
        let (accept, back) = match self.seat_in_hand(0) {
            None => (say!("player-go-on"), say!("player-choose-again")),
            Some(_) => (say!("choose"), say!("go-back")),
        };
        let hint = |nav, text| (Some(runtime.input.nav_glyph(nav, None)), text);
        canvas.hints_and_back(&[hint(Nav::Accept, accept), hint(Nav::Back, back)]);
        room.cut_bottom(36.0);
        self.draw_roster(
            canvas,
            room.cut_bottom(ROWS as f32 * TILE.y + 16.0),
            runtime,
        );
        room.cut_bottom(10.0);
        let is_wide = self.places.len() <= 2;
        let width = room.size.x / if is_wide { 2.0 } else { 4.0 };
        room = room.inset((room.size.x - width * self.places.len() as f32) / 2.0, 0.0);
        // Partners stand side by side.
        for seat in [0, 2, 1, 3]
            .into_iter()
            .filter(|seat| *seat < self.places.len())
            .collect::<Vec<_>>()
        {
            let mut column = room.cut_left(width).inset(3.0, 0.0);
            self.places[seat].drawn = canvas.to_pixels(column);
            let mut body = column.cut_bottom(PlayerCard::HEIGHT);
            let card = body.cut_right(if is_wide { 330.0 } else { 190.0 });
            let heading = Area::new(column.corner.x, card.corner.y - 38.0, column.size.x, 32.0);
            self.draw_heading(canvas, heading, seat, runtime);
            let height = if is_wide { 350.0 } else { 280.0 };
            let stand = Area::new(
                body.corner.x,
                body.end().y - height - 8.0,
                body.size.x,
                height,
            );
            match self.places[seat].player(runtime) {
                Some((player, outfit, shown)) => {
                    shown.draw(canvas, card);
                    let appearance = Appearance::of(&outfit).playing_as(&player);
                    podium.stand(canvas, stand, (appearance, player.hand), Show::Standing);
                }
                None => draw_anyone(canvas, card),
            }
        }
    }

    fn is_in_hand(&self, seat: usize) -> bool {
        self.seat_in_hand(self.places[seat].person.unwrap_or(0)) == Some(seat)
    }

    fn draw_heading(&self, canvas: &mut Canvas, area: Area, seat: usize, runtime: &Runtime) {
        let (ground, ink) = match self.is_in_hand(seat) {
            true => (theme::ACCENT, theme::INK),
            false => (theme::PANEL, theme::WHITE),
        };
        canvas.rounded(area, 10.0, ground);
        let mut room = area.inset(10.0, 0.0);
        if self.places[seat].is_chosen {
            let at = room.cut_right(20.0).centre();
            let tick = [(-7.0, 0.0), (-2.0, 6.0), (8.0, -7.0)];
            canvas.ribbon(&tick.map(|step| (at + Vec2::from(step), 3.5, theme::ACCENT)));
        }
        canvas.text(room, &self.label(seat, runtime), Type::bold(18.0, ink));
    }

    fn draw_roster(&mut self, canvas: &mut Canvas, area: Area, runtime: &Runtime) {
        canvas.rounded(area, 14.0, theme::PANEL);
        let corner = area.centre() - Vec2::new(COLUMNS as f32, ROWS as f32) * TILE / 2.0;
        let roster = runtime
            .tuning
            .roster
            .players
            .iter()
            .map(|(_, pro)| Some(pro));
        let tiles: Vec<_> = std::iter::once(None).chain(roster).enumerate().collect();
        let in_sight = self.top_row * COLUMNS..(self.top_row + ROWS) * COLUMNS;
        for (more, y, way) in [
            (in_sight.start > 0, area.corner.y + 5.0, -1.0),
            (in_sight.end < tiles.len(), area.end().y - 5.0, 1.0),
        ] {
            if more {
                canvas.arrow(
                    Vec2::new(area.centre().x, y),
                    Vec2::Y * way,
                    7.0,
                    theme::ACCENT,
                );
            }
        }
        let area_of = |tile: usize| {
            let cell = Vec2::new(
                (tile % COLUMNS) as f32,
                ((tile - in_sight.start) / COLUMNS) as f32,
            );
            Area {
                corner: corner + cell * TILE,
                size: TILE,
            }
        };
        for seat in (0..self.places.len()).filter(|seat| self.is_in_hand(*seat)) {
            let tile = self.places[seat].tile;
            if in_sight.contains(&tile) {
                canvas.focus(area_of(tile).inset(2.5, 2.5), 9.0);
            }
        }
        self.tiles.clear();
        for (tile, pro) in tiles
            .into_iter()
            .filter(|(tile, _)| in_sight.contains(tile))
        {
            let whole = area_of(tile);
            self.tiles.push((tile, canvas.to_pixels(whole)));
            let here = (0..self.places.len()).filter(|seat| self.places[*seat].tile == tile);
            let here: Vec<_> = here
                .filter(|seat| self.places[*seat].is_chosen || self.is_in_hand(*seat))
                .collect();
            let is_in_hand = here.iter().any(|seat| self.is_in_hand(*seat));
            let ink = if is_in_hand { theme::INK } else { theme::WHITE };
            let mut room = whole.inset(2.5, 2.5);
            if !is_in_hand {
                let ground = theme::faded(theme::MUTED, if here.is_empty() { 0.4 } else { 0.7 });
                canvas.rounded(room, 9.0, ground);
                // Dark hair needs a light ground.
                canvas.rounded(
                    Area {
                        size: room.size - Vec2::Y * 22.0,
                        ..room
                    },
                    9.0,
                    theme::faded(theme::MUTED, 0.75),
                );
            }
            let label = room.cut_bottom(22.0).inset(2.0, 0.0);
            let is_for_cpu = self
                .seat_in_hand(0)
                .is_some_and(|seat| self.places[seat].person.is_none());
            let name = match pro {
                Some(pro) => {
                    canvas.portrait(room, &pro.looks);
                    short_name(&pro.title).into()
                }
                None if is_for_cpu => {
                    canvas.text(room, "?", Type::bold(48.0, theme::INK).centred());
                    say!("player-anyone")
                }
                None => {
                    let outfit = runtime.settings.players[0].outfit;
                    canvas.portrait(room, &outfit.looks(runtime.wardrobe.features_of(&outfit)));
                    say!("player-own")
                }
            };
            canvas.text(label, &name, Type::bold(14.0, ink).centred());
            let people = here.iter().filter_map(|seat| self.places[*seat].person);
            for person in people.filter(|_| runtime.input.people() > 1) {
                let across = [10.0, room.size.x - 10.0][person % 2];
                let at = room.corner + Vec2::new(across, 10.0 + 21.0 * (person / 2) as f32);
                canvas.disc(at, 10.0, theme::INK);
                let number = Type::bold(14.0, theme::WHITE).centred();
                canvas.text(
                    Area::around(at, Vec2::splat(20.0)),
                    &(person + 1).to_string(),
                    number,
                );
            }
        }
    }
}

impl Place {
    fn name<'a>(&self, runtime: &'a Runtime) -> Option<&'a str> {
        runtime
            .tuning
            .roster
            .players
            .names()
            .nth(self.tile.checked_sub(1)?)
    }

    /// `None` for a CPU who may be anyone.
    fn player(&self, runtime: &Runtime) -> Option<(Seat, Outfit, PlayerCard)> {
        let Some(name) = self.name(runtime) else {
            let (person, seat) = (self.person?, runtime.own_player(self.person?, None));
            let (outfit, card) = (
                runtime.outfit(person, &seat),
                own_card(person, &seat, runtime),
            );
            return Some((seat, outfit, card));
        };
        let seat = Seat::person("").as_pro(name, &runtime.tuning).ok()?;
        let (outfit, card) = (seat.looks?.into(), PlayerCard::of(&seat, &runtime.tuning));
        Some((seat, outfit, card))
    }
}

fn draw_anyone(canvas: &mut Canvas, area: Area) {
    canvas.rounded(area, 14.0, theme::PANEL);
    let mut room = area.inset(14.0, 12.0);
    canvas.text(
        room.cut_top(40.0),
        &say!("player-anyone"),
        Type::bold(24.0, theme::WHITE),
    );
    let about = say!("player-anyone-about");
    canvas.paragraph(&mut room, &about, Type::plain(16.0, theme::WHITE));
    canvas.text(room, "?", Type::bold(130.0, theme::MUTED).centred());
}

/// Left and right go round the whole roster, and up and down round a column.
fn moved(tile: usize, nav: Nav, count: usize) -> usize {
    let (tile, last) = (tile.min(count - 1), count - 1);
    match nav {
        Nav::Left => (tile + last) % count,
        Nav::Right => (tile + 1) % count,
        Nav::Down if tile / COLUMNS == last / COLUMNS => tile % COLUMNS,
        Nav::Down => (tile + COLUMNS).min(last),
        Nav::Up if tile < COLUMNS => (last / COLUMNS * COLUMNS + tile).min(last),
        Nav::Up => tile - COLUMNS,
        _ => tile,
    }
}
