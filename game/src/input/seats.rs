//! Who has which device.

use super::{Action, Bindings, Control, Device, Input};

impl Input {
    /// How many people are at this screen.
    pub fn people(&self) -> usize {
        self.seats.len()
    }

    /// Makes it `count` people. Those who have no device take one with their first press on it.
    pub fn expect_people(&mut self, count: usize) {
        self.seats.resize(count.min(4), None);
        self.seating = true;
    }

    /// Has people come and go only by [`Input::join`] and [`Input::leave`], as in the lobby.
    pub fn open_seats(&mut self) {
        if let [only @ None] = &mut self.seats[..] {
            *only = Some(self.last_touched);
        }
        self.seats.retain(Option::is_some);
        self.seating = false;
    }

    /// Seats a new person at a free device, if there is room.
    pub fn join(&mut self, device: Device) -> Option<usize> {
        if self.seats.len() == 4 || self.seats.contains(&Some(device)) {
            return None;
        }
        self.seats.push(Some(device));
        Some(self.seats.len() - 1)
    }

    /// Those after the person move up.
    pub fn leave(&mut self, person: usize) {
        if person < self.seats.len() {
            self.seats.remove(person);
        }
    }

    fn is_solo(&self) -> bool {
        self.seating && self.seats.len() <= 1
    }

    /// The device that a person has; for someone alone, the one last touched.
    pub fn device_of(&self, person: usize) -> Option<Device> {
        if self.is_solo() && person == 0 {
            Some(self.last_touched)
        } else {
            *self.seats.get(person)?
        }
    }

    /// The first person who has no device, or whose pad is unplugged.
    pub fn person_without_device(&self) -> Option<usize> {
        (0..self.people()).find(|person| !self.has_device(*person))
    }

    pub(crate) fn has_device(&self, person: usize) -> bool {
        (self.device_of(person)).is_some_and(|device| self.devices.is_connected(device))
    }

    pub(super) fn person_with(&self, device: Device) -> Option<usize> {
        if self.is_solo() {
            Some(0)
        } else {
            self.seats.iter().position(|seat| *seat == Some(device))
        }
    }

    pub(super) fn devices_of(&self, person: usize) -> impl Iterator<Item = Device> {
        let all = [Device::Keyboard, Device::SecondKeys]
            .into_iter()
            .chain((0..self.devices.pads.len()).map(Device::Pad));
        all.filter(move |device| self.person_with(*device) == Some(person))
    }

    /// A free device also takes over from a pad that has been unplugged.
    pub(super) fn seat_if_waiting(&mut self, device: Device) {
        if let Some(person) = self
            .person_without_device()
            .filter(|_| self.seating && self.person_with(device).is_none())
        {
            self.seats[person] = Some(device);
        }
    }

    /// Which side of the keyboard a control belongs to. Until a second person has joined, only their
    /// Topspin key, by which they join, is theirs.
    pub(super) fn keyboard_side(&self, control: Control) -> Device {
        let second = match self.settings.second_keys.action_of(control) {
            _ if self.is_solo() => false,
            Some(action) => {
                action == Action::Topspin || self.seats.contains(&Some(Device::SecondKeys))
            }
            None => false,
        };
        if second {
            Device::SecondKeys
        } else {
            Device::Keyboard
        }
    }

    pub(super) fn is_on(&self, device: Device, control: Control) -> bool {
        match device {
            Device::Pad(_) => control.is_pad(),
            side => !control.is_pad() && self.keyboard_side(control) == side,
        }
    }

    pub(super) fn bindings(&self, person: usize, device: Device) -> &Bindings {
        if device == Device::SecondKeys {
            &self.settings.second_keys
        } else {
            &self.settings.players[person % 4].bindings
        }
    }
}
