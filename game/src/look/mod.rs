//! Draws the scene in one forward pass, in the same style at every quality.
//!
//! The engine's deferred renderer spends several full-screen passes on each frame, which software
//! rendering cannot afford. So it is left a target of a few pixels and cameras that see nothing,
//! and a render pass draws each camera's view straight into the window, under the UI.

mod court;
mod gpu;
mod ground_map;
mod item;
mod light;
mod options;
mod pass;
mod picture;
#[cfg(test)]
pub(crate) mod probe;
mod style;
mod table;
#[cfg(test)]
mod tests;

pub use options::{Quality, TimeOfDay};
pub(crate) use picture::load_picture;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use fyrox::core::algebra::{Matrix4, Vector2, Vector3};
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::renderer::cache::DynamicSurfaceCache;
use fyrox::renderer::observer::ObserverPosition;
use fyrox::renderer::{QualitySettings, Renderer};
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};
use fyrox::scene::Scene;
use fyrox::scene::camera::Camera;
use fyrox::scene::collider::BitMask;
use fyrox::scene::graph::Graph;
use fyrox::scene::light::directional::DirectionalLight;
use fyrox::scene::node::Node;
use sweetspot_sim::Files;
use sweetspot_sim::court::Mark;
use sweetspot_sim::table::Problems;

use court::CourtLook;
use item::Item;
use light::Light;
use pass::{Pass, Stage, View};
use style::Style;

/// Scenery farther than this from the origin casts no shadow, in metres.
const WORLD_RADIUS: f32 = 10_000.0;

pub struct Look {
    style: Style,
    time: TimeOfDay,
    pass: Rc<RefCell<Pass>>,
}

impl Look {
    /// Reads `look.ron` and the pictures that it names. Needs no window.
    pub fn new(files: &Files, quality: Quality, time: TimeOfDay) -> Result<Self, Problems> {
        let pass = Pass {
            budget: quality.budget(),
            gpu: None,
            stage: None,
        };
        Ok(Self {
            style: Style::load(files)?,
            time,
            pass: Rc::new(RefCell::new(pass)),
        })
    }

    /// Reads `look.ron` again. If it is broken, the picture stays as it is.
    pub(crate) fn reload(&mut self, files: &Files) -> Result<(), Problems> {
        if Style::table(files)? != self.style.table {
            self.style = Style::load(files)?;
            self.restyle();
        }
        Ok(())
    }

    pub(crate) fn set_time(&mut self, time: TimeOfDay) {
        if std::mem::replace(&mut self.time, time) != time {
            self.restyle();
        }
    }

    /// Multisampling belongs to the window, and stays as it is.
    pub(crate) fn set_quality(&mut self, quality: Quality) {
        let mut pass = self.pass.borrow_mut();
        if std::mem::replace(&mut pass.budget, quality.budget()) != pass.budget {
            pass.forget_gpu();
        }
    }

    fn restyle(&mut self) {
        let Some(stage) = &mut self.pass.borrow_mut().stage else {
            return;
        };
        stage.light = Light::new(self.style.lighting(self.time), stage.light.scene_sun);
        stage.ground_map = None;
        for court in stage.courts.values_mut().chain([&mut stage.plain_court]) {
            court.finish = self.style.finish(&court.surface);
        }
    }

    /// Takes over a scene that has just been loaded. The meshes in it now are scenery, and their
    /// shadows are baked; whatever scripts add later casts a moving one.
    pub fn enter(&mut self, scene: &mut Scene) {
        scene.set_skybox(None);
        scene.graph.update_hierarchical_data();
        let sun = scene
            .graph
            .linear_iter()
            .find(|node| node.cast::<DirectionalLight>().is_some());
        let to_sun = sun.map_or(Vector3::new(0.55, 0.8, 0.25), |sun| sun.up_vector());
        let scenery = scenery(&scene.graph);
        self.pass.borrow_mut().stage = Some(Stage {
            light: Light::new(self.style.lighting(self.time), to_sun),
            still: scenery.iter().map(|item| item.node).collect(),
            scenery,
            views: HashMap::new(),
            courts: HashMap::new(),
            plain_court: CourtLook::new("hard", true, self.style.finish("hard")),
            clouds: self.style.clouds.clone(),
            ground_map: None,
        });
    }

