//! The one function that draws, and what it binds.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use fyrox::core::algebra::{Matrix4, Vector4};
use fyrox::core::math::Rect;
use fyrox::graphics::error::FrameworkError;
use fyrox::graphics::framebuffer::{GpuFrameBuffer, ResourceBindGroup, ResourceBinding};
use fyrox::graphics::geometry_buffer::GpuGeometryBuffer;
use fyrox::graphics::gpu_program::GpuProgram;
use fyrox::graphics::gpu_texture::GpuTexture;
use fyrox::graphics::sampler::{GpuSampler, GpuSamplerDescriptor, MinificationFilter};
use fyrox::graphics::server::GraphicsServer;
use fyrox::graphics::uniform::DynamicUniformBuffer;
use fyrox::graphics::{BlendFactor, BlendFunc, BlendParameters, DrawParameters, ElementRange};
use fyrox::material::shader::ShaderDefinition;
use fyrox::renderer::{RenderPassStatistics, SceneRenderPassContext};
use fyrox::resource::texture::TextureResource;

use super::budget::Budget;
use super::item::Item;
use super::meshes::Meshes;
use super::shader::{Block, FEW_BONES, Feature, LAMPS_IN_BLOCK, Unit, Variant};

pub type Drawn<T = ()> = Result<T, FrameworkError>;

/// What lasts from frame to frame.
pub struct Gpu {
    programs: HashMap<Variant, GpuProgram>,
    /// Used for every picture: the engine's default of 16 taps is far too slow in software.
    sampler: GpuSampler,
    pub meshes: Meshes,
}

impl Gpu {
    pub fn new(server: &dyn GraphicsServer, budget: &Budget) -> Drawn<Self> {
        let min_filter = match budget.blends_mipmaps {
            true => MinificationFilter::LinearMipMapLinear,
            false => MinificationFilter::LinearMipMapNearest,
        };
        let sampler = server.create_sampler(GpuSamplerDescriptor {
            min_filter,
            anisotropy: budget.anisotropy,
            // Keeps print on a slanting board legible without the taps.
            lod_bias: if budget.anisotropy > 1.0 { 0.0 } else { -0.7 },
            ..Default::default()
        })?;
        Ok(Self {
            programs: HashMap::new(),
            sampler,
            meshes: Meshes::default(),
        })
    }
}

/// Draws over what is there, with the depth test on and no depth written.
pub fn blended(source: BlendFactor, destination: BlendFactor) -> DrawParameters {
    let func = BlendFunc::new_separate(source, destination, BlendFactor::Zero, BlendFactor::One);
    DrawParameters {
        depth_write: false,
        blend: Some(BlendParameters {
            func,
            ..Default::default()
        }),
        ..Default::default()
    }
}

/// Draws wherever the shader says, whatever is there.
pub fn over_all() -> DrawParameters {
    DrawParameters {
        depth_test: None,
        depth_write: false,
        ..Default::default()
    }
}

/// Draws into one target. Whatever is bound stays bound for the draws that follow.
pub struct Canvas<'c, 'a, 'b> {
    pub engine: &'c mut SceneRenderPassContext<'a, 'b>,
    pub target: GpuFrameBuffer,
    pub viewport: Rect<i32>,
    pub statistics: RenderPassStatistics,
    pub gpu: &'c mut Gpu,
    bindings: Vec<ResourceBinding>,
}

impl<'c, 'a, 'b> Canvas<'c, 'a, 'b> {
    pub fn new(
        engine: &'c mut SceneRenderPassContext<'a, 'b>,
        gpu: &'c mut Gpu,
        target: GpuFrameBuffer,
        viewport: Rect<i32>,
    ) -> Self {
        let (statistics, bindings) = Default::default();
        Self {
            engine,
            target,
            viewport,
            statistics,
            gpu,
            bindings,
        }
    }

    fn bind(&mut self, new: ResourceBinding) {
        let slot = |binding: &ResourceBinding| match binding {
            ResourceBinding::Texture { binding, .. } => (true, *binding),
            ResourceBinding::Buffer { binding, .. } => (false, *binding),
        };
        self.bindings.retain(|old| slot(old) != slot(&new));
        self.bindings.push(new);
    }

    /// Fills a block, whose matrices come before its vectors.
    pub fn set(
        &mut self,
        block: Block,
        matrices: &[Matrix4<f32>],
        vectors: &[Vector4<f32>],
    ) -> Drawn {
        let values = DynamicUniformBuffer::new().with(matrices).with(vectors);
        let buffer = self.engine.uniform_buffer_cache.write(values)?;
        self.bind(ResourceBinding::buffer(
            &buffer,
            block as usize,
            Default::default(),
        ));
        Ok(())
    }

    /// Sends the draws that follow to another target.
    pub fn aim(&mut self, target: &GpuFrameBuffer, viewport: Rect<i32>) {
        (self.target, self.viewport) = (target.clone(), viewport);
        // A driver may wait for a bound picture that is being drawn into, even if nothing reads it.
        let layers = target
            .color_attachments()
            .iter()
            .chain(target.depth_attachment());
        for layer in layers {
            self.bindings.retain(|binding| {
                !matches!(binding, ResourceBinding::Texture { texture, .. } if std::rc::Rc::ptr_eq(&texture.0, &layer.texture.0))
            });
        }
    }

    /// Binds a picture that has been drawn, and does not repeat.
    pub fn set_layer(&mut self, unit: Unit, layer: &GpuTexture) {
        let sampler = &self.engine.renderer_resources.linear_clamp_sampler;
        self.bind(ResourceBinding::texture(layer, sampler, unit as usize));
    }

