//! What a first launch opens on: the offer of a short start.

use glam::Vec2;

use super::Step;
use super::people::{leads, seat_the_first};
use crate::input::Nav;
use crate::language::say;
use crate::modes::Welcome;
use crate::modes::cards::Pictures;
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Caption, Chosen, Tiles};

#[derive(Default)]
pub(super) struct Offer {
    /// Each is whether it is taken.
    tiles: Tiles<bool>,
}

impl Offer {
    pub fn update(&mut self, runtime: &mut Runtime) -> Step {
        seat_the_first(runtime, self.tiles.pointed(&runtime.input).is_some());
        let is_anyones = runtime.input.people() == 0;
        let Some(chosen) = self
            .tiles
            .read(&runtime.input, |press| is_anyones || leads(press))
        else {
            return Step::Stay;
        };
        // With a settings file, no later launch is the first.
        runtime.save_settings();
        match chosen {
            Chosen::Row(true, _) => Step::Start(Box::new(Welcome::default())),
            _ => Step::Close,
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime, pictures: &mut Pictures) {
        let room = canvas.page(&say!("offer-title"), 0);
        let cells =
            Area::around(room.centre(), Vec2::new(1040.0, 390.0)).grid(2, 1, 2.0 * Canvas::GAP);
        let places = Vec::from_iter([true, false].into_iter().zip(cells));
        self.tiles.lay(canvas, &places);
        for (is_taken, area) in places {
            let (title, note, picture) = match is_taken {
                true => (say!("offer-take"), say!("offer-take-about"), "practice"),
                false => (say!("offer-leave"), say!("offer-leave-about"), "match"),
            };
            let caption = Caption {
                title: &title,
                note: &note,
                note_lines: 2,
                ..Caption::default()
            };
            let is_lit = self.tiles.is_lit(is_taken);
            let frame = canvas.card(area, caption, is_lit);
            pictures.draw_own(canvas, frame, picture, is_lit, runtime);
        }
        let choose = (
            Some(runtime.input.nav_glyph(Nav::Accept, None)),
            say!("choose"),
        );
        canvas.hints(canvas.area().size.y - 2.0, &[choose]);
    }
}
