//! A court's ball kids together: when a dead ball becomes theirs, and who goes for it.

use glam::{Quat, Vec3};
use sweetspot_sim::arena::{Contact, Obstacle};
use sweetspot_sim::court::{DOUBLES_HALF_WIDTH, HALF_LENGTH};
use sweetspot_sim::math::{flat, ramp};
use sweetspot_sim::{Ball, Phase};

use super::Sight;
use super::kid::{Errand, Kid, Post, REACH};
use super::loose::{BallId, LooseBalls};
use super::steering::{NEAREST, RADIUS, Surroundings};
use crate::court::camera::sight::is_clear;
use crate::court::obstacles::{Solid, room_at};

pub(crate) const MOST_BALL_KIDS: usize = 8;
/// Seconds after the call at which the match's ball becomes a loose one.
const HANDOVER: f32 = 0.6;
/// Half the width and the length of the ground that they look after.
const GROUND: [f32; 2] = [15.0, 25.0];
/// A ball fades away that has been out of reach, or has been chased, for this many seconds.
const PATIENCE: f32 = 7.0;
const FADE: f32 = 0.5;
const MOST_BALLS: usize = 6;
/// Once the ball is tossed, only someone this many metres from theirs goes on.
const NEARLY_THERE: f32 = 3.0;
/// A kid who waits within this many metres of the net runs for a first serve that lies as near to it.
const AT_THE_NET: f32 = 3.0;
/// They go on across the court with it, unless it lies this far towards their own side.
const TURNS_BACK: f32 = 2.5;
/// A dead ball becomes a loose one at once if it is about to come this near to someone, in metres
/// and in seconds.
const NEAR_MISS: (f32, f32) = (0.5, 0.15);
/// A long frame is played in steps of this many seconds, and so many at most.
const STEPS: (f32, f32) = (0.05, 6.0);

struct Loose {
    id: BallId,
    /// Counts up to [`PATIENCE`].
    lost_for: f32,
    age: f32,
}

/// A loose ball as it is drawn.
pub(super) struct Shown {
    pub centre: Vec3,
    pub orientation: Quat,
    /// Its share of its size.
    pub size: f32,
    pub age: f32,
}

pub(super) struct BallKids {
    pub kids: Vec<Kid>,
    pub solids: Vec<Solid>,
    /// What loose balls have hit in this frame.
    pub knocks: Vec<Contact>,
    /// It is made for the first ball.
    world: Option<LooseBalls>,
    balls: Vec<Loose>,
    /// The take in which the match's dead ball has been taken over.
    taken: Option<u64>,
}

/// Why a ball kid cannot wait at a post, if they cannot.
pub(crate) fn fault_of_post(post: &Post, obstacles: &[Obstacle]) -> Option<&'static str> {
    let at = post.place.abs();
    if !at.is_finite() || at.x > GROUND[0] || at.z > GROUND[1] {
        Some("is too far from its court")
    } else if at.x < DOUBLES_HALF_WIDTH && at.z < HALF_LENGTH {
        Some("is inside the lines")
    } else if room_at(post.place, obstacles) < RADIUS {
        Some("has no room to stand")
    } else {
        None
    }
}

impl BallKids {
    pub fn new(posts: &[Post]) -> Self {
        let kid = |(number, post): (u8, &Post)| Kid::new(*post, 1.7 * f32::from(number));
        Self {
            kids: (0..).zip(posts).map(kid).collect(),
            solids: Vec::new(),
            knocks: Vec::new(),
            world: None,
            balls: Vec::new(),
            taken: None,
        }
    }

    /// Returns whether the match's ball is theirs, and so not to be drawn.
    pub fn update(&mut self, sight: &Sight, is_cut: bool) -> bool {
        if self.kids.is_empty() {
            return false;
        }
        if is_cut {
            let posts = Vec::from_iter(self.kids.iter().map(|kid| kid.post));
            *self = Self {
                taken: self.taken,
                solids: std::mem::take(&mut self.solids),
                ..Self::new(&posts)
            };
        }
        self.knocks.clear();
        let steps = (sight.dt / STEPS.0).ceil().max(1.0);
        let step = Sight {
            dt: sight.dt / steps,
            ..*sight
        };
        for _ in 0..steps.min(STEPS.1) as usize {
            self.roll(&step);
            self.send(&step);
            self.run(&step);
        }
        self.take_over(sight);
        self.taken.is_some()
    }

