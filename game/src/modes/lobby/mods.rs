//! The screen on which mods are switched on and put in order.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use glam::Vec2;
use sweetspot_sim::table::Problem;
use sweetspot_sim::text::excerpt;

use crate::language::{Message, message, say};
use crate::runtime::Runtime;
use crate::ui::{Area, Canvas, Chosen, Menu, Row, Type, menu_hints, theme};

const WIDTH: f32 = 680.0;
/// The list scrolls past this many rows.
const TALLEST: usize = 8;
const NOTE: Type = Type::plain(15.0, theme::MUTED);
const LINE: f32 = 21.0;
/// Real seconds between looks for new folders.
const LOOK_EVERY: f64 = 1.0;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    /// Into [`ModsScreen::names`].
    Mod(usize),
    /// Swaps this one of the settings' mods with the one over it.
    Raise(usize),
    Back,
}

#[derive(Default)]
pub(super) struct ModsScreen {
    menu: Menu,
    /// Each with its folder, and what it brings.
    installed: BTreeMap<String, (PathBuf, Vec<Message>)>,
    /// Those, and any that are gone but have been on since the screen was opened.
    names: BTreeSet<String>,
    next_look: f64,
}

fn contents(folder: &Path) -> Vec<Message> {
    let kinds = [
        ("scenes", message!("mods-scenes")),
        ("tuning", message!("mods-tables")),
        ("models", message!("mods-models")),
        ("textures", message!("mods-pictures")),
        ("sounds", message!("mods-sounds")),
        ("languages", message!("mods-texts")),
    ];
    let held = kinds.iter().filter(|(name, _)| folder.join(name).is_dir());
    held.map(|(_, kind)| *kind).collect()
}

fn described(folder: &Path, contents: &[Message]) -> String {
    let folder = folder.display().to_string();
    match &Vec::from_iter(contents.iter().map(|kind| kind.text()))[..] {
        [] => say!("mods-empty", folder = folder),
        [only] => say!("mods-brings", things = only, folder = folder),
        [others @ .., last] => say!(
            "mods-brings-several",
            things = others.join(", "),
            last = last,
            folder = folder
        ),
    }
}

impl ModsScreen {
    pub fn open(runtime: &mut Runtime) -> Self {
        // The screen names it, so it should be there to be found.
        if let Some(folder) = runtime.mods_folder()
            && let Err(error) = std::fs::create_dir_all(&folder)
        {
            runtime.tell(Problem::with_file(
                &folder,
                format!("cannot be made: {error}"),
            ));
        }
        let mut screen = Self::default();
        screen.look(runtime);
        let mut in_force = runtime.files.mod_folders().iter();
        if !runtime.mods.faults.is_empty() || in_force.any(|folder| !folder.is_dir()) {
            runtime.switch_mods();
        }
        screen
    }

    fn look(&mut self, runtime: &Runtime) {
        self.next_look = runtime.clock.real_seconds + LOOK_EVERY;
        let describe =
            |(name, folder): (String, PathBuf)| (name, (folder.clone(), contents(&folder)));
        self.installed = runtime.installed_mods().into_iter().map(describe).collect();
        let known = self.installed.keys().chain(&runtime.settings.mods);
        self.names.extend(known.cloned());
    }

    fn rows(&self, runtime: &Runtime) -> Vec<Row<Item>> {
        let on = &runtime.settings.mods;
        let switches = self.names.iter().enumerate().map(|(index, name)| {
            let state = match (on.contains(name), self.installed.contains_key(name)) {
                (false, _) => say!("off"),
                (true, false) => say!("mods-on-gone"),
                (true, true) if runtime.mods.faults.contains_key(name) => say!("mods-on-broken"),
                (true, true) => say!("on"),
            };
            Row::choice(Item::Mod(index), excerpt(name), state)
        });
        let swaps = on.windows(2).enumerate().rev().map(|(index, pair)| {
            let label = say!(
                "mods-put-over",
                lower = excerpt(&pair[0]),
                upper = excerpt(&pair[1])
            );
            Row::button(Item::Raise(index), label)
        });
        let back = Row::button(Item::Back, say!("back"));
        switches.chain(swaps).chain([back]).collect()
    }

