//! The pause menu, which any mode can have.

use glam::Vec2;

use super::options::Options;
use super::options::settings::{self, Setting};
use crate::court::hud;
use crate::input::{Action, Device, Nav};
use crate::language::{Message, say};
use crate::runtime::{PauseMenu, Runtime};
use crate::ui::{Canvas, Chosen, Menu, Row, Type, menu_hints, theme};

/// Seconds in which the question takes no answer, since the next presses were meant for the point.
const DEAF: f64 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Paused {
    No,
    Yes,
    /// This person chose to leave.
    Leave(usize),
    /// One of the mode's own rows was chosen, by its index.
    Own(usize),
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Resume,
    Own(usize),
    Camera,
    Assists,
    Settings,
    Controls,
    Leave,
    Quit,
}

#[derive(Default)]
pub(crate) struct Pause {
    /// Rows that the mode adds.
    pub own_rows: Vec<String>,
    /// Whether the game goes on behind the menu, as it must online.
    pub keeps_running: bool,
    /// A line over the whole menu.
    pub note: Option<Message>,
    /// Whether those who are not on court have nothing to do, and so need no device.
    pub has_onlookers: bool,
    /// Who opened it.
    open: Option<usize>,
    /// The real time at which the Leave key opened it, if that is what did. It then only asks whether to.
    asked_at: Option<f64>,
    /// Whether it asks instead because Leave in the menu would end what others here are doing.
    asks_for_others: bool,
    menu: Menu,
    options: Option<Options>,
}

impl Pause {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Whether it was opened with all its rows.
    pub fn is_whole_menu(&self) -> bool {
        self.is_open() && (self.asked_at.is_none() || self.asks_for_others)
    }

    /// Opens it as if the first person had paused, before this frame's ticks are played.
    pub(super) fn open(&mut self, runtime: &mut Runtime) {
        (self.open, self.menu) = (Some(0), Menu::default());
        (runtime.pause_menu, runtime.clock.ticks) = (PauseMenu::Pausing, 0);
    }

    /// What there is room for of the HUD.
    pub fn hud(&self) -> hud::Shown {
        if self.is_open() {
            hud::Shown::NONE
        } else {
            hud::Shown::ALL
        }
    }

    fn rows(&self, runtime: &Runtime) -> Vec<Row<Item>> {
        if self.asked_at.is_some() {
            return vec![
                Row::button(Item::Resume, say!("pause-play-on")),
                Row::button(Item::Leave, say!("pause-leave")),
            ];
        }
        let own = self
            .own_rows
            .iter()
            .enumerate()
            .map(|(index, label)| Row::button(Item::Own(index), label));
        let playing = [
            settings::row(Item::Camera, Setting::Camera, runtime),
            Row::button(Item::Assists, say!("assists")),
        ];
        let ends = [
            Row::button(Item::Settings, say!("settings")),
            Row::button(Item::Controls, say!("controls")),
            Row::button(Item::Leave, say!("pause-leave")),
            Row::button(Item::Quit, say!("pause-quit")),
        ];
        [Row::button(Item::Resume, say!("pause-resume"))]
            .into_iter()
            .chain(own)
            .chain(playing.into_iter().filter(|_| is_playing(runtime)))
            .chain(ends)
            .collect()
    }

