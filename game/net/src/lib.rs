//! Online play without an engine. `docs/protocol.md` explains the design.
//!
//! A [`Server`] referees the matches, and every screen, the host's own too, holds a
//! [`Connection`] to it. Both are handed a socket and the time, so they run the same over UDP
//! as over the simulated [`link`].

mod autoplay;
mod client;
mod connection;
mod error;
mod host;
mod identity;
pub mod lab;
pub mod lan;
pub mod limits;
pub mod link;
mod message;
mod person;
mod player;
mod pose;
mod released;
mod server;
#[cfg(test)]
mod tests;
mod transport;
pub mod udp;
pub mod voice;

pub use autoplay::Autoplay;
pub use client::{Client, Replica, Screen, Walker};
pub use connection::{Connection, Visitor};
pub use error::{Error, Farewell};
pub use host::{HostedCenter, HostedCourt, Note, Offer, Venue, Witness};
pub use identity::Identity;
pub use message::{Roster, Seated, Setting};
pub use person::{Person, Who};
pub use released::*;
pub use server::{Hosting, Server};
use transport::Socket;
