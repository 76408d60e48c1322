//! The viewer's timeline and buttons. They step aside while nobody uses them.

use glam::Vec2;
use sweetspot_sim::TICK_RATE;

use crate::input::{Nav, Press};
use crate::language::say;
use crate::runtime::Runtime;
use crate::ui::theme::{self, faded};
use crate::ui::{Area, Canvas, Type};

const WIDEST: f32 = 1100.0;
const PADDING: f32 = 8.0;
/// Real seconds without input after which they are hidden.
const PATIENCE: f32 = 4.0;
/// A held direction scrubs this many more steps with each repeat, up to a most.
const SCRUB_GAIN: (f32, f32) = (0.25, 20.0);
/// Points are marked on the timeline while they are on average this many units apart.
const LEAST_MARK_GAP: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    PreviousPoint,
    Pause,
    NextPoint,
    Slower,
    Faster,
    Camera,
    Highlights,
    Leave,
    /// In steps; negative is back.
    Scrub(f32),
    /// To a share of the match.
    Seek(f32),
}

const BUTTONS: [Command; 8] = [
    Command::PreviousPoint,
    Command::Pause,
    Command::NextPoint,
    Command::Slower,
    Command::Faster,
    Command::Camera,
    Command::Highlights,
    Command::Leave,
];
/// The room that the camera's button asks for, whichever camera it names.
const CAMERA_WIDTH: f32 = 190.0;

pub(super) struct Readout<'a> {
    pub tick: u64,
    pub length: u64,
    pub point_starts: &'a [u64],
    pub paused: bool,
    pub speed: &'a str,
    pub camera: &'a str,
}

#[derive(Default)]
pub(super) struct Controls {
    /// Whether the focus is on the buttons, and not on the timeline.
    on_buttons: bool,
    button: usize,
    idle: f32,
    repeats: u32,
    dragging: bool,
    /// Where the timeline and the buttons were last drawn, in pixels.
    timeline: Area,
    places: Vec<Area>,
}

impl Controls {
    pub fn is_shown(&self) -> bool {
        self.idle < PATIENCE
    }

    pub fn is_dragging(&self) -> bool {
        self.dragging
    }

    pub fn read(&mut self, runtime: &Runtime, paused: bool) -> Option<Command> {
        let input = &runtime.input;
        let touched = paused || self.dragging || input.pointer_moved || !input.presses.is_empty();
        self.idle = if touched {
            0.0
        } else {
            self.idle + runtime.clock.real_dt
        };
        let pointed = self
            .places
            .iter()
            .position(|place| place.contains(input.pointer));
        let on_timeline = self.timeline.contains(input.pointer);
        if input.pointer_moved && (pointed.is_some() || on_timeline) {
            (self.on_buttons, self.button) = (pointed.is_some(), pointed.unwrap_or(self.button));
        }
        let clicked = input.navigated(Nav::Click);
        let grabbed = clicked && on_timeline;
        self.dragging = (self.dragging || grabbed) && input.is_pointer_down();
        if grabbed || (self.dragging && input.pointer_moved) {
            return Some(Command::Seek(
                ((input.pointer.x - self.timeline.corner.x) / self.timeline.size.x).clamp(0.0, 1.0),
            ));
        }
        match pointed {
            Some(button) if clicked => Some(BUTTONS[button]),
            _ if clicked => Some(Command::Pause),
            _ if input.wheel != 0.0 => Some(Command::Scrub(-input.wheel)),
            _ => input.presses.iter().find_map(|press| self.navigate(press)),
        }
    }

    fn navigate(&mut self, press: &Press) -> Option<Command> {
        self.repeats = if press.repeat { self.repeats + 1 } else { 0 };
        let steps = (1.0 + self.repeats as f32 * SCRUB_GAIN.0).min(SCRUB_GAIN.1);
        match (press.nav?, self.on_buttons) {
            (Nav::Back, _) => return Some(Command::Leave),
            (Nav::Accept, true) => return Some(BUTTONS[self.button]),
            (Nav::Accept, false) => return Some(Command::Pause),
            (Nav::Left, false) => return Some(Command::Scrub(-steps)),
            (Nav::Right, false) => return Some(Command::Scrub(steps)),
            (Nav::Left, true) => self.button = (self.button + BUTTONS.len() - 1) % BUTTONS.len(),
            (Nav::Right, true) => self.button = (self.button + 1) % BUTTONS.len(),
            (nav, _) => self.on_buttons = nav == Nav::Down,
        }
        None
    }

