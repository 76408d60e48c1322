//! The addresses that a host can give out.

use std::fmt;
use std::net::{IpAddr, SocketAddr};

use crate::code;

/// Of this computer's own IPv4 addresses, no more than this many are offered.
const MOST_NETWORKS: usize = 3;

/// Who can use an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Reach {
    Internet,
    Network,
    /// Anyone who has IPv6, if the router's firewall lets them in.
    Ipv6,
    Computer,
}

impl Reach {
    pub fn of(ip: IpAddr) -> Self {
        match ip.to_canonical() {
            ip if ip.is_loopback() => Self::Computer,
            // Providers share 100.64.0.0/10 out among their customers.
            IpAddr::V4(ip) if matches!(ip.octets(), [100, 64..128, ..]) => Self::Network,
            IpAddr::V4(ip) if ip.is_private() || ip.is_link_local() || ip.is_unspecified() => {
                Self::Network
            }
            IpAddr::V4(_) => Self::Internet,
            IpAddr::V6(ip) if ip.is_unique_local() || ip.is_unicast_link_local() => Self::Network,
            IpAddr::V6(_) => Self::Ipv6,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Invitation {
    pub reach: Reach,
    pub address: SocketAddr,
}

impl Invitation {
    pub fn to(address: SocketAddr) -> Self {
        let reach = Reach::of(address.ip());
        Self { reach, address }
    }

    /// For a host that listens at `bound`, the likeliest to serve first. There is at least one.
    pub fn all(bound: SocketAddr) -> Vec<Self> {
        if !bound.ip().is_unspecified() {
            return vec![Self::to(bound)];
        }
        let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        interfaces.retain(|it| it.is_oper_up() && !it.is_loopback() && !it.is_link_local());
        // Containers and VPNs tend to take the other private ranges.
        let is_homely = |ip| matches!(ip, IpAddr::V4(ip) if ip.octets()[..2] == [192, 168]);
        interfaces.sort_by_key(|it| (Reach::of(it.ip()), it.is_p2p, !is_homely(it.ip())));
        let ips = || interfaces.iter().map(if_addrs::Interface::ip);
        let ipv6 = ips()
            .filter(IpAddr::is_ipv6)
            .max_by_key(|it| Reach::of(*it));
        let offered = ips()
            .filter(IpAddr::is_ipv4)
            .take(MOST_NETWORKS)
            .chain(ipv6);
        let mut all = Vec::from_iter(offered.map(|ip| Self::to((ip, bound.port()).into())));
        if all.is_empty() {
            all.push(Self::to(([127, 0, 0, 1], bound.port()).into()));
        }
        all
    }

    pub fn code(&self) -> String {
        code::of(self.address)
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whom = match self.reach {
            Reach::Internet => "the internet",
            Reach::Network => "this network",
            Reach::Ipv6 => "IPv6",
            Reach::Computer => "this computer",
        };
        write!(out, "code for {whom}: {} ({})", self.code(), self.address)
    }
}
