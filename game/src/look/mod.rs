//! Draws the scene in one forward pass, in the same style at every quality.
//!
//! The engine's deferred renderer spends several full-screen passes on each frame, which software
//! rendering cannot afford. So it is left a target of a few pixels and cameras that see nothing,
//! and a render pass draws each camera's view into the window, under the UI.

mod auto_quality;
mod backdrop;
mod baked;
mod budget;
mod court;
mod decals;
mod dust;
mod editing;
mod fading;
mod gpu;
mod ground_map;
mod item;
mod lamps;
mod light;
mod lines;
mod living;
mod material;
mod meshes;
mod moving_shadows;
mod painter;
mod pass;
mod picture;
#[cfg(test)]
pub(crate) mod probe;
mod shader;
mod shadow_maps;
mod stirring;
mod style;
mod surroundings;
mod table;
mod target;

pub use crate::base::{Quality, TimeOfDay};
pub(crate) use auto_quality::AutoQuality;
pub(crate) use fading::Focus;
pub(crate) use lamps::{MOST_LAMPS, MOST_LAMPS_WITH_SHADOWS, is_too_dark};
pub(crate) use living::Mood;
pub(crate) use picture::{load_picture, picture_file};
pub(crate) use stirring::NET_GRID;
pub(crate) use table::{CrowdTable, Kit, LifeTable};

use std::cell::RefCell;
use std::rc::Rc;

use fyrox::core::algebra::Vector2;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::renderer::observer::ObserverPosition;
use fyrox::renderer::{QualitySettings, Renderer};
use fyrox::resource::texture::{TextureResource, TextureResourceExtension};
use fyrox::scene::Scene;
use fyrox::scene::camera::Camera;
use fyrox::scene::collider::BitMask;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use sweetspot_sim::Files;
use sweetspot_sim::court::Mark;
use sweetspot_sim::table::Problems;

use crate::base::PartKind;
use backdrop::{Backdrop, View};
use budget::Budget;
use court::CourtLook;
use pass::{Pass, Screen};
use style::Style;

pub struct Look {
    style: Style,
    time: TimeOfDay,
    pass: Rc<RefCell<Pass>>,
}

impl Look {
    /// Reads `look.ron` and the pictures that it names. Needs no window.
    pub fn new(files: &Files, quality: Quality, time: TimeOfDay) -> Result<Self, Problems> {
        let pass = Pass::new(Budget::of(quality));
        Ok(Self {
            style: Style::load(files)?,
            time,
            pass: Rc::new(RefCell::new(pass)),
        })
    }

    /// The names of the pictures that it has read.
    pub(crate) fn pictures(&self) -> Vec<String> {
        let paints = self.style.table.surfaces.iter();
        let of_paints = paints.flat_map(|(_, paint)| {
            ["grain", "wear"].map(|kind| format!("{}-{kind}", paint.textures))
        });
        of_paints.chain(["clouds".into()]).collect()
    }

    /// Reads `look.ron` again. If it is broken, the picture stays as it is.
    pub(crate) fn reload(&mut self, files: &Files) -> Result<(), Problems> {
        if Style::table(files)? != self.style.table {
            self.style = Style::load(files)?;
            self.restyle();
        }
        Ok(())
    }

    /// Takes the table and the pictures of other files.
    pub(crate) fn take_style_of(&mut self, mut other: Self) {
        std::mem::swap(&mut self.style, &mut other.style);
        self.restyle();
    }

    /// Of a surface's court, and of the ground round it.
    pub(crate) fn ground_colours(&self, surface: &str) -> [crate::base::Colour; 2] {
        let paint = self.style.table.paint(surface);
        [paint.court, paint.surround]
    }

    pub(crate) fn set_time(&mut self, time: TimeOfDay) {
        if std::mem::replace(&mut self.time, time) != time {
            self.restyle();
        }
    }

    pub(crate) fn set_render_scale(&mut self, scale: f32) {
        self.pass.borrow_mut().render_scale = scale;
    }

    pub(crate) fn set_quality(&mut self, quality: Quality) {
        let mut pass = self.pass.borrow_mut();
        if std::mem::replace(&mut pass.budget, Budget::of(quality)) != pass.budget {
            pass.forget_gpu();
        }
    }

    fn restyle(&mut self) {
        let Some(backdrop) = &mut self.pass.borrow_mut().backdrop else {
            return;
        };
        backdrop.lighting = self.style.lighting(self.time).clone();
        backdrop.baked = None;
        for court in backdrop
            .courts
            .values_mut()
            .chain([&mut backdrop.plain_court])
        {
            court.finish = self.style.finish(&court.surface);
        }
    }

