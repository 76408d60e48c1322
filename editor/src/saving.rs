//! Keeps the editor's copy of the files and the real ones the same.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use fyrox::core::log::Log;
use fyrox::engine::{ApplicationLoopController, GraphicsContext};
use fyrox::gui::file_browser::FileSelectorMessage;
use fyrox::gui::message::UiMessage;
use fyrox::gui::window::{WindowMessage, WindowTitle};
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::{Editor, Message};
use sweetspot_sim::table::Problems;

use crate::mirror::Mirror;
use crate::{dialog, settings};

const LOOK_EVERY: Duration = Duration::from_secs(1);

pub struct Saving {
    mirror: Rc<RefCell<Mirror>>,
    /// `None` when it is due at once.
    last_look: Option<Instant>,
    /// Each is shown once.
    told: Problems,
    is_choosing_a_file: bool,
    has_title: bool,
}

impl Saving {
    pub fn new(mirror: Rc<RefCell<Mirror>>) -> Self {
        Self {
            mirror,
            last_look: None,
            told: Problems::default(),
            is_choosing_a_file: false,
            has_title: false,
        }
    }

    fn sync(&mut self, editor: &mut Editor) {
        let mut changes = self.mirror.borrow_mut().sync();
        self.last_look = Some(Instant::now());
        settings::keep(self.mirror.borrow().files());
        for file in changes.saved {
            Log::info(format!("Saved {}", file.display()));
        }
        if changes.has_news {
            // The engine's own watch misses what arrives together with its folder.
            editor.engine.resource_manager.update_or_load_registry();
            editor.message_sender.send(Message::ForceSync);
        }
        changes
            .problems
            .0
            .retain(|problem| !self.told.0.contains(problem));
        if !changes.problems.is_empty() {
            dialog::show(
                editor,
                "A file needs your attention",
                &changes.problems.to_string(),
            );
            self.told.append(changes.problems);
        }
    }
}

impl EditorPlugin for Saving {
    /// The top folder would list the engine's own resources too, and draw a preview of each.
    fn on_start(&mut self, editor: &mut Editor) {
        let models = self.mirror.borrow().path("models");
        editor
            .message_sender
            .send(Message::SetAssetBrowserCurrentDir(models));
    }

    fn on_message(&mut self, message: &Message, _: &mut Editor) {
        match message {
            Message::SaveScene { .. } | Message::SaveSelectionAsPrefab(_) => self.last_look = None,
            Message::OpenSaveSceneDialog { .. } => self.is_choosing_a_file = true,
            _ => {}
        }
    }

    /// The Asset Browser would name the copy's folder, which is nothing to a designer.
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let Some(WindowMessage::Title(WindowTitle::Text { text, .. })) = message.data() else {
            return;
        };
        let directory = self
            .mirror
            .borrow()
            .directory()
            .join("")
            .display()
            .to_string();
        if text.contains(&directory) {
            let title = WindowTitle::text(text.replace(&directory, ""));
            let ui = editor.engine.user_interfaces.first();
            ui.send(message.destination(), WindowMessage::Title(title));
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if self
            .last_look
            .is_none_or(|last| last.elapsed() > LOOK_EVERY)
        {
            self.sync(editor);
        }
        let mirror = self.mirror.borrow();
        // The game looks for scenes only there.
        if std::mem::take(&mut self.is_choosing_a_file) {
            let scenes = FileSelectorMessage::Path(mirror.path("scenes"));
            let ui = editor.engine.user_interfaces.first();
            ui.send(editor.menu.file_menu.save_file_selector, scenes);
        }
        if let GraphicsContext::Initialized(graphics) = &editor.engine.graphics_context
            && !std::mem::replace(&mut self.has_title, true)
        {
            let edited: &Path = mirror.files().mod_folder().unwrap_or(mirror.files().root());
            graphics
                .window
                .set_title(&format!("FyroxEd: {}", edited.display()));
        }
    }

    fn on_exit(&mut self, editor: &mut Editor) {
        self.sync(editor);
    }
}
