//! A ceremony's camera, which glides from one place to another.

use glam::Vec3;
use sweetspot_sim::arena::Obstacle;
use sweetspot_sim::math::flat;

use crate::base::Lens;
use crate::court::camera::sight::{distance_to_person, has_room, is_clear, is_hidden_by};

/// The shape of window that shots are composed for. A narrower one sees as far across.
const ASPECT: f32 = 16.0 / 9.0;
/// In metres.
const FROM_PEOPLE: f32 = 1.2;
const FROM_NET: f32 = 0.6;

/// In court space.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shot {
    pub eyes: [Vec3; 2],
    pub targets: [Vec3; 2],
    /// From top to bottom.
    pub degrees: f32,
}

impl Shot {
    /// With no `share` of its way, it stands at its end and looks at the middle of what it follows.
    pub fn lens(&self, share: Option<f32>, aspect: f32) -> Lens {
        let along =
            |[from, to]: [Vec3; 2], still| from.lerp(to, share.map_or(still, |it| it.min(1.0)));
        let slope = (self.degrees.to_radians() / 2.0).tan() * (ASPECT / aspect).max(1.0);
        Lens {
            eye: along(self.eyes, 1.0),
            target: along(self.targets, 0.7),
            field_of_view: 2.0 * slope.atan(),
        }
    }

    /// Towards the camera, for the one whom it is about.
    pub fn way_to_face(&self, feet: Vec3) -> Option<Vec3> {
        let is_about = flat(self.targets[0] - feet).length() < FROM_PEOPLE;
        is_about.then(|| flat(self.eyes[1] - feet).try_normalize())?
    }

    /// Whether it has a clear view all the way. `others` are those whom it is not about.
    pub fn is_clear(&self, obstacles: &[Obstacle], others: &[Vec3]) -> bool {
        [0.0, 0.25, 0.5, 0.75, 1.0].into_iter().all(|share| {
            let Lens { eye, target, .. } = self.lens(Some(share), ASPECT);
            let is_in_the_way = |feet: &Vec3| {
                distance_to_person(eye, *feet) < FROM_PEOPLE || is_hidden_by(eye, target, *feet)
            };
            has_room(eye, obstacles)
                && is_clear(eye, target, obstacles)
                && !others.iter().any(is_in_the_way)
                && eye.z.abs() > FROM_NET
                && eye.z * target.z >= 0.0
        })
    }
}
