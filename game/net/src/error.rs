//! Why a game could not be hosted, joined or kept going, in words for the player.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};
use sweetspot_sim::text::clean_name;

use crate::limits::{DEFAULT_PORT, GRACE, LARGEST_TABLES, PROTOCOL_VERSION};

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
    #[error("\"{0}\" is not a code or a computer's name; check it sign by sign")]
    BadCode(String),
    #[error(
        "the connection to the host was lost for {} s; if the host is still there, your match is forfeited",
        GRACE.as_secs()
    )]
    SeatLost,
    #[error("the host's tables are refused: {}", clean_name(.0, 300))]
    BadTables(String),
    #[error("the host's tables are refused: they are over the limit of {} kB", LARGEST_TABLES / 1000)]
    TablesTooLarge,
}

/// What the host says when it ends a connection.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Farewell {
    #[error("the host closed the game")]
    Closed,
    #[error("the game is full: it takes {} screen{}", .0, if *.0 == 1 { "" } else { "s" })]
    Full(u16),
    /// The tables are too large to send.
    #[error("your {} and the host's differ, and the host's are too large to send; both need the same mod (--data)", clean_name(.0, 200))]
    OtherFiles(String),
    #[error("the host could not read what this game sent")]
    Garbled,
    /// No longer sent: a guest is given the host's fit.
    #[error(
        "your contact fit and the host's differ; store it in the mod with `sweetspot lab calibrate --data`, on both"
    )]
    OtherFit,
    #[error("the host does not allow your player: {}", clean_name(.0, 300))]
    IllegalPlayer(String),
    #[error("the host removed you from the game")]
    Removed,
}
