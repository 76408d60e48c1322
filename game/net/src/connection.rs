//! A client on a socket.

use std::net::SocketAddr;
use std::time::Duration;

use sweetspot_sim::{Seat, Tuning};

use crate::limits::{MOST_PEOPLE_PER_SCREEN, TIMEOUT};
use crate::message::{Greeting, ToHost, encode, fingerprints};
use crate::player::Player;
use crate::transport::{Arrival, Delivery, Endpoint};
use crate::{Client, Error, Identity, Person, Screen, Socket};

/// How long a first call, or a call back after a lost connection, is tried for.
const CALLING: Duration = Duration::from_secs(6);
/// A leaver does not wait for an answer, so says goodbye this many times.
const GOODBYES: u32 = 3;

/// Who calls a host.
#[derive(Clone)]
#[non_exhaustive]
pub struct Visitor {
    /// With nobody, the screen only watches.
    pub people: Vec<Person>,
    /// Whom each of them plays as: the roster's player that a seat names, or else its talent,
    /// racket and ritual. Anyone without one has the standard talent and racket.
    pub players: Vec<Seat>,
    pub password: String,
    pub identity: Identity,
    /// Of the dice that send this screen's shots astray.
    pub seed: u64,
}

impl Visitor {
    pub fn new(people: Vec<Person>, identity: Identity) -> Self {
        Self {
            people,
            players: Vec::new(),
            password: String::new(),
            identity,
            seed: rand::random(),
        }
    }
}

pub struct Connection {
    pub client: Client,
    endpoint: Endpoint,
    host: SocketAddr,
    visitor: Visitor,
    greeting: Vec<u8>,
    /// When the call in progress began.
    calling: Option<Duration>,
    was_in: bool,
    ended: Option<Error>,
    now: Duration,
}

impl Connection {
    pub(crate) fn new(
        socket: Box<dyn Socket>,
        host: SocketAddr,
        visitor: Visitor,
        tuning: Tuning,
    ) -> Self {
        let couch = visitor.people.iter().take(MOST_PEOPLE_PER_SCREEN);
        let greeting = Greeting {
            people: couch.cloned().map(Person::tidied).collect(),
            tables: fingerprints(&tuning)
                .into_iter()
                .map(|(_, sum)| sum)
                .collect(),
        };
        let mut client = Client::new(tuning, visitor.seed);
        let players = visitor.players.iter().take(greeting.people.len());
        client.players = players.map(Player::of).collect();
        Self {
            client,
            endpoint: Endpoint::new(socket),
            host,
            visitor,
            greeting: encode(&greeting),
            calling: None,
            was_in: false,
            ended: None,
            now: Duration::ZERO,
        }
    }

    pub fn over_udp(host: SocketAddr, visitor: Visitor, tuning: Tuning) -> Result<Self, Error> {
        let socket = crate::udp::bind_towards(host)?;
        Ok(Self::new(Box::new(socket), host, visitor, tuning))
    }

    pub fn host(&self) -> SocketAddr {
        self.host
    }

    pub fn ping(&self) -> Option<Duration> {
        self.endpoint.round_trip(self.host)
    }

    /// Whether the connection was lost and is being made again.
    pub fn is_reconnecting(&self) -> bool {
        self.was_in && self.client.screen().is_none()
    }

    /// Takes in what has arrived, plays the matches up to `now`, and sends what is due. After an
    /// error the connection is over.
    pub fn update(&mut self, now: Duration, screen: &mut dyn Screen) -> Result<(), Error> {
        if self.ended.is_none() {
            self.ended = self.exchange(now, screen).err();
        }
        self.ended.clone().map_or(Ok(()), Err)
    }

    fn exchange(&mut self, now: Duration, screen: &mut dyn Screen) -> Result<(), Error> {
        let stalled = now > std::mem::replace(&mut self.now, now) + TIMEOUT;
        let ticks = self.client.pass_time(now);
        for arrival in self.endpoint.receive(now) {
            match arrival {
                Arrival::Message(_, bytes) => self.client.hear(&bytes, screen)?,
                Arrival::Failed(error) => return Err(error),
                Arrival::Lost(_) => self.client.disconnect(),
                Arrival::Answered(_) | Arrival::Caller(..) => {}
            }
        }
        if stalled {
            // The host has given up on this screen by now, whatever was waiting in the socket.
            self.client.disconnect();
            self.calling = None;
        }
        match (self.client.screen(), self.calling) {
            (Some(_), _) => (self.calling, self.was_in) = (None, true),
            (None, None) => {
                self.calling = Some(now);
                let Visitor {
                    password, identity, ..
                } = &self.visitor;
                self.endpoint
                    .dial(self.host, password, identity.0, self.greeting.clone());
            }
            (None, Some(since)) if now < since + CALLING => {}
            (None, _) if self.was_in => return Err(Error::HostLost),
            (None, _) => return Err(Error::NoAnswer(self.host)),
        }
        self.client.advance(now, ticks, screen);
        for (delivery, message) in self.client.outbox.drain(..) {
            self.endpoint.send(self.host, delivery, encode(&message));
        }
        self.endpoint.flush(now);
        Ok(())
    }

    /// Walks out, which forfeits a match in progress. Dropping the connection keeps the seat.
    pub fn leave(&mut self) {
        for _ in 0..GOODBYES {
            self.endpoint
                .send(self.host, Delivery::Loose, encode(&ToHost::Leave));
            self.endpoint.flush(self.now);
        }
    }
}
