//! The scene's colliders in rapier, for walkers and their cameras. Nothing in it moves.

use glam::Vec3;
use rapier3d::control::{CharacterLength, KinematicCharacterController};
use rapier3d::parry::query::{DefaultQueryDispatcher, ShapeCastOptions};
use rapier3d::prelude::{
    Ball, BroadPhaseBvh, Capsule, ColliderSet, IntegrationParameters, Pose, QueryFilter,
    QueryPipeline, RigidBodySet,
};
use sweetspot_sim::center::BODY_RADIUS;

use crate::court::obstacles::Solid;

/// The capsule's straight part, from the ground up. Its round foot is under the ground, so that it
/// rides up nothing.
const HEIGHT: f32 = 1.6;
/// Keeps the corners of the camera's near plane out of walls.
const CAMERA_RADIUS: f32 = 0.35;

pub(super) struct Physics {
    colliders: ColliderSet,
    bodies: RigidBodySet,
    broad_phase: BroadPhaseBvh,
}

impl Physics {
    pub fn new(solids: &[Solid]) -> Self {
        let (mut colliders, bodies) = (ColliderSet::new(), RigidBodySet::new());
        let add = |solid: &Solid| colliders.insert(solid.collider());
        let handles: Vec<_> = solids.iter().map(add).collect();
        let mut broad_phase = BroadPhaseBvh::new();
        let parameters = IntegrationParameters::default();
        broad_phase.update(
            &parameters,
            &colliders,
            &bodies,
            &handles,
            &[],
            &mut Vec::new(),
        );
        Self {
            colliders,
            bodies,
            broad_phase,
        }
    }

    fn queries(&self) -> QueryPipeline<'_> {
        let (dispatcher, filter) = (&DefaultQueryDispatcher, QueryFilter::default());
        self.broad_phase
            .as_query_pipeline(dispatcher, &self.bodies, &self.colliders, filter)
    }

    /// Where someone at `feet` gets to who tries to move by `step`, sliding along what stops them.
    pub fn walk(&self, feet: Vec3, step: Vec3, dt: f32) -> Vec3 {
        let controller = KinematicCharacterController {
            offset: CharacterLength::Absolute(0.02),
            snap_to_ground: None,
            autostep: None,
            ..Default::default()
        };
        let body = Capsule::new_y(HEIGHT / 2.0, BODY_RADIUS);
        let pose = Pose::from_translation(feet + Vec3::Y * HEIGHT / 2.0);
        let moved = controller.move_shape(dt, &self.queries(), &body, &pose, step, |_| {});
        feet + moved.translation.with_y(0.0)
    }

    /// The share of the way from `from` to `to` that a camera can go.
    pub fn camera_room(&self, from: Vec3, to: Vec3) -> f32 {
        let options = ShapeCastOptions {
            max_time_of_impact: 1.0,
            stop_at_penetration: false,
            ..Default::default()
        };
        let (start, ball) = (Pose::from_translation(from), Ball::new(CAMERA_RADIUS));
        let hit = self.queries().cast_shape(&start, to - from, &ball, options);
        hit.map_or(1.0, |(_, hit)| hit.time_of_impact)
    }
}

#[cfg(test)]
mod tests {
    use glam::Quat;

    use super::*;

    /// A wall 3 m high along x, with its near face at z = 2.
    fn wall() -> Physics {
        Physics::new(&[Solid {
            centre: Vec3::new(0.0, 1.5, 2.05),
            half_size: Vec3::new(50.0, 1.5, 0.05),
            rotation: Quat::IDENTITY,
        }])
    }

    #[test]
    fn a_walker_slides_along_a_wall_at_any_frame_rate() {
        for frames in [1, 10, 600] {
            let (physics, step) = (wall(), Vec3::new(10.0, 0.0, 10.0) / frames as f32);
            let end = (0..frames).fold(Vec3::ZERO, |feet, _| physics.walk(feet, step, 0.1));
            assert!(end.x > 9.5 && (1.6..1.74).contains(&end.z), "{end}");
        }
    }

    #[test]
    fn a_camera_stops_short_of_a_wall_but_passes_over_it() {
        let room = wall().camera_room(Vec3::Y, Vec3::new(0.0, 1.0, 4.0));
        assert!((room * 4.0 - (2.0 - CAMERA_RADIUS)).abs() < 0.01, "{room}");
        assert_eq!(wall().camera_room(Vec3::Y, Vec3::new(0.0, 9.0, 4.0)), 1.0);
    }
}
