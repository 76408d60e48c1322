//! The host's sport center, as one screen walks it.

use serde_json::json;
use sweetspot_net::Who;
use sweetspot_sim::center::{Command, PersonId, Status};

use super::session::Session;
use super::trouble::Trouble;
use crate::base::Failure;
use crate::center::{Grounds, Stranger};
use crate::court::hud;
use crate::modes::center::PROGRAMME;
use crate::modes::{CENTER_SCENE, Context, Mode, Next};
use crate::runtime::Runtime;
use crate::ui::Canvas;

/// Metres by which a gate here may differ from the host's.
const SAME_PLACE: f32 = 0.05;

pub(super) struct OnlineCenter {
    session: Session,
    grounds: Option<Grounds>,
    /// The screen number that the grounds know this screen's people by.
    screen: u16,
    /// Stands in until the host has sent its own.
    status: Status,
    strangers: Vec<Stranger>,
    seats_filled: bool,
}

impl OnlineCenter {
    pub fn new(mut session: Session) -> Self {
        // The host has a code to give out.
        if session.door.is_some() && session.online.from_menu {
            session.visit_room();
        }
        Self {
            session,
            grounds: None,
            screen: 0,
            status: Status::default(),
            strangers: Vec::new(),
            seats_filled: false,
        }
    }

    fn ids(&self) -> Vec<PersonId> {
        let people = 0..self.session.online.plan.people.min(4) as u8;
        people
            .map(|index| {
                Who {
                    screen: self.screen,
                    index,
                }
                .id()
            })
            .collect()
    }

    /// Lays out the grounds, and again if the host has come to know this screen by a new number.
    fn enter(&mut self, context: &mut Context) -> Result<(), Trouble> {
        let screen = self.session.client().screen().unwrap_or(self.screen);
        if self.grounds.is_some() && screen == self.screen {
            return Ok(());
        }
        self.screen = screen;
        if let Some(old) = self.grounds.take() {
            old.remove(context.runtime, &mut context.scene.graph);
        }
        let ids = self.ids();
        self.grounds = Some(lay_out(&mut self.session, &ids, context)?);
        (self.status.courts).resize(context.runtime.courts.len(), Default::default());
        Ok(())
    }

    fn meet_strangers(&mut self) {
        let (client, outfits) = (self.session.client(), &self.session.outfits);
        let strangers = client.walkers().filter_map(|(who, walker)| {
            let person = client.person(who)?;
            Some(Stranger {
                id: who.id(),
                name: person.name.clone(),
                outfit: *outfits.get(&who)?,
                height: client.roster().talent_of(who).height,
                hand: person.hand,
                position: walker.position,
                velocity: walker.velocity,
            })
        });
        self.strangers = strangers.collect();
    }
}

/// The grounds, with `ids` on foot in them, if they are the host's. The screen is then ready.
pub(super) fn lay_out(
    session: &mut Session,
    ids: &[PersonId],
    context: &mut Context,
) -> Result<Grounds, Trouble> {
    let (runtime, graph) = (&mut *context.runtime, &mut context.scene.graph);
    let grounds = Grounds::new(runtime, graph, ids, session.online.crowd)?;
    let own = &grounds.survey().layout.courts;
    let hosts = (session.client().layout()).map_or(&[][..], |layout| &layout.courts);
    let same = own.len() == hosts.len()
        && own.iter().zip(hosts).all(|(own, hosts)| {
            let mut gates = own.gates.iter().zip(&hosts.gates);
            own.gates.len() == hosts.gates.len() && gates.all(|(a, b)| a.distance(*b) < SAME_PLACE)
        });
    if !same {
        grounds.remove(runtime, graph);
        return Err(Trouble::OtherCenter);
    }
    session.connection.client.ready();
    Ok(grounds)
}

impl Mode for OnlineCenter {
    fn scene(&self) -> &str {
        CENTER_SCENE
    }

    fn start(&mut self, _: &mut Context) -> Result<(), Failure> {
        Ok(())
    }

    fn update(&mut self, context: &mut Context) -> Result<Next, Failure> {
        if let Err(trouble) = self.enter(context) {
            return self.session.turned_back(trouble);
        }
        let ids = self.ids();
        let (runtime, session) = (&mut *context.runtime, &mut self.session);
        let Some(grounds) = &mut self.grounds else {
            return Ok(Next::Quit);
        };
        for (index, id) in ids.iter().enumerate() {
            let walker = grounds.walkers().find(|(own, ..)| own == id);
            let motion = walker.map(|(_, position, velocity)| (position, velocity));
            session.connection.client.walk(index as u8, motion);
            session.voice.places[index] = motion.map(|(position, _)| position);
        }
        grounds.dress(|id| session.outfits.get(&Who::of(id)).copied());
        runtime.update_directors();
        let (was_open, from_menu) = (session.has_menu(), session.pause.is_whole_menu());
        if let Some(person) = session.run_menus(runtime) {
            // The key alone never leaves the center, so pressing it twice does no harm.
            let mut plays = runtime
                .courts
                .iter()
                .filter_map(|court| court.play.as_ref());
            if from_menu && plays.all(|play| play.seat_of(person).is_none()) {
                return Ok(context.pop(None));
            }
            runtime.excuse(person);
            session
                .connection
                .client
                .command(person as u8, Command::Leave);
        }
        let hands_on = !session.has_menu();
        if hands_on && !was_open {
            for (id, command) in grounds.commands(runtime, &self.status) {
                session
                    .connection
                    .client
                    .command(Who::of(id).index, command);
            }
        }
        if let Err(error) = session.update(runtime) {
            return session.leave_for(error, context);
        }
        runtime.watch_people(PROGRAMME);
        if let Some(status) = session
            .client()
            .status()
            .filter(|s| s.courts.len() == self.status.courts.len())
        {
            self.status.clone_from(status);
            if !std::mem::replace(&mut self.seats_filled, true) {
                grounds.fill_seats(runtime);
            }
        }
        self.meet_strangers();
        if let Some(grounds) = &mut self.grounds {
            grounds.update(
                runtime,
                &mut context.scene.graph,
                &self.status,
                &self.strangers,
                hands_on,
            );
        }
        Ok(Next::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        if let Some(grounds) = self.grounds.as_ref().filter(|_| !self.session.has_menu()) {
            grounds.draw(canvas, runtime, &self.status, &self.strangers);
        }
        hud::draw(canvas, runtime.frame(), self.session.hud());
        self.session.draw(canvas, runtime);
    }

    fn stop(&mut self, context: &mut Context) {
        self.session.stop(context.runtime);
        if let Some(grounds) = self.grounds.take() {
            grounds.remove(context.runtime, &mut context.scene.graph);
        }
    }

    fn report(&mut self, _: &Runtime) -> Option<serde_json::Value> {
        let mut report = self.session.report();
        let names = self.strangers.iter().map(|stranger| &stranger.name);
        report["others_on_foot"] = json!(names.collect::<Vec<_>>());
        report["board"] = json!(self.status.board.standings);
        Some(report)
    }

    fn wait_for_scene(&mut self, runtime: &Runtime) {
        self.session.keep_in_touch(runtime);
    }

    fn is_real_time(&self) -> bool {
        true
    }
}
