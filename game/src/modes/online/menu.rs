//! The way online: join by a code or an address, pick a game on this network, or host one.

use std::net::SocketAddr;
use std::time::Duration;

use glam::Vec2;
use sweetspot_net::code;
use sweetspot_net::lan::{Browser, Listing};
use sweetspot_net::limits::DRAW_SIZES;

use super::code_pad::CodePad;
use super::parting::{LONGEST_TEXT, password_typing};
use super::{Connecting, HostOptions, OnlineOptions, Route, words};
use crate::base::Failure;
use crate::language::{message, say};
use crate::modes::cards::Pictures;
use crate::modes::{Context, MatchOptions, Mode, Next};
use crate::runtime::Runtime;
use crate::ui::{
    Area, Canvas, Caption, Chosen, Menu, Row, Tiles, Type, Typed, Typing, menu_hints, theme,
};

const MOST_GAMES_SHOWN: usize = 9;
/// In the user's data folder: the last code or address that was typed.
const ADDRESS_FILE: &str = "last-host.txt";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Item {
    Code,
    Network,
    Address,
    Match,
    Tournament,
    Center,
    Password,
    Back,
}

/// What is open over the page.
enum Dialog {
    Code(CodePad),
    Address(Typing),
    Password(Typing),
    /// The network is asked only while this is.
    Games(Browser, Menu),
}

pub(crate) struct OnlineMenu {
    online: OnlineOptions,
    tiles: Tiles<Item>,
    pictures: Pictures,
    dialog: Option<Dialog>,
    /// The one that this was opened in.
    venue: Option<String>,
}

impl OnlineMenu {
    pub fn new(plan: MatchOptions) -> Self {
        let mut online = OnlineOptions::new(plan);
        online.from_menu = true;
        Self {
            online,
            tiles: Tiles::default(),
            pictures: Pictures::default(),
            dialog: None,
            venue: None,
        }
    }

    fn go(&mut self, route: Route, context: &mut Context) -> Next {
        self.dialog = None;
        context.push(Connecting::new(route, self.online.clone()))
    }

    fn join_typed(&mut self, text: String, context: &mut Context) -> Next {
        // It only saves typing, so a failure is not worth a message.
        let _ = context.runtime.data_folder().map(|folder| {
            sweetspot_sim::storage::write_atomically(&folder.join(ADDRESS_FILE), text.as_bytes())
        });
        self.go(Route::Join(text), context)
    }

    fn choose(&mut self, item: Item, context: &mut Context) -> Next {
        let runtime = &mut *context.runtime;
        let last = (runtime.data_folder())
            .and_then(|folder| sweetspot_sim::table::read_text(&folder.join(ADDRESS_FILE)).ok());
        let last = String::from_iter(last.unwrap_or_default().trim().chars().take(LONGEST_TEXT));
        self.dialog = match item {
            Item::Code => Some(Dialog::Code(CodePad::new(code::read(&last)))),
            Item::Address => {
                let last = if code::read(&last).is_some() {
                    ""
                } else {
                    &last
                };
                let typing = Typing::new(message!("online-type-address"), last, LONGEST_TEXT);
                Some(Dialog::Address(typing))
            }
            Item::Password => Some(Dialog::Password(password_typing(&self.online.password))),
            Item::Network => (Browser::broadcasting())
                .map(|browser| Dialog::Games(browser, Menu::default()))
                .map_err(|error| runtime.announce(|| words::error(&error)))
                .ok(),
            Item::Match | Item::Tournament | Item::Center => {
                let options = HostOptions {
                    center: item != Item::Match,
                    tournament: (item == Item::Tournament).then_some(DRAW_SIZES[0]),
                    cpus_take_courts: runtime.settings.lobby.cpus_take_courts,
                    ..HostOptions::default()
                };
                return self.go(Route::Host(options), context);
            }
            Item::Back => return context.pop(None),
        };
        Next::Stay
    }

    fn run_dialog(&mut self, mut dialog: Dialog, context: &mut Context) -> Next {
        let Runtime { input, clock, .. } = &*context.runtime;
        let stays = match &mut dialog {
            Dialog::Code(pad) => match pad.update(input) {
                Some(Chosen::Row(address, _)) => {
                    return self.join_typed(code::of(address), context);
                }
                answer => answer.is_none(),
            },
            Dialog::Address(typing) => match typing.update(input) {
                Some(Typed::Done(text)) if !text.is_empty() => {
                    return self.join_typed(text, context);
                }
                answer => answer.is_none(),
            },
            Dialog::Password(typing) => match typing.update(input) {
                Some(Typed::Done(text)) => {
                    self.online.password = text;
                    false
                }
                answer => answer.is_none(),
            },
            Dialog::Games(browser, menu) => {
                browser.update(Duration::from_secs_f64(clock.real_seconds));
                match menu.read(&games(browser), input) {
                    Some(Chosen::Row(Some(address), _)) => {
                        return self.go(Route::Join(address.to_string()), context);
                    }
                    answer => answer.is_none(),
                }
            }
        };
        self.dialog = stays.then_some(dialog);
        Next::Stay
    }

