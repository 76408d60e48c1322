//! The first person's menu: what to play, and how.

use crate::court::CourtState;
use crate::modes::options::show;
use crate::modes::options::{step_time, time_row};
use crate::modes::{
    Center, CenterOptions, LocalMatch, MatchOptions, Mode, Practice, Records, SavedMatches, Tour,
};
use crate::runtime::Runtime;
use crate::settings::LobbyChoices;
use crate::settings::Teams;
use crate::ui::{Row, capitalised};
use crate::ui::{short_name, stepped};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Item {
    Play,
    Mode,
    Venue,
    Time,
    Cpus,
    Teams,
    Players,
    Level,
    Style,
    Format,
    Surface,
    Replays,
    View,
    Crowd,
    CpuCourts,
    Athlete,
    Settings,
    Controls,
    Mods,
    Quit,
}

struct Entry {
    /// As the settings file has it.
    name: &'static str,
    label: &'static str,
    choices: &'static [Item],
    start: fn(&Runtime) -> Box<dyn Mode>,
}

const MODES: &[Entry] = &[
    Entry {
        name: "match",
        label: "Match",
        choices: &[
            Item::Venue,
            Item::Time,
            Item::Surface,
            Item::Cpus,
            Item::Teams,
            Item::Players,
            Item::Level,
            Item::Style,
            Item::Format,
            Item::Replays,
            Item::View,
        ],
        start: |runtime| Box::new(LocalMatch::new(options(runtime))),
    },
    Entry {
        name: "career",
        label: "Career",
        choices: &[Item::Replays],
        start: |_| Box::new(Tour::career(None)),
    },
    Entry {
        name: "tournament",
        label: "Tournament",
        choices: &[Item::Replays, Item::View],
        start: |runtime| Box::new(Tour::tournament(runtime.input.people(), plan(runtime))),
    },
    Entry {
        name: "center",
        label: "Sport center",
        choices: &[
            Item::Crowd,
            Item::CpuCourts,
            Item::Players,
            Item::Level,
            Item::Style,
            Item::Format,
        ],
        start: |runtime| Box::new(Center::new(center_options(runtime))),
    },
    Entry {
        name: "practice",
        label: "Practice",
        choices: &[Item::Venue, Item::Time, Item::Surface, Item::Players],
        start: |runtime| Box::new(Practice::new(None, options(runtime).surface)),
    },
    Entry {
        name: "bench",
        label: "Stringing bench",
        choices: &[Item::Venue, Item::Time, Item::Surface],
        start: |runtime| Box::new(crate::modes::StringingBench::new(options(runtime).surface)),
    },
    Entry {
        name: "online",
        label: "Online",
        choices: &[
            Item::Venue,
            Item::Time,
            Item::Surface,
            Item::Cpus,
            Item::Teams,
            Item::Players,
            Item::Level,
            Item::Style,
            Item::Format,
            Item::View,
        ],
        start: |runtime| Box::new(crate::modes::online::OnlineMenu::new(options(runtime))),
    },
    Entry {
        name: "saved",
        label: "Saved matches",
        choices: &[],
        start: |_| Box::new(SavedMatches::default()),
    },
    Entry {
        name: "records",
        label: "Records",
        choices: &[],
        start: |_| Box::new(Records::default()),
    },
];

fn mode(runtime: &Runtime) -> &'static Entry {
    MODES
        .iter()
        .find(|mode| mode.name == runtime.settings.lobby.mode)
        .unwrap_or(&MODES[0])
}

pub(super) fn start(runtime: &Runtime) -> Box<dyn Mode> {
    (mode(runtime).start)(runtime)
}

/// The match that the lobby's choices make for the people who have joined.
fn options(runtime: &Runtime) -> MatchOptions {
    let (choices, people) = (&runtime.settings.lobby, runtime.input.people());
    let mut options = MatchOptions::for_people(people);
    options.teams = if people > 1 {
        choices.teams
    } else {
        Teams::AcrossTheNet
    };
    options.singles = runtime.settings.insists_on.singles;
    options.doubles = people > 2
        || choices.cpus > 1
        || options.teams == Teams::Together
        || court(runtime).is_some_and(|court| options.is_doubles_on(court));
    options.shared_view = choices.shared_view;
    [options.level, options.style, options.format] = [Item::Level, Item::Style, Item::Format]
        .map(|item| Some(named(item, runtime).0).filter(|name| !name.is_empty()));
    // A remembered player may have come from a mod that is no longer in use.
    let known = |name: &String| {
        runtime
            .tuning
            .roster
            .players
            .get(name)
            .map(|_| name.clone())
    };
    options.opponents = Vec::from_iter(
        choices
            .opponents
            .iter()
            .map(|name| known(name).unwrap_or_default()),
    );
    options.surface = chosen_surface(runtime);
    options
}

