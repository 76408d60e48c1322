//! A camera on a tripod, which turns and zooms to keep what matters in the picture.

use glam::{Vec2, Vec3, Vec4, Vec4Swizzles};
use sweetspot_sim::math::flat;

use super::footage::STEP;
use crate::athlete::{wrap, yaw_of};
use crate::base::Lens;

/// It makes room this many stills ahead, and takes twice as many over a move.
const FORESIGHT: usize = 12;
/// What matters fills at most this much of the picture's width and height, clear of a replay's bars.
const FILL: Vec2 = Vec2::new(0.86, 0.72);
/// Metres to the point that it looks at. Scenery before that point fades, so it is not far.
const FOCUS: f32 = 5.0;

pub(super) struct Pan {
    pub eye: Vec3,
    /// Its least field of view.
    pub narrowest: f32,
    /// The bearing that the others are counted from.
    ahead: f32,
    start: f32,
    /// For each still, the least bearing and pitch that must be seen, and the most.
    bounds: Vec<Vec4>,
}

impl Pan {
    /// `wanted` has the points that must be seen in each still, of which the first is at `start`.
    pub fn new(eye: Vec3, narrowest: f32, start: f32, wanted: &[Vec<Vec3>]) -> Self {
        let ahead = yaw_of(-eye);
        let angles = |point: &Vec3| {
            let way = *point - eye;
            let bearing = wrap(yaw_of(way) - ahead);
            let angles = Vec2::new(bearing, way.y.atan2(flat(way).length()));
            Vec4::from((angles, angles))
        };
        let both = |a: Vec4, b: Vec4| Vec4::from((a.xy().min(b.xy()), a.zw().max(b.zw())));
        let tight = (wanted.iter()).filter_map(|points| points.iter().map(angles).reduce(both));
        // Widened first and smoothed after, so that smoothing never cuts into what is wanted.
        let roomy = nearby(&Vec::from_iter(tight), |near| {
            near.iter().copied().fold(near[0], both)
        });
        Self {
            bounds: nearby(&roomy, |near| near.iter().sum::<Vec4>() / near.len() as f32),
            eye,
            narrowest,
            ahead,
            start,
        }
    }

    pub fn lens(&self, seconds: f32, aspect: f32) -> Lens {
        let last = self.bounds.len() - 1;
        let along = ((seconds - self.start) / STEP).clamp(0.0, last as f32);
        let (before, after) = (along as usize, (along as usize + 1).min(last));
        let bounds = self.bounds[before].lerp(self.bounds[after], along.fract());
        let towards = |angles: Vec2| {
            let (level, up) = (
                Vec2::from_angle(self.ahead + angles.x),
                Vec2::from_angle(angles.y),
            );
            self.eye + Vec3::new(level.y * up.x, up.y, level.x * up.x) * FOCUS
        };
        let mut lens = Lens {
            eye: self.eye,
            target: towards(bounds.xy().midpoint(bounds.zw())),
            field_of_view: self.narrowest,
        };
        for corner in [bounds.xy(), bounds.xw(), bounds.zy(), bounds.zw()] {
            let local = lens.local(towards(corner));
            let needed = local.truncate().abs() / (FILL * Vec2::new(aspect, 1.0));
            lens.field_of_view =
                (2.0 * needed.max_element().atan2(local.z)).max(lens.field_of_view);
        }
        lens
    }
}

fn nearby(values: &[Vec4], combine: impl Fn(&[Vec4]) -> Vec4) -> Vec<Vec4> {
    let window =
        |index: usize| index.saturating_sub(FORESIGHT)..(index + FORESIGHT + 1).min(values.len());
    (0..values.len())
        .map(|index| combine(&values[window(index)]))
        .collect()
}
