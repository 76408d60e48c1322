//! What a Court script tells other scripts. The public messages go to every script in the scene that
//! has subscribed to them, in the frame in which they happen.

use fyrox::core::pool::Handle;
use fyrox::scene::node::Node;
use fyrox::script::ScriptMessagePayload;
use sweetspot_sim::score::Score;
use sweetspot_sim::{Event, Setup};

/// A match has come onto a court. It may be under way already, as for someone who joins to watch.
#[derive(Clone, Debug, ScriptMessagePayload)]
#[non_exhaustive]
pub struct MatchStarted {
    /// The node with the Court script.
    pub court: Handle<Node>,
    /// The players by seat, the surface and the format.
    pub setup: Setup,
    pub score: Score,
    /// False for the match behind the menus.
    pub official: bool,
}

/// Something has happened in a match: a hit, a bounce, a call, a point, its end.
#[derive(Clone, Debug, ScriptMessagePayload)]
#[non_exhaustive]
pub struct MatchEvent {
    /// The node with the Court script. The event's positions are in its space.
    pub court: Handle<Node>,
    pub event: Event,
    /// As the event has left it.
    pub score: Score,
    /// False in a slow-motion replay, in a second try and behind the menus, none of which counts.
    pub official: bool,
}

/// A court's match has gone, finished or not.
#[derive(Clone, Debug, ScriptMessagePayload)]
#[non_exhaustive]
pub struct CourtCleared {
    /// The node with the Court script.
    pub court: Handle<Node>,
}

/// Sent by a court to its parts once a frame, after its match has been stepped.
#[derive(Debug, ScriptMessagePayload)]
pub(super) struct Stepped {
    /// An index into [`Runtime::courts`](crate::Runtime::courts).
    pub court: usize,
}
