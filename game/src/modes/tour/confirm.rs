//! Asks before something that cannot be undone.

use glam::Vec2;

use crate::input::Input;
use crate::language::{Message, say};
use crate::ui::{Canvas, Chosen, Menu, Row, menu_hints};

pub struct Confirm {
    text: Box<dyn Fn() -> String>,
    yes: Message,
    menu: Menu,
}

impl Confirm {
    pub fn new(text: impl Fn() -> String + 'static, yes: Message) -> Self {
        Self {
            text: Box::new(text),
            yes,
            menu: Menu::default(),
        }
    }

    fn rows(&self) -> [Row<bool>; 2] {
        [
            Row::button(false, say!("tour-question-no")),
            Row::button(true, self.yes.text()),
        ]
    }

    pub fn answer(&mut self, input: &Input) -> Option<bool> {
        Some(self.menu.read(&self.rows(), input)? == Chosen::Row(true, 1))
    }

    pub fn draw(&mut self, canvas: &mut Canvas, input: &Input) {
        let (room, rows) = (
            canvas.dialog(&(self.text)(), Vec2::new(560.0, Menu::height_for(2))),
            self.rows(),
        );
        self.menu.draw(canvas, room, &rows, true);
        menu_hints(canvas, input);
    }
}
