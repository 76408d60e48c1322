//! Which sound a frame in a menu makes. It goes by what the frame changed, so no screen has to ask.

use crate::audio::MenuSound;
use crate::input::{Input, Nav};
use crate::ui::Written;

/// What the menus were given at the start of a frame.
#[derive(Clone, Copy, Default)]
pub(super) struct Touch {
    nav: Option<Nav>,
    pointer_moved: bool,
}

impl Touch {
    pub fn of(input: &Input) -> Self {
        Self {
            nav: input
                .presses
                .iter()
                .find_map(|press| press.nav)
                .filter(|_| input.in_menu),
            pointer_moved: input.pointer_moved && input.in_menu,
        }
    }

    pub fn sound(
        self,
        has_focus_moved: bool,
        before: &[Written],
        now: &[Written],
    ) -> Option<MenuSound> {
        if self.nav.is_none() && !self.pointer_moved {
            return None;
        }
        let is_changed = !(before.iter().map(|it| &it.text)).eq(now.iter().map(|it| &it.text));
        match self.nav {
            Some(Nav::Accept | Nav::Click) if is_changed => Some(MenuSound::Choose),
            Some(Nav::Back) if is_changed => Some(MenuSound::Back),
            Some(_) if is_changed => Some(MenuSound::Move),
            _ => has_focus_moved.then_some(MenuSound::Move),
        }
    }
}
