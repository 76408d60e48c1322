//! Bakes the shadows on the ground once, so that scenery costs no shadow work in any frame.
//!
//! Seen from above, red is how much of the sun is hidden, green how much of the sky, blue how much
//! floodlight falls, and alpha the height of the tallest thing between the ground and the sun.

use std::f32::consts::TAU;

use fyrox::core::algebra::{Matrix4, Vector2, Vector3, Vector4};
use fyrox::core::color::Color;
use fyrox::core::math::Rect;
use fyrox::graphics::framebuffer::Attachment;
use fyrox::graphics::gpu_texture::{GpuTexture, PixelKind};
use fyrox::graphics::{
    BlendEquation, BlendFactor, BlendFunc, BlendMode, BlendParameters, CompareFunc, DrawParameters,
    ScissorBox,
};

use super::budget::Budget;
use super::gpu::{Canvas, Drawn};
use super::item::{Item, Role};
use super::light::{Light, position};
use super::shader::{Block, Feature, Shader, Variant};

/// The map reaches this far from the middle of each court, in metres.
const REACH: f32 = 40.0;
const LARGEST_SIDE: f32 = 4096.0;
const SKY_SAMPLES: usize = 10;
/// Only what is this low hides the sky, in metres. It is in `bake.glsl` too.
const HIDES_SKY: f32 = 1.5;
/// The sun's apparent radius in radians; larger than life, for softer edges.
const SUN_RADIUS: f32 = 0.013;
const GOLDEN_ANGLE: f32 = 2.399_963;

pub struct GroundMap {
    pub texture: GpuTexture,
    /// Its corner in the world, and one over its size.
    pub rect: Vector4<f32>,
    /// The height of the courts.
    pub ground: f32,
    pub texels: Vector2<i32>,
}

/// One parallel projection of the scenery onto the ground.
struct Projection {
    shear: Vector2<f32>,
    offset: Vector2<f32>,
    weight: Vector4<f32>,
}

impl GroundMap {
    pub fn bake(
        canvas: &mut Canvas,
        scenery: &[Item],
        light: &Light,
        budget: &Budget,
    ) -> Drawn<Self> {
        let floors = || scenery.iter().filter(|item| item.role == Role::Floor);
        let centres = || floors().map(|floor| position(&floor.world));
        let low = centres().reduce(|a, b| a.inf(&b)).unwrap_or_default();
        let high = centres().reduce(|a, b| a.sup(&b)).unwrap_or_default();
        let (corner, size) = (
            low.xz().add_scalar(-REACH),
            (high - low).xz().add_scalar(2.0 * REACH),
        );
        let texels =
            (size * budget.shadow_texels_per_metre).map(|side| side.min(LARGEST_SIDE) as i32);
        let server = canvas.engine.server;
        let layer = |kind| {
            let (width, height) = (texels.x as usize, texels.y as usize);
            server.create_2d_render_target("Ground map", kind, width, height)
        };
        let map = Self {
            texture: layer(PixelKind::RGBA8)?,
            rect: Vector4::new(corner.x, corner.y, size.x.recip(), size.y.recip()),
            ground: low.y,
            texels,
        };
        let depth = Some(Attachment::depth(layer(PixelKind::D16)?));
        let target =
            server.create_frame_buffer(depth, vec![Attachment::color(map.texture.clone())])?;
        let viewport = Rect::new(0, 0, texels.x, texels.y);
        target.clear(
            viewport,
            Some(Color::from_rgba(0, 0, 0, 0)),
            Some(1.0),
            None,
        );

        canvas.aim(&target, viewport);
        let frame = light.uniforms(Vector3::zeros(), map.rect, map.ground);
        canvas.set(Block::Frame, &[Matrix4::identity()], &frame)?;
        let (sum, most) = (
            combining(BlendMode::Add, texels),
            combining(BlendMode::Max, texels),
        );
        for floor in floors().filter(|_| light.floodlit) {
            canvas.set_values(floor.world, &[])?;
            canvas.draw_squares(Shader::Pool, 1, &most)?;
        }
        let projections = projections(light, budget, size.x / texels.x as f32);
        for (index, projection) in projections.iter().enumerate() {
            // Each is drawn at its own nearer depth, so it adds to a texel once at most.
            let depth = 0.9 - 0.01 * index as f32;
            map.project(canvas, scenery, projection, depth, &sum)?;
        }
        let heights = Projection {
            shear: light.shear(),
            offset: Vector2::zeros(),
            weight: Vector4::w(),
        };
        if !light.shadows(1).is_empty() {
            map.project(canvas, scenery, &heights, 0.0, &most)?;
        }
        Ok(map)
    }

