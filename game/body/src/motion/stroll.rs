//! The way back between points, as it is drawn.
//!
//! The match has its players stand, and then jog to their places. They are shown setting off sooner
//! and so more slowly, by way of their partner if there is time, and arriving when the match does.

use super::cue::{Act, Cue};
use super::reaction::{Weight, fortune};
use glam::Vec3;
use sweetspot_sim::score::{partner_of, team_of};
use sweetspot_sim::{Match, Phase, TICK, Tuning};

/// Seconds after a point at which they may set off, by its weight; and the same to meet a partner.
const SETS_OFF: [f32; 3] = [0.55, 0.85, 1.25];
const SETS_OFF_TO_MEET: f32 = 0.35;
/// Seconds after a point in which partners who have no time to meet look at each other.
const EXCHANGE_LOOKS: std::ops::Range<f32> = 0.8..1.9;
const EYES: f32 = 1.6;
/// In m/s: the slowest walk, the fastest that a meeting may ask for, and the fastest of all.
const AMBLE: f32 = 1.1;
const HURRY: f32 = 4.2;
const FASTEST: f32 = 5.6;
/// In m/s².
const ACCELERATION: f32 = 12.0;
const BRAKING: f32 = 7.0;
/// Seconds that a walk loses in starting and stopping.
const OVERHEAD: f32 = 0.3;
/// Seconds for which partners' hands touch.
const TOUCH: f32 = 0.3;
/// From the hands to each partner, and the nearest that two come otherwise, in metres.
const ARMS_LENGTH: f32 = 0.42;
const ELBOW_ROOM: f32 = 0.75;
/// The height of the hands after a point that they are glad of, and after any other, as shares of
/// the partners' own.
const HANDS_HEIGHT: [f32; 2] = [0.88, 0.63];

#[derive(Clone, Copy, Debug)]
struct Walker {
    seat: usize,
    position: Vec3,
    velocity: Vec3,
    /// Until then they are where the match has them.
    has_set_off: bool,
    way_left: f32,
}

#[derive(Clone, Copy, Debug)]
struct Meeting {
    hands: Vec3,
    /// Where each of the walkers stands for it.
    stands: [Vec3; 2],
    /// Seconds after the point at which it is due.
    due: f32,
    /// Seconds for which both have been there.
    held: f32,
}

/// Gives one seat's cues, as [`Cue::of`] does but for where they are between points. Partners each
/// have their own, which agree if they are asked in the same frames.
#[derive(Clone, Debug, Default)]
pub struct Stroll {
    /// The match's time at the last cue.
    time: f64,
    /// The seat's whole side, in order of seats; nobody while a point is on.
    walkers: Vec<Walker>,
    meeting: Option<Meeting>,
    has_met: bool,
    /// Seconds after this point at which they set off, unless it is to meet.
    sets_off: f32,
    /// What is left to make up once the match has gone on.
    astray: Vec3,
    aside: Vec3,
}

impl Stroll {
    /// For the moment `lag` seconds before the match's latest tick.
    pub fn cue(&mut self, game: &Match, seat: usize, lag: f32, tuning: &Tuning) -> Option<Cue> {
        let plain = Cue::of(game, seat, lag)?;
        let cue = self.lead(plain, game, seat, lag, tuning);
        self.aside = cue.position - plain.position;
        Some(cue)
    }

    /// From where the match had the player at the last cue to where that put them.
    pub fn aside(&self) -> Vec3 {
        self.aside
    }