    /// False once it has been closed.
    pub fn update(&mut self, runtime: &mut Runtime) -> bool {
        if runtime.clock.real_seconds >= self.next_look {
            let found = |screen: &Self, on: &[String]| {
                Vec::from_iter(on.iter().map(|name| screen.installed.contains_key(name)))
            };
            let before = found(self, &runtime.settings.mods);
            self.look(runtime);
            if found(self, &runtime.settings.mods) != before {
                runtime.switch_mods();
            }
        }
        let chosen = self.menu.read(&self.rows(runtime), &runtime.input);
        let on = &mut runtime.settings.mods;
        match chosen {
            None => return true,
            Some(Chosen::Back | Chosen::Row(Item::Back, _)) => return false,
            Some(Chosen::Row(Item::Raise(index), _)) => on.swap(index, index + 1),
            Some(Chosen::Row(Item::Mod(index), _)) => match self.names.iter().nth(index) {
                Some(name) if on.contains(name) => on.retain(|other| other != name),
                name => on.extend(name.cloned()),
            },
        }
        runtime.save_settings();
        runtime.switch_mods();
        true
    }

    fn note(&self, item: Item, runtime: &Runtime) -> (String, Type) {
        let Item::Mod(index) = item else {
            return (say!("mods-order-about"), NOTE);
        };
        let name = self.names.iter().nth(index).map_or("", String::as_str);
        match (runtime.mods.faults.get(name), self.installed.get(name)) {
            (_, None) => (say!("mods-gone"), NOTE),
            (Some(fault), _) => {
                let colour = theme::Signals::new(runtime.settings.colour_blind).bad;
                (
                    say!("mods-left-out", cause = fault),
                    Type { colour, ..NOTE },
                )
            }
            (None, Some((folder, contents))) => (described(folder, contents), NOTE),
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let rows = self.rows(runtime);
        // Room for them all to be on, so that no row moves from under the pointer.
        let list = Menu::height_for((2 * self.names.len()).clamp(1, TALLEST));
        let size = Vec2::new(WIDTH, list + 8.0 * LINE + 16.0);
        canvas.shrink_to_hold(size + Vec2::new(72.0, 184.0));
        let mut room = canvas.dialog(&say!("mods"), size);
        let home = match runtime.mods_folder() {
            Some(folder) => say!("mods-home", folder = folder.display().to_string()),
            None => say!("mods-no-home"),
        };
        write(canvas, room.cut_top(2.0 * LINE), &home, NOTE);
        self.menu.draw(canvas, room.cut_top(list), &rows, true);
        room.cut_top(8.0);
        let order = Type::bold(16.0, theme::WHITE);
        write(
            canvas,
            room.cut_bottom(2.0 * LINE),
            &order_of(runtime),
            order,
        );
        if let Some(row) = rows.get(self.menu.focus) {
            let (note, style) = self.note(row.id, runtime);
            write(canvas, room, &note, style);
        }
        menu_hints(canvas, &runtime.input);
    }
}

/// What is in force, from the top down.
fn order_of(runtime: &Runtime) -> String {
    let given = runtime.launch.files.mod_folders();
    let named = runtime.files.mod_folders().iter().rev().map(|folder| {
        let name = excerpt(&folder.file_name().unwrap_or_default().to_string_lossy());
        match given.contains(folder) {
            true => format!("{name} (--data)"),
            false => name,
        }
    });
    let layers: Vec<_> = named.chain([say!("mods-the-game")]).collect();
    match layers.len() {
        1 => say!("mods-none"),
        _ => {
            let over = |upper, lower| say!("mods-over", upper = upper, lower = lower);
            say!(
                "mods-in-force",
                mods = layers.into_iter().reduce(over).unwrap_or_default()
            )
        }
    }
}

/// As many lines of `text` as `area` has room for.
fn write(canvas: &mut Canvas, mut area: Area, text: &str, style: Type) {
    let lines = canvas.wrapped(text, area.size.x, style);
    for line in lines.iter().take((area.size.y / LINE + 0.01) as usize) {
        canvas.text(area.cut_top(LINE), line, style);
    }
}
