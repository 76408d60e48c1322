//! The script that makes a scene a place to choose.

use std::ops::RangeInclusive;

use fyrox::core::algebra::Vector2;
use fyrox::core::reflect::prelude::*;
use fyrox::core::type_traits::prelude::*;
use fyrox::core::variable::InheritableVariable;
use fyrox::core::visitor::prelude::*;
use fyrox::scene::graph::Graph;
use fyrox::script::ScriptTrait;
use glam::Vec3;
use sweetspot_sim::Tuning;
use sweetspot_sim::flight::ALTITUDES;

use super::TimeOfDay;

/// The name of the venue in `scenes/match.rgs`.
pub const CLUB: &str = "club";
/// In m/s, along either axis.
pub(crate) const STRONGEST_WIND: f32 = 10.0;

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
    /// The name of a sound in sounds/ that is repeated behind everything. Empty for birds or crickets,
    /// or indoors for silence.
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

    /// When it can be played, the usual time first.
    pub fn times(&self) -> Vec<TimeOfDay> {
        match self.times_of_day.is_empty() {
            true => vec![TimeOfDay::Day, TimeOfDay::Evening, TimeOfDay::Night],
            false => without_repeats(self.times_of_day.iter().copied()),
        }
    }

    /// What a court whose own surface is `own` can be played on, that one first.
    pub fn surfaces_for(&self, own: &str, tuning: &Tuning) -> Vec<String> {
        let is_offered =
            |name: &&str| self.surfaces.is_empty() || self.surfaces.iter().any(|own| own == name);
        let others = tuning.surfaces.names().filter(is_offered);
        without_repeats([own].into_iter().chain(others).map(str::to_owned))
    }

    /// The altitude that is played at. A file can hold any number.
    pub fn height(&self) -> f32 {
        within(*self.altitude, ALTITUDES)
    }

    /// The name of its own sound, which a designer may write with its ending.
    pub(crate) fn ambience_name(&self) -> &str {
        let name = self.ambience.trim();
        let mut endings = [".wav", ".ogg"].into_iter();
        endings
            .find_map(|ending| name.strip_suffix(ending))
            .unwrap_or(name)
    }

    pub(crate) fn crowd_loudness(&self) -> f32 {
        within(*self.crowd, 0.0..=2.0)
    }

    /// In the world.
    pub(crate) fn wind_velocity(&self) -> Vec3 {
        let part = |speed: f32| within(speed, -STRONGEST_WIND..=STRONGEST_WIND);
        Vec3::new(part(self.wind.x), 0.0, part(self.wind.y))
    }
}

/// What is not a number counts as 0.
fn within(value: f32, range: RangeInclusive<f32>) -> f32 {
    let number = if value.is_nan() { 0.0 } else { value };
    number.clamp(*range.start(), *range.end())
}

fn without_repeats<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.fold(Vec::new(), |mut kept, item| {
        if !kept.contains(&item) {
            kept.push(item);
        }
        kept
    })
}
