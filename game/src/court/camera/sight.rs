//! Whether a camera has room where it stands, and can see past what is on the court. All is in
//! court space.

use glam::{Vec3, Vec3Swizzles};
use sweetspot_sim::arena::Obstacle;

/// A lens needs this many metres round it.
const ROOM: f32 = 0.2;
/// A line that comes this near to a box has met it.
const TOUCH: f32 = 0.02;
/// A person is an upright cylinder of this radius and height.
const BODY: (f32, f32) = (0.26, 1.95);

pub(crate) fn has_room(eye: Vec3, obstacles: &[Obstacle]) -> bool {
    nearest(eye, obstacles) > ROOM
}

/// What is right at `point` does not count, since a ball may lie against it.
pub(crate) fn is_clear(eye: Vec3, point: Vec3, obstacles: &[Obstacle]) -> bool {
    let (direction, length) = (point - eye).normalize_and_length();
    let mut gone = 0.0;
    while gone < length - ROOM {
        let free = nearest(eye + direction * gone, obstacles);
        if free < TOUCH {
            return false;
        }
        gone += free;
    }
    true
}

fn nearest(point: Vec3, obstacles: &[Obstacle]) -> f32 {
    let distances = obstacles.iter().map(|solid| solid.distance_to(point));
    distances.fold(f32::MAX, f32::min)
}

pub(crate) fn distance_to_person(eye: Vec3, feet: Vec3) -> f32 {
    eye.distance(feet.with_y(eye.y.min(BODY.1))) - BODY.0
}

/// Whether someone who stands at `feet` is between the eye and a point.
pub(crate) fn is_hidden_by(eye: Vec3, point: Vec3, feet: Vec3) -> bool {
    let way = (point - eye).xz();
    let share = (feet - eye).xz().dot(way) / way.length_squared().max(f32::EPSILON);
    (0.0..1.0).contains(&share) && distance_to_person(eye.lerp(point, share), feet) < 0.0
}
