//! Says why this screen is not in the game, for as long as it takes to read, and offers another try.

use sweetspot_net::{Error, Farewell};

use super::trouble::Trouble;
use super::{Connecting, OnlineOptions, Route};
use crate::base::Failure;
use crate::language::{in_english, message, say};
use crate::modes::{Context, Mode, Next};
use crate::runtime::Runtime;
use crate::ui::{Canvas, Chosen, Menu, Row, Typed, Typing, menu_hints};

pub(super) const LONGEST_TEXT: usize = 100;
/// Seconds in which no press counts, since the first were meant for the match.
const DEAF: f64 = 0.5;

pub(super) struct Parting {
    why: Trouble,
    route: Route,
    online: OnlineOptions,
    /// Its rows say whether to try again.
    menu: Menu,
    password: Option<Typing>,
    since: f64,
}

impl Parting {
    pub fn next(why: Trouble, route: &Route, online: &OnlineOptions) -> Next {
        let mut online = online.clone();
        online.from_menu = true;
        let password = (why == Error::PasswordNeeded.into()).then(|| password_typing(""));
        Next::Switch(Box::new(Self {
            why,
            route: route.clone(),
            online,
            menu: Menu::default(),
            password,
            since: 0.0,
        }))
    }

    fn rows(&self) -> Vec<Row<bool>> {
        let is_for = |farewell| self.why == Error::Farewell(farewell).into();
        let may_try = !is_for(Farewell::Removed) && !is_for(Farewell::Closed);
        let again = may_try.then(|| Row::button(true, say!("online-try-again")));
        Vec::from_iter(again.into_iter().chain([Row::button(false, say!("back"))]))
    }

    fn try_again(&self) -> Next {
        Next::Switch(Box::new(Connecting::new(
            self.route.clone(),
            self.online.clone(),
        )))
    }
}

pub(super) fn password_typing(so_far: &str) -> Typing {
    Typing::new(message!("online-password"), so_far, LONGEST_TEXT)
}

impl Mode for Parting {
    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        context.runtime.watch_behind_menu();
        context.runtime.shows_pointer = true;
        self.since = context.runtime.clock.real_seconds;
        sweetspot_sim::console::say(in_english(|| self.why.text()));
        Ok(())
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        let Runtime { input, clock, .. } = &*context.runtime;
        if let Some(typing) = &mut self.password {
            return Ok(match typing.update(input) {
                Some(Typed::Done(password)) => {
                    self.online.password = password;
                    self.try_again()
                }
                Some(Typed::Cancelled) => context.pop(None),
                None => Next::Stay,
            });
        }
        Ok(match self.menu.read(&self.rows(), input) {
            _ if clock.real_seconds < self.since + DEAF => Next::Stay,
            Some(Chosen::Row(true, _)) if self.why == Error::WrongPassword.into() => {
                self.password = Some(password_typing(&self.online.password));
                Next::Stay
            }
            Some(Chosen::Row(true, _)) => self.try_again(),
            Some(_) => context.pop(None),
            None => Next::Stay,
        })
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        if let Some(typing) = &mut self.password {
            return typing.draw(canvas, &runtime.input);
        }
        let rows = self.rows();
        let room = (self.why).draw(canvas, &say!("online-title"), Menu::height_for(rows.len()));
        self.menu.draw(canvas, room, &rows, true);
        menu_hints(canvas, &runtime.input);
    }
}
