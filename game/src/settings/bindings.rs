//! Which controls do what.

use fyrox::keyboard::KeyCode;
use sweetspot_sim::{Button, table};

use super::{Control, MouseButton, PadPart};
use crate::language::message;

/// Declares the actions, and a `Bindings` field for each.
macro_rules! actions {
    ($($action:ident $field:ident $label:literal $title:expr,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Action {
            $($action,)+
        }

        impl Action {
            pub const ALL: &[Action] = &[$(Action::$action),+];

            /// Its name in the settings file.
            pub(super) fn field(self) -> &'static str {
                match self {
                    $(Action::$action => stringify!($field),)+
                }
            }

            /// In the player's language.
            pub(crate) fn title(self) -> String {
                match self {
                    $(Action::$action => $title.text(),)+
                }
            }

            /// In English.
            pub fn label(self) -> &'static str {
                match self {
                    $(Action::$action => $label,)+
                }
            }
        }

        table! {
            #[derive(Default)]
            pub struct Bindings {
                $(pub $field: Vec<Control>,)+
            }
        }

        impl Bindings {
            pub fn of(&self, action: Action) -> &[Control] {
                match action {
                    $(Action::$action => &self.$field,)+
                }
            }

            fn of_mut(&mut self, action: Action) -> &mut Vec<Control> {
                match action {
                    $(Action::$action => &mut self.$field,)+
                }
            }
        }
    };
}

actions! {
    Up up "Run up" message!("action-up"),
    Down down "Run down" message!("action-down"),
    Left left "Run left" message!("action-left"),
    Right right "Run right" message!("action-right"),
    Topspin topspin "Topspin" message!("action-topspin"),
    Flat flat "Flat" message!("action-flat"),
    Slice slice "Slice" message!("action-slice"),
    Lob lob "Lob" message!("action-lob"),
    Pause pause "Pause" message!("action-pause"),
    Leave leave "Leave the match" message!("action-leave"),
    Talk talk "Talk" message!("action-talk"),
    LookUp look_up "Look up" message!("action-look-up"),
    LookDown look_down "Look down" message!("action-look-down"),
    LookLeft look_left "Look left" message!("action-look-left"),
    LookRight look_right "Look right" message!("action-look-right"),
    Panels panels "Developer panels" message!("action-panels"),
}

impl Action {
    pub fn of_button(button: Button) -> Action {
        match button {
            Button::Topspin => Action::Topspin,
            Button::Flat => Action::Flat,
            Button::Slice => Action::Slice,
            Button::Lob => Action::Lob,
        }
    }
}

impl Bindings {
    pub fn standard() -> Self {
        use {Control::*, KeyCode::*};
        Self {
            up: vec![
                Key(KeyW),
                Key(ArrowUp),
                Pad(PadPart::LeftStickUp),
                Pad(PadPart::Up),
            ],
            down: vec![
                Key(KeyS),
                Key(ArrowDown),
                Pad(PadPart::LeftStickDown),
                Pad(PadPart::Down),
            ],
            left: vec![
                Key(KeyA),
                Key(ArrowLeft),
                Pad(PadPart::LeftStickLeft),
                Pad(PadPart::Left),
            ],
            right: vec![
                Key(KeyD),
                Key(ArrowRight),
                Pad(PadPart::LeftStickRight),
                Pad(PadPart::Right),
            ],
            topspin: vec![Key(Space), Mouse(MouseButton::Left), Pad(PadPart::South)],
            flat: vec![Key(KeyJ), Pad(PadPart::West)],
            slice: vec![Key(KeyK), Mouse(MouseButton::Right), Pad(PadPart::East)],
            lob: vec![Key(KeyL), Pad(PadPart::North)],
            pause: vec![
                Key(Escape),
                Mouse(MouseButton::Middle),
                Pad(PadPart::Start),
                Pad(PadPart::Select),
            ],
            leave: vec![Key(KeyM)],
            talk: vec![Key(KeyV), Pad(PadPart::LeftBumper)],
            look_up: vec![Pad(PadPart::RightStickUp)],
            look_down: vec![Pad(PadPart::RightStickDown)],
            look_left: vec![Pad(PadPart::RightStickLeft)],
            look_right: vec![Pad(PadPart::RightStickRight)],
            panels: vec![Key(F1)],
        }
    }

    /// The right-hand side of a keyboard that two people share.
    pub fn second_keys() -> Self {
        use {Control::Key, KeyCode::*};
        Self {
            up: vec![Key(ArrowUp)],
            down: vec![Key(ArrowDown)],
            left: vec![Key(ArrowLeft)],
            right: vec![Key(ArrowRight)],
            topspin: vec![Key(ShiftRight), Key(Numpad0)],
            flat: vec![Key(Slash), Key(Numpad1)],
            slice: vec![Key(Period), Key(Numpad2)],
            lob: vec![Key(Quote), Key(Numpad3)],
            ..Self::default()
        }
    }

    pub fn action_of(&self, control: Control) -> Option<Action> {
        Action::ALL
            .iter()
            .copied()
            .find(|action| self.of(*action).contains(&control))
    }

    /// Puts back the controls of one kind, pad or not, as `defaults` has them.
    pub fn restore(&mut self, defaults: &Bindings, pad: bool) {
        for action in Action::ALL {
            let controls = self.of_mut(*action);
            controls.retain(|control| control.is_pad() != pad);
            controls.extend(
                defaults
                    .of(*action)
                    .iter()
                    .filter(|control| control.is_pad() == pad),
            );
        }
    }

    /// Makes `control` the one control of its kind, pad or not, for `action`. If another action had
    /// it, that action is returned, and takes over the replaced controls if it would have none.
    pub fn bind(&mut self, action: Action, control: Control) -> Option<Action> {
        let same_kind = |other: &Control| other.is_pad() == control.is_pad();
        let owner = self.action_of(control).filter(|owner| *owner != action);
        let replaced: Vec<_> = self
            .of_mut(action)
            .extract_if(.., |other| same_kind(other))
            .collect();
        self.of_mut(action).insert(0, control);
        let robbed = self.of_mut(owner?);
        robbed.retain(|other| *other != control);
        if !robbed.iter().any(same_kind) {
            robbed.extend(replaced);
        }
        owner
    }
}
