//! Screens that open over any mode: settings, assists and controls.

mod assists;
mod controls;
pub(super) mod names;
mod sections;
pub(super) mod settings;

pub(super) use assists::Assist;

use crate::runtime::Runtime;
use crate::ui::Canvas;
use assists::AssistsScreen;
use controls::ControlsScreen;
use sections::SettingsScreen;

/// As the main menu and the pause menu both open them.
pub enum Options {
    Settings(SettingsScreen),
    Assists(AssistsScreen),
    Controls(ControlsScreen),
}

impl Options {
    pub fn settings() -> Self {
        Self::Settings(SettingsScreen::default())
    }

    pub fn assists(person: usize) -> Self {
        Self::Assists(AssistsScreen::new(person))
    }

    pub fn controls(person: usize, runtime: &Runtime) -> Self {
        Self::Controls(ControlsScreen::new(person, runtime))
    }

    /// False once it has been closed.
    pub fn update(&mut self, runtime: &mut Runtime) -> bool {
        match self {
            Self::Settings(screen) => screen.update(runtime),
            Self::Assists(screen) => screen.update(runtime),
            Self::Controls(screen) => screen.update(runtime),
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        match self {
            Self::Settings(screen) => screen.draw(canvas, runtime),
            Self::Assists(screen) => screen.draw(canvas, runtime),
            Self::Controls(screen) => screen.draw(canvas, runtime),
        }
    }
}
