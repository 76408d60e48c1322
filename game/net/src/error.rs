//! Why a game could not be hosted, joined or kept going, in words for the player.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use sweetspot_sim::text::clean_name;

use crate::limits::{DEFAULT_PORT, PROTOCOL_VERSION};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(
        "\"{0}\" is not an address; write a name or number, and a port if it is not {DEFAULT_PORT}, as in 192.168.1.20:{DEFAULT_PORT}"
    )]
    BadAddress(String),
    #[error("no computer called \"{0}\" could be found; check the spelling, or use its number")]
    UnknownName(String),
    #[error("port {} is already in use; stop the other server, or choose another port with --bind", .0.port())]
    PortInUse(SocketAddr),
    #[error("cannot listen on {0}: {1}")]
    CannotListen(SocketAddr, String),
    #[error(
        "no answer from {0}; check the address, and that the host's router and firewall let that UDP port in"
    )]
    NoAnswer(SocketAddr),
    #[error(
        "the host speaks protocol version {0} and this game speaks {PROTOCOL_VERSION}; both need the same release of Sweetspot"
    )]
    OtherVersion(u16),
    #[error("wrong password")]
    WrongPassword,
    #[error("this game needs a password")]
    PasswordNeeded,
    #[error("the connection to the host was lost")]
    HostLost,
    #[error("the host sent something that this game cannot read")]
    Garbled,
    #[error(transparent)]
    Farewell(#[from] Farewell),
    #[error("{0}")]
    Setup(String),
}

/// What the host says when it ends a connection.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Farewell {
    #[error("the host closed the game")]
    Closed,
    #[error("the game is full: it takes {} screen{}", .0, if *.0 == 1 { "" } else { "s" })]
    Full(u16),
    #[error("your {} and the host's differ; both need the same release and the same mod (--data)", clean_name(.0, 200))]
    OtherFiles(String),
    #[error("the host could not read what this game sent")]
    Garbled,
    /// A game in a window refits a stale law in memory, and a server does not.
    #[error(
        "your contact fit and the host's differ; store it in the mod with `sweetspot lab calibrate --data`, on both"
    )]
    OtherFit,
    #[error("the host does not allow your player: {}", clean_name(.0, 300))]
    IllegalPlayer(String),
}
