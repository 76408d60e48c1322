//! How a player's wing, traits and height change a stroke.

use crate::tuning::{TraitEffect, WingSpec};
use crate::{Backhand, Stroke, Talent, Traits, Tuning, Wing};

/// Factors on a stroke as its table gives it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Touch {
    pub pace: f32,
    pub spin: f32,
    pub spread: f32,
}

impl Touch {
    const PLAIN: Self = Self {
        pace: 1.0,
        spin: 1.0,
        spread: 1.0,
    };

    /// `returning` is true of the answer to a serve.
    pub fn of(
        talent: &Talent,
        stroke: Stroke,
        wing: Wing,
        returning: bool,
        tuning: &Tuning,
    ) -> Self {
        let (table, traits) = (&tuning.players.traits, &talent.traits);
        let (spec, wing_trait) = wing_of(talent, wing, tuning);
        let touch = match stroke {
            _ if stroke.is_serve() => Self {
                pace: 1.0 + table.tall_serve * (talent.size() - 1.0),
                ..Self::PLAIN
            }
            .trained(traits.serve, &table.serve),
            Stroke::Volley | Stroke::HalfVolley | Stroke::Smash => {
                Self::PLAIN.trained(traits.net, &table.net)
            }
            Stroke::Drive | Stroke::Flat => Self {
                pace: spec.pace,
                spin: spec.spin,
                spread: spec.spread,
            }
            .trained(wing_trait, &table.wing),
            _ => Self {
                spread: if stroke == Stroke::Slice {
                    spec.slice_spread
                } else {
                    1.0
                },
                ..Self::PLAIN
            }
            .trained(wing_trait.midpoint(Traits::MIDDLE), &table.wing),
        };
        match returning {
            true => touch.trained(traits.returns, &table.returns),
            false => touch,
        }
    }

    fn trained(self, value: f32, effect: &TraitEffect) -> Self {
        let points = value - Traits::MIDDLE;
        let stronger = 1.0 + effect.pace * points;
        Self {
            pace: self.pace * stronger,
            spin: self.spin * stronger,
            spread: self.spread * (1.0 - effect.spread * points),
        }
    }
}

fn wing_of<'a>(talent: &Talent, wing: Wing, tuning: &'a Tuning) -> (&'a WingSpec, f32) {
    let (wings, traits) = (&tuning.strokes.wings, &talent.traits);
    match (wing, talent.backhand) {
        (Wing::Forehand, _) => (&wings.forehand, traits.forehand),
        (Wing::Backhand, Backhand::TwoHanded) => (&wings.two_handed, traits.backhand),
        (Wing::Backhand, Backhand::OneHanded) => (&wings.one_handed, traits.backhand),
    }
}

/// How much a wing's drive is to be feared. An even player's forehand is about 1.
pub(crate) fn threat(talent: &Talent, wing: Wing, tuning: &Tuning) -> f32 {
    let touch = Touch::of(talent, Stroke::Drive, wing, false, tuning);
    touch.pace / touch.spread.sqrt()
}

/// How much more the forehand is to be feared than the backhand.
pub(crate) fn forehand_lead(talent: &Talent, tuning: &Tuning) -> f32 {
    threat(talent, Wing::Forehand, tuning) - threat(talent, Wing::Backhand, tuning)
}
