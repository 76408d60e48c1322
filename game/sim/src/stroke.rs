//! The names of strokes, and of the verdicts on them.

use serde::{Deserialize, Serialize};

use crate::Button;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Stroke {
    #[default]
    Ready,
    Toss,
    Drive,
    Flat,
    Slice,
    Lob,
    Drop,
    Volley,
    HalfVolley,
    Smash,
    Stretch,
    ServeFlat,
    ServeSlice,
    ServeKick,
}

impl Stroke {
    pub const ALL: [Stroke; 14] = {
        use Stroke::*;
        [
            Ready, Toss, Drive, Flat, Slice, Lob, Drop, Volley, HalfVolley, Smash, Stretch,
            ServeFlat, ServeSlice, ServeKick,
        ]
    };

    /// The name in tables, logs and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Stroke::Ready => "ready",
            Stroke::Toss => "toss",
            Stroke::Drive => "drive",
            Stroke::Flat => "flat",
            Stroke::Slice => "slice",
            Stroke::Lob => "lob",
            Stroke::Drop => "drop",
            Stroke::Volley => "volley",
            Stroke::HalfVolley => "half_volley",
            Stroke::Smash => "smash",
            Stroke::Stretch => "stretch",
            Stroke::ServeFlat => "serve_flat",
            Stroke::ServeSlice => "serve_slice",
            Stroke::ServeKick => "serve_kick",
        }
    }

    pub fn is_serve(self) -> bool {
        matches!(
            self,
            Stroke::ServeFlat | Stroke::ServeSlice | Stroke::ServeKick
        )
    }

    pub fn hits_the_ball(self) -> bool {
        !matches!(self, Stroke::Ready | Stroke::Toss)
    }

    pub fn serve(button: Button) -> Stroke {
        match button {
            Button::Topspin | Button::Lob => Stroke::ServeKick,
            Button::Flat => Stroke::ServeFlat,
            Button::Slice => Stroke::ServeSlice,
        }
    }

    /// What a button plays at a comfortable ball that has bounced.
    pub fn groundstroke(button: Button) -> Stroke {
        match button {
            Button::Topspin => Stroke::Drive,
            Button::Flat => Stroke::Flat,
            Button::Slice => Stroke::Slice,
            Button::Lob => Stroke::Lob,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wing {
    #[default]
    Forehand,
    Backhand,
}

impl Wing {
    /// 1 on the racket hand's side, -1 on the other.
    pub fn sign(self) -> f32 {
        if self == Wing::Forehand { 1.0 } else { -1.0 }
    }
}

/// What most spoilt a swing, if anything did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    Perfect,
    Early,
    Late,
    VeryEarly,
    VeryLate,
    TooClose,
    Stretched,
    TooHigh,
    TooLow,
    Tired,
    /// This and the next two are misses.
    TooEarly,
    TooLate,
    OutOfReach,
    /// More power than the ball allowed.
    Overhit,
    /// More power than the feet allowed.
    NotSet,
    /// The racket was kept back too long.
    Stiff,
}

impl Verdict {
    /// The words on screen.
    pub fn label(self) -> &'static str {
        match self {
            Verdict::Perfect => "Perfect",
            Verdict::Early => "Early",
            Verdict::Late => "Late",
            Verdict::VeryEarly => "Very early",
            Verdict::VeryLate => "Very late",
            Verdict::TooClose => "Too close",
            Verdict::Stretched => "Stretched",
            Verdict::TooHigh => "Too high",
            Verdict::TooLow => "Too low",
            Verdict::Tired => "Tired",
            Verdict::TooEarly => "Too early",
            Verdict::TooLate => "Too late",
            Verdict::OutOfReach => "Out of reach",
            Verdict::Overhit => "Overhit",
            Verdict::NotSet => "Feet not set",
            Verdict::Stiff => "Held too long",
        }
    }
}
