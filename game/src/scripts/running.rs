//! Where a script keeps what it owns while the game runs.
//!
//! A script's own fields are the scene format and a released struct, so they cannot hold meshes or
//! voices. As it starts, it puts a second script beside itself that does, and that is never saved.

use fyrox::core::pool::Handle;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::visitor::prelude::*;
use fyrox::graph::SceneGraph;
use fyrox::plugin::error::GameResult;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::scene::particle_system::ParticleSystem;
use fyrox::script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload, ScriptTrait};
use glam::Vec3;

use super::Game;
use crate::base::convert::{affine, vec3, vector};
use crate::court::CourtState;

/// The engine's default, in metres. The far half of a court is farther than that from the camera.
const USUAL_PARTICLE_RANGE: f32 = 30.0;

pub(crate) trait Behaviour: Send + 'static {
    fn on_update(&mut self, _context: &mut ScriptContext) {}

    fn on_message(
        &mut self,
        _message: &dyn ScriptMessagePayload,
        _context: &mut ScriptMessageContext,
    ) {
    }
}

#[derive(Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f3c1e-7d42-4a8b-9c65-1e2f8a90c0ff")]
pub(crate) struct Running {
    #[visit(skip)]
    #[reflect(hidden)]
    behaviour: Option<Box<dyn Behaviour>>,
}

impl Running {
    pub fn new(behaviour: impl Behaviour) -> Self {
        Self {
            behaviour: Some(Box::new(behaviour)),
        }
    }
}

impl ScriptTrait for Running {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        self.behaviour
            .iter_mut()
            .for_each(|behaviour| behaviour.on_update(context));
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        self.behaviour
            .iter_mut()
            .for_each(|behaviour| behaviour.on_message(message, context));
        Ok(())
    }
}

impl Clone for Running {
    /// A copied node's script starts afresh, and brings another.
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl std::fmt::Debug for Running {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("Running")
    }
}

/// Readies a node that will move about its court, and all that goes with it.
pub(super) fn set_moving(context: &mut ScriptContext) {
    let graph = &mut context.scene.graph;
    if let Some(runtime) = Game::runtime(&mut context.plugins) {
        runtime.look.set_free(graph, context.handle);
    }
    for part in Vec::from_iter(graph.traverse_handle_iter(context.handle)) {
        see_particles_from_afar(&mut graph[part]);
    }
}

/// Unless the designer has chosen a distance.
pub(super) fn see_particles_from_afar(node: &mut Node) {
    if let Some(particles) = node.cast_mut::<ParticleSystem>()
        && particles.visible_distance() == USUAL_PARTICLE_RANGE
    {
        particles.set_visible_distance(f32::MAX);
    }
}

/// Puts a node at a place in court space, whatever stands between it and the court, or hides it.
pub(super) fn put_on_court(
    graph: &mut Graph,
    node: Handle<Node>,
    court: &CourtState,
    place: Option<Vec3>,
) {
    let parent = graph[node].parent();
    let local = place.map(|place| match graph.try_get_node(parent) {
        Ok(group) if parent != court.node => {
            (affine(&group.global_transform()).inverse() * court.placement).transform_point3(place)
        }
        _ => place,
    });
    let node = &mut graph[node];
    if node.visibility() != local.is_some() {
        node.set_visibility(local.is_some());
    }
    if let Some(local) = local.filter(|local| *local != vec3(**node.local_transform().position())) {
        node.local_transform_mut().set_position(vector(local));
    }
}
