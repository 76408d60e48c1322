//! The life round a court: its crowd, its umpire, its ball kids and their balls, and its dust.
//!
//! It reads the match and is only drawn. All is in court space.

mod bodies;
mod crowd;
mod kid;
mod kids;
mod loose;
mod poses;
#[cfg(test)]
pub(crate) mod probe;
mod steering;
mod umpire;

use std::f32::consts::PI;

use glam::{Affine3A, Vec3};
use sweetspot_sim::arena::{Contact, Obstacle};
use sweetspot_sim::math::on_ground;
use sweetspot_sim::score::team_of;
use sweetspot_sim::{Event, Phase, Tuning};

use super::ceremony::Beat;
use super::obstacles::Solid;
use super::{CourtState, Play};
use crate::athlete::approach;
use crate::base::Clock;
use crate::look::{LifeTable, Look, Mood};
pub(crate) use bodies::{Bodies, Stagehands};
use crowd::Crowd;
pub(crate) use kid::Post;
use kids::BallKids;
pub(crate) use kids::{MOST_BALL_KIDS, fault_of_post};
use umpire::ChairUmpire;

/// See [`Mood::seconds`].
const PERIOD: f32 = 200.0 * PI;
/// What is left of all that repeats, with reduced motion.
const SUBDUED: f32 = 0.4;

/// What everyone sees of the court in one frame.
#[derive(Clone, Copy)]
struct Sight<'a> {
    court: &'a CourtState,
    play: Option<&'a Play>,
    beat: Option<Beat>,
    /// Where each player is drawn, and their velocity.
    players: &'a [(Vec3, Vec3)],
    /// What there is to look at.
    focus: Vec3,
    seconds: f32,
    dt: f32,
    table: &'a LifeTable,
    tuning: &'a Tuning,
}

impl Sight<'_> {
    fn events(&self) -> &[Event] {
        self.play.map_or(&[], |play| &play.journal.events)
    }

    /// `None` while there is no match, or a ceremony has its players.
    fn phase(&self) -> Option<Phase> {
        let play = self.play.filter(|_| self.beat.is_none())?;
        (!play.is_walking_on()).then(|| play.game.phase())
    }
}

pub(crate) struct Life {
    crowd: Crowd,
    umpire: Option<ChairUmpire>,
    kids: BallKids,
    /// The take and the beat that are on screen. When either changes, the picture has cut.
    shot: (Option<u64>, Option<Beat>),
    is_cut: bool,
    players: Vec<(Vec3, Vec3)>,
    seconds: f32,
    wind: Vec3,
}

impl Life {
    /// `seat` is the umpire's.
    pub fn new(seat: Option<Affine3A>, posts: &[Post]) -> Self {
        Self {
            crowd: Crowd::default(),
            umpire: seat.map(ChairUmpire::new),
            kids: BallKids::new(posts),
            shot: (None, None),
            is_cut: false,
            players: Vec::new(),
            seconds: 0.0,
            wind: Vec3::ZERO,
        }
    }

    /// Tells it what loose balls bounce off. With no ball kids there are none, and it reads nothing.
    pub fn furnish(&mut self, solids: impl Iterator<Item = Solid>) {
        if !self.kids.kids.is_empty() {
            self.kids.solids = solids.collect();
        }
    }

    /// The room that the umpire takes up, with the canopy over them.
    pub fn umpires_box(&self) -> Option<Obstacle> {
        self.umpire.as_ref().map(ChairUmpire::room)
    }

    /// What loose balls have hit in this frame.
    pub fn knocks(&self) -> &[Contact] {
        &self.kids.knocks
    }

    /// Where the ball kids wait.
    pub fn posts(&self) -> impl Iterator<Item = Vec3> {
        self.kids.kids.iter().map(|kid| kid.post.place)
    }

