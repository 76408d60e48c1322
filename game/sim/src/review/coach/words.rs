//! What the coach says, as values that can be put into any language, and in English.

use std::fmt;

use crate::Wing;
use crate::review::{Ratio, worded};

/// What the coach saw, with its figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finding {
    Count(Counted, Ratio),
    /// This and the next have the usual error in milliseconds, which is above 0 if it is late.
    SwingTiming(i32),
    ServeTiming(i32),
    /// The shots that missed on that wing, and on the other.
    WeakWing(Wing, Ratio, Ratio),
    /// In shots.
    LongestRally(u32),
    NoSwingMet,
    NoBallHit,
    NoBallInPlay,
    NoServeToReturn,
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let told = |ratio: Ratio| format!("{} of {}", ratio.count, ratio.of);
        let lateness = |error: i32| {
            let side = if error > 0 { "late" } else { "early" };
            format!("about {} ms {side}", error.abs())
        };
        match *self {
            Self::Count(what, ratio) => out.write_str(&what.words().replace("{}", &told(ratio))),
            Self::SwingTiming(error) => write!(out, "You swing {}.", lateness(error)),
            Self::ServeTiming(error) => write!(out, "You serve {}.", lateness(error)),
            Self::WeakWing(wing, own, other) => {
                let name = match wing {
                    Wing::Forehand => "forehands",
                    Wing::Backhand => "backhands",
                };
                let (own, other) = (told(own), told(other));
                write!(
                    out,
                    "You missed {own} {name}, and {other} on the other side."
                )
            }
            Self::LongestRally(shots) => write!(out, "The longest rally ended on shot {shots}."),
            Self::NoSwingMet => out.write_str("None of your swings met the ball."),
            Self::NoBallHit => out.write_str("You hit no ball in a rally."),
            Self::NoBallInPlay => out.write_str("No ball was put in play."),
            Self::NoServeToReturn => out.write_str("You had no serve to return."),
        }
    }
}

worded! {
    /// What the coach counts. Its words have `{}` where the figures go.
    Counted {
        Mistimed: "{} swings were well early or well late.",
        TooClose: "You were too close to the ball on {} swings.",
        Stretched: "You had to stretch for the ball on {} swings.",
        TooLow: "The ball had dropped too low on {} swings.",
        TooHigh: "The ball was too high on {} swings.",
        Tired: "You were out of breath on {} swings.",
        Overhit: "You hit harder than the ball allowed on {} swings.",
        NotSet: "You hit hard before your feet were set on {} swings.",
        Stiff: "You held the racket back too long on {} swings.",
        DoubleFaults: "{} service points were double faults.",
        FirstServesMissed: "{} first serves missed.",
        Net: "{} shots went into the net.",
        Long: "{} shots went long.",
        Wide: "{} shots went wide.",
        Soft: "{} short balls got little more than a tap.",
        Short: "{} drives landed short of the service line.",
        Middle: "{} drives went down the middle.",
        Passed: "{} lost rallies ended on a ball that you never got to.",
        Perfect: "{} swings were perfect.",
        InPlay: "{} shots stayed in play.",
        FirstServesIn: "{} first serves were in.",
        Slices: "You used the slice on {} shots.",
        Lobs: "You used the lob on {} shots.",
        WonReceiving: "You won {} points when receiving.",
    }
}

worded! {
    /// What the coach advises.
    Cure {
        TopspinOver: "Topspin clears the net by more than Flat or Slice does.",
        TopspinDown: "Use Topspin: it brings the ball down sooner than Flat or Slice does.",
        LessDeep: "Leave the stick level instead of forward.",
        Deeper: "Push the stick forward as you swing, to keep your opponent back.",
        ShorterSwing: "Take a shorter swing, and keep the long hold for short, high balls.",
        LongerSwing: "Hold the button longer: a tap has too little pace to go deep.",
        InsideTheLines: "Aim a step inside the lines until the ball is an easy one.",
        NearerTheLines: "With that timing you can aim closer to the lines.",
        ToTheSides: "Hold left or right as you swing, and make your opponent run.",
        InTime: "Let go just as the ring closes: an early or late ball strays.",
        TakeBack: "Press a little earlier, so that you see the ring close before you let go.",
        RunFirst: "Run first and press later: holding the racket back slows you down.",
        Attack: "When the ball is short and your feet are set, hold the button and hit through it.",
        BuyTime: "A lob or a slice stays in the air longer, and gives you time to get back.",
        KeepThemBack: "Most came after a short ball of yours. Aim deeper.",
        Block: "On a fast serve a tap is enough: it sends the pace back.",
        Kick: "Make the second serve a kick, with Topspin.",
        SpinServe: "Serve with Slice or Topspin: they clear the net by more than Flat does.",
        SaferServe: "Aim nearer the middle of the box.",
        BolderServe: "You can afford to go for the corners.",
        AtTheTop: "Let go as the toss hangs at its top.",
        Sooner: "Press and let go sooner: the racket needs a moment to reach the ball.",
        Later: "Keep the button down a little longer, until the ring has closed on the ball.",
        PractiseTiming: "The ball machine, under Practice, shows the timing of every swing.",
        LeaveRoom: "Run beside the ball, not at it: leave it an arm and a racket of room.",
        OneMoreStep: "Take one more step towards the ball before you swing.",
        StepIn: "Step in, and meet it between knee and shoulder.",
        StepBack: "Step back, and let it fall below your shoulder.",
        OpenCourt: "Long rallies drain you. Go for the open court sooner.",
        AtTheNotch: "Let go at the notch on the power meter. It is lower for deep, low and fast balls.",
        SetTheFeet: "Run to the ball yourself and stop, or else tap it.",
        PressLater: "Press as the ball crosses the net, not as your opponent hits.",
        PractiseWing: "Give that side a session with the ball machine, under Practice.",
        Recover: "After each shot, run back to the middle of the baseline.",
        KeepItUp: "Keep it up.",
        TrySlice: "A slice stays low, and gives you time to get back when you are pulled wide.",
        TryLob: "A lob sends a player at the net back to the baseline.",
        TakeTheLesson: "The lesson, under Practice, shows when to let go.",
        HowToHit: "Hold a shot button as the ball comes, and let go as the ring closes.",
        KeepMixing: "You mix your shots well. Keep it up.",
        PlayElsewhere: "Another surface or another opponent asks new questions.",
        MoreBalls: "The ball machine, under Practice, gives you many more balls to learn from.",
    }
}
