//! The numbers that stand for names in a file. A new name goes at the end of its list, and needs a
//! new version of the format.

use crate::arena::Touched;
use crate::score::Won;
use crate::umpire::Call;
use crate::{Button, Phase, Stroke, SwingPhase, Verdict, Wing};

pub(super) trait Coded: Copy + 'static {
    const LIST: &[Self];

    fn code(self) -> i32;

    fn from_code(code: i32) -> Option<Self> {
        Self::LIST.get(usize::try_from(code).ok()?).copied()
    }
}

macro_rules! codes {
    ($($kind:ident: $($name:ident)+;)+) => {$(
        impl Coded for $kind {
            const LIST: &[Self] = &[$(Self::$name),+];

            fn code(self) -> i32 {
                enum Code { $($name),+ }
                match self { $(Self::$name => Code::$name as i32),+ }
            }
        }
    )+};
}

codes! {
    Phase: WaitingToServe Toss Rally PointOver Changeover MatchOver;
    SwingPhase: Ready Back Forward Follow;
    Stroke: Ready Toss Drive Flat Slice Lob Drop Volley HalfVolley Smash Stretch ServeFlat
        ServeSlice ServeKick;
    Wing: Forehand Backhand;
    Button: Topspin Flat Slice Lob;
    Verdict: Perfect Early Late VeryEarly VeryLate TooClose Stretched TooHigh TooLow Tired TooEarly
        TooLate OutOfReach Overhit NotSet Stiff;
    Touched: Ground Rolling Mesh Tape Post Fixture;
    Call: Fault DoubleFault Let Out Net NotUp Ace Winner Touch FoulShot;
    Won: Point Game Set Match;
}
