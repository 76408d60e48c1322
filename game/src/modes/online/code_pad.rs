//! A host's code, typed, pasted, or picked from a grid with a pad or the mouse.

use std::net::SocketAddr;

use fyrox::keyboard::KeyCode;
use glam::Vec2;
use sweetspot_net::code;

use crate::input::{Control, Input};
use crate::language::{Message, message, say};
use crate::ui::{Area, Canvas, Chosen, Tiles, Type, menu_hints, theme};

const COLUMNS: usize = 8;
const KEY: Vec2 = Vec2::new(76.0, 54.0);
/// Of a message in the clipboard, only so many characters are searched for a code.
const LONGEST_PASTE: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Sign(char),
    Paste,
    Delete,
    Join,
}

pub(super) struct CodePad {
    signs: String,
    /// Whether they are the last game's, which the first new sign replaces.
    is_old: bool,
    keys: Tiles<Key>,
    complaint: Option<Message>,
    /// The clipboard is the canvas's, so it is read when this is next drawn.
    is_pasting: bool,
    was_control_held: bool,
}

impl CodePad {
    pub fn new(last: Option<SocketAddr>) -> Self {
        let mut pad = Self {
            signs: String::new(),
            is_old: last.is_some(),
            keys: Tiles::focused_on(Key::Paste),
            complaint: None,
            is_pasting: false,
            was_control_held: false,
        };
        last.into_iter().for_each(|address| pad.fill_in(address));
        pad
    }

    fn fill_in(&mut self, address: SocketAddr) {
        self.signs = code::of(address).replace('-', "");
        self.keys.focus = Some(Key::Join);
    }

    fn put(&mut self, sign: char) {
        if std::mem::take(&mut self.is_old) {
            self.signs.clear();
        }
        match sign {
            '\u{8}' => drop(self.signs.pop()),
            _ if self.signs.len() < code::LONGEST => self.signs.push(sign.to_ascii_uppercase()),
            _ => {}
        }
        self.complaint = None;
    }

    /// Gives an address, or Back.
    pub fn update(&mut self, input: &Input) -> Option<Chosen<SocketAddr>> {
        use KeyCode::*;
        // At a low frame rate, the key may be up again by the frame that has its letter.
        let is_down = |key| {
            input.is_key_down(key)
                || (input.presses.iter()).any(|it| it.control == Control::Key(key))
        };
        let is_held = [ControlLeft, ControlRight, SuperLeft, SuperRight]
            .into_iter()
            .any(is_down);
        if std::mem::replace(&mut self.was_control_held, is_held) || is_held {
            self.is_pasting |= input.typed.contains(['v', 'V', '\u{16}']);
        } else {
            for sign in input
                .typed
                .chars()
                .filter(|it| it.is_ascii_alphanumeric() || *it == '\u{8}')
            {
                self.put(sign);
                self.keys.focus = Some(Key::Join);
            }
        }
        // Other keys are signs here, not directions.
        let steers = |press: &crate::input::Press| match press.control {
            Control::Key(key) => {
                matches!(
                    key,
                    ArrowUp | ArrowDown | ArrowLeft | ArrowRight | Enter | NumpadEnter | Escape
                )
            }
            _ => true,
        };
        match self.keys.read(input, steers)? {
            Chosen::Back => return Some(Chosen::Back),
            Chosen::Row(Key::Sign(sign), _) => {
                self.put(sign);
                if code::read(&self.signs).is_some() {
                    self.keys.focus = Some(Key::Join);
                }
            }
            Chosen::Row(Key::Delete, _) => self.put('\u{8}'),
            Chosen::Row(Key::Paste, _) => self.is_pasting = true,
            Chosen::Row(Key::Join, _) => match code::read(&self.signs) {
                Some(address) => return Some(Chosen::Row(address, 1)),
                None => self.complaint = Some(message!("online-code-wrong")),
            },
        }
        None
    }

    pub fn draw(&mut self, canvas: &mut Canvas, input: &Input) {
        if std::mem::take(&mut self.is_pasting) {
            let pasted = canvas.paste().and_then(|text| code_in(&text));
            pasted.into_iter().for_each(|address| self.fill_in(address));
            self.complaint = pasted
                .is_none()
                .then_some(message!("online-code-not-pasted"));
            self.is_old |= pasted.is_some();
        }
        let size = KEY * Vec2::new(COLUMNS as f32, 5.0) + Vec2::Y * 116.0;
        let mut room = canvas.dialog(&say!("online-enter-code"), size);
        let field = room.cut_top(72.0).inset(4.0, 0.0);
        canvas.rounded(field, 10.0, theme::WHITE);
        let (shown, ink) = match self.signs.is_empty() {
            true => ("····-····".into(), theme::MUTED),
            false => (code::grouped(&self.signs), theme::INK),
        };
        let size = if shown.len() > 20 { 26.0 } else { 46.0 };
        canvas.text(
            field.inset(12.0, 0.0),
            &shown,
            Type::bold(size, ink).centred(),
        );
        let (note, colour) = match self.complaint {
            Some(complaint) => (complaint, theme::GOLD),
            None => (message!("online-code-where"), theme::MUTED),
        };
        canvas.text(
            room.cut_top(40.0),
            &note.text(),
            Type::plain(16.0, colour).centred(),
        );

        let cell = |(index, sign): (usize, char)| {
            let at = Vec2::new((index % COLUMNS) as f32, (index / COLUMNS) as f32);
            (
                Key::Sign(sign),
                Area {
                    corner: room.corner + at * KEY,
                    size: KEY,
                },
            )
        };
        let mut keys = Vec::from_iter(code::SIGNS.chars().enumerate().map(cell));
        let mut last = room.cut_bottom(KEY.y);
        for (key, columns) in [(Key::Paste, 2.0), (Key::Delete, 2.0), (Key::Join, 4.0)] {
            keys.push((key, last.cut_left(KEY.x * columns)));
        }
        for (_, area) in &mut keys {
            *area = area.inset(4.0, 4.0);
        }
        self.keys.lay(canvas, &keys);
        for (key, area) in keys {
            let label = match key {
                Key::Sign(sign) => sign.into(),
                Key::Paste => say!("online-paste"),
                Key::Delete => say!("online-delete"),
                Key::Join => say!("online-join"),
            };
            canvas.rounded(area, 12.0, theme::ROW);
            let ink = theme::inks(self.keys.is_lit(key)).0;
            canvas.text(
                area.inset(6.0, 0.0),
                &label,
                Type::bold(22.0, ink).centred(),
            );
        }
        menu_hints(canvas, input);
    }
}

/// A friend may send more than the code: "join me at R2M0-256T!"
fn code_in(text: &str) -> Option<SocketAddr> {
    let text = String::from_iter(text.chars().take(LONGEST_PASTE));
    let words = text.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-');
    let dashed = words.filter(|word| word.contains('-'));
    (std::iter::once(&*text).chain(dashed).find_map(code::read))
        .or_else(|| sweetspot_net::udp::parse_address(&text))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_found_in_a_message() {
        let host = "192.168.1.20:47820".parse().ok();
        for text in [
            "r2m0 256t\n",
            "well-known: «R2M0-256T», ok?",
            "192.168.1.20",
        ] {
            assert_eq!(code_in(text), host, "{text}");
        }
        assert_eq!(code_in("see you at 8-ish"), None);
    }
}
