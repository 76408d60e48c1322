//! Finds the games on the local network.

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::limits::{DEFAULT_PORT, LARGEST_DATAGRAM, PROTOCOL_VERSION};
use crate::person::tidy_name;
use crate::transport::datagram::{Header, Nonce, Plain};
use crate::{Error, Socket, udp};

/// Hosts are looked for on this many ports, from the default one up.
const PORTS: u16 = 4;
const ASK_EVERY: Duration = Duration::from_secs(1);
const FORGET_AFTER: Duration = Duration::from_millis(3500);
const MOST_GAMES: usize = 64;

/// What a host says of itself to anyone who asks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Listing {
    pub name: String,
    pub people: u16,
    pub center: bool,
    pub needs_password: bool,
}

pub struct Browser {
    socket: Box<dyn Socket>,
    targets: Vec<SocketAddr>,
    nonce: Nonce,
    due: Duration,
    found: BTreeMap<SocketAddr, (Duration, Option<Listing>)>,
}

impl Browser {
    /// Asks by IPv4 broadcast.
    pub fn broadcasting() -> Result<Self, Error> {
        let everyone = |port| SocketAddr::from((Ipv4Addr::BROADCAST, port));
        let socket = udp::bind_towards(everyone(DEFAULT_PORT))?;
        socket
            .set_broadcast(true)
            .map_err(|error| Error::CannotListen(everyone(DEFAULT_PORT), error.to_string()))?;
        let targets = (DEFAULT_PORT..DEFAULT_PORT + PORTS).map(everyone);
        Ok(Self::asking(Box::new(socket), targets.collect()))
    }

    pub(crate) fn asking(socket: Box<dyn Socket>, targets: Vec<SocketAddr>) -> Self {
        Self {
            socket,
            targets,
            nonce: rand::random(),
            due: Duration::ZERO,
            found: BTreeMap::new(),
        }
    }

    pub fn update(&mut self, now: Duration) {
        if now >= self.due {
            self.due = now + ASK_EVERY;
            for target in &self.targets {
                self.socket.send(*target, &Plain::Query.request(self.nonce));
            }
        }
        self.found.retain(|_, (seen, _)| now < *seen + FORGET_AFTER);
        let mut buffer = [0; LARGEST_DATAGRAM];
        for _ in 0..4 * MOST_GAMES {
            let Some((length, from)) = self.socket.receive(&mut buffer) else {
                break;
            };
            let Some(header) = Header::read(&buffer[..length]).filter(|h| h.nonce == self.nonce)
            else {
                continue;
            };
            let listing = match header.body() {
                _ if header.version != PROTOCOL_VERSION => None,
                Some(Plain::Listing(listing)) => Some(Listing {
                    name: tidy_name(&listing.name),
                    ..listing
                }),
                _ => continue,
            };
            if self.found.len() < MOST_GAMES || self.found.contains_key(&from) {
                self.found.insert(from, (now, listing));
            }
        }
    }

    /// The hosts that have answered lately. One of another version has no listing.
    pub fn games(&self) -> impl Iterator<Item = (SocketAddr, Option<&Listing>)> {
        let found = self.found.iter();
        found.map(|(address, (_, listing))| (*address, listing.as_ref()))
    }
}
