//! The script that marks a ball kid's post.

use fyrox::core::pool::Handle;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::visitor::prelude::*;
use fyrox::graph::SceneGraph;
use fyrox::scene::graph::Graph;
use fyrox::scene::node::Node;
use fyrox::script::ScriptTrait;
use glam::Vec3;

use super::Court;
use crate::base::convert::placement;
use crate::court::CourtState;
use crate::court::life::{MOST_BALL_KIDS, Post, fault_of_post};

/// A ball kid waits here, facing this node's +z, and fetches dead balls from this side of the net.
/// They belong to the court above them in the tree, or else to the nearest one, which has up to 8.
#[derive(Visit, Reflect, Debug, Clone, Default, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f3c1e-7d42-4a8b-9c65-1e2f8a90c007")]
#[visit(optional)]
#[non_exhaustive]
pub struct BallKid {
    /// Whether they wait on one knee, as those at the net do.
    pub kneels: InheritableVariable<bool>,
}

impl ScriptTrait for BallKid {}

impl BallKid {
    /// Those of a court's posts that get a kid. `check` warns of the others.
    pub(crate) fn manned(graph: &Graph, court: &CourtState) -> Vec<(Handle<Node>, Post)> {
        let mut posts = Self::posts(graph, court.node);
        posts.truncate(MOST_BALL_KIDS);
        posts.retain(|(_, post)| fault_of_post(post, court.obstacles()).is_none());
        posts
    }

    /// Each enabled one of a court, with its node.
    pub(crate) fn posts(graph: &Graph, court: Handle<Node>) -> Vec<(Handle<Node>, Post)> {
        let to_court = placement(&graph[court]).inverse();
        let nodes = graph.pair_iter();
        let posts = nodes.filter_map(|(handle, node)| {
            let script = node.try_get_script::<Self>()?;
            let place = to_court * placement(node);
            let post = Post::new(
                place.translation.into(),
                place.transform_vector3(Vec3::Z),
                *script.kneels,
            );
            (node.is_globally_enabled() && Court::owner(graph, handle) == Some(court))
                .then_some((handle, post))
        });
        posts.collect()
    }
}
