//! The shaders, their variants and their uniform blocks.

use fyrox::graphics::error::FrameworkError;
use fyrox::graphics::gpu_program::{
    GpuProgram, SamplerKind, ShaderProperty, ShaderResourceDefinition, ShaderResourceKind,
};
use fyrox::graphics::server::GraphicsServer;
use fyrox::material::shader::ShaderDefinition;
use strum::VariantArray;
use strum_macros::{AsRefStr, VariantArray};

use super::court::{MOST_MARKS, NET_VECTORS};
use super::dust::MOST_PUFFS;

/// The most that light one mesh.
pub const LAMPS_IN_BLOCK: usize = 16;
/// A block of all the bones that the engine allows is four times as large, and sent for each body.
pub const FEW_BONES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shader {
    Solid,
    Ground,
    Floor,
    Net,
    ChainLink,
    Unlit,
    Glare,
    Halo,
    Sky,
    Skybox,
    Marks,
    Dust,
    Shadow,
    Bake,
    Pool,
    Depth,
    LampOnGround,
    LightOnGround,
    Wear,
    Blur,
    Show,
    Lines,
}

impl Shader {
    fn source(self) -> &'static str {
        match self {
            Self::Solid => concat!(
                include_str!("shaders/living.glsl"),
                include_str!("shaders/solid.glsl")
            ),
            Self::Ground => include_str!("shaders/ground.glsl"),
            Self::Floor => include_str!("shaders/floor.glsl"),
            Self::Net => include_str!("shaders/net.glsl"),
            Self::ChainLink => include_str!("shaders/chain_link.glsl"),
            Self::Unlit => include_str!("shaders/unlit.glsl"),
            Self::Glare => include_str!("shaders/glare.glsl"),
            Self::Halo => include_str!("shaders/halo.glsl"),
            Self::Sky => include_str!("shaders/sky.glsl"),
            Self::Skybox => concat!("#define SKYBOX\n", include_str!("shaders/sky.glsl")),
            Self::Marks => include_str!("shaders/marks.glsl"),
            Self::Dust => include_str!("shaders/dust.glsl"),
            Self::Shadow => include_str!("shaders/shadow.glsl"),
            Self::Bake => include_str!("shaders/bake.glsl"),
            Self::Pool => include_str!("shaders/pool.glsl"),
            Self::Depth => include_str!("shaders/depth.glsl"),
            Self::LampOnGround => {
                concat!("#define ONE_LAMP\n", include_str!("shaders/light_map.glsl"))
            }
            Self::LightOnGround => include_str!("shaders/light_map.glsl"),
            Self::Wear => include_str!("shaders/wear.glsl"),
            Self::Blur => concat!("#define BLUR\n", include_str!("shaders/show.glsl")),
            Self::Show => include_str!("shaders/show.glsl"),
            Self::Lines => include_str!("shaders/lines.glsl"),
        }
    }

    fn blocks(self) -> &'static [Block] {
        match self {
            Self::Floor | Self::Net => &[Block::Court],
            Self::Marks => &[Block::Court, Block::Marks],
            Self::Dust => &[Block::Puffs],
            Self::Shadow | Self::Bake | Self::Depth => &[Block::Cast],
            _ => &[],
        }
    }
}

/// Each is defined, in capitals, in a shader that is compiled with it.
#[derive(Clone, Copy, AsRefStr, VariantArray)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE")]
pub enum Feature {
    Skinned,
    ManyBones,
    Terrain,
    CutOut,
    NightGlow,
    Emission,
    Lamps,
    PerPixel,
    SurfaceMaps,
    /// The picture is looked up only at the corners of each triangle.
    CornerPaint,
    /// So are the shadows.
    CornerShade,
    Decal,
    /// A floor draws one decal itself, which saves drawing all of it twice.
    Coat,
    /// The light may be strongly coloured.
    Tinted,
    Fading,
    Glow,
    /// Spectators or flags.
    Figures,
    PaintedCrowd,
    /// A net that is not at rest.
    Bent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant(Shader, u32);

impl From<Shader> for Variant {
    fn from(shader: Shader) -> Self {
        Self(shader, 0)
    }
}

impl Variant {
    pub fn with(self, feature: Feature, is_wanted: bool) -> Self {
        Self(self.0, self.1 | u32::from(is_wanted) << feature as u16)
    }

    pub fn has(self, feature: Feature) -> bool {
        self.1 >> feature as u16 & 1 == 1
    }

