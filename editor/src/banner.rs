//! The strips under the view that list a scene's faults and warnings.

use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::gui::border::{Border, BorderBuilder};
use fyrox::gui::brush::Brush;
use fyrox::gui::formatted_text::WrapMode;
use fyrox::gui::stack_panel::StackPanelBuilder;
use fyrox::gui::text::{Text, TextBuilder, TextMessage};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{BuildContext, Thickness, UserInterface, VerticalAlignment};
use fyroxed_base::Editor;

/// Of both kinds together. More would cover the scene; `sweetspot check` lists them all.
const MOST_SHOWN: usize = 4;

#[derive(Default)]
pub struct Banner {
    faults: Strip,
    warnings: Strip,
}

#[derive(Default)]
struct Strip {
    border: Handle<Border>,
    text: Handle<Text>,
}

impl Banner {
    pub fn new(editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let context = &mut ui.build_ctx();
        let faults = Strip::new(context, Color::WHITE, Color::opaque(150, 30, 30));
        let warnings = Strip::new(
            context,
            Color::opaque(30, 24, 8),
            Color::opaque(236, 190, 78),
        );
        let both = WidgetBuilder::new()
            .with_hit_test_visibility(false)
            .with_vertical_alignment(VerticalAlignment::Bottom)
            .with_child(faults.border)
            .with_child(warnings.border);
        let both = StackPanelBuilder::new(both).build(context);
        ui.send(both, WidgetMessage::link_with(editor.scene_viewer.frame()));
        Self { faults, warnings }
    }

    pub fn show(&self, ui: &UserInterface, faults: Vec<String>, warnings: Vec<String>) {
        let room = MOST_SHOWN.saturating_sub(faults.len()).max(1);
        self.faults.show(ui, "Fault", faults, MOST_SHOWN);
        self.warnings.show(ui, "Warning", warnings, room);
    }
}

impl Strip {
    fn new(context: &mut BuildContext, ink: Color, paper: Color) -> Self {
        let words = WidgetBuilder::new()
            .with_margin(Thickness::uniform(6.0))
            .with_foreground(Brush::Solid(ink).into());
        let text = TextBuilder::new(words)
            .with_wrap(WrapMode::Word)
            .build(context);
        let border = WidgetBuilder::new()
            .with_visibility(false)
            .with_background(Brush::Solid(paper).into())
            .with_child(text);
        let border = BorderBuilder::new(border).build(context);
        Self { border, text }
    }

    fn show(&self, ui: &UserInterface, kind: &str, all: Vec<String>, most: usize) {
        let mut lines: Vec<_> = all
            .iter()
            .take(most)
            .map(|line| format!("{kind}: {line}"))
            .collect();
        if all.len() > most {
            lines.push(format!(
                "and {} more, which scripts/play check lists",
                all.len() - most
            ));
        }
        ui.send(self.border, WidgetMessage::Visibility(!lines.is_empty()));
        ui.send(self.text, TextMessage::Text(lines.join("\n")));
    }
}
