//! The room: who is in the game, the code to give out, what is to be played, and a few words.

mod people;
mod side;

use std::collections::BTreeMap;
use std::path::PathBuf;

use glam::Vec2;
use sweetspot_net::limits::{DRAW_SIZES, MOST_ENTRANTS};
use sweetspot_net::{Change, Happening, News, Phrase, Roster, Who};

use super::session::Session;
use super::words;
use crate::input::{Action, Nav};
use crate::language::say;
use crate::modes::cards::Pictures;
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Chosen, Menu, Row, Tiles, Type, menu_hints, stepped, theme};

const GAP: f32 = Canvas::GAP;
const BUTTON: f32 = 40.0;
const SIDE_WIDTH: f32 = 400.0;
const PHRASES_IN_A_ROW: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Ready,
    Start,
    Leave,
    Close,
    Person(Who),
    MorePeople,
    Phrase(Phrase),
    Code,
    OtherCode,
    Router,
    Format,
    Entries,
}

#[derive(Clone, Copy, PartialEq)]
enum Deal {
    Mute,
    Remove,
    Back,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Showing {
    #[default]
    Hidden,
    /// Nothing is being played, and it is where the next thing starts from.
    Waiting,
    /// It has been opened over play.
    Visit,
}

#[derive(Default)]
pub(super) struct Room {
    pub showing: Showing,
    tiles: Tiles<Item>,
    /// Someone whose card has been pressed.
    asked_about: Option<(Who, Menu)>,
    page: usize,
    /// Which of the host's codes is shown, and how many there were.
    code: [usize; 2],
    copying: side::Copying,
    /// Each person's last, with its real time.
    phrases: BTreeMap<Who, (Phrase, f64)>,
    latest: Option<(News, f64)>,
    pictures: Pictures,
    /// The venue's, once it has been looked for.
    picture: Option<Option<PathBuf>>,
}

impl Room {
    pub fn show(&mut self, showing: Showing) {
        if std::mem::replace(&mut self.showing, showing) != showing {
            (self.tiles, self.asked_about) = (Tiles::default(), None);
        }
    }

    pub fn has_dialog(&self) -> bool {
        self.asked_about.is_some()
    }

    pub fn hear(&mut self, news: News, now: f64) {
        if let Happening::Said(index, phrase) = news.what {
            let screen = news.screen;
            (self.phrases).retain(|_, (_, at)| now < *at + people::SAID_FOR);
            self.phrases.insert(Who { screen, index }, (phrase, now));
        }
        self.latest = Some((news, now));
    }

    /// True if someone asks to leave the game.
    pub fn update(&mut self, session: &mut Session, runtime: &mut Runtime) -> bool {
        if self.has_dialog() {
            self.deal_with_person(session, runtime);
            return false;
        }
        let item = match self.tiles.read(&runtime.input, |_| true) {
            Some(Chosen::Row(item, _)) => item,
            Some(Chosen::Back) if self.showing == Showing::Visit => Item::Close,
            Some(Chosen::Back) => {
                self.tiles.focus = Some(Item::Leave);
                return false;
            }
            None => return false,
        };
        let client = &mut session.connection.client;
        let (plan, lines) = (client.roster().plan.clone(), draw_size(client.roster()));
        match item {
            Item::Ready => client.mark(!client.presence().is_some_and(|own| own.is_marked)),
            Item::Start => {
                client.mark(true);
                client.start();
            }
            Item::Leave => return true,
            Item::Close => {
                self.show(Showing::Hidden);
                runtime.input.swallow();
            }
            Item::Person(who) if Some(who.screen) == client.screen() => {}
            Item::Person(who) => self.asked_about = Some((who, Menu::default())),
            Item::MorePeople => self.page += 1,
            Item::Phrase(phrase) => {
                let mut people = runtime
                    .input
                    .presses
                    .iter()
                    .filter_map(|press| press.person);
                client.say_phrase(people.next().unwrap_or(0) as u8, phrase);
            }
            Item::Code => self.copying = side::Copying::Asked,
            Item::OtherCode => {
                (self.code[0], self.copying) = (self.code[0] + 1, Default::default())
            }
            Item::Router => {
                session.door.iter_mut().for_each(|door| door.ask_router());
                self.tiles.focus = Some(Item::Code);
            }
            Item::Format => {
                let names = Vec::from_iter(runtime.tuning.formats.formats.names());
                client.change(Change::Format(stepped(&names, &&*plan.format, 1).into()));
            }
            Item::Entries => client.change(Change::Entries(stepped(&DRAW_SIZES, &lines, 1))),
        }
        false
    }

