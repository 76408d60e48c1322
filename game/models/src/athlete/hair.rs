//! Hair and beards, drawn about the middle of the skull.

use super::build::Build;
use super::face::{lifted, patch, skull, toward_crown, with_chin};
use super::headwear::{band_line, covers_crown};
use super::loft::Detail::{self, Far};
use super::loft::{curve, mirrored, painted, sheet};
use super::palette::Paint;
use super::trimmings::{Trimming, fixed, moved_by};
use crate::mesh::Mesh;
use crate::noise::smoothstep;
use glam::{Vec3, vec2, vec3};
use std::f32::consts::{PI, TAU};
use sweetspot_sim::looks::{Beard, Hair, Headwear};

/// The root and the tip of hair that is long enough to swing.
pub fn hang(build: &Build) -> Option<[Vec3; 2]> {
    Some(match build.features.hair {
        _ if build.features.headwear == Headwear::Scarf => return None,
        Hair::Ponytail => [vec3(0.0, 0.07, -0.15), vec3(0.0, -0.175, -0.196)],
        Hair::Braid => [vec3(0.0, -0.01, -0.14), vec3(0.0, -0.31, -0.19)],
        Hair::Plaits => [vec3(0.0, -0.03, -0.06), vec3(0.0, -0.19, -0.115)],
        Hair::Long | Hair::Locs => [vec3(0.0, 0.01, -0.11), vec3(0.0, -0.175, -0.14)],
        Hair::Bob => [vec3(0.0, 0.02, -0.11), vec3(0.0, -0.1, -0.11)],
        _ => return None,
    })
}

/// `freedom` is the share of the whole swing that a point has.
fn swinging(build: &Build, mesh: Mesh, freedom: impl Fn(Vec3) -> f32) -> Mesh {
    let Some([root, tip]) = hang(build) else {
        return fixed(mesh);
    };
    moved_by(mesh, |at| {
        let halves = 2.0 * ((root.y - at.y) / (root.y - tip.y)).clamp(0.0, 1.0);
        let shares = [
            (Trimming::HairMiddle, halves.min(2.0 - halves)),
            (Trimming::HairTip, (halves - 1.0).max(0.0)),
        ];
        shares.map(|(joint, share)| (joint, share * freedom(at)))
    })
}

pub fn hair(build: &Build, detail: Detail) -> Mesh {
    let (style, headwear) = (build.features.hair, build.features.headwear);
    let scalp = match style {
        _ if headwear == Headwear::Scarf => return with_chin(beard(build, detail)),
        Hair::Bald | Hair::Mohawk => Mesh::default(),
        _ => scalp(build, detail),
    };
    let (mut mesh, is_covered) = (Mesh::default(), covers_crown(headwear));
    match style {
        Hair::Ponytail => {
            mesh.append(&lock(
                &[
                    (vec3(0.0, 0.045, -0.095), 0.016),
                    (vec3(0.0, 0.066, -0.140), 0.022),
                    (vec3(0.0, 0.045, -0.182), 0.038),
                    (vec3(0.004, -0.025, -0.198), 0.038),
                    (vec3(0.008, -0.10, -0.186), 0.025),
                    (vec3(0.0, -0.175, -0.196), 0.0),
                ],
                detail,
            ));
            let tie = Mesh::ellipsoid(
                vec3(0.026, 0.026, 0.013),
                detail.pick(8, 4, 3),
                detail.pick(4, 2, 2),
            );
            mesh.append(&painted(
                tie.moved(vec3(0.0, 0.06, -0.128)),
                Paint::Top,
                0.0,
            ));
        }
        Hair::Bun => {
            let bun = Mesh::ellipsoid(
                vec3(0.054, 0.05, 0.054),
                detail.pick(10, 6, 4),
                detail.pick(7, 4, 3),
            );
            mesh.append(&painted(
                bun.moved(match is_covered {
                    true => vec3(0.0, -0.03, -0.135),
                    false => vec3(0.0, 0.132, -0.072),
                }),
                Paint::Hair,
                0.1,
            ));
        }
        Hair::Plaits => {
            let knots = detail.pick(12, 4, 2);
            let knot = |index: usize| {
                let t = index as f32 / knots as f32;
                let at = vec3(
                    0.07 + 0.022 * (t * 2.2).sin(),
                    -0.02 - 0.17 * t,
                    -0.055 - 0.06 * t,
                );
                let radius = [0.026, 0.019][index % 2] * (1.0 - 0.3 * t);
                (at, if index == knots { 0.0 } else { radius })
            };
            let path: Vec<_> = (0..=knots).map(knot).collect();
            let plait = painted(Mesh::tube(&path, detail.pick(6, 4, 3)), Paint::Hair, 0.12);
            mesh.append(&plait);
            mesh.append(&mirrored(&plait));
        }
        Hair::TwinBuns => {
            let (sides, rows) = detail.pick((9, 6), (5, 4), (3, 2));
            let bun = Mesh::ellipsoid(Vec3::splat(0.05), sides, rows).moved(match is_covered {
                true => vec3(0.085, -0.035, -0.095),
                false => vec3(0.088, 0.125, -0.025),
            });
            let bun = painted(bun, Paint::Hair, 0.1);
            mesh.append(&bun);
            mesh.append(&mirrored(&bun));
        }
        Hair::Braid => mesh.append(&braid(detail)),
        Hair::Long if detail < Far => mesh.append(&underside(build, detail)),
        Hair::Locs => mesh.append(&locs(build, detail)),
        Hair::Mohawk if !is_covered => mesh.append(&crest(build, detail)),
        Hair::Spiky | Hair::Swept if detail < Far && !is_covered => {
            mesh.append(&tufts(build, detail))
        }
        _ => {}
    }
    // Loose hair swings less beside the face, which it would go through.
    let loose = |at: Vec3| 0.25 + 0.45 * smoothstep(0.04, -0.07, at.z);
    let mut mesh = match style {
        Hair::Long | Hair::Locs | Hair::Bob => swinging(build, mesh, loose),
        _ => swinging(build, mesh, |_| 1.0),
    };
    mesh.append(&match style {
        Hair::Long | Hair::Bob => swinging(build, scalp, loose),
        _ => fixed(scalp),
    });
    mesh.append(&with_chin(beard(build, detail)));
    mesh
}

