//! `roster.ron`: the cast.

use crate::table::Named;
use crate::{Backhand, Hand, Talent, Traits};

crate::table! {
    pub struct RosterTable {
        pub budget: f32 = 35.0..=70.0,
        pub players: Named<Pro>,
    }

    pub struct Pro {
        pub title: String,
        pub about: String,
        pub height: f32 = Talent::HEIGHTS,
        pub hand: Hand,
        pub backhand: Backhand,
        pub style: String,
        pub racket: String,
        pub ritual: String,
        pub traits: Traits,
    }
}

impl Pro {
    pub fn talent(&self) -> Talent {
        Talent::new(self.height, self.backhand, self.traits)
    }
}
