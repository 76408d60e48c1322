//! Depth maps: the scenery as the sun and each lamp see it, and each near person as the sun does.

use std::collections::HashMap;

use fyrox::core::algebra::{Matrix4, Vector2, Vector3, Vector4};
use fyrox::core::math::Rect;
use fyrox::core::math::frustum::Frustum;
use fyrox::core::pool::Handle;
use fyrox::graphics::DrawParameters;
use fyrox::graphics::framebuffer::{Attachment, GpuFrameBuffer};
use fyrox::graphics::gpu_texture::{GpuTexture, PixelKind};
use fyrox::scene::node::Node;

use super::gpu::{Canvas, Drawn};
use super::item::{Item, Role};
use super::lamps::{Lamp, MOST_LAMPS_WITH_SHADOWS};
use super::light::Light;
use super::shader::{Block, Feature, Shader, Unit, Variant};

/// What is nearer to a lamp than this is its own housing, in metres.
const HOUSING: f32 = 0.5;
/// From the axis of a cube's face to its corner, in radians.
const TO_CORNER: f32 = 0.96;
/// People shade themselves in a square of this many maps a side.
const PEOPLE_ACROSS: usize = 4;
/// These three are in `lighting.glsl` too: half the side of a person's map, and the lowest and
/// highest that the sun's map tells apart, in metres over the ground.
const PERSON: f32 = 1.5;
const HEIGHTS: [f32; 2] = [-16.0, 64.0];

pub struct DepthMap {
    texture: GpuTexture,
    frame_buffer: GpuFrameBuffer,
    size: Vector2<i32>,
}

impl DepthMap {
    pub fn new(canvas: &Canvas, size: Vector2<i32>) -> Drawn<Self> {
        let server = canvas.engine.server;
        let texture = server.create_2d_render_target(
            "Shadows",
            PixelKind::D16,
            size.x as usize,
            size.y as usize,
        )?;
        let frame_buffer =
            server.create_frame_buffer(Some(Attachment::depth(texture.clone())), Vec::new())?;
        let map = Self {
            texture,
            frame_buffer,
            size,
        };
        map.clear();
        Ok(map)
    }

    fn clear(&self) {
        self.frame_buffer.clear(
            Rect::new(0, 0, self.size.x, self.size.y),
            None,
            Some(1.0),
            None,
        );
    }

    pub fn bind(&self, canvas: &mut Canvas, unit: Unit) {
        canvas.set_layer(unit, &self.texture);
    }

    /// `lamp` is the place and reach of one whose distances are stored, and otherwise zero.
    fn draw<'a>(
        &self,
        canvas: &mut Canvas,
        area: Rect<i32>,
        projection: Matrix4<f32>,
        lamp: Vector4<f32>,
        items: impl Iterator<Item = &'a Item>,
    ) -> Drawn {
        canvas.aim(&self.frame_buffer, area);
        canvas.set(Block::Cast, &[projection], &[lamp, Vector4::zeros()])?;
        let frustum = Frustum::from_view_projection_matrix(projection);
        let how = DrawParameters {
            cull_face: None,
            ..Default::default()
        };
        let casts = |item: &&Item| {
            item.casts_shadow
                && matches!(item.role, Role::Solid | Role::NightGlow)
                && !item.is_upper_layer()
        };
        for item in items.filter(casts) {
            if frustum
                .as_ref()
                .is_none_or(|frustum| frustum.is_intersects_aabb(&item.bounds))
            {
                let variant = Variant::from(Shader::Depth)
                    .with(Feature::CutOut, canvas.gpu.meshes.has_holes(item));
                canvas.set_item(item, 0.0, Vector4::zeros())?;
                canvas.draw_item(variant, item, &how)?;
            }
        }
        Ok(())
    }

    /// The highest scenery on each of the sun's rays, laid out like the ground map over `rect`.
    pub fn of_sun(
        canvas: &mut Canvas,
        scenery: &[Item],
        light: &Light,
        rect: Vector4<f32>,
        ground: f32,
        size: Vector2<i32>,
    ) -> Drawn<Self> {
        if light.shadows(1).is_empty() {
            return Self::new(canvas, Vector2::repeat(1));
        }
        let (map, shear, range) = (
            Self::new(canvas, size)?,
            light.shear(),
            HEIGHTS[1] - HEIGHTS[0],
        );
        let along = |axis: usize| {
            let start = -shear[axis] * ground - rect[axis];
            let row = Vector4::new(
                f32::from(axis == 0),
                shear[axis],
                f32::from(axis == 1),
                start,
            );
            (row * 2.0 * rect[axis + 2] - Vector4::w()).transpose()
        };
        let depth = Vector4::new(0.0, -1.0, 0.0, ground + HEIGHTS[1]) * 2.0 / range - Vector4::w();
        let projection = Matrix4::from_rows(&[
            along(0),
            along(1),
            depth.transpose(),
            Vector4::w().transpose(),
        ]);
        map.draw(
            canvas,
            Rect::new(0, 0, size.x, size.y),
            projection,
            Vector4::zeros(),
            scenery.iter(),
        )?;
        Ok(map)
    }
}

