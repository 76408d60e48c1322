//! The lobby: people join, dress their athletes and choose what to play, over a live match.

mod card;
mod gallery;
mod modes;
mod mods;
mod signs;
mod sketch;

use glam::Vec2;
use sweetspot_sim::Phase;

use super::options::Options;
use super::players::{Maker, Picker};
use super::podium::{Podium, Show};
use super::{Context, MatchOptions, Mode, Next};
use crate::base::Failure;
use crate::court::hud;
use crate::input::{Control, Nav, PadPart, Press};
use crate::runtime::Runtime;
use crate::settings::LONGEST_NAME;
use crate::ui::{Area, Canvas, Chosen, Menu, Typed, Typing, theme};
use card::{Card, Outcome};
use gallery::Gallery;
use modes::Item;
use mods::ModsScreen;
use signs::{draw_invitation, draw_logo, draw_title};

const MARGIN: f32 = 16.0;
const PANEL_WIDTH: f32 = 340.0;
const CARD_WIDTH: (f32, f32) = (195.0, 270.0);
const CARD_GAP: f32 = 10.0;

enum Overlay {
    Options(Options),
    Venues(Gallery),
    Mods(ModsScreen),
    Players(Picker),
    Maker(Maker),
    /// A person's name.
    Name(usize, Typing),
}

#[derive(Default)]
pub struct Lobby {
    menu: Menu,
    cards: [Card; 4],
    /// Whether the first person is in their own card, and not in the match's menu.
    in_own_card: bool,
    overlay: Option<Overlay>,
    podium: Podium,
    /// Where the card that invites another person was last drawn, in pixels.
    invitation: Area,
}

impl Lobby {
    /// Keeps a match going behind the menus, on the chosen surface.
    fn keep_backdrop(runtime: &mut Runtime) {
        let Ok(court) = runtime.main_court() else {
            return;
        };
        let surface = modes::surface(runtime);
        let game = runtime.courts[court].play.as_ref().map(|play| &play.game);
        if game
            .is_some_and(|game| game.phase() != Phase::MatchOver && game.setup().surface == surface)
        {
            return;
        }
        let mut options = MatchOptions::for_people(0);
        (options.surface, options.level) = (
            Some(surface),
            runtime.tuning.cpu.levels.names().last().map(str::to_owned),
        );
        // Not `next_seed`, or the lobby would change the matches that a seed plays.
        let seed = (runtime.launch.seed).wrapping_add(runtime.clock.real_seconds as u64);
        match options.start(court, seed, runtime) {
            Ok(play) => play.official = false,
            Err(failure) => runtime.tell(failure),
        }
    }

    /// Seats whoever asks to join. Their press does nothing else.
    fn admit(&mut self, runtime: &mut Runtime) {
        let input = &mut runtime.input;
        let (first, invited) = (input.people() == 0, self.invitation.contains(input.pointer));
        let asks = |press: &Press| match press.nav {
            _ if press.person.is_some() || press.repeat => false,
            Some(Nav::Back) => false,
            Some(Nav::Click) => first || invited,
            nav => nav == Some(Nav::Accept) || (nav.is_none() && (first || press.control.is_pad())),
        };
        let asking: Vec<_> = input.presses.extract_if(.., |press| asks(press)).collect();
        for press in asking {
            if let Some(person) = input.join(press.device) {
                self.cards[person] = Card::default();
            }
        }
    }

    fn update_overlay(&mut self, runtime: &mut Runtime) {
        let stays = match &mut self.overlay {
            None => return,
            Some(Overlay::Options(options)) => options.update(runtime),
            Some(Overlay::Venues(gallery)) => gallery.update(runtime),
            Some(Overlay::Mods(screen)) => screen.update(runtime),
            Some(Overlay::Players(picker)) => picker.update(runtime),
            Some(Overlay::Maker(maker)) => maker.update(runtime),
            Some(Overlay::Name(person, typing)) => match typing.update(&runtime.input) {
                None => true,
                Some(Typed::Cancelled) => false,
                Some(Typed::Done(name)) => {
                    runtime.settings.players[*person].name = name;
                    runtime.save_settings();
                    false
                }
            },
        };
        if !stays {
            self.overlay = None;
        }
        runtime.input.end_frame();
    }

    fn update_cards(&mut self, runtime: &mut Runtime) {
        for person in 0..runtime.input.people() {
            let has_keys = person > 0 || self.in_own_card;
            match self.cards[person].update(person, has_keys, runtime) {
                Outcome::Nothing => continue,
                Outcome::Name => {
                    let typing = Typing::new(
                        "Your name",
                        &runtime.settings.players[person].name,
                        LONGEST_NAME,
                    );
                    self.overlay = Some(Overlay::Name(person, typing));
                }
                Outcome::Make => self.overlay = Some(Overlay::Maker(Maker::open(person))),
                Outcome::Close if person == 0 => self.in_own_card = false,
                Outcome::Close => runtime.input.leave(person),
            }
            return runtime.input.end_frame();
        }
    }

