//! From a match's event to a problem for the solver.

use crate::ground;
use glam::{Affine3A, Mat3, Quat, Vec2, Vec3};
use sweetspot_fem::{Approach, Ground, MAX_SPEED, MAX_SPIN};
use sweetspot_sim::arena::{Contact, Touched};
use sweetspot_sim::racket::Racket;
use sweetspot_sim::tuning::{RacketTable, Surface};
use sweetspot_sim::{Ball, Event, Hit, Tuning, contact};

/// A slower contact squashes the ball by less than 2 mm, and is not solved.
const SLOWEST: f32 = 1.0;
/// About half of a hit's dwell time: the ball starts this far short of where it is to be deepest.
const HALF_DWELL: f32 = 1.2e-3;

#[derive(Clone, Debug)]
pub(super) enum Against {
    Ground(Ground),
    Netting,
    Tape,
    Racket {
        seat: usize,
        /// Where on the strings, in contact space.
        offset: Vec2,
        /// Whether the ball meets the back of the racket's node.
        reversed: bool,
    },
}

#[derive(Clone, Debug)]
pub(super) struct Cue {
    pub against: Against,
    /// What the hitter's racket is made of, unless it is the standard one.
    pub racket: Option<RacketTable>,
    pub approach: Approach,
    /// From contact space to court space, at the moment of touching.
    pub space: Affine3A,
    pub before: Ball,
    pub after: Ball,
}

impl Cue {
    /// `orientation` is the drawn ball's, `racket` says where a seat's racket is, and `rackets` go
    /// by seat.
    pub fn of(
        event: &Event,
        orientation: Quat,
        racket: &dyn Fn(usize) -> Option<Affine3A>,
        rackets: &[Option<Racket>],
        surface: &Surface,
        tuning: &Tuning,
    ) -> Option<Self> {
        let mut cue = match event {
            Event::Bounce { contact, .. } => {
                Self::touch(contact, Against::Ground(ground(surface)), tuning)
            }
            Event::Net(contact) => {
                let against = match contact.touched {
                    Touched::Post => Against::Ground(Ground::PLATE),
                    _ if contact.normal.y > 0.0 => Against::Tape,
                    _ => Against::Netting,
                };
                Self::touch(contact, against, tuning)
            }
            Event::Hit(hit) => {
                let own = rackets.get(hit.player).and_then(Option::as_ref);
                Self::hit(hit, racket(hit.player)?, own, tuning)
            }
            _ => return None,
        };
        let to_contact = Quat::from_mat3a(&cue.space.matrix3).inverse();
        cue.approach = Approach {
            velocity: to_contact * cue.approach.velocity.clamp_length_max(0.99 * MAX_SPEED),
            spin: to_contact * cue.approach.spin.clamp_length_max(0.99 * MAX_SPIN),
            orientation: to_contact * orientation,
        };
        if let Against::Racket { offset, .. } = &mut cue.against {
            let head = Vec2::from(cue.racket.as_ref().unwrap_or(&tuning.racket).frame.head) / 2.0;
            let start = *offset - cue.approach.velocity.truncate() * HALF_DWELL;
            *offset = (start / head).clamp_length_max(0.7) * head;
        }
        (cue.approach.velocity.z < -SLOWEST).then_some(cue)
    }

    fn touch(contact: &Contact, against: Against, tuning: &Tuning) -> Self {
        let point = contact.before.position - contact.normal * tuning.ball.radius();
        Self {
            against,
            racket: None,
            approach: arriving(&contact.before, Vec3::ZERO),
            space: space(contact.normal, contact.normal.cross(Vec3::X), point),
            before: contact.before,
            after: contact.after,
        }
    }

    /// The face meets the ball square to its launch, and brushes it as its spin says.
    fn hit(hit: &Hit, racket: Affine3A, own: Option<&Racket>, tuning: &Tuning) -> Self {
        let face = hit.launch.velocity.normalize_or(Vec3::Z);
        let closing = hit.racket_speed - hit.incoming.velocity.dot(face);
        let surface_speed = face.cross(hit.launch.spin) * tuning.ball.radius();
        let law = own.map_or(&tuning.contact.racket, Racket::law);
        let roll = hit.incoming.topspin() * tuning.ball.radius();
        let up = face.cross(Vec3::Y.cross(face)).normalize_or_zero();
        let gained = surface_speed - up * law.glance(closing, Vec2::ZERO, roll).spin.x;
        let brush = gained / law.spin_share(closing, 2.0 * gained.length());
        let against = Against::Racket {
            seat: hit.player,
            offset: contact::mishit(hit.offset),
            reversed: racket.transform_vector3(Vec3::Z).dot(face) < 0.0,
        };
        Self {
            against,
            racket: own.and_then(|racket| racket.stringing().table(tuning).ok()),
            approach: arriving(
                &hit.incoming,
                face * hit.racket_speed + brush.clamp_length_max(25.0),
            ),
            space: space(
                face,
                racket.transform_vector3(Vec3::Y),
                hit.incoming.position,
            ),
            before: hit.incoming,
            after: hit.launch,
        }
    }
}

fn arriving(ball: &Ball, target_velocity: Vec3) -> Approach {
    Approach {
        velocity: ball.velocity - target_velocity,
        spin: ball.spin,
        orientation: Quat::IDENTITY,
    }
}

/// The space whose z is `normal` and whose y is as near to `up` as it can be.
fn space(normal: Vec3, up: Vec3, origin: Vec3) -> Affine3A {
    let across = (up.cross(normal).try_normalize()).unwrap_or(normal.any_orthonormal_vector());
    Affine3A::from_mat3_translation(
        Mat3::from_cols(across, normal.cross(across), normal),
        origin,
    )
}
