//! Each thing that a person can change in their own player: its row, and what a step does to it.

use sweetspot_sim::looks::{self, Features};
use sweetspot_sim::{Backhand, Colour, Hand, Talent, Traits};

use crate::language::{Message, decimal, message, named, say, word};
use crate::runtime::Runtime;
use crate::ui::{Row, TRAITS, stepped, theme};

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

/// To a tenth, unless it is whole.
pub(super) fn tenths(value: f32) -> String {
    let is_whole = (value * 10.0).round() % 10.0 == 0.0;
    decimal(value, usize::from(!is_whole))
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
        let (label, value) = match self {
            Self::Skin => return colour(id, say!("player-skin"), outfit.skin),
            Self::HairColour => {
                return colour(id, say!("player-hair-colour"), features.hair_colour);
            }
            Self::Eyes => return colour(id, say!("player-eyes"), features.eyes),
            Self::Top => return colour(id, say!("player-top"), outfit.top),
            Self::Trim => return colour(id, say!("player-trim"), features.trim),
            Self::Shorts => return colour(id, say!("player-shorts"), outfit.shorts),
            Self::Shoes => return colour(id, say!("player-shoes"), outfit.shoes),
            Self::Trait(index) => (TRAITS[index], tenths(talent.traits.to_array()[index])),
            Self::Backhand => (
                message!("player-grip"),
                say!("player-grip-choice", choice = word(talent.backhand)),
            ),
            Self::Figure => (
                message!("player-figure"),
                say!("player-figure-choice", choice = word(features.figure)),
            ),
            Self::Build => (
                message!("player-build"),
                say!("player-build-choice", choice = word(features.build)),
            ),
            Self::Hair => (
                message!("player-hair"),
                say!("player-hair-choice", choice = word(features.hair)),
            ),
            Self::Beard => (
                message!("player-beard"),
                say!("player-beard-choice", choice = word(features.beard)),
            ),
            Self::Eyewear => (
                message!("player-eyewear"),
                say!("player-eyewear-choice", choice = word(features.eyewear)),
            ),
            Self::Headwear => (
                message!("player-headwear"),
                say!("player-headwear-choice", choice = word(features.headwear)),
            ),
            Self::Shirt => (
                message!("player-shirt"),
                say!("player-shirt-choice", choice = word(features.shirt)),
            ),
            Self::Pattern => (
                message!("player-pattern"),
                say!("player-pattern-choice", choice = word(features.pattern)),
            ),
            Self::Legwear => (
                message!("player-legwear"),
                say!("player-legwear-choice", choice = word(features.legwear)),
            ),
            Self::Hand => (
                message!("player-hand"),
                say!("player-hand-choice", choice = word(profile.hand)),
            ),
            Self::Height => (
                message!("player-height"),
                say!("player-metres", height = decimal(talent.height, 2)),
            ),
            Self::Racket => (message!("bench-racket"), runtime.own_racket_title(person)),
            Self::Ritual => (
                message!("player-ritual"),
                match &*profile.player.ritual {
                    "" => say!("player-no-ritual"),
                    name => named("ritual", name),
                },
            ),
        };
        Row::choice(id, label.text(), value)
    }

    /// What it does to their play, if anything.
    pub fn about(self) -> Option<Message> {
        const OF_TRAITS: [Message; 7] = [
            message!("player-about-serve"),
            message!("player-about-return"),
            message!("player-about-forehand"),
            message!("player-about-backhand"),
            message!("player-about-net"),
            message!("player-about-speed"),
            message!("player-about-stamina"),
        ];
        Some(match self {
            Self::Height => {
                message!("player-about-height")
            }
            Self::Backhand => message!("player-about-grip"),
            Self::Ritual => message!("player-about-ritual"),
            Self::Racket => {
                message!("player-about-racket")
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::rc::Rc;

    use sweetspot_sim::Files;

    use super::*;
    use crate::language::{self, Language, SpeedUnit};

    /// A choice that a message does not list would take the label of its last one.
    #[test]
    fn each_choice_has_a_label_of_its_own_in_every_language() {
        fn words<T: serde::Serialize>(all: &[T]) -> Vec<String> {
            all.iter().map(word).collect()
        }
        let lists = [
            ("player-figure-choice", words(looks::Figure::ALL)),
            ("player-build-choice", words(looks::Build::ALL)),
            ("player-hair-choice", words(looks::Hair::ALL)),
            ("player-beard-choice", words(looks::Beard::ALL)),
            ("player-eyewear-choice", words(looks::Eyewear::ALL)),
            ("player-headwear-choice", words(looks::Headwear::ALL)),
            ("player-shirt-choice", words(looks::Shirt::ALL)),
            ("player-pattern-choice", words(looks::Pattern::ALL)),
            ("player-legwear-choice", words(looks::Legwear::ALL)),
            ("player-hand-choice", words(&[Hand::Left, Hand::Right])),
            (
                "player-grip-choice",
                words(&[Backhand::OneHanded, Backhand::TwoHanded]),
            ),
        ];
        let files = Files::checkout();
        for listed in language::list(&files) {
            let read = Rc::new(Language::load(&files, &listed.name).unwrap());
            language::put_in_force(&read, SpeedUnit::Kmh);
            for (id, choices) in &lists {
                let label = |choice: &String| language::text(id, &[("choice", choice.into())]);
                let labels = BTreeSet::from_iter(choices.iter().map(label));
                assert_eq!(labels.len(), choices.len(), "{id} in {}", listed.name);
            }
        }
    }
}
