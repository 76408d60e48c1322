//! A small triangle-mesh builder. Front faces wind anticlockwise; y is up; lengths are metres.

use glam::{Affine3A, Mat3, Quat, Vec2, Vec3};
use std::collections::HashMap;
use std::f32::consts::{PI, TAU};

/// Up to four joints of a skin, and each one's share of a vertex.
pub type Influences = [(u8, f32); 4];

/// Triangles that share one material.
#[derive(Clone, Debug, Default)]
pub struct Mesh {
    pub positions: Vec<Vec3>,
    pub normals: Vec<Vec3>,
    pub uvs: Vec<Vec2>,
    /// One entry for each vertex of a skinned mesh; otherwise empty.
    pub influences: Vec<Influences>,
    pub triangles: Vec<[u32; 3]>,
}

impl Mesh {
    /// Adds a vertex and returns its index.
    pub fn vertex(&mut self, position: Vec3, normal: Vec3, uv: Vec2) -> u32 {
        self.positions.push(position);
        self.normals.push(normal);
        self.uvs.push(uv);
        self.positions.len() as u32 - 1
    }

    /// A flat quadrilateral; the corners run anticlockwise seen from the front.
    pub fn quad(corners: [Vec3; 4], uvs: [Vec2; 4]) -> Self {
        let normal = (corners[2] - corners[0]).cross(corners[3] - corners[1]);
        Self {
            positions: corners.to_vec(),
            normals: vec![normal.normalize_or(Vec3::Y); 4],
            uvs: uvs.to_vec(),
            influences: Vec::new(),
            triangles: vec![[0, 1, 2], [0, 2, 3]],
        }
    }

    /// A flat triangle; the corners run anticlockwise seen from the front.
    pub fn triangle(corners: [Vec3; 3]) -> Self {
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
        Self {
            positions: corners.to_vec(),
            normals: vec![normal.normalize_or(Vec3::Y); 3],
            uvs: vec![Vec2::ZERO; 3],
            influences: Vec::new(),
            triangles: vec![[0, 1, 2]],
        }
    }

    /// A box about the origin, with texture coordinates in metres.
    pub fn cuboid(size: Vec3) -> Self {
        let mut mesh = Self::default();
        for normal in [Vec3::X, -Vec3::X, Vec3::Y, -Vec3::Y, Vec3::Z, -Vec3::Z] {
            let up = if normal.y == 0.0 { Vec3::Y } else { Vec3::Z };
            let right = up.cross(normal);
            let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
                .map(|(x, y)| (normal + right * x + up * y) * size * 0.5);
            let uvs = corners.map(|corner| Vec2::new(corner.dot(right), -corner.dot(up)));
            mesh.append(&Self::quad(corners, uvs));
        }
        mesh
    }

    /// A smooth sheet of `columns` by `rows` cells; `point` takes (u, v) in 0..=1, which are also
    /// the texture coordinates. Seen from the front, u runs right and v runs up.
    pub fn surface(columns: usize, rows: usize, point: impl Fn(f32, f32) -> Vec3) -> Self {
        let mut mesh = Self::default();
        for row in 0..=rows {
            for column in 0..=columns {
                let uv = Vec2::new(column as f32 / columns as f32, row as f32 / rows as f32);
                let index = mesh.vertex(point(uv.x, uv.y), Vec3::Y, uv);
                if row > 0 && column > 0 {
                    let below = index - columns as u32 - 1;
                    mesh.triangles.push([below - 1, below, index]);
                    mesh.triangles.push([below - 1, index, index - 1]);
                }
            }
        }
        let positions = &mesh.positions;
        mesh.triangles.retain(|triangle| {
            let [a, b, c] = triangle.map(|index| positions[index as usize]);
            (b - a).cross(c - a).length()
                > 1e-5 * (b - a).length_squared().max((c - a).length_squared())
        });
        mesh.smooth_normals();
        mesh
    }

    /// Turns a profile of (radius, height) points, listed bottom to top, about the y axis.
    pub fn lathe(profile: &[(f32, f32)], sides: usize) -> Self {
        let rows = profile.len() - 1;
        Self::surface(sides, rows, |u, v| {
            let (radius, height) = profile[(v * rows as f32).round() as usize];
            let (sin, cos) = (u.fract() * TAU).sin_cos();
            Vec3::new(radius * sin, height, radius * cos)
        })
    }

