//! Someone who follows a [`Way`] off a court: they jog to its gate, go out, and stroll on.

use glam::Vec2;
use sweetspot_sim::center::BODY_RADIUS;
use sweetspot_sim::tuning::CenterTable;

use super::way::Way;

/// A longer frame is walked in pieces, so that nobody steps through another.
pub(super) const LONGEST_STEP: f32 = 0.04;
/// They are down to a stroll this near the doorway.
const APPROACH: f32 = 2.5;
const CLEAR_OF_DOOR: f32 = 1.6;
/// A corner has been reached from this near, or from this near if someone stands on it.
const AT_CORNER: f32 = 0.1;
const AT_TAKEN_CORNER: f32 = 4.0 * BODY_RADIUS;

pub(super) struct WayOut {
    pub position: Vec2,
    way: Way,
    speed: f32,
}

impl WayOut {
    pub fn new(way: Way, position: Vec2) -> Self {
        Self {
            position,
            way,
            speed: 0.0,
        }
    }

    pub fn is_inside(&self) -> bool {
        self.way.corners.len() > self.way.beyond_gate
    }

    /// Whether the door must not shut yet.
    pub fn is_passing(&self) -> bool {
        self.is_inside() || self.position.distance(self.way.doorway) < CLEAR_OF_DOOR
    }

    /// Where it ends, until they are there.
    pub fn end(&self) -> Option<Vec2> {
        self.way.corners.first().copied()
    }

    /// `bodies` are the other people near them.
    pub fn step(&mut self, dt: f32, table: &CenterTable, bodies: &[Vec2]) {
        let Some(&corner) = self.way.corners.last() else {
            return;
        };
        let jogs = self.is_inside() && self.position.distance(self.way.doorway) > APPROACH;
        let wanted = if jogs {
            table.walking.speed
        } else {
            table.crowd.speed
        };
        let change = table.walking.acceleration * dt;
        self.speed += (wanted - self.speed).clamp(-change, change);

        let straight = self.position.move_towards(corner, self.speed * dt);
        let aside = round_bodies(straight, straight - self.position, bodies);
        self.position = if aside != straight && self.way.has_room_at(aside) {
            aside
        } else {
            straight
        };
        let is_taken = (bodies.iter()).any(|body| body.distance(corner) < 2.0 * BODY_RADIUS);
        let left = self.position.distance(corner);
        let cuts = left < AT_TAKEN_CORNER && is_taken && self.way.may_cut_corner(self.position);
        if cuts || left < AT_CORNER {
            self.way.corners.pop();
        }
    }
}

/// Where a stride that would end at `to` ends, with `bodies` in the way.
pub(super) fn round_bodies(mut to: Vec2, stride: Vec2, bodies: &[Vec2]) -> Vec2 {
    let width = 2.0 * BODY_RADIUS;
    for body in bodies {
        if to.distance(*body) < width {
            // A little to one side, so that two who meet head on do not stand fast.
            let away = to - *body + stride.perp() * 0.3;
            to = *body + away.normalize_or(Vec2::X) * width;
        }
    }
    to
}
