//! Where to run to meet the coming ball. The CPU and the helping hand share this.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::court::{DOUBLES_HALF_WIDTH, HALF_LENGTH};
use crate::math::flat;
use crate::meeting::{Incoming, ceiling, discomfort, is_overhead, zone};
use crate::tuning::RunTable;
use crate::{Ball, Player, TICK, Tuning, Wing};

/// The search looks at one tick of the flight in this many.
const STRIDE: usize = 3;
/// A swing needs this many ticks of flight left after its best moment.
const LAST_TICKS: u64 = 4;
/// No swing that starts longer than this before a stance's moment is meant for it.
const NEAR: f32 = 0.55;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stance {
    /// Where to stand.
    pub place: Vec3,
    /// When the ball is hit from there.
    pub tick: u64,
    pub wing: Wing,
    /// Seconds to spare; negative if the player will be late.
    pub slack: f32,
    /// The same for getting the end of the racket to the ball.
    pub last_chance: f32,
    /// In metres of running; lower is better.
    pub cost: f32,
}

impl Stance {
    pub fn is_in_time(&self) -> bool {
        self.last_chance >= 0.0
    }

    pub fn seconds_from(&self, tick: u64) -> f32 {
        (self.tick as i64 - tick as i64) as f32 * TICK
    }

    /// A ball that passes overhead on its way to the stance is not the one to swing at.
    pub fn is_near(&self, tick: u64) -> bool {
        self.seconds_from(tick) < NEAR
    }
}

/// How a player goes after a ball.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Approach {
    /// Seconds before they start to run.
    pub delay: f32,
    /// Added to the table's `haste`.
    pub haste: f32,
    /// At 1 they are on the way to the net, and will volley from anywhere.
    pub eagerness: f32,
    /// Added to the table's `forehand_bias`.
    pub forehand_bias: f32,
    /// The share of the table's `best_height_cost` that they do not mind.
    pub leniency: f32,
}

pub(crate) fn best_stance(
    player: &Player,
    legs: &RunTable,
    approach: Approach,
    incoming: &Incoming,
    tuning: &Tuning,
) -> Option<Stance> {
    let search = Search {
        player,
        legs,
        approach,
        incoming,
        tuning,
    };
    let last = incoming.forecast.end().saturating_sub(LAST_TICKS);
    let mut best: Option<Stance> = None;
    for (tick, ball) in incoming.between(incoming.now + 1, last).step_by(STRIDE) {
        let height = ball.position.y;
        let wings: &[Wing] = match height {
            _ if height >= ceiling(player.size, tuning) => &[],
            _ if is_overhead(height, player.size, tuning) => &[Wing::Forehand],
            _ => &[Wing::Forehand, Wing::Backhand],
        };
        for wing in wings {
            let to_beat = best.map_or(f32::INFINITY, |best| best.cost);
            best = search.stance(tick, ball, *wing, to_beat).or(best);
        }
    }
    best
}

struct Search<'a> {
    player: &'a Player,
    legs: &'a RunTable,
    approach: Approach,
    incoming: &'a Incoming<'a>,
    tuning: &'a Tuning,
}

impl Search<'_> {
    /// The stance for this moment, if it costs less than `to_beat`.
    fn stance(&self, tick: u64, ball: &Ball, wing: Wing, to_beat: f32) -> Option<Stance> {
        let Self { player, legs, .. } = *self;
        let table = &self.tuning.players;
        let weights = &table.stance;
        let (side, heights) = zone(ball.position.y, player.size, self.tuning);
        let beside = (side[1] + side[2]) / 2.0;
        let ideal = flat(ball.position)
            - player.racket_side() * (wing.sign() * beside)
            - player.forward() * table.reach.ahead;
        let widest = DOUBLES_HALF_WIDTH + legs.run_off[0];
        let depth =
            (ideal.z * player.end).clamp(table.body.elbow_room, HALF_LENGTH + legs.run_off[1]);
        let place = Vec3::new(ideal.x.clamp(-widest, widest), 0.0, player.end * depth);
        let (direction, distance) = (place - player.position).normalize_and_length();
        let seconds = self.incoming.seconds_to(tick);

        let off_best = (ball.position.y - (heights[1] + heights[2]) / 2.0).abs();
        let volley_from_far = !self.incoming.forecast.has_bounced(tick)
            && player.position.z.abs() >= weights.volley_within;
        let forehand_bias = weights.forehand_bias + self.approach.forehand_bias;
        let if_in_time = distance
            + (weights.haste + self.approach.haste) * seconds
            + weights.height_cost * discomfort(ball.position.y, &heights)
            + weights.best_height_cost * off_best * (1.0 - self.approach.leniency)
            + weights.retreat_cost * (depth - HALF_LENGTH).max(0.0)
            + forehand_bias * f32::from(wing == Wing::Backhand)
            + weights.volley_cost * f32::from(volley_from_far) * (1.0 - self.approach.eagerness);
        if if_in_time >= to_beat {
            return None;
        }

        let fenced_off = place.distance(ideal);
        let spare = |stretch: f32| {
            let run = distance + fenced_off - stretch;
            seconds - self.approach.delay - player.travel_time(direction, run, legs.speed, legs)
        };
        let (slack, last_chance) = (spare(0.0), spare(side[3] - beside));
        let cost = if_in_time
            + weights.late_cost * ((-slack).max(0.0) + (-last_chance).max(0.0) + fenced_off)
            + weights.unsettled_cost * (weights.settle - slack).max(0.0);
        (cost < to_beat).then_some(Stance {
            place,
            tick,
            wing,
            slack,
            last_chance,
            cost,
        })
    }
}
