//! What is learnt of each mesh and picture once, so that `low` can draw them more cheaply.

use std::collections::HashMap;

use fyrox::core::algebra::{Vector2, Vector3, Vector4};
use fyrox::core::math::TriangleDefinition;
use fyrox::resource::texture::{Texture, TexturePixelKind};
use fyrox::scene::mesh::buffer::{
    TriangleBuffer, VertexAttributeUsage, VertexBuffer, VertexReadTrait,
};
use fyrox::scene::mesh::surface::{SurfaceData, SurfaceResource};
use fyrox::scene::mesh::vertex::StaticVertex;

use super::item::Item;
use super::light::position;
use super::living::Living;

/// Only a picture of at most this many texels is taken for a palette.
const LARGEST_PALETTE: usize = 8192;
/// Lamps light the corners of triangles, so their edges are halved down to this many metres,
/// or to what gives a mesh about this many triangles.
const LIT_EDGE: f32 = 2.2;
const MOST_PIECES: f32 = 3000.0;
/// In metres.
const NET_EDGE: f32 = 0.28;
/// Meshes come and go with the people in a scene. Past this many, all is learnt afresh.
const MOST_KNOWN: usize = 20_000;

/// What holds for one mesh with one picture.
#[derive(Clone, Copy)]
pub struct Facts {
    /// Whether the colours at each triangle's corners tell all of it.
    pub has_plain_paint: bool,
    /// These three are in its own units. A triangle's width is its least height.
    longest_edge: f32,
    widest: f32,
    /// From its origin to its nearest corner, which is far for a ring of hills.
    hollow: f32,
}

impl Facts {
    /// The width of its widest triangle, in metres.
    pub fn widest(&self, item: &Item) -> f32 {
        self.widest * scales(item).max()
    }

    /// No corner of it is nearer to a point than this.
    pub fn distance_to(&self, item: &Item, point: Vector3<f32>) -> f32 {
        let from_inside =
            self.hollow * scales(item).min() - position(&item.world).metric_distance(&point);
        item.distance_to(point).max(from_inside)
    }
}

#[derive(Default)]
pub struct Meshes {
    /// By the keys of the geometry and the picture.
    facts: HashMap<(u64, u64), Facts>,
    /// By the picture's key.
    holed: HashMap<u64, bool>,
    /// By the geometry's key and its scale in quarters.
    divided: HashMap<(u64, Vector3<u32>), SurfaceResource>,
    /// By the geometry's key.
    living: HashMap<u64, Option<Living>>,
}

impl Meshes {
    pub fn living(&mut self, item: &Item) -> Option<Living> {
        let entry = (item.bones.is_empty()).then(|| self.living.entry(item.geometry.key()))?;
        entry.or_insert_with(|| Living::of(&item.geometry)).clone()
    }

    /// A net in triangles that are small enough to bend.
    pub fn supple(&mut self, net: &Item) -> SurfaceResource {
        let pieces = self.divided.entry((net.geometry.key(), Vector3::zeros()));
        let scale = Vector3::repeat(LIT_EDGE / NET_EDGE);
        (pieces.or_insert_with(|| divide(&net.geometry, scale))).clone()
    }

    /// Whether any of an item may be cut away. Drawing is faster where none can be.
    pub fn has_holes(&mut self, item: &Item) -> bool {
        let material = &item.material;
        if let Some(terrain) = &material.terrain {
            return terrain.holes.is_some();
        }
        let picture = material.texture.as_ref().filter(|picture| picture.is_ok());
        material.colour.w < 1.0
            || picture.is_some_and(|picture| {
                *self.holed.entry(picture.key()).or_insert_with(|| {
                    let picture = picture.data_ref();
                    match picture.pixel_kind() {
                        TexturePixelKind::RGBA8 => {
                            picture.data().chunks(4).any(|texel| texel[3] < 128)
                        }
                        kind => !matches!(kind, TexturePixelKind::RGB8 | TexturePixelKind::DXT1RGB),
                    }
                })
            })
    }

