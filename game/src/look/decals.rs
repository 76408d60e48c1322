//! A scene's decals: pictures that are thrown onto whatever stands in their box.

use fyrox::core::algebra::{Matrix4, Vector2, Vector3, Vector4};
use fyrox::core::math::Rect;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;
use fyrox::graphics::ScissorBox;
use fyrox::resource::texture::TextureResource;
use fyrox::scene::decal;
use fyrox::scene::graph::Graph;

use super::gpu::{Canvas, Drawn};
use super::item::Item;
use super::shader::{Block, Unit};

pub struct Decal {
    /// From the world to its box, whose sides are 1 long.
    space: Matrix4<f32>,
    picture: Option<TextureResource>,
    colour: Vector4<f32>,
    bounds: AxisAlignedBoundingBox,
    layer: u32,
}

impl Decal {
    pub fn all_in(graph: &Graph) -> Vec<Self> {
        let decals = graph
            .linear_iter()
            .filter_map(|node| node.cast::<decal::Decal>());
        let shown = decals.filter(|decal| decal.global_visibility() && decal.is_globally_enabled());
        let unit =
            AxisAlignedBoundingBox::from_min_max(Vector3::repeat(-0.5), Vector3::repeat(0.5));
        let read = |decal: &decal::Decal| {
            Some(Self {
                space: decal.global_transform().try_inverse()?,
                picture: decal.diffuse_texture_value(),
                colour: decal.color().as_frgba(),
                bounds: unit.transform(&decal.global_transform()),
                layer: decal.layer().into(),
            })
        };
        shown.filter_map(read).collect()
    }

    pub fn lies_on(&self, item: &Item) -> bool {
        item.material.layer == self.layer && self.bounds.is_intersects_aabb(&item.bounds)
    }

    pub fn covers_much_of(&self, item: &Item) -> bool {
        let [own, other] =
            [self.bounds, item.bounds].map(|bounds| bounds.half_extents().xz().product());
        own > other / 5.0
    }

    pub fn bind(&self, canvas: &mut Canvas) -> Drawn {
        canvas.set_picture(Unit::DecalPicture, self.picture.as_ref());
        canvas.set(Block::Cast, &[self.space], &[Vector4::zeros(), self.colour])
    }

    /// The part of a view that it can be in, if any.
    pub fn area(&self, projection: &Matrix4<f32>, viewport: Rect<i32>) -> Option<ScissorBox> {
        let corners = self
            .bounds
            .corners()
            .map(|corner| projection * corner.push(1.0));
        let (mut low, mut high) = (Vector2::repeat(f32::MAX), Vector2::repeat(f32::MIN));
        for corner in corners {
            let spans = if corner.w > 0.0 {
                [corner.xy() / corner.w; 2]
            } else {
                [-1.0, 1.0].map(Vector2::repeat)
            };
            (low, high) = (low.inf(&spans[0]), high.sup(&spans[1]));
        }
        let pixel = |point: Vector2<f32>| {
            point.zip_map(&viewport.size, |along, side| {
                (along.clamp(-1.0, 1.0) + 1.0) / 2.0 * side as f32
            })
        };
        let (low, high) = (
            pixel(low).map(|along| along as i32),
            pixel(high).map(|along| along.ceil() as i32),
        );
        let (corner, size) = (viewport.position + low, high - low);
        (corners.iter().any(|corner| corner.w > 0.0) && size.min() > 0).then_some(ScissorBox {
            x: corner.x,
            y: corner.y,
            width: size.x,
            height: size.y,
        })
    }
}
