//! Measures the trunk, head and hands from a model's own vertices.

use super::bones::Skeleton;
use super::surface::Vertex;
use crate::profile::{Bone, Side};
use crate::rig::{Rig, Solid, TABLE_ARM};
use glam::{Vec3, vec3};

/// The share of vertices left out on each side of a solid, so that a ponytail or a cape is no wall.
const STRAYS: f32 = 0.06;

/// With no `vertices`, the shapes are those of an average person.
pub fn rig(skeleton: &Skeleton, vertices: &[Vertex]) -> Rig {
    let (offsets, joints) = (skeleton.offsets(), &skeleton.joints);
    let bounds = |bones: &[Bone]| {
        let slots: Vec<u8> = bones.iter().map(|bone| bone.index() as u8).collect();
        let owned = vertices.iter().filter(|vertex| {
            let shares = vertex.joints.iter().zip(vertex.weights);
            shares
                .filter(|(joint, _)| slots.contains(joint))
                .map(|share| share.1)
                .sum::<f32>()
                > 0.5
        });
        let into_bone = skeleton.rest_turns[bones[0]].inverse();
        let points: Vec<Vec3> = owned
            .map(|vertex| into_bone * (vertex.position - joints[bones[0]]))
            .collect();
        (points.len() >= 8).then(|| [STRAYS, 1.0 - STRAYS].map(|share| quantile(&points, share)))
    };
    let solid = |bones: &[Bone], otherwise: [Vec3; 2], widest: f32| {
        let [low, high] = bounds(bones).unwrap_or(otherwise);
        let half_size = ((high - low) / 2.0).min(vec3(widest, f32::MAX, f32::MAX));
        Solid {
            bone: bones[0],
            centre: (low + high) * vec3(0.0, 0.5, 0.5),
            half_size,
        }
    };
    let shoulder = joints[Bone::UpperArm(Side::Left)].x.abs();
    let trunk = [vec3(-0.15, -0.12, -0.1), vec3(0.15, 0.2, 0.11)];
    let head = [vec3(-0.1, -0.02, -0.1), vec3(0.1, 0.23, 0.12)];
    let arm = (offsets[Bone::LowerArm(Side::Left)] + offsets[Bone::Hand(Side::Left)]).length();
    let knuckle = skeleton.mapping.digits[0][2].first();
    let knuckle = knuckle.map(|node| {
        skeleton
            .node_at(*node)
            .distance(joints[Bone::Hand(Side::Left)])
    });
    let mitten = bounds(&[Bone::Hand(Side::Left)]).map(|[_, high]| high.x * 0.7);
    let to_knuckles = knuckle.or(mitten).unwrap_or(0.097 * arm / TABLE_ARM);
    Rig {
        solids: [
            solid(&[Bone::Hips, Bone::Spine], trunk, shoulder * 1.3),
            solid(&[Bone::Chest], trunk, shoulder),
            solid(&[Bone::Head], head, f32::MAX),
        ],
        palm: vec3(to_knuckles * 0.86, -0.03, 0.0),
        toe_height: joints[Bone::Toes(Side::Left)].y,
        hair: super::trimmings::hair(skeleton),
        offsets,
    }
}

fn quantile(points: &[Vec3], share: f32) -> Vec3 {
    Vec3::from_array([0, 1, 2].map(|axis| {
        let mut values: Vec<f32> = points.iter().map(|point| point[axis]).collect();
        let rank = ((values.len() - 1) as f32 * share) as usize;
        *values.select_nth_unstable_by(rank, f32::total_cmp).1
    }))
}
