//! The saved careers, and the start of a new one.

use std::path::PathBuf;

use glam::Vec2;
use sweetspot_sim::table::Problem;
use sweetspot_tour::{Career, Rules, save};

use super::Step;
use super::contest::{Contest, Running};
use super::page;
use super::question::Question;
use crate::runtime::Runtime;
use crate::settings::LONGEST_NAME;
use crate::ui::{Canvas, Chosen, Menu, Row, Typed, Typing, capitalised, menu_hints, theme};

/// The list scrolls past this many rows.
const TALLEST: usize = 10;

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

#[derive(Default)]
pub(super) struct Careers {
    /// Each with its row's two texts.
    saved: Vec<(PathBuf, String, String)>,
    doing: Doing,
    menu: Menu,
    name: String,
    level: String,
    typing: Option<Typing>,
    /// About one of `saved`.
    question: Option<(usize, Question)>,
}

fn folder(runtime: &Runtime) -> Option<PathBuf> {
    Some(runtime.data_folder()?.join("careers"))
}

fn load(path: &std::path::Path) -> Result<(Career, Option<Problem>), Problem> {
    save::load(path)?.ok_or_else(|| Problem::with_file(path, "it is gone"))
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
        let describe = |path: PathBuf| match load(&path) {
            Ok((career, _)) => {
                let (season, week) = (career.tour().season(), career.tour().week() + 1);
                let state = format!("No. {}  ·  Season {season}, week {week}", career.rank());
                (path, career.own().name().into(), state)
            }
            Err(_) => {
                let name = path
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into();
                (path, name, "Cannot be opened".into())
            }
        };
        let paths = folder(runtime).map(|folder| save::list::<Career>(&folder));
        self.saved = paths.into_iter().flatten().map(describe).collect();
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
            .map(|(index, (_, name, state))| Row::field(Item::Saved(index), name, state));
        let mut rows = match self.doing {
            Doing::Choosing => Vec::from_iter(saved.chain([
                Row::button(Item::New, "New career"),
                Row::button(Item::Delete, "Delete a career"),
            ])),
            Doing::Deleting => saved.collect(),
            Doing::Beginning => vec![
                Row::button(Item::Begin, "Begin"),
                Row::field(Item::Name, "Name", &self.name),
                Row::choice(Item::Level, "Difficulty", capitalised(&self.level)),
            ],
        };
        rows.push(Row::button(Item::Back, "Back"));
        rows
    }

    /// With nobody there, it is not saved.
    fn begin(&self, rules: &Rules, runtime: &mut Runtime) -> Step {
        let mut own = runtime.own_player(0, None);
        own.name.clone_from(&self.name);
        let career = Career::new(&own, &self.level, runtime.next_seed(), rules);
        let folder = folder(runtime).filter(|_| !runtime.launch.is_unattended());
        if runtime.data_folder().is_none() {
            runtime.tell("There is no home folder to save the career in; pass --config.");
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
                if let Some(Err(trouble)) = is_sure.then(|| save::delete(&self.saved[*index].0)) {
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
                let text = format!("Delete {} for good?", self.saved[index].1);
                self.question = Some((index, Question::new(text, "Delete the career")));
            }
            Some(Chosen::Row(Item::Saved(index), _)) => match load(&self.saved[index].0) {
                Ok((career, news)) => {
                    news.into_iter().for_each(|news| runtime.tell(news));
                    let (contest, file) = (
                        Contest::Career(Box::new(career)),
                        self.saved[index].0.clone(),
                    );
                    return Step::Open(Box::new(Running::new(contest, Some(file))));
                }
                Err(trouble) => runtime.tell(trouble),
            },
            Some(Chosen::Row(Item::New, _)) => self.turn_to(Doing::Beginning),
            Some(Chosen::Row(Item::Delete, _)) => self.turn_to(Doing::Deleting),
            Some(Chosen::Row(Item::Name, _)) => {
                self.typing = Some(Typing::new("Your name", &self.name, LONGEST_NAME));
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
        canvas.rectangle(canvas.area(), theme::SHADE);
        let (title, note) = match self.doing {
            Doing::Choosing => ("Careers", None),
            Doing::Deleting => ("Delete which career?", None),
            Doing::Beginning => (
                "A new career",
                Some(
                    "Your own player starts last in the ranking, and grows with every match. It is saved after every point, and the difficulty can be changed at any time.",
                ),
            ),
        };
        let rows = self.rows();
        let note_height = note.map_or(0.0, |_| 58.0);
        let size = Vec2::new(
            620.0,
            Menu::height_for(rows.len().min(TALLEST)) + note_height,
        );
        let mut room = canvas.dialog(title, size);
        canvas.paragraph(
            &mut room.cut_top(note_height),
            note.unwrap_or_default(),
            page::NOTE,
        );
        self.menu.draw(canvas, room, &rows, true);
        menu_hints(canvas, &runtime.input);
    }
}
