//! The screen on which actions are bound.

use crate::input::{Action, Bindings, Control, Device, Glyph};
use crate::language::say;
use crate::runtime::Runtime;
use crate::settings::Settings;
use crate::ui::{Area, Canvas, Chosen, Tiles, Type, menu_hints, theme};

/// Seconds to wait for a press. Every key can be bound, so none is left to cancel with.
const PATIENCE: f64 = 5.0;
const GAP: f32 = 6.0;
const TAB_HEIGHT: f32 = 44.0;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Person(usize),
    Kind(Kind),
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

impl Kind {
    fn title(self) -> String {
        match self {
            Kind::Keyboard => say!("controls-keyboard"),
            Kind::Pad => say!("controls-pad"),
            Kind::SecondKeys => say!("controls-second-keys"),
        }
    }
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
    tiles: Tiles<Item>,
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
            tiles: Tiles::focused_on(Item::Kind(kind)),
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

    fn glyph(&self, control: Control, runtime: &Runtime) -> Glyph {
        let device = runtime.input.device_of(self.person);
        (runtime.input).glyph_of(control, device.unwrap_or(Device::Keyboard))
    }

    fn glyphs(&self, action: Action, runtime: &Runtime) -> Vec<Glyph> {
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
        controls.map(|it| self.glyph(*it, runtime)).collect()
    }

    fn labels(&self, action: Action, runtime: &Runtime) -> String {
        let either = (self.glyphs(action, runtime).into_iter())
            .map(|glyph| glyph.label)
            .reduce(|one, other| say!("controls-either", one = one, other = other));
        either.unwrap_or_else(|| say!("controls-none"))
    }

    fn places(&self, mut room: Area) -> Vec<(Item, Area)> {
        let kinds = [Kind::Keyboard, Kind::Pad, Kind::SecondKeys].map(Item::Kind);
        let mut places = Vec::from_iter(
            kinds
                .into_iter()
                .zip(room.cut_top(TAB_HEIGHT).grid(3, 1, GAP)),
        );
        room.cut_top(GAP);
        // The keyboard's second side has one set of keys, whoever takes it.
        let people = room.cut_top(TAB_HEIGHT).grid(4, 1, GAP);
        let whose = (0..4).filter(|_| self.kind != Kind::SecondKeys);
        places.extend(whose.map(Item::Person).zip(people));
        let mut foot = room.cut_bottom(44.0);
        places.push((Item::Back, foot.cut_left(220.0)));
        places.push((Item::Reset, foot.cut_right(320.0)));
        let columns = room.inset(0.0, 16.0).grid(2, 1, GAP).into_iter();
        let cells = columns.flat_map(|column| column.grid(1, Action::ALL.len().div_ceil(2), GAP));
        places.extend(Action::ALL.iter().copied().map(Item::Bind).zip(cells));
        places
    }

    pub fn update(&mut self, runtime: &mut Runtime) -> bool {
        if let Some((action, until)) = self.listening {
            self.listen(action, until, runtime);
            return true;
        }
        let before = self.tiles.focus;
        let Some(chosen) = self.tiles.read(&runtime.input, |_| true) else {
            if !runtime.input.pointer_moved && self.tiles.focus != before {
                self.follow_focus(before);
            }
            return true;
        };
        self.note = None;
        match chosen {
            Chosen::Back | Chosen::Row(Item::Back, _) => return false,
            Chosen::Row(Item::Person(person), _) => self.person = person,
            Chosen::Row(Item::Kind(kind), _) => self.kind = kind,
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

    /// A row of tabs is entered at the one that is open, and a move along it opens the next.
    fn follow_focus(&mut self, before: Option<Item>) {
        match (before, &mut self.tiles.focus) {
            (Some(Item::Kind(_)), Some(Item::Kind(kind))) => self.kind = *kind,
            (Some(Item::Person(_)), Some(Item::Person(person))) => self.person = *person,
            (_, Some(Item::Kind(kind))) => *kind = self.kind,
            (_, Some(Item::Person(person))) => *person = self.person,
            _ => return,
        }
        self.note = None;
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
        let name = |control| self.glyph(control, runtime).label;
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

    fn draw_binding(&self, canvas: &mut Canvas, area: Area, action: Action, runtime: &Runtime) {
        let (ink, dim) = theme::inks(self.tiles.is_lit(Item::Bind(action)));
        let mut room = area.inset(16.0, 0.0);
        canvas.text(
            room.cut_left(190.0),
            &action.title(),
            Type::plain(18.0, dim),
        );
        let glyphs = self.glyphs(action, runtime);
        let width: f32 = glyphs.iter().map(|it| canvas.glyph_width(it) + 7.0).sum();
        let (text, style) = match self.listening {
            Some((awaited, until)) if awaited == action => {
                let seconds = (until - runtime.clock.real_seconds).ceil();
                let text = say!("controls-press-now", seconds = seconds);
                (text, Type::bold(18.0, ink))
            }
            _ if glyphs.is_empty() || width > room.size.x => {
                (self.labels(action, runtime), Type::plain(18.0, dim))
            }
            _ => {
                let mut caps = room.cut_right(width - 6.0);
                return glyphs.iter().for_each(|it| canvas.glyph(&mut caps, it));
            }
        };
        canvas.text(room, &text, style.right());
    }

    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let mut room = canvas.page(&say!("controls"), 0);
        let line = room.cut_bottom(34.0);
        if let Some(note) = self.note {
            let (text, style) = (
                self.say_note(note, runtime),
                Type::bold(16.0, theme::ACCENT),
            );
            canvas.pill(line.centre(), &text, style, theme::PANEL);
        }
        room.cut_top(GAP);
        let places = self.places(room);
        if self.kind == Kind::SecondKeys {
            room.cut_top(TAB_HEIGHT + GAP);
            let (text, style) = (
                say!("controls-second-keys-about"),
                Type::plain(17.0, theme::WHITE),
            );
            canvas.text(room.cut_top(TAB_HEIGHT), &text, style.centred());
        }
        self.tiles.lay(canvas, &places);
        for (item, area) in places {
            let is_lit = self.tiles.is_lit(item);
            match item {
                Item::Kind(kind) => canvas.tab(area, &kind.title(), kind == self.kind, is_lit),
                Item::Person(person) => {
                    let name = runtime.settings.players[person].shown_name(person);
                    canvas.tab(area, &name, person == self.person, is_lit)
                }
                Item::Bind(action) => self.draw_binding(canvas, area, action, runtime),
                Item::Reset => canvas.button(area, &say!("controls-restore"), is_lit),
                Item::Back => canvas.button(area, &say!("back"), is_lit),
            }
        }
        if self.listening.is_some() {
            canvas.hints(canvas.area().size.y - 2.0, &[(None, say!("controls-wait"))]);
        } else {
            menu_hints(canvas, &runtime.input);
        }
    }
}
