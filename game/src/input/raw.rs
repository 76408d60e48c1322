//! What devices report, before it means anything.

use fyrox::event::{ElementState, Ime, MouseScrollDelta, WindowEvent};
use fyrox::keyboard::{Key, KeyCode, PhysicalKey};
use fyrox::platform::modifier_supplement::KeyEventExtModifierSupplement;
use glam::Vec2;

use super::{Control, Make, MouseButton, PadPart};

/// What tells one pad from another across unplugging.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PadIdentity {
    pub model: [u8; 16],
    pub make: Make,
    /// Empty if the pad has none.
    pub serial: String,
    /// The socket that it is plugged into, if the platform says.
    pub port: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Raw {
    /// A key or a mouse button goes down or up.
    Switch(Control, bool),
    /// What the user's layout prints on a key.
    KeyName(KeyCode, String),
    Text(String),
    /// In pixels from the window's top left.
    Pointer(Vec2),
    /// Lines; positive is up.
    Wheel(f32),
    FocusLost,
    /// `link` is the driver's number for the connection, which it may use again for another pad.
    PadConnected {
        link: usize,
        identity: PadIdentity,
    },
    PadDisconnected {
        link: usize,
    },
    /// `value` is from 0 to 1.
    Pad {
        link: usize,
        part: PadPart,
        value: f32,
    },
}

impl Raw {
    pub fn from_window(event: &WindowEvent) -> Vec<Raw> {
        use fyrox::event::MouseButton as Clicked;
        match event {
            // Keys that were down when the window got the focus were not meant for the game.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => {
                let down = event.state == ElementState::Pressed;
                let mut raws = Vec::new();
                if let PhysicalKey::Code(key) = event.physical_key {
                    match (event.key_without_modifiers(), &event.logical_key) {
                        (Key::Character(name), _) => raws.push(Raw::KeyName(key, name.to_string())),
                        // A dead key types nothing by itself, but has an accent on it.
                        (Key::Dead(Some(sign)), _) | (_, &Key::Dead(Some(sign))) => {
                            raws.push(Raw::KeyName(key, sign.into()))
                        }
                        _ => {}
                    }
                    raws.extend((!event.repeat).then_some(Raw::Switch(Control::Key(key), down)));
                }
                raws.extend(
                    event
                        .text
                        .as_ref()
                        .filter(|_| down)
                        .map(|text| Raw::Text(text.to_string())),
                );
                raws
            }
            WindowEvent::Ime(Ime::Commit(text)) => vec![Raw::Text(text.clone())],
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    Clicked::Left => MouseButton::Left,
                    Clicked::Right => MouseButton::Right,
                    Clicked::Middle => MouseButton::Middle,
                    Clicked::Back => MouseButton::Back,
                    Clicked::Forward => MouseButton::Forward,
                    Clicked::Other(_) => return Vec::new(),
                };
                vec![Raw::Switch(Control::Mouse(button), state.is_pressed())]
            }
            WindowEvent::CursorMoved { position, .. } => vec![Raw::Pointer(Vec2::new(
                position.x as f32,
                position.y as f32,
            ))],
            WindowEvent::MouseWheel {
                delta: MouseScrollDelta::LineDelta(_, lines),
                ..
            } => vec![Raw::Wheel(*lines)],
            WindowEvent::MouseWheel {
                delta: MouseScrollDelta::PixelDelta(pixels),
                ..
            } => vec![Raw::Wheel(pixels.y as f32 / 40.0)],
            WindowEvent::Focused(false) => vec![Raw::FocusLost],
            _ => Vec::new(),
        }
    }
}