    /// Sets a court's surface and net. It costs nothing while they stay the same.
    pub fn dress_court(
        &mut self,
        graph: &mut Graph,
        court: Handle<Node>,
        surface: &str,
        doubles: bool,
    ) {
        let Some(stage) = &mut self.pass.borrow_mut().stage else {
            return;
        };
        let same = |look: &CourtLook| look.surface == surface && look.doubles == doubles;
        if stage.courts.get(&court).is_some_and(same) {
            return;
        }
        stage.courts.insert(
            court,
            CourtLook::new(surface, doubles, self.style.finish(surface)),
        );
        let sticks = graph.find_handle(court, &mut |node| node.name() == "Singles sticks");
        if let Ok(node) = graph.try_get_node_mut(sticks) {
            node.set_visibility(!doubles);
            // They come and go, so their shadows cannot be baked.
            stage.scenery.retain(|item| item.node != sticks);
            stage.still.remove(&sticks);
        }
    }

    /// Leaves a ball's mark on a court, if its surface keeps marks.
    pub(crate) fn mark(&mut self, court: Handle<Node>, mark: Mark) {
        let mut pass = self.pass.borrow_mut();
        if let Some(look) = pass
            .stage
            .as_mut()
            .and_then(|stage| stage.courts.get_mut(&court))
        {
            look.mark(mark);
        }
    }

    /// Readies the frame; call it from the plugin's `before_rendering`.
    pub fn before_rendering(&mut self, scene: &mut Scene, renderer: &mut Renderer) {
        self.install(renderer);
        let (width, height) = renderer.get_frame_size();
        let window = Vector2::new(width, height).cast::<f32>();
        let token = token_size(window.x / window.y);
        let target = &mut scene.rendering_options.render_target;
        if target
            .as_ref()
            .and_then(|old| old.data_ref().kind().rectangle_size())
            != Some(token)
        {
            *target = Some(TextureResource::new_render_target(token.x, token.y));
        }
        let Some(stage) = &mut self.pass.borrow_mut().stage else {
            return;
        };
        let mut before = std::mem::take(&mut stage.views);
        for (handle, node) in scene.graph.pair_iter_mut() {
            let Some(camera) = node.cast_mut::<Camera>() else {
                continue;
            };
            // A mask that is not empty has been set since the last frame.
            let set = camera.render_mask.set_value_silent(BitMask::none());
            let kept = before.remove(&handle).filter(|_| set == BitMask::none());
            let viewport = camera.viewport_pixels(window);
            camera.calculate_matrices(viewport.size.cast());
            let observer = ObserverPosition::from_camera(camera);
            let mask = kept.map_or(set, |view| view.mask);
            stage.views.insert(
                handle,
                View {
                    observer,
                    viewport,
                    mask,
                },
            );
        }
    }

    fn install(&mut self, renderer: &mut Renderer) {
        let ours = |pass: &Rc<_>| std::ptr::addr_eq(Rc::as_ptr(pass), Rc::as_ptr(&self.pass));
        if renderer.render_passes().iter().any(ours) {
            return;
        }
        // A new renderer has none of the old one's programs and textures.
        self.pass.borrow_mut().forget_gpu();
        renderer.add_render_pass(self.pass.clone());
        let mut idle = QualitySettings::low();
        idle.csm_settings.enabled = false;
        fyrox::core::log::Log::verify(renderer.set_quality_settings(&idle));
    }
}

impl Drop for Look {
    /// The renderer keeps the pass, which must draw no more.
    fn drop(&mut self) {
        self.pass.borrow_mut().stage = None;
    }
}

fn scenery(graph: &Graph) -> Vec<Item> {
    let all_seeing = Matrix4::new_scaling(WORLD_RADIUS.recip());
    let observer = ObserverPosition {
        z_far: WORLD_RADIUS,
        view_matrix: Matrix4::identity(),
        projection_matrix: all_seeing,
        view_projection_matrix: all_seeing,
        ..Default::default()
    };
    let batches = &mut DynamicSurfaceCache::new();
    let (mut items, _) = item::collect(graph, &observer, BitMask::all(), batches);
    items.retain(|item| item.bones.is_empty());
    items
}

/// The smallest target with the window's shape, which keeps the engine's own projections true.
fn token_size(aspect: f32) -> Vector2<u32> {
    let size = |height: u32| {
        Vector2::new(
            ((height as f32 * aspect).round() as u32).clamp(8, 512),
            height,
        )
    };
    let error = |size: &Vector2<u32>| (size.x as f32 / size.y as f32 - aspect).abs();
    let best = (8..=48)
        .map(size)
        .min_by(|a, b| error(a).total_cmp(&error(b)));
    best.unwrap_or(size(9))
}
