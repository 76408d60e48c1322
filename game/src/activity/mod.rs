//! What the game is doing: a menu, a match, a drill. One activity runs at a time.

mod center;
mod closeup;
mod contest;
mod library;
mod lobby;
mod pause;
mod plan;
mod practice;
mod results;
mod studio;
mod viewer;

pub use center::{CENTER_SCENE, Center, Visit};
pub use closeup::{CloseUp, Sight};
pub use contest::Contest;
pub(crate) use contest::match_report;
pub use library::Library;
pub use lobby::Lobby;
pub(crate) use pause::{Pause, Paused};
pub use plan::Plan;
pub use practice::{Exercise, Practice};
pub use studio::{Sitting, Studio};
pub use viewer::Viewer;

use fyrox::scene::Scene;

use crate::Runtime;
use crate::app::Failure;
use crate::ui::{Canvas, hud};

pub const MATCH_SCENE: &str = "scenes/match.rgs";

pub struct Context<'a> {
    pub runtime: &'a mut Runtime,
    pub(crate) scene: &'a mut Scene,
}

pub enum Next {
    Stay,
    Switch(Box<dyn Activity>),
    Quit,
}

impl Next {
    /// Where leaving any activity leads: the lobby, if someone is there to use it.
    pub(crate) fn home(runtime: &Runtime) -> Self {
        if runtime.launch.is_unattended() {
            Next::Quit
        } else {
            Next::Switch(Box::new(Lobby::default()))
        }
    }
}

pub trait Activity {
    /// From the game's root. The scene is loaded only if it is not the one in use.
    fn scene(&self) -> &str {
        MATCH_SCENE
    }

    /// The scene is loaded, and its courts are in the runtime, with no match on any.
    fn start(&mut self, context: &mut Context) -> Result<(), Failure>;

    /// Once a frame, before the scripts step the matches. A court's `events` are the last frame's.
    fn update(&mut self, context: &mut Context) -> Result<Next, Failure>;

    /// Once a frame, after the scripts and before the cameras move.
    fn follow(&mut self, _context: &mut Context) {}

    /// Not called without a window.
    fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        hud::draw(canvas, runtime, hud::Parts::ALL);
    }

    /// Whether the frame just played is to be given to [`Activity::take_picture`].
    fn wants_picture(&self) -> bool {
        false
    }

    fn take_picture(&mut self, _picture: image::RgbImage) -> Result<(), Failure> {
        Ok(())
    }

    /// Takes away any nodes that it has added; the next activity may use the same scene.
    fn stop(&mut self, _context: &mut Context) {}

    /// What to print when the game quits during this activity.
    fn report(&mut self, _runtime: &Runtime) -> Option<serde_json::Value> {
        None
    }

    /// Whether it talks to something outside. It then keeps to the wall clock even without a window,
    /// and tables are not reloaded under it.
    fn is_real_time(&self) -> bool {
        false
    }
}
