//! What a glTF material says of a surface's colour, with the extensions that bear on it.

use crate::model::file::{Document, quoted};
use glam::{Affine2, Vec2, Vec3, Vec4};
use gltf::material::AlphaMode;
use gltf::texture::{MagFilter, WrappingMode};
use serde::Deserialize;
use serde_json::Value;

pub struct Material {
    pub name: String,
    /// As a message calls it.
    pub label: String,
    /// Linear.
    pub colour: Vec4,
    pub texture: Option<Texture>,
    /// The alpha below which nothing is drawn; `None` if alpha means nothing.
    pub cutoff: Option<f32>,
    pub is_two_sided: bool,
    pub takes_vertex_colours: bool,
}

pub struct Texture {
    pub image: usize,
    /// Which of a mesh's sets of coordinates it uses, and what is done to them.
    pub set: u32,
    pub transform: Affine2,
    pub wrap: [WrappingMode; 2],
    /// Whether its texels are squares, and not blended.
    pub is_blocky: bool,
}

impl Material {
    pub fn read(document: &Document, material: &gltf::Material) -> Result<Self, String> {
        let name = material.name().unwrap_or_default().to_owned();
        let label = match material.index() {
            Some(index) if name.is_empty() => format!("material {index}"),
            _ => format!("material {}", quoted(&name)),
        };
        let index = material.index().unwrap_or(usize::MAX);
        let json = &document.json["materials"][index];
        let (colour, texture) = base_colour(json);
        let fault = |cause| format!("{label}: {cause}");
        let mut colour = colour.map_err(fault)?;
        let mut texture = Texture::read(document, texture).map_err(fault)?;
        // A black surface that glows is how some exporters write an unlit one.
        let glow = Vec3::from(material.emissive_factor());
        if colour.truncate() == Vec3::ZERO && glow != Vec3::ZERO {
            colour = glow.extend(colour.w);
            texture = Texture::read(document, &json["emissiveTexture"]).map_err(fault)?;
        }
        let old_shader = &document.json["extensions"]["VRM"]["materialProperties"][index]["shader"];
        let is_toon =
            json["extensions"]["VRMC_materials_mtoon"].is_object() || old_shader == "VRM/MToon";
        Ok(Self {
            name,
            label,
            colour: colour.clamp(Vec4::ZERO, Vec4::ONE),
            texture,
            cutoff: match material.alpha_mode() {
                AlphaMode::Opaque => None,
                AlphaMode::Mask => Some(material.alpha_cutoff().unwrap_or(0.5)),
                AlphaMode::Blend => Some(0.5),
            },
            is_two_sided: material.double_sided(),
            // VRM's toon material is specified to ignore them.
            takes_vertex_colours: !is_toon,
        })
    }
}

/// A field that may be left out.
fn field<'a, T: Deserialize<'a>>(object: &'a Value, name: &str) -> Result<Option<T>, String> {
    Deserialize::deserialize(&object[name]).map_err(|error| format!("`{name}`: {error}"))
}

/// The factor, and the reference to a texture.
fn base_colour(material: &Value) -> (Result<Vec4, String>, &Value) {
    let glossy = &material["extensions"]["KHR_materials_pbrSpecularGlossiness"];
    let (model, factor, texture) = match glossy.is_object() {
        true => (glossy, "diffuseFactor", "diffuseTexture"),
        false => (
            &material["pbrMetallicRoughness"],
            "baseColorFactor",
            "baseColorTexture",
        ),
    };
    let factor = field(model, factor).map(|colour| colour.unwrap_or(Vec4::ONE));
    (factor, &model[texture])
}

impl Texture {
    fn read(document: &Document, reference: &Value) -> Result<Option<Self>, String> {
        let Some(index) = field::<usize>(reference, "index")? else {
            return Ok(None);
        };
        let texture = document.gltf.textures().nth(index);
        let sampler = texture.ok_or("its texture is not in the file")?.sampler();
        let json = &document.json["textures"][index];
        let webp = field(&json["extensions"]["EXT_texture_webp"], "source")?;
        let Some(image) = field(json, "source")?.or(webp) else {
            document.warn(format!(
                "texture {index} has no PNG, JPEG or WebP picture, and is left out"
            ));
            return Ok(None);
        };
        let change = &reference["extensions"]["KHR_texture_transform"];
        let set = field(change, "texCoord")?.or(field(reference, "texCoord")?);
        Ok(Some(Self {
            image,
            set: set.unwrap_or(0),
            // The extension's angle is anticlockwise in a space whose v runs downward.
            transform: Affine2::from_scale_angle_translation(
                field(change, "scale")?.unwrap_or(Vec2::ONE),
                -field::<f32>(change, "rotation")?.unwrap_or(0.0),
                field(change, "offset")?.unwrap_or(Vec2::ZERO),
            ),
            wrap: [sampler.wrap_s(), sampler.wrap_t()],
            is_blocky: sampler.mag_filter() == Some(MagFilter::Nearest),
        }))
    }
}
