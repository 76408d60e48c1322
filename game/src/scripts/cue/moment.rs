//! What a Cue script waits for.

use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use strum_macros::{AsRefStr, EnumString, VariantNames};
use sweetspot_sim::Event;
use sweetspot_sim::score::{Won, team_of};
use sweetspot_sim::umpire::Call;

/// Scenes store a moment by its place in this list, so new ones go at the end.
#[derive(
    Visit,
    Reflect,
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "5b0f3c1e-7d42-4a8b-9c65-1e2f8a90c302")]
#[non_exhaustive]
pub enum Moment {
    #[default]
    Ace,
    Winner,
    /// A double fault is one too.
    Fault,
    DoubleFault,
    Let,
    Out,
    /// The ball touches the net, whether or not it goes over.
    Net,
    Point,
    /// The game that wins a set is one too.
    Game,
    /// The set that wins the match is one too.
    Set,
    MatchStart,
    MatchEnd,
    Toss,
    Hit,
    Bounce,
}

/// Whose moment a Cue script waits for.
#[derive(
    Visit,
    Reflect,
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "5b0f3c1e-7d42-4a8b-9c65-1e2f8a90c303")]
#[non_exhaustive]
pub enum Side {
    #[default]
    Either,
    /// Players 1 and 3.
    First,
    /// Players 2 and 4.
    Second,
}

impl Moment {
    pub(super) fn is(self, event: &Event) -> bool {
        match (self, event) {
            (_, Event::Call(ruling)) => matches!(
                (self, ruling.call),
                (Self::Ace, Call::Ace)
                    | (Self::Winner, Call::Winner)
                    | (Self::Fault, Call::Fault)
                    | (Self::Fault | Self::DoubleFault, Call::DoubleFault)
                    | (Self::Let, Call::Let)
                    | (Self::Out, Call::Out)
            ),
            (Self::Game, Event::Point { outcome, .. }) => outcome.won != Won::Point,
            (Self::Set, Event::Point { outcome, .. }) => {
                matches!(outcome.won, Won::Set | Won::Match)
            }
            (Self::Point, Event::Point { .. })
            | (Self::Net, Event::Net(_))
            | (Self::MatchEnd, Event::MatchOver { .. })
            | (Self::Toss, Event::Toss { .. })
            | (Self::Hit, Event::Hit(_))
            | (Self::Bounce, Event::Bounce { .. }) => true,
            _ => false,
        }
    }

    /// Whether somebody always wins it or plays it.
    pub(crate) fn has_a_side(self) -> bool {
        !matches!(
            self,
            Self::Fault | Self::Let | Self::Net | Self::MatchStart | Self::Bounce
        )
    }
}

impl Side {
    /// Whether this side has won the point, or tossed or hit the ball.
    pub(super) fn owns(self, event: &Event) -> bool {
        let team = match event {
            Event::Call(ruling) => ruling.winner,
            Event::Point { winner, .. } | Event::MatchOver { winner } => Some(*winner),
            Event::Toss { player } => Some(team_of(*player)),
            Event::Hit(hit) => Some(team_of(hit.player)),
            _ => None,
        };
        matches!(
            (self, team),
            (Self::Either, _) | (Self::First, Some(0)) | (Self::Second, Some(1))
        )
    }
}
