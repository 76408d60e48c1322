//! A movement as postures at moments, fitted to one body. A stroke meets the ball at time zero.

use super::fit::{Fit, Goal};
use super::posture::*;
use crate::math::{two_bones, wrap};
use crate::model::Clip;
use crate::profile::{Bone, Side};
use crate::rig::{Expression, Rig};
use crate::table::{PathSpec, PoseSpec, SwingTable};
use glam::{Vec3, vec3};
use std::collections::HashMap;

/// Keys taken from each second of a stroke clip.
const CLIP_KEY_RATE: f32 = 20.0;

/// By a pose's name and the bits of a grip.
pub type Fitted = HashMap<(String, u32), Posture>;

#[derive(Clone, Debug)]
pub struct Path {
    keys: Vec<(f32, Posture)>,
    /// Where a backswing waits.
    pub hold: f32,
    /// The expression that goes with it, if it has one of its own.
    pub face: Option<Expression>,
}

/// The tables say right, up and forward.
fn from_table(vector: Vec3) -> Vec3 {
    vec3(-vector.x, vector.y, vector.z)
}

impl Path {
    /// `fitted` has the poses that this body has been fitted to, and gains the path's.
    pub fn from_table(rig: &Rig, table: &SwingTable, spec: &PathSpec, fitted: &mut Fitted) -> Self {
        let keys = spec.keys.iter().map(|key| {
            let fit = || fit_pose(rig, table.poses.get_or_first(&key.pose), spec.grip);
            let posture = fitted.entry((key.pose.to_string(), spec.grip.to_bits()));
            (key.time, *posture.or_insert_with(fit))
        });
        Self {
            keys: keys.collect(),
            hold: spec.hold,
            face: spec.face.as_ref().map(|name| table.expression(name)),
        }
    }

    /// The clip gives trunk and arms. Grip and stance stay those of the path that it stands in for.
    pub fn from_clip(rig: &Rig, clip: &Clip, [hold, hit]: [f32; 2], replaced: &Self) -> Self {
        let (first, last) = (
            (-hit * CLIP_KEY_RATE).ceil(),
            (clip.seconds - hit) * CLIP_KEY_RATE,
        );
        let mut turn = 0.0;
        let keys = (first as i32..=last as i32).map(|index| {
            let time = index as f32 / CLIP_KEY_RATE;
            let mut posture = Posture::of(rig, &clip.pose_on(rig, (hit + time) / clip.seconds));
            turn += wrap(posture[TURN] - turn);
            let own = replaced.at(time);
            (posture[TURN], posture[BEVEL]) = (turn, own[BEVEL]);
            posture.set(GAZE, &[0.0; 2]);
            posture.set(FEET, &own.0[FEET..KICK]);
            (time, posture)
        });
        Self {
            keys: keys.collect(),
            hold: hold - hit,
            face: replaced.face,
        }
    }

    pub fn start(&self) -> f32 {
        self.keys[0].0
    }

    pub fn end(&self) -> f32 {
        self.keys[self.keys.len() - 1].0
    }

    /// A cubic through the keys that comes to rest at both ends and at the hold.
    pub fn at(&self, time: f32) -> Posture {
        let after = self.keys.partition_point(|key| key.0 <= time);
        if after == 0 || after == self.keys.len() {
            return self.keys[after.saturating_sub(1)].1;
        }
        let ((start, from), (end, to)) = (self.keys[after - 1], self.keys[after]);
        let (span, t) = (end - start, (time - start) / (end - start));
        from.lerp(to, t * t * (3.0 - 2.0 * t))
            + self.slope(after - 1) * (span * t * (1.0 - t) * (1.0 - t))
            - self.slope(after) * (span * t * t * (1.0 - t))
    }

    /// No value overshoots its keys, so none leaves its range between them.
    fn slope(&self, key: usize) -> Posture {
        if key == 0 || key + 1 == self.keys.len() || self.keys[key].0 == self.hold {
            return Posture::ZERO;
        }
        let rate = |(start, from): (f32, Posture), (end, to): (f32, Posture)| {
            (to - from) * (1.0 / (end - start))
        };
        let (before, after) = (
            rate(self.keys[key - 1], self.keys[key]),
            rate(self.keys[key], self.keys[key + 1]),
        );
        Posture(std::array::from_fn(|index| {
            let (a, b) = (before[index], after[index]);
            let steepest = 2.5 * a.abs().min(b.abs());
            if a * b > 0.0 {
                ((a + b) / 2.0).clamp(-steepest, steepest)
            } else {
                0.0
            }
        }))
    }
}