    fn lead(&mut self, mut cue: Cue, game: &Match, seat: usize, lag: f32, tuning: &Tuning) -> Cue {
        let now = game.seconds() - f64::from(lag);
        let dt = (now - std::mem::replace(&mut self.time, now)) as f32;
        if !(-0.1..0.5).contains(&dt) {
            (self.walkers, self.astray) = (Vec::new(), Vec3::ZERO);
        }
        let (dt, own) = (dt.clamp(0.0, 0.5), seat / 2);
        if game.phase() != Phase::PointOver {
            if let Some(walker) = std::mem::take(&mut self.walkers).get(own) {
                self.astray = (walker.position - cue.position) * f32::from(walker.has_set_off);
            }
            return self.catch_up(cue, dt);
        }
        let waited = game.seconds_in_phase() - lag;
        if self.walkers.is_empty() && waited < SETS_OFF_TO_MEET {
            self.plan(game, seat, tuning);
        }
        let (steps, left) = ((dt / (2.0 * TICK)).ceil(), seconds_left(game, tuning));
        for step in (0..steps as u32).rev() {
            let waited = waited - step as f32 * dt / steps;
            self.walk(game, [waited, left], dt / steps, tuning);
        }
        if !changes_ends(game) {
            cue = cue.due_in(left, game, seat);
        }
        let Some(walker) = self.walkers.get(own).filter(|walker| walker.has_set_off) else {
            return cue;
        };
        if let Act::Forward { contact, .. } = &mut cue.act {
            *contact += walker.position - cue.position;
        }
        (cue.position, cue.velocity) = (walker.position, walker.velocity);
        cue.way_left = Some(walker.way_left);
        if let Some(Meeting { hands, stands, .. }) = self.meeting {
            let partner = self.walkers[1 - own];
            cue.watch = Some(partner.position.with_y(EYES));
            cue.facing = (hands - cue.position).with_y(0.0).normalize_or(cue.facing);
            let is_near = |index: usize| self.walkers[index].position.distance(stands[index]) < 1.0;
            self.has_met |= is_near(0) && is_near(1);
            if self.has_met {
                cue.act = Act::TouchHands { at: hands };
            }
        } else if self.has_met {
            cue.act = Act::Rest;
        } else if let Some(partner) = self.walkers.get(own ^ 1)
            && EXCHANGE_LOOKS.contains(&waited)
        {
            cue.watch = Some(partner.position.with_y(EYES));
        }
        cue
    }

    fn catch_up(&mut self, mut cue: Cue, dt: f32) -> Cue {
        let (way, far) = self.astray.normalize_and_length();
        if far > 0.0 {
            let speed = (0.1 + far / 0.12).min(HURRY);
            self.astray = self.astray.move_towards(Vec3::ZERO, speed * dt);
            cue.position += self.astray;
            cue.velocity -= way * speed;
        }
        cue
    }

    fn plan(&mut self, game: &Match, seat: usize, tuning: &Tuning) {
        let side = [seat.min(partner_of(seat)), seat.max(partner_of(seat))];
        let walker = |seat: usize| {
            let player = game.players().get(seat)?;
            Some(Walker {
                seat,
                position: player.position,
                velocity: player.velocity,
                has_set_off: false,
                way_left: 0.0,
            })
        };
        self.walkers = side.into_iter().filter_map(walker).collect();
        let meets = self.walkers.len() == 2 && fortune(game, seat) != 0.0;
        self.meeting = meets.then(|| meeting(game, side, tuning)).flatten();
        (self.has_met, self.astray) = (false, Vec3::ZERO);
        self.sets_off = match fortune(game, 0) == 0.0 {
            true => SETS_OFF[0],
            false => SETS_OFF[Weight::of_last_point(game) as usize],
        };
    }

    /// The seconds are those since the point, and those until the match goes on.
    fn walk(&mut self, game: &Match, [waited, left]: [f32; 2], dt: f32, tuning: &Tuning) {
        let sets_off = self.meeting.map_or(self.sets_off, |_| SETS_OFF_TO_MEET);
        let sets_off = sets_off.min(pause(game, tuning) - 0.05);
        for index in 0..self.walkers.len() {
            let other = self.walkers.get(index ^ 1).map(|other| other.position);
            let walker = &mut self.walkers[index];
            if !walker.has_set_off {
                let player = &game.players()[walker.seat];
                (walker.position, walker.velocity) = (player.position, player.velocity);
                walker.has_set_off = waited >= sets_off;
                continue;
            }
            let (goal, seconds) = match self.meeting {
                Some(meeting) => (meeting.stands[index], meeting.due - waited),
                None => (destination(game, walker.seat, tuning), left - 0.1),
            };
            walker.steer(goal, seconds, other, dt);
        }
        if let Some(meeting) = &mut self.meeting {
            let mut walkers = self.walkers.iter().zip(meeting.stands);
            if walkers.all(|(walker, stand)| walker.position.distance(stand) < 0.12) {
                meeting.held += dt;
            }
        }
        let goes_on =
            |meeting: &Meeting| meeting.held < TOUCH && waited < meeting.due + 2.5 * TOUCH;
        self.meeting = self.meeting.filter(goes_on);
    }
}

