//! Footsteps. A foot is either fixed to the court or in the air on its way to a new place.

use super::gait::{LANDING_LEAD, Stride};
use super::leg::{Flex, Leg, Placement};
use crate::math::{approach, ease, lerp, wrap};
use crate::profile::Side;
use crate::rig::{Pose, Rig};
use glam::{Quat, Vec3};
use std::f32::consts::{PI, TAU};

/// Slower than this, in m/s, an athlete stands, and steps only to fix their stance.
const STANDING: f32 = 0.25;
/// How far from its place a standing foot may be, in metres.
const SLACK: f32 = 0.13;
/// Steps each second, for one that fixes a stance and for the quickest of all.
const STANCE_STEP_RATE: f32 = 5.0;
const QUICKEST_STEP_RATE: f32 = 6.0;
const LEAST_LIFT: f32 = 0.055;
/// Between these heights, a jump frees a foot to drift to its place.
const ADRIFT: [f32; 2] = [0.015, 0.1];
/// How far a shoe squashes under a landing, in metres.
const SOLE_GIVE: f32 = 0.016;
/// The fastest that a heel rises or falls, in radians a second.
const HEEL_SPEED: f32 = 7.5;
/// The feet point outward, standing and running, and pivot to stay in a range about the pelvis.
const SPLAY: [f32; 2] = [0.28, 0.1];
const PIVOT: [f32; 2] = [-0.15, 0.66];

/// What the feet are asked to do, in court space.
pub struct Footing {
    pub velocity: Vec3,
    /// Where each foot belongs.
    pub homes: [Vec3; 2],
    /// How far a jump or a kick holds each foot off the ground.
    pub airborne: [f32; 2],
    pub hips_yaw: f32,
    /// In a slide, the velocity at which the feet go with the body. `velocity` is then the rest.
    pub sliding: Option<Vec3>,
}

#[derive(Clone, Copy, Debug)]
struct Step {
    progress: f32,
    /// Of progress, each second.
    rate: f32,
    /// Its rate as a share of the gait's, which it keeps as the gait speeds up.
    haste: f32,
    /// Where it is going; this lags a little behind a change of mind.
    goal: Vec3,
}

#[derive(Clone, Copy, Debug, Default)]
struct Foot {
    /// The ground under the ball of the foot.
    at: Vec3,
    yaw: f32,
    heel: f32,
    toes_down: f32,
    step: Option<Step>,
    planted_for: f32,
    flex: Flex,
}

/// One foot's view of one frame.
struct Moment<'a> {
    rig: &'a Rig,
    stride: &'a Stride,
    footing: &'a Footing,
    side: Side,
    leg: Leg<'a>,
    dt: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Feet {
    feet: [Foot; 2],
    phase: f32,
    /// Hides the jump in phase by which the better foot is chosen to start a run.
    phase_offset: f32,
}

impl Footing {
    fn is_moving(&self) -> bool {
        self.velocity.length() > STANDING
    }
}

impl Feet {
    pub fn standing(footing: &Footing) -> Self {
        let foot = |side: Side| Foot {
            at: footing.homes[side as usize],
            yaw: footing.hips_yaw + SPLAY[0] * side.sign(),
            toes_down: 1.0,
            planted_for: 1.0,
            flex: Flex::RELAXED,
            ..Foot::default()
        };
        Self {
            feet: Side::BOTH.map(foot),
            ..Self::default()
        }
    }

    /// The step phase, for the upper body to follow.
    pub fn phase(&self) -> f32 {
        self.phase + self.phase_offset
    }

    /// Where each foot that is not in a step is.
    pub fn planted(&self) -> [Option<Vec3>; 2] {
        self.feet.map(|foot| foot.step.is_none().then_some(foot.at))
    }

