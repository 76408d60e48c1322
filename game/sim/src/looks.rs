//! How a player looks, as plain data. The game makes a body from it. None of it changes a point.

use serde::{Deserialize, Serialize};

use crate::Colour;
use crate::dice::Dice;

/// Declares enums that a table writes as one word, each with a list of its choices.
macro_rules! choices {
    ($($(#[$meta:meta])* $name:ident { $($choice:ident),+ })+) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum $name { $($choice),+ }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$choice),+];
        }

        crate::word_fields!($name);
    )+};
}

choices! {
    Figure { Man, Woman }
    Build { Slight, Lean, Athletic, Strong, Heavy }
    Hair {
        Cropped, Swept, Spiky, Curls, Afro, Mohawk, Locs, Bald,
        Bob, Long, Ponytail, Braid, Plaits, Bun, TwinBuns
    }
    Beard { Shaven, Moustache, Goatee, Full }
    Eyewear { Bare, Glasses, Sunglasses }
    Headwear { Bare, Band, Cap, BackwardsCap, Visor, Bandana, SunHat, Scarf }
    Shirt { Tee, Polo, Sleeveless, LongSleeves }
    /// Where a shirt has the trim's colour. `Classic` is whatever suits its cut.
    Pattern { Classic, Plain, Hoops, Stripes, Halves, Yoke, Sash, Chevron }
    Legwear { Shorts, LongSocks, Skirt, Leggings }
}

crate::table! {
    #[derive(Copy, Eq, Hash)]
    pub struct Looks {
        pub top: Colour,
        pub shorts: Colour,
        pub shoes: Colour,
        pub skin: Colour,
        pub features: Features,
    }

    /// All that a body is made from. The four colours of [`Looks`] can be painted on any body.
    #[derive(Copy, Eq, Hash)]
    pub struct Features {
        pub figure: Figure,
        pub build: Build,
        pub hair: Hair,
        pub hair_colour: Colour,
        pub beard: Beard,
        pub eyes: Colour,
        pub eyewear: Eyewear,
        pub headwear: Headwear,
        pub shirt: Shirt,
        pub pattern: Pattern,
        pub legwear: Legwear,
        pub trim: Colour,
    }
}

/// What the menus offer and what seeds draw from. A file takes any colour.
pub const CLOTH: [Colour; 14] = Colour::all([
    0xe8483a, 0xf7c531, 0xf4f4f0, 0x9b5de5, 0xf58a2e, 0x2ec4b6, 0xf27bb0, 0xb5e04a, 0x7cc6f2,
    0x2f6fde, 0x1f9d55, 0x8a93a3, 0x1d2a4d, 0x202226,
]);
/// From light to dark.
pub const SKIN: [Colour; 6] =
    Colour::all([0xf6d2b8, 0xe8b48f, 0xd29a6c, 0xaf7448, 0x84522f, 0x5a3720]);
/// From dark to light, and then dyes.
pub const HAIR_COLOURS: [Colour; 10] = Colour::all([
    0x1e1816, 0x38241a, 0x5a3620, 0xb4481e, 0xb8702c, 0xe0b055, 0xf0e2b8, 0xb4b4b8, 0xf06aa8,
    0x3a8fe0,
]);
/// From dark to light.
pub const EYES: [Colour; 5] = Colour::all([0x3a2214, 0x5a3a1c, 0x4a8a50, 0x56707e, 0x3f78b0]);

const WHITE: Colour = CLOTH[2];
const NAVY: Colour = CLOTH[12];

impl Features {
    /// The white of socks, soles and the built-in bodies' trim.
    pub const WHITE: Colour = Colour::hex(0xf6f6f2);

    /// Someone with nothing to remark on.
    pub const fn usual(figure: Figure) -> Self {
        let is_man = matches!(figure, Figure::Man);
        Self {
            figure,
            build: if is_man { Build::Athletic } else { Build::Lean },
            hair: if is_man { Hair::Swept } else { Hair::Ponytail },
            hair_colour: HAIR_COLOURS[2],
            beard: Beard::Shaven,
            eyes: EYES[0],
            eyewear: Eyewear::Bare,
            headwear: Headwear::Bare,
            shirt: if is_man {
                Shirt::Tee
            } else {
                Shirt::Sleeveless
            },
            pattern: Pattern::Classic,
            legwear: if is_man {
                Legwear::Shorts
            } else {
                Legwear::Skirt
            },
            trim: Self::WHITE,
        }
    }
}

