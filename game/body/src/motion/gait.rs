//! The blend space: gait clips lined up on one step phase, and mixed by velocity.
//!
//! At phase 0 the left foot is half way through its time on the ground; at one half, the right.

use super::posture::*;
use crate::math::{lerp, wrap};
use crate::model::Clip;
use crate::profile::{Bone, Side};
use crate::rig::{Rig, TABLE_FOOT, TABLE_LEG};
use crate::table::GaitSpec;
use glam::{Quat, Vec2, Vec3, vec2, vec3};
use std::f32::consts::TAU;

const SAMPLES: usize = 32;
const ARC_SAMPLES: usize = 9;
/// The furthest that the body passes over a planted foot, in metres, for the tables' legs.
const LONGEST_STANCE: f32 = 0.72;
/// The share of that distance by which a foot lands ahead of its place.
pub const LANDING_LEAD: f32 = 0.42;

/// One gait's clip, measured for legs of the tables' length.
#[derive(Clone, Debug)]
pub struct Cycle {
    spec: GaitSpec,
    postures: Vec<Posture>,
    mean_rise: f32,
    duty: f32,
    /// A foot's height and its heel's angle, from lift-off to landing.
    arc: [Vec2; ARC_SAMPLES],
}

impl Cycle {
    pub fn measure(spec: &GaitSpec, clip: &Clip, rig: &Rig) -> Self {
        let pose = |phase: f32| clip.pose_on(rig, phase.rem_euclid(1.0));
        let foot = |phase: f32| {
            let pose = pose(phase);
            let (joints, turn) = (rig.joints(&pose), pose.turns[Bone::Foot(Side::Left)]);
            let ankle = joints[Bone::Foot(Side::Left)].y + rig.offsets[Bone::Toes(Side::Left)].y;
            let ahead = turn * Vec3::Z;
            vec2(
                joints[Bone::Toes(Side::Left)].y.min(ankle),
                (-ahead.y).atan2(ahead.z),
            )
        };
        let phases = || (0..SAMPLES).map(|sample| sample as f32 / SAMPLES as f32);
        let ground = phases()
            .map(|phase| foot(phase).x)
            .fold(f32::INFINITY, f32::min);
        let planted: Vec<f32> = phases()
            .filter(|phase| foot(*phase).x < ground + 0.02)
            .collect();
        let middle = planted
            .iter()
            .map(|phase| Vec2::from_angle(phase * TAU))
            .sum::<Vec2>()
            .to_angle()
            / TAU;
        let duty = (planted.len() as f32 / SAMPLES as f32).clamp(0.24, 0.6);
        let mut postures: Vec<Posture> = phases()
            .map(|phase| Posture::of(rig, &pose(middle + phase)))
            .collect();
        let mean = postures
            .iter()
            .fold(Posture::ZERO, |sum, posture| sum + *posture)
            * (1.0 / SAMPLES as f32);
        // Short legs make a small hop a large share of their length.
        let bounce = postures
            .iter()
            .map(|posture| (posture[RISE] - mean[RISE]).abs())
            .fold(0.035, f32::max);
        let mean_rise = mean[RISE].clamp(-0.16, -0.012);
        for posture in &mut postures {
            let sway = (posture.shift() - mean.shift()).clamp_length_max(0.04);
            posture.set(
                SHIFT,
                &[
                    sway.x,
                    mean_rise + (posture[RISE] - mean[RISE]) * 0.035 / bounce,
                    sway.z,
                ],
            );
            posture[TURN] = wrap(posture[TURN] - mean[TURN]);
            posture.set(GAZE, &[0.0; 2]);
        }
        let arc = std::array::from_fn(|sample| {
            let foot = foot(
                middle
                    + lerp(
                        duty / 2.0,
                        1.0 - duty / 2.0,
                        sample as f32 / (ARC_SAMPLES - 1) as f32,
                    ),
            );
            vec2((foot.x - ground).min(0.38), foot.y.clamp(-0.15, 1.3))
        });
        Self {
            spec: spec.clone(),
            postures,
            mean_rise,
            duty,
            arc,
        }
    }

    fn velocity(&self) -> Vec2 {
        vec2(-self.spec.velocity[0], self.spec.velocity[1])
    }

    fn posture(&self, phase: f32) -> Posture {
        let place = phase.rem_euclid(1.0) * SAMPLES as f32;
        let sample = |step: usize| self.postures[(place as usize + step) % SAMPLES];
        sample(0).lerp(sample(1), place.fract())
    }
}