    pub fn facts(&mut self, item: &Item) -> Facts {
        if self.facts.len() > MOST_KNOWN {
            *self = Self::default();
        }
        let picture = item
            .material
            .texture
            .as_ref()
            .filter(|picture| picture.is_ok());
        let key = (
            item.geometry.key(),
            picture.map_or(0, |picture| picture.key()),
        );
        let mut facts = *self.facts.entry(key).or_insert_with(|| {
            let triangles = triangles(&item.geometry);
            let corners = || {
                triangles
                    .iter()
                    .map(|corners| corners.map(|corner| corner.position))
            };
            let longest = |[a, b, c]: [Vector3<f32>; 3]| {
                (a - b).norm().max((b - c).norm()).max((c - a).norm())
            };
            let width =
                |[a, b, c]: [Vector3<f32>; 3]| (b - a).cross(&(c - a)).norm() / longest([a, b, c]);
            Facts {
                has_plain_paint: picture
                    .is_none_or(|picture| is_palette(&picture.data_ref(), &triangles)),
                longest_edge: corners().map(longest).fold(0.0, f32::max),
                widest: corners().map(width).fold(0.0, f32::max),
                hollow: corners()
                    .flatten()
                    .map(|corner| corner.norm())
                    .fold(f32::MAX, f32::min),
            }
        });
        facts.has_plain_paint &= picture.is_none() || item.material.tiling == Vector2::repeat(1.0);
        facts.has_plain_paint &= item.material.terrain.is_none();
        facts
    }

    /// A rigid item's geometry in triangles that are small enough to be lit at their corners, by lamps
    /// that reach this many metres or more.
    pub fn divided(&mut self, item: &Item, reach: f32) -> Option<SurfaceResource> {
        // The light of a lamp that reaches far changes slowly.
        let scales = scales(item) / (reach / 20.0).clamp(1.0, 4.0).floor();
        let is_plain_mesh = item.bones.is_empty() && item.material.terrain.is_none();
        if !is_plain_mesh || self.facts(item).longest_edge * scales.max() <= LIT_EDGE {
            return None;
        }
        let quarters = scales.map(|scale| (scale * 4.0).ceil() as u32);
        let pieces = self.divided.entry((item.geometry.key(), quarters));
        Some(
            pieces
                .or_insert_with(|| divide(&item.geometry, quarters.cast() / 4.0))
                .clone(),
        )
    }
}

fn scales(item: &Item) -> Vector3<f32> {
    Vector3::from_fn(|axis, _| item.world.column(axis).norm())
}

pub fn triangles(geometry: &SurfaceResource) -> Vec<[StaticVertex; 3]> {
    let state = geometry.state();
    let Some(data) = state.data_ref() else {
        return Vec::new();
    };
    let corner = |index: u32| {
        let vertex = data.vertex_buffer.get(index as usize)?;
        Some(StaticVertex {
            position: vertex.read_3_f32(VertexAttributeUsage::Position).ok()?,
            tex_coord: vertex
                .read_2_f32(VertexAttributeUsage::TexCoord0)
                .unwrap_or_default(),
            normal: vertex
                .read_3_f32(VertexAttributeUsage::Normal)
                .unwrap_or_default(),
            tangent: Vector4::zeros(),
        })
    };
    let whole = |TriangleDefinition([a, b, c]): &TriangleDefinition| {
        Some([corner(*a)?, corner(*b)?, corner(*c)?])
    };
    data.geometry_buffer.iter().filter_map(whole).collect()
}

/// Whether, within each triangle, the picture is no more than a blend of its corners.
fn is_palette(picture: &Texture, triangles: &[[StaticVertex; 3]]) -> bool {
    let stride = match picture.pixel_kind() {
        TexturePixelKind::RGB8 => 3,
        TexturePixelKind::RGBA8 => 4,
        _ => return false,
    };
    let Some(size) = picture
        .kind()
        .rectangle_size()
        .filter(|size| (1..=LARGEST_PALETTE).contains(&(size.x as usize * size.y as usize)))
    else {
        return false;
    };
    let texel = |at: Vector2<f32>| {
        let [x, y] = [0, 1].map(|axis| (at[axis] as i64).rem_euclid(size[axis].into()) as usize);
        Vector3::from_column_slice(&picture.data()[(y * size.x as usize + x) * stride..][..3])
            .cast::<f32>()
    };
    let colour = |uv: Vector2<f32>| {
        let at = uv.component_mul(&size.cast()).add_scalar(-0.5);
        let (low, share) = (at.map(f32::floor), at - at.map(f32::floor));
        let row = |down: f32| {
            texel(low + Vector2::new(0.0, down))
                .lerp(&texel(low + Vector2::new(1.0, down)), share.x)
        };
        row(0.0).lerp(&row(1.0), share.y)
    };
    triangles.iter().all(|corners| {
        let uvs = corners.map(|corner| corner.tex_coord);
        [(0, 1), (1, 2), (2, 0)].into_iter().all(|(from, to)| {
            let (from, to) = (uvs[from], uvs[to]);
            let is_blend = |share| {
                (colour(from.lerp(&to, share)) - colour(from).lerp(&colour(to), share)).amax() < 5.0
            };
            from == to
                || (to - from).component_mul(&size.cast()).amax() <= 6.0
                    && [0.2, 0.4, 0.6, 0.8].into_iter().all(is_blend)
        })
    })
}

