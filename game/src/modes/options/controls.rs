//! The screen on which actions are bound.

use glam::Vec2;

use crate::input::{Action, Bindings, Control, Device};
use crate::runtime::Runtime;
use crate::settings::Settings;
use crate::ui::{Canvas, Chosen, Menu, Row, Type, menu_hints, stepped, theme};

/// Seconds to wait for a press. Every key can be bound, so none is left to cancel with.
const PATIENCE: f64 = 5.0;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Person,
    Kind,
    Bind(Action),
    Reset,
    Back,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Keyboard,
    Pad,
    SecondKeys,
}

pub struct ControlsScreen {
    menu: Menu,
    person: usize,
    kind: Kind,
    /// The action whose new control is awaited, and until when.
    listening: Option<(Action, f64)>,
    note: String,
}

impl ControlsScreen {
    pub fn new(person: usize, runtime: &Runtime) -> Self {
        let kind = match runtime.input.device_of(person) {
            Some(Device::Pad(_)) => Kind::Pad,
            Some(Device::SecondKeys) => Kind::SecondKeys,
            _ => Kind::Keyboard,
        };
        Self {
            menu: Menu::default(),
            person,
            kind,
            listening: None,
            note: String::new(),
        }
    }

    fn bindings<'a>(&self, settings: &'a mut Settings) -> &'a mut Bindings {
        if self.kind == Kind::SecondKeys {
            &mut settings.second_keys
        } else {
            &mut settings.players[self.person].bindings
        }
    }

    fn is_of_kind(&self, control: Control) -> bool {
        control.is_pad() == (self.kind == Kind::Pad)
    }

    fn label(&self, control: Control, runtime: &Runtime) -> String {
        runtime
            .input
            .glyph_of(
                control,
                runtime
                    .input
                    .device_of(self.person)
                    .unwrap_or(Device::Keyboard),
            )
            .label
    }

    fn labels(&self, action: Action, runtime: &Runtime) -> String {
        let settings = &runtime.settings;
        let bindings = if self.kind == Kind::SecondKeys {
            &settings.second_keys
        } else {
            &settings.players[self.person].bindings
        };
        let controls = bindings
            .of(action)
            .iter()
            .filter(|control| self.is_of_kind(**control));
        let labels: Vec<_> = controls
            .map(|control| self.label(*control, runtime))
            .collect();
        if labels.is_empty() {
            "none".into()
        } else {
            labels.join("  or  ")
        }
    }

    fn rows(&self, runtime: &Runtime) -> Vec<Row<Item>> {
        let kind = ["Keyboard and mouse", "Pad", "Second on the keyboard"][self.kind as usize];
        let bound = |action: &Action| match self.listening {
            Some((awaited, until)) if awaited == *action => format!(
                "Press it now ({:.0})",
                (until - runtime.clock.real_seconds).ceil()
            ),
            _ => self.labels(*action, runtime),
        };
        [
            Row::choice(
                Item::Person,
                "Player",
                runtime.settings.players[self.person].shown_name(self.person),
            ),
            Row::choice(Item::Kind, "Device", kind),
        ]
        .into_iter()
        .chain(
            Action::ALL
                .iter()
                .map(|action| Row::field(Item::Bind(*action), action.label(), bound(action))),
        )
        .chain([
            Row::button(Item::Reset, "Restore the defaults"),
            Row::button(Item::Back, "Back"),
        ])
        .collect()
    }

    pub fn update(&mut self, runtime: &mut Runtime) -> bool {
        if let Some((action, until)) = self.listening {
            self.listen(action, until, runtime);
            return true;
        }
        let Some(chosen) = self.menu.read(&self.rows(runtime), &runtime.input) else {
            return true;
        };
        self.note.clear();
        match chosen {
            Chosen::Back | Chosen::Row(Item::Back, _) => return false,
            Chosen::Row(Item::Person, step) => {
                self.person = stepped(&[0, 1, 2, 3], &self.person, step)
            }
            Chosen::Row(Item::Kind, step) => {
                self.kind = stepped(
                    &[Kind::Keyboard, Kind::Pad, Kind::SecondKeys],
                    &self.kind,
                    step,
                )
            }
            Chosen::Row(Item::Bind(action), _) => {
                self.listening = Some((action, runtime.clock.real_seconds + PATIENCE))
            }
            Chosen::Row(Item::Reset, _) => {
                let defaults = if self.kind == Kind::SecondKeys {
                    Bindings::second_keys()
                } else {
                    Bindings::standard()
                };
                self.bindings(&mut runtime.settings)
                    .restore(&defaults, self.kind == Kind::Pad);
                runtime.save_settings();
                self.note = "The defaults are back.".into();
            }
        }
        true
    }

    fn listen(&mut self, action: Action, until: f64, runtime: &mut Runtime) {
        let Some(press) = runtime
            .input
            .presses
            .iter()
            .find(|press| !press.repeat)
            .copied()
        else {
            self.listening = self
                .listening
                .filter(|_| runtime.clock.real_seconds < until);
            return;
        };
        self.listening = None;
        runtime.input.swallow();
        if !self.is_of_kind(press.control) {
            self.note = format!(
                "That is not on the {}; nothing has changed.",
                if self.kind == Kind::Pad {
                    "pad"
                } else {
                    "keyboard"
                }
            );
            return;
        }
        let name = self.label(press.control, runtime);
        let robbed = self
            .bindings(&mut runtime.settings)
            .bind(action, press.control);
        // The two sides of one keyboard can also want the same key.
        let other_side = match self.kind {
            Kind::Keyboard => Some((
                &runtime.settings.second_keys,
                "it is theirs while they play",
                "the second person's",
            )),
            Kind::SecondKeys => Some((
                &runtime.settings.players[0].bindings,
                "they lose it while two play",
                "the first person's",
            )),
            Kind::Pad => None,
        };
        let shared = other_side.and_then(|(bindings, result, whose)| {
            Some(format!(
                "{name} is in use as {whose} {}; {result}.",
                bindings.action_of(press.control)?.label()
            ))
        });
        self.note = match robbed {
            Some(robbed) => format!(
                "{name} was in use for {0}. {0} is now: {1}.",
                robbed.label(),
                self.labels(robbed, runtime)
            ),
            None => shared.unwrap_or_default(),
        };
        runtime.save_settings();
    }

    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let mut room = canvas.dialog("Controls", Vec2::new(600.0, 520.0));
        canvas.text(
            room.cut_bottom(26.0),
            &self.note,
            Type::bold(16.0, theme::ACCENT).centred(),
        );
        let rows = self.rows(runtime);
        self.menu.draw(canvas, room, &rows, true);
        menu_hints(canvas, &runtime.input);
    }
}
