//! This screen's part in an online game, whatever is being played.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use serde_json::json;
use sweetspot_net::{
    Autoplay, Client, Connection, Error, Farewell, Happening, News, Person, Replica, Who,
};
use sweetspot_sim::Tuning;

use super::bridge::{Backlog, Bridge};
use super::door::Door;
use super::outfits::{self, Outfits};
use super::parting::Parting;
use super::room::{Room, Showing};
use super::trouble::Trouble;
use super::voice::Voice;
use super::{OnlineOptions, Route, overlay, words};
use crate::base::Failure;
use crate::court::{AUTOPLAY_LEVEL, Play, hud, usual_style};
use crate::input::Action;
use crate::language::say;
use crate::modes::local_match::match_report;
use crate::modes::{Context, Next, Pause, Paused};
use crate::runtime::Runtime;
use crate::ui::Canvas;

/// With nobody there, a host quits this many seconds after its guests, so that they all see the end.
const HOST_STAYS: f32 = 2.0;

pub(super) struct Session {
    pub connection: Connection,
    /// Only a host has one.
    pub door: Option<Door>,
    pub online: OnlineOptions,
    route: Route,
    pub voice: Voice,
    pub pause: Pause,
    room: Room,
    pub outfits: Outfits,
    /// The scene's court that the host's first is shown on.
    pub first_court: usize,
    /// This screen's tables, while the host's stand in for them.
    own_tuning: Option<Arc<Tuning>>,
    interrupted: Vec<Play>,
    /// Why each of the host's courts last had a forfeit.
    forfeits: BTreeMap<usize, News>,
    /// Why the connection is over, if it is.
    ended: Option<Error>,
    /// Whether that has been said already, over the results.
    has_told_why: bool,
    /// Whether anyone here has had a seat. From then on, no game starts for them unasked.
    has_played: bool,
    backlogs: [Backlog; 4],
    autoplay: Option<Autoplay>,
    /// The real time at which it began.
    began: f64,
}

impl Session {
    pub fn new(
        connection: Connection,
        door: Option<Door>,
        (route, online): (&Route, &OnlineOptions),
        runtime: &mut Runtime,
    ) -> Self {
        let tuning = &runtime.tuning;
        let autoplay = || {
            Autoplay::new(
                AUTOPLAY_LEVEL,
                usual_style(tuning),
                runtime.launch.seed,
                (**tuning).clone(),
            )
        };
        let mut pause = Pause::default();
        pause.keeps_running = true;
        Self {
            connection,
            door,
            online: online.clone(),
            route: route.clone(),
            room: Room::default(),
            own_tuning: None,
            has_played: false,
            pause,
            outfits: Outfits::new(),
            first_court: 0,
            interrupted: Vec::new(),
            forfeits: BTreeMap::new(),
            ended: None,
            has_told_why: false,
            backlogs: Default::default(),
            autoplay: runtime.launch.autoplay.then(autoplay),
            began: runtime.clock.real_seconds,
            voice: Voice::new(&mut runtime.audio),
        }
    }

    pub fn client(&self) -> &Client {
        &self.connection.client
    }

    /// The host's match on one of the scene's courts.
    pub fn replica(&self, court: usize) -> Option<&Replica> {
        self.client().court(court.checked_sub(self.first_court)?)
    }

    /// Why the match on one of the scene's courts was forfeited, if it was.
    pub fn forfeit(&self, court: usize) -> Option<&News> {
        let is_forfeited = self.replica(court)?.game().score().is_forfeited();
        (self.forfeits.get(&(court - self.first_court))).filter(|_| is_forfeited)
    }

    pub fn is_over(&self) -> bool {
        self.ended.is_some()
    }

    pub fn has_people(&self) -> bool {
        self.online.plan.people > 0
    }

    /// Whether the pause menu or the room has the controls.
    pub fn has_menu(&self) -> bool {
        self.pause.is_open() || self.room.showing != Showing::Hidden
    }

    /// Whether the next game waits for this screen's ready mark.
    pub fn is_asked_for_mark(&self) -> bool {
        self.has_people() && (self.has_played || self.client().roster().wanted == 0)
    }

