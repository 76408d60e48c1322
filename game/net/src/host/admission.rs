//! Who is let in, and who is known again.

use std::net::SocketAddr;
use std::time::Duration;

use super::members::{Member, Post};
use super::{Host, Note, Witness};
use crate::limits::{MOST_PEOPLE_PER_SCREEN, MOST_SCREENS, SILENCE};
use crate::message::{Greeting, ToClient, decode};
use crate::player::Player;
use crate::tables::{self, Table};
use crate::transport::{Delivery, Key};
use crate::{Absence, Farewell, Happening, Person, Who};

/// Someone who has shaken hands and has no screen number yet.
pub(super) struct Caller {
    pub address: SocketAddr,
    key: Key,
    people: Vec<Person>,
    /// Those of the host's that it lacks.
    tables: Vec<Table>,
    since: Duration,
}

impl Host {
    pub fn greet(&mut self, now: Duration, address: SocketAddr, key: Key, greeting: &[u8]) {
        self.lose(address);
        if self.closed {
            return self.turn_away(address, Farewell::Closed);
        }
        if self.unwelcome.contains(&key) {
            return self.turn_away(address, Farewell::Removed);
        }
        let couch = 0..=MOST_PEOPLE_PER_SCREEN;
        let Some(greeting) =
            decode::<Greeting>(greeting).filter(|g| couch.contains(&g.people.len()))
        else {
            return self.turn_away(address, Farewell::Garbled);
        };
        let differing = (self.tables.iter().enumerate())
            .filter(|(at, (sum, _))| greeting.tables.get(*at) != Some(sum));
        let tables = Vec::from_iter(differing.map(|(_, (_, table))| table.clone()));
        if tables::are_too_large(&tables) {
            let files = Vec::from_iter(tables.iter().map(|(name, _)| format!("{name}.ron")));
            return self.turn_away(address, Farewell::OtherFiles(files.join(", ")));
        }
        self.callers.push(Caller {
            address,
            key,
            people: greeting.people.into_iter().map(Person::tidied).collect(),
            tables,
            since: now,
        });
    }

    /// A screen that brings a player whom the tables do not allow is turned away.
    pub(super) fn seat_player(
        &mut self,
        who: Who,
        player: Player,
        from: SocketAddr,
        witness: &mut Witness,
    ) {
        let Some(person) = self.members.person(who) else {
            return;
        };
        match player.seated(person.seat(), &self.tuning) {
            Ok(seat) => {
                if let Some(member) = self.members.all.get_mut(&who.screen) {
                    member.players.insert(who.index, seat);
                }
                self.roster_changed = true;
            }
            Err(why) => {
                self.turn_away(from, Farewell::IllegalPlayer(why));
                self.members.tell_of(who.screen, Happening::Removed);
                self.remove(who.screen, Absence::Removed, witness);
            }
        }
    }

    pub(super) fn turn_away(&mut self, from: SocketAddr, why: Farewell) {
        self.members.turn_away(from, why.clone());
        self.notes.push(Note::TurnedAway { from, why });
    }

    /// A caller with a member's key and names is that member coming back, unless the member goes on
    /// talking: then it is a second copy of the game on the same computer.
    pub(super) fn admit(&mut self, now: Duration, caller: Caller) {
        let names = || caller.people.iter().map(|person| &person.name);
        let twins = self.members.all.iter().filter(|(_, member)| {
            member.key == caller.key && member.given_names.iter().eq(names())
        });
        let quietest = twins.min_by_key(|(_, member)| (member.address.is_some(), member.heard));
        let returning = match quietest {
            Some((screen, twin)) if twin.address.is_none() || now > twin.heard + SILENCE => {
                Some(*screen)
            }
            Some(_) if now <= caller.since + SILENCE => return self.callers.push(caller),
            _ => None,
        };
        let (from, most) = (caller.address, self.offer.most_screens.min(MOST_SCREENS));
        if returning.is_none() && self.members.all.len() >= most {
            return self.turn_away(from, Farewell::Full(most as u16));
        }
        let screen = returning.unwrap_or_else(|| self.unused_screen());
        let fresh = || Member::new(now, caller.key, caller.people);
        let member = self.members.all.entry(screen).or_insert_with(fresh);
        (member.ready, member.busy, member.heard) = (false, false, now);
        let old = member.address.replace(from);
        self.members.tell_apart(screen);
        let names = self.members.all[&screen].names();
        let layout = self.offer.venue.center().map(|it| it.layout.clone());
        self.members.outbox.extend(old.map(Post::Close));
        self.members.send(
            screen,
            Delivery::Urgent,
            &ToClient::Welcome {
                screen,
                layout,
                setting: self.offer.setting.clone(),
                is_tournament: self.offer.venue.tournament().is_some(),
                tables: caller.tables,
            },
        );
        if let Some(club) = &mut self.club {
            for (who, person) in self
                .members
                .people()
                .filter(|(who, _)| who.screen == screen)
            {
                club.center.add_person(who.id(), &person.name);
                club.lose_sight_of(who);
            }
        }
        self.roster_changed = true;
        let (note, what) = match returning {
            Some(_) => (Note::Returned { names, from }, Happening::Returned),
            None => (Note::Joined { names, from }, Happening::Joined),
        };
        self.notes.push(note);
        self.members.tell_of(screen, what);
    }

    fn unused_screen(&mut self) -> u16 {
        loop {
            self.last_screen = self.last_screen.wrapping_add(1).max(1);
            if !self.members.all.contains_key(&self.last_screen) {
                return self.last_screen;
            }
        }
    }
}
