//! What the remembered choices come to, for the people who have joined and the venue in use.

use crate::court::CourtState;
use crate::modes::{CenterOptions, MatchOptions, tour};
use crate::runtime::Runtime;
use crate::settings::Teams;
use crate::ui::stepped;

pub(super) fn options(runtime: &Runtime) -> MatchOptions {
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
    [options.level, options.style, options.format] =
        [level(runtime), style(runtime), format(runtime)]
            .map(|name| Some(name).filter(|name| !name.is_empty()));
    let roster = &runtime.tuning.roster.players;
    let known = |name: &String| roster.get(name).map(|_| name.clone()).unwrap_or_default();
    options.opponents = choices.opponents.iter().map(known).collect();
    options.surface = chosen_surface(runtime);
    options
}

/// A remembered name may have come from a mod that is no longer in use.
fn among<'a>(names: impl Iterator<Item = &'a str>, chosen: &'a str) -> String {
    stepped(&Vec::from_iter(names), &chosen, 0).into()
}

pub(super) fn level(runtime: &Runtime) -> String {
    among(
        runtime.tuning.cpu.levels.names(),
        &runtime.settings.lobby.level,
    )
}

/// The empty name leaves each CPU their own.
pub(super) fn styles(runtime: &Runtime) -> impl Iterator<Item = &str> {
    std::iter::once("").chain(runtime.tuning.cpu.styles.names())
}

pub(super) fn style(runtime: &Runtime) -> String {
    among(
        styles(runtime),
        runtime.settings.chosen_style().unwrap_or_default(),
    )
}

pub(super) fn format(runtime: &Runtime) -> String {
    among(
        runtime.tuning.formats.formats.names(),
        &runtime.settings.lobby.format,
    )
}

pub(super) fn court(runtime: &Runtime) -> Option<&CourtState> {
    runtime.courts.get(runtime.main_court().ok()?)
}

/// The person in each seat of a match, or `None` for a CPU.
pub(super) fn seats(runtime: &Runtime) -> Vec<Option<usize>> {
    court(runtime).map_or(Vec::new(), |court| options(runtime).seating(court))
}

/// What the venue offers, the court's own first.
pub(super) fn surfaces(runtime: &Runtime) -> Vec<String> {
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

/// A tournament begins as the last one was planned, and the first as the last match was set up.
pub(super) fn tournament(runtime: &Runtime) -> sweetspot_tour::Plan {
    if let Some(last) = tour::last_plan(runtime) {
        return last;
    }
    let mut plan = sweetspot_tour::Plan::default();
    [plan.level, plan.format, plan.surface] = [level(runtime), format(runtime), surface(runtime)];
    plan
}

pub(super) fn center(runtime: &Runtime) -> CenterOptions {
    let (choices, options) = (&runtime.settings.lobby, options(runtime));
    let mut center = CenterOptions::for_people(options.people);
    (center.crowd, center.cpus_take_courts) = (choices.crowd as usize, choices.cpus_take_courts);
    (center.level, center.style, center.format) = (options.level, options.style, options.format);
    center
}