/// A row of six maps for each lamp, which look along the world's axes.
pub struct LampShadows {
    pub map: DepthMap,
    rows: Vec<Lamp>,
}

impl LampShadows {
    pub fn bake(canvas: &mut Canvas, scenery: &[Item], lamps: &[Lamp], side: i32) -> Drawn<Self> {
        let casters = lamps.iter().filter(|lamp| lamp.casts_shadows);
        let rows: Vec<_> = casters.take(MOST_LAMPS_WITH_SHADOWS).cloned().collect();
        let side = if rows.is_empty() { 1 } else { side };
        let map = DepthMap::new(canvas, Vector2::new(6, rows.len().max(1) as i32) * side)?;
        for (lamp, row) in rows.iter().zip(0..) {
            for face in 0..6 {
                let (axis, sign) = (face / 2, if face % 2 == 0 { 1.0 } else { -1.0 });
                let from_lamp = |axis: usize| {
                    Vector3::ith(axis % 3, 1.0)
                        .push(-lamp.position[axis % 3])
                        .transpose()
                };
                if Vector3::ith(axis, -sign).angle(&lamp.back) > lamp.cone[1] + TO_CORNER {
                    continue;
                }
                let (ahead, far) = (from_lamp(axis) * sign, lamp.reach.max(2.0 * HOUSING));
                let depth = (ahead * (far + HOUSING)
                    - Vector4::w().transpose() * 2.0 * far * HOUSING)
                    / (far - HOUSING);
                let projection =
                    Matrix4::from_rows(&[from_lamp(axis + 1), from_lamp(axis + 2), depth, ahead]);
                let area = Rect::new(face as i32 * side, row * side, side, side);
                map.draw(
                    canvas,
                    area,
                    projection,
                    lamp.position.push(lamp.reach),
                    scenery.iter(),
                )?;
            }
        }
        Ok(Self { map, rows })
    }

    /// None for a lamp that has moved since.
    pub fn row(&self, lamp: &Lamp) -> Option<usize> {
        let place = |lamp: &Lamp| (lamp.node, lamp.position, lamp.back, lamp.reach, lamp.cone);
        self.rows
            .iter()
            .position(|baked| place(baked) == place(lamp))
    }
}

/// The maps by which people shade themselves.
pub struct OwnShadows(pub DepthMap);

impl OwnShadows {
    pub fn new(canvas: &Canvas, side: i32) -> Drawn<Self> {
        DepthMap::new(canvas, Vector2::repeat(side * PEOPLE_ACROSS as i32)).map(Self)
    }

    /// Draws the nearest people, and gives each one's middle with the number of their map, from 1.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        items: &[Item],
        light: &Light,
        eye: Vector3<f32>,
    ) -> Drawn<HashMap<Handle<Node>, Vector4<f32>>> {
        let mut people: Vec<_> = items.iter().filter(|item| !item.bones.is_empty()).collect();
        let order = |item: &Item| (item.distance_to(eye), item.node.index());
        people.sort_by(|a, b| {
            order(a)
                .partial_cmp(&order(b))
                .unwrap_or(std::cmp::Ordering::Equal)
        });
        self.0.clear();
        let across = light
            .to_sun()
            .cross(&Vector3::new(0.6, 0.0, 0.8))
            .normalize();
        let axes = [across, light.to_sun().cross(&across), -light.to_sun() / 2.0];
        let (side, mut places) = (self.0.size.x / PEOPLE_ACROSS as i32, HashMap::new());
        for (number, parts) in people
            .chunk_by(|a, b| a.node == b.node)
            .take(PEOPLE_ACROSS.pow(2))
            .enumerate()
        {
            let middle = parts[0].bounds.center() - Vector3::y() * 0.3;
            let [x, y, z] = axes.map(|axis| axis.push(-axis.dot(&middle)).transpose() / PERSON);
            let area = Rect::new(
                (number % PEOPLE_ACROSS) as i32 * side,
                (number / PEOPLE_ACROSS) as i32 * side,
                side,
                side,
            );
            let projection = Matrix4::from_rows(&[x, y, z, Vector4::w().transpose()]);
            self.0.draw(
                canvas,
                area,
                projection,
                Vector4::zeros(),
                parts.iter().copied(),
            )?;
            places.insert(parts[0].node, middle.push(number as f32 + 1.0));
        }
        Ok(places)
    }
}
