//! From keys, mouse and pads to each person's intents and to presses in menus.

mod aiming;
mod devices;
mod glyphs;
mod key_clock;
mod menu;
mod pads;
mod raw;
mod seats;
mod timeline;
mod two_presses;
#[cfg(target_os = "linux")]
mod x11;

pub use crate::settings::{Action, Bindings, Control, Make, MouseButton, PadPart};
pub use devices::Device;
pub use glyphs::Glyph;
pub use key_clock::KeyClock;
pub use menu::{Nav, Press};
pub use pads::Pads;
pub use raw::{PadIdentity, Raw};

use std::collections::VecDeque;

use glam::Vec2;
use sweetspot_sim::{Button, Intent};

use crate::base::Clock;
use crate::language;
use crate::settings::{KeyName, Settings};
use aiming::Aiming;
use devices::{Devices, Switches};
use timeline::Timeline;
use two_presses::TwoPresses;

/// Seconds before a held direction repeats in a menu, and between its repeats.
const REPEAT: (f64, f64) = (0.4, 0.11);

pub struct Input {
    /// The fresh presses of this frame.
    pub presses: Vec<Press>,
    /// What was typed in this frame; a backspace is `\u{8}`.
    pub typed: String,
    /// In pixels from the window's top left.
    pub pointer: Vec2,
    pub pointer_moved: bool,
    pub wheel: f32,
    /// The window lost the focus in this frame, or someone's pad was unplugged.
    pub interrupted: bool,
    /// Whether a menu is open; the app keeps it up to date.
    pub(crate) in_menu: bool,
    /// The corners of the hint on which a click goes back; the app keeps them up to date too.
    pub(crate) back_button: [Vec2; 2],
    /// In this frame: counts to the right and up.
    mouse_motion: Vec2,
    devices: Devices,
    /// By person. Someone playing alone may use every device, whatever stands here.
    seats: Vec<Option<Device>>,
    /// Whether the first press on a free device seats the next person who has none.
    seating: bool,
    last_touched: Device,
    timelines: [Timeline; 4],
    aiming: [Aiming; 4],
    two_presses: [TwoPresses; 4],
    /// Presses that no frame has had yet, with their times.
    waiting: VecDeque<(Device, Control, f64)>,
    repeating: Option<(Press, f64)>,
    rumbles: Vec<(usize, f32)>,
    settings: Settings,
}

impl Input {
    pub fn new(settings: &Settings) -> Self {
        Self {
            presses: Vec::new(),
            typed: String::new(),
            pointer: Vec2::NEG_ONE,
            pointer_moved: false,
            wheel: 0.0,
            interrupted: false,
            in_menu: false,
            back_button: [Vec2::ZERO; 2],
            mouse_motion: Vec2::ZERO,
            devices: Devices::default(),
            seats: Vec::new(),
            seating: false,
            last_touched: Device::Keyboard,
            timelines: Default::default(),
            aiming: Default::default(),
            two_presses: Default::default(),
            waiting: VecDeque::new(),
            repeating: None,
            rumbles: Vec::new(),
            settings: settings.clone(),
        }
    }

    /// Takes changed settings, and adds to them the key names that have been learnt.
    pub fn configure(&mut self, settings: &mut Settings) {
        settings.key_names = std::mem::take(&mut self.settings.key_names);
        self.settings = settings.clone();
    }

    /// Takes in something that happened at `time`, on the clock of [`Clock::real_seconds`].
    pub fn feed(&mut self, raw: Raw, time: f64) {
        match raw {
            Raw::Switch(control, down) => {
                if self
                    .devices
                    .keyboard
                    .set(control, f32::from(u8::from(down)))
                {
                    self.press(self.keyboard_side(control), control, time);
                }
            }
            Raw::Pad { link, part, value } => {
                if let Some(pad) = self.devices.pad_on(link)
                    && self.devices.pads[pad]
                        .switches
                        .set(Control::Pad(part), value)
                {
                    self.press(Device::Pad(pad), Control::Pad(part), time);
                }
            }
            Raw::PadConnected { link, identity } => self.devices.connect(link, identity),
            Raw::PadDisconnected { link } => {
                let device = self.devices.disconnect(link).map(Device::Pad);
                self.interrupted |= device.is_some()
                    && (0..self.people()).any(|person| self.device_of(person) == device);
            }
            Raw::FocusLost => {
                self.devices.keyboard = Switches::default();
                self.interrupted = true;
            }
            Raw::KeyName(key, name) => self.learn_key_name(Control::Key(key), &name),
            Raw::Text(text) => self.typed.push_str(&text),
            Raw::Pointer(at) => {
                // A window is also told where a pointer rests when it opens, and when it gets the focus.
                self.pointer_moved |= ![Vec2::NEG_ONE, at].contains(&self.pointer);
                self.pointer = at;
            }
            Raw::Wheel(lines) => self.wheel += lines,
        }
        self.note_states(time);
    }

