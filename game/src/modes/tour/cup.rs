//! The picture of a trophy.

use std::f32::consts::{FRAC_PI_2, PI};

use fyrox::core::color::Color;
use glam::Vec2;

use super::page::GOLD;
use crate::ui::{Area, Canvas};

/// A cup as tall as `area`, in gold or else all in one colour.
pub fn cup(canvas: &mut Canvas, area: Area, plain: Option<Color>) {
    let unit = area.size.y;
    let at = |x: f32, y: f32| Vec2::new(area.centre().x + x * unit, area.corner.y + y * unit);
    let tone = |share: f32| {
        let other = if share < 0.0 {
            Color::opaque(120, 66, 10)
        } else {
            Color::WHITE
        };
        plain.unwrap_or(GOLD.lerp(other, share.abs()))
    };
    let band = |y: f32, half_width: f32, height: f32| {
        Area::around(at(0.0, y), Vec2::new(2.0 * half_width, height) * unit)
    };
    for side in [-1.0, 1.0] {
        let handle = (0..=20).map(|step| {
            let along = step as f32 / 20.0;
            let turn = Vec2::from_angle(PI * 1.2 * along - FRAC_PI_2 - 0.5);
            let x = 0.29 - 0.14 * along * along + 0.14 * turn.x;
            (
                at(side * x, 0.27 + 0.16 * turn.y + 0.04 * along),
                unit * (0.045 - 0.015 * along),
                tone(-0.22),
            )
        });
        canvas.ribbon(&handle.collect::<Vec<_>>());
    }
    let stem = [
        at(-0.03, 0.55),
        at(0.03, 0.55),
        at(0.045, 0.76),
        at(-0.045, 0.76),
    ];
    canvas.polygon(&stem, tone(-0.3));
    canvas.polygon(
        &[
            at(-0.045, 0.74),
            at(0.045, 0.74),
            at(0.16, 0.83),
            at(-0.16, 0.83),
        ],
        tone(-0.08),
    );
    canvas.rounded(band(0.63, 0.065, 0.045), unit, tone(0.1));
    // Narrower bowls over wider ones make it look round.
    for (left, right, light) in [
        (-1.0, 1.0, -0.3),
        (-1.0, 0.8, -0.14),
        (-0.94, 0.5, 0.0),
        (-0.74, -0.1, 0.25),
        (-0.6, -0.4, 0.7),
    ] {
        let edge = |share: f32, step: i32| {
            let turn = Vec2::from_angle(FRAC_PI_2 * 0.97 * step as f32 / 14.0);
            at(share * 0.27 * turn.x.powf(0.7), 0.06 + 0.52 * turn.y)
        };
        for step in 0..14 {
            let overlap = Vec2::Y * 0.8;
            let corners = [
                edge(left, step),
                edge(right, step),
                edge(right, step + 1) + overlap,
                edge(left, step + 1) + overlap,
            ];
            canvas.polygon(&corners, tone(light));
        }
    }
    canvas.rounded(band(0.055, 0.3, 0.05), unit, tone(0.35));
    canvas.rounded(
        band(0.91, 0.22, 0.17),
        unit * 0.02,
        plain.unwrap_or(Color::opaque(74, 46, 34)),
    );
    canvas.rounded(band(0.91, 0.13, 0.07), unit * 0.01, tone(0.1));
}
