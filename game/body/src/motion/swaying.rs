//! Hair and skirts: weights on springs, which lag behind the body and which the air holds back.

use crate::math::{approach, lerp, wrap, yaw_of};
use crate::profile::Bone;
use crate::rig::{Hem, Pose, Rig};
use crate::table::{SwayMotion, SwaySpec};
use glam::{Quat, Vec3, vec3};

const GRAVITY: Vec3 = vec3(0.0, -9.8, 0.0);
/// Hair goes no further toward the head and the back than this share of its length.
const MOST_INWARD: f32 = 0.12;
/// How far a hem goes across, up and ahead, in metres; and round, in radians.
const HEM_RANGE: Vec3 = vec3(0.07, 0.035, 0.08);
const HEM_TWIST: f32 = 0.3;

/// A weight on a spring.
#[derive(Clone, Copy, Debug, Default)]
struct Weight {
    /// Where the spring would hold it.
    anchor: Option<Vec3>,
    offset: Vec3,
    velocity: Vec3,
}

impl Weight {
    /// The step is implicit, so it stays calm at any frame rate.
    fn follow(&mut self, spec: &SwaySpec, anchor: Vec3, pull: Vec3, dt: f32) {
        let before = self.anchor.replace(anchor).unwrap_or(anchor);
        let carried = ((anchor - before) / dt).clamp_length_max(12.0);
        let (stiffness, damping) = (spec.stiffness, spec.damping);
        let force = pull + carried * (damping + stiffness * dt) - self.offset * stiffness;
        let resistance = 1.0 + dt * (damping + spec.drag + stiffness * dt);
        self.velocity = (self.velocity + force * dt) / resistance;
        self.offset += (self.velocity - carried) * dt;
    }

    /// Stops it at the end of its range.
    fn hold_at(&mut self, offset: Vec3, dt: f32) {
        self.velocity += (offset - self.offset) / dt;
        self.offset = offset;
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Swaying {
    hair: [Weight; 2],
    hem: Weight,
    /// The way that the hem faces.
    hem_yaw: Option<f32>,
}

impl Swaying {
    /// Gives a pose its hair and its hem. `head` is where its head's joint is.
    pub fn update(&mut self, rig: &Rig, spec: &SwayMotion, pose: &mut Pose, head: Vec3, dt: f32) {
        if let Some(hair) = rig.hair {
            pose.hair = self.swing_hair(hair, &spec.hair, head, pose.turns[Bone::Head], dt);
        }
        pose.hem = self.swing_hem(&spec.skirt, pose, dt);
    }

    fn swing_hair(
        &mut self,
        joints: [Vec3; 3],
        spec: &SwaySpec,
        head: Vec3,
        turn: Quat,
        dt: f32,
    ) -> [Vec3; 2] {
        // It is modelled as it hangs from an upright head.
        let (pull, mut shift) = (GRAVITY - turn * GRAVITY, Vec3::ZERO);
        [0, 1].map(|index| {
            let (weight, rest) = (&mut self.hair[index], joints[index + 1] - joints[index]);
            weight.follow(spec, head + turn * (joints[index + 1] + shift), pull, dt);
            let (mut along, length) = (rest + turn.inverse() * weight.offset, rest.length());
            along.y = along.y.min(-0.25 * length);
            along = along.normalize_or(Vec3::NEG_Y) * length;
            along.z = along.z.min(rest.z + MOST_INWARD * length);
            weight.hold_at(turn * (along - rest), dt);
            shift += along - rest;
            shift
        })
    }

    fn swing_hem(&mut self, spec: &SwaySpec, pose: &Pose, dt: f32) -> Hem {
        let turn = pose.turns[Bone::Hips];
        (self.hem).follow(spec, pose.hips + turn * Vec3::NEG_Y * 0.22, Vec3::ZERO, dt);
        let swing = (turn.inverse() * self.hem.offset).clamp(-HEM_RANGE, HEM_RANGE);
        self.hem.hold_at(turn * swing, dt);
        let yaw = yaw_of(turn * Vec3::Z);
        let behind = wrap(self.hem_yaw.unwrap_or(yaw) - yaw).clamp(-HEM_TWIST, HEM_TWIST);
        let twist = lerp(behind, 0.0, approach(1.5 / spec.stiffness.sqrt(), dt));
        self.hem_yaw = Some(yaw + twist);
        // A hem that goes out also goes up.
        let flare = 0.45 * twist.abs() + 3.0 * swing.y.max(0.0);
        let rise = 0.5 * swing.y + 0.25 * swing.with_y(0.0).length() + 0.08 * flare;
        Hem {
            swing: swing.with_y(rise),
            twist,
            flare,
        }
    }
}
