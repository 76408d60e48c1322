//! Singles play shot by shot, in the figures by which professional tennis is known.

mod measures;
mod real;

pub use real::Real;

use glam::Vec3;

use crate::flight::Air;
use crate::math::RPM;
use crate::score::{Score, Won, team_of};
use crate::{Hit, Match, PointRecord, Stroke, TICK, Tuning, Wing};

/// One hit and its first bounce.
#[derive(Clone, Debug)]
struct Shot {
    team: usize,
    /// Seconds since the point's serve.
    time: f32,
    stroke: Stroke,
    forehand: bool,
    speed: f32,
    /// Revolutions a minute; backspin is negative.
    spin: f32,
    contact: Vec3,
    volleyed: bool,
    /// It landed in, or was played on.
    good: bool,
    landing: Option<Vec3>,
    /// Seconds to the landing.
    flight: Option<f32>,
    height_at_net: Option<f32>,
}

/// The last serve and all that followed it.
#[derive(Clone, Debug)]
struct Point {
    shots: Vec<Shot>,
    second_serve: bool,
    winner: usize,
    /// It ends a game that is no tiebreak.
    ends_game: bool,
}

/// The points of any number of singles matches, ready to be measured.
#[derive(Clone, Debug, Default)]
pub struct ShotFigures(Vec<Point>);

impl ShotFigures {
    pub fn of(game: &Match, tuning: &Tuning) -> Self {
        let mut score = Score::new(game.setup().format.clone(), game.setup().doubles(), 0);
        let air = game.air(tuning);
        let points = game.history().iter().filter_map(|record| {
            let tiebreak = score.in_tiebreak();
            let ends_game = score.award(record.winner).won > Won::Point && !tiebreak;
            Point::new(record, ends_game, &air)
        });
        Self(points.collect())
    }

    pub fn add(&mut self, more: &Self) {
        self.0.extend_from_slice(&more.0);
    }

    /// Every figure of [`Real::ALL`], in that order. One with nothing to measure is `None`.
    pub fn measure(&self) -> Vec<(&'static Real, Option<f32>)> {
        let found = measures::all(&self.0);
        let value = |name| found.iter().find(|(own, _)| own == name)?.1;
        Real::ALL
            .iter()
            .map(|real| (real, value(real.name)))
            .collect()
    }
}

impl Point {
    fn new(record: &PointRecord, ends_game: bool, air: &Air) -> Option<Self> {
        let hits = &record.hits[record.hits.iter().rposition(|hit| hit.stroke.is_serve())?..];
        let shot = |(index, hit): (usize, &Hit)| {
            let flight = hit.landing.map(|_| air.fly(&hit.launch));
            Shot {
                team: team_of(hit.player),
                time: (hit.tick - hits[0].tick) as f32 * TICK,
                stroke: hit.stroke,
                forehand: hit.wing == Wing::Forehand,
                speed: hit.launch.velocity.length(),
                spin: hit.launch.spin.length().copysign(hit.launch.topspin()) / RPM,
                contact: hit.launch.position,
                volleyed: index > 0 && hits[index - 1].landing.is_none(),
                good: index + 1 < hits.len() || team_of(hit.player) == record.winner,
                landing: hit.landing,
                flight: flight.map(|flight| flight.seconds),
                height_at_net: flight.and_then(|flight| Some(flight.over_net?.y)),
            }
        };
        Some(Self {
            shots: hits.iter().enumerate().map(shot).collect(),
            second_serve: record.second_serve,
            winner: record.winner,
            ends_game,
        })
    }

    /// The shots that landed in: a double fault has none, and an ace one.
    fn length(&self) -> usize {
        self.shots.iter().filter(|shot| shot.good).count()
    }

    fn server_won(&self) -> bool {
        self.winner == self.shots[0].team
    }

    /// The shots from the third on.
    fn rally(&self) -> &[Shot] {
        self.shots.get(2..).unwrap_or_default()
    }
}
