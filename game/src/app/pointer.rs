//! Keeps the pointer in the window while the mouse turns a camera.

use fyrox::window::{CursorGrabMode, Window};
use glam::Vec2;

#[derive(Default)]
pub(super) struct Pointer {
    is_held: bool,
    is_confined: bool,
}

impl Pointer {
    /// If the desktop refuses, the mouse still turns the camera.
    pub fn hold(&mut self, holds: bool, window: &Window) {
        let grab = |mode| window.set_cursor_grab(mode).is_ok();
        match (std::mem::replace(&mut self.is_held, holds), holds) {
            // Only X11 cannot lock it.
            (false, true) => {
                self.is_confined = !grab(CursorGrabMode::Locked) && grab(CursorGrabMode::Confined)
            }
            (true, false) => self.is_confined &= !grab(CursorGrabMode::None),
            _ => {}
        }
    }

    /// What a motion of the mouse counts for.
    pub fn motion(&self, (x, y): (f64, f64)) -> Vec2 {
        // X11 reports each one twice to a window that confines the pointer.
        let share = if self.is_confined { 0.5 } else { 1.0 };
        Vec2::new(x as f32, y as f32) * share * f32::from(self.is_held)
    }
}
