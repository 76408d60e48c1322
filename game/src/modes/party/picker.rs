//! The games as cards.

use glam::Vec2;
use sweetspot_party::{Game, Medal, PartyTable};

use super::art;
use super::bests::{Best, Bests};
use super::guests::Guests;
use crate::input::Input;
use crate::language::{say, translated};
use crate::modes::lobby::people::People;
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Caption, Chosen, Tiles, Type, menu_hints, theme};

const ON_A_PAGE: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Tile {
    /// By its place in the table.
    Game(usize),
    More,
    Back,
}

#[derive(Default)]
pub(super) struct Picker {
    tiles: Tiles<Tile>,
    page: usize,
    /// None if the command line has said how many play.
    pub joining: Option<People>,
}

pub(super) fn title(name: &str, game: &Game) -> String {
    translated("party-game", name, &game.title)
}

pub(super) fn about(name: &str, game: &Game) -> String {
    translated("party-game-about", name, &game.text)
}

impl Picker {
    pub fn read<'a>(&mut self, table: &'a PartyTable, input: &Input) -> Option<Chosen<&'a str>> {
        match self.tiles.read(input, |_| true)? {
            Chosen::Row(Tile::Game(index), _) => {
                Some(Chosen::Row(table.games.names().nth(index)?, 1))
            }
            Chosen::Row(Tile::More, _) => {
                self.page += 1;
                None
            }
            _ => Some(Chosen::Back),
        }
    }

    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        (table, bests, guests): (&PartyTable, &Bests, &Guests),
        runtime: &Runtime,
    ) {
        let pages = table.games.names().count().div_ceil(ON_A_PAGE);
        self.page %= pages;
        let mut room = canvas.page(&say!("front-party"), self.page);
        People::draw_all(canvas, guests.all().len(), runtime);
        let strip = room.cut_top(32.0);
        if let Some(joining) = &mut self.joining {
            joining.invite(canvas, strip, runtime);
        }
        let mut foot = room.cut_bottom(44.0);
        room.cut_bottom(Canvas::GAP + 4.0);
        let games = table.games.iter().enumerate().skip(self.page * ON_A_PAGE);
        let cards =
            Vec::from_iter(games.zip(room.inset(0.0, 6.0).grid(ON_A_PAGE, 1, Canvas::GAP + 4.0)));
        let mut buttons = vec![(Tile::Back, foot.cut_left(220.0), say!("back"))];
        if pages > 1 {
            let text = say!("party-more", page = self.page + 1, pages = pages);
            buttons.push((Tile::More, foot.cut_right(220.0), text));
        }
        let places = (cards
            .iter()
            .map(|((index, _), area)| (Tile::Game(*index), *area)))
        .chain(buttons.iter().map(|(tile, area, _)| (*tile, *area)));
        self.tiles.lay(canvas, &Vec::from_iter(places));
        let colours = guests.colours();
        for ((index, (name, game)), area) in cards {
            let caption = Caption {
                title: &title(name, game),
                note: &about(name, game),
                note_lines: 2,
                ..Caption::default()
            };
            let mut frame = canvas.card(area, caption, self.tiles.is_lit(Tile::Game(index)));
            let strip = frame.cut_bottom(52.0);
            frame.cut_bottom(4.0);
            art::picture(canvas, frame, game, &colours);
            best(canvas, strip, bests.of(name, game, colours.len()), game);
        }
        for (tile, area, text) in buttons {
            canvas.button(area, &text, self.tiles.is_lit(tile));
        }
        menu_hints(canvas, &runtime.input);
    }
}

fn best(canvas: &mut Canvas, strip: Area, best: Option<&Best>, game: &Game) {
    canvas.rounded(strip, Canvas::CARD_ROUNDING, theme::WELL);
    let mut room = strip.inset(10.0, 0.0);
    let earned = best.and_then(|best| Medal::earned(best.points, game));
    for medal in Medal::ALL {
        let centre = room.cut_left(35.0).centre() - Vec2::X * 2.0;
        art::medal(canvas, centre, 15.0, medal, Some(medal) <= earned);
    }
    let colour = if best.is_some() {
        theme::WHITE
    } else {
        theme::MUTED
    };
    canvas.text(room, &Best::text(best), Type::bold(16.0, colour).right());
}
