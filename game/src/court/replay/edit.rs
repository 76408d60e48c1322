//! Cuts a rally into takes, and finds each a camera that has a clear view of it.

use glam::Vec3;
use sweetspot_sim::arena::Obstacle;
use sweetspot_sim::court::{DOUBLES_HALF_WIDTH, HALF_LENGTH};
use sweetspot_sim::math::flat;
use sweetspot_sim::score::team_of;
use sweetspot_sim::tuning::ReplayTable;
use sweetspot_sim::{Hit, TICK};

use super::Chase;
use super::chase::NEAR;
use super::footage::{Still, between};
use super::pan::Pan;
use super::rally::Rally;
use crate::base::Lens;
use crate::court::camera::sight::{distance_to_person, has_room, is_clear, is_hidden_by};

/// Cameras stand within this of the middle of the court, inside the usual fences.
const ROOM: Vec3 = Vec3::new(DOUBLES_HALF_WIDTH + 2.9, 12.0, HALF_LENGTH + 5.6);
/// A hitter is in the picture from and until so many seconds after their hit.
const STROKE: [f32; 2] = [-0.7, 0.4];
/// A serve is shown from at least this long before the hit, for its toss.
const TOSS: f32 = 0.9;
/// A ball that never lands is followed for this long.
const NO_LANDING: f32 = 0.5;
/// The picture stops on a mark once the ball has gone this many metres on, or after these seconds.
const OFF_THE_MARK: (f32, f32) = (0.3, 0.6);
/// A camera that would need more than this, in radians from top to bottom, is too near.
const WIDEST: f32 = 1.1;
const NARROWEST: f32 = 0.24;
/// Metres that a tripod keeps from anyone, and that a close-up does.
const TRIPOD_ROOM: f32 = 1.6;
const CLOSE_UP_ROOM: f32 = 0.25;
/// People may hide the ball for this share of a take, as they do for a moment in any picture.
const MOST_HIDDEN: f32 = 0.1;
const CHEST: f32 = 1.2;

pub(super) enum Camera {
    Pan(Pan),
    CloseUp,
    /// The usual one, where no other has a view.
    Television,
}

/// A stretch of a replay under one camera. Times are in seconds since the last hit.
pub(super) struct Take {
    pub until: f32,
    pub speed: f32,
    pub camera: Camera,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// The last strokes from afar, and the very last more slowly from nearby.
    Plain,
    /// The same, with the last stroke followed from the strings to the bounce.
    CloseUp,
    /// The bounce of a close call alone.
    MarkOnly,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    LeadUp,
    LastStroke,
}

/// When a replay starts, when it turns to the last stroke, and when it ends.
pub(super) fn times(rally: &Rally, style: Style, table: &ReplayTable) -> [f32; 3] {
    let last = rally.last();
    let landing = last.landing.map(|landing| landing.seconds);
    let end = match landing {
        Some(seconds) if rally.is_close_call(table) => {
            let after = last.landing.map(|it| flat(it.contact.after.velocity));
            let leaving = OFF_THE_MARK.0 / after.unwrap_or_default().length();
            seconds + table.contact.approach.max(leaving.min(OFF_THE_MARK.1))
        }
        Some(seconds) => seconds + table.after_bounce,
        None => NO_LANDING,
    };
    let cue = |hit: &Hit| {
        let least = if hit.stroke.is_serve() { TOSS } else { 0.0 };
        since(last.hit.tick, hit) - table.before_hit.max(least)
    };
    let mut hits = rally.shots.iter().map(|shot| &shot.hit);
    let first = hits.find(|hit| since(last.hit.tick, hit) >= -table.lead_up);
    match landing.filter(|_| style == Style::MarkOnly) {
        Some(seconds) => {
            let start = seconds - table.close_call.before_bounce;
            [start, start, end]
        }
        None => [cue(first.unwrap_or(&last.hit)), cue(&last.hit), end],
    }
}

/// All of `choices`, from another one for each `turn`.
fn in_turn<T>(choices: &[T], turn: usize) -> impl Iterator<Item = &T> {
    let (before, from) = choices.split_at(turn % choices.len().max(1));
    from.iter().chain(before)
}

/// Whether the ball is close under a wall or a fence that the camera looks over from outside.
fn is_under_wall(eye: Vec3, ball: Vec3) -> bool {
    let (outwards, room) = (eye.signum(), ROOM.with_y(f32::MAX));
    ((eye * outwards).cmpgt(room) & (ball * outwards).cmpgt(room)).any()
}

fn since(tick: u64, hit: &Hit) -> f32 {
    (hit.tick as i64 - tick as i64) as f32 * TICK
}

