//! The saved careers, and the start of a new one.

use std::path::PathBuf;

use sweetspot_sim::text::clean_name;
use sweetspot_tour::{Career, Rules, save};

use super::confirm::Confirm;
use super::contest::{CAREERS, Contest, Running};
use super::{Step, page, words};
use crate::language::{message, say};
use crate::modes::cards::{Answer, Chooser, Layout, Pictures, Size, Sketch};
use crate::runtime::Runtime;
use crate::settings::LONGEST_NAME;
use crate::ui::{Canvas, Chosen, Tiles, Type, Typed, Typing, menu_hints, theme};

/// A card of the list.
#[derive(Clone, Copy)]
enum Entry {
    /// Into `saved`.
    Saved(usize),
    New,
    Delete,
}

/// On the page of a new one.
#[derive(Clone, Copy, PartialEq)]
enum Item {
    Begin,
    Name,
    Level,
    Back,
}

enum Doing {
    Choosing(Chooser<Entry>),
    Deleting(Chooser<Entry>),
    /// About one of `saved`.
    Confirming(usize, Confirm),
    Beginning,
    Naming(Typing),
    Levelling(Chooser<String>),
}

/// A saved career.
struct Slot {
    file: PathBuf,
    /// None if it cannot be opened.
    career: Option<Career>,
}

impl Slot {
    fn name(&self) -> String {
        let file_name = self.file.file_name().unwrap_or_default();
        match &self.career {
            Some(career) => career.own().name().into(),
            None => file_name.to_string_lossy().into(),
        }
    }

    fn state(&self) -> String {
        match &self.career {
            Some(career) => [
                say!("tour-number", rank = career.rank()),
                words::week(career),
            ]
            .join(words::DOT),
            None => say!("tour-cannot-be-opened"),
        }
    }
}

pub(super) struct Careers {
    saved: Vec<Slot>,
    doing: Doing,
    tiles: Tiles<Item>,
    name: String,
    level: String,
    pictures: Pictures,
}

fn folder(runtime: &Runtime) -> Option<PathBuf> {
    Some(runtime.data_folder()?.join(CAREERS))
}

/// Every career is played with the person's own looks.
fn face(runtime: &Runtime) -> Sketch {
    let outfit = runtime.settings.players[0].outfit;
    Sketch::Face(outfit.looks(runtime.wardrobe.features_of(&outfit)))
}

fn answer(entry: Entry, saved: &[Slot], runtime: &Runtime) -> Answer {
    match entry {
        Entry::Saved(index) => {
            let slot = &saved[index];
            let sketch = (slot.career.as_ref()).map_or(Sketch::Sign("?"), |_| face(runtime));
            Answer::new(slot.name(), sketch).with_note(slot.state())
        }
        Entry::New => Answer::new(say!("tour-new-career"), Sketch::Sign("+")),
        Entry::Delete => Answer::new(say!("tour-delete-a-career"), Sketch::Sign("×")),
    }
}

impl Careers {
    pub fn new(level: Option<String>) -> Self {
        Self {
            saved: Vec::new(),
            doing: Doing::Beginning,
            tiles: Tiles::default(),
            name: String::new(),
            level: level.unwrap_or("normal".into()),
            pictures: Pictures::default(),
        }
    }

    pub fn start(&mut self, runtime: &mut Runtime) {
        runtime.input.expect_people(1);
        let slot = |file: PathBuf| Slot {
            career: save::peek(&file),
            file,
        };
        let paths = folder(runtime).map(|folder| save::list::<Career>(&folder));
        self.saved = paths.into_iter().flatten().map(slot).collect();
        self.name = runtime.settings.players[0].shown_name(0);
        self.level = page::next_name(&runtime.tuning.cpu.levels, &self.level, 0);
        self.tiles = Tiles::default();
        self.doing = self.list().unwrap_or(Doing::Beginning);
    }

    fn chooser(&self, more: &[Entry]) -> Chooser<Entry> {
        let entries = (0..self.saved.len()).map(Entry::Saved);
        let entries = entries.chain(more.iter().copied()).collect();
        Chooser::open(entries, |_| false, Size::Usual)
    }

    /// None while there is no career to choose.
    fn list(&self) -> Option<Doing> {
        let list = || Doing::Choosing(self.chooser(&[Entry::New, Entry::Delete]));
        (!self.saved.is_empty()).then(list)
    }

    /// With nobody there, it is not saved.
    fn begin(&self, rules: &Rules, runtime: &mut Runtime) -> Step {
        let mut own = runtime.own_player(0, None);
        own.name.clone_from(&self.name);
        let career = Career::new(&own, &self.level, runtime.next_seed(), rules);
        let folder = folder(runtime).filter(|_| !runtime.launch.is_unattended());
        if runtime.data_folder().is_none() {
            runtime.announce(|| say!("tour-no-home"));
        }
        let file = folder.map(|folder| save::free_name::<Career>(&folder));
        Step::Open(Box::new(Running::new(
            Contest::Career(Box::new(career)),
            file,
        )))
    }

