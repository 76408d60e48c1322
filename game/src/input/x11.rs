//! What the window library does not pass on from X11: when a key moved, and what it prints.
//!
//! A second connection listens to the game's own window, on a thread that no frame keeps busy.

use std::sync::mpsc::{Receiver, channel};
use std::time::Instant;

use fyrox::keyboard::{KeyCode, PhysicalKey};
use fyrox::platform::scancode::PhysicalKeyExtScancode;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask};

use super::Raw;

/// X11's key codes are the kernel's, plus this.
const KEY_OFFSET: u32 = 8;

pub struct KeyWatch {
    arriving: Receiver<(KeyCode, bool, Instant)>,
    stamps: Vec<(KeyCode, bool, Instant)>,
}

impl KeyWatch {
    /// Starts listening to `window`. Also gives the names of the layout's keys.
    pub fn start(window: u32) -> Option<(Self, Vec<Raw>)> {
        let (connection, _) = x11rb::connect(None).ok()?;
        let keys = ChangeWindowAttributesAux::new()
            .event_mask(EventMask::KEY_PRESS | EventMask::KEY_RELEASE);
        connection
            .change_window_attributes(window, &keys)
            .ok()?
            .check()
            .ok()?;
        let names = key_names(&connection).unwrap_or_default();
        let (sender, arriving) = channel();
        let listen = move || {
            while let Ok(event) = connection.wait_for_event() {
                let (code, down) = match event {
                    Event::KeyPress(key) => (key.detail, true),
                    Event::KeyRelease(key) => (key.detail, false),
                    _ => continue,
                };
                if key_of(code).is_some_and(|key| sender.send((key, down, Instant::now())).is_err())
                {
                    return;
                }
            }
        };
        std::thread::Builder::new()
            .name("key watch".into())
            .spawn(listen)
            .ok()?;
        Some((
            Self {
                arriving,
                stamps: Vec::new(),
            },
            names,
        ))
    }

    /// When a key went down or up, if that was after `since`.
    pub fn stamp(&mut self, key: KeyCode, down: bool, since: Instant) -> Option<Instant> {
        self.forget(since);
        let is_match = |stamp: &(KeyCode, bool, Instant)| (stamp.0, stamp.1) == (key, down);
        // A held key repeats as pairs of up and down, so the first down and the last up are the real ones.
        let index = if down {
            self.stamps.iter().position(is_match)
        } else {
            self.stamps.iter().rposition(is_match)
        }?;
        Some(self.stamps.remove(index).2)
    }

    /// Drops the stamps from before `since`.
    pub fn forget(&mut self, since: Instant) {
        self.stamps.extend(self.arriving.try_iter());
        self.stamps.retain(|(_, _, time)| *time >= since);
    }
}

fn key_of(code: u8) -> Option<KeyCode> {
    match PhysicalKey::from_scancode(u32::from(code).checked_sub(KEY_OFFSET)?) {
        PhysicalKey::Code(key) => Some(key),
        PhysicalKey::Unidentified(_) => None,
    }
}

/// Of a Latin-1 symbol, which is the letter itself, or of a dead key's.
fn sign_of(symbol: u32) -> Option<char> {
    const FIRST_DEAD_KEY: u32 = 0xfe50;
    match symbol.checked_sub(FIRST_DEAD_KEY) {
        Some(accent) => "`´^~¯˘˙¨˚˝ˇ¸˛".chars().nth(accent as usize),
        None => u8::try_from(symbol)
            .ok()
            .filter(|byte| *byte > b' ')
            .map(char::from),
    }
}

/// The keys that print Latin-1 or an accent. The others are learnt as they are pressed.
fn key_names(connection: &impl Connection) -> Option<Vec<Raw>> {
    // The main block of the keyboard, from 1 to the slash.
    let (first, count) = (10, 52);
    let mapping = connection
        .get_keyboard_mapping(first, count)
        .ok()?
        .reply()
        .ok()?;
    let symbols = mapping
        .keysyms
        .iter()
        .step_by(usize::from(mapping.keysyms_per_keycode).max(1));
    let name =
        |(code, symbol): (u8, &u32)| Some(Raw::KeyName(key_of(code)?, sign_of(*symbol)?.into()));
    Some((first..).zip(symbols).filter_map(name).collect())
}
