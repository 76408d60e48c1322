//! The things that can be pressed or pushed, and their names in the settings file.

use fyrox::keyboard::KeyCode;
use serde::de::IntoDeserializer;
use serde::de::value::Error;
use serde::{Deserialize, Serialize};

use crate::language::say;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum MouseButton {
    Left,
    Right,
    Middle,
    Back,
    Forward,
}

/// A pad's buttons, and each direction of its sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum PadPart {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Start,
    Select,
    LeftThumb,
    RightThumb,
    Up,
    Down,
    Left,
    Right,
    LeftStickUp,
    LeftStickDown,
    LeftStickLeft,
    LeftStickRight,
    RightStickUp,
    RightStickDown,
    RightStickLeft,
    RightStickRight,
}

/// Written as in `"KeyW"`, `"MouseLeft"` or `"PadSouth"`. A key is named by its position on a US
/// keyboard, whatever the layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Control {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(PadPart),
}

sweetspot_sim::word_fields!(Control);

impl Control {
    pub fn is_pad(self) -> bool {
        matches!(self, Control::Pad(_))
    }

    /// What a US keyboard, or a pad of the given make, prints on it.
    pub(crate) fn printed(self, make: Make) -> String {
        match self {
            Control::Key(key) => match key {
                KeyCode::ArrowUp => "↑".into(),
                KeyCode::ArrowDown => "↓".into(),
                KeyCode::ArrowLeft => "←".into(),
                KeyCode::ArrowRight => "→".into(),
                KeyCode::Escape => "Esc".into(),
                KeyCode::ShiftRight => say!("key-right-shift"),
                KeyCode::ShiftLeft => say!("key-left-shift"),
                KeyCode::ControlRight => say!("key-right-ctrl"),
                KeyCode::ControlLeft => say!("key-left-ctrl"),
                KeyCode::Space => say!("key-space"),
                KeyCode::Backspace => say!("key-backspace"),
                KeyCode::Comma => ",".into(),
                KeyCode::Period => ".".into(),
                KeyCode::Slash => "/".into(),
                KeyCode::Semicolon => ";".into(),
                KeyCode::Quote => "'".into(),
                KeyCode::Backquote => "`".into(),
                KeyCode::Minus => "-".into(),
                KeyCode::Equal => "=".into(),
                KeyCode::BracketLeft => "[".into(),
                KeyCode::BracketRight => "]".into(),
                KeyCode::Backslash => "\\".into(),
                _ => match format!("{key:?}").strip_prefix("Numpad") {
                    Some(name) => say!("key-numpad", key = name),
                    None => format!("{key:?}").replace("Key", "").replace("Digit", ""),
                },
            },
            Control::Mouse(MouseButton::Left) => say!("key-left-click"),
            Control::Mouse(MouseButton::Right) => say!("key-right-click"),
            Control::Mouse(MouseButton::Middle) => say!("key-middle-click"),
            Control::Mouse(MouseButton::Back) => say!("key-back-click"),
            Control::Mouse(MouseButton::Forward) => say!("key-forward-click"),
            Control::Pad(part) if part.is_on_cross() => {
                format!("{} {}", say!("key-cross"), part.printed(make))
            }
            Control::Pad(part) => part.printed(make).into(),
        }
    }
}

/// Whose symbols a pad's buttons carry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Make {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

impl PadPart {
    /// Whether it is one of the D-pad's four.
    pub(crate) fn is_on_cross(self) -> bool {
        matches!(
            self,
            PadPart::Up | PadPart::Down | PadPart::Left | PadPart::Right
        )
    }

    fn printed(self, make: Make) -> &'static str {
        let by_make = |names: [&'static str; 3]| names[make as usize];
        match self {
            PadPart::South => by_make(["A", "✕", "B"]),
            PadPart::East => by_make(["B", "○", "A"]),
            PadPart::West => by_make(["X", "□", "Y"]),
            PadPart::North => by_make(["Y", "△", "X"]),
            PadPart::LeftBumper => by_make(["LB", "L1", "L"]),
            PadPart::RightBumper => by_make(["RB", "R1", "R"]),
            PadPart::LeftTrigger => by_make(["LT", "L2", "ZL"]),
            PadPart::RightTrigger => by_make(["RT", "R2", "ZR"]),
            PadPart::Start => by_make(["Start", "Options", "+"]),
            PadPart::Select => by_make(["Select", "Share", "−"]),
            PadPart::LeftThumb => "L3",
            PadPart::RightThumb => "R3",
            PadPart::Up => "↑",
            PadPart::Down => "↓",
            PadPart::Left => "←",
            PadPart::Right => "→",
            PadPart::LeftStickUp => "L ↑",
            PadPart::LeftStickDown => "L ↓",
            PadPart::LeftStickLeft => "L ←",
            PadPart::LeftStickRight => "L →",
            PadPart::RightStickUp => "R ↑",
            PadPart::RightStickDown => "R ↓",
            PadPart::RightStickLeft => "R ←",
            PadPart::RightStickRight => "R →",
        }
    }
}

impl From<Control> for String {
    fn from(control: Control) -> Self {
        match control {
            Control::Key(key) => format!("{key:?}"),
            Control::Mouse(button) => format!("Mouse{button:?}"),
            Control::Pad(part) => format!("Pad{part:?}"),
        }
    }
}

impl TryFrom<String> for Control {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let read: Result<_, Error> = match (name.strip_prefix("Mouse"), name.strip_prefix("Pad")) {
            (Some(button), _) => {
                MouseButton::deserialize(button.into_deserializer()).map(Control::Mouse)
            }
            (_, Some(part)) => PadPart::deserialize(part.into_deserializer()).map(Control::Pad),
            _ => KeyCode::deserialize(name.as_str().into_deserializer()).map(Control::Key),
        };
        read.map_err(|_| format!("\"{name}\" is no key or button; names are like \"KeyW\", \"Space\", \"MouseLeft\" and \"PadSouth\""))
    }
}
