//! Real pads, through gilrs.

use std::time::SystemTime;

use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{Axis, Button, EventType, Gamepad, Gilrs, GilrsBuilder};

use super::{Make, PadIdentity, PadPart, Raw};

const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;
const RUMBLE_MS: u32 = 100;
/// The fullest knock rings on in the light motor for this long.
const RINGING_MS: u32 = 350;

pub struct Pads {
    gilrs: Gilrs,
    /// Pads that were there at the start send no event of their own.
    introduced: bool,
    focused: bool,
    /// The vendor and product of each pad that Steam reads, and repeats on one of its own.
    ignored: Vec<(u16, u16)>,
    /// An effect stops when it is dropped.
    rumbles: Vec<(usize, Effect)>,
}

impl Pads {
    pub fn open() -> Result<Self, String> {
        // The game has its own dead zone, which the player sets.
        let opened = GilrsBuilder::new()
            .with_default_filters(false)
            .set_update_state(false)
            .build();
        let gilrs = opened.map_err(|error| format!("pads cannot be used: {error}"))?;
        Ok(Self {
            gilrs,
            introduced: false,
            focused: true,
            ignored: ignored_models(),
            rumbles: Vec::new(),
        })
    }

    /// While another window has the focus, a pad can only let go.
    pub fn set_focus(&mut self, focused: bool) {
        self.focused = focused;
    }

    fn is_ignored(&self, pad: &Gamepad) -> bool {
        pad.vendor_id()
            .zip(pad.product_id())
            .is_some_and(|model| self.ignored.contains(&model))
    }

    /// What has happened since the last call, each with how many seconds ago by its own time stamp.
    pub fn poll(&mut self) -> Vec<(Raw, f64)> {
        use gilrs::Filter;
        let mut raws = Vec::new();
        if !std::mem::replace(&mut self.introduced, true) {
            let pads = self
                .gilrs
                .gamepads()
                .filter(|(_, pad)| !self.is_ignored(pad));
            raws.extend(pads.map(|(_, pad)| (connected(&pad), 0.0)));
        }
        while let Some(event) = self
            .gilrs
            .next_event()
            .filter_ev(&gilrs::ev::filter::axis_dpad_to_button, &mut self.gilrs)
        {
            // The filter lets go of a D-pad button only if this state has it down.
            self.gilrs.update(&event);
            if self.is_ignored(&self.gilrs.gamepad(event.id)) {
                continue;
            }
            let (link, most) = (usize::from(event.id), f32::from(self.focused));
            let age = SystemTime::now()
                .duration_since(event.time)
                .unwrap_or_default()
                .as_secs_f64();
            let mut moved = |part, value: f32| {
                raws.push((
                    Raw::Pad {
                        link,
                        part,
                        value: value.clamp(0.0, most),
                    },
                    age,
                ))
            };
            match event.event {
                EventType::ButtonChanged(button, value, _) => part_of(button)
                    .into_iter()
                    .for_each(|part| moved(part, value)),
                EventType::AxisChanged(axis, value, _) => {
                    if let Some([negative, positive]) = directions_of(axis) {
                        moved(negative, -value);
                        moved(positive, value);
                    }
                }
                EventType::Connected => raws.push((connected(&self.gilrs.gamepad(event.id)), age)),
                EventType::Disconnected => raws.push((Raw::PadDisconnected { link }, age)),
                _ => {}
            }
        }
        raws
    }

