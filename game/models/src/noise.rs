//! Seeded dice and tiling noise, so that every generator writes the same bytes each time.

use glam::Vec2;

/// A value in 0..1 that depends only on its arguments.
pub fn hash(x: i32, y: i32, seed: u32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1)
        ^ (y as u32).wrapping_mul(0x85eb_ca77)
        ^ seed.wrapping_add(1).wrapping_mul(0xc2b2_ae3d);
    for multiplier in [0x7feb_352d, 0x846c_a68b] {
        bits = (bits ^ (bits >> 15)).wrapping_mul(multiplier);
    }
    ((bits ^ (bits >> 16)) >> 8) as f32 / (1 << 24) as f32
}

/// A seeded stream of numbers.
pub struct Dice {
    seed: u32,
    rolls: i32,
}

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self { seed, rolls: 0 }
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.rolls += 1;
        low + (high - low) * hash(self.rolls, 0, self.seed)
    }

    pub fn signed(&mut self) -> f32 {
        self.between(-1.0, 1.0)
    }

    pub fn chance(&mut self, share: f32) -> bool {
        self.between(0.0, 1.0) < share
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0.0, choices.len() as f32) as usize % choices.len()]
    }
}

/// Rises smoothly from 0 at `from` to 1 at `to`; the two may be in either order.
pub fn smoothstep(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Smooth noise in -1..1 with `cells` bumps along each side of the unit square, which it tiles.
pub fn noise(at: Vec2, cells: [i32; 2], seed: u32) -> f32 {
    let at = at * Vec2::new(cells[0] as f32, cells[1] as f32);
    let cell = at.floor();
    let [u, v] = (at - cell).to_array().map(|t| smoothstep(0.0, 1.0, t));
    let corner = |x: i32, y: i32| {
        let (x, y) = (cell.x as i32 + x, cell.y as i32 + y);
        hash(x.rem_euclid(cells[0]), y.rem_euclid(cells[1]), seed)
    };
    let row = |y| corner(0, y) * (1.0 - u) + corner(1, y) * u;
    (row(0) * (1.0 - v) + row(1) * v) * 2.0 - 1.0
}

/// Octaves of [`noise`], each twice as fine as the last and a little over half as strong.
pub fn fractal(at: Vec2, cells: [i32; 2], octaves: u32, seed: u32) -> f32 {
    let octave = |index: u32| {
        let shifted = at + 0.137 * index as f32;
        noise(shifted, cells.map(|count| count << index), seed + index) * 0.6f32.powi(index as i32)
    };
    (0..octaves).map(octave).sum::<f32>() * 0.6
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noise_tiles_in_both_directions() {
        let mut dice = Dice::new(1);
        for _ in 0..100 {
            let at = Vec2::new(dice.signed(), dice.signed());
            let here = fractal(at, [3, 5], 4, 7);
            for step in [Vec2::X, Vec2::Y] {
                assert!((fractal(at + step, [3, 5], 4, 7) - here).abs() < 1e-3);
            }
        }
    }
}
