//! The way to the other end when ends change, as it is drawn.
//!
//! The match's own way knows no chair and no opponent. This one passes the post where there is room,
//! keeps everyone apart, and ends no later than the match's does.

use glam::{Vec3, vec3};
use sweetspot_sim::arena::Obstacle;
use sweetspot_sim::court::{DOUBLES_HALF_WIDTH, HALF_LENGTH, net_support};
use sweetspot_sim::{Match, Phase, TICK, Tuning};

use super::Walk;
use super::obstacles::room_at;

/// In metres from a player's middle to anything solid: the least, and what they would like.
const LEAST_ROOM: f32 = 0.25;
const ROOMY: f32 = 0.55;
/// The same to another player's middle.
const APART: f32 = 1.1;
/// They go straight from this far before the net to this far past it.
const STRAIGHT: f32 = 1.3;
/// The lanes that are tried beside a post: so many, this far apart.
const LANES: (u8, f32) = (50, 0.05);
/// A corner is rounded from at most this far before it.
const ROUNDING: f32 = 1.0;
/// Seconds in which they get going, and stop.
const EASING: f32 = 0.4;
/// To let another go first, someone may take as little as this share of the time, unless that is
/// faster than this many times the jog of `players.ron`.
const BRISKEST: (f32, f32) = (0.4, 1.3);
/// In m/s. Someone with a short way arrives early rather than go slower.
const SLOWEST: f32 = 3.0;
/// Seconds between the moments at which two ways are compared.
const GLANCE: f32 = 0.05;

#[derive(Clone, Debug)]
struct Run {
    /// At 1 m/s, so that its seconds are metres.
    way: Walk,
    length: f32,
    wait: f32,
    seconds: f32,
}

pub(super) struct Crossing {
    /// The match's tick at which they set out.
    start: u64,
    /// Until the match goes on.
    seconds: f32,
    /// By seat.
    runs: Vec<Run>,
}

impl Crossing {
    /// For a match that is changing ends, whose players are drawn at `places`.
    pub fn plan(game: &Match, places: &[Vec3], tuning: &Tuning) -> Self {
        let (seconds, obstacles) = (time_allowed(game, tuning), &game.setup().obstacles);
        let lanes = [1.0, -1.0].map(|side| lane(side, obstacles));
        let ways = places.iter().enumerate().map(|(seat, from)| {
            let to = game.starting_place(seat, tuning);
            // As in the match, the two sides go round different posts if they can.
            let [own, other] = [to.z > 0.0, to.z <= 0.0].map(|it| lanes[usize::from(it)]);
            let open = -(net_support(true) + ROOMY).copysign(to.z);
            let way = way(*from, to, own.or(other).unwrap_or(open), obstacles);
            (seat, way.seconds(), way)
        });
        // Those who have farthest to go have least choice.
        let mut ways = Vec::from_iter(ways);
        ways.sort_by(|a, b| b.1.total_cmp(&a.1));
        let fastest = BRISKEST.1 * tuning.players.run.jog;
        let mut runs: Vec<(usize, Run)> = Vec::new();
        for (index, (seat, length, way)) in ways.iter().enumerate() {
            let waiting = Vec::from_iter(ways[index + 1..].iter().map(|it| it.2.corners[0]));
            let usual = seconds.min(length / SLOWEST + EASING);
            let least = (BRISKEST.0 * usual).max(length / fastest + EASING);
            let run = |(wait, seconds)| Run {
                way: way.clone(),
                length: *length,
                wait,
                seconds,
            };
            let mut best = (f32::MIN, run((0.0, usual)));
            for run in timings([least.min(usual), usual], seconds).map(run) {
                let room = run.room_among(runs.iter().map(|it| &it.1), &waiting, seconds);
                if room > best.0 {
                    best = (room, run);
                }
                if room >= APART {
                    break;
                }
            }
            runs.push((*seat, best.1));
        }
        runs.sort_by_key(|(seat, _)| *seat);
        Self {
            start: game.tick(),
            seconds,
            runs: runs.into_iter().map(|(_, run)| run).collect(),
        }
    }

    pub fn seconds_left(&self, game: &Match) -> f32 {
        self.seconds - game.tick().saturating_sub(self.start) as f32 * TICK
    }

    /// A player's position and velocity, `alpha` of the way through the match's last tick.
    pub fn at(&self, seat: usize, game: &Match, alpha: f32) -> Option<(Vec3, Vec3)> {
        let ticks = game.tick().checked_sub(self.start)?;
        let run = self.runs.get(seat)?;
        (game.phase() == Phase::Changeover).then(|| run.at((ticks as f32 + alpha - 1.0) * TICK))
    }
}

impl Run {
    fn at(&self, seconds: f32) -> (Vec3, Vec3) {
        let easing = EASING.min(self.seconds / 2.0);
        let since = (seconds - self.wait).clamp(0.0, self.seconds);
        let (speed, left) = (self.length / (self.seconds - easing), self.seconds - since);
        let eased = |seconds: f32| seconds * seconds / (2.0 * easing);
        let at_full_speed = match since {
            _ if since < easing => eased(since),
            _ if left < easing => self.seconds - easing - eased(left),
            _ => since - easing / 2.0,
        };
        let (place, heading) = self.way.at(speed * at_full_speed);
        (place, heading * speed * (since.min(left) / easing).min(1.0))
    }

