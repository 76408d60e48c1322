//! Why a shot missed, in a few words.

use glam::Vec3;

use super::worded;
use crate::court::{Area, HALF_LENGTH, SERVICE_LINE};
use crate::math::flat;
use crate::shot::Strain;
use crate::umpire::Call;
use crate::{Hit, Stroke, Tuning, Verdict};

/// A target nearer than this to the line that the ball crossed was a risk, in metres.
const NEAR_SIDELINE: f32 = 1.2;
const NEAR_BASELINE: f32 = 2.0;
const NEAR_SERVICE_LINE: f32 = 0.6;
/// A strain is named if it adds this share to the spread.
const STRAIN: f32 = 0.3;
const HARD_SWING: f32 = 0.5;

/// Where a shot went wrong, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Miss {
    pub way: Way,
    pub verdict: Verdict,
    /// If the ball was well struck. Otherwise the verdict is the cause.
    pub risk: Option<Risk>,
}

impl Miss {
    /// Of the `hit` that ended in `call`. `None` if the call is not for that player's miss.
    pub fn of(hit: &Hit, call: Call, doubles: bool, tuning: &Tuning) -> Option<Self> {
        let serve = hit.stroke.is_serve();
        let length = if serve { SERVICE_LINE } else { HALF_LENGTH };
        let depth = hit.landing.map(|at| -at.z * hit.feet.z.signum());
        let way = match (call, depth) {
            (Call::NotUp, Some(..0.0)) => Way::Short,
            (Call::Net, _) => Way::Net,
            (Call::Fault | Call::DoubleFault | Call::Out, _) => match depth {
                Some(..0.0) => Way::Net,
                Some(depth) if depth <= length => Way::Wide,
                // The call came before any bounce: at the net, or at a fence.
                None if serve => Way::Net,
                _ => Way::Long,
            },
            _ => return None,
        };
        Some(Self {
            way,
            verdict: hit.verdict,
            risk: (hit.verdict == Verdict::Perfect).then(|| risk(hit, way, doubles, tuning)),
        })
    }
}

/// What to tell the player whose `hit` ended in `call`. `None` if the call is not for their miss.
pub fn why_missed(hit: &Hit, call: Call, doubles: bool, tuning: &Tuning) -> Option<String> {
    let miss = Miss::of(hit, call, doubles, tuning)?;
    let cause = miss.risk.map_or(miss.verdict.label(), Risk::words);
    Some(format!("{}: {}", miss.way.words(), cause.to_lowercase()))
}

worded! {
    /// Where a shot went.
    Way {
        /// It bounced before the net.
        Short: "Short",
        Net: "Net",
        Long: "Long",
        Wide: "Wide",
    }
}

worded! {
    /// Why a shot may miss although it is well struck.
    Risk {
        NearLine: "aimed near the line",
        Flat: "a flat shot has little margin",
        FullServe: "a full serve strays a little",
        Drop: "a drop shot has little margin",
        Redirected: "changed the ball's direction",
        FastBall: "the ball came fast",
        HardSwing: "a hard swing strays more",
        Chance: "even a clean hit strays a little",
    }
}

/// The greatest risk in a hit that was well struck.
fn risk(hit: &Hit, way: Way, doubles: bool, tuning: &Tuning) -> Risk {
    let serve = hit.stroke.is_serve();
    let heading = flat(hit.target - hit.launch.position).normalize_or_zero();
    let Strain { heat, redirected } = Strain::new(&hit.incoming, heading, tuning);
    match hit.stroke {
        _ if is_near_line(hit.target, way, serve, doubles) => Risk::NearLine,
        Stroke::Flat | Stroke::ServeFlat => Risk::Flat,
        Stroke::ServeSlice | Stroke::ServeKick => Risk::FullServe,
        Stroke::Drop => Risk::Drop,
        _ if redirected > STRAIN.max(heat) => Risk::Redirected,
        _ if heat > STRAIN => Risk::FastBall,
        _ if hit.power > HARD_SWING => Risk::HardSwing,
        _ => Risk::Chance,
    }
}

fn is_near_line(target: Vec3, way: Way, serve: bool, doubles: bool) -> bool {
    let room = Area::rally(target.z.signum(), doubles && !serve).room_around(target);
    match way {
        Way::Short | Way::Net => false,
        Way::Wide => room.x < NEAR_SIDELINE || (serve && target.x.abs() < NEAR_SIDELINE),
        Way::Long if serve => SERVICE_LINE - target.z.abs() < NEAR_SERVICE_LINE,
        Way::Long => room.y < NEAR_BASELINE,
    }
}