/// The person in each seat that players are chosen for, or `None` for a CPU.
pub(super) fn seats(runtime: &Runtime) -> Vec<Option<usize>> {
    let options = options(runtime);
    match court(runtime).filter(|_| mode(runtime).choices.contains(&Item::Cpus)) {
        Some(court) => options.seating(court),
        None => (0..options.people).map(Some).collect(),
    }
}

/// The first CPU across the net, if there is one.
fn players_label(runtime: &Runtime) -> String {
    let cpus = seats(runtime)
        .into_iter()
        .enumerate()
        .filter(|(_, who)| who.is_none());
    let Some(turn) = cpus.map(|(seat, _)| seat).position(|seat| seat % 2 == 1) else {
        return "Choose".into();
    };
    let name = runtime.settings.lobby.opponents.get(turn);
    let pro = name.and_then(|name| runtime.tuning.roster.players.get(name));
    format!("v {}", pro.map_or("anyone", |pro| short_name(&pro.title)))
}

fn court(runtime: &Runtime) -> Option<&CourtState> {
    runtime.courts.get(runtime.main_court().ok()?)
}

/// What the venue offers, the court's own first.
fn surfaces(runtime: &Runtime) -> Vec<String> {
    let usual = runtime.tuning.surfaces.names().next().unwrap_or_default();
    let own = court(runtime).map_or(usual, |court| &court.rules.surface);
    (runtime.stage.place.script).surfaces_for(own, &runtime.tuning)
}

fn chosen_surface(runtime: &Runtime) -> Option<String> {
    let chosen = runtime.settings.chosen_surface()?;
    surfaces(runtime).into_iter().find(|name| name == chosen)
}

/// The one that will be played on.
pub(super) fn surface(runtime: &Runtime) -> String {
    chosen_surface(runtime).unwrap_or_else(|| surfaces(runtime).swap_remove(0))
}

/// A tournament begins as the last match was set up.
fn plan(runtime: &Runtime) -> sweetspot_tour::Plan {
    let mut plan = sweetspot_tour::Plan::default();
    [plan.level, plan.format, plan.surface] =
        [Item::Level, Item::Format, Item::Surface].map(|item| named(item, runtime).0);
    plan
}

fn center_options(runtime: &Runtime) -> CenterOptions {
    let (choices, options) = (&runtime.settings.lobby, options(runtime));
    let mut center_options = CenterOptions::for_people(options.people);
    (center_options.crowd, center_options.cpus_take_courts) =
        (choices.crowd as usize, choices.cpus_take_courts);
    (
        center_options.level,
        center_options.style,
        center_options.format,
    ) = (options.level, options.style, options.format);
    center_options
}

/// The name that a row has chosen from a table, and all the names there. A remembered name may have
/// come from a mod that is no longer in use.
fn named(item: Item, runtime: &Runtime) -> (String, Vec<String>) {
    let (choices, tuning) = (&runtime.settings.lobby, &runtime.tuning);
    let (chosen, names): (_, Vec<String>) = match item {
        Item::Level => (
            &choices.level,
            tuning.cpu.levels.names().map(Into::into).collect(),
        ),
        // The empty name leaves each CPU their own.
        Item::Style => (
            &runtime
                .settings
                .chosen_style()
                .unwrap_or_default()
                .to_owned(),
            std::iter::once("")
                .chain(tuning.cpu.styles.names())
                .map(Into::into)
                .collect(),
        ),
        Item::Format => (
            &choices.format,
            tuning.formats.formats.names().map(Into::into).collect(),
        ),
        _ => return (surface(runtime), surfaces(runtime)),
    };
    (stepped(&names, chosen, 0), names)
}

/// Each with its `shared_view` and `own_views`.
const VIEWS: [(&str, bool, bool); 3] = [
    ("One for each side", false, false),
    ("One for each person", false, true),
    ("Shared", true, false),
];

fn view(choices: &LobbyChoices) -> (&'static str, bool, bool) {
    VIEWS[if choices.shared_view {
        2
    } else {
        usize::from(choices.own_views)
    }]
}

fn format_label(name: &str, runtime: &Runtime) -> String {
    let format = runtime.tuning.formats.formats.get_or_first(name);
    match (name, format.sets) {
        ("quick" | "short" | "set", 1) => format!("One set to {}", format.games),
        ("short3", 3) => "3 short sets".into(),
        ("best3", 3) | ("best5", 5) => format!("Best of {}", format.sets),
        ("fast4_set", 1) => "One Fast4 set".into(),
        _ => capitalised(name),
    }
}

