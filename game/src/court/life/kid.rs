//! One ball kid: where they go, and how they hold themselves.

use glam::{Affine3A, Quat, Vec3, vec3};
use sweetspot_body::Stance;
use sweetspot_sim::Phase;
use sweetspot_sim::math::{flat, ramp};
use sweetspot_sim::score::team_of;

use super::loose::BallId;
use super::poses::{Eased, clap, watch};
use super::steering::Surroundings;
use super::{Beat, Sight, approach};
use crate::athlete::{Bearing, wrap, yaw_of};

pub(super) const HEIGHT: f32 = 1.52;
/// In m/s² and rad/s.
const ACCELERATION: f32 = 16.0;
const TURNING: f32 = 10.0;
/// A ball is picked up from this many metres away.
pub(super) const REACH: f32 = 0.62;
/// Seconds from bending down until the ball is in the hand, and until they are off again.
const GRASP: f32 = 0.22;
const STOOP: f32 = 0.36;
/// Seconds at their post until the ball is out of sight behind their back.
const POCKETING: f32 = 0.45;
const LAG: f32 = 0.055;
/// Across the court they run at this many times their usual speed, and scoop a ball up at this
/// share of that.
const DASH: (f32, f32) = (1.35, 0.6);
/// Across the court they wait at least this far from the net, and this much nearer than their post,
/// which is between the stock chair and its benches.
const ACROSS: (f32, f32) = (1.3, 0.7);

/// Where a ball kid waits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Post {
    pub place: Vec3,
    /// From +z toward +x, in radians.
    yaw: f32,
    kneels: bool,
}

impl Post {
    pub fn new(place: Vec3, facing: Vec3, kneels: bool) -> Self {
        Self {
            // One who is level with the net takes the +z side.
            place: vec3(place.x, 0.0, place.z.abs().max(0.01).copysign(place.z)),
            yaw: yaw_of(facing),
            kneels,
        }
    }

    /// Where someone from here waits who has run across the court.
    pub fn across(&self) -> Self {
        let Vec3 { x, z, .. } = self.place;
        Self {
            place: vec3(
                ACROSS.1.copysign(x) - x,
                0.0,
                z.abs().max(ACROSS.0).copysign(z),
            ),
            yaw: -self.yaw,
            ..*self
        }
    }

