//! Carries messages between addresses. From the top: a [`Channel`] for each peer, laminar, which
//! frames packets and keeps and times out connections, and the [`Guard`], which encrypts.

mod accept;
mod channel;
pub(crate) mod datagram;
mod dial;
mod guard;
mod seal;

pub(crate) use channel::Delivery;
pub(crate) use seal::Key;

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use laminar::{ConnectionManager, Packet, SocketEvent, VirtualConnection};

use crate::Error;
use crate::lan::Listing;
use crate::limits::{LARGEST_MESSAGE_TO_CLIENT, LARGEST_MESSAGE_TO_HOST, TIMEOUT};
use channel::Channel;
use guard::Guard;

/// How long a closed connection stays for its last messages to be acknowledged.
const LINGER: Duration = Duration::from_secs(2);

/// Sends and receives datagrams without waiting. A datagram that cannot be sent is lost.
pub(crate) trait Socket: Send {
    fn send(&mut self, to: SocketAddr, datagram: &[u8]);
    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)>;
}

pub(crate) enum Arrival {
    /// Someone has proved the password, and that they hold a key, and has sent a greeting.
    Caller(SocketAddr, Key, Vec<u8>),
    /// The host has accepted this end's handshake.
    Answered(SocketAddr),
    Failed(Error),
    Message(SocketAddr, Vec<u8>),
    Lost(SocketAddr),
}

struct Peer {
    channel: Channel,
    since: Duration,
    closed: Option<Duration>,
}

pub(crate) struct Endpoint {
    laminar: ConnectionManager<Guard, VirtualConnection>,
    /// laminar counts time in instants; only their differences matter.
    epoch: Instant,
    peers: BTreeMap<SocketAddr, Peer>,
}

impl Endpoint {
    pub fn new(socket: Box<dyn Socket>) -> Self {
        let config = laminar::Config {
            idle_connection_timeout: TIMEOUT,
            max_unestablished_connections: u16::MAX,
            ..laminar::Config::default()
        };
        Self {
            laminar: ConnectionManager::new(Guard::new(socket), config),
            epoch: Instant::now(),
            peers: BTreeMap::new(),
        }
    }

    pub fn listen(&mut self, password: &str, listing: Listing) {
        self.laminar.socket_mut().acceptor = Some(accept::Acceptor::new(password, listing));
    }

    pub fn listing(&mut self) -> Option<&mut Listing> {
        Some(&mut self.laminar.socket_mut().acceptor.as_mut()?.listing)
    }

    pub fn dial(&mut self, host: SocketAddr, password: &str, identity: Key, greeting: Vec<u8>) {
        self.forget(host);
        self.laminar.socket_mut().dial = Some(dial::Dial::new(host, password, identity, greeting));
    }

    pub fn round_trip(&self, peer: SocketAddr) -> Option<Duration> {
        self.peers.get(&peer)?.channel.round_trip()
    }

    pub fn heard(&self, peer: SocketAddr) -> Option<Duration> {
        self.peers.get(&peer)?.channel.heard()
    }

    pub fn is_idle(&self) -> bool {
        self.peers.is_empty()
    }

    pub fn send(&mut self, to: SocketAddr, delivery: Delivery, message: Vec<u8>) {
        if let Some(peer) = self.peers.get_mut(&to) {
            peer.channel.send(delivery, message);
        }
    }

    /// Hears no more from `peer`, and forgets it once it has had what was sent.
    pub fn close(&mut self, now: Duration, peer: SocketAddr) {
        if let Some(peer) = self.peers.get_mut(&peer) {
            peer.closed.get_or_insert(now);
        }
    }

    fn forget(&mut self, peer: SocketAddr) {
        self.peers.remove(&peer);
        self.laminar.socket_mut().forget(peer);
    }

    pub fn receive(&mut self, now: Duration) -> Vec<Arrival> {
        self.laminar.socket_mut().start_reading(now);
        self.laminar.manual_poll(self.epoch + now);
        let mut arrivals = std::mem::take(&mut self.laminar.socket_mut().arrivals);
        for arrival in &arrivals {
            let (address, largest) = match arrival {
                Arrival::Caller(address, ..) => (address, LARGEST_MESSAGE_TO_HOST),
                Arrival::Answered(address) => (address, LARGEST_MESSAGE_TO_CLIENT),
                _ => continue,
            };
            let peer = Peer {
                channel: Channel::new(largest),
                since: now,
                closed: None,
            };
            self.peers.insert(*address, peer);
        }
        let mut lost = Vec::new();
        for event in self.laminar.event_receiver().try_iter() {
            match event {
                SocketEvent::Packet(packet) => {
                    let from = packet.addr();
                    let Some(peer) = self.peers.get_mut(&from) else {
                        continue;
                    };
                    match peer.channel.receive(now, packet.payload()) {
                        Ok(_) if peer.closed.is_some() => {}
                        Ok(messages) => {
                            arrivals.extend(messages.into_iter().map(|m| Arrival::Message(from, m)))
                        }
                        Err(channel::Broken) => lost.push(from),
                    }
                }
                // A newer peer at the same address has not had its time yet.
                SocketEvent::Timeout(address) => {
                    let peer = self.peers.get(&address);
                    lost.extend(peer.filter(|p| now >= p.since + TIMEOUT).map(|_| address));
                }
                SocketEvent::Connect(_) | SocketEvent::Disconnect(_) => {}
            }
        }
        let finished = self.peers.iter().filter(|(_, peer)| {
            let done = |closed| peer.channel.is_drained() || now > closed + LINGER;
            peer.channel.is_clogged() || peer.closed.is_some_and(done)
        });
        lost.extend(finished.map(|(address, _)| *address));
        for address in lost {
            self.forget(address);
            arrivals.push(Arrival::Lost(address));
        }
        arrivals
    }

    pub fn flush(&mut self, now: Duration) {
        let mut queued = false;
        for (address, peer) in &mut self.peers {
            while let Some(packet) = peer.channel.packet(now) {
                let packet = Packet::unreliable(*address, packet);
                queued |= self.laminar.event_sender().send(packet).is_ok();
            }
        }
        self.laminar.socket_mut().keep_dialling(now);
        if queued {
            self.laminar.socket_mut().stop_reading();
            self.laminar.manual_poll(self.epoch + now);
        }
    }
}
