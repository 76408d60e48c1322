//! Finds the games on the local network.

use std::collections::{BTreeMap, BTreeSet};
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
    pub tournament: bool,
    /// Drawn by lot, so that a host which answers from two addresses is listed once.
    pub(crate) id: u32,
}

pub struct Browser {
    socket: Box<dyn Socket>,
    /// Asked again each time, as networks come and go.
    targets: Box<dyn Fn() -> Vec<SocketAddr> + Send>,
    nonce: Nonce,
    due: Duration,
    found: BTreeMap<SocketAddr, (Duration, Option<Listing>)>,
}

impl Browser {
    /// Asks by IPv4 broadcast, on every network that this computer is on.
    pub fn broadcasting() -> Result<Self, Error> {
        let everyone = SocketAddr::from((Ipv4Addr::BROADCAST, DEFAULT_PORT));
        let socket = udp::bind_towards(everyone)?;
        (socket.set_broadcast(true)).map_err(|error| udp::cannot_listen(everyone, &error))?;
        Ok(Self::asking(Box::new(socket), broadcast_addresses))
    }

    pub(crate) fn asking(
        socket: Box<dyn Socket>,
        targets: impl Fn() -> Vec<SocketAddr> + Send + 'static,
    ) -> Self {
        Self {
            socket,
            targets: Box::new(targets),
            nonce: rand::random(),
            due: Duration::ZERO,
            found: BTreeMap::new(),
        }
    }

    pub fn update(&mut self, now: Duration) {
        if now >= self.due {
            self.due = now + ASK_EVERY;
            for target in (self.targets)() {
                self.socket.send(target, &Plain::Query.request(self.nonce));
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
            let id = |listing: &Option<Listing>| listing.as_ref().map(|it| it.id);
            let is_new = id(&listing).is_none()
                || (self.found.values()).all(|(_, other)| id(other) != id(&listing));
            if (is_new && self.found.len() < MOST_GAMES) || self.found.contains_key(&from) {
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

/// The broadcast to all leaves by one interface only, so each network is also asked by its own.
fn broadcast_addresses() -> Vec<SocketAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let networks = interfaces.iter().filter_map(|it| match &it.addr {
        if_addrs::IfAddr::V4(own) if !it.is_loopback() => Some(own.ip | !own.netmask),
        _ => None,
    });
    let networks = BTreeSet::from_iter(networks.chain([Ipv4Addr::BROADCAST]));
    let ports = |ip| (DEFAULT_PORT..DEFAULT_PORT + PORTS).map(move |port| (ip, port).into());
    networks.into_iter().flat_map(ports).collect()
}
