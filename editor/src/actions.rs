//! Two buttons in the menu bar: one starts a venue, and one adds a whole court.

use std::cell::RefCell;
use std::rc::Rc;

use fyrox::core::futures::executor::block_on;
use fyrox::core::pool::Handle;
use fyrox::core::visitor::Visitor;
use fyrox::engine::ApplicationLoopController;
use fyrox::gui::button::{Button, ButtonBuilder, ButtonMessage};
use fyrox::gui::message::UiMessage;
use fyrox::gui::stack_panel::StackPanelBuilder;
use fyrox::gui::utils::make_simple_tooltip;
use fyrox::gui::widget::{WidgetBuilder, WidgetMessage};
use fyrox::gui::{HorizontalAlignment, Orientation, Thickness};
use fyrox::resource::model::{Model, ModelResource};
use fyroxed_base::command::{Command, CommandGroup};
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::scene::commands::ChangeSelectionCommand;
use fyroxed_base::scene::commands::graph::AddModelCommand;
use fyroxed_base::scene::{GameScene, Selection};
use fyroxed_base::world::selection::GraphSelection;
use fyroxed_base::{Editor, Message};
use sweetspot_game::tools::building::{self, COURT_PREFAB, COURTSIDE_PREFAB};

use crate::dialog;
use crate::mirror::Mirror;
use crate::naming::Naming;

pub struct Actions {
    mirror: Rc<RefCell<Mirror>>,
    new_venue: Handle<Button>,
    add_court: Handle<Button>,
    naming: Option<Naming>,
    starts_with_a_venue: bool,
}

impl Actions {
    pub fn new(mirror: Rc<RefCell<Mirror>>, starts_with_a_venue: bool) -> Self {
        Self {
            mirror,
            new_venue: Handle::NONE,
            add_court: Handle::NONE,
            naming: None,
            starts_with_a_venue,
        }
    }

    fn prefab(&self, editor: &Editor, name: &str) -> Result<ModelResource, String> {
        let mirror = self.mirror.borrow();
        let request = editor
            .engine
            .resource_manager
            .request::<Model>(mirror.path(name));
        block_on(request)
            .map_err(|error| mirror.in_real_terms(&format!("{name} cannot be loaded: {error}")))
    }

    fn add_court(&self, editor: &mut Editor) -> Result<(), String> {
        let prefabs = [
            self.prefab(editor, COURT_PREFAB)?,
            self.prefab(editor, COURTSIDE_PREFAB)?,
        ];
        let open = editor
            .scenes
            .current_scene_controller_ref()
            .downcast_ref::<GameScene>();
        let open = open.ok_or("Open a scene first, or start one with New Venue.")?;
        let scene = &mut editor.engine.scenes[open.scene];
        let camera = &scene.graph[open.camera_controller.camera];
        let wanted =
            building::place_in_view(&scene.graph, camera.global_position(), camera.look_vector());
        let court =
            building::add_court(scene, open.scene_content_root, prefabs.each_ref(), wanted)?;
        // Only a command may change the scene, so it is taken out again for one to put back.
        let nodes = scene.graph.take_reserve_sub_graph(court);
        let selection = Selection::new(GraphSelection::single_or_empty(court));
        let steps = vec![
            Command::new(AddModelCommand::new(nodes)),
            Command::new(ChangeSelectionCommand::new(selection)),
        ];
        editor
            .message_sender
            .do_command(CommandGroup::from(steps).with_custom_name("Add Court"));
        Ok(())
    }

    fn new_venue(&self, editor: &mut Editor, title: &str) -> Result<(), String> {
        let mut scene = building::new_venue(title, &self.prefab(editor, COURT_PREFAB)?);
        let (path, mut file) = (Naming::path(&self.mirror.borrow(), title)?, Visitor::new());
        let saved = scene
            .save("Scene", &mut file)
            .and_then(|()| file.save_ascii_to_file(&path));
        saved.map_err(|error| format!("{} cannot be saved: {error}", path.display()))?;
        editor.message_sender.send(Message::LoadScene(path));
        Ok(())
    }
}

impl EditorPlugin for Actions {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        let context = &mut ui.build_ctx();
        let mut button = |label, tip| {
            let widget = WidgetBuilder::new()
                .with_width(110.0)
                .with_margin(Thickness::uniform(2.0));
            let widget = widget.with_tooltip(make_simple_tooltip(context, tip));
            ButtonBuilder::new(widget).with_text(label).build(context)
        };
        self.new_venue = button(
            "New Venue",
            "Start a scene that players can choose: a court, a sun and ground",
        );
        self.add_court = button(
            "Add Court",
            "Add a court with its gate, scoreboard and seats, on free ground near the middle of the view.\nA scene with a gate is a sport center.",
        );
        let row = WidgetBuilder::new()
            .with_horizontal_alignment(HorizontalAlignment::Center)
            .with_child(self.new_venue)
            .with_child(self.add_court);
        let row = StackPanelBuilder::new(row)
            .with_orientation(Orientation::Horizontal)
            .build(context);
        ui.send(row, WidgetMessage::link_with(editor.root_grid));
    }

    fn on_mode_changed(&mut self, editor: &mut Editor) {
        for button in [self.new_venue, self.add_court] {
            let ui = editor.engine.user_interfaces.first();
            ui.send(button, WidgetMessage::Enabled(editor.mode.is_edit()));
        }
    }

    /// By then the window has its size, for the question to be in its middle.
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if std::mem::take(&mut self.starts_with_a_venue) {
            self.naming = Some(Naming::open(
                editor.engine.user_interfaces.first_mut(),
                &self.mirror.borrow(),
            ));
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let is_click = |button| matches!(message.data_from(button), Some(ButtonMessage::Click));
        let ui = editor.engine.user_interfaces.first_mut();
        let title = self
            .naming
            .as_mut()
            .and_then(|naming| naming.hear(message, ui, &self.mirror.borrow()));
        if let Some(title) = title {
            self.naming = None;
            if let Err(cause) = self.new_venue(editor, &title) {
                dialog::show(editor, "The venue cannot be made", &cause);
            }
        } else if is_click(self.new_venue) {
            self.naming = Some(Naming::open(ui, &self.mirror.borrow()));
        } else if is_click(self.add_court)
            && let Err(cause) = self.add_court(editor)
        {
            dialog::show(editor, "No court was added", &cause);
        }
    }
}