    fn deal_with_person(&mut self, session: &mut Session, runtime: &Runtime) {
        let Some((who, mut menu)) = self.asked_about.take() else {
            return;
        };
        match menu.read(&deals(who, session), &runtime.input) {
            Some(Chosen::Row(Deal::Mute, _)) => session.voice.toggle_mute(who),
            Some(Chosen::Row(Deal::Remove, _)) => session.connection.client.remove(who.screen),
            None if session.client().person(who).is_some() => self.asked_about = Some((who, menu)),
            _ => {}
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, session: &Session, runtime: &Runtime) {
        let client = session.client();
        if let Some((who, menu)) = &mut self.asked_about {
            let (rows, name) = (
                deals(*who, session),
                client.person(*who).map_or("", |it| &it.name),
            );
            let room = canvas.dialog(name, Vec2::new(440.0, Menu::height_for(rows.len())));
            menu.draw(canvas, room, &rows, true);
            return menu_hints(canvas, &runtime.input);
        }
        let title = say!("online-room-of", name = &*client.roster().plan.name);
        let mut room = canvas.page(&title, 0);
        let mut foot = room.cut_bottom(60.0);
        room.cut_bottom(GAP);
        let side = room.cut_right(SIDE_WIDTH);
        room.cut_right(2.0 * GAP);

        // The first card has the focus to begin with.
        let mut cards = self.lay_foot(&mut foot, session);
        if session.has_people() {
            let rows = Phrase::ALL.chunks(PHRASES_IN_A_ROW);
            let mut strip = room.cut_bottom(rows.len() as f32 * (BUTTON + GAP));
            for row in rows {
                strip.cut_top(GAP);
                let places = columns(strip.cut_top(BUTTON), PHRASES_IN_A_ROW);
                cards.extend(row.iter().map(|it| Item::Phrase(*it)).zip(places));
            }
        }
        cards.extend(self.lay_people(canvas, room, session));
        cards.extend(self.lay_side(canvas, side, session, runtime));
        self.tiles.lay(canvas, &cards);
        for (item, area) in cards {
            let is_lit = self.tiles.is_lit(item);
            match item {
                Item::Person(who) => self.draw_person(canvas, area, who, session, runtime),
                Item::Code => self.draw_code(canvas, area, session, runtime),
                _ => canvas.button(area, &label(item, session), is_lit),
            }
        }
        self.draw_status(canvas, foot.inset(GAP, 0.0), session, runtime);
        if self.showing == Showing::Visit {
            return menu_hints(canvas, &runtime.input);
        }
        let hints = [
            (
                Some(runtime.input.nav_glyph(Nav::Accept, None)),
                say!("choose"),
            ),
            (runtime.input.glyph(0, Action::Pause), say!("online-menu")),
        ];
        canvas.hints(canvas.area().size.y - 2.0, &hints);
    }

    fn lay_foot(&self, foot: &mut Area, session: &Session) -> Vec<(Item, Area)> {
        if self.showing == Showing::Visit {
            return vec![(Item::Close, foot.cut_right(SIDE_WIDTH))];
        }
        let mut items = Vec::new();
        items.extend(session.is_asked_for_mark().then_some(Item::Ready));
        items.extend(session.door.is_some().then_some(Item::Start));
        let mut places = columns(foot.cut_right(SIDE_WIDTH), items.len().max(1));
        places.reverse();
        let leave = (Item::Leave, foot.cut_left(150.0));
        Vec::from_iter(items.into_iter().zip(places).chain([leave]))
    }

    /// What the game waits for, under the last thing that happened.
    fn draw_status(
        &self,
        canvas: &mut Canvas,
        mut area: Area,
        session: &Session,
        runtime: &Runtime,
    ) {
        canvas.rounded(area, 12.0, theme::faded(theme::PANEL, 0.8));
        area = area.inset(10.0, 6.0);
        let roster = session.client().roster();
        let is_fresh = |(_, at): &&(News, f64)| runtime.clock.real_seconds < at + 30.0;
        if let Some((news, _)) = self.latest.as_ref().filter(is_fresh) {
            let style = Type::plain(16.0, theme::WHITE).centred();
            canvas.text(area.cut_top(area.size.y / 2.0), &words::news(news), style);
        }
        let missing = usize::from(roster.wanted).saturating_sub(roster.people.len());
        let is_alone = roster
            .people
            .iter()
            .all(|(who, _)| who.screen == roster.people[0].0.screen);
        let status = match missing {
            _ if session.connection.is_reconnecting() => say!("online-reconnecting"),
            _ if self.showing == Showing::Visit => say!("online-play-goes-on"),
            1.. => say!("online-starts-with-more", people = missing),
            0 if roster.wanted == 0 && is_alone => say!("online-waiting-for-friends"),
            0 if (1..roster.people.len()).contains(&roster.wanted.into()) => {
                say!("online-starts-with-ready", people = roster.wanted)
            }
            0 => say!("online-starts-when-ready"),
        };
        canvas.text(area, &status, Type::bold(18.0, theme::ACCENT).centred());
    }
}

fn label(item: Item, session: &Session) -> String {
    let client = session.client();
    match item {
        Item::Ready if client.presence().is_some_and(|own| own.is_marked) => say!("online-not-yet"),
        Item::Ready => say!("online-i-am-ready"),
        Item::Start => say!("online-start"),
        Item::Leave => say!("online-leave"),
        Item::MorePeople => say!("online-more-people"),
        Item::Phrase(phrase) => words::phrase(phrase),
        Item::OtherCode => say!("online-other-code"),
        Item::Router => say!("online-open-port"),
        Item::Format => say!("online-change-format"),
        Item::Entries => say!("online-change-draw"),
        Item::Close | Item::Person(_) | Item::Code => say!("back"),
    }
}

/// The lines of a tournament that started now.
fn draw_size(roster: &Roster) -> u8 {
    let people = roster.people.len().min(MOST_ENTRANTS);
    roster.plan.entries.max(people.next_power_of_two() as u8)
}

fn deals(who: Who, session: &Session) -> Vec<Row<Deal>> {
    let mute = match session.voice.is_muted(who) {
        true => say!("online-unmute"),
        false => say!("online-mute"),
    };
    let remove = (session.door.as_ref()).map(|_| Row::button(Deal::Remove, say!("online-remove")));
    let rows = [
        Some(Row::button(Deal::Mute, mute)),
        remove,
        Some(Row::button(Deal::Back, say!("back"))),
    ];
    rows.into_iter().flatten().collect()
}

/// Side by side, with gaps between them.
fn columns(area: Area, count: usize) -> Vec<Area> {
    let mut row = area.inset(-GAP / 2.0, 0.0);
    let width = row.size.x / count as f32;
    Vec::from_iter((0..count).map(|_| row.cut_left(width).inset(GAP / 2.0, 0.0)))
}
