//! From the choice to host or join until the host has answered.

use glam::Vec2;
use sweetspot_net::udp::Lookup;
use sweetspot_net::{Connection, Hosting, Identity, Person, Visitor};
use sweetspot_sim::Control;

use super::HostOptions;
use super::center::OnlineCenter;
use super::contest::OnlineContest;
use super::session::{Session, sentence};
use crate::Runtime;
use crate::activity::{Activity, CENTER_SCENE, Context, MATCH_SCENE, Next, Plan, Visit};
use crate::app::Failure;
use crate::camera::Subject;
use crate::input::Nav;
use crate::ui::{Canvas, Type, theme};

const KEY_FILE: &str = "online.key";

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Host(HostOptions),
    /// An address or a host name, as it was typed.
    Join(String),
}

/// Who goes online from this screen.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outing {
    pub plan: Plan,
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

impl Outing {
    pub fn new(plan: Plan) -> Self {
        Self {
            crowd: Visit::for_people(plan.people).crowd,
            plan,
            name: None,
            password: String::new(),
            expects_center: false,
            from_menu: false,
        }
    }

    pub(super) fn turned_back(&self, why: Failure, runtime: &mut Runtime) -> Result<Next, Failure> {
        if !self.from_menu {
            return Err(why);
        }
        runtime.tell(sentence(&why.0));
        Ok(Next::home(runtime))
    }

    fn visitor(&self, runtime: &mut Runtime) -> Visitor {
        let person = |index: usize| {
            let entrant = runtime.person(index, self.plan.timing);
            let mut person = Person::named(&match (&self.name, index) {
                (Some(name), 0) => name.clone(),
                (Some(name), _) if runtime.settings.players[index].name.is_empty() => {
                    format!("{name} {}", index + 1)
                }
                _ => entrant.seat.name,
            });
            if let Control::Person {
                timing,
                helping_hand,
            } = entrant.seat.control
            {
                (person.timing, person.helping_hand) = (timing, helping_hand);
            }
            (person.hand, person.outfit) =
                (entrant.seat.hand, super::outfits::pack(&entrant.outfit));
            person
        };
        let people = (0..self.plan.people.min(4)).map(person).collect();
        let file = runtime.data_folder().map(|folder| folder.join(KEY_FILE));
        let identity =
            match file.map(|file| Identity::kept_in(&file).map_err(|error| (file, error))) {
                Some(Ok(identity)) => identity,
                Some(Err((file, error))) => {
                    runtime.tell(format!(
                        "{} cannot be kept ({error}), so a restart will lose your seat",
                        file.display()
                    ));
                    Identity::random()
                }
                None => Identity::random(),
            };
        let mut visitor = Visitor::new(people, identity);
        visitor.password = self.password.clone();
        visitor
    }
}

pub struct Calling {
    route: Route,
    outing: Outing,
    lookup: Option<Lookup>,
    session: Option<Session>,
}

impl Calling {
    pub fn new(route: Route, outing: Outing) -> Self {
        Self {
            route,
            outing,
            lookup: None,
            session: None,
        }
    }

    /// True once the host has let this screen in.
    fn call(&mut self, context: &mut Context) -> Result<bool, Failure> {
        let runtime = &mut *context.runtime;
        if let Some(session) = &mut self.session {
            session.update(runtime, false)?;
            return Ok(session.client().screen().is_some());
        }
        let tuning = (*runtime.tuning).clone();
        let (address, visitor, hosting) = match (&self.route, &self.lookup) {
            (Route::Join(text), None) => {
                self.lookup = Some(Lookup::start(text)?);
                return Ok(false);
            }
            (Route::Join(_), Some(lookup)) => match lookup.poll() {
                Some(address) => (address?, self.outing.visitor(runtime), None),
                None => return Ok(false),
            },
            (Route::Host(options), _) => {
                let visitor = self.outing.visitor(runtime);
                let first = visitor.people.first().map(|person| &person.name);
                let name = self
                    .outing
                    .name
                    .as_ref()
                    .or(first)
                    .map_or("Sweetspot", String::as_str);
                let offer = options.offer(name, &self.outing, runtime, &context.scene.graph)?;
                let log = |note| eprintln!("sweetspot: {note}");
                let hosting =
                    Hosting::start(options.bind, offer, tuning.clone(), &visitor.identity, log)?;
                eprintln!("sweetspot: listening on {}", hosting.address());
                (hosting.local_address(), visitor, Some(hosting))
            }
        };
        let connection = Connection::over_udp(address, visitor, tuning)?;
        self.session = Some(Session::new(connection, hosting, runtime));
        Ok(false)
    }
}

impl Activity for Calling {
    fn scene(&self) -> &str {
        match &self.route {
            Route::Host(options) => options.scene(),
            Route::Join(_) if self.outing.expects_center => CENTER_SCENE,
            Route::Join(_) => MATCH_SCENE,
        }
    }

    fn start(&mut self, context: &mut Context) -> Result<(), Failure> {
        context.runtime.input.expect_people(self.outing.plan.people);
        context
            .runtime
            .views
            .show_one(Subject::Television { court: 0 });
        Ok(())
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        if context.runtime.input.navigated(Nav::Back) {
            return Ok(Next::home(context.runtime));
        }
        match self.call(context) {
            Ok(is_in) => Ok(match self.session.take_if(|_| is_in) {
                Some(session) if session.client().layout().is_some() => {
                    Next::Switch(Box::new(OnlineCenter::new(session, &self.outing)))
                }
                Some(session) => Next::Switch(Box::new(OnlineContest::new(session, &self.outing))),
                None => Next::Stay,
            }),
            Err(failure) => self.outing.turned_back(failure, context.runtime),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, _: &Runtime) {
        let doing = match &self.route {
            Route::Host(_) => "Opening the club…".into(),
            Route::Join(address) => format!("Calling {address}…"),
        };
        let room = canvas.dialog("Online", Vec2::new(420.0, 44.0));
        canvas.text(room, &doing, Type::plain(19.0, theme::WHITE).centred());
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
