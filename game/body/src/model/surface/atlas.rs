//! Paints triangles into a picture of their own, one square cell each.
//!
//! The renderer knows neither vertex colours nor any wrapping but repetition, so this does both.

use super::picture::{sample, size};
use super::primitive::Patch;
use glam::{UVec2, Vec2, Vec4, vec2};
use gltf::texture::WrappingMode;
use image::{Rgba, RgbaImage};
use std::collections::HashMap;

/// The steps along a cell's side for a colour that runs from none to full.
const STEPS_OF_COLOUR: f32 = 12.0;
const MOST_STEPS: f32 = 1024.0;
/// A cell's side beyond its steps: the last texel, and one all round for filtering to stray into.
const MARGIN: u32 = 3;

/// A material's own picture.
pub type Source<'a> = Option<(&'a RgbaImage, [WrappingMode; 2])>;

struct Cell {
    uvs: [Vec2; 3],
    tints: [Vec4; 3],
    /// Texels from the triangle's first corner to each of the others.
    steps: u32,
    origin: UVec2,
}

/// Returns the picture, of about `budget` texels at most, and points the patches at it.
pub fn bake(patches: &mut [&mut Patch], source: Source, budget: f32) -> RgbaImage {
    let (mut cells, mut known, mut chosen) = (Vec::new(), HashMap::new(), Vec::new());
    for patch in patches.iter() {
        for triangle in &patch.triangles {
            let uvs =
                triangle.map(|at| source.map_or(Vec2::ZERO, |_| patch.vertices[at as usize].uv));
            let tints = triangle.map(|at| patch.tints[at as usize]);
            let key = (
                uvs.map(|uv| uv.to_array().map(f32::to_bits)),
                tints.map(|tint| tint.to_array().map(f32::to_bits)),
            );
            chosen.push(*known.entry(key).or_insert_with(|| {
                cells.push(Cell::new(uvs, tints, source));
                cells.len() - 1
            }));
        }
    }
    let whole = pack(&mut cells, budget);
    let mut picture = RgbaImage::new(whole.x, whole.y);
    for cell in &cells {
        cell.paint(&mut picture, source);
    }
    let mut chosen = chosen.into_iter();
    for patch in patches {
        let mut vertices = Vec::new();
        for (triangle, cell) in patch.triangles.iter_mut().zip(&mut chosen) {
            let Cell { steps, origin, .. } = cells[cell];
            for (corner, along) in triangle.iter_mut().zip([UVec2::ZERO, UVec2::X, UVec2::Y]) {
                let mut vertex = patch.vertices[*corner as usize];
                vertex.uv = ((origin + along * steps).as_vec2() + 1.5) / whole.as_vec2();
                *corner = vertices.len() as u32;
                vertices.push(vertex);
            }
        }
        patch.tints = vec![Vec4::ONE; vertices.len()];
        patch.vertices = vertices;
    }
    picture
}

/// Shrinks the cells to the budget and lays them in rows, largest first. Returns the size of all.
fn pack(cells: &mut [Cell], budget: f32) -> UVec2 {
    let area = |cells: &[Cell]| {
        let sides = cells.iter().map(|cell| f64::from(cell.steps + MARGIN));
        sides.map(|side| side * side).sum::<f64>() as f32
    };
    let shrink = (budget / area(cells)).sqrt().min(1.0);
    for cell in cells.iter_mut() {
        cell.steps = ((cell.steps as f32 * shrink) as u32).max(1);
    }
    let width = area(cells).sqrt().ceil() as u32;
    let mut order: Vec<&mut Cell> = cells.iter_mut().collect();
    order.sort_by_key(|cell| std::cmp::Reverse(cell.steps));
    let (mut next, mut whole) = (UVec2::ZERO, UVec2::ONE);
    for cell in order {
        let side = cell.steps + MARGIN;
        if next.x > 0 && next.x + side > width {
            next = UVec2::new(0, whole.y);
        }
        cell.origin = next;
        whole = whole.max(next + side);
        next.x += side;
    }
    whole
}

impl Cell {
    fn new(uvs: [Vec2; 3], tints: [Vec4; 3], source: Source) -> Self {
        let texels = source.map_or(Vec2::ZERO, |(picture, _)| size(picture));
        let change = |[from, to]: [usize; 2]| {
            let colour = (tints[to] - tints[from]).abs().max_element() * STEPS_OF_COLOUR;
            colour.max(((uvs[to] - uvs[from]) * texels).length())
        };
        let steps = change([0, 1]).max(change([0, 2])).clamp(1.0, MOST_STEPS);
        Self {
            uvs,
            tints,
            steps: steps.ceil() as u32,
            origin: UVec2::ZERO,
        }
    }

    fn paint(&self, atlas: &mut RgbaImage, source: Source) {
        let side = self.steps + MARGIN;
        for (x, y) in (0..side).flat_map(|y| (0..side).map(move |x| (x, y))) {
            let at = (vec2(x as f32, y as f32) - 1.0) / self.steps as f32;
            let shares = [1.0 - at.x - at.y, at.x, at.y];
            let uv = (0..3).map(|at| self.uvs[at] * shares[at]).sum();
            let tint: Vec4 = (0..3).map(|at| self.tints[at] * shares[at]).sum();
            let tint = tint.clamp(Vec4::ZERO, Vec4::ONE);
            let texel = source.map_or(Vec4::splat(255.0), |(all, wrap)| sample(all, wrap, uv));
            // Tints are linear, and a picture's colours are not.
            let texel = texel * tint.truncate().powf(1.0 / 2.2).extend(tint.w);
            let texel = texel.round().to_array().map(|channel| channel as u8);
            atlas.put_pixel(self.origin.x + x, self.origin.y + y, Rgba(texel));
        }
    }
}
