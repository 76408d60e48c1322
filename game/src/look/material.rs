//! What the game reads from one of the engine's materials.

use fyrox::core::algebra::{Vector2, Vector3, Vector4};
use fyrox::material::{self, MaterialResourceBinding};
use fyrox::resource::texture::TextureResource;

/// The engine's `emissionStrength` for a material that has not been given one.
const USUAL_EMISSION: f32 = 2.0;

#[derive(Clone, Default)]
pub struct Material {
    pub texture: Option<TextureResource>,
    pub colour: Vector4<f32>,
    pub tiling: Vector2<f32>,
    /// Light that it gives off, times `emission_map` if there is one.
    pub emission: Vector3<f32>,
    pub emission_map: Option<TextureResource>,
    /// Light that it gets wherever it is, as the ball does.
    pub brightening: Vector3<f32>,
    pub normal_map: Option<TextureResource>,
    pub roughness: f32,
    pub roughness_map: Option<TextureResource>,
    pub metal: f32,
    pub metal_map: Option<TextureResource>,
    /// Whether roughness is the green of its map and metal the blue, and not the red of each.
    pub is_gltf: bool,
    /// A decal lies only on materials of its own layer.
    pub layer: u32,
    pub two_sided: bool,
    pub terrain: Option<Terrain>,
}

/// One layer of one square of a terrain.
#[derive(Clone, Default)]
pub struct Terrain {
    pub heights: Option<TextureResource>,
    pub mask: Option<TextureResource>,
    pub holes: Option<TextureResource>,
    /// The square's corner and size in those maps.
    pub square: Vector4<f32>,
    /// Whether it lies over another layer.
    pub is_upper: bool,
}

impl Material {
    /// `None` for a see-through material with a shader of its own, which is drawn by that.
    pub fn read(material: &material::Material, is_see_through: bool) -> Option<Self> {
        let shader = material.shader().state();
        let shader = shader
            .data_ref()
            .map_or("", |shader| &shader.definition.name);
        if is_see_through
            && !["StandardShader", "StandardTwoSidesShader", "GLTFShader"].contains(&shader)
        {
            return None;
        }
        let mut read = Self {
            colour: Vector4::repeat(1.0),
            tiling: Vector2::repeat(1.0),
            roughness: 1.0,
            is_gltf: shader == "GLTFShader",
            two_sided: shader.contains("TwoSides"),
            ..Self::default()
        };
        let (mut terrain, mut emission) = (Terrain::default(), None);
        // Asking by name would take a lock for each name, in every frame.
        for (name, binding) in material.bindings() {
            let properties = match binding {
                MaterialResourceBinding::PropertyGroup(group) => group.properties(),
                MaterialResourceBinding::Texture(map) => {
                    read.take_map(name, &map.value, &mut terrain);
                    continue;
                }
            };
            for (name, value) in properties {
                match name.as_str() {
                    "diffuseColor" => {
                        read.colour = value
                            .as_color()
                            .map_or(read.colour, |colour| colour.as_frgba())
                    }
                    "texCoordScale" => read.tiling = value.as_vector2().unwrap_or(read.tiling),
                    "emissionStrength" => emission = value.as_vector3(),
                    "roughnessFactor" => read.roughness = value.as_float().unwrap_or(1.0),
                    "metallicFactor" => read.metal = value.as_float().unwrap_or(0.0),
                    "layerIndex" => read.layer = value.as_uint().unwrap_or(0),
                    "nodeUvOffsets" => terrain.square = value.as_vector4().unwrap_or_default(),
                    _ => {}
                }
            }
        }
        let usual = Vector3::repeat(USUAL_EMISSION);
        match (read.is_gltf, read.emission_map.is_some()) {
            (true, _) => read.emission = emission.unwrap_or_default(),
            (false, true) => read.emission = emission.unwrap_or(usual),
            (false, false) => {
                read.brightening = emission.filter(|set| *set != usual).unwrap_or_default()
            }
        }
        if !read.is_gltf {
            read.metal = f32::from(read.metal_map.is_some());
        }
        read.terrain = terrain.heights.is_some().then_some(terrain);
        Some(read)
    }

    fn take_map(&mut self, name: &str, map: &Option<TextureResource>, terrain: &mut Terrain) {
        let slot = match name {
            "diffuseTexture" => &mut self.texture,
            "emissionTexture" => &mut self.emission_map,
            "normalTexture" => &mut self.normal_map,
            "roughnessTexture" => &mut self.roughness_map,
            "metallicTexture" => &mut self.metal_map,
            "metallicRoughnessTexture" => {
                self.metal_map.clone_from(map);
                &mut self.roughness_map
            }
            "heightMapTexture" => &mut terrain.heights,
            "maskTexture" => &mut terrain.mask,
            "holeMaskTexture" => &mut terrain.holes,
            _ => return,
        };
        slot.clone_from(map);
    }

    pub fn shines(&self) -> bool {
        self.emission.max() > 0.0
    }

    pub fn has_surface_maps(&self) -> bool {
        self.normal_map.is_some() || self.roughness_map.is_some() || self.metal_map.is_some()
    }
}
