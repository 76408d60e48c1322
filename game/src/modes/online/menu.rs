//! The lobby's way online: host, join by address, or pick a game on the local network.

use std::net::SocketAddr;
use std::time::Duration;

use glam::Vec2;
use sweetspot_net::lan::{Browser, Listing};

use super::{Connecting, HostOptions, OnlineOptions, Route};
use crate::base::Failure;
use crate::modes::{Context, MatchOptions, Mode, Next};
use crate::runtime::Runtime;
use crate::ui::{Canvas, Chosen, Menu, Row, Typed, Typing, menu_hints, theme};

const LONGEST_TEXT: usize = 100;
const MOST_ROWS_SHOWN: usize = 10;
/// In the user's data folder: the last address joined.
const ADDRESS_FILE: &str = "last-host.txt";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Item {
    Address,
    Search,
    Game(SocketAddr, bool),
    /// Whether it is the sport center.
    Host(bool),
    Password,
    Back,
}

pub(crate) struct OnlineMenu {
    online: OnlineOptions,
    menu: Menu,
    /// The row that opened it.
    typing: Option<(Item, Typing)>,
    /// The network is asked only once the player says so.
    browser: Option<Browser>,
}

impl OnlineMenu {
    pub fn new(plan: MatchOptions) -> Self {
        let mut online = OnlineOptions::new(plan);
        online.from_menu = true;
        Self {
            online,
            menu: Menu::default(),
            typing: None,
            browser: None,
        }
    }

    fn rows(&self) -> Vec<Row<Item>> {
        let game = |(address, listing): (SocketAddr, Option<&Listing>)| match listing {
            Some(game) => {
                let kind = if game.center { "Sport center" } else { "Match" };
                let lock = if game.needs_password {
                    ", password"
                } else {
                    ""
                };
                let item = Item::Game(address, game.needs_password);
                Row::field(
                    item,
                    format!("{kind}, {} in{lock}", game.people),
                    &game.name,
                )
            }
            None => Row::field(
                Item::Game(address, false),
                "Another version",
                address.to_string(),
            ),
        };
        let mut games: Vec<_> = self
            .browser
            .iter()
            .flat_map(Browser::games)
            .map(game)
            .collect();
        if games.is_empty() {
            let label = if self.browser.is_some() {
                "Searching: no games yet"
            } else {
                "Find games on this network"
            };
            games.push(Row::button(Item::Search, label));
        }
        let password = match self.online.password.chars().count() {
            0 => "None".into(),
            length => "•".repeat(length.min(12)),
        };
        let rest = [
            Row::button(Item::Host(false), "Host a match"),
            Row::button(Item::Host(true), "Host the sport center"),
            Row::field(Item::Password, "Password", password),
            Row::button(Item::Back, "Back"),
        ];
        [Row::button(Item::Address, "Join by address")]
            .into_iter()
            .chain(games)
            .chain(rest)
            .collect()
    }

    fn go(&self, route: Route) -> Next {
        Next::Switch(Box::new(Connecting::new(route, self.online.clone())))
    }

    fn choose(&mut self, item: Item, context: &mut Context) -> Next {
        let runtime = &mut *context.runtime;
        let (title, text) = match item {
            Item::Address => {
                let last = runtime.data_folder().and_then(|folder| {
                    sweetspot_sim::table::read_text(&folder.join(ADDRESS_FILE)).ok()
                });
                let last = last
                    .unwrap_or_default()
                    .trim()
                    .chars()
                    .take(LONGEST_TEXT)
                    .collect();
                (crate::language::message!("setup-host-or-join"), last)
            }
            Item::Game(address, locked) if !locked || !self.online.password.is_empty() => {
                return self.go(Route::Join(address.to_string()));
            }
            Item::Game(..) | Item::Password => (
                crate::language::message!("setup-host-or-join"),
                self.online.password.clone(),
            ),
            Item::Search => {
                self.browser = Browser::broadcasting()
                    .map_err(|error| runtime.tell(error))
                    .ok();
                return Next::Stay;
            }
            Item::Host(center) => {
                let cpus_take_courts = runtime.settings.lobby.cpus_take_courts;
                return self.go(Route::Host(HostOptions {
                    center,
                    cpus_take_courts,
                    ..HostOptions::default()
                }));
            }
            Item::Back => return context.pop(None),
        };
        self.typing = Some((item, Typing::new(title, &text, LONGEST_TEXT)));
        self.menu.hide();
        Next::Stay
    }

    fn take_text(&mut self, item: Item, text: String, runtime: &Runtime) -> Next {
        match item {
            Item::Address if text.is_empty() => Next::Stay,
            Item::Address => {
                // It only saves typing, so a failure is not worth a message.
                let _ = runtime.data_folder().map(|folder| {
                    sweetspot_sim::storage::write_atomically(
                        &folder.join(ADDRESS_FILE),
                        text.as_bytes(),
                    )
                });
                self.go(Route::Join(text))
            }
            _ => {
                self.online.password = text;
                match item {
                    Item::Game(address, _) => self.go(Route::Join(address.to_string())),
                    _ => Next::Stay,
                }
            }
        }
    }
}

impl Mode for OnlineMenu {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        context.runtime.watch_behind_menu();
        context.runtime.shows_pointer = true;
        self.online.crowd = context.runtime.settings.lobby.crowd as usize;
        Ok(())
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        if let Some(browser) = &mut self.browser {
            browser.update(Duration::from_secs_f64(runtime.clock.real_seconds));
        }
        if let Some((item, mut typing)) = self.typing.take() {
            match typing.update(&runtime.input) {
                Some(Typed::Done(text)) => return Ok(self.take_text(item, text, runtime)),
                Some(Typed::Cancelled) => {}
                None => self.typing = Some((item, typing)),
            }
            return Ok(Next::Stay);
        }
        Ok(match self.menu.read(&self.rows(), &runtime.input) {
            Some(Chosen::Row(item, _)) => self.choose(item, context),
            Some(Chosen::Back) => context.pop(None),
            None => Next::Stay,
        })
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        canvas.rectangle(canvas.area(), theme::SHADE);
        if let Some((_, typing)) = &mut self.typing {
            return typing.draw(canvas);
        }
        let rows = self.rows();
        let room = canvas.dialog(
            "Online",
            Vec2::new(500.0, Menu::height_for(rows.len().min(MOST_ROWS_SHOWN))),
        );
        self.menu.draw(canvas, room, &rows, true);
        menu_hints(canvas, &runtime.input);
    }
}
