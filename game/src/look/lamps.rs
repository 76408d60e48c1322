//! A scene's spot and point lights.

use std::f32::consts::PI;

use fyrox::core::algebra::{Matrix4, Point3, Vector3, Vector4};
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::core::pool::Handle;
use fyrox::graph::SceneGraph;
use fyrox::scene::Scene;
use fyrox::scene::graph::Graph;
use fyrox::scene::light::point::PointLight;
use fyrox::scene::light::spot::SpotLight;
use fyrox::scene::node::Node;
use sweetspot_sim::court::HALF_LENGTH;

use super::surroundings::{Sun, Surroundings};
use crate::base::PartKind;

/// A scene's later lamps are dark.
pub const MOST_LAMPS: usize = 64;
/// Its later lamps cast no shadow of the scenery.
pub const MOST_LAMPS_WITH_SHADOWS: usize = 16;
/// Enough light to play by.
pub const PLAYABLE: f32 = 0.1;
/// The light of a lamp of intensity 1, where the midday sun's is about 0.85.
const STRENGTH: f32 = 0.4;

#[derive(Clone, Debug, PartialEq)]
pub struct Lamp {
    pub node: Handle<Node>,
    pub position: Vector3<f32>,
    /// Against the way that it shines.
    pub back: Vector3<f32>,
    /// Where its light has faded to nothing, in metres.
    pub reach: f32,
    /// From its axis to where its cone starts to fade, and to where that has ended; in radians.
    pub cone: [f32; 2],
    /// Zero while it is off.
    pub light: Vector3<f32>,
    pub casts_shadows: bool,
    pub has_halo: bool,
}

impl Lamp {
    /// `after_dark` is how strongly those shine that are lit only then.
    pub fn all_in(graph: &Graph, after_dark: f32) -> Vec<Self> {
        let lamps = graph
            .linear_iter()
            .filter_map(|node| Self::of(node, graph, after_dark));
        lamps.take(MOST_LAMPS).collect()
    }

    fn of(node: &Node, graph: &Graph, after_dark: f32) -> Option<Self> {
        let (light, reach, cone) = match node.cast::<SpotLight>() {
            Some(spot) => (
                spot.base_light_ref(),
                spot.distance(),
                [spot.hotspot_cone_angle(), spot.full_cone_angle()]
                    .map(|angle| (angle / 2.0).clamp(0.0, PI)),
            ),
            None => {
                let point = node.cast::<PointLight>()?;
                (point.base_light_ref(), point.radius(), [PI; 2])
            }
        };
        let waits_for_dark = graph.find_up(node.handle(), &mut |node| {
            PartKind::of(node) == PartKind::NightGlow
        });
        let is_on = node.global_visibility() && node.is_globally_enabled();
        let strength =
            STRENGTH * light.intensity().max(0.0) * waits_for_dark.map_or(1.0, |_| after_dark);
        let lamp = Self {
            node: node.handle(),
            position: node.global_position(),
            back: node.up_vector().try_normalize(1e-6)?,
            // The engine's lights grow with their node.
            reach: reach * node.local_transform().scale().amax(),
            cone,
            light: light.color().as_frgb().map(|channel| channel * channel)
                * strength
                * f32::from(is_on),
            casts_shadows: node.cast_shadows(),
            has_halo: light.is_scatter_enabled(),
        };
        (lamp.reach > 0.0 && (lamp.reach + lamp.light.sum() + lamp.position.sum()).is_finite())
            .then_some(lamp)
    }

    pub fn is_on(&self) -> bool {
        self.light.max() > 0.0
    }

    /// The most of its light that can fall on anything in a box. It fades as the engine's lights do.
    pub fn most_within(&self, bounds: &AxisAlignedBoundingBox) -> f32 {
        let nearest = self.position.sup(&bounds.min).inf(&bounds.max);
        let fade = 1.0 - (nearest.metric_distance(&self.position) / self.reach).powi(2);
        let (away, radius) = (
            self.position - bounds.center(),
            bounds.half_extents().norm(),
        );
        let is_in_cone = away.norm() <= radius
            || away.angle(&self.back) - (radius / away.norm()).asin() <= self.cone[1];
        self.light.max() * fade.max(0.0) * f32::from(is_in_cone)
    }

    /// How brightly it lights level ground at a point.
    pub fn on_ground(&self, point: Vector3<f32>) -> f32 {
        let slope = (self.position - point)
            .try_normalize(1e-4)
            .map_or(0.0, |towards| towards.y.max(0.0));
        slope * self.most_within(&AxisAlignedBoundingBox::from_point(point))
    }

    /// As `common.glsl` has it. `row` is that of its shadows in the atlas.
    pub fn uniforms(&self, row: Option<usize>, is_baked: bool) -> [Vector4<f32>; 4] {
        // A point light's cone takes in everything.
        let outer = if self.cone[1] < PI {
            self.cone[1].cos()
        } else {
            -2.0
        };
        [
            self.position.push(self.reach),
            self.back.push(outer),
            self.light.push(self.cone[0].cos().max(outer + 1e-3)),
            Vector4::new(
                row.map_or(-1.0, |row| row as f32),
                f32::from(is_baked),
                0.0,
                0.0,
            ),
        ]
    }
}

/// The `count` lamps for which `strength` is greatest, if it is anything; the strongest first.
pub fn strongest<'a>(
    lamps: impl IntoIterator<Item = &'a Lamp>,
    count: usize,
    strength: impl Fn(&Lamp) -> f32,
) -> Vec<&'a Lamp> {
    let mut rated: Vec<_> = lamps
        .into_iter()
        .map(|lamp| (strength(lamp), lamp))
        .collect();
    rated.retain(|(strength, _)| *strength > 0.003);
    rated.sort_by(|a, b| b.0.total_cmp(&a.0));
    rated
        .into_iter()
        .take(count)
        .map(|(_, lamp)| lamp)
        .collect()
}

/// The least light that lamps give the middle or a baseline of the court with this world transform.
pub fn least_on_court(lamps: &[Lamp], court: &Matrix4<f32>) -> f32 {
    let at = |z: f32| court.transform_point(&Point3::new(0.0, 0.0, z)).coords;
    let sums = [-HALF_LENGTH, 0.0, HALF_LENGTH]
        .map(|z| lamps.iter().map(|lamp| lamp.on_ground(at(z))).sum());
    sums.into_iter().fold(f32::MAX, f32::min)
}

/// Whether a scene with its own light leaves a part of this court too dark to play on.
pub fn is_too_dark(scene: &Scene, court: &Matrix4<f32>) -> bool {
    let (around, sun) = (Surroundings::of(scene), Sun::of(&scene.graph));
    let sun = sun.unwrap_or(if around.indoors {
        Sun::dark()
    } else {
        Sun::default()
    });
    let even = sun.light + around.own_ambient().component_mul(&around.ambient);
    around.have_own_light()
        && even.max() + least_on_court(&Lamp::all_in(&scene.graph, 1.0), court) < PLAYABLE
}
