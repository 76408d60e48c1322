//! A solved contact that can be looked at, at any moment of it.

use super::SkinnedModel;
use super::cue::{Against, Cue};
use glam::{Mat3, Quat, Vec3};
use std::sync::Arc;
use sweetspot_fem::{Impact, SkinPoint, Target};

/// The net holds a ball for longer than this, but has done all its squashing by then.
const LONGEST_FILM: f32 = 8e-3;

pub(super) struct Film {
    kit: Arc<SkinnedModel>,
    pub impact: Impact,
}

/// One moment, as seen from a racket's frame or from the court.
pub(super) struct Still {
    pub centre: Vec3,
    pub orientation: Quat,
    /// In the ball's own space, on which it has radius 1 at rest.
    pub shape: Vec<SkinPoint>,
    pub strings: Vec<Vec3>,
}

impl Film {
    pub fn shoot(kit: Arc<SkinnedModel>, cue: &Cue) -> Option<Self> {
        let restrung = (cue.racket.as_ref()).map(|racket| kit.model.with_racket(racket));
        let restrung = restrung.transpose().ok()?;
        let model = restrung.as_ref().unwrap_or(&kit.model);
        let target = match cue.against {
            Against::Ground(ground) => Target::Ground(ground),
            Against::Netting => model.netting(),
            Against::Tape => Target::Tape(model.tape),
            Against::Racket { offset, .. } => model.held(offset, Vec3::ZERO),
        };
        let mut impact = model.ball.film(&cue.approach, &target, LONGEST_FILM).ok()?;
        let felt = model.ball.spec().felt;
        for frame in &mut impact.frames {
            let seen = match cue.against {
                // The drawn felt does not flatten, so it would swallow the strings.
                Against::Racket { .. } => {
                    glam::Affine3A::from_translation(Vec3::Z * felt / 2.0) * frame.target.inverse()
                }
                // The drawn net does not give, so the ball is kept from sinking through it.
                Against::Netting | Against::Tape => {
                    let lowest = frame.nodes.iter().map(|node| node.z).fold(felt, f32::min);
                    glam::Affine3A::from_translation(Vec3::Z * (felt - lowest))
                }
                Against::Ground(_) => continue,
            };
            for point in frame.nodes.iter_mut().chain([&mut frame.centre]) {
                *point = seen.transform_point3(*point);
            }
        }
        (impact.frames.len() > 1).then_some(Self { kit, impact })
    }

    pub fn duration(&self) -> f32 {
        self.impact.frames.last().map_or(0.0, |frame| frame.time)
    }

    pub fn at(&self, time: f32) -> Still {
        let frames = &self.impact.frames;
        let place = (time / frames[1].time).clamp(0.0, frames.len() as f32 - 1.001);
        let (from, to) = (&frames[place as usize], &frames[place as usize + 1]);
        let blend = |from: &[Vec3], to: &[Vec3]| -> Vec<Vec3> {
            (from.iter().zip(to).map(|(a, b)| a.lerp(*b, place.fract()))).collect()
        };
        let centre = from.centre.lerp(to.centre, place.fract());
        let mut nodes = blend(&from.nodes, &to.nodes);
        nodes.iter_mut().for_each(|node| *node -= centre);
        let orientation = mean_rotation(&self.kit.rest, &nodes);
        let (to_ball, scale) = (orientation.inverse(), 2.0 / self.kit.model.ball.diameter());
        let shape = self.kit.skin.over(&nodes).into_iter();
        Still {
            centre,
            orientation,
            shape: (shape.map(|(point, normal)| (to_ball * point * scale, to_ball * normal)))
                .collect(),
            strings: blend(&from.strings, &to.strings),
        }
    }
}

/// The rotation that best takes `rest` to `now`, by Newton's iteration for the polar decomposition.
fn mean_rotation(rest: &[Vec3], now: &[Vec3]) -> Quat {
    let moment =
        |(rest, now): (&Vec3, &Vec3)| Mat3::from_cols(now * rest.x, now * rest.y, now * rest.z);
    let size = rest.iter().map(|node| node.length_squared()).sum::<f32>() / 3.0;
    let mut turn = rest.iter().zip(now).map(moment).sum::<Mat3>() / size;
    if turn.determinant() < 1e-3 {
        // Any rotation will do for a ball that is quite flat: its shape makes up the difference.
        return Quat::IDENTITY;
    }
    for _ in 0..8 {
        turn = (turn + turn.inverse().transpose()) / 2.0;
    }
    Quat::from_mat3(&turn).normalize()
}
