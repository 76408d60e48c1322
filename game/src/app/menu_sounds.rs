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

#[cfg(test)]
mod tests {
    use fyrox::keyboard::KeyCode::{self, ArrowDown, ArrowLeft, Enter, Escape};
    use sweetspot_sim::Files;

    use crate::app::{App, Launch};
    use crate::audio::MenuSound::{Back, Choose, Move};
    use crate::input::{Control, Raw};
    use crate::modes::{LocalMatch, MatchOptions};

    fn energy(app: &mut App) -> f32 {
        let samples = app.runtime().audio.listen();
        samples.iter().map(|sample| sample * sample).sum()
    }

    fn heard_at(key: KeyCode, app: &mut App) -> f32 {
        for down in [true, false] {
            let now = app.runtime().clock.real_seconds;
            app.feed(Raw::Switch(Control::Key(key), down), now);
            assert!(app.frame(now + 0.03).unwrap());
        }
        energy(app)
    }

    /// In the pause menu, since all else is silent there.
    #[test]
    fn moving_choosing_and_going_back_each_have_a_sound_and_a_press_that_does_nothing_has_none() {
        let folder = tempfile::tempdir().unwrap();
        let mut launch = Launch::new(Files::checkout());
        (launch.config, launch.ceremonies) = (Some(folder.path().into()), Some(false));
        let mode = LocalMatch::new(MatchOptions::for_people(1));
        let app = &mut App::new(launch, Box::new(mode)).unwrap();
        assert!(app.frame(0.0).unwrap());
        heard_at(Escape, app);
        let [moving, choosing, going_back] = [Move, Choose, Back].map(|sound| {
            app.runtime().audio.play_in_menu(sound);
            energy(app)
        });
        assert!(moving > 0.0 && choosing > moving && going_back > moving);
        for (key, sound) in [
            (ArrowLeft, 0.0),
            (ArrowDown, moving),
            (ArrowDown, moving),
            (Enter, choosing),
            (Escape, going_back),
        ] {
            let heard = heard_at(key, app);
            assert!((heard - sound).abs() <= 0.02 * sound, "{key:?}: {heard}");
        }
        app.runtime().settings.volumes.effects = 0.0;
        app.runtime().save_settings();
        assert_eq!(heard_at(ArrowDown, app), 0.0);
    }
}