    fn draw_page(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let mut room = canvas.page(&say!("online-title"), 0);
        let mut foot = room.cut_bottom(42.0);
        let mut cards = Vec::new();
        let rows = [
            (
                say!("online-join-a-friend"),
                222.0,
                [Item::Code, Item::Network, Item::Address],
            ),
            (
                say!("online-host-a-game"),
                300.0,
                [Item::Match, Item::Tournament, Item::Center],
            ),
        ];
        for (heading, height, items) in rows {
            let mut row = room.cut_top(height);
            canvas.text(
                row.cut_top(28.0),
                &heading.to_uppercase(),
                Type::bold(15.0, theme::WHITE),
            );
            cards.extend(items.into_iter().zip(row.grid(items.len(), 1, Canvas::GAP)));
            room.cut_top(Canvas::GAP);
        }
        let width = cards[0].1.size.x;
        cards.extend([
            (Item::Back, foot.cut_left(width / 2.0)),
            (Item::Password, foot.cut_right(width)),
        ]);
        self.tiles.lay(canvas, &cards);
        for (item, area) in cards {
            self.draw_card(canvas, area, item, runtime);
        }
    }

    fn draw_card(&mut self, canvas: &mut Canvas, area: Area, item: Item, runtime: &Runtime) {
        let is_lit = self.tiles.is_lit(item);
        let (title, note) = match item {
            Item::Code => (say!("online-enter-code"), say!("online-enter-code-about")),
            Item::Network => (say!("online-network"), say!("online-network-about")),
            Item::Address => (say!("online-address"), say!("online-address-about")),
            Item::Match => (say!("online-match"), say!("online-match-about")),
            Item::Tournament => (say!("online-tournament"), say!("online-tournament-about")),
            Item::Center => (say!("online-center"), say!("online-center-about")),
            Item::Back => return canvas.button(area, &say!("back"), is_lit),
            Item::Password if self.online.password.is_empty() => {
                return canvas.button(area, &say!("online-password-none"), is_lit);
            }
            Item::Password => return canvas.button(area, &say!("online-password-set"), is_lit),
        };
        let caption = Caption {
            title: &title,
            note: &note,
            note_lines: 2,
            ..Caption::default()
        };
        let well = canvas.card(area, caption, is_lit);
        let picture = match item {
            Item::Match => "match",
            Item::Tournament => "tournament",
            Item::Center => "center",
            _ => return draw_sign(canvas, well, item),
        };
        self.pictures
            .draw_own(canvas, well, picture, is_lit, runtime);
    }
}

fn draw_sign(canvas: &mut Canvas, well: Area, item: Item) {
    canvas.rounded(well, Canvas::CARD_ROUNDING, theme::WELL);
    let centre = well.centre();
    if item == Item::Network {
        let foot = centre + Vec2::Y * 28.0;
        canvas.disc(foot, 6.0, theme::ACCENT);
        for radius in [22.0, 40.0, 58.0] {
            let point =
                |step: i32| foot + Vec2::from_angle(step as f32 * 0.1).rotate(Vec2::NEG_Y) * radius;
            canvas.ribbon(&Vec::from_iter(
                (-8..=8).map(|step| (point(step), 7.0, theme::WHITE)),
            ));
        }
        return;
    }
    let (example, size) = match item {
        Item::Code => ("A1B2-C3D4", 36.0),
        _ => ("192.168.…", 28.0),
    };
    let field = Area::around(centre, Vec2::new(250.0, 58.0));
    canvas.rounded(field, 10.0, theme::faded(theme::INK, 0.6));
    canvas.text(field, example, Type::bold(size, theme::MUTED).centred());
}

/// The last row is Back.
fn games(browser: &Browser) -> Vec<Row<Option<SocketAddr>>> {
    let game = |(address, listing): (SocketAddr, Option<&Listing>)| {
        let Some(game) = listing else {
            return Row::field(
                Some(address),
                say!("online-another-version"),
                address.ip().to_string(),
            );
        };
        let people = game.people;
        let about = match (game.tournament, game.center) {
            (true, _) => say!("online-listed-tournament", people = people),
            (_, true) => say!("online-listed-center", people = people),
            _ => say!("online-listed-match", people = people),
        };
        let about = if game.needs_password {
            say!("online-listed-locked", game = about)
        } else {
            about
        };
        Row::field(Some(address), about, &game.name)
    };
    Vec::from_iter(
        browser
            .games()
            .map(game)
            .chain([Row::button(None, say!("back"))]),
    )
}

impl Mode for OnlineMenu {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        context.runtime.watch_behind_menu();
        context.runtime.shows_pointer = true;
        self.venue = Some(context.runtime.stage.wanted.clone());
        self.online.crowd = context.runtime.settings.lobby.crowd as usize;
        Ok(())
    }

    /// A guest comes back from the host's venue to their own.
    fn venue(&self, _: &Runtime) -> Option<String> {
        self.venue.clone()
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        self.pictures.complain(context.runtime);
        if let Some(dialog) = self.dialog.take() {
            return Ok(self.run_dialog(dialog, context));
        }
        Ok(match self.tiles.read(&context.runtime.input, |_| true) {
            Some(Chosen::Row(item, _)) => self.choose(item, context),
            Some(Chosen::Back) => context.pop(None),
            None => Next::Stay,
        })
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        match &mut self.dialog {
            None => self.draw_page(canvas, runtime),
            Some(Dialog::Code(pad)) => return pad.draw(canvas, &runtime.input),
            Some(Dialog::Address(typing) | Dialog::Password(typing)) => {
                return typing.draw(canvas, &runtime.input);
            }
            Some(Dialog::Games(browser, menu)) => {
                let rows = games(browser);
                let height = Menu::height_for(rows.len().min(MOST_GAMES_SHOWN));
                let mut room =
                    canvas.dialog(&say!("online-network"), Vec2::new(680.0, height + 40.0));
                let looking = say!("online-searching", games = rows.len() - 1);
                canvas.text(
                    room.cut_top(32.0),
                    &looking,
                    Type::plain(17.0, theme::MUTED),
                );
                menu.draw(canvas, room.cut_bottom(height), &rows, true);
            }
        }
        menu_hints(canvas, &runtime.input);
    }
}
