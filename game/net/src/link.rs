//! A network in memory, on a virtual clock, that delays, drops, repeats and reorders.

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use sweetspot_sim::dice::Dice;

use crate::Socket;
use crate::limits::DEFAULT_PORT;

/// Bytes of IPv4 and UDP header on each datagram.
const HEADERS: u64 = 28;

/// The line between one machine and the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Line {
    /// Seconds there and back.
    pub round_trip: f32,
    /// Each datagram is early or late by up to this many seconds, which also reorders them.
    pub jitter: f32,
    /// The share lost each way.
    pub loss: f32,
    /// The share that arrives twice.
    pub duplicates: f32,
}

#[derive(Default)]
struct Port {
    line: Line,
    bytes: u64,
    /// By arrival time, then by order of sending.
    inbox: BTreeMap<(Duration, u64), (SocketAddr, Vec<u8>)>,
}

struct State {
    now: Duration,
    dice: Dice,
    sent: u64,
    ports: BTreeMap<SocketAddr, Port>,
}

#[derive(Clone)]
pub(crate) struct Network(Arc<Mutex<State>>);

pub(crate) struct Plug {
    network: Network,
    pub address: SocketAddr,
}

impl Network {
    pub fn new(seed: u64) -> Self {
        Self(Arc::new(Mutex::new(State {
            now: Duration::ZERO,
            dice: Dice::new(seed, 0),
            sent: 0,
            ports: BTreeMap::new(),
        })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Adds a machine with an address of its own.
    pub fn plug(&self, line: Line) -> Plug {
        let number = self.state().ports.len() as u32;
        let address = (Ipv4Addr::from_bits(0x0a00_0001 + number), DEFAULT_PORT).into();
        self.set_line(address, line);
        Plug {
            network: self.clone(),
            address,
        }
    }

    pub fn set_line(&self, address: SocketAddr, line: Line) {
        self.state().ports.entry(address).or_default().line = line;
    }

    pub fn set_time(&self, now: Duration) {
        self.state().now = now;
    }

    /// Bytes sent by and to a machine, with their IP and UDP headers.
    pub fn traffic(&self, address: SocketAddr) -> u64 {
        self.state()
            .ports
            .get(&address)
            .map_or(0, |port| port.bytes)
    }
}

impl Socket for Plug {
    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        let state = &mut *self.network.state();
        let lines = [self.address, to].map(|address| {
            state
                .ports
                .get_mut(&address)
                .map_or(Line::default(), |port| {
                    port.bytes += datagram.len() as u64 + HEADERS;
                    port.line
                })
        });
        let (dice, Some(port)) = (&mut state.dice, state.ports.get_mut(&to)) else {
            return;
        };
        if lines.iter().any(|line| dice.chance(line.loss)) {
            return;
        }
        let twice = lines.iter().any(|line| dice.chance(line.duplicates));
        for _ in 0..=u32::from(twice) {
            let delays = lines.map(|line| {
                (line.round_trip / 2.0 + dice.between(-line.jitter, line.jitter)).max(0.0)
            });
            let due = state.now + Duration::from_secs_f32(delays.iter().sum());
            state.sent += 1;
            port.inbox
                .insert((due, state.sent), (self.address, datagram.to_vec()));
        }
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        let state = &mut *self.network.state();
        let next = state.ports.get_mut(&self.address)?.inbox.first_entry()?;
        let (from, datagram) = (next.key().0 <= state.now).then(|| next.remove())?;
        let length = datagram.len().min(buffer.len());
        buffer[..length].copy_from_slice(&datagram[..length]);
        Some((length, from))
    }
}