    /// In a replay the ball stays the match's, and nobody runs through the camera's picture.
    fn take_over(&mut self, sight: &Sight) {
        let play = sight.play.filter(|play| {
            !play.game.phase().is_live() && !play.game.ball_held() && sight.court.stand_in.is_none()
        });
        let Some(play) = play else {
            self.taken = None;
            return;
        };
        let (at, velocity) = (sight.court.drawn_ball.centre, play.game.ball().velocity);
        let way = flat(velocity) * (sight.dt + NEAR_MISS.1);
        let is_met = self.people(sight).any(|feet| {
            let share = flat(feet - at).dot(way) / way.length_squared().max(f32::EPSILON);
            flat(at + way * share.clamp(0.0, 1.0) - feet).length() < NEAR_MISS.0
        });
        let is_netted = is_first_fault(sight) && at.z.abs() < AT_THE_NET && way.length() < 1.0;
        let is_due = (play.game.seconds_in_phase() > HANDOVER || is_met || is_netted)
            && !sight.court.drawn_ball.touching;
        self.taken.take_if(|take| *take != play.take);
        if is_due && self.taken.replace(play.take).is_none() {
            let table = &sight.tuning.ball;
            let world = (self.world).get_or_insert_with(|| LooseBalls::new(&self.solids, table));
            let ball = Ball {
                position: sight.court.drawn_ball.centre,
                ..*play.game.ball()
            };
            self.balls.push(Loose {
                id: world.add(&ball, table),
                lost_for: 0.0,
                age: 0.0,
            });
        }
    }

    /// Where the kids and the players stand.
    fn people(&self, sight: &Sight) -> impl Iterator<Item = Vec3> {
        let players = sight.players.iter().map(|(place, _)| *place);
        self.kids.iter().map(|kid| kid.place).chain(players)
    }

    fn roll(&mut self, sight: &Sight) {
        let people = Vec::from_iter(self.people(sight));
        let Some(world) = &mut self.world else { return };
        (self.knocks).extend(world.advance(sight.dt, &people, &sight.tuning.ball));
        let is_served = matches!(sight.phase(), Some(Phase::Toss | Phase::Rally));
        let mut spare = self.balls.len().saturating_sub(MOST_BALLS);
        self.balls.retain_mut(|ball| {
            let is_chased = (self.kids.iter()).any(|kid| kid.errand == Errand::Fetch(ball.id));
            let place = world.state(ball.id).0;
            let is_lost = spare > 0 || !is_within_reach(place, sight);
            spare = spare.saturating_sub(1);
            // In a rally it could be taken for the ball in play.
            if is_served && !is_chased && is_on_court(place) {
                ball.lost_for = ball.lost_for.max(PATIENCE);
            }
            ball.age += sight.dt;
            ball.lost_for +=
                sight.dt * f32::from(is_chased || is_lost || ball.lost_for >= PATIENCE);
            let stays = ball.lost_for < PATIENCE + FADE;
            if !stays {
                world.remove(ball.id);
            }
            stays
        });
    }

