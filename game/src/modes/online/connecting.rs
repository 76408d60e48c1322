//! From the choice to host or join until the host has answered.

use glam::Vec2;
use sweetspot_net::udp::Lookup;
use sweetspot_net::{Connection, Hosting, Identity, Person, Visitor};
use sweetspot_sim::console::Outbox;
use sweetspot_sim::{Control, Seat};

use super::center::OnlineCenter;
use super::door::Door;
use super::online_match::OnlineMatch;
use super::parting::Parting;
use super::session::Session;
use super::tournament::OnlineTournament;
use super::trouble::Trouble;
use super::{HostOptions, setting};
use crate::base::Failure;
use crate::input::Nav;
use crate::language::say;
use crate::modes::{CENTER_SCENE, CenterOptions, Context, MATCH_SCENE, MatchOptions, Mode, Next};
use crate::runtime::Runtime;
use crate::ui::{Canvas, Type, theme};

const KEY_FILE: &str = "online.key";

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Host(HostOptions),
    /// A code, an address or a host name, as it was typed.
    Join(String),
}

/// Who goes online from this screen.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct OnlineOptions {
    pub plan: MatchOptions,
    /// Instead of the first person's own.
    pub name: Option<String>,
    pub password: String,
    /// People who stroll and watch on this screen, if the host has a sport center.
    pub crowd: usize,
    /// The scene that `--scene` names is a sport center.
    pub expects_center: bool,
    /// A failure to get in goes back to the menu, instead of ending the program.
    pub(super) from_menu: bool,
}

impl OnlineOptions {
    pub fn new(plan: MatchOptions) -> Self {
        Self {
            crowd: CenterOptions::for_people(plan.people).crowd,
            plan,
            name: None,
            password: String::new(),
            expects_center: false,
            from_menu: false,
        }
    }

    pub(super) fn turned_back(&self, why: Trouble, route: &Route) -> Result<Next, Failure> {
        match self.from_menu {
            true => Ok(Parting::next(why, route, self)),
            false => Err(why.into()),
        }
    }

    /// Whom the people here play as, by the tables in force.
    fn players(&self, runtime: &Runtime) -> Vec<Seat> {
        let player = |index| {
            let mut seat = runtime.person(index, None);
            (seat.racket).take_if(|racket| racket.check(&runtime.tuning).is_err());
            seat
        };
        (0..self.plan.people.min(4)).map(player).collect()
    }

    fn visitor(&self, runtime: &mut Runtime) -> Visitor {
        let person = |index: usize| {
            let seat = runtime.person(index, self.plan.timing);
            let mut person = Person::named(&match (&self.name, index) {
                (Some(name), 0) => name.clone(),
                (Some(name), _) if runtime.settings.players[index].name.is_empty() => {
                    format!("{name} {}", index + 1)
                }
                _ => seat.name.clone(),
            });
            if let Control::Person {
                timing,
                helping_hand,
            } = seat.control
            {
                (person.timing, person.helping_hand) = (timing, helping_hand);
            }
            (person.hand, person.outfit) = (
                seat.hand,
                super::outfits::pack(&runtime.outfit(index, &seat)),
            );
            person
        };
        let people = (0..self.plan.people.min(4)).map(person).collect();
        let file = runtime.data_folder().map(|folder| folder.join(KEY_FILE));
        let identity = match file
            .map(|file| Identity::kept_in(&file).map_err(|error| (file, error)))
        {
            Some(Ok(identity)) => identity,
            Some(Err((file, error))) => {
                let (file, cause) = (file.display().to_string(), error.to_string());
                runtime.announce(|| say!("online-key-not-kept", file = &*file, cause = &*cause));
                Identity::random()
            }
            None => Identity::random(),
        };
        let mut visitor = Visitor::new(people, identity);
        visitor.password = self.password.clone();
        visitor
    }
}

pub struct Connecting {
    route: Route,
    online: OnlineOptions,
    lookup: Option<Lookup>,
    session: Option<Session>,
}

impl Connecting {
    pub fn new(route: Route, online: OnlineOptions) -> Self {
        Self {
            route,
            online,
            lookup: None,
            session: None,
        }
    }

