//! Real sockets and addresses.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs, UdpSocket};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use sweetspot_sim::text::excerpt;

use crate::limits::{DEFAULT_PORT, TIMEOUT};
use crate::{Error, Socket, code};

/// The sender of a datagram that could not be read.
pub(crate) const NOBODY: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::UNSPECIFIED), 0);

/// Listens at `address`.
pub(crate) fn bind(address: SocketAddr) -> Result<UdpSocket, Error> {
    let socket = UdpSocket::bind(address);
    socket
        .and_then(|socket| socket.set_nonblocking(true).map(|()| socket))
        .map_err(|error| cannot_listen(address, &error))
}

pub(crate) fn cannot_listen(address: SocketAddr, error: &io::Error) -> Error {
    match error.kind() {
        ErrorKind::AddrInUse => Error::PortInUse(address),
        _ => Error::CannotListen(address, error.to_string()),
    }
}

/// A socket for talking to `peer`, which stays on loopback if `peer` is there.
pub(crate) fn bind_towards(peer: SocketAddr) -> Result<UdpSocket, Error> {
    let own: IpAddr = match (peer.is_ipv4(), peer.ip().is_loopback()) {
        (true, true) => Ipv4Addr::LOCALHOST.into(),
        (true, false) => Ipv4Addr::UNSPECIFIED.into(),
        (false, true) => Ipv6Addr::LOCALHOST.into(),
        (false, false) => Ipv6Addr::UNSPECIFIED.into(),
    };
    bind(SocketAddr::new(own, 0))
}

impl Socket for UdpSocket {
    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        let _ = self.send_to(datagram, to);
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        match self.recv_from(buffer) {
            Ok(received) => Some(received),
            Err(error) if error.kind() == ErrorKind::WouldBlock => None,
            // Some systems report an earlier send's failure, or an oversized datagram, here.
            Err(_) => Some((0, NOBODY)),
        }
    }
}

/// Reads `1.2.3.4`, `1.2.3.4:5`, `::1` or `[::1]:5`; the port may be left out.
pub fn parse_address(text: &str) -> Option<SocketAddr> {
    let text = text.trim();
    let alone = text.trim_start_matches('[').trim_end_matches(']');
    let with_default = || Some(SocketAddr::new(alone.parse().ok()?, DEFAULT_PORT));
    text.parse().ok().or_else(with_default)
}

/// Turns a code, a number or a name that a player typed into an address, without holding up the caller.
pub struct Lookup {
    name: String,
    started: Instant,
    answer: Receiver<Option<SocketAddr>>,
}

impl Lookup {
    pub fn start(text: &str) -> Result<Self, Error> {
        Self::with_resolver(text, |name, port| {
            Ok((name, port).to_socket_addrs()?.collect())
        })
    }

    pub(crate) fn with_resolver(
        text: &str,
        resolve: impl FnOnce(&str, u16) -> io::Result<Vec<SocketAddr>> + Send + 'static,
    ) -> Result<Self, Error> {
        let (sender, answer) = mpsc::channel();
        let bad = || Error::BadAddress(excerpt(text.trim()));
        let (name, port) = text.trim().rsplit_once(':').unwrap_or((text.trim(), ""));
        if let Some(address) = parse_address(text).or_else(|| code::read(text)) {
            if address.port() == 0 {
                return Err(bad());
            }
            let _ = sender.send(Some(address));
        } else {
            let port = match port {
                "" => DEFAULT_PORT,
                port => port.parse().ok().filter(|port| *port > 0).ok_or_else(bad)?,
            };
            let in_name = |c: char| c.is_alphanumeric() || "-._".contains(c);
            if !(1..=253).contains(&name.len()) || !name.chars().all(in_name) {
                return Err(mistyped(text.trim()).unwrap_or_else(bad));
            }
            let name = name.to_owned();
            std::thread::spawn(move || {
                let found = resolve(&name, port).unwrap_or_default();
                // A router lets IPv4 in more often than IPv6.
                sender.send(found.into_iter().min_by_key(SocketAddr::is_ipv6))
            });
        }
        Ok(Self {
            name: name.into(),
            started: Instant::now(),
            answer,
        })
    }

    /// None while the answer is still to come.
    pub fn poll(&self) -> Option<Result<SocketAddr, Error>> {
        match self.answer.try_recv() {
            Ok(Some(address)) => Some(Ok(address)),
            Err(TryRecvError::Empty) if self.started.elapsed() < TIMEOUT => None,
            _ => Some(Err(
                mistyped(&self.name).unwrap_or_else(|| Error::UnknownName(self.name.clone()))
            )),
        }
    }

    pub fn wait(self) -> Result<SocketAddr, Error> {
        loop {
            match self.poll() {
                Some(answer) => return answer,
                None => std::thread::sleep(Duration::from_millis(10)),
            }
        }
    }
}

fn mistyped(text: &str) -> Option<Error> {
    code::is_set_out_as_one(text).then(|| Error::BadCode(text.into()))
}
