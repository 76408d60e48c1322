//! The camera behind someone on foot.

use glam::{Quat, Vec2, Vec3};
use sweetspot_sim::tuning::WalkingTable;

use super::physics::Physics;
use crate::base::Lens;

/// It swings round a point this high, and looks at one this far beyond it.
const PIVOT_HEIGHT: f32 = 1.65;
const LOOK_AHEAD: f32 = 3.0;
/// Shares of the way back out that it goes in a second, once nothing is in its way.
const EASE_OUT: f32 = 1.2;
/// In degrees: how far it may be tilted down and up.
const TILT: [f32; 2] = [-35.0, 16.0];
/// Degrees for each count of a mouse.
pub(super) const MOUSE_TURN: f32 = 0.15;

pub(super) struct Camera {
    pub lens: Lens,
    /// Its level direction.
    pub ahead: Vec3,
    /// In degrees up.
    tilt: f32,
    /// The share of its full distance that it has room for.
    boom: f32,
}

impl Camera {
    pub fn new(ahead: Vec3) -> Self {
        Self {
            lens: Lens::default(),
            tilt: 0.0,
            boom: 1.0,
            ahead,
        }
    }

    /// `degrees` are to the right and up.
    pub fn turn(&mut self, degrees: Vec2) {
        self.ahead = Quat::from_rotation_y(-degrees.x.to_radians()) * self.ahead;
        self.tilt = (self.tilt + degrees.y).clamp(TILT[0], TILT[1]);
    }

    /// It trails as if on a leash, so running sideways turns it.
    pub fn trail(&mut self, moved: Vec3, table: &WalkingTable) {
        let right = self.ahead.cross(Vec3::Y);
        self.ahead =
            (self.ahead * table.camera_distance * 0.7 + right * moved.dot(right)).normalize();
    }

    pub fn follow(&mut self, feet: Vec3, dt: f32, table: &WalkingTable, physics: &Physics) {
        let pivot = feet + Vec3::Y * PIVOT_HEIGHT;
        let tilt = Quat::from_axis_angle(self.ahead.cross(Vec3::Y), self.tilt.to_radians());
        let arm =
            Vec3::Y * (table.camera_height - PIVOT_HEIGHT) - self.ahead * table.camera_distance;
        let full = pivot + tilt * arm;
        let full = full.with_y(full.y.max(feet.y + 0.4));
        self.boom = physics
            .camera_room(pivot, full)
            .min(self.boom + EASE_OUT * dt);
        // Pulled right in, it rises to look over the head instead of into it.
        let lift = Vec3::Y * 0.55 * (1.0 - self.boom * 3.0).max(0.0);
        self.lens = Lens {
            eye: pivot.lerp(full, self.boom) + lift,
            target: pivot + tilt * self.ahead * LOOK_AHEAD,
            field_of_view: table.field_of_view.to_radians(),
        };
    }
}
