//! Shapes a line of text in any script, and makes the pictures of its glyphs. The canvas and the
//! scoreboards both draw with it.
//!
//! What the game's typeface lacks comes from the system's fonts, and then from DejaVu Sans.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use cosmic_text::fontdb::{Database, FaceInfo, Language, Source};
use cosmic_text::{
    Attrs, AttrsList, CacheKey, CacheKeyFlags, Family, FeatureTag, FontFeatures, FontSystem,
    Hinting, LayoutGlyph, ShapeLine, Shaping, Stretch, Style, SwashCache, SwashContent, Weight,
    Wrap,
};
use glam::{IVec2, UVec2, Vec2};

/// A capital's height, as a share of a text's size.
pub const CAPITAL_HEIGHT: f32 = 0.73;
/// The typeface's em for a text of size 1, which gives its capitals that height.
const EM: f32 = CAPITAL_HEIGHT / 0.7;
/// No box is wide enough for more characters, and shaping takes time.
const LONGEST_LINE: usize = 1000;
const MOST_LINES_KEPT: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Plain,
    Bold,
    /// Heavy and leaning, for titles.
    Display,
}

impl Face {
    const ALL: [Face; 3] = [Face::Plain, Face::Bold, Face::Display];

    pub fn bold_if(is_bold: bool) -> Self {
        if is_bold { Face::Bold } else { Face::Plain }
    }

    fn file(self) -> &'static [u8] {
        match self {
            Face::Plain => include_bytes!("../../../../data/fonts/BarlowSemiCondensed-Medium.ttf"),
            Face::Bold => include_bytes!("../../../../data/fonts/BarlowSemiCondensed-Bold.ttf"),
            Face::Display => {
                include_bytes!("../../../../data/fonts/BarlowSemiCondensed-ExtraBoldItalic.ttf")
            }
        }
    }

    /// The shaper prefers a stand-in of just the weight asked for, so each face goes by a usual one.
    fn known_as(self) -> (&'static str, Weight) {
        match self {
            Face::Plain => ("Sweetspot", Weight::NORMAL),
            Face::Bold => ("Sweetspot", Weight::BOLD),
            Face::Display => ("Sweetspot Display", Weight::BOLD),
        }
    }
}

/// Measured for a text of size 1.
pub struct Line {
    glyphs: Vec<LayoutGlyph>,
    pub width: f32,
}

impl Line {
    /// Each glyph, with the pixel of its origin. `start` is the left end of the baseline.
    pub fn place(&self, start: Vec2, size: f32) -> impl Iterator<Item = (CacheKey, IVec2)> {
        self.glyphs.iter().map(move |glyph| {
            let placed = glyph.physical((start.x, start.y.round()), size);
            (placed.cache_key, IVec2::new(placed.x, placed.y))
        })
    }
}

pub struct GlyphPicture {
    /// Its top left, from the glyph's origin.
    pub corner: IVec2,
    pub size: UVec2,
    /// White and see-through, unless it `has_colours` of its own, as an emoji does.
    pub pixels: Vec<[u8; 4]>,
    pub has_colours: bool,
}

struct Typesetter {
    fonts: FontSystem,
    pictures: SwashCache,
    /// By face.
    lines: [HashMap<String, Rc<Line>>; 3],
}

thread_local! {
    static TYPESETTER: RefCell<Typesetter> = RefCell::new(Typesetter::new(Database::load_system_fonts));
}

