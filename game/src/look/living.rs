//! Scenery that moves in its shader: spectators and flags. `sweetspot_models::living` says how a
//! mesh is marked as such.

use std::collections::BTreeMap;

use fyrox::core::algebra::{Vector2, Vector4};
use fyrox::core::math::TriangleDefinition;
use fyrox::graphics::ElementRange;
use fyrox::scene::mesh::buffer::{
    TriangleBuffer, VertexAttributeUsage, VertexBuffer, VertexReadTrait,
};
use fyrox::scene::mesh::surface::{SurfaceData, SurfaceResource};
use fyrox::scene::mesh::vertex::AnimatedVertex;
use glam::{Quat, Vec2, Vec3};
use sweetspot_models::living::Part;

use crate::base::convert::{vec3, vector};

/// Someone whose feet are less far below their seat than this sits on the ground, and stays there.
const LOWEST_SEAT: f32 = 0.33;

/// What one court's spectators and flags are doing. Places are in the world.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Mood {
    /// The middle of the court.
    pub court: Vec3,
    /// What the quickest and the slowest of them look at.
    pub focus: [Vec3; 2],
    /// It starts again at 200π, as everything that it drives does.
    pub seconds: f32,
    /// These five are each the share of the crowd that does it. Those who hush lean in and watch.
    pub hushed: f32,
    pub clapping: f32,
    pub gasping: f32,
    pub standing: f32,
    pub cheering: f32,
    /// Scales all that repeats: fidgets, claps and waves.
    pub liveliness: f32,
    /// In m/s.
    pub wind: Vec3,
}

impl Mood {
    /// The `crowd` block.
    pub(super) fn uniforms(&self) -> [Vector4<f32>; 4] {
        [
            vector(self.focus[0]).push(self.seconds),
            vector(self.focus[1]).push(self.hushed),
            Vector4::new(self.clapping, self.gasping, self.standing, self.cheering),
            vector(self.wind).push(self.liveliness),
        ]
    }

    fn moves_arms(&self) -> bool {
        self.clapping + self.gasping + self.cheering > 0.0
    }
}

#[derive(Clone)]
pub enum Living {
    /// A copy of the mesh for `living.glsl`, and how many of its triangles come before tucked arms.
    Figures(SurfaceResource, usize),
    Picture,
}

struct Corner {
    whose: i32,
    part: Part,
    position: Vec3,
    normal: Vec3,
    uv: Vector2<f32>,
}

impl Living {
    /// `None` unless every vertex is marked.
    pub fn of(geometry: &SurfaceResource) -> Option<Self> {
        let state = geometry.state();
        let data = state.data_ref()?;
        let corners = data.vertex_buffer.iter().map(|vertex| {
            let uv = vertex.read_2_f32(VertexAttributeUsage::TexCoord0).ok()?;
            Some(Corner {
                whose: uv.x.floor() as i32,
                part: Part::at(uv.y)?,
                position: vec3(vertex.read_3_f32(VertexAttributeUsage::Position).ok()?),
                normal: vec3(vertex.read_3_f32(VertexAttributeUsage::Normal).ok()?),
                uv: uv.map(f32::fract),
            })
        });
        let corners: Vec<_> = corners.collect::<Option<_>>()?;
        if corners.first()?.part == Part::Picture {
            return Some(Self::Picture);
        }
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for corner in &corners {
            groups.entry(corner.whose).or_default().push(corner);
        }
        let rigs = BTreeMap::from_iter(groups.iter().map(|(whose, own)| (*whose, Rig::of(own))));
        let vertices = corners.iter().map(|it| rigs[&it.whose].vertex(it));
        let vertices = VertexBuffer::new(corners.len(), vertices.collect()).ok()?;

        let is_tucked = |triangle: &TriangleDefinition| {
            (corners.get(triangle[0] as usize)).is_some_and(|it| it.part == Part::TuckedArms)
        };
        let mut triangles = data.geometry_buffer.triangles_ref().to_vec();
        triangles.sort_by_key(is_tucked);
        let plain = triangles.partition_point(|triangle| !is_tucked(triangle));
        let copy = SurfaceData::new(vertices, TriangleBuffer::new(triangles));
        Some(Self::Figures(SurfaceResource::new_embedded(copy), plain))
    }

