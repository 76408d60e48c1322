//! The decisions before a game: what each may be, what it is now, and how it is stored.

use super::plan;
use crate::base::TimeOfDay;
use crate::language::{self, named, say};
use crate::modes::cards::{Answer, Chooser, Size, Sketch};
use crate::modes::options::names;
use crate::runtime::Runtime;
use crate::settings::Teams;
use crate::venues::{self, Listed};

const CROWDS: [u32; 4] = [0, 20, 40, 100];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Question {
    Venue,
    Sides,
    Level,
    Style,
    Format,
    Surface,
    Time,
    Crowd,
    CpuMatches,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sides {
    Singles,
    /// The first two people are across the net from each other.
    Doubles,
    Together,
}

/// What can be chosen.
#[derive(Clone, Debug)]
pub(super) enum Value {
    Venue(Box<Listed>),
    Sides(Sides),
    Level(String),
    Style(String),
    Format(String),
    Surface(String),
    Time(TimeOfDay),
    Crowd(u32),
    CpuMatches(bool),
}

impl Question {
    pub fn label(self) -> String {
        match self {
            Question::Venue => say!("setup-venue"),
            Question::Sides => say!("setup-sides"),
            Question::Level => say!("setup-level"),
            Question::Style => say!("setup-style"),
            Question::Format => say!("setup-format"),
            Question::Surface => say!("setup-surface"),
            Question::Time => say!("setup-time"),
            Question::Crowd => say!("setup-crowd"),
            Question::CpuMatches => say!("setup-cpu-matches"),
        }
    }

    pub fn is_about_cpus(self) -> bool {
        matches!(self, Question::Level | Question::Style)
    }

    pub fn has_a_choice(self, runtime: &Runtime) -> bool {
        match self {
            Question::Surface => plan::surfaces(runtime).len() > 1,
            Question::Time => {
                !*runtime.stage.place.script.indoors && runtime.times_to_choose().len() > 1
            }
            _ => true,
        }
    }

    pub fn ask(self, runtime: &mut Runtime) -> Chooser<Value> {
        let size = match self {
            Question::Venue => Size::Wide,
            _ => Size::Usual,
        };
        Chooser::open(self.values(runtime), |value| value.is_chosen(runtime), size)
    }

    fn values(self, runtime: &mut Runtime) -> Vec<Value> {
        let tuning = runtime.tuning.clone();
        match self {
            Question::Venue => {
                let (venues, unread) = venues::list(&runtime.files);
                unread
                    .0
                    .into_iter()
                    .for_each(|problem| runtime.tell(problem));
                venues
                    .into_iter()
                    .map(|venue| Value::Venue(venue.into()))
                    .collect()
            }
            Question::Sides => {
                let all = [Sides::Singles, Sides::Doubles, Sides::Together];
                let offered = match runtime.input.people() {
                    ..=1 => &all[..2],
                    2 => &all[..],
                    _ => &all[1..],
                };
                offered.iter().copied().map(Value::Sides).collect()
            }
            Question::Level => tuning
                .cpu
                .levels
                .names()
                .map(|name| Value::Level(name.into()))
                .collect(),
            Question::Style => plan::styles(runtime)
                .map(|name| Value::Style(name.into()))
                .collect(),
            Question::Format => (tuning.formats.formats.names())
                .map(|name| Value::Format(name.into()))
                .collect(),
            Question::Surface => plan::surfaces(runtime)
                .into_iter()
                .map(Value::Surface)
                .collect(),
            Question::Time => runtime
                .times_to_choose()
                .into_iter()
                .map(Value::Time)
                .collect(),
            Question::Crowd => CROWDS.map(Value::Crowd).into(),
            Question::CpuMatches => [true, false].map(Value::CpuMatches).into(),
        }
    }

    /// As it stands.
    pub fn answer(self, runtime: &Runtime) -> Answer {
        let choices = &runtime.settings.lobby;
        let value = match self {
            Question::Venue => {
                let place = &runtime.stage.place;
                return Answer {
                    title: names::venue(&place.name, &place.title),
                    note: String::new(),
                    picture: place.picture.clone(),
                    sketch: Sketch::venue(&place.script, &plan::surface(runtime)),
                };
            }
            Question::Sides => Value::Sides(sides(runtime)),
            Question::Level => Value::Level(plan::level(runtime)),
            Question::Style => Value::Style(plan::style(runtime)),
            Question::Format => Value::Format(plan::format(runtime)),
            Question::Surface => Value::Surface(plan::surface(runtime)),
            Question::Time => Value::Time(runtime.time_of_day()),
            Question::Crowd => Value::Crowd(choices.crowd),
            Question::CpuMatches => Value::CpuMatches(choices.cpus_take_courts),
        };
        value.answer(runtime)
    }
}

fn sides(runtime: &Runtime) -> Sides {
    let options = plan::options(runtime);
    match options.teams {
        Teams::Together => Sides::Together,
        Teams::AcrossTheNet if options.doubles => Sides::Doubles,
        Teams::AcrossTheNet => Sides::Singles,
    }
}

impl Value {
    fn is_chosen(&self, runtime: &Runtime) -> bool {
        let choices = &runtime.settings.lobby;
        match self {
            Value::Venue(venue) => runtime.venue() == Some(&venue.name),
            Value::Sides(own) => *own == sides(runtime),
            Value::Level(name) => *name == plan::level(runtime),
            Value::Style(name) => *name == plan::style(runtime),
            Value::Format(name) => *name == plan::format(runtime),
            Value::Surface(name) => *name == plan::surface(runtime),
            Value::Time(time) => *time == runtime.time_of_day(),
            Value::Crowd(crowd) => *crowd == choices.crowd,
            Value::CpuMatches(on) => *on == choices.cpus_take_courts,
        }
    }

    pub fn choose(&self, runtime: &mut Runtime) {
        let own_surface = plan::surfaces(runtime).swap_remove(0);
        let is_for_doubles = plan::court(runtime).is_some_and(|court| court.rules.doubles);
        let (people, settings) = (runtime.input.people() as u32, &mut runtime.settings);
        match self {
            Value::Venue(venue) => runtime.choose_venue(&venue.name),
            Value::Sides(sides) => {
                settings.lobby.teams = match sides {
                    Sides::Together => Teams::Together,
                    _ => Teams::AcrossTheNet,
                };
                if people < 3 {
                    // What is the court's own is no choice to take to the next.
                    let is_singles = *sides == Sides::Singles;
                    settings.lobby.cpus =
                        if is_singles || is_for_doubles { 2 } else { 4 } - people.max(1);
                    settings.insists_on.singles = is_singles && is_for_doubles;
                }
            }
            Value::Level(name) => settings.lobby.level.clone_from(name),
            Value::Style(name) => {
                settings.choose_style(Some(&**name).filter(|name| !name.is_empty()))
            }
            Value::Format(name) => settings.lobby.format.clone_from(name),
            Value::Surface(name) => {
                settings.choose_surface(Some(&**name).filter(|name| *name != own_surface))
            }
            Value::Time(time) => runtime.choose_time(*time),
            Value::Crowd(crowd) => settings.lobby.crowd = *crowd,
            Value::CpuMatches(on) => settings.lobby.cpus_take_courts = *on,
        }
        runtime.save_settings();
    }

    pub fn answer(&self, runtime: &Runtime) -> Answer {
        let (tuning, people) = (&runtime.tuning, runtime.input.people().max(1));
        match self {
            Value::Venue(venue) => Answer::venue(venue),
            Value::Sides(sides) => {
                let (title, note) = match sides {
                    Sides::Singles => (
                        say!("sides-singles"),
                        say!("sides-singles-about", people = people),
                    ),
                    Sides::Doubles => (
                        say!("sides-doubles"),
                        say!("sides-doubles-about", people = people),
                    ),
                    Sides::Together => (say!("sides-together"), say!("sides-together-about")),
                };
                let seating = sweetspot_sim::Sides {
                    doubles: *sides != Sides::Singles,
                    together: *sides == Sides::Together,
                };
                let seats = seating.seat(&Vec::from_iter(0..people), |_, _| false);
                Answer::new(title, Sketch::Seats(seats)).with_note(note)
            }
            Value::Level(name) => Answer::level(name, tuning),
            Value::Style(name) if name.is_empty() => {
                Answer::new(say!("setup-own-style"), Sketch::Style(name.clone()))
                    .with_note(say!("setup-own-style-about"))
            }
            Value::Style(name) => Answer::new(named("style", name), Sketch::Style(name.clone()))
                .with_note(language::note("style-about", name)),
            Value::Format(name) => Answer::format(name, tuning),
            Value::Surface(name) => Answer::surface(name),
            Value::Time(time) => Answer::new(
                names::time(*time),
                Sketch::Court(plan::surface(runtime), Some(*time)),
            ),
            Value::Crowd(crowd) => Answer::new(
                say!("setup-crowd-size", count = *crowd),
                Sketch::Crowd(*crowd),
            ),
            Value::CpuMatches(true) => Answer::new(say!("on"), Sketch::Seats(vec![None; 2]))
                .with_note(say!("setup-cpu-matches-on")),
            Value::CpuMatches(false) => Answer::new(say!("off"), Sketch::Seats(Vec::new()))
                .with_note(say!("setup-cpu-matches-off")),
        }
    }
}