/// All that a key pose states outright, which is everything but the arms.
fn without_arms(rig: &Rig, spec: &PoseSpec, grip: f32) -> Posture {
    let legs = rig.leg_scale();
    let mut posture = Posture::ZERO;
    posture.set(
        TURN,
        &[-spec.turn, spec.hips - spec.turn, spec.lean, spec.bend].map(f32::to_radians),
    );
    // The seat goes back to balance a lean.
    let balance = glam::Quat::from_rotation_y(posture[TURN])
        * vec3(0.12 * posture[BEND], 0.0, -0.16 * posture[LEAN]);
    let shift = from_table(vec3(spec.shift[0], -spec.sink, spec.shift[1])) + balance;
    posture.set(SHIFT, &(shift * legs).to_array());
    let join = f32::from(spec.join.is_some());
    let nod = spec.nod.to_radians();
    posture.set(
        BEVEL,
        &[
            grip.to_radians(),
            join,
            spec.join.unwrap_or(0.26),
            spec.curl,
            spec.point,
            -spec.glance.to_radians(),
            nod,
        ],
    );
    let [left, right] = spec.feet.map(|foot| foot.map(|distance| distance * legs));
    posture.set(
        FEET,
        &[-left[0], left[1], -right[0], right[1], spec.kick * legs],
    );
    posture
}

/// The joint angles that put this body's hands and racket where a key pose says.
fn fit_pose(rig: &Rig, spec: &PoseSpec, grip: f32) -> Posture {
    let (mut posture, arms) = (without_arms(rig, spec, grip), rig.arm_scale());
    let chest = posture.pose(rig).turns[Bone::Chest];
    let direction = |vector: Vec3| from_table(vector).normalize_or(Vec3::Y);
    let hanging = |side: Side| chest * side.vector(vec3(0.55, -0.8, -0.2));
    let mut goal = Goal {
        tip: Some((direction(spec.tip), 2.2)),
        face: spec.face.map(|face| (direction(face), 1.3)),
        free_palm: spec
            .palm
            .filter(|_| spec.join.is_none())
            .map(|palm| (direction(palm), 1.0)),
        join: spec.join.map(|_| (Vec3::ZERO, 1.0)),
        ..Goal::default()
    };
    let mut aim =
        |posture: &mut Posture, side: Side, wrist: Vec3, pole: Option<Vec3>, weight: f32| {
            let (pole, firmness) = pole.map_or((hanging(side), 2.5), |pole| (direction(pole), 7.0));
            posture.reach(rig, side, wrist, pole);
            goal.wrists[side as usize] = Some((wrist, weight));
            goal.elbows[side as usize] = Some((two_bones(wrist, pole, rig.arm(side))[0], firmness));
        };
    let hand = from_table(spec.hand) * arms;
    aim(&mut posture, Side::Right, hand, spec.elbow, 12.0);
    match spec.join {
        None => aim(
            &mut posture,
            Side::Left,
            from_table(spec.free) * arms,
            spec.free_elbow,
            12.0,
        ),
        Some(from_butt) => {
            let joints = Placed::new(rig, &posture).joints;
            let place =
                joints[Bone::Hand(Side::Right)] + direction(spec.tip) * (from_butt - BUTT_TO_HAND);
            aim(
                &mut posture,
                Side::Left,
                place - joints[Bone::UpperArm(Side::Left)],
                spec.free_elbow,
                0.0,
            );
        }
    }
    let mut stiffness = Posture::ZERO;
    for side in Side::BOTH {
        stiffness.set(arm(side), &[0.1, 0.1, 0.1, 0.1, 0.3, 0.4, 0.5]);
    }
    stiffness[BEVEL] = 1.5;
    let fit = Fit {
        rig,
        goal,
        prior: posture,
        stiffness,
    };
    // The forearm can turn either way toward a face, and only one way may get there.
    let tries = [-1.0, 0.0, 1.0].map(|pronation| {
        posture[RACKET_ARM + PRONATION] = pronation;
        fit.solve(posture, 14)
    });
    tries
        .into_iter()
        .min_by(|a, b| fit.cost(a).total_cmp(&fit.cost(b)))
        .unwrap_or(posture)
}
