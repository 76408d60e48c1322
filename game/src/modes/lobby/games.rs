//! The ways to play that the front page offers.

use super::plan;
use super::questions::Question::{self, *};
use crate::language::{Message, message};
use crate::modes::online::OnlineMenu;
use crate::modes::{Center, LocalMatch, Mode, Party, Practice, StringingBench, Tour};
use crate::runtime::Runtime;

#[derive(Clone, Copy)]
pub(super) struct Start {
    pub label: Message,
    pub mode: fn(&Runtime) -> Box<dyn Mode>,
}

/// Who takes the seats that this screen's people leave.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Opponents {
    /// None are chosen beforehand.
    None,
    Cpus,
    /// Or CPUs, for those who do not come.
    Friends,
}

pub(super) struct Game {
    /// As the settings file has it. Its picture is `data/textures/menu/NAME.jpg`.
    pub name: &'static str,
    pub title: Message,
    pub about: Message,
    /// The first has a large card. With none it starts at once.
    pub questions: &'static [Question],
    pub opponents: Opponents,
    /// The first is the usual one.
    pub starts: &'static [Start],
}

const MATCH: &[Question] = &[Venue, Sides, Level, Style, Format, Surface, Time];

pub(super) const GAMES: &[Game] = &[
    Game {
        name: "match",
        title: message!("front-match"),
        about: message!("front-match-about"),
        questions: MATCH,
        opponents: Opponents::Cpus,
        starts: &[Start {
            label: message!("play"),
            mode: |runtime| Box::new(LocalMatch::new(plan::options(runtime))),
        }],
    },
    Game {
        name: "career",
        title: message!("front-career"),
        about: message!("front-career-about"),
        questions: &[],
        opponents: Opponents::None,
        starts: &[Start {
            label: message!("play"),
            mode: |runtime| Box::new(Tour::career(Some(plan::level(runtime)))),
        }],
    },
    Game {
        name: "tournament",
        title: message!("front-tournament"),
        about: message!("front-tournament-about"),
        questions: &[],
        opponents: Opponents::None,
        starts: &[Start {
            label: message!("play"),
            mode: |runtime| {
                Box::new(Tour::tournament(
                    runtime.input.people(),
                    plan::tournament(runtime),
                ))
            },
        }],
    },
    Game {
        name: "party",
        title: message!("front-party"),
        about: message!("front-party-about"),
        questions: &[],
        opponents: Opponents::None,
        starts: &[Start {
            label: message!("play"),
            mode: |runtime| Box::new(Party::new(runtime.input.people())),
        }],
    },
    Game {
        name: "center",
        title: message!("front-center"),
        about: message!("front-center-about"),
        questions: &[Crowd, CpuMatches, Level, Style, Format],
        opponents: Opponents::None,
        starts: &[Start {
            label: message!("play"),
            mode: |runtime| Box::new(Center::new(plan::center(runtime))),
        }],
    },
    Game {
        name: "online",
        title: message!("front-online"),
        about: message!("front-online-about"),
        questions: MATCH,
        opponents: Opponents::Friends,
        starts: &[Start {
            label: message!("setup-host-or-join"),
            mode: |runtime| Box::new(OnlineMenu::new(plan::options(runtime))),
        }],
    },
    Game {
        name: "practice",
        title: message!("front-practice"),
        about: message!("front-practice-about"),
        questions: &[Venue, Surface, Time],
        opponents: Opponents::None,
        starts: &[
            Start {
                label: message!("play"),
                mode: |runtime| Box::new(Practice::new(None, plan::options(runtime).surface)),
            },
            Start {
                label: message!("setup-bench"),
                mode: |runtime| Box::new(StringingBench::new(plan::options(runtime).surface)),
            },
        ],
    },
];

impl Game {
    /// It is then the one that the front page opens on.
    pub fn start(&self, which: usize, runtime: &mut Runtime) -> Box<dyn Mode> {
        runtime.settings.lobby.mode = self.name.into();
        runtime.save_settings();
        (self.starts[which].mode)(runtime)
    }
}