    fn project(
        &self,
        canvas: &mut Canvas,
        scenery: &[Item],
        projection: &Projection,
        depth: f32,
        how: &DrawParameters,
    ) -> Drawn {
        let Projection {
            shear,
            offset,
            weight,
        } = projection;
        let shear = Vector4::new(shear.x, shear.y, offset.x, offset.y);
        canvas.set(Block::Cast, &[Matrix4::identity()], &[shear, *weight])?;
        let highest = self.ground + if weight.y > 0.0 { HIDES_SKY } else { f32::MAX };
        let is_in_range =
            |item: &&Item| item.bounds.max.y > self.ground && item.bounds.min.y < highest;
        for item in scenery
            .iter()
            .filter(|item| item.casts_shadow && !item.is_upper_layer())
            .filter(is_in_range)
        {
            let opacity = match item.role {
                Role::Solid | Role::NightGlow => 1.0,
                Role::Net => 0.4,
                Role::ChainLink => 0.08,
                Role::Floor | Role::Unlit | Role::Glare => continue,
            };
            canvas.set_item(
                item,
                0.0,
                Vector4::new(opacity, depth, f32::from(item.role == Role::Net), 0.0),
            )?;
            let has_holes = opacity == 1.0 && canvas.gpu.meshes.has_holes(item);
            canvas.draw_item(
                Variant::from(Shader::Bake).with(Feature::CutOut, has_holes),
                item,
                how,
            )?;
        }
        Ok(())
    }
}

fn combining(mode: BlendMode, texels: Vector2<i32>) -> DrawParameters {
    DrawParameters {
        cull_face: None,
        depth_test: (mode == BlendMode::Add).then_some(CompareFunc::Less),
        blend: Some(BlendParameters {
            func: BlendFunc::new(BlendFactor::One, BlendFactor::One),
            equation: BlendEquation {
                rgb: mode,
                alpha: mode,
            },
        }),
        // The rim stays clear, as it stands for all the ground beyond the map.
        scissor_box: Some(ScissorBox {
            x: 1,
            y: 1,
            width: texels.x - 2,
            height: texels.y - 2,
        }),
        ..Default::default()
    }
}

fn projections(light: &Light, budget: &Budget, texel: f32) -> Vec<Projection> {
    let towards = |angle: f32| Vector2::new(angle.cos(), angle.sin());
    let lamps = light.shadows(4);
    let sun = (0..budget.sun_samples)
        .filter(|_| !lamps.is_empty())
        .map(|index| {
            let radius = ((index as f32 + 0.5) / budget.sun_samples as f32).sqrt();
            let spread = towards(index as f32 * GOLDEN_ANGLE) * radius;
            let shear = lamps[index % lamps.len()];
            Projection {
                shear: shear + spread * SUN_RADIUS * (1.0 + shear.norm()),
                offset: spread * texel,
                weight: Vector4::x() / budget.sun_samples as f32,
            }
        });
    let sky = (0..SKY_SAMPLES).map(|index| Projection {
        shear: towards(TAU * index as f32 / SKY_SAMPLES as f32) * 0.9,
        offset: Vector2::zeros(),
        weight: Vector4::y() / SKY_SAMPLES as f32,
    });
    sun.chain(sky).collect()
}
