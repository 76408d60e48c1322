//! Small numerical helpers.

use glam::{Mat3, Quat, Vec3};
use std::f32::consts::{PI, TAU};

/// Rises smoothly from 0 at `from` to 1 at `to`.
pub fn ease(from: f32, to: f32, value: f32) -> f32 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

pub fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// The same angle within half a turn of zero.
pub fn wrap(angle: f32) -> f32 {
    (angle + PI).rem_euclid(TAU) - PI
}

/// The share of the way to its target that a lagging value covers in `dt`.
pub fn approach(lag: f32, dt: f32) -> f32 {
    1.0 - (-dt / lag).exp()
}

/// A share from 0 to 1 that has nothing to do with the next number's.
pub fn scatter(number: u32) -> f32 {
    let mixed = number.wrapping_mul(0x9e37_79b9);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 8) as f32 / (1 << 24) as f32
}

/// The turn about y that takes +z to this direction.
pub fn yaw_of(direction: Vec3) -> f32 {
    direction.x.atan2(direction.z)
}

/// The angle of a rotation about one of its own axes, with any swing of that axis left out.
pub fn twist_about(rotation: Quat, axis: Vec3) -> f32 {
    wrap(2.0 * rotation.xyz().dot(axis).atan2(rotation.w))
}

/// The rotation that takes x and y to two perpendicular unit vectors.
pub fn from_axes(x: Vec3, y: Vec3) -> Quat {
    Quat::from_mat3(&Mat3::from_cols(x, y, x.cross(y))).normalize()
}

/// Two-bone IK from the origin: the middle joint, bent toward `pole`, and the end, which stops
/// short of `target` rather than lock straight or fold flat.
pub fn two_bones(target: Vec3, pole: Vec3, [upper, lower]: [f32; 2]) -> [Vec3; 2] {
    let along = target.normalize_or(Vec3::NEG_Y);
    let folded = (upper * upper + lower * lower - 1.73 * upper * lower).sqrt();
    let reach = target.length().clamp(folded, (upper + lower) * 0.997);
    let out = pole
        .reject_from_normalized(along)
        .normalize_or(along.any_orthonormal_vector());
    let cos =
        ((upper * upper + reach * reach - lower * lower) / (2.0 * upper * reach)).clamp(-1.0, 1.0);
    [
        (along * cos + out * (1.0 - cos * cos).sqrt()) * upper,
        along * reach,
    ]
}

/// A value that follows its target without overshoot and with no jump in speed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spring {
    pub value: f32,
    speed: f32,
}

impl Spring {
    pub fn at(value: f32) -> Self {
        Self { value, speed: 0.0 }
    }

    pub fn follow(&mut self, target: f32, lag: f32, dt: f32) -> f32 {
        let (rate, error) = (2.0 / lag, self.value - target);
        let (drift, decay) = (self.speed + rate * error, (-rate * dt).exp());
        self.value = target + (error + drift * dt) * decay;
        self.speed = (self.speed - rate * drift * dt) * decay;
        self.value
    }
}
