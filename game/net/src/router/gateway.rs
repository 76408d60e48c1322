//! One router, by either of the protocols that routers speak.

use std::net::{Ipv4Addr, SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use igd_next::PortMappingProtocol::UDP;
use igd_next::{AddPortError, SearchOptions};
use natpmp::{Natpmp, Protocol, Response};

/// A port that is not renewed closes after this long, as it must if the game is killed.
pub(super) const LEASE: Duration = Duration::from_secs(600);
/// Long enough for a second try.
const NAT_PMP_WAIT: Duration = Duration::from_millis(600);
/// A UPnP router may put its answer off for three seconds.
const SEARCH_WAIT: Duration = Duration::from_secs(4);
const SEARCHES: usize = 2;
/// In the router's list of open ports.
const DESCRIPTION: &str = "Sweetspot";

enum Speaks {
    NatPmp(Natpmp),
    Upnp(Box<igd_next::Gateway>),
}

pub(super) struct Gateway {
    speaks: Speaks,
    /// The host, as the router sees it.
    inside: SocketAddr,
    /// The router's port. It is the host's own, unless another computer has that one.
    outside: u16,
}

impl Gateway {
    pub fn by_nat_pmp(bound: SocketAddr) -> Option<Self> {
        let mut router = Natpmp::new().ok()?;
        // NAT-PMP forwards only to the address that asks.
        let asker = towards((*router.gateway(), natpmp::NATPMP_PORT).into())?;
        if !bound.ip().is_unspecified() && bound.ip() != asker.ip() {
            return None;
        }
        public_address(&mut router)?;
        Some(Self {
            speaks: Speaks::NatPmp(router),
            inside: bound,
            outside: bound.port(),
        })
    }

    pub fn by_upnp(bound: SocketAddr) -> Option<Self> {
        let search = |_| {
            let mut options = SearchOptions::default();
            options.timeout = Some(SEARCH_WAIT);
            if bound.is_ipv4() {
                options.bind_addr.set_ip(bound.ip());
            }
            igd_next::search_gateway(options).ok()
        };
        let router = (0..SEARCHES).find_map(search)?;
        let mut inside = bound;
        if bound.ip().is_unspecified() {
            inside.set_ip(towards(router.addr)?.ip());
        }
        Some(Self {
            speaks: Speaks::Upnp(Box::new(router)),
            inside,
            outside: bound.port(),
        })
    }

    /// Opens the port or renews its lease, and says where it is on the router's other side.
    pub fn open(&mut self) -> Option<SocketAddr> {
        let (inside, lease) = (self.inside, LEASE.as_secs() as u32);
        let (ip, port) = match &mut self.speaks {
            Speaks::NatPmp(router) => (
                public_address(router)?.into(),
                map(router, [inside.port(), self.outside], lease)?,
            ),
            Speaks::Upnp(router) => {
                let ip = router.get_external_ip().ok()?;
                let add = |lease| router.add_port(UDP, self.outside, inside, lease, DESCRIPTION);
                let port = match add(lease) {
                    Ok(()) => self.outside,
                    Err(AddPortError::OnlyPermanentLeasesSupported) => {
                        add(0).ok().map(|()| self.outside)?
                    }
                    Err(AddPortError::PortInUse) => {
                        router.add_any_port(UDP, inside, lease, DESCRIPTION).ok()?
                    }
                    Err(_) => return None,
                };
                (ip, port)
            }
        };
        self.outside = port;
        Some(SocketAddr::new(ip, port))
    }

    /// If the router does not hear this, the lease runs out.
    pub fn close(self) {
        match self.speaks {
            Speaks::NatPmp(mut router) => drop(map(&mut router, [self.inside.port(), 0], 0)),
            Speaks::Upnp(router) => drop(router.remove_port(UDP, self.outside)),
        }
    }
}

/// The address that this computer would send to `peer` from. Nothing is sent.
fn towards(peer: SocketAddr) -> Option<SocketAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(peer).and_then(|()| socket.local_addr()).ok()
}

fn public_address(router: &mut Natpmp) -> Option<Ipv4Addr> {
    router.send_public_address_request().ok()?;
    answer(router, |response| match response {
        Response::Gateway(gateway) => Some(*gateway.public_address()),
        _ => None,
    })
}

fn map(router: &mut Natpmp, [inside, outside]: [u16; 2], lease: u32) -> Option<u16> {
    (router.send_port_mapping_request(Protocol::UDP, inside, outside, lease)).ok()?;
    answer(router, |response| match response {
        Response::UDP(mapping) => Some(mapping.public_port()),
        _ => None,
    })
}

/// The first response that `read` wants. An earlier request may have been answered twice.
fn answer<T>(router: &mut Natpmp, read: impl Fn(Response) -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < NAT_PMP_WAIT {
        match router.read_response_or_retry().map(&read) {
            Ok(Some(wanted)) => return Some(wanted),
            Ok(None) => {}
            Err(natpmp::Error::NATPMP_TRYAGAIN) => std::thread::sleep(Duration::from_millis(10)),
            Err(_) => return None,
        }
    }
    None
}
