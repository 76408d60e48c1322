//! The main menu: people join and choose what to play, over a view of a venue.

mod backdrop;
mod card;
mod front;
mod games;
mod mods;
mod offer;
pub(super) mod people;
mod plan;
mod questions;
mod setup;

use super::cards::{Chooser, Pictures};
use super::options::Options;
use super::players::{Maker, Picker};
use super::podium::Podium;
use super::{Context, Mode, Next};
use crate::base::Failure;
use crate::court::hud;
use crate::language::message;
use crate::runtime::Runtime;
use crate::settings::LONGEST_NAME;
use crate::ui::{Canvas, Chosen, Typed, Typing};
use card::Card;
use front::Front;
use mods::ModsScreen;
use offer::Offer;
use people::leads;
use questions::{Question, Value};
use setup::Setup;

/// What lies over the front page.
enum Screen {
    Offer(Offer),
    Setup(Setup),
    Question(Question, Chooser<Value>),
    Card(Card),
    Options(Options),
    Mods(ModsScreen),
    Players(Picker),
    Maker(Maker),
    /// A person's name.
    Name(usize, Typing),
}

/// Where a screen leads.
enum Step {
    Stay,
    Open(Screen),
    Close,
    Start(Box<dyn Mode>),
    Quit,
}

impl Step {
    fn stay_if(stays: bool) -> Self {
        if stays { Step::Stay } else { Step::Close }
    }
}

#[derive(Default)]
pub struct Lobby {
    front: Front,
    /// The topmost last. It alone is drawn, and has the input.
    screens: Vec<Screen>,
    pictures: Pictures,
    podium: Podium,
    has_begun: bool,
    has_played: bool,
}

impl Lobby {
    /// It makes no offer to a newcomer, even if their settings could not be saved.
    pub(super) fn after_a_game() -> Self {
        Self {
            has_played: true,
            ..Self::default()
        }
    }
}

impl Screen {
    fn update(&mut self, runtime: &mut Runtime) -> Step {
        match self {
            Screen::Offer(offer) => offer.update(runtime),
            Screen::Setup(setup) => setup.update(runtime),
            Screen::Card(card) => card.update(runtime),
            Screen::Question(_, chooser) => {
                let chosen = chooser.read(&runtime.input, leads);
                if let Some(Chosen::Row(value, _)) = &chosen {
                    value.choose(runtime);
                }
                Step::stay_if(chosen.is_none())
            }
            Screen::Options(options) => Step::stay_if(options.update(runtime)),
            Screen::Mods(screen) => Step::stay_if(screen.update(runtime)),
            Screen::Players(picker) => Step::stay_if(picker.update(runtime)),
            Screen::Maker(maker) => Step::stay_if(maker.update(runtime)),
            Screen::Name(person, typing) => {
                let typed = typing.update(&runtime.input);
                if let Some(Typed::Done(name)) = &typed {
                    runtime.settings.players[*person].name.clone_from(name);
                    runtime.save_settings();
                }
                Step::stay_if(typed.is_none())
            }
        }
    }

    fn name(person: usize, runtime: &Runtime) -> Self {
        let name = &runtime.settings.players[person].name;
        Screen::Name(
            person,
            Typing::new(message!("card-your-name"), name, LONGEST_NAME),
        )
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
        backdrop::keep(runtime);
        // It also starts again for another venue or other mods.
        self.pictures = Pictures::default();
        if !std::mem::replace(&mut self.has_begun, true) {
            self.front = Front::open(runtime);
            let is_new =
                !self.has_played && runtime.is_first_launch() && !runtime.launch.is_unattended();
            (self.screens).extend(is_new.then(|| Screen::Offer(Offer::default())));
        }
        Ok(())
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        backdrop::keep(runtime);
        self.pictures.complain(runtime);
        let step = match self.screens.last_mut() {
            Some(screen) => screen.update(runtime),
            None => self.front.update(runtime),
        };
        match step {
            Step::Stay => {}
            Step::Open(screen) => self.screens.push(screen),
            Step::Close => drop(self.screens.pop()),
            Step::Start(mode) => return Ok(Next::Switch(mode)),
            Step::Quit => return Ok(Next::Quit),
        }
        Ok(Next::Stay)
    }

    fn follow(&mut self, context: &mut Context) {
        self.podium
            .update(context.runtime, &mut context.scene.graph);
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let (pictures, podium) = (&mut self.pictures, &mut self.podium);
        // The ball's trail would show through the wall behind the players.
        if !matches!(
            self.screens.last(),
            Some(Screen::Players(_) | Screen::Maker(_) | Screen::Card(_))
        ) {
            hud::draw(canvas, runtime.frame(), hud::Shown::NONE);
        }
        podium.empty();
        match self.screens.last_mut() {
            None => self.front.draw(canvas, runtime, pictures),
            Some(Screen::Offer(offer)) => offer.draw(canvas, runtime, pictures),
            Some(Screen::Setup(setup)) => setup.draw(canvas, runtime, pictures),
            Some(Screen::Question(question, chooser)) => {
                let answer = |value: &Value| value.answer(runtime);
                chooser.draw(canvas, [&question.label(), ""], answer, runtime, pictures)
            }
            Some(Screen::Card(card)) => card.draw(canvas, runtime, podium),
            Some(Screen::Options(options)) => options.draw(canvas, runtime),
            Some(Screen::Mods(screen)) => screen.draw(canvas, runtime),
            Some(Screen::Players(picker)) => picker.draw(canvas, runtime, podium),
            Some(Screen::Maker(maker)) => maker.draw(canvas, runtime, podium),
            Some(Screen::Name(_, typing)) => typing.draw(canvas, &runtime.input),
        }
    }

    fn stop(&mut self, context: &mut Context) {
        self.podium.clear(&mut context.scene.graph);
    }
}