    /// Shows the room for as long as there is nothing to play or watch. Call it every frame.
    pub fn wait_in_room(&mut self, is_waiting: bool) {
        if is_waiting || self.room.showing == Showing::Waiting {
            (self.room).show(if is_waiting {
                Showing::Waiting
            } else {
                Showing::Hidden
            });
        }
    }

    pub fn close_room(&mut self) {
        self.room.show(Showing::Hidden);
    }

    pub fn visit_room(&mut self) {
        if self.room.showing == Showing::Hidden {
            self.room.show(Showing::Visit);
        }
    }

    /// Whether a screen that nobody is at has seen enough of an ending, which takes `seconds`.
    pub fn is_done(&self, over_for: f32, seconds: f32, runtime: &Runtime) -> bool {
        let extra = self.door.as_ref().map_or(0.0, |_| HOST_STAYS);
        runtime.launch.is_unattended() && over_for > seconds + extra
    }

    /// Plays this frame of every match. The connection's end is an error only once nobody is reading
    /// results, so that a host who leaves first takes nobody's away.
    pub fn update(&mut self, runtime: &mut Runtime) -> Result<(), Error> {
        if self.ended.is_none()
            && let Err(error) = self.exchange(runtime)
        {
            runtime.clear_courts();
            runtime.withdraw_again();
            self.has_told_why = runtime.director_has_menu();
            if self.has_told_why {
                runtime.announce(|| words::error(&error));
            }
            self.ended = Some(error);
        }
        self.ended
            .clone()
            .filter(|_| !runtime.director_has_menu())
            .map_or(Ok(()), Err)
    }

    pub fn keep_in_touch(&mut self, runtime: &Runtime) {
        self.connection.keep_in_touch(self.age(runtime));
    }

    fn age(&self, runtime: &Runtime) -> Duration {
        Duration::from_secs_f64((runtime.clock.real_seconds - self.began).max(0.0))
    }

    fn exchange(&mut self, runtime: &mut Runtime) -> Result<(), Error> {
        let now = self.age(runtime);
        self.say_if_ready(runtime);
        let hands_on = !self.has_menu();
        let mut bridge = Bridge {
            runtime,
            backlogs: &mut self.backlogs,
            autoplay: self.autoplay.as_mut(),
            first_court: self.first_court,
            interrupted: &mut self.interrupted,
            own_tuning: &mut self.own_tuning,
        };
        bridge.begin_frame(hands_on);
        self.voice.talk(&mut self.connection.client, bridge.runtime);
        let result = self.connection.update(now, &mut bridge);
        self.outfits = outfits::of(&self.connection.client.roster().people);
        bridge.end_frame(&self.connection.client, &self.outfits);
        self.voice.listen(&mut self.connection.client, runtime);
        self.pass_on_news(runtime);
        self.door.iter().for_each(Door::log_news);
        result
    }

    fn say_if_ready(&mut self, runtime: &Runtime) {
        let client = &mut self.connection.client;
        let is_marked = client.presence().is_some_and(|own| own.is_marked);
        if runtime.launch.is_unattended() {
            let is_waiting = self.room.showing == Showing::Waiting && client.roster().wanted == 0;
            if is_waiting && !is_marked && client.presence().is_some() {
                client.mark(true);
            }
            return client.set_busy(false);
        }
        self.has_played |= client.has_seat();
        // A host that counts heads would seat them again at once.
        let is_resting =
            self.has_played && client.roster().wanted > 0 && !client.has_seat() && !is_marked;
        client.set_busy(runtime.director_has_menu() || is_resting);
    }

    fn pass_on_news(&mut self, runtime: &mut Runtime) {
        for news in self.connection.client.take_news() {
            let screen = news.screen;
            let is_wanted = match news.what {
                Happening::Said(index, _) => !self.voice.is_muted(Who { screen, index }),
                Happening::Forfeited(..) | Happening::Lagging | Happening::Missed => true,
                _ => Some(screen) != self.client().screen(),
            };
            if !is_wanted || news.names.is_empty() {
                continue;
            }
            // The room has its own place for them.
            if self.room.showing == Showing::Hidden || runtime.launch.headless {
                runtime.announce(|| words::news(&news));
            }
            if let Happening::Forfeited(court, _) = news.what {
                self.forfeits.insert(court.into(), news.clone());
            }
            self.room.hear(news, runtime.clock.real_seconds);
        }
    }