    /// Moves the feet and poses the legs under the hips.
    pub fn update(
        &mut self,
        rig: &Rig,
        pose: &mut Pose,
        stride: &Stride,
        footing: &Footing,
        dt: f32,
    ) {
        for (foot, home) in self.feet.iter_mut().zip(footing.homes) {
            foot.slide(footing.sliding, home, dt);
        }
        let lift_off = |side: Side| stride.duty / 2.0 + 0.5 * side as usize as f32;
        let astray = [0, 1].map(|foot| {
            self.feet[foot]
                .at
                .distance(footing.homes[foot] + footing.velocity * 0.25)
        });
        let neediest = Side::BOTH[usize::from(astray[1] > astray[0])];
        if footing.is_moving() && self.feet.iter().all(|foot| foot.planted_for > 0.2) {
            let jump = wrap((lift_off(neediest) - self.phase) * TAU) / TAU;
            self.phase += jump;
            self.phase_offset -= jump;
        }
        self.phase = (self.phase + stride.cadence * dt).rem_euclid(1.0);
        self.phase_offset *= 1.0 - approach(0.15, dt);
        for side in Side::BOTH {
            let moment = Moment {
                rig,
                stride,
                footing,
                side,
                leg: Leg::new(rig, pose, side),
                dt,
            };
            let supported =
                self.feet[side.other() as usize].step.is_none() && footing.sliding.is_none();
            let out_of_place =
                side == neediest && supported && astray[side as usize] > SLACK * rig.leg_scale();
            let lateness = wrap((self.phase - lift_off(side)) * TAU) / TAU;
            let foot = &mut self.feet[side as usize];
            if foot.step.is_none() {
                foot.step = foot.lift(&moment, lateness, out_of_place);
            }
            let placement = foot.advance(&moment);
            moment.leg.pose(pose, &placement, &mut foot.flex, dt);
        }
    }
}

impl Moment<'_> {
    fn home(&self) -> Vec3 {
        self.footing.homes[self.side as usize]
    }

    fn airborne(&self) -> f32 {
        self.footing.airborne[self.side as usize]
    }

    /// The rate of a step that keeps time with the gait.
    fn swing_rate(&self) -> f32 {
        self.stride.cadence / (1.0 - self.stride.duty)
    }

    /// Where a foot should come down in `seconds`.
    fn landing(&self, seconds: f32) -> Vec3 {
        self.home()
            + self.footing.velocity
                * (seconds + LANDING_LEAD * self.stride.duty / self.stride.cadence)
    }
}

impl Foot {
    fn slide(&mut self, velocity: Option<Vec3>, home: Vec3, dt: f32) {
        let Some(velocity) = velocity else { return };
        self.at += velocity * dt;
        match &mut self.step {
            Some(step) => {
                step.goal += velocity * dt;
                step.rate = lerp(step.rate, QUICKEST_STEP_RATE, approach(0.1, dt));
            }
            None => self.at += ((home - self.at) * approach(0.08, dt)).clamp_length_max(2.5 * dt),
        }
    }

    /// The step that a planted foot starts now: because its turn has come, or it can stay no longer.
    /// `lateness` is the share of a cycle since its turn.
    fn lift(&self, moment: &Moment, lateness: f32, out_of_place: bool) -> Option<Step> {
        let Moment { footing, leg, .. } = moment;
        if moment.airborne() > ADRIFT[1] && !footing.is_moving() {
            return None;
        }
        let ball = self.at + Vec3::Y * (moment.rig.toe_height + moment.airborne())
            - footing.velocity * moment.dt;
        let outward = Quat::from_rotation_y(footing.hips_yaw) * moment.side.vector(Vec3::X);
        let crossed = (ball - leg.hip).dot(outward) < -0.42 * (leg.hip.y - ball.y);
        let strained = crossed
            || self.flex.hip_room < 0.1
            || leg.heel_needed(ball, self.yaw).1 > -0.02 * moment.rig.leg_scale();
        let strained =
            strained && self.at.distance(moment.landing(0.0)) > 0.06 * moment.rig.leg_scale();
        let swing_share = 1.0 - moment.stride.duty;
        let due = (0.0..0.5 * swing_share).contains(&lateness) && self.planted_for > 0.05;
        let rate = match footing.is_moving() {
            // A step that starts early or late is slower or quicker, so as to land on the beat.
            true if due || strained => {
                moment.swing_rate() / (1.0 - lateness / swing_share).clamp(0.5, 1.45)
            }
            false if strained || out_of_place => STANCE_STEP_RATE,
            _ => return None,
        };
        let rate = rate.min(QUICKEST_STEP_RATE);
        let haste = (rate / moment.swing_rate()).min(1.0);
        Some(Step {
            progress: 0.0,
            rate,
            haste,
            goal: moment.landing(1.0 / rate),
        })
    }

