//! What a host has to say for its log.

use std::fmt;
use std::net::SocketAddr;

use sweetspot_sim::remote::Objection;

use crate::limits::GRACE;
use crate::{Absence, Farewell};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Note {
    Joined {
        names: String,
        from: SocketAddr,
    },
    Returned {
        names: String,
        from: SocketAddr,
    },
    TurnedAway {
        from: SocketAddr,
        why: Farewell,
    },
    Dropped {
        names: String,
    },
    Left {
        names: String,
    },
    Started {
        court: usize,
        teams: [String; 2],
    },
    Finished {
        court: usize,
        winners: String,
        score: String,
    },
    Refused {
        court: usize,
        name: String,
        objection: Objection,
    },
    Removed {
        names: String,
    },
    Lagging {
        court: usize,
        names: String,
    },
    Forfeited {
        court: usize,
        names: String,
        why: Absence,
    },
    /// A tournament begins.
    Drawn {
        people: usize,
        entries: usize,
    },
    /// One of its matches is in the draw.
    Decided {
        winner: String,
        loser: String,
        score: String,
    },
    Champion {
        name: String,
    },
}

impl fmt::Display for Note {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Note::Joined { names, from } => write!(out, "{names} joined from {from}"),
            Note::Returned { names, from } => write!(out, "{names} came back from {from}"),
            Note::TurnedAway { from, why } => write!(out, "turned {from} away, saying: {why}"),
            Note::Dropped { names } => write!(out, "{names} lost the connection"),
            Note::Left { names } => write!(out, "{names} left"),
            Note::Removed { names } => write!(out, "the host removed {names}"),
            Note::Lagging { court, names } => {
                write!(
                    out,
                    "court {}: playing on without {names}, who fell behind",
                    court + 1
                )
            }
            Note::Forfeited { court, names, why } => {
                write!(out, "court {}: forfeited by {names}, who ", court + 1)?;
                let grace = GRACE.as_secs();
                match why {
                    Absence::Left => write!(out, "left"),
                    Absence::Disconnected => write!(out, "had no connection for {grace} s"),
                    Absence::Lagged => write!(out, "lagged behind for {grace} s"),
                    Absence::Removed => write!(out, "was removed"),
                }
            }
            Note::Drawn { people, entries } => {
                write!(
                    out,
                    "a tournament begins: a draw of {entries}, {people} of them people"
                )
            }
            Note::Decided {
                winner,
                loser,
                score,
            } => write!(out, "{winner} beat {loser} {score}"),
            Note::Champion { name } => write!(out, "{name} won the tournament"),
            Note::Started {
                court,
                teams: [a, b],
            } => {
                write!(out, "court {}: {a} against {b}", court + 1)
            }
            Note::Finished {
                court,
                winners,
                score,
            } => {
                write!(out, "court {}: {winners} won, {score}", court + 1)
            }
            Note::Refused {
                court,
                name,
                objection,
            } => {
                write!(
                    out,
                    "court {}: refused a stroke by {name}: {objection}",
                    court + 1
                )
            }
        }
    }
}
