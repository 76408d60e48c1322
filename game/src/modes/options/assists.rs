//! A person's assists: their rows, and the screen of them that the pause menu opens.

use glam::Vec2;
use sweetspot_sim::Timing;

use super::settings::{self, Setting};
use crate::language::say;
use crate::runtime::Runtime;
use crate::ui::{Canvas, Chosen, Menu, Row, Type, menu_hints, stepped, theme};

const TIMINGS: [Timing; 4] = [
    Timing::Automatic,
    Timing::Relaxed,
    Timing::Normal,
    Timing::Pro,
];

#[derive(Clone, Copy, PartialEq)]
pub enum Assist {
    Timing,
    HelpingHand,
    Swing,
}

impl Assist {
    pub const ALL: [Assist; 3] = [Assist::Timing, Assist::HelpingHand, Assist::Swing];

    pub fn row<T>(self, id: T, person: usize, runtime: &Runtime) -> Row<T> {
        let profile = &runtime.settings.players[person];
        match self {
            Assist::Timing => {
                let timing = match profile.timing {
                    Timing::Automatic => say!("assist-automatic"),
                    Timing::Relaxed => say!("assist-relaxed"),
                    Timing::Normal => say!("assist-normal"),
                    Timing::Pro => say!("assist-pro"),
                };
                Row::choice(id, say!("assist-timing"), timing)
            }
            Assist::HelpingHand => {
                Row::switch(id, say!("assist-helping-hand"), profile.helping_hand)
            }
            Assist::Swing => {
                let way = if profile.press_twice {
                    say!("assist-press-twice")
                } else {
                    say!("assist-hold")
                };
                Row::choice(id, say!("assist-swing"), way)
            }
        }
    }

    pub fn about(self, person: usize, runtime: &Runtime) -> String {
        let profile = &runtime.settings.players[person];
        match self {
            Assist::Timing | Assist::Swing if profile.timing == Timing::Automatic => {
                say!("assist-automatic-about")
            }
            Assist::Timing => say!("assist-timing-about"),
            Assist::HelpingHand => say!("assist-helping-hand-about"),
            Assist::Swing if profile.press_twice => say!("assist-press-twice-about"),
            Assist::Swing => say!("assist-hold-about"),
        }
    }

    pub fn step(self, step: i32, person: usize, runtime: &mut Runtime) {
        let profile = &mut runtime.settings.players[person];
        match self {
            Assist::Timing => profile.timing = stepped(&TIMINGS, &profile.timing, step),
            Assist::HelpingHand => profile.helping_hand ^= true,
            Assist::Swing => return profile.press_twice ^= true,
        }
        runtime.renew_assists(person);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Person,
    Assist(Assist),
    Setting(Setting),
    Back,
}

pub struct AssistsScreen {
    menu: Menu,
    person: usize,
}

impl AssistsScreen {
    pub fn new(person: usize) -> Self {
        Self {
            menu: Menu::default(),
            person,
        }
    }

    fn rows(&self, runtime: &Runtime) -> Vec<Row<Item>> {
        let name = runtime.settings.players[self.person].shown_name(self.person);
        let whose = (runtime.input.people() > 1)
            .then(|| Row::choice(Item::Person, say!("card-player"), name));
        let own = Assist::ALL.map(|assist| assist.row(Item::Assist(assist), self.person, runtime));
        let shared = [Setting::AimMarker, Setting::GameSpeed]
            .map(|setting| settings::row(Item::Setting(setting), setting, runtime));
        whose
            .into_iter()
            .chain(own)
            .chain(shared)
            .chain([Row::button(Item::Back, say!("back"))])
            .collect()
    }

    pub fn update(&mut self, runtime: &mut Runtime) -> bool {
        match self.menu.read(&self.rows(runtime), &runtime.input) {
            None => return true,
            Some(Chosen::Back | Chosen::Row(Item::Back, _)) => return false,
            Some(Chosen::Row(Item::Person, step)) => {
                self.person = stepped(
                    &Vec::from_iter(0..runtime.input.people()),
                    &self.person,
                    step,
                )
            }
            Some(Chosen::Row(Item::Assist(assist), step)) => {
                assist.step(step, self.person, runtime)
            }
            Some(Chosen::Row(Item::Setting(setting), step)) => {
                settings::step(setting, step, runtime)
            }
        }
        runtime.save_settings();
        true
    }

    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let rows = self.rows(runtime);
        let height = Menu::height_for(rows.len());
        let mut room = canvas.dialog(&say!("assists"), Vec2::new(560.0, height + 56.0));
        self.menu.draw(canvas, room.cut_top(height), &rows, true);
        room.cut_top(10.0);
        let about = match rows.get(self.menu.focus).map(|row| row.id) {
            Some(Item::Assist(Assist::Timing | Assist::HelpingHand))
                if runtime.is_playing_online() =>
            {
                say!("assist-next-match")
            }
            Some(Item::Assist(assist)) => assist.about(self.person, runtime),
            Some(Item::Setting(setting)) => settings::about(setting, runtime),
            _ => String::new(),
        };
        canvas.paragraph(&mut room, &about, Type::plain(16.0, theme::MUTED));
        menu_hints(canvas, &runtime.input);
    }
}
