//! Eyes, brows and a mouth: flat shapes laid on the face, which its trimmings move.

use super::build::Build;
use super::face::patch;
use super::loft::Detail::{self, Near};
use super::loft::{curve, painted};
use super::palette::Paint;
use super::trimmings::Trimming::{self, *};
use super::trimmings::{EYE_ASIDE, LID_TRAVEL, fixed, moved_by};
use crate::mesh::Mesh;
use crate::noise::smoothstep;
use glam::{Vec2, Vec3, vec2};
use sweetspot_sim::looks::Beard;

/// How far a lid reaches beyond its eye, to hide an iris that looks aside.
const LID_COVER: f32 = 0.0065;

fn oval(build: &Build, steps: usize, proud: f32, centre: Vec2, radii: Vec2) -> Mesh {
    patch(build, steps, proud, |x| {
        let half = (1.0 - x * x).max(0.0).sqrt();
        [
            centre + vec2(x, -half) * radii,
            centre + vec2(x, half) * radii,
        ]
    })
}

/// Weighs a patch's lower edge and its upper edge apart.
fn by_edge<const N: usize>(
    mut patch: Mesh,
    shares: impl Fn(usize, Vec3) -> [(Trimming, f32); N],
) -> Mesh {
    let [lower, upper] = [0, 1].map(|edge| moved_by(patch.clone(), |at| shares(edge, at)));
    let half = patch.positions.len() / 2;
    patch.influences = [&lower.influences[..half], &upper.influences[half..]].concat();
    patch
}

/// The left one.
pub fn eye(build: &Build, detail: Detail) -> Mesh {
    let centre = vec2(EYE_ASIDE, -0.002);
    let size = vec2(0.0205, build.between(0.0125, 0.0145));
    if detail > Near {
        let steps = detail.pick(0, 4, 2);
        let dot = oval(build, steps, 0.001, centre, vec2(0.012, 0.014));
        return moved_by(painted(dot, Paint::Ink, 0.0), |at| {
            [(UpperLids, ((at.y - centre.y + 0.014) / LID_TRAVEL).min(1.0))]
        });
    }
    let open = |x: f32| (1.0 - x * x).max(0.0).powf(0.6) * size.y;
    let lids = |x: f32| {
        let middle = centre + vec2(x * size.x, x * 0.0018 - 0.002);
        [-0.75, 1.15].map(|share| middle + Vec2::Y * open(x) * share)
    };
    let travel = |at: Vec3| 1.9 * open((at.x - centre.x) / size.x) / LID_TRAVEL;
    let mut mesh = fixed(painted(patch(build, 8, 0.0012, lids), Paint::White, 0.0));
    let iris = centre + vec2(-0.0015, 0.0005);
    let discs = [
        (iris, vec2(0.0105, size.y * 0.92), Paint::Iris),
        (iris, vec2(0.0056, 0.0068), Paint::Ink),
        (
            iris + vec2(0.0035, 0.0045),
            Vec2::splat(0.0026),
            Paint::White,
        ),
    ];
    for (layer, (centre, radii, paint)) in discs.into_iter().enumerate() {
        let disc = oval(
            build,
            6 - layer,
            0.0019 + 0.0004 * layer as f32,
            centre,
            radii,
        );
        mesh.append(&moved_by(painted(disc, paint, 0.0), |_| [(LeftIris, 1.0)]));
    }
    for (edge, joint) in [LowerLids, UpperLids].into_iter().enumerate() {
        let lid = patch(build, 8, 0.0034, |x| {
            let mut edges = [lids(x)[edge]; 2];
            edges[edge].y += [-LID_COVER, LID_COVER][edge];
            edges
        });
        let lid = lid.mapped(|at, _| Paint::Skin.uv(0.05 * smoothstep(0.0, -0.02, at.y)));
        mesh.append(&by_edge(lid, |own, at| {
            [(joint, travel(at) * f32::from(own != edge))]
        }));
    }
    let lashes = patch(build, 8, 0.004, |x| {
        let lid = lids(x)[1];
        let flick = build.between(0.0008, 0.0035) * smoothstep(-0.5, 1.0, x);
        [lid - Vec2::Y * 0.001, lid + vec2(flick, 0.0018 + flick)]
    });
    let lashes = painted(lashes, Paint::Ink, 0.0);
    mesh.append(&moved_by(lashes, |at| [(UpperLids, travel(at))]));
    mesh
}

/// The left one.
pub fn brow(build: &Build, detail: Detail) -> Mesh {
    const SPAN: [f32; 2] = [0.016, 0.066];
    let brow = patch(build, detail.pick(6, 2, 2), 0.0042, |x| {
        let t = (x + 1.0) / 2.0;
        let height = curve(&[0.022, 0.0265, 0.028, 0.024], t);
        let at = vec2(SPAN[0] + (SPAN[1] - SPAN[0]) * t, height);
        let thick = build.between(0.0095, 0.0068) * curve(&[0.9, 1.0, 0.85, 0.2], t);
        [at, at + Vec2::Y * thick]
    });
    moved_by(painted(brow, Paint::Hair, 0.35), |at| {
        let outer = (at.x - SPAN[0]) / (SPAN[1] - SPAN[0]);
        [(InnerBrows, 1.0 - outer), (OuterBrows, outer)]
    })
}

/// It is drawn shut and level: its inside and its teeth have all but no height.
pub fn mouth(build: &Build, detail: Detail) -> Mesh {
    let proud = match build.features.beard {
        Beard::Full | Beard::Goatee => 0.009,
        _ => 0.0015,
    };
    let (below, above) = (build.between(0.0065, 0.009), build.between(0.003, 0.005));
    let layers = [
        (
            0.028,
            [below, above],
            Jaw,
            Paint::Skin,
            build.between(0.7, 0.95),
        ),
        (0.0255, [0.0011, 0.0006], Jaw, Paint::Ink, 0.0),
        (0.0225, [-0.00047, 0.0005], Teeth, Paint::White, 0.0),
    ];
    let mut mesh = Mesh::default();
    for (layer, (width, [below, above], lower, paint, shade)) in
        layers.into_iter().take(detail.pick(3, 2, 1)).enumerate()
    {
        let middle = |x: f32| (1.0 - x * x).max(0.0).powf(0.7);
        let shape = patch(
            build,
            detail.pick(8, 3, 3),
            proud + 0.0007 * layer as f32,
            |x| [-below, above].map(|by| vec2(x * width, -0.069 + by * middle(x))),
        );
        mesh.append(&by_edge(painted(shape, paint, shade), |edge, at| {
            let (lip, corner) = (middle(at.x / width), [RightDimple, LeftDimple]);
            // Every layer follows one curve to the corners, and opens over its own width.
            let aside = 1.0 - middle(at.x / 0.028);
            let joint = [lower, UpperLip][edge];
            [
                (joint, lip.min(1.0 - aside)),
                (corner[usize::from(at.x > 0.0)], aside),
            ]
        }));
    }
    mesh
}