/// One long plait down the back.
fn braid(detail: Detail) -> Mesh {
    let knots = detail.pick(16, 6, 3);
    let knot = |index: usize| {
        let t = index as f32 / knots as f32;
        let height = curve(&[0.02, -0.02, -0.11, -0.21, -0.31], t);
        let back = curve(&[0.09, 0.15, 0.175, 0.185, 0.19], t);
        let radius = [0.03, 0.022][index % 2] * (1.0 - 0.35 * t);
        (
            vec3(0.0, height, -back),
            if index == knots { 0.0 } else { radius },
        )
    };
    let path: Vec<_> = (0..=knots).map(knot).collect();
    painted(Mesh::tube(&path, detail.pick(6, 4, 3)), Paint::Hair, 0.12)
}

/// What shows of long hair behind the neck, from the front.
fn underside(build: &Build, detail: Detail) -> Mesh {
    let inside = Mesh::surface(detail.pick(8, 4, 4), 1, |u, v| {
        hanging(build, 0.77 - 0.54 * u, -0.088 + 0.07 * v)
    });
    painted(inside, Paint::Hair, 0.8)
}

/// Where loose hair falls past the skull's `height`.
fn hanging(build: &Build, turn: f32, height: f32) -> Vec3 {
    let (hug, fall, sweep) = match build.features.hair {
        Hair::Long => (0.1, 1.9, 0.3),
        _ => (0.45, 1.0, 0.0),
    };
    let at = skull(build, turn, height * hug);
    vec3(at.x, height * fall, at.z - 0.004 + sweep * height)
}

/// Ropes of hair from the crown to the shoulders, all round but over the face.
fn locs(build: &Build, detail: Detail) -> Mesh {
    let (mut mesh, count) = (Mesh::default(), detail.pick(13, 7, 3));
    let is_pressed = build.features.headwear != Headwear::Bare;
    for index in 0..count {
        let turn = 0.19 + 0.62 * index as f32 / (count - 1) as f32;
        let on_skull = |height: f32, by: f32| lifted(skull(build, turn, height), by);
        let side = on_skull(0.0, 0.02);
        let end = vec3(
            side.x * 1.25,
            -0.13 - 0.025 * (index % 3) as f32,
            side.z * 1.2 - 0.02,
        );
        let radius = detail.pick(0.015, 0.022, 0.04);
        let path = [
            (on_skull(0.123, 0.0), radius),
            (on_skull(0.085, 0.018), radius),
            (
                on_skull(
                    band_line(turn) + 0.005,
                    if is_pressed { -0.008 } else { 0.02 },
                ),
                radius,
            ),
            (side.lerp(end, 0.2), radius),
            (end, radius * 0.9),
            (end - Vec3::Y * 0.012, 0.0),
        ];
        let is_short = covers_crown(build.features.headwear) || detail > Detail::Near;
        let rope = Mesh::tube(&path[if is_short { 2 } else { 0 }..], detail.pick(4, 3, 3));
        mesh.append(&painted(rope, Paint::Hair, 0.3 * (index % 2) as f32));
    }
    mesh
}