    /// Takes over a scene that has just been loaded. The meshes in it now are scenery, and their
    /// shadows are baked; whatever moves, or is added later, casts a moving one.
    pub fn enter(&mut self, scene: &mut Scene) {
        scene.graph.update_hierarchical_data();
        let mut pass = self.pass.borrow_mut();
        pass.backdrop = Some(Backdrop::new(
            scene,
            &self.style,
            self.style.lighting(self.time),
        ));
        pass.forget_meshes();
        // The engine would light its own picture by it.
        scene.set_skybox(None);
    }

    /// Sets a court's surface and net. It costs nothing while they stay the same.
    pub fn dress_court(
        &mut self,
        graph: &mut Graph,
        court: Handle<Node>,
        surface: &str,
        doubles: bool,
    ) {
        let mut pass = self.pass.borrow_mut();
        let Some(backdrop) = &mut pass.backdrop else {
            return;
        };
        let same = |look: &CourtLook| look.surface == surface && look.doubles == doubles;
        if backdrop.courts.get(&court).is_some_and(same) {
            return;
        }
        backdrop.courts.insert(
            court,
            CourtLook::new(surface, doubles, self.style.finish(surface)),
        );
        backdrop
            .baked
            .iter_mut()
            .for_each(|baked| baked.has_wear = false);
        drop(pass);
        let parts = graph.traverse_handle_iter(court);
        let sticks: Vec<_> = parts
            .filter(|part| PartKind::of(&graph[*part]) == PartKind::SinglesSticks)
            .collect();
        for stick in sticks {
            graph[stick].set_visibility(!doubles);
            self.set_free(graph, stick);
        }
    }

    /// Says that a node and all below it move, or come and go, so that their shadows are not baked.
    pub(crate) fn set_free(&mut self, graph: &Graph, node: Handle<Node>) {
        if let Some(backdrop) = &mut self.pass.borrow_mut().backdrop {
            for part in graph.traverse_handle_iter(node) {
                backdrop.set_free(part);
            }
        }
    }

    /// Whether the scene is drawn at this quality, and whether under floodlights.
    #[cfg(test)]
    pub(crate) fn state_against(&self, quality: Quality) -> (bool, bool) {
        let pass = self.pass.borrow();
        (
            pass.budget == Budget::of(quality),
            pass.backdrop.as_ref().unwrap().lighting.floodlit,
        )
    }

    /// Leaves a ball's mark on a court, if its surface keeps marks.
    pub(crate) fn mark(&mut self, court: Handle<Node>, mark: Mark) {
        let mut pass = self.pass.borrow_mut();
        if let Some(look) = pass
            .backdrop
            .as_mut()
            .and_then(|backdrop| backdrop.courts.get_mut(&court))
        {
            look.mark(mark);
        }
    }

    /// Readies the frame; call it before each rendering.
    pub fn before_rendering(&mut self, scene: &mut Scene, renderer: &mut Renderer) {
        self.install(renderer);
        let (width, height) = renderer.get_frame_size();
        let window = Vector2::new(width, height).cast::<f32>();
        self.pass.borrow_mut().screen = Screen::Window(window);
        let token = token_size(window.x / window.y);
        let target = &mut scene.rendering_options.render_target;
        if target
            .as_ref()
            .and_then(|old| old.data_ref().kind().rectangle_size())
            != Some(token)
        {
            *target = Some(TextureResource::new_render_target(token.x, token.y));
        }
        self.follow(scene, window);
    }

    /// Takes up the scene as it is in this frame, for a window of this size.
    pub(crate) fn follow(&mut self, scene: &mut Scene, window: Vector2<f32>) {
        let Some(backdrop) = &mut self.pass.borrow_mut().backdrop else {
            return;
        };
        backdrop.follow_scenery(&scene.graph);
        backdrop.follow_lights(&scene.graph);
        let mut before = std::mem::take(&mut backdrop.views);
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
            backdrop.views.insert(
                handle,
                View {
                    observer,
                    viewport,
                    mask,
                },
            );
        }
    }

    /// Fades whatever hides `focus` from a camera. Call it once a frame, after [`Look::before_rendering`].
    pub(crate) fn clear_the_view(
        &mut self,
        graph: &Graph,
        camera: Handle<Node>,
        focus: Focus,
        dt: f32,
    ) {
        if let Some(backdrop) = &mut self.pass.borrow_mut().backdrop {
            let mask = backdrop
                .views
                .get(&camera)
                .map_or(BitMask::all(), |view| view.mask);
            backdrop.clear_the_view(graph, camera, mask, focus, dt);
        }
    }

    #[cfg(test)]
    pub(crate) fn hides(&mut self, graph: &Graph, camera: Handle<Node>, point: glam::Vec3) -> bool {
        let mut pass = self.pass.borrow_mut();
        pass.backdrop
            .as_mut()
            .unwrap()
            .hides(graph, camera, crate::base::convert::vector(point))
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
        self.pass.borrow_mut().backdrop = None;
    }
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
