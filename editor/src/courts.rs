//! Draws what each court needs around it, and names what the game would refuse, ignore or play wrongly.

use std::cell::RefCell;
use std::rc::Rc;

use fyrox::engine::ApplicationLoopController;
use fyrox::scene::debug::Line;
use fyroxed_base::Editor;
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::scene::GameScene;
use sweetspot_game::scene::Validator;
use sweetspot_game::tools::check::{scene_faults, scene_warnings};
use sweetspot_game::tools::gizmos;
use sweetspot_sim::Tuning;

use crate::banner::Banner;
use crate::mirror::Mirror;

pub struct CourtTools {
    mirror: Rc<RefCell<Mirror>>,
    validator: Validator,
    lines: Vec<Line>,
    banner: Banner,
    /// Whether the scene has changed since it was last looked over.
    stale: bool,
}

impl CourtTools {
    pub fn new(mirror: Rc<RefCell<Mirror>>, validator: Validator) -> Self {
        Self {
            mirror,
            validator,
            lines: Vec::new(),
            banner: Banner::default(),
            stale: true,
        }
    }
}

impl EditorPlugin for CourtTools {
    fn on_start(&mut self, editor: &mut Editor) {
        self.banner = Banner::new(editor);
    }

    fn on_sync_to_model(&mut self, _: &mut Editor) {
        self.stale = true;
    }

    fn on_scene_changed(&mut self, _: &mut Editor) {
        self.stale = true;
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let entry = editor.scenes.current_scene_entry_ref();
        let (stale, ui) = (
            std::mem::take(&mut self.stale),
            editor.engine.user_interfaces.first(),
        );
        let Some(open) = entry.controller.downcast_ref::<GameScene>() else {
            if stale {
                self.banner.show(ui, Vec::new(), Vec::new());
            }
            return;
        };
        let (scene, root) = (
            &mut editor.engine.scenes[open.scene],
            open.scene_content_root,
        );
        if stale {
            scene.graph.update_hierarchical_data();
            let mirror = self.mirror.borrow();
            let (tuning, mut problems) = match Tuning::load(mirror.files()) {
                Ok(tuning) => (Some(tuning), Default::default()),
                Err(problems) => (None, problems),
            };
            let manager = &editor.engine.resource_manager;
            problems.append(
                self.validator
                    .lost_files(manager, scene, root, "this scene".as_ref()),
            );
            let mut faults = scene_faults(&scene.graph, tuning.as_ref());
            faults.extend(
                problems
                    .0
                    .iter()
                    .map(|problem| mirror.in_real_terms(&problem.to_string())),
            );
            let warnings = scene_warnings(scene, root, mirror.files(), tuning.as_ref());
            self.banner.show(ui, faults, warnings);
            self.lines = gizmos::lines(&scene.graph, tuning.as_ref());
        }
        scene
            .drawing_context
            .lines
            .extend(self.lines.iter().cloned());
    }
}
