//! A line of text, typed on the keyboard or picked from a grid with a pad or the mouse.

use glam::Vec2;

use super::{Area, Canvas, Type, menu_hints, theme};
use crate::input::{Control, Device, Input, Nav};
use crate::language::{Message, message, say};

const COLUMNS: usize = 10;
const LETTER_ROWS: usize = 4;
const PAGES: [&str; 5] = [
    "abcdefghijklmnopqrstuvwxyz-'0123456789.:",
    "àáâãäåæçčèéêëęìíîïłñòóôõöøœšßùúûüýžğışőű",
    "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ-'.,!?",
    "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўјљ",
    "0123456789.:-_/[]()@#&+=*!?,;'\"<>%$€£~^|",
];
/// The bottom row; each key is two columns wide.
const COMMANDS: [Message; 5] = [
    message!("typing-shift"),
    message!("typing-letters"),
    message!("key-space"),
    message!("typing-delete"),
    message!("done"),
];

#[derive(Clone, Debug, PartialEq)]
pub enum Typed {
    Done(String),
    Cancelled,
}

pub struct Typing {
    title: Message,
    text: String,
    longest: usize,
    page: usize,
    capitals: bool,
    /// Column and row.
    focus: (usize, usize),
    /// Where each key was last drawn, in pixels.
    keys: Vec<((usize, usize), Area)>,
}

impl Typing {
    pub fn new(title: Message, text: &str, longest: usize) -> Self {
        Self {
            title,
            text: text.into(),
            longest,
            page: 0,
            capitals: text.is_empty(),
            focus: (0, 0),
            keys: Vec::new(),
        }
    }

    fn letter(&self, (column, row): (usize, usize)) -> Option<char> {
        let small = PAGES[self.page].chars().nth(row * COLUMNS + column)?;
        let mut capital = small.to_uppercase();
        if self.capitals && capital.len() == 1 {
            capital.next()
        } else {
            Some(small)
        }
    }

    fn put(&mut self, letter: char) {
        match letter {
            '\u{8}' => drop(self.text.pop()),
            _ if !letter.is_control() && self.text.chars().count() < self.longest => {
                self.text.push(letter)
            }
            _ => {}
        }
    }

    /// Returns whether the key was Done.
    fn press_focus(&mut self) -> bool {
        match (self.letter(self.focus), self.focus.0 / 2) {
            (Some(letter), _) => {
                self.put(letter);
                self.capitals = false;
            }
            (None, 0) => self.capitals ^= true,
            (None, 1) => self.page = (self.page + 1) % PAGES.len(),
            (None, 2) => self.put(' '),
            (None, 3) => self.put('\u{8}'),
            (None, _) => return true,
        }
        false
    }

    pub fn update(&mut self, input: &Input) -> Option<Typed> {
        use fyrox::keyboard::KeyCode::{Enter, Escape, NumpadEnter};
        input.typed.chars().for_each(|letter| self.put(letter));
        let pointed = self
            .keys
            .iter()
            .find(|(_, area)| area.contains(input.pointer))
            .map(|(key, _)| *key);
        self.focus = pointed
            .filter(|_| input.pointer_moved || input.navigated(Nav::Click))
            .unwrap_or(self.focus);
        for press in &input.presses {
            let (column, row) = self.focus;
            let stride = if row == LETTER_ROWS { 2 } else { 1 };
            let mut done = false;
            match (press.control, press.nav) {
                (Control::Key(Enter | NumpadEnter), _) => done = true,
                (Control::Key(Escape), _) => return Some(Typed::Cancelled),
                // Other keys are letters here, not directions.
                (Control::Key(_), _) | (_, None) => {}
                (_, Some(Nav::Left)) => self.focus.0 = (column + COLUMNS - stride) % COLUMNS,
                (_, Some(Nav::Right)) => self.focus.0 = (column + stride) % COLUMNS,
                (_, Some(Nav::Up)) => self.focus.1 = (row + LETTER_ROWS) % (LETTER_ROWS + 1),
                (_, Some(Nav::Down)) => self.focus.1 = (row + 1) % (LETTER_ROWS + 1),
                (_, Some(Nav::Accept)) => done = self.press_focus(),
                (_, Some(Nav::Click)) => done = pointed.is_some() && self.press_focus(),
                (_, Some(Nav::Back)) => return Some(Typed::Cancelled),
            }
            if done {
                return Some(Typed::Done(self.text.trim().to_owned()));
            }
        }
        None
    }

    pub fn draw(&mut self, canvas: &mut Canvas, input: &Input) {
        let mut room = canvas.dialog(&self.title.text(), Vec2::new(560.0, 320.0));
        let field = room.cut_top(48.0);
        canvas.rounded(field, 8.0, theme::WHITE);
        canvas.typing = Some(canvas.to_pixels(field));
        let style = Type::bold(24.0, theme::INK);
        let line = field.inset(14.0, 10.0);
        let shown = self.text.clone() + &canvas.composing;
        canvas.text(line, &shown, style);
        let [typed, caret] = [&self.text, &shown]
            .map(|text| line.corner.x + canvas.text_width(text, style).min(line.size.x) + 2.0);
        canvas.rectangle(
            Area::new(typed, line.end().y, caret - typed, 2.0),
            theme::INK,
        );
        canvas.rectangle(
            Area::new(caret, line.corner.y, 2.0, line.size.y),
            theme::INK,
        );
        room.cut_top(12.0);

        self.keys.clear();
        let cell = room.size / Vec2::new(COLUMNS as f32, LETTER_ROWS as f32 + 1.0);
        for row in 0..=LETTER_ROWS {
            let stride = if row == LETTER_ROWS { 2 } else { 1 };
            for column in (0..COLUMNS).step_by(stride) {
                let key = Area {
                    corner: room.corner + cell * Vec2::new(column as f32, row as f32),
                    size: cell * Vec2::new(stride as f32, 1.0),
                };
                let focused = self.focus.1 == row && self.focus.0 / stride == column / stride;
                let label = self
                    .letter((column, row))
                    .map_or(COMMANDS[column / 2].text(), String::from);
                canvas.rounded(key.inset(2.5, 2.5), 7.0, theme::ROW);
                let is_lit = focused && canvas.focus(key.inset(2.5, 2.5), 7.0);
                canvas.text(
                    key.inset(6.0, 0.0),
                    &label,
                    Type::bold(20.0, theme::inks(is_lit).0).centred(),
                );
                self.keys.push(((column, row), canvas.to_pixels(key)));
            }
        }
        if input.nav_glyph(Nav::Accept, None).round {
            return menu_hints(canvas, input);
        }
        // On the keyboard Enter ends the text, and does not press the key that has the focus.
        let hint = |nav, text| (Some(input.nav_glyph(nav, Some(Device::Keyboard))), text);
        canvas.hints_and_back(&[
            hint(Nav::Accept, say!("done")),
            hint(Nav::Back, say!("go-back")),
        ]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_page_fills_the_grid() {
        for page in PAGES {
            assert_eq!(page.chars().count(), COLUMNS * LETTER_ROWS, "{page}");
        }
    }
}
