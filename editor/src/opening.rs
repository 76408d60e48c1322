//! Keeps a damaged scene from being opened, since the engine would crash or hang on it.

use std::path::PathBuf;

use fyrox::core::log::Log;
use fyrox::core::{SafeLock, make_relative_path};
use fyrox::engine::ApplicationLoopController;
use fyrox::gui::messagebox::{MessageBoxBuilder, MessageBoxButtons};
use fyrox::gui::widget::WidgetBuilder;
use fyrox::gui::window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle};
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::{Editor, Message};
use sweetspot_game::scene::Validator;
use sweetspot_sim::console;

pub struct SceneGuard {
    validator: Validator,
    /// The editor has no way to refuse a scene, but it passes over one that it takes to be loading.
    held_back: Vec<PathBuf>,
}

impl SceneGuard {
    pub fn new(validator: Validator) -> Self {
        Self {
            validator,
            held_back: Vec::new(),
        }
    }
}

impl EditorPlugin for SceneGuard {
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        let Message::LoadScene(path) = message else {
            return;
        };
        let Ok(path) = make_relative_path(path) else {
            return;
        };
        if path.extension().is_none_or(|extension| extension != "rgs") {
            return;
        }
        match self.validator.validate(&path) {
            // Saving would make the loss permanent.
            Ok(validated) if !validated.warnings.is_empty() => show(
                editor,
                "Saving this scene would lose a script",
                &validated.warnings.to_string(),
            ),
            Ok(_) => {}
            Err(problem) => {
                show(editor, "The scene cannot be opened", &problem.to_string());
                editor.loading_scenes.safe_lock().insert(path.clone());
                self.held_back.push(path);
            }
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        for path in self.held_back.drain(..) {
            editor.loading_scenes.safe_lock().remove(&path);
        }
    }
}

fn show(editor: &mut Editor, title: &str, text: &str) {
    console::say(text);
    Log::err(text);
    let ui = editor.engine.user_interfaces.first_mut();
    let window = WindowBuilder::new(WidgetBuilder::new().with_width(620.0).with_height(190.0))
        .with_title(WindowTitle::text(title))
        .with_remove_on_close(true)
        .open(false);
    let dialog = MessageBoxBuilder::new(window)
        .with_text(text)
        .with_buttons(MessageBoxButtons::Ok)
        .build(&mut ui.build_ctx());
    ui.send(
        dialog,
        WindowMessage::Open {
            alignment: WindowAlignment::Center,
            modal: true,
            focus_content: true,
        },
    );
}
