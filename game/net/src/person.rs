//! The people at a screen.

use serde::{Deserialize, Serialize};
use sweetspot_sim::center::PersonId;
use sweetspot_sim::text::clean_name;
use sweetspot_sim::{Control, Hand, Seat, Timing};

use crate::limits::{LARGEST_OUTFIT, LONGEST_NAME};

/// One person in a hosted game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Who {
    /// The host numbers screens from 1.
    pub screen: u16,
    /// Their place on that screen's couch.
    pub index: u8,
}

impl Who {
    /// Their number in the sport center's queues and on its board.
    pub fn id(self) -> PersonId {
        u32::from(self.screen) << 8 | u32::from(self.index)
    }

    pub fn of(id: PersonId) -> Self {
        Self {
            screen: (id >> 8) as u16,
            index: id as u8,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub name: String,
    pub hand: Hand,
    pub timing: Timing,
    pub helping_hand: bool,
    /// Passed on unread, for the other screens to dress them by.
    pub outfit: Vec<u8>,
}

impl Person {
    /// A right-handed person with the default assists.
    pub fn named(name: &str) -> Self {
        Self {
            name: name.into(),
            hand: Hand::Right,
            timing: Timing::Normal,
            helping_hand: true,
            outfit: Vec::new(),
        }
    }

    /// The person within the limits, with a name that is safe to print.
    pub(crate) fn tidied(mut self) -> Self {
        self.name = tidy_name(&self.name);
        if self.outfit.len() > LARGEST_OUTFIT {
            self.outfit.clear();
        }
        self
    }

    pub(crate) fn seat(&self) -> Seat {
        let mut seat = Seat::person(&self.name);
        seat.hand = self.hand;
        seat.control = Control::Person {
            timing: self.timing,
            helping_hand: self.helping_hand,
        };
        seat
    }
}

pub(crate) fn tidy_name(name: &str) -> String {
    Some(clean_name(name, LONGEST_NAME))
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| "Player".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_keep_their_script_and_lose_what_steers() {
        assert_eq!(tidy_name(" Мария <b>{0}%s "), "Мария <b>{0}%s");
        assert_eq!(tidy_name("A\u{1b}[2J\r\nB\u{202e}"), "A[2JB");
        assert_eq!(tidy_name(&"球".repeat(99)), "球".repeat(LONGEST_NAME));
        assert_eq!(tidy_name("\u{7} \n"), "Player");
        assert_eq!(tidy_name("\u{200b}\u{200b} \u{3164}"), "Player");
    }
}
