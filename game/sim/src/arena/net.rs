//! The net: a sheet with a round tape on top that sags to the centre, between posts.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::{Impact, Obstacle, Touched};
use crate::court::{NET_POST_HEIGHT, net_height, net_support};

const TAPE_RADIUS: f32 = 0.008;
pub(super) const POST_HALF_WIDTH: f32 = 0.045;
const STICK_HALF_WIDTH: f32 = 0.02;
const POST_HEIGHT: f32 = NET_POST_HEIGHT + 0.02;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Net {
    doubles: bool,
}

impl Net {
    pub fn new(doubles: bool) -> Self {
        Self { doubles }
    }

    pub fn sweep(&self, start: Vec3, path: Vec3, radius: f32) -> Option<Impact> {
        if start.z.abs() > path.z.abs() + radius + POST_HALF_WIDTH {
            return None;
        }
        let upright = |x: f32, half_width: f32, touched| {
            let half_size = Vec3::new(half_width, POST_HEIGHT / 2.0, half_width);
            [-x, x].map(|x| {
                Obstacle::upright(Vec3::new(x, half_size.y, 0.0), half_size)
                    .sweep(start, path, radius, touched)
            })
        };
        let posts = upright(
            net_support(true),
            POST_HALF_WIDTH,
            if self.doubles {
                Touched::Post
            } else {
                Touched::Fixture
            },
        );
        let sticks = if self.doubles {
            [None; 2]
        } else {
            upright(net_support(false), STICK_HALF_WIDTH, Touched::Post)
        };
        let all = posts
            .into_iter()
            .chain(sticks)
            .chain([self.sweep_sheet(start, path, radius)]);
        all.flatten().min_by(|a, b| a.share.total_cmp(&b.share))
    }

    /// Works in the cross-section (z, y) at the x where the path comes nearest to the net.
    fn sweep_sheet(&self, start: Vec3, path: Vec3, radius: f32) -> Option<Impact> {
        let nearest = if path.z == 0.0 {
            0.0
        } else {
            (-start.z / path.z).clamp(0.0, 1.0)
        };
        let x = start.x + path.x * nearest;
        if x.abs() > net_support(true) {
            return None;
        }
        let reach = radius + TAPE_RADIUS;
        let from = Vec2::new(
            start.z,
            start.y - (net_height(x, self.doubles) - TAPE_RADIUS),
        );
        let along = Vec2::new(path.z, path.y);
        let share = first_touch(from, along, reach)?;
        let at = from + along * share;
        let normal = Vec2::new(at.x, at.y.max(0.0)).normalize_or(Vec2::new(-along.x.signum(), 0.0));
        let touched = match (x.abs() > net_support(self.doubles), at.y > -radius) {
            (true, _) => Touched::Fixture,
            (false, true) => Touched::Tape,
            (false, false) => Touched::Mesh,
        };
        (normal.dot(along) < 0.0).then_some(Impact {
            share,
            normal: Vec3::new(0.0, normal.y, normal.x),
            touched,
            netting: true,
        })
    }
}

/// When a point first comes within `reach` of the line that hangs down from the origin.
fn first_touch(from: Vec2, along: Vec2, reach: f32) -> Option<f32> {
    if Vec2::new(from.x, from.y.max(0.0)).length() <= reach {
        return Some(0.0);
    }
    let side = (from.x.abs() > reach && from.x * along.x < 0.0)
        .then(|| (from.x.abs() - reach) / along.x.abs())
        .filter(|share| from.y + along.y * share <= 0.0);
    let (a, b, c) = (
        along.length_squared(),
        from.dot(along),
        from.length_squared() - reach * reach,
    );
    let discriminant = b * b - a * c;
    let top = (b < 0.0 && discriminant >= 0.0).then(|| (-b - discriminant.sqrt()) / a);
    side.or(top).filter(|share| *share <= 1.0)
}
