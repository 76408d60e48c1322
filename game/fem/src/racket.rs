//! The ball against a bed of strings, whose frame is clamped or free.

use crate::ball::Ball;
use crate::bed::Bed;
use crate::body::{Body, Bulk};
use crate::impact::{Hold, Obstacle};
use crate::pocket::{Pocket, Space};
use glam::{Affine3A, Mat3, Quat, Vec3};

/// The frame as a rigid body. A clamped one has no inverse mass or inertia.
struct Frame {
    inverse_mass: f32,
    inverse_inertia: Vec3,
    /// The centre of mass, in the bed's space.
    pivot: Vec3,
    position: Vec3,
    rotation: Quat,
    velocity: Vec3,
    /// In the bed's space.
    spin: Vec3,
}

pub(crate) struct Racket<'a> {
    bed: &'a Bed,
    pocket: Pocket,
    frame: Frame,
    /// The longest step that the ball allows, and the share of the strings' own that is taken.
    ball_step: f32,
    step_scale: f32,
}

impl<'a> Racket<'a> {
    /// The ball's steps may be `longer` times its own.
    pub fn new(ball: &Ball, bed: &'a Bed, hold: &Hold, longer: f32) -> Self {
        let mut frame = Frame {
            inverse_mass: 0.0,
            inverse_inertia: Vec3::ZERO,
            pivot: Vec3::ZERO,
            position: Vec3::ZERO,
            rotation: Quat::IDENTITY,
            velocity: Vec3::ZERO,
            spin: Vec3::ZERO,
        };
        if let Hold::Free { frame: spec, spin } = *hold {
            frame.inverse_mass = 1.0 / spec.mass;
            frame.inverse_inertia = spec.inertia.recip();
            frame.pivot = Vec3::NEG_Y * spec.balance_to_bed;
            frame.position = frame.pivot;
            frame.velocity = spin.cross(frame.pivot);
            frame.spin = spin;
        }
        Self {
            bed,
            pocket: Pocket::new(ball, bed),
            frame,
            ball_step: ball.step * longer,
            step_scale: ball.step_scale,
        }
    }
}

impl Frame {
    fn advance(&mut self, impulse: Vec3, moment: Vec3, step: f32) {
        if self.inverse_mass == 0.0 {
            return;
        }
        let gyroscopic = self.spin.cross(self.spin / self.inverse_inertia) * step;
        self.spin += (moment - gyroscopic) * self.inverse_inertia;
        self.velocity += impulse * self.inverse_mass;
        self.position += self.velocity * step;
        let turn = Quat::from_vec4((self.spin * step / 2.0).extend(1.0));
        self.rotation = (self.rotation * turn).normalize();
    }
}

impl Obstacle for Racket<'_> {
    fn advance(&mut self, ball: &Ball, body: &mut Body) -> f32 {
        let frame = &mut self.frame;
        let space = Space {
            axes: Mat3::from_quat(frame.rotation),
            pivot: frame.pivot,
            position: frame.position,
            velocity: frame.velocity,
            spin: frame.spin,
        };
        let (impulse, moment) = self.pocket.meet(ball, body, self.bed, &space);
        body.drift(ball);
        frame.advance(space.axes * -impulse, -moment, body.step);
        impulse.z.max(0.0) / body.step
    }

    fn longest_step(&self) -> Option<f32> {
        let of_strings = self
            .bed
            .longest_step(self.pocket.strings.tension.max_element());
        Some(self.ball_step.min(of_strings * self.step_scale))
    }

    fn is_left_by(&self, ball: &Bulk) -> bool {
        let frame = &self.frame;
        let turning = (frame.rotation * frame.spin).cross(ball.centre - frame.position);
        (ball.velocity - frame.velocity - turning).dot(frame.rotation * Vec3::Z) > 0.0
    }

    fn depth(&self) -> f32 {
        self.pocket.strings.depth()
    }

    fn pose(&self) -> Affine3A {
        let frame = &self.frame;
        let origin = frame.position - frame.rotation * frame.pivot;
        Affine3A::from_rotation_translation(frame.rotation, origin)
    }

    fn strings(&self) -> Vec<Vec3> {
        let (mut moved, depth) = (
            self.pocket.strings.displacements(self.bed),
            self.depth().max(1e-3),
        );
        for point in &mut moved {
            let under_ball = (point.z.min(0.0) / depth).powi(2);
            *point += self.pocket.slide.moved.extend(0.0) * under_ball;
        }
        moved
    }
}