/// A ridge from the brow to the nape.
fn crest(build: &Build, detail: Detail) -> Mesh {
    let steps = detail.pick(14, 8, 4);
    let corner = |column: usize, row: usize| {
        let along = row as f32 / steps as f32;
        let root = match along * 2.6 {
            front @ ..1.0 => skull(build, 0.0, toward_crown(0.075, front)),
            back => skull(build, 0.5, toward_crown(-0.05, (2.6 - back) / 1.6)),
        };
        let tall = (along * PI).sin().max(0.0).powf(0.35) * [0.062, 0.048][row % 2];
        let (across, up) = [
            (0.03, -0.008),
            (0.016, tall),
            (-0.016, tall),
            (-0.03, -0.008),
        ][column];
        (lifted(root, up) - Vec3::X * across, 0.4 - 6.0 * up)
    };
    sheet((3, steps), corner, |_, _| Paint::Hair)
}

fn lock(path: &[(Vec3, f32)], detail: Detail) -> Mesh {
    let steps = detail.pick(path.len() * 2 - 2, path.len() - 1, 3);
    let along = |t: f32, part: fn(&(Vec3, f32)) -> f32| {
        curve(&path.iter().map(part).collect::<Vec<_>>(), t)
    };
    let points = (0..=steps).map(|step| step as f32 / steps as f32).map(|t| {
        let at = vec3(
            along(t, |p| p.0.x),
            along(t, |p| p.0.y),
            along(t, |p| p.0.z),
        );
        (at, along(t, |p| p.1).max(0.0))
    });
    let tube = Mesh::tube(&points.collect::<Vec<_>>(), detail.pick(8, 5, 3));
    tube.mapped(|_, uv| Paint::Hair.uv(0.15 + 0.15 * (uv.x * TAU * 4.0).cos()))
}

/// How far round from the nose a turn lies, either way: 0 at the nose, 1 at the nape.
fn from_front(turn: f32) -> f32 {
    1.0 - (1.0 - 2.0 * turn).abs()
}

fn scalp(build: &Build, detail: Detail) -> Mesh {
    let (sides, rows) = detail.pick((32, 9), (12, 5), (6, 3));
    let hairline: &[f32] = match build.features.hair {
        Hair::Bob => &[
            0.040, 0.042, 0.040, -0.07, -0.09, -0.09, -0.09, -0.09, -0.09,
        ],
        Hair::Long => &[
            0.078, 0.058, 0.025, -0.07, -0.09, -0.09, -0.09, -0.09, -0.09,
        ],
        Hair::Plaits | Hair::Braid | Hair::TwinBuns => {
            &[0.078, 0.055, 0.03, 0.0, 0.005, -0.05, -0.07, -0.075, -0.075]
        }
        _ => &[
            0.070, 0.072, 0.056, -0.004, 0.014, -0.03, -0.062, -0.072, -0.074,
        ],
    };
    let corner = |column: usize, row: usize| {
        let turn = (column % sides) as f32 / sides as f32;
        let edge = curve(hairline, from_front(turn));
        // The first row is tucked under the second, so that the edge has thickness.
        let share = (row as f32 - 0.85).max(0.0) / (rows as f32 - 0.85);
        let height = toward_crown(edge, share);
        let mut at = skull(build, turn, height);
        if row == 0 {
            return (lifted(at, -0.004), 0.6);
        }
        let strand = detail.pick((column % 2) as f32, 0.5, 0.5) * smoothstep(1.0, 0.7, share);
        let curl =
            detail.pick(((column / 2 + row) % 2) as f32, 0.5, 0.5) * smoothstep(1.0, 0.9, share);
        let crown = smoothstep(-0.03, 0.1, height);
        let (thickness, shade) = match build.features.hair {
            Hair::Cropped => (0.005 + 0.006 * crown, 0.0),
            Hair::Curls => (
                0.012 + smoothstep(0.0, 0.3, share) * (0.016 + 0.018 * crown + 0.007 * curl),
                0.3 - 0.3 * curl,
            ),
            Hair::Afro => (
                0.014 + smoothstep(0.0, 0.35, share) * (0.04 + 0.028 * crown + 0.006 * curl),
                0.25 - 0.25 * curl,
            ),
            Hair::Bob | Hair::Long => (0.015 + 0.004 * strand, 0.25 - 0.25 * strand),
            _ => (0.006 + 0.009 * crown + 0.003 * strand, 0.25 - 0.25 * strand),
        };
        if matches!(build.features.hair, Hair::Bob | Hair::Long) && height < 0.0 {
            at = hanging(build, turn, height);
        }
        let above = height - band_line(turn);
        let pressed = match build.features.headwear {
            Headwear::Bare => 0.0,
            hat if covers_crown(hat) => smoothstep(-0.05, -0.015, above),
            // It shows only at the brow.
            _ if build.features.hair == Hair::Afro => {
                smoothstep(0.06, 0.04, above) * smoothstep(0.45, 0.25, from_front(turn))
            }
            _ => smoothstep(-0.05, -0.015, above) * smoothstep(0.065, 0.035, above),
        };
        let thickness = thickness + (0.005 - thickness) * pressed + detail.pick(0.0, 0.002, 0.006);
        (lifted(at, thickness), shade + 0.25 * (1.0 - crown))
    };
    sheet((sides, rows), corner, |_, _| Paint::Hair)
}

