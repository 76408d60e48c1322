//! Where a camera is, and what falls where in its picture.

use glam::{Affine3A, Mat3, Quat, Vec2, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub eye: Vec3,
    pub target: Vec3,
    /// Top to bottom, in radians.
    pub field_of_view: f32,
}

impl Default for Lens {
    fn default() -> Self {
        Self {
            eye: Vec3::new(0.0, 9.0, 26.0),
            target: Vec3::ZERO,
            field_of_view: 0.6,
        }
    }
}

impl Lens {
    /// The picture's right, up and forward.
    fn axes(&self) -> [Vec3; 3] {
        let forward = (self.target - self.eye).normalize_or(Vec3::NEG_Z);
        let right = forward.cross(Vec3::Y).normalize_or(Vec3::X);
        [right, right.cross(forward), forward]
    }

    /// The engine's cameras look along their +z.
    pub(crate) fn rotation(&self) -> Quat {
        let [right, up, forward] = self.axes();
        Quat::from_mat3(&Mat3::from_cols(-right, up, forward))
    }

    pub(crate) fn moved(self, transform: Affine3A) -> Self {
        Self {
            eye: transform.transform_point3(self.eye),
            target: transform.transform_point3(self.target),
            ..self
        }
    }

    /// A point's distance to the right, up and ahead.
    pub fn local(&self, point: Vec3) -> Vec3 {
        Vec3::from_array(self.axes().map(|axis| axis.dot(point - self.eye)))
    }

    /// The metres that the picture's height spans at a point.
    pub fn span_at(&self, point: Vec3) -> f32 {
        2.0 * self.local(point).z * (self.field_of_view / 2.0).tan()
    }

    /// Where a point in front of the lens falls in a picture of `size`, from its top left.
    pub fn project(&self, point: Vec3, size: Vec2) -> Option<Vec2> {
        let local = self.local(point);
        (local.z > 0.05)
            .then(|| size / 2.0 + Vec2::new(local.x, -local.y) * (size.y / self.span_at(point)))
    }

    /// How many times larger a thing at `point` must be drawn to fill `share` of the picture's height.
    pub(crate) fn least_scale(&self, point: Vec3, width: f32, share: f32) -> f32 {
        (share * self.span_at(point) / width).max(1.0)
    }
}

/// The lens of each view, with the size of its picture in pixels.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Eyes(pub [Option<(Lens, Vec2)>; 4]);

impl Eyes {
    /// How far outside a view a point still counts as seen, as a share of the view's height.
    const MARGIN: f32 = 0.25;

    /// How many metres a pixel spans at a point, in the nearest view that has it.
    pub fn pixel_at(&self, point: Vec3) -> Option<f32> {
        let pixels = self.0.iter().flatten().filter_map(|&(lens, size)| {
            let outside =
                ((lens.project(point, size)? - size / 2.0).abs() - size / 2.0).max_element();
            (outside < Self::MARGIN * size.y).then(|| lens.span_at(point) / size.y)
        });
        pixels.reduce(f32::min)
    }
}
