//! The host's session: messages and a time go in, and messages come out.

mod admission;
mod club;
mod court;
mod earshot;
mod members;
mod note;
mod offer;
mod referee;
mod room;
mod runner;
mod schedule;
mod single_court;
mod tournament;
mod understudies;

pub use club::HostedCenter;
pub(crate) use members::Post;
pub use note::Note;
pub use offer::{Offer, Venue};
pub use single_court::HostedCourt;
pub use tournament::HostedTournament;

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use sweetspot_sim::dice::Dice;
use sweetspot_sim::{Event, Match, Tuning};

use crate::limits::GRACE;
use crate::message::{MatchId, ToClient, ToHost, decode};
use crate::tables::{self, Table};
use crate::transport::{Delivery, Key};
use crate::voice::LARGEST_FRAME;
use crate::{Absence, Farewell, Happening, Plan, Roster, Who};
use admission::Caller;
use club::Club;
use court::Court;
use members::Members;
use tournament::Tournament;

/// Sees a court's match after each tick that had events.
pub type Witness<'a> = dyn FnMut(usize, &Match, &[Event]) + 'a;

pub(crate) struct Host {
    offer: Offer,
    tuning: Tuning,
    /// Each with its fingerprint.
    tables: Vec<(u32, Table)>,
    plan: Plan,
    /// The key of the host's own screen, whose people sit first.
    pub owner: Option<Key>,
    pub notes: Vec<Note>,
    members: Members,
    callers: Vec<Caller>,
    last_screen: u16,
    /// The keys of those whom the host has removed.
    unwelcome: Vec<Key>,
    /// As it was last sent.
    roster: Roster,
    roster_changed: bool,
    roster_due: Duration,
    pinged: Duration,
    start_asked: bool,
    closed: bool,
    courts: BTreeMap<u8, Court>,
    club: Option<Club>,
    tournament: Option<Tournament>,
    matches: u8,
    seeds: Dice,
    now: Duration,
}

impl Host {
    pub fn new(offer: Offer, tuning: Tuning) -> Self {
        let seed = offer.venue.setups().next().map_or(0, |setup| setup.seed);
        let tables = tables::of(&tuning).into_iter();
        let center = offer.venue.center().filter(|it| it.tournament.is_none());
        Self {
            tables: tables.map(|it| (tables::fingerprint(&it), it)).collect(),
            plan: room::plan_of(&offer, &tuning),
            seeds: Dice::new(seed, 0),
            club: center.cloned().map(Club::new),
            tournament: None,
            offer,
            tuning,
            owner: None,
            notes: Vec::new(),
            members: Members::default(),
            callers: Vec::new(),
            last_screen: 0,
            unwelcome: Vec::new(),
            roster: Roster::default(),
            roster_changed: false,
            roster_due: Duration::ZERO,
            pinged: Duration::ZERO,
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
        if let Some(screen) = self.members.at(address)
            && let Some(member) = self.members.all.get_mut(&screen)
        {
            member.address = None;
            let names = member.names();
            self.notes.push(Note::Dropped { names });
            self.members.tell_of(screen, Happening::Dropped);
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
        let is_owner = self.owner == Some(member.key);
        match message {
            ToHost::Ready if !std::mem::replace(&mut member.ready, true) => self.show_round(screen),
            ToHost::Ready | ToHost::Here => {}
            ToHost::Busy(busy) => member.busy = busy,
            ToHost::Player(index, player) => {
                self.seat_player(Who { screen, index }, *player, from, witness)
            }
            ToHost::Mark(marked) => member.marked = marked,
            ToHost::Phrase(index, phrase) => {
                if let Some(person) = member.people.get(usize::from(index))
                    && member.phrases.spend(now)
                {
                    let names = vec![person.name.clone()];
                    self.members
                        .spread(screen, names, Happening::Said(index, phrase));
                }
            }
            ToHost::Start => self.start_asked |= is_owner,
            ToHost::Remove(other) if is_owner && other != screen => self.send_away(other, witness),
            ToHost::Change(change) if is_owner => self.change_plan(change),
            ToHost::Remove(_) | ToHost::Change(_) => {}
            ToHost::Leave => {
                self.members.outbox.push(Post::Close(from));
                self.remove(screen, Absence::Left, witness);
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
        if let Some(tournament) = &self.tournament {
            let bracket = ToClient::Bracket(tournament.bracket.sheet.clone());
            self.members.send(screen, Delivery::Reliable, &bracket);
        }
    }

    fn forfeit(&mut self, screen: u16, why: Absence, witness: &mut Witness) {
        for (number, court) in &mut self.courts {
            let machines = court.referee.seated.machines();
            if let Some(seat) = machines.iter().position(|machine| *machine == screen) {
                let mut watch =
                    |game: &Match, events: &[Event]| witness((*number).into(), game, events);
                court.referee.forfeit(seat, why, &mut watch);
            }
        }
    }

    /// Whoever walks out of a match forfeits it.
    fn remove(&mut self, screen: u16, why: Absence, witness: &mut Witness) {
        // A forfeit is news enough, and a lost connection or a removal has been told of.
        if why == Absence::Left && !self.is_playing(screen) {
            self.members.tell_of(screen, Happening::Left);
        }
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
        self.forfeit(screen, why, witness);
        if let Some(member) = self.members.all.remove(&screen) {
            let names = member.names();
            (self.notes).extend((why == Absence::Left).then_some(Note::Left { names }));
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
        self.send_roster(now);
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
        self.run_tournament(now);
    }

    fn is_playing(&self, screen: u16) -> bool {
        let mut courts = self.courts.values();
        courts.any(|court| court.over.is_none() && court.referee.seated.has_screen(screen))
    }

    /// A screen that has dropped out is kept only while it has a seat to come back to.
    fn forget_the_gone(&mut self, now: Duration, witness: &mut Witness) {
        let is_drawn = |screen| (self.tournament.iter()).any(|it| it.bracket.awaits(screen));
        let gone = self.members.all.iter().find(|(screen, member)| {
            let is_awaited = || self.is_playing(**screen) && now <= member.heard + 2 * GRACE;
            member.address.is_none() && !is_awaited() && !is_drawn(**screen)
        });
        if let Some((&screen, _)) = gone {
            self.remove(screen, Absence::Disconnected, witness);
        }
    }

    pub fn close(&mut self) {
        let members = std::mem::take(&mut self.members.all).into_values();
        let callers = self.callers.drain(..).map(|caller| caller.address);
        for address in members.filter_map(|member| member.address).chain(callers) {
            self.members.turn_away(address, Farewell::Closed);
        }
        self.courts.clear();
        (self.club, self.tournament) = (None, None);
        self.closed = true;
    }
}