    pub fn update(&mut self, rules: &Rules, runtime: &mut Runtime) -> Step {
        if runtime.launch.is_unattended() {
            return self.begin(rules, runtime);
        }
        let input = &runtime.input;
        let next = match &mut self.doing {
            Doing::Choosing(list) => match list.read(input, |_| true) {
                None => return Step::Stay,
                Some(Chosen::Back) => None,
                Some(Chosen::Row(Entry::New, _)) => Some(Doing::Beginning),
                Some(Chosen::Row(Entry::Delete, _)) => Some(Doing::Deleting(self.chooser(&[]))),
                Some(Chosen::Row(Entry::Saved(index), _)) => {
                    let running = Running::load(&self.saved[index].file, Contest::Career, runtime);
                    return running.map_or(Step::Stay, |running| Step::Open(Box::new(running)));
                }
            },
            Doing::Deleting(list) => match list.read(input, |_| true) {
                None => return Step::Stay,
                Some(Chosen::Row(Entry::Saved(index), _)) => {
                    let name = self.saved[index].name();
                    let text = move || say!("tour-delete-question", name = &name);
                    let confirm = Confirm::new(text, message!("tour-delete-yes"));
                    Some(Doing::Confirming(index, confirm))
                }
                Some(_) => self.list(),
            },
            Doing::Confirming(index, confirm) => {
                if let Some(is_sure) = confirm.answer(input) {
                    let deleted = is_sure.then(|| save::delete(&self.saved[*index].file));
                    if let Some(Err(trouble)) = deleted {
                        runtime.tell(trouble);
                    }
                    self.start(runtime);
                }
                return Step::Stay;
            }
            Doing::Beginning => match self.tiles.read(input, |_| true) {
                None => return Step::Stay,
                Some(Chosen::Row(Item::Begin, _)) => return self.begin(rules, runtime),
                Some(Chosen::Row(Item::Name, _)) => {
                    let typing = Typing::new(message!("tour-your-name"), &self.name, LONGEST_NAME);
                    Some(Doing::Naming(typing))
                }
                Some(Chosen::Row(Item::Level, _)) => {
                    let levels = rules.tuning.cpu.levels.names().map(Into::into).collect();
                    let chooser = Chooser::open(levels, |it| *it == self.level, Size::Usual);
                    Some(Doing::Levelling(chooser))
                }
                Some(Chosen::Back | Chosen::Row(Item::Back, _)) => {
                    self.tiles = Tiles::default();
                    self.list()
                }
            },
            Doing::Naming(typing) => {
                match typing.update(input) {
                    None => return Step::Stay,
                    Some(Typed::Done(name)) => {
                        let name = clean_name(&name, LONGEST_NAME);
                        if !name.is_empty() {
                            self.name = name;
                        }
                    }
                    Some(Typed::Cancelled) => {}
                }
                Some(Doing::Beginning)
            }
            Doing::Levelling(levels) => {
                match levels.read(input, |_| true) {
                    None => return Step::Stay,
                    Some(Chosen::Row(level, _)) => self.level = level,
                    Some(Chosen::Back) => {}
                }
                Some(Doing::Beginning)
            }
        };
        next.map_or(Step::Leave, |next| {
            self.doing = next;
            Step::Stay
        })
    }

    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let (saved, pictures) = (&self.saved, &mut self.pictures);
        let entry = |entry: &Entry| answer(*entry, saved, runtime);
        match &mut self.doing {
            Doing::Choosing(list) => list.draw(
                canvas,
                [&say!("tour-careers"), ""],
                entry,
                runtime,
                pictures,
            ),
            Doing::Deleting(list) => list.draw(
                canvas,
                [&say!("tour-delete-which"), ""],
                entry,
                runtime,
                pictures,
            ),
            Doing::Confirming(_, confirm) => confirm.draw(canvas, &runtime.input),
            Doing::Beginning => self.draw_beginning(canvas, runtime),
            Doing::Naming(typing) => typing.draw(canvas, &runtime.input),
            Doing::Levelling(levels) => {
                let (title, about) = (say!("tour-difficulty"), say!("tour-difficulty-note"));
                let answer = |name: &String| Answer::level(name, &runtime.tuning);
                levels.draw(canvas, [&title, &about], answer, runtime, pictures)
            }
        }
    }

    fn draw_beginning(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        let mut room = canvas.page(&say!("tour-new-career-title"), 0);
        let (note, style) = (
            say!("tour-new-career-note"),
            Type::plain(17.0, theme::WHITE),
        );
        canvas.paragraph(&mut room.cut_top(70.0), &note, style);
        let layout = Layout {
            large: [Item::Name, Item::Level],
            small: Vec::new(),
            main: Item::Begin,
            beside: [Some(Item::Back), None],
        };
        let places = layout.places(room);
        self.tiles.lay(canvas, &places);
        for (item, area) in places {
            let is_lit = self.tiles.is_lit(item);
            let mut card = |label: String, answer: Answer| {
                answer.draw_as_given(canvas, (area, is_lit), &label, runtime, &mut self.pictures)
            };
            match item {
                Item::Name => card(
                    say!("tour-name"),
                    Answer::new(self.name.clone(), face(runtime)),
                ),
                Item::Level => card(
                    say!("tour-difficulty"),
                    Answer::level(&self.level, &runtime.tuning),
                ),
                Item::Begin => canvas.button(area, &say!("tour-begin"), is_lit),
                Item::Back => canvas.button(area, &say!("back"), is_lit),
            }
        }
        menu_hints(canvas, &runtime.input);
    }
}
