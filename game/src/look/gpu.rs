//! The shaders, their uniform blocks, and the one function that draws with them.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use fyrox::core::algebra::{Matrix4, Vector4};
use fyrox::core::math::Rect;
use fyrox::graphics::error::FrameworkError;
use fyrox::graphics::framebuffer::{GpuFrameBuffer, ResourceBindGroup, ResourceBinding};
use fyrox::graphics::geometry_buffer::GpuGeometryBuffer;
use fyrox::graphics::gpu_program::{
    GpuProgram, ShaderProperty, ShaderResourceDefinition, ShaderResourceKind,
};
use fyrox::graphics::sampler::{GpuSampler, GpuSamplerDescriptor, MinificationFilter};
use fyrox::graphics::server::GraphicsServer;
use fyrox::graphics::uniform::DynamicUniformBuffer;
use fyrox::graphics::{BlendFactor, BlendFunc, BlendParameters, DrawParameters, ElementRange};
use fyrox::material::shader::ShaderDefinition;
use fyrox::renderer::{RenderPassStatistics, SceneRenderPassContext};
use fyrox::resource::texture::{TexturePixelKind, TextureResource};

use super::budget::Budget;
use super::court::MOST_MARKS;
use super::item::Item;

pub type Drawn<T = ()> = Result<T, FrameworkError>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shader {
    Solid,
    CutOut,
    Lamp,
    Floor,
    Net,
    ChainLink,
    Unlit,
    Glare,
    Sky,
    Marks,
    Shadow,
    Bake,
    Pool,
    Show,
}

impl Shader {
    fn source(self) -> &'static str {
        match self {
            Self::Solid => include_str!("shaders/solid.glsl"),
            Self::CutOut => concat!("#define CUT_OUT\n", include_str!("shaders/solid.glsl")),
            Self::Lamp => concat!("#define LAMP\n", include_str!("shaders/solid.glsl")),
            Self::Floor => include_str!("shaders/floor.glsl"),
            Self::Net => include_str!("shaders/net.glsl"),
            Self::ChainLink => include_str!("shaders/chain_link.glsl"),
            Self::Unlit => include_str!("shaders/unlit.glsl"),
            Self::Glare => include_str!("shaders/glare.glsl"),
            Self::Sky => include_str!("shaders/sky.glsl"),
            Self::Marks => include_str!("shaders/marks.glsl"),
            Self::Shadow => include_str!("shaders/shadow.glsl"),
            Self::Bake => include_str!("shaders/bake.glsl"),
            Self::Pool => include_str!("shaders/pool.glsl"),
            Self::Show => include_str!("shaders/show.glsl"),
        }
    }

    fn blocks(self) -> &'static [Block] {
        use Block::{Cast, Court, Frame, Item, Marks};
        match self {
            Self::Floor | Self::Net => &[Frame, Item, Court],
            Self::Marks => &[Frame, Item, Court, Marks],
            Self::Shadow | Self::Bake => &[Frame, Item, Cast],
            _ => &[Frame, Item],
        }
    }
}

/// A uniform block. `shaders/common.glsl` says what the fields hold.
#[derive(Clone, Copy)]
pub enum Block {
    Frame,
    Item,
    Bones,
    Court,
    Cast,
    Marks,
}

impl Block {
    fn definition(self) -> ShaderResourceDefinition {
        let matrix = |name: &str| Some(ShaderProperty::new_matrix4(name));
        let (name, first, vectors) = match self {
            Self::Frame => (
                "frame",
                matrix("viewProjection"),
                "eye toSun sun skyLight groundLight zenith horizon cloudLight cloudShade \
                 mapRect mapShear",
            ),
            Self::Item => ("item", matrix("world"), "colour emission"),
            Self::Bones => {
                let most = ShaderDefinition::MAX_BONE_MATRICES;
                (
                    "bones",
                    Some(ShaderProperty::new_mat4_f32_array("all", most)),
                    "",
                )
            }
            Self::Court => ("court", None, "inside outside worn lines"),
            Self::Cast => ("ray", None, "shear weight"),
            Self::Marks => {
                let marks = ShaderProperty::new_vec4_f32_array("all", 2 * MOST_MARKS);
                ("marks", Some(marks), "")
            }
        };
        let vectors = vectors.split_whitespace().map(ShaderProperty::new_vector4);
        ShaderResourceDefinition {
            name: name.into(),
            kind: ShaderResourceKind::PropertyGroup(first.into_iter().chain(vectors).collect()),
            binding: self as usize,
        }
    }
}

/// A texture unit; shaders call them `picture`, `wearMap` and `groundMap`.
#[derive(Clone, Copy)]
pub enum Unit {
    Picture,
    WearMap,
    GroundMap,
}

