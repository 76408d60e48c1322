//! A host on a socket.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use sweetspot_sim::{Match, Tuning};

use crate::host::{Host, Post};
use crate::lan::Listing;
use crate::person::tidy_name;
use crate::transport::{Arrival, Endpoint};
use crate::wildcard::Wildcard;
use crate::{Error, Identity, Note, Offer, Socket, Venue, Witness, udp};

/// How long the server sleeps between looks at its socket.
pub(crate) const NAP: Duration = Duration::from_millis(2);
const EMPTY_NAP: Duration = Duration::from_millis(10);
/// How long a closing server waits for its farewells to be acknowledged.
const FAREWELLS: Duration = Duration::from_secs(1);

pub struct Server {
    endpoint: Endpoint,
    pub(crate) host: Host,
}

impl Server {
    pub(crate) fn new(
        socket: Box<dyn Socket>,
        offer: Offer,
        tuning: Tuning,
    ) -> Result<Self, Error> {
        offer.venue.check(&tuning).map_err(Error::Setup)?;
        let mut endpoint = Endpoint::new(socket);
        let listing = Listing {
            name: tidy_name(&offer.name),
            people: 0,
            center: matches!(offer.venue, Venue::Center(_)),
            needs_password: !offer.password.is_empty(),
            tournament: offer.venue.tournament().is_some(),
            id: rand::random(),
        };
        endpoint.listen(&offer.password, listing);
        Ok(Self {
            endpoint,
            host: Host::new(offer, tuning),
        })
    }

    /// Also says where it listens, which tells the port if `address` left that to the system. On
    /// `0.0.0.0` or `[::]` it listens on all addresses of both kinds.
    pub fn bind(
        address: SocketAddr,
        offer: Offer,
        tuning: Tuning,
    ) -> Result<(Self, SocketAddr), Error> {
        if address.ip().is_unspecified() {
            let (socket, address) = Wildcard::bind(address)?;
            return Ok((Self::new(Box::new(socket), offer, tuning)?, address));
        }
        let socket = udp::bind(address)?;
        let address = socket.local_addr().unwrap_or(address);
        Ok((Self::new(Box::new(socket), offer, tuning)?, address))
    }

    /// Names the host's own screen: its people sit first, and it may start the match.
    pub(crate) fn set_owner(&mut self, identity: &Identity) {
        self.host.owner = identity.public_key();
    }

    pub(crate) fn game(&self, court: usize) -> Option<&Match> {
        self.host.game(court)
    }

    /// Takes in what has arrived, plays the matches up to `now`, and sends what is due.
    pub(crate) fn update(&mut self, now: Duration, witness: &mut Witness) -> Vec<Note> {
        for arrival in self.endpoint.receive(now) {
            match arrival {
                Arrival::Caller(from, key, greeting) => self.host.greet(now, from, key, &greeting),
                Arrival::Message(from, bytes) => self.host.hear(now, from, &bytes, witness),
                Arrival::Lost(address) => self.host.lose(address),
                Arrival::Answered(_) | Arrival::Failed(_) => {}
            }
        }
        self.host.update(now, witness);
        (self.host).send_pings(now, |address| self.endpoint.round_trip(address));
        for post in self.host.take_post() {
            match post {
                Post::Send(to, delivery, message) => self.endpoint.send(to, delivery, message),
                Post::Close(address) => self.endpoint.close(now, address),
            }
        }
        if let Some(listing) = self.endpoint.listing() {
            listing.people = self.host.headcount() as u16;
        }
        self.endpoint.flush(now);
        std::mem::take(&mut self.host.notes)
    }

    /// Tells everyone that the game is over. The next updates deliver that.
    pub(crate) fn close(&mut self) {
        self.host.close();
    }

    /// Serves in real time until `stop` says so, and then says goodbye.
    pub fn run(
        mut self,
        stop: impl Fn(Duration) -> bool,
        witness: &mut Witness,
        mut log: impl FnMut(Note),
    ) {
        let start = Instant::now();
        while !stop(start.elapsed()) {
            self.update(start.elapsed(), witness)
                .into_iter()
                .for_each(&mut log);
            std::thread::sleep(if self.endpoint.is_idle() {
                EMPTY_NAP
            } else {
                NAP
            });
        }
        // The host's own screen has just left, and its opponent should hear of the forfeit.
        (self.update(start.elapsed(), witness).into_iter()).for_each(&mut log);
        self.close();
        let deadline = start.elapsed() + FAREWELLS;
        while !self.endpoint.is_idle() && start.elapsed() < deadline {
            self.update(start.elapsed(), witness);
            std::thread::sleep(NAP);
        }
    }
}

/// A server on a thread of its own, so that the host's frame rate is nobody else's problem. It
/// closes when this is dropped.
pub struct Hosting {
    address: SocketAddr,
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Hosting {
    pub fn start(
        address: SocketAddr,
        offer: Offer,
        tuning: Tuning,
        owner: &Identity,
        log: impl FnMut(Note) + Send + 'static,
    ) -> Result<Self, Error> {
        let (mut server, address) = Server::bind(address, offer, tuning)?;
        server.set_owner(owner);
        let stop = Arc::new(AtomicBool::new(false));
        let flag = stop.clone();
        let serve = move || server.run(|_| flag.load(Ordering::Relaxed), &mut |_, _, _| {}, log);
        Ok(Self {
            address,
            stop,
            thread: Some(std::thread::spawn(serve)),
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Where this computer reaches it.
    pub fn local_address(&self) -> SocketAddr {
        match self.address {
            SocketAddr::V4(any) if any.ip().is_unspecified() => {
                (Ipv4Addr::LOCALHOST, any.port()).into()
            }
            SocketAddr::V6(any) if any.ip().is_unspecified() => {
                (Ipv6Addr::LOCALHOST, any.port()).into()
            }
            address => address,
        }
    }
}

impl Drop for Hosting {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
