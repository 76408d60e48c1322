//! Makes venues for tests, from the club.

use fyrox::graph::SceneGraph;
use fyrox::scene::base::BaseBuilder;
use fyrox::scene::graph::Graph;
use fyrox::scene::pivot::PivotBuilder;
use sweetspot_game::scripts::{Court, Venue};

use crate::Sandbox;
use crate::scenes::save_edited;

/// Saves the club's court alone as `name`, with no Venue script, as in the first release.
pub fn save_bare(sandbox: &Sandbox, name: &str, edit: impl FnOnce(&mut Graph)) {
    save_edited(sandbox, "scenes/match.rgs", name, |graph| {
        for node in graph[graph.get_root()].children().to_vec() {
            if !graph[node].has_script::<Court>() {
                graph.remove_node(node);
            }
        }
        edit(graph);
    });
}

pub fn describe(graph: &mut Graph, fill_in: impl FnOnce(&mut Venue)) {
    let mut venue = Venue::default();
    fill_in(&mut venue);
    PivotBuilder::new(BaseBuilder::new().with_name("Venue").with_script(venue)).build(graph);
}

/// The first court's script.
pub fn court(graph: &mut Graph) -> &mut Court {
    let mut nodes = graph.linear_iter_mut();
    nodes.find_map(|node| node.try_get_script_mut()).unwrap()
}