    pub fn draw(&mut self, canvas: &mut Canvas, readout: &Readout) {
        self.places.clear();
        self.timeline = Area::default();
        if !self.is_shown() {
            return;
        }
        let whole = canvas.area();
        let size = Vec2::new(WIDEST.min(whole.size.x - 24.0), 92.0);
        let panel = Area::around(Vec2::new(whole.centre().x, whole.size.y - 58.0), size);
        canvas.rounded(panel, 14.0, theme::PANEL);
        let mut room = panel.inset(12.0, 8.0);
        self.draw_timeline(canvas, room.cut_top(38.0).inset(6.0, 0.0), readout);
        // No button moves when a label changes.
        let measure = |text: String| canvas.text_width(&text, Type::bold(17.0, theme::WHITE));
        let widths = BUTTONS.map(|command| match command {
            Command::Camera => CAMERA_WIDTH,
            Command::Pause => measure(say!("viewer-play")).max(measure(say!("viewer-pause"))),
            _ => measure(label(command, readout)),
        } + 2.0 * PADDING);
        let stretch = room.size.x / widths.iter().sum::<f32>();
        let places = widths.map(|width| room.cut_left(width * stretch));
        let grounds = places.map(|place| place.inset(3.0, 2.0));
        for ground in grounds {
            canvas.rounded(ground, 7.0, theme::ROW);
        }
        let is_marked = self.on_buttons && canvas.focus(grounds[self.button], 7.0);
        for (index, (command, place)) in BUTTONS.into_iter().zip(places).enumerate() {
            let ink = match is_marked && index == self.button {
                true => theme::INK,
                false => theme::WHITE,
            };
            canvas.text(
                place.inset(PADDING, 0.0),
                &label(command, readout),
                Type::bold(17.0, ink).centred(),
            );
            self.places.push(canvas.to_pixels(place));
        }
    }

    fn draw_timeline(&mut self, canvas: &mut Canvas, mut row: Area, readout: &Readout) {
        let times = format!(
            "{} / {}",
            clock_time(readout.tick),
            clock_time(readout.length)
        );
        canvas.text(row.cut_left(130.0), &times, Type::plain(17.0, theme::WHITE));
        canvas.text(
            row.cut_right(84.0),
            readout.speed,
            Type::bold(17.0, theme::WHITE).right(),
        );
        self.timeline = canvas.to_pixels(row);
        let at = |tick: u64| {
            Vec2::new(
                row.corner.x + row.size.x * tick as f32 / readout.length.max(1) as f32,
                row.centre().y,
            )
        };
        let colour = if self.on_buttons {
            theme::MUTED
        } else {
            theme::ACCENT
        };
        canvas.line(at(0), at(readout.length), 5.0, faded(theme::WHITE, 0.2));
        canvas.line(at(0), at(readout.tick), 5.0, colour);
        if readout.point_starts.len() as f32 * LEAST_MARK_GAP < row.size.x {
            for start in readout.point_starts {
                canvas.line(
                    at(*start) + Vec2::Y * 6.0,
                    at(*start) + Vec2::Y * 10.0,
                    1.0,
                    theme::MUTED,
                );
            }
        }
        canvas.disc(at(readout.tick), 8.0, colour);
        if !self.on_buttons {
            for direction in [Vec2::NEG_X, Vec2::X] {
                canvas.arrow(
                    at(readout.tick) + direction * 3.4,
                    direction,
                    3.0,
                    theme::INK,
                );
            }
        }
    }
}

fn label(command: Command, readout: &Readout) -> String {
    match command {
        Command::PreviousPoint => say!("viewer-previous"),
        Command::Pause if readout.paused => say!("viewer-play"),
        Command::Pause => say!("viewer-pause"),
        Command::NextPoint => say!("viewer-next"),
        Command::Slower => say!("viewer-slower"),
        Command::Faster => say!("viewer-faster"),
        Command::Camera => say!("viewer-view", camera = readout.camera),
        Command::Highlights => say!("viewer-highlights"),
        _ => say!("back"),
    }
}

fn clock_time(tick: u64) -> String {
    let seconds = tick / u64::from(TICK_RATE);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
