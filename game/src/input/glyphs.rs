//! Controls as hints show them.

use fyrox::keyboard::KeyCode;

use super::{Action, Control, Device, Input, Make, Nav, PadPart};
use crate::language::say;

#[derive(Clone, Debug, PartialEq)]
pub struct Glyph {
    pub label: String,
    /// A pad's button, as against a key.
    pub round: bool,
}

impl Input {
    /// A control as the user's own keyboard or pad prints it.
    pub fn glyph_of(&self, control: Control, device: Device) -> Glyph {
        let make = if let Device::Pad(pad) = device {
            self.devices.pads[pad].identity.make
        } else {
            Make::default()
        };
        let learnt = self
            .settings
            .key_names
            .iter()
            .find(|known| known.key == control);
        Glyph {
            label: learnt.map_or_else(|| control.printed(make), |known| known.name.clone()),
            round: control.is_pad(),
        }
    }

    /// What a person presses for an action, on the device they last touched.
    pub fn glyph(&self, person: usize, action: Action) -> Option<Glyph> {
        let (control, device) = self.control_for(person, action)?;
        Some(self.glyph_of(control, device))
    }

    fn control_for(&self, person: usize, action: Action) -> Option<(Control, Device)> {
        let device = self.device_of(person).unwrap_or(Device::Keyboard);
        let mut controls = self.bindings(person, device).of(action).iter();
        Some((
            *controls.find(|control| self.is_on(device, **control))?,
            device,
        ))
    }

    /// What a person runs with, as one glyph.
    pub fn stick_glyph(&self, person: usize) -> Option<Glyph> {
        let glyphs: Vec<_> = [Action::Up, Action::Left, Action::Down, Action::Right]
            .into_iter()
            .filter_map(|action| self.glyph(person, action))
            .collect();
        let round = glyphs.first()?.round;
        let label = match self
            .control_for(person, Action::Up)
            .map(|(control, _)| control)
        {
            Some(Control::Pad(PadPart::LeftStickUp)) => "L".into(),
            Some(Control::Pad(PadPart::RightStickUp)) => "R".into(),
            Some(Control::Pad(PadPart::Up)) => say!("key-cross"),
            _ if round => glyphs[0].label.clone(),
            _ => glyphs.iter().map(|glyph| glyph.label.as_str()).collect(),
        };
        Some(Glyph { label, round })
    }

    /// What accepts or goes back in a menu, on `device` or else on the one last touched.
    pub fn nav_glyph(&self, nav: Nav, device: Option<Device>) -> Glyph {
        let device = device.unwrap_or(self.last_touched);
        let (key, part, action) = match nav {
            Nav::Back => (KeyCode::Escape, PadPart::East, Action::Slice),
            _ => (KeyCode::Enter, PadPart::South, Action::Topspin),
        };
        let control = match device {
            Device::Keyboard => Control::Key(key),
            Device::SecondKeys => self
                .settings
                .second_keys
                .of(action)
                .first()
                .copied()
                .unwrap_or(Control::Key(key)),
            Device::Pad(_) => Control::Pad(part),
        };
        self.glyph_of(control, device)
    }
}
