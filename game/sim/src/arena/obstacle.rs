//! Boxes: fences, roof, posts and furniture.

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

use super::{Impact, Touched};
use crate::math::flat;

/// A box in court space.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Obstacle {
    centre: Vec3,
    half_size: Vec3,
    /// The box's own x, y and z. Plain vectors, because quaternion maths differs between CPUs.
    axes: [Vec3; 3],
}

impl Obstacle {
    pub fn upright(centre: Vec3, half_size: Vec3) -> Self {
        Self {
            centre,
            half_size,
            axes: Vec3::AXES,
        }
    }

    pub fn turned(centre: Vec3, half_size: Vec3, rotation: Quat) -> Self {
        Self {
            centre,
            half_size,
            axes: Vec3::AXES.map(|axis| rotation * axis),
        }
    }

    /// Whether it has a real size and place, which one from another machine may not.
    pub fn is_sound(&self) -> bool {
        let within = |vector: Vec3| vector.abs().cmplt(Vec3::splat(1e4)).all();
        within(self.centre)
            && within(self.half_size)
            && self.half_size.min_element() >= 0.0
            && self.axes.iter().all(|axis| axis.is_normalized())
    }

    /// The fences of a court with international run-off, and a roof, for matches with no scene.
    pub(crate) fn standard_enclosure() -> Vec<Self> {
        let (across, along, height, roof) = (9.15, 18.3, 3.5, 14.0);
        let mut walls = vec![Self::upright(
            Vec3::Y * (roof + 0.05),
            Vec3::new(40.0, 0.05, 40.0),
        )];
        for sign in [-1.0, 1.0] {
            let half = height / 2.0;
            walls.push(Self::upright(
                Vec3::new(sign * across, half, 0.0),
                Vec3::new(0.05, half, along),
            ));
            walls.push(Self::upright(
                Vec3::new(0.0, half, sign * along),
                Vec3::new(across, half, 0.05),
            ));
        }
        walls
    }

    fn local(&self, vector: Vec3) -> Vec3 {
        Vec3::from_array(self.axes.map(|axis| axis.dot(vector)))
    }

    /// A box round the origin with half the size `room`, cut down least so as to leave this out.
    pub(super) fn kept_out_of(&self, room: Vec3) -> Vec3 {
        let extents = (0..3).map(|axis| self.axes[axis].abs() * self.half_size[axis]);
        let nearest = (self.centre.abs() - extents.sum::<Vec3>()).max(Vec3::ZERO);
        let axis = (nearest / room.max(Vec3::splat(f32::EPSILON))).max_position();
        let mut room = room;
        room[axis] = room[axis].min(nearest[axis]);
        room
    }

    /// The distance from a point to the box; 0 inside.
    pub fn distance_to(&self, point: Vec3) -> f32 {
        (self.local(point - self.centre).abs() - self.half_size)
            .max(Vec3::ZERO)
            .length()
    }

    /// Sweeps a ball against the box grown by its radius.
    pub(super) fn sweep(
        &self,
        start: Vec3,
        path: Vec3,
        radius: f32,
        touched: Touched,
    ) -> Option<Impact> {
        let size = self.half_size + radius;
        let from = self.local(start - self.centre);
        let outside = from.abs() - size;
        if outside.max_element() > path.abs().element_sum() {
            return None;
        }
        let along = self.local(path);
        let impact = |axis: usize, share| {
            let normal = self.axes[axis] * from[axis].signum();
            Impact {
                share,
                normal,
                touched,
                netting: false,
            }
        };
        if outside.max_element() <= 0.0 {
            let axis = outside.max_position();
            return (along[axis] * from[axis].signum() < 0.0).then(|| impact(axis, 0.0));
        }
        let (mut entry, mut entry_axis, mut exit) = (f32::MIN, 0, 1.0_f32);
        for axis in 0..3 {
            if along[axis] == 0.0 {
                if outside[axis] > 0.0 {
                    return None;
                }
                continue;
            }
            let [a, b] = [-size[axis], size[axis]].map(|face| (face - from[axis]) / along[axis]);
            if a.min(b) > entry {
                (entry, entry_axis) = (a.min(b), axis);
            }
            exit = exit.min(a.max(b));
        }
        (0.0..=exit)
            .contains(&entry)
            .then(|| impact(entry_axis, entry))
    }

    /// The level move that takes an upright body out of the box, if it is in it.
    pub(crate) fn push_out(&self, feet: Vec3, radius: f32, height: f32) -> Option<Vec3> {
        let nearest_height = self.centre.y.clamp(radius, height.max(radius));
        let from = self.local(feet.with_y(nearest_height) - self.centre);
        let depth = self.half_size + radius - from.abs();
        if depth.min_element() <= 0.0 {
            return None;
        }
        let level = (0..3).filter(|axis| self.axes[*axis].y.abs() < 0.8);
        let axis = level.min_by(|a, b| depth[*a].total_cmp(&depth[*b]))?;
        Some(flat(self.axes[axis]) * (depth[axis] * from[axis].signum()))
    }
}
