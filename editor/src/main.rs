//! The Fyrox editor, with Sweetspot's scripts.

mod courts;
mod first_run;
mod opening;
mod picture;

use std::path::PathBuf;
use std::process::ExitCode;

use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};
use sweetspot_game::Game;
use sweetspot_game::base::resources;
use sweetspot_game::scene::{CENTER_SCENE, Validator};
use sweetspot_game::tools::{Preview, SceneSound};
use sweetspot_sim::{Files, console};

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            console::say_plainly(format_args!("editor: {error}"));
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), Box<dyn std::error::Error>> {
    let files = Files::find()?;
    let root = files.root().to_owned();
    let mut scenes = Vec::new();
    for argument in std::env::args_os().skip(1).map(PathBuf::from) {
        let path = argument
            .canonicalize()
            .map_err(|error| format!("{}: {error}", argument.display()))?;
        scenes.push(path.strip_prefix(&root).map_or(path.clone(), PathBuf::from));
    }
    if scenes.is_empty() {
        scenes.push(CENTER_SCENE.into());
    }
    let event_loop = EventLoop::new().map_err(|_| "there is no display to open a window on")?;
    std::env::set_current_dir(&root)?;
    first_run::write_settings();
    let mut editor = Editor::new(Some(StartupData {
        working_directory: root,
        scenes,
        named_objects: false,
    }));
    resources::use_project_root(&editor.engine.resource_manager);
    editor.add_game_plugin(Game::default());
    editor.add_game_plugin(sweetspot_custom::Custom);
    let validator = Validator::new(&editor.engine, &files);
    validator.guard(&editor.engine);
    editor.add_editor_plugin(opening::SceneGuard::new(validator));
    // The editor only does this itself when it has to change directory.
    editor.engine.resource_manager.update_or_load_registry();
    // The editor counts this delay in frames, and a large scene's can be slow.
    let ui = editor.engine.user_interfaces.first_mut();
    ui.set_tooltip_appear_delay(0.15);
    match Preview::new(&files) {
        Ok(preview) => editor.add_editor_plugin(picture::Picture::new(preview)),
        Err(problems) => console::say(format_args!(
            "{problems}
The view is the engine's own, and not the game's."
        )),
    }
    editor.add_editor_plugin(courts::CourtTools::new(files));
    let _sound = SceneSound::open();
    editor.run(event_loop);
    Ok(())
}