/// The gaits mixed for one velocity and one body.
pub struct Stride {
    pub posture: Posture,
    /// The part of the hips' height that goes up and down with the steps.
    pub bounce: f32,
    /// Cycles of two steps each second.
    pub cadence: f32,
    /// The share of a cycle that each foot is on the ground.
    pub duty: f32,
    /// How much of the ready pose the upper body keeps.
    pub ready: f32,
    /// Half the distance between the feet's tracks.
    width: f32,
    scale: f32,
    arc: [Vec2; ARC_SAMPLES],
}

impl Stride {
    /// `velocity` is in the pelvis's axes. `phase` is that of the steps; `time` runs a gait that stands.
    pub fn blend(cycles: &[Cycle], rig: &Rig, velocity: Vec3, phase: f32, time: f32) -> Self {
        let (scale, velocity) = (rig.leg_scale(), vec2(velocity.x, velocity.z));
        // Gradient bands: a gait's weight falls to zero at every other gait.
        let weight = |cycle: &Cycle| {
            let bands = cycles
                .iter()
                .map(|other| other.velocity() - cycle.velocity())
                .filter(|to| *to != Vec2::ZERO);
            bands
                .map(|to| 1.0 - (velocity - cycle.velocity()).dot(to) / to.length_squared())
                .fold(1.0, f32::min)
                .max(0.0)
        };
        let total: f32 = cycles.iter().map(weight).sum();
        let (posture, arc) = (Posture::ZERO, [Vec2::ZERO; ARC_SAMPLES]);
        let mut mix = Self {
            posture,
            bounce: 0.0,
            cadence: 0.0,
            duty: 0.0,
            ready: 0.0,
            width: 0.0,
            scale,
            arc,
        };
        let (mut pace, mut mean_rise) = (0.0, 0.0);
        for (cycle, share) in cycles
            .iter()
            .map(|cycle| (cycle, weight(cycle) / total))
            .filter(|pair| pair.1 > 0.0)
        {
            let stands = cycle.velocity() == Vec2::ZERO;
            mix.posture =
                mix.posture + cycle.posture(if stands { time / 4.0 } else { phase }) * share;
            mix.cadence += cycle.spec.cadence * share;
            mix.duty += cycle.duty * share;
            mix.ready += cycle.spec.ready * share;
            mix.width += cycle.spec.width * share;
            mix.arc
                .iter_mut()
                .zip(cycle.arc)
                .for_each(|(sum, point)| *sum += point * share);
            pace += cycle.velocity().length() * share;
            mean_rise += cycle.mean_rise * share;
        }
        let speed = velocity.length();
        mix.cadence *= ((speed / pace.max(1.0)).max(1.0) / scale).sqrt();
        mix.duty = mix
            .duty
            .min(LONGEST_STANCE * scale * mix.cadence / speed.max(0.1));
        mix.bounce = (mix.posture[RISE] - mean_rise) * scale;
        // The hips ride low enough for a foot to reach the ground where it lands.
        let lead = (velocity * mix.duty / mix.cadence * LANDING_LEAD / scale).abs()
            * vec2(1.0, 0.75)
            + vec2((mix.width - TABLE_FOOT.x).max(0.0), 0.0);
        let highest = ((0.985 * TABLE_LEG).powi(2) - lead.length_squared())
            .max(0.4)
            .sqrt()
            - TABLE_LEG;
        mix.posture[RISE] -= (mean_rise - highest).max(0.0);
        mix.posture
            .set(SHIFT, &(mix.posture.shift() * scale).to_array());
        mix
    }

    /// Where a foot belongs under a pelvis that is turned by `yaw`.
    pub fn place(&self, rig: &Rig, side: Side, yaw: f32) -> Vec3 {
        let width =
            (self.width - TABLE_FOOT.x) * self.scale + rig.offsets[Bone::UpperLeg(side)].x.abs();
        Quat::from_rotation_y(yaw)
            * vec3(
                width * side.sign(),
                0.0,
                rig.offsets[Bone::Toes(side)].z * 0.8,
            )
    }

    /// A swinging foot's height and heel angle, `progress` of the way through its step.
    pub fn arc(&self, progress: f32) -> (f32, f32) {
        let place = progress.clamp(0.0, 0.9999) * (ARC_SAMPLES - 1) as f32;
        let point = self.arc[place as usize].lerp(self.arc[place as usize + 1], place.fract());
        (point.x * self.scale, point.y)
    }
}