    /// An ellipsoid about the origin.
    pub fn ellipsoid(radii: Vec3, sides: usize, rows: usize) -> Self {
        Self::surface(sides, rows, |u, v| {
            let (sin, cos) = (u.fract() * TAU).sin_cos();
            let (across, down) = (v * PI).sin_cos();
            Vec3::new(across * sin, -down, across * cos) * radii
        })
    }

    /// A cylinder with flat ends.
    pub fn cylinder(from: Vec3, to: Vec3, radius: f32, sides: usize) -> Self {
        let length = from.distance(to);
        let mut mesh = Self::lathe(&[(radius, 0.0), (radius, length)], sides);
        mesh.append(&Self::lathe(&[(0.0, 0.0), (radius, 0.0)], sides));
        mesh.append(&Self::lathe(&[(radius, length), (0.0, length)], sides));
        let turn = Quat::from_rotation_arc(Vec3::Y, (to - from) / length);
        mesh.transformed(Affine3A::from_rotation_translation(turn, from))
    }

    /// An open tube through (centre, radius) points; a radius of zero closes an end.
    pub fn tube(path: &[(Vec3, f32)], sides: usize) -> Self {
        let rows = path.len() - 1;
        let mut frame = Quat::IDENTITY;
        let frames: Vec<Quat> = (0..=rows)
            .map(|row| {
                let along = path[(row + 1).min(rows)].0 - path[row.saturating_sub(1)].0;
                let before = frame * Vec3::Y;
                frame = (Quat::from_rotation_arc(before, along.normalize_or(before)) * frame)
                    .normalize();
                frame
            })
            .collect();
        Self::surface(sides, rows, |u, v| {
            let row = (v * rows as f32).round() as usize;
            let (sin, cos) = (u.fract() * TAU).sin_cos();
            path[row].0 + frames[row] * Vec3::new(sin, 0.0, cos) * path[row].1
        })
    }

    /// Adds another mesh's triangles. Both must be skinned, or neither.
    pub fn append(&mut self, other: &Self) {
        let first = self.positions.len() as u32;
        self.positions.extend(&other.positions);
        self.normals.extend(&other.normals);
        self.uvs.extend(&other.uvs);
        self.influences.extend(&other.influences);
        let moved = other.triangles.iter();
        self.triangles
            .extend(moved.map(|triangle| triangle.map(|index| index + first)));
    }

    /// Moves, turns, scales or mirrors the mesh; its faces still point outward.
    pub fn transformed(mut self, transform: Affine3A) -> Self {
        let linear = Mat3::from(transform.matrix3);
        let for_normals = linear.inverse().transpose();
        for position in &mut self.positions {
            *position = transform.transform_point3(*position);
        }
        for normal in &mut self.normals {
            *normal = (for_normals * *normal).normalize_or(Vec3::Y);
        }
        if linear.determinant() < 0.0 {
            self.triangles.iter_mut().for_each(|face| face.swap(1, 2));
        }
        self
    }

    /// Moves the mesh.
    pub fn moved(self, offset: Vec3) -> Self {
        self.transformed(Affine3A::from_translation(offset))
    }

    /// Turns the mesh about the origin.
    pub fn turned(self, rotation: Quat) -> Self {
        self.transformed(Affine3A::from_quat(rotation))
    }

    /// Turns the mesh about the y axis, by degrees from facing +z towards +x.
    pub fn facing(self, degrees: f32) -> Self {
        self.turned(Quat::from_rotation_y(degrees.to_radians()))
    }

    /// The same shape with every triangle flat, and no texture coordinates.
    pub fn faceted(self) -> Self {
        let mut flat = Self::default();
        for triangle in &self.triangles {
            flat.append(&Self::triangle(
                triangle.map(|index| self.positions[index as usize]),
            ));
        }
        flat
    }

    /// Keeps one of each set of vertices that are alike. The mesh must not be skinned.
    pub fn welded(self) -> Self {
        let (mut welded, mut known) = (Self::default(), HashMap::new());
        for triangle in &self.triangles {
            let corners = triangle.map(|index| {
                let index = index as usize;
                let (at, normal, uv) =
                    (self.positions[index], self.normals[index], self.uvs[index]);
                let key = [at * 1e3, normal * 20.0, uv.extend(0.0) * 1e3]
                    .map(|part| part.round().as_ivec3());
                *known
                    .entry(key)
                    .or_insert_with(|| welded.vertex(at, normal, uv))
            });
            welded.triangles.push(corners);
        }
        welded
    }

