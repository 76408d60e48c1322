//! The same picture in the editor, whose scene is a designer's and must be left as it is.

use std::cell::RefCell;
use std::collections::HashSet;
use std::rc::Rc;

use fyrox::core::pool::Handle;
use fyrox::renderer::SceneRenderPass;
use fyrox::scene::Scene;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;

use super::Look;
use super::backdrop::Backdrop;
use super::court::CourtLook;
use super::pass::Screen;
use crate::base::Venue;

impl Look {
    pub(crate) fn render_pass(&self) -> Rc<RefCell<dyn SceneRenderPass>> {
        self.pass.clone()
    }

    /// Takes up a scene afresh. Each court comes with its surface, and whether its net is for doubles.
    pub(crate) fn follow_edits(
        &mut self,
        handle: Handle<Scene>,
        scene: &Scene,
        courts: &[(Handle<Node>, &str, bool)],
        dark_lamps: HashSet<Handle<Node>>,
    ) {
        let time = Venue::of(&scene.graph)
            .times_of_day
            .first()
            .copied()
            .unwrap_or_default();
        let mut backdrop = Backdrop::new(scene, &self.style, self.style.lighting(time));
        backdrop.dark = dark_lamps;
        backdrop.follow_lights(&scene.graph);
        for (court, surface, doubles) in courts {
            backdrop.courts.insert(
                *court,
                CourtLook::new(surface, *doubles, self.style.finish(surface)),
            );
        }
        let mut pass = self.pass.borrow_mut();
        match pass.backdrop.take().filter(|old| old.bakes_like(&backdrop)) {
            Some(old) => backdrop.baked = old.baked,
            None => pass.forget_meshes(),
        }
        backdrop
            .baked
            .iter_mut()
            .for_each(|baked| baked.has_wear = false);
        (pass.backdrop, pass.screen) = (Some(backdrop), Screen::Editor(handle));
    }

    /// For the frames between edits, in which a light or a decal may be being dragged. Nothing fades
    /// in them unless it is asked for again.
    pub(crate) fn follow_dragging(&mut self, graph: &Graph) {
        if let Some(backdrop) = &mut self.pass.borrow_mut().backdrop {
            backdrop.follow_lights(graph);
            backdrop.fadings.clear();
        }
    }

    pub(crate) fn leave(&mut self) {
        self.pass.borrow_mut().backdrop = None;
    }
}
