//! The ITF court. Distances run to the outside edge of a line.
//!
//! An end is named by its sign: the team at end +1 stands at z > 0 and has +x on its right.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::Ball;
use crate::math::{flat, lerp, square};
use crate::tuning::MarkTable;

pub const HALF_LENGTH: f32 = 11.885;
pub const SERVICE_LINE: f32 = 6.40;
pub const SINGLES_HALF_WIDTH: f32 = 4.115;
pub const DOUBLES_HALF_WIDTH: f32 = 5.485;
const LINE_WIDTH: f32 = 0.05;
pub const NET_CENTRE_HEIGHT: f32 = 0.914;
pub const NET_POST_HEIGHT: f32 = 1.07;
/// How far outside the sideline the posts, or in singles the sticks, stand.
const POST_OFFSET: f32 = 0.914;

pub fn half_width(doubles: bool) -> f32 {
    if doubles {
        DOUBLES_HALF_WIDTH
    } else {
        SINGLES_HALF_WIDTH
    }
}

/// Where the net is held up: at the posts in doubles, at the sticks in singles.
pub fn net_support(doubles: bool) -> f32 {
    half_width(doubles) + POST_OFFSET
}

/// Height of the top of the tape at `x`.
pub fn net_height(x: f32, doubles: bool) -> f32 {
    lerp(
        NET_CENTRE_HEIGHT,
        NET_POST_HEIGHT,
        square(x / net_support(doubles)).min(1.0),
    )
}

/// A half of one end, as the player there sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Half {
    /// The right half.
    Deuce,
    /// The left half.
    Ad,
}

impl Half {
    /// The sign of x in this half of `end`.
    pub fn x_sign(self, end: f32) -> f32 {
        if self == Half::Deuce { end } else { -end }
    }
}

/// A rectangle of court in (x, z), lines included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    centre: Vec2,
    half_size: Vec2,
}

impl Area {
    /// Everything at `end` that is in during a rally.
    pub fn rally(end: f32, doubles: bool) -> Self {
        Self::between(
            Vec2::new(-half_width(doubles), 0.0),
            Vec2::new(half_width(doubles), end * HALF_LENGTH),
        )
    }

    /// The service box in `half` of `end`. The centre line belongs to both boxes.
    pub(crate) fn service_box(end: f32, half: Half) -> Self {
        let side = half.x_sign(end);
        Self::between(
            Vec2::new(-side * LINE_WIDTH / 2.0, 0.0),
            Vec2::new(side * SINGLES_HALF_WIDTH, end * SERVICE_LINE),
        )
    }

    fn between(a: Vec2, b: Vec2) -> Self {
        Self {
            centre: (a + b) / 2.0,
            half_size: (a - b).abs() / 2.0,
        }
    }

    /// From a point to the nearest sideline, and to the line farthest from the net.
    pub(crate) fn room_around(&self, point: Vec3) -> Vec2 {
        let offset = Vec2::new(point.x, point.z) - self.centre;
        self.half_size - Vec2::new(offset.x.abs(), offset.y * self.centre.y.signum())
    }

    /// How far inside a point is; negative outside.
    pub fn depth_of(&self, point: Vec3) -> f32 {
        let beyond = (Vec2::new(point.x, point.z) - self.centre).abs() - self.half_size;
        -(beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0))
    }

    /// How far a mark reaches over the outside edge of the line; negative if it is out.
    pub fn margin_of(&self, mark: &Mark) -> f32 {
        let along =
            [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share| self.depth_of(mark.centre + mark.skid * share));
        along.into_iter().fold(f32::MIN, f32::max) + mark.radius
    }
}

/// The patch of court that a bounce touches: a circle dragged from `centre - skid` to
/// `centre + skid`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub centre: Vec3,
    pub skid: Vec3,
    pub radius: f32,
}

impl Mark {
    /// The mark of a ball as it reaches the ground.
    pub fn of(ball: &Ball, table: &MarkTable) -> Self {
        Self {
            centre: flat(ball.position),
            skid: flat(ball.velocity) * table.skid / 2.0,
            radius: table.radius,
        }
    }
}
