//! The Fyrox editor, with Sweetspot's scripts.

mod actions;
mod arguments;
mod banner;
mod courts;
mod dialog;
mod mirror;
mod naming;
mod opening;
mod picture;
mod play;
mod saving;
mod settings;

use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;

use clap::Parser;
use fyrox::core::SafeLock;
use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};
use sweetspot_game::Game;
use sweetspot_game::scene::Validator;
use sweetspot_game::tools::{Preview, SceneSound};
use sweetspot_sim::{Files, console};

use arguments::Arguments;
use mirror::{Mirror, REGISTRY};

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
    let (files, scenes) = Arguments::parse().resolve(Files::find()?)?;
    let event_loop = EventLoop::new().map_err(|_| "there is no display to open a window on")?;
    let program = std::env::current_exe()?;
    let mut mirror = Mirror::new(files.clone(), program.parent().unwrap_or(&program))?;
    let scenes: Vec<_> = scenes.iter().map(|scene| mirror.open(scene)).collect();
    // What cannot be copied is named when this is next tried, in the window.
    mirror.sync();
    std::env::set_current_dir(mirror.directory())?;
    settings::prepare(&mirror);
    let has_no_scene = scenes.is_empty();
    let mut editor = Editor::new(Some(StartupData {
        working_directory: std::env::current_dir()?,
        scenes,
        named_objects: false,
    }));
    let registry = editor
        .engine
        .resource_manager
        .state()
        .resource_registry
        .clone();
    registry.safe_lock().set_path(mirror.path(REGISTRY));
    editor.add_game_plugin(Game::default());
    editor.add_game_plugin(sweetspot_custom::Custom);
    let copies =
        Files::at(mirror.directory()).with_mod(&mirror.directory().join(mirror.path("")))?;
    let validator = Validator::new(&editor.engine, &copies);
    let mirror = Rc::new(RefCell::new(mirror));
    validator.guard(&editor.engine);
    editor.add_editor_plugin(opening::SceneGuard::new(validator.clone(), mirror.clone()));
    editor.add_editor_plugin(saving::Saving::new(mirror.clone()));
    editor.add_editor_plugin(settings::FirstViews);
    editor.add_editor_plugin(play::Play::new(mirror.clone(), program));
    editor.add_editor_plugin(actions::Actions::new(mirror.clone(), has_no_scene));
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
    editor.add_editor_plugin(courts::CourtTools::new(mirror, validator));
    let _sound = SceneSound::open();
    editor.run(event_loop);
    Ok(())
}