    /// True once the host has let this screen in.
    fn call(&mut self, context: &mut Context) -> Result<bool, Trouble> {
        let runtime = &mut *context.runtime;
        if let Some(session) = &mut self.session {
            session.update(runtime)?;
            (session.connection.client).play_as(&self.online.players(runtime));
            let client = session.client();
            if client.screen().is_some() {
                let has_own_scene = runtime.stage.is_given && !self.online.expects_center;
                if client.layout().is_none() && session.door.is_none() && !has_own_scene {
                    setting::take_venue(client.setting(), runtime)?;
                }
                setting::take_time(client.setting(), runtime);
            }
            return Ok(client.screen().is_some());
        }
        let tuning = (*runtime.tuning).clone();
        let (address, visitor, door) = match (&self.route, &self.lookup) {
            (Route::Join(text), None) => {
                self.lookup = Some(Lookup::start(text)?);
                return Ok(false);
            }
            (Route::Join(_), Some(lookup)) => match lookup.poll() {
                Some(address) => (address?, self.online.visitor(runtime), None),
                None => return Ok(false),
            },
            (Route::Host(options), _) => {
                let visitor = self.online.visitor(runtime);
                let first = visitor.people.first().map(|person| &person.name);
                let name = self
                    .online
                    .name
                    .as_ref()
                    .or(first)
                    .map_or("Sweetspot", String::as_str);
                let offer = options.offer(name, &self.online, runtime, &context.scene.graph)?;
                let outbox = Outbox::open()
                    .map_err(|error| Failure(format!("a thread cannot be started: {error}")))?;
                let log = move |note| outbox.post(format_args!("sweetspot: {note}"));
                let hosting =
                    Hosting::start(options.bind, offer, tuning.clone(), &visitor.identity, log)?;
                let mut door = Door::new(hosting);
                if options.open_port {
                    door.ask_router();
                }
                (door.hosting.local_address(), visitor, Some(door))
            }
        };
        let connection = Connection::over_udp(address, visitor, tuning)?;
        self.session = Some(Session::new(
            connection,
            door,
            (&self.route, &self.online),
            runtime,
        ));
        Ok(false)
    }
}

impl Mode for Connecting {
    fn scene(&self) -> &str {
        match &self.route {
            Route::Host(options) => options.scene(),
            Route::Join(_) if self.online.expects_center => CENTER_SCENE,
            Route::Join(_) => MATCH_SCENE,
        }
    }

    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        context.runtime.input.expect_people(self.online.plan.people);
        context.runtime.watch_behind_menu();
        Ok(())
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        if context.runtime.input.navigated(Nav::Back) {
            return Ok(context.pop(None));
        }
        match self.call(context) {
            Ok(is_in) => Ok(match self.session.take_if(|_| is_in) {
                Some(session) if session.client().is_tournament() => {
                    Next::Switch(Box::new(OnlineTournament::new(session)))
                }
                Some(session) if session.client().layout().is_some() => {
                    Next::Switch(Box::new(OnlineCenter::new(session)))
                }
                Some(session) => Next::Switch(Box::new(OnlineMatch::new(session, &self.online))),
                None => Next::Stay,
            }),
            Err(trouble) => self.online.turned_back(trouble, &self.route),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let doing = match &self.route {
            Route::Host(_) => say!("online-opening"),
            Route::Join(address) => say!("online-calling", host = &**address),
        };
        let room = canvas.dialog(&say!("online-title"), Vec2::new(560.0, 44.0));
        canvas.text(room, &doing, Type::plain(19.0, theme::WHITE).centred());
        let cancel = (
            Some(runtime.input.nav_glyph(Nav::Back, None)),
            say!("cancel"),
        );
        canvas.hints_and_back(&[cancel]);
    }

    /// A call that was answered has handed its session on.
    fn stop(&mut self, context: &mut Context) {
        if let Some(session) = &mut self.session {
            session.stop(context.runtime);
        }
    }

    fn is_real_time(&self) -> bool {
        true
    }
}