impl Walker {
    /// Goes to `goal` in `seconds`, and round someone at `other`.
    fn steer(&mut self, goal: Vec3, seconds: f32, other: Option<Vec3>, dt: f32) {
        let (way, far) = (goal - self.position).normalize_and_length();
        self.way_left = far;
        let needed = far / (seconds - OVERHEAD / 2.0).max(0.02);
        let dawdles = needed < AMBLE && seconds > 0.7 && self.velocity.dot(way) < 0.1;
        let stopping = (2.0 * BRAKING * far).sqrt().min(far / 0.05);
        let mut wanted = way * needed.clamp(AMBLE, FASTEST).min(stopping) * f32::from(!dawdles);
        if let Some(other) = other {
            let (towards, apart) = (other - self.position).normalize_and_length();
            let room = apart - ELBOW_ROOM;
            let allowed = (ACCELERATION / 2.0 * room.abs()).sqrt().copysign(room);
            let excess = (wanted.dot(towards) - allowed).max(0.0);
            let across = Vec3::Y.cross(towards);
            let detour = excess * f32::from(far > apart - ELBOW_ROOM / 2.0);
            wanted += across * detour.copysign(wanted.dot(across)) - towards * excess;
        }
        self.velocity = self.velocity.move_towards(wanted, ACCELERATION * dt);
        self.position += self.velocity * dt;
    }
}

fn changes_ends(game: &Match) -> bool {
    game.score().end_of(team_of(0)) != game.players()[0].end
}

/// Where a player comes to a stop, if they are left alone.
fn stop(game: &Match, seat: usize, tuning: &Tuning) -> Vec3 {
    let (player, braking) = (&game.players()[seat], tuning.players.run.swing_braking);
    player.position + player.velocity * player.velocity.length() / (2.0 * braking)
}

/// Where the match will have them when its pause between points is over.
fn destination(game: &Match, seat: usize, tuning: &Tuning) -> Vec3 {
    match changes_ends(game) {
        true => stop(game, seat, tuning),
        false => game.starting_place(seat, tuning),
    }
}

/// The seconds for which the match has its players stand.
fn pause(game: &Match, tuning: &Tuning) -> f32 {
    let pauses = &tuning.formats.pauses;
    match fortune(game, 0) == 0.0 {
        true => pauses.after_fault,
        false => pauses.after_point,
    }
}

/// About how long it will be until the match goes on.
fn seconds_left(game: &Match, tuning: &Tuning) -> f32 {
    let standing = pause(game, tuning) - game.seconds_in_phase();
    if changes_ends(game) {
        return standing;
    }
    let way = |seat: usize| {
        let from = match standing > 0.0 {
            true => stop(game, seat, tuning),
            false => game.players()[seat].position,
        };
        from.distance(game.starting_place(seat, tuning))
    };
    let furthest = (0..game.players().len()).map(way).fold(0.0, f32::max);
    let allowed = tuning.formats.pauses.longest_walk + standing.min(0.0);
    let walking = furthest / tuning.players.run.walk + (0.3 * furthest).min(0.2);
    standing.max(0.0) + walking.min(0.92 * allowed)
}

/// The meeting that takes two partners least out of their way, if they have time for it.
fn meeting(game: &Match, side: [usize; 2], tuning: &Tuning) -> Option<Meeting> {
    let from = side.map(|seat| stop(game, seat, tuning));
    let to = side.map(|seat| destination(game, seat, tuning));
    // Each comes from their own side and leaves by it.
    let [before, after] = [from, to].map(|[one, other]| (one - other).normalize_or(Vec3::X));
    let axis = (before + after * 0.9).normalize_or(before);
    let stands = |middle: Vec3| [1.0, -1.0].map(|sign| middle + axis * ARMS_LENGTH * sign);
    let ways = |middle: Vec3| {
        let [one, other] = stands(middle);
        [from, to].map(|ends| ends[0].distance(one).max(ends[1].distance(other)))
    };
    let [start, end] = [from, to].map(|[one, other]| one.midpoint(other));
    let choices = (0..=8).map(|eighth| start.lerp(end, eighth as f32 / 8.0));
    let length = |middle: &Vec3| ways(*middle).iter().sum::<f32>();
    let middle = choices.min_by(|a, b| length(a).total_cmp(&length(b)))?;
    let whole = game.seconds_in_phase() + seconds_left(game, tuning);
    let walking = whole - SETS_OFF_TO_MEET - TOUCH - 2.0 * OVERHEAD;
    let is_glad = fortune(game, side[0]) > 0.0 && Weight::of_last_point(game) > Weight::Ordinary;
    let [one, other] = side.map(|seat| game.setup().seats[seat].talent.height);
    (length(&middle) < HURRY * walking).then(|| Meeting {
        hands: middle.with_y(HANDS_HEIGHT[usize::from(!is_glad)] * (one + other) / 2.0),
        stands: stands(middle),
        due: SETS_OFF_TO_MEET + OVERHEAD + walking * ways(middle)[0] / length(&middle).max(0.1),
        held: 0.0,
    })
}