    fn load(&mut self, unit: Unit, picture: Option<&TextureResource>) -> GpuTexture {
        let SceneRenderPassContext {
            server,
            resource_manager,
            renderer_resources: spares,
            ..
        } = *self.engine;
        let loaded = picture.and_then(|picture| {
            self.engine
                .texture_cache
                .get(server, resource_manager, picture)
        });
        let spare = match unit {
            Unit::NormalMap => &spares.normal_dummy,
            Unit::Skybox => &spares.environment_dummy,
            _ => &spares.white_dummy,
        };
        loaded.map_or(spare, |loaded| &loaded.gpu_texture).clone()
    }

    /// Binds a picture that does not repeat.
    pub fn set_map(&mut self, unit: Unit, map: Option<&TextureResource>) {
        let loaded = self.load(unit, map);
        self.set_layer(unit, &loaded);
    }

    /// Binds a picture, or a blank one if there is none.
    pub fn set_picture(&mut self, unit: Unit, picture: Option<&TextureResource>) {
        let loaded = self.load(unit, picture);
        let is_mipmapped = picture.is_some_and(|picture| {
            (picture.state().data_ref()).is_some_and(|picture| picture.mip_count() > 1)
        });
        let sampler = if is_mipmapped {
            &self.gpu.sampler
        } else {
            &self.engine.renderer_resources.linear_wrap_sampler
        };
        self.bind(ResourceBinding::texture(&loaded, sampler, unit as usize));
    }

    /// Fills the `item` block for a shader that has its own use for it.
    pub fn set_values(&mut self, matrix: Matrix4<f32>, values: &[Vector4<f32>]) -> Drawn {
        let mut all = [Vector4::zeros(); 6];
        all[..values.len()].copy_from_slice(values);
        self.set(Block::Item, &[matrix], &all)
    }

    /// Binds an item's place, colours, bones and picture. `glow` is how much of a lamp it is, and
    /// `own` where its own shadow map is.
    pub fn set_item(&mut self, item: &Item, glow: f32, own: Vector4<f32>) -> Drawn {
        let material = &item.material;
        // Skin and cloth are not quite matt.
        let roughness = if item.bones.is_empty() {
            material.roughness
        } else {
            0.68
        };
        let values = [
            material.colour,
            material.brightening.push(glow),
            material.emission.push(f32::from(material.is_gltf)),
            Vector4::new(
                material.tiling.x,
                material.tiling.y,
                roughness,
                material.metal,
            ),
            material
                .terrain
                .as_ref()
                .map_or(Vector4::zeros(), |terrain| terrain.square),
            if item.is_upper_layer() {
                Vector4::x()
            } else {
                own
            },
        ];
        self.set_values(item.world, &values)?;
        if !item.bones.is_empty() {
            let mut bones = item.bones.clone();
            let count = if bones.len() > FEW_BONES {
                ShaderDefinition::MAX_BONE_MATRICES
            } else {
                FEW_BONES
            };
            bones.resize(count, Matrix4::identity());
            self.set(Block::Bones, &bones, &[])?;
        }
        if let Some(terrain) = &material.terrain {
            self.set_map(Unit::Heights, terrain.heights.as_ref());
            self.set_map(Unit::Mask, terrain.mask.as_ref());
            self.set_map(Unit::Holes, terrain.holes.as_ref());
        }
        self.set_picture(Unit::Picture, material.texture.as_ref());
        Ok(())
    }

    pub fn set_lamps(&mut self, lamps: impl IntoIterator<Item = [Vector4<f32>; 4]>) -> Drawn {
        let mut values: Vec<_> = lamps.into_iter().take(LAMPS_IN_BLOCK).flatten().collect();
        let count = Vector4::repeat((values.len() / 4) as f32);
        values.resize(4 * LAMPS_IN_BLOCK, Vector4::zeros());
        values.push(count);
        self.set(Block::Lamps, &[], &values)
    }

    pub fn draw_item(
        &mut self,
        variant: impl Into<Variant>,
        item: &Item,
        how: &DrawParameters,
    ) -> Drawn {
        let cache = &mut *self.engine.geometry_cache;
        let geometry = cache
            .get(self.engine.server, &item.geometry, Default::default())?
            .clone();
        let variant = (variant.into())
            .with(Feature::Skinned, !item.bones.is_empty())
            .with(Feature::ManyBones, item.bones.len() > FEW_BONES)
            .with(Feature::Terrain, item.material.terrain.is_some());
        self.draw(variant, &geometry, item.range, 1, how)
    }

    /// Draws `count` copies of a square from (0, 0) to (1, 1), for the shader to place.
    pub fn draw_squares(
        &mut self,
        variant: impl Into<Variant>,
        count: usize,
        how: &DrawParameters,
    ) -> Drawn {
        let square = &self.engine.renderer_resources.quad;
        let how = DrawParameters {
            cull_face: None,
            ..how.clone()
        };
        self.draw(variant.into(), square, ElementRange::Full, count, &how)
    }

    pub fn draw(
        &mut self,
        variant: Variant,
        geometry: &GpuGeometryBuffer,
        range: ElementRange,
        count: usize,
        how: &DrawParameters,
    ) -> Drawn {
        let program = match self.gpu.programs.entry(variant) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(variant.compile(self.engine.server)?),
        };
        let bound = [ResourceBindGroup {
            bindings: &self.bindings,
        }];
        let (target, viewport) = (&self.target, self.viewport);
        self.statistics += match count {
            1 => target.draw(geometry, viewport, program, how, &bound, range)?,
            _ => target.draw_instances(count, geometry, viewport, program, how, &bound, range)?,
        };
        Ok(())
    }
}