pub(super) struct Edit<'a> {
    pub rally: &'a Rally,
    pub stills: &'a [Still],
    pub obstacles: &'a [Obstacle],
    /// Where the umpire's helpers stand.
    pub bystanders: &'a [Vec3],
    /// The scene's cameras for replays: where each is, and its field of view.
    pub placed: &'a [(Vec3, f32)],
    pub table: &'a ReplayTable,
    pub aspect: f32,
    /// Each number begins its search for cameras at another place.
    pub turn: usize,
    /// Where the cameras stood when this rally was shown before.
    pub used: &'a [Vec3],
}

impl Edit<'_> {
    /// The takes, and the close-up that any of them uses. `None` if a mark alone cannot be shown.
    pub fn cut(&self, style: Style, [start, last, end]: [f32; 3]) -> Option<(Vec<Take>, Chase)> {
        let (table, shot) = (self.table, self.rally.last());
        let mut chase = Chase {
            shot: shot.clone(),
            shows_mark: self.rally.is_close_call(table),
            mirrored: false,
        };
        let close_up = |until| Take {
            until,
            speed: table.close_up_speed,
            camera: Camera::CloseUp,
        };
        let nearby = |from, until| self.take([from, until], table.speed, Part::LastStroke);
        let bounce = shot.landing.map_or(end, |landing| landing.seconds);
        let end = match chase.shows_mark {
            true => end,
            false => self.leaves_at(bounce).map_or(end, |left| left.min(end)),
        };
        let mut takes = Vec::new();
        if start < last {
            takes.push(self.take([start, last], 1.0, Part::LeadUp));
        }
        // It cuts away as the ball leaves the court, before it could follow it into a wall.
        let followed = match chase.shows_mark {
            true => end,
            false => (bounce + table.contact.approach / 4.0).min(end),
        };
        // The close-up waits for the ball, which it has no room for from afar.
        let coming = between(self.stills, last, 0.0).iter().rev();
        let near = coming.take_while(|it| it.ball.distance(shot.hit.launch.position) < NEAR);
        let arrives = near
            .last()
            .map_or(0.0, |still| still.seconds)
            .max(-table.contact.approach)
            .max(last);
        if style == Style::CloseUp && self.suits(&chase, arrives, followed) {
            takes.extend((last < arrives).then(|| nearby(last, arrives)));
            takes.push(close_up(followed));
            takes.extend((followed < end).then(|| nearby(followed, end)));
            return Some((takes, chase));
        }
        let marked = (bounce - table.close_call.before_bounce).max(last);
        chase.shows_mark = chase.shows_mark
            && [false, true].into_iter().any(|mirrored| {
                chase.mirrored = mirrored;
                self.suits(&chase, marked, end)
            });
        match (chase.shows_mark, style) {
            (false, Style::MarkOnly) => return None,
            (false, _) => takes.push(nearby(last, end)),
            (true, Style::MarkOnly) => takes.push(close_up(end)),
            (true, _) => takes.extend([nearby(last, marked), close_up(end)]),
        }
        Some((takes, chase))
    }

    /// When the ball gets to the fences after its `bounce`, which is no picture to end on.
    fn leaves_at(&self, bounce: f32) -> Option<f32> {
        let mut after = self.stills.iter().filter(|still| still.seconds > bounce);
        let gone = after.find(|still| still.ball.with_y(0.0).abs().cmpgt(ROOM).any());
        gone.map(|still| still.seconds)
    }

    /// High up, where all the players can be seen.
    fn far_places(&self) -> Vec<Vec3> {
        let (side, end) = self.sides();
        let places = [
            [side * 7.6, 5.2, end * 17.2],
            [-side * 7.6, 4.2, -end * 17.2],
            [0.0, 9.5, end * 17.4],
            [-side * 7.6, 3.4, end * 17.2],
            [side * 7.6, 7.0, -end * 17.2],
        ];
        places.map(Vec3::from).into()
    }

    /// For the last stroke: behind its hitter, facing them from the far end, beside the court, or
    /// above them.
    fn near_places(&self) -> Vec<Vec3> {
        let ((side, end), hit) = (self.sides(), &self.rally.last().hit);
        let ball_side = (hit.launch.position.x - hit.feet.x).signum();
        let aimed = hit.target.x.signum();
        let places = [
            hit.feet + Vec3::new(ball_side * 2.4, 2.0, end * 4.4),
            Vec3::new(-aimed * 2.2, 2.6, -end * 17.2),
            Vec3::new(aimed * 8.2, 2.4, -end * 15.5),
            hit.feet + Vec3::new(-side * 3.0, 4.6, end * 5.5),
            Vec3::new(-side * 8.2, 2.5, end * 17.0),
            Vec3::new(-aimed * 7.0, 4.5, -end * 17.2),
        ];
        places.map(|place| place.clamp(-ROOM, ROOM)).into()
    }

    /// The signs of the last hitter's x and z.
    fn sides(&self) -> (f32, f32) {
        let feet = self.rally.last().hit.feet;
        (feet.x.signum(), feet.z.signum())
    }

    fn take(&self, [from, until]: [f32; 2], speed: f32, part: Part) -> Take {
        let places = match part {
            Part::LeadUp => self.far_places(),
            Part::LastStroke => self.near_places(),
        };
        let stills = between(self.stills, from, until);
        let wanted: Vec<_> = stills.iter().map(|it| self.wanted(it, part)).collect();
        let pan = |eye, narrowest| Pan::new(eye, narrowest, stills[0].seconds, &wanted);
        let is_furniture = |it: &&Obstacle| it.distance_to(Vec3::Y) < ROOM.x;
        let furniture = Vec::from_iter(self.obstacles.iter().filter(is_furniture).copied());
        let suits = |pan: &Pan, obstacles| {
            let lens = |still: &Still| pan.lens(still.seconds, self.aspect);
            stills
                .iter()
                .all(|still| lens(still).field_of_view < WIDEST.max(pan.narrowest + 0.01))
                && self.has_view(stills, (TRIPOD_ROOM, obstacles), lens)
        };
        // By turns they get the last stroke and the ones before. A designer may want a fence in view.
        let is_theirs = self.turn.is_multiple_of(2) == (part == Part::LastStroke);
        let find = |are_used: bool| {
            let is_wanted = |eye: &Vec3| self.used.contains(eye) == are_used;
            let mut placed = in_turn(self.placed, self.turn / 2)
                .filter(|(eye, _)| is_theirs && is_wanted(eye))
                .filter(|(eye, _)| !stills.iter().any(|it| is_under_wall(*eye, it.ball)))
                .map(|(eye, field_of_view)| pan(*eye, *field_of_view));
            placed.find(|pan| suits(pan, &furniture)).or_else(|| {
                let own = in_turn(&places, self.turn).filter(|eye| is_wanted(eye));
                (own.map(|eye| pan(*eye, NARROWEST))).find(|pan| suits(pan, self.obstacles))
            })
        };
        let pan = find(false).or_else(|| find(true));
        Take {
            until,
            speed,
            camera: pan.map_or(Camera::Television, Camera::Pan),
        }
    }

    fn suits(&self, chase: &Chase, from: f32, until: f32) -> bool {
        let hitter = chase.shot.hit.player;
        self.has_view(
            between(self.stills, from, until),
            (CLOSE_UP_ROOM, self.obstacles),
            |still| chase.lens_at(still.seconds, still.ball, still.players[hitter], self.table),
        )
    }

    /// The seats that are playing a stroke.
    fn hitters(&self, still: &Still) -> impl Iterator<Item = usize> {
        let (last, now) = (self.rally.last().hit.tick, still.seconds);
        let hits = self.rally.shots.iter().map(|shot| &shot.hit);
        hits.filter(move |hit| (STROKE[0]..STROKE[1]).contains(&(now - since(last, hit))))
            .map(|hit| hit.player)
    }

    /// What must be in the picture.
    fn wanted(&self, still: &Still, part: Part) -> Vec<Vec3> {
        let last = self.rally.last();
        let seats = 0..still.players.len();
        let mut shown: Vec<_> = self.hitters(still).collect();
        if part == Part::LeadUp {
            shown.extend(seats);
        } else if last
            .landing
            .is_none_or(|landing| still.seconds > landing.seconds / 2.0)
        {
            let distance = |seat: &usize| still.players[*seat].distance(still.ball);
            let beaten = seats.filter(|seat| team_of(*seat) != team_of(last.hit.player));
            shown.extend(beaten.min_by(|a, b| distance(a).total_cmp(&distance(b))));
        }
        let outline = [
            Vec3::ZERO,
            Vec3::new(0.8, 2.2, 0.0),
            Vec3::new(-0.8, 2.2, 0.0),
        ];
        let people =
            (shown.into_iter()).flat_map(|seat| outline.map(|it| still.players[seat] + it));
        people.chain([still.ball]).collect()
    }

    fn has_view(
        &self,
        stills: &[Still],
        (room, obstacles): (f32, &[Obstacle]),
        lens: impl Fn(&Still) -> Lens,
    ) -> bool {
        let mut hidden = 0.0;
        for still in stills {
            let eye = lens(still).eye;
            let people = || still.players.iter().chain(self.bystanders);
            let hitters = || self.hitters(still).map(|seat| still.players[seat]);
            let mut subjects = hitters().map(|feet| feet.with_y(CHEST)).chain([still.ball]);
            if !has_room(eye, obstacles)
                || people().any(|feet| distance_to_person(eye, *feet) < room)
                || !subjects.all(|point| is_clear(eye, point, obstacles))
            {
                return false;
            }
            let hides = |feet: &Vec3| {
                is_hidden_by(eye, still.ball, *feet)
                    || hitters()
                        .any(|own| own != *feet && is_hidden_by(eye, own.with_y(CHEST), *feet))
            };
            hidden += f32::from(people().any(hides));
        }
        hidden <= MOST_HIDDEN * stills.len() as f32
    }
}
