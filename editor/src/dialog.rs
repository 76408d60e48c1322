//! Tells the designer something that must not be missed in the log.

use fyrox::core::log::Log;
use fyrox::gui::messagebox::{MessageBoxBuilder, MessageBoxButtons};
use fyrox::gui::widget::WidgetBuilder;
use fyrox::gui::window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle};
use fyroxed_base::Editor;
use sweetspot_sim::console;

pub fn show(editor: &mut Editor, title: &str, text: &str) {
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
    let open = WindowMessage::Open {
        alignment: WindowAlignment::Center,
        modal: true,
        focus_content: true,
    };
    ui.send(dialog, open);
}
