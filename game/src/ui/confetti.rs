//! Paper that falls over a trophy.

use fyrox::core::color::Color;
use glam::Vec2;
use sweetspot_sim::dice::Dice;

use super::Canvas;
use super::theme::{self, GOLD};

const CONFETTI: usize = 140;
const PAPER: [Color; 4] = [
    GOLD,
    theme::WHITE,
    theme::ACCENT,
    Color::opaque(110, 176, 236),
];

pub(crate) fn confetti(canvas: &mut Canvas, seconds: f32) {
    let (size, mut dice) = (canvas.area().size, Dice::new(1, 305));
    for piece in 0..CONFETTI {
        let [across, delay, speed, phase] = [(); 4].map(|()| dice.unit());
        let fallen = seconds * (0.12 + 0.12 * speed) - delay + 0.35;
        let turn = Vec2::from_angle(phase * 7.0 + seconds * (1.0 + 3.0 * speed));
        let centre = size * Vec2::new(across + 0.012 * turn.x, fallen.fract() * 1.04 - 0.02);
        if fallen > 0.0 {
            canvas.line(
                centre - turn * 5.0,
                centre + turn * 5.0,
                1.5 + 4.0 * turn.y.abs(),
                PAPER[piece % PAPER.len()],
            );
        }
    }
}
