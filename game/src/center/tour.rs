//! The camera that belongs to nobody: it drifts over each court in turn.

use glam::Vec3;

use crate::base::Lens;
use crate::court::CourtState;

/// Seconds over each court, and the part of them spent on the way there.
const STAY: f64 = 4.5;
const GLIDE: f32 = 0.4;
/// In court space. It looks along the court and out through the gate's end.
const EYE: [Vec3; 2] = [Vec3::new(-5.0, 6.8, -21.5), Vec3::new(-2.0, 6.6, -21.8)];
const TARGET: Vec3 = Vec3::new(1.0, 0.0, -1.0);
const FIELD_OF_VIEW: f32 = 0.8;

pub(super) fn lens(courts: &[CourtState], seconds: f64) -> Lens {
    let (stop, share) = ((seconds / STAY) as usize, (seconds / STAY).fract() as f32);
    let over = |stop: usize, share: f32| {
        let lens = Lens {
            eye: EYE[0].lerp(EYE[1], share),
            target: TARGET,
            field_of_view: FIELD_OF_VIEW,
        };
        lens.moved(courts[stop % courts.len()].placement)
    };
    let (before, now) = (over(stop.saturating_sub(1), 1.0 + share), over(stop, share));
    // A glide to a court that faces the other way would look straight down in the middle.
    let faces_alike = (before.target - before.eye).dot(now.target - now.eye) > 0.0;
    if stop == 0 || !faces_alike {
        return now;
    }
    let gone = (share / GLIDE).min(1.0);
    let eased = gone * gone * (3.0 - 2.0 * gone);
    Lens {
        eye: before.eye.lerp(now.eye, eased),
        target: before.target.lerp(now.target, eased),
        ..now
    }
}