    /// Runs the room and the pause menu. Gives whoever asks to leave.
    pub fn run_menus(&mut self, runtime: &mut Runtime) -> Option<usize> {
        // Escape is Back as well as Pause. It pauses where there is nothing to go back to.
        let pauses = self.room.showing == Showing::Waiting
            && !self.room.has_dialog()
            && runtime.input.who_pressed(Action::Pause).is_some();
        if self.room.showing == Showing::Hidden || self.pause.is_open() || pauses {
            return self.run_pause_menu(runtime);
        }
        let mut room = std::mem::take(&mut self.room);
        let leaves = room.update(self, runtime);
        self.room = room;
        runtime.shows_pointer = true;
        leaves.then_some(0)
    }

    /// It has the room, and a mute for everyone on other screens.
    fn run_pause_menu(&mut self, runtime: &mut Runtime) -> Option<usize> {
        let client = &self.connection.client;
        let others = client.roster().people.iter();
        let others = others.filter(|(who, _)| Some(who.screen) != client.screen());
        let row = |(who, person): &(Who, Person)| match self.voice.is_muted(*who) {
            true => (Some(*who), say!("online-unmute-name", name = &*person.name)),
            false => (Some(*who), say!("online-mute-name", name = &*person.name)),
        };
        let rows = [(None, say!("online-room"))]
            .into_iter()
            .chain(others.map(row));
        let listed: Vec<_>;
        (listed, self.pause.own_rows) = rows.unzip();
        match self.pause.update(runtime) {
            Paused::Leave(person) => return Some(person),
            Paused::Own(row) => match listed.get(row)? {
                Some(who) => self.voice.toggle_mute(*who),
                None => self.visit_room(),
            },
            _ => {}
        }
        None
    }

    /// What there is room for of the HUD.
    pub fn hud(&self) -> hud::Shown {
        match self.room.showing {
            Showing::Hidden => hud::Shown {
                hints: self.pause.hud().hints && self.connection.seat_kept_for().is_none(),
                ..self.pause.hud()
            },
            _ => hud::Shown::NONE,
        }
    }

    /// Whatever online play puts over the picture.
    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        if self.room.showing == Showing::Hidden {
            overlay::draw(canvas, runtime, self);
        } else if !self.pause.is_open() && !runtime.director_has_menu() {
            let mut room = std::mem::take(&mut self.room);
            room.draw(canvas, self, runtime);
            self.room = room;
        }
        self.pause.draw(canvas, runtime);
    }

    /// Where to go when the connection has ended: to the reason, if anyone is there to read it.
    pub fn leave_for(&self, error: Error, context: &mut Context) -> Result<Next, Failure> {
        let needs_no_screen = self.has_told_why || context.runtime.launch.is_unattended();
        if error == Farewell::Closed.into() && needs_no_screen {
            context.runtime.announce(|| words::error(&error));
            return Ok(context.pop(None));
        }
        match context.runtime.launch.is_unattended() {
            true => Err(error.into()),
            false => Ok(Parting::next(error.into(), &self.route, &self.online)),
        }
    }

    pub fn turned_back(&self, why: Trouble) -> Result<Next, Failure> {
        self.online.turned_back(why, &self.route)
    }

    pub fn report(&self) -> serde_json::Value {
        let client = self.client();
        let matches = (client.courts()).map(|(court, replica)| match_report(court, replica.game()));
        let ping = self.connection.ping().map(|ping| ping.as_millis() as u64);

        json!({ "matches": matches.collect::<Vec<_>>(), "ping_ms": ping, "corrections": client.corrections() })
    }

    pub fn stop(&mut self, runtime: &mut Runtime) {
        self.connection.leave();
        runtime.audio.set_stream(None);
        if let Some(own) = self.own_tuning.take() {
            runtime.tuning = own;
        }
    }
}
