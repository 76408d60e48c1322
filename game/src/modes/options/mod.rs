//! Screens that open over any mode: settings and controls.

mod controls;
mod settings;
pub(super) mod show;

use crate::runtime::Runtime;

use crate::ui::Canvas;
use controls::ControlsScreen;
use settings::SettingsScreen;
pub(super) use settings::{step_time, time_row};

/// The settings or the controls, as the lobby and the pause menu both open them.
pub enum Options {
    Settings(SettingsScreen),
    Controls(ControlsScreen),
}

impl Options {
    pub fn settings() -> Self {
        Self::Settings(SettingsScreen::default())
    }

    pub fn controls(person: usize, runtime: &Runtime) -> Self {
        Self::Controls(ControlsScreen::new(person, runtime))
    }

    /// False once it has been closed.
    pub fn update(&mut self, runtime: &mut Runtime) -> bool {
        match self {
            Self::Settings(screen) => screen.update(runtime),
            Self::Controls(screen) => screen.update(runtime),
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        match self {
            Self::Settings(screen) => screen.draw(canvas, runtime),
            Self::Controls(screen) => screen.draw(canvas, runtime),
        }
    }
}
