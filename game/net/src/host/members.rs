//! The screens in a game, and what is waiting to be sent to them.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;

use sweetspot_sim::Seat;
use sweetspot_sim::text::clean_name;

use crate::limits::{Allowance, LONGEST_NAME, MESSAGES_PER_SECOND};
use crate::message::{ToClient, encode};
use crate::transport::{Delivery, Key};
use crate::{Farewell, Happening, News, Person, Who};

/// Voice frames a second from one screen, a little over what one microphone makes.
const VOICE_RATE: f32 = 60.0;

pub(super) struct Member {
    pub key: Key,
    pub people: Vec<Person>,
    /// By person: whom they play as, once the host has allowed it.
    pub players: BTreeMap<u8, Seat>,
    /// The names that the screen gave, before any was numbered to tell it from another.
    pub given_names: Vec<String>,
    /// None while the connection is down.
    pub address: Option<SocketAddr>,
    pub ready: bool,
    /// Its people are reading results.
    pub busy: bool,
    /// Its people have said that they are ready to play.
    pub marked: bool,
    pub heard: Duration,
    pub messages: Allowance,
    pub voice: Allowance,
    pub snapshots: Allowance,
    pub phrases: Allowance,
    /// Lines in the host's log about its refused deeds.
    pub mentions: Allowance,
}

impl Member {
    pub fn new(now: Duration, key: Key, people: Vec<Person>) -> Self {
        Self {
            key,
            given_names: people.iter().map(|person| person.name.clone()).collect(),
            people,
            players: BTreeMap::new(),
            address: None,
            ready: false,
            busy: false,
            marked: false,
            heard: now,
            messages: Allowance::new(MESSAGES_PER_SECOND, 2.0 * MESSAGES_PER_SECOND),
            voice: Allowance::new(VOICE_RATE, VOICE_RATE),
            snapshots: Allowance::new(1.0, 10.0),
            phrases: Allowance::new(0.5, 3.0),
            mentions: Allowance::new(1.0, 20.0),
        }
    }

    pub fn names(&self) -> String {
        if self.people.is_empty() {
            return "a watcher".into();
        }
        let names: Vec<_> = self.people.iter().map(|person| &person.name[..]).collect();
        names.join(" and ")
    }
}

pub(crate) enum Post {
    Send(SocketAddr, Delivery, Vec<u8>),
    Close(SocketAddr),
}

#[derive(Default)]
pub(super) struct Members {
    pub all: BTreeMap<u16, Member>,
    pub outbox: Vec<Post>,
}

impl Members {
    pub fn at(&self, address: SocketAddr) -> Option<u16> {
        let mut all = self.all.iter();
        all.find_map(|(screen, member)| (member.address == Some(address)).then_some(*screen))
    }

    /// The screens that are connected and have loaded.
    pub fn ready(&self) -> Vec<u16> {
        let ready = self
            .all
            .iter()
            .filter(|(_, m)| m.ready && m.address.is_some());
        ready.map(|(screen, _)| *screen).collect()
    }

    pub fn people(&self) -> impl Iterator<Item = (Who, &Person)> {
        self.all.iter().flat_map(|(&screen, member)| {
            let people = (0..).zip(&member.people);
            people.map(move |(index, person)| (Who { screen, index }, person))
        })
    }

    pub fn person(&self, who: Who) -> Option<&Person> {
        self.all
            .get(&who.screen)?
            .people
            .get(usize::from(who.index))
    }

    pub fn seat(&self, who: Who) -> Option<Seat> {
        let (person, players) = (self.person(who)?, &self.all.get(&who.screen)?.players);
        Some(
            players
                .get(&who.index)
                .cloned()
                .unwrap_or_else(|| person.seat()),
        )
    }

    /// Numbers each of a screen's people who has the name of someone else here.
    pub fn tell_apart(&mut self, screen: u16) {
        for index in 0..self
            .all
            .get(&screen)
            .map_or(0, |member| member.people.len())
        {
            let own = Who {
                screen,
                index: index as u8,
            };
            let is_free = |name: &String| {
                self.people()
                    .all(|(who, other)| who == own || other.name != *name)
            };
            let given = &self.all[&screen].people[index].name;
            let stem = clean_name(given, LONGEST_NAME - " (256)".len());
            let numbered = (2..).map(|number| format!("{stem} ({number})"));
            let name = std::iter::once(given.clone()).chain(numbered).find(is_free);
            if let Some((member, name)) = self.all.get_mut(&screen).zip(name) {
                member.people[index].name = name;
            }
        }
    }

    pub fn send(&mut self, screen: u16, delivery: Delivery, message: &ToClient) {
        if let Some(address) = self.all.get(&screen).and_then(|member| member.address) {
            self.outbox
                .push(Post::Send(address, delivery, encode(message)));
        }
    }

    pub fn tell_ready(&mut self, message: &ToClient) {
        for screen in self.ready() {
            self.send(screen, Delivery::Reliable, message);
        }
    }

    pub fn tell_all(&mut self, delivery: Delivery, message: &ToClient) {
        for screen in Vec::from_iter(self.all.keys().copied()) {
            self.send(screen, delivery, message);
        }
    }

    /// Tells everyone what has become of the people at a screen.
    pub fn tell_of(&mut self, screen: u16, what: Happening) {
        let people = self.people().filter(|(who, _)| who.screen == screen);
        let names = people.map(|(_, person)| person.name.clone()).collect();
        self.spread(screen, names, what);
    }

    pub fn spread(&mut self, screen: u16, names: Vec<String>, what: Happening) {
        let news = News {
            screen,
            names,
            what,
        };
        self.tell_all(Delivery::Reliable, &ToClient::News(news));
    }

    pub fn turn_away(&mut self, address: SocketAddr, farewell: Farewell) {
        let message = encode(&ToClient::Farewell(farewell));
        self.outbox
            .push(Post::Send(address, Delivery::Urgent, message));
        self.outbox.push(Post::Close(address));
    }
}