    /// Adds a back face to every triangle, as the engine always culls back faces.
    pub fn two_sided(mut self) -> Self {
        let mut back = self.clone();
        back.triangles.iter_mut().for_each(|face| face.swap(1, 2));
        back.normals.iter_mut().for_each(|normal| *normal *= -1.0);
        self.append(&back);
        self
    }

    /// Replaces each texture coordinate by `map(position, old coordinate)`.
    pub fn mapped(mut self, map: impl Fn(Vec3, Vec2) -> Vec2) -> Self {
        for (uv, position) in self.uvs.iter_mut().zip(&self.positions) {
            *uv = map(*position, *uv);
        }
        self
    }

    /// Averages face normals at each position, so seams and poles shade smoothly.
    pub fn smooth_normals(&mut self) {
        let key = |position: Vec3| (position * 2e4).round().as_ivec3();
        let mut sums = HashMap::new();
        for triangle in &self.triangles {
            let corners = triangle.map(|index| self.positions[index as usize]);
            let [a, b, c] = corners;
            let normal = (b - a).cross(c - a).normalize_or_zero();
            for (corner, at) in corners.into_iter().enumerate() {
                let edge = |step: usize| (corners[(corner + step) % 3] - at).normalize_or(Vec3::X);
                *sums.entry(key(at)).or_insert(Vec3::ZERO) +=
                    normal * edge(1).angle_between(edge(2));
            }
        }
        for (normal, position) in self.normals.iter_mut().zip(&self.positions) {
            let sum = sums.get(&key(*position)).copied().unwrap_or_default();
            *normal = sum.normalize_or(Vec3::Y);
        }
    }

    /// Tangents along u, with the bitangent's sign. They are finite even where a whole triangle
    /// shares one texel; the engine's own are not, and it then shades the triangle black.
    pub fn tangents(&self) -> Vec<[f32; 4]> {
        let mut sums = vec![(Vec3::ZERO, Vec3::ZERO); self.positions.len()];
        for triangle in &self.triangles {
            let [a, b, c] = triangle.map(|index| self.positions[index as usize]);
            let [p, q, r] = triangle.map(|index| self.uvs[index as usize]);
            let (first, second) = (q - p, r - p);
            let sign = first.perp_dot(second).signum();
            for index in triangle {
                let sum = &mut sums[*index as usize];
                sum.0 += ((b - a) * second.y - (c - a) * first.y) * sign;
                sum.1 += ((c - a) * first.x - (b - a) * second.x) * sign;
            }
        }
        let tangent = |((along_u, along_v), normal): ((Vec3, Vec3), &Vec3)| {
            let flat = along_u.normalize_or_zero().reject_from_normalized(*normal);
            let tangent = if flat.length() > 1e-3 {
                flat.normalize()
            } else {
                normal.any_orthonormal_vector()
            };
            // glTF's v runs down the picture, and its bitangent up.
            let sign = -normal.cross(tangent).dot(along_v).signum();
            tangent.extend(sign).to_array()
        };
        sums.into_iter().zip(&self.normals).map(tangent).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn solids_face_outward_even_when_mirrored() {
        let mirror = Affine3A::from_scale(Vec3::new(-1.0, 1.0, 1.0));
        let solids = [
            Mesh::cuboid(Vec3::new(1.0, 2.0, 3.0)),
            Mesh::ellipsoid(Vec3::ONE, 8, 6).transformed(mirror),
            Mesh::cylinder(-Vec3::ONE, Vec3::ONE, 0.3, 8),
            Mesh::tube(&[(-Vec3::X, 0.0), (Vec3::ZERO, 0.5), (Vec3::X, 0.0)], 6),
        ];
        for solid in solids {
            for triangle in &solid.triangles {
                let [a, b, c] = triangle.map(|index| solid.positions[index as usize]);
                let face = (b - a).cross(c - a);
                assert!(face.dot(a + b + c) > 0.0);
                assert!(face.dot(solid.normals[triangle[0] as usize]) > 0.0);
            }
        }
    }

    #[test]
    fn tangents_are_unit_vectors_on_a_single_texel() {
        let flat = Mesh::ellipsoid(Vec3::ONE, 8, 6).mapped(|_, _| Vec2::ZERO);
        for [x, y, z, _] in flat.tangents() {
            assert!(Vec3::new(x, y, z).is_normalized());
        }
    }
}
