//! All the light that is worked out once: shadows, and from them the light on the ground.
//!
//! The light map covers what the ground map does. It holds the root of the light from the sun, the sky
//! and the lamps that never change, and in alpha how worn each court is.

use fyrox::core::algebra::{Matrix4, Vector2, Vector3, Vector4};
use fyrox::core::color::Color;
use fyrox::core::math::Rect;
use fyrox::graphics::framebuffer::{Attachment, GpuFrameBuffer};
use fyrox::graphics::gpu_texture::{GpuTexture, PixelKind};
use fyrox::graphics::{BlendFactor, BlendFunc, BlendParameters, DrawParameters, ScissorBox};

use super::budget::Budget;
use super::court::CourtLook;
use super::gpu::{Canvas, Drawn, blended, over_all};
use super::ground_map::GroundMap;
use super::item::Item;
use super::lamps::Lamp;
use super::light::Light;
use super::shader::{Block, Feature, Shader, Unit, Variant};
use super::shadow_maps::{DepthMap, LampShadows};

pub struct Baked {
    /// What it was baked for.
    pub light: Light,
    pub lamps: Vec<Lamp>,
    pub ground_map: GroundMap,
    pub lamp_shadows: LampShadows,
    sun_shadows: Option<DepthMap>,
    light_map: (GpuFrameBuffer, GpuTexture),
    /// Whether the light map has the wear of the courts' present surfaces.
    pub has_wear: bool,
}

impl Baked {
    /// `fixed` are those of `lamps` whose light on the ground is baked.
    pub fn new(
        canvas: &mut Canvas,
        scenery: &[Item],
        light: &Light,
        lamps: &[Lamp],
        fixed: Vec<Lamp>,
        budget: &Budget,
    ) -> Drawn<Self> {
        let ground_map = GroundMap::bake(canvas, scenery, light, budget)?;
        let GroundMap {
            rect,
            ground,
            texels,
            ..
        } = ground_map;
        let sun_shadows = budget
            .per_pixel
            .then(|| DepthMap::of_sun(canvas, scenery, light, rect, ground, texels));
        let mut baked = Self {
            light: light.clone(),
            lamps: Vec::new(),
            lamp_shadows: LampShadows::bake(canvas, scenery, lamps, budget.shadow_map)?,
            sun_shadows: sun_shadows.transpose()?,
            light_map: layer(canvas, PixelKind::RGBA8, texels)?,
            has_wear: false,
            ground_map,
        };
        baked.light_the_ground(canvas, fixed)?;
        Ok(baked)
    }

    /// Fills the light map, with the shadows as they are.
    pub fn light_the_ground(&mut self, canvas: &mut Canvas, lamps: Vec<Lamp>) -> Drawn {
        let map = &self.ground_map;
        canvas.set(
            Block::Frame,
            &[Matrix4::identity()],
            &self.light.uniforms(Vector3::zeros(), map.rect, map.ground),
        )?;
        canvas.set_values(Matrix4::identity(), &[])?;
        // Lamplight is soft, and each lamp is a pass of its own.
        let size = if lamps.is_empty() {
            Vector2::repeat(2)
        } else {
            map.texels / 2
        };
        let (sum, lamplight) = layer(canvas, PixelKind::RGBA16F, size)?;
        canvas.aim(&sum, Rect::new(0, 0, size.x, size.y));
        sum.clear(canvas.viewport, Some(Color::BLACK), None, None);
        self.lamp_shadows.map.bind(canvas, Unit::LampShadows);
        for lamp in &lamps {
            // The rim stays dark, as it stands for all the ground beyond the map.
            let texel = |reach: f32| {
                let uv = (lamp.position.xz().add_scalar(reach) - map.rect.xy())
                    .component_mul(&Vector2::new(map.rect.z, map.rect.w));
                uv.zip_map(&size, |share, side| {
                    ((share * side as f32) as i32).clamp(1, side - 1)
                })
            };
            let (low, high) = (texel(-lamp.reach), texel(lamp.reach));
            let how = DrawParameters {
                depth_test: None,
                scissor_box: Some(ScissorBox {
                    x: low.x,
                    y: low.y,
                    width: high.x - low.x,
                    height: high.y - low.y,
                }),
                ..blended(BlendFactor::One, BlendFactor::One)
            };
            canvas.set_lamps([lamp.uniforms(self.lamp_shadows.row(lamp), false)])?;
            canvas.draw_squares(
                Variant::from(Shader::LampOnGround).with(Feature::Lamps, true),
                1,
                &how,
            )?;
        }
        canvas.aim(
            &self.light_map.0,
            Rect::new(0, 0, map.texels.x, map.texels.y),
        );
        canvas.set_layer(Unit::GroundMap, &map.texture);
        canvas.set_layer(Unit::Picture, &lamplight);
        (self.lamps, self.has_wear) = (lamps, false);
        canvas.draw_squares(Shader::LightOnGround, 1, &over_all())
    }

    /// Puts each floor's wear into the light map, which saves `low` a picture in every pixel of it.
    pub fn wear<'a>(
        &mut self,
        canvas: &mut Canvas,
        floors: impl Iterator<Item = (&'a Item, &'a CourtLook)>,
    ) -> Drawn {
        let map = &self.ground_map;
        canvas.set(
            Block::Frame,
            &[Matrix4::identity()],
            &self.light.uniforms(Vector3::zeros(), map.rect, map.ground),
        )?;
        canvas.aim(
            &self.light_map.0,
            Rect::new(0, 0, map.texels.x, map.texels.y),
        );
        let func = BlendFunc::new_separate(
            BlendFactor::Zero,
            BlendFactor::One,
            BlendFactor::One,
            BlendFactor::Zero,
        );
        let blend = Some(BlendParameters {
            func,
            ..Default::default()
        });
        let only_alpha = DrawParameters {
            blend,
            cull_face: None,
            ..over_all()
        };
        for (floor, court) in floors {
            canvas.set_item(floor, 0.0, Vector4::zeros())?;
            canvas.set_picture(Unit::Picture, Some(&court.finish.wear));
            canvas.draw_item(Shader::Wear, floor, &only_alpha)?;
        }
        self.has_wear = true;
        Ok(())
    }

    pub fn bind(&self, canvas: &mut Canvas) {
        canvas.set_layer(Unit::GroundMap, &self.ground_map.texture);
        canvas.set_layer(Unit::LightMap, &self.light_map.1);
        self.lamp_shadows.map.bind(canvas, Unit::LampShadows);
        self.sun_shadows
            .iter()
            .for_each(|map| map.bind(canvas, Unit::SunShadows));
    }

    pub fn uniforms(&self, lamp: &Lamp) -> [Vector4<f32>; 4] {
        lamp.uniforms(self.lamp_shadows.row(lamp), self.lamps.contains(lamp))
    }
}

pub fn layer(
    canvas: &Canvas,
    kind: PixelKind,
    size: Vector2<i32>,
) -> Drawn<(GpuFrameBuffer, GpuTexture)> {
    let server = canvas.engine.server;
    let texture = server.create_2d_render_target(
        "Layer",
        kind,
        size.x.max(1) as usize,
        size.y.max(1) as usize,
    )?;
    Ok((
        server.create_frame_buffer(None, vec![Attachment::color(texture.clone())])?,
        texture,
    ))
}
