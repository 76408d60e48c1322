//! The racket that a seat brings, and what it does to a ball.

mod face;
mod finish;
mod legality;
mod rating;
mod stringing;

pub(crate) use face::{Face, Impact, Rebound};
pub use finish::Finish;
pub use rating::{Rating, SWEET_SHARE};
pub use stringing::Stringing;

use std::sync::Arc;

use glam::Vec2;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Tuning;
use crate::contact::RacketLaw;
use crate::math::square;
use crate::tuning::FrameTable;

/// From the point that a swing weight is taken about, 10 cm up the handle, to the strings' centre.
const PIVOT_TO_STRINGS: f32 = 0.405;

/// A strung racket with its own law, so that every machine and every replay plays it alike. Where
/// one is optional, `None` is the standard racket of `racket.ron`. It is cheap to clone.
#[derive(Clone, Debug, PartialEq)]
pub struct Racket(Arc<Parts>);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Parts {
    stringing: Stringing,
    /// Width and length inside the hoop.
    head: Vec2,
    /// The factor on the swing's speed.
    swing: f32,
    law: RacketLaw,
}

impl Racket {
    /// The racket of that name in `rackets.ron`. If its stored law is stale, that one is used.
    pub fn named(name: &str, tuning: &Tuning) -> Result<Option<Self>, String> {
        let stringing = Stringing::named(name, tuning)?;
        let law = (stringing.stored_law(tuning))
            .or(tuning.contact.rackets.get(name))
            .unwrap_or(&tuning.contact.racket);
        Self::with_law(&stringing, law.clone(), tuning)
    }

    /// For a law that has been fitted to this stringing, as `sweetspot_lab::strung` does.
    pub fn with_law(
        stringing: &Stringing,
        law: RacketLaw,
        tuning: &Tuning,
    ) -> Result<Option<Self>, String> {
        let frame = stringing.table(tuning)?.frame;
        if *stringing == Stringing::standard(tuning) {
            return Ok(None);
        }
        let lightness = swing_weight(&tuning.racket.frame) / swing_weight(&frame);
        Ok(Some(Self(Arc::new(Parts {
            stringing: stringing.clone(),
            head: frame.head.into(),
            swing: libm::powf(lightness, tuning.rackets.weight_cost),
            law,
        }))))
    }

    pub fn stringing(&self) -> &Stringing {
        &self.0.stringing
    }

    pub fn law(&self) -> &RacketLaw {
        &self.0.law
    }
}

/// How hard a frame is to swing: its moment of inertia about the hand, in kg m².
pub fn swing_weight(frame: &FrameTable) -> f32 {
    frame.swing_inertia + frame.mass * square(PIVOT_TO_STRINGS - frame.balance_to_strings)
}

impl Serialize for Racket {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.as_ref().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Racket {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Parts::deserialize(deserializer).map(|parts| Self(Arc::new(parts)))
    }
}
