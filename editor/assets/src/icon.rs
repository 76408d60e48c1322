//! The program's icon: a ball on a rounded square of court.

use std::path::Path;

use glam::{Vec2, Vec3};
use image::codecs::ico::{IcoEncoder, IcoFrame};
use image::{ExtendedColorType, Rgba, RgbaImage};

use crate::{Outcome, save};

const SIDES: [u32; 6] = [16, 24, 32, 48, 64, 256];
const BALL: f32 = 0.7;

pub fn write(data: &Path) -> Outcome {
    let frame = |side| IcoFrame::as_png(&draw(side), side, side, ExtendedColorType::Rgba8);
    let frames = SIDES
        .map(frame)
        .into_iter()
        .collect::<Result<Vec<_>, _>>()?;
    let mut file = Vec::new();
    IcoEncoder::new(&mut file).encode_images(&frames)?;
    save(&data.join("icon.ico"), &file)
}

fn draw(side: u32) -> RgbaImage {
    let pixel = 2.0 / side as f32;
    let within = |distance: f32| (0.5 - distance / pixel).clamp(0.0, 1.0);
    RgbaImage::from_fn(side, side, |x, y| {
        let at = (Vec2::new(x as f32, y as f32) + 0.5) * pixel - 1.0;
        let square = within((at.abs() - 0.62).max(Vec2::ZERO).length() - 0.36);
        let shadow = (1.0 - (at.distance(Vec2::new(0.05, 0.1)) - BALL) / 0.14).clamp(0.0, 1.0);
        let court =
            Vec3::new(0.13, 0.38, 0.72) * (1.0 - 0.14 * at.y) * (1.0 - 0.4 * shadow * shadow);

        let turned = Vec2::from_angle(-0.6).rotate(at).abs() / BALL;
        let seam = within(((turned.distance(Vec2::X * 1.22) - 0.84).abs() - 0.065) * BALL);
        let light = 1.04 - 0.22 * (at / BALL).distance_squared(Vec2::splat(-0.35)) / 1.6;
        let felt = Vec3::new(0.85, 0.94, 0.2).lerp(Vec3::ONE, seam) * light;
        let colour = court.lerp(felt, within(at.length() - BALL)).extend(square);
        Rgba(colour.to_array().map(|share| (share * 255.0).round() as u8))
    })
}
