//! The light that a scene has at a time of day.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use fyrox::core::algebra::{Matrix4, Vector2, Vector3, Vector4};
use fyrox::scene::graph::Graph;

use super::item::Role;
use super::lamps::Lamp;
use super::surroundings::{Sun, Surroundings};
use super::table::{Lighting, Shaded};

/// A lower sun would throw shadows longer than the ground map is wide.
const LOWEST_SUN: f32 = 10.0;
/// Degrees above the ground from which floodlights shine, taken together.
const FLOODLIGHT_HEIGHT: f32 = 78.0;
/// Metres that a floodlight's shadow falls from its caster, for each metre of height.
const FLOODLIGHT_SHEAR: f32 = 0.85;

/// A sun of intensity 1, in a scene with its own light.
const OWN_SUN: f32 = 0.85;
/// With less light than this from sun and sky, such a scene's windows and lamps are lit.
const DUSK: f32 = 0.7;

#[derive(Clone, PartialEq)]
pub struct Light {
    to_sun: Vector3<f32>,
    sun: Vector3<f32>,
    pub sun_casts_shadows: bool,
    sky_light: Vector3<f32>,
    ground_light: Vector3<f32>,
    /// The zenith, the horizon, and the tops and undersides of clouds.
    sky: [Vector3<f32>; 4],
    /// How brightly windows glow, and the lamps that wait for the dark.
    after_dark: f32,
    pub is_night: bool,
    /// Whether the stock floodlights stand in for the sun, and light only the ground round the courts.
    pub floodlit: bool,
}

impl Light {
    /// The scene's lamps at this time of day.
    pub fn lamps(graph: &Graph, table: &Lighting, around: &Surroundings) -> Vec<Lamp> {
        Lamp::all_in(
            graph,
            Self::new(table, around, &Sun::of(graph).unwrap_or(Sun::dark()), false).after_dark,
        )
    }

    /// `has_lamps` if they are enough to play by.
    pub fn of(graph: &Graph, table: &Lighting, around: &Surroundings, has_lamps: bool) -> Self {
        // A scene in which nobody has thought of light still has a sun.
        let usual = if has_lamps || around.indoors {
            Sun::dark()
        } else {
            Sun::default()
        };
        Self::new(table, around, &Sun::of(graph).unwrap_or(usual), has_lamps)
    }

    pub fn new(table: &Lighting, around: &Surroundings, sun: &Sun, has_lamps: bool) -> Self {
        let own = around.have_own_light();
        let floodlit = table.floodlit && !own && !has_lamps;
        let bearing = sun.towards.xz().try_normalize(1e-4).unwrap_or(Vector2::x());
        let height = sun.towards.y.atan2(sun.towards.xz().norm()).to_degrees();
        let mut light = Self {
            to_sun: Vector3::y(),
            sun: table.sun.light(table.sun_strength).xyz(),
            sun_casts_shadows: sun.casts_shadows || floodlit,
            sky_light: table.sky_light.light(1.0).xyz(),
            ground_light: table.ground_light.light(1.0).xyz(),
            sky: [
                table.zenith,
                table.horizon,
                table.cloud_light,
                table.cloud_shade,
            ]
            .map(|colour| colour.with(1.0).xyz()),
            after_dark: table.windows,
            is_night: table.floodlit,
            floodlit,
        };
        if own {
            light.sun = sun.light * OWN_SUN;
            light.sky_light = around.own_ambient();
            if let Some(skybox) = &around.skybox {
                (light.sky[0], light.sky[1]) = (skybox.zenith, skybox.horizon);
            }
            light.ground_light = light.sky_light * 0.7;
        } else if !floodlit {
            light.sun = light.sun.component_mul(&sun.tint) * f32::from(!table.floodlit);
        }
        light.sky_light.component_mul_assign(&around.ambient);
        light.ground_light.component_mul_assign(&around.ambient);
        if own {
            light.is_night = around.indoors || (light.sun + light.sky_light).max() < DUSK;
            light.after_dark = f32::from(light.is_night);
        }
        // With no sun, this is still the way that people shade themselves.
        let height = if floodlit || !light.has_sun() {
            FLOODLIGHT_HEIGHT
        } else {
            height
        };
        let highest = if own { 90.0 } else { table.highest_sun };
        let (up, out) = height.min(highest).max(LOWEST_SUN).to_radians().sin_cos();
        light.to_sun = Vector3::new(bearing.x * out, up, bearing.y * out);
        light
    }

    pub fn has_sun(&self) -> bool {
        self.sun.max() > 0.0
    }

    /// The sun's and the sky's.
    pub fn colours(&self) -> [Vector3<f32>; 2] {
        [self.sun, self.sky_light]
    }

    pub fn to_sun(&self) -> Vector3<f32> {
        self.to_sun
    }

    /// How far the main light throws a point's shadow, for each metre of its height.
    pub fn shear(&self) -> Vector2<f32> {
        -self.to_sun.xz() / self.to_sun.y
    }

    /// The shear of each shadow that a thing casts: the sun's, or those of `floodlights` lamps.
    pub fn shadows(&self, floodlights: usize) -> Vec<Vector2<f32>> {
        if !self.has_sun() || !self.sun_casts_shadows {
            return Vec::new();
        } else if !self.floodlit {
            return vec![self.shear()];
        }
        let lamp = |index: usize| {
            let (sin, cos) = (FRAC_PI_4 + FRAC_PI_2 * index as f32).sin_cos();
            Vector2::new(cos, sin) * FLOODLIGHT_SHEAR
        };
        [0, 2, 1, 3]
            .into_iter()
            .take(floodlights)
            .map(lamp)
            .collect()
    }

    /// How brightly a thing shines by itself.
    pub fn glow(&self, role: Role) -> f32 {
        match role {
            Role::NightGlow | Role::Glare => self.after_dark,
            _ => 0.0,
        }
    }

    /// The `frame` block, for a ground map over `map` (its corner and one over its size).
    pub fn uniforms(
        &self,
        eye: Vector3<f32>,
        map: Vector4<f32>,
        ground: f32,
    ) -> [Vector4<f32>; 11] {
        let ([zenith, horizon, cloud_light, cloud_shade], shear) = (self.sky, self.shear());
        [
            eye.push(1.0),
            self.to_sun.push(f32::from(self.floodlit)),
            self.sun.push(0.0),
            self.sky_light.push(0.0),
            self.ground_light.push(0.0),
            zenith.push(f32::from(self.is_night)),
            horizon.push(1.0),
            cloud_light.push(1.0),
            cloud_shade.push(1.0),
            map,
            Vector4::new(shear.x, shear.y, ground, 0.0),
        ]
    }
}

pub fn position(world: &Matrix4<f32>) -> Vector3<f32> {
    world.column(3).xyz()
}