    fn note_states(&mut self, time: f64) {
        for person in 0..self.timelines.len() {
            let (stick, hold) = (self.stick(person), self.shot_button(person));
            self.timelines[person].change(time, stick, hold);
            self.note_steering(person);
        }
    }

    fn press(&mut self, device: Device, control: Control, time: f64) {
        self.last_touched = if device == Device::SecondKeys && self.people() == 1 {
            Device::Keyboard
        } else {
            device
        };
        self.seat_if_waiting(device);
        self.waiting.push_back((device, control, time));
    }

    /// Gives a press to this frame. Returns whether a menu would act on it.
    fn deliver(&mut self, device: Device, control: Control, time: f64) -> bool {
        let person = self.person_with(device);
        let action = self
            .bindings(person.unwrap_or(0), device)
            .action_of(control);
        let nav = if device == Device::SecondKeys {
            action.and_then(Nav::of_action)
        } else {
            Nav::of_control(control)
        };
        let [corner, end] = self.back_button;
        let is_on_back = self.pointer.cmpge(corner).all() && self.pointer.cmplt(end).all();
        let nav = nav.map(|nav| {
            if nav == Nav::Click && is_on_back {
                Nav::Back
            } else {
                nav
            }
        });
        let press = Press {
            device,
            control,
            person,
            nav,
            action: person.and(action),
            repeat: false,
        };
        self.presses.push(press);
        if nav.is_some_and(Nav::repeats) {
            self.repeating = Some((
                Press {
                    action: None,
                    repeat: true,
                    ..press
                },
                time + REPEAT.0,
            ));
        }
        nav.is_some() || action == Some(Action::Pause)
    }

    fn learn_key_name(&mut self, key: Control, printed: &str) {
        // Upper case would turn ß into SS.
        let upper = printed.to_uppercase();
        let name = if upper.chars().count() == 1 {
            upper
        } else {
            printed.to_owned()
        };
        let usual = language::in_english(|| key.printed(Make::default()));
        let names = &mut self.settings.key_names;
        names.retain(|known| known.key != key);
        if name != usual && !name.trim().is_empty() && !String::from(key).starts_with("Numpad") {
            names.push(KeyName { key, name });
        }
    }

    /// Readies this frame's intents; call it after the frame's input is in and the clock has moved.
    pub fn begin_frame(&mut self, clock: &Clock) {
        // Each press in a menu gets a frame of its own, so that it meets the screen that the one
        // before it led to, however slow the frames are.
        while let Some((device, control, time)) = self.waiting.pop_front() {
            if self.deliver(device, control, time) && self.in_menu {
                break;
            }
        }
        self.repeating = self
            .repeating
            .filter(|(press, _)| self.devices.switches(press.device).is_down(press.control));
        if let Some((press, due)) = self
            .repeating
            .as_mut()
            .filter(|(_, due)| *due <= clock.real_seconds)
        {
            self.presses.push(*press);
            *due = clock.real_seconds + REPEAT.1;
        }
        for (timeline, profile) in self.timelines.iter_mut().zip(&self.settings.players) {
            timeline.deal(clock, profile.press_twice);
        }
    }

    pub fn end_frame(&mut self) {
        self.presses.clear();
        self.typed.clear();
        self.mouse_motion = Vec2::ZERO;
        (self.pointer_moved, self.wheel, self.interrupted) = (false, 0.0, false);
    }

    /// The same as [`Input::swallow`], and also for the presses that wait for a frame.
    pub(crate) fn forget_presses(&mut self) {
        self.waiting.clear();
        self.swallow();
    }

    /// Uses up this frame's presses and whatever is down now, so that the press that closes a menu
    /// neither swings nor does anything else.
    pub fn swallow(&mut self) {
        self.end_frame();
        self.repeating = None;
        self.devices.all_switches().for_each(Switches::spend_all);
        self.note_states(0.0);
        for timeline in &mut self.timelines {
            timeline.skip();
            timeline
                .intents
                .iter_mut()
                .for_each(|intent| intent.hold = None);
        }
    }

    /// A person's intent in this frame's tick number `tick`. Its stick is x right and y up.
    pub fn intent(&self, person: usize, tick: u32) -> Intent {
        self.timelines
            .get(person)
            .and_then(|timeline| timeline.intents.get(tick as usize).copied())
            .unwrap_or_default()
    }