impl Looks {
    pub const fn new([top, shorts, shoes, skin]: [Colour; 4], features: Features) -> Self {
        Self {
            top,
            shorts,
            shoes,
            skin,
            features,
        }
    }

    /// Someone who might be met on any tour. A seed gives the same person on every machine.
    pub fn from_seed(seed: u64, figure: Figure) -> Self {
        use {Beard::*, Build::*, Hair::*, Headwear::*, Legwear::*, Shirt::*};
        fn pick<T: Copy>(dice: &mut Dice, choices: &[T]) -> T {
            choices[(dice.seed() % choices.len() as u64) as usize]
        }
        let dice = &mut Dice::new(seed, 310);
        let (is_man, skin) = (figure == Figure::Man, pick(dice, &SKIN));
        let is_fair = SKIN[..2].contains(&skin);
        let hair: &[Hair] = match (is_man, SKIN[4..].contains(&skin)) {
            (true, false) => &[
                Cropped, Cropped, Swept, Swept, Spiky, Curls, Long, Bun, Bald,
            ],
            (true, true) => &[Cropped, Cropped, Curls, Afro, Locs, Mohawk, Bald],
            (false, false) => &[Ponytail, Ponytail, Braid, Bun, Bob, Long, Plaits, Swept],
            (false, true) => &[Ponytail, Braid, Bun, TwinBuns, Afro, Locs, Curls, Plaits],
        };
        let top = pick(dice, &CLOTH);
        let others: Vec<_> = CLOTH.into_iter().filter(|other| *other != top).collect();
        let (bright, plain) = (pick(dice, &others), if top == WHITE { NAVY } else { WHITE });
        let (bare, clear) = (Headwear::Bare, Eyewear::Bare);
        let mut features = Features {
            build: pick(dice, &[Slight, Lean, Lean, Athletic, Athletic, Strong]),
            hair: pick(dice, hair),
            hair_colour: pick(dice, &HAIR_COLOURS[..if is_fair { 7 } else { 2 }]),
            eyes: pick(dice, &EYES[..if is_fair { 5 } else { 2 }]),
            eyewear: match dice.chance(0.1) {
                true => pick(dice, &[Eyewear::Glasses, Eyewear::Sunglasses]),
                false => clear,
            },
            pattern: pick(dice, Pattern::ALL),
            trim: pick(dice, &[plain, plain, bright]),
            ..Features::usual(figure)
        };
        if is_man {
            features.beard = pick(dice, &[Shaven, Shaven, Shaven, Full, Goatee, Moustache]);
            features.headwear = pick(dice, &[bare, bare, bare, Band, Cap, BackwardsCap, Bandana]);
            features.shirt = pick(dice, &[Tee, Tee, Polo, Polo, Sleeveless]);
            features.legwear = pick(dice, &[Shorts, Shorts, Shorts, LongSocks]);
        } else {
            features.headwear = pick(dice, &[bare, bare, Band, Visor, Visor, Cap]);
            features.shirt = pick(dice, &[Sleeveless, Sleeveless, Tee, Polo, LongSleeves]);
            features.legwear = pick(dice, &[Skirt, Skirt, Skirt, Shorts, Leggings]);
        }
        let shorts = pick(dice, &[WHITE, NAVY, CLOTH[13], top]);
        let shoes = pick(dice, &[WHITE, WHITE, top, features.trim]);
        Self::new([top, shorts, shoes, skin], features)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn seeds_give_different_people_whose_trim_shows() {
        let person = |seed: u64| Looks::from_seed(seed, Figure::ALL[seed as usize % 2]);
        let people: HashSet<_> = (0..200).map(person).collect();
        assert_eq!(people.len(), 200);
        assert!(people.iter().all(|one| one.features.trim != one.top));
        assert!(people.contains(&person(7)));
    }
}