    /// Call it every frame.
    pub fn update(&mut self, runtime: &mut Runtime) -> Paused {
        if let Some(options) = &mut self.options {
            if !options.update(runtime) {
                self.options = None;
            }
            return Paused::Yes;
        }
        let toggled = runtime.input.who_pressed(Action::Pause);
        let answer = match self.open {
            None => {
                let stopped = runtime.input.interrupted
                    && runtime.input.people() > 0
                    && !self.keeps_running
                    && !runtime.launch.is_unattended();
                self.open = toggled.or(stopped.then_some(0));
                self.menu = Menu::default();
                let leaver = runtime.input.who_pressed(Action::Leave);
                let mut plays = runtime.courts.iter().flat_map(|court| &court.play);
                if leaver.is_some_and(|person| {
                    plays.any(|play| !play.is_over() && play.seat_of(person).is_some())
                }) {
                    (self.open, self.asked_at) = (leaver, Some(runtime.clock.real_seconds));
                    runtime.input.swallow();
                }
                leaver.map_or(Paused::No, Paused::Leave)
            }
            Some(_)
                if self
                    .asked_at
                    .is_some_and(|time| runtime.clock.real_seconds < time + DEAF) =>
            {
                Paused::Yes
            }
            Some(person) => match self
                .menu
                .read(&self.rows(runtime), &runtime.input)
                .or(toggled.map(|_| Chosen::Back))
            {
                None => Paused::Yes,
                Some(Chosen::Row(item @ (Item::Settings | Item::Assists | Item::Controls), _)) => {
                    self.options = Some(match item {
                        Item::Settings => Options::settings(),
                        Item::Assists => Options::assists(person),
                        _ => Options::controls(person, runtime),
                    });
                    Paused::Yes
                }
                Some(Chosen::Row(Item::Camera, step)) => {
                    settings::step(Setting::Camera, step, runtime);
                    runtime.save_settings();
                    Paused::Yes
                }
                Some(Chosen::Row(Item::Leave, _))
                    if self.asked_at.is_none() && others_are_busy(runtime, person) =>
                {
                    (self.asked_at, self.asks_for_others) =
                        (Some(runtime.clock.real_seconds), true);
                    self.menu = Menu::default();
                    Paused::Yes
                }
                Some(chosen) => {
                    (self.open, self.asked_at, self.asks_for_others) = (None, None, false);
                    runtime.input.swallow();
                    runtime.wants_to_quit = chosen == Chosen::Row(Item::Quit, 1);
                    match chosen {
                        Chosen::Row(Item::Leave, _) => Paused::Leave(person),
                        Chosen::Row(Item::Own(index), _) => Paused::Own(index),
                        _ => Paused::No,
                    }
                }
            },
        };
        runtime.pause_menu = match self.open {
            None => PauseMenu::Closed,
            Some(_) if self.keeps_running => PauseMenu::Open,
            Some(_) => PauseMenu::Pausing,
        };
        runtime.shows_pointer = self.is_open();
        if self.is_open() { Paused::Yes } else { answer }
    }

    /// Call it every frame too: it also asks for a missing pad.
    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let rows = self.rows(runtime);
        if let Some(options) = &mut self.options {
            return options.draw(canvas, runtime);
        }
        let mut notice_height = canvas.area().size.y * 0.62;
        if self.is_open() {
            // The view that is being chosen is not dimmed.
            if rows.get(self.menu.focus).map(|row| row.id) != Some(Item::Camera) {
                canvas.dim();
            }
            let room = canvas.undimmed_dialog(
                &if self.asks_for_others {
                    say!("pause-everyone")
                } else if self.asked_at.is_some() {
                    say!("pause-give-up")
                } else if self.keeps_running {
                    say!("pause-goes-on")
                } else {
                    say!("pause")
                },
                Vec2::new(440.0, Menu::height_for(rows.len())),
            );
            self.menu.draw(canvas, room, &rows, true);
            menu_hints(canvas, &runtime.input);
            notice_height = room.corner.y - 104.0;
        }
        let place = Vec2::new(canvas.area().centre().x, notice_height);
        if let Some(person) = self.awaited(runtime) {
            let name = runtime.settings.players[person].shown_name(person);
            let second_keys = runtime
                .input
                .nav_glyph(Nav::Accept, Some(Device::SecondKeys))
                .label;
            let text = match runtime.input.device_of(person) {
                Some(_) => say!("pause-plug-in", name = name),
                None if person == 0 => say!("pause-press-anything", name = name),
                None => say!("pause-press-to-join", name = name, key = second_keys),
            };
            canvas.pill(place, &text, Type::bold(18.0, theme::INK), theme::ACCENT);
        } else if let Some(note) = self.note.filter(|_| self.is_whole_menu()) {
            let style = Type::plain(17.0, theme::WHITE);
            canvas.pill(place, &note.text(), style, theme::PANEL);
        }
    }

    /// The person who is asked to take up a device.
    fn awaited(&self, runtime: &Runtime) -> Option<usize> {
        let (input, plays) = (
            &runtime.input,
            runtime.courts.iter().flat_map(|it| &it.play),
        );
        let is_needed = |person: &usize| {
            !self.has_onlookers || plays.clone().any(|play| play.seat_of(*person).is_some())
        };
        let mut needed = (0..input.people()).filter(is_needed);
        // Devices are handed out in order, so it may be an onlooker's turn first.
        let is_missed = needed.any(|person| !input.has_device(person));
        (input.person_without_device()).filter(|_| is_missed && !runtime.launch.autoplay)
    }
}

/// Whether `person` has no match, while someone else here has one or is reading its results.
fn others_are_busy(runtime: &Runtime, person: usize) -> bool {
    let plays = || runtime.courts.iter().flat_map(|court| &court.play);
    let is_busy =
        |person| runtime.is_reading(person) || plays().any(|play| play.seat_of(person).is_some());
    !is_busy(person) && (0..4).any(is_busy)
}

/// Whether anyone here is on a court.
fn is_playing(runtime: &Runtime) -> bool {
    let mut plays = runtime.courts.iter().flat_map(|court| &court.play);
    plays.any(|play| play.people().next().is_some())
}
