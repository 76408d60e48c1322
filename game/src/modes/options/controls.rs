//! The screen on which actions are bound.

use glam::Vec2;

use crate::input::{Action, Bindings, Control, Device};
use crate::language::say;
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

/// What has just happened.
#[derive(Clone, Copy)]
enum Note {
    Restored,
    WrongDevice,
    /// The control was this action's.
    Taken(Control, Action),
    /// It is this action for the other person on the keyboard.
    Shared(Control, Action),
}

pub struct ControlsScreen {
    menu: Menu,
    person: usize,
    kind: Kind,
    /// The action whose new control is awaited, and until when.
    listening: Option<(Action, f64)>,
    note: Option<Note>,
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
            note: None,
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
        let either = labels
            .into_iter()
            .reduce(|one, other| say!("controls-either", one = one, other = other));
        either.unwrap_or_else(|| say!("controls-none"))
    }

    fn rows(&self, runtime: &Runtime) -> Vec<Row<Item>> {
        let kind = match self.kind {
            Kind::Keyboard => say!("controls-keyboard"),
            Kind::Pad => say!("controls-pad"),
            Kind::SecondKeys => say!("controls-second-keys"),
        };
        let bound = |action: &Action| match self.listening {
            Some((awaited, until)) if awaited == *action => {
                say!(
                    "controls-press-now",
                    seconds = (until - runtime.clock.real_seconds).ceil()
                )
            }
            _ => self.labels(*action, runtime),
        };
        [
            Row::choice(
                Item::Person,
                say!("card-player"),
                runtime.settings.players[self.person].shown_name(self.person),
            ),
            Row::choice(Item::Kind, say!("controls-device"), kind),
        ]
        .into_iter()
        .chain(
            Action::ALL
                .iter()
                .map(|action| Row::field(Item::Bind(*action), action.title(), bound(action))),
        )
        .chain([
            Row::button(Item::Reset, say!("controls-restore")),
            Row::button(Item::Back, say!("back")),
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
        self.note = None;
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
                self.note = Some(Note::Restored);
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
            self.note = Some(Note::WrongDevice);
            return;
        }
        let robbed = self
            .bindings(&mut runtime.settings)
            .bind(action, press.control);
        // The two sides of one keyboard can also want the same key.
        let other_side = match self.kind {
            Kind::Keyboard => Some(&runtime.settings.second_keys),
            Kind::SecondKeys => Some(&runtime.settings.players[0].bindings),
            Kind::Pad => None,
        };
        let shared = other_side.and_then(|bindings| bindings.action_of(press.control));
        let taken = robbed.map(|action| Note::Taken(press.control, action));
        self.note = taken.or(shared.map(|action| Note::Shared(press.control, action)));
        runtime.save_settings();
    }

    fn say_note(&self, note: Note, runtime: &Runtime) -> String {
        let name = |control| self.label(control, runtime);
        match note {
            Note::Restored => say!("controls-restored"),
            Note::WrongDevice if self.kind == Kind::Pad => say!("controls-not-on-pad"),
            Note::WrongDevice => say!("controls-not-on-keyboard"),
            Note::Taken(control, action) => say!(
                "controls-taken",
                control = name(control),
                action = action.title(),
                left = self.labels(action, runtime)
            ),
            Note::Shared(control, action) if self.kind == Kind::Keyboard => say!(
                "controls-second-persons",
                control = name(control),
                action = action.title()
            ),
            Note::Shared(control, action) => say!(
                "controls-first-persons",
                control = name(control),
                action = action.title()
            ),
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let mut room = canvas.dialog(&say!("controls"), Vec2::new(720.0, 520.0));
        canvas.text(
            room.cut_bottom(26.0),
            &self
                .note
                .map_or(String::new(), |note| self.say_note(note, runtime)),
            Type::bold(16.0, theme::ACCENT).centred(),
        );
        let rows = self.rows(runtime);
        self.menu.draw(canvas, room, &rows, true);
        menu_hints(canvas, &runtime.input);
    }
}
