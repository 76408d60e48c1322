//! What there is to draw.

use glam::{Vec2, Vec3};

#[derive(Clone, Copy, Debug)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub uv: Vec2,
    /// Indices into [`Figure::skin`](crate::Figure::skin), and their shares.
    pub joints: [u8; 4],
    pub weights: [f32; 4],
}

/// Triangles of one material: one draw call.
#[derive(Clone, Debug)]
pub struct Part {
    /// 0 is the finest. A node whose name ends in `_LOD1` holds level 1.
    pub detail: usize,
    /// An index into [`Figure::looks`](crate::Figure::looks).
    pub look: usize,
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[u32; 3]>,
}

/// A material.
#[derive(Clone, Debug)]
pub struct Look {
    pub name: String,
    /// Linear.
    pub colour: [f32; 4],
    /// A PNG or JPEG file. Nothing is drawn where its alpha is below a half.
    pub picture: Option<Vec<u8>>,
}

/// Colours in sRGB that replace a body's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Outfit {
    pub top: Option<[u8; 3]>,
    pub shorts: Option<[u8; 3]>,
    pub shoes: Option<[u8; 3]>,
    pub skin: Option<[u8; 3]>,
}

impl Outfit {
    /// The colour for a material that is named after a garment.
    pub fn colour_of(&self, look: &Look) -> Option<[u8; 3]> {
        let garments = [
            ("top", self.top),
            ("shorts", self.shorts),
            ("shoes", self.shoes),
            ("skin", self.skin),
        ];
        garments
            .into_iter()
            .find(|(name, _)| look.name.eq_ignore_ascii_case(name))?
            .1
    }

    /// Repaints the RGBA picture of a material named `outfit`. Its first four eighths, from the
    /// left, are top, shorts, shoes and skin; each keeps its shading relative to its top row.
    pub fn repaint(&self, look: &Look, width: usize, pixels: &mut [u8]) {
        let colours = [self.top, self.shorts, self.shoes, self.skin];
        for x in (0..width).filter(|_| look.name == "outfit") {
            let Some(Some(colour)) = colours.get(x * 8 / width) else {
                continue;
            };
            for row in (0..pixels.len() / (4 * width)).rev() {
                for (channel, new) in colour.iter().enumerate() {
                    let (lit, texel) = (pixels[x * 4 + channel], (row * width + x) * 4 + channel);
                    let shade = (f32::from(pixels[texel]) + 1.0) / (f32::from(lit) + 1.0);
                    pixels[texel] = (f32::from(*new) * shade).round() as u8;
                }
            }
        }
    }
}
