//! Single experiments on the scorer, the flight and the bounce.

use glam::Vec3;
use serde::Serialize;

use crate::court::HALF_LENGTH;
use crate::flight::Air;
use crate::math::{RPM, elevation, flat, raised};
use crate::score::{Score, team_of};
use crate::tuning::{Format, Surface};
use crate::{Ball, TICK, Tuning, contact};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Scored {
    /// From the first server's side.
    pub score: String,
    pub finished: bool,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("column {column}: {cause}")]
pub struct BadPoints {
    pub column: usize,
    pub cause: String,
}

/// Scores a line of `S` (the server won the point) and `R`, in either case, with any spaces.
pub fn score(points: &str, format: &Format) -> Result<Scored, BadPoints> {
    let mut score = Score::new(format.clone(), false, 0);
    for (index, letter) in points
        .chars()
        .enumerate()
        .filter(|(_, letter)| !letter.is_whitespace())
    {
        let bad = |cause| {
            Err(BadPoints {
                column: index + 1,
                cause,
            })
        };
        let serving = team_of(score.server());
        match letter.to_ascii_uppercase() {
            'S' | 'R' if score.winner().is_some() => {
                return bad(format!(
                    "the match ended {} before this point",
                    score.summary(0)
                ));
            }
            'S' => score.award(serving),
            'R' => score.award(1 - serving),
            _ => return bad(format!("{letter:?} is neither S nor R")),
        };
    }
    Ok(Scored {
        score: score.summary(0),
        finished: score.winner().is_some(),
    })
}

/// A ball heading down the court at `angle` degrees above level, with `spin_rpm` of topspin.
fn heading_down_court(position: Vec3, speed: f32, angle: f32, spin_rpm: f32) -> Ball {
    Ball {
        position,
        velocity: raised(Vec3::NEG_Z, angle.to_radians()) * speed,
        spin: Vec3::NEG_X * (spin_rpm * RPM),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FlightReport {
    pub range: f32,
    pub time: f32,
    pub apex: f32,
    pub landing_speed: f32,
    /// (distance, height) at each tick.
    #[serde(skip)]
    pub path: Vec<(f32, f32)>,
}

/// A ball hit from the baseline, as if there were no net. Heights are of the ball's centre.
pub fn flight(speed: f32, angle: f32, height: f32, spin_rpm: f32, tuning: &Tuning) -> FlightReport {
    flight_through(
        Air::new(&tuning.ball, Vec3::ZERO),
        speed,
        angle,
        height,
        spin_rpm,
    )
}

/// The same in other air.
pub fn flight_through(
    air: Air,
    speed: f32,
    angle: f32,
    height: f32,
    spin_rpm: f32,
) -> FlightReport {
    let launch = heading_down_court(
        Vec3::new(0.0, height.max(air.radius), HALF_LENGTH),
        speed,
        angle,
        spin_rpm,
    );
    let flight = air.fly_for(&launch, 600 * crate::TICK_RATE as usize);
    let steps = std::iter::successors(Some(launch), |ball| Some(air.step(ball, TICK)));
    let balls = steps
        .take((flight.seconds / TICK) as usize + 1)
        .chain([flight.landing]);
    FlightReport {
        range: flat(flight.landing.position - launch.position).length(),
        time: flight.seconds,
        apex: flight.apex,
        landing_speed: flight.landing.velocity.length(),
        path: balls
            .map(|ball| (HALF_LENGTH - ball.position.z, ball.position.y))
            .collect(),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BounceReport {
    pub speed: f32,
    pub angle: f32,
    pub spin_rpm: f32,
    pub cor: f32,
    /// The surface's, by the ITF's test, whatever ball was asked for.
    pub pace_rating: f32,
    pub pace_class: &'static str,
}

/// A ball that meets the court at `angle` degrees; 90 is straight down.
pub fn bounce(
    surface: &Surface,
    speed: f32,
    angle: f32,
    spin_rpm: f32,
    tuning: &Tuning,
) -> BounceReport {
    let (before, after) = bounced(surface, speed, angle, spin_rpm, tuning);
    let pace_rating = pace_rating(surface, tuning);
    BounceReport {
        speed: after.velocity.length(),
        angle: elevation(after.velocity).to_degrees(),
        spin_rpm: -after.spin.x / RPM,
        cor: -after.velocity.y / before.velocity.y,
        pace_rating,
        pace_class: match pace_rating.round() {
            ..30.0 => "slow",
            ..35.0 => "medium-slow",
            ..40.0 => "medium",
            ..45.0 => "medium-fast",
            _ => "fast",
        },
    }
}

fn bounced(
    surface: &Surface,
    speed: f32,
    angle: f32,
    spin_rpm: f32,
    tuning: &Tuning,
) -> (Ball, Ball) {
    let before = heading_down_court(Vec3::Y * tuning.ball.radius(), speed, -angle, spin_rpm);
    (before, contact::bounce(&before, surface, tuning))
}

/// The ITF's Court Pace Rating: a ball without spin, at 30 m/s and 16°.
pub fn pace_rating(surface: &Surface, tuning: &Tuning) -> f32 {
    let (before, after) = bounced(surface, 30.0, 16.0, 0.0, tuning);
    let restitution = -after.velocity.y / before.velocity.y;
    let friction = (after.velocity.z - before.velocity.z) / (after.velocity.y - before.velocity.y);
    100.0 * (1.0 - friction) + 150.0 * (0.81 - restitution)
}
