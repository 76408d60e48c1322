//! The measures that a body is drawn to, and the built-in bodies.

use super::palette::Paint;
use super::skeleton::DRAWN_HEIGHT;
use sweetspot_sim::Colour;
use sweetspot_sim::looks::{self, Beard, Features, Figure, Hair, Headwear, Legwear, Looks, Shirt};

pub struct Build {
    /// To the crown, in metres.
    pub height: f32,
    /// From broad shoulders and a square jaw (0) to a narrow waist and wider hips (1).
    pub curves: f32,
    /// Multiplies the girth of trunk and limbs.
    pub bulk: f32,
    /// Multiplies the size of the head.
    pub head: f32,
    /// Top, shorts, shoes and skin.
    pub colours: [Colour; 4],
    pub features: Features,
}

const GIRTHS: [(looks::Build, f32); 5] = [
    (looks::Build::Slight, 0.88),
    (looks::Build::Lean, 0.94),
    (looks::Build::Athletic, 1.0),
    (looks::Build::Strong, 1.09),
    (looks::Build::Heavy, 1.2),
];

impl Build {
    pub fn of(looks: &Looks, height: f32) -> Self {
        let features = looks.features;
        let girth = GIRTHS.iter().find(|(build, _)| *build == features.build);
        Self {
            height,
            curves: f32::from(features.figure == Figure::Woman),
            bulk: girth.map_or(1.0, |(_, bulk)| *bulk),
            // Heads differ less than heights do, which is how the eye tells tall from near.
            head: (DRAWN_HEIGHT / height).sqrt(),
            colours: [looks.top, looks.shorts, looks.shoes, looks.skin],
            features,
        }
    }

    /// A measure that runs from `broad` to `curved` with the figure.
    pub fn between(&self, broad: f32, curved: f32) -> f32 {
        broad + (curved - broad) * self.curves
    }

    pub fn has_skirt(&self) -> bool {
        self.features.legwear == Legwear::Skirt
    }

    pub fn trim(&self) -> Paint {
        match self.features.trim {
            Features::WHITE => Paint::White,
            _ => Paint::Trim,
        }
    }
}

/// Height, curves and bulk; the cut; and top, shorts, shoes, skin, hair and eyes.
type BuiltIn = ([f32; 3], (Hair, Beard, Headwear, Shirt, Legwear), [u32; 6]);

#[rustfmt::skip]
pub const BUILT_IN: [(&str, BuiltIn); 12] = {
    use {Beard::*, Hair::*, Headwear::*, Legwear::*, Shirt::*};
    [
        ("ash", ([1.83, 0.0, 1.0], (Swept, Shaven, Band, Polo, Shorts),
            [0xf0503c, 0xf4f4f0, 0xf0503c, 0xeab48e, 0x5a3620, 0x3f78b0])),
        ("birch", ([1.74, 1.0, 0.94], (Ponytail, Shaven, Visor, Sleeveless, Skirt),
            [0xffc928, 0xf4f4f0, 0xff8a3c, 0xf3c5a5, 0xe0b055, 0x3c8a70])),
        ("cedar", ([1.90, 0.0, 1.08], (Cropped, Full, Bare, Sleeveless, Shorts),
            [0x9be04a, 0x24304a, 0xf4f4f0, 0x8a5638, 0x1e1816, 0x4a2c18])),
        ("dahlia", ([1.76, 1.0, 1.03], (Bun, Shaven, Band, Sleeveless, Skirt),
            [0xf0559b, 0xf0559b, 0xf4f4f0, 0x9a6240, 0x241a18, 0x4a2c18])),
        ("elm", ([1.77, 0.15, 0.95], (Spiky, Shaven, Bare, Tee, Shorts),
            [0xf4f4f0, 0x2456c8, 0x2456c8, 0xecc298, 0x1c1c26, 0x3a2618])),
        ("fern", ([1.68, 0.85, 0.92], (Bob, Shaven, Bare, Polo, Skirt),
            [0x35d0b4, 0xf4f4f0, 0x35d0b4, 0xf0cca8, 0x26202a, 0x3a2618])),
        ("gorse", ([1.86, 0.0, 1.02], (Cropped, Shaven, Cap, Tee, Shorts),
            [0xff8f24, 0x30343c, 0x30343c, 0xf2c0a2, 0xb8702c, 0x4a8a50])),
        ("hazel", ([1.71, 1.0, 0.94], (Plaits, Shaven, Bare, Tee, Shorts),
            [0x9a6cf0, 0x2c2850, 0xf4f4f0, 0xf6cfb4, 0xb4481e, 0x5a8a3c])),
        ("ironwood", ([1.80, 0.0, 1.17], (Swept, Full, Bare, Polo, Shorts),
            [0x22406e, 0xf4f4f0, 0xf4f4f0, 0xdca47e, 0xb4b4b8, 0x56707e])),
        ("juniper", ([1.80, 1.0, 0.97], (Curls, Shaven, Band, Sleeveless, Shorts),
            [0xf4f4f0, 0xf0503c, 0xffc928, 0x74462e, 0x2a1c16, 0x3a2214])),
        ("kapok", ([1.93, 0.0, 0.93], (Curls, Shaven, Bare, Tee, Shorts),
            [0x38b8f0, 0xf4f4f0, 0xffc928, 0xc08858, 0x38241a, 0x5a3a1c])),
        ("laurel", ([1.66, 1.0, 1.08], (Ponytail, Shaven, Cap, Polo, Skirt),
            [0xe02848, 0x24304a, 0xf4f4f0, 0xcf9668, 0x40281c, 0x4a2c18])),
    ]
};

impl From<BuiltIn> for Build {
    fn from(([height, curves, bulk], cut, colours): BuiltIn) -> Self {
        let [top, shorts, shoes, skin, hair, eyes] = colours.map(Colour::hex);
        let mut features = Features::usual(Figure::ALL[usize::from(curves > 0.5)]);
        let one = &mut features;
        (one.hair, one.beard, one.headwear, one.shirt, one.legwear) = cut;
        (one.hair_colour, one.eyes) = (hair, eyes);
        let off = |girth: f32| (girth - bulk).abs();
        let nearest = GIRTHS.iter().min_by(|a, b| off(a.1).total_cmp(&off(b.1)));
        one.build = nearest.map_or(one.build, |(build, _)| *build);
        Self {
            height,
            curves,
            bulk,
            head: 1.0,
            colours: [top, shorts, shoes, skin],
            features,
        }
    }
}
