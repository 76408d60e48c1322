//! The saved careers, and the start of a new one.

use std::path::PathBuf;

use glam::Vec2;

use sweetspot_tour::{Career, Rules, save};

use super::contest::{CAREERS, Contest, Running};
use super::page;
use super::question::Question;
use super::{Step, words};
use crate::language::{message, named, say};
use crate::runtime::Runtime;
use crate::settings::LONGEST_NAME;
use crate::ui::{Canvas, Chosen, Menu, Row, Typed, Typing, menu_hints};

/// The list scrolls past this many rows.
const TALLEST: usize = 10;
const WIDTH: f32 = 620.0;

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Saved(usize),
    New,
    Name,
    Level,
    Begin,
    Delete,
    Back,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Doing {
    #[default]
    Choosing,
    Beginning,
    Deleting,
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

#[derive(Default)]
pub(super) struct Careers {
    saved: Vec<Slot>,
    doing: Doing,
    menu: Menu,
    name: String,
    level: String,
    typing: Option<Typing>,
    /// About one of `saved`.
    question: Option<(usize, Question)>,
}

fn folder(runtime: &Runtime) -> Option<PathBuf> {
    Some(runtime.data_folder()?.join(CAREERS))
}

impl Careers {
    pub fn new(level: Option<String>) -> Self {
        Self {
            level: level.unwrap_or("normal".into()),
            ..Self::default()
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
        self.turn_to(if self.saved.is_empty() {
            Doing::Beginning
        } else {
            Doing::Choosing
        });
    }

    fn turn_to(&mut self, doing: Doing) {
        (self.doing, self.menu) = (doing, Menu::default());
    }

    fn rows(&self) -> Vec<Row<Item>> {
        let saved = (self.saved.iter().enumerate())
            .map(|(index, slot)| Row::field(Item::Saved(index), slot.name(), slot.state()));
        let mut rows = match self.doing {
            Doing::Choosing => Vec::from_iter(saved.chain([
                Row::button(Item::New, say!("tour-new-career")),
                Row::button(Item::Delete, say!("tour-delete-a-career")),
            ])),
            Doing::Deleting => saved.collect(),
            Doing::Beginning => vec![
                Row::button(Item::Begin, say!("tour-begin")),
                Row::field(Item::Name, say!("tour-name"), &self.name),
                Row::choice(
                    Item::Level,
                    say!("tour-difficulty"),
                    named("level", &self.level),
                ),
            ],
        };
        rows.push(Row::button(Item::Back, say!("back")));
        rows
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
        if let Some(typing) = &mut self.typing {
            match typing.update(&runtime.input) {
                None => return Step::Stay,
                Some(Typed::Done(name)) => {
                    let name = sweetspot_sim::text::clean_name(&name, LONGEST_NAME);
                    self.name = if name.is_empty() {
                        self.name.clone()
                    } else {
                        name
                    };
                }
                Some(Typed::Cancelled) => {}
            }
            self.typing = None;
            return Step::Stay;
        }
        if let Some((index, question)) = &mut self.question {
            if let Some(is_sure) = question.answer(&runtime.input) {
                if let Some(Err(trouble)) = is_sure.then(|| save::delete(&self.saved[*index].file))
                {
                    runtime.tell(trouble);
                }
                self.question = None;
                self.start(runtime);
            }
            return Step::Stay;
        }
        match self.menu.read(&self.rows(), &runtime.input) {
            None => {}
            Some(Chosen::Row(Item::Saved(index), _)) if self.doing == Doing::Deleting => {
                let name = self.saved[index].name();
                let text = move || say!("tour-delete-question", name = &name);
                self.question = Some((index, Question::new(text, message!("tour-delete-yes"))));
            }
            Some(Chosen::Row(Item::Saved(index), _)) => {
                let running = Running::load(&self.saved[index].file, Contest::Career, runtime);
                return running.map_or(Step::Stay, |running| Step::Open(Box::new(running)));
            }
            Some(Chosen::Row(Item::New, _)) => self.turn_to(Doing::Beginning),
            Some(Chosen::Row(Item::Delete, _)) => self.turn_to(Doing::Deleting),
            Some(Chosen::Row(Item::Name, _)) => {
                self.typing = Some(Typing::new(
                    message!("tour-your-name"),
                    &self.name,
                    LONGEST_NAME,
                ));
            }
            Some(Chosen::Row(Item::Level, step)) => {
                self.level = page::next_name(&rules.tuning.cpu.levels, &self.level, step);
            }
            Some(Chosen::Row(Item::Begin, _)) => return self.begin(rules, runtime),
            Some(_) if self.doing == Doing::Choosing || self.saved.is_empty() => {
                return Step::Leave;
            }
            Some(_) => self.turn_to(Doing::Choosing),
        }
        Step::Stay
    }

    pub fn draw(&mut self, canvas: &mut Canvas, runtime: &Runtime) {
        if let Some(typing) = &mut self.typing {
            return typing.draw(canvas);
        }
        if let Some((_, question)) = &mut self.question {
            return question.draw(canvas, &runtime.input);
        }
        let (title, note) = match self.doing {
            Doing::Choosing => (say!("tour-careers"), None),
            Doing::Deleting => (say!("tour-delete-which"), None),
            Doing::Beginning => (
                say!("tour-new-career-title"),
                Some(say!("tour-new-career-note")),
            ),
        };
        let rows = self.rows();
        let note_height = note
            .as_ref()
            .map_or(0.0, |note| page::note_height(canvas, note, WIDTH));
        let size = Vec2::new(
            WIDTH,
            Menu::height_for(rows.len().min(TALLEST)) + note_height,
        );
        let mut room = canvas.dialog(&title, size);
        canvas.paragraph(
            &mut room.cut_top(note_height),
            &note.unwrap_or_default(),
            page::NOTE,
        );
        self.menu.draw(canvas, room, &rows, true);
        menu_hints(canvas, &runtime.input);
    }
}
