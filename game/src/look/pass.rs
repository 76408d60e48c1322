//! The render pass: it draws each camera's view into the window, or into the editor's picture.

use std::any::TypeId;

use fyrox::core::algebra::Vector2;
use fyrox::core::math::Rect;
use fyrox::core::pool::Handle;
use fyrox::renderer::{RenderPassStatistics, SceneRenderPass, SceneRenderPassContext};
use fyrox::scene::Scene;

use super::backdrop::{Backdrop, View};
use super::budget::Budget;
use super::gpu::{Canvas, Drawn, Gpu};
use super::lines;
use super::painter::Painter;
use super::shadow_maps::OwnShadows;
use super::target::{LARGEST_SIDE, Target};

/// Where the picture goes.
#[derive(Clone, Copy)]
pub enum Screen {
    /// Of this many pixels.
    Window(Vector2<f32>),
    /// Over the engine's own picture of this scene, and of no other.
    Editor(Handle<Scene>),
}

pub struct Pass {
    pub budget: Budget,
    pub render_scale: f32,
    pub screen: Screen,
    pub backdrop: Option<Backdrop>,
    gpu: Option<Gpu>,
    /// The last two that were used, the latest last. The editor's preview of a camera is the other.
    targets: Vec<Target>,
    own_shadows: Option<OwnShadows>,
}

impl Pass {
    pub fn new(budget: Budget) -> Self {
        let screen = Screen::Window(Vector2::repeat(1.0));
        Self {
            budget,
            render_scale: 1.0,
            screen,
            backdrop: None,
            gpu: None,
            targets: Vec::new(),
            own_shadows: None,
        }
    }

    /// Has the next frame make its programs and bake its shadows afresh.
    pub fn forget_gpu(&mut self) {
        (self.gpu, self.targets, self.own_shadows) = (None, Vec::new(), None);
        if let Some(backdrop) = &mut self.backdrop {
            backdrop.baked = None;
        }
    }

    /// For a new scene, which has other meshes.
    pub fn forget_meshes(&mut self) {
        self.gpu
            .iter_mut()
            .for_each(|gpu| gpu.meshes = Default::default());
    }
}

impl SceneRenderPass for Pass {
    fn on_ldr_render(&mut self, mut engine: SceneRenderPassContext) -> Drawn<RenderPassStatistics> {
        let (observer, budget) = (engine.observer, &self.budget);
        let Some(backdrop) = self
            .backdrop
            .as_mut()
            .filter(|_| observer.reflection_probe_data.is_none())
        else {
            return Ok(Default::default());
        };
        let (screen, size) = match self.screen {
            Screen::Window(size) => (engine.server.back_buffer(), size),
            Screen::Editor(scene) if scene == engine.scene_handle => {
                let view = View {
                    observer: observer.position.clone(),
                    viewport: observer.viewport,
                    mask: observer.render_mask,
                };
                backdrop.views = [(observer.handle, view)].into();
                (
                    engine.framebuffer.clone(),
                    (observer.viewport.position + observer.viewport.size).cast(),
                )
            }
            Screen::Editor(_) => return Ok(Default::default()),
        };
        let gpu = match &mut self.gpu {
            Some(gpu) => gpu,
            none => none.insert(Gpu::new(engine.server, budget)?),
        };
        let mut canvas = Canvas::new(&mut engine, gpu, screen.clone(), observer.viewport);
        backdrop.bake(&mut canvas, budget)?;
        let (Some(view), Some(baked)) = (backdrop.views.get(&observer.handle), &backdrop.baked)
        else {
            return Ok(Default::default());
        };
        if budget.per_pixel && self.own_shadows.is_none() {
            self.own_shadows = Some(OwnShadows::new(&canvas, budget.shadow_map)?);
        }
        let fading = backdrop.fadings.get(&observer.handle);
        let mut painter = Painter {
            backdrop,
            baked,
            budget,
            view,
            fading,
            own_shadows: Default::default(),
        };
        let is_editor = matches!(self.screen, Screen::Editor(_));
        if self.render_scale == 1.0 && !budget.per_pixel && !is_editor {
            self.targets.clear();
            canvas.aim(&screen, view.viewport);
            if backdrop.views.len() > 1 {
                // One view may lie over another.
                screen.clear(view.viewport, None, Some(1.0), Some(0));
            }
            painter.draw(&mut canvas, None)?;
            return Ok(canvas.statistics);
        }

        let scale = self.render_scale.min(LARGEST_SIDE as f32 / size.max());
        let scaled = |pixels: Vector2<f32>| pixels.map(|side| (side * scale).round() as i32);
        let shape = (scaled(size).sup(&Vector2::repeat(1)), budget.samples);
        let known = self.targets.iter().position(|target| target.shape == shape);
        let target = known.map_or_else(
            || Target::new(&canvas, shape.0, shape.1),
            |known| Ok(self.targets.remove(known)),
        )?;
        self.targets
            .drain(..self.targets.len().saturating_sub(usize::from(is_editor)));
        let low = scaled(view.viewport.position.cast());
        let size = scaled((view.viewport.position + view.viewport.size).cast()) - low;
        let area = Rect::new(low.x, low.y, size.x, size.y);
        canvas.aim(&target.frame_buffer(), area);
        canvas.target.clear(area, None, Some(1.0), Some(0));
        let glows = painter.draw(&mut canvas, self.own_shadows.as_ref())?;
        if is_editor && observer.render_target.is_none() {
            lines::draw(&mut canvas)?;
        }
        target.show(
            &mut canvas,
            area,
            (&screen, view.viewport),
            glows && budget.per_pixel,
        )?;
        self.targets.push(target);
        Ok(canvas.statistics)
    }

    fn source_type_id(&self) -> TypeId {
        TypeId::of::<Self>()
    }
}