    /// Who pressed `action` in this frame.
    pub fn who_pressed(&self, action: Action) -> Option<usize> {
        self.presses
            .iter()
            .find(|press| press.action == Some(action))?
            .person
    }

    pub fn pressed(&self, person: usize, action: Action) -> bool {
        self.presses
            .iter()
            .any(|press| press.action == Some(action) && press.person == Some(person))
    }

    /// Whether anyone pressed a shot button in this frame.
    pub fn any_shot_pressed(&self) -> bool {
        Button::ALL
            .into_iter()
            .any(|button| self.who_pressed(Action::of_button(button)).is_some())
    }

    pub fn navigated(&self, nav: Nav) -> bool {
        self.presses.iter().any(|press| press.nav == Some(nav))
    }

    /// Whether the left mouse button is down, whatever it is bound to.
    pub(crate) fn is_pointer_down(&self) -> bool {
        self.devices
            .keyboard
            .is_down(Control::Mouse(MouseButton::Left))
    }

    pub(crate) fn is_key_down(&self, key: fyrox::keyboard::KeyCode) -> bool {
        self.devices.keyboard.is_down(Control::Key(key))
    }

    pub fn is_held(&self, person: usize, action: Action) -> bool {
        self.held_actions(person).any(|held| held == action)
    }

    /// Latest first.
    fn held_actions(&self, person: usize) -> impl Iterator<Item = Action> {
        self.devices_of(person).flat_map(move |device| {
            let held = self
                .devices
                .switches(device)
                .held()
                .filter(move |control| self.is_on(device, *control));
            held.filter_map(move |control| self.bindings(person, device).action_of(control))
        })
    }

    fn shot_button(&self, person: usize) -> Option<Button> {
        self.held_actions(person).find_map(|action| {
            Button::ALL
                .into_iter()
                .find(|button| Action::of_button(*button) == action)
        })
    }

    /// A person's running stick: x right and y up, each from -1 to 1.
    pub fn stick(&self, person: usize) -> Vec2 {
        self.direction(
            person,
            [Action::Left, Action::Right, Action::Down, Action::Up],
        )
    }

    pub fn look(&self, person: usize) -> Vec2 {
        self.direction(
            person,
            [
                Action::LookLeft,
                Action::LookRight,
                Action::LookDown,
                Action::LookUp,
            ],
        )
    }

    /// `counts` are to the right and down, as a mouse reports them. They go on at the window's edge.
    pub(crate) fn move_mouse(&mut self, counts: Vec2) {
        self.mouse_motion += counts * Vec2::new(1.0, -1.0);
    }

    pub(crate) fn has_mouse(&self, person: usize) -> bool {
        self.person_with(Device::Keyboard) == Some(person)
    }

    /// How far a person has moved the mouse in this frame, in counts to the right and up.
    pub(crate) fn mouse_motion(&self, person: usize) -> Vec2 {
        self.mouse_motion * f32::from(self.has_mouse(person))
    }

    fn direction(&self, person: usize, actions: [Action; 4]) -> Vec2 {
        let on = |device: Device| {
            let [left, right, down, up] = actions.map(|action| {
                let controls = self
                    .bindings(person, device)
                    .of(action)
                    .iter()
                    .filter(|control| self.is_on(device, **control));
                controls
                    .map(|control| self.devices.switches(device).value(*control))
                    .fold(0.0, f32::max)
            });
            outside_dead_zone(Vec2::new(right - left, up - down), self.settings.dead_zone)
        };
        self.devices_of(person)
            .map(on)
            .max_by(|a, b| a.length().total_cmp(&b.length()))
            .unwrap_or_default()
    }

    /// Knocks on a person's pad with a `strength` from 0 to 1. At 1 it is a blow that rings on.
    pub fn rumble(&mut self, person: usize, strength: f32) {
        if let Some(Device::Pad(pad)) = self.device_of(person).filter(|_| self.settings.rumble) {
            self.rumbles
                .extend(self.devices.pads[pad].link.map(|link| (link, strength)));
        }
    }

    /// The knocks that are due, by the pads' links.
    pub fn take_rumbles(&mut self) -> Vec<(usize, f32)> {
        std::mem::take(&mut self.rumbles)
    }
}

/// A round stick pushed fully to a corner reaches the corner of the square, as two keys do, so both
/// can aim there.
fn outside_dead_zone(stick: Vec2, dead_zone: f32) -> Vec2 {
    let push = sweetspot_sim::math::ramp(dead_zone, 0.95, stick.length());
    let round = stick.normalize_or_zero() * push;
    round.lerp(
        round / stick.normalize_or(Vec2::X).abs().max_element(),
        push.powi(4),
    )
}
