//! What one player is born with and has trained, whether a person or the CPU plays them.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Backhand {
    OneHanded,
    #[default]
    TwoHanded,
}

crate::word_fields!(Backhand);

crate::table! {
    /// Each is from 0 to 10.
    #[derive(Copy)]
    pub struct Traits {
        pub serve: f32 = 0.0..=10.0,
        pub returns: f32 = 0.0..=10.0,
        pub forehand: f32 = 0.0..=10.0,
        pub backhand: f32 = 0.0..=10.0,
        pub net: f32 = 0.0..=10.0,
        pub speed: f32 = 0.0..=10.0,
        pub stamina: f32 = 0.0..=10.0,
    }
}

impl Traits {
    /// The value at which a trait changes nothing.
    pub const MIDDLE: f32 = 5.0;
    pub const EVEN: Self = Self::from_array([Self::MIDDLE; 7]);

    /// In the order of the fields.
    pub const fn from_array(values: [f32; 7]) -> Self {
        let [serve, returns, forehand, backhand, net, speed, stamina] = values;
        Self {
            serve,
            returns,
            forehand,
            backhand,
            net,
            speed,
            stamina,
        }
    }

    pub fn to_array(self) -> [f32; 7] {
        [
            self.serve,
            self.returns,
            self.forehand,
            self.backhand,
            self.net,
            self.speed,
            self.stamina,
        ]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Talent {
    /// Metres.
    pub height: f32,
    pub backhand: Backhand,
    pub traits: Traits,
}

impl Talent {
    /// The height that the tables' reaches and toss are stated for.
    pub const STANDARD_HEIGHT: f32 = 1.83;
    pub const HEIGHTS: std::ops::RangeInclusive<f32> = 1.55..=2.11;

    pub fn new(height: f32, backhand: Backhand, traits: Traits) -> Self {
        Self {
            height,
            backhand,
            traits,
        }
    }

    /// Whether a match can be played with it. One from another machine may hold anything.
    pub(crate) fn is_playable(&self) -> bool {
        let near_range = |value: &f32| (-2.0..=12.0).contains(value);
        (1.0..=2.5).contains(&self.height) && self.traits.to_array().iter().all(near_range)
    }

    /// The factor on every reach, and on the toss.
    pub fn size(&self) -> f32 {
        self.height / Self::STANDARD_HEIGHT
    }
}

impl Default for Talent {
    fn default() -> Self {
        Self::new(Self::STANDARD_HEIGHT, Backhand::default(), Traits::EVEN)
    }
}
