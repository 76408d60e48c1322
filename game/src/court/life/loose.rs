//! Dead balls, which rapier bounces and rolls until someone picks them up.

use glam::{Quat, Vec3};
use rapier3d::prelude::{
    BroadPhaseBvh, CCDSolver, CoefficientCombineRule, ColliderBuilder, ColliderSet,
    ImpulseJointSet, IntegrationParameters, IslandManager, MultibodyJointSet, NarrowPhase,
    PhysicsPipeline, RigidBodyBuilder, RigidBodyHandle, RigidBodySet,
};
use sweetspot_sim::arena::{Contact, Touched};
use sweetspot_sim::court::{NET_CENTRE_HEIGHT, net_support};
use sweetspot_sim::math::flat;
use sweetspot_sim::tuning::BallTable;
use sweetspot_sim::{Ball, TICK};

use crate::court::obstacles::Solid;

/// The share of its speed with which a ball leaves the ground.
const REBOUND: f32 = 0.72;
const FRICTION: f32 = 0.6;
/// In 1/s.
const AIR: f32 = 0.25;
/// In m/s.
const AT_REST: f32 = 0.05;
/// A person's radius, and the share of its speed with which a ball leaves them.
const PERSON: f32 = 0.17;
const OFF_A_PERSON: f32 = 0.15;
/// Nobody goes this many metres in one call.
const NOBODY_NEAR: f32 = 0.8;
/// A change of speed that is heard, in m/s.
const AUDIBLE: f32 = 1.5;
/// A long frame plays no more steps than this.
const MOST_STEPS: f32 = 30.0;

pub(super) type BallId = RigidBodyHandle;

#[derive(Default)]
pub(super) struct LooseBalls {
    pipeline: PhysicsPipeline,
    islands: IslandManager,
    broad_phase: BroadPhaseBvh,
    narrow_phase: NarrowPhase,
    bodies: RigidBodySet,
    colliders: ColliderSet,
    joints: ImpulseJointSet,
    multibody_joints: MultibodyJointSet,
    ccd: CCDSolver,
    /// They are moved, and nothing moves them.
    people: Vec<RigidBodyHandle>,
    balls: Vec<BallId>,
}

impl LooseBalls {
    /// On level ground, with a net and these solids.
    pub fn new(solids: &[Solid], table: &BallTable) -> Self {
        let block = |centre: Vec3, half_size: Vec3| Solid {
            centre,
            half_size,
            rotation: Quat::IDENTITY,
        };
        let half_net = Vec3::new(net_support(true), NET_CENTRE_HEIGHT / 2.0, 0.01);
        let own = [
            (block(Vec3::NEG_Y, Vec3::new(80.0, 1.0, 80.0)), REBOUND),
            (
                block(Vec3::Y * half_net.y, half_net),
                table.net.mesh_rebound,
            ),
        ];
        let others = solids.iter().map(|solid| (*solid, table.obstacles.rebound));
        let mut world = Self::default();
        for (solid, rebound) in own.into_iter().chain(others) {
            let collider = solid.collider().restitution(rebound).friction(FRICTION);
            world.colliders.insert(collider);
        }
        world
    }

    pub fn add(&mut self, ball: &Ball, table: &BallTable) -> BallId {
        let body = RigidBodyBuilder::dynamic()
            .translation(ball.position.with_y(ball.position.y.max(table.radius())))
            .linvel(ball.velocity)
            .angvel(ball.spin)
            .linear_damping(AIR)
            .ccd_enabled(true);
        let id = self.bodies.insert(body);
        let felt = ColliderBuilder::ball(table.radius())
            .mass(table.mass)
            .friction(FRICTION)
            .restitution(1.0)
            .restitution_combine_rule(CoefficientCombineRule::Min);
        (self.colliders).insert_with_parent(felt, id, &mut self.bodies);
        self.balls.push(id);
        id
    }

    pub fn remove(&mut self, id: BallId) {
        self.balls.retain(|ball| *ball != id);
        self.bodies.remove(
            id,
            &mut self.islands,
            &mut self.colliders,
            &mut self.joints,
            &mut self.multibody_joints,
            true,
        );
    }

    /// Its position, its velocity and how it is turned.
    pub fn state(&self, id: BallId) -> (Vec3, Vec3, Quat) {
        let body = &self.bodies[id];
        (body.translation(), body.linvel(), *body.rotation())
    }

    /// Plays `dt` seconds in which the people go to these `feet`, and gives what the balls hit. It
    /// costs nothing while all lie still with nobody near.
    pub fn advance(&mut self, dt: f32, feet: &[Vec3], table: &BallTable) -> Vec<Contact> {
        while self.people.len() < feet.len() {
            self.add_person(feet[self.people.len()]);
        }
        let is_calm = self.balls.iter().all(|id| {
            let ball = &self.bodies[*id];
            let is_far = |feet: &Vec3| feet.distance(ball.translation()) > NOBODY_NEAR;
            ball.is_sleeping() && feet.iter().all(is_far)
        });
        let mut ways = Vec::new();
        for (person, to) in self.people.iter().zip(feet) {
            let body = &mut self.bodies[*person];
            if is_calm || body.translation().distance(*to) > NOBODY_NEAR {
                body.set_translation(*to, false);
            }
            ways.push((*person, body.translation(), *to));
        }
        let mut knocks = Vec::new();
        if dt <= 0.0 || is_calm {
            return knocks;
        }
        let steps = (dt / TICK).ceil();
        let parameters = IntegrationParameters {
            dt: dt / steps,
            // Its tolerances are for things of about this size.
            length_unit: 0.3,
            ..Default::default()
        };
        for step in 1..=steps.min(MOST_STEPS) as usize {
            self.brake(parameters.dt, table);
            for (person, from, to) in &ways {
                let place = from.lerp(*to, step as f32 / steps);
                self.bodies[*person].set_next_kinematic_translation(place);
            }
            let before = Vec::from_iter(self.balls.iter().map(|id| self.ball(*id)));
            self.pipeline.step(
                Vec3::NEG_Y * table.air.gravity,
                &parameters,
                &mut self.islands,
                &mut self.broad_phase,
                &mut self.narrow_phase,
                &mut self.bodies,
                &mut self.colliders,
                &mut self.joints,
                &mut self.multibody_joints,
                &mut self.ccd,
                &(),
                &(),
            );
            let pairs = before.into_iter().zip(&self.balls);
            knocks.extend(pairs.filter_map(|(before, id)| knock(before, self.ball(*id), feet)));
        }
        knocks
    }