    /// A short knock, of a `strength` from 0 to 1, if the pad has a motor.
    pub fn rumble(&mut self, link: usize, strength: f32) {
        let found = self
            .gilrs
            .gamepads()
            .find(|(id, pad)| usize::from(*id) == link && pad.is_ff_supported());
        let Some((id, _)) = found else { return };
        let time = Ticks::from_ms(RUMBLE_MS);
        let knock = BaseEffect {
            kind: BaseEffectType::Strong {
                magnitude: (strength * f32::from(u16::MAX)) as u16,
            },
            scheduling: Replay {
                play_for: time,
                with_delay: Ticks::from_ms(RINGING_MS),
                ..Default::default()
            },
            ..Default::default()
        };
        let mut effect = EffectBuilder::new();
        effect.add_effect(knock).repeat(Repeat::For(time));
        if strength >= 1.0 {
            let long = Ticks::from_ms(RINGING_MS);
            let ringing = BaseEffect {
                kind: BaseEffectType::Weak {
                    magnitude: u16::MAX,
                },
                scheduling: Replay {
                    play_for: long,
                    ..Default::default()
                },
                ..Default::default()
            };
            effect.add_effect(ringing).repeat(Repeat::For(long));
        }
        let effect = effect.gamepads(&[id]).finish(&mut self.gilrs);
        self.rumbles.retain(|(other, _)| *other != link);
        self.rumbles.extend(
            effect
                .ok()
                .filter(|effect| effect.play().is_ok())
                .map(|effect| (link, effect)),
        );
    }
}

/// From a list such as `0x045e/0x028e,0x054c/0x05c4`.
fn ignored_models() -> Vec<(u16, u16)> {
    const STEAMS_OWN: (u16, u16) = (0x28de, 0x11ff);
    // Elsewhere Steam hides the real pads itself, and its own has the number of one on the list.
    let list = std::env::var("SDL_GAMECONTROLLER_IGNORE_DEVICES")
        .ok()
        .filter(|_| cfg!(target_os = "linux"))
        .unwrap_or_default();
    let number = |hex: &str| u16::from_str_radix(hex.trim().trim_start_matches("0x"), 16).ok();
    let models = list.split(',').filter_map(|model| model.split_once('/'));
    models
        .filter_map(|(vendor, product)| number(vendor).zip(number(product)))
        .filter(|model| *model != STEAMS_OWN)
        .collect()
}

fn connected(pad: &Gamepad) -> Raw {
    let make = match pad.vendor_id() {
        Some(SONY) => Make::PlayStation,
        Some(NINTENDO) => Make::Nintendo,
        _ => Make::Xbox,
    };
    let identity = PadIdentity {
        model: pad.uuid(),
        make,
        serial: attribute(pad, "uniq"),
        port: attribute(pad, "phys"),
    };
    Raw::PadConnected {
        link: pad.id().into(),
        identity,
    }
}

#[cfg(target_os = "linux")]
fn attribute(pad: &Gamepad, name: &str) -> String {
    use gilrs::LinuxGamepadExt;
    let node = std::path::Path::new("/sys/class/input")
        .join(pad.devpath().file_name().unwrap_or_default());
    std::fs::read_to_string(node.join("device").join(name))
        .unwrap_or_default()
        .trim()
        .to_owned()
}

#[cfg(not(target_os = "linux"))]
fn attribute(_: &Gamepad, _: &str) -> String {
    String::new()
}

fn part_of(button: Button) -> Option<PadPart> {
    Some(match button {
        Button::South => PadPart::South,
        Button::East => PadPart::East,
        Button::West => PadPart::West,
        Button::North => PadPart::North,
        Button::LeftTrigger => PadPart::LeftBumper,
        Button::RightTrigger => PadPart::RightBumper,
        Button::LeftTrigger2 => PadPart::LeftTrigger,
        Button::RightTrigger2 => PadPart::RightTrigger,
        Button::Start => PadPart::Start,
        Button::Select => PadPart::Select,
        Button::LeftThumb => PadPart::LeftThumb,
        Button::RightThumb => PadPart::RightThumb,
        Button::DPadUp => PadPart::Up,
        Button::DPadDown => PadPart::Down,
        Button::DPadLeft => PadPart::Left,
        Button::DPadRight => PadPart::Right,
        _ => return None,
    })
}

fn directions_of(axis: Axis) -> Option<[PadPart; 2]> {
    Some(match axis {
        Axis::LeftStickX => [PadPart::LeftStickLeft, PadPart::LeftStickRight],
        Axis::LeftStickY => [PadPart::LeftStickDown, PadPart::LeftStickUp],
        Axis::RightStickX => [PadPart::RightStickLeft, PadPart::RightStickRight],
        Axis::RightStickY => [PadPart::RightStickDown, PadPart::RightStickUp],
        _ => return None,
    })
}