    fn stance(&self) -> Stance {
        let mut stance = Stance::STANDING;
        if self.kneels {
            (stance.hips, stance.chest.y) = (vec3(0.0, 0.47, -0.08), 0.6);
            stance.ankles = [vec3(0.14, 0.085, 0.28), vec3(-0.13, 0.16, -0.5)];
            stance.heels[1] = 1.15;
            stance.wrists = [vec3(0.13, 0.58, 0.36), vec3(-0.26, 0.34, 0.3)];
        } else {
            stance.ankles = [vec3(0.2, 0.085, 0.0), vec3(-0.2, 0.085, 0.0)];
            stance.wrists = [vec3(0.09, 0.98, -0.19), vec3(-0.09, 0.98, -0.19)];
            stance.hips.y = 0.94;
        }
        stance
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Errand {
    /// At their post, or on the way back to it.
    None,
    Fetch(BallId),
    /// With where the ball was, and the seconds since.
    PickUp(Vec3, f32),
}

pub(super) struct Kid {
    pub post: Post,
    pub place: Vec3,
    pub velocity: Vec3,
    pub errand: Errand,
    /// From when they set off for a netted serve until they are back: where they are to wait.
    pub dash: Option<Post>,
    /// While they have a ball in sight: the seconds for which they have been back.
    carrying: Option<f32>,
    yaw: f32,
    eased: Eased,
    /// Seconds, which keep them out of step with the others.
    head_start: f32,
}

impl Kid {
    pub fn new(post: Post, head_start: f32) -> Self {
        Self {
            post,
            place: post.place,
            velocity: Vec3::ZERO,
            errand: Errand::None,
            dash: None,
            carrying: None,
            yaw: post.yaw,
            eased: Eased([post.stance(); 2]),
            head_start,
        }
    }

    pub fn pick_up(&mut self, ball: Vec3) {
        (self.errand, self.carrying) = (Errand::PickUp(ball, 0.0), Some(0.0));
    }

    /// `ball` is where to meet the one that they are to fetch.
    pub fn update(&mut self, sight: &Sight, ball: Option<Vec3>, around: &Surroundings) {
        let (dt, post) = (sight.dt, self.dash.unwrap_or(self.post));
        let top_speed = sight.table.ball_kids_speed * self.dash.map_or(1.0, |_| DASH.0);
        let runs_on = post != self.post && self.errand != Errand::None;
        let (goal, short) = match (self.errand, ball) {
            (Errand::PickUp(..), _) if runs_on => (post.place, 0.0),
            (Errand::PickUp(..), _) => (self.place, 0.0),
            (_, Some(ball)) => (flat(ball), 0.6 * REACH),
            _ => (post.place, 0.0),
        };
        let (way, far) = (goal - self.place).normalize_and_length();
        let far = Some(far - short).filter(|far| *far > 0.03).unwrap_or(0.0);
        let speed = (ACCELERATION * far)
            .sqrt()
            .min(top_speed)
            .min(far / dt.max(0.12));
        let speed = match self.errand {
            Errand::PickUp(..) if runs_on => DASH.1 * top_speed,
            _ if runs_on => speed.max(DASH.1 * top_speed),
            _ => speed,
        };
        let wanted = if far > 0.0 { way * speed } else { Vec3::ZERO };
        let steered = around.steer(self.place, wanted, far, top_speed);
        self.velocity = self.velocity.move_towards(steered, ACCELERATION * dt);
        self.place = around.settle(self.place, self.place + self.velocity * dt);

        let is_home = self.place.distance(post.place) < 0.2 && self.velocity.length() < 0.6;
        let is_back = is_home && post == self.post && self.errand == Errand::None;
        self.dash.take_if(|_| is_back);
        let yaw = match self.errand {
            Errand::PickUp(ball, _) if self.dash.is_none() => yaw_of(ball - self.place),
            _ if self.velocity.length() > 0.9 => yaw_of(self.velocity),
            Errand::None if is_home => post.yaw,
            _ => self.yaw,
        };
        let turn = wrap(yaw - self.yaw);
        self.yaw += (turn * approach(0.07, dt)).clamp(-TURNING * dt, TURNING * dt);

        match &mut self.errand {
            Errand::PickUp(_, since) if *since < if runs_on { GRASP } else { STOOP } => {
                *since += dt
            }
            Errand::PickUp(..) => self.errand = Errand::None,
            _ => {}
        }
        let is_waiting = is_home && self.errand == Errand::None && turn.abs() < 0.8;
        self.carrying = (self.carrying.map(|back| back + dt * f32::from(is_waiting)))
            .filter(|back| *back < POCKETING);
        let stance = self.stance(sight, is_waiting, ball);
        self.eased.follow(&stance, approach(LAG, dt));
    }

    fn stance(&self, sight: &Sight, is_waiting: bool, ball: Option<Vec3>) -> Stance {
        let (to_own, seconds) = (self.placement().inverse(), sight.seconds + self.head_start);
        let own = |point: Vec3| to_own.transform_point3(point) * 1.8 / HEIGHT;
        if let Errand::PickUp(ball, _) = self.errand {
            let (mut stance, low) = (Stance::STANDING, ramp(1.1, 0.1, own(ball).y));
            stance.hips = vec3(0.0, 0.92 - 0.47 * low, -0.1 * low);
            (stance.chest.y, stance.head.y) = (0.2 + 1.05 * low, 0.8 * low);
            stance.ankles = [vec3(0.2, 0.085, 0.25), vec3(-0.2, 0.11, -0.25)];
            stance.heels[1] = 0.5;
            stance.wrists = [
                vec3(0.32, stance.hips.y + 0.1, 0.25),
                own(ball) + Vec3::Y * 0.08,
            ];
            return stance;
        }
        let mut stance = match is_waiting {
            true => self.post.stance(),
            false => Stance::STANDING,
        };
        watch(&mut stance, own(ball.unwrap_or(sight.focus)), seconds);
        stance.hips.x += 0.022 * (seconds * 1.1).sin();
        if self.carrying.is_some() && is_waiting {
            stance.wrists[1] = stance.hips + vec3(-0.07, 0.04, -0.19);
        } else if matches!(
            sight.beat,
            Some(Beat::WalkOn | Beat::Handshake | Beat::Trophy)
        ) {
            clap(&mut stance, seconds);
        } else if is_waiting && self.is_to_offer(sight) {
            stance.wrists = [vec3(0.38, 0.98, 0.2), vec3(-0.27, 1.95, 0.16)];
        }
        stance
    }

    /// Those who stand at the next server's end hold a hand up, to show that they have balls.
    fn is_to_offer(&self, sight: &Sight) -> bool {
        let Some(game) = sight.play.map(|play| &play.game) else {
            return false;
        };
        let end = game.score().end_of(team_of(game.score().server()));
        !self.post.kneels
            && self.place.z * end > 0.0
            && sight.phase() == Some(Phase::PointOver)
            && game.seconds_in_phase() > 1.2
    }

    fn placement(&self) -> Affine3A {
        Affine3A::from_rotation_translation(Quat::from_rotation_y(self.yaw), self.place)
    }

    pub fn bearing(&self) -> Bearing {
        let speed = self.velocity.length();
        let is_stooping = matches!(self.errand, Errand::PickUp(..));
        Bearing {
            placement: self.placement(),
            stance: self.eased.stance(),
            speed: if is_stooping {
                (0.25 * speed).min(0.4)
            } else {
                speed
            },
        }
    }

    /// Where the ball that they carry is and its share of its size, given where their hand is.
    pub fn carried(&self, hand: Vec3) -> Option<(Vec3, f32)> {
        let size = ramp(POCKETING, 0.6 * POCKETING, self.carrying?);
        Some(match self.errand {
            Errand::PickUp(from, since) => (from.lerp(hand, ramp(0.5 * GRASP, GRASP, since)), size),
            _ => (hand, size),
        })
    }
}
