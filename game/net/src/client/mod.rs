//! A screen's session: messages and a time go in, and messages come out.

mod clock;
mod pace;
mod replica;
mod room;
mod walkers;

pub(crate) use pace::{is_tense, pose_gap};
pub use replica::Replica;
pub use walkers::Walker;

use std::collections::BTreeMap;
use std::time::Duration;

use glam::Vec3;
use sweetspot_sim::center::{Command, Layout, Status};
use sweetspot_sim::dice::Dice;
use sweetspot_sim::text::clean_name;
use sweetspot_sim::{Event, Intent, Match, Seat, TICK_RATE, Tuning};

use crate::limits::{LONGEST_NAME, MOST_PEOPLE_PER_SCREEN, SILENCE};
use crate::message::{MatchId, Setting, ToClient, ToHost, decode};
use crate::person::tidy_name;
use crate::player::Player;
use crate::pose::Stride;
use crate::transport::Delivery;
use crate::voice::Speech;
use crate::{Bracket, Error, News, Person, Roster, Who, tables};
use walkers::Walkers;

/// After a stall, no more than this is made up for at once.
const LONGEST_FRAME: Duration = Duration::from_millis(500);
/// Frames of speech kept for a screen that does not collect them.
const MOST_SPEECH: usize = 512;

type Outbox = Vec<(Delivery, ToHost)>;

/// The players and the picture at one machine.
pub trait Screen {
    /// What the people here ask, by seat, for a tick that fell due `age` seconds ago.
    fn intents(&mut self, court: usize, replica: &Replica, age: f32) -> [Intent; 4];

    fn before_tick(&mut self, _court: usize, _game: &Match) {}

    fn events(&mut self, _court: usize, _game: &Match, _events: &[Event]) {}

    /// A match has started, or has been taken afresh from the host.
    fn begin(&mut self, _court: usize, _replica: &Replica) {}

    /// The host has sent tables of its own, and these are in force from now on.
    fn take_tables(&mut self, _tuning: &Tuning) {}
}

pub struct Client {
    tuning: Tuning,
    seeds: Dice,
    screen: Option<u16>,
    ready: bool,
    busy: bool,
    players: Vec<Player>,
    roster: Roster,
    pings: Vec<(u16, u16)>,
    news: Vec<News>,
    is_tournament: bool,
    bracket: Option<Bracket>,
    courts: BTreeMap<u8, Replica>,
    layout: Option<Layout>,
    setting: Setting,
    status: Option<Status>,
    walkers: Walkers,
    corrections: u32,
    speech: Vec<Speech>,
    pub(crate) outbox: Outbox,
    now: Option<Duration>,
    spoke: Duration,
}

impl Client {
    pub(crate) fn new(tuning: Tuning, seed: u64) -> Self {
        Self {
            tuning,
            seeds: Dice::new(seed, 0),
            screen: None,
            ready: false,
            busy: false,
            players: Vec::new(),
            roster: Roster::default(),
            pings: Vec::new(),
            news: Vec::new(),
            is_tournament: false,
            bracket: None,
            courts: BTreeMap::new(),
            layout: None,
            setting: Setting::default(),
            status: None,
            walkers: Walkers::default(),
            corrections: 0,
            speech: Vec::new(),
            outbox: Vec::new(),
            now: None,
            spoke: Duration::ZERO,
        }
    }

    /// This screen's number, once the host has let it in.
    pub fn screen(&self) -> Option<u16> {
        self.screen
    }

    /// The tables in force: this screen's own, or the host's.
    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn person(&self, who: Who) -> Option<&Person> {
        let mut people = self.roster.people.iter();
        people.find_map(|(other, person)| (*other == who).then_some(person))
    }

    pub fn court(&self, court: usize) -> Option<&Replica> {
        self.courts.get(&court.try_into().ok()?)
    }

    pub fn courts(&self) -> impl Iterator<Item = (usize, &Replica)> {
        self.courts
            .iter()
            .map(|(court, replica)| ((*court).into(), replica))
    }

    /// The plan of the host's sport center, if that is what it hosts.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// Where and when the host plays, once it has let this screen in.
    pub fn setting(&self) -> &Setting {
        &self.setting
    }

