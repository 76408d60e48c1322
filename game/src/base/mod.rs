//! What every other part may use. It knows none of them.

mod clock;
pub(crate) mod convert;
mod failure;
mod launch;
mod lens;
pub mod memory;
mod panics;
mod parts;
mod png;
mod quality;
mod renderer;
mod replays;
pub mod resources;
#[cfg(test)]
pub(crate) mod trace;
mod venue;

pub use clock::Clock;
pub use failure::Failure;
pub use launch::Launch;
pub(crate) use lens::Eyes;
pub use lens::Lens;
pub(crate) use panics::without_panics;
pub use parts::{Part, PartKind};
pub(crate) use png::save_png;
pub use quality::{Quality, QualityChoice, RENDER_SCALES, TimeOfDay};
pub(crate) use renderer::renderer_name;
pub use replays::Replays;
pub use sweetspot_sim::Colour;
pub(crate) use venue::STRONGEST_WIND;
pub use venue::{CLUB, Venue};
