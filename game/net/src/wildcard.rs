//! Listens on all of this computer's addresses, IPv4 and IPv6.
//!
//! Left alone, the system answers from the address that it likes best, and a guest or a router that
//! called another drops the answer. So each peer is answered from the address that it called.

use std::collections::{HashMap, VecDeque};
use std::io::{self, ErrorKind, IoSliceMut};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};

use quinn_udp::{RecvMeta, Transmit, UdpSocketState};
use socket2::{Domain, Type};

use crate::limits::LARGEST_DATAGRAM;
use crate::{Error, Socket, udp};

/// The system may hand over this many bytes of one sender's datagrams at once.
const LARGEST_BATCH: usize = 1 << 16;
/// Senders that are remembered, at least. A peer sends often enough to stay among them.
const REMEMBERED: usize = 4096;

struct Port {
    socket: UdpSocket,
    is_ipv4: bool,
    /// None on a system that does not say which address a datagram was sent to.
    state: Option<UdpSocketState>,
}

impl Port {
    fn bind(address: SocketAddr) -> io::Result<Self> {
        let socket = socket2::Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
        if address.is_ipv6() {
            socket.set_only_v6(true)?;
        }
        socket.bind(&address.into())?;
        socket.set_nonblocking(true)?;
        Ok(Self {
            state: UdpSocketState::new((&socket).into()).ok(),
            is_ipv4: address.is_ipv4(),
            socket: socket.into(),
        })
    }

    fn receive(&self, batch: &mut [u8]) -> io::Result<RecvMeta> {
        let mut meta = [RecvMeta::default()];
        if let Some(state) = &self.state {
            state.recv(
                (&self.socket).into(),
                &mut [batch].map(IoSliceMut::new),
                &mut meta,
            )?;
        } else {
            (meta[0].len, meta[0].addr) = self.socket.recv_from(batch)?;
            meta[0].stride = meta[0].len;
        }
        Ok(meta[0])
    }
}

pub(crate) struct Wildcard {
    ports: VecDeque<Port>,
    /// The address that each sender called: the recent senders', and those before.
    called: [HashMap<SocketAddr, IpAddr>; 2],
    batch: Vec<u8>,
    waiting: VecDeque<(SocketAddr, Vec<u8>)>,
}

impl Wildcard {
    /// `address` is either family's wildcard. The other family is done without if the system lacks it.
    pub fn bind(address: SocketAddr) -> Result<(Self, SocketAddr), Error> {
        let first = Port::bind(address).map_err(|error| udp::cannot_listen(address, &error))?;
        let bound = first.socket.local_addr().unwrap_or(address);
        let other = match bound {
            SocketAddr::V4(_) => (Ipv6Addr::UNSPECIFIED, bound.port()).into(),
            SocketAddr::V6(_) => (Ipv4Addr::UNSPECIFIED, bound.port()).into(),
        };
        let second = match Port::bind(other) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => {
                return match address.port() {
                    0 => Self::bind(address),
                    _ => Err(Error::PortInUse(other)),
                };
            }
            second => second.ok(),
        };
        let wildcard = Self {
            ports: std::iter::once(first).chain(second).collect(),
            called: Default::default(),
            batch: vec![0; LARGEST_BATCH],
            waiting: VecDeque::new(),
        };
        Ok((wildcard, bound))
    }

    /// False if the next port in turn has nothing.
    fn read_batch(&mut self) -> bool {
        self.ports.rotate_left(1);
        let meta = match self.ports[0].receive(&mut self.batch) {
            Ok(meta) => meta,
            Err(error) => return error.kind() != ErrorKind::WouldBlock,
        };
        if self.called[0].len() >= REMEMBERED {
            self.called[1] = std::mem::take(&mut self.called[0]);
        }
        self.called[0].extend(meta.dst_ip.map(|ip| (meta.addr, ip)));
        let datagrams = self.batch[..meta.len.min(LARGEST_BATCH)].chunks(meta.stride.max(1));
        let fitting = datagrams.filter(|datagram| datagram.len() <= LARGEST_DATAGRAM);
        (self.waiting).extend(fitting.map(|datagram| (meta.addr, datagram.to_vec())));
        true
    }
}

impl Socket for Wildcard {
    fn send(&mut self, to: SocketAddr, datagram: &[u8]) {
        let Some(port) = self.ports.iter().find(|port| port.is_ipv4 == to.is_ipv4()) else {
            return;
        };
        let transmit = Transmit {
            destination: to,
            ecn: None,
            contents: datagram,
            segment_size: None,
            src_ip: self.called.iter().find_map(|it| it.get(&to).copied()),
        };
        let send = |state: &UdpSocketState| state.try_send((&port.socket).into(), &transmit);
        // Nothing can be sent from a broadcast address, which is what the LAN list calls.
        if !matches!(port.state.as_ref().map(send), Some(Ok(()))) {
            let _ = port.socket.send_to(datagram, to);
        }
    }

    fn receive(&mut self, buffer: &mut [u8]) -> Option<(usize, SocketAddr)> {
        if self.waiting.is_empty() && !(0..self.ports.len()).any(|_| self.read_batch()) {
            return None;
        }
        let (from, datagram) = self
            .waiting
            .pop_front()
            .unwrap_or((udp::NOBODY, Vec::new()));
        let length = datagram.len().min(buffer.len());
        buffer[..length].copy_from_slice(&datagram[..length]);
        Some((length, from))
    }
}
