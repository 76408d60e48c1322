//! Where and in what shape one court's ball is drawn.
//!
//! In a match a contact takes no time. Here the ball stays for as long as the solved contact lasts,
//! or longer if that would be too brief to see, and afterwards catches up with the match's ball.

use super::Solver;
use super::cue::{Against, Cue};
use super::film::Film;
use glam::{Affine3A, Quat, Vec3};
use std::sync::mpsc::{Receiver, TryRecvError};
use sweetspot_fem::SkinPoint;
use sweetspot_sim::math::ramp;
use sweetspot_sim::racket::Racket;
use sweetspot_sim::tuning::Surface;
use sweetspot_sim::{Ball, Event, TICK};

/// A contact that is still unsolved this many seconds of play later is not shown.
const PATIENCE: f32 = 0.05;
/// The last shape eases back to a sphere in this share of the time that the contact was shown for.
const EASING: f32 = 0.3;
/// A ball that strays this far in a frame from where its speed takes it has been put elsewhere.
const CUT_DISTANCE: f32 = 2.0;

/// One frame of a match, in court space.
pub struct Moment<'a> {
    /// The match's ball, interpolated to the moment that is drawn.
    pub ball: Ball,
    /// Where it is at the last tick, which is `ahead` seconds after that moment.
    pub latest: Vec3,
    pub ahead: f32,
    /// Seconds of play, and real ones, since the last frame.
    pub dt: f32,
    pub real_dt: f32,
    /// What has happened since the last frame.
    pub events: &'a [Event],
    pub surface: &'a Surface,
    /// Whether any camera can see the ball. If none can, nothing is solved.
    pub seen: bool,
    /// Where a seat's racket is drawn.
    pub racket: &'a dyn Fn(usize) -> Option<Affine3A>,
}

/// What to draw.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Picture {
    pub centre: Vec3,
    pub orientation: Quat,
    /// The points of a ball of radius 1 in its own space, or `None` while it is round.
    pub shape: Option<Vec<SkinPoint>>,
    /// A seat, and its strings' displacements in the space of its racket.
    pub strings: Option<(usize, Vec<Vec3>)>,
    /// Which way the thing being touched faces.
    pub touching: Option<Vec3>,
}

struct Showing {
    cue: Cue,
    order: Receiver<Film>,
    film: Option<Film>,
    /// Seconds of play since the touch, and seconds of the film that have been shown.
    age: f32,
    played: f32,
}

/// What is left of the last contact, fading away.
#[derive(Default)]
struct Afterwards {
    lag: Vec3,
    shape: Vec<SkinPoint>,
    age: f32,
    easing: f32,
}

#[derive(Default)]
pub struct BallShaper {
    picture: Picture,
    showing: Option<Showing>,
    afterwards: Afterwards,
    last_position: Vec3,
    rackets: Vec<Option<Racket>>,
}

impl BallShaper {
    /// Whether a contact is with the solver.
    pub fn is_waiting(&self) -> bool {
        (self.showing.as_ref()).is_some_and(|showing| showing.film.is_none())
    }

    /// Says which racket each seat has. Until then all have the standard one.
    pub fn hand_out(&mut self, rackets: impl IntoIterator<Item = Option<Racket>>) {
        self.rackets.clear();
        self.rackets.extend(rackets);
    }

    /// The last frame's picture.
    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    pub fn advance(&mut self, moment: &Moment, solver: &Solver) -> &Picture {
        let moved = moment.ball.position.distance(self.last_position);
        if moment.dt < 0.0 || moved > CUT_DISTANCE + moment.ball.velocity.length() * moment.dt {
            (self.showing, self.afterwards) = Default::default();
        }
        self.last_position = moment.ball.position;
        self.afterwards.age += moment.dt;
        if let Some(showing) = &mut self.showing {
            showing.age += moment.dt;
        }
        if moment.seen {
            self.listen(moment, solver);
        }
        self.fly(moment, solver);
        if let Some(mut showing) = self.showing.take()
            && self.show(&mut showing, moment, solver)
        {
            self.showing = Some(showing);
        }
        &self.picture
    }

    fn listen(&mut self, moment: &Moment, solver: &Solver) {
        let (orientation, tuning) = (self.picture.orientation, solver.tuning());
        let cue = |event| {
            Cue::of(
                event,
                orientation,
                moment.racket,
                &self.rackets,
                moment.surface,
                tuning,
            )
        };
        let Some(mut cue) = moment.events.iter().rev().find_map(cue) else {
            return;
        };
        // Events carry no time within their tick, but the ball has flown straight since.
        let (flown, velocity) = (moment.latest - cue.after.position, cue.after.velocity);
        let age = flown.dot(velocity) / velocity.length_squared().max(0.01) - moment.ahead;
        let age = age.clamp(-moment.ahead, moment.dt.max(0.0));
        let still_to_turn = Quat::from_scaled_axis(cue.approach.spin * (moment.dt - age));
        cue.approach.orientation = still_to_turn * cue.approach.orientation;
        self.showing = solver.order(&cue).map(|order| Showing {
            cue,
            order,
            film: None,
            age,
            played: 0.0,
        });
    }

