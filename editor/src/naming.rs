//! Asks for a new venue's title, and shows where it will be saved.

use std::path::PathBuf;

use fyrox::core::pool::Handle;
use fyrox::gui::button::{Button, ButtonBuilder, ButtonMessage};
use fyrox::gui::formatted_text::WrapMode;
use fyrox::gui::message::{KeyCode, UiMessage};
use fyrox::gui::stack_panel::StackPanelBuilder;
use fyrox::gui::text::{Text, TextBuilder, TextMessage};
use fyrox::gui::text_box::{TextBox, TextBoxBuilder, TextCommitMode};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle};
use fyrox::gui::{HorizontalAlignment, Thickness, UserInterface, VerticalAlignment};
use sweetspot_game::tools::building::venue_name;

use crate::mirror::Mirror;

/// In characters. A menu has room for about as many.
const LONGEST_TITLE: usize = 40;

pub struct Naming {
    window: Handle<Window>,
    field: Handle<TextBox>,
    note: Handle<Text>,
    create: Handle<Button>,
    title: String,
}

impl Naming {
    pub fn open(ui: &mut UserInterface, mirror: &Mirror) -> Self {
        let context = &mut ui.build_ctx();
        let line = |height| {
            WidgetBuilder::new()
                .with_height(height)
                .with_margin(Thickness::uniform(6.0))
        };
        let question = TextBuilder::new(line(18.0))
            .with_text("What will the menus call it?")
            .build(context);
        let field = TextBoxBuilder::new(line(26.0))
            .with_text_commit_mode(TextCommitMode::Immediate)
            .with_vertical_text_alignment(VerticalAlignment::Center)
            .build(context);
        let note = TextBuilder::new(line(52.0))
            .with_wrap(WrapMode::Word)
            .build(context);
        let create = line(26.0)
            .with_width(110.0)
            .with_horizontal_alignment(HorizontalAlignment::Right);
        let create = ButtonBuilder::new(create)
            .with_text("Create")
            .build(context);
        let lines = WidgetBuilder::new()
            .with_child(question)
            .with_child(field)
            .with_child(note)
            .with_child(create);
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(480.0).with_height(204.0))
            .with_title(WindowTitle::text("New Venue"))
            .with_content(StackPanelBuilder::new(lines).build(context))
            .with_remove_on_close(true)
            .can_minimize(false)
            .can_maximize(false)
            .open(false)
            .build(context);
        let open = WindowMessage::Open {
            alignment: WindowAlignment::Center,
            modal: true,
            focus_content: false,
        };
        ui.send(window, open);
        ui.send(field, WidgetMessage::Focus);
        let naming = Self {
            window,
            field,
            note,
            create,
            title: String::new(),
        };
        naming.explain(ui, mirror);
        naming
    }

    /// The editor's path for a venue of this title, or why it cannot have it.
    pub fn path(mirror: &Mirror, title: &str) -> Result<PathBuf, String> {
        let name = venue_name(title);
        let path = mirror.path(format!("scenes/{name}.rgs"));
        if name.is_empty() {
            Err("Type a title, such as Harbour Lights.".into())
        } else if title.chars().count() > LONGEST_TITLE {
            Err(format!("A title may have {LONGEST_TITLE} letters."))
        } else if path.exists() {
            Err(format!(
                "There is a scene called {name} already. Choose another title."
            ))
        } else {
            Ok(path)
        }
    }

    fn explain(&self, ui: &UserInterface, mirror: &Mirror) {
        let path = Self::path(mirror, &self.title);
        ui.send(self.create, WidgetMessage::Enabled(path.is_ok()));
        let note = path.map(|path| match (mirror.real(&path).display(), mirror.files().mod_folder()) {
            (file, Some(_)) => format!("It is saved as {file}"),
            (file, None) => format!("It is saved among the game's own, as {file}. For a mod, start with scripts/edit --data DIR"),
        });
        ui.send(
            self.note,
            TextMessage::Text(note.unwrap_or_else(|cause| cause)),
        );
    }

    /// The title, once it is given.
    pub fn hear(
        &mut self,
        message: &UiMessage,
        ui: &UserInterface,
        mirror: &Mirror,
    ) -> Option<String> {
        if let Some(TextMessage::Text(title)) = message.data_from(self.field) {
            self.title = title.trim().into();
            self.explain(ui, mirror);
        }
        let is_enter = message.destination() == self.field
            && matches!(
                message.data(),
                Some(WidgetMessage::KeyDown(
                    KeyCode::Enter | KeyCode::NumpadEnter
                ))
            );
        let is_given =
            is_enter || matches!(message.data_from(self.create), Some(ButtonMessage::Click));
        (is_given && Self::path(mirror, &self.title).is_ok()).then(|| {
            ui.send(self.window, WindowMessage::Close);
            self.title.clone()
        })
    }
}
