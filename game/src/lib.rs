//! Sweetspot on the Fyrox engine. `docs/architecture.md` has the order of a frame, and a glossary.
//!
//! The modules stand in layers, and each imports only from its own layer and those before it:
//!
//! 1. `base`, `language`
//! 2. `settings`, `input`
//! 3. `ui`, `look`, `audio`, `athlete`, `softbody`
//! 4. `court`
//! 5. `runtime`, `scripts`, `scene`, `center`, `playable`, `venues`
//! 6. `modes`
//! 7. `app`, `tools`

pub mod app;
mod athlete;
mod audio;
pub mod base;
pub mod center;
pub mod court;
pub mod input;
pub mod language;
pub mod look;
pub mod modes;
mod playable;
mod released;
pub mod runtime;
pub mod scene;
pub mod scripts;
pub mod settings;
mod softbody;
pub mod tools;
#[cfg(test)]
mod tuning_tests;
pub mod ui;
pub mod venues;

pub use released::*;
pub use runtime::Runtime;
pub use scripts::Game;