/// What lasts from frame to frame.
pub struct Gpu {
    programs: HashMap<(Shader, bool), GpuProgram>,
    /// Used for every picture: the engine's default of 16 taps is far too slow in software.
    sampler: GpuSampler,
    /// Whether each picture has holes, by its key.
    holed: HashMap<u64, bool>,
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
            holed: HashMap::new(),
        })
    }

    fn program(&mut self, server: &dyn GraphicsServer, key: (Shader, bool)) -> Drawn<&GpuProgram> {
        Ok(match self.programs.entry(key) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(compile(server, key.0, key.1)?),
        })
    }
}

fn compile(server: &dyn GraphicsServer, shader: Shader, skinned: bool) -> Drawn<GpuProgram> {
    let blocks = shader
        .blocks()
        .iter()
        .chain(skinned.then_some(&Block::Bones));
    let units = ["picture", "wearMap", "groundMap"].into_iter().enumerate();
    let textures = units.map(|(binding, name)| ShaderResourceDefinition {
        name: name.into(),
        kind: ShaderResourceKind::Texture {
            kind: Default::default(),
            fallback: Default::default(),
        },
        binding,
    });
    let resources: Vec<_> = blocks
        .map(|block| block.definition())
        .chain(textures)
        .collect();
    let backdrop = |backdrop: &str| {
        let (common, own) = (include_str!("shaders/common.glsl"), shader.source());
        format!(
            "#define {backdrop}\n#define SKINNED {}\n{common}{own}",
            u8::from(skinned)
        )
    };
    let name = format!("{shader:?}");
    server.create_program(
        &name,
        backdrop("VERTEX"),
        0,
        backdrop("FRAGMENT"),
        0,
        &resources,
    )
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

/// Draws into one target. Whatever is bound stays bound for the draws that follow.
pub struct Canvas<'c, 'a, 'b> {
    pub engine: &'c mut SceneRenderPassContext<'a, 'b>,
    pub target: GpuFrameBuffer,
    pub viewport: Rect<i32>,
    pub statistics: RenderPassStatistics,
    gpu: &'c mut Gpu,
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

    pub fn bind(&mut self, new: ResourceBinding) {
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

    /// Binds a picture, or plain white if there is none.
    pub fn set_picture(&mut self, unit: Unit, picture: Option<&TextureResource>) {
        let SceneRenderPassContext {
            server,
            resource_manager,
            renderer_resources,
            ..
        } = *self.engine;
        let cache = &mut *self.engine.texture_cache;
        let loaded = picture.and_then(|picture| cache.get(server, resource_manager, picture));
        let mipmapped = picture.is_some_and(|picture| {
            (picture.state().data_ref()).is_some_and(|picture| picture.mip_count() > 1)
        });
        let (texture, sampler) = match loaded {
            Some(loaded) if mipmapped => (&loaded.gpu_texture, &self.gpu.sampler),
            Some(loaded) => (&loaded.gpu_texture, &renderer_resources.linear_wrap_sampler),
            None => (
                &renderer_resources.white_dummy,
                &renderer_resources.nearest_clamp_sampler,
            ),
        };
        let binding = ResourceBinding::texture(texture, sampler, unit as usize);
        self.bind(binding);
    }

    /// Binds an item's place, colours, bones and picture. `glow` is how much of a lamp it is.
    pub fn set_item(&mut self, item: &Item, glow: f32) -> Drawn {
        self.set(
            Block::Item,
            &[item.world],
            &[item.colour, item.emission.push(glow)],
        )?;
        if !item.bones.is_empty() {
            let mut bones = item.bones.clone();
            bones.resize(ShaderDefinition::MAX_BONE_MATRICES, Matrix4::identity());
            self.set(Block::Bones, &bones, &[])?;
        }
        self.set_picture(Unit::Picture, item.texture.as_ref());
        Ok(())
    }

    /// Whether any of an item may be cut away. Drawing is faster where none can be.
    pub fn has_holes(&mut self, item: &Item) -> bool {
        let picture = item.texture.as_ref().filter(|picture| picture.is_ok());
        item.colour.w < 1.0
            || picture.is_some_and(|picture| {
                *self.gpu.holed.entry(picture.key()).or_insert_with(|| {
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

    pub fn draw_item(&mut self, shader: Shader, item: &Item, how: &DrawParameters) -> Drawn {
        let cache = &mut *self.engine.geometry_cache;
        let geometry = cache
            .get(self.engine.server, &item.geometry, Default::default())?
            .clone();
        self.draw(
            (shader, !item.bones.is_empty()),
            &geometry,
            item.range,
            1,
            how,
        )
    }

    /// Draws `count` copies of a square from (0, 0) to (1, 1), for the shader to place.
    pub fn draw_squares(&mut self, shader: Shader, count: usize, how: &DrawParameters) -> Drawn {
        let square = &self.engine.renderer_resources.quad;
        let how = DrawParameters {
            cull_face: None,
            ..how.clone()
        };
        self.draw((shader, false), square, ElementRange::Full, count, &how)
    }

    fn draw(
        &mut self,
        program: (Shader, bool),
        geometry: &GpuGeometryBuffer,
        range: ElementRange,
        count: usize,
        how: &DrawParameters,
    ) -> Drawn {
        let program = self.gpu.program(self.engine.server, program)?;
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
