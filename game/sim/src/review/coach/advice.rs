//! Advice that a player can be seen to follow or not. The coach gives only what they did not do.

use crate::court::{HALF_LENGTH, SERVICE_LINE, SINGLES_HALF_WIDTH, half_width};
use crate::{Button, Hit, Stroke, Verdict};

/// A swing with less power than this is a short one.
const SHORT_SWING: f32 = 0.45;
/// A target this near a line goes for it, in metres.
const NEAR_LINE: f32 = 1.3;
const NEAR_BOX_LINE: f32 = 1.0;
/// A target past this is deep, in metres from the net.
const DEEP: f32 = HALF_LENGTH - 2.1;

#[derive(Clone, Copy)]
pub(super) struct Advice {
    words: &'static str,
    /// Whether a hit, in doubles or not, already did as the words say.
    follows: fn(&Hit, bool) -> bool,
}

/// The first of `choices` that fewer than half of `hits` followed.
pub(super) fn untried(choices: &[Advice], hits: &[&Hit], doubles: bool) -> Option<&'static str> {
    let followed = |advice: &Advice| {
        hits.iter()
            .filter(|hit| (advice.follows)(hit, doubles))
            .count()
    };
    let new = choices
        .iter()
        .find(|advice| 2 * followed(advice) < hits.len());
    new.map(|advice| advice.words)
}

fn goes_for_a_sideline(hit: &Hit, doubles: bool) -> bool {
    let x = hit.target.x.abs();
    match hit.stroke.is_serve() {
        true => x.min(SINGLES_HALF_WIDTH - x) < NEAR_BOX_LINE,
        false => half_width(doubles) - x < NEAR_LINE,
    }
}

fn is_in_time(hit: &Hit, _doubles: bool) -> bool {
    use Verdict::*;
    !matches!(hit.verdict, Early | Late | VeryEarly | VeryLate)
}

macro_rules! advice {
    ($($name:ident: $words:literal, $follows:expr;)+) => {
        $(pub(super) const $name: Advice = Advice { words: $words, follows: $follows };)+
    };
}

advice! {
    TOPSPIN_OVER: "Topspin clears the net by more than Flat or Slice does.",
        |hit, _| hit.button == Button::Topspin || hit.button == Button::Lob;
    TOPSPIN_DOWN: "Use Topspin: it brings the ball down sooner than Flat or Slice does.",
        |hit, _| hit.button == Button::Topspin || hit.button == Button::Lob;
    LESS_DEEP: "Leave the stick level instead of forward.",
        |hit, _| hit.target.z.abs() < DEEP;
    DEEPER: "Push the stick forward as you swing, to keep your opponent back.",
        |hit, _| hit.target.z.abs() >= DEEP;
    SHORTER_SWING: "Take a shorter swing, and keep the long hold for short, high balls.",
        |hit, _| hit.power < SHORT_SWING;
    LONGER_SWING: "Hold the button longer: a tap has too little pace to go deep.",
        |hit, _| hit.power >= SHORT_SWING;
    INSIDE_THE_LINES: "Aim a step inside the lines until the ball is an easy one.",
        |hit, doubles| !goes_for_a_sideline(hit, doubles);
    NEARER_THE_LINES: "With that timing you can aim closer to the lines.",
        goes_for_a_sideline;
    TO_THE_SIDES: "Hold left or right as you swing, and make your opponent run.",
        |hit, _| hit.target.x.abs() > SINGLES_HALF_WIDTH / 3.0;
    IN_TIME: "Let go just as the ring closes: an early or late ball strays.",
        is_in_time;
    TAKE_BACK: "Press a little earlier, so that you see the ring close before you let go.",
        |hit, _| hit.power >= SHORT_SWING / 2.0;
    RUN_FIRST: "Run first and press later: holding the racket back slows you down.",
        |hit, _| hit.power < SHORT_SWING;
    ATTACK: "When the ball is short and your feet are set, hold the button and hit through it.",
        |hit, _| hit.power >= SHORT_SWING;
    BUY_TIME: "A lob or a slice stays in the air longer, and gives you time to get back.",
        |hit, _| matches!(hit.button, Button::Lob | Button::Slice);
    KEEP_THEM_BACK: "Most came after a short ball of yours. Aim deeper.",
        |hit, _| hit.target.z.abs() >= DEEP || hit.landing.is_none_or(|at| at.z.abs() > SERVICE_LINE);
    BLOCK: "On a fast serve a tap is enough: it sends the pace back.",
        |hit, _| hit.power < SHORT_SWING;
    KICK: "Make the second serve a kick, with Topspin.",
        |hit, _| hit.stroke == Stroke::ServeKick;
    SPIN_SERVE: "Serve with Slice or Topspin: they clear the net by more than Flat does.",
        |hit, _| hit.stroke != Stroke::ServeFlat;
    SAFER_SERVE: "Aim nearer the middle of the box.",
        |hit, doubles| !goes_for_a_sideline(hit, doubles);
    BOLDER_SERVE: "You can afford to go for the corners.",
        goes_for_a_sideline;
    AT_THE_TOP: "Let go as the toss hangs at its top.",
        is_in_time;
}
