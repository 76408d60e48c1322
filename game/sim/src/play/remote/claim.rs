//! Who may play the ball at each tick, and so whose machine the others must wait for.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::math::flat;
use crate::score::{partner_of, team_of};
use crate::{Ball, Match, Phase, TICK, Tuning};

/// Partners this far apart in depth each get a turn at the ball.
const STAGGERED: f32 = 3.0;
/// The front player's turn ends when the ball is this far behind them.
const GONE_BY: f32 = 1.0;
/// Metres allowed for rounding, and for partners nudging each other.
const SLACK: f32 = 0.25;

/// Shares a ball between partners on different machines, who cannot see each other's swings in
/// time: `first` may play it before the tick `until`, and the partner from then on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    pub first: usize,
    pub until: u32,
    /// Who is best placed.
    pub taker: usize,
}

impl Claim {
    /// A ball that has passed the front player is the partner's, whoever was best placed.
    pub(super) fn taker_at(&self, tick: u64) -> usize {
        if tick < self.until.into() {
            self.taker
        } else {
            self.holder(tick)
        }
    }

    fn holder(&self, tick: u64) -> usize {
        if tick < self.until.into() {
            self.first
        } else {
            partner_of(self.first)
        }
    }
}

/// The furthest that a ball can be from the feet of a player of `size`, along the ground, and
/// still be hit.
pub(super) fn longest_reach(size: f32, tuning: &Tuning) -> f32 {
    let (reach, assists) = (&tuning.players.reach, &tuning.players.assists);
    let arm = reach.side[3].max(reach.overhead_side[3]) * size;
    arm + reach.ahead + reach.leeway + assists.extra_reach
}

/// The highest ball that they can hit.
pub(super) fn highest_reach(size: f32, tuning: &Tuning) -> f32 {
    let reach = &tuning.players.reach;
    reach.overhead_height[3].max(tuning.strokes.toss.apex) * size + reach.leeway + SLACK
}

impl Match {
    /// The seat whose machine sets the pace: the next server's, or whoever may play the ball next.
    pub fn leader(&self) -> Option<usize> {
        match self.phase {
            Phase::MatchOver => None,
            Phase::Rally => {
                let shot = self.umpire.shot()?;
                let claim = self.remote.as_ref().and_then(|remote| remote.claim);
                Some(match claim {
                    Some(claim) => claim.holder(self.tick + 1),
                    None if shot.is_serve => self.score.receiver(),
                    None => self.taker.unwrap_or(1 - team_of(shot.hitter)),
                })
            }
            _ => Some(self.score.server()),
        }
    }

    /// The speed of `seat` when fresh.
    pub fn fastest_run(&self, seat: usize, tuning: &Tuning) -> f32 {
        self.abilities(seat, tuning).speed
    }

    /// Whether `seat`, seen at `feet` so many `seconds` away from the next tick, could meet the ball
    /// in that tick with racket or body. It errs towards yes.
    pub fn could_meet_ball(&self, seat: usize, feet: Vec3, seconds: f32, tuning: &Tuning) -> bool {
        let Some(shot) = self.umpire.shot() else {
            return false;
        };
        let claim = self.remote.as_ref().and_then(|remote| remote.claim);
        if team_of(seat) == team_of(shot.hitter)
            || claim.is_some_and(|claim| claim.holder(self.tick + 1) != seat)
        {
            return false;
        }
        let (ball, step) = (self.ball.position, self.ball.velocity.length() * TICK);
        let in_the_air = !shot.bounced && ball.y > step + SLACK;
        let reach = if shot.is_serve && in_the_air {
            tuning.players.body.radius
        } else {
            longest_reach(self.players[seat].size, tuning)
        };
        let run = self.fastest_run(seat, tuning) * seconds;
        (shot.bounced || ball.z * self.players[seat].end > -step)
            && ball.y < highest_reach(self.players[seat].size, tuning) + step
            && flat(ball - feet).length() < reach + run + step + SLACK
    }

    /// Ticks until the ball in play first comes within reach of `feet`, or is nearest to them.
    pub fn ticks_to_reach(&self, feet: Vec3, tuning: &Tuning) -> u64 {
        let tallest = self
            .players
            .iter()
            .fold(0.0, |most, player| player.size.max(most));
        let reach = longest_reach(tallest, tuning) + SLACK;
        let gap = |ball: &Ball| flat(ball.position - feet).length().max(reach);
        self.forecast
            .between(self.tick, u64::MAX)
            .min_by(|a, b| gap(a.1).total_cmp(&gap(b.1)))
            .map_or(0, |(tick, _)| tick - self.tick)
    }

    /// Whether `seat` shares the ball with a partner elsewhere, on terms that are still to come.
    pub fn awaits_claim(&self, seat: usize) -> bool {
        let remote = self.remote.as_ref();
        self.phase == Phase::Rally
            && remote.is_some_and(|remote| remote.split[team_of(seat)] && remote.claim.is_none())
    }

    pub(super) fn has_claim(&self, seat: usize, tick: u64) -> bool {
        self.remote.as_ref().is_none_or(|remote| {
            self.phase != Phase::Rally
                || !remote.split[team_of(seat)]
                || remote.claim.is_some_and(|claim| claim.holder(tick) == seat)
        })
    }

    /// The claim on a ball that has just been hit, if it needs one.
    pub(super) fn share_out(&self, tuning: &Tuning) -> Option<Claim> {
        let shot = self.umpire.shot()?;
        let team = 1 - team_of(shot.hitter);
        self.remote.as_ref().filter(|remote| remote.split[team])?;
        let alone = |taker| Claim {
            first: taker,
            until: u32::MAX,
            taker,
        };
        if shot.is_serve {
            return Some(alone(self.score.receiver()));
        }
        let taker = self.taker.unwrap_or(team);
        let end = self.players[team].end;
        let depth = |seat: usize| self.players[seat].position.z * end;
        let mut pair = [team, partner_of(team)];
        pair.sort_by(|a, b| depth(*a).total_cmp(&depth(*b)));
        let [front, back] = pair;
        let flight = || self.forecast.between(self.tick, u64::MAX);
        let Some((until, _)) = flight()
            .find(|(_, ball)| ball.position.z * end > depth(front) + GONE_BY)
            .filter(|_| depth(back) - depth(front) > STAGGERED)
        else {
            return Some(alone(taker));
        };
        let planned = self.stance_for(taker, tuning).map(|stance| stance.tick);
        let player = &self.players[front];
        let can_poach = flight().any(|(tick, ball)| {
            let (direction, gap) = flat(ball.position - player.position).normalize_and_length();
            let run = gap - tuning.players.reach.side[3] * player.size;
            let speed = self.fastest_run(front, tuning);
            tick < until
                && ball.position.z * end > 0.0
                && ball.position.y < tuning.players.reach.overhead_height[3] * player.size
                && player.travel_time(direction, run, speed, &tuning.players.run)
                    < (tick - self.tick) as f32 * TICK
        });
        let shared = if taker == front {
            planned.is_none_or(|tick| tick < until)
        } else {
            can_poach && self.setup.seats[front].is_person()
        };
        Some(if shared {
            Claim {
                first: front,
                until: until as u32,
                taker,
            }
        } else {
            alone(taker)
        })
    }
}
