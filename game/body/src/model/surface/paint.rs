//! Works each material's alpha, sidedness, wrapping and vertex colours into plain parts and looks.

use super::atlas;
use super::material::{Material, Texture};
use super::parts::{Look, Part, Vertex};
use super::picture::{self, Stored};
use super::primitive::Patch;
use crate::model::file::Document;
use glam::{Vec2, Vec4};
use gltf::texture::WrappingMode;
use image::RgbaImage;
use image::imageops::{FilterType, resize};
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

/// In all pictures, each counted once for every material that uses it.
const MOST_TEXELS: u64 = 300_000_000;
/// Shared out among the materials that need an atlas.
const ATLAS_TEXELS: f32 = 8e6;
/// A blocky picture is enlarged to about this side, since the renderer blends between texels.
const BLOCKY_SIDE: u32 = 512;
/// How far past a picture's edge a coordinate may lie and be taken as on it.
const OVERSHOOT: f32 = 0.002;

/// A model's triangles at rest, with their materials as the file has them.
#[derive(Default)]
pub struct Meshes {
    pub(super) materials: Vec<Material>,
    /// By material, then by level of detail.
    pub(super) patches: BTreeMap<(usize, usize), Patch>,
}

impl Meshes {
    /// Each with its level of detail.
    pub fn vertices(&self) -> impl Iterator<Item = (usize, &Vertex)> {
        (self.patches.iter())
            .flat_map(|((_, detail), patch)| patch.vertices.iter().map(|vertex| (*detail, vertex)))
    }

    pub fn vertices_mut(&mut self) -> impl Iterator<Item = &mut Vertex> {
        (self.patches.values_mut()).flat_map(|patch| &mut patch.vertices)
    }
}

/// A material's patches, each with its level of detail.
type Levels = Vec<(usize, Patch)>;

pub fn paint(document: &Document, meshes: Meshes) -> Result<(Vec<Part>, Vec<Look>), String> {
    let mut used: BTreeMap<usize, Levels> = BTreeMap::new();
    for ((material, detail), patch) in meshes.patches {
        used.entry(material).or_default().push((detail, patch));
    }
    let stored = open_pictures(document, used.keys().map(|at| &meshes.materials[*at]))?;
    let triangles =
        |levels: &Levels| -> usize { levels.iter().map(|one| one.1.triangles.len()).sum() };
    let all_triangles: usize = used.values().map(triangles).sum();
    let mut painter = Painter::default();
    for (index, levels) in used {
        let material = &meshes.materials[index];
        let texture = material.texture.as_ref();
        let budget = ATLAS_TEXELS * triangles(&levels) as f32 / all_triangles as f32;
        let stored = texture.map(|texture| &stored[&texture.image]);
        (painter.add(document, material, stored, levels, budget))
            .map_err(|cause| in_picture(material, cause))?;
    }
    Ok((painter.parts, painter.looks))
}

fn in_picture(material: &Material, cause: String) -> String {
    format!("the picture of {}: {cause}", material.label)
}

/// Reads every header first, so that too many pixels are refused before any are decoded.
fn open_pictures<'a>(
    document: &Document,
    materials: impl Iterator<Item = &'a Material>,
) -> Result<BTreeMap<usize, Stored>, String> {
    let (mut pictures, mut texels) = (BTreeMap::new(), 0);
    for material in materials {
        let Some(texture) = &material.texture else {
            continue;
        };
        let stored = match pictures.entry(texture.image) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let stored = document.image(texture.image).and_then(Stored::new);
                new.insert(stored.map_err(|cause| in_picture(material, cause))?)
            }
        };
        texels += stored
            .texels
            .max(u64::from(texture.is_blocky) * u64::from(BLOCKY_SIDE).pow(2));
        if texels > MOST_TEXELS {
            let cause = format!("with it, there are more than the limit of {MOST_TEXELS} pixels");
            return Err(in_picture(material, cause));
        }
    }
    Ok(pictures)
}

#[derive(Default)]
struct Painter {
    parts: Vec<Part>,
    looks: Vec<Look>,
}

