//! The scripts that a level designer puts on nodes. A script's UUID and field names are part of the
//! scene format, and never change.

mod ball;
mod court;
mod gate;
mod player;
mod scoreboard;
mod seat;
mod umpire;
mod walker;

pub use ball::Ball;
pub use court::{Court, Parts};
pub use gate::Gate;
pub use player::Player;
pub use scoreboard::Scoreboard;
pub use seat::Seat;
pub use umpire::Umpire;
pub use walker::Walker;

use fyrox::script::ScriptMessagePayload;
use fyrox::script::constructor::ScriptConstructorContainer;

/// Sent by a court to its parts once a frame, after its match has been stepped.
#[derive(Debug, ScriptMessagePayload)]
struct Stepped {
    /// An index into [`Runtime::courts`](crate::Runtime::courts).
    court: usize,
}

pub(crate) fn register(constructors: &ScriptConstructorContainer) {
    constructors
        .add::<Court>("Court")
        .add::<Player>("Player")
        .add::<Ball>("Ball")
        .add::<Umpire>("Umpire")
        .add::<Gate>("Gate")
        .add::<Seat>("Seat")
        .add::<Walker>("Walker")
        .add::<Scoreboard>("Scoreboard");
}
