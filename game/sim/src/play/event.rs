//! What a match tells the world, and what it remembers.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::arena::Contact;
use crate::court::Mark;
use crate::score::Outcome;
use crate::umpire::{Call, Ruling};
use crate::{Ball, Button, Stroke, Verdict, Wing};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// The ball leaves the server's hand.
    Toss {
        player: usize,
    },
    TossCaught {
        player: usize,
    },
    Hit(Hit),
    Miss {
        player: usize,
        verdict: Verdict,
        timing: f32,
    },
    /// `margin` is how many metres the mark is in, for the first bounce of a shot in play.
    Bounce {
        contact: Contact,
        mark: Mark,
        margin: Option<f32>,
    },
    /// The mesh, the tape, a post or a stick.
    Net(Contact),
    /// A fence, the roof, furniture or a player.
    Obstacle(Contact),
    Call(Ruling),
    /// Follows the call, with the score already changed.
    Point {
        winner: usize,
        shots: u32,
        outcome: Outcome,
    },
    MatchOver {
        winner: usize,
    },
}

/// One stroke: what was intended, and what came off.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hit {
    pub tick: u64,
    pub player: usize,
    pub feet: Vec3,
    pub button: Button,
    pub stroke: Stroke,
    pub wing: Wing,
    pub power: f32,
    pub target: Vec3,
    /// Seconds; negative is early.
    pub timing: f32,
    pub verdict: Verdict,
    pub quality: f32,
    /// What is left after the swing.
    pub stamina: f32,
    pub racket_speed: f32,
    /// Metres from the sweet spot.
    pub offset: f32,
    pub incoming: Ball,
    pub launch: Ball,
    /// The first bounce. In an event it is still to come.
    pub landing: Option<Vec3>,
    /// Where a singles opponent stood. A saved match does not keep it.
    #[serde(default)]
    pub(crate) opponent: Option<Vec3>,
}

impl Hit {
    /// A full swing in a rally, with nothing wrong with it, that sends the ball away fast.
    pub fn is_power_shot(&self) -> bool {
        const FULL_SWING: f32 = 0.9;
        const FAST: f32 = 32.0;
        matches!(self.stroke, Stroke::Drive | Stroke::Flat | Stroke::Smash)
            && self.verdict == Verdict::Perfect
            && self.power >= FULL_SWING
            && self.launch.velocity.length() >= FAST
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PointRecord {
    pub server: usize,
    /// A team.
    pub winner: usize,
    pub call: Call,
    pub second_serve: bool,
    /// Hits from the last serve on, that serve included.
    pub shots: u32,
    /// Every hit, faults and lets included.
    pub hits: Vec<Hit>,
    /// Every swing that missed: who, why, and the timing error in seconds.
    pub misses: Vec<(usize, Verdict, f32)>,
    pub end_tick: u64,
}
