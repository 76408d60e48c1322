//! Draws what each court needs around it, and lists what keeps the scene from being played.

use fyrox::core::color::Color;
use fyrox::core::pool::Handle;
use fyrox::engine::ApplicationLoopController;
use fyrox::gui::border::{Border, BorderBuilder};
use fyrox::gui::brush::Brush;
use fyrox::gui::formatted_text::WrapMode;
use fyrox::gui::stack_panel::StackPanelBuilder;
use fyrox::gui::text::{Text, TextBuilder, TextMessage};
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{Thickness, VerticalAlignment};
use fyrox::scene::debug::Line;
use fyroxed_base::Editor;
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::scene::GameScene;
use sweetspot_game::tools::check::scene_faults;
use sweetspot_game::tools::gizmos;
use sweetspot_sim::{Files, Tuning};

/// More than this would cover the scene; `sweetspot check` lists them all.
const MOST_SHOWN: usize = 4;

pub struct CourtTools {
    files: Files,
    lines: Vec<Line>,
    banner: Handle<Border>,
    text: Handle<Text>,
    /// Whether the scene has changed since it was last looked over.
    stale: bool,
}

impl CourtTools {
    pub fn new(files: Files) -> Self {
        Self {
            files,
            lines: Vec::new(),
            banner: Handle::NONE,
            text: Handle::NONE,
            stale: true,
        }
    }

    fn show(&self, editor: &Editor, mut faults: Vec<String>) {
        let ui = editor.engine.user_interfaces.first();
        if faults.len() > MOST_SHOWN {
            let more = faults.drain(MOST_SHOWN..).count();
            faults.push(format!("and {more} more"));
        }
        ui.send(self.banner, WidgetMessage::Visibility(!faults.is_empty()));
        ui.send(self.text, TextMessage::Text(faults.join("\n")));
    }
}

impl EditorPlugin for CourtTools {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        let context = &mut ui.build_ctx();
        let words = WidgetBuilder::new()
            .with_margin(Thickness::uniform(6.0))
            .with_foreground(Brush::Solid(Color::WHITE).into());
        self.text = TextBuilder::new(words)
            .with_wrap(WrapMode::Word)
            .build(context);
        // On its own, the text would take the whole height of the view.
        let stack =
            StackPanelBuilder::new(WidgetBuilder::new().with_child(self.text)).build(context);
        let banner = WidgetBuilder::new()
            .with_visibility(false)
            .with_hit_test_visibility(false)
            .with_vertical_alignment(VerticalAlignment::Bottom)
            .with_background(Brush::Solid(Color::opaque(150, 30, 30)).into())
            .with_child(stack);
        self.banner = BorderBuilder::new(banner).build(context);
        ui.send(
            self.banner,
            WidgetMessage::link_with(editor.scene_viewer.frame()),
        );
    }

    fn on_sync_to_model(&mut self, _: &mut Editor) {
        self.stale = true;
    }

    fn on_scene_changed(&mut self, _: &mut Editor) {
        self.stale = true;
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let open = editor
            .scenes
            .current_scene_controller_ref()
            .downcast_ref::<GameScene>();
        let stale = std::mem::take(&mut self.stale);
        let Some(scene) = open.map(|open| open.scene) else {
            if stale {
                self.show(editor, Vec::new());
            }
            return;
        };
        if stale {
            let graph = &mut editor.engine.scenes[scene].graph;
            graph.update_hierarchical_data();
            let tuning = Tuning::load(&self.files);
            let mut faults = scene_faults(graph, tuning.as_ref().ok());
            self.lines = gizmos::lines(graph, tuning.as_ref().ok());
            faults.extend(tuning.err().map(|problems| problems.to_string()));
            self.show(editor, faults);
        }
        let drawing = &mut editor.engine.scenes[scene].drawing_context;
        drawing.lines.extend(self.lines.iter().cloned());
    }
}