impl Typesetter {
    fn new(add_fonts: impl FnOnce(&mut Database)) -> Self {
        let mut fonts = Database::new();
        let spares = [
            dejavu::sans_condensed::regular(),
            dejavu::sans_condensed::bold(),
        ];
        for file in spares {
            fonts.load_font_source(Source::Binary(Arc::new(file)));
        }
        for face in Face::ALL {
            let (family, weight) = face.known_as();
            fonts.push_face_info(FaceInfo {
                id: cosmic_text::fontdb::ID::dummy(),
                source: Source::Binary(Arc::new(face.file())),
                index: 0,
                families: vec![(family.into(), Language::English_UnitedStates)],
                post_script_name: format!("{face:?}"),
                style: Style::Normal,
                weight,
                stretch: Stretch::Normal,
                monospaced: false,
            });
        }
        add_fonts(&mut fonts);
        // It chooses among the regional forms of Chinese characters, and knows Japan only as "ja".
        let locale = sys_locale::get_locale().unwrap_or_default();
        let language = locale
            .split('-')
            .next()
            .filter(|language| *language != "zh");
        Self {
            fonts: FontSystem::new_with_locale_and_db(language.unwrap_or(&locale).into(), fonts),
            pictures: SwashCache::new(),
            lines: Default::default(),
        }
    }

    fn shape(&mut self, text: &str, face: Face) -> Line {
        // The shaper takes one paragraph.
        let seen = text
            .chars()
            .filter(|sign| !sign.is_control() && *sign != '\u{2029}');
        let text = String::from_iter(seen.take(LONGEST_LINE));
        let (family, weight) = face.known_as();
        let mut features = FontFeatures::new();
        // Figures of one width keep a running score or clock from trembling.
        features.enable(FeatureTag::new(b"tnum"));
        let attributes = (Attrs::new().family(Family::Name(family)).weight(weight))
            .font_features(features)
            .cache_key_flags(CacheKeyFlags::DISABLE_HINTING);
        let attributes = AttrsList::new(&attributes);
        let shaped = ShapeLine::new(&mut self.fonts, &text, &attributes, Shaping::Advanced, 1);
        let lines = shaped.layout(EM, None, Wrap::None, None, None, Hinting::Disabled);
        let mut glyphs = Vec::from_iter(lines.into_iter().flat_map(|line| line.glyphs));
        let left = glyphs.iter().map(|glyph| glyph.x).fold(f32::MAX, f32::min);
        glyphs.iter_mut().for_each(|glyph| glyph.x -= left);
        let width = glyphs
            .iter()
            .map(|glyph| glyph.x + glyph.w)
            .fold(0.0, f32::max);
        Line { glyphs, width }
    }
}

pub fn line(text: &str, face: Face) -> Rc<Line> {
    TYPESETTER.with_borrow_mut(|setter| {
        if let Some(known) = setter.lines[face as usize].get(text) {
            return known.clone();
        }
        let line = Rc::new(setter.shape(text, face));
        let kept = &mut setter.lines[face as usize];
        if kept.len() >= MOST_LINES_KEPT {
            kept.clear();
        }
        kept.insert(text.into(), line.clone());
        line
    })
}

/// As much of the text's start as has room in `width` before an ellipsis, if anything has.
pub fn shortened(text: &str, face: Face, width: f32) -> Option<Rc<Line>> {
    let ends = unicode_segmentation::UnicodeSegmentation::grapheme_indices(text, true);
    let ends = Vec::from_iter(ends.map(|(start, _)| start).take(LONGEST_LINE));
    let cut = |end: &usize| line(&format!("{}…", text[..*end].trim_end()), face);
    let fitting = ends.partition_point(|end| cut(end).width <= width);
    ends[..fitting].last().map(cut)
}

/// None for a space.
pub fn picture(glyph: CacheKey) -> Option<GlyphPicture> {
    let image = TYPESETTER
        .with_borrow_mut(|setter| setter.pictures.get_image_uncached(&mut setter.fonts, glyph))?;
    let has_colours = image.content == SwashContent::Color;
    let pixels: Vec<_> = match has_colours {
        true => image.data.as_chunks().0.into(),
        false => image
            .data
            .iter()
            .map(|cover| [255, 255, 255, *cover])
            .collect(),
    };
    let place = image.placement;
    (!pixels.is_empty()).then(|| GlyphPicture {
        corner: IVec2::new(place.left, -place.top),
        size: UVec2::new(place.width, place.height),
        pixels,
        has_colours,
    })
}

#[cfg(test)]
mod tests;
