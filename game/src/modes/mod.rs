//! What the game is doing: a menu, a match, a drill. One mode runs at a time, and it may start
//! another and get a result back.

mod bench;
mod cards;
mod center;
mod lobby;
mod local_match;
mod match_options;
pub mod online;
mod options;
mod party;
mod pause;
mod players;
mod podium;
mod practice;
mod props;
mod saved_matches;
mod tour;
mod viewer;

pub use crate::scene::{CENTER_SCENE, MATCH_SCENE};
pub use bench::StringingBench;
pub use center::{Center, CenterOptions};
pub use lobby::Lobby;
pub use local_match::LocalMatch;
pub use match_options::MatchOptions;
pub use party::Party;
pub(crate) use pause::{Pause, Paused};
pub use practice::{Exercise, Practice, Welcome};
pub use saved_matches::SavedMatches;
#[cfg(test)]
pub(crate) use tour::words::tier as tier_title;
pub use tour::{Records, Tour};
pub use viewer::Viewer;

use fyrox::scene::Scene;

use crate::base::Failure;
use crate::court::{MatchResult, hud};
use crate::runtime::Runtime;
use crate::ui::Canvas;

pub struct Context<'a> {
    pub runtime: &'a mut Runtime,
    pub(crate) scene: &'a mut Scene,
    /// Whether another mode waits for this one.
    pub(crate) has_caller: bool,
    pub(crate) handover: Option<Handover>,
}

pub enum Next {
    Stay,
    /// Any mode that waits for this one waits for the new one instead.
    Switch(Box<dyn Mode>),
    Quit,
}

/// These are no variants of [`Next`] only because released programs may match on all of that.
pub(crate) enum Handover {
    Push(Box<dyn Mode>),
    Pop(Option<Box<MatchResult>>),
}

impl Context<'_> {
    /// Return this from [`Mode::update`] to run `mode`. This one is stopped meanwhile, and then
    /// [resumed](Mode::resume).
    #[must_use]
    pub fn push(&mut self, mode: impl Mode + 'static) -> Next {
        self.handover = Some(Handover::Push(Box::new(mode)));
        Next::Stay
    }

    /// Return this from [`Mode::update`] to leave. It leads to the mode that pushed this one, which
    /// is given `result`; or else to the lobby, if someone is there to use it.
    #[must_use]
    pub fn pop(&mut self, result: Option<MatchResult>) -> Next {
        if self.has_caller {
            self.handover = Some(Handover::Pop(result.map(Box::new)));
            Next::Stay
        } else if self.runtime.launch.is_unattended() {
            Next::Quit
        } else {
            Next::Switch(Box::new(Lobby::after_a_game()))
        }
    }
}

pub trait Mode {
    /// From the game's root; [`MATCH_SCENE`] stands for the venue. It is loaded only if it is not the
    /// one in use.
    fn scene(&self) -> &str {
        MATCH_SCENE
    }

    /// The name of the venue to start in. With none it is the last mode's, or the launch's.
    fn venue(&self, _runtime: &Runtime) -> Option<String> {
        None
    }

    /// The scene is loaded, and its courts are in the runtime, with no match on any.
    fn start(&mut self, context: &mut Context) -> Result<(), Failure>;

    /// Instead of [`Mode::start`], when the mode that this one pushed has left. A match gives its
    /// result, whether it was finished or given up.
    fn resume(
        &mut self,
        context: &mut Context,
        _result: Option<MatchResult>,
    ) -> Result<(), Failure> {
        self.start(context)
    }

    /// The scene has been saved and loaded again, with its matches as they were. `moves` has the new
    /// index of each court that is still there. A mode that returns false is stopped and started again.
    fn carry_on(
        &mut self,
        _context: &mut Context,
        _moves: &[Option<usize>],
    ) -> Result<bool, Failure> {
        Ok(false)
    }

    /// Once a frame while its scene is being read, before it has started.
    fn wait_for_scene(&mut self, _runtime: &Runtime) {}

    /// Once a frame, before the scripts step the matches.
    fn update(&mut self, context: &mut Context) -> Result<Next, Failure>;

    /// Once a frame, after the scripts and before the cameras move.
    fn follow(&mut self, _context: &mut Context) {}

    /// Not called without a window.
    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        hud::draw(canvas, runtime.frame(), hud::Shown::ALL);
    }

    /// Whether the frame just played is to be given to [`Mode::take_picture`].
    fn wants_picture(&self) -> bool {
        false
    }

    fn take_picture(&mut self, _picture: image::RgbImage) -> Result<(), Failure> {
        Ok(())
    }

    /// Takes away any nodes that it has added; the next mode may use the same scene.
    fn stop(&mut self, _context: &mut Context) {}

    /// What to print when the game quits during this mode.
    fn report(&mut self, _runtime: &Runtime) -> Option<serde_json::Value> {
        None
    }

    /// Whether it talks to something outside. It then keeps to the wall clock even without a window,
    /// and neither tables nor scenes are reloaded under it.
    fn is_real_time(&self) -> bool {
        false
    }
}

/// Has a mode's `court` follow [`Mode::carry_on`]'s `moves`. False if it is gone.
fn follow_court(court: &mut usize, moves: &[Option<usize>]) -> bool {
    let moved = moves.get(*court).copied().flatten();
    moved.inspect(|moved| *court = *moved).is_some()
}
