//! This screen's part in an online game, whatever is being played.

use std::time::Duration;

use serde_json::json;
use sweetspot_net::{Autoplay, Client, Connection, Error, Farewell, Hosting, Replica, Who};

use super::bridge::{Backlog, Bridge};
use super::outfits::{self, Outfits};
use super::voice::Voice;
use crate::base::Failure;
use crate::court::{AUTOPLAY_LEVEL, Play, usual_style};
use crate::modes::local_match::match_report;
use crate::modes::{Context, Next, Pause, Paused};
use crate::runtime::Runtime;

pub(super) struct Session {
    pub connection: Connection,
    pub hosting: Option<Hosting>,
    pub voice: Voice,
    pub pause: Pause,
    pub outfits: Outfits,
    /// The scene's court that the host's first is shown on.
    pub first_court: usize,
    interrupted: Vec<Play>,
    /// Why the connection is over, if it is.
    ended: Option<Error>,
    backlogs: [Backlog; 4],
    autoplay: Option<Autoplay>,
    /// The real time at which it began.
    began: f64,
}

/// An error's words, for the screen.
pub(super) fn sentence(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain(['.']).collect()
}

impl Session {
    pub fn new(connection: Connection, hosting: Option<Hosting>, runtime: &mut Runtime) -> Self {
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
            hosting,
            pause,
            outfits: Outfits::new(),
            first_court: 0,
            interrupted: Vec::new(),
            ended: None,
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

    pub fn is_over(&self) -> bool {
        self.ended.is_some()
    }

    /// Plays this frame of every match. The connection's end is an error only once nobody is reading
    /// results, so that a host who leaves first takes nobody's away.
    pub fn update(&mut self, runtime: &mut Runtime, hands_on: bool) -> Result<(), Error> {
        if self.ended.is_none()
            && let Err(error) = self.exchange(runtime, hands_on)
        {
            runtime.clear_courts();
            runtime.withdraw_again();
            if runtime.director_has_menu() {
                runtime.tell(sentence(&error.to_string()));
            }
            self.ended = Some(error);
        }
        self.ended
            .clone()
            .filter(|_| !runtime.director_has_menu())
            .map_or(Ok(()), Err)
    }

    fn exchange(&mut self, runtime: &mut Runtime, hands_on: bool) -> Result<(), Error> {
        let now = Duration::from_secs_f64((runtime.clock.real_seconds - self.began).max(0.0));
        let mut bridge = Bridge {
            runtime,
            backlogs: &mut self.backlogs,
            autoplay: self.autoplay.as_mut(),
            first_court: self.first_court,
            interrupted: &mut self.interrupted,
        };
        bridge.begin_frame(hands_on);
        self.voice.talk(&mut self.connection.client, bridge.runtime);
        let result = self.connection.update(now, &mut bridge);
        self.outfits = outfits::of(&self.connection.client.roster().people);
        bridge.end_frame(&self.connection.client, &self.outfits);
        self.voice.listen(&mut self.connection.client, runtime);
        result
    }

    /// Runs the menu, which has a mute for everyone on other screens. Gives whoever asks to leave.
    pub fn run_menu(&mut self, runtime: &mut Runtime) -> Option<usize> {
        let client = &self.connection.client;
        let others = client
            .roster()
            .people
            .iter()
            .filter(|(who, _)| Some(who.screen) != client.screen());
        let row = |(who, person): &(Who, sweetspot_net::Person)| {
            let verb = if self.voice.is_muted(*who) {
                "Unmute"
            } else {
                "Mute"
            };
            (*who, format!("{verb} {}", person.name))
        };
        let listed: Vec<Who>;
        (listed, self.pause.own_rows) = others.map(row).unzip();
        match self.pause.update(runtime) {
            Paused::Leave(person) => return Some(person),
            Paused::Own(row) => listed
                .get(row)
                .into_iter()
                .for_each(|who| self.voice.toggle_mute(*who)),
            _ => {}
        }
        None
    }

    /// Where to go when the connection has ended: to the menu with the reason, if anyone is there.
    pub fn leave_for(error: Error, context: &mut Context) -> Result<Next, Failure> {
        let runtime = &mut *context.runtime;
        if runtime.launch.is_unattended() && error != Farewell::Closed.into() {
            return Err(error.into());
        }
        runtime.tell(sentence(&error.to_string()));
        Ok(context.pop(None))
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
    }
}