    fn update_menu(&mut self, runtime: &mut Runtime) -> Next {
        let input = &runtime.input;
        let has_keys = |press: &Press| press.person == Some(0) && !self.in_own_card;
        let started = input
            .presses
            .iter()
            .any(|press| press.person == Some(0) && press.control == Control::Pad(PadPart::Start));
        let chosen = self.menu.read_from(&modes::rows(runtime), input, has_keys);
        match chosen.or(started.then_some(Chosen::Row(Item::Play, 1))) {
            None => {}
            Some(Chosen::Back) => runtime.input.leave(0),
            Some(Chosen::Row(Item::Play, _)) => return Next::Switch(modes::start(runtime)),
            Some(Chosen::Row(Item::Athlete, _)) => self.in_own_card = true,
            Some(Chosen::Row(Item::Settings, _)) => {
                self.overlay = Some(Overlay::Options(Options::settings()))
            }
            Some(Chosen::Row(Item::Controls, _)) => {
                self.overlay = Some(Overlay::Options(Options::controls(0, runtime)))
            }
            Some(Chosen::Row(Item::Venue, _)) => {
                self.overlay = Some(Overlay::Venues(Gallery::open(runtime)))
            }
            Some(Chosen::Row(Item::Players, _)) => {
                self.overlay = Some(Overlay::Players(Picker::open(
                    &modes::seats(runtime),
                    runtime,
                )))
            }
            Some(Chosen::Row(Item::Mods, _)) => {
                self.overlay = Some(Overlay::Mods(ModsScreen::open(runtime)))
            }
            Some(Chosen::Row(Item::Quit, _)) => return Next::Quit,
            Some(Chosen::Row(item, step)) => {
                modes::change(item, step, runtime);
                runtime.save_settings();
            }
        }
        Next::Stay
    }

    fn draw_cards(&mut self, canvas: &mut Canvas, runtime: &Runtime, mut room: Area) {
        let people = runtime.input.people();
        let places = (people + 1).min(4) as f32;
        let width = ((room.size.x + CARD_GAP) / places - CARD_GAP).min(CARD_WIDTH.1);
        room.cut_left(room.size.x + CARD_GAP - places * (width + CARD_GAP));
        let mut row = room.cut_bottom(Card::HEIGHT);
        for person in 0..people {
            let area = row.cut_left(width);
            row.cut_left(CARD_GAP);
            self.cards[person].draw(
                canvas,
                area,
                person,
                person > 0 || self.in_own_card,
                runtime,
            );
            let height = (room.size.y - 8.0).min(310.0);
            let stand = Area::new(area.corner.x, area.corner.y - height + 4.0, width, height);
            (self.podium).stand(
                canvas,
                stand,
                runtime.appearance(person, None),
                Show::Standing,
            );
        }
        if people < 4 {
            let area = row.cut_left(width).cut_bottom(132.0);
            self.invitation = canvas.to_pixels(area);
            draw_invitation(canvas, area, runtime);
        }
    }
}

impl Mode for Lobby {
    fn venue(&self, runtime: &Runtime) -> Option<String> {
        let chosen = &runtime.settings.lobby.venue;
        Some(runtime.launch.venue.as_ref().unwrap_or(chosen).clone())
    }

    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        let runtime = &mut *context.runtime;
        runtime.input.open_seats();
        runtime.shows_pointer = true;
        runtime.watch_behind_menu();
        Ok(())
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        Self::keep_backdrop(runtime);
        self.update_overlay(runtime);
        self.admit(runtime);
        self.update_cards(runtime);
        if runtime.input.people() == 0 {
            (self.menu, self.in_own_card) = (Menu::default(), false);
            return Ok(Next::Stay);
        }
        Ok(self.update_menu(runtime))
    }

    fn follow(&mut self, context: &mut Context) {
        self.podium
            .update(context.runtime, &mut context.scene.graph);
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        // The ball's trail would show through the wall behind the players.
        if !matches!(self.overlay, Some(Overlay::Players(_) | Overlay::Maker(_))) {
            hud::draw(canvas, runtime.frame(), hud::Shown::NONE);
        }
        self.podium.empty();
        self.invitation = Area::default();
        match &mut self.overlay {
            Some(Overlay::Options(options)) => return options.draw(canvas, runtime),
            Some(Overlay::Venues(gallery)) => return gallery.draw(canvas, runtime),
            Some(Overlay::Mods(screen)) => return screen.draw(canvas, runtime),
            Some(Overlay::Players(picker)) => {
                return picker.draw(canvas, runtime, &mut self.podium);
            }
            Some(Overlay::Maker(maker)) => return maker.draw(canvas, runtime, &mut self.podium),
            Some(Overlay::Name(_, typing)) => return typing.draw(canvas),
            None if runtime.input.people() == 0 => return draw_title(canvas, runtime),
            None => {}
        }
        let places = (runtime.input.people() + 1).min(4) as f32;
        canvas.shrink_to_hold(Vec2::new(
            PANEL_WIDTH + 2.0 * MARGIN + places * (CARD_WIDTH.0 + CARD_GAP),
            600.0,
        ));
        let rows = modes::rows(runtime);
        let mut room = canvas.area().inset(MARGIN, MARGIN);
        let mut panel = room.cut_left(PANEL_WIDTH);
        let mut inside = panel.cut_top((Menu::height_for(rows.len()) + 98.0).min(panel.size.y));
        canvas.rounded(inside, 16.0, theme::PANEL);
        inside = inside.inset(14.0, 14.0);
        draw_logo(canvas, inside.cut_top(62.0), 36.0);
        inside.cut_top(8.0);
        self.menu.draw(canvas, inside, &rows, !self.in_own_card);
        room.cut_left(CARD_GAP);
        self.draw_cards(canvas, runtime, room);
    }

    fn stop(&mut self, context: &mut Context) {
        self.podium.clear(&mut context.scene.graph);
    }
}
