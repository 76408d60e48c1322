//! The socket that laminar sees. It shakes hands and decrypts, and passes on only the packets of
//! proven peers, because laminar sets aside megabytes for every address that it hears from.

use std::collections::BTreeMap;
use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use super::accept::{Acceptor, Answer};
use super::datagram::Header;
use super::dial::Dial;
use super::seal::Seal;
use super::{Arrival, Socket};
use crate::limits::{Allowance, LARGEST_DATAGRAM, PACKETS_PER_SECOND};

/// One poll reads no more than this, so that a flood cannot keep a match from its next tick.
const DATAGRAMS_PER_POLL: usize = 4096;
/// Bytes 2 to 4 of laminar's header for a whole, unreliable, unordered packet: the only kind used,
/// and the only kind for which it buffers nothing.
const SIMPLE_PACKET: [u8; 3] = [0; 3];

pub struct Guard {
    pub acceptor: Option<Acceptor>,
    pub dial: Option<Dial>,
    pub arrivals: Vec<Arrival>,
    socket: Box<dyn Socket>,
    peers: BTreeMap<SocketAddr, (Seal, Allowance)>,
    now: Duration,
    reads_left: usize,
}

impl Guard {
    pub fn new(socket: Box<dyn Socket>) -> Self {
        Self {
            acceptor: None,
            dial: None,
            arrivals: Vec::new(),
            socket,
            peers: BTreeMap::new(),
            now: Duration::ZERO,
            reads_left: 0,
        }
    }

    pub fn start_reading(&mut self, now: Duration) {
        (self.now, self.reads_left) = (now, DATAGRAMS_PER_POLL);
    }

    pub fn stop_reading(&mut self) {
        self.reads_left = 0;
    }

    pub fn keep_dialling(&mut self, now: Duration) {
        if let Some(dial) = &mut self.dial {
            let host = dial.host;
            if let Some(request) = dial.request(now) {
                self.socket.send(host, request);
            }
        }
    }

    pub fn forget(&mut self, peer: SocketAddr) {
        self.peers.remove(&peer);
    }

    fn admit(&mut self, peer: SocketAddr, seal: Seal) {
        let allowance = Allowance::new(PACKETS_PER_SECOND, 2.0 * PACKETS_PER_SECOND);
        self.peers.insert(peer, (seal, allowance));
    }

    fn shake_hands(&mut self, from: SocketAddr, datagram: &[u8]) {
        if let Some(acceptor) = &mut self.acceptor {
            match acceptor.answer(self.now, from, datagram) {
                Some(Answer::Reply(reply)) => self.socket.send(from, &reply),
                Some(Answer::Admit {
                    seal,
                    key,
                    greeting,
                }) => {
                    self.admit(from, seal);
                    self.arrivals.push(Arrival::Caller(from, key, greeting));
                }
                None => {}
            }
        } else if let Some(dial) = self.dial.as_mut().filter(|dial| dial.host == from) {
            match dial.hear(datagram) {
                Ok(Some(seal)) => self.admit(from, seal),
                Ok(None) => {}
                Err(error) => {
                    self.dial = None;
                    self.arrivals.push(Arrival::Failed(error));
                }
            }
        }
    }

    fn unseal(&mut self, from: SocketAddr, datagram: &[u8], payload: &mut [u8]) -> Option<usize> {
        let peer = self.peers.get_mut(&from);
        if let Some(header) = Header::read(datagram) {
            let straggler = peer.is_some_and(|(seal, _)| seal.nonce == header.nonce);
            if !straggler || self.dial.is_some() {
                self.shake_hands(from, datagram);
            }
            return None;
        }
        let (seal, allowance) = peer?;
        let length = seal.open(datagram, payload)?;
        let allowed = allowance.spend(self.now);
        if self.dial.take().is_some() {
            self.arrivals.push(Arrival::Answered(from));
        }
        (allowed && payload[..length].get(2..5)? == SIMPLE_PACKET).then_some(length)
    }
}

impl laminar::DatagramSocket for Guard {
    fn send_packet(&mut self, to: &SocketAddr, payload: &[u8]) -> io::Result<usize> {
        let peer = self.peers.get_mut(to);
        if let Some(datagram) = peer.and_then(|(seal, _)| seal.close(payload)) {
            self.socket.send(*to, &datagram);
        }
        Ok(payload.len())
    }

    fn receive_packet<'a>(&mut self, payload: &'a mut [u8]) -> io::Result<(&'a [u8], SocketAddr)> {
        let mut datagram = [0; LARGEST_DATAGRAM];
        while self.reads_left > 0 {
            self.reads_left -= 1;
            let Some((length, from)) = self.socket.receive(&mut datagram) else {
                break;
            };
            if let Some(length) = self.unseal(from, &datagram[..length], payload) {
                return Ok((&payload[..length], from));
            }
        }
        Err(io::ErrorKind::WouldBlock.into())
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn is_blocking_mode(&self) -> bool {
        false
    }
}

impl std::fmt::Debug for Guard {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_set().entries(self.peers.keys()).finish()
    }
}
