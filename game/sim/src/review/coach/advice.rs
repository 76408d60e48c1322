//! Advice that a player can be seen to follow or not. The coach gives only what they did not do.

use super::Cure;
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
    cure: Cure,
    /// Whether a hit, in doubles or not, already did as it says.
    follows: fn(&Hit, bool) -> bool,
}

/// The first of `choices` that fewer than half of `hits` followed.
pub(super) fn untried(choices: &[Advice], hits: &[&Hit], doubles: bool) -> Option<Cure> {
    let followed = |advice: &Advice| {
        hits.iter()
            .filter(|hit| (advice.follows)(hit, doubles))
            .count()
    };
    let new = choices
        .iter()
        .find(|advice| 2 * followed(advice) < hits.len());
    new.map(|advice| advice.cure)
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
    ($($name:ident: $cure:ident, $follows:expr;)+) => {
        $(pub(super) const $name: Advice = Advice { cure: Cure::$cure, follows: $follows };)+
    };
}

advice! {
    TOPSPIN_OVER: TopspinOver, |hit, _| hit.button == Button::Topspin || hit.button == Button::Lob;
    TOPSPIN_DOWN: TopspinDown, |hit, _| hit.button == Button::Topspin || hit.button == Button::Lob;
    LESS_DEEP: LessDeep, |hit, _| hit.target.z.abs() < DEEP;
    DEEPER: Deeper, |hit, _| hit.target.z.abs() >= DEEP;
    SHORTER_SWING: ShorterSwing, |hit, _| hit.power < SHORT_SWING;
    LONGER_SWING: LongerSwing, |hit, _| hit.power >= SHORT_SWING;
    INSIDE_THE_LINES: InsideTheLines, |hit, doubles| !goes_for_a_sideline(hit, doubles);
    NEARER_THE_LINES: NearerTheLines, goes_for_a_sideline;
    TO_THE_SIDES: ToTheSides, |hit, _| hit.target.x.abs() > SINGLES_HALF_WIDTH / 3.0;
    IN_TIME: InTime, is_in_time;
    TAKE_BACK: TakeBack, |hit, _| hit.power >= SHORT_SWING / 2.0;
    RUN_FIRST: RunFirst, |hit, _| hit.power < SHORT_SWING;
    ATTACK: Attack, |hit, _| hit.power >= SHORT_SWING;
    BUY_TIME: BuyTime, |hit, _| matches!(hit.button, Button::Lob | Button::Slice);
    KEEP_THEM_BACK: KeepThemBack,
        |hit, _| hit.target.z.abs() >= DEEP || hit.landing.is_none_or(|at| at.z.abs() > SERVICE_LINE);
    BLOCK: Block, |hit, _| hit.power < SHORT_SWING;
    KICK: Kick, |hit, _| hit.stroke == Stroke::ServeKick;
    SPIN_SERVE: SpinServe, |hit, _| hit.stroke != Stroke::ServeFlat;
    SAFER_SERVE: SaferServe, |hit, doubles| !goes_for_a_sideline(hit, doubles);
    BOLDER_SERVE: BolderServe, goes_for_a_sideline;
    AT_THE_TOP: AtTheTop, is_in_time;
}