    fn fly(&mut self, moment: &Moment, solver: &Solver) {
        let left = &self.afterwards;
        let behind = 1.0 - smooth(ramp(0.0, solver.tuning().ball.shown.catch_up, left.age));
        let rounded = smooth(ramp(0.0, left.easing, left.age));
        let ease = |&(point, normal): &SkinPoint| {
            let round = point.normalize_or_zero();
            (point.lerp(round, rounded), normal.lerp(round, rounded))
        };
        let spin =
            (self.showing.as_ref()).map_or(moment.ball.spin, |showing| showing.cue.before.spin);
        self.picture = Picture {
            centre: moment.ball.position + left.lag * behind,
            orientation: (Quat::from_scaled_axis(spin * moment.dt) * self.picture.orientation)
                .normalize(),
            shape: (rounded < 1.0).then(|| left.shape.iter().map(ease).collect()),
            strings: None,
            touching: None,
        };
    }

    /// Returns whether there is more to show.
    fn show(&mut self, showing: &mut Showing, moment: &Moment, solver: &Solver) -> bool {
        let cue = &showing.cue;
        match (showing.order.try_recv(), &showing.film) {
            (Ok(film), _) => showing.film = Some(film),
            (Err(TryRecvError::Disconnected), None) => return false,
            _ => {}
        }
        let normal = cue.space.transform_vector3(Vec3::Z);
        if showing.age <= 0.0 {
            self.picture.centre = cue.before.position + cue.before.velocity * showing.age;
            if let Against::Racket { offset, .. } = cue.against {
                // A racket is drawn with its centre on the ball, so a mishit must edge across it.
                let aside = showing.space(moment).transform_vector3(offset.extend(0.0));
                self.picture.centre += aside * ramp(-TICK, 0.0, showing.age);
            }
            return true;
        }
        let stretch = solver.tuning().ball.shown.stretch * moment.dt / moment.real_dt.max(1e-6);
        let Some(film) = &showing.film else {
            let (space, radius) = (showing.space(moment), solver.tuning().ball.radius());
            let start = match cue.against {
                Against::Racket { offset, .. } => offset,
                _ => glam::Vec2::ZERO,
            };
            self.hold(
                space.transform_point3(start.extend(radius)),
                Vec::new(),
                0.0,
                moment,
            );
            return showing.age < PATIENCE;
        };
        let shown_for = film.duration().max(stretch);
        showing.played += moment.dt.min(showing.age) * film.duration() / shown_for;
        if showing.played > film.duration() {
            return false;
        }
        let (space, still) = (showing.space(moment), film.at(showing.played));
        if let Against::Racket { seat, reversed, .. } = cue.against {
            let racket = cue.racket.as_ref().unwrap_or(&solver.tuning().racket);
            let strings = strings_of_node(still.strings, reversed, racket.strings.mains);
            self.picture.strings = Some((seat, strings));
        }
        self.picture.orientation = Quat::from_mat3a(&space.matrix3) * still.orientation;
        self.picture.shape = Some(still.shape.clone());
        self.picture.touching = Some(normal);
        self.hold(
            space.transform_point3(still.centre),
            still.shape,
            shown_for * EASING,
            moment,
        );
        true
    }

    /// Keeps the ball at a contact, and notes what will be left to fade if this frame is its last.
    fn hold(&mut self, centre: Vec3, shape: Vec<SkinPoint>, easing: f32, moment: &Moment) {
        self.picture.centre = centre;
        self.afterwards = Afterwards {
            lag: centre - moment.ball.position,
            shape,
            age: 0.0,
            easing,
        };
    }
}

impl Showing {
    /// From contact space to court space, now. A hit rides on the drawn racket. Anything else
    /// slides on with the match's ball for as long as it is held back, so that pace is not lost.
    fn space(&self, moment: &Moment) -> Affine3A {
        let cue = &self.cue;
        if let Against::Racket { seat, reversed, .. } = cue.against
            && let Some(racket) = (moment.racket)(seat)
        {
            let turn = if reversed { std::f32::consts::PI } else { 0.0 };
            return racket * Affine3A::from_rotation_y(turn);
        }
        let along = (cue.after.velocity).reject_from(cue.space.transform_vector3(Vec3::Z));
        Affine3A::from_translation(along * (self.age - self.played)) * cue.space
    }
}

/// Seen from the back, the grid's columns run the other way.
fn strings_of_node(mut strings: Vec<Vec3>, reversed: bool, mains: u32) -> Vec<Vec3> {
    if reversed {
        let columns = mains as usize + 2;
        strings.chunks_mut(columns).for_each(<[Vec3]>::reverse);
        (strings.iter_mut()).for_each(|moved| *moved *= Vec3::new(-1.0, 1.0, -1.0));
    }
    strings
}

pub(super) fn smooth(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}
