//! Online play without an engine. `docs/protocol.md` explains the design.
//!
//! A [`Server`] referees the matches, and every screen, the host's own too, holds a
//! [`Connection`] to it. Both are handed a socket and the time, so they run the same over UDP
//! as over the simulated [`link`].

mod autoplay;
mod bracket;
mod client;
pub mod code;
mod connection;
mod error;
mod host;
mod identity;
mod invitation;
pub mod lab;
pub mod lan;
pub mod limits;
pub mod link;
mod message;
mod person;
mod player;
mod pose;
mod released;
mod room;
mod router;
mod server;
mod tables;
#[cfg(test)]
mod tests;
mod transport;
pub mod udp;
pub mod voice;
mod wildcard;

pub use autoplay::Autoplay;
pub use bracket::Bracket;
pub use client::{Client, Replica, Screen, Walker};
pub use connection::{Connection, Visitor};
pub use error::{Error, Farewell};
pub use host::{HostedCenter, HostedCourt, HostedTournament, Note, Offer, Venue, Witness};
pub use identity::Identity;
pub use invitation::{Invitation, Reach};
pub use message::{Seated, Setting};
pub use person::{Person, Who};
pub use released::*;
pub use room::{Absence, Change, Happening, News, Phrase, Plan, Presence, Roster};
pub use router::{PortMapping, Router};
pub use server::{Hosting, Server};
use transport::Socket;
