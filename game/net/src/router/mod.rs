//! Has the home router pass the host's port on, for as long as a [`PortMapping`] lives.
//!
//! Nothing is asked of the network until one is opened.

mod gateway;

use std::cell::Cell;
use std::fmt;
use std::net::SocketAddr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::{Invitation, Reach};
use gateway::{Gateway, LEASE};

/// The host is told after this long that no router has answered. A later answer still counts.
const PATIENCE: Duration = Duration::from_millis(2500);
/// How long quitting waits for the router to close the port.
const CLOSING: Duration = Duration::from_secs(3);

/// What has come of asking the router.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Router {
    Asking,
    /// Guests on the internet come to this address.
    Open(SocketAddr),
    /// The port is open, but the router is itself behind another, such as the provider's.
    Hidden,
    Refused,
    NoAnswer,
    /// The host listens only on loopback or on IPv6, so there is nothing to ask.
    Needless,
}

impl Router {
    pub fn invitation(self) -> Option<Invitation> {
        match self {
            Self::Open(address) => Some(Invitation::to(address)),
            _ => None,
        }
    }
}

struct Shared {
    router: Router,
    /// Whether the port has been asked for, and so must be given back.
    has_asked: bool,
    is_closed: bool,
}

fn lock(shared: &Mutex<Shared>) -> MutexGuard<'_, Shared> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct PortMapping {
    port: u16,
    since: Instant,
    shared: Arc<Mutex<Shared>>,
    told: Cell<Router>,
    stop: Sender<()>,
    /// Its sender goes when the thread ends.
    done: Receiver<()>,
}

impl PortMapping {
    /// For a host that listens at `bound`. A thread does the asking, by NAT-PMP and then by UPnP.
    pub fn open(bound: SocketAddr) -> Self {
        let ip = bound.ip();
        let is_needless = ip.is_loopback() || (ip.is_ipv6() && !ip.is_unspecified());
        let shared = Arc::new(Mutex::new(Shared {
            router: [Router::Asking, Router::Needless][usize::from(is_needless)],
            has_asked: false,
            is_closed: false,
        }));
        let ((stop, stopped), (running, done)) = (mpsc::channel(), mpsc::channel());
        if !is_needless {
            let shared = shared.clone();
            std::thread::spawn(move || {
                keep_open(bound, &shared, &stopped);
                drop(running);
            });
        }
        Self {
            port: bound.port(),
            since: Instant::now(),
            shared,
            told: Cell::new(Router::Asking),
            stop,
            done,
        }
    }

    /// Whether [`PortMapping::router`] has changed since this was last asked.
    pub fn has_news(&self) -> bool {
        let router = self.router();
        self.told.replace(router) != router
    }

    pub fn router(&self) -> Router {
        match lock(&self.shared).router {
            Router::Asking if self.since.elapsed() > PATIENCE => Router::NoAnswer,
            router => router,
        }
    }
}

fn keep_open(bound: SocketAddr, shared: &Mutex<Shared>, stopped: &Receiver<()>) {
    for find in [Gateway::by_nat_pmp, Gateway::by_upnp] {
        let Some(mut gateway) = find(bound).filter(|_| {
            let mut shared = lock(shared);
            shared.has_asked = !shared.is_closed;
            shared.has_asked
        }) else {
            continue;
        };
        let mut renew = || {
            let router = match gateway.open() {
                Some(public) if Reach::of(public.ip()) == Reach::Internet => Router::Open(public),
                Some(_) => Router::Hidden,
                None => Router::Refused,
            };
            lock(shared).router = router;
            router
        };
        if renew() == Router::Refused {
            lock(shared).has_asked = false;
            continue;
        }
        while stopped.recv_timeout(LEASE / 3) == Err(RecvTimeoutError::Timeout) {
            renew();
        }
        return gateway.close();
    }
}

impl Drop for PortMapping {
    fn drop(&mut self) {
        let mut shared = lock(&self.shared);
        shared.is_closed = true;
        if shared.has_asked {
            drop(shared);
            let _ = self.stop.send(());
            let _ = self.done.recv_timeout(CLOSING);
        }
    }
}

/// How it stands, and what to do about it, for a log.
impl fmt::Display for PortMapping {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cure = format!(
            "switch on UPnP or NAT-PMP there, or forward UDP port {} to this computer by hand",
            self.port
        );
        match self.router() {
            Router::Asking => write!(out, "asking the router to open the port"),
            Router::Open(public) => {
                write!(
                    out,
                    "the router opened the port; {}",
                    Invitation::to(public)
                )
            }
            Router::Hidden => write!(
                out,
                "the router has no public address, so the internet cannot reach it; use IPv6 or a VPN, or let a friend host"
            ),
            Router::Refused => write!(out, "the router would not open the port; {cure}"),
            Router::NoAnswer => write!(out, "no router answered; {cure}"),
            Router::Needless => write!(
                out,
                "no router was asked, as none can forward to the address of --bind"
            ),
        }
    }
}
