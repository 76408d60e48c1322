//! Has the game's renderer draw the editor's view.

use std::any::TypeId;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use fyrox::core::log::Log;
use fyrox::engine::{ApplicationLoopController, GraphicsContext};
use fyrox::graphics::error::FrameworkError;
use fyrox::renderer::{
    QualitySettings, RenderPassStatistics, SceneRenderPass, SceneRenderPassContext,
};
use fyroxed_base::Editor;
use fyroxed_base::overlay::OverlayRenderPass;
use fyroxed_base::plugin::EditorPlugin;
use fyroxed_base::scene::GameScene;
use sweetspot_game::tools::Preview;

/// Pictures, models and tables change with no edit, so the scene is also looked over this often.
const LOOK_EVERY: Duration = Duration::from_secs(1);

pub struct Picture {
    preview: Preview,
    is_installed: bool,
    /// None if the scene has been edited since.
    last_look: Option<Instant>,
}

impl Picture {
    pub fn new(preview: Preview) -> Self {
        Self {
            preview,
            is_installed: false,
            last_look: None,
        }
    }

    fn install(&mut self, editor: &mut Editor) {
        let GraphicsContext::Initialized(graphics) = &mut editor.engine.graphics_context else {
            return;
        };
        let renderer = &mut graphics.renderer;
        renderer.add_render_pass(self.preview.render_pass(renderer));
        // The editor's own marks go over the picture.
        if let Some(icons) = editor.overlay_pass.clone() {
            renderer.remove_render_pass(icons.clone());
            renderer.add_render_pass(Rc::new(RefCell::new(Icons(icons))));
        }
        if let Some(outline) = editor.highlighter.clone() {
            renderer.remove_render_pass(outline.clone());
            renderer.add_render_pass(outline);
        }
        // The engine still draws the scene underneath, where nobody sees it.
        let mut cheap = QualitySettings {
            point_shadows_enabled: false,
            spot_shadows_enabled: false,
            use_ssao: false,
            light_scatter_enabled: false,
            ..renderer.get_quality_settings()
        };
        cheap.csm_settings.enabled = false;
        Log::verify(renderer.set_quality_settings(&cheap));
        self.is_installed = true;
    }
}

impl EditorPlugin for Picture {
    fn on_sync_to_model(&mut self, _: &mut Editor) {
        self.last_look = None;
    }

    fn on_scene_changed(&mut self, _: &mut Editor) {
        self.last_look = None;
    }

    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if !self.is_installed {
            self.install(editor);
        }
        let Some(open) = editor
            .scenes
            .current_scene_controller_ref()
            .downcast_ref::<GameScene>()
        else {
            return self.preview.leave();
        };
        let scene = &mut editor.engine.scenes[open.scene];
        if self
            .last_look
            .is_none_or(|last| last.elapsed() > LOOK_EVERY)
        {
            self.preview
                .follow_edits(open.scene, scene, open.editor_objects_root.to_base());
            self.last_look = Some(Instant::now());
        }
        self.preview
            .follow_cameras(&scene.graph, open.camera_controller.camera.to_base());
    }
}

/// The icons of lights and sounds, drawn later than the editor would.
struct Icons(Rc<RefCell<OverlayRenderPass>>);

impl SceneRenderPass for Icons {
    fn on_ldr_render(
        &mut self,
        engine: SceneRenderPassContext,
    ) -> Result<RenderPassStatistics, FrameworkError> {
        self.0.borrow_mut().on_hdr_render(engine)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
