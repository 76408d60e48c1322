//! How an athlete looks.

use sweetspot_sim::dice::Dice;
use sweetspot_sim::record::Kit;
use sweetspot_sim::table;

use super::Colour;

table! {
    #[derive(Copy)]
    pub struct Outfit {
        /// Counted round the bodies that there are.
        pub body: u32 = 0..=1000,
        pub top: Colour,
        pub shorts: Colour,
        pub shoes: Colour,
        pub skin: Colour,
    }
}

impl Outfit {
    /// What the lobby offers; the settings file takes any colour.
    pub(crate) const CLOTH: [Colour; 14] = [
        Colour::hex(0xe8483a),
        Colour::hex(0xf7c531),
        Colour::hex(0xf4f4f0),
        Colour::hex(0x9b5de5),
        Colour::hex(0xf58a2e),
        Colour::hex(0x2ec4b6),
        Colour::hex(0xf27bb0),
        Colour::hex(0xb5e04a),
        Colour::hex(0x7cc6f2),
        Colour::hex(0x2f6fde),
        Colour::hex(0x1f9d55),
        Colour::hex(0x8a93a3),
        Colour::hex(0x1d2a4d),
        Colour::hex(0x202226),
    ];
    pub(crate) const SKIN: [Colour; 6] = [
        Colour::hex(0xf6d2b8),
        Colour::hex(0xe8b48f),
        Colour::hex(0xd29a6c),
        Colour::hex(0xaf7448),
        Colour::hex(0x84522f),
        Colour::hex(0x5a3720),
    ];
    const WHITE: Colour = Self::CLOTH[2];
    const NAVY: Colour = Self::CLOTH[12];

    pub(crate) fn for_person(person: usize) -> Self {
        Self {
            body: person as u32,
            top: Self::CLOTH[person % 4],
            shorts: [Self::WHITE, Self::NAVY, Self::NAVY, Self::WHITE][person % 4],
            shoes: Self::WHITE,
            skin: Self::SKIN[[1, 3, 0, 4][person % 4]],
        }
    }

    /// Partners wear the same top, and it is none of those that people start with.
    pub(crate) fn for_cpu(seat: usize, seed: u64) -> Self {
        let mut dice = Dice::new(seed, 100);
        let (top, body) = (dice.seed() as usize % 5, dice.seed() as usize % 500);
        Self {
            body: (body + 3 * seat) as u32,
            top: Self::CLOTH[4 + (top + 2 * (seat % 2)) % 5],
            shorts: [Self::NAVY, Self::WHITE][(top + seat) % 2],
            shoes: Self::WHITE,
            skin: Self::SKIN[(body + 2 * seat + seat / 2) % Self::SKIN.len()],
        }
    }
}

impl From<Kit> for Outfit {
    fn from(kit: Kit) -> Self {
        let [top, shorts, shoes, skin] = [kit.top, kit.shorts, kit.shoes, kit.skin].map(Colour);
        Self {
            body: kit.body,
            top,
            shorts,
            shoes,
            skin,
        }
    }
}

impl From<Outfit> for Kit {
    fn from(outfit: Outfit) -> Self {
        let [top, shorts, shoes, skin] =
            [outfit.top, outfit.shorts, outfit.shoes, outfit.skin].map(|colour| colour.0);
        Self {
            body: outfit.body,
            top,
            shorts,
            shoes,
            skin,
        }
    }
}
