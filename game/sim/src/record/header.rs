//! Who played, on what, and how it ended. These structs are the file format, and so they borrow
//! none of the match's own.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::flight::ALTITUDES;
use crate::looks::Features;
use crate::racket::{Racket, Stringing};
use crate::tuning::{FinalSet, Format};
use crate::{
    Backhand, Control, Hand, Match, Seat, Setup, SetupError, TICK_RATE, Talent, Traits, Tuning,
};

pub(super) const MOST_HOURS: u64 = 12;
const LONGEST_TEXT: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Header {
    /// By seat.
    pub players: Vec<Participant>,
    pub surface: String,
    /// From the first seat's side.
    pub score: String,
    pub ticks: u64,
    rules: Rules,
    /// Its name. It is empty in a match that was played in none, or saved before there were any.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub venue: String,
    /// Metres above the sea.
    #[serde(default, skip_serializing_if = "is_sea_level")]
    pub altitude: f32,
}

fn is_sea_level(altitude: &f32) -> bool {
    *altitude == 0.0
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Participant {
    pub name: String,
    pub left_handed: bool,
    /// A CPU's level and style.
    pub cpu: Option<[String; 2]>,
    pub kit: Option<Kit>,
    /// With none, the kit's number says which body they have.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub features: Option<Features>,
    /// Their name in the roster, or nothing.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub player: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    ritual: String,
    /// With none, they have the standard one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    talent: Option<SavedTalent>,
    /// Its frame, string and tension. With none, it is the standard one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    racket: Option<(String, String, f32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct SavedTalent {
    height: f32,
    one_handed: bool,
    traits: [f32; 7],
}

impl SavedTalent {
    fn of(talent: &Talent) -> Self {
        Self {
            height: talent.height,
            one_handed: talent.backhand == Backhand::OneHanded,
            traits: talent.traits.to_array(),
        }
    }

    fn talent(self) -> Talent {
        let backhand = match self.one_handed {
            true => Backhand::OneHanded,
            false => Backhand::TwoHanded,
        };
        Talent::new(self.height, backhand, Traits::from_array(self.traits))
    }
}

/// An athlete's body by its number, and sRGB colours.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kit {
    pub body: u32,
    pub top: [u8; 3],
    pub shorts: [u8; 3],
    pub shoes: [u8; 3],
    pub skin: [u8; 3],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Rules {
    sets: u8,
    games: u8,
    tiebreak_at: u8,
    tiebreak_points: u8,
    tiebreak_margin: u8,
    no_ad: bool,
    final_set: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    no_let: bool,
}

impl Participant {
    fn of(seat: &Seat) -> Self {
        Self {
            name: seat.name.chars().take(LONGEST_TEXT).collect(),
            left_handed: seat.hand == Hand::Left,
            cpu: match &seat.control {
                Control::Cpu { level, style } => Some([level.clone(), style.clone()]),
                Control::Person { .. } => None,
            },
            kit: seat.looks.map(|looks| Kit {
                body: 0,
                top: looks.top.0,
                shorts: looks.shorts.0,
                shoes: looks.shoes.0,
                skin: looks.skin.0,
            }),
            racket: (seat.racket.as_ref().map(Racket::stringing))
                .map(|strung| (strung.frame.clone(), strung.string.clone(), strung.tension)),
            features: seat.looks.map(|looks| looks.features),
            player: seat.player.chars().take(LONGEST_TEXT).collect(),
            ritual: seat.ritual.chars().take(LONGEST_TEXT).collect(),
            talent: (seat.talent != Talent::default()).then(|| SavedTalent::of(&seat.talent)),
        }
    }

    pub(super) fn hand(&self) -> Hand {
        if self.left_handed {
            Hand::Left
        } else {
            Hand::Right
        }
    }

    /// Only to be drawn, so any law will do. One that these tables lack is the standard one.
    pub(super) fn racket(&self, tuning: &Tuning) -> Option<Racket> {
        let (frame, string, tension) = self.racket.as_ref()?;
        let stringing = Stringing::new(frame, string, *tension);
        Racket::with_law(&stringing, tuning.contact.racket.clone(), tuning).ok()?
    }

    fn seat(&self) -> Seat {
        let seat = match &self.cpu {
            Some([level, style]) => Seat::cpu(level, style),
            None => Seat::person(""),
        };
        Seat {
            name: self.name.clone(),
            hand: self.hand(),
            player: self.player.clone(),
            ritual: self.ritual.clone(),
            talent: self.talent.map(SavedTalent::talent).unwrap_or_default(),
            ..seat
        }
    }
}

impl Header {
    pub(super) fn of(game: &Match) -> Self {
        let (setup, format) = (game.setup(), &game.setup().format);
        let final_set = FinalSet::NAMES
            .into_iter()
            .find(|(_, kind)| *kind == format.final_set);
        Self {
            players: setup.seats.iter().map(Participant::of).collect(),
            surface: setup.surface.clone(),
            score: game.score().full_summary(0),
            ticks: game.tick(),
            venue: setup.venue.chars().take(LONGEST_TEXT).collect(),
            altitude: setup.altitude,
            rules: Rules {
                sets: format.sets as u8,
                games: format.games as u8,
                tiebreak_at: format.tiebreak_at as u8,
                tiebreak_points: format.tiebreak_points as u8,
                tiebreak_margin: format.tiebreak_margin as u8,
                no_ad: format.no_ad,
                final_set: final_set.map_or("", |(name, _)| name).into(),
                no_let: format.no_let,
            },
        }
    }

    pub fn seconds(&self) -> f64 {
        self.ticks as f64 / f64::from(TICK_RATE)
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.ticks > MOST_HOURS * 3600 * u64::from(TICK_RATE)
    }

    pub(super) fn setup(&self) -> Result<Setup, SetupError> {
        let rules = &self.rules;
        let refuse = |cause: &str| SetupError(cause.into());
        let final_set = FinalSet::NAMES
            .into_iter()
            .find(|(name, _)| *name == rules.final_set);
        let (_, final_set) =
            final_set.ok_or_else(|| refuse("its rule for the final set is unknown"))?;
        if !matches!(self.players.len(), 2 | 4) {
            return Err(refuse("it has neither two players nor four"));
        }
        let mut texts = self
            .players
            .iter()
            .map(|player| &player.name)
            .chain([&self.score, &self.venue]);
        if texts.any(|text| text.chars().count() > LONGEST_TEXT) {
            return Err(refuse("a name or its score is too long"));
        }
        let mut talents = self.players.iter().filter_map(|player| player.talent);
        if talents.any(|saved| !saved.talent().is_within(f32::MAX)) {
            return Err(refuse("a player's height or traits are out of range"));
        }
        if !ALTITUDES.contains(&self.altitude) {
            return Err(refuse("its altitude is out of range"));
        }
        Ok(Setup {
            seats: self.players.iter().map(Participant::seat).collect(),
            format: Format {
                sets: rules.sets.into(),
                games: rules.games.into(),
                tiebreak_at: rules.tiebreak_at.into(),
                tiebreak_points: rules.tiebreak_points.into(),
                tiebreak_margin: rules.tiebreak_margin.into(),
                no_ad: rules.no_ad,
                final_set,
                no_let: rules.no_let,
            },
            surface: self.surface.clone(),
            seed: 0,
            wind: Vec3::ZERO,
            obstacles: Vec::new(),
            altitude: self.altitude,
            venue: self.venue.clone(),
        })
    }
}
