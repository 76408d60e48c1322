//! A client on a socket.

use std::net::SocketAddr;
use std::time::Duration;

use sweetspot_sim::{Seat, Tuning};

use crate::limits::{GRACE, MOST_PEOPLE_PER_SCREEN, SILENCE, TIMEOUT};
use crate::message::{Greeting, ToHost, encode};
use crate::transport::{Arrival, Delivery, Endpoint};
use crate::{Client, Error, Happening, Identity, News, Person, Screen, Socket, tables};

/// How long one call is tried for. A screen that has a seat calls again for as long as that is kept.
const CALLING: Duration = Duration::from_secs(6);
/// How long a host that has answered may take over its tables.
const WELCOMING: Duration = Duration::from_secs(30);
/// A leaver does not wait for an answer, so says goodbye this many times.
const GOODBYES: u32 = 3;

/// Messages that may wait for a screen that is loading: minutes of a match.
const MOST_HELD: usize = 20_000;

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
    /// When the call in progress is given up.
    calling: Option<Duration>,
    /// The host's last number for this screen, and when it let it in.
    was_in: Option<(u16, Duration)>,
    /// When the host was last heard, if this screen had a seat then.
    seated_at: Option<Duration>,
    /// What has arrived while the screen was only keeping in touch.
    held: Vec<Arrival>,
    ended: Option<Error>,
    now: Duration,
}

impl Connection {
    pub(crate) fn new(
        socket: Box<dyn Socket>,
        host: SocketAddr,
        mut visitor: Visitor,
        tuning: Tuning,
    ) -> Self {
        let couch = visitor.people.into_iter().take(MOST_PEOPLE_PER_SCREEN);
        visitor.people = couch.map(Person::tidied).collect();
        visitor.players.truncate(visitor.people.len());
        let mut client = Client::new(tuning, visitor.seed);
        client.play_as(&visitor.players);
        Self {
            client,
            endpoint: Endpoint::new(socket),
            host,
            visitor,
            calling: None,
            was_in: None,
            seated_at: None,
            held: Vec::new(),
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
        self.was_in.is_some() && self.client.screen().is_none()
    }

    /// Whether this screen has lost its match or its draw with the connection, and expects it back.
    pub fn is_reconnecting_to_a_seat(&self) -> bool {
        let client = &self.client;
        self.seated_at.is_some() && client.courts().next().is_none() && client.bracket().is_none()
    }

    /// While the host is silent, the seconds for which it still keeps this screen's seat.
    pub fn seat_kept_for(&self) -> Option<u8> {
        let silent_since = Some(self.seated_at? + SILENCE).filter(|since| self.now > *since)?;
        let left = (silent_since + GRACE).saturating_sub(self.now);
        Some(left.as_secs_f32().ceil() as u8)
    }

    /// Takes in what has arrived, plays the matches up to `now`, and sends what is due. After an
    /// error the connection is over.
    pub fn update(&mut self, now: Duration, screen: &mut dyn Screen) -> Result<(), Error> {
        if self.ended.is_none() {
            self.ended = self.exchange(now, screen).err();
        }
        self.ended.clone().map_or(Ok(()), Err)
    }

    /// Instead of [`Connection::update`], for a screen that is loading and cannot play. The host goes
    /// on hearing it, and what arrives waits for the next update.
    pub fn keep_in_touch(&mut self, now: Duration) {
        if self.ended.is_none() && self.held.len() < MOST_HELD && now <= self.now + TIMEOUT {
            self.now = now;
            self.held.extend(self.endpoint.receive(now));
            self.endpoint.flush(now);
        }
    }

    fn exchange(&mut self, now: Duration, screen: &mut dyn Screen) -> Result<(), Error> {
        let stalled = now > std::mem::replace(&mut self.now, now) + TIMEOUT;
        let ticks = self.client.pass_time(now);
        self.held.extend(self.endpoint.receive(now));
        for arrival in std::mem::take(&mut self.held) {
            match arrival {
                Arrival::Message(_, bytes) => self.client.hear(&bytes, screen)?,
                Arrival::Failed(error) => return Err(error),
                Arrival::Lost(_) => self.client.disconnect(),
                Arrival::Answered(_) => self.calling = Some(now + WELCOMING),
                Arrival::Caller(..) => {}
            }
        }
        if stalled {
            // The host has given up on this screen by now, whatever was waiting in the socket.
            self.client.disconnect();
            self.calling = None;
        }
        match self.client.screen() {
            Some(own) => self.stay_in(now, own)?,
            None => self.call(now)?,
        }
        self.client.advance(now, ticks, screen);
        for (delivery, message) in self.client.outbox.drain(..) {
            self.endpoint.send(self.host, delivery, encode(&message));
        }
        self.endpoint.flush(now);
        Ok(())
    }

    fn stay_in(&mut self, now: Duration, own: u16) -> Result<(), Error> {
        if self.calling.take().is_some() {
            let before = self.was_in.replace((own, now));
            if self.seated_at.is_some() && before.is_some_and(|(screen, _)| screen != own) {
                if self.seat_kept_for() == Some(0) {
                    return Err(Error::SeatLost);
                }
                // The opponent has left meanwhile, or the host has started afresh.
                self.seated_at = None;
                self.client.hear_news(News {
                    screen: own,
                    names: self
                        .visitor
                        .people
                        .iter()
                        .map(|it| it.name.clone())
                        .collect(),
                    what: Happening::Missed,
                });
            }
        }
        // A screen that has just come back is still to be sent its match.
        let is_just_back = self.was_in.is_some_and(|(_, since)| now < since + TIMEOUT);
        let is_seated = self.client.has_seat() || (is_just_back && self.seated_at.is_some());
        self.seated_at = self.endpoint.heard(self.host).filter(|_| is_seated);
        Ok(())
    }

    fn call(&mut self, now: Duration) -> Result<(), Error> {
        let is_cut_off = (self.endpoint.heard(self.host)).is_some_and(|at| now > at + SILENCE * 2);
        let is_over = self.calling.is_some_and(|until| now >= until || is_cut_off);
        match (self.calling, self.seat_kept_for()) {
            (None, _) => {}
            (_, Some(0)) if is_over => return Err(Error::SeatLost),
            _ if !is_over => return Ok(()),
            _ if self.seated_at.is_some() => {}
            _ if self.was_in.is_some() => return Err(Error::HostLost),
            _ => return Err(Error::NoAnswer(self.host)),
        }
        let left = self.seat_kept_for().filter(|_| self.calling.is_some());
        let left = left.map_or(CALLING, |seconds| Duration::from_secs(seconds.into()));
        self.calling = Some(now + CALLING.min(left));
        let Visitor {
            people,
            password,
            identity,
            ..
        } = &self.visitor;
        let own = tables::of(self.client.tuning());
        let greeting = Greeting {
            people: people.clone(),
            tables: own.iter().map(tables::fingerprint).collect(),
        };
        (self.endpoint).dial(self.host, password, identity.0, encode(&greeting));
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
