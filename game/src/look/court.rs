//! What each court looks like at the moment: its paint, its net and the marks on it.

use std::collections::VecDeque;

use fyrox::core::algebra::Vector4;
use sweetspot_sim::court::{Mark, net_support};

use super::dust::Dust;
use super::stirring::NET_GRID;
use super::style::Finish;
use super::table::Shaded;

/// Older marks fade away as newer ones push them out.
pub const MOST_MARKS: usize = 96;
pub const NET_VECTORS: usize = (NET_GRID[0] * NET_GRID[1]).div_ceil(4);

pub struct CourtLook {
    pub surface: String,
    pub doubles: bool,
    pub finish: Finish,
    marks: VecDeque<Mark>,
    pub dust: Dust,
    /// Empty while the net is at rest.
    pub net: Vec<f32>,
}

impl CourtLook {
    pub fn new(surface: &str, doubles: bool, finish: Finish) -> Self {
        Self {
            surface: surface.into(),
            doubles,
            finish,
            marks: VecDeque::new(),
            dust: Dust::default(),
            net: Vec::new(),
        }
    }

    pub fn mark(&mut self, mark: Mark) {
        if self.finish.paint.marks > 0.0 {
            self.marks.truncate(MOST_MARKS - 1);
            self.marks.push_front(mark);
        }
    }

    pub fn mark_count(&self) -> usize {
        self.marks.len()
    }

    /// The `court` block.
    pub fn uniforms(&self) -> [Vector4<f32>; 4] {
        let paint = &self.finish.paint;
        [
            paint.court.with(paint.stripes),
            paint.surround.with(net_support(self.doubles)),
            paint.worn.with(paint.wear),
            paint.lines.with(paint.marks),
        ]
    }

    /// The `net` block.
    pub fn net_uniforms(&self) -> Vec<Vector4<f32>> {
        let height = |index: usize| self.net.get(index).copied().unwrap_or_default();
        let four = |first: usize| Vector4::from_fn(|row, _| height(4 * first + row));
        (0..NET_VECTORS).map(four).collect()
    }

    /// The `marks` block.
    pub fn mark_uniforms(&self) -> Vec<Vector4<f32>> {
        let pair = |(age, mark): (usize, &Mark)| {
            let fresh = 1.0 - age as f32 / MOST_MARKS as f32;
            [
                Vector4::new(mark.centre.x, mark.centre.z, mark.skid.x, mark.skid.z),
                Vector4::new(mark.radius, fresh, 0.0, 0.0),
            ]
        };
        let mut vectors: Vec<_> = self.marks.iter().enumerate().flat_map(pair).collect();
        vectors.resize(2 * MOST_MARKS, Vector4::zeros());
        vectors
    }
}
