//! The host's session: messages and a time go in, and messages come out.

mod admission;
mod club;
mod court;
mod earshot;
mod members;
mod note;
mod offer;
mod referee;
mod runner;
mod schedule;
mod single_court;
mod understudies;

pub use club::HostedCenter;
pub(crate) use members::Post;
pub use note::Note;
pub use offer::{Offer, Venue};
pub use single_court::HostedCourt;

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use sweetspot_sim::dice::Dice;
use sweetspot_sim::{Event, Match, Tuning};

use crate::limits::GRACE;
use crate::message::{MatchId, Roster, ToClient, ToHost, decode, fingerprints};
use crate::transport::{Delivery, Key};
use crate::voice::LARGEST_FRAME;
use crate::{Farewell, Who};
use admission::Caller;
use club::Club;
use court::Court;
use members::Members;

/// Sees a court's match after each tick that had events.
pub type Witness<'a> = dyn FnMut(usize, &Match, &[Event]) + 'a;

pub(crate) struct Host {
    offer: Offer,
    tuning: Tuning,
    tables: Vec<(String, u32)>,
    /// The key of the host's own screen, whose people sit first.
    pub owner: Option<Key>,
    pub notes: Vec<Note>,
    members: Members,
    callers: Vec<Caller>,
    last_screen: u16,
    roster_changed: bool,
    start_asked: bool,
    closed: bool,
    courts: BTreeMap<u8, Court>,
    club: Option<Club>,
    matches: u8,
    seeds: Dice,
    now: Duration,
}

impl Host {
    pub fn new(offer: Offer, tuning: Tuning) -> Self {
        let seed = offer.venue.setups().next().map_or(0, |setup| setup.seed);
        Self {
            tables: fingerprints(&tuning),
            seeds: Dice::new(seed, 0),
            club: match &offer.venue {
                Venue::Center(grounds) => Some(Club::new(grounds.clone())),
                Venue::Court(_) => None,
            },
            offer,
            tuning,
            owner: None,
            notes: Vec::new(),
            members: Members::default(),
            callers: Vec::new(),
            last_screen: 0,
            roster_changed: false,
            start_asked: false,
            closed: false,
            courts: BTreeMap::new(),
            matches: 0,
            now: Duration::ZERO,
        }
    }

    pub fn take_post(&mut self) -> Vec<Post> {
        std::mem::take(&mut self.members.outbox)
    }

    pub fn headcount(&self) -> usize {
        self.members.people().count()
    }

    pub fn game(&self, court: usize) -> Option<&Match> {
        Some(&self.courts.get(&court.try_into().ok()?)?.referee.game)
    }

    pub fn lose(&mut self, address: SocketAddr) {
        self.callers.retain(|caller| caller.address != address);
        let screen = self.members.at(address);
        if let Some(member) = screen.and_then(|screen| self.members.all.get_mut(&screen)) {
            member.address = None;
            let names = member.names();
            self.notes.push(Note::Dropped { names });
        }
    }

    pub fn hear(&mut self, now: Duration, from: SocketAddr, bytes: &[u8], witness: &mut Witness) {
        let Some(screen) = self.members.at(from) else {
            return;
        };
        let Some(member) = self.members.all.get_mut(&screen) else {
            return;
        };
        member.heard = now;
        if !member.messages.spend(now) {
            return;
        }
        let Some(message) = decode::<ToHost>(bytes) else {
            self.turn_away(from, Farewell::Garbled);
            return self.lose(from);
        };
        fn court_of(courts: &mut BTreeMap<u8, Court>, id: MatchId) -> Option<&mut Court> {
            courts
                .get_mut(&id.court)
                .filter(|court| court.referee.id == id)
        }
        match message {
            ToHost::Ready if !std::mem::replace(&mut member.ready, true) => self.show_round(screen),
            ToHost::Ready | ToHost::Here => {}
            ToHost::Busy(busy) => member.busy = busy,
            ToHost::Player(index, player) => {
                self.seat_player(Who { screen, index }, *player, from, witness)
            }
            ToHost::Start => self.start_asked |= self.owner == Some(member.key),
            ToHost::Leave => {
                self.members.outbox.push(Post::Close(from));
                self.remove(screen, witness);
            }
            ToHost::Deed(id, deed) => {
                if let Some(court) = court_of(&mut self.courts, id) {
                    court.referee.hear_deed(screen, deed, &self.tuning);
                }
            }
            ToHost::Poses(id, poses) => {
                if let Some(court) = court_of(&mut self.courts, id) {
                    court.referee.hear_poses(now, screen, &poses, &self.tuning);
                }
            }
            ToHost::Resync(id) => {
                if let Some(court) = court_of(&mut self.courts, id) {
                    court.correct(now, screen, &mut self.members);
                }
            }
            ToHost::Walk(strides) => {
                for (index, stride) in (0..member.people.len() as u8).zip(strides) {
                    if let Some((club, stride)) = self.club.as_mut().zip(stride) {
                        club.walk(now, Who { screen, index }, stride, &self.tuning);
                    }
                }
            }
            ToHost::Gate(index, command, stride) => {
                let exists = usize::from(index) < member.people.len();
                if exists && let Some(club) = &mut self.club {
                    let who = Who { screen, index };
                    if let Some(stride) = stride {
                        club.walk(now, who, stride, &self.tuning);
                    }
                    club.command(who, command, &self.tuning);
                }
            }
            ToHost::Voice {
                index,
                number,
                opus,
            } => {
                let exists = usize::from(index) < member.people.len();
                if exists && opus.len() <= LARGEST_FRAME && member.voice.spend(now) {
                    self.relay_voice(Who { screen, index }, number, opus);
                }
            }
        }
    }

