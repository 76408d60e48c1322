//! What a shot is worth: the chance that it lands in, and the chance of the point if it does.

use glam::Vec3;

use super::{View, position};
use crate::arc::{Arc, ROUGH_STEP};
use crate::court::{Area, HALF_LENGTH, net_height};
use crate::flight::{Air, Flight};
use crate::math::{flat, lerp, ramp, square};
use crate::meeting::{ceiling, discomfort, zone};
use crate::scatter::Scatter;
use crate::shot::Strike;
use crate::tuning::RunTable;
use crate::{Ball, Player, Stroke, contact};

/// A ball is followed for at most this many rough steps on each side of its bounce.
const MOST_STEPS: usize = 40;
/// A longer run than this, in metres, is one to the net, and leaves the runner no worse placed.
const DRAWN_OUT: f32 = 5.5;

/// An opponent, as they are expected to stand at the hit.
pub(super) struct Rival {
    pub player: Player,
    pub legs: RunTable,
    pub reaction: f32,
    /// How much their forehand and their backhand are to be feared.
    pub threats: [f32; 2],
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Outlook {
    pub lands: f32,
    pub wins: f32,
}

pub(super) struct Scene<'a> {
    pub view: View<'a>,
    pub air: Air,
    pub rivals: Vec<Rival>,
    /// The hitter's, if where the shot leaves them matters.
    pub legs: Option<RunTable>,
}

/// An opponent's answer to a shot.
#[derive(Clone, Copy, Default)]
struct Reply {
    /// The chance that they play it, and their chance of the point if they do.
    gets_there: f32,
    chance: f32,
    from: Vec3,
    /// After the hit.
    seconds: f32,
}

impl Reply {
    fn worth(&self) -> f32 {
        self.gets_there * self.chance.clamp(0.0, 1.0)
    }
}