    fn add_person(&mut self, feet: Vec3) {
        let body = RigidBodyBuilder::kinematic_position_based().translation(feet);
        let body = self.bodies.insert(body);
        // Its round end is under the ground, or it would tread a ball in.
        let shape = ColliderBuilder::capsule_from_endpoints(Vec3::ZERO, Vec3::Y * 1.5, PERSON);
        let shape = shape.restitution(OFF_A_PERSON).friction(0.0);
        (self.colliders).insert_with_parent(shape, body, &mut self.bodies);
        self.people.push(body);
    }

    fn ball(&self, id: BallId) -> Ball {
        let (position, velocity, _) = self.state(id);
        Ball {
            position,
            velocity,
            ..Ball::default()
        }
    }

    /// Rapier has no rolling resistance.
    fn brake(&mut self, dt: f32, table: &BallTable) {
        for id in &self.balls {
            let body = &mut self.bodies[*id];
            let velocity = body.linvel();
            let is_rolling = body.translation().y < 1.2 * table.radius()
                && velocity.y.abs() < table.rolling.below;
            if is_rolling && !body.is_sleeping() {
                let kept =
                    (1.0 - table.rolling.braking * dt / velocity.length().max(AT_REST)).max(0.0);
                body.set_linvel(flat(velocity) * kept + Vec3::Y * velocity.y.min(0.0), false);
                body.set_angvel(body.angvel() * kept, false);
            }
        }
    }
}

/// What a ball has hit in one step, if that can be heard. A person cannot.
fn knock(before: Ball, after: Ball, people: &[Vec3]) -> Option<Contact> {
    let (normal, change) = (after.velocity - before.velocity).normalize_and_length();
    let is_at = |feet: &Vec3| flat(*feet - after.position).length() < 2.0 * PERSON;
    let touched = match after.position {
        _ if change < AUDIBLE => return None,
        at if at.y < 0.15 && before.velocity.y < 0.0 && after.velocity.y > 0.0 => Touched::Ground,
        _ if people.iter().any(is_at) => return None,
        at if at.z.abs() < 0.3 && at.x.abs() < net_support(true) => Touched::Mesh,
        _ => Touched::Fixture,
    };
    Some(Contact {
        normal: if touched == Touched::Ground {
            Vec3::Y
        } else {
            normal
        },
        touched,
        before,
        after,
    })
}

#[cfg(test)]
mod tests {
    use sweetspot_sim::Tuning;

    use super::*;

    #[test]
    fn a_ball_bounces_is_stopped_by_a_wall_or_the_net_and_comes_to_rest() {
        let table = Tuning::shipped().unwrap().ball;
        let wall = Solid {
            centre: Vec3::new(0.0, 1.5, 12.1),
            half_size: Vec3::new(9.0, 1.5, 0.1),
            rotation: Quat::IDENTITY,
        };
        for (speed, dt) in [(30.0, 1.0 / 144.0), (-25.0, 0.1), (2.0, 1.0 / 60.0)] {
            let mut world = LooseBalls::new(&[wall], &table);
            let ball = Ball {
                position: Vec3::new(1.0, 0.8, 3.0),
                velocity: Vec3::Z * speed,
                ..Ball::default()
            };
            let (id, mut rose) = (world.add(&ball, &table), false);
            for _ in 0..(12.0 / dt) as usize {
                world.advance(dt, &[], &table);
                let (place, velocity, _) = world.state(id);
                assert!((0.0..12.0).contains(&place.z) && place.y > 0.0, "{place}");
                rose |= velocity.y > 1.0;
            }
            assert!(rose && world.bodies[id].is_sleeping(), "{speed}");
        }
    }

    #[test]
    fn a_ball_is_heard_on_the_ground_and_stopped_in_silence_by_a_person() {
        let table = Tuning::shipped().unwrap().ball;
        let (mut world, feet) = (LooseBalls::new(&[], &table), Vec3::Z * 5.0);
        let id = world.add(
            &Ball {
                position: Vec3::new(0.0, 1.0, 3.0),
                velocity: Vec3::Z * 15.0,
                ..Ball::default()
            },
            &table,
        );
        let knocks = Vec::from_iter((0..20).flat_map(|_| world.advance(0.05, &[feet], &table)));
        assert!(world.state(id).0.z < feet.z);
        assert!(!knocks.is_empty() && knocks.iter().all(|it| it.touched == Touched::Ground));
    }
}
