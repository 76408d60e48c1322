//! How an athlete looks.

use sweetspot_sim::dice::Dice;
use sweetspot_sim::looks::{self, Features, Looks};
use sweetspot_sim::record::{Kit, Participant};
use sweetspot_sim::{Seat, table};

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
        /// What a body is made from, in place of the numbered one.
        #[serde(default)]
        pub features: Option<Features>,
    }
}

impl Outfit {
    /// What the lobby offers; the settings file takes any colour.
    pub(crate) const CLOTH: [Colour; 14] = looks::CLOTH;
    pub(crate) const SKIN: [Colour; 6] = looks::SKIN;
    const WHITE: Colour = Self::CLOTH[2];
    const NAVY: Colour = Self::CLOTH[12];

    pub(crate) fn for_person(person: usize) -> Self {
        Self {
            body: person as u32,
            top: Self::CLOTH[person % 4],
            shorts: [Self::WHITE, Self::NAVY, Self::NAVY, Self::WHITE][person % 4],
            shoes: Self::WHITE,
            skin: Self::SKIN[[1, 3, 0, 4][person % 4]],
            features: None,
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
            features: None,
        }
    }

    /// What the seat numbered `index` has on, unless a person's profile says otherwise.
    pub(crate) fn of_seat(seat: &Seat, index: usize, seed: u64) -> Self {
        (seat.looks).map_or_else(|| Self::for_cpu(index, seed), Self::from)
    }

    /// As a saved match has them.
    pub(crate) fn of_participant(player: &Participant, index: usize) -> Self {
        Self {
            features: player.features,
            ..(player.kit).map_or_else(|| Self::for_cpu(index, 1), Self::from)
        }
    }

    /// With these features, whichever body is chosen.
    pub(crate) fn looks(&self, features: Features) -> Looks {
        Looks::new([self.top, self.shorts, self.shoes, self.skin], features)
    }

    /// Changes the top for one that none of `others` has, if this is the very double of one of them.
    pub(crate) fn tell_from(&mut self, others: &[Self]) {
        if others.contains(self) {
            let is_free = |top: &Colour| others.iter().all(|other| other.top != *top);
            let any = Self::CLOTH[others.len() % Self::CLOTH.len()];
            self.top = (Self::CLOTH.into_iter().rev().skip(4).find(is_free)).unwrap_or(any);
            self.body = self.body.wrapping_add(others.len() as u32);
        }
    }
}

impl From<Looks> for Outfit {
    fn from(looks: Looks) -> Self {
        Self {
            body: 0,
            top: looks.top,
            shorts: looks.shorts,
            shoes: looks.shoes,
            skin: looks.skin,
            features: Some(looks.features),
        }
    }
}

impl From<Kit> for Outfit {
    fn from(kit: Kit) -> Self {
        let [top, shorts, shoes, skin] = [kit.top, kit.shorts, kit.shoes, kit.skin].map(Colour);
        Self {
            body: kit.body,
            features: None,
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