pub(super) fn rows(runtime: &Runtime) -> Vec<Row<Item>> {
    let (choices, options) = (&runtime.settings.lobby, options(runtime));
    let cpus = if options.doubles { 4 } else { 2_usize }.saturating_sub(options.people);
    let from_table = |item, label| Row::choice(item, label, capitalised(&named(item, runtime).0));
    let row = |item: &Item| {
        Some(match *item {
            Item::Cpus => {
                let count = format!(
                    "{cpus} ({})",
                    if options.doubles {
                        "doubles"
                    } else {
                        "singles"
                    }
                );
                Row {
                    steps: options.people < 3,
                    ..Row::choice(*item, "CPU players", count)
                }
            }
            Item::Teams if options.people > 1 => {
                let teams = if options.teams == Teams::Together {
                    "1 with 2"
                } else {
                    "1 against 2"
                };
                Row::choice(*item, "Teams", teams)
            }
            Item::Level if cpus > 0 || mode(runtime).name != "match" => {
                from_table(*item, "CPU level")
            }
            Item::Style if cpus > 0 || mode(runtime).name != "match" => {
                let style = options
                    .style
                    .as_deref()
                    .map_or("Their own".into(), capitalised);
                Row::choice(*item, "CPU style", style)
            }
            Item::Players => Row::field(*item, "Players", players_label(runtime)),
            Item::Format => Row::choice(
                *item,
                "Format",
                format_label(&named(*item, runtime).0, runtime),
            ),
            Item::Crowd => Row::choice(*item, "Crowd", choices.crowd.to_string()),
            Item::CpuCourts => Row::switch(*item, "CPU matches", choices.cpus_take_courts),
            Item::Venue => Row::field(*item, "Venue", &runtime.stage.place.title),
            Item::Time if !*runtime.stage.place.script.indoors => time_row(*item, runtime),
            Item::Surface => Row {
                steps: surfaces(runtime).len() > 1,
                ..from_table(*item, "Surface")
            },
            Item::Replays => show::replays_row(*item, runtime),
            Item::View if options.people > 1 => Row::choice(*item, "View", view(choices).0),
            _ => return None,
        })
    };
    let top = [
        Row::button(Item::Play, "Play"),
        Row::choice(Item::Mode, "Game", mode(runtime).label),
    ];
    let bottom = [
        (Item::Athlete, "Your athlete"),
        (Item::Settings, "Settings"),
        (Item::Controls, "Controls"),
        (Item::Mods, "Mods"),
        (Item::Quit, "Quit"),
    ];
    top.into_iter()
        .chain(mode(runtime).choices.iter().filter_map(row))
        .chain(bottom.map(|(item, label)| Row::button(item, label)))
        .collect()
}

pub(super) fn change(item: Item, step: i32, runtime: &mut Runtime) {
    let (options, mode_name) = (options(runtime), mode(runtime).name);
    let (name, names) = named(item, runtime);
    let name = stepped(&names, &name, step);
    let is_for_doubles = court(runtime).is_some_and(|court| court.rules.doubles);
    let choices = &mut runtime.settings.lobby;
    match item {
        Item::Mode => {
            choices.mode = stepped(
                &MODES.iter().map(|mode| mode.name).collect::<Vec<_>>(),
                &mode_name,
                step,
            )
            .into()
        }
        Item::Cpus if options.people < 3 => {
            // What is the court's own is no choice to take to the next.
            let seats = if options.doubles || is_for_doubles {
                2
            } else {
                4
            };
            choices.cpus = seats - options.people as u32;
            runtime.settings.insists_on.singles = options.doubles && is_for_doubles;
            choices.teams = if options.doubles {
                Teams::AcrossTheNet
            } else {
                choices.teams
            };
        }
        Item::Teams => {
            choices.teams = stepped(
                &[Teams::AcrossTheNet, Teams::Together],
                &choices.teams,
                step,
            )
        }
        Item::Level => choices.level = name,
        Item::Style => {
            (runtime.settings).choose_style(Some(&*name).filter(|name| !name.is_empty()))
        }
        Item::Format => choices.format = name,
        Item::Surface if names.len() > 1 => {
            (runtime.settings).choose_surface(Some(&*name).filter(|name| *name != names[0]))
        }
        Item::Time => step_time(step, runtime),
        Item::Crowd => choices.crowd = stepped(&[0, 20, 40, 100], &choices.crowd, step),
        Item::CpuCourts => choices.cpus_take_courts ^= true,
        Item::Replays => show::step_replays(step, runtime),
        Item::View => {
            (_, choices.shared_view, choices.own_views) = stepped(&VIEWS, &view(choices), step)
        }
        _ => {}
    }
}
