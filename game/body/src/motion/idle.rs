//! What keeps someone from standing like a statue: breath, a shift of weight, a glance, a fidget.

use super::cue::{Act, Cue};
use super::posture::*;
use super::repertoire::Repertoire;
use crate::math::{Spring, approach, ease, lerp, scatter};
use crate::table::IdleMotion;
use glam::Vec3;
use std::f32::consts::TAU;

/// Seconds between glances, and how far aside and up one goes, in radians.
const GLANCES: f32 = 1.7;
const GLANCE: [f32; 2] = [0.5, 0.12];
/// Seconds that a fidget takes to begin, and to end.
const FIDGET_BLEND: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default)]
pub struct Idle {
    /// Keeps people out of step with each other.
    number: u32,
    age: f32,
    /// From rested, 0, to out of breath.
    exertion: f32,
    /// In radians.
    breath: f32,
    /// Seconds into the next fidget; below zero until it begins.
    fidget_time: Option<f32>,
    fidgets: u32,
    /// Falls to zero when they move off in the middle of one.
    standing: Spring,
}

impl Idle {
    pub fn new(number: u32) -> Self {
        Self {
            number,
            breath: TAU * scatter(number),
            fidgets: number,
            ..Self::default()
        }
    }

    pub fn update(&mut self, spec: &IdleMotion, cue: &Cue, speed: f32, dt: f32) {
        self.age = (self.age + dt) % 3600.0;
        let work = ease(2.0, 5.0, speed) * 0.5 * dt;
        let least = if cue.act == Act::Sit {
            0.8
        } else {
            cue.weariness
        };
        let rested = self.exertion * (1.0 - approach(spec.recovery, dt));
        let raised = rested + (least - rested).clamp(0.0, dt);
        self.exertion = (raised + work).min(1.0);
        let [slow, fast] = spec.breaths;
        self.breath = (self.breath + TAU * lerp(slow, fast, self.exertion) / 60.0 * dt) % TAU;
    }

    /// How far the mouth hangs open for air, from 0 to 1.
    pub fn panting(&self) -> f32 {
        ease(0.25, 0.9, self.exertion) * (0.75 + 0.25 * self.breath.sin())
    }

    /// The chest rises, and takes the shoulders with it.
    pub fn breathe(&self, spec: &IdleMotion, posture: &mut Posture) {
        let [shallow, deep] = spec.heave.map(f32::to_radians);
        let heave = lerp(shallow, deep, self.exertion) * self.breath.sin();
        posture[LEAN] -= heave;
        posture[NOD] -= 0.6 * heave;
        for arm in [RACKET_ARM, FREE_ARM] {
            posture[arm] += 0.8 * heave * (1.0 - posture[JOIN]);
        }
    }

    /// The weight goes from foot to foot. Two rhythms, so that both are never still at once.
    pub fn sway(&self, spec: &IdleMotion, posture: &mut Posture, share: f32) {
        let angle = TAU * (self.age / 4.3 + scatter(self.number));
        let (aside, ahead) = (angle.sin(), (1.6 * angle).cos());
        let far = spec.sway * share;
        *posture = posture.shifted(Vec3::new(aside, 0.0, 0.35 * ahead) * far);
        posture[RISE] -= 0.25 * far * aside * aside;
        posture[BEND] += 0.9 * far * aside;
        posture[TURN] += 2.2 * far * angle.cos();
        posture[TWIST] += 1.2 * far * angle.cos();
    }

    /// Where someone with nothing to watch looks: to the left, and down.
    pub fn glance(&self) -> [f32; 2] {
        match (self.age / GLANCES) as u32 {
            turn if turn % 2 == 0 => [0.0; 2],
            turn => [0, 1].map(|axis| {
                let draw = scatter(self.number.wrapping_add(turn + axis as u32));
                GLANCE[axis] * (2.0 * draw - 1.0)
            }),
        }
    }

    /// Lays one of their character's fidgets over `posture`, now and then while they stand at ease.
    pub fn fidget(
        &mut self,
        repertoire: &mut Repertoire,
        stands: bool,
        posture: &mut Posture,
        dt: f32,
    ) {
        let standing = self.standing.follow(f32::from(stands), 0.2, dt);
        let wait = repertoire.moves.table.idle.between_fidgets;
        let time = self.fidget_time.filter(|_| standing > 0.002);
        let time = time.unwrap_or(-wait * (1.0 + 0.4 * scatter(self.fidgets))) + dt;
        self.fidget_time = Some(time);
        let names = &repertoire.character().fidgets;
        if time < 0.0 || names.is_empty() {
            return;
        }
        let name = names[self.fidgets as usize % names.len()].clone();
        let path = repertoire.path(&name);
        let end = path.end() + FIDGET_BLEND;
        let share = ease(0.0, FIDGET_BLEND, time) * ease(end, path.end(), time);
        *posture = posture.lerp(path.at(time), share * standing);
        if time > end {
            (self.fidget_time, self.fidgets) = (None, self.fidgets.wrapping_add(1));
        }
    }

    /// Another movement has taken over.
    pub fn stop_fidgeting(&mut self) {
        self.fidget_time = None;
    }
}
