//! Warns of lights, and of their settings, that are not drawn, and of too little light.

use fyrox::graph::SceneGraphNode;
use fyrox::scene::Scene;
use fyrox::scene::light::directional::DirectionalLight;
use fyrox::scene::light::spot::SpotLight;
use fyrox::scene::light::{BaseLight, DEFAULT_SCATTER_B, DEFAULT_SCATTER_G, DEFAULT_SCATTER_R};
use fyrox::scene::node::Node;

use super::notes::Notes;
use crate::base::convert::matrix;
use crate::court::CourtState;
use crate::look::{MOST_LAMPS, MOST_LAMPS_WITH_SHADOWS, is_too_dark};

pub(super) fn review(notes: &mut Notes, scene: &Scene, courts: &[CourtState]) {
    for court in courts
        .iter()
        .filter(|court| is_too_dark(scene, &matrix(court.placement)))
    {
        notes.node("court", &notes.graph[court.node], "is too dark to play on at a baseline or in the middle; add a lamp there, or brighten the scene's ambient colour");
    }
    let lights = notes
        .nodes()
        .filter(|node| node.component_ref::<BaseLight>().is_some());
    let (suns, lamps): (Vec<&Node>, Vec<_>) =
        lights.partition(|node| node.cast::<DirectionalLight>().is_some());
    let mut shown = suns.iter().filter(|sun| sun.global_visibility());
    if let Some(first) = shown.next().map(|sun| notes.name(sun)) {
        for sun in shown {
            notes.node("directional light", sun, format!("is a second sun beside {first}, and only one shines; delete one, or use a spot or a point light"));
        }
    }
    if lamps.len() > MOST_LAMPS {
        notes.add("the scene", format!("has {} spot and point lights, and only {MOST_LAMPS} shine; delete some, and widen the others", lamps.len()));
    }
    let shadowed = lamps.iter().filter(|lamp| lamp.cast_shadows()).count();
    if shadowed > MOST_LAMPS_WITH_SHADOWS {
        notes.add("the scene", format!("has {shadowed} spot and point lights that cast shadows, and only {MOST_LAMPS_WITH_SHADOWS} do; switch off Cast Shadows on the rest"));
    }
    // A new light scatters, so only another amount was chosen on purpose.
    let usual = [DEFAULT_SCATTER_R, DEFAULT_SCATTER_G, DEFAULT_SCATTER_B];
    let scatters = |light: &BaseLight| {
        light.is_scatter_enabled()
            && light.scatter().as_slice() != usual
            && light.scatter().max() > 0.0
    };
    for lamp in lamps {
        if lamp
            .cast::<SpotLight>()
            .is_some_and(|spot| spot.cookie_texture_ref().is_some())
        {
            notes.node("spot light", lamp, "has a cookie texture, which is not drawn; clear it, and put the picture on the ground with a Decal");
        }
        if lamp.component_ref::<BaseLight>().is_some_and(scatters) {
            notes.node("light", lamp, "has a Scatter of its own, but the game draws the same halo for any amount, and no beam; set it back to 0.03, and model a beam as a see-through mesh");
        }
    }
}