    /// The sport center's queues and board, once this screen is ready.
    pub fn status(&self) -> Option<&Status> {
        self.status.as_ref()
    }

    /// Other screens' people who are on foot.
    pub fn walkers(&self) -> impl Iterator<Item = (Who, &Walker)> {
        let seated = |who: Who| {
            self.courts
                .values()
                .any(|replica| replica.seated().seat_of(who).is_some())
        };
        let all = self
            .walkers
            .others
            .iter()
            .map(|(who, walker)| (*who, walker));
        all.filter(move |(who, _)| !seated(*who) && self.person(*who).is_some())
    }

    /// Gives the position and velocity of a person on this couch, or says that they are on court.
    pub fn walk(&mut self, index: u8, motion: Option<(Vec3, Vec3)>) {
        if let Some(stride) = self.walkers.own.get_mut(usize::from(index)) {
            *stride = motion.map(|(position, velocity)| Stride::new(position, velocity));
        }
    }

    /// Asks for something at a gate, or walks out of a match in the sport center.
    pub fn command(&mut self, index: u8, command: Command) {
        let stride = self.walkers.own.get(usize::from(index)).copied().flatten();
        self.outbox
            .push((Delivery::Reliable, ToHost::Gate(index, command, stride)));
    }

    /// How often a match has had to be taken afresh from the host.
    pub fn corrections(&self) -> u32 {
        self.corrections
    }

    /// Whom the people here play as, in place of the [visitor's](crate::Visitor::players). The host
    /// hears of it with [`Client::ready`], so it can be made to suit the host's tables.
    pub fn play_as(&mut self, players: &[Seat]) {
        let couch = players.iter().take(MOST_PEOPLE_PER_SCREEN);
        self.players = couch.map(Player::of).collect();
    }

    /// Says that this screen has loaded. Until then it is sent no match and given no seat.
    pub fn ready(&mut self) {
        if !std::mem::replace(&mut self.ready, true) && self.screen.is_some() {
            for (index, player) in (0..).zip(&self.players) {
                let player = ToHost::Player(index, Box::new(player.clone()));
                self.outbox.push((Delivery::Reliable, player));
            }
            self.outbox.push((Delivery::Reliable, ToHost::Ready));
        }
    }

    /// Says whether this screen's people are reading results. No new match seats them meanwhile.
    pub fn set_busy(&mut self, busy: bool) {
        if std::mem::replace(&mut self.busy, busy) != busy {
            self.outbox.push((Delivery::Reliable, ToHost::Busy(busy)));
        }
    }

    /// Starts the match with whoever is here. Only the host's own screen is heeded.
    pub fn start(&mut self) {
        self.outbox.push((Delivery::Reliable, ToHost::Start));
    }

    /// Sends a frame from a [`Talker`](crate::voice::Talker), spoken by a person on this couch.
    pub fn say(&mut self, index: u8, (number, opus): (u16, Vec<u8>)) {
        self.outbox.push((
            Delivery::Loose,
            ToHost::Voice {
                index,
                number,
                opus,
            },
        ));
    }

    pub fn take_speech(&mut self) -> Vec<Speech> {
        std::mem::take(&mut self.speech)
    }

    pub(crate) fn disconnect(&mut self) {
        self.screen = None;
    }

    /// Moves the clocks on, and says how many ticks there are to play.
    pub(crate) fn pass_time(&mut self, now: Duration) -> f64 {
        let passed = now.saturating_sub(self.now.replace(now).unwrap_or(now));
        let ticks = passed.min(LONGEST_FRAME).as_secs_f64() * f64::from(TICK_RATE);
        self.courts
            .values_mut()
            .for_each(|replica| replica.pass_time(ticks));
        self.walkers.pass_time(passed.as_secs_f32());
        ticks
    }

    fn replica(&mut self, id: MatchId) -> Option<&mut Replica> {
        self.courts
            .get_mut(&id.court)
            .filter(|replica| replica.id == id)
    }