impl Painter {
    fn add(
        &mut self,
        document: &Document,
        material: &Material,
        stored: Option<&Stored>,
        mut levels: Levels,
        budget: f32,
    ) -> Result<(), String> {
        let colour = material.colour * take_common_tint(&mut levels);
        let texture = material.texture.as_ref();
        let mut picture = stored.map(Stored::decode).transpose()?;
        let mut kept = stored.filter(|stored| stored.is_png_or_jpeg());
        let is_blocky = texture.is_some_and(|texture| texture.is_blocky);
        if let Some(larger) = picture.as_ref().filter(|_| is_blocky).and_then(enlarged) {
            (picture, kept) = (Some(larger), None);
        }
        let look = |name: &str, picture| Look {
            name: name.to_owned(),
            colour: colour.with_w(1.0).into(),
            picture,
        };
        let (mut plain, mut baked) = (Levels::new(), Levels::new());
        for (detail, patch) in levels {
            for (levels, patch) in [&mut plain, &mut baked]
                .into_iter()
                .zip(split(patch, texture))
            {
                levels.extend((!patch.triangles.is_empty()).then_some((detail, patch)));
            }
        }
        if !baked.is_empty() {
            let source = picture.as_ref().zip(texture.map(|texture| texture.wrap));
            let mut patches: Vec<&mut Patch> = baked.iter_mut().map(|one| &mut one.1).collect();
            let mut atlas = atlas::bake(&mut patches, source, budget);
            cut_out(&mut atlas, material.cutoff, colour.w);
            // An atlas is no palette, so it must not be repainted as one.
            let name = if material.name == "outfit" {
                ""
            } else {
                &material.name
            };
            self.push(look(name, Some(picture::png(&atlas)?)), baked, material);
        }
        if plain.is_empty() {
            return Ok(());
        }
        if material.cutoff.is_some_and(|cutoff| colour.w < cutoff) {
            document.warn(format!(
                "{} is see-through, and is left out",
                material.label
            ));
            return Ok(());
        }
        let mut bytes = None;
        if let Some((picture, texture)) = picture.as_mut().zip(texture) {
            let vertices = plain.iter_mut().flat_map(|one| &mut one.1.vertices);
            vertices.for_each(|vertex| vertex.uv = inset(vertex.uv, texture, picture));
            let is_changed = cut_out(picture, material.cutoff, colour.w);
            bytes = Some(match kept {
                Some(stored) if !is_changed => stored.bytes.clone(),
                _ => picture::png(picture)?,
            });
        }
        self.push(look(&material.name, bytes), plain, material);
        Ok(())
    }

    fn push(&mut self, look: Look, levels: Levels, material: &Material) {
        for (detail, mut patch) in levels {
            if material.is_two_sided {
                patch.append(back_of(&patch));
            }
            self.parts.push(Part {
                detail,
                look: self.looks.len(),
                vertices: patch.vertices,
                triangles: patch.triangles,
            });
        }
        self.looks.push(look);
    }
}

/// If all vertices have one colour, makes them white and returns it.
fn take_common_tint(levels: &mut Levels) -> Vec4 {
    let mut tints = levels.iter().flat_map(|(_, patch)| &patch.tints);
    let first = tints.next().copied().unwrap_or(Vec4::ONE);
    if !tints.all(|tint| *tint == first) {
        return Vec4::ONE;
    }
    (levels.iter_mut()).for_each(|(_, patch)| patch.tints.fill(Vec4::ONE));
    first
}

/// The triangles that the material's own picture draws rightly, and those that need an atlas.
fn split(patch: Patch, texture: Option<&Texture>) -> [Patch; 2] {
    let wrap = texture.map_or([WrappingMode::Repeat; 2], |texture| texture.wrap);
    let is_plain = |corner: &u32| {
        let (tint, uv) = (
            patch.tints[*corner as usize],
            patch.vertices[*corner as usize].uv,
        );
        let fits = |axis: usize| {
            wrap[axis] == WrappingMode::Repeat || (-OVERSHOOT..=1.0 + OVERSHOOT).contains(&uv[axis])
        };
        tint.min_element() > 0.99 && fits(0) && fits(1)
    };
    let triangles = patch.triangles.iter().copied();
    let halves: (Vec<_>, Vec<_>) = triangles.partition(|corners| corners.iter().all(is_plain));
    <[_; 2]>::from(halves).map(|triangles| {
        let (vertices, tints) = (patch.vertices.clone(), patch.tints.clone());
        Patch {
            vertices,
            tints,
            triangles,
        }
        .compacted()
    })
}

/// Keeps the far edge of a picture that does not repeat from being blended in.
fn inset(uv: Vec2, texture: &Texture, picture: &RgbaImage) -> Vec2 {
    let edge = 0.5 / picture::size(picture);
    let repeats = texture.wrap.map(|mode| mode == WrappingMode::Repeat);
    Vec2::select(repeats.into(), uv, uv.clamp(edge, 1.0 - edge))
}

fn enlarged(picture: &RgbaImage) -> Option<RgbaImage> {
    let (width, height) = picture.dimensions();
    let times = BLOCKY_SIDE / width.max(height);
    (times > 1).then(|| resize(picture, width * times, height * times, FilterType::Nearest))
}

/// Moves the cutoff to an alpha of one half, and says whether that changed a texel.
fn cut_out(picture: &mut RgbaImage, cutoff: Option<f32>, factor: f32) -> bool {
    let moved: [u8; 256] = std::array::from_fn(|alpha| match cutoff {
        Some(cutoff) => (alpha as f32 * factor + (0.5 - cutoff) * 255.0).round() as u8,
        None => u8::MAX,
    });
    let mut is_changed = false;
    for texel in picture.pixels_mut() {
        let alpha = moved[usize::from(texel[3])];
        is_changed |= std::mem::replace(&mut texel[3], alpha) != alpha;
    }
    is_changed
}

fn back_of(patch: &Patch) -> Patch {
    let turned = |vertex: &Vertex| Vertex {
        normal: -vertex.normal,
        ..*vertex
    };
    Patch {
        vertices: patch.vertices.iter().map(turned).collect(),
        tints: patch.tints.clone(),
        triangles: patch.triangles.iter().map(|&[a, b, c]| [a, c, b]).collect(),
    }
}