    pub fn update(
        &mut self,
        court: &mut CourtState,
        clock: &Clock,
        table: &LifeTable,
        tuning: &Tuning,
    ) {
        let (play, beat) = (court.shown(), court.staging.map(|staging| staging.beat));
        // A celebration finds everyone where they are, but for a ball kid who would cross its picture.
        let staged = beat.filter(|beat| *beat != Beat::Celebration);
        let shot = (play.map(|play| play.take), staged);
        let is_cut = std::mem::replace(&mut self.shot, shot) != shot
            || beat.is_some() && self.kids.kids.iter().any(|kid| kid.dash.is_some());
        self.follow_players(court, clock, is_cut);
        self.seconds = (self.seconds + clock.dt) % PERIOD;
        if let Some(play) = play {
            let wind = play.game.setup().wind + on_ground(tuning.ball.air.wind.into());
            self.wind = self.wind.lerp(wind, approach(0.5, clock.dt));
        }
        let sight = Sight {
            court,
            play,
            beat,
            players: &self.players,
            focus: self.focus(court, beat),
            seconds: self.seconds,
            dt: clock.dt,
            table,
            tuning,
        };
        self.crowd.update(&sight, is_cut);
        if let Some(umpire) = &mut self.umpire {
            umpire.update(&sight, is_cut);
        }
        court.ball_is_loose = self.kids.update(&sight, is_cut);
        self.is_cut = is_cut;
    }

    fn follow_players(&mut self, court: &CourtState, clock: &Clock, is_cut: bool) {
        let seats = court.shown().map_or(0, |play| play.entrants.len());
        self.players.resize(seats, Default::default());
        for (seat, (place, velocity)) in self.players.iter_mut().enumerate() {
            let playing = || Some(court.shown()?.place(seat, clock.alpha));
            let now = court.staged(seat).map(|cue| cue.position).or_else(playing);
            let step = now.unwrap_or_default() - *place;
            *place += step;
            if is_cut {
                *velocity = Vec3::ZERO;
            } else if clock.dt > 0.0 {
                *velocity = (step / clock.dt).clamp_length_max(9.0);
            }
        }
    }

    /// The ball while it is in play; then whoever has won the point, or all who are in a ceremony.
    fn focus(&self, court: &CourtState, beat: Option<Beat>) -> Vec3 {
        let Some(game) = court.shown().map(|play| &play.game) else {
            return Vec3::Y;
        };
        let has_just_died = game.phase() == Phase::PointOver && game.seconds_in_phase() < 0.5;
        if beat.is_none() && (game.phase().is_live() || has_just_died) {
            return court.drawn_ball.centre;
        }
        let winner = game.last_ruling().and_then(|ruling| ruling.winner);
        let winner = winner.filter(|_| beat.is_none_or(|beat| beat == Beat::Celebration));
        let seats = self.players.iter().enumerate();
        let (sum, count) = seats
            .filter(|(seat, _)| winner.is_none_or(|team| team == team_of(*seat)))
            .fold((Vec3::ZERO, 0.0), |(sum, count), (_, (place, _))| {
                (sum + *place, count + 1.0)
            });
        sum / f32::max(count, 1.0) + Vec3::Y * 1.4
    }

    fn mood(&self, court: &CourtState, table: &LifeTable, reduced_motion: bool) -> Mood {
        let mood = self.crowd.mood();
        Mood {
            court: court.placement.translation.into(),
            focus: mood.focus.map(|it| court.placement.transform_point3(it)),
            seconds: self.seconds,
            liveliness: table.crowd.liveliness * if reduced_motion { SUBDUED } else { 1.0 },
            wind: court.placement.transform_vector3(self.wind),
            ..mood
        }
    }

    /// Moves the crowd, the flags and the dust.
    pub fn stir(&self, look: &mut Look, court: &CourtState, dt: f32, reduced_motion: bool) {
        look.set_mood(court.node, self.mood(court, look.life(), reduced_motion));
        if self.is_cut {
            return look.clear_dust(court.node);
        }
        look.drift_dust(court.node, self.wind, dt);
        for (grip, (_, velocity)) in court.grips.iter().zip(&self.players) {
            if let Some(shoe) = grip.and_then(|grip| grip.sliding_shoe) {
                look.skid(court.node, shoe, *velocity, dt);
            }
        }
        let play = court.shown().filter(|_| !court.ball_is_loose);
        for event in play.iter().flat_map(|play| &play.journal.events) {
            if let Event::Bounce { contact, mark, .. } = event {
                look.raise_dust(court.node, mark, contact.before.velocity);
            }
        }
    }
}