    pub(crate) fn hear(&mut self, bytes: &[u8], screen: &mut dyn Screen) -> Result<(), Error> {
        match decode(bytes).ok_or(Error::Garbled)? {
            ToClient::Welcome {
                screen: own,
                layout,
                setting,
                is_tournament,
                tables,
            } => {
                if !tables.is_empty() {
                    self.tuning = tables::take(&self.tuning, &tables)?;
                    screen.take_tables(&self.tuning);
                }
                self.setting = setting.tidied();
                (self.screen, self.layout, self.status) = (Some(own), layout, None);
                (self.is_tournament, self.bracket) = (is_tournament, None);
                self.courts.clear();
                self.outbox.clear();
                let busy = std::mem::take(&mut self.busy);
                self.set_busy(busy);
                if std::mem::take(&mut self.ready) {
                    self.ready();
                }
            }
            ToClient::Farewell(farewell) => {
                // A forfeit may have come in the same packet.
                for replica in self.courts.values_mut() {
                    replica.close(screen, &self.tuning);
                }
                return Err(farewell.into());
            }
            ToClient::Roster(roster) => self.roster = roster.tidied(),
            ToClient::Pings(pings) => self.pings = pings,
            ToClient::News(news) => self.hear_news(news),
            ToClient::Bracket(sheet) => {
                self.bracket = Some(Bracket::of(sheet).ok_or(Error::Garbled)?)
            }
            ToClient::Match(snapshot) => {
                let id = snapshot.id;
                let points = self.replica(id).map(|old| std::mem::take(&mut old.points));
                self.corrections += u32::from(points.is_some());
                let mut replica = self
                    .screen
                    .and_then(|own| Replica::new(*snapshot, own, self.seeds.seed(), &self.tuning))
                    .ok_or(Error::Garbled)?;
                replica.points = points.unwrap_or_default();
                replica.correct_history();
                screen.begin(id.court.into(), &replica);
                self.courts.insert(id.court, replica);
            }
            ToClient::Status(mut status) => {
                if self.layout.as_ref().map(|layout| layout.courts.len())
                    != Some(status.courts.len())
                {
                    return Err(Error::Garbled);
                }
                for standing in &mut status.board.standings {
                    standing.name = tidy_name(&standing.name);
                }
                for outcome in &mut status.board.latest {
                    for team in [&mut outcome.winners, &mut outcome.losers] {
                        *team = clean_name(team, 3 * LONGEST_NAME);
                    }
                    for side in &mut outcome.sides {
                        side.truncate(2);
                        side.iter_mut().for_each(|name| *name = tidy_name(name));
                    }
                }
                self.status = Some(status);
            }
            ToClient::Walkers(beat, strides) => self.walkers.hear(beat, &strides),
            ToClient::CourtFree(court) => {
                if let Some(mut replica) = self.courts.remove(&court) {
                    replica.close(screen, &self.tuning);
                }
            }
            ToClient::Deed(id, deed) => {
                if let Some(replica) = self.replica(id) {
                    replica.hear_deed(deed);
                }
            }
            ToClient::Frame(id, frame) => {
                if let Some(replica) = self.replica(id) {
                    replica.hear_frame(&frame);
                }
            }
            ToClient::Point(id, number, record) => {
                if let Some(replica) = self.replica(id) {
                    replica.hear_point(number as usize, record);
                }
            }
            ToClient::Pause(id, paused) => {
                if let Some(replica) = self.replica(id) {
                    replica.paused = paused;
                }
            }
            ToClient::Voice {
                speaker,
                from,
                number,
                opus,
            } => {
                if self.speech.len() < MOST_SPEECH && from.is_finite() {
                    self.speech.push(Speech {
                        speaker,
                        from,
                        number,
                        opus,
                    });
                }
            }
        }
        Ok(())
    }

    pub(crate) fn advance(&mut self, now: Duration, ticks: f64, screen: &mut dyn Screen) {
        for replica in self.courts.values_mut() {
            replica.advance(ticks, screen, &self.tuning);
            replica.report(now, &mut self.outbox, &self.tuning);
        }
        self.walkers.report(now, &mut self.outbox);
        if self.outbox.is_empty() && now > self.spoke + SILENCE / 4 {
            self.outbox.push((Delivery::Loose, ToHost::Here));
        }
        if !self.outbox.is_empty() {
            self.spoke = now;
        }
    }
}
