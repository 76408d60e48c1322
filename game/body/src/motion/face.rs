//! A face from frame to frame: its expression, its blinks, and where its eyes look.

use crate::math::{approach, ease, lerp, scatter};
use crate::rig::{Expression, Face};
use crate::table::FaceMotion;
use glam::Vec3;

/// Seconds that a blink takes.
const BLINK: f32 = 0.2;
/// The eyes turn this far to each side, and up and down, in radians.
const EYES_RANGE: [f32; 2] = [0.5, 0.4];

#[derive(Clone, Copy, Debug)]
pub struct Features {
    face: Face,
    /// Seconds until the next blink begins; below zero in one.
    until_blink: f32,
    blinks: u32,
}

impl Features {
    /// People with different numbers blink at different times.
    pub fn new(number: u32) -> Self {
        Self {
            face: Face::default(),
            until_blink: 1.5 + 1.5 * scatter(number),
            blinks: number,
        }
    }

    /// `sight` is the way to what they look at, in the head's axes.
    pub fn update(&mut self, spec: &FaceMotion, wanted: Expression, sight: Vec3, dt: f32) -> Face {
        let face = &mut self.face;
        face.expression = face.expression.lerp(wanted, approach(spec.change, dt));
        let angles = [
            sight.x.atan2(sight.z.abs()),
            sight.y.atan2(sight.x.hypot(sight.z)),
        ];
        for (axis, gaze) in face.gaze.iter_mut().enumerate() {
            let wanted = (angles[axis] / EYES_RANGE[axis]).clamp(-1.0, 1.0);
            *gaze = lerp(*gaze, wanted, approach(0.025, dt));
        }
        self.until_blink -= dt;
        if self.until_blink < -BLINK {
            self.blinks = self.blinks.wrapping_add(1);
            let [least, most] = spec.between_blinks;
            self.until_blink = lerp(least, most, scatter(self.blinks));
        }
        // The lids follow eyes that look down.
        let lowered = 0.2 * (-face.gaze[1]).max(0.0);
        face.blinking(blink(-self.until_blink).max(lowered))
    }
}

/// How shut the eyes are, so many seconds after a blink has begun.
pub fn blink(seconds: f32) -> f32 {
    ease(0.0, 0.3 * BLINK, seconds) * ease(BLINK, 0.5 * BLINK, seconds)
}
