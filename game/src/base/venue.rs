//! The script that makes a scene a place to choose.

use fyrox::core::algebra::Vector2;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::visitor::prelude::*;
use fyrox::scene::graph::Graph;
use fyrox::script::ScriptTrait;

use super::TimeOfDay;

/// Says what kind of place its scene is. It may be on any node, and a scene has one.
#[derive(Visit, Reflect, Debug, Clone, PartialEq, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5b0f3c1e-7d42-4a8b-9c65-1e2f8a90c201")]
#[visit(optional)]
#[non_exhaustive]
pub struct Venue {
    /// What the menus call it.
    pub title: InheritableVariable<String>,
    /// When it can be played; any time, if there are none. The first is the usual one, which the editor shows.
    pub times_of_day: InheritableVariable<Vec<TimeOfDay>>,
    /// Names from surfaces.ron that a player may choose instead of the court's own; any, if there are none.
    pub surfaces: InheritableVariable<Vec<String>>,
    /// Indoors there is no wind, and the time of day does not change the light.
    pub indoors: InheritableVariable<bool>,
    /// Metres above the sea, from 0 to 4000. Thin air carries the ball.
    #[reflect(min_value = 0.0, max_value = 4000.0, step = 50.0)]
    pub altitude: InheritableVariable<f32>,
    /// Wind along the world's x and z, in m/s, from -10 to 10. Each court's own is added to it.
    #[reflect(min_value = -10.0, max_value = 10.0, step = 0.5)]
    pub wind: InheritableVariable<Vector2<f32>>,
    /// The name of a sound in sounds/ that is repeated behind everything. Empty for birds or crickets.
    pub ambience: InheritableVariable<String>,
    /// How loud the spectators are, from 0 for none to 2. A club's are 1.
    #[reflect(min_value = 0.0, max_value = 2.0, step = 0.1)]
    pub crowd: InheritableVariable<f32>,
}

impl Default for Venue {
    fn default() -> Self {
        Self {
            title: Default::default(),
            times_of_day: Default::default(),
            surfaces: Default::default(),
            indoors: false.into(),
            altitude: 0.0.into(),
            wind: Vector2::zeros().into(),
            ambience: Default::default(),
            crowd: 1.0.into(),
        }
    }
}

impl ScriptTrait for Venue {}

impl Venue {
    /// A scene's own, or the defaults if it has none.
    pub fn of(graph: &Graph) -> Self {
        let mut nodes = graph
            .linear_iter()
            .filter(|node| node.is_globally_enabled());
        nodes
            .find_map(|node| node.try_get_script::<Self>())
            .cloned()
            .unwrap_or_default()
    }
}
