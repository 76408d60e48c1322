//! The rows for how a match is shown, which several menus have.

use crate::base::Replays;
use crate::runtime::Runtime;
use crate::ui::{Row, stepped};

pub fn camera_row<T>(id: T, runtime: &Runtime) -> Row<T> {
    let (choices, chosen) = (runtime.tuning.camera.choices(), runtime.frame().camera());
    let found = choices.iter().find(|(name, _)| *name == chosen);
    Row::choice(id, "Camera", found.map_or("", |(_, title)| title))
}

/// A choice made in a menu outranks the flag that the game was started with, here and below.
pub fn step_camera(step: i32, runtime: &mut Runtime) {
    let names = runtime.tuning.camera.choices().into_iter().map(|it| it.0);
    let name = stepped(&Vec::from_iter(names), &runtime.frame().camera(), step).to_owned();
    (runtime.settings.camera, runtime.launch.camera) = (name, None);
}

fn replays(runtime: &Runtime) -> Replays {
    runtime.launch.replays.unwrap_or(runtime.settings.replays())
}

pub fn replays_row<T>(id: T, runtime: &Runtime) -> Row<T> {
    Row::choice(id, "Replays", format!("{:?}", replays(runtime)))
}

pub fn step_replays(step: i32, runtime: &mut Runtime) {
    let all = [Replays::All, Replays::Best, Replays::Off];
    let chosen = stepped(&all, &replays(runtime), step);
    runtime.settings.choose_replays(chosen);
    runtime.launch.replays = None;
}

fn ceremonies(runtime: &Runtime) -> bool {
    runtime
        .launch
        .ceremonies
        .unwrap_or(runtime.settings.ceremonies)
}

pub fn ceremonies_row<T>(id: T, runtime: &Runtime) -> Row<T> {
    Row::switch(id, "Ceremonies", ceremonies(runtime))
}

pub fn switch_ceremonies(runtime: &mut Runtime) {
    (runtime.settings.ceremonies, runtime.launch.ceremonies) = (!ceremonies(runtime), None);
}