    /// Carries a step on, and gives the foot's height and the angle of its heel.
    fn swing(&mut self, mut step: Step, moment: &Moment) -> (f32, f32) {
        let slowest = if moment.footing.is_moving() {
            moment.swing_rate() * step.haste
        } else {
            STANCE_STEP_RATE * 0.8
        };
        step.rate = step.rate.max(slowest);
        // The foot is clear of the ground before it travels, and stops before it lands.
        let travelled = |progress| ease(0.04, 0.93, progress);
        let before = travelled(step.progress);
        step.progress = (step.progress + step.rate * moment.dt).min(1.0);
        let landing = moment.landing((1.0 - step.progress) / step.rate);
        step.goal = step.goal.lerp(
            landing,
            approach(0.03, moment.dt) * ease(1.0, 0.75, step.progress),
        );
        self.at = self.at.lerp(
            step.goal,
            (travelled(step.progress) - before) / (1.0 - before).max(1e-6),
        );
        let splay = lerp(
            SPLAY[0],
            SPLAY[1],
            ease(1.0, 3.0, moment.footing.velocity.length()),
        );
        let straight = moment.footing.hips_yaw + splay * moment.side.sign();
        self.yaw += wrap(straight - self.yaw) * approach(0.08, moment.dt);
        (self.step, self.planted_for) = ((step.progress < 1.0).then_some(step), 0.0);
        let (hump, (lift, heel)) = (
            (step.progress * PI).sin().max(0.0),
            moment.stride.arc(step.progress),
        );
        // A crouch leaves less room to fold a leg.
        let room = ease(0.2, 0.9, moment.leg.headroom());
        let trailing = moment
            .leg
            .rise_needed(self.at + Vec3::Y * (moment.rig.toe_height + moment.airborne()));
        let lift =
            (lift * room).max(trailing * ease(0.75, 0.45, step.progress)) * (hump * 2.0).min(1.0);
        (
            lift.max(LEAST_LIFT * moment.rig.leg_scale().sqrt() * hump.powf(0.75)),
            heel * room,
        )
    }

    /// Stays where it is, unless a jump has taken it off the ground.
    fn stand(&mut self, moment: &Moment) -> (f32, f32) {
        let Moment {
            stride,
            footing,
            dt,
            ..
        } = moment;
        self.planted_for += dt;
        let drift = footing.velocity * *dt + (moment.home() - self.at) * approach(0.09, *dt);
        self.at += drift * ease(ADRIFT[0], ADRIFT[1], moment.airborne());
        let pushing_off = ease(0.5, 1.0, self.planted_for * stride.cadence / stride.duty);
        (
            0.0,
            stride.arc(0.0).1 * pushing_off * ease(STANDING, 1.0, footing.velocity.length()),
        )
    }

    fn advance(&mut self, moment: &Moment) -> Placement {
        let (lift, heel) = match self.step {
            Some(step) => self.swing(step, moment),
            None => self.stand(moment),
        };
        let (sign, dt) = (moment.side.sign(), moment.dt);
        let outward = wrap(self.yaw - moment.footing.hips_yaw) * sign;
        self.yaw += (outward.clamp(PIVOT[0], PIVOT[1]) - outward) * sign;

        let height = lift + moment.airborne();
        let ball = self.at + Vec3::Y * (moment.rig.toe_height + height);
        let needed = moment.leg.heel_needed(ball, self.yaw).0 * ease(0.08, 0.0, lift);
        let wanted = lerp(heel, 0.7, ease(0.0, 0.15, moment.airborne())) * moment.leg.heel_scale();
        let wanted = lerp(self.heel, wanted, approach(0.025, dt))
            .max(needed)
            .max(-lift * 3.0);
        self.heel += (wanted - self.heel).clamp(-HEEL_SPEED * dt, HEEL_SPEED * dt);
        self.toes_down = lerp(self.toes_down, ease(0.12, 0.02, height), approach(0.06, dt));
        let travelling = self.step.map_or(0.0, |step| {
            ease(0.0, 0.15, step.progress) * ease(1.0, 0.88, step.progress)
        });
        let give = SOLE_GIVE * (1.0 - travelling) + (height - SOLE_GIVE).max(0.0) * 0.8;
        Placement {
            ball,
            give,
            yaw: self.yaw,
            heel: self.heel,
            toes_down: self.toes_down,
        }
    }
}
