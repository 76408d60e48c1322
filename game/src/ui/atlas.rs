//! The textures that hold the glyphs in use.

use std::collections::HashMap;

use cosmic_text::CacheKey;
use fyrox::core::rectpack::RectPacker;
use fyrox::resource::texture::TextureResource;
use glam::{IVec2, UVec2};

use super::picture::texture;
use super::typeset::{self, GlyphPicture};

pub(super) const SIDE: u32 = 1024;
/// Dragging a window's edge would heap up sizes without end.
const MOST_PAGES: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub page: usize,
    pub texel: UVec2,
    pub size: UVec2,
    /// Its top left, from the glyph's origin.
    pub corner: IVec2,
    pub has_colours: bool,
}

#[derive(Default)]
pub(super) struct Atlas {
    pages: Vec<(TextureResource, RectPacker<u32>)>,
    slots: HashMap<CacheKey, Option<Slot>>,
}

impl Atlas {
    /// Call it between frames only.
    pub fn empty_if_full(&mut self) {
        if self.pages.len() > MOST_PAGES {
            *self = Self::default();
        }
    }

    pub fn page(&self, index: usize) -> TextureResource {
        self.pages[index].0.clone()
    }

    pub fn slot(&mut self, glyph: CacheKey) -> Option<Slot> {
        if let Some(known) = self.slots.get(&glyph) {
            return *known;
        }
        let slot = typeset::picture(glyph).and_then(|picture| self.add(&picture));
        self.slots.insert(glyph, slot);
        slot
    }

    /// With a clear texel all round, so that neighbours do not bleed into it.
    fn find_room(&mut self, size: UVec2) -> Option<UVec2> {
        let room = self.pages.last_mut()?.1.find_free(size.x + 2, size.y + 2)?;
        Some(UVec2::new(room.x(), room.y()) + 1)
    }

    fn add(&mut self, picture: &GlyphPicture) -> Option<Slot> {
        let size = picture.size;
        let texel = self.find_room(size).or_else(|| {
            let clear = [255, 255, 255, 0].repeat((SIDE * SIDE) as usize);
            (self.pages).push((texture(SIDE, SIDE, clear)?, RectPacker::new(SIDE, SIDE)));
            self.find_room(size)
        })?;
        let mut page = self.pages.last()?.0.data_ref();
        let mut page = page.modify();
        let rows = page.data_mut().as_chunks_mut().0.chunks_mut(SIDE as usize);
        let pictured = picture.pixels.chunks(size.x as usize);
        for (row, pixels) in rows.skip(texel.y as usize).zip(pictured) {
            row[texel.x as usize..][..pixels.len()].copy_from_slice(pixels);
        }
        Some(Slot {
            page: self.pages.len() - 1,
            texel,
            size,
            corner: picture.corner,
            has_colours: picture.has_colours,
        })
    }
}
