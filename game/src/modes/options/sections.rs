//! The settings screen: its sections at the left, and the rows of one of them at the right.

use glam::Vec2;

use super::settings::{self, Setting, Setting::*};
use crate::input::Nav;
use crate::language::{Message, message, say};
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Chosen, Menu, Row, Type, menu_hints, theme};

const SECTIONS: [(Message, &[Setting]); 4] = [
    (
        message!("settings-game"),
        &[Language, SpeedUnit, Camera, View, Replays, Ceremonies],
    ),
    (
        message!("settings-picture"),
        &[Quality, RenderScale, Time, Window],
    ),
    (
        message!("settings-sound"),
        &[Master, Effects, Crowd, Umpire, Ambience, Music],
    ),
    (
        message!("settings-comfort"),
        &[
            GameSpeed,
            AimMarker,
            Captions,
            Scale,
            ColourBlind,
            ReducedMotion,
            DeadZone,
            Rumble,
        ],
    ),
];

#[derive(Default)]
pub struct SettingsScreen {
    sections: Menu,
    rows: Menu,
    /// Whose rows are shown.
    section: usize,
    /// Whether the focus is among them.
    is_inside: bool,
    /// Where the two menus were last drawn, in pixels.
    places: [Area; 2],
}

/// With `None` for Back.
fn section_rows() -> Vec<Row<Option<usize>>> {
    let sections = SECTIONS.iter().enumerate();
    let rows = sections.map(|(index, (title, _))| Row::button(Some(index), title.text()));
    rows.chain([Row::button(None, say!("back"))]).collect()
}

impl SettingsScreen {
    fn rows(&self, runtime: &Runtime) -> Vec<Row<Setting>> {
        let own = SECTIONS[self.section].1.iter();
        own.map(|setting| settings::row(*setting, *setting, runtime))
            .collect()
    }

    pub fn update(&mut self, runtime: &mut Runtime) -> bool {
        let input = &runtime.input;
        let pointed = self
            .places
            .iter()
            .position(|place| place.contains(input.pointer));
        let is_mouses_turn = input.pointer_moved || input.navigated(Nav::Click);
        if let Some(side) = pointed.filter(|_| is_mouses_turn) {
            self.is_inside = side == 1;
        }
        if self.is_inside {
            match self.rows.read(&self.rows(runtime), input) {
                None => {}
                Some(Chosen::Back) => self.is_inside = false,
                Some(Chosen::Row(setting, step)) => {
                    settings::step(setting, step, runtime);
                    runtime.save_settings();
                }
            }
            return true;
        }
        let chosen = self.sections.read(&section_rows(), input);
        let is_on_section = self.sections.focus < SECTIONS.len();
        // The pointer may cross other sections on its way to the rows.
        if is_on_section && !input.presses.is_empty() {
            (self.section, self.rows) = (self.sections.focus, Menu::default());
        }
        self.is_inside =
            is_on_section && (input.navigated(Nav::Accept) || input.navigated(Nav::Right));
        !matches!(chosen, Some(Chosen::Back | Chosen::Row(None, _)))
    }

    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let (size, rows) = (
            Vec2::new(860.0, Menu::height_for(8) + 52.0),
            self.rows(runtime),
        );
        canvas.shrink_to_hold(size + Vec2::new(72.0, 184.0));
        let mut room = canvas.dialog(&say!("settings"), size);
        let sections = room.cut_left(210.0);
        let mut gap = room.cut_left(30.0);
        let mut note = room.cut_bottom(44.0);
        self.places = [sections, room].map(|area| canvas.to_pixels(area));
        self.sections
            .draw(canvas, sections, &section_rows(), !self.is_inside);
        gap.cut_top(Menu::height_for(self.section));
        canvas.arrow(
            gap.cut_top(Menu::height_for(1)).centre(),
            Vec2::X,
            7.0,
            theme::MUTED,
        );
        self.rows.draw(canvas, room, &rows, self.is_inside);
        if let Some(row) = rows.get(self.rows.focus).filter(|_| self.is_inside) {
            canvas.paragraph(
                &mut note,
                &settings::about(row.id, runtime),
                Type::plain(16.0, theme::MUTED),
            );
        }
        menu_hints(canvas, &runtime.input);
    }
}
