//! The server of a screen that hosts, and the ways in to it.

use sweetspot_net::{Hosting, Invitation, PortMapping, Router};
use sweetspot_sim::console;

pub(super) struct Door {
    /// It is dropped first, so that its goodbyes go out while the router's port is open.
    pub hosting: Hosting,
    mapping: Option<PortMapping>,
    own: Vec<Invitation>,
}

impl Door {
    pub fn new(hosting: Hosting) -> Self {
        console::say(format_args!("listening on {}", hosting.address()));
        let own = Invitation::all(hosting.address());
        own.iter().for_each(console::say);
        Self {
            hosting,
            mapping: None,
            own,
        }
    }

    pub fn ask_router(&mut self) {
        // The last is closed before the next is opened.
        self.mapping = None;
        self.mapping = Some(PortMapping::open(self.hosting.address()));
    }

    /// None until it has been asked.
    pub fn router(&self) -> Option<Router> {
        self.mapping.as_ref().map(PortMapping::router)
    }

    /// The likeliest to serve first.
    pub fn invitations(&self) -> Vec<Invitation> {
        let public = self.router().and_then(Router::invitation);
        public.into_iter().chain(self.own.iter().copied()).collect()
    }

    /// Call it every frame.
    pub fn log_news(&self) {
        (self.mapping.iter().filter(|it| it.has_news())).for_each(console::say);
    }
}