/// Pointed locks over the crown: standing up, or combed back and to one side.
fn tufts(build: &Build, detail: Detail) -> Mesh {
    let mut mesh = Mesh::default();
    let count = detail.pick(17, 8, 0);
    for index in 0..count {
        let turn = (index as f32 * 0.381_966).fract();
        let spread = ((index as f32 + 0.5) / count as f32).sqrt();
        let root = skull(
            build,
            turn,
            toward_crown(band_line(turn) + 0.042, 1.0 - spread),
        );
        let out = root.normalize();
        let (middle, tip) = match build.features.hair {
            Hair::Spiky => (out * 0.024, out * 0.05 + vec3(0.0, 0.02, 0.012)),
            _ => {
                let comb = vec3(0.55, 0.25, -0.8)
                    .reject_from(out)
                    .normalize_or(Vec3::X);
                (out * 0.006 + comb * 0.016, out * 0.014 + comb * 0.095)
            }
        };
        let path = [
            (root - middle * 0.8, 0.024),
            (root + middle, 0.025),
            (root + middle.lerp(tip, 0.55) + out * 0.003, 0.016),
            (root + tip, 0.0),
        ];
        let tuft = Mesh::tube(&path, detail.pick(5, 3, 3));
        mesh.append(&tuft.mapped(|_, uv| Paint::Hair.uv(0.35 * (1.0 - uv.y * 1.5))));
    }
    mesh
}

fn beard(build: &Build, detail: Detail) -> Mesh {
    match build.features.beard {
        Beard::Full => {
            let line = [-0.050, -0.052, -0.058, -0.040, 0.012];
            let cells = detail.pick((16, 6), (8, 3), (4, 2));
            over_the_jaw(build, cells, &line, 0.225)
        }
        Beard::Goatee => {
            let cells = detail.pick((6, 5), (4, 3), (2, 2));
            over_the_jaw(build, cells, &[-0.049, -0.05, -0.06], 0.075)
        }
        Beard::Moustache if detail < Far => {
            let whiskers = patch(build, detail.pick(8, 4, 4), 0.005, |x| {
                let middle = vec2(0.04 * x, -0.054 - 0.008 * x * x);
                let half = vec2(0.0, 0.002 + 0.006 * (1.0 - x * x));
                [middle - half, middle + half]
            });
            painted(whiskers, Paint::Hair, 0.15)
        }
        _ => Mesh::default(),
    }
}

/// Covers the chin up to a `line` of heights from its middle outward, for `width` of a turn each way.
fn over_the_jaw(build: &Build, (columns, rows): (usize, usize), line: &[f32], width: f32) -> Mesh {
    let corner = |column: usize, row: usize| {
        let across = column as f32 / columns as f32 * 2.0 - 1.0;
        let top = curve(line, across.abs());
        let share = row as f32 / rows as f32;
        let height = -0.125 + (top + 0.125) * (1.0 - (share * PI / 2.0).cos());
        let at = skull(build, 1.0 + across * width, height);
        let edge = row == rows || column == 0 || column == columns;
        (lifted(at, if edge { 0.001 } else { 0.007 }), 0.15)
    };
    sheet((columns, rows), corner, |_, _| Paint::Hair)
}