/// Whether an edge is halved depends on that edge alone, so neighbours agree and no crack opens.
fn divide(geometry: &SurfaceResource, scale: Vector3<f32>) -> SurfaceResource {
    let mut waiting = triangles(geometry);
    let side = |from: &StaticVertex, to: &StaticVertex| {
        (to.position - from.position).component_mul(&scale)
    };
    let cost = |[a, b, c]: &[StaticVertex; 3]| side(a, b).cross(&side(a, c)).norm();
    let longest = waiting
        .iter()
        .flat_map(|[a, b, c]| [side(a, b).norm(), side(a, c).norm()])
        .fold(0.0, f32::max);
    let limit = (2.0 * waiting.iter().map(cost).sum::<f32>() / MOST_PIECES)
        .sqrt()
        .max(LIT_EDGE)
        .max(longest / 64.0);
    let (mut vertices, mut known, mut pieces) = (Vec::new(), HashMap::new(), Vec::new());
    while let Some(mut corners) = waiting.pop() {
        let length = |first: &usize| side(&corners[*first], &corners[(first + 1) % 3]).norm();
        let first = (0..3)
            .max_by(|a, b| length(a).total_cmp(&length(b)))
            .unwrap_or(0);
        // Long slivers have little area, and would be halved almost without end.
        if length(&first) > limit && (pieces.len() as f32) < 20.0 * MOST_PIECES {
            corners.rotate_left(first);
            let [a, b, c] = corners;
            let middle = StaticVertex {
                position: (a.position + b.position) / 2.0,
                tex_coord: (a.tex_coord + b.tex_coord) / 2.0,
                normal: (a.normal + b.normal) / 2.0,
                ..a
            };
            waiting.extend([[a, middle, c], [middle, b, c]]);
            continue;
        }
        pieces.push(TriangleDefinition(corners.map(|corner| {
            let bits = (
                corner.position.map(f32::to_bits),
                corner.tex_coord.map(f32::to_bits),
                corner.normal.map(f32::to_bits),
            );
            *known.entry(bits).or_insert_with(|| {
                vertices.push(corner);
                vertices.len() as u32 - 1
            })
        })));
    }
    let vertices =
        VertexBuffer::new(vertices.len(), vertices).expect("the count is the list's own");
    SurfaceResource::new_embedded(SurfaceData::new(vertices, TriangleBuffer::new(pieces)))
}

#[cfg(test)]
mod tests {
    use fyrox::core::algebra::Matrix4;
    use fyrox::resource::texture::TextureKind;

    use super::*;

    fn cube() -> SurfaceResource {
        SurfaceResource::new_embedded(SurfaceData::make_cube(Matrix4::identity()))
    }

    #[test]
    fn a_wall_is_divided_with_no_crack_and_a_huge_one_within_bounds() {
        for (scale, longest) in [
            (Vector3::new(30.0, 8.0, 0.25), LIT_EDGE),
            (Vector3::new(9000.0, 0.25, 9000.0), 400.0),
        ] {
            let pieces = triangles(&divide(&cube(), scale));
            assert!(pieces.len() < 20_000, "{}", pieces.len());
            let mut edges = HashMap::new();
            for (a, b) in pieces.iter().flat_map(|[a, b, c]| [(a, b), (b, c), (c, a)]) {
                assert!((a.position - b.position).component_mul(&scale).norm() <= longest);
                let [a, b] =
                    [a, b].map(|corner| corner.position.map(|along| (along + 0.0).to_bits()));
                *edges.entry((a, b)).or_insert(0) += 1;
                *edges.entry((b, a)).or_insert(0) -= 1;
            }
            assert!(edges.values().all(|balance| *balance == 0));
        }
    }

    #[test]
    fn a_small_pattern_is_not_taken_for_a_palette() {
        let picture = |greys: [u8; 4]| {
            let size = TextureKind::Rectangle {
                width: 2,
                height: 2,
            };
            Texture::from_bytes(
                size,
                TexturePixelKind::RGB8,
                greys.map(|grey| [grey; 3]).concat(),
            )
            .unwrap()
        };
        assert!(is_palette(&picture([90; 4]), &triangles(&cube())));
        assert!(!is_palette(&picture([0, 255, 255, 0]), &triangles(&cube())));
    }
}