impl Scene<'_> {
    pub fn outlook(&self, strike: &Strike) -> Outlook {
        let (tuning, game) = (self.view.tuning, self.view.game);
        let request = strike.request(&self.air, tuning);
        let Some(launch) = Arc::new(&request, &self.air).roughly(Arc::lowest) else {
            return Outlook::default();
        };
        let unread = f32::from(strike.stroke == Stroke::Drop) * tuning.cpu.nerves.drop_shot;
        let mut best = Reply::default();
        let mut answer = |from: &Ball, to: &Ball, seconds: f32, bounced: bool| {
            if (bounced || !strike.stroke.is_serve()) && to.position.z * strike.player.end < 0.0 {
                for rival in &self.rivals {
                    let running = seconds - rival.reaction.max(unread);
                    best = self
                        .reply(rival, from, to, seconds, running, best.worth())
                        .unwrap_or(best);
                }
            }
        };
        let flight = self.follow(&launch, 0.0, |from, to, at| answer(from, to, at, false));
        let rebound = contact::bounce(&flight.landing, game.surface(tuning), tuning);
        self.follow(&rebound, flight.seconds, |from, to, at| {
            answer(from, to, at, true)
        });
        best.chance += tuning.cpu.outlook.exposed * self.exposure(strike.player, &best);
        Outlook {
            lands: self.lands(strike, &launch, &flight, request.target),
            wins: 1.0 - best.worth(),
        }
    }

    /// Seconds for which the hitter is still out of position when the `reply` is struck. A shot
    /// across the court leaves less to run than one down the line.
    fn exposure(&self, hitter: &Player, reply: &Reply) -> f32 {
        let (Some(legs), tuning) = (&self.legs, self.view.tuning) else {
            return 0.0;
        };
        let middle = position::middle_of_angles(self.view, reply.from, hitter.position.z.abs());
        let run = middle - hitter.position.x;
        let back = tuning.strokes.drive.follow * tuning.strokes.ready.recover
            + hitter.travel_time(Vec3::X * run.signum(), run.abs(), legs.speed, legs);
        (back + tuning.cpu.outlook.settle - reply.seconds).max(0.0)
    }

    /// Shows `visit` each rough step to the ground, with the time at which it starts.
    fn follow(
        &self,
        start: &Ball,
        seconds: f32,
        mut visit: impl FnMut(&Ball, &Ball, f32),
    ) -> Flight {
        let mut flight = Flight {
            landing: *start,
            seconds,
            apex: 0.0,
            over_net: None,
        };
        let farthest = HALF_LENGTH + self.view.tuning.players.run.run_off[1];
        for _ in 0..MOST_STEPS {
            let from = flight.landing;
            let to = self.air.step(&from, ROUGH_STEP);
            visit(&from, &to, flight.seconds);
            let (near, far) = (from.position, to.position);
            if near.z * far.z < 0.0 {
                flight.over_net = Some(near.lerp(far, near.z / (near.z - far.z)));
            }
            let landed = self.air.share_to_ground(&from, &to);
            flight.landing = from.lerp(&to, landed.unwrap_or(1.0));
            flight.seconds += ROUGH_STEP * landed.unwrap_or(1.0);
            if landed.is_some() || (far.z.abs() > farthest && far.z * to.velocity.z > 0.0) {
                break;
            }
        }
        flight
    }

    /// The rival's reply in this step of the flight, if it is worth more than `to_beat`. The step
    /// begins `start` seconds after the hit, when they have been `running` for so long.
    fn reply(
        &self,
        rival: &Rival,
        from: &Ball,
        to: &Ball,
        start: f32,
        running: f32,
        to_beat: f32,
    ) -> Option<Reply> {
        let tuning = self.view.tuning;
        let (table, reach) = (&tuning.cpu.outlook, &tuning.players.reach);
        let Rival { player, legs, .. } = rival;
        let racket = player.position + player.forward() * reach.ahead;
        let path = flat(to.position - from.position);
        let share =
            ((racket - from.position).dot(path) / path.length_squared().max(1e-6)).clamp(0.0, 1.0);
        let ball = from.position.lerp(to.position, share);
        let depth = ball.z * player.end;
        let room = 0.0..HALF_LENGTH + legs.run_off[1];
        if !room.contains(&depth) || !(0.0..ceiling(player.size, tuning)).contains(&ball.y) {
            return None;
        }
        let (side, heights) = zone(ball.y, player.size, tuning);
        let time = running + share * ROUGH_STEP + table.respect;
        let gap = flat(ball - racket);
        if gap.length_squared() > square(side[3] + legs.speed * (time + table.doubt).max(0.0)) {
            return None;
        }

        // Ground gained is worth most to a player who can hit down on the ball.
        let inside = HALF_LENGTH - depth;
        let above_net = ramp(reach.height[0], reach.height[2], ball.y);
        let heat = (path.length() / ROUGH_STEP - tuning.players.errors.easy_pace).max(0.0);
        let on_forehand = ramp(-side[1], side[1], gap.dot(player.racket_side()));
        let [forehand, backhand] = rival.threats;
        let (direction, distance) = gap.normalize_and_length();
        let chance = table.even
            + table.ground * inside * above_net
            + table.wing * (lerp(backhand, forehand, on_forehand) - 1.0)
            - table.pace * heat
            - table.running * distance.min(DRAWN_OUT)
            - table.awkward * discomfort(ball.y, &heights);
        if chance <= to_beat {
            return None;
        }

        let slack = time - player.travel_time(direction, distance - side[3], legs.speed, legs);
        let reply = Reply {
            gets_there: ramp(-table.doubt, table.doubt, slack)
                * lerp(table.hurried, 1.0, ramp(0.0, table.ease, slack)),
            chance,
            from: flat(ball),
            seconds: start + share * ROUGH_STEP,
        };
        (reply.worth() > to_beat).then_some(reply)
    }

    /// The chance that the stroke's errors leave it over the net and inside the lines.
    fn lands(&self, strike: &Strike, launch: &Ball, flight: &Flight, target: Vec3) -> f32 {
        let Some(over_net) = flight.over_net else {
            return 0.0;
        };
        let Scatter {
            along,
            across,
            at_net,
        } = Scatter::of(strike, launch, flight, self.view.tuning);
        let line = flat(target - launch.position).normalize_or_zero();
        let wide = (square(along * line.x) + square(across * line.z)).sqrt();
        let long = (square(along * line.z) + square(across * line.x)).sqrt();

        let far_end = -strike.player.end;
        let area = match strike.stroke.is_serve() {
            true => Area::service_box(far_end, strike.half),
            false => Area::rally(far_end, strike.doubles),
        };
        let room = area.room_around(target);
        let gap = over_net.y - self.air.radius - net_height(over_net.x, strike.doubles);
        let (netted, overhit) = (beyond(gap, at_net), beyond(room.y, long));
        (1.0 - netted - overhit).max(0.0) * (1.0 - beyond(room.x, wide))
    }
}

/// The chance that a bell-shaped error passes `room` on one side, by the logistic approximation.
fn beyond(room: f32, deviation: f32) -> f32 {
    1.0 / (1.0 + libm::expf(1.702 * room / deviation.max(1e-4)))
}