    pub fn compile(self, server: &dyn GraphicsServer) -> Result<GpuProgram, FrameworkError> {
        let optional = [
            (self.has(Feature::Skinned), Block::Bones),
            (self.has(Feature::Lamps), Block::Lamps),
            (
                self.has(Feature::Figures) || self.has(Feature::PaintedCrowd),
                Block::Crowd,
            ),
            (self.has(Feature::Bent), Block::Net),
            (
                [Feature::Decal, Feature::Coat, Feature::Fading]
                    .into_iter()
                    .any(|each| self.has(each)),
                Block::Cast,
            ),
        ];
        let optional = optional
            .into_iter()
            .filter_map(|(is_used, block)| is_used.then_some(block));
        let blocks = [Block::Frame, Block::Item]
            .iter()
            .chain(self.0.blocks())
            .copied()
            .chain(optional);
        let textures = Unit::VARIANTS.iter().map(|unit| ShaderResourceDefinition {
            name: unit.as_ref().into(),
            kind: ShaderResourceKind::Texture {
                kind: if matches!(unit, Unit::Skybox) {
                    SamplerKind::SamplerCube
                } else {
                    SamplerKind::Sampler2D
                },
                fallback: Default::default(),
            },
            binding: *unit as usize,
        });
        let resources: Vec<_> = blocks
            .map(|block| block.definition(self))
            .chain(textures)
            .collect();
        let features = Feature::VARIANTS
            .iter()
            .filter(|feature| self.has(**feature));
        let defines: Vec<_> = features
            .map(|feature| format!("#define {}\n", feature.as_ref()))
            .collect();
        let stage = |stage: &str| {
            let shared = [
                include_str!("shaders/common.glsl"),
                include_str!("shaders/lighting.glsl"),
            ];
            format!(
                "#define {stage}\n{}{}{}",
                defines.concat(),
                shared.concat(),
                self.0.source()
            )
        };
        server.create_program(
            &format!("{self:?}"),
            stage("VERTEX"),
            0,
            stage("FRAGMENT"),
            0,
            &resources,
        )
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
    Lamps,
    Crowd,
    Puffs,
    Net,
}

impl Block {
    fn definition(self, variant: Variant) -> ShaderResourceDefinition {
        let matrix = |name: &str| Some(ShaderProperty::new_matrix4(name));
        let array = |length| Some(ShaderProperty::new_vec4_f32_array("all", length));
        let (name, first, vectors) = match self {
            Self::Frame => (
                "frame",
                matrix("viewProjection"),
                "eye toSun sun skyLight groundLight zenith horizon cloudLight cloudShade \
                 mapRect mapShear",
            ),
            Self::Item => (
                "item",
                matrix("world"),
                "colour brightening emission finish square own",
            ),
            Self::Bones => {
                let most = if variant.has(Feature::ManyBones) {
                    ShaderDefinition::MAX_BONE_MATRICES
                } else {
                    FEW_BONES
                };
                (
                    "bones",
                    Some(ShaderProperty::new_mat4_f32_array("all", most)),
                    "",
                )
            }
            Self::Court => ("court", None, "inside outside worn lines"),
            Self::Cast => ("ray", matrix("space"), "shear weight"),
            Self::Marks => ("marks", array(2 * MOST_MARKS), ""),
            Self::Lamps => ("lamps", array(4 * LAMPS_IN_BLOCK), "count"),
            Self::Crowd => ("crowd", None, "quick slow doing wind"),
            Self::Puffs => ("puffs", array(2 * MOST_PUFFS), ""),
            Self::Net => ("net", array(NET_VECTORS), ""),
        };
        let vectors = vectors.split_whitespace().map(ShaderProperty::new_vector4);
        ShaderResourceDefinition {
            name: name.into(),
            kind: ShaderResourceKind::PropertyGroup(first.into_iter().chain(vectors).collect()),
            binding: self as usize,
        }
    }
}

/// A texture unit, which shaders call by its name in camel case. OpenGL promises sixteen.
#[derive(Clone, Copy, AsRefStr, VariantArray)]
#[strum(serialize_all = "camelCase")]
pub enum Unit {
    Picture,
    /// A court's wear, or whatever else a shader needs a second picture for.
    Second,
    GroundMap,
    LightMap,
    EmissionMap,
    NormalMap,
    RoughnessMap,
    MetalMap,
    SunShadows,
    LampShadows,
    OwnShadows,
    Heights,
    Mask,
    Holes,
    DecalPicture,
    Skybox,
}
