//! Where the light comes from.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use fyrox::core::algebra::{Matrix4, Vector2, Vector3, Vector4};

use super::item::Role;
use super::table::Lighting;

/// A lower sun would throw shadows longer than the ground map is wide.
const LOWEST_SUN: f32 = 10.0;
/// Degrees above the ground from which floodlights shine, taken together.
const FLOODLIGHT_HEIGHT: f32 = 78.0;
/// Metres that a floodlight's shadow falls from its caster, for each metre of height.
const FLOODLIGHT_SHEAR: f32 = 0.85;

pub struct Light {
    pub table: Lighting,
    /// Towards the scene's own sun, which the time of day may lower.
    pub scene_sun: Vector3<f32>,
    to_sun: Vector3<f32>,
}

impl Light {
    pub fn new(table: &Lighting, to_sun: Vector3<f32>) -> Self {
        let bearing = to_sun.xz().try_normalize(1e-4).unwrap_or(Vector2::x());
        let height = to_sun.y.atan2(to_sun.xz().norm()).to_degrees();
        let height = match table.floodlit {
            true => FLOODLIGHT_HEIGHT,
            false => height,
        };
        let height = height.min(table.highest_sun).max(LOWEST_SUN);
        let (up, out) = height.to_radians().sin_cos();
        Self {
            table: table.clone(),
            scene_sun: to_sun,
            to_sun: Vector3::new(bearing.x * out, up, bearing.y * out),
        }
    }

    /// How far the main light throws a point's shadow, for each metre of its height.
    pub fn shear(&self) -> Vector2<f32> {
        -self.to_sun.xz() / self.to_sun.y
    }

    /// The shear of each shadow that a thing casts: the sun's, or those of `floodlights` lamps.
    pub fn shadows(&self, floodlights: usize) -> Vec<Vector2<f32>> {
        if !self.table.floodlit {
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
            Role::NightGlow | Role::Glare => self.table.windows,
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
        let (table, shear) = (&self.table, self.shear());
        [
            eye.push(1.0),
            self.to_sun.push(f32::from(table.floodlit)),
            table.sun.light(table.sun_strength),
            table.sky_light.light(1.0),
            table.ground_light.light(1.0),
            table.zenith.with(1.0),
            table.horizon.with(1.0),
            table.cloud_light.with(1.0),
            table.cloud_shade.with(1.0),
            map,
            Vector4::new(shear.x, shear.y, ground, 0.0),
        ]
    }
}

pub fn position(world: &Matrix4<f32>) -> Vector3<f32> {
    world.column(3).xyz()
}
