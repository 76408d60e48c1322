//! Grey pictures that the game colours: each surface's grain and wear, and the clouds.
//!
//! A grain tiles, and mid grey leaves the colour alone. A wear map spans the fenced ground, and
//! white is fully worn. The clouds wrap round the horizon, from 45 degrees up down to it.

use super::fence::ENCLOSURE;
use super::model::picture;
use crate::noise::{Dice, fractal, noise, smoothstep};
use crate::{Outcome, save};
use glam::{Vec2, Vec3, vec2};
use image::{DynamicImage, ImageFormat};
use std::f32::consts::{PI, TAU};
use std::io::Cursor;
use std::path::Path;

/// A picture's name, its size, and its grey at (u, v).
type Grey = (&'static str, [u32; 2], fn(Vec2) -> f32);

pub fn write(folder: &Path) -> Outcome {
    let greys: [Grey; 6] = [
        ("hard-grain", [256, 256], hard_grain),
        ("clay-grain", [256, 256], clay_grain),
        ("grass-grain", [256, 256], grass_grain),
        ("hard-wear", [256, 512], hard_wear),
        ("clay-wear", [256, 512], clay_wear),
        ("grass-wear", [256, 512], grass_wear),
    ];
    for (name, [width, height], grey) in greys {
        let image = picture(width, height, |uv| (Vec3::splat(grey(uv)), 1.0));
        save_png(folder, name, DynamicImage::from(image).into_luma8().into())?;
    }
    let clouds = clouds().into_luma_alpha8();
    save_png(folder, "clouds", clouds.into())
}

pub fn save_png(folder: &Path, name: &str, image: DynamicImage) -> Outcome {
    let mut png = Cursor::new(Vec::new());
    image.write_to(&mut png, ImageFormat::Png)?;
    save(&folder.join(format!("{name}.png")), png.get_ref())
}

fn hard_grain(uv: Vec2) -> f32 {
    0.5 + 0.13 * noise(uv, [160, 160], 1) + 0.05 * fractal(uv, [12, 12], 3, 2)
}

fn clay_grain(uv: Vec2) -> f32 {
    let grit = smoothstep(0.6, 0.95, noise(uv, [110, 110], 5));
    0.48 + 0.15 * noise(uv, [180, 180], 3) + 0.13 * fractal(uv, [9, 9], 4, 4) + 0.2 * grit
}

fn grass_grain(uv: Vec2) -> f32 {
    0.5 + 0.27 * noise(uv, [170, 60], 6) + 0.17 * fractal(uv, [16, 12], 3, 7)
}

fn metres(uv: Vec2) -> Vec2 {
    (uv * 2.0 - 1.0) * ENCLOSURE
}

/// Where feet fall most: behind the baselines, and less at the service lines.
fn footfall(uv: Vec2) -> f32 {
    let at = metres(uv).abs();
    let patch = |z: f32, radii: Vec2| (-((at - Vec2::Y * z) / radii).length_squared()).exp();
    patch(12.4, vec2(3.9, 1.15)) + 0.3 * patch(5.2, vec2(1.7, 1.7))
}

fn hard_wear(uv: Vec2) -> f32 {
    let scuffs = smoothstep(0.2, 0.9, fractal(uv, [22, 130], 2, 8));
    0.22 + 0.2 * fractal(uv, [4, 8], 4, 9) + footfall(uv) * (0.3 + 0.6 * scuffs)
}

fn clay_wear(uv: Vec2) -> f32 {
    // The drag mat is pulled along the court and swung round at each end.
    let at = metres(uv);
    let lane = vec2(at.x, (at.y.abs() - 10.0).max(0.0)).length();
    let swept = fractal(vec2(lane / 14.0 + at.x * 0.004, uv.y), [36, 4], 2, 10);
    let slides = smoothstep(0.0, 0.8, fractal(uv, [18, 110], 3, 11));
    0.3 + 0.2 * swept + 0.22 * fractal(uv, [5, 10], 4, 12) + footfall(uv) * (0.1 + 0.65 * slides)
}

fn grass_wear(uv: Vec2) -> f32 {
    let ragged = footfall(uv) * (1.0 + 0.75 * fractal(uv, [26, 64], 3, 13));
    0.05 + 0.06 * fractal(uv, [6, 12], 3, 14) + 0.85 * smoothstep(0.12, 1.0, ragged)
}

/// Flat-bottomed heaps of round puffs; grey is how sunlit a point is, and alpha how thick.
fn clouds() -> DynamicImage {
    let mut dice = Dice::new(17);
    let mut puffs = Vec::new();
    for cloud in 0..22 {
        let base = dice.between(0.08, 0.2) + [0.0, 0.1, 0.0, 0.3][cloud % 4];
        let bearing = (cloud as f32 + 0.4 * dice.signed()) / 22.0 * TAU;
        let span = dice.between(0.05, 0.1) + base * 0.2;
        for _ in 0..16 {
            let along = dice.signed();
            let radius = span * dice.between(0.2, 0.36) * (1.1 - 0.7 * along.abs());
            let lift = radius * dice.between(0.2, 1.5 - along.abs());
            puffs.push((vec2(bearing + along * span, base + lift), radius, base));
        }
    }
    let sky = picture(2048, 256, |uv| {
        let billow = vec2(fractal(uv, [200, 25], 2, 1), fractal(uv, [200, 25], 2, 3));
        let at = vec2(uv.x * TAU, (1.0 - uv.y) * TAU / 8.0) + billow * 0.005;
        let (mut cover, mut light) = (0.0f32, 1.0);
        for &(centre, radius, base) in puffs.iter().filter(|p| (at.y - p.0.y).abs() < p.1) {
            let offset = vec2((at.x - centre.x + PI).rem_euclid(TAU) - PI, at.y - centre.y);
            let inside = smoothstep(radius, radius - 0.007, offset.length())
                * smoothstep(base - 0.004, base + 0.008, at.y);
            let lit = 0.25 + 0.3 * offset.y / radius + 14.0 * (at.y - base);
            light += (lit.clamp(0.0, 1.0) - light) * inside * (1.0 - 0.5 * cover);
            cover = cover.max(inside);
        }
        (Vec3::splat(light), cover)
    });
    sky.into()
}