    /// Sends the nearest kid on its side to each ball, while there is time.
    fn send(&mut self, sight: &Sight) {
        let Some(world) = &self.world else { return };
        let is_first_fault = is_first_fault(sight);
        // After match point they keep to their posts, which the finale's cameras are clear of.
        let is_dead = matches!(sight.phase(), Some(Phase::PointOver | Phase::Changeover));
        let is_served = !is_dead && sight.phase() != Some(Phase::WaitingToServe);
        for kid in &mut self.kids {
            if is_dead && !is_first_fault && kid.errand == Errand::None {
                kid.dash = kid.dash.map(|_| kid.post);
            }
            let Errand::Fetch(id) = kid.errand else {
                continue;
            };
            let ball = self
                .balls
                .iter()
                .find(|it| it.id == id && it.lost_for < PATIENCE);
            let goes_on = ball.map(|_| world.state(id).0).is_some_and(|ball| {
                ball.z * kid.place.z > 0.0
                    && is_within_reach(ball, sight)
                    && (!is_served || flat(ball - kid.place).length() < NEARLY_THERE)
            });
            if !goes_on {
                kid.errand = Errand::None;
                // They leave the court by the nearer side.
                let is_past = |post: &Post| post.place.x * kid.place.x > 0.0;
                kid.dash = kid
                    .dash
                    .map(|post| if is_past(&post) { post } else { kid.post });
            }
        }
        for ball in self
            .balls
            .iter()
            .filter(|it| is_dead && it.lost_for < PATIENCE)
        {
            let (place, velocity, _) = world.state(ball.id);
            // Between two serves there is only time for a dash along the net.
            let is_hurried = is_first_fault && is_on_court(place);
            if is_hurried && place.z.abs() > AT_THE_NET
                || !is_within_reach(place, sight)
                || (self.kids.iter()).any(|kid| kid.errand == Errand::Fetch(ball.id))
            {
                continue;
            }
            let distance = |kid: &Kid| kid.place.distance(place + flat(velocity));
            let kids = self.kids.iter_mut();
            let free = kids.filter(|kid| kid.errand == Errand::None && kid.place.z * place.z > 0.0);
            let free = free.filter(|kid| !is_hurried || kid.place.z.abs() < AT_THE_NET);
            if let Some(kid) = free.min_by(|a, b| distance(a).total_cmp(&distance(b))) {
                kid.errand = Errand::Fetch(ball.id);
                if is_hurried {
                    let across = kid.post.across();
                    let crosses = place.x * kid.post.place.x.signum() < TURNS_BACK
                        && fault_of_post(&across, sight.court.obstacles()).is_none();
                    kid.dash = Some(if crosses { across } else { kid.post });
                }
            }
        }
    }

    fn run(&mut self, sight: &Sight) {
        let mut others = Vec::new();
        for index in 0..self.kids.len() {
            let own = self.kids[index].place;
            let kids = self.kids.iter().map(|kid| (kid.place, kid.velocity));
            let kids = kids.enumerate().filter(|(other, _)| *other != index);
            others.clear();
            others.extend(sight.players);
            // Two who wait side by side are at ease with each other.
            others.extend(kids.map(|(_, other)| other).filter(|(place, velocity)| {
                (*velocity, self.kids[index].velocity) != (Vec3::ZERO, Vec3::ZERO)
                    || place.distance(own) < NEAREST
            }));
            others.retain(|(place, _): &(Vec3, Vec3)| place.distance(own) < 10.0);
            let (kid, mut meeting) = (&mut self.kids[index], None);
            if let (Errand::Fetch(id), Some(world)) = (kid.errand, &mut self.world) {
                let (ball, velocity, _) = world.state(id);
                let gap = flat(ball - own).length();
                meeting =
                    Some(ball + flat(velocity) * (gap / sight.table.ball_kids_speed).min(0.5));
                if gap < REACH && ball.y < 1.2 {
                    world.remove(id);
                    self.balls.retain(|ball| ball.id != id);
                    kid.pick_up(ball);
                }
            }
            let around = Surroundings {
                obstacles: sight.court.obstacles(),
                others: &others,
            };
            kid.update(sight, meeting, &around);
        }
    }

    /// One that has only just been taken over has been drawn by the match in this frame.
    pub fn loose(&self) -> impl Iterator<Item = Shown> {
        let balls = self.balls.iter().filter(|ball| ball.age > 0.0);
        balls.filter_map(|ball| {
            let (centre, _, orientation) = self.world.as_ref()?.state(ball.id);
            Some(Shown {
                centre,
                orientation,
                size: ramp(PATIENCE + FADE, PATIENCE, ball.lost_for),
                age: ball.age,
            })
        })
    }
}

/// Whether the last call was a fault or a let, after which the server goes again.
fn is_first_fault(sight: &Sight) -> bool {
    let ruling = sight.play.and_then(|play| play.game.last_ruling());
    ruling.is_some_and(|ruling| ruling.winner.is_none())
}

/// Within the lines, or where players stand behind them.
fn is_on_court(place: Vec3) -> bool {
    place.x.abs() < DOUBLES_HALF_WIDTH && place.z.abs() < HALF_LENGTH + 3.0
}

/// Whether no fence or furniture stands between a ball and the court.
fn is_within_reach(ball: Vec3, sight: &Sight) -> bool {
    let lines = Vec3::new(DOUBLES_HALF_WIDTH, 0.0, HALF_LENGTH);
    let [from, to] = [ball.clamp(-lines, lines), ball].map(|place| place.with_y(0.3));
    ball.x.abs() < GROUND[0]
        && ball.z.abs() < GROUND[1]
        && (from == to || is_clear(from, to, sight.court.obstacles()))
}
