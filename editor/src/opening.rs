//! Keeps a damaged scene from being opened, since the engine would crash or hang on it.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use fyrox::core::{SafeLock, make_relative_path};
use fyrox::engine::ApplicationLoopController;
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::{Editor, Message};
use sweetspot_game::scene::Validator;

use crate::dialog::show;
use crate::mirror::Mirror;

pub struct SceneGuard {
    validator: Validator,
    mirror: Rc<RefCell<Mirror>>,
    /// The editor has no way to refuse a scene, but it passes over one that it takes to be loading.
    held_back: Vec<PathBuf>,
}

impl SceneGuard {
    pub fn new(validator: Validator, mirror: Rc<RefCell<Mirror>>) -> Self {
        Self {
            validator,
            mirror,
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
        let mirror = self.mirror.borrow();
        match self.validator.validate(&path) {
            // Saving would make the loss permanent.
            Ok(validated) if !validated.warnings.is_empty() => show(
                editor,
                "Saving this scene would lose a script",
                &mirror.in_real_terms(&validated.warnings.to_string()),
            ),
            Ok(_) => {}
            Err(problem) => {
                show(
                    editor,
                    "The scene cannot be opened",
                    &mirror.in_real_terms(&problem.to_string()),
                );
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