    /// What to draw in place of the mesh, if anything.
    pub fn stand_in(&self, mood: &Mood) -> Option<(SurfaceResource, ElementRange)> {
        let Self::Figures(geometry, count) = self else {
            return None;
        };
        let range = match mood.moves_arms() {
            true => ElementRange::Full,
            false => ElementRange::Specific {
                offset: 0,
                count: *count,
            },
        };
        Some((geometry.clone(), range))
    }
}

/// One spectator's or flag's joints, as found from its shape. They are (y, z) in its own space.
struct Rig {
    origin: Vec3,
    yaw: f32,
    neck: Vec2,
    shoulders: Vec2,
    /// How far before the shoulders the hands are.
    reach: f32,
    can_stand: bool,
}

impl Rig {
    fn of(corners: &[&Corner]) -> Self {
        let places = |parts: &[Part]| {
            let own = corners.iter().filter(|it| parts.contains(&it.part));
            let mut places = Vec::from_iter(own.map(|it| it.position));
            // A seam's corners are there twice.
            places.sort_by_key(|place| (*place * 1e3).round().as_ivec3().to_array());
            places.dedup_by(|a, b| a.abs_diff_eq(*b, 1e-3));
            places
        };
        let middle = |places: &[Vec3]| places.iter().sum::<Vec3>() / places.len().max(1) as f32;
        let end = |mut places: Vec<Vec3>, way: Vec3| {
            let last = places.iter().map(|it| it.dot(way)).fold(f32::MIN, f32::max);
            places.retain(|place| place.dot(way) > last - 0.15);
            middle(&places)
        };
        let origin = end(places(&[Part::Trunk, Part::Pole]), Vec3::NEG_Y);
        let ahead = middle(&places(&[Part::Legs, Part::Cloth])) - origin;
        let yaw = ahead.x.atan2(ahead.z);
        let own = |place: Vec3| {
            let place = Quat::from_rotation_y(-yaw) * (place - origin);
            Vec2::new(place.y, place.z)
        };
        let arms = places(&[Part::Arms, Part::TuckedArms]);
        let shoulders = own(end(arms.clone(), Vec3::Y));
        let reach = arms.iter().map(|place| own(*place).y - shoulders.y);
        Self {
            origin,
            yaw,
            neck: own(middle(&places(&[Part::Head]))),
            shoulders,
            reach: reach.fold(0.01, f32::max),
            can_stand: own(end(places(&[Part::Legs]), Vec3::NEG_Y)).x < -LOWEST_SEAT,
        }
    }

    fn vertex(&self, corner: &Corner) -> AnimatedVertex {
        let turn = Quat::from_rotation_y(-self.yaw);
        let at = turn * (corner.position - self.origin);
        let (joint, share) = match corner.part {
            Part::Head => (self.neck, 0.0),
            _ => (self.shoulders, (at.z - self.shoulders.y) / self.reach),
        };
        AnimatedVertex {
            position: vector(at),
            tex_coord: corner.uv,
            normal: vector(turn * corner.normal),
            tangent: vector(self.origin).push(self.yaw),
            bone_weights: [joint.x, joint.y, share.max(0.0), self.can_stand.into()],
            bone_indices: [corner.part as u8, 0, 0, 0],
        }
    }
}

#[cfg(test)]
mod tests {
    use fyrox::core::algebra::Matrix4;

    use super::*;

    #[test]
    fn an_ordinary_mesh_is_left_alone() {
        let cube = SurfaceResource::new_embedded(SurfaceData::make_cube(Matrix4::identity()));
        assert!(Living::of(&cube).is_none());
    }
}