    /// Sends a screen that has loaded all that is going on.
    fn show_round(&mut self, screen: u16) {
        for court in self.courts.values_mut() {
            court.introduce(screen, &mut self.members);
        }
        if let Some(club) = &self.club {
            let status = ToClient::Status(club.center.status().clone());
            self.members.send(screen, Delivery::Reliable, &status);
        }
    }

    /// Whoever walks out of a match forfeits it.
    fn remove(&mut self, screen: u16, witness: &mut Witness) {
        if let Some(club) = &mut self.club {
            for (who, _) in self
                .members
                .people()
                .filter(|(who, _)| who.screen == screen)
            {
                club.center.remove_person(who.id());
                club.lose_sight_of(who);
            }
        }
        for (number, court) in &mut self.courts {
            let machines = court.referee.seated.machines();
            if let Some(seat) = machines.iter().position(|machine| *machine == screen) {
                let mut watch =
                    |game: &Match, events: &[Event]| witness((*number).into(), game, events);
                court.referee.forfeit(seat, &mut watch);
            }
        }
        if let Some(member) = self.members.all.remove(&screen) {
            self.notes.push(Note::Left {
                names: member.names(),
            });
            self.roster_changed = true;
        }
    }

    pub fn update(&mut self, now: Duration, witness: &mut Witness) {
        let seconds = now
            .saturating_sub(std::mem::replace(&mut self.now, now))
            .as_secs_f32();
        for caller in std::mem::take(&mut self.callers) {
            self.admit(now, caller);
        }
        self.forget_the_gone(now, witness);
        if std::mem::take(&mut self.roster_changed) {
            self.send_roster();
        }
        for (&number, court) in &mut self.courts {
            let mut watch = |game: &Match, events: &[Event]| {
                witness(number.into(), game, events);
                if let Some(club) = &mut self.club {
                    let gates = &self.tuning.center.gates;
                    events
                        .iter()
                        .for_each(|event| club.center.hear(number.into(), event, gates));
                }
            };
            court.referee.update(now, seconds, &self.tuning, &mut watch);
            court.broadcast(now, &mut self.members, &mut self.notes, &self.tuning);
        }
        self.run_single_court(now);
        self.run_center(now, seconds, witness);
    }

    /// A screen that has dropped out is kept only while it has a seat to come back to.
    fn forget_the_gone(&mut self, now: Duration, witness: &mut Witness) {
        let has_seat = |screen| {
            let mut courts = self.courts.values();
            courts.any(|court| court.over.is_none() && court.referee.seated.has_screen(screen))
        };
        let gone = self.members.all.iter().find(|(screen, member)| {
            member.address.is_none() && (!has_seat(**screen) || now > member.heard + 2 * GRACE)
        });
        if let Some((&screen, _)) = gone {
            self.remove(screen, witness);
        }
    }

    fn send_roster(&mut self) {
        let talent = |(who, _)| Some((who, self.members.seat(who)?.talent));
        let roster = ToClient::Roster(Roster {
            talents: self.members.people().filter_map(talent).collect(),
            people: self
                .members
                .people()
                .map(|(who, person)| (who, person.clone()))
                .collect(),
            wanted: self
                .offer
                .venue
                .single_court()
                .and_then(|single_court| single_court.wait)
                .unwrap_or(0),
        });
        for screen in self.members.all.keys().copied().collect::<Vec<_>>() {
            self.members.send(screen, Delivery::Reliable, &roster);
        }
    }

    pub fn close(&mut self) {
        let members = std::mem::take(&mut self.members.all).into_values();
        let callers = self.callers.drain(..).map(|caller| caller.address);
        for address in members.filter_map(|member| member.address).chain(callers) {
            self.members.turn_away(address, Farewell::Closed);
        }
        self.courts.clear();
        self.club = None;
        self.closed = true;
    }
}
