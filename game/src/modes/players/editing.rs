//! Each thing that a person can change in their own player: its row, and what a step does to it.

use std::fmt::Debug;

use sweetspot_sim::looks::{self, Features};
use sweetspot_sim::{Backhand, Colour, Hand, Talent, Traits};

use crate::runtime::Runtime;
use crate::ui::{Row, TRAITS, capitalised, stepped, theme};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Part {
    Figure,
    Build,
    Height,
    Skin,
    Hair,
    HairColour,
    Beard,
    Eyes,
    Eyewear,
    Headwear,
    Shirt,
    Pattern,
    Legwear,
    Top,
    Trim,
    Shorts,
    Shoes,
    Hand,
    Backhand,
    Ritual,
    Racket,
    Trait(usize),
}

/// A choice as a label: `TwinBuns` gives "Twin buns".
fn words(choice: impl Debug) -> String {
    let mut label = String::new();
    for letter in format!("{choice:?}").chars() {
        label.extend((letter.is_uppercase() && !label.is_empty()).then_some(' '));
        label.push(letter.to_ascii_lowercase());
    }
    match label.as_str() {
        "bare" | "shaven" => "None".into(),
        label => capitalised(label),
    }
}

/// The points of the budget that a person has not spent.
pub(super) fn points_left(person: usize, runtime: &Runtime) -> f32 {
    let budget = runtime.tuning.roster.budget;
    let talent = runtime.settings.players[person].player.talent(budget);
    (budget - talent.traits.total()).max(0.0)
}

impl Part {
    /// `id` tells the screen that it was this row.
    pub fn row<T>(self, id: T, person: usize, runtime: &Runtime) -> Row<T> {
        let profile = &runtime.settings.players[person];
        let (outfit, features) = (
            profile.outfit,
            runtime.wardrobe.features_of(&profile.outfit),
        );
        let talent = profile.player.talent(runtime.tuning.roster.budget);
        let colour = |id, label, colour: Colour| Row::colour(id, label, theme::of(colour));
        let value = match self {
            Self::Skin => return colour(id, "Skin", outfit.skin),
            Self::HairColour => return colour(id, "Hair colour", features.hair_colour),
            Self::Eyes => return colour(id, "Eyes", features.eyes),
            Self::Top => return colour(id, "Top", outfit.top),
            Self::Trim => return colour(id, "Trim", features.trim),
            Self::Shorts => return colour(id, "Shorts", outfit.shorts),
            Self::Shoes => return colour(id, "Shoes", outfit.shoes),
            Self::Trait(index) => {
                let value = talent.traits.to_array()[index];
                return Row::choice(
                    id,
                    TRAITS[index],
                    format!("{}", (value * 10.0).round() / 10.0),
                );
            }
            Self::Backhand => {
                let hands = words(talent.backhand).replace(' ', "-");
                return Row::choice(id, "Backhand grip", hands);
            }
            Self::Figure => words(features.figure),
            Self::Build => words(features.build),
            Self::Height => format!("{:.2} m", talent.height),
            Self::Hair => words(features.hair),
            Self::Beard => words(features.beard),
            Self::Eyewear => words(features.eyewear),
            Self::Headwear => words(features.headwear),
            Self::Shirt => words(features.shirt),
            Self::Pattern => words(features.pattern),
            Self::Legwear => words(features.legwear),
            Self::Hand => words(profile.hand),
            Self::Racket => runtime.own_racket_title(person).into(),
            Self::Ritual if profile.player.ritual.is_empty() => "None".into(),
            Self::Ritual => capitalised(&profile.player.ritual),
        };
        Row::choice(id, words(self), value)
    }

    /// What it does to their play, if anything.
    pub fn about(self) -> Option<&'static str> {
        const OF_TRAITS: [&str; 7] = [
            "Faster serves, which stray less.",
            "Faster, surer returns of serve, on both wings.",
            "Faster forehands, which stray less.",
            "Faster backhands, which stray less.",
            "Faster, surer volleys and smashes.",
            "A quicker start, and a faster run.",
            "Sprints and hard swings tire you less.",
        ];
        Some(match self {
            Self::Height => {
                "Taller players reach farther and serve harder, but are slower to start."
            }
            Self::Backhand => "Two hands are steadier. One gives more spin and a better slice.",
            Self::Ritual => "Only for show: it never holds up your serve.",
            Self::Racket => {
                "The stringing bench shows how each plays, and strings one to your taste."
            }
            Self::Trait(index) => OF_TRAITS[index],
            _ => return None,
        })
    }

    pub fn step(self, step: i32, person: usize, runtime: &mut Runtime) {
        fn turn<T: Clone + PartialEq>(value: &mut T, choices: &[T], step: i32) {
            *value = stepped(choices, value, step);
        }
        let (left, budget) = (points_left(person, runtime), runtime.tuning.roster.budget);
        let profile = &mut runtime.settings.players[person];
        let (outfit, player) = (&mut profile.outfit, &mut profile.player);
        let before: Features = runtime.wardrobe.features_of(outfit);
        let mut features = before;
        match self {
            Self::Figure => turn(&mut features.figure, looks::Figure::ALL, step),
            Self::Build => turn(&mut features.build, looks::Build::ALL, step),
            Self::Hair => turn(&mut features.hair, looks::Hair::ALL, step),
            Self::HairColour => turn(&mut features.hair_colour, &looks::HAIR_COLOURS, step),
            Self::Beard => turn(&mut features.beard, looks::Beard::ALL, step),
            Self::Eyes => turn(&mut features.eyes, &looks::EYES, step),
            Self::Eyewear => turn(&mut features.eyewear, looks::Eyewear::ALL, step),
            Self::Headwear => turn(&mut features.headwear, looks::Headwear::ALL, step),
            Self::Shirt => turn(&mut features.shirt, looks::Shirt::ALL, step),
            Self::Pattern => turn(&mut features.pattern, looks::Pattern::ALL, step),
            Self::Legwear => turn(&mut features.legwear, looks::Legwear::ALL, step),
            Self::Trim => turn(&mut features.trim, &looks::CLOTH, step),
            Self::Skin => turn(&mut outfit.skin, &looks::SKIN, step),
            Self::Top => turn(&mut outfit.top, &looks::CLOTH, step),
            Self::Shorts => turn(&mut outfit.shorts, &looks::CLOTH, step),
            Self::Shoes => turn(&mut outfit.shoes, &looks::CLOTH, step),
            Self::Hand => turn(&mut profile.hand, &[Hand::Right, Hand::Left], step),
            Self::Backhand => turn(
                &mut player.backhand,
                &[Backhand::TwoHanded, Backhand::OneHanded],
                step,
            ),
            Self::Ritual => {
                let rituals = std::iter::once("").chain(runtime.wardrobe.rituals());
                turn(
                    &mut player.ritual,
                    &Vec::from_iter(rituals.map(String::from)),
                    step,
                )
            }
            Self::Racket => return runtime.step_named_racket(person, step),
            Self::Height => {
                let (least, most) = Talent::HEIGHTS.into_inner();
                let centimetres = (player.height * 100.0).round() + step as f32;
                player.height = (centimetres / 100.0).clamp(least, most);
            }
            Self::Trait(index) => {
                let mut values = player.talent(budget).traits.to_array();
                values[index] = (values[index] + (step as f32).min(left)).clamp(0.0, 10.0);
                player.traits = Traits::from_array(values);
            }
        }
        if features != before {
            outfit.features = Some(features);
        }
    }
}
