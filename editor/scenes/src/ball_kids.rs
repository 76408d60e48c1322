//! The prefab of a court's six ball kids: two who kneel at the net, and one near each corner.

use fyrox::graph::SceneGraph;
use fyrox::scene::Scene;
use sweetspot_game::scripts::{BallKid, Court};

use crate::workshop::{Outcome, Spot, Workshop, group};

pub const PATH: &str = "scenes/ball-kids.rgs";

pub fn build(_: &Workshop) -> Outcome<Scene> {
    let mut scene = Scene::new();
    let root = scene.graph.get_root();
    scene.graph[root].set_name("Ball kids");
    for (end, name, turn) in [(1.0, "+z", 180.0), (-1.0, "-z", 0.0)] {
        // Those at the net are across from the chair, and outside the lane in which ends are changed.
        for (place, spot, kneels) in [
            ("Net", Spot(8.35, end * 0.75, -90.0), true),
            ("Corner +x", Spot(5.5, end * 17.6, turn), false),
            ("Corner -x", Spot(-5.5, end * 17.6, turn), false),
        ] {
            let mut script = BallKid::default();
            *script.kneels = kneels;
            let node = spot.node(&format!("{place} {name}")).with_script(script);
            group(&mut scene, root, node);
        }
    }
    Ok(scene)
}

/// Puts them below a venue's court, so that they go where it goes.
pub fn add(workshop: &Workshop, scene: &mut Scene) -> Outcome {
    let court = (scene.graph).find_from_root(&mut |node| node.has_script::<Court>());
    let (court, _) = court.ok_or("the venue has no court")?;
    workshop.place(scene, court, PATH, Spot::ORIGIN).map(drop)
}
