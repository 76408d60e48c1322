//! Moves the ball through everything it can hit. Each step is swept, so no speed tunnels.

mod net;
mod obstacle;

pub use obstacle::Obstacle;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::flight::Air;
use crate::math::flat;
use crate::tuning::Surface;
use crate::{Ball, TICK, Tuning, contact};
use net::Net;

/// A ball is put back this far from what it hit, so that rounding cannot leave it inside.
const SKIN: f32 = 2e-4;
/// A ball wedged in a corner waits for the next tick after this many contacts.
const MOST_CONTACTS: usize = 4;
/// Half the size of the box that nearly all play is in.
const PLAYING_ROOM: Vec3 = Vec3::new(10.0, 12.0, 19.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Touched {
    Ground,
    /// The ground, by a ball that no longer bounces.
    Rolling,
    Mesh,
    Tape,
    /// What holds the net up: a post in doubles, a stick in singles.
    Post,
    /// Fence, roof or furniture; in singles also the posts and the net outside the sticks.
    Fixture,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contact {
    pub touched: Touched,
    /// Points out of the thing touched.
    pub normal: Vec3,
    pub before: Ball,
    pub after: Ball,
}

/// Where in a step the ball first meets something.
#[derive(Clone, Copy)]
struct Impact {
    share: f32,
    normal: Vec3,
    touched: Touched,
    /// Whether it gives like the net, which a fixture may.
    netting: bool,
}

/// The solid things on and around one court.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arena {
    net: Option<Net>,
    obstacles: Vec<Obstacle>,
    /// Half the size of a box round the middle of the court that no obstacle is in.
    #[serde(default)]
    clear: Vec3,
}

impl Arena {
    /// Level ground and nothing else.
    pub const OPEN: Self = Self {
        net: None,
        obstacles: Vec::new(),
        clear: Vec3::ZERO,
    };

    pub fn new(doubles: bool, obstacles: Vec<Obstacle>) -> Self {
        Self {
            net: Some(Net::new(doubles)),
            clear: obstacles
                .iter()
                .fold(PLAYING_ROOM, |room, solid| solid.kept_out_of(room)),
            obstacles,
        }
    }

    /// Those that may be within `radius` of `place`, or of what is beneath it.
    #[inline]
    pub(crate) fn obstacles_near(&self, place: Vec3, radius: f32) -> &[Obstacle] {
        // A turned box that has been grown by a radius reaches farthest at its corners.
        match (place.abs() + 2.0 * radius).cmplt(self.clear).all() {
            true => &[],
            false => &self.obstacles,
        }
    }

    pub fn obstacles(&self) -> &[Obstacle] {
        &self.obstacles
    }

    /// Moves the ball on by one tick and reports each contact in order.
    pub fn advance(
        &self,
        ball: &mut Ball,
        air: &Air,
        surface: &Surface,
        tuning: &Tuning,
        mut report: impl FnMut(Contact),
    ) {
        let rolling = &tuning.ball.rolling;
        let mut left = TICK;
        for round in 0..MOST_CONTACTS {
            let rolls =
                ball.position.y <= air.radius + 2.0 * SKIN && ball.velocity.y.abs() < rolling.below;
            let next = if rolls {
                rolled(ball, air.radius, rolling.braking, left)
            } else {
                air.step(ball, left)
            };
            if rolls && round == 0 {
                report(Contact {
                    touched: Touched::Rolling,
                    normal: Vec3::Y,
                    before: *ball,
                    after: next,
                });
            }
            let Some(impact) = self.first_impact(ball, &next, air) else {
                *ball = next;
                return;
            };
            let before = ball.lerp(&next, impact.share);
            *ball = rebound(&before, &impact, surface, tuning);
            ball.position += impact.normal * SKIN;
            ball.position.y = ball.position.y.max(air.radius);
            report(Contact {
                touched: impact.touched,
                normal: impact.normal,
                before,
                after: *ball,
            });
            left *= 1.0 - impact.share;
        }
    }

    #[inline]
    fn first_impact(&self, from: &Ball, to: &Ball, air: &Air) -> Option<Impact> {
        let (start, path) = (from.position, to.position - from.position);
        let ground = air.share_to_ground(from, to).map(|share| Impact {
            share,
            normal: Vec3::Y,
            touched: Touched::Ground,
            netting: false,
        });
        let net = self.net.and_then(|net| net.sweep(start, path, air.radius));
        let near = self.obstacles_near(start, air.radius + path.abs().element_sum());
        if ground.is_none() && net.is_none() && near.is_empty() {
            return None;
        }
        let obstacles = near
            .iter()
            .filter_map(|solid| solid.sweep(start, path, air.radius, Touched::Fixture));
        ground
            .into_iter()
            .chain(net)
            .chain(obstacles)
            .min_by(|a, b| a.share.total_cmp(&b.share))
    }

    /// Whether a ball that moves between two places is nowhere near the net or an obstacle.
    #[inline]
    pub(crate) fn is_clear(&self, from: Vec3, to: Vec3, radius: f32) -> bool {
        let reach = radius + (to - from).abs().element_sum();
        from.z.abs() > reach + net::POST_HALF_WIDTH && self.obstacles_near(from, reach).is_empty()
    }
}

fn rolled(ball: &Ball, radius: f32, braking: f32, seconds: f32) -> Ball {
    let velocity = flat(ball.velocity).move_towards(Vec3::ZERO, braking * seconds);
    Ball {
        position: (ball.position + velocity * seconds).with_y(radius),
        velocity,
        spin: Vec3::Y.cross(velocity) / radius,
    }
}

fn rebound(ball: &Ball, impact: &Impact, surface: &Surface, tuning: &Tuning) -> Ball {
    let (net, solid) = (&tuning.ball.net, &tuning.ball.obstacles);
    match impact.touched {
        Touched::Ground => contact::bounce(ball, surface, tuning),
        _ if !impact.netting => deflected(ball, impact.normal, solid.rebound, solid.slide),
        _ if impact.normal.y <= 0.0 => {
            deflected(ball, impact.normal, net.mesh_rebound, net.mesh_slide)
        }
        _ => {
            let mut after = deflected(ball, impact.normal, net.tape_rebound, net.tape_slide);
            if after.velocity.z.abs() < net.roll_off {
                after.velocity.z = net.roll_off.copysign(impact.normal.z);
            }
            after
        }
    }
}

/// The ball after hitting something that gives back `rebound` of its speed and lets `slide` by.
pub(crate) fn deflected(ball: &Ball, normal: Vec3, rebound: f32, slide: f32) -> Ball {
    let into = ball.velocity.dot(normal);
    let along = ball.velocity - normal * into;
    // Friction can take no more than the blow allows, or a graze would stop the ball dead.
    let kept = slide.max(1.0 - 2.0 * into.abs() / along.length().max(1e-6));
    Ball {
        position: ball.position,
        velocity: along * kept + normal * (into.abs() * rebound),
        spin: ball.spin * kept,
    }
}
