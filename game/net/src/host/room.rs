//! The room: what is planned, who is ready, what is said, and whom the host sends away.

use std::net::SocketAddr;
use std::time::Duration;

use sweetspot_sim::{Setup, Tuning};

use super::{Host, Note, Offer, Witness};
use crate::limits::{DRAW_SIZES, LONGEST_NAME};
use crate::message::ToClient;
use crate::transport::Delivery;
use crate::{Absence, Change, Farewell, Happening, Plan, Presence, Roster, Who};

const PINGS_EVERY: Duration = Duration::from_secs(2);
/// For each screen in the game, so that one which keeps changing its mind floods nobody.
const ROSTER_GAP: Duration = Duration::from_millis(10);
/// A finished match or tournament stays this long...
const AFTER_PLAY: Duration = Duration::from_secs(12);
/// ...or only this long, if everyone wants the next.
const BEFORE_REMATCH: Duration = Duration::from_secs(3);

pub(super) fn plan_of(offer: &Offer, tuning: &Tuning) -> Plan {
    let (venue, mut plan) = (&offer.venue, Plan::default());
    plan.name = sweetspot_sim::text::clean_name(&offer.name, LONGEST_NAME);
    plan.entries = venue.tournament().map_or(0, |it| it.entries);
    if let Some(court) = venue.single_court() {
        plan.surface.clone_from(&court.setup.surface);
        plan.doubles = court.setup.doubles() || court.together;
    }
    if let Some(setup) = venue.setups().next().filter(|_| venue.has_room()) {
        let mut formats = tuning.formats.formats.iter();
        let named = formats.find(|(_, format)| **format == setup.format);
        plan.format = named.map_or("", |(name, _)| name).into();
    }
    plan
}

impl Host {
    pub(super) fn is_owner(&self, screen: u16) -> bool {
        (self.members.all.get(&screen)).is_some_and(|member| self.owner == Some(member.key))
    }

    /// `setup`, to the score that the host has chosen.
    pub(super) fn as_planned(&self, mut setup: Setup) -> Setup {
        if let Some(format) = self.tuning.formats.formats.get(&self.plan.format) {
            setup.format = format.clone();
        }
        setup
    }

    /// Whoever was ready for the old plan is asked again.
    pub(super) fn change_plan(&mut self, change: Change) {
        match change {
            _ if !self.offer.venue.has_room() => return,
            Change::Format(name) if self.tuning.formats.formats.get(&name).is_some() => {
                self.plan.format = name
            }
            Change::Entries(lines) if self.plan.entries > 0 && DRAW_SIZES.contains(&lines) => {
                self.plan.entries = lines
            }
            _ => return,
        }
        self.clear_marks();
    }

    pub(super) fn clear_marks(&mut self) {
        for member in self.members.all.values_mut() {
            member.marked = false;
        }
    }

    /// Whether each screen with people has said that it is ready, and there are `least` of them.
    fn all_are_marked(&self, least: usize) -> bool {
        let screens = || (self.members.all.values()).filter(|member| !member.people.is_empty());
        screens().count() >= least && screens().all(|it| it.marked && it.ready && !it.busy)
    }

    /// Whether play that ended at `over` should make way for more.
    pub(super) fn is_time_to_clear(&self, now: Duration, over: Duration) -> bool {
        let is_wanted = self.start_asked || self.all_are_marked(1);
        now > over
            + if is_wanted {
                BEFORE_REMATCH
            } else {
                AFTER_PLAY
            }
    }

    /// The people to start with, the host's own first, once it is time to start.
    pub(super) fn gathered(&mut self) -> Option<Vec<Who>> {
        let mut ready = self.members.ready();
        ready.retain(|screen| !self.members.all[screen].busy);
        let people = self.members.people().map(|(who, _)| who);
        let mut people = Vec::from_iter(people.filter(|who| ready.contains(&who.screen)));
        people.sort_by_key(|who| !self.is_owner(who.screen));
        let enough = match self.offer.venue.wait() {
            Some(wait) => people.len() >= wait.into(),
            None => self.all_are_marked(2),
        };
        let hosted = self.owner.is_none() || ready.iter().any(|screen| self.is_owner(*screen));
        (hosted && !ready.is_empty() && (enough || self.start_asked)).then(|| {
            self.start_asked = false;
            self.clear_marks();
            people
        })
    }

    /// They stay out for as long as the game is open.
    pub(super) fn send_away(&mut self, screen: u16, witness: &mut Witness) {
        let Some(member) = self.members.all.get(&screen) else {
            return;
        };
        let (names, address) = (member.names(), member.address);
        (self.unwelcome).extend(Some(member.key).filter(|key| self.owner != Some(*key)));
        self.notes.push(Note::Removed { names });
        if !self.is_playing(screen) {
            self.members.tell_of(screen, Happening::Removed);
        }
        // They hear how their match ends before they are sent away.
        self.forfeit(screen, Absence::Removed, witness);
        for court in self.courts.values_mut() {
            court.broadcast(self.now, &mut self.members, &mut self.notes, &self.tuning);
        }
        if let Some(address) = address {
            self.members.turn_away(address, Farewell::Removed);
        }
        self.remove(screen, Absence::Removed, witness);
    }

    /// Sends it whenever it has changed, and to a screen that has just been let in.
    pub(super) fn send_roster(&mut self, now: Duration) {
        if now < self.roster_due {
            return;
        }
        let wait = self.offer.venue.wait();
        let host = self.members.all.keys().find(|it| self.is_owner(**it));
        let screens = self.members.all.iter().map(|(screen, member)| Presence {
            screen: *screen,
            is_host: Some(screen) == host,
            is_marked: member.marked,
            is_ready: member.ready && !member.busy && (member.marked || wait.is_some()),
            is_away: member.address.is_none(),
        });
        let screens = Vec::from_iter(screens);
        let is_same = (&screens, &self.plan) == (&self.roster.screens, &self.roster.plan);
        if !std::mem::take(&mut self.roster_changed) && is_same {
            return;
        }
        self.roster_due = now + ROSTER_GAP * screens.len() as u32;
        let player = |(who, _)| self.members.seat(who).map(|it| (who, it.talent, it.player));
        let people = self.members.people();
        self.roster = Roster {
            people: people.map(|(who, person)| (who, person.clone())).collect(),
            players: self.members.people().filter_map(player).collect(),
            wanted: wait.unwrap_or(0),
            plan: self.plan.clone(),
            screens,
        };
        let roster = ToClient::Roster(self.roster.clone());
        self.members.tell_all(Delivery::Reliable, &roster);
    }

    pub fn send_pings(&mut self, now: Duration, ping: impl Fn(SocketAddr) -> Option<Duration>) {
        if now < self.pinged + PINGS_EVERY {
            return;
        }
        self.pinged = now;
        let pings = self.members.all.iter().filter_map(|(screen, member)| {
            let millis = ping(member.address?)?.as_millis();
            Some((*screen, millis.try_into().unwrap_or(u16::MAX)))
        });
        let pings = ToClient::Pings(pings.collect());
        self.members.tell_all(Delivery::Loose, &pings);
    }
}
