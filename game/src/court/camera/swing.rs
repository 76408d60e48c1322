//! A player's camera on its way to the other end. It moves in on them and circles them inside the
//! fences, since the usual distance would take it through trees and stands.

use std::f32::consts::PI;

use glam::{Quat, Vec3};
use sweetspot_sim::court::DOUBLES_HALF_WIDTH;
use sweetspot_sim::math::{flat, lerp};

use crate::athlete::{ease, wrap, yaw_of};
use crate::base::Lens;

/// Half way round: its distance from the player, its height, and its field of view in radians.
const DISTANCE: f32 = 10.5;
const HEIGHT: f32 = 4.4;
const FIELD_OF_VIEW: f32 = 0.66;
const CHEST: f32 = 1.2;
/// The shares of the swing in which it moves in, and out again.
const MOVING_IN: f32 = 0.42;
/// It turns about a point at most this far ahead, and keeps within this of the centre line.
const FARTHEST_PIVOT: f32 = 18.0;
const ROOM: f32 = DOUBLES_HALF_WIDTH + 2.9;

/// The lens `share` of the way between two ends, for a player at `feet`. All is in court space.
pub(super) fn lens(from: Lens, to: Lens, feet: Vec3, share: f32) -> Lens {
    let (turned, near) = (
        ease(0.0, 1.0, share),
        ease(0.0, MOVING_IN, share) * ease(1.0, 1.0 - MOVING_IN, share),
    );
    let pivots = [from, to].map(|it| it.eye.move_towards(it.target, FARTHEST_PIVOT));
    let [first, last] = [from.eye - pivots[0], to.eye - pivots[1]].map(flat);
    let mixed = |from: f32, to: f32, close: f32| lerp(lerp(from, to, turned), close, near);
    // This way round, it is across the court from the post that the player passes.
    let yaw = yaw_of(first) + turned * (wrap(yaw_of(last) - yaw_of(first) + PI) - PI);
    let target = (pivots[0].lerp(pivots[1], turned)).lerp(feet.with_y(CHEST), near);
    let back = Quat::from_rotation_y(yaw) * Vec3::Z;
    let eye = target + back * mixed(first.length(), last.length(), DISTANCE);
    let room = ROOM.max(mixed(from.eye.x.abs(), to.eye.x.abs(), 0.0));
    Lens {
        eye: Vec3::new(
            eye.x.clamp(-room, room),
            mixed(from.eye.y, to.eye.y, HEIGHT),
            eye.z,
        ),
        target,
        field_of_view: mixed(from.field_of_view, to.field_of_view, FIELD_OF_VIEW),
    }
}
