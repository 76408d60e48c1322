//! Plays a path, in time with the ball and bent to meet it.

use super::fit::{Fit, Goal};
use super::path::Path;
use super::posture::*;
use crate::math::{approach, ease, lerp};
use crate::profile::Side;
use crate::rig::Rig;
use glam::Vec3;
use std::sync::Arc;

#[derive(Clone, Debug)]
pub struct Swing {
    pub path: Arc<Path>,
    /// The time on the path.
    head: f32,
    rate: f32,
    /// Where the forward swing began.
    released: Option<f32>,
    /// What takes the path's own contact to the real ball.
    warp: Posture,
    /// The warp as last solved; a backswing's `warp` lags behind it.
    solved: Option<Posture>,
}

impl Swing {
    pub fn new(path: Arc<Path>) -> Self {
        Self {
            head: path.start(),
            rate: 1.0,
            released: None,
            warp: Posture::ZERO,
            solved: None,
            path,
        }
    }

    /// Takes the racket back and waits there, at the right level for a ball of this height.
    pub fn wind_up(&mut self, rig: &Rig, height: Option<f32>, dt: f32) {
        self.head = (self.head + dt).min(self.path.hold);
        if let Some(height) = height {
            let strings = Placed::new(rig, &self.path.at(0.0)).strings;
            let solved = self.meet(rig, strings.with_y(height), [24, 1]);
            self.warp = self.warp.lerp(solved, approach(0.12, dt));
        }
    }

    /// Starts forward from as far back as there is time for. Says whether that skips any of the path.
    pub fn release(&mut self, wound_up: bool, seconds: f32, fastest: f32) -> bool {
        let from = if wound_up { self.path.hold } else { self.head };
        self.head = from.max(-fastest * seconds).min(-1e-3);
        self.rate = -self.head / seconds;
        (self.released, self.solved) = (Some(self.head), None);
        self.head > from
    }

    /// `contact` is taken from where the athlete will stand, `seconds` from now.
    pub fn approach(&mut self, rig: &Rig, contact: Vec3, seconds: f32, is_rough: bool) {
        self.head = -self.rate * seconds;
        self.warp = self.meet(rig, contact, if is_rough { [4, 1] } else { [24, 3] });
    }

    /// Runs on at the path's own pace.
    pub fn run(&mut self, dt: f32) {
        self.rate = lerp(self.rate, 1.0, approach(0.08, dt));
        self.head += self.rate * dt;
    }

    pub fn is_released(&self) -> bool {
        self.released.is_some()
    }

    pub fn is_past_contact(&self) -> bool {
        self.head >= 0.0
    }

    pub fn is_over(&self) -> bool {
        self.head >= self.path.end()
    }

    /// 1 at contact, and 0 well before and after it.
    pub fn nearness(&self) -> f32 {
        self.released.map_or(0.0, |start| {
            ease(start, 0.0, self.head) * ease(0.15, 0.0, self.head)
        })
    }

    /// How hard they are straining: it builds up to the contact, and goes in the follow-through.
    pub fn strain(&self) -> f32 {
        f32::from(self.is_released()) * ease(0.4, 0.2, self.head)
    }

    pub fn posture(&self) -> Posture {
        let mut posture = self.path.at(self.head);
        let forward = self
            .released
            .map_or(0.0, |start| ease(start, 0.0, self.head));
        for index in 0..LENGTH {
            // Knees and trunk get ready early. A jump comes late, and is soon over.
            let (early, lasts) = match index {
                RISE if self.warp[RISE] > 0.0 => (0.0, 0.25 + 0.45 * self.warp[RISE].sqrt()),
                ..RACKET_ARM => (0.6, self.path.end().max(0.1) + 0.15),
                _ => (0.35, self.path.end().max(0.1)),
            };
            posture[index] +=
                self.warp[index] * lerp(early, 1.0, forward) * ease(lasts, 0.0, self.head);
        }
        posture
    }

    /// The solver takes at most the `first` number of steps, or `later` ones from where it left off.
    fn meet(&mut self, rig: &Rig, ball: Vec3, [first, later]: [usize; 2]) -> Posture {
        let prior = self.path.at(0.0).clamped(rig);
        let own = Placed::new(rig, &prior);
        let goal = Goal {
            strings: Some((ball, 60.0)),
            face: Some((own.racket * Vec3::Z, 2.0)),
            tip: Some((own.racket * Vec3::Y, 0.5)),
            join: (prior[JOIN] > 0.5).then_some((Vec3::ZERO, 1.0)),
            highest: Some(prior[RISE].max(-0.03)),
            ..Goal::default()
        };
        let mut stiffness = Posture::ZERO;
        stiffness.set(SHIFT, &[3.2, 3.0, 3.2, 1.8, 0.0, 1.7, 1.7]);
        stiffness.set(arm(Side::Right), &[0.7, 0.8, 0.7, 0.7, 0.5, 0.9, 0.9]);
        stiffness.set(arm(Side::Left), &[0.5; 7]);
        let fit = Fit {
            rig,
            goal,
            prior,
            stiffness,
        };
        let solved = match self.solved {
            Some(warp) => fit.solve(prior + warp, later),
            None => {
                // Starting with the body moved keeps the racket on its own side of it.
                fit.solve(prior.shifted((ball - own.strings) * 0.7), first)
            }
        };
        // The hips make up whatever the solver has left.
        let mut warp = solved.shifted(ball - Placed::new(rig, &solved).strings) - prior;
        // The feet go with a lunge: the one on that side further than the other.
        for side in Side::BOTH {
            let leads = ease(-0.15, 0.15, warp[SHIFT] * side.sign());
            let spread = (-warp[RISE]).max(0.0) * 0.45 * prior.foot(side).x.signum();
            warp.set(
                FEET + 2 * side as usize,
                &[
                    warp[SHIFT] * lerp(0.7, 1.15, leads) + spread,
                    warp[SHIFT + 2],
                ],
            );
        }
        *self.solved.insert(warp)
    }
}