    /// The nearest that it comes to the `others` in so many `seconds`, and to those who are
    /// `waiting` for their turn to be planned, before they can have got out of the way.
    fn room_among<'a>(
        &self,
        others: impl Iterator<Item = &'a Self> + Clone,
        waiting: &[Vec3],
        seconds: f32,
    ) -> f32 {
        let moments = (0..=(seconds / GLANCE) as u32).map(|step| step as f32 * GLANCE);
        let start = self.at(0.0).0;
        let room = |moment: f32| {
            let own = self.at(moment).0;
            // Two who set out side by side need only come no nearer.
            let room = |from: Vec3, now: Vec3| {
                own.distance(now) * (APART / start.distance(from).max(0.1)).max(1.0)
            };
            let standing = waiting.iter().filter(|_| moment < 2.0 * EASING);
            let running = others.clone();
            (running.map(|other| room(other.way.corners[0], other.at(moment).0)))
                .chain(standing.map(|place| room(*place, *place)))
                .fold(f32::MAX, f32::min)
        };
        moments.map(room).fold(f32::MAX, f32::min) + 1e-3
    }
}

/// Waits and running times that end within `allowed`, the most natural first.
fn timings([least, usual]: [f32; 2], allowed: f32) -> impl Iterator<Item = (f32, f32)> {
    (0..=5u8).flat_map(move |haste| {
        let seconds = usual + (least - usual) * f32::from(haste) / 5.0;
        let waits = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| share * (allowed - seconds).min(1.6));
        waits.map(|wait| (wait, seconds))
    })
}

/// The seconds until the match has its players in their places, unless someone cuts that short.
fn time_allowed(game: &Match, tuning: &Tuning) -> f32 {
    let mut ahead = game.clone();
    let longest = tuning.formats.pauses.longest_changeover;
    let is_there = |game: &Match| {
        let mut players = game.players().iter().enumerate();
        players.all(|(seat, it)| it.position.distance(game.starting_place(seat, tuning)) < 0.1)
    };
    let ticks = (0..(longest / TICK) as u32).take_while(|_| {
        ahead.step(&[], tuning);
        ahead.phase() == Phase::Changeover && !is_there(&ahead)
    });
    ticks.count().max(1) as f32 * TICK
}

/// The x at which there is most room to pass the post on one `side`, or else enough.
fn lane(side: f32, obstacles: &[Obstacle]) -> Option<f32> {
    let (mut best, mut most) = (None, LEAST_ROOM);
    for step in 1..=LANES.0 {
        let x = side * (net_support(true) + f32::from(step) * LANES.1);
        let along = (-3..=3i8).map(|third| vec3(x, 0.0, STRAIGHT * f32::from(third) / 3.0));
        let room = along.fold(ROOMY, |room, at| room.min(room_at(at, obstacles)));
        if room > most {
            (best, most) = (Some(x), room);
        }
    }
    best
}

/// By the `lane`, unless they are past the net already.
fn way(from: Vec3, to: Vec3, lane: f32, obstacles: &[Obstacle]) -> Walk {
    let walk = |corners| Walk {
        corners,
        speed: 1.0,
        wait: 0.0,
    };
    // From an end to the lane. If something is in the way, inside the lines, where nothing may stand.
    let half = |end: Vec3| {
        let by_post = vec3(lane, 0.0, STRAIGHT.copysign(end.z));
        let strides = (end.distance(by_post) / LEAST_ROOM).ceil();
        let mut places = (1..strides as u32).map(|it| end.lerp(by_post, it as f32 / strides));
        if places.all(|place| room_at(place, obstacles) > LEAST_ROOM) {
            return vec![end, by_post];
        }
        let lines = vec3(DOUBLES_HALF_WIDTH - ROOMY, 0.0, HALF_LENGTH);
        let [first, second] = [end, by_post].map(|place| place.clamp(-lines, lines));
        vec![end, first, second, by_post]
    };
    if from.z * to.z > 0.0 {
        return walk(vec![from, to]);
    }
    let mut corners = half(from);
    corners.extend(half(to).into_iter().rev());
    corners.dedup();
    walk(rounded(&corners))
}

fn rounded(corners: &[Vec3]) -> Vec<Vec3> {
    let arcs = corners.windows(3).flat_map(|three| {
        let corner = three[1];
        let [before, after] = [three[0], three[2]]
            .map(|next| corner.move_towards(next, ROUNDING.min(0.3 * corner.distance(next))));
        [0.0, 0.25, 0.5, 0.75, 1.0]
            .map(|share| (before.lerp(corner, share)).lerp(corner.lerp(after, share), share))
    });
    let ends = [corners[0], corners[corners.len() - 1]];
    [ends[0]].into_iter().chain(arcs).chain([ends[1]]).collect()
}
